/** Where the track goes on this stage, and which part of the course is in view. */

import { strip } from "../../core/layout.js";
import { chase, clamp, lerp } from "../../core/motion.js";
import { WIDTH } from "../../core/stage.js";
import { barHeight } from "../../events/top-bar.js";

/** @import { Stage } from "../../core/stage.js" */
/** @import { Playback } from "./playback.js" */

export const LANES = 5;
export const KERB = 12;
export const ROLL_ROW = 50;

const LEADER_AT = 0.72; // Of the width.
const CLOSE_UP = 2.4; // In the slow motion, so that a narrow lead shows.
const EDGE = 230; // Left of this, those who are far behind bunch up and stay in sight.

/**
 * The top bar, the track and the roll, one under another. The origin of `spot` is the track's top
 * left corner.
 * @param {Stage} stage @param {boolean} compact
 */
export function layOut(stage, compact) {
  const { tall } = stage;
  const [lane, rollRows] = tall ? [92, 2] : [60, 1];
  const height = LANES * lane + 2 * KERB;
  const sized = (/** @type {number} */ width) => {
    const scale =
      Math.sqrt(width / WIDTH) * (compact ? 0.75 : 1) * Math.min(1, stage.height / 1080);
    const [zoom, barZoom] = (tall ? [1.5, 1.8] : [1, 1]).map(
      (by) => Math.ceil(by * scale * 50) / 50,
    );
    const bar = barHeight(width / barZoom) * barZoom;
    return { zoom, barZoom, bar, whole: bar + (height + rollRows * ROLL_ROW) * zoom };
  };
  const { left, top, width } = strip(stage, sized(WIDTH).whole, "top");
  const { zoom, barZoom, bar, whole } = sized(width);
  return {
    ...{ lane, height, rollRows, keepClear: stage.keepClear },
    width: Math.round(width / zoom),
    leg: Math.max(860, (0.56 * width) / zoom),
    spot: { x: left, y: top + bar, zoom },
    bar: { x: left, y: top, zoom: barZoom },
    barWidth: Math.round(width / barZoom),
    /** The stream under it all, on the stage. */
    sky: { ...stage.area, top: top + whole, height: Math.max(200, stage.height - top - whole) },
    /** Where the start line is. On a wide stage the countdown stands beyond it. */
    start: (tall ? LEADER_AT : 0.56) * (width / zoom),
  };
}

export class Camera {
  /** How far the ground has moved. */
  scrolled = 0;
  /** The width of a leg. */
  leg = 0;
  #stage;
  #at = 0;
  #anchor = 0;
  /** Of the leader over the pace. @type {number | null} */
  #lead = null;

  /** @param {Stage} stage @param {boolean} compact */
  constructor(stage, compact) {
    this.#stage = stage;
    this.layout = layOut(stage, compact);
  }

  /** @param {Playback} playback @param {number} elapsed */
  follow({ event, now, pace, poses }, elapsed) {
    const stage = this.#stage;
    if (this.layout.keepClear !== stage.keepClear) this.layout = layOut(stage, event.compact);
    const { start, width } = this.layout;
    const lead = poses.length ? Math.max(...poses.map((pose) => pose[1])) - pace : 0;
    const slowed = smooth((now - event.slowsAt + 0.4) / 1.2);
    this.#lead = chase(this.#lead ?? lead, lead, 2.5 + 6 * slowed, elapsed);
    const at = Math.min(pace + this.#lead, event.legs.length);
    this.leg = this.layout.leg * lerp(1, CLOSE_UP, slowed);
    this.scrolled += (at - this.#at) * this.leg;
    this.#at = at;
    this.#anchor = lerp(start, width * LEADER_AT, smooth(now / 2));
  }

  /** @param {number} distance */
  x(distance) {
    return this.#anchor + (distance - this.#at) * this.leg;
  }

  /** For a rocket, which gets no further left than `least`. @param {number} distance */
  xInSight(distance, least = 90) {
    const x = this.x(distance);
    return x > EDGE ? x : least + (EDGE - least) * Math.exp((x - EDGE) / (EDGE - least));
  }

  /** @param {number} lane */
  y(lane) {
    return KERB + (lane + 0.5) * this.layout.lane;
  }
}

/** @param {number} share */
function smooth(share) {
  const part = clamp(share);
  return part * part * (3 - 2 * part);
}
