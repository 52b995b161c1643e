/**
 * Your conversation with Chatcade. Each table has one live board; its earlier ones are retired.
 *
 * The log grows upwards from its end, and a live board there stays last, so its buttons keep still.
 */

import { find, make } from "../common/dom.js";
import { t } from "../common/language.js";
import { fitsInANote, Note } from "./note.js";
import { ReplyCard } from "./reply.js";

/** @import { Button, Reply } from "./api.js" */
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
  note = new Note();
  #element = find("#log", HTMLElement);
  /** @type {ReplyCard[]} */
  #cards = [];
  /** By table. @type {Map<string, ReplyCard>} */
  #boards = new Map();
  /** The latest announcement with buttons. @type {ReplyCard | null} */
  #announcement = null;
  #following = true;
  #scrolledTo = 0;
  #sizes = new ResizeObserver(() => this.#scrollToEnd());
  #onChoice;

  /** @param {(choice: Button, card: ReplyCard) => void} onChoice */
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

  /** The tables that are shown as still going. */
  get live() {
    return [...this.#boards].filter(([, card]) => card.isLive).map(([table]) => table);
  }

  /** The one that is shown, or 0. @param {string} table */
  revision(table) {
    return this.#boards.get(table)?.reply.table?.revision ?? 0;
  }

  /** @param {Persona} who @param {string} text */
  said(who, text) {
    const line = chatLine("p", who, text);
    this.#following = true;
    this.#add(line, this.#boardAtTheEnd());
    return line;
  }

  /** @param {string} text */
  failed(text) {
    const [entry, board] = [make("p", "reply failed", text), this.#boardAtTheEnd()];
    if (board) return this.note.show(entry, () => board.focus());
    this.#following = true;
    this.#add(entry);
  }

  /**
   * @param {Reply[]} replies @param {Persona} to
   * @param {ReplyCard | HTMLElement | null} cause The card that was clicked, or the line typed.
   */
  answered(replies, to, cause) {
    const clicked = cause instanceof ReplyCard ? cause : null;
    const hadFocus = clicked?.element.contains(document.activeElement);
    if (replies.length > 0) this.note.close();
    for (const reply of replies) {
      if (this.#update(reply, (board) => board === clicked || this.#isLast(board))) continue;
      const aside = reply.private ? t`only ${to.name} sees this` : "";
      const card = new ReplyCard(reply, aside, this.#onChoice);
      const board = clicked?.isLive ? clicked : this.#boardAtTheEnd();
      if (board && fitsInANote(reply)) {
        this.note.show(card.element, () => board.focus());
        const harmless = reply.buttons.findIndex(({ look }) => look !== "danger");
        if (hadFocus && harmless >= 0) card.focus(harmless);
        continue;
      }
      if (reply.table && clicked?.reply.table?.over) clicked.retire();
      this.#following = true;
      if (cause instanceof HTMLElement && reply === replies[0]) this.#add(cause);
      this.#addCard(card);
      if (hadFocus) card.focus();
    }
  }

  /** What nobody asked for. @param {Reply} reply */
  told(reply) {
    const shown = reply.table && this.#boards.get(reply.table.id)?.reply.table;
    if (shown && shown.move < (reply.table?.move ?? 0)) this.note.close();
    const used = this.#cards.find((card) => card.inUse && !card.reply.table?.over);
    const busy = used ?? this.#boardAtTheEnd();
    if (this.#update(reply, (board) => Boolean(busy) || this.#isLast(board))) return;
    const card = new ReplyCard(reply, "", this.#onChoice);
    if (!reply.table && reply.buttons.length > 0) {
      this.retireAnnouncement();
      this.#announcement = card;
    }
    this.#addCard(card, reply.table ? used : busy);
  }

  /** For a table that Chatcade no longer has. @param {string} table */
  retireBoard(table) {
    this.#boards.get(table)?.retire();
    this.#boards.delete(table);
  }

  /** For when the event that it announced is over. */
  retireAnnouncement() {
    this.#announcement?.retire();
    this.#announcement = null;
  }

  /**
   * @param {Reply} reply @param {(board: ReplyCard) => boolean} staysPut
   * @returns {boolean} Whether the table's board now shows it, or something later.
   */
  #update(reply, staysPut) {
    const board = reply.table && this.#boards.get(reply.table.id);
    if (!board || !reply.table) return false;
    if (reply.table.revision < this.revision(reply.table.id)) return true;
    if (!staysPut(board)) return false;
    this.#keepingStill(() => board.show(reply));
    if (reply.table.over && board.element.contains(document.activeElement)) this.#following = true;
    return true;
  }

  /** @param {ReplyCard} card */
  #isLast(card) {
    return card.element === this.#element.lastElementChild;
  }

  #boardAtTheEnd() {
    return this.#cards.find((card) => card.isLive && this.#isLast(card));
  }

  /** @param {ReplyCard} card @param {ReplyCard} [before] */
  #addCard(card, before) {
    const { table } = card.reply;
    if (table) {
      // A break opens tables by itself, and the event's buttons must stay under the pointer.
      if (!document.querySelector(".stream button:hover")) document.body.classList.add("at-table");
      this.retireBoard(table.id);
      this.#boards.set(table.id, card);
    }
    this.#cards.push(card);
    this.#add(card.element, before);
  }

  /** @param {HTMLElement} entry @param {ReplyCard} [before] */
  #add(entry, before) {
    this.#keepingStill(() => {
      this.#element.insertBefore(entry, before?.element ?? null);
      this.#sizes.observe(entry);
      for (const old of [...this.#element.children].slice(0, -MAX_ENTRIES)) {
        this.#sizes.unobserve(old);
        old.remove();
      }
    });
    this.#cards = this.#cards.filter((card) => card.element.isConnected);
    for (const [id, card] of this.#boards) if (!card.element.isConnected) this.#boards.delete(id);
  }

  /** Away from the end, the buttons in use are what keeps still. @param {() => void} change */
  #keepingStill(change) {
    const used = this.#cards.find((card) => card.inUse)?.element;
    const foot = () => used?.getBoundingClientRect().bottom ?? 0;
    const before = foot();
    change();
    if (this.#following) this.#scrollToEnd();
    else if (used?.isConnected) this.#element.scrollTop += foot() - before;
  }

  #scrollToEnd() {
    if (this.#following) this.#element.scrollTop = this.#element.scrollHeight;
  }
}
