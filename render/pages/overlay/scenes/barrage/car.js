/** The gift-wrapped car, facing right. It is 260 wide about its middle, and stands on y = 0. */

import { TURN } from "../../core/motion.js";
import { circle, rim, roundedRect, shape, star, verticalGradient } from "../../core/shapes.js";
import { BLACK, mix, WHITE } from "../../core/theme.js";

/** @import { Pen } from "../../core/shapes.js" */
/** @import { Theme } from "../../core/theme.js" */

export const CAR = { width: 260, height: 136, wheel: 23, axles: [-74, 76] };

const STEEL = "#9aa3bd";
const BODY = `M-116-17 Q-127-17-126-32 L-123-54 Q-121-67-104-69 L-90-71 Q-72-106-44-107 L8-107
  Q30-107 56-73 L102-66 Q124-62 126-42 L126-28 Q126-17 114-17 Z`;
const WINDOWS = ["M-76-71 Q-64-96-44-97 L-33-97 L-33-71 Z", "M-7-97 L7-97 Q22-97 41-71 L-7-71 Z"];
// Where the paper is torn off, from each stage of damage on.
const TEARS = [
  [],
  [
    "M52-76 l9 13 -9 7 15 3 3 10 11-9 14 3 -3-11 12-14 Z",
    "M-62-52 l10-7 5 6 11-2 -5 10 4 8 -13-2 -8 6 Z",
  ],
  [
    "M-130-72 l38-4 -5 13 9 7 -14 4 -2 13 -11-7 -15 8 Z",
    "M6-44 l10-15 8 7 14-6 -2 12 12 8 -13 4 -3 14 -12-8 -16 5 5-11 Z",
  ],
  [
    "M86-72 l44 0 0 50 -16-4 -5-12 -14-3 3-13 -13-4 Z",
    "M-96-74 l20-36 40-2 -6 14 -20 6 -4 26 -14-6 -8 10 Z",
  ],
];
const CRACKS = "M14-84 l-13-9 M14-84 l9-7 M14-84 l-14 9 M14-84 l6 12 M14-84 l16 5";

/**
 * @param {OffscreenCanvasRenderingContext2D} pen @param {Theme} theme
 * @param {number} damage From 0, new, to 3, a wreck.
 */
export function paintBody(pen, theme, damage) {
  const { ink, hot, gold, cool } = theme;
  const body = new Path2D(BODY);
  shape(
    pen,
    body,
    verticalGradient(pen, -107, -17, mix(hot, WHITE, 0.25), hot, mix(hot, ink, 0.3)),
  );
  pen.save();
  pen.clip(body);
  for (let row = 0; row < 6; row++) {
    for (let x = -128 + (row % 2) * 12; x < 130; x += 24) {
      shape(pen, circle(x, -103 + row * 15, 3.4), `${WHITE}d9`);
    }
  }
  const ribbon = verticalGradient(pen, -107, -17, mix(gold, WHITE, 0.4), gold, mix(gold, hot, 0.3));
  if (damage < 3) shape(pen, roundedRect(-130, -55, 260, 12, 0), ribbon, ink, 2);
  for (const tear of TEARS.slice(0, damage + 1).flat()) {
    shape(pen, tear, null, WHITE, 5);
    shape(pen, tear, verticalGradient(pen, -90, -20, STEEL, mix(STEEL, ink, 0.65)), ink, 1.5);
  }
  shape(pen, roundedRect(-29, -110, 18, 96, 0), ribbon, ink, 2);
  for (const axle of CAR.axles) shape(pen, circle(axle, -CAR.wheel, CAR.wheel + 6), ink);
  shape(pen, body, `${BLACK}${["00", "00", "14", "33"][damage]}`);
  pen.restore();

  for (const pane of WINDOWS) {
    shape(
      pen,
      pane,
      damage > 2 ? ink : verticalGradient(pen, -97, -71, mix(cool, WHITE, 0.7), cool),
      ink,
    );
  }
  if (damage < 3) shape(pen, "M-55-77 l9-14 M-47-77 l5-8", null, WHITE, 3);
  if (damage > 0) shape(pen, CRACKS, null, damage > 2 ? cool : ink, 1.6);
  shape(pen, body, null, ink, 4);
  shape(pen, roundedRect(111, -57, 15, 15, [7, 7, 3, 7]), damage > 1 ? ink : "#fffbe0", ink, 2.5);
  shape(pen, roundedRect(-127, -56, 10, 14, 4), mix(hot, "#ff0000", 0.7), ink, 2.5);
  if (damage < 2) shape(pen, roundedRect(-130, -27, 27, 11), "#e4e8f7", ink);
  if (damage < 3) shape(pen, roundedRect(105, -27, 25, 11), "#e4e8f7", ink);
  paintBow(pen, theme, damage);
  rim(pen, WHITE, 3);
}

/** @param {Pen} pen @param {Theme} theme @param {number} damage */
function paintBow(pen, { ink, gold, hot }, damage) {
  pen.save();
  pen.translate(-20, -108);
  pen.rotate([0, -0.06, -0.16, 0.2][damage]);
  for (const side of damage > 2 ? [-1] : [-1, 1]) {
    pen.save();
    pen.scale(side, 1);
    shape(pen, "M2-2 Q24-2 42 10 l-11 1 1 10 Q18 6 0 5 Z", mix(gold, hot, 0.2), ink, 2.5);
    shape(
      pen,
      "M0-2 C10-26 40-36 43-17 C45-2 18 1 0-2 Z",
      verticalGradient(pen, -30, 0, mix(gold, WHITE, 0.5), gold),
      ink,
    );
    shape(pen, "M7-5 Q18-16 29-14 Q22-6 7-5 Z", mix(gold, ink, 0.35));
    pen.restore();
  }
  shape(pen, roundedRect(-8, -12, 16, 16, 6), gold, ink);
  pen.restore();
}

/** A wheel about its hub. @param {Pen} pen @param {Theme} theme */
export function paintWheel(pen, { ink, gold }) {
  shape(pen, circle(0, 0, CAR.wheel - 1), mix(ink, WHITE, 0.16), ink);
  shape(pen, circle(0, 0, 14), "#eef1ff", ink, 2);
  for (let spoke = 0; spoke < 5; spoke++) {
    const angle = ((spoke + 0.5) / 5) * TURN;
    shape(pen, circle(Math.sin(angle) * 9, -Math.cos(angle) * 9, 2.9), ink);
  }
  shape(pen, star(0, 0, 6.5, 3.6), gold, ink, 1.2);
}
