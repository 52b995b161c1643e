/** One question of a step. What was typed outlives a wrong answer, a reload and a restart. */

import { attempt, make, setText } from "../common/dom.js";
import { button } from "../common/press.js";
import { actions, alertLine, conceal, field } from "./parts.js";
import { WORDS } from "./words.js";

/** @import { Question } from "./types.js" */

const DRAFT = "chatcade draft ";
/** Never stored, and kept only while the same question is asked again. */
let secretDraft = { key: "", text: "" };

/** @param {string} key @param {string} text */
function keepDraft(key, text) {
  attempt(() => localStorage.setItem(DRAFT + key, text));
}

/** @param {Question | null | undefined} question */
export function asksForPlace(question) {
  return Boolean(question?.key?.startsWith("communities."));
}

/** @param {string} key */
export function dropDraft(key) {
  if (key === secretDraft.key) secretDraft = { key: "", text: "" };
  attempt(() => localStorage.removeItem(DRAFT + key));
}

/**
 * @param {Question} question @param {(answer: string) => unknown} answer
 * @param {string} [typed] In place of its draft.
 */
export function questionForm(question, answer, typed) {
  if (question.key !== secretDraft.key) secretDraft = { key: question.key ?? "", text: "" };
  const form = make("form", "question");
  const choices = question.choices.map(([value, label]) => {
    const choice = button(label, () => answer(value), value === question.usual ? "main" : "");
    if (!question.usual) choice.setAttribute("aria-pressed", String(value === question.now));
    return choice;
  });
  const asked = make(question.typed ? "label" : "p", "asked", question.label);
  form.append(asked, make("div", question.usual ? "actions" : "choices", ...choices));
  if (asked instanceof HTMLLabelElement) {
    asked.htmlFor = "answer";
    addField(form, question, answer, typed);
  }
  return form;
}

/**
 * @param {HTMLFormElement} form @param {Question} question
 * @param {(answer: string) => unknown} answer @param {string} [typed]
 */
function addField(form, { key = "", secret, is_set, now, example, choices }, answer, typed) {
  const draft = secret ? secretDraft.text : attempt(() => localStorage.getItem(DRAFT + key));
  const input = field({
    id: "answer",
    placeholder: secret && is_set ? WORDS.step.saved : example,
    value: typed ?? (draft || (choices.length ? "" : now)),
  });
  const note = () => {
    if (secret) secretDraft.text = input.value;
    else keepDraft(key, input.value);
  };
  input.addEventListener("input", note);
  const lacking = alertLine();
  const row = make("div", "entry", input, secret ? conceal(input) : "");
  row.append(make("button", "main", WORDS.step.send));
  form.append(row, lacking);
  if (secret && is_set) form.append(actions(button(WORDS.step.keep, () => answer(""))));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim();
    note();
    setText(lacking, text || is_set ? "" : WORDS.step.empty);
    if (text || is_set) answer(text);
  });
}
