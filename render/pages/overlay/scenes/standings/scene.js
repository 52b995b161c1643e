/** The season's leaders, which fill a small source of their own. */

import { formatNumber } from "../../../common/language.js";
import { cardBox, paintBanner, paintCard } from "../../core/card.js";
import { write } from "../../core/lettering.js";
import { LAYER } from "../../core/scenes.js";
import { circle, roundedRect, shape } from "../../core/shapes.js";
import { WIDTH } from "../../core/stage.js";
import { legible, MEDALS, mix, WHITE } from "../../core/theme.js";

/** @import { CoreFrame } from "../../core/protocol.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Standing } from "../../events/protocol.js" */

/**
 * @typedef {object} Frame
 * @property {"standings"} scene
 * @property {"standings"} type
 * @property {string} title
 * @property {number} days That are left.
 * @property {(Standing & { place: number })[]} rows
 */

const [CARD, ROW, PLACES] = [{ width: 620, height: 460 }, 68, 5];

export class StandingsScene {
  layer = LAYER.panel;
  still = true;
  #stage;
  /** @type {Frame | null} */
  #frame = null;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  get active() {
    return this.#frame !== null;
  }

  /** @param {CoreFrame | Frame} frame */
  receive(frame) {
    if (frame.type === "lost") this.#frame = null;
    if (frame.type === "standings") this.#frame = frame;
  }

  draw() {
    const [stage, frame] = [this.#stage, this.#frame];
    if (!frame) return;
    const { width, height } = CARD;
    const zoom = Math.min(WIDTH / (width + 24), stage.height / (height + 66));
    stage.frame({ x: WIDTH / 2, y: (height / 2 + 46) * zoom, zoom });
    const card = stage.sprite(JSON.stringify(frame), cardBox(width, height), (pen) => {
      const { theme } = stage.look;
      const { gold, hot, ink, soft } = theme;
      const top = -height / 2;
      paintCard(pen, theme, width, height);
      paintBanner(pen, theme, top - 6, 460, 64);
      write(pen, frame.title, 0, top - 6, {
        size: 42,
        colour: WHITE,
        edge: mix(hot, ink, 0.55),
        max: 430,
      });
      for (let at = 0; at < PLACES; at++) this.#paintRow(pen, frame.rows[at], top + 86 + at * ROW);
      const footer = frame.rows.length ? "season.left" : "season.nobody";
      const style = { size: 34, colour: soft, accent: gold, max: width - 60 };
      write(pen, stage.look.say(footer, { count: frame.days }), 0, -top - 38, style);
    });
    stage.stamp(card, 0, 0);
  }

  /**
   * @param {OffscreenCanvasRenderingContext2D} pen @param {Frame["rows"][0] | undefined} row
   * @param {number} y
   */
  #paintRow(pen, row, y) {
    const { gold, ink, soft } = this.#stage.look.theme;
    const left = 20 - CARD.width / 2;
    shape(pen, roundedRect(left, y - 30, -2 * left, 60, 16), `${WHITE}${row ? "14" : "08"}`);
    if (!row) return;
    shape(pen, circle(left + 34, y, 22), MEDALS[row.place - 1] ?? soft);
    write(pen, String(row.place), left + 34, y, { size: 33, colour: ink });
    const colour = legible(row.colour);
    if (row.name) write(pen, row.name, left + 70, y - 1, { size: 44, colour, align: 0, max: 340 });
    else shape(pen, roundedRect(left + 70, y - 8, 190, 16), colour);
    write(pen, formatNumber(row.points), -left - 16, y, {
      size: 38,
      colour: gold,
      align: 1,
      max: 140,
    });
  }
}
