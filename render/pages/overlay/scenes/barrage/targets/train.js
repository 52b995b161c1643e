/** The train, which loses a wagon at each stage of damage. Its origin is under the engine. */

import { easeOut, TURN } from "../../../core/motion.js";
import { circle, rim, roundedRect, shape, star } from "../../../core/shapes.js";
import { mix, WHITE } from "../../../core/theme.js";
import { hole, lit, paintBow, paintWindow, paintWrapped, SMOKE, satin } from "./parts.js";

/** @import { Craft, Part } from "./parts.js" */

const [DRIVER, SMALL] = [25, 14]; // Wheels' radii.
const DRIVERS = [-62, -6];
const FUNNEL = { x: 54, y: -108 };

/** @param {number} wagon From 0, behind the engine. */
function wagonX(wagon) {
  return -152 - wagon * 104;
}

/** @param {number} radius @returns {Part} */
function spoked(radius) {
  return {
    name: `spoked ${radius}`,
    box: [-radius - 4, -radius - 4, 2 * radius + 8, 2 * radius + 8],
    paint(pen, { ink, ribbon }) {
      shape(pen, circle(0, 0, radius - 1), ribbon, ink);
      shape(pen, circle(0, 0, radius * 0.68), ink);
      shape(pen, star(0, 0, radius * 0.8, radius * 0.2, radius > 20 ? 8 : 5), ribbon);
      shape(pen, circle(0, 0, radius * 0.24), WHITE, ink, 1.5);
      rim(pen, WHITE, 1.5);
    },
  };
}
const [DRIVER_WHEEL, SMALL_WHEEL] = [spoked(DRIVER), spoked(SMALL)];

/** @type {Part} */
const ROD = {
  name: "rod",
  box: [-8, -8, 72, 16],
  paint(pen, { ink }) {
    shape(pen, roundedRect(-5, -4.5, 66, 9), WHITE, ink, 2.5);
    for (const x of [0, 56]) shape(pen, circle(x, 0, 2), ink);
  },
};

/** @type {Part} */
const CHIMNEY = {
  name: "chimney",
  box: [-28, -28, 56, 58],
  paint(pen, { ink, ribbon }) {
    shape(pen, "M-9 24 L-10 6 L-19-12 H19 L10 6 L9 24 Z", lit(pen, -12, 24, "#4a5070", ink), ink);
    shape(pen, roundedRect(-22, -21, 44, 11, 4), lit(pen, -21, -10, ribbon, ink), ink);
    rim(pen, WHITE, 3);
  },
};

/** @type {Part} */
const ENGINE = {
  name: "engine",
  box: [-112, -132, 222, 130],
  paint(pen, livery, damage) {
    const { ink, ribbon, trim } = livery;
    const iron = lit(pen, -90, -34, "#4a5070", ink);
    shape(pen, roundedRect(76, -80, 20, 18, 5), damage > 1 ? ink : "#fffbe0", ink);
    shape(pen, roundedRect(56, -88, 30, 52, [0, 20, 20, 0]), iron, ink, 4);
    paintWrapped(pen, livery, damage, {
      outline: roundedRect(-36, -90, 102, 54, 8),
      ...{
        top: -90,
        bottom: -36,
        tears: [[hole(38, -54, 9)], [hole(-16, -74, 11)], [hole(36, -78, 13)]],
      },
      pattern() {
        for (let x = -22; x < 70; x += 18) {
          for (const y of [-66, -48]) shape(pen, star(x + (y + 66) / 2, y, 5.5, 2.4), `${WHITE}d9`);
        }
        shape(pen, "M-26-81 H54", null, `${WHITE}b0`, 4);
      },
      over: () => shape(pen, roundedRect(2, -92, 15, 60, 0), satin(pen, livery, -90, -36), ink, 2),
    });
    paintWrapped(pen, { ...livery, paper: trim, shade: mix(trim, ink, 0.35) }, damage, {
      outline: roundedRect(-96, -112, 64, 78, 5),
      ...{ top: -112, bottom: -34, tears: [[], [hole(-88, -58, 11)], [hole(-38, -66, 10)]] },
      pattern: () => shape(pen, "M-96-62 H-32", null, WHITE, 4),
    });
    paintWindow(pen, livery, damage, roundedRect(-84, -102, 40, 29, 8), [-64, -88]);
    shape(pen, "M-105-110 Q-64-136-23-110 Z", lit(pen, -124, -110, livery.paper, ink), ink, 3.5);
    shape(pen, roundedRect(-104, -40, 190, 12, 4), iron, ink);
    if (damage < 3) {
      shape(pen, "M74-34 H86 L103-8 H74 Z", lit(pen, -34, -8, ribbon, ink), ink);
      shape(pen, "M80-30 L83-10 M85-28 L93-10", null, ink, 2);
    }
    paintBow(pen, livery, damage, 8, -91, 0.62);
    rim(pen, WHITE, 3);
  },
};

