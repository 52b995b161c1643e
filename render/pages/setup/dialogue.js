/** Shows whatever a platform's step says and asks. It knows nothing of any platform. */

import { copy } from "../common/clipboard.js";
import { make, redrawn, setText } from "../common/dom.js";
import { fill } from "../common/language.js";
import { button } from "../common/press.js";
import { actions, alertLine, linked, reporting } from "./parts.js";
import { asksForPlace, dropDraft, questionForm } from "./question.js";
import { WORDS } from "./words.js";

/** @import { Dialogue, Link, Note, Page, Question, Step } from "./types.js" */

const JUST_PRESSED = 4000; // Milliseconds in which a browser lets a press open a tab.

let pressedAt = -Infinity;
for (const kind of ["click", "submit"]) {
  document.addEventListener(kind, () => (pressedAt = performance.now()), true);
}

export class DialogueView {
  #page;
  #name;
  #onDone;
  #typed;
  #isBegun = false;
  #isAsking = false;
  #ended = ""; // The last dialogue that did.
  /** Of the questions that were asked. @type {Set<string>} */
  #keys = new Set();
  #guide = make("ol", "guide");
  #notes = make("div", "notes");
  #prompt = make("fieldset", "");
  #busy = make("p", "busy", WORDS.step.checking);
  #error = alertLine();
  #showGuide = redrawn(this.#guide, (/** @type {string[]} */ lines) => lines.map(guideLine));
  #showNotes = redrawn(this.#notes, (/** @type {Note[]} */ notes) => notes.map(noteLine));
  #showPrompt = redrawn(this.#prompt, (/** @type {Partial<Dialogue>} */ now) => this.#draw(now));
  element = make(
    "div",
    "dialogue",
    this.#guide,
    this.#notes,
    this.#prompt,
    this.#busy,
    this.#error,
  );

  /**
   * @param {Page} page @param {string} name @param {() => unknown} onDone
   * @param {string} [typed] The answer that its question for a channel starts out with.
   */
  constructor(page, name, onDone, typed) {
    this.#page = page;
    this.#name = name;
    this.#onDone = onDone;
    this.#typed = typed;
    this.#notes.setAttribute("role", "status");
  }

  /** @param {Step} step */
  show({ dialogue }) {
    if (this.#isAsking) return;
    if (!this.#isBegun || !dialogue) {
      this.#begin(false); // Also after a restart, which has forgotten it.
      return;
    }
    const { notes, awaited, question, outcome } = dialogue;
    if (outcome === "done" && this.#ended !== dialogue.id) {
      this.#ended = dialogue.id;
      this.#keys.forEach(dropDraft);
      if (!notes.length) this.#onDone();
    }
    if (outcome === "done" && !notes.length) return;
    this.#showNotes(notes);
    const isBusy = !(awaited || question || outcome);
    this.#setBusy(isBusy);
    if (isBusy) return;
    this.#showGuide(question?.guide ?? []);
    if (this.#showPrompt({ awaited, question, outcome })) {
      const first = this.#prompt.querySelector("input") ?? this.#prompt.querySelector(".main");
      if (first instanceof HTMLElement) first.focus({ preventScroll: true });
    }
  }

  /** @param {boolean} anew */
  #begin(anew) {
    this.#isBegun = true;
    return this.#send("begin", { anew });
  }

  /** @param {string} route @param {object} body */
  async #send(route, body) {
    this.#isAsking = true;
    this.#setBusy(true);
    await reporting(this.#error, () => this.#page.act(route, { step: this.#name, ...body }));
    this.#isAsking = false;
    if (this.#error.textContent) this.#setBusy(false);
    else await this.#page.refresh();
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.#prompt.disabled = isBusy;
    this.#busy.hidden = !isBusy;
  }

  /** @param {Partial<Dialogue>} now */
  #draw({ awaited, question, outcome }) {
    if (question) return [this.#form(question)];
    if (awaited) return this.#awaiting(awaited);
    const done = button(WORDS.step.done, this.#onDone, "main");
    const retry = button(WORDS.step.retry, () => this.#begin(true), "main");
    return [actions(outcome === "done" ? done : retry)];
  }

  /** @param {Question} question */
  #form(question) {
    const typed = asksForPlace(question) ? this.#typed : undefined;
    if (asksForPlace(question)) this.#typed = undefined;
    if (question.key) this.#keys.add(question.key);
    const send = (/** @type {string} */ answer) =>
      this.#send("answer", { question: question.id, answer });
    return questionForm(question, send, typed);
  }

  /** @param {Link} link */
  #awaiting(link) {
    if (performance.now() - pressedAt < JUST_PRESSED) follow(link);
    const code = Object.assign(make("p", ""), { hidden: true });
    const reveal = button(WORDS.step.showCode, () => {
      setText(code, fill(WORDS.step.code, { code: link.code }));
      [code.hidden, reveal.hidden] = [false, true];
    });
    const copier = button(WORDS.step.copyLink, () => {
      if (copy(link.url)) setText(copier, WORDS.step.copied);
    });
    const again = button(WORDS.step.again, () => this.#begin(true));
    const buttons = actions(linkButton(link, "main"), copier, reveal, again);
    return [make("p", "", link.text), buttons, code, make("p", "busy", WORDS.step.waiting)];
  }
}

/** @param {string} line */
function guideLine(line) {
  return make("li", "", ...linked(line));
}

/** @param {Note} note */
function noteLine(note) {
  if (note.kind !== "link") return make("p", note.kind, note.text);
  return make("div", "link", make("p", "", note.text), linkButton(note, "on"));
}

/** Not an anchor, whose address shows under the pointer. @param {Link} link @param {string} look */
function linkButton(link, look) {
  return button(link.button, () => follow(link), look);
}

/** @param {Link} link */
function follow({ url }) {
  if (/^https?:\/\//.test(url)) open(url, "_blank", "noreferrer");
}
