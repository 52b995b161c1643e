/** Puts each panel in a card that folds, and keeps those that are in view up to date. */

import { find, make } from "../common/dom.js";
import { PANELS } from "./panel-list.js";

/** @import { Answer, ControlApi, Run, State } from "./api.js" */

/**
 * @typedef {object} Page What a panel is given. To ask before it acts, it imports `common/ask.js`.
 * @property {ControlApi} api Its `request` reaches any route under `control/`.
 * @property {Run} run Sends a command of mods or admins. Never throws.
 * @property {Run} press The same, and shows the answer at the foot of the page.
 * @property {(answer: Answer) => void} toast Shows an answer there.
 * @property {() => Promise<void>} refresh Brings the page up to date now.
 *
 * @typedef {(state: State) => unknown} Show Called every second while its panel is in view.
 *
 * @typedef {object} Panel
 * @property {string} name Its card's id is `panel-` and this.
 * @property {"live" | "chat" | "shop" | "overlay" | "tools"} tab
 * @property {string} title
 * @property {"mods" | "admins" | "owner"} audience The owner has the main community's control token.
 * @property {boolean} [open] Unfolded at first.
 * @property {(body: HTMLElement, page: Page) => Show | void} mount Called when it is first in view.
 * Each time that it is folded or its tab is left, `body` gets the event `away`.
 */

export class Panels {
  #cards;

  /** @param {Page} page */
  constructor(page) {
    this.#cards = PANELS.map((panel) => new Card(panel, page));
  }

  /** @param {State} state @param {string} tab */
  show(state, tab) {
    return Promise.all(this.#cards.map((card) => card.show(state, tab)));
  }
}

class Card {
  #panel;
  #page;
  #body = make("div", "body");
  #element;
  /** @type {Show | undefined} */
  #show;
  #wasInView = false;
  /** @type {Promise<unknown>} */
  #showing = Promise.resolve();

  /** @param {Panel} panel @param {Page} page */
  constructor(panel, page) {
    this.#panel = panel;
    this.#page = page;
    const title = make("summary", "", make("h2", "", panel.title));
    this.#element = make("details", "card", title, this.#body);
    Object.assign(this.#element, { id: `panel-${panel.name}`, open: panel.open, hidden: true });
    title.addEventListener("click", () => setTimeout(page.refresh));
    find(`#${panel.tab}`, HTMLElement).append(this.#element);
  }

  /** @param {State} state @param {string} tab */
  async show(state, tab) {
    this.#element.hidden = !isFor(this.#panel.audience, state);
    const isInView = !this.#element.hidden && this.#element.open && tab === this.#panel.tab;
    if (this.#wasInView && !isInView) this.#body.dispatchEvent(new Event("away"));
    this.#wasInView = isInView;
    if (!isInView) return;
    this.#show ??= this.#panel.mount(this.#body, this.#page) ?? (() => {});
    // One at a time, so that an older answer is never shown after a newer.
    const show = () => this.#wasInView && this.#show?.(state);
    this.#showing = this.#showing.then(show, show);
    await this.#showing;
  }
}

/** @param {Panel["audience"]} audience @param {State} state */
function isFor(audience, state) {
  return { mods: true, admins: state.role === "admin", owner: state.main }[audience];
}
