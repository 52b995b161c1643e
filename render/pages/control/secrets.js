/** Handing over an address or a token, which is otherwise kept off the page. */

import { copy } from "../common/clipboard.js";
import { make } from "../common/dom.js";
import { button } from "../common/press.js";
import { openDialog } from "./forms.js";
import { COMMON } from "./strings.js";

/** @import { Answer } from "./api.js" */

/** @param {string} secret @param {string} copied What to say if that worked. @returns {Answer} */
export function copySecret(secret, copied) {
  const done = copy(secret);
  return { done, text: done ? copied : COMMON.notCopied };
}

/** @param {string} title @param {string} secret */
export function showSecret(title, secret) {
  const close = button(COMMON.close, () => dialog.close());
  const dialog = openDialog(title, make("p", "secret", secret), close);
  return dialog;
}
