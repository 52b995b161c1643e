/** The control page: asks how things stand every second, and sends the mods' commands. */

import { ask } from "../common/ask.js";
import { errorText, find, setText } from "../common/dom.js";
import { reloadIn, t } from "../common/language.js";
import { onPress } from "../common/press.js";
import { ControlApi, Locked } from "./api.js";
import { failed } from "./forms.js";
import { showHistory } from "./history.js";
import { Live } from "./live.js";
import { MOD } from "./mod-strings.js";
import { Panels } from "./panels.js";
import { Queue } from "./queue.js";
import { showLock, showRole } from "./role.js";
import { Settings } from "./settings.js";
import { LIVE } from "./strings.js";
import { Tabs } from "./tabs.js";

/** @import { Answer, Run } from "./api.js" */

const POLL = 1000; // Milliseconds.
const TOAST = { done: 4000, refused: 10_000 };

const api = new ControlApi();
const live = new Live(press);
const queue = new Queue(pressInRow, refresh);
const settings = new Settings(change);
const panels = new Panels({ api, run, press, toast: tell, refresh });
const tabs = new Tabs(() => {
  queue.clearFinished();
  refresh();
});
const locked = find("#locked", HTMLFormElement);
const token = find("#token", HTMLInputElement);
const offline = find("#offline", HTMLElement);
const toast = find("#toast", HTMLElement);

let asked = 0;
let answered = 0;
let toastTimer = 0;

async function refresh() {
  const turn = ++asked;
  const { listed } = queue;
  try {
    const [state, history, declared] = await Promise.all([
      api.state(listed),
      tabs.current === "history" ? api.history() : null,
      tabs.current === "settings" && !api.token.isMod ? api.settings() : null,
    ]);
    if (turn < answered) return; // Overtaken by a later answer.
    reloadIn(state.language);
    const community = api.isDemo ? t("The demo") : state.community;
    const signedIn = state.mod ? MOD.signedIn(state.mod, community) : community;
    setText(find("#community", HTMLElement), signedIn);
    showRole(state.role);
    find("#reload", HTMLElement).hidden = !state.main;
    find("#to-home", HTMLElement).hidden = !state.main || api.isDemo;
    live.show(state);
    queue.show(state, listed);
    if (tabs.current !== "queue") queue.clearFinished();
    if (history) showHistory(history);
    if (declared) settings.show(declared);
    await panels.show(state, tabs.current);
    tabs.hideEmpty();
    lock("");
    warn("");
  } catch (error) {
    if (turn < answered) return;
    if (error instanceof Locked) lock(error.message);
    warn(error instanceof Locked ? "" : t`${errorText(error)} Trying again…`);
  }
  answered = Math.max(answered, turn);
}

/** @param {string} why Empty to open the page. */
function lock(why) {
  const isNews = locked.hidden && why;
  locked.hidden = !why;
  showLock(api.token.isMod);
  setText(find("#why", HTMLElement), why);
  for (const part of ["main", "#tabs", "#panic"]) find(part, HTMLElement).hidden = Boolean(why);
  if (why) find("#panicking", HTMLElement).hidden = true;
  if (why) setText(find("#community", HTMLElement), "");
  if (isNews) token.focus();
}

/** @param {string} text */
function warn(text) {
  offline.hidden = !text;
  setText(offline, text);
  document.body.classList.toggle("stale", Boolean(text));
}

/** Never throws, and returns once the page shows the outcome. @type {Run} */
async function run(command, form) {
  const answer = await api.run(command, form).catch(failed);
  await refresh();
  return answer;
}

/** @type {Run} */
async function press(command, form) {
  const answer = await run(command, form);
  // Panic has its banner, and its reply tells of a chat command that isn't needed here.
  const isShown = answer.done && command === "mod panic";
  showToast(isShown ? "" : answer.text, answer.done ? "done" : "refused");
  return answer;
}

/** A row of the queue shows its own outcome. @type {Run} */
async function pressInRow(command) {
  const answer = await run(command);
  showToast(answer.done ? "" : answer.text, "refused");
  return answer;
}

/** A refused setting says so at its own field. @type {Run} */
async function change(command) {
  const answer = await run(command);
  showToast(answer.done ? answer.text : "", "done");
  return answer;
}

/** @param {Answer} answer */
function tell({ done, text }) {
  showToast(text, done ? "done" : "refused");
}

/** @param {string} text @param {keyof typeof TOAST} kind */
function showToast(text, kind) {
  clearTimeout(toastTimer);
  toast.className = kind;
  toast.textContent = text;
  // It doesn't go from under the pointer, which would then be on some button.
  const expire = () => (toast.matches(":hover") ? showToast(text, kind) : setText(toast, ""));
  if (text) toastTimer = window.setTimeout(expire, TOAST[kind]);
}

async function poll() {
  if (!document.hidden || !answered) await refresh();
  setTimeout(poll, POLL);
}

locked.addEventListener("submit", async (event) => {
  event.preventDefault();
  api.token.use(token.value);
  token.value = "";
  await refresh();
  if (locked.hidden) find('[aria-selected="true"]', HTMLElement).focus();
});
onPress(find("#reload", HTMLElement), async () => {
  const answer = await api.reload().catch(failed);
  await refresh();
  tell(answer);
});
onPress(find("#forget", HTMLElement), async () => {
  const question = t(
    "Forget the token in every tab of this browser? You will need it to get back in.",
  );
  if (await ask(question, t("Forget it"))) api.token.forget();
  await refresh();
});
onPress(find("#reset-all", HTMLElement), async () => {
  if (await ask(LIVE.askReset, LIVE.yesReset)) await press("admin reset all");
});
toast.addEventListener("click", () => showToast("", "done"));
addEventListener("hashchange", () => {
  api.token.readAddress();
  refresh();
});
document.addEventListener("visibilitychange", refresh);
poll();
