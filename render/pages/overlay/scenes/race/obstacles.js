/** What lies on the course. Each is painted about the point where a rocket's nose meets it. */

import { TURN } from "../../core/motion.js";
import {
  circle,
  oval,
  rim,
  roundedRect,
  shape,
  star,
  verticalGradient,
} from "../../core/shapes.js";
import { mix, WHITE } from "../../core/theme.js";

/** @import { Box } from "../../core/stage.js" */
/** @import { Theme } from "../../core/theme.js" */
/** @typedef {OffscreenCanvasRenderingContext2D} Pen */
/** @typedef {(pen: Pen, theme: Theme, phase: number) => void} PaintObstacle `phase` is 0 to 1. */

export const SLIME = "#86e62e";
export const VIOLET = "#b566ff";
export const BOLT = "M3-16 L-9 3 H-1 L-4 18 L10-3 H2 L8-16 Z";

/** Looking left, at who is coming. @param {Pen} pen @param {string} ink @param {number} x @param {number} y */
function paintEye(pen, ink, x, y, radius = 8) {
  shape(pen, circle(x, y, radius), WHITE, ink, 2.2);
  shape(pen, circle(x - radius * 0.36, y + 0.5, radius * 0.48), ink);
  shape(pen, circle(x - radius * 0.5, y - radius * 0.15, radius * 0.15), WHITE);
}

/** @type {PaintObstacle} */
function boost(pen, { ink, cool, gold }, phase) {
  const pad = "M-26-23 H96 L122 0 L96 23 H-26 L-6 0 Z";
  shape(
    pen,
    pad,
    verticalGradient(pen, -23, 23, mix(cool, WHITE, 0.3), mix(cool, ink, 0.35)),
    ink,
    4,
  );
  shape(pen, "M-15-18 H93", null, `${WHITE}a0`, 2.5);
  for (let arrow = 0; arrow < 3; arrow++) {
    const lit = Math.floor(phase * 6) % 3 === arrow;
    const face = verticalGradient(
      pen,
      -14,
      14,
      WHITE,
      lit ? WHITE : gold,
      lit ? gold : mix(gold, "#ff5a1f", 0.5),
    );
    shape(pen, `M${4 + arrow * 31}-14 h17 l15 14 -15 14 h-17 l15-14 Z`, face, ink, 2.5);
  }
  rim(pen, WHITE, 2.5);
}

/** @type {PaintObstacle} */
function portal(pen, { ink, gold, hot }, phase) {
  shape(pen, oval(8, 0, 22, 35), mix(gold, ink, 0.45), ink, 3.5);
  shape(
    pen,
    oval(0, 0, 22, 35),
    verticalGradient(pen, -35, 35, mix(gold, WHITE, 0.6), gold, mix(gold, hot, 0.4)),
    ink,
    3.5,
  );
  shape(pen, oval(0, 0, 15, 27), VIOLET, ink, 2.5);
  for (let ripple = 0; ripple < 3; ripple++) {
    const size = 1 - (ripple + phase) / 3;
    shape(pen, oval(0, 0, 14 * size, 26 * size), mix(VIOLET, WHITE, (1 - size) ** 0.8));
  }
  for (const y of [-33, 33]) shape(pen, star(2, y, 8, 4.5, 4), hot, ink, 2);
  rim(pen, WHITE, 2.5);
  const twinkle = 4 + 4 * Math.abs(Math.sin(phase * Math.PI));
  shape(pen, star(-30, -22, twinkle, 2, 4), WHITE);
  shape(pen, star(39, 20, 12 - twinkle, 2, 4), WHITE);
}

/** @type {PaintObstacle} */
function whirl(pen, { ink, hot }, phase) {
  pen.translate(14, 0);
  pen.save();
  pen.scale(1.2, 0.92);
  pen.rotate((-phase * TURN) / 3);
  for (let arm = 0; arm < 6; arm++) {
    const colour = arm % 2 ? VIOLET : mix(hot, WHITE, 0.15);
    const face = verticalGradient(pen, -40, -10, mix(colour, WHITE, 0.3), mix(colour, ink, 0.3));
    shape(pen, "M-19-8 C-18-34 8-44 26-32 C12-32 6-26 12-14 Z", face, ink, 2.5);
    pen.rotate(TURN / 6);
  }
  pen.restore();
  shape(pen, circle(0, 0, 23), verticalGradient(pen, -23, 23, ink, mix(ink, VIOLET, 0.3)), ink, 3);
  paintEye(pen, ink, -9, -5, 8.5);
  paintEye(pen, ink, 8, -6, 7);
  shape(pen, "M-10 8 Q0 21 11 7 Q0 11-10 8 Z", hot, WHITE, 1.5);
  rim(pen, WHITE, 2.5);
}

