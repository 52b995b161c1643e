/** The gauge of a target that has HP. */

import { write } from "../core/lettering.js";
import { chase } from "../core/motion.js";
import { roundedRect, shape } from "../core/shapes.js";
import { BLACK, mix, WHITE } from "../core/theme.js";

/** @import { Area } from "../core/layout.js" */
/** @import { Stage } from "../core/stage.js" */

export class HealthBar {
  #stage;
  #hp;
  #trail;

  /** @param {Stage} stage @param {number} hp */
  constructor(stage, hp) {
    this.#stage = stage;
    this.#hp = this.#trail = hp;
  }

  /** @param {Area} area @param {number} hp @param {number} full @param {number} elapsed */
  draw({ left, top, width, height }, hp, full, elapsed) {
    const { look } = this.#stage;
    const { cool, gold, hot, ink, panel, soft } = look.theme;
    this.#hp = chase(this.#hp, hp, 14, elapsed);
    this.#trail = chase(this.#trail, hp, 2, elapsed);
    const pen = this.#stage.pen();
    const colour = this.#hp > full / 2 ? cool : this.#hp > full / 4 ? gold : hot;
    const length = (/** @type {number} */ value) => (width * value) / full;
    const well = roundedRect(left - 3, top - 3, width + 6, height + 6);
    shape(pen, well, mix(ink, BLACK, 0.45), mix(panel, soft, 0.25), 1.5);
    pen.save();
    pen.clip(roundedRect(left, top, width, height));
    shape(pen, roundedRect(left, top, length(this.#trail), height, 0), `${WHITE}b0`);
    shape(pen, roundedRect(left, top, length(this.#hp), height, 0), colour);
    shape(pen, roundedRect(left, top, length(this.#hp), height * 0.4, 0), `${WHITE}48`);
    pen.restore();
    const text = look.say("stats.hp", { hp: Math.ceil(hp), full });
    const style = { size: 28, colour: WHITE, edge: ink, max: width };
    write(pen, text, left + width / 2, top + height / 2, style);
  }
}
