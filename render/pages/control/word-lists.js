/** The blocked and the allowed words, and a place to try a phrase against them. */

import { make, setText } from "../common/dom.js";
import { button, settle } from "../common/press.js";
import { failed, labelled, menu, Note, onEnter, textField } from "./forms.js";
import { Rows } from "./rows.js";
import { COMMON, WORD_LISTS as SAY } from "./strings.js";

/** @import { Answer } from "./api.js" */
/** @import { Page, Panel } from "./panels.js" */

const MAX_ROWS = 200;
const MAX_PASTE = 64_000; // Bytes, as sent.

/** @type {Panel} */
export const WORD_LISTS_PANEL = {
  name: "word-lists",
  tab: "chat",
  title: SAY.title,
  audience: "admins",
  mount(body, page) {
    const which = Object.assign(menu(SAY.lists), { ariaLabel: SAY.which });
    const chosen = () => /** @type {keyof typeof SAY.lists} */ (which.value);
    const note = new Note(SAY.about.blocked, 3);
    const pasted = make("textarea", "");
    Object.assign(pasted, { placeholder: SAY.paste, ariaLabel: SAY.paste, rows: 3 });
    const look = textField({ placeholder: SAY.look, ariaLabel: SAY.look });
    const count = make("span", "quiet");
    // With a comma it is a list, even if the word is "none".
    const row = (/** @type {string} */ word, list = chosen()) =>
      wordRow(word, page, (isBack) => edit(page, isBack ? "add" : "remove", list, `${word},`));
    /** @type {Rows<string>} */
    const rows = new Rows(body, String, row);
    /** @type {string[]} */
    let listed = [];
    let isOpen = false;

    const anew = () => {
      rows.reset();
      return page.refresh();
    };
    const add = button(SAY.add, addPasted, "main fixed");
    const reveal = button(SAY.reveal, () => {
      isOpen = !isOpen;
      return anew();
    });
    which.addEventListener("change", () => {
      note.clear(SAY.about[chosen()]);
      anew();
    });
    look.addEventListener("input", anew);
    body.addEventListener("away", () => {
      isOpen = false;
      rows.reset();
      rows.show([], SAY.hidden);
    });

    async function addPasted() {
      const { value } = pasted;
      if (!value.trim()) return note.show({ done: false, text: SAY.nothing });
      if (new Blob([JSON.stringify(value)]).size > MAX_PASTE) {
        return note.show({ done: false, text: SAY.tooLong });
      }
      const before = new Set(listed);
      const answer = await edit(page, "add", chosen(), value);
      if (!answer.done) return note.show(answer);
      pasted.value = "";
      await anew();
      const added = listed.filter((word) => !before.has(word));
      const caution = added.some((word) => word.includes(" ")) ? SAY.phrases : "";
      note.show({ done: true, text: `${SAY.added(added.length)} ${caution}` });
    }

    body.append(
      which,
      pasted,
      make("div", "buttons", note.element, add),
      make("div", "buttons", count, reveal),
      look,
      rows.element,
      ...phraseTester(page),
    );
    return async () => {
      const list = chosen();
      const lists = await page.api.request("words");
      if (list !== chosen()) return;
      listed = lists[list];
      const wanted = look.value.trim().toLocaleLowerCase();
      const matching = listed.filter((word) => word.toLocaleLowerCase().includes(wanted));
      const shown = isOpen || wanted ? matching.slice(-MAX_ROWS).reverse() : [];
      rows.show(shown, !listed.length ? SAY.empty : wanted ? SAY.noMatch : SAY.hidden);
      setText(count, SAY.count(listed.length, shown.length));
      setText(reveal, isOpen ? SAY.conceal : SAY.reveal);
    };
  },
};

/** @param {Page} page @param {string} action @param {string} list @param {string} value */
function edit(page, action, list, value) {
  return page.run(`admin ${action} barrage.${list}_words`, { fields: { value } });
}

/** @param {string} word @param {Page} page @param {(isBack: boolean) => Promise<Answer>} change */
export function wordRow(word, page, change) {
  let wasGone = false;
  const toggle = button(COMMON.remove, async () => {
    const answer = await change(wasGone);
    if (!answer.done) page.toast(answer);
  });
  return {
    element: make("li", "line", make("bdi", "", word), make("span", "actions wide", toggle)),
    /** @param {string} _ @param {boolean} isGone */
    show(_, isGone) {
      if (isGone !== wasGone) settle(toggle);
      wasGone = isGone;
      setText(toggle, isGone ? COMMON.undo : COMMON.remove);
      toggle.ariaLabel = COMMON.label(toggle.textContent ?? "", word);
    },
  };
}

/** @param {Page} page */
function phraseTester(page) {
  const phrase = textField({ maxLength: 500 });
  const note = new Note();
  const tryIt = button(
    SAY.tryIt,
    async () => {
      const answer = await page.api.request("words/try", { text: phrase.value }).catch(failed);
      const done = ["shown", "allowed"].includes(answer.verdict);
      note.show(answer.verdict ? { done, text: SAY.verdicts[answer.verdict] } : answer);
    },
    "fixed",
  );
  onEnter(phrase, tryIt);
  phrase.addEventListener("input", () => note.clear());
  return [labelled(SAY.phrase, phrase, tryIt), note.element];
}
