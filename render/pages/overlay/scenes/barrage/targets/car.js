/** The gift-wrapped car. */

import { circle, rim, roundedRect, shape } from "../../../core/shapes.js";
import { mix, WHITE } from "../../../core/theme.js";
import {
  CHROME,
  paintBow,
  paintWindow,
  paintWrapped,
  satin,
  WHEEL,
  WHEEL_RADIUS,
} from "./parts.js";

/** @import { Craft, Part } from "./parts.js" */

const AXLES = [-74, 76];
const OUTLINE = `M-116-17 Q-127-17-126-32 L-123-54 Q-121-67-104-69 L-90-71 Q-72-106-44-107 L8-107
  Q30-107 56-73 L102-66 Q124-62 126-42 L126-28 Q126-17 114-17 Z`;
const WINDOWS = ["M-76-71 Q-64-96-44-97 L-33-97 L-33-71 Z", "M-7-97 L7-97 Q22-97 41-71 L-7-71 Z"];
const TEARS = [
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

/** @type {Part} */
export const BODY = {
  name: "car",
  box: [-138, -150, 276, 146],
  paint(pen, livery, damage) {
    const { ink, hot } = livery;
    const ribbon = satin(pen, livery, -107, -17);
    paintWrapped(pen, livery, damage, {
      ...{ outline: OUTLINE, top: -107, bottom: -17, tears: TEARS },
      pattern() {
        for (let row = 0; row < 6; row++) {
          for (let x = -128 + (row % 2) * 12; x < 130; x += 24) {
            shape(pen, circle(x, -103 + row * 15, 3.4), `${WHITE}d9`);
          }
        }
        if (damage < 3) shape(pen, roundedRect(-130, -55, 260, 12, 0), ribbon, ink, 2);
      },
      over() {
        shape(pen, roundedRect(-29, -110, 18, 96, 0), ribbon, ink, 2);
        for (const axle of AXLES) shape(pen, circle(axle, -WHEEL_RADIUS, WHEEL_RADIUS + 6), ink);
      },
    });
    paintWindow(pen, livery, damage > 2 ? damage : 0, WINDOWS[0], [-48, -84]);
    paintWindow(pen, livery, damage, WINDOWS[1], [10, -84]);
    shape(pen, roundedRect(111, -57, 15, 15, [7, 7, 3, 7]), damage > 1 ? ink : "#fffbe0", ink, 2.5);
    shape(pen, roundedRect(-127, -56, 10, 14, 4), mix(hot, "#ff0000", 0.7), ink, 2.5);
    if (damage < 2) shape(pen, roundedRect(-130, -27, 27, 11), CHROME, ink);
    if (damage < 3) shape(pen, roundedRect(105, -27, 25, 11), CHROME, ink);
    paintBow(pen, livery, damage, -20, -108);
    rim(pen, WHITE, 3);
  },
};

/** With any body on its wheels. @param {() => Part} body @returns {Craft} */
export function car(body = () => BODY) {
  return {
    front: 130,
    colours: ["hot", "gold", "cool"],
    heart: [10, -48],
    fires: [
      [72, -62],
      [98, -62],
    ],
    exhaust: [-134, -22],
    plates: [
      [-88, -62],
      [-22, -48],
      [32, -48],
      [92, -62],
    ],
    draw(rig) {
      rig.put(body());
      for (const axle of AXLES) rig.roll(WHEEL, axle, WHEEL_RADIUS);
    },
    burst(rig) {
      rig.explode(0, -52);
      for (const axle of AXLES) rig.fling(WHEEL, axle, -52, axle * 8, -330);
    },
  };
}
