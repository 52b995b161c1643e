/** Under the board: the question, what to type, a bar for each leading option, and the clock. */

import { formatNumber } from "../../../common/language.js";
import { chase, clamp, spring } from "../../core/motion.js";
import { roundedRect, shape } from "../../core/shapes.js";
import { mix, WHITE } from "../../core/theme.js";
import { EDGE, INNER_WIDTH } from "./panel-view.js";

/** @import { PanelView } from "./panel-view.js" */
/** @import { Bars, Turn } from "./protocol.js" */

const [HEAD, BAR, PITCH, FOOT] = [96, 52, 59, 46];

export const MOST_VOTE_HEIGHT = HEAD + 4 * PITCH + FOOT;
const HURRY = 5;

/** @param {Bars | null} bars */
export function voteHeight(bars) {
  return HEAD + (bars?.options.length ?? 0) * PITCH + FOOT;
}

export class Vote {
  #view;
  /** Where each bar has got to. @type {Map<string, { place: number, share: number }>} */
  #bars = new Map();

  /** @param {PanelView} view */
  constructor(view) {
    this.#view = view;
  }

  reset() {
    this.#bars.clear();
  }

  /**
   * @param {Turn} turn @param {number} left Seconds.
   * @param {number} top @param {number} age Since it came into view. @param {number} elapsed
   */
  drawOpen(turn, left, top, age, elapsed) {
    const view = this.#view;
    const { gold, hot, soft } = view.theme;
    const alpha = clamp(age / 0.2);
    const pop = 0.8 + 0.2 * spring(age / 0.35);
    view.line(turn.ask, top + 26, { size: 46, colour: WHITE }, alpha, pop);
    const how = { size: 31, colour: soft, accent: gold };
    view.line(turn.how, top + 71, how, alpha);
    if (turn.bars) this.#drawBars(turn.bars, top + HEAD, age, elapsed);
    const y = top + voteHeight(turn.bars) - FOOT / 2;
    const warning = turn.bars?.total === 0 ? turn.empty : "";
    const caption = { size: 28, colour: warning ? mix(hot, WHITE, 0.35) : soft, max: 330 };
    if (left <= 0 && turn.bars) {
      const pulse = 0.9 + 0.1 * Math.sin(left * 6);
      view.text(turn.late, -EDGE, y, { size: 30, colour: gold, align: 0, max: 390 }, pulse);
      view.text(turn.bars.caption, EDGE, y, { size: 28, colour: soft, align: 1, max: 170 });
    } else {
      const text = warning || (turn.bars?.caption ?? "");
      const taken = view.text(text, EDGE, y, { ...caption, align: 1 });
      this.#drawClock(left, turn.seconds, y, text ? Math.max(170, taken) + 8 : 0);
    }
  }

  /**
   * @param {{ line: string, bars: Bars }} decided
   * @param {number} top @param {number} age @param {number} elapsed
   */
  drawDecided({ line, bars }, top, age, elapsed) {
    const view = this.#view;
    const { cool, soft } = view.theme;
    const style = { size: 46, colour: WHITE, accent: cool };
    view.line(line, top + HEAD / 2, style, clamp(age / 0.1), 0.7 + 0.3 * spring(age / 0.3));
    this.#drawBars(bars, top + HEAD, Infinity, elapsed);
    const y = top + voteHeight(bars) - FOOT / 2;
    view.text(bars.caption, EDGE, y, { size: 28, colour: soft, align: 1, max: 330 });
  }

  /** @param {number} left @param {number} seconds @param {number} y @param {number} taken */
  #drawClock(left, seconds, y, taken) {
    const view = this.#view;
    const { panel, cool, hot } = view.theme;
    const colour = left <= HURRY ? mix(hot, WHITE, 0.15) : cool;
    const beat = left <= HURRY && left > 0 ? 1 + 0.3 * (left % 1) ** 4 : 1;
    const number = `${Math.max(0, Math.ceil(left))}`;
    view.text(number, -EDGE + 26, y, { size: 42, colour, max: 54 }, 1, beat);
    const [pen, width] = [view.pen(1, -EDGE + 62, y), INNER_WIDTH - 62 - taken];
    shape(pen, roundedRect(0, -8, width, 16), mix(panel, WHITE, 0.12));
    if (left > 0)
      shape(pen, roundedRect(0, -8, Math.max(16, width * clamp(left / seconds)), 16), colour);
  }

  /** @param {Bars} bars @param {number} top @param {number} age @param {number} elapsed */
  #drawBars({ options, total }, top, age, elapsed) {
    const view = this.#view;
    const { ink, panel, gold, hot, cool, soft } = view.theme;
    const most = Math.max(...options.map((option) => option.votes));
    const closed = options.some((option) => option.won);
    const before = this.#bars;
    this.#bars = new Map();
    // From the bottom up, so that a bar which overtakes passes in front.
    for (const [place, { type, note, votes, won }] of [...options.entries()].reverse()) {
      const bar = before.get(type) ?? { place, share: 0 };
      bar.place = chase(bar.place, place, 12, elapsed);
      bar.share = chase(bar.share, won ? 1 : votes / Math.max(1, total), 9, elapsed);
      this.#bars.set(type, bar);
      const alpha = clamp((age - place * 0.05) / 0.2) * (closed && !won ? 0.45 : 1);
      const y = top + bar.place * PITCH + BAR / 2;
      const leads = votes > 0 && votes === most;
      const pen = view.pen(alpha, -EDGE, y);
      const outline = roundedRect(0, -BAR / 2, INNER_WIDTH, BAR, 13);
      shape(pen, outline, mix(panel, WHITE, 0.1));
      // Dark enough for the gold of the command to be read on it.
      const fill = won ? mix(cool, ink, 0.6) : leads ? mix(hot, ink, 0.42) : mix(soft, ink, 0.58);
      const width = INNER_WIDTH * bar.share;
      if (width > 2) shape(pen, roundedRect(0, -BAR / 2, width, BAR, 13), fill);
      if (won || (leads && !closed)) shape(pen, outline, null, won ? cool : hot, won ? 5 : 3);
      const style = { size: 36, colour: won ? WHITE : gold, align: 0, max: note ? 330 : 440 };
      const used = view.text(type, -EDGE + 16, y - 1, { ...style, least: 22 }, alpha);
      const aside = { size: 26, colour: WHITE, align: 0, max: 440 - used };
      view.text(note, -EDGE + 16 + used, y + 2, { ...aside, weight: 700 }, alpha * 0.85);
      const count = { size: 36, colour: votes ? WHITE : soft, align: 1, max: 96 };
      view.text(formatNumber(votes), EDGE - 16, y, count, alpha);
    }
  }
}
