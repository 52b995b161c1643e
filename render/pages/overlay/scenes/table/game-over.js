/** Under the board once the game is over: how it ended, and what the voters share. */

import { clamp, spring } from "../../core/motion.js";
import { roundedRect, shape } from "../../core/shapes.js";
import { mix, WHITE } from "../../core/theme.js";
import { EDGE, INNER_WIDTH } from "./panel-view.js";

/** @import { Tools } from "./move.js" */
/** @import { End } from "./protocol.js" */

export const GAME_OVER_HEIGHT = 218;

/** @param {Tools} tools @param {End} end @param {number} top @param {number} age */
export function drawGameOver({ view }, { happy, title, line, reward }, top, age) {
  const { ink, panel, gold, hot } = view.theme;
  const colour = happy ? gold : mix(hot, WHITE, 0.2);
  const headline = { size: 82, colour, edge: ink };
  view.line(title, top + 48, headline, clamp(age / 0.15), spring(age / 0.45));
  view.line(line, top + 114, { size: 38, colour: WHITE }, clamp(age * 4 - 1));
  const alpha = clamp(age * 4 - 2);
  const plate = roundedRect(-EDGE, -30, INNER_WIDTH, 60);
  shape(view.pen(alpha, 0, top + 180), plate, mix(panel, WHITE, 0.1), happy ? gold : undefined, 3);
  view.text(reward, 0, top + 180, { size: 36, colour: WHITE, accent: gold, max: 530 }, alpha);
}

/** From behind the panel, so that it hides no word. @param {Tools} tools @param {number} top */
export function throwConfetti({ view, confetti }, top) {
  const { gold, hot, cool } = view.theme;
  for (const colour of [gold, hot, cool, WHITE]) {
    const aim = { count: 40, speed: 2000, towards: -0.75, fan: 1.3 };
    confetti.burst("confetti", colour, ...view.place(-EDGE, top), aim);
  }
}
