/**
 * The barrage's frames.
 *
 * Time: `t` is in seconds since the gift set off, so it is negative during the countdown. While an
 * event is on, a `tick` comes 30 times a second. Draw about 0.1 s behind the newest `t` and never
 * past it. Each bullet's fate is then known before it is drawn there, and none passes through
 * anything.
 */

import type { Viewer } from "../../core/protocol.js";

export type Frame = BarrageFrame | TickFrame | RemoveFrame | ResultsFrame;

/**
 * The whole state of the barrage. Sent on connecting, when an event starts, when its results have
 * had their time (`event` is null: draw nothing), to a page that fell behind, and whenever
 * viewers' text is withdrawn. Apply it at once, and drop any name or comment still being animated.
 */
export interface BarrageFrame {
  scene: "barrage";
  type: "barrage";
  event: BarrageEvent | null;
}

export interface BarrageEvent {
  /** Differs between events. The same id again is a refresh: don't replay the opening. */
  id: number;
  t: number;
  field: Field;
  /** Seconds of countdown and of crossing: `t` runs from `-countdown` to `duration` at most. */
  countdown: number;
  duration: number;
  /** From this `t` on, show "last shots": a viewer who sees the banner is just in time. */
  lastShots: number;
  /** For the line that teaches the game: volleys each, points a hit, bonus for the gift down. */
  volleys: number;
  reward: number;
  bonus: number;
  maxHp: number;
  /** True in a panic or with `overlay.comments = shapes`: every name is "", every `parts` empty. */
  blank: boolean;
  /** A test event: its points are shown, and never paid. */
  test: boolean;
  car: Car;
  totals: Totals;
  top: Standing[];
  rockets: Rocket[];
  shots: Shot[];
  barriers: Barrier[];
  /** Set once the shooting is over. */
  ending: Ending | null;
  /** Set once all is paid, which is usually a few milliseconds after `ending`. */
  results: Results | null;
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
}

export interface Band {
  top: number;
  height: number;
}

/**
 * The solid box of the gift: 260 x 104 (compact: 220 x 88). Its centre is at
 * `x + speed * max(0, t)`. It waits in view at the left during the countdown, and at `duration` its
 * centre is at the right edge. If it is not down by then, the page drives it off.
 */
export interface Car extends Band {
  x: number;
  speed: number;
  width: number;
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

export interface Standing extends Viewer {
  /** The id of their rocket. */
  id: number;
  hits: number;
  /** With the bonus, in the results. No hit means "Sorry". */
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
  /** Degrees, 0 up and positive to the right, if aimed by hand. Null: it follows the car. */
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

/**
 * Text, or with `emote` (letters, digits and _ only) a Twitch emote, whose `text` stands in when
 * https://static-cdn.jtvnw.net/emoticons/v2/{emote}/static/dark/2.0 doesn't load.
 */
export interface Part {
  text: string;
  emote?: string;
}

/** What happened up to `t`. A key is left out when there is nothing to say. */
export interface TickFrame {
  scene: "barrage";
  type: "tick";
  t: number;
  totals?: Totals;
  /** Up to five, best first; only viewers with a hit. */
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
  ending?: Ending;
}

/** A moderator removed these comments. Take them off at once, with no effect that shows the text. */
export interface RemoveFrame {
  scene: "barrage";
  type: "remove";
  barriers: number[];
}

export type Ending = "down" | "escaped" | "untouched" | "stopped";

export interface ResultsFrame {
  scene: "barrage";
  type: "results";
  results: Results;
}

export interface Results {
  ending: Ending;
  /** Final: `points` is what was paid, bonuses included. */
  totals: Totals;
  /** The best 100 shooters, best first. `totals.shooters` says how many there were. */
  standings: Standing[];
  /** How long until the event is cleared: 10 s, and 3 s more for each ten shooters past the first. */
  seconds: number;
  /** How much of that has passed, for a page that connects late. */
  age: number;
}
