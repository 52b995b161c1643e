/** The settings form, made from the declarations. The server does all the checking. */

import { ask } from "../common/ask.js";
import { find, make, setText } from "../common/dom.js";
import { t } from "../common/language.js";
import { onPress } from "../common/press.js";
import { titled } from "./widgets.js";

/** @import { Run, Setting } from "./api.js" */

const LONGEST_SLIDER = 100; // Steps. On a longer one, a finger can't find a number.
const SETTLING = 400; // Milliseconds, so that a run of arrow keys is one change.

export class Settings {
  #run;
  #declared = "";
  /** @type {Map<string, Field>} */
  #fields = new Map();

  /** @param {Run} run */
  constructor(run) {
    this.#run = run;
  }

  /** @param {Setting[]} settings */
  show(settings) {
    const declared = JSON.stringify(settings.map(({ value, changed, ...rest }) => rest));
    if (declared !== this.#declared) this.#build(settings);
    this.#declared = declared;
    for (const setting of settings) this.#fields.get(setting.key)?.show(setting);
  }

  /** @param {Setting[]} settings */
  #build(settings) {
    this.#fields = new Map(settings.map((setting) => [setting.key, new Field(setting, this.#run)]));
    /** @type {Map<string, HTMLElement>} */
    const sections = new Map();
    for (const [key, field] of this.#fields) {
      const [name] = key.split(".");
      const title = make("summary", "", make("h2", "", titled(name)));
      if (!sections.has(name)) sections.set(name, make("details", "card", title));
      sections.get(name)?.append(field.element);
    }
    find("#sections", HTMLElement).replaceChildren(...sections.values());
  }
}

class Field {
  #run;
  #setting;
  #input;
  /** @type {HTMLInputElement | null} */
  #slider = null;
  /** @type {HTMLInputElement[]} */
  #ticks = [];
  #reset = make("button", "reset", t("Reset"));
  #error = make("p", "error");
  #editing = false; // Until it is saved, what the person entered outranks what the server says.
  #edits = 0;
  #sent = 0; // The edit that was last sent.
  #timer = 0;