/** Each carries a present of its own shape. @type {Part[]} */
const WAGONS = /** @type {const} */ ([
  ["ribbon", "paper", 62, 6],
  ["trim", "paper", 74, 34],
  ["paper", "trim", 50, 6],
]).map(([paper, ribbon, height, round], number) => ({
  name: `wagon ${number}`,
  box: [-58, -84, 120, 126],
  paint(pen, own, damage) {
    const { ink } = own;
    const livery = {
      ...own,
      paper: own[paper],
      shade: mix(own[paper], ink, 0.3),
      ribbon: own[ribbon],
    };
    const top = 24 - height;
    paintWrapped(pen, livery, Math.min(2, damage), {
      outline: roundedRect(-42, top, 84, height, [round, round, 4, 4]),
      ...{ top, bottom: 24, tears: [[hole(26, 8, 8)], [hole(-26, top + 22, 10)]] },
      pattern() {
        for (let x = -90; x < 60; x += 20) {
          const lines = [`M${x} 24 l60-70`, `M-50 ${x / 1.4} h100`, `M${x} -60 v90`];
          shape(pen, lines[number], null, `${WHITE}a0`, 5 - number);
        }
      },
      over: () => shape(pen, roundedRect(-8, -60, 16, 90, 0), satin(pen, livery, top, 24), ink, 2),
    });
    shape(pen, "M44 28 H56", null, ink, 6);
    shape(pen, roundedRect(-48, 21, 96, 13, 4), lit(pen, 21, 34, "#4a5070", ink), ink);
    paintBow(pen, livery, 0, 0, top, 0.72);
    rim(pen, WHITE, 3);
  },
}));

/** @type {Craft} */
export const TRAIN = {
  front: 100,
  colours: ["hot", "gold", "cool"],
  heart: [28, -62],
  fires: [
    [-70, -116],
    [-12, -86],
  ],
  plates: [
    [-152, -58],
    [-66, -66],
    [-12, -66],
    [42, -66],
  ],
  draw(rig) {
    for (const [number, wagon] of WAGONS.slice(0, rig.isParked ? 1 : 3 - rig.damage).entries()) {
      const x = wagonX(number);
      rig.put(wagon, x, -56 + Math.sin(rig.time * 9 - number * 2) * 1.5, { isLoose: true });
      for (const axle of [-27, 27]) rig.roll(SMALL_WHEEL, x + axle, SMALL);
    }
    rig.put(CHIMNEY, FUNNEL.x, FUNNEL.y + Math.sin(rig.time * TURN * 2) * 2);
    rig.put(ENGINE);
    for (const axle of DRIVERS) rig.roll(DRIVER_WHEEL, axle, DRIVER);
    rig.roll(SMALL_WHEEL, 50, SMALL);
    const turn = rig.rolled(DRIVER);
    rig.put(ROD, DRIVERS[0] + Math.cos(turn) * 11, Math.sin(turn) * 11 - DRIVER, { isLoose: true });
    if (rig.speed > 1 && rig.isDue(0.25)) {
      const back = { speed: 260, towards: -1.65, fan: 0.2, scale: 0.8 };
      rig.burst("smoke", SMOKE[rig.damage], FUNNEL.x - 14, FUNNEL.y - 18, back);
    }
  },
  shed(rig) {
    const lost = 3 - rig.damage;
    rig.burst("fireball", "#ff5a1f", wagonX(lost) + 44, -30, { count: 3, speed: 260, scale: 0.5 });
    rig.fling(WAGONS[lost], wagonX(lost), -56, -190, -190);
    for (const vx of [-420, 150]) rig.fling(SMALL_WHEEL, wagonX(lost), -14, vx, -240);
  },
  burst(rig) {
    rig.burst("smoke", SMOKE[0], 30, -70, { count: 16, speed: 900, scale: 2.4 });
    rig.burst("blast", rig.livery.gold, 40, -70);
    rig.fling(CHIMNEY, FUNNEL.x, FUNNEL.y, 260, -360);
    rig.fling(ROD, -30, -25, -200, -420);
    for (const axle of DRIVERS) rig.fling(DRIVER_WHEEL, axle, -25, (axle + 34) * 18, -300);
  },
  drawWreck(rig, age) {
    const flipped = easeOut(age / 0.9);
    const y = -126 * flipped - Math.sin(flipped * Math.PI) * 30;
    rig.put(ENGINE, 0, y, { angle: -flipped * (Math.PI + 0.12) });
    if (rig.isDue(0.09)) rig.burst("smoke", SMOKE[1], -70, -110, { speed: 160, fan: 1.5 });
  },
};
