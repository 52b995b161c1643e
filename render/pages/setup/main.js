/** The home page: asks how things stand every second, and shows the screen that the address names. */

import { find, make, redrawn, setText } from "../common/dom.js";
import { ControlApi, Locked } from "../control/api.js";
import { ChatPane } from "./chat.js";
import { channelScreen, extrasScreen, obsScreen, stepScreen } from "./first-run.js";
import { homeScreen } from "./home.js";
import { LanguagePicker } from "./language.js";
import { lockedScreen, repairScreen } from "./repair.js";
import { triggersScreen } from "./triggers.js";
import { WORDS } from "./words.js";

/** @import { Home, Page, Screen } from "./types.js" */

const POLL = 1000; // Milliseconds.
const MISSED = 3; // Polls before the page says so. Chatcade is away for a moment after a repair.
const STAGES = Object.keys(WORDS.stages);

const api = new ControlApi();
const chat = new ChatPane();
const language = new LanguagePicker(api);
const offline = find("#offline", HTMLElement);
const progress = find("#progress", HTMLElement);
const showProgress = redrawn(progress, drawProgress);

/** @type {{ name: string, screen: Screen } | undefined} */
let current;
let asked = 0;
let answered = 0;
let missed = 0;
let whyLocked = "";
let tried = ""; // The last token that was offered as a key.

/** @type {Page} */
const page = {
  api,
  refresh,
  async act(route, body) {
    const home = await api.request(`home/${route}`, body);
    answered = ++asked;
    await show(home);
  },
  async run(command) {
    const { done, text } = await api.run(command);
    if (!done) throw new Error(text);
    await refresh();
  },
  async go(screen) {
    history.pushState(null, "", screen === "home" ? location.pathname : `#${screen}`);
    if (STAGES.includes(screen)) await page.act("stage", { stage: screen }).catch(refresh);
    else await refresh();
  },
};

async function refresh() {
  const turn = ++asked;
  try {
    const home = await api.request("home");
    if (turn < answered) return; // Overtaken by a later answer.
    answered = turn;
    missed = 0;
    whyLocked = "";
    await show(home);
  } catch (error) {
    if (error instanceof Locked) {
      // What the page held while Chatcade couldn't start is now a key to the real token.
      if (tried !== api.token.value && (await enter(api.token.value))) return refresh();
      if (turn < answered) return;
      missed = 0;
      whyLocked = error.message;
      frame(null, "");
      mount("locked", () => lockedScreen(page, () => whyLocked));
    } else missed += 1;
  }
  offline.hidden = missed < (current ? MISSED : 1);
}

/** Trades a key that works once for a token. @param {string} key */
async function enter(key) {
  if (!/^\w+$/.test(key)) return false;
  const headers = { Authorization: `Bearer ${key}` };
  const answer = await fetch("control/home/enter", { method: "POST", headers }).catch(() => null);
  if (answer) tried = key;
  if (answer?.ok) api.token.use((await answer.json()).token);
  return Boolean(answer?.ok);
}

/** @param {Home} home */
async function show(home) {
  const { fault, running, stage } = home;
  if (fault) {
    frame(null, "");
    mount(JSON.stringify(fault), () => repairScreen(page, fault, running));
    return;
  }
  const screens = screensOf(home);
  const wanted = location.hash.slice(1);
  const name = screens.has(wanted) ? wanted : stage;
  // So that the browser's Back comes here, whatever has been reached by then.
  if (name !== wanted)
    history.replaceState(null, "", name === "home" ? location.pathname : `#${name}`);
  frame(home, stage === "home" ? "" : STAGES.includes(name) ? name : "extras");
  const build = screens.get(name);
  if (build) await mount(name, build).show(home);
}

/** @param {Home} home @returns {Map<string, () => Screen>} */
function screensOf(home) {
  const isFirstRun = home.stage !== "home";
  const leave = () => page.go(isFirstRun ? "extras" : "home");
  const screens = new Map([
    ["obs", () => obsScreen(page, home)],
    ["triggers", () => triggersScreen(page, home, leave)],
  ]);
  if (isFirstRun) screens.set("channel", () => channelScreen(page));
  if (isFirstRun) screens.set("extras", () => extrasScreen(page));
  else screens.set("home", () => homeScreen(page));
  for (const step of home.steps) {
    screens.set(`step/${step.name}`, () => stepScreen(page, step, leave));
  }
  return screens;
}

/** @param {string} name @param {() => Screen} build */
function mount(name, build) {
  if (current?.name !== name) {
    current = { name, screen: build() };
    find("main", HTMLElement).replaceChildren(current.screen.element);
    scrollTo(0, 0);
    find("h1", HTMLElement).focus({ preventScroll: true });
  }
  return current.screen;
}

/** What is around the screen. @param {Home | null} home @param {string} stage */
function frame(home, stage) {
  chat.show(home);
  language.show(home);
  showProgress(stage);
}

/** @param {string} stage Empty once the first run is over. */
function drawProgress(stage) {
  const reached = STAGES.indexOf(stage);
  const items = STAGES.map((name, at) => {
    const item = make("li", at < reached ? "passed" : "", make("span", "", WORDS.stages[name]));
    if (at === reached) item.setAttribute("aria-current", "step");
    return item;
  });
  return stage ? [make("ol", "", ...items)] : [];
}

/** Takes any key or token out of the address bar, which may be on stream. */
async function readAddress() {
  const [, key] = /^#key=(.*)/.exec(location.hash) ?? [];
  api.token.readAddress();
  if (key === undefined) return;
  history.replaceState(null, "", location.pathname);
  await enter(key);
}

async function poll() {
  await refresh();
  setTimeout(poll, POLL);
}

progress.setAttribute("aria-label", WORDS.progress);
setText(offline, WORDS.offline);
setText(find("#ask [autofocus]", HTMLElement), WORDS.cancel);
addEventListener("popstate", () => readAddress().then(refresh));
document.addEventListener("visibilitychange", refresh);
readAddress().then(poll);
