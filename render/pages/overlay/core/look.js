/** A community's settings and wording. */

import { THEMES } from "./theme.js";

/** @import { LookFrame } from "./protocol.js" */

const WHOLE = new Intl.NumberFormat("en");
const SHORT = new Intl.NumberFormat("en", { notation: "compact" });

/** "12,345" @param {number} number */
export function whole(number) {
  return WHOLE.format(number);
}

/** "12K" @param {number} number */
export function short(number) {
  return number < 1000 ? String(number) : SHORT.format(number);
}

export class Look {
  theme = THEMES.arcade;
  volume = 0;
  gift = "car";
  /** The tag of the rocket to point out. @type {number | null} */
  you = null;
  /** @type {Record<string, string>} */
  #words = {};
  #seen = "";

  /** @param {LookFrame} frame @returns {boolean} Whether anything changed. */
  update(frame) {
    const before = this.#seen;
    this.#seen = JSON.stringify(frame);
    this.theme = THEMES[String(frame.settings.theme)] ?? THEMES.arcade;
    this.volume = Number(frame.settings.volume);
    this.gift = String(frame.settings.gift);
    this.#words = frame.words;
    return this.#seen !== before;
  }

  /** A line of the catalogue. @param {string} key @param {Record<string, number>} values */
  say(key, values = {}) {
    const line = (values.count === 1 && this.#words[`${key}_one`]) || (this.#words[key] ?? "");
    return line.replace(/\{(\w+)\}/g, (all, name) => (name in values ? whole(values[name]) : all));
  }
}
