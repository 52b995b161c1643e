/** The plain rocket and the shop's skins. Each points up, and has its nozzle at (0, 21). */

import { paintLevel, paintLooksBehind } from "./level-looks.js";
import {
  bothSides,
  circle,
  horizontalGradient,
  rim,
  shape,
  star,
  verticalGradient,
} from "./shapes.js";
import { legible, mix, WHITE } from "./theme.js";

/** @import { Viewer } from "./protocol.js" */
/** @import { Box } from "./stage.js" */
/** @import { Theme } from "./theme.js" */
/** @typedef {OffscreenCanvasRenderingContext2D} Pen */
/** @typedef {(pen: Pen, ink: string, own: string) => void} PaintSkin `own` is the viewer's colour. */

/** @type {Box} */
export const BOX = [-36, -40, 72, 72];
/** @type {Box} */
export const PLAIN_BOX = [-25, -34, 50, 63];

const HULL = "M0-31 C14-20 16 0 10 17 L-10 17 C-16 0-14-20 0-31 Z";
const NOZZLE = "M-7 16 L7 16 L6 22 L-6 22 Z";

/** @param {Pen} pen @param {Theme} theme @param {string} colour */
function plain(pen, { ink, cool }, colour) {
  const body = "M0-29 C13-19 15 0 10 17 L-10 17 C-15 0-13-19 0-29 Z";
  const dark = mix(colour, ink, 0.3);
  shape(pen, "M-10 0 Q-22 8-20 24 L-9 16 Z M10 0 Q22 8 20 24 L9 16 Z", dark, ink, 2.5);
  shape(pen, NOZZLE, "#c9cfe6", ink, 2.5);
  shape(pen, body, horizontalGradient(pen, 13, mix(colour, WHITE, 0.45), colour, dark));
  shape(pen, "M0-29 Q7-23 9.5-15 Q0-18-9.5-15 Q-7-23 0-29 Z", WHITE, ink, 1.5);
  shape(pen, body, null, ink, 2.5);
  shape(pen, circle(0, -3, 5.5), mix(cool, WHITE, 0.6), ink, 2.2);
}

/** @type {PaintSkin} */
function gold(pen, ink, own) {
  const wing = "M10-6 Q26-2 27 14 L22 11 L23 24 L9 16 Z";
  bothSides(pen, () =>
    shape(pen, wing, verticalGradient(pen, -6, 24, "#ffe27a", "#d98a00"), ink, 2.5),
  );
  shape(pen, NOZZLE, "#a86400", ink, 2.5);
  const metal = horizontalGradient(pen, 13, "#f5b400", "#fffbe0", "#ffd23c", "#f0a500", "#b56e00");
  shape(pen, "M0-24 C14-20 16 0 10 17 L-10 17 C-16 0-14-20 0-24 Z", metal, ink, 2.5);
  shape(pen, "M-9-17 L-12-32 L-5-27 L0-36 L5-27 L12-32 L9-17 Q0-20-9-17 Z", "#ffe27a", ink, 2.2);
  shape(pen, "M0-11 L7-2 L0 9 L-7-2 Z", own, ink, 2);
  shape(pen, "M0-8 L0-2 L-4.5-2 Z", "#ffffffc0");
  shape(pen, star(22, -19, 8, 2.4, 4), WHITE, ink, 1.2);
}

/** @type {PaintSkin} */
function neon(pen, _ink, own) {
  const body = "M0-35 L8-10 L26 12 L26 22 L11 14 L7 21 L-7 21 L-11 14 L-26 22 L-26 12 L-8-10 Z";
  pen.save();
  pen.shadowColor = "#19f0ff";
  pen.shadowBlur = 5 * pen.getTransform().a;
  shape(pen, body, "#12082e", "#19f0ff", 3);
  pen.restore();
  shape(pen, body, null, "#d9fdff", 1);
  bothSides(pen, () => shape(pen, "M8 0 L21 14", null, "#ff3ddb", 2.8));
  shape(pen, "M-5 14 L0 9 L5 14", null, "#ff3ddb", 2.4);
  shape(pen, "M0-19 L4-4 L0 2 L-4-4 Z", own, WHITE, 1);
}

/** @type {PaintSkin} */
function shark(pen, ink, own) {
  bothSides(pen, () => shape(pen, "M11-2 Q24 2 28 16 Q18 12 9 11 Z", "#3f74b8", ink, 2.5));
  shape(pen, "M0 12 Q12 16 16 27 Q6 22 0 22 Q-6 22-16 27 Q-12 16 0 12 Z", "#3f74b8", ink, 2.5);
  const body = "M0-35 C17-24 19-2 6 18 L-6 18 C-19-2-17-24 0-35 Z";
  shape(pen, body, horizontalGradient(pen, 14, "#8cc2f5", "#5a97dd", "#3f74b8"));
  shape(pen, "M0-16 C15-16 11 4 3 17 L-3 17 C-11 4-15-16 0-16 Z", "#f0f7ff");
  shape(pen, body, null, ink, 2.5);
  shape(pen, "M-10-1 Q-9-14 0-14 Q9-14 10-1 Q0 2-10-1 Z", "#c2183f", ink, 2);
  shape(pen, "M-8-8 L-5-5 L-3-10 L0-6 L3-10 L5-5 L8-8 Q5-13 0-13 Q-5-13-8-8 Z", WHITE);
  bothSides(pen, () => shape(pen, circle(6.5, -20, 2.3), ink));
  shape(pen, "M0 9 L-7 5 L-7 13 L7 5 L7 13 Z", own, ink, 1.6);
}

