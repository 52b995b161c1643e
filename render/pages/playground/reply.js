/** One of Chatcade's messages: its words, its picture and its buttons. */

import { find, make } from "../common/dom.js";
import { t } from "../common/language.js";
import { onPress, setEnabled } from "../common/press.js";

/** @import { Button, Reply } from "./api.js" */

const zoom = find("#zoom", HTMLDialogElement);
zoom.addEventListener("click", () => zoom.close());

export class ReplyCard {
  element = make("article", "reply");
  #image = make("img", "");
  #picture = make("button", "picture", this.#image);
  #typing = make("p", "typing");
  #side = make("div", "side", this.#picture, this.#typing);
  #words = make("div", "words");
  /** As drawn. @type {Button[]} */
  #choices = [];
  #onChoice;
  reply;

  /**
   * @param {Reply} reply @param {string} aside
   * @param {(choice: Button, card: ReplyCard) => void} onChoice
   */
  constructor(reply, aside, onChoice) {
    this.reply = reply;
    this.#onChoice = onChoice;
    this.element.tabIndex = -1;
    this.#picture.title = t("Enlarge");
    this.#picture.addEventListener("click", () => this.#enlarge());
    this.element.append(this.#words);
    this.show(reply, aside);
  }

  /** Whether it is the board of a game that is still going. */
  get isLive() {
    return this.reply.table?.over === false;
  }

  /** Whether the pointer or the focus is on one of its buttons. */
  get inUse() {
    return this.#buttons().some((button) => button.matches(":enabled:hover, :focus"));
  }

  /** @param {Reply} reply @param {string} aside */
  show(reply, aside = "") {
    const before = this.#choices;
    const focused = this.#buttons().findIndex((button) => button.matches(":focus"));
    this.reply = reply;
    this.#choices = reply.table ? inTheirPlaces(reply.buttons, before) : reply.buttons;
    this.element.classList.toggle("private", reply.private);
    if (reply.image) {
      // The element keeps its old picture until the new one has come, so nothing jumps.
      this.#image.src = reply.image;
      this.#image.alt = reply.alt ?? "";
      this.#typing.textContent = this.isLive ? howToType(reply) : "";
      if (!this.#side.parentNode) this.element.prepend(this.#side);
    } else {
      this.#side.remove();
    }
    const name = make("span", "name", "Chatcade");
    const heading = make("div", "", name, " ", make("small", "", aside));
    const text = make("div", "speech", heading, make("p", "text", reply.caption));
    this.#words.replaceChildren(text, ...this.#rows());
    if (focused < 0) return;
    const same = this.#choices.findIndex(({ command }) => command === before[focused].command);
    // "Hold 2" becomes "Release 2". On a board of another shape, no button inherits the focus.
    this.focus(same < 0 && before.length === this.#choices.length ? focused : same);
  }

  /** Put the keyboard on a button, or else just before them all. */
  focus(index = -1) {
    const button = this.#buttons()[index];
    if (button) button.disabled = false; // Still of no use, but it may keep the focus.
    (button ?? this.element).focus({ preventScroll: true });
  }

  /** Its buttons are of a moment that has passed. */
  retire() {
    this.element.classList.add("old");
    this.#typing.remove();
    for (const button of this.#buttons()) button.disabled = true;
    for (const menu of this.#words.querySelectorAll(".menu")) menu.remove();
  }

  /** In the order of the choices. */
  #buttons() {
    const buttons = [...this.#words.querySelectorAll("button")];
    return buttons.sort((a, b) => Number(a.value) - Number(b.value));
  }

  #rows() {
    /** @type {Map<string | number, HTMLElement>} */
    const rows = new Map();
    for (const [index, choice] of this.#choices.entries()) {
      const { menu } = choice;
      const row =
        rows.get(menu ?? choice.row) ??
        (menu ? make("fieldset", "menu", make("legend", "", menu)) : make("div", "row"));
      rows.set(menu ?? choice.row, row);
      const button = make("button", choice.look, choice.label);
      button.value = String(index);
      button.dataset.command = choice.command;
      button.title = choice.about ? `${choice.about}\n${choice.command}` : choice.command;
      button.disabled = choice.disabled;
      setEnabled(button, !choice.disabled);
      const choose = () => this.#onChoice(choice, this);
      // An announcement's Fire is made to be hammered.
      if (this.reply.table || this.reply.private) onPress(button, choose);
      else button.addEventListener("click", choose);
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

/**
 * A menu is drawn as a grid, so a box that has been filled stays in it, greyed out.
 * @param {Button[]} now @param {Button[]} before
 */
function inTheirPlaces(now, before) {
  const offered = now.filter(({ menu }) => menu);
  // A crowd's several menus of dice to keep have nothing in common from one roll to the next.
  if (new Set(offered.map(({ menu }) => menu)).size !== 1) return now;
  const known = before.filter(({ menu }) => menu === offered[0].menu);
  const places = known.map(
    (old) =>
      offered.find(({ command }) => command === old.command) ?? {
        ...old,
        label: old.label.split(":")[0],
        disabled: true,
      },
  );
  return [...new Set([...now.slice(0, now.indexOf(offered[0])), ...places, ...now])];
}

/** Of what a chat with no buttons is told, the sentences that name a command.
 * @param {Reply} reply
 */
function howToType({ text, caption, buttons }) {
  const sentences = text.slice(caption.length).split(/(?<=[.!?。])\s+/);
  return sentences.filter((each) => each.includes(` ${buttons[0]?.command[0]}`)).join(" ");
}
