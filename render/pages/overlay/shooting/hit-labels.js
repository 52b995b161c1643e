/** "+10 name", floating beside the target. Each has a place of its own, so all can be read. */

import { clamp, easeOut, spring } from "../core/motion.js";
import { legible } from "../core/theme.js";

/** @import { Fate } from "./protocol.js" */
/** @import { ShootingView } from "./view.js" */

const SECONDS = 1.6;
const APART = 0.18; // Or all would come and go together.
const MOST_WAITING = 4;
const [COLUMN, SIZE, LINE] = [390, 46, 50];
// As [column, row], nearest first. Negative columns are on the left.
const PLACES = [1, -1, 2, -2].flatMap((column) => [1, 0].map((row) => [column, row]));

/**
 * @typedef {{ name: string, colour: string, points: number, age: number, pulse: number }} HitLabel
 */

export class HitLabels {
  #view;
  #pause = 0;
  /** @type {HitLabel[]} */
  #waiting = [];
  /** @type {(HitLabel | null)[]} */
  #shown = PLACES.map(() => null);

  /** @param {ShootingView} view */
  constructor(view) {
    this.#view = view;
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

  /** @param {number} elapsed */
  draw(elapsed) {
    const { map, replay } = this.#view;
    const { top, height } = replay.event.field.panels.gift;
    this.#pause -= elapsed;
    const target = this.#view.target();
    const size = Math.min(SIZE, Math.round(height * 0.38));
    const edge = (/** @type {number} */ side, /** @type {number} */ columns) =>
      target.x * map.stretch + side * (target.width / 2 + 24 + columns * COLUMN);
    const fits = (/** @type {number} */ x) => x > 0 && x < map.width;
    for (const [index, [column, line]] of PLACES.entries()) {
      const side = Math.sign(column);
      const x = edge(side, Math.abs(column) - 1);
      const margin = Math.abs(column) > 1 ? this.#view.margin : 0;
      const isOpen = fits(x + side * (COLUMN + margin)) && this.#pause <= 0;
      const elsewhere = fits(edge(-side, 1)) ? -side : null;
      const label = this.#shown[index] ?? (isOpen ? this.#next(elsewhere) : null);
      if (!label) continue;
      if (!label.age) this.#pause = APART;
      label.age += elapsed;
      label.pulse += elapsed;
      this.#shown[index] = label.age < SECONDS ? label : null;
      const drift = easeOut(label.age / SECONDS);
      const y = top + height - 18 - ((1.5 - line) * LINE * size) / SIZE - drift * 8;
      this.#drawLabel(label, x + side * drift * 22, y, side, size);
    }
  }

  /** @param {number | null} elsewhere The side whose labels must wait for a place there. */
  #next(elsewhere) {
    const at = this.#waiting.findIndex(({ colour }) => this.#view.sideOf(colour) !== elsewhere);
    return at < 0 ? null : this.#waiting.splice(at, 1)[0];
  }

  /**
   * @param {HitLabel} label @param {number} x @param {number} y @param {number} side
   * @param {number} size
   */
  #drawLabel({ name, colour, points, age, pulse }, x, y, side, size) {
    const { stage, map } = this.#view;
    const { gold, ink } = stage.look.theme;
    const amount = stage.label(stage.look.say("reward", { points }), {
      size,
      colour: gold,
      edge: ink,
    });
    const max = Math.floor(COLUMN - 24 - amount.width);
    const who = stage.label(name, { size, colour: legible(colour), edge: ink, max, align: 0 });
    const width = amount.width + who.width + 2;
    // It had room when it came, but the target may have moved towards the edge since.
    const left = clamp(side > 0 ? x : x - width, 0, map.width - width);
    const alpha = clamp(Math.min(age / 0.08, (SECONDS - age) / 0.25));
    stage.stamp(amount, left + amount.width / 2, y, alpha, 0.5 + spring(pulse / 0.25) / 2);
    stage.stamp(who, left + amount.width + 2, y, alpha);
  }
}