/** @type {PaintObstacle} */
function storm(pen, { ink, gold }, phase) {
  pen.translate(22, -5);
  for (const side of [-1, 1]) {
    pen.save();
    pen.translate(side * 24, 24);
    const size = phase < 0.5 === side < 0 ? 1.15 : 0.8;
    pen.scale(size, size);
    shape(pen, BOLT, verticalGradient(pen, -8, 18, WHITE, gold), ink, 2.5);
    pen.restore();
  }
  const cloud = `M-34 20 a17 17 0 0 1-3-33 a19 19 0 0 1 30-12 a20 20 0 0 1 34 8
    a15 15 0 0 1 16 12 a13 13 0 0 1-5 25 Z`;
  shape(pen, cloud, verticalGradient(pen, -34, 20, "#c3cbe8", "#7d87b5", "#4b5382"), ink, 3.5);
  shape(pen, "M-30-14 q4-11 15-11 M-1-25 q8-7 17-2", null, `${WHITE}c0`, 3);
  paintEye(pen, ink, -19, -3);
  paintEye(pen, ink, 3, -3);
  shape(pen, "M-29-14 l18 7 M13-14 l-18 7", null, ink, 4.5);
  shape(pen, roundedRect(-18, 8, 22, 8, 3), WHITE, ink, 2);
  shape(pen, "M-11 8 v8 M-4 8 v8", null, ink, 1.5);
  rim(pen, WHITE, 2.5);
}

/** @type {PaintObstacle} */
function slime(pen, { ink, hot }, phase) {
  const wobble = Math.sin(phase * TURN) * 0.07;
  pen.translate(22, 26);
  pen.scale(1 - wobble, 1 + wobble);
  const goo = verticalGradient(pen, -58, 4, mix(SLIME, WHITE, 0.45), SLIME, mix(SLIME, ink, 0.4));
  const body = `M-46 2 Q-58-6-42-12 C-42-70 30-70 36-16 Q50-22 56-11 Q84-14 84-3 Q84 4 60 3
    Q30 8 4 3 Q-20 8-46 2 Z`;
  shape(pen, body, goo, ink, 3.5);
  shape(pen, "M8-48 q12 4 16 16", null, `${WHITE}d0`, 4);
  for (const [x, y, radius] of [
    [24, -12, 4],
    [48, -7, 3],
    [66, -22 - phase * 14, 5 - phase * 2],
  ]) {
    shape(pen, circle(x, y, radius), mix(SLIME, WHITE, 0.5), mix(SLIME, ink, 0.6), 1.5);
  }
  paintEye(pen, ink, -24, -39, 10);
  paintEye(pen, ink, -2, -37, 8);
  shape(pen, "M-31-23 Q-12-18 8-23 Q4-4-12-4 Q-27-4-31-23 Z", ink);
  shape(pen, "M-20-6 Q-11-17-2-7 Q-11-2-20-6 Z", hot);
  shape(pen, "M-22-22 l4 7 4-6 Z", WHITE);
  rim(pen, WHITE, 2.5);
}

/** The striped end of a comment. @type {PaintObstacle} */
function comment(pen, { ink, gold }) {
  const post = roundedRect(0, -29, 24, 58, 8);
  shape(pen, post, verticalGradient(pen, -29, 29, mix(gold, WHITE, 0.4), gold));
  pen.save();
  pen.clip(post);
  for (let y = -34; y < 40; y += 19) shape(pen, `M-4 ${y + 14} l32-16`, null, ink, 7.5);
  pen.restore();
  shape(pen, post, null, ink, 3.5);
  rim(pen, WHITE, 2.5);
}

/** Each with its box, and how many pictures it moves in. @type {Record<string, [PaintObstacle, Box, number]>} */
export const OBSTACLES = {
  boost: [boost, [-34, -30, 164, 60], 6],
  portal: [portal, [-42, -48, 92, 96], 8],
  whirl: [whirl, [-44, -46, 116, 92], 10],
  storm: [storm, [-36, -48, 116, 96], 2],
  slime: [slime, [-40, -42, 160, 82], 8],
  comment: [comment, [-6, -35, 36, 70], 1],
};
