/** The backdrop of each course: a tile that repeats, kept dim so that the rockets stand out. */

import { scatter, TURN } from "../../core/motion.js";
import { circle, roundedRect, shape, star, verticalGradient } from "../../core/shapes.js";
import { mix, WHITE } from "../../core/theme.js";
import { KERB, LANES } from "./camera.js";

/** @import { Pen } from "../../core/shapes.js" */
/** @import { Theme } from "../../core/theme.js" */
/** @import { RaceEvent } from "./protocol.js" */
/** @typedef {(pen: Pen, height: number, tone: (light: number) => string) => void} PaintScenery */

export const TILE = 1400;

/** @type {PaintScenery} */
function orbit(pen, height, tone) {
  for (let index = 0; index < 70; index++) {
    const [x, y, size] = [
      10 + scatter(index, 1) * (TILE - 20),
      scatter(index, 2) * height,
      index % 9,
    ];
    shape(pen, size ? circle(x, y, 1 + size / 6) : star(x, y, 9, 2.2, 4), tone(size % 2 ? 0.6 : 1));
  }
  const [x, y] = [330, height * 0.42];
  const ring = (/** @type {number} */ from) => {
    const path = new Path2D();
    path.ellipse(x, y, 150, 30, -0.28, from, from + TURN / 2);
    shape(pen, path, null, tone(0.5), 13);
  };
  ring(TURN / 2);
  shape(pen, circle(x, y, 82), verticalGradient(pen, y - 82, y + 82, tone(0.42), tone(0.1)));
  shape(
    pen,
    `M${x - 66} ${y - 28} q60 2 112-28 M${x - 52} ${y + 54} q70-2 122-36`,
    null,
    tone(0.2),
    9,
  );
  ring(0);
  pen.translate(1010, height * 0.72);
  shape(pen, circle(0, 0, 46), verticalGradient(pen, -46, 46, tone(0.4), tone(0.14)));
  for (const [left, top, radius] of [
    [-14, -16, 11],
    [17, 6, 8],
    [-8, 22, 6],
  ]) {
    shape(pen, circle(left, top, radius), tone(0.13));
  }
}

/** @type {PaintScenery} */
function storm(pen, height, tone) {
  for (const [rise, light, peaks] of [
    [0.72, 0.2, 4],
    [0.4, 0.04, 5],
  ]) {
    for (let index = -1; index <= peaks; index++) {
      const x = ((index + 0.5) * TILE) / peaks;
      const tall = height * rise * (0.65 + 0.35 * scatter((index + peaks) % peaks, peaks));
      const top = height - tall;
      shape(pen, `M${x - 270} ${height} L${x} ${top} L${x + 270} ${height} Z`, tone(light));
      const [across, down] = [54, tall / 5];
      const cap = `M${x} ${top} l${across} ${down} l-30-8 -18 16 -22-16 -38 8 Z`;
      shape(pen, cap, tone(light + 0.25));
    }
  }
  for (let index = 0; index < 14; index++) {
    shape(pen, circle(index * 100 + 50, -18 + (index % 2) * 14, 62), tone(0.16));
  }
  for (let index = 0; index < 60; index++) {
    const [x, y] = [30 + scatter(index, 3) * (TILE - 40), scatter(index, 4) * height];
    shape(pen, `M${x} ${y} l-16 20`, null, tone(0.4), 2);
  }
}

/** @type {PaintScenery} */
function swamp(pen, height, tone) {
  for (let index = 0; index < 5; index++) {
    const [x, size] = [150 + index * 275, (0.6 + scatter(index, 5) * 0.7) * (height / 324)];
    pen.save();
    pen.translate(x, height);
    pen.scale(index % 2 ? size : -size, size);
    shape(pen, "M-22 0 Q-4-70-14-140 L18-140 Q30-70 20 0 Z", tone(0.16));
    const cap = verticalGradient(pen, -210, -125, tone(0.36), tone(0.18));
    shape(pen, "M-78-130 C-72-232 72-232 78-130 Q0-112-78-130 Z", cap);
    for (const [left, top, radius] of [
      [-36, -160, 13],
      [8, -182, 10],
      [40, -150, 12],
    ]) {
      shape(pen, circle(left, top, radius), tone(0.5));
    }
    pen.restore();
  }
  for (let index = 0; index < 40; index++) {
    const [x, reach] = [25 + scatter(index, 6) * (TILE - 50), 30 + scatter(index, 7) * 60];
    const [y, way] = index % 3 ? [height, -1] : [0, 1.4];
    shape(pen, `M${x} ${y} q-10 ${(way * reach) / 2} 6 ${way * reach}`, null, tone(0.24), 5);
    shape(pen, circle(TILE - x, scatter(index, 8) * height, 2.5), tone(index % 2 ? 1 : 0.5));
  }
}

/** @type {Record<RaceEvent["course"], [PaintScenery, string, string]>} Its ground and its light. */
const COURSES = {
  orbit: [orbit, "#32128a", "#c9a6ff"],
  storm: [storm, "#14407a", "#a8d4ff"],
  swamp: [swamp, "#06483c", "#8ef0b0"],
};

/** @param {Pen} pen @param {Theme} theme @param {RaceEvent["course"]} course @param {number} height */
export function paintScenery(pen, { ink, dusk }, course, height) {
  const [paint, tint, light] = COURSES[course];
  const ground = mix(mix(tint, dusk, 0.25), ink, 0.25);
  const sky = verticalGradient(pen, 0, height, mix(ground, ink, 0.55), ground);
  shape(pen, roundedRect(0, 0, TILE + 4, height, 0), sky);
  pen.save();
  paint(pen, height, (share) => mix(ground, light, share * 0.55));
  pen.restore();
  for (let lane = 1; lane < LANES; lane++) {
    const y = KERB + (lane * (height - 2 * KERB)) / LANES;
    shape(pen, roundedRect(0, y - 1, TILE + 4, 2, 0), `${WHITE}16`);
  }
}
