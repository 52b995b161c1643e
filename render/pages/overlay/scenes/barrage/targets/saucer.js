/** The saucer, which hovers and darts. Its pilot bails out at the end. */

import { clamp, easeOut, lerp } from "../../../core/motion.js";
import { circle, rim, shape, verticalGradient } from "../../../core/shapes.js";
import { mix, WHITE } from "../../../core/theme.js";
import { CHROME, hole, lit, paintBow, paintWrapped, SMOKE, STEEL, satin } from "./parts.js";

/** @import { Craft, Part } from "./parts.js" */

const MIDDLE = -50;
const SKIN = "#8ee04e";
const HULL =
  "M-114 2 C-100-18-60-28 0-28 C60-28 100-18 114 2 C96 17 50 22 0 22 C-50 22-96 17-114 2 Z";
const TEARS = [[hole(58, -12, 9)], [hole(-62, -10, 12)], [hole(96, 0, 12), hole(-26, -8, 9)]];
const LAMPS = [-88, -56, -20, 20, 56, 88];

/** About its chin. @type {Part} */
const PILOT = {
  name: "pilot",
  box: [-32, -56, 64, 80],
  paint(pen, { ink, ribbon }, damage) {
    shape(pen, "M-17 20 Q-16-2 0-2 Q16-2 17 20 Z", ribbon, ink, 2.5);
    for (const side of [-1, 1]) {
      const [x, y] = [side * (14 + damage * 3), -44 + damage * 2];
      shape(pen, `M${side * 8}-32 L${x} ${y}`, null, ink, 2.5);
      shape(pen, circle(x, y, 3.5), SKIN, ink, 2);
    }
    shape(pen, "M0 2 C-30-4-32-36 0-36 C32-36 30-4 0 2 Z", lit(pen, -36, 2, SKIN, ink), ink, 2.5);
    for (const x of [-9, 10]) {
      shape(pen, circle(x, -19, 7 + damage * 0.4), WHITE, ink, 2);
      shape(pen, circle(x + (damage ? 0 : 2), damage ? -17 : -19, 4 - damage * 0.7), ink);
    }
    const mouths = ["M-7-8 Q1-1 9-8", "M-5-6 H7", "M-5-4 Q1-9 7-4", circle(1, -5, 2.5)];
    shape(pen, mouths[damage], null, ink, 2.4);
  },
};

/** @type {Part} */
const DOME = {
  name: "dome",
  box: [-58, -84, 116, 94],
  paint(pen, livery, damage) {
    const { ink, cool } = livery;
    const dome = "M-50 2 C-52-74 52-74 50 2 Z";
    shape(pen, dome, verticalGradient(pen, -56, 0, mix(cool, WHITE, 0.75), mix(cool, ink, 0.25)));
    pen.save();
    pen.translate(0, -6);
    pen.scale(0.92, 0.92);
    PILOT.paint(pen, livery, damage);
    pen.restore();
    shape(pen, "M-40-14 Q-38-34-24-43", null, WHITE, 4);
    if (damage) shape(pen, "M38-32 l-9 6 3 8 M29-26 l-6-9", null, ink, 1.6);
    if (damage > 1) shape(pen, "M-46-18 l13 4 4-9 M-33-14 l2 10 M32-18 l9 9", null, ink, 1.6);
    shape(pen, dome, null, ink, 4);
    paintBow(pen, livery, damage, 0, -56, 0.55);
    rim(pen, WHITE, 3);
  },
};

/** With every other lamp lit. @type {Part[]} */
const DISCS = [0, 1].map((phase) => ({
  name: `saucer ${phase}`,
  box: [-122, -38, 244, 80],
  paint(pen, livery, damage) {
    const { ink, ribbon, trim } = livery;
    shape(pen, "M-58 14 Q-44 34 0 34 Q44 34 58 14 Z", lit(pen, 14, 34, STEEL, ink), ink, 3.5);
    shape(pen, "M-20 29 H20", null, mix(trim, WHITE, 0.4), 4);
    paintWrapped(pen, livery, damage, {
      ...{ outline: HULL, top: -28, bottom: 14, tears: TEARS },
      pattern() {
        for (const x of [-84, -56, -28, 28, 56, 84]) {
          shape(pen, `M${x * 0.5}-30 Q${x * 0.9}-20 ${x * 1.1} 8`, null, `${WHITE}b0`, 5);
        }
        shape(pen, "M-6-30 H6 L11 10 H-11 Z", satin(pen, livery, -28, 10), ink, 2);
      },
      over() {
        shape(pen, "M-118-4 Q0 14 118-4 V30 H-118 Z", lit(pen, 0, 24, "#4a5070", ink), ink, 2.5);
        shape(pen, "M-54-28 Q0-14 54-28", null, ink, 10);
        shape(pen, "M-54-28 Q0-14 54-28", null, CHROME, 5.5);
      },
    });
    for (const [at, x] of LAMPS.entries()) {
      const isDead = [9, 1, 9, 2, 3, 3][at] <= damage;
      const colour = at % 2 === phase ? "#fffbe0" : ribbon;
      shape(
        pen,
        circle(x, 13 - (x / 36) ** 2, 5.5 - Math.abs(x) / 70),
        isDead ? ink : colour,
        ink,
        1.5,
      );
    }
    rim(pen, WHITE, 3);
  },
}));

