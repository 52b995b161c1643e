/** What a boss fight adds to the frames of `shooting/protocol.d.ts`, and what a boss is made of. */

import type { Pen } from "../../core/shapes.js";
import type { Effect } from "../../core/sound-effects.js";
import type { Box } from "../../core/stage.js";
import type { Theme } from "../../core/theme.js";
import type { Facts } from "../../shooting/protocol.js";
import type { ShootingView } from "../../shooting/view.js";

/**
 * The boss's middle is "x" in the pose. Its moments are "phase", "last_stand", "final_blow", "weak" (a
 * hit on the weak point) and "strike", with the numbers `struck` and `shielded`. Its results are as
 * the barrage's.
 */
export interface Setup {
  boss: "dragon" | "kraken" | "robot";
  /** Of its solid part. */
  width: number;
  /** How many times as much a hit on a weak point pays. 0 if none will open. */
  weakPay: number;
  /** That each viewer has. */
  shields: number;
  /** The weapon that pays double. */
  fears: "laser" | "bomb" | null;
  /** Null in a test. */
  heat: { level: number; record: number } | null;
}

export interface BossFacts extends Facts {
  /** From 0 to 2. */
  phase: number;
  mark: Mark | null;
  /** Shields that are up, of all viewers. */
  raised: number;
  /** The open weak point: -1 is on the left, 0 in the middle and 1 on the right. */
  weak: { start: number; end: number; side: number } | null;
  /** Ids of rockets on show. A jammed one will lose its next volley. */
  shielded: number[];
  jammed: number[];
  locked: number[];
}

/** The strike lands at `end`, between the left and the right edge of each zone. */
export interface Mark {
  start: number;
  end: number;
  zones: [number, number][];
}

export type Point = [x: number, y: number];
export type Mood = "calm" | "blink" | "roar" | "laugh" | "beaten";

/** How the whole figure is moved from where the server has it. */
export interface Stance {
  x?: number;
  y?: number;
  wide?: number;
  tall?: number;
  angle?: number;
}

/** One of a pair, painted as the right one about its joint. */
export interface Limb {
  joint: Point;
  box: Box;
  paint(pen: OffscreenCanvasRenderingContext2D, theme: Theme, phase: number, side: number): void;
  /** Its angle. `time` runs faster in later phases. */
  swing(time: number, side: number): number;
  /** Else it is behind the body. */
  front?: boolean;
  /** It has no twin on the left. */
  single?: boolean;
}

/** A boss, about the point where bullets meet it. It is some 760 wide, and reaches 265 up. */
export interface Rig {
  paintBody(pen: OffscreenCanvasRenderingContext2D, theme: Theme, phase: number): void;
  paintFace(pen: Pen, theme: Theme, phase: number, mood: Mood): void;
  /** The first has the weak points of the two sides. */
  limbs: Limb[];
  /** Each is given seconds: since the event began, since it came, or since the ending. */
  idle(time: number): Stance;
  enter(age: number): Stance;
  die(age: number): Stance;
  leave(age: number): Stance;
  /** Of its shards. */
  colour(theme: Theme): string;
  /** What a strike leaves on the ground and on a rocket. It stands on the origin, 100 high. */
  paintBlight(pen: Pen, theme: Theme): void;
  /** One shot of a strike, `share` of its way from a point of the frame to another. */
  drawShot(view: ShootingView, from: Point, to: Point, share: number): void;
  /** Where its shots start. */
  muzzles: Point[];
  sounds: Record<"cry" | "strike" | "laugh" | "death", Effect>;
}
