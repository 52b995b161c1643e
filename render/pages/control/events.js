/** The cards of the events, the break and the giveaway. */

import { ask } from "../common/ask.js";
import { find, setText } from "../common/dom.js";
import { t } from "../common/language.js";
import { onPress, setEnabled, settle } from "../common/press.js";
import { MOD } from "./mod-strings.js";
import { LIVE } from "./strings.js";

/** @import { Mode } from "../common/events.js" */
/** @import { Run, State } from "./api.js" */

export class EventCards {
  #mode = find("#mode", HTMLSelectElement);
  #seconds = find("#seconds", HTMLInputElement);
  /** @type {Mode[]} */
  #modes = [];
  #isPlayed = false;
  /** @type {boolean | undefined} */
  #isPaused;

  /** @param {Run} run */
  constructor(run) {
    this.#mode.addEventListener("change", () => this.#describe());
    onPress(button("start"), () => run(`event start ${this.#mode.value} ${this.#seconds.value}`));
    onPress(button("stop"), async () => {
      const question = t("Stop the event? Viewers keep the points that they have won.");
      if (!this.#isPlayed || (await ask(question, t("Stop it")))) await run("event stop");
    });
    onPress(button("test"), () => run(`event test ${this.#mode.value}`));
    onPress(button("pause"), () => run(this.#isPaused ? "mod resume" : "mod pause"));
    onPress(button("break-start"), () => run("brb"));
    onPress(button("break-end"), () => run("brb off"));
    const prize = find("#prize", HTMLInputElement);
    onPress(button("giveaway"), async () => {
      if ((await run(`giveaway start ${prize.value}`)).done) prize.value = "";
    });
    onPress(button("winner"), () => run("giveaway status"));
    onPress(button("runner-up"), async () => {
      if (await ask(LIVE.askNext, LIVE.yesNext)) await run("giveaway next");
    });
  }

  /** @param {State} state */
  show({ events: { modes, on, in_break }, status, paused }) {
    if (JSON.stringify(modes) !== JSON.stringify(this.#modes)) {
      const chosen = this.#mode.value;
      this.#modes = modes;
      const options = modes.map(
        ({ name, title }) => new Option(title, name, false, name === chosen),
      );
      this.#mode.replaceChildren(...options);
      this.#describe();
    }
    this.#isPlayed = on !== null && !on.filler;
    const tag = find("#event-on", HTMLElement);
    setText(tag, on?.test ? (in_break ? t("Demo") : t("Test")) : t("On air"));
    tag.hidden = !on;
    setText(find("#event-status", HTMLElement), status);
    // Two mods may reach for it at once, and the second must not undo it.
    if (this.#isPaused === !paused) settle(button("pause"));
    this.#isPaused = paused;
    setText(button("pause"), paused ? MOD.resume : MOD.pause);
    button("pause").classList.toggle("main", paused);
    find("#break-on", HTMLElement).hidden = !in_break;
    setEnabled(button("start"), !this.#isPlayed);
    setEnabled(button("giveaway"), !this.#isPlayed);
    setEnabled(button("stop"), on !== null);
    setEnabled(button("test"), on === null);
    setEnabled(button("break-start"), !in_break);
    setEnabled(button("break-end"), in_break);
  }

  #describe() {
    const mode = this.#modes[this.#mode.selectedIndex];
    const [low, high] = mode.seconds;
    setText(find("#mode-about", HTMLElement), mode.about);
    this.#seconds.title = t`From ${low} to ${high} seconds. Leave it empty for the usual length.`;
  }
}

/** @param {string} id */
function button(id) {
  return find(`#${id}`, HTMLButtonElement);
}
