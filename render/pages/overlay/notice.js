/** Why Chatcade turned this page away. It may be on air, so it says so once, and briefly. */

import { cardBox, paintCard } from "./card.js";
import { write } from "./lettering.js";
import { WIDTH } from "./stage.js";
import { WHITE } from "./theme.js";

/** @import { Frame } from "./link.js" */
/** @import { Stage } from "./stage.js" */

const SECONDS = 30;

export class NoticeScene {
  #stage;
  #text = "";
  #left = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  get active() {
    return this.#left > 0;
  }

  /** @param {Frame} frame */
  receive(frame) {
    if (frame.type === "welcome") {
      [this.#text, this.#left] = ["", 0];
    } else if (frame.type === "refused" && frame.text !== this.#text) {
      [this.#text, this.#left] = [frame.text, SECONDS];
    }
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    const { theme } = this.#stage.look;
    const card = this.#stage.sprite(`notice ${this.#text}`, cardBox(1760, 100), (pen) => {
      paintCard(pen, theme, 1760, 100, theme.hot);
      write(pen, this.#text, 0, 0, { size: 40, colour: WHITE, accent: theme.gold, max: 1700 });
    });
    this.#left -= elapsed;
    this.#stage.stamp(card, WIDTH / 2, 90, this.#left);
  }
}
