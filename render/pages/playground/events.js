/** A button for each mode, the running event's own buttons, and supporters to send in. */

import { find, make, setText } from "../common/dom.js";
import { t } from "../common/language.js";
import { onPress, setEnabled, settle } from "../common/press.js";

/** @import { Events } from "../common/events.js" */
/** @import { State, Support } from "./api.js" */

/**
 * @typedef {object} Actions
 * @property {(command: string) => void} play As whoever you are, and unseen in the chat.
 * @property {(command: string) => void} order As the streamer.
 * @property {(support: Support) => void} support
 */

/** @type {Record<string, Support>} */
const SUPPORT = {
  [t("Raid")]: { kind: "raid", amount: 25 },
  [t("Sub")]: { kind: "sub" },
  [t("Gift sub")]: { kind: "gift", amount: 5 },
  [t("Cheer")]: { kind: "tip", amount: 100 },
};

export class EventControls {
  #actions;
  #own = find("#own", HTMLElement);
  #stop = find("#stop", HTMLElement);
  #break = find("#break", HTMLElement);
  /** @type {Events} */
  #events = { modes: [], on: null, in_break: false };
  #choices = "";

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    onPress(this.#stop, () => actions.order("event stop"));
    onPress(this.#break, () => actions.order(this.#events.in_break ? "brb off" : "brb"));
    for (const [label, support] of Object.entries(SUPPORT)) {
      const button = make("button", "", label);
      onPress(button, () => this.#support(support));
      find("#support", HTMLElement).append(button);
    }
    this.#showChoices([{ label: t("Fire"), command: "fire", look: "danger" }]);
  }

  /** @param {State} state */
  show({ events, choices }) {
    const before = this.#events;
    this.#events = events;
    if (JSON.stringify(events.modes) !== JSON.stringify(before.modes)) this.#showModes();
    if (choices.length) this.#showChoices(choices);
    const running = events.modes.find(({ name }) => name === events.on?.mode);
    setText(
      find("#mode-about", HTMLElement),
      running?.about || t("All of chat plays at once. Pick one."),
    );
    this.#break.setAttribute("aria-pressed", String(events.in_break));
    this.#break.classList.toggle("on", events.in_break);
    setEnabled(this.#stop, events.on !== null);
    find("#pad", HTMLElement).classList.toggle("idle", !events.on);
  }

  #showModes() {
    const buttons = this.#events.modes.map(({ name, title, about }) => {
      const button = make("button", "main", title);
      button.title = about;
      onPress(button, () => this.#start(name));
      return button;
    });
    find("#modes", HTMLElement).replaceChildren(...buttons);
  }

  /** They stay after their event, until another has other buttons. @param {State["choices"]} choices */
  #showChoices(choices) {
    if (this.#choices === JSON.stringify(choices)) return;
    this.#choices = JSON.stringify(choices);
    const isInUse = this.#own.matches(":hover");
    const hadFocus = this.#own.contains(document.activeElement);
    const buttons = choices.map(({ label, command, look }) => {
      const button = make("button", look, label);
      // Not `onPress`: these are made to be hammered.
      button.addEventListener("click", () => {
        if (button.getAttribute("aria-disabled") !== "true") this.#actions.play(command);
      });
      if (isInUse) settle(button);
      return button;
    });
    this.#own.replaceChildren(...buttons);
    if (hadFocus) buttons[0].focus({ preventScroll: true });
  }

  /** @param {string} mode Empty for the next in turn. */
  #start(mode) {
    const { on } = this.#events;
    if (on && !on.filler) this.#actions.order("event stop");
    this.#actions.order(`event start ${mode}`.trim());
  }

  /** Thanks are shown in an event, so one is started if none is on. @param {Support} support */
  #support(support) {
    const { modes, on, in_break } = this.#events;
    const forRaid = support.kind === "raid" ? modes.find((mode) => mode.for_raids) : undefined;
    this.#actions.support(support);
    if (!in_break && (!on || on.test)) this.#start(forRaid?.name ?? "");
  }
}
