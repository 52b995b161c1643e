/** The gift on its trolley, with a face. It is 338 wide about its middle, and stands on y = 0. */

import { TURN } from "../../core/motion.js";
import { circle, rim, roundedRect, shape, star, verticalGradient } from "../../core/shapes.js";
import { mix, WHITE } from "../../core/theme.js";

/** @import { Pen } from "../../core/shapes.js" */
/** @import { Theme } from "../../core/theme.js" */

/** @typedef {"calm" | "blink" | "worried" | "ouch" | "panic"} Mood */

export const GIFT = { width: 338, wheel: 17, axles: [-66, 66], face: -62 };

const STEEL = "#c3cbea";
const SPLAT = `M0-13 Q5-22 10-12 Q22-15 16-4 Q26 3 14 7 L14 22 a3.5 3.5 0 0 1-7 0 L6 13 Q0 12-3 16
  Q-12 23-11 10 Q-24 8-15-1 Q-21-13-8-10 Q-5-11 0-13 Z`;
// Where each team's paint has landed, as [x, y, size], in the order that it does.
const SPLATS = [
  [88, -52, 1],
  [62, -101, 0.8],
  [66, -36, 0.75],
];

/** @param {Pen} pen @param {string} ink @param {string} colour */
function paintBuffer(pen, ink, colour) {
  const coil = "M98-60 l6-17 9 34 9-34 9 34 9-34 6 17";
  shape(pen, coil, null, ink, 10);
  shape(pen, coil, null, STEEL, 4.5);
  shape(pen, roundedRect(92, -80, 11, 40, 4), STEEL, ink);
  const pad = "M147-96 h7 C173-86 173-34 154-24 h-7 Z";
  const rubber = [mix(colour, WHITE, 0.35), colour, mix(colour, ink, 0.3)];
  shape(pen, pad, verticalGradient(pen, -96, -24, ...rubber), ink, 4);
  shape(pen, roundedRect(141, -99, 10, 78, 4), verticalGradient(pen, -99, -21, WHITE, STEEL), ink);
  shape(pen, "M157-84 Q162-76 162-66", null, `${WHITE}d0`, 3.5);
}

/** @param {Pen} pen @param {Theme} theme @param {string | CanvasGradient} ribbon */
function paintBow(pen, { ink, cool }, ribbon) {
  shape(pen, "M2-113 Q28-114 52-100 l-12 1 1 11 Q20-103 0-105 Z", mix(cool, ink, 0.15), ink, 2.5);
  shape(pen, "M0-113 C12-138 48-146 51-127 C53-112 20-110 0-113 Z", ribbon, ink);
  shape(pen, "M8-116 Q21-127 35-125 Q26-117 8-116 Z", mix(cool, ink, 0.45));
}

/**
 * @param {OffscreenCanvasRenderingContext2D} pen @param {Theme} theme @param {string[]} colours
 * @param {number} wear From 0, new, to 3.
 */
export function paintGift(pen, theme, colours, wear) {
  const { ink, gold, cool } = theme;
  const bothSides = (/** @type {(colour: string, side: number) => void} */ paint) => {
    for (const [team, colour] of colours.entries()) {
      pen.save();
      pen.scale(2 * team - 1, 1);
      paint(colour, team);
      pen.restore();
    }
  };
  const [light, shade] = [mix(gold, WHITE, 0.45), mix(gold, "#e06a00", 0.55)];
  const ribbon = verticalGradient(pen, -140, -24, mix(cool, WHITE, 0.5), cool, mix(cool, ink, 0.3));
  bothSides((colour) => paintBuffer(pen, ink, colour));
  const [box, lid] = [roundedRect(-95, -100, 190, 76, 8), roundedRect(-102, -112, 204, 21, 7)];
  shape(pen, box, verticalGradient(pen, -92, -24, light, gold, shade));
  pen.save();
  pen.clip(box);
  bothSides(() => {
    for (const [x, y] of [
      [52, -80],
      [86, -76],
      [86, -38],
      [50, -34],
    ]) {
      shape(pen, star(x, y, 6.5, 3), `${WHITE}d9`);
    }
    shape(pen, roundedRect(60, -100, 17, 80, 0), ribbon, ink, 2);
  });
  shape(pen, roundedRect(-95, -92, 190, 7, 0), `${ink}38`);
  pen.restore();
  shape(pen, box, null, ink, 4);
  shape(pen, lid, verticalGradient(pen, -112, -91, mix(gold, WHITE, 0.7), gold), ink, 4);
  bothSides((colour, team) => {
    shape(pen, roundedRect(60, -112, 17, 21, 0), ribbon, ink, 2);
    for (const [x, y, size] of SPLATS.slice(0, wear)) {
      pen.save();
      pen.translate(x - team * 5, y - team * 6 * (y > -90 ? 1 : 0));
      pen.scale(size, size);
      shape(pen, SPLAT, colour, ink, 2);
      shape(pen, "M-7-3 Q-5-7 0-7", null, `${WHITE}c0`, 2.5);
      pen.restore();
    }
    paintBow(pen, theme, ribbon);
  });
  shape(pen, roundedRect(-10, -123, 20, 19, 7), ribbon, ink);
  const bed = verticalGradient(pen, -30, -13, WHITE, STEEL, mix(STEEL, ink, 0.5));
  shape(pen, roundedRect(-110, -29, 220, 15, 6), bed, ink, 3.5);
  for (const x of [-100, -30, 0, 30, 100]) shape(pen, circle(x, -21.5, 2), ink);
  rim(pen, WHITE, 3);
}

