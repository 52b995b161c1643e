/** One move as it plays out on screen, and all that a board needs to draw it. */

/** @import { Particles } from "../../core/particles.js" */
/** @import { Sound } from "../../core/sound.js" */
/** @import { Art } from "./art.js" */
/** @import { PanelView } from "./panel-view.js" */
/** @import { Board } from "./protocol.js" */

/**
 * @typedef {{ view: PanelView, art: Art, sound: Sound, particles: Particles, confetti: Particles }} Tools
 *
 * @typedef {object} Painter
 * @property {number} width Of the panel.
 * @property {number} height
 * @property {number} climax When the move's outcome can be seen, in seconds.
 * @property {number} seconds When it is time for the next question.
 * @property {(top: number) => void} draw
 */

const TOO_LATE = 1;

export class Move {
  /** Seconds since it was made. */
  age = 0;
  #drawnAge = -1;
  #madeAt;

  /**
   * @param {Board | null} before Null for a move that this page didn't see being made.
   * @param {number} now
   */
  constructor(before, now) {
    this.before = before;
    this.#madeAt = before ? now : now - 1000;
  }

  /** @param {number} now */
  advance(now) {
    this.#drawnAge = this.age === 0 ? -1 : this.age;
    this.age = Math.max(1e-6, now - this.#madeAt);
  }

  /** True in the one frame that passes this age, unless the page was asleep then. @param {number} age */
  reaches(age) {
    return this.#drawnAge < age && age <= this.age && this.age < age + TOO_LATE;
  }
}
