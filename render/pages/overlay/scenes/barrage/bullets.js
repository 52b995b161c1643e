/** The bullets in flight. */

import { clamp } from "../../core/motion.js";
import { circle, shape, verticalGradient } from "../../core/shapes.js";
import { legible, WHITE } from "../../core/theme.js";

/** @import { Stage } from "../../core/stage.js" */
/** @import { Replay } from "./replay.js" */

const TAIL = 84;

/**
 * A bullet's head is exactly where the server has it.
 * @param {Stage} stage @param {Replay} replay
 */
export function drawBullets(stage, { bullets, now, event }) {
  const { ink } = stage.look.theme;
  for (const { launched, colour, t, x, y, vx, vy } of bullets.values()) {
    if (!launched) continue;
    const bullet = stage.sprite(`bullet ${colour}`, [-10, -2, 20, TAIL + 2], (pen) => {
      const bright = legible(colour);
      const streak = (/** @type {number} */ half, length = TAIL) =>
        `M${-half} 7 L0 ${length} L${half} 7 Z`;
      shape(pen, streak(8.5), verticalGradient(pen, 0, TAIL, ink, `${ink}b0`, `${ink}00`));
      shape(pen, streak(6), verticalGradient(pen, 0, TAIL, bright, bright, `${bright}20`));
      shape(pen, "M-7.5 8 A7.5 7.5 0 0 1 7.5 8", bright, ink, 2.2);
      shape(pen, streak(3.4, TAIL * 0.6), WHITE);
      shape(pen, circle(0, 7, 3.6), WHITE);
    });
    const [atX, atY] = [x + vx * (now - t), y + vy * (now - t)];
    const length = clamp((Math.hypot(vx, vy) * (now - t)) / TAIL, 0.2, 1);
    const alpha = clamp((atY - event.field.panels.gift.top) / 50);
    stage.stamp(bullet, atX, atY, alpha, 1, Math.atan2(vx, -vy), length);
  }
}
