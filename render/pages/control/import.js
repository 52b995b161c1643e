/** Points from another bot: choosing a file, and the imports so far. */

import { ask } from "../common/ask.js";
import { make, redrawn } from "../common/dom.js";
import { button } from "../common/press.js";
import { failed, filePicker, Note } from "./forms.js";
import { openPreview, PATIENCE } from "./import-preview.js";
import { COMMON, IMPORT } from "./strings.js";
import { dateAndTime, fileSize } from "./widgets.js";

/** @import { Panel } from "./panels.js" */

/** @typedef {{ number: number, at: number, file: string, text: string, question: string }} Past */

const KINDS = ".csv,.tsv,.txt,.xlsx,.json,.jsonl,.db";
const FRESH = 5000; // Milliseconds. Counting the balances that wait reads them all.

/** @type {Panel} */
export const IMPORT_PANEL = {
  name: "import",
  tab: "tools",
  title: IMPORT.title,
  audience: "admins",
  mount(body, { api }) {
    const note = new Note(IMPORT.about, 4);
    const list = make("ul", "rows");
    const showPast = redrawn(list, (/** @type {Past[]} */ all) => all.map(row));
    let [platforms, most, due] = [{}, 0, 0];

    async function load() {
      const answer = await api.request("imports");
      [platforms, most, due] = [answer.platforms, answer.most, Date.now() + FRESH];
      showPast(answer.imports);
      list.hidden = !answer.imports.length;
    }

    /** @param {File} file */
    async function take(file) {
      if (file.size > most) return note.show({ done: false, text: COMMON.tooBig(fileSize(most)) });
      note.clear();
      openPreview(api, file, platforms, (answer) => {
        note.show(answer);
        due = 0;
      });
    }

    /** @param {Past} past */
    async function undo({ number, question }) {
      if (!(await ask(question, IMPORT.yesUndo))) return;
      note.clear(IMPORT.undoing);
      note.show(await api.request("imports/undo", { number }, PATIENCE).catch(failed));
      due = 0;
    }

    /** @param {Past} past */
    function row(past) {
      const back = button(COMMON.undo, () => undo(past));
      back.ariaLabel = COMMON.label(COMMON.undo, past.file);
      const title = make("b", "", `${past.number}. ${past.file}`);
      const about = make("div", "lines", title, make("span", "quiet", dateAndTime(past.at)));
      const actions = make("div", "actions", ...(past.question ? [back] : []));
      return make("li", "line", about, actions, make("span", "quiet whole", past.text));
    }

    body.append(note.element, ...filePicker(IMPORT.choose, KINDS, take, "main"), list);
    return () => Date.now() >= due && load();
  },
};