  /** @param {Setting} setting @param {Run} run */
  constructor(setting, run) {
    const { key, range } = setting;
    this.#run = run;
    this.#setting = setting;
    const input = control(setting);
    this.#input = input;
    const label = make("label", "", titled(key.split(".")[1]));
    const about = make("p", "quiet", setting.about, " ", make("i", "", hint(setting)));
    label.htmlFor = input.id = key;
    label.title = key;
    [about.id, this.#error.id] = [`${key}-about`, `${key}-error`];
    input.setAttribute("aria-describedby", `${about.id} ${this.#error.id}`);
    this.#error.setAttribute("role", "alert");
    this.#reset.setAttribute("aria-label", t`Reset ${key}`);
    const isText = !range && !setting.choices.length;
    const head = make("div", "head", label, ...(isText ? [] : [input]), this.#reset);
    this.element = make(
      "div",
      "field",
      head,
      ...(isText ? [input] : []),
      make("div", "about", this.#error, about),
    );
    if (setting.ticks) input.replaceWith(this.#addTicks(setting.ticks));
    if (range && range[1] - range[0] <= LONGEST_SLIDER) head.after(this.#addSlider(range));

    input.addEventListener("input", () => this.#edit());
    if (setting.choices.length) input.addEventListener("change", () => this.#save());
    else input.addEventListener("blur", () => this.#sent < this.#edits && this.#finishTyping());
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#settle();
      if (event.key === "Enter" && event.target === input && !setting.choices.length) {
        this.#finishTyping();
      }
    });
    onPress(this.#reset, async () => {
      const { changed, list, ticks, value } = this.#setting;
      const question = t`Reset ${key}? The list that is here now will be lost.`;
      if (!changed) this.#settle();
      else if (!list || !value || ticks || (await ask(question, t("Reset it"))))
        await this.#send(`admin reset ${key}`);
    });
  }

  /** @param {Setting} setting */
  show(setting) {
    this.#setting = setting;
    const input = this.#input;
    const resettable = setting.changed || Boolean(this.#error.textContent);
    if (!resettable && document.activeElement === this.#reset) (this.#ticks[0] ?? input).focus();
    this.#reset.classList.toggle("unused", !resettable);
    this.element.classList.toggle("changed", setting.changed);
    if (this.#editing) return;
    if (setting.switch && input instanceof HTMLInputElement) input.checked = setting.value === "on";
    else if (input.value !== setting.value) input.value = setting.value;
    if (this.#slider) this.#slider.value = setting.value;
    for (const tick of this.#ticks) tick.checked = setting.value.split(", ").includes(tick.value);
  }

  /** In place of the field, which holds their list unseen. @param {Record<string, string>} labels */
  #addTicks(labels) {
    const group = make("fieldset", "ticks");
    group.setAttribute("aria-label", this.#setting.key);
    for (const [value, label] of Object.entries(labels)) {
      const tick = Object.assign(make("input", ""), { type: "checkbox", value });
      this.#ticks.push(tick);
      group.append(make("label", "", tick, label));
    }
    group.addEventListener("change", () => {
      const ticked = this.#ticks.filter((tick) => tick.checked).map((tick) => tick.value);
      this.#edit();
      this.#input.value = ticked.join(", ");
      if (ticked.length) return this.#save();
      this.#settle();
      this.#complain(t("Keep at least one ticked."));
    });
    return group;
  }

  /** @param {[number, number]} range */
  #addSlider([low, high]) {
    const slider = Object.assign(make("input", ""), { type: "range", min: low, max: high });
    slider.setAttribute("aria-label", t`${this.#setting.key} slider`);
    // A touch moves the slider before the browser knows that it is the start of a scroll.
    let isScroll = false;
    for (const start of ["pointerdown", "keydown"]) {
      slider.addEventListener(start, () => {
        isScroll = false;
      });
    }
    slider.addEventListener("pointercancel", () => {
      isScroll = true;
      this.#settle();
    });
    slider.addEventListener("input", () => {
      if (isScroll) return this.#settle();
      this.#edit();
      this.#input.value = slider.value;
    });
    slider.addEventListener("change", () => {
      if (!isScroll) this.#timer = window.setTimeout(() => this.#save(), SETTLING);
    });
    this.#slider = slider;
    return slider;
  }

  #edit() {
    clearTimeout(this.#timer);
    this.#editing = true;
    this.#edits++;
    this.#complain("");
  }

  #finishTyping() {
    if (this.#editing && this.#input.value.trim() !== this.#setting.value) this.#save();
    else this.#settle();
  }

  #save() {
    this.#sent = this.#edits;
    const [input, { key, optional, switch: isSwitch }] = [this.#input, this.#setting];
    let value = input.value.trim();
    if (isSwitch && input instanceof HTMLInputElement) value = input.checked ? "on" : "off";
    if (!value && !optional) this.#complain(t`Enter ${this.#setting.expects}.`);
    else this.#send(`admin set ${key} = ${value || "none"}`);
  }

  /** @param {string} command */
  async #send(command) {
    const edits = this.#edits;
    const { done, text } = await this.#run(command);
    if (edits !== this.#edits) return;
    if (done) return this.#settle();
    // A switch or a list must not show a choice that isn't in force.
    if (this.#setting.choices.length || this.#setting.ticks) this.#settle();
    this.#complain(text);
  }

  #settle() {
    clearTimeout(this.#timer);
    this.#editing = false;
    this.#complain("");
  }

  /** @param {string} text */
  #complain(text) {
    setText(this.#error, text);
    this.#input.setAttribute("aria-invalid", String(Boolean(text)));
    this.show(this.#setting);
  }
}

/** @param {Setting} setting @returns {HTMLInputElement | HTMLSelectElement} */
function control(setting) {
  if (!setting.switch && setting.choices.length) {
    return make(
      "select",
      "",
      ...setting.choices.map((word) => new Option(setting.labels[word] ?? titled(word), word)),
    );
  }
  const input = make("input", setting.range ? "number" : "");
  if (setting.switch) {
    input.type = "checkbox";
    input.setAttribute("role", "switch");
    return input;
  }
  // Not type="number": that would change a value when the page is scrolled with the wheel.
  if (setting.range) input.inputMode = "decimal";
  if (setting.optional) input.placeholder = t("Empty");
  if (setting.list) input.addEventListener("paste", (event) => pasteList(input, event));
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: false };
  return Object.assign(input, plain, { enterKeyHint: "done" });
}

/**
 * A field of one line would make one phrase of a list that has a word on each line.
 * @param {HTMLInputElement} input @param {ClipboardEvent} event
 */
function pasteList(input, event) {
  const lines =
    event.clipboardData
      ?.getData("text")
      .trim()
      .split(/[\r\n\t]+/) ?? [];
  if (lines.length < 2) return;
  event.preventDefault();
  input.setRangeText(lines.join(", "), input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
  input.dispatchEvent(new Event("input"));
}

/** @param {Setting} setting */
function hint({ range, choices, ticks, expects }) {
  if (range) return `(${range.join("\u2060–\u2060")})`;
  return choices.length || ticks ? "" : t`Takes ${expects}.`;
}
