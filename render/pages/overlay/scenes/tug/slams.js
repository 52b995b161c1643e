/** The name of whoever landed a slam, below the lanes on their side of the gift. */

import { write } from "../../core/lettering.js";
import { clamp, spring } from "../../core/motion.js";
import { rim, shape, star, verticalGradient } from "../../core/shapes.js";
import { legible, mix, WHITE } from "../../core/theme.js";
import { heading } from "./emblems.js";

/** @import { TugView } from "./scene.js" */

const SECONDS = 2.2;
const [AWAY, HALF_WIDTH] = [330, 190];

export class Slams {
  #view;
  /** The latest of each team. @type {Map<number, { name: string, x: number, age: number }>} */
  #shown = new Map();

  /** @param {TugView} view */
  constructor(view) {
    this.#view = view;
  }

  /** @param {number} team @param {string} name */
  add(team, name) {
    const { map } = this.#view;
    const x = this.#view.target().x * map.stretch - heading(team) * AWAY;
    this.#shown.set(team, { name, x: clamp(x, HALF_WIDTH, map.width - HALF_WIDTH), age: 0 });
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    const { stage, replay } = this.#view;
    const y = replay.event.field.crates - 32;
    for (const [team, slam] of this.#shown) {
      const { colour, ink } = this.#view.livery(team);
      const burst = stage.sprite(`slam ${team}`, [-156, -76, 312, 152], (pen) => {
        pen.rotate(-heading(team) * 0.08);
        pen.save();
        pen.scale(2.2, 1);
        const fill = verticalGradient(pen, -60, 60, mix(colour, WHITE, 0.35), colour, colour);
        shape(pen, star(0, 0, 66, 45, 12), fill, ink, 2.5);
        pen.restore();
        write(pen, stage.look.say("tug.slam"), 0, 0, {
          size: 60,
          least: 30,
          colour: WHITE,
          edge: ink,
          max: 190,
        });
        rim(pen, WHITE, 3);
      });
      slam.age += elapsed;
      const alpha = clamp((SECONDS - slam.age) / 0.25);
      const style = { size: 50, colour: legible(colour), edge: ink, max: 2 * HALF_WIDTH };
      stage.stamp(burst, slam.x, y, alpha, slam.age < 0.25 ? spring(slam.age / 0.25) : 1);
      stage.stamp(stage.label(slam.name, style), slam.x, y + 82, alpha);
      if (slam.age >= SECONDS) this.#shown.delete(team);
    }
  }
}
