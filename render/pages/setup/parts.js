/** Small pieces that several screens have. */

import { errorText, make, setText } from "../common/dom.js";
import { button } from "../common/press.js";
import { WORDS } from "./words.js";

/** @param {string} title @param {(Node | string)[]} children */
export function sheet(title, ...children) {
  const heading = Object.assign(make("h1", "", title), { tabIndex: -1 });
  return make("section", "sheet", heading, ...children);
}

/** @param {(Node | string)[]} buttons */
export function actions(...buttons) {
  return make("div", "actions", ...buttons);
}

/** Unseen while it is empty. */
export function alertLine() {
  const line = make("p", "warning");
  line.setAttribute("role", "alert");
  return line;
}

/** Says in `line` why `work` failed. @param {Element} line @param {() => unknown} work */
export async function reporting(line, work) {
  setText(line, "");
  try {
    await work();
  } catch (error) {
    setText(line, errorText(error));
  }
}

/** Only for Chatcade's own sentences: addresses become links, and *this* bold. @param {string} line */
export function linked(line) {
  return line.split(/(https:\/\/\S*[^\s.,])/).flatMap((part, at) => {
    if (at % 2 === 0) return part.split("*").map((bit, n) => (n % 2 ? make("b", "", bit) : bit));
    // On a narrow screen it breaks after a slash, and not inside a word.
    const pieces = part.replace("https://", "").split(/(?<=\/)/);
    const link = make("a", "", ...pieces.flatMap((piece) => [piece, make("wbr", "")]));
    return Object.assign(link, { href: part, target: "_blank", rel: "noreferrer" });
  });
}

/** @param {Partial<HTMLInputElement>} properties */
export function field(properties) {
  const plain = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false };
  return Object.assign(make("input", ""), plain, properties);
}

/** Hides what is in a field, and gives the button that shows it. @param {HTMLInputElement} input */
export function conceal(input) {
  input.type = "password";
  const toggle = button(WORDS.show, () => {
    input.type = input.type === "password" ? "text" : "password";
    setText(toggle, input.type === "password" ? WORDS.show : WORDS.hide);
  });
  return toggle;
}
