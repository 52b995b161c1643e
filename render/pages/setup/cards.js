/** A card for each thing that can be set up, with how it stands. */

import { make, redrawn } from "../common/dom.js";
import { fill } from "../common/language.js";
import { button } from "../common/press.js";
import { alertLine, reporting } from "./parts.js";
import { triggersSummary } from "./triggers.js";
import { WORDS } from "./words.js";

/** @import { Home, Page } from "./types.js" */

/** @typedef {Record<"screen" | "title" | "about" | "button", string> & { summary: string | null }} Card */

export class Cards {
  #page;
  #list = make("ul", "cards");
  #bots = make("div", "notes");
  #error = alertLine();
  #showCards = redrawn(this.#list, (/** @type {Card[]} */ all) => all.map((c) => this.#card(c)));
  #showBot = redrawn(this.#bots, (/** @type {string} */ name) => (name ? [this.#bot(name)] : []));
  element = make("div", "stack", this.#bots, this.#error, this.#list);

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * Without `obs`, it is the first run, and what that has just asked is left out.
   * @param {Home} home @param {{ summary: string | null }} [obs]
   */
  show({ steps, triggers, platforms }, obs) {
    const asked = (/** @type {Home["steps"][0]} */ step) => step.is_channel && step.summary;
    /** @type {Card[]} */
    const cards = steps
      .filter((step) => obs || !asked(step))
      .map(({ name, title, about, button, summary }) => {
        return { screen: `step/${name}`, title, about, button, summary };
      });
    const words = WORDS.cards;
    const ofObs = {
      screen: "obs",
      title: words.obs,
      about: words.obsAbout,
      button: words.obsButton,
    };
    if (obs) cards.splice(1, 0, { ...ofObs, ...obs });
    const { title, about, button } = WORDS.triggers;
    const when = { screen: "triggers", title, about, button, summary: triggersSummary(triggers) };
    cards.splice(-1, 0, when);
    this.#showCards(cards);
    this.#showBot(platforms.find((each) => each.other_bot)?.other_bot ?? "");
  }

  /** @param {Card} card */
  #card({ screen, title, about, summary, button: label }) {
    const opener = button(summary ? WORDS.cards.change : label, () => this.#page.go(screen));
    if (summary) opener.setAttribute("aria-label", `${WORDS.cards.change}: ${title}`);
    const text = make("p", summary ? "summary" : "quiet", summary ?? about);
    return make("li", summary ? "is-set" : "", make("h3", "", title), text, opener);
  }

  /** @param {string} name */
  #bot(name) {
    const leave = () => this.#page.run("admin set chat.common_words off");
    const text = make("p", "", fill(WORDS.cards.otherBot, { name }));
    const leaver = button(WORDS.cards.leaveWords, () => reporting(this.#error, leave));
    return make("div", "notice link", text, leaver);
  }
}
