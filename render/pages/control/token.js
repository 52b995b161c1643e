/** The page's token. A tab keeps its own, so that two communities can be open side by side. */

import { attempt } from "../common/dom.js";

const KEY = "chatcade control token";
// Changes whenever a tab is told to forget. The tokens that other tabs got before that are void.
const ERA = "chatcade control era";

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
      const isTaken = isDemo && localStorage.getItem(KEY);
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
