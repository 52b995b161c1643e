/**
 * The race's frames. Distance is in legs from the start line, and `t` in seconds from the end of
 * the countdown. `pace` is how far an even rocket has come, which is smooth.
 */

import type { Viewer } from "../../core/protocol.js";
import type { Comment } from "../../events/comment.js";
import type { EventState, Results, Standing } from "../../events/protocol.js";

export type Obstacle = "" | "comment" | "boost" | "portal" | "whirl" | "storm" | "slime";

/** A rocket, its nose's distance, its lane from 0 at the top, and the obstacle that it is at. */
export type Pose = [id: number, distance: number, lane: number, at: Obstacle];

export interface Racer extends Viewer {
  /** Negative for a computer player. */
  id: number;
  tag?: number;
  /** Among viewers, from 1. It is 0 for a computer player, and before the start. */
  place: number;
}

/** How the race stands. */
export interface Field {
  racers: number;
  points: number;
  top: Standing[];
  /** Those that have poses. */
  rockets: Racer[];
  /** Whose turn it is in each slot under the track. */
  roll: (Racer | null)[];
  /** How many have no pose, and how far ahead of the pace they are, at even steps of place. */
  rest: number;
  pack: number[];
}

export interface Wall extends Comment {
  leg: number;
  lane: number;
  /** As so many times its height. */
  width: number;
}

/** "checkpoint" with `at`, "crate", or a line under `race.call`. */
export interface Moment {
  kind: string;
  viewer?: Racer;
  at?: number;
  from?: number;
}

export interface RaceResults extends Results {
  /** The first three rockets, with their seconds behind the first. */
  photo: (Racer & { behind: number })[];
  /** A giveaway's. */
  seed: string | null;
}

export interface RaceEvent extends EventState {
  t: number;
  pace: number;
  poses: Pose[];
  field: Field;
  countdown: number;
  duration: number;
  /** Until when it is worth asking viewers to enter. */
  lastCall: number;
  /** When the slow motion begins. */
  slowsAt: number;
  /** Legs in a second, until then. */
  speed: number;
  /** The last is the finish. */
  checkpoints: number[];
  pay: { checkpoint: number; winner: number };
  course: "orbit" | "storm" | "swamp";
  /** What is in each lane of each leg, and how far into the leg. */
  legs: [Obstacle, number][][];
  walls: Wall[];
  works: string[];
  compact: boolean;
  /** `leftOut` is a line on the chats that can't enter, or empty. */
  giveaway: { prize: string; hash: string; leftOut: string } | null;
  results: RaceResults | null;
}

export interface TickFrame {
  type: "tick";
  t: number;
  pace: number;
  poses: Pose[];
  field?: Field;
  walls?: Wall[];
  moments?: Moment[];
  ending?: string;
}

export type Frame =
  TickFrame | { type: "walls"; walls: Wall[] } | { type: "results"; results: RaceResults };
