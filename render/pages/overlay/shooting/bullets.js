/** The bullets in flight. */

import { clamp } from "../core/motion.js";
import { circle, shape, star, verticalGradient } from "../core/shapes.js";
import { WIDTH } from "../core/stage.js";
import { legible, mix, WHITE } from "../core/theme.js";

/** @import { Pen } from "../core/shapes.js" */
/** @import { Theme } from "../core/theme.js" */
/** @import { ShootingView } from "./view.js" */

/**
 * Each points up, with its head at the origin.
 * @typedef {{ half: number, tail: number, paint(pen: Pen, own: string, theme: Theme): void }} Look
 */

/** @param {Pen} pen @param {string} bright @param {string} ink */
function paintTracer(pen, bright, ink, tail = 84) {
  const streak = (/** @type {number} */ half, length = tail) =>
    `M${-half} 7 L0 ${length} L${half} 7 Z`;
  shape(pen, streak(8.5), verticalGradient(pen, 0, tail, ink, `${ink}b0`, `${ink}00`));
  shape(pen, streak(6), verticalGradient(pen, 0, tail, bright, bright, `${bright}20`));
  shape(pen, "M-7.5 8 A7.5 7.5 0 0 1 7.5 8", bright, ink, 2.2);
  shape(pen, streak(3.4, tail * 0.6), WHITE);
  shape(pen, circle(0, 7, 3.6), WHITE);
}

/** @type {Record<string, Look>} */
const LOOKS = {
  bullet: { half: 10, tail: 84, paint: (pen, own, { ink }) => paintTracer(pen, own, ink) },
  critical: {
    half: 22,
    tail: 110,
    paint(pen, _, { gold, ink }) {
      paintTracer(pen, gold, ink, 110);
      shape(pen, star(0, 16, 19, 8, 4), gold, ink, 2.5);
      shape(pen, star(0, 16, 10, 4.5, 4), WHITE);
    },
  },
  piercing: {
    half: 14,
    tail: 96,
    paint(pen, own, { ink }) {
      paintTracer(pen, own, ink, 96);
      shape(pen, "M0 0 L11 27 L0 20 L-11 27 Z", WHITE, ink, 2.5);
    },
  },
  laser: {
    half: 12,
    tail: 260,
    paint(pen, own, { ink }) {
      const beam = (/** @type {string} */ colour, /** @type {number} */ width) => {
        const fading = verticalGradient(pen, 0, 260, colour, colour, `${colour}00`);
        shape(pen, "M0 9 V256", null, fading, width);
      };
      beam(mix(own, ink, 0.6), 17);
      beam(own, 12);
      beam(WHITE, 5);
    },
  },
  bomb: {
    half: 24,
    tail: 78,
    paint(pen, own, { gold, ink }) {
      shape(pen, "M0 38 q9 10 0 20", null, ink, 7);
      shape(pen, "M0 38 q9 10 0 20", null, "#e8d5ac", 3.5);
      shape(pen, star(0, 62, 13, 5.5, 6), gold, ink, 2);
      shape(pen, circle(0, 20, 18), null, WHITE, 7);
      shape(pen, circle(0, 20, 18), mix(ink, WHITE, 0.14), ink, 2);
      shape(pen, "M-16.5 24 Q0 32 16.5 24", null, own, 6);
      shape(pen, "M-10 14 A12 12 0 0 1 -2 8", null, WHITE, 3.5);
    },
  },
};

/**
 * A bullet's head is exactly where the server has it, and its tail ends at the rocket.
 * @param {ShootingView} view
 */
export function drawBullets({ stage, map, replay: { bullets, now, event } }) {
  const { theme } = stage.look;
  for (const { launched, colour, kind = "bullet", t, x, y, vx, vy } of bullets.values()) {
    if (!launched) continue;
    const { half, tail, paint } = LOOKS[kind];
    const sprite = stage.sprite(
      `${kind} ${colour}`,
      [-half, -3, 2 * half, tail + 3],
      (pen) => paint(pen, legible(colour), theme),
      tail / 24,
    );
    const [atX, atY] = [x + vx * (now - t), y + vy * (now - t)];
    const [head, from] = [map.point(atX, atY), map.point(x, y)];
    const alpha = clamp((atY - event.field.panels.gift.top) / 50);
    const angle = kind === "bomb" ? 0 : map.heading(atX, atY + 30, vx / -vy);
    const draw = () => stage.stamp(sprite, ...head, alpha, 1, angle);
    const isLeaving = Math.hypot(head[0] - from[0], head[1] - from[1]) < tail;
    if (isLeaving) stage.within({ left: -WIDTH, top: 0, width: 4 * WIDTH, height: from[1] }, draw);
    else draw();
  }
}
