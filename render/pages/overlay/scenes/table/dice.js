/** Five dice, drawn to match those in chat's pictures. */

import { clamp, easeOut, TURN } from "../../core/motion.js";
import { disc, shape, slab } from "../../core/shapes.js";
import { mix, WHITE } from "../../core/theme.js";

/** @import { Desk } from "./desk.js" */

export const ROLL_SECONDS = 1;

const [SIZE, PITCH] = [0.96, 116];
const PAPER = "#f8f6f0";
// The places of each face's pips, on a grid of three by three.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Desk} desk @param {number} face @param {boolean} kept */
function dieSprite({ stage, theme }, face, kept) {
  return stage.sprite(`die ${face} ${kept}`, [-54, -56, 108, 112], (pen) => {
    const top = kept ? theme.gold : PAPER;
    const [side, shine] = kept
      ? [mix(top, "#b05c00", 0.55), mix(top, WHITE, 0.6)]
      : [mix(theme.soft, theme.ink, 0.12), mix(PAPER, theme.soft, 0.5)];
    pen.scale(SIZE, SIZE);
    shape(pen, slab(-50, -46, 100, 99, 20), side);
    shape(pen, slab(-50, -53, 100, 98, 20), shine);
    shape(pen, slab(-47, -50, 94, 92, 17.5), top);
    for (const place of PIPS[face - 1]) {
      const [x, y] = [24.5 * ((place % 3) - 1), 25 * (Math.floor(place / 3) - 1)];
      const radius = face === 1 ? 14 : 9.6;
      shape(pen, disc(x, y - 2.6, radius), shine);
      shape(pen, disc(x, y - 4, radius), face === 1 ? "#d61c40" : theme.ink);
    }
  });
}

/**
 * @param {Desk} desk @param {number[]} dice @param {boolean[]} kept @param {number} y
 * @param {number} age Seconds since those that aren't kept were thrown.
 */
export function drawDice(desk, dice, kept, y, age) {
  for (const [place, face] of dice.entries()) {
    const x = (place - 2) * PITCH;
    const share = kept[place] ? 1 : clamp(age / (ROLL_SECONDS * (0.68 + 0.08 * place)));
    if (share === 1) {
      desk.stamp(dieSprite(desk, face, kept[place]), x, y);
      continue;
    }
    const left = 1 - easeOut(share);
    const shown = ((face - 1 + Math.floor(left * 9) * (place % 2 ? 5 : 1)) % 6) + 1;
    const hop = Math.abs(Math.sin(share * 3 * Math.PI)) * (1 - share) ** 1.5;
    const angle = left * TURN * (place % 2 ? -1 : 1);
    desk.stamp(dieSprite(desk, shown, false), x, y - 52 * hop, 1, 1 - 0.22 * left, angle);
  }
}
