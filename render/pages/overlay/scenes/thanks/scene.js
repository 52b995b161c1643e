/** A thank-you to one supporter, during an event of any mode. */

import { fitBeside } from "../../core/layout.js";
import { write } from "../../core/lettering.js";
import { chase, clamp, spring } from "../../core/motion.js";
import { LAYER } from "../../core/scenes.js";
import { roundedRect, shape, verticalGradient } from "../../core/shapes.js";
import { legible, mix, WHITE } from "../../core/theme.js";

/** @import { CoreFrame } from "../../core/protocol.js" */
/** @import { Sound } from "../../core/sound.js" */
/** @import { Stage } from "../../core/stage.js" */

/**
 * @typedef {object} Thanks
 * @property {"raid" | "sub" | "gift" | "tip" | "support" | "others"} kind
 * @property {number} amount
 * @property {string} name Empty if it is unknown, or may not be shown.
 * @property {string | null} colour
 * @property {boolean} crate Whether it has dropped one.
 */

const HEART = "M0 22 C-44-8-20-36 0-14 C20-36 44-8 0 22 Z";
const [SIZE, HEIGHT] = [50, 88];

export class ThanksScene {
  layer = LAYER.panel;
  #stage;
  #sound;
  /** @type {Thanks | null} */
  #thanks = null;
  #age = 0;
  #x = 0;
  #y = 0;

  /** @param {Stage} stage @param {Sound} sound */
  constructor(stage, sound) {
    this.#stage = stage;
    this.#sound = sound;
  }

  get active() {
    return this.#thanks !== null;
  }

  /** @param {CoreFrame | { scene: "thanks", type: "thanks", thanks: Thanks | null }} frame */
  receive(frame) {
    const before = this.#thanks;
    if (frame.type === "lost") this.#thanks = null;
    if (frame.type !== "thanks") return;
    this.#thanks = frame.thanks;
    if (frame.thanks?.kind !== before?.kind || frame.thanks?.colour !== before?.colour) {
      this.#age = 0;
      if (frame.thanks) this.#sound.play("thanks");
    }
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    const [stage, thanks] = [this.#stage, this.#thanks];
    if (!thanks) return;
    const { look } = stage;
    const { gold, hot, ink, panel } = look.theme;
    const lines = [look.say(`thanks.${thanks.kind}`, { count: thanks.amount })];
    const text = [...lines, thanks.crate ? look.say("thanks.crate") : ""].join(" ").trim();
    if (!lines[0]) return;
    const style = {
      ...{ size: SIZE, colour: WHITE, accent: gold, max: 1500, align: 0 },
      name: thanks.name || look.say("somebody"),
      nameColour: legible(thanks.colour ?? WHITE),
    };
    const half = Math.ceil(stage.measure(text, style) / 2) + 70;
    // It stays where a callout has pushed it, and slides there.
    const y = this.#age ? this.#y : stage.height * 0.76;
    const spot = fitBeside(stage, 2 * half + 20, HEIGHT + 12, { y, zoom: stage.tall ? 1.5 : 1 });
    this.#x = this.#age ? chase(this.#x, spot.x, 20, elapsed) : spot.x;
    this.#y = this.#age ? chase(this.#y, spot.y, 20, elapsed) : spot.y;
    stage.frame({ ...spot, x: this.#x, y: this.#y });
    const key = `thanks ${Object.values(style)} ${text}`;
    const toast = stage.sprite(key, [-half - 8, -52, 2 * half + 16, 104], (pen) => {
      const outline = roundedRect(-half, -HEIGHT / 2, 2 * half, HEIGHT);
      shape(pen, outline, null, ink, 11);
      shape(pen, outline, verticalGradient(pen, -44, 44, mix(panel, hot, 0.2), ink), hot, 5);
      write(pen, text, 100 - half, 0, style);
      pen.translate(56 - half, 2);
      shape(pen, HEART, verticalGradient(pen, -24, 22, mix(hot, WHITE, 0.35), hot), WHITE, 3);
    });
    this.#age += elapsed;
    stage.stamp(toast, 0, 0, clamp(this.#age * 6), this.#age < 0.35 ? spring(this.#age / 0.35) : 1);
  }
}
