/**
 * The frames of a shooting event: the barrage, the boss or the tug.
 *
 * Space: the field is 1920 x 1080, x to the right, y down. `field-map.js` puts it on the stage.
 *
 * Time: `t` is in seconds since the countdown ended, so it is negative before. While an event is
 * on, a `tick` comes 30 times a second. Draw about 0.1 s behind the newest `t` and never past it.
 * Each bullet's fate is then known before it is drawn there, and none passes through anything.
 */

import type { Viewer } from "../core/protocol.js";
import type { EventState, Part, Results, Standing } from "../events/protocol.js";

export type Frame = TickFrame | RemoveFrame | { type: "results"; results: ShootingResults };

export interface ShootingEvent extends EventState {
  t: number;
  field: Field;
  /** Seconds of countdown and of play: `t` runs from `-countdown` to `duration` at most. */
  countdown: number;
  duration: number;
  /** From this `t` on, show "last shots": a viewer who sees the banner is just in time. */
  lastShots: number;
  /** For the line that teaches the game: volleys each, points a hit, bonus for a win. */
  volleys: number;
  reward: number;
  bonus: number;
  maxHp: number;
  /** True in a panic or with `overlay.comments = shapes`: every name is "", every `parts` empty. */
  blank: boolean;
  /** The commands that may be taught, such as "fire" and "event me". */
  works: string[];
  /** The mode's own, described in its scene: what stays, what changes now and then, what moves. */
  setup: unknown;
  facts: Facts;
  pose: Record<string, number>;
  totals: Totals;
  top: Standing[];
  rockets: Rocket[];
  shots: Shot[];
  barriers: Barrier[];
  results: ShootingResults | null;
}

/** With the mode's own. The crate's x is "crate" in the pose. */
export interface Facts {
  crate: { power: string; since: number } | null;
  power: { kind: string; until: number; seconds: number } | null;
}

/** Something to make a show of, once. The mode says what values each kind has. */
export interface Moment {
  kind: string;
  viewer?: Viewer;
  [value: string]: unknown;
}

/** Fixed for one event, by `overlay.layout`. */
export interface Field {
  layout: "full" | "compact";
  width: number;
  height: number;
  /** Each is as wide as the field. Full: 104, 136, 176, 540, 124 high. Compact: 64, 108, 136, 672, 100. */
  panels: { stats: Band; gift: Band; barrage: Band; show: Band; user: Band };
  /** Four, top first. A barrier is solid over the whole height of its lane. */
  lanes: Band[];
  /** The heights at which the target is solid, and those at which rockets stand. */
  road: Band;
  dock: Band;
  /** The height at which crates drift. */
  crates: number;
}

export interface Band {
  top: number;
  height: number;
}

/** Of all viewers, drawn or not. A rise in `hits` or `blocked` is a cue for sparks and sound. */
export interface Totals {
  hp: number;
  shooters: number;
  bullets: number;
  hits: number;
  blocked: number;
  missed: number;
  /** The points won so far. */
  points: number;
}

/**
 * At most 32 are shown. They start on 24 places, 76 apart, on a high and a low row by turns, and in
 * a crowd take turns on them, newcomers first. Up to 8 more are viewers who just moved or aimed.
 */
export interface Rocket extends Viewer {
  id: number;
  /**
   * Whose it is: the 32-bit FNV-1a hash of the UTF-8 of "platform:user", such as "api:alice".
   * `bytes.reduce((h, b) => Math.imul(h ^ b, 16777619), 2166136261) >>> 0`
   */
  tag: number;
  /** Where its bullets start. At least 24 below the user panel's top and 44 above its bottom. */
  x: number;
  y: number;
  /** Degrees, 0 up and positive to the right, if aimed by hand. Null: it follows the target. */
  aim: number | null;
  /** Shown because its viewer moved or aimed it. */
  pilot: boolean;
  /** Volleys not yet launched. */
  volleys: number;
}

/** A bullet, which is a point: at time `now` it is at `x + vx * (now - t)`, `y + vy * (now - t)`. */
export interface Shot {
  id: number;
  /** Recoil this rocket if it is shown. In a crowd, some bullets come from rockets that are not. */
  rocket: number;
  colour: string;
  kind?: "critical" | "piercing" | "laser" | "bomb";
  t: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
}

/** How, when and where a `Shot` ended. A miss ends at the top of the gift panel. */
export interface Fate extends Viewer {
  id: number;
  fate: "hit" | "blocked" | "missed";
  t: number;
  x: number;
  y: number;
  /** For the floating "+10 name". 0 unless it hit. */
  points: number;
}

/** At time `now` its left edge is at `x + speed * (now - t)`; `speed` is negative. */
export interface Barrier {
  id: number;
  lane: number;
  t: number;
  x: number;
  speed: number;
  /** Allows about half the lane's height for a letter, and one height for padding and the count. */
  width: number;
  /** Copies in the stack. Show it when above 1. */
  count: number;
  /** Fit these to `width`. Empty: draw the shape alone. */
  parts: Part[];
  /** Its author's colour. Null for a stock phrase. */
  colour: string | null;
}

/** What happened up to `t`. A key is left out when there is nothing to say. */
export interface TickFrame {
  type: "tick";
  t: number;
  totals?: Totals;
  /** Up to three, best first; only viewers with a hit. */
  top?: Standing[];
  /** Rockets that came on screen or changed. */
  rockets?: Rocket[];
  /** Ids of rockets that gave up their place. Their bullets fly on. */
  left?: number[];
  shots?: Shot[];
  fates?: Fate[];
  /** New barriers. In a short countdown the first ones start in view. */
  barriers?: Barrier[];
  /** `[id, count]` of stacks that lost copies, or grew with the crowd. */
  counts?: [number, number][];
  /** `[id, t]` of barriers that lost their last copy: shatter them at that time. */
  broken?: [number, number][];
  /** Ids of barriers that scrolled out of the field. */
  gone?: number[];
  /** In the last tick. Bullets still flying get no fate: fade them where they are. */
  ending?: string;
  /** Those that changed. */
  facts?: Partial<Facts>;
  pose?: Record<string, number>;
  moments?: Moment[];
}

/** A moderator removed these comments. Take them off at once, with no effect that shows the text. */
export interface RemoveFrame {
  type: "remove";
  barriers: number[];
}

export interface ShootingResults extends Results {
  totals: Totals;
}

export interface Heat {
  level: number;
  record: number;
}

/** Of a fight against one target: the varied barrage, or the boss. */
export interface FightResults extends ShootingResults {
  /** Of the next one. Null where it isn't kept. */
  heat?: Heat | null;
  finalBlow?: Viewer | null;
}
