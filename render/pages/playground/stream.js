/** The stream's side of the page: the overlay, the sound, and what is on. */

import { find, setText } from "../common/dom.js";
import { t } from "../common/language.js";

/** @import { State } from "./api.js" */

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
      setText(sound, muted ? t("Sound off") : t("Sound on"));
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

  /** @param {State} state */
  show(state) {
    const caption = find("#phase", HTMLElement);
    this.eventOn = state.events.on !== null;
    setText(caption, captionOf(state));
    caption.classList.toggle("on", this.eventOn);
  }

  #tellOverlay() {
    const message = { type: "playground", tag: this.#tag, muted: this.#audio.muted };
    this.#frame.contentWindow?.postMessage(message, location.origin);
  }
}

/** @param {State} state */
function captionOf({ events: { modes, on, in_break }, voting }) {
  const title = modes.find(({ name }) => name === on?.mode)?.title;
  if (on?.test && in_break) return t("This is a demo. Press Z to play for real.");
  if (on?.test) return t("This is a test, which pays nothing.");
  if (on) return t`${title} is on. Press Z, or a button below.`;
  if (voting) return t("Chat is playing. Vote with the buttons in the chat.");
  return in_break
    ? t("A break is on. The next game starts soon.")
    : t("No event is on. Pick one below.");
}
