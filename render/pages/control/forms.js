/** The parts that panels are made of. */

import { errorText, make, setText } from "../common/dom.js";
import { button } from "../common/press.js";

/** @import { Answer } from "./api.js" */

const LINK_LIFE = 60_000; // Milliseconds.

/** @param {Partial<HTMLInputElement>} [traits] @returns {HTMLInputElement} */
export function textField(traits = {}) {
  return Object.assign(make("input", ""), { autocomplete: "off", spellcheck: false }, traits);
}

/** @param {Record<string, string>} labels By value. */
export function menu(labels) {
  const options = Object.entries(labels).map(([value, label]) => new Option(label, value));
  return make("select", "", ...options);
}

/** @param {string} text @param {HTMLElement[]} controls */
export function labelled(text, ...controls) {
  controls[0].ariaLabel = text;
  return make("label", "labelled", make("span", "", text), make("span", "buttons", ...controls));
}

/** @param {HTMLElement} field @param {HTMLElement} pressed What Enter stands for. */
export function onEnter(field, pressed) {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.repeat) return;
    event.preventDefault();
    pressed.click();
  });
}

/** @param {string} text @param {string} accept @param {(file: File) => Promise<unknown>} take */
export function filePicker(text, accept, take, look = "") {
  const input = Object.assign(make("input", ""), { type: "file", accept, hidden: true });
  const opener = button(text, () => input.click(), look);
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    input.value = ""; // Or the same file couldn't be chosen twice.
    opener.setAttribute("aria-busy", "true");
    if (file) await take(file);
    opener.removeAttribute("aria-busy");
  });
  return [opener, input];
}

/** @param {Blob} blob @param {string} name */
export function saveBlob(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE);
}

/** A place for outcomes that is always as high, so that nothing moves when one comes. */
export class Note {
  element = make("p", "note quiet");
  #usual;

  constructor(usual = "", lines = 2) {
    this.#usual = usual;
    this.element.setAttribute("role", "status");
    this.element.style.height = `${lines * 1.35}em`;
    this.clear();
  }

  /** @param {Answer} answer */
  show({ done, text }) {
    this.element.className = `note ${done ? "done" : "error"}`;
    setText(this.element, text);
  }

  clear(usual = this.#usual) {
    this.element.className = "note quiet";
    setText(this.element, usual);
  }
}

/** @param {unknown} error @returns {Answer} */
export function failed(error) {
  return { done: false, text: errorText(error) };
}

/** A form over the page, which is gone once closed. @param {string} title @param {Node[]} parts */
export function openDialog(title, ...parts) {
  const body = make("div", "body", make("h2", "", make("bdi", "", title)), ...parts);
  const dialog = make("dialog", "card editor", body);
  dialog.ariaLabel = title;
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
