/** The barrage: takes its frames, and shows one event at a time. */

import { LAYER } from "../../core/scenes.js";
import { Show } from "./show.js";

/** @import { CoreFrame } from "../../core/protocol.js" */
/** @import { Sound } from "../../core/sound.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Frame } from "./protocol.js" */

export class BarrageScene {
  layer = LAYER.event;
  #stage;
  #sound;
  #giftAddress = "";
  /** @type {Show | null} */
  #show = null;

  /** @param {Stage} stage @param {Sound} sound */
  constructor(stage, sound) {
    this.#stage = stage;
    this.#sound = sound;
  }

  get active() {
    return this.#show !== null;
  }

  /** @param {CoreFrame | Frame} frame */
  receive(frame) {
    const replay = this.#show?.replay;
    switch (frame.type) {
      case "welcome":
        this.#giftAddress = frame.gift;
        break;
      case "barrage":
        if (frame.event && frame.event.id === replay?.event.id) this.#show?.refresh(frame.event);
        else
          this.#show =
            frame.event && new Show(this.#stage, this.#sound, frame.event, this.#giftAddress);
        break;
      case "tick":
        replay?.take(frame);
        break;
      case "remove":
        for (const id of frame.barriers) replay?.barriers.delete(id);
        break;
      case "results":
        replay?.conclude(frame.results);
        break;
      case "lost": // Nobody could take a comment off a frozen picture.
        this.#show = null;
        break;
    }
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    this.#show?.draw(elapsed);
  }
}
