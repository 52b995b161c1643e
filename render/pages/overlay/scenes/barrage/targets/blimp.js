/** The blimp, which bobs. It loses its smile as it is hit, and goes down like a balloon. */

import { clamp, easeOut, lerp } from "../../../core/motion.js";
import { circle, rim, roundedRect, shape } from "../../../core/shapes.js";
import { mix, WHITE } from "../../../core/theme.js";
import { CHROME, hole, lit, PRESENTS, paintBow, paintWrapped, SMOKE, satin } from "./parts.js";

/** @import { Pen } from "../../../core/shapes.js" */
/** @import { Craft, Livery, Part } from "./parts.js" */

const MIDDLE = -76; // Of the envelope, which is painted about it.
const OUTLINE = `M-152 0 C-122-30-56-43 30-43 C112-43 168-28 168 0 C168 28 112 43 30 43
  C-56 43-122 30-152 0 Z`;
const TEARS = [[hole(-72, 12, 11)], [hole(52, -27, 14), hole(-112, -9, 9)], [hole(32, 22, 19)]];
const MOUTHS = [
  "M108 12 Q128 34 158 12 Q132 19 108 12 Z",
  "M114 19 Q134 22 156 14",
  "M114 24 Q130 11 152 17",
  "M112 26 Q124 5 146 12 Q150 22 140 23 Q126 22 112 26 Z",
];

/** @param {Pen} pen @param {Livery} livery @param {number} damage */
function paintFace(pen, { ink, ribbon }, damage) {
  shape(pen, circle(97, 9, 8), `${ribbon}70`);
  shape(pen, MOUTHS[damage], [WHITE, null, null, ink][damage], ink, 3);
  shape(pen, circle(118, -9, 13), WHITE, ink, 3);
  if (damage > 2) shape(pen, "M112-15 l12 12 M124-15 l-12 12", null, ink, 4);
  else shape(pen, circle(damage ? 116 : 122, damage ? -5 : -9, 7 - damage), ink);
  if (!damage) shape(pen, circle(124, -12, 2.2), WHITE);
  else shape(pen, `M104-23 L126 ${-25 - 2 * damage}`, null, ink, 4);
}

/** @type {Part} */
const ENVELOPE = {
  name: "blimp",
  box: [-178, -76, 354, 134],
  paint(pen, livery, damage) {
    const { ink, ribbon, trim } = livery;
    for (const side of [-1, 1]) {
      pen.save();
      pen.scale(1, side);
      const isTorn = damage > (side > 0 ? 1 : 2);
      const tip = isTorn ? "L-128-42 l-8 9 -9-6 -3 12 -11-2" : "L-134-48 Q-158-53-170-45";
      shape(pen, `M-96-24 ${tip} L-148-2 Z`, lit(pen, -50, 0, ribbon, ink), ink, 3.5);
      if (!isTorn) shape(pen, "M-153-46 L-137-18", null, WHITE, 4);
      pen.restore();
    }
    paintWrapped(pen, livery, damage, {
      ...{ outline: OUTLINE, top: -43, bottom: 43, tears: TEARS },
      pattern() {
        for (const side of [-1, 1]) {
          const [far, near] = [side * 36, side * 17];
          const gore = `M-152 0 C-90 ${far} 150 ${far * 1.3} 170 0 C150 ${near * 1.3}-90 ${near}-152 0`;
          shape(pen, gore, `${WHITE}${side < 0 ? "d9" : "90"}`, `${ink}60`, 1.2);
        }
        shape(pen, "M154-40 Q142 0 154 40 H175 V-40 Z", trim, ink, 2);
      },
      over() {
        shape(pen, "M-18-46 Q-30 0-18 46 H4 Q-8 0 4-46 Z", satin(pen, livery, -43, 43), ink, 2);
        shape(pen, "M26-36 Q70-37 96-31", null, WHITE, 3.5);
      },
    });
    shape(pen, "M-166 0 Q-140-9-104 0 Q-140 9-166 0 Z", lit(pen, -6, 6, ribbon, ink), ink, 3);
    for (const turn of damage ? [-0.7, 0.7] : []) {
      pen.save();
      pen.translate(-56, -20);
      pen.rotate(turn);
      shape(pen, roundedRect(-16, -5, 32, 10, 4), "#ffd9a8", ink, 2);
      pen.restore();
    }
    paintFace(pen, livery, damage);
    paintBow(pen, livery, damage, -7, -42, 0.75);
    rim(pen, WHITE, 3);
  },
};

/** @type {Part} */
const GONDOLA = {
  name: "gondola",
  box: [-68, -20, 130, 42],
  paint(pen, { ink, trim, cool }, damage) {
    shape(pen, roundedRect(-62, -5, 24, 12, 5), CHROME, ink, 2.5);
    shape(pen, "M-46-14 H56 Q54 15 26 15 H-24 Q-44 13-46-14 Z", lit(pen, -14, 15, trim, ink), ink);
    for (const [at, x] of [-22, 4, 30].entries()) {
      shape(pen, circle(x, 2, 6.5), at < damage ? ink : mix(cool, WHITE, 0.7), ink, 2.5);
    }
    rim(pen, WHITE, 3);
  },
};

/** @type {Part} */
const PROPELLER = {
  name: "propeller",
  box: [-9, -21, 18, 42],
  paint: (pen, { ink }) => shape(pen, "M0 0 C-12-24 12-24 0 0 C-12 24 12 24 0 0", WHITE, ink, 2),
};

/** @type {Craft} */
export const BLIMP = {
  front: 170,
  colours: ["cool", "hot", "gold"],
  heart: [48, -74],
  fires: [
    [-74, -104],
    [52, -106],
  ],
  plates: [
    [-98, -76],
    [-44, -76],
    [10, -76],
    [64, -76],
  ],
  move(rig) {
    rig.lift = Math.sin(rig.time * 1.5) * 7 - rig.damage * 1.5 + rig.shake * 2;
    rig.tilt = Math.cos(rig.time * 1.5) * -0.035 + rig.damage * 0.012;
  },
  draw(rig) {
    rig.put(GONDOLA, 20, -25);
    rig.put(PROPELLER, -46, -24, { tall: Math.cos(rig.time * 24) });
    rig.put(ENVELOPE, 0, MIDDLE, { tall: 1 - rig.damage * 0.025 - rig.shake * 0.04 });
  },
  burst(rig) {
    rig.burst("blast", WHITE, 0, MIDDLE);
    rig.burst("smoke", SMOKE[0], 0, MIDDLE, { count: 12, speed: 700, scale: 2 });
    rig.burst("shard", rig.livery.paper, 0, MIDDLE, { count: 16, speed: 1100, scale: 1.6 });
    rig.fling(GONDOLA, 20, -25, 120, 40);
    for (const [at, present] of PRESENTS.entries())
      rig.fling(present, 20, -25, at * 260 - 300, -260);
  },
  drawWreck(rig, age) {
    const [gone, loop] = [clamp(age / 1.8), age * 7];
    const x = -420 * easeOut(gone) + Math.sin(loop) * 130 * gone;
    const y = MIDDLE + 260 * gone + (1 - Math.cos(loop)) * 70 * gone;
    const size = {
      wide: lerp(1, 0.3, gone),
      tall: lerp(0.9, 0.16, gone) + 0.05 * Math.sin(age * 50),
    };
    rig.put(ENVELOPE, x, y, { ...size, angle: -loop * gone });
    if (rig.isDue(0.05)) rig.burst("smoke", SMOKE[0], x, y, { scale: 1.1 });
  },
};