/**
 * About the point between its eyes.
 * @param {Pen} pen @param {Theme} theme @param {Mood} mood
 * @param {number} gaze From -1, left, to 1.
 */
export function paintFace(pen, { ink, hot }, mood, gaze) {
  for (const side of [-1, 1]) {
    pen.save();
    pen.scale(side, 1);
    shape(pen, roundedRect(33, 10, 18, 9), `${mix(hot, "#ff4d6d", 0.8)}80`);
    if (mood === "ouch") {
      shape(pen, "M34-15 L13-5 L34 4", null, ink, 5.5);
    } else if (mood === "blink") {
      shape(pen, "M9-4 Q22 6 35-4", null, ink, 4.5);
    } else {
      const [wide, x] = [mood === "panic", 22 + gaze * side * 6];
      shape(pen, circle(22, -6, wide ? 18 : 16), WHITE, ink, 3);
      shape(pen, circle(x, -5, wide ? 4.5 : 8), ink);
      if (!wide) shape(pen, circle(x - side * 2.5, -8, 2.8), WHITE);
      if (mood === "worried") shape(pen, "M9-27 L37-19", null, ink, 5);
    }
    pen.restore();
  }
  if (mood === "calm" || mood === "blink") {
    shape(pen, "M-13 15 Q0 18 13 15 Q11 29 0 29 Q-11 29-13 15 Z", "#8c1d3a", ink, 2.5);
    shape(pen, "M-6 26 Q0 21 6 26 Q0 29-6 26 Z", "#ff8fa3");
  } else if (mood === "worried") {
    shape(pen, "M-15 23 q5-8 10-2 t10 0 t10 2", null, ink, 4);
  } else if (mood === "ouch") {
    shape(pen, roundedRect(-20, 12, 40, 15, 6), WHITE, ink, 3);
    shape(pen, "M-10 13 v13 M0 13 v13 M10 13 v13", null, ink, 1.8);
  } else {
    shape(pen, "M-14 29 C-17 6 17 6 14 29 Q0 26-14 29 Z", "#8c1d3a", ink, 3);
  }
  if (mood === "worried" || mood === "panic") {
    shape(pen, "M50-26 q11 15 0 17 q-11-2 0-17 Z", "#d9f6ff", ink, 2);
  }
}

/** About its hub. @param {OffscreenCanvasRenderingContext2D} pen @param {Theme} theme */
export function paintWheel(pen, { ink, gold }) {
  shape(pen, circle(0, 0, GIFT.wheel - 1), mix(ink, WHITE, 0.2), ink);
  shape(pen, circle(0, 0, 11), "#eef1ff", ink, 2);
  for (let spoke = 0; spoke < 3; spoke++) {
    const angle = (spoke / 3) * TURN;
    shape(pen, `M0 0 L${Math.sin(angle) * 11} ${Math.cos(angle) * 11}`, null, ink, 2.5);
  }
  shape(pen, circle(0, 0, 4.5), gold, ink, 1.5);
}
