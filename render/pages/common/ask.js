/** The question before what can't be undone. The page has the dialog, as `#ask`. */

import { find, setText } from "./dom.js";
import { onPress, setEnabled } from "./press.js";

const dialog = find("#ask", HTMLDialogElement);
const yes = find("#ask .danger", HTMLElement);
const READING = 400; // Milliseconds. The answer may appear right under a finger that taps again.

onPress(yes, () => dialog.close("yes"));
onPress(find("#ask [autofocus]", HTMLElement), () => dialog.close());

/** @param {string} question @param {string} answer @returns {Promise<boolean>} */
export function ask(question, answer) {
  setText(find("#question", HTMLElement), question);
  setText(yes, answer);
  setEnabled(yes, false);
  setTimeout(() => setEnabled(yes, true), READING);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
