/** A community's settings and wording. */

import { formatNumber, pickLine, switchLanguage } from "../../common/language.js";
import { THEMES } from "./theme.js";

/** @import { LookFrame } from "./protocol.js" */

export class Look {
  theme = THEMES.arcade;
  volume = 0;
  gift = "car";
  giftAddress = "";
  giftVersion = "";
  /** In percent. @type {{ shape: string, box: number[] }[]} */
  keepClear = [];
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
    this.giftVersion = frame.giftVersion;
    this.keepClear = /** @type {string[]} */ (frame.settings.keep_clear).map((text) => {
      const words = text.split(" ");
      return { shape: words.length > 4 ? words[0] : "", box: words.slice(-4).map(Number) };
    });
    this.#words = frame.words;
    switchLanguage(frame.language);
    return this.#seen !== before;
  }

  /** A line of the catalogue. @param {string} key @param {Record<string, number>} values */
  say(key, values = {}) {
    const line = pickLine(this.#words, key, values.count);
    return line.replace(/\{(\w+)\}/g, (all, name) =>
      name in values ? formatNumber(values[name]) : all,
    );
  }
}
