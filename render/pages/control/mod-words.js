/** The words that mods have blocked. The admins' own lists are no part of it. */

import { make, setText } from "../common/dom.js";
import { button } from "../common/press.js";
import { onEnter, textField } from "./forms.js";
import { WORDS } from "./mod-strings.js";
import { Rows } from "./rows.js";
import { WORD_LISTS } from "./strings.js";
import { wordRow } from "./word-lists.js";

/** @import { Panel } from "./panels.js" */

/** @type {Panel} */
export const MOD_WORDS_PANEL = {
  name: "mod-words",
  tab: "chat",
  title: WORDS.title,
  audience: "mods",
  mount(body, page) {
    const field = textField({ placeholder: WORDS.field, ariaLabel: WORDS.field });
    const blockTyped = async () => {
      if ((await page.press(`mod block ${field.value}`)).done) field.value = "";
    };
    const block = button(WORDS.block, blockTyped, "main fixed");
    onEnter(field, block);
    /** @param {string} word */
    const row = (word) =>
      wordRow(word, page, (isBack) => page.run(`mod ${isBack ? "block" : "unblock"} ${word},`));
    /** @type {Rows<string>} */
    const rows = new Rows(body, String, row);
    let isOpen = false; // The page may be on stream.
    const reveal = button(WORD_LISTS.reveal, () => {
      isOpen = !isOpen;
      rows.reset();
      return page.refresh();
    });
    body.addEventListener("away", () => {
      isOpen = false;
      rows.reset();
      rows.show([], WORD_LISTS.hidden);
    });
    const count = make("span", "quiet");
    body.append(
      make("p", "quiet", WORDS.about),
      make("div", "buttons", field, block),
      make("div", "buttons", count, reveal),
      rows.element,
    );
    return async () => {
      /** @type {{ words: string[], most: number }} */
      const { words, most } = await page.api.request("mod-words");
      rows.show(isOpen ? words.reverse() : [], words.length ? WORD_LISTS.hidden : WORD_LISTS.empty);
      setText(count, WORDS.count(words.length, most));
      setText(reveal, isOpen ? WORD_LISTS.conceal : WORD_LISTS.reveal);
    };
  },
};
