/** The HTTP API, as any bridge would use it. */

import { t } from "../common/language.js";

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {string} command
 * @property {"plain" | "main" | "on" | "danger"} look
 * @property {number} row
 * @property {string | null} menu
 * @property {string | null} about
 * @property {boolean} disabled
 *
 * @typedef {{ id: string, move: number, revision: number, over: boolean }} Table
 *
 * @typedef {object} Reply
 * @property {string} text The caption, and what a chat with no buttons is told besides.
 * @property {string} caption
 * @property {string | null} image
 * @property {string | null} alt
 * @property {string | null} sound
 * @property {boolean} private
 * @property {Button[]} buttons
 * @property {Table | null} table
 *
 * @typedef {{ kind: "raid" | "sub" | "gift" | "tip", amount?: number }} Support
 * @typedef {{ id: number, name: string, colour: string, text: string }} Line
 *
 * @typedef {object} State What the public API doesn't tell.
 * @property {Record<string, { revision: number, users: string[] }>} tables In play.
 * @property {number} size Of the simulated crowd.
 * @property {Line[]} lines What it has said lately.
 * @property {string} prefix
 * @property {string} language
 * @property {Record<string, string>} renames
 * @property {string} overlay_url
 * @property {Events} events
 * @property {Pick<Button, "label" | "command" | "look">[]} choices Of the event that is on.
 * @property {boolean} voting A crowd game is on.
 */

/** @import { Events } from "../common/events.js" */
/** @import { Persona } from "./personas.js" */

const TIMEOUT = 30_000; // Milliseconds.
const GONE = t("Chatcade isn't answering. Is chatcade demo still running?");

/** Chatcade said no, so nothing was done. After any other error, nobody knows. */
export class Rejected extends Error {}

export class PlaygroundApi {
  #token = new URLSearchParams(location.hash.slice(1)).get("token") ?? "";

  /** Changes when it has been replaced. */
  get token() {
    return this.#token;
  }

  /**
   * @param {Persona} who @param {string} text @param {Table | null} table That of a clicked choice.
   * @returns {Promise<Reply[]>}
   */
  async chat(who, text, table = null) {
    const body = { user: who.user, name: who.name, role: who.role, text, table };
    return (await this.#request("api/v1/chat?rich=1", body)).replies;
  }

  /** @param {number} after @returns {Promise<(Reply & { id: number })[]>} */
  async messages(after) {
    return (await this.#request(`api/v1/messages?rich=1&after=${after}`)).replies;
  }

  /** @param {Persona} who @returns {Promise<number>} */
  async points(who) {
    return (await this.#request(`api/v1/points/${who.user}`)).points;
  }

  /** @param {Persona} who @param {Support} support */
  support({ user, name }, support) {
    return this.#request("api/v1/support", { user, name, ...support });
  }

  /**
   * @param {Persona[]} people @param {string[]} tables Those to tell of, besides the people's.
   * @returns {Promise<State>}
   */
  state(people, tables) {
    const query = [
      ...people.map(({ user }) => `user=${user}`),
      ...tables.map((id) => `table=${id}`),
    ];
    return this.#request(`playground/state?${query.join("&")}`);
  }

  /** @param {string} table @returns {Promise<Reply | null>} */
  async board(table) {
    return (await this.#request(`playground/tables/${table}`)).reply;
  }

  /** @param {string} path @param {object} [body] */
  async #request(path, body) {
    let response = /^\w+$/.test(this.#token) ? await this.#fetch(path, body) : null;
    if (!response || response.status === 401) {
      this.#token = "";
      this.#token = (await read(await this.#fetch("playground/token", {}))).token;
      response = await this.#fetch(path, body);
    }
    return read(response);
  }

  /** @param {string} path @param {object} [body] */
  async #fetch(path, body) {
    try {
      return await fetch(path, {
        method: body ? "POST" : "GET",
        headers: { Authorization: `Bearer ${this.#token}`, "Content-Type": "application/json" },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT),
      });
    } catch {
      throw new Error(GONE);
    }
  }
}

/** @param {Response} response */
async function read(response) {
  const answer = await response.json().catch(() => null);
  if (answer?.error && !response.ok && response.status < 500) throw new Rejected(answer.error);
  if (!response.ok || !answer) throw new Error(answer?.error ?? GONE);
  return answer;
}
