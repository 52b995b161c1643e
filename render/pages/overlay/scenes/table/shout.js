/** A word slammed across the board. */

import { paintBanner } from "../../core/card.js";
import { write } from "../../core/lettering.js";
import { clamp, easeOut, lerp } from "../../core/motion.js";
import { WHITE } from "../../core/theme.js";

/** @import { Desk } from "./desk.js" */

/**
 * @param {Desk} desk @param {string} text @param {string} colour @param {number} y
 * @param {number} age @param {number} seconds
 */
export function shout(desk, text, colour, y, age, seconds) {
  if (!text || age < 0 || age > seconds) return;
  const { theme } = desk;
  const sprite = desk.stage.sprite(`shout ${colour} ${text}`, [-240, -44, 480, 100], (pen) => {
    paintBanner(pen, theme, 0, 340, 72, colour);
    write(pen, text, 0, 0, { size: 58, colour: WHITE, edge: theme.ink, max: 310 });
  });
  const alpha = Math.min(clamp(age / 0.1), clamp((seconds - age) / 0.2));
  desk.stamp(sprite, 0, y, alpha, lerp(1.9, 1, easeOut(age / 0.22)), -0.04);
}
