/** The barrage: takes its frames, and shows one event at a time. */

import { LAYER } from "../../core/scenes.js";
import { EventView } from "./event-view.js";

/** @import { CoreFrame } from "../../core/protocol.js" */
/** @import { Sound } from "../../core/sound.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Frame } from "./protocol.js" */

export class BarrageScene {
  layer = LAYER.event;
  #stage;
  #sound;
  #giftAddress = "";
  /** @type {EventView | null} */
  #view = null;

  /** @param {Stage} stage @param {Sound} sound */
  constructor(stage, sound) {
    this.#stage = stage;
    this.#sound = sound;
  }

  get active() {
    return this.#view !== null;
  }

  /** @param {CoreFrame | Frame} frame */
  receive(frame) {
    const replay = this.#view?.replay;
    switch (frame.type) {
      case "welcome":
        this.#giftAddress = frame.gift;
        break;
      case "barrage":
        if (frame.event && frame.event.id === replay?.event.id) this.#view?.refresh(frame.event);
        else
          this.#view =
            frame.event && new EventView(this.#stage, this.#sound, frame.event, this.#giftAddress);
        break;
      case "tick":
        replay?.take(frame);
        break;
      case "remove":
        for (const id of frame.barriers) replay?.barriers.delete(id);
        break;
      case "results":
        replay?.setResults(frame.results);
        break;
      case "lost": // Nobody could take a comment off a frozen picture.
        this.#view = null;
        break;
    }
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    this.#view?.draw(elapsed);
  }
}
