/** The truck, whose trailer is one large present, and the shield that it raises. */

import { between, easeOut } from "../../../core/motion.js";
import { circle, rim, roundedRect, shape, star, verticalGradient } from "../../../core/shapes.js";
import { mix, WHITE } from "../../../core/theme.js";
import {
  CHROME,
  hole,
  lit,
  PRESENTS,
  paintBow,
  paintWindow,
  paintWrapped,
  SMOKE,
  satin,
  WHEEL,
  WHEEL_RADIUS,
} from "./parts.js";

/** @import { Craft, Part } from "./parts.js" */

const [TRAILER_AXLES, CAB_AXLES] = [
  [-126, -76],
  [28, 122],
];
const TEARS = [
  [hole(-122, -88, 13)],
  [hole(8, -62, 16), hole(-96, -58, 9)],
  [hole(18, -102, 18), hole(-152, -56, 16)],
];

/** @type {Part} */
const TRAILER = {
  name: "trailer",
  box: [-172, -156, 230, 136],
  paint(pen, livery, damage) {
    const { ink, paper, shade } = livery;
    const ribbon = satin(pen, livery, -114, -40);
    shape(pen, roundedRect(-160, -42, 200, 14, 3), lit(pen, -42, -28, "#4a5070", ink), ink);
    paintWrapped(pen, livery, damage, {
      ...{ outline: roundedRect(-160, -108, 204, 68, 5), top: -108, bottom: -40, tears: TEARS },
      pattern() {
        for (let x = -200; x < 60; x += 30) shape(pen, `M${x}-36 l62-76`, null, `${WHITE}b0`, 9);
        if (damage < 3) shape(pen, roundedRect(-164, -76, 212, 14, 0), ribbon, ink, 2);
      },
      over() {
        shape(pen, roundedRect(-69, -110, 22, 74, 0), ribbon, ink, 2);
        shape(pen, roundedRect(-164, -100, 212, 6, 0), `${ink}40`);
      },
    });
    pen.save();
    pen.translate(-165, -100);
    pen.rotate(-0.018 * damage); // The lid works loose.
    const lid = verticalGradient(pen, -16, 0, mix(paper, WHITE, 0.4), paper, shade);
    shape(pen, roundedRect(0, -15, 214, 16, 5), lid, ink, 3.5);
    shape(pen, roundedRect(95, -15, 24, 16, 0), livery.ribbon, ink, 2);
    paintBow(pen, livery, damage, 107, -12, 0.85);
    pen.restore();
    rim(pen, WHITE, 3);
  },
};

/** @type {Part} */
const CAB = {
  name: "cab",
  box: [-8, -140, 182, 130],
  paint(pen, livery, damage) {
    const { ink, trim, cool } = livery;
    shape(pen, roundedRect(0, -38, 80, 13, 3), lit(pen, -38, -25, "#4a5070", ink), ink);
    shape(pen, "M57-40 V-112 q0-8-6-11", null, ink, 11);
    shape(pen, "M57-40 V-112 q0-8-6-11", null, CHROME, 5.5);
    shape(pen, "M88-108 V-120", null, ink, 6);
    shape(pen, circle(88, -125, 8), lit(pen, -133, -117, cool, ink), ink, 2.5);
    paintWrapped(pen, { ...livery, paper: trim, shade: mix(trim, ink, 0.35) }, damage, {
      outline:
        "M66-20 V-102 Q66-110 74-110 H106 Q114-110 118-102 L128-74 L152-70 Q162-68 162-58 V-20 Z",
      ...{ top: -110, bottom: -20, tears: [[], [hole(140, -68, 10)], [hole(74, -50, 12)]] },
      pattern() {
        shape(pen, "M66-62 H162", null, WHITE, 5);
        shape(pen, star(84, -43, 10, 4.5), WHITE, ink, 1.5);
      },
      over: () => shape(pen, circle(CAB_AXLES[1], -WHEEL_RADIUS, WHEEL_RADIUS + 6), ink),
    });
    paintWindow(pen, livery, damage, "M78-100 H107 L117-73 H78 Z", [96, -86]);
    shape(pen, roundedRect(154, -66, 11, 38, 4), CHROME, ink, 2.5);
    shape(pen, "M155-46 h9 M155-39 h9", null, ink, 1.6);
    shape(pen, circle(158, -59, 6.5), damage > 1 ? ink : "#fffbe0", ink, 2.5);
    if (damage < 3) shape(pen, roundedRect(146, -28, 22, 12, 5), CHROME, ink);
    rim(pen, WHITE, 3);
  },
};

/** @type {Part} */
export const SHIELD = {
  name: "shield",
  box: [-196, -146, 392, 160],
  paint(pen, { cool, ink }) {
    const bubble = roundedRect(-188, -138, 376, 144, [66, 66, 22, 22]);
    shape(pen, bubble, verticalGradient(pen, -138, 6, `${cool}90`, `${cool}30`, `${cool}b0`));
    pen.save();
    pen.clip(bubble);
    for (let row = 0; row < 6; row++) {
      for (let x = -200 + (row % 2) * 18; x < 200; x += 36) {
        shape(pen, `M${x} ${row * 31 - 150} v21 l18 10 18-10`, null, `${WHITE}80`, 1.5);
      }
    }
    pen.restore();
    shape(pen, bubble, null, ink, 11);
    shape(pen, bubble, null, cool, 7);
    shape(pen, bubble, null, WHITE, 2.5);
  },
};

/** @type {Craft} */
export const TRUCK = {
  front: 165,
  colours: ["cool", "gold", "hot"],
  heart: [-10, -70],
  fires: [
    [-120, -112],
    [142, -68],
  ],
  exhaust: [44, -124],
  plates: [
    [-134, -74],
    [-82, -74],
    [-30, -74],
    [22, -74],
  ],
  draw(rig) {
    rig.put(CAB);
    rig.put(TRAILER, 0, Math.sin(rig.time * 8) * 1.2);
    for (const axle of [...TRAILER_AXLES, ...CAB_AXLES]) rig.roll(WHEEL, axle, WHEEL_RADIUS);
  },
  burst(rig) {
    rig.explode(-58, -70);
    for (const axle of TRAILER_AXLES) rig.fling(WHEEL, axle, -23, (axle + 90) * 12, -300);
    for (let count = 0; count < 18; count++) {
      const [vx, vy] = [between(-900, 600), between(-480, 60)];
      rig.fling(PRESENTS[count % 3], between(-140, 20), -70, vx, vy);
    }
  },
  drawWreck(rig, age) {
    const rolled = -40 * easeOut(age / 1.4);
    rig.put(CAB, rolled, 30, { angle: -0.22 });
    rig.roll(WHEEL, rolled + CAB_AXLES[1] - 8, WHEEL_RADIUS);
    if (rig.isDue(0.09)) rig.burst("smoke", SMOKE[2], rolled + 140, -80, { speed: 140, fan: 1.5 });
  },
};
