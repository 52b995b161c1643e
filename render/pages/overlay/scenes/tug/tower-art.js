/** A team's tower. It is 112 wide about its middle, and stands on y = 0. */

import { circle, horizontalGradient, rim, roundedRect, shape } from "../../core/shapes.js";
import { mix, WHITE } from "../../core/theme.js";
import { paintShield } from "./emblems.js";

/** @import { Livery } from "./emblems.js" */

const WALL = "M-47 0 L-41-92 H41 L47 0 Z";
const TOP = "M-54-124 h22 v13 h14 v-13 h36 v13 h14 v-13 h22 v26 l-11 12 h-86 l-11-12 Z";
const STUMP = "M-47 0 L-44-50 l14 8 7-20 16 17 12-9 9 20 15-7 16 13 L47 0 Z";
const CRACKS = "M42-70 l-13 7 6 9 -11 8 M-43-38 l10 5 -3 9 9 6 M22-110 l-6 9 7 6 -4 8";
const RUBBLE = [
  [-52, -14, 26],
  [26, -16, 32],
  [4, -12, 22],
  [36, -29, 20],
];

/** @param {OffscreenCanvasRenderingContext2D} pen @param {Livery} livery @param {string} outline */
function paintStone(pen, { colour, ink }, outline) {
  const path = new Path2D(outline);
  const tones = [mix(colour, WHITE, 0.4), colour, colour, mix(colour, ink, 0.4)];
  shape(pen, path, horizontalGradient(pen, 52, ...tones));
  pen.save();
  pen.clip(path);
  for (let row = 0; row < 7; row++) {
    for (let x = -70 + (row % 2) * 14; x < 56; x += 28) {
      const brick = roundedRect(x, -16 - row * 16, 28, 16, 3);
      shape(pen, brick, (x + row * 5) % 3 ? null : `${WHITE}30`, `${ink}55`, 1.6);
    }
  }
  pen.restore();
  shape(pen, path, null, ink, 4);
}

/**
 * @param {OffscreenCanvasRenderingContext2D} pen @param {Livery} livery
 * @param {"whole" | "cracked" | "fallen"} state
 */
export function paintTower(pen, livery, state) {
  const { colour, ink } = livery;
  if (state === "fallen") {
    shape(pen, "M-8-40 L2-116", null, ink, 5);
    shape(pen, "M2-114 q14-6 24 1 t24 2 l-4 30 q-12 5-23-2 t-25-1 Z", WHITE, ink);
    shape(pen, circle(2, -118, 4.5), WHITE, ink, 2.5);
    paintStone(pen, livery, STUMP);
    for (const [x, y, width] of RUBBLE) {
      shape(pen, roundedRect(x, y, width, 14, 4), mix(colour, WHITE, 0.2), ink);
    }
  } else {
    paintStone(pen, livery, WALL);
    shape(pen, "M-40-86 H40 v8 H-40 Z", `${ink}50`);
    paintStone(pen, livery, TOP);
    if (state === "cracked") shape(pen, CRACKS, null, ink, 3);
    shape(pen, roundedRect(-53, -12, 106, 12, 4), mix(colour, ink, 0.45), ink);
    paintShield(pen, livery, 0, -50, 0.78);
  }
  rim(pen, WHITE, 3);
}
