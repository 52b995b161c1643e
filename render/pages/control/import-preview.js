/** What a file of points would do, with the choices that change it. */

import { make } from "../common/dom.js";
import { button, setEnabled } from "../common/press.js";
import { failed, labelled, menu, Note, openDialog, saveBlob, textField } from "./forms.js";
import { COMMON, EXPORT, IMPORT } from "./strings.js";

/** @import { Answer, ControlApi } from "./api.js" */

/**
 * @typedef {object} Preview
 * @property {string} file
 * @property {string} problem
 * @property {string} column
 * @property {string[]} choices
 * @property {string[]} summary
 * @property {string[]} warnings
 * @property {string[][]} first
 * @property {string[]} skipped
 * @property {number} skipped_count
 * @property {number} viewers
 */

export const PATIENCE = 900_000; // Milliseconds.
const TYPING = 400;

/**
 * @param {ControlApi} api @param {File} file @param {Record<string, string>} platforms
 * @param {(answer: Answer) => void} onDone
 */
export function openPreview(api, file, platforms, onDone) {
  const platform = menu(platforms);
  const rate = textField({ value: "1", inputMode: "decimal", maxLength: 12 });
  const column = menu({});
  const columnField = Object.assign(labelled(IMPORT.column, column), { hidden: true });
  const shown = make("div", "stack import-preview");
  const note = new Note("", 3);
  const go = button(IMPORT.run, run, "main");
  let [key, edits, timer] = ["", 0, 0];
  let steps = Promise.resolve();

  /** Import is off until the preview has caught up. @param {boolean} readAgain */
  function update(readAgain, wait = 0) {
    const edit = ++edits;
    setEnabled(go, false);
    shown.ariaBusy = "true";
    clearTimeout(timer);
    timer = window.setTimeout(() => (steps = steps.then(() => look(edit))), wait);
    if (readAgain) steps = steps.then(forgetUpload);
  }

  function forgetUpload() {
    key = "";
  }

  /** @param {number} edit */
  async function look(edit) {
    if (edit !== edits || !dialog.open) return;
    note.clear(key ? "" : IMPORT.reading);
    const choices = { platform: platform.value, column: column.value, rate: rate.value };
    const query = new URLSearchParams({ name: file.name, ...choices });
    try {
      /** @type {Preview} */
      const preview = await (key
        ? send("preview")
        : api.request(`imports/read?${query}`, file, PATIENCE));
      key = preview.file;
      if (edit === edits) show(preview);
    } catch (error) {
      key = ""; // It may have been let go, so the next try sends it again.
      note.show(failed(error));
    }
  }

  /** @param {string} step */
  function send(step) {
    return api.request(`imports/${step}`, { file: key, rate: rate.value }, PATIENCE);
  }

  /** @param {Preview} preview */
  function show(preview) {
    const labels = preview.column ? preview.choices : ["", ...preview.choices];
    column.replaceChildren(...labels.map((each) => new Option(each || IMPORT.noColumn, each)));
    column.value = preview.column;
    columnField.hidden = preview.choices.length < 2;
    shown.replaceChildren(...parts(preview, saveSkipped));
    shown.ariaBusy = "false";
    note.clear();
    setEnabled(go, preview.viewers > 0);
  }

  async function saveSkipped() {
    if ("obsstudio" in window) return note.show({ done: false, text: EXPORT.inDock });
    const answer = await send("skipped").catch(failed);
    if (answer.done === false) note.show(answer);
    else saveBlob(new Blob([answer.text]), IMPORT.skippedFile);
  }

  async function run() {
    note.clear(IMPORT.working);
    for (const each of [platform, rate, column]) each.disabled = true;
    setEnabled(cancel, false);
    const answer = await send("run").catch(failed);
    onDone(answer);
    dialog.close();
  }

  platform.addEventListener("change", () => update(true));
  column.addEventListener("change", () => update(true));
  rate.addEventListener("input", () => update(false, TYPING));
  const cancel = button(COMMON.cancel, () => dialog.close());
  const dialog = openDialog(
    file.name,
    make("div", "pair", labelled(IMPORT.platform, platform), labelled(IMPORT.rate, rate)),
    make("p", "quiet", IMPORT.rateHint),
    columnField,
    shown,
    make("div", "foot", note.element, make("div", "buttons", cancel, go)),
  );
  update(true);
}

/** @param {Preview} preview @param {() => unknown} saveSkipped */
function* parts({ problem, summary, warnings, first, skipped, skipped_count }, saveSkipped) {
  if (problem) yield make("p", "error", problem);
  yield* summary.map((line) => make("p", "", line));
  yield* warnings.map((line) => make("p", "warning", line));
  const rows = first.map((cells, at) =>
    make("tr", "", ...cells.map((cell) => make(at ? "td" : "th", "", make("bdi", "", cell)))),
  );
  if (rows.length) yield make("table", "", ...rows);
  if (!skipped.length) return;
  yield make("b", "", IMPORT.skipped(skipped_count));
  const list = make("ul", "skipped", ...skipped.map((line) => make("li", "", line)));
  yield Object.assign(list, { tabIndex: 0, ariaLabel: IMPORT.skipped(skipped_count) });
  if (skipped_count > skipped.length) yield button(IMPORT.saveSkipped, saveSkipped);
}
