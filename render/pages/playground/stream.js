/** The stream's side of the page: the overlay, the sound, and how the barrage stands. */

import { find, setText } from "../common/dom.js";
import { settle } from "../common/press.js";

/** @import { Barrage, State } from "./api.js" */

/** @type {Record<string, string>} */
const CAPTIONS = {
  idle: "No barrage is on.",
  test: "This is a test, which pays nothing. Z fires in it too.",
  vote: "Chat is playing on the overlay. Vote with the buttons in the chat.",
  countdown: "A barrage is starting. Press Z to join!",
  running: "Z fires, and the arrow keys move your rocket.",
  down: "The gift is down! Start another barrage?",
  escaped: "The gift got away. Start another barrage?",
  untouched: "Nobody hit the gift. Start another barrage?",
  stopped: "The barrage was stopped. Start another?",
};

export class Stream {
  eventOn = false;
  #frame = find("#overlay", HTMLIFrameElement);
  #audio = new Audio();
  #tag = 0;

  constructor() {
    const sound = find("#sound", HTMLButtonElement);
    sound.addEventListener("click", () => {
      const muted = !this.#audio.muted;
      this.#audio.muted = muted;
      sound.setAttribute("aria-pressed", String(!muted));
      setText(sound, muted ? "Sound off" : "Sound on");
      this.#tellOverlay();
    });
    this.#audio.volume = 0.6;
    this.#frame.addEventListener("load", () => this.#tellOverlay());
  }

  /** @param {string} url */
  open(url) {
    const { pathname, hash } = new URL(url);
    const path = pathname + hash; // On this page's own origin, which may be localhost.
    if (this.#frame.getAttribute("src") !== path) this.#frame.src = path;
  }

  /** @param {number} tag Of the rocket that is yours. */
  markRocket(tag) {
    this.#tag = tag;
    this.#tellOverlay();
  }

  /** @param {string} url */
  play(url) {
    if (this.#audio.muted) return;
    this.#audio.src = url;
    this.#audio.play().catch(() => {}); // Browsers refuse until the page has been clicked.
  }

  /** @param {Barrage} barrage @param {State} state */
  show({ phase, ending }, { testing, voting }) {
    const isReal = phase === "countdown" || phase === "running";
    const on = isReal || testing;
    const caption = find("#phase", HTMLElement);
    const meanwhile = testing ? "test" : voting ? "vote" : (ending ?? "idle");
    setText(caption, CAPTIONS[isReal ? phase : meanwhile]);
    caption.classList.toggle("on", on);
    if (on === this.eventOn) return;
    this.eventOn = on;
    const hadFocus = find(".barrage", HTMLElement).contains(document.activeElement);
    find("#start", HTMLElement).hidden = on;
    find("#stop", HTMLElement).hidden = !on;
    find("#pad", HTMLElement).hidden = !on;
    settle(find(on ? "#stop" : "#start", HTMLElement));
    if (hadFocus) find(on ? "#pad .danger" : "#start", HTMLElement).focus({ preventScroll: true });
  }

  #tellOverlay() {
    const message = { type: "playground", tag: this.#tag, muted: this.#audio.muted };
    this.#frame.contentWindow?.postMessage(message, location.origin);
  }
}
