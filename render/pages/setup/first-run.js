/** The screens of the first run, and those that change one thing later. */

import { ask } from "../common/ask.js";
import { make, redrawn, setText } from "../common/dom.js";
import { fill } from "../common/language.js";
import { mountObs } from "../common/obs.js";
import { button } from "../common/press.js";
import { Cards } from "./cards.js";
import { DialogueView } from "./dialogue.js";
import { actions, alertLine, reporting, sheet } from "./parts.js";
import { asksForPlace } from "./question.js";
import { WORDS } from "./words.js";

/** @import { Home, Page, Screen, Step } from "./types.js" */

/** With several platforms, a pasted link chooses its own. @param {Page} page @returns {Screen} */
export function channelScreen(page) {
  const { title, where, hint, skip } = WORDS.channel;
  const [picker, about, place] = [make("div", "picker"), make("p", "lead"), make("div", "")];
  const hinted = make("p", "quiet", hint);
  const skipper = button(skip, () => page.go("obs"), "plain");
  /** @type {Step[]} */
  let steps = [];
  let chosen = "";
  /** @type {DialogueView | undefined} */
  let view;

  /** @param {Step} step @param {string} [typed] */
  function choose(step, typed) {
    chosen = step.name;
    view = new DialogueView(page, step.name, () => page.go("obs"), typed);
    place.replaceChildren(view.element);
    setText(about, step.about);
    showPicker(chosen);
    view.show(step);
  }

  const showPicker = redrawn(picker, () => {
    if (steps.length < 2) return [];
    const choices = steps.map((step) => {
      const choice = button(step.title, () => choose(step));
      choice.setAttribute("aria-pressed", String(step.name === chosen));
      return choice;
    });
    return [make("p", "asked", where), actions(...choices)];
  });

  place.addEventListener("input", ({ target }) => {
    const typed = target instanceof HTMLInputElement ? target.value : "";
    const [, site = ""] = /^\s*(?:https?:\/\/)?([\w.-]+\.\w+)\//.exec(typed.toLowerCase()) ?? [];
    const meant = steps.find(({ platform }) => site.replaceAll(".", "").includes(`${platform}`));
    if (meant && meant.name !== chosen) choose(meant, typed);
  });

  return {
    element: sheet(title, picker, about, place, hinted, actions(skipper)),
    show(home) {
      steps = home.steps.filter((step) => step.is_channel);
      const step = steps.find(({ name }) => name === chosen);
      hinted.hidden = !asksForPlace(step?.dialogue?.question);
      skipper.hidden = steps.some(({ summary }) => summary);
      if (step) view?.show(step);
      else if (steps.length) choose(steps.find(({ summary }) => summary) ?? steps[0]);
    },
  };
}

/** @param {Page} page @param {Home} home @returns {Screen} */
export function obsScreen(page, { stage }) {
  const panel = make("div", "");
  const refresh = mountObs(panel, (route, body) => page.api.request(route, body));
  const isFirstRun = stage !== "home";
  const back = button(WORDS.back, () => page.go(isFirstRun ? "channel" : "home"));
  const next = button(WORDS.obs.skip, () => page.go("extras"));
  const foot = make("div", "actions foot", back, isFirstRun ? next : "");
  return {
    element: sheet(WORDS.obs.title, make("p", "lead", WORDS.obs.about), panel, foot),
    async show() {
      const [view, { overlay }] = await Promise.all([refresh(), page.api.state([])]);
      const isReady = view?.overlay === "ready" || overlay.showing;
      setText(next, isReady ? WORDS.next : WORDS.obs.skip);
      next.className = isReady ? "main" : "";
    },
  };
}

/** @param {Page} page @returns {Screen} */
export function extrasScreen(page) {
  const words = WORDS.extras;
  const [cards, error] = [new Cards(page), alertLine()];
  const unseen = Object.assign(make("p", "notice", words.unseen), { hidden: true });
  const startEvent = async () => {
    const { events } = await page.api.state([]);
    if (!events.on || events.on.filler) await page.run("event start");
    await page.go("home");
  };
  const buttons = actions(
    button(words.start, () => reporting(error, startEvent), "main big"),
    button(words.finish, () => page.go("home"), "big"),
  );
  const about = make("p", "lead");
  const top = sheet(words.title, about, unseen, buttons, error);
  const more = [make("h2", "", words.more), make("p", "quiet", words.later), cards.element];
  const back = actions(button(WORDS.back, () => page.go("obs")));
  return {
    element: make("div", "stack", top, make("section", "group", ...more), back),
    async show(home) {
      const hasChat = home.platforms.some(({ state }) => state !== "off");
      setText(top.children[0], hasChat ? words.title : words.noChat);
      setText(about, hasChat ? words.about : words.noChatAbout);
      cards.show(home);
      unseen.hidden = (await page.api.state([])).overlay.showing;
    },
  };
}

/** @param {Page} page @param {Step} step @param {() => unknown} leave @returns {Screen} */
export function stepScreen(page, { name, title, about }, leave) {
  const [view, error] = [new DialogueView(page, name, leave), alertLine()];
  const undo = async () => {
    if (await ask(fill(WORDS.step.undoQuestion, { title }), WORDS.step.undo)) {
      await page.act("undo", { step: name });
    }
  };
  const undoer = button(WORDS.step.undo, () => reporting(error, undo), "plain");
  const foot = make("div", "actions foot", button(WORDS.back, leave), undoer);
  return {
    element: sheet(title, make("p", "lead", about), view.element, error, foot),
    show(home) {
      const step = home.steps.find((each) => each.name === name);
      undoer.hidden = !(step?.can_undo && step.summary);
      if (step) view.show(step);
    },
  };
}