/** @type {PaintSkin} */
function rainbow(pen, ink, own) {
  bothSides(pen, () => {
    const cloud = "M9 6 a7 7 0 0 1 13 3 a6.5 6.5 0 1 1-1 13 L9 22 Z";
    shape(pen, cloud, verticalGradient(pen, 4, 22, WHITE, "#d5e6ff"), ink, 2.5);
  });
  shape(pen, NOZZLE, "#c9cfe6", ink, 2.5);
  pen.save();
  pen.clip(new Path2D(HULL));
  const bands = ["#ff4d5e", "#ff9f2e", "#ffe23c", "#4be06b", "#38b6ff", "#a66bff"];
  for (const [at, colour] of bands.entries()) {
    shape(pen, circle(0, 14, at ? 41 - at * 7 : 50), colour);
  }
  pen.restore();
  shape(pen, HULL, null, ink, 2.5);
  shape(pen, star(0, -4, 9, 4.6), WHITE, ink, 1.8);
  shape(pen, circle(0, -4, 2.6), own);
}

/** @type {PaintSkin} */
function saucer(pen, ink, own) {
  shape(pen, "M-12 12 L12 12 L7 22 L-7 22 Z", "#7d86b0", ink, 2.5);
  shape(
    pen,
    "M-16 0 C-18-32 18-32 16 0 Z",
    verticalGradient(pen, -24, 0, "#e8fdff", "#7fd8f5"),
    ink,
    2.5,
  );
  shape(pen, "M0 1 C-15-6-11-18 0-18 C11-18 15-6 0 1 Z", "#6fe84b", ink, 1.5);
  bothSides(pen, () => shape(pen, "M2-7 Q2-12 7.5-12 Q7.5-7 2-7 Z", ink));
  shape(pen, "M0-25 L0-31", null, ink, 2.5);
  shape(pen, circle(0, -33, 3), own, ink, 1.8);
  const hull = "M-15-3 Q0 2 15-3 Q30 0 30 6 C30 19-30 19-30 6 Q-30 0-15-3 Z";
  shape(pen, hull, verticalGradient(pen, -3, 16, WHITE, "#c3cbea", "#8891bd"), ink, 2.5);
  for (const x of [-21, -8, 8, 21]) {
    shape(pen, circle(x, 8.5 - (x * x) / 150, 3.2), Math.abs(x) > 10 ? "#ffe23c" : own, ink, 1.4);
  }
}

/** @type {PaintSkin} */
function dragon(pen, ink, own) {
  bothSides(pen, () => {
    const wing = "M7 0 L21-17 Q32-6 31 13 Q26 7 22 14 Q17 8 13 15 L6 12 Z";
    shape(pen, wing, verticalGradient(pen, -17, 15, "#ffb03a", "#f0452c"), ink, 2.5);
    shape(pen, "M21-15 L22 11 M21-15 L13 11", null, ink, 1.2);
    shape(pen, "M4-26 Q10-28 12-36 Q16-26 10-20 Z", "#fff3cf", ink, 2);
  });
  const scales = horizontalGradient(pen, 12, "#ff7059", "#e32d3a", "#b01735");
  shape(pen, "M0-14 C14-8 13 10 5 21 L-5 21 C-13 10-14-8 0-14 Z", scales, ink, 2.5);
  shape(pen, "M0-4 C7-2 6 11 2 19 L-2 19 C-6 11-7-2 0-4 Z", "#ffd98a");
  shape(pen, circle(0, 8, 3.2), own, ink, 1.4);
  shape(pen, "M0-29 C15-29 14-15 7-11 Q7-3 0-3 Q-7-3-7-11 C-14-15-15-29 0-29 Z", scales, ink, 2.2);
  bothSides(pen, () => {
    shape(pen, "M2-17 L9-22 Q9-15 2-17 Z", "#fff06a", ink, 1.2);
    shape(pen, circle(2.6, -8, 1.1), ink);
  });
}

const SKINS = new Map([
  ["gold", gold],
  ["neon", neon],
  ["shark", shark],
  ["rainbow", rainbow],
  ["saucer", saucer],
  ["dragon", dragon],
]);

/** @param {Pen} pen @param {Theme} theme @param {Viewer} viewer */
export function paintRocket(pen, theme, { colour, skin, level = 1 }) {
  const paint = SKINS.get(skin ?? "");
  paintLooksBehind(pen, theme, level);
  if (paint) paint(pen, theme.ink, legible(colour));
  else plain(pen, theme, mix(colour, legible(colour), 0.4));
  paintLevel(pen, theme, level, Boolean(paint));
  if (paint !== neon) rim(pen, WHITE, 1.6);
}

/** All that `paintRocket` depends on, for a sprite's name. @param {Viewer} viewer */
export function rocketKey({ colour, skin, level }) {
  return `rocket ${colour} ${skin} ${level}`;
}
