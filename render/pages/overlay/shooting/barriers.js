/** Chat's comments as solid barriers, each exactly where the server says. */

import { formatShort } from "../../common/language.js";
import { commentColour, drawComment } from "../events/comment.js";

/** @import { Barrier } from "./protocol.js" */
/** @import { ShootingView } from "./view.js" */

/** @param {Barrier} barrier @param {number} now */
function leftEdge({ x, speed, t }, now) {
  return x + speed * (now - t);
}

/**
 * The width of the stack's count, which grows in few steps.
 * @param {number} count @param {number} height
 */
function badgeWidth(count, height) {
  return count < 2 ? 0 : height * (count < 100 ? 1.05 : 1.4);
}

/** @param {ShootingView} view */
export function drawBarriers({ stage, map, replay: { barriers, event, now } }) {
  const narrowed = Math.min(1, map.stretch);
  for (const barrier of barriers.values()) {
    const { top, height } = event.field.lanes[barrier.lane];
    const [left, width] = [leftEdge(barrier, now) * map.stretch, barrier.width * map.stretch];
    if (left >= map.width || left + width <= 0) continue;
    const badge = badgeWidth(barrier.count, height) * narrowed;
    drawComment(stage, barrier, left, top, width, height, badge);
    if (badge) {
      const style = {
        size: height * 0.52 * narrowed,
        colour: stage.look.theme.ink,
        max: badge - 4,
      };
      const count = stage.label(`×${formatShort(barrier.count)}`, style);
      stage.stamp(count, left + width - badge / 2 - 3, top + height / 2);
    }
  }
}

/** @param {ShootingView} view @param {Barrier} barrier */
export function shatter({ stage, map, particles, replay: { event, now } }, barrier) {
  const { top, height } = event.field.lanes[barrier.lane];
  const colour = commentColour(stage, barrier);
  const pieces = Math.min(14, Math.ceil(barrier.width / 26));
  for (let piece = 0; piece < pieces; piece++) {
    const x = (leftEdge(barrier, now) + ((piece + 0.5) / pieces) * barrier.width) * map.stretch;
    particles.burst("glass", colour, x, top + height / 2, { speed: 420, scale: height / 38 });
  }
}
