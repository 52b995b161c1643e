/** The mark of a chat, which is a private-use character before a name: see `render/marks.py`. */

import { roundedRect, shape } from "./shapes.js";

/** @import { Pen } from "./shapes.js" */

export const MARK = /([\ue000-\ue27f])/;
export const MARK_WIDTH = 0.8; // In a line, as so many times its size.

const SIDE = 0.66;
const [DARK, WHITE] = ["#10122b", "#ffffff"];
const FACE_AND_INK = [
  [WHITE, DARK],
  ["#9a5cff", WHITE],
  ["#f0263c", WHITE],
  ["#62f03a", DARK],
  ["#4a68f5", WHITE],
];

/**
 * With the middle of its left edge at (x, y).
 * @param {Pen} pen @param {string} mark @param {number} x @param {number} y
 * @param {number} size Of the line that it is in.
 */
export function paintMark(pen, mark, x, y, size) {
  const code = mark.charCodeAt(0) - 0xe000;
  const [sign, tint] = [String.fromCharCode(code % 128), Math.floor(code / 128)];
  const [face, ink] = FACE_AND_INK[tint];
  pen.save();
  pen.translate(x + (size * SIDE) / 2, y);
  pen.scale((size * SIDE) / 20, (size * SIDE) / 20);
  const tile = roundedRect(-10, -10, 20, 20, tint ? 5 : 10);
  shape(pen, tile, null, DARK, 3);
  shape(pen, tile, face);
  if (sign === ">") {
    shape(pen, "M-3.2-5.2 L5.6 0 L-3.2 5.2 Z", ink);
  } else {
    pen.font = '900 18px "Source Sans 3", sans-serif';
    [pen.fillStyle, pen.textAlign] = [ink, "center"];
    pen.fillText(sign, 0, 5.9);
  }
  pen.restore();
}
