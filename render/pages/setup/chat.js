/** Beside every screen: the stream's chat as it arrives, or before there is one, a picture. */

import { find, make, setText } from "../common/dom.js";
import { WORDS } from "./words.js";

/** @import { Home } from "./types.js" */

const HUES = 6;

export class ChatPane {
  #aside = find("aside", HTMLElement);
  #art = make(
    "div",
    "art",
    Object.assign(make("img", ""), { src: "static/setup/welcome.svg", alt: "" }),
    ...[1, 2, 3].map((rocket) => make("b", `shot-${rocket}`, WORDS.chat.shot)),
  );
  #channels = make("span", "channels");
  #hint = make("p", "quiet");
  #list = make("ol", "");
  #pane = make("section", "chat", make("h2", "", WORDS.chat.title, this.#channels));
  /** @type {Map<string, HTMLElement>} */
  #lines = new Map();

  constructor() {
    this.#art.setAttribute("aria-hidden", "true");
    this.#pane.append(this.#hint, this.#list);
    this.#aside.append(this.#art, this.#pane);
  }

  /** @param {Home | null} home Null takes it away. */
  show(home) {
    this.#aside.hidden = !home;
    if (!home) return;
    const channels = home.steps.filter((step) => step.is_channel && step.summary);
    [this.#art.hidden, this.#pane.hidden] = [channels.length > 0, !channels.length];
    const names = channels.map(({ summary }) => summary?.replace(/^@/, ""));
    setText(this.#channels, [...new Set(names)].join(", "));
    const chats = home.platforms.filter((each) => each.on_stream);
    const reached = chats.filter(({ state }) => state === "connected" || state === "read_only");
    const { quiet, noStream, failed, connecting } = WORDS.chat;
    this.#pane.classList.toggle("good", reached.length > 0);
    const trouble = chats.some(({ state }) => state === "failed") ? failed : connecting;
    const empty = reached.every((each) => each.awaits_stream) ? noStream : quiet;
    setText(this.#hint, reached.length ? (home.chat.length ? "" : empty) : trouble);
    this.#showLines(home.chat);
  }

  /** Lines that stay are left alone, so that only new ones slide in. @param {Home["chat"]} chat */
  #showLines(chat) {
    const now = new Map(chat.map((line) => [JSON.stringify(line), line]));
    for (const [key, element] of this.#lines) {
      if (!now.has(key) && this.#lines.delete(key)) element.remove();
    }
    for (const [key, { name, text, chat: from }] of now) {
      if (this.#lines.has(key)) continue;
      const hue = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % HUES;
      const element = make("li", "", make("bdi", `hue-${hue}`, name), make("bdi", "", text));
      if (from) element.append(make("small", "from", from));
      this.#lines.set(key, element);
      this.#list.append(element);
    }
  }
}
