/** Your conversation with Chatcade. Each table has one live board; its earlier ones are retired. */

import { find, make } from "../common/dom.js";
import { ReplyCard } from "./reply.js";

/** @import { Choice, Reply } from "./api.js" */
/** @import { Persona } from "./personas.js" */

const MAX_ENTRIES = 80;
const NEAR_THE_END = 40; // Pixels.

/**
 * A line of chat.
 * @param {"p" | "li"} tag @param {{ name: string, colour: string }} who @param {string} text
 */
export function chatLine(tag, who, text) {
  const name = make("bdi", "name", who.name);
  name.style.color = who.colour;
  return make(tag, "said", name, " ", make("bdi", "", text));
}

export class ChatLog {
  #element = find("#log", HTMLElement);
  /** By table. @type {Map<string, ReplyCard>} */
  #boards = new Map();
  /** The latest announcement with buttons. @type {ReplyCard | null} */
  #announcement = null;
  #following = true;
  #scrolledTo = 0;
  #sizes = new ResizeObserver(() => this.#scrollToEnd());
  #onChoice;

  /** @param {(choice: Choice, card: ReplyCard) => void} onChoice */
  constructor(onChoice) {
    this.#onChoice = onChoice;
    this.#sizes.observe(this.#element);
    this.#element.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#element;
      // A picture that loads moves the end away too, but only the reader scrolls up.
      if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END) this.#following = true;
      else if (scrollTop < this.#scrolledTo) this.#following = false;
      this.#scrolledTo = scrollTop;
    });
  }

  /** Whether some game is still going. */
  get playing() {
    return [...this.#boards.values()].some((card) => !card.reply.table?.over);
  }

  /** @param {Persona} who @param {string} text */
  said(who, text) {
    this.#following = true;
    this.#add(chatLine("p", who, text));
  }

  /** @param {string} text */
  failed(text) {
    this.#following = true;
    this.#add(make("p", "reply failed", text));
  }

  /**
   * @param {Reply} reply @param {Persona | null} to Null if nobody asked.
   * @param {ReplyCard | null} clicked
   */
  show(reply, to, clicked = null) {
    const { table } = reply;
    const board = table && this.#boards.get(table.id);
    if (board && table.revision < (board.reply.table?.revision ?? 0)) return;
    if (table) document.body.classList.add("at-table");
    if (board && board === clicked) {
      this.#following = board.element === this.#element.lastElementChild;
      board.show(reply);
      return this.#scrollToEnd();
    }

    const note = reply.private && to ? `only ${to.name} sees this` : "";
    const card = new ReplyCard(reply, note, this.#onChoice);
    const hadFocus = clicked?.element.contains(document.activeElement);
    board?.retire();
    if (table && clicked?.reply.table?.over) clicked.retire();
    if (table) this.#boards.set(table.id, card);
    if (to) this.#following = true;
    else if (!table && reply.choices.length > 0) {
      this.retireAnnouncement();
      this.#announcement = card;
    }
    // An announcement goes above a game in progress, so that its buttons stay under the hand.
    this.#add(card.element, to || table ? null : this.#boardAtTheEnd());
    if (hadFocus) card.focus();
  }

  /** For when the event that it announced is over. */
  retireAnnouncement() {
    this.#announcement?.retire();
    this.#announcement = null;
  }

  #boardAtTheEnd() {
    const last = this.#element.lastElementChild;
    const card = [...this.#boards.values()].find((board) => board.element === last);
    return card?.reply.table?.over === false ? last : null;
  }

  /** @param {HTMLElement} entry @param {Element | null} before */
  #add(entry, before = null) {
    this.#element.insertBefore(entry, before);
    this.#sizes.observe(entry);
    for (const old of [...this.#element.children].slice(0, -MAX_ENTRIES)) {
      this.#sizes.unobserve(old);
      old.remove();
    }
    for (const [id, card] of this.#boards) if (!card.element.isConnected) this.#boards.delete(id);
    this.#scrollToEnd();
  }

  #scrollToEnd() {
    if (this.#following) this.#element.scrollTop = this.#element.scrollHeight;
  }
}
