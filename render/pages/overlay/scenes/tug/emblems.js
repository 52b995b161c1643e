/** Each team has a shape as well as a colour: a triangle for red, and a ring for blue. */

import { circle, shape, verticalGradient } from "../../core/shapes.js";
import { mix, WHITE } from "../../core/theme.js";

/** @import { Pen } from "../../core/shapes.js" */

/** @typedef {{ team: number, colour: string, ink: string }} Livery */

/** By number, as the endings and the moments name them. */
export const TEAMS = ["red", "blue"];

const SHIELD = "M0-32 Q13-24 28-25 C31 10 21 26 0 36 C-21 26-31 10-28-25 Q-13-24 0-32 Z";

/** The way that a team pushes: 1 is to the right. @param {number} team */
export function heading(team) {
  return 1 - 2 * team;
}

/** About 36 across. @param {Pen} pen @param {number} team @param {string} ink */
function paintSign(pen, team, ink) {
  if (team) shape(pen, circle(0, 1, 13), null, ink, 9);
  else shape(pen, "M0-17 L17 13 H-17 Z", WHITE, ink, 2.5);
}

/** For a rocket, in place of its window. @param {Pen} pen @param {Livery} livery */
export function paintBadge(pen, { team, ink }) {
  if (team) shape(pen, circle(0, 0, 10), WHITE, ink, 2);
  pen.scale(team ? 0.4 : 0.64, team ? 0.4 : 0.64);
  paintSign(pen, team, ink);
}

/**
 * About 62 wide and 72 high at size 1.
 * @param {Pen} pen @param {Livery} livery
 * @param {number} x @param {number} y @param {number} size
 */
export function paintShield(pen, { team, colour, ink }, x, y, size) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  shape(pen, SHIELD, null, ink, 10);
  const face = verticalGradient(pen, -32, 36, mix(colour, WHITE, 0.2), mix(colour, ink, 0.15));
  shape(pen, SHIELD, face, WHITE, 4);
  paintSign(pen, team, ink);
  pen.restore();
}
