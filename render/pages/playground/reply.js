/** One of Chatcade's messages: its words, its picture and its buttons. */

import { find, make } from "../common/dom.js";

/** @import { Choice, Reply } from "./api.js" */

const zoom = find("#zoom", HTMLDialogElement);
zoom.addEventListener("click", () => zoom.close());

export class ReplyCard {
  element = make("article", "reply");
  #image = make("img", "");
  #picture = make("button", "picture", this.#image);
  #words = make("div", "words");
  #onChoice;
  reply;

  /**
   * @param {Reply} reply @param {string} note
   * @param {(choice: Choice, card: ReplyCard) => void} onChoice
   */
  constructor(reply, note, onChoice) {
    this.reply = reply;
    this.#onChoice = onChoice;
    this.#picture.title = "Enlarge";
    this.#picture.addEventListener("click", () => this.#enlarge());
    this.element.append(this.#words);
    this.show(reply, note);
  }

  /** @param {Reply} reply @param {string} note */
  show(reply, note = "") {
    const focused = this.#buttons().find((button) => button === document.activeElement);
    this.reply = reply;
    this.element.classList.toggle("private", reply.private);
    if (reply.image) {
      // The element keeps its old picture until the new one has come, so nothing jumps.
      this.#image.src = reply.image;
      this.#image.alt = reply.alt ?? "";
      if (!this.#picture.parentNode) this.element.prepend(this.#picture);
    } else {
      this.#picture.remove();
    }
    const heading = make("div", "", make("span", "name", "Chatcade"), " ", make("small", "", note));
    const text = make("div", "", heading, make("p", "text", reply.caption));
    this.#words.replaceChildren(text, ...this.#rows(reply.choices));
    if (focused) this.focus(focused.dataset.command);
  }

  /** Put the keyboard on the button for `command`, or else on the main one. */
  focus(command = "") {
    // "hold 2" becomes "release 2".
    const subject = (text = "") => /\d+$/.exec(text)?.[0] ?? text;
    const buttons = this.#buttons();
    const same = buttons.find((button) => subject(button.dataset.command) === subject(command));
    const main = buttons.find((button) => button.matches(".main, .menu button"));
    (same ?? main)?.focus({ preventScroll: true });
  }

  /** Its buttons are of a moment that has passed. */
  retire() {
    this.element.classList.add("old");
    for (const button of this.#buttons()) button.disabled = true;
    for (const menu of this.#words.querySelectorAll(".menu")) menu.remove();
  }

  #buttons() {
    return [...this.#words.querySelectorAll("button")];
  }

  /** @param {Choice[]} choices */
  #rows(choices) {
    /** @type {Map<string | number, HTMLElement>} */
    const rows = new Map();
    for (const choice of choices) {
      const { menu } = choice;
      const row =
        rows.get(menu ?? choice.row) ??
        (menu ? make("fieldset", "menu", make("legend", "", menu)) : make("div", "row"));
      rows.set(menu ?? choice.row, row);
      const button = make("button", choice.look, choice.label);
      button.dataset.command = choice.command;
      button.title = choice.about ? `${choice.about}\n${choice.command}` : choice.command;
      button.addEventListener("click", (event) => {
        // The second half of a double click would land on the next board's button.
        if (event.detail !== 2 || !this.reply.table) this.#onChoice(choice, this);
      });
      row.append(button);
    }
    return rows.values();
  }

  #enlarge() {
    const large = find("#zoom img", HTMLImageElement);
    large.src = this.#image.src;
    large.alt = this.#image.alt;
    zoom.showModal();
  }
}
