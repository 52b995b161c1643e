/** "+10 name", floating beside the gift. Each has a place of its own, so all can be read. */

import { clamp, easeOut, spring } from "../../core/motion.js";
import { WIDTH } from "../../core/stage.js";
import { legible } from "../../core/theme.js";

/** @import { Fate } from "./protocol.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Replay } from "./replay.js" */

const SECONDS = 1.5;
const MOST_WAITING = 6;
const COLUMN = 300;
// As [column, row], nearest first. Negative columns are behind the gift.
const PLACES = [1, -1, 2, -2].flatMap((column) => [1, 0, 2].map((row) => [column, row]));

/**
 * @typedef {{ name: string, colour: string, points: number, age: number, pulse: number }} HitLabel
 */

export class HitLabels {
  #stage;
  /** @type {HitLabel[]} */
  #waiting = [];
  /** @type {(HitLabel | null)[]} */
  #shown = PLACES.map(() => null);

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** @param {Fate} hit */
  add({ name, colour, points }) {
    const same = [...this.#shown, ...this.#waiting].find(
      (other) => other?.name === name && other.colour === colour && other.age < SECONDS / 2,
    );
    if (same) {
      same.points += points;
      same.pulse = 0;
    } else if (this.#waiting.push({ name, colour, points, age: 0, pulse: 0 }) > MOST_WAITING) {
      this.#waiting.shift();
    }
  }

  /** @param {Replay} replay @param {number} elapsed */
  draw({ event, giftX }, elapsed) {
    const { top, height } = event.field.panels.gift;
    const row = (height - 22) / 3;
    for (const [index, [column, line]] of PLACES.entries()) {
      const side = Math.sign(column);
      const x = giftX + side * (event.car.width / 2 + 24 + (Math.abs(column) - 1) * COLUMN);
      const fits = x + side * COLUMN > 0 && x + side * COLUMN < WIDTH;
      const label = this.#shown[index] ?? (fits ? this.#waiting.shift() : null);
      if (!label) continue;
      label.age += elapsed;
      label.pulse += elapsed;
      this.#shown[index] = label.age < SECONDS ? label : null;
      const drift = easeOut(label.age / SECONDS);
      const y = top + 10 + (line + 0.5) * row - drift * 8;
      this.#drawLabel(label, x + side * drift * 22, y, side, Math.round(row * 0.86));
    }
  }

  /**
   * @param {HitLabel} label @param {number} x @param {number} y @param {number} side
   * @param {number} size
   */
  #drawLabel({ name, colour, points, age, pulse }, x, y, side, size) {
    const stage = this.#stage;
    const { gold, ink } = stage.look.theme;
    const amount = stage.label(stage.look.say("reward", { points }), {
      size,
      colour: gold,
      edge: ink,
    });
    const max = Math.floor(COLUMN - 24 - amount.width);
    const who = stage.label(name, { size, colour: legible(colour), edge: ink, max, align: 0 });
    const left = side > 0 ? x : x - amount.width - who.width;
    const alpha = clamp(Math.min(age / 0.08, (SECONDS - age) / 0.25));
    stage.stamp(amount, left + amount.width / 2, y, alpha, 0.5 + spring(pulse / 0.25) / 2);
    stage.stamp(who, left + amount.width + 2, y, alpha);
  }
}
