/** Renaming typed commands, and leaving them to other bots. Each is an entry of `chat.commands`. */

import { make, setText } from "../common/dom.js";
import { button, setEnabled } from "../common/press.js";
import { labelled, Note, onEnter, textField } from "./forms.js";
import { Rows } from "./rows.js";
import { COMMON, COMMANDS as SAY } from "./strings.js";

/** @import { Page, Panel } from "./panels.js" */

/**
 * @typedef {{ name: string, usual: string, about: string, names: string[] | null, can_be_off: boolean, works: boolean }} Command
 * @typedef {{ prefix: string, most: { names: number, letters: number }, warnings: string[], commands: Command[] }} Commands
 */

const OFF = "off";
const WORD = /^[\p{L}\p{M}\p{N}_]+$/u;

/** @type {Panel} */
export const COMMAND_NAMES_PANEL = {
  name: "command-names",
  tab: "chat",
  title: SAY.title,
  audience: "admins",
  mount(body, page) {
    const editor = new Editor(body, page);
    return async () => editor.show(await page.api.request("commands"));
  },
};

/**
 * The setting has a command's usual name in English, and chat teaches the language's own.
 * @param {Command} command @param {string[]} names
 */
function taught({ name, usual }, names) {
  return names.map((each) => (each === name ? usual : each));
}

class Editor {
  #page;
  #rows;
  #which = make("select", "");
  #names = textField({ maxLength: 200, autocapitalize: "off" });
  #note = new Note("", 3);
  #off = button(SAY.off, () => this.#save([OFF]));
  #usual = button(SAY.usual, () => this.#save([this.#which.value]));
  #warnings = make("p", "error");
  /** @type {Commands} */
  #known = { prefix: "", most: { names: 0, letters: 0 }, warnings: [], commands: [] };

  /** @param {HTMLElement} body @param {Page} page */
  constructor(body, page) {
    this.#page = page;
    /** @type {Rows<Command>} */
    this.#rows = new Rows(
      body,
      ({ name }) => name,
      () => this.#row(),
    );
    const save = button(COMMON.save, () => this.#rename(), "main fixed");
    onEnter(this.#names, save);
    this.#which.addEventListener("change", () => this.#choose());
    body.append(
      make("p", "quiet", SAY.about),
      labelled(SAY.command, this.#which),
      labelled(SAY.names, this.#names, save),
      make("div", "buttons", this.#off, this.#usual),
      this.#note.element,
      this.#rows.element,
      this.#warnings,
    );
  }

  get #command() {
    return /** @type {Command} */ (
      this.#known.commands.find(({ name }) => name === this.#which.value)
    );
  }

  /** @param {Commands} known */
  show(known) {
    const isNew =
      known.prefix !== this.#known.prefix ||
      !known.commands.some(({ name }) => name === this.#which.value);
    this.#known = known;
    if (isNew) {
      const options = known.commands.map(
        ({ name, usual }) => new Option(known.prefix + usual, name),
      );
      options.sort((one, other) => one.text.localeCompare(other.text));
      this.#which.replaceChildren(...options);
      this.#which.value = "fire";
      this.#choose();
    }
    this.#enable();
    this.#rows.show(
      known.commands.filter(({ names }) => names),
      SAY.empty,
    );
    setText(this.#warnings, known.warnings.join(" "));
  }

  #enable() {
    const { names, can_be_off } = this.#command;
    setEnabled(this.#off, can_be_off && names?.[0] !== OFF);
    setEnabled(this.#usual, names !== null);
  }

  #choose() {
    const { name, names, about, works } = this.#command;
    this.#names.value = names?.[0] === OFF ? "" : taught(this.#command, names ?? [name]).join(", ");
    this.#note.clear(works || names ? about : SAY.idle);
    this.#enable();
  }

  #rename() {
    const { most } = this.#known;
    const typed = this.#names.value.split(/[,、，]/).map((name) => name.trim());
    const { name: declared, usual } = this.#command;
    const names = typed
      .filter(Boolean)
      .map((name) => name.replace(/^[\p{P}\p{S}]+/u, ""))
      .map((name) => (name.toLowerCase() === usual ? declared : name));
    const isFit = names.every((name) => WORD.test(name) && name.length <= most.letters);
    if (isFit && names.length && names.length <= most.names) return this.#save(names);
    this.#note.show({ done: false, text: SAY.hint(most.names, most.letters) });
  }

  /** @param {string[]} wanted */
  async #save(wanted) {
    const { name, names } = this.#command;
    const [now, next] = [names ?? [name], wanted].map((each) => each.join("+"));
    const isUsual = next.toLowerCase() === name;
    if (isUsual ? names : next !== now) {
      const change = isUsual
        ? `remove chat.commands ${name}=${now}`
        : `add chat.commands ${name}=${next}`;
      const answer = await this.#page.run(`admin ${change}`);
      if (!answer.done) return this.#note.show(answer);
    }
    this.#choose();
    const [usual, typed] = [[name], wanted].map((each) => this.#typed(this.#command, each));
    const text = next === OFF ? SAY.turnedOff(usual) : SAY.renamed(usual, typed);
    this.#note.show({ done: true, text: isUsual ? SAY.restored(usual) : text });
  }

  /** @param {Command} command @param {string[]} names */
  #typed(command, names) {
    return taught(command, names)
      .map((name) => this.#known.prefix + name)
      .join(", ");
  }

  #row() {
    const [usual, now] = [make("b", ""), make("bdi", "quiet")];
    return {
      element: make("li", "line", make("span", "lines", usual, now)),
      /** @param {Command} command */
      show: (command) => {
        const names = command.names ?? [];
        setText(usual, this.#typed(command, [command.name]));
        setText(now, names[0] === OFF ? SAY.isOff : SAY.isTyped(this.#typed(command, names)));
      },
    };
  }
}
