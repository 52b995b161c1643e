/** Short announcements across the stream, one at a time: "Go!", a final blow, a new phase. */

import { paintBanner } from "../core/card.js";
import { fitBeside } from "../core/layout.js";
import { write } from "../core/lettering.js";
import { clamp, spring } from "../core/motion.js";
import { legible, mix, WHITE } from "../core/theme.js";

/** @import { Area } from "../core/layout.js" */
/** @import { Viewer } from "../core/protocol.js" */
/** @import { Stage } from "../core/stage.js" */

/**
 * @typedef {object} Callout
 * @property {string} text A line of the catalogue.
 * @property {Viewer} [viewer] For its `{name}`.
 * @property {string} [colour] Of the banner. A dark one unless given, on which any name reads.
 * @property {number} [seconds]
 * @property {boolean} [urgent] It goes first, and replaces the one on show.
 */

const SECONDS = 2.4;
const MOST_WAITING = 3;
const UNDER_CRATES = 250;
const [SIZE, MOST_WIDTH, HEIGHT] = [60, 1180, 84];

export class Callouts {
  #stage;
  /** @type {Callout[]} */
  #queue = [];
  #age = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** @param {Callout} callout */
  add(callout) {
    if (!callout.text) return;
    if (callout.urgent) [this.#queue, this.#age] = [[callout, ...this.#queue.slice(1)], 0];
    else if (this.#queue.push(callout) > MOST_WAITING) this.#queue.splice(1, 1);
  }

  clear() {
    [this.#queue, this.#age] = [[], 0];
  }

  /** Drop those with a name, which may just have been withdrawn. */
  forgetNames() {
    this.#queue = this.#queue.filter(({ viewer }) => !viewer);
  }

  /** @param {Area} within They stand near its top. @param {number} elapsed */
  draw(within, elapsed) {
    const [stage, callout] = [this.#stage, this.#queue[0]];
    if (!callout) return;
    const { text, viewer, seconds = SECONDS } = callout;
    const { theme } = stage.look;
    const colour = callout.colour ?? mix(theme.panel, theme.soft, 0.08);
    const style = {
      size: SIZE,
      colour: WHITE,
      accent: theme.gold,
      edge: mix(colour, theme.ink, 0.65),
      max: MOST_WIDTH,
      name: viewer?.name || stage.look.say("somebody"),
      nameColour: legible(viewer?.colour ?? WHITE),
    };
    const width = Math.ceil(stage.measure(text, style)) + 80;
    const zoom = stage.tall ? 1.5 : 1;
    const wanted = { y: within.top + UNDER_CRATES * zoom, zoom };
    stage.frame(fitBeside(stage, width + 130, HEIGHT + 36, wanted, within));
    const key = `callout ${Object.values(style)} ${colour} ${text}`;
    const banner = stage.sprite(key, [-width / 2 - 64, -46, width + 128, 108], (pen) => {
      paintBanner(pen, theme, 0, width, HEIGHT, colour);
      write(pen, text, 0, 0, style);
    });
    this.#age += elapsed;
    const size = this.#age < 0.3 ? spring(this.#age / 0.3) : 1;
    stage.stamp(banner, 0, 0, clamp((seconds - this.#age) / 0.2), size);
    if (this.#age >= seconds) [this.#queue, this.#age] = [this.#queue.slice(1), 0];
  }
}
