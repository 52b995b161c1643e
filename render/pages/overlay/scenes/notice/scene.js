/** Why Chatcade turned this page away. It may be on air, so it says so once, and briefly. */

import { cardBox, paintCard } from "../../core/card.js";
import { fit } from "../../core/layout.js";
import { write } from "../../core/lettering.js";
import { LAYER } from "../../core/scenes.js";
import { WHITE } from "../../core/theme.js";

/** @import { CoreFrame } from "../../core/protocol.js" */
/** @import { Stage } from "../../core/stage.js" */

const SECONDS = 30;

export class NoticeScene {
  layer = LAYER.notice;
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

  /** @param {CoreFrame} frame */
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
    this.#stage.frame(fit(this.#stage, 1800, 140, { y: 90, zoom: 1 }));
    const card = this.#stage.sprite(`notice ${this.#text}`, cardBox(1760, 100), (pen) => {
      paintCard(pen, theme, 1760, 100, theme.hot);
      write(pen, this.#text, 0, 0, { size: 40, colour: WHITE, accent: theme.gold, max: 1700 });
    });
    this.#left -= elapsed;
    this.#stage.stamp(card, 0, 0, this.#left);
  }
}
