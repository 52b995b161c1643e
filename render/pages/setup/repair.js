/** The screens for when the page can't go on: a broken file, and a missing token. */

import { ask } from "../common/ask.js";
import { make, setText } from "../common/dom.js";
import { fill } from "../common/language.js";
import { button } from "../common/press.js";
import { actions, alertLine, conceal, field, reporting, sheet } from "./parts.js";
import { WORDS } from "./words.js";

/** @import { Fault, Page, Screen } from "./types.js" */

const PATIENCE = 120_000; // Milliseconds, for a large backup.
const STILL_HERE = 6000; // Milliseconds after which the same fault means that it didn't help.
const words = WORDS.repair;

/** @param {Page} page @param {Fault} fault @param {boolean} isRunning @returns {Screen} */
export function repairScreen(page, fault, isRunning) {
  const inputs = fault.lines.map(({ text }) => field({ value: text }));
  const backups = make("select", "", ...fault.backups.map(backupOption));
  const [error, busy] = [alertLine(), make("p", "busy")];
  let timer = 0;

  /** @param {string} way */
  async function take(way) {
    const question = words.questions[way];
    if (question && !(await ask(fill(question, { file: fault.file }), words.ways[way]))) return;
    const asked = { way, lines: inputs.map(({ value }) => value), backup: backups.value };
    clearTimeout(timer);
    setText(busy, words.working);
    await reporting(error, () => page.api.request("home/repair", asked, PATIENCE));
    if (error.textContent) return setText(busy, "");
    await page.refresh();
    const giveUp = () => {
      setText(busy, "");
      setText(error, words.same);
    };
    timer = window.setTimeout(giveUp, isRunning ? 0 : STILL_HERE);
  }

  const [first, ...others] = fault.ways;
  const form = make("form", "question");
  fault.lines.forEach(({ number, secret }, at) => {
    inputs[at].id = `line-${number}`;
    const label = make("label", "", fill(words.line, { number }));
    label.htmlFor = inputs[at].id;
    form.append(make("div", "entry code", label, inputs[at], secret ? conceal(inputs[at]) : ""));
    if (secret) form.append(make("p", "quiet", words.secret));
  });
  if (fault.backups.length) form.append(make("label", "asked", words.backup, backups));
  const rest = others.map((way) => button(words.ways[way], () => take(way)));
  form.append(actions(make("button", "main", words.ways[first]), ...rest));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!busy.textContent) take(first);
  });

  const isData = fault.kind === "database" || fault.kind === "too_new";
  const damaged = fault.backups.length ? words.database : words.noBackup;
  const told = isData
    ? [make("p", "lead", fault.kind === "too_new" ? words.too_new : damaged)]
    : [make("p", "lead", isRunning ? words.playsOn : words.waits), make("p", "notice", fault.text)];
  const where = make("details", "quiet", make("summary", "", words.where), fault.folder);
  const control = Object.assign(make("a", "", WORDS.home.control), { href: "control" });
  if (isRunning) form.append(make("p", "", control));
  const title = isRunning && fault.kind === "other" ? words.running : words.titles[fault.kind];
  return {
    element: sheet(fill(title, { file: fault.file }), ...told, form, busy, error, where),
    show() {},
  };
}

/** @param {Fault["backups"][0]} backup */
function backupOption({ name, occasion, stamp }) {
  const time = new Date(stamp.replace(/-(\d\d)(\d\d)(\d\d)$/, "T$1:$2:$3Z"));
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  const when = time.toLocaleString(document.documentElement.lang, style);
  return new Option(`${when} (${words.occasions[occasion] ?? occasion})`, name);
}

/** @param {Page} page @param {() => string} why @returns {Screen} */
export function lockedScreen(page, why) {
  const { title, about, label, open } = WORDS.locked;
  const [input, error] = [field({ id: "token", type: "password", required: true }), alertLine()];
  const asked = Object.assign(make("label", "asked", label), { htmlFor: input.id });
  const form = make("form", "question", asked);
  form.append(make("div", "entry", input, make("button", "main", open)), error);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    page.api.token.use(input.value);
    input.value = "";
    await page.refresh();
    setText(error, why());
  });
  return { element: sheet(title, make("p", "lead", about), form), show() {} };
}