/** @type {Part} */
const BEAM = {
  name: "beam",
  box: [-64, 0, 128, 30],
  paint(pen, { cool }) {
    shape(
      pen,
      "M-30 0 H30 L62 28 H-62 Z",
      verticalGradient(pen, 0, 28, WHITE, `${cool}c0`, `${cool}30`),
    );
  },
};

/** @type {Part} */
const PARACHUTE = {
  name: "parachute",
  box: [-54, -112, 108, 116],
  paint(pen, { ink, paper }) {
    shape(pen, "M-46-66 L-14 0 M46-66 L14 0", null, ink, 2);
    const canopy = "M-46-66 C-42-118 42-118 46-66 Q30-76 15-66 Q0-76-15-66 Q-30-76-46-66 Z";
    shape(pen, canopy, lit(pen, -105, -66, paper, ink), ink);
    shape(pen, "M-15-66 Q-14-96 0-105 Q14-96 15-66 Q0-76-15-66 Z", WHITE, ink, 2);
    rim(pen, WHITE, 2);
  },
};

/** @type {Craft} */
export const SAUCER = {
  front: 115,
  colours: ["hot", "gold", "cool"],
  heart: [70, -52],
  fires: [
    [-72, -62],
    [80, -58],
  ],
  plates: [
    [-76, -48],
    [-25, -42],
    [25, -42],
    [76, -48],
  ],
  move(rig) {
    rig.lift = Math.sin(rig.time * 3.1) * 5 + rig.shake * 3;
    rig.tilt =
      clamp(rig.speed / 1600, 0, 0.25) + Math.sin(rig.time * 4.3) * 0.025 * (1 + rig.damage);
  },
  draw(rig) {
    const disc = DISCS[Math.floor(rig.time * 4) % 2];
    for (const behind of rig.speed > 90 ? [2, 1] : []) {
      rig.put(disc, -behind * Math.min(60, rig.speed / 6), MIDDLE, { alpha: 0.45 - behind * 0.15 });
    }
    rig.put(BEAM, 0, -26, { alpha: 0.75 + 0.25 * Math.sin(rig.time * 9), isLoose: true });
    rig.put(DOME, 0, MIDDLE - 22);
    rig.put(disc, 0, MIDDLE);
  },
  burst(rig) {
    const { cool } = rig.livery;
    rig.burst("blast", cool, 0, -70);
    for (const scale of [0.4, 0.7]) rig.burst("ring", cool, 0, -70, { scale });
    rig.burst("glass", cool, 0, -96, { count: 18, speed: 900, scale: 1.6 });
    rig.burst("spark", WHITE, 0, -60, { count: 14, speed: 1100, scale: 1.4 });
  },
  drawWreck(rig, age) {
    const fallen = clamp(age / 0.7) ** 2;
    const [x, y] = [-10 * fallen, lerp(MIDDLE, -56, fallen)];
    rig.put(DISCS[0], x, y, { angle: -easeOut(age / 0.7) * (2 * Math.PI + 0.5) });
    if (rig.isDue(0.08)) rig.burst("smoke", SMOKE[2], x + 60, y - 40, { speed: 140, fan: 1.5 });
    const [pilotX, pilotY] = [Math.sin(age * 3) * 16, -80 + 330 * easeOut(age / 2.4)];
    const angle = Math.cos(age * 3) * -0.2;
    rig.put(PARACHUTE, pilotX, pilotY, { angle, wide: 1.3 * easeOut(age / 0.4), tall: 1.3 });
    rig.put(PILOT, pilotX, pilotY, { angle, wide: 1.3, tall: 1.3 });
  },
};
