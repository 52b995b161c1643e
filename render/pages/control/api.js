/** The page's own routes. */

import { LANGUAGE, t } from "../common/language.js";
import { MOD } from "./mod-strings.js";
import { Token } from "./token.js";

/** @import { Events } from "../common/events.js" */

/**
 * @typedef {object} Purchase
 * @property {number} id
 * @property {number} at
 * @property {string} reward
 * @property {number} price
 * @property {string} name
 * @property {string} platform
 * @property {boolean} role It waits for Discord, and can only be refunded.
 * @property {"waiting" | "fulfilled" | "refunded"} state
 * @property {string} text The buyer's, unfiltered. Empty if the reward asks for none.
 * @property {boolean} unfit The filter keeps that text from viewers.
 *
 * @typedef {{ name: string, title: string, opponents: Record<string, string> }} Game
 *
 * @typedef {object} State
 * @property {string} community
 * @property {string} language
 * @property {"admin" | "mod"} role A mod's page hides all that has the class `admin-only`.
 * @property {string | null} mod The name on a mod's link.
 * @property {boolean} main Whether this page may reload the config, which all communities share.
 * @property {Record<string, { state: string, detail: string }>} platforms
 * @property {{ pages: number, showing: boolean }} overlay
 * @property {boolean} panic
 * @property {boolean} paused The schedule.
 * @property {Events} events
 * @property {string} status Of the events, in words.
 * @property {{ game: string, title: string, mover: string | null, votes: number | null } | null} crowd
 * @property {Game[]} games
 * @property {number} waiting
 * @property {Purchase[]} queue
 *
 * @typedef {object} History
 * @property {{ at: number, title: string, name: string, outcome: string, points: number }[]} games
 * @property {{ at: number, title: string, ending: string, players: number, points: number }[]} events
 * @property {{ at: number, actor: string | null, action: string, detail: string, subject: string | null }[]} log
 *
 * @typedef {object} Setting
 * @property {string} key
 * @property {string} about
 * @property {string} expects
 * @property {Record<string, string>} labels Of those choices that are no words of ours.
 * @property {boolean} switch
 * @property {boolean} list
 * @property {boolean} optional It may be left empty.
 * @property {string[]} choices
 * @property {Record<string, string> | null} ticks The labels of all that its list may hold.
 * @property {[number, number] | null} range
 * @property {string} value As an admin would type it, but "" for none.
 * @property {boolean} changed From what the config says.
 *
 * @typedef {{ done: boolean, text: string }} Answer
 * @typedef {{ fields?: Record<string, string>, rank?: string }} Form The command's values, each whole.
 * @typedef {(command: string, form?: Form) => Promise<Answer>} Run
 */

const TIMEOUT = 10_000; // Milliseconds.
const ASKING_DISCORD = 40_000;
const SILENT = t("Chatcade isn't answering.");

/** The token is of no use. */
export class Locked extends Error {}

export class ControlApi {
  token = new Token();
  isDemo = false;
  #worked = ""; // The last token that did.

  /** @param {number[]} purchases To tell of even if they no longer wait. @returns {Promise<State>} */
  state(purchases) {
    return this.request(`state?purchases=${purchases}`);
  }

  /** @returns {Promise<History>} */
  history() {
    return this.request("history");
  }

  /** @returns {Promise<Setting[]>} */
  async settings() {
    return (await this.request("settings")).settings;
  }

  /** @type {Run} */
  run(command, form) {
    return this.request("command", { command, ...form }, form && ASKING_DISCORD);
  }

  /** @returns {Promise<Answer>} */
  reload() {
    return this.request("reload", {});
  }

  /**
   * With a body it is a POST: JSON, or a file's bytes. Throws the reason for any answer but 2xx.
   * @param {string} route What follows `control/`.
   * @param {object | Blob} [body]
   * @param {number} [patience] Milliseconds.
   */
  async request(route, body, patience = TIMEOUT) {
    const answer = await (await this.fetch(route, body, patience)).json().catch(() => null);
    if (!answer) throw new Error(SILENT);
    return answer;
  }

  /** @param {string} route @param {object | Blob} [body] @param {number} [patience] */
  async fetch(route, body, patience = TIMEOUT) {
    const token = this.token.value;
    if (!token) throw new Locked(t("This page has no token yet."));
    if (!/^[ -~]+$/.test(token)) throw new Locked(t("That is not a token."));
    const isFile = body instanceof Blob;
    const type = isFile ? "application/octet-stream" : "application/json";
    const response = await fetch(`control/${route}`, {
      method: body ? "POST" : "GET",
      headers: {
        Authorization: `Bearer ${token}`,
        "Content-Type": type,
        "Accept-Language": LANGUAGE,
      },
      body: isFile ? body : body && JSON.stringify(body),
      signal: AbortSignal.timeout(patience),
    }).catch(() => null);
    const answer = response?.ok ? {} : await response?.json().catch(() => null);
    if (!response || !answer) throw new Error(SILENT);
    this.isDemo = response.headers.has("Chatcade-Demo");
    if (response.status === 401) throw new Locked(this.#whyRefused(token));
    if (response.status === 403) throw new Locked(answer.error);
    if (!response.ok) throw new Error(answer.error);
    if (token === this.token.value) this.token.remember(this.isDemo);
    this.#worked = `${this.isDemo} ${token}`;
    return response;
  }

  /** @param {string} token */
  #whyRefused(token) {
    if (this.token.isMod && !this.isDemo) return MOD.revoked;
    if (this.#worked === `${this.isDemo} ${token}`)
      return t("This page's token has been replaced.");
    if (this.isDemo) return t("The demo is running at this address, and this is not its token.");
    return t("This token is wrong, or has been replaced.");
  }
}
