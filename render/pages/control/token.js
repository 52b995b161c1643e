/** The page's token. A tab keeps its own, so that two communities can be open side by side. */

import { attempt } from "../common/dom.js";

const KEY = "chatcade control token";
// Changes whenever a tab is told to forget. The tokens that other tabs got before that are void.
const ERA = "chatcade control era";
const FOR_MODS = "mod-"; // Starts the token of a mod's link.

/** @param {Storage} store */
const eraIn = (store) => store.getItem(ERA) ?? "";

export class Token {
  #value = attempt(() => sessionStorage.getItem(KEY)) ?? "";
  #isNew = false;

  constructor() {
    if (!this.value) this.#keep(attempt(() => localStorage.getItem(KEY)) ?? "");
    this.readAddress();
  }

  get value() {
    if (attempt(() => eraIn(sessionStorage) !== eraIn(localStorage))) this.#keep("");
    return this.#value;
  }

  get isMod() {
    return this.value.startsWith(FOR_MODS);
  }

  /** Takes it out of the address bar, which may be on stream. */
  readAddress() {
    if (!location.hash.includes("token=")) return;
    this.use(location.hash);
    history.replaceState(null, "", location.pathname);
  }

  /** @param {string} pasted A token, or an address that has one. */
  use(pasted) {
    const [, inAddress] = /[#&]token=([^&]*)/.exec(pasted) ?? [];
    const token = inAddress === undefined ? pasted : attempt(() => decodeURIComponent(inAddress));
    this.#keep(token?.trim() ?? "");
    this.#isNew = true;
  }

  /**
   * Once it has worked, it is kept for new tabs.
   * @param {boolean} isDemo The demo has the real page's address, and must not oust its token.
   */
  remember(isDemo) {
    attempt(() => {
      const kept = localStorage.getItem(KEY);
      // Nor must a mod's link that the streamer tries out.
      const isTaken = kept && (isDemo || (this.isMod && !kept.startsWith(FOR_MODS)));
      if (this.#isNew && this.value && !isTaken) localStorage.setItem(KEY, this.value);
    });
    this.#isNew = false;
  }

  forget() {
    attempt(() => localStorage.removeItem(KEY));
    attempt(() => localStorage.setItem(ERA, String(Math.random())));
    this.#keep("");
  }

  /** @param {string} value */
  #keep(value) {
    this.#value = value;
    attempt(() => sessionStorage.setItem(KEY, value));
    attempt(() => sessionStorage.setItem(ERA, eraIn(localStorage)));
  }
}
