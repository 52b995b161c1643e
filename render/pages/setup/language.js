/** The choice of language, in the header. A new install starts in the browser's. */

import { errorText, find, setText } from "../common/dom.js";
import { reloadIn } from "../common/language.js";

/** @import { ControlApi } from "../control/api.js" */
/** @import { Home } from "./types.js" */

export class LanguagePicker {
  #api;
  #select = find("#language", HTMLSelectElement);
  #error = find("#language-error", HTMLElement);
  #hasGuessed = false;

  /** @param {ControlApi} api */
  constructor(api) {
    this.#api = api;
    this.#select.addEventListener("change", () => this.#choose(this.#select.value));
  }

  /** @param {Home | null} home */
  show(home) {
    const tags = Object.keys(home?.languages ?? {});
    this.#select.hidden = tags.length < 2;
    if (!home?.languages) return;
    if (!this.#select.length) {
      for (const tag of tags) this.#select.add(new Option(home.languages[tag], tag));
    }
    if (document.activeElement !== this.#select) this.#select.value = home.language;
    reloadIn(home.language);
    if (this.#hasGuessed || home.language_is_chosen || home.stage !== "channel") return;
    this.#hasGuessed = true;
    const liked = browsersChoice(tags);
    if (liked && liked !== home.language) this.#choose(liked);
  }

  /** @param {string} tag */
  async #choose(tag) {
    const { done, text } = await this.#api
      .run(`admin set chat.language ${tag}`)
      .catch((error) => ({ done: false, text: errorText(error) }));
    this.#error.hidden = done;
    setText(this.#error, done ? "" : text);
    if (done) reloadIn(tag);
    else this.#select.blur();
  }
}

/** Any region will do: pt-PT gets pt-BR. @param {string[]} tags */
function browsersChoice(tags) {
  const base = (/** @type {string} */ tag) => tag.split("-")[0];
  const offered = navigator.languages.map((liked) => tags.find((tag) => base(tag) === base(liked)));
  return offered.find(Boolean);
}
