/** All those who have no rocket of their own on the track, as a swarm behind the leaders. */

import { chase, lerp, scatter } from "../../core/motion.js";
import { circle, shape } from "../../core/shapes.js";
import { mix, WHITE } from "../../core/theme.js";
import { LANES } from "./camera.js";

/** @import { Box, Stage } from "../../core/stage.js" */
/** @import { RaceView } from "./scene.js" */

const COLOURS = [
  "#ff6b6b",
  "#ffa94d",
  "#ffd43b",
  "#51cf66",
  "#3bc9db",
  "#4dabf7",
  "#b197fc",
  "#f783ac",
];
const ONE_EACH = 40; // More than that, and the swarm grows with each doubling.

// Where the rockets of a flock stand. Past `ONE_EACH` they come in flocks, as each stamp has its cost.
const FLOCK = [
  [0, 0],
  [-52, 17],
  [-27, -21],
  [-88, -8],
];

/** @param {Stage} stage @param {number} first Its first rocket's colour. @param {number} count */
function flock(stage, first, count) {
  const { ink, gold, panel } = stage.look.theme;
  /** @type {Box} */
  const box = count > 1 ? [-120, -35, 140, 66] : [-32, -14, 52, 28];
  return stage.sprite(`flock ${first} ${count}`, box, (pen) => {
    for (const [at, [x, y]] of FLOCK.slice(0, count).entries()) {
      const colour = mix(COLOURS[(first + 3 * at) % COLOURS.length], panel, 0.25);
      pen.save();
      pen.translate(x, first % 2 ? y : -y - 4 * Math.sign(at));
      shape(pen, "M-12-4 Q-20-4-30 0 Q-20 4-12 4 Z", mix(gold, "#ff5a1f", 0.4));
      shape(pen, "M0-5 L-14-12 L-10 0 L-14 12 L0 5 Z", mix(colour, ink, 0.35), ink, 1.6);
      shape(pen, "M18 0 C10-9 0-9-11-5 V5 C0 9 10 9 18 0 Z", colour, ink, 1.8);
      shape(pen, circle(4, 0, 2.8), mix(colour, WHITE, 0.75), ink, 1.2);
      pen.restore();
    }
  });
}

export class Pack {
  #view;
  #time = 0;
  /** @type {number[]} */
  #marks = [];

  /** @param {RaceView} view */
  constructor(view) {
    this.#view = view;
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    const { stage, camera, playback } = this.#view;
    const { event, now, over, pace } = playback;
    const { pack, rest } = event.field;
    this.#time += elapsed;
    this.#marks = pack.map((mark, at) => chase(this.#marks[at] ?? mark, mark, 2, elapsed));
    const count = Math.min(rest, ONE_EACH + 9 * Math.log2(Math.max(1, rest / ONE_EACH)));
    const [singles, flocks] = [1, FLOCK.length].map((size) =>
      COLOURS.map((_, first) => flock(stage, first, size)),
    );
    const beyond = event.ending === "stopped" ? 0 : (event.speed * over * over) / 3;
    const drift = now > 0 ? 1 : 0.15;
    for (let index = 0; index < count; index++) {
      // The first step of a large field is mostly at its far end.
      const along = scatter(index, 1) ** 0.8 * (pack.length - 1);
      const step = Math.floor(along);
      const share = step ? along - step : (along - step) ** 0.5;
      const ahead = lerp(this.#marks[step], this.#marks[step + 1], share);
      const wave = this.#time * (0.5 + scatter(index, 2)) + index;
      const x = camera.xInSight(pace + ahead + beyond, 10 + scatter(index, 3) ** 2 * 200);
      const y = camera.y(scatter(index, 4) * (LANES - 0.6) - 0.2);
      const sprite = (index < ONE_EACH ? singles : flocks)[index % COLOURS.length];
      stage.stamp(
        sprite,
        x - 40 + Math.sin(wave) * 26 * drift,
        y + Math.cos(wave * 1.7) * 8 * drift,
      );
    }
  }
}
