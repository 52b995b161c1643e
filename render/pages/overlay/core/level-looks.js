/** What a level adds to any rocket. The levels are `LOOKS` in `games/progress.py`. */

import { write } from "./lettering.js";
import { circle, roundedRect, shape, star, verticalGradient } from "./shapes.js";
import { MEDALS, mix, WHITE } from "./theme.js";

/** @import { Pen } from "./shapes.js" */
/** @import { Theme } from "./theme.js" */

const [STRIPE, BOOSTERS, WINGS, GOLD, STAR] = [3, 5, 10, 20, 30];

/** @param {number} level */
function metal(level) {
  return level >= GOLD ? MEDALS[0] : level >= WINGS ? MEDALS[1] : MEDALS[2];
}

/** @param {Pen} pen @param {Theme} theme @param {number} level */
export function paintLooksBehind(pen, { ink }, level) {
  const face = verticalGradient(pen, -22, 20, mix(metal(level), WHITE, 0.55), metal(level));
  for (const side of [1, -1]) {
    pen.save();
    pen.scale(side, 1);
    if (level >= WINGS) {
      shape(pen, "M9-6 Q20-10 32-24 Q33-14 27-9 L31-10 Q29-1 22 1 L26 2 Q20 9 9 8 Z", face, ink, 2);
    } else if (level >= BOOSTERS) {
      shape(pen, "M12 12 V-6 Q17-18 22-6 V12 Z", face, ink, 2.2);
    }
    pen.restore();
  }
}

/**
 * Its number is in the plain rocket's window, and at the foot of a skin.
 * @param {Pen} pen @param {Theme} theme @param {number} level @param {boolean} hasSkin
 */
export function paintLevel(pen, { ink, gold }, level, hasSkin) {
  if (level < 2) return;
  if (level >= STRIPE && !hasSkin)
    shape(pen, roundedRect(-11.5, 10, 23, 5, 2), metal(level), ink, 1.5);
  if (level >= STAR) shape(pen, star(0, -29, 9, 4.2), gold, ink, 1.8);
  const y = hasSkin ? 16 : -2;
  shape(pen, circle(0, y, 10), level >= STRIPE ? mix(metal(level), WHITE, 0.45) : WHITE, ink, 2);
  const { a, b } = pen.getTransform();
  pen.save();
  pen.translate(0, y);
  pen.rotate(-Math.atan2(b, a)); // Upright, also on a rocket that is painted lying down.
  write(pen, String(level), 0, 0, { size: 17, colour: ink, max: 16 });
  pen.restore();
}
