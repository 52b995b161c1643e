/** A season's champions, once it has closed. */

import { formatNumber, formatShort } from "../../../common/language.js";
import { Particles } from "../../core/particles.js";
import { LAYER } from "../../core/scenes.js";
import { WIDTH } from "../../core/stage.js";
import { WHITE } from "../../core/theme.js";
import { drawResults } from "../../events/results.js";

/** @import { CoreFrame } from "../../core/protocol.js" */
/** @import { Sound } from "../../core/sound.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Standing } from "../../events/protocol.js" */

/** @typedef {{ title: string, standings: Standing[], age: number, seconds: number }} Podium */

export class PodiumScene {
  layer = LAYER.panel;
  #stage;
  #sound;
  #particles;
  /** @type {Podium | null} */
  #podium = null;

  /** @param {Stage} stage @param {Sound} sound */
  constructor(stage, sound) {
    this.#stage = stage;
    this.#sound = sound;
    this.#particles = new Particles(stage);
  }

  get active() {
    return this.#podium !== null;
  }

  /** @param {CoreFrame | { scene: "podium", type: "podium", podium: Podium | null }} frame */
  receive(frame) {
    if (frame.type === "lost") this.#podium = null;
    if (frame.type === "podium") this.#podium = frame.podium;
  }

  /** @param {number} elapsed @param {boolean} eventOnScreen */
  draw(elapsed, eventOnScreen) {
    const [stage, podium] = [this.#stage, this.#podium];
    if (!podium) return;
    const isNew = podium.age === 0;
    podium.age += Math.max(elapsed, 0.001);
    if (eventOnScreen) return;
    const { look } = stage;
    if (isNew) this.#celebrate();
    this.#particles.draw(elapsed);
    const results = { ...podium, ending: "", players: 0, paid: 0 };
    const verdict = {
      title: look.say("season.champions"),
      line: podium.title,
      footer: [look.say("season.again")],
      happy: true,
      label: (/** @type {Standing} */ { points }) =>
        (points < 1e5 ? formatNumber : formatShort)(points),
      drawEmblem() {},
    };
    drawResults(stage, results, verdict, {
      over: podium.age,
      delay: 0,
      resultsAge: podium.age,
    });
  }

  #celebrate() {
    const { height, look } = this.#stage;
    const { gold, hot, cool } = look.theme;
    this.#sound.tune("happy", 0.3);
    for (const colour of [gold, hot, cool, WHITE]) {
      for (const edge of [-1, 1]) {
        const cannon = { count: 36, speed: height * 2.9, towards: -edge * 0.35, fan: 0.7 };
        this.#particles.burst("confetti", colour, (WIDTH / 2) * (1 + edge), height, cannon);
      }
    }
  }
}
