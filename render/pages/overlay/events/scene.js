/** The scene of an event mode: takes its frames, and shows one event at a time. */

import { LAYER } from "../core/scenes.js";

/** @import { Frame } from "../core/protocol.js" */
/** @import { Sound } from "../core/sound.js" */
/** @import { Stage } from "../core/stage.js" */
/** @import { EventState } from "./protocol.js" */

/**
 * One event on screen. `take` gets each of the mode's frames but its whole state.
 * @typedef {{
 *   refresh(event: any): void,
 *   take(frame: any): void,
 *   draw(elapsed: number): void,
 * }} View
 */

/** @param {new (stage: Stage, sound: Sound, event: any) => View} EventView */
export function eventScene(EventView) {
  return class {
    layer = LAYER.event;
    #stage;
    #sound;
    #id = 0;
    /** @type {View | null} */
    #view = null;

    /** @param {Stage} stage @param {Sound} sound */
    constructor(stage, sound) {
      this.#stage = stage;
      this.#sound = sound;
    }

    get active() {
      return this.#view !== null;
    }

    /** @param {Frame & { event?: EventState | null }} frame */
    receive(frame) {
      const { event } = frame;
      if (!("scene" in frame)) {
        // Nobody could take a comment off a frozen picture.
        if (frame.type === "lost") this.#view = null;
      } else if (frame.type !== frame.scene) {
        this.#view?.take(frame);
      } else if (this.#view && event?.id === this.#id) {
        this.#view.refresh(event);
      } else {
        this.#view = event ? new EventView(this.#stage, this.#sound, event) : null;
        this.#id = event?.id ?? 0;
      }
    }

    /** @param {number} elapsed */
    draw(elapsed) {
      this.#view?.draw(elapsed);
    }
  };
}
