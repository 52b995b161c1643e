/** The page's own routes, and the token that opens them. */

/**
 * @typedef {object} Purchase
 * @property {number} id
 * @property {number} at
 * @property {string} reward
 * @property {number} price
 * @property {string} name
 * @property {string} platform
 * @property {boolean} role It waits for Discord, and can only be refunded.
 *
 * @typedef {{ name: string, title: string, opponents: Record<string, string> }} Game
 *
 * @typedef {object} State
 * @property {string} community
 * @property {boolean} main Whether this page may reload the config, which all communities share.
 * @property {Record<string, { state: string, detail: string }>} platforms
 * @property {{ pages: number, showing: boolean }} overlay
 * @property {boolean} panic
 * @property {{ on: boolean, test: boolean, status: string, health: number }} barrage
 * @property {{ game: string, title: string, mover: string | null, votes: number | null } | null} crowd
 * @property {Game[]} games
 * @property {number} waiting
 * @property {Purchase[]} queue
 *
 * @typedef {object} History
 * @property {{ at: number, title: string, name: string, outcome: string, points: number }[]} games
 * @property {{ at: number, ending: string, shooters: number, points: number }[]} barrages
 * @property {{ at: number, actor: string | null, action: string, detail: string, subject: string | null }[]} log
 *
 * @typedef {object} Setting
 * @property {string} key
 * @property {string} about
 * @property {string} expects
 * @property {boolean} switch
 * @property {boolean} list
 * @property {string[]} choices
 * @property {[number, number] | null} range
 * @property {string} value As an admin would type it.
 * @property {boolean} changed From what the config says.
 *
 * @typedef {{ done: boolean, text: string }} Answer
 * @typedef {(command: string) => Promise<Answer>} Run
 */

const TIMEOUT = 10_000; // Milliseconds.
const KEY = "chatcade control token";
// A tab keeps its own, so that two communities can be open side by side.
const STORES = [() => sessionStorage, () => localStorage];

/** The token is of no use. */
export class Locked extends Error {}

export class ControlApi {
  #token = "";
  #hasWorked = false;

  constructor() {
    for (const store of STORES) this.#token ||= attempt(() => store().getItem(KEY)) ?? "";
    this.readAddress();
  }

  /** Takes the token out of the address bar, which may be on stream. */
  readAddress() {
    if (!location.hash.includes("token=")) return;
    this.use(location.hash);
    history.replaceState(null, "", location.pathname);
  }

  /** @param {string} pasted A token, or an address that has one. */
  use(pasted) {
    const [, inAddress] = /[#&]token=([^&]*)/.exec(pasted) ?? [];
    const token = inAddress === undefined ? pasted : attempt(() => decodeURIComponent(inAddress));
    this.#token = token?.trim() ?? "";
    this.#hasWorked = false;
    attempt(() => sessionStorage.setItem(KEY, this.#token));
  }

  forget() {
    this.use("");
    for (const store of STORES) attempt(() => store().removeItem(KEY));
  }

  /** @returns {Promise<State>} */
  state() {
    return this.#request("state");
  }

  /** @returns {Promise<History>} */
  history() {
    return this.#request("history");
  }

  /** @returns {Promise<Setting[]>} */
  async settings() {
    return (await this.#request("settings")).settings;
  }

  /** @type {Run} */
  run(command) {
    return this.#request("command", { command });
  }

  /** @returns {Promise<Answer>} */
  reload() {
    return this.#request("reload", {});
  }

  /** @param {string} route @param {object} [body] */
  async #request(route, body) {
    const token = this.#token;
    if (!token) throw new Locked("This page has no token yet.");
    if (!/^[ -~]+$/.test(token)) throw new Locked("That is not a token.");
    const response = await fetch(`control/${route}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT),
    }).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if (!response || !answer) throw new Error("Chatcade isn't answering.");
    if (response.status === 401) {
      const wrong = "This token is wrong, or has been replaced.";
      throw new Locked(this.#hasWorked ? "This page's token has been replaced." : wrong);
    }
    if (response.status === 403) throw new Locked(answer.error);
    if (!response.ok) throw new Error(answer.error);
    if (!this.#hasWorked && token === this.#token) {
      this.#hasWorked = true;
      for (const store of STORES) attempt(() => store().setItem(KEY, token));
    }
    return answer;
  }
}

/**
 * A browser may forbid storage, and an address may be mangled.
 * @template T @param {() => T} work
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}
