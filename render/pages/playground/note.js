/** A hint, a refusal or a question. It lies over the crowd, where it can't move a board. */

import { find } from "../common/dom.js";

const LONGEST = 320; // Characters. More would cover the board.

/** @import { Reply } from "./api.js" */

/** @param {Reply} reply */
export function fitsInANote({ private: isPrivate, table, image, caption, buttons }) {
  const isShort = caption.length <= LONGEST && caption.split("\n").length <= 3;
  return isPrivate && !table && !image && isShort && buttons.length <= 2;
}

export class Note {
  #element = find("#note", HTMLElement);
  #holder = find("#note div", HTMLElement);
  /** @type {(() => void) | null} */
  #returnFocus = null;

  constructor() {
    find("#note > button", HTMLElement).addEventListener("click", () => this.close());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
  }

  /** @param {HTMLElement} content @param {() => void} returnFocus For when it had the focus. */
  show(content, returnFocus) {
    this.close();
    this.#holder.replaceChildren(content);
    this.#returnFocus = returnFocus;
    this.#element.hidden = false;
  }

  close() {
    if (this.#element.contains(document.activeElement)) this.#returnFocus?.();
    this.#holder.replaceChildren();
    this.#element.hidden = true;
  }
}
