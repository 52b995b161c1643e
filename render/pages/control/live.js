/** What is on air: the connections, panic, the events and the crowd games. */

import { find, make, setText } from "../common/dom.js";
import { counted } from "../common/language.js";
import { onPress, setEnabled, settle } from "../common/press.js";
import { ask } from "./ask.js";
import { EventCards } from "./events.js";
import { titled } from "./widgets.js";

/** @import { Game, Run, State } from "./api.js" */

const VOTES = { one: "vote", other: "votes" };
/** @type {Record<string, [mood: string, words: string]>} */
const CONNECTION_STATES = {
  off: ["off", "Not set up"],
  connecting: ["wait", "Connecting…"],
  connected: ["good", "Connected"],
  read_only: ["wait", "Reading only"],
  failed: ["bad", "Down"],
};

export class Live {
  #run;
  #panic = find("#panic", HTMLElement);
  #events;
  #panicking = false;
  #connections = "";
  #games = "";
  /** @type {GameRow[]} */
  #rows = [];

  /** @param {Run} run */
  constructor(run) {
    this.#run = run;
    onPress(this.#panic, () => run(this.#panicking ? "mod panic off" : "mod panic"));
    this.#events = new EventCards(run);
  }

  /** @param {State} state */
  show(state) {
    // Two mods may reach for it at once, and the second must not end it.
    if (state.panic && !this.#panicking) settle(this.#panic);
    if (!state.panic) setEnabled(this.#panic, true);
    this.#panicking = state.panic;
    setText(this.#panic, state.panic ? "End panic" : "Panic");
    this.#panic.className = state.panic ? "" : "danger";
    find("#panicking", HTMLElement).hidden = !state.panic;
    this.#showConnections(state);
    this.#events.show(state);
    this.#showCrowd(state);
  }

  /** @param {State} state */
  #showConnections({ platforms, overlay }) {
    const connections = Object.entries(platforms).map(([name, { state, detail }]) => [
      titled(name),
      ...CONNECTION_STATES[state],
      detail,
    ]);
    const pages = overlay.pages > 1 ? ` (${overlay.pages} pages)` : "";
    if (overlay.showing) connections.push(["Overlay", "good", `Showing${pages}`, ""]);
    else if (overlay.pages) connections.push(["Overlay", "wait", `Not showing${pages}`, ""]);
    else
      connections.push(["Overlay", "bad", "Not connected", "Add it to OBS as a browser source."]);
    if (this.#connections === JSON.stringify(connections)) return;
    this.#connections = JSON.stringify(connections);
    find("#connections", HTMLElement).replaceChildren(
      ...connections.map(([name, mood, words, detail]) =>
        make("li", mood, make("b", "", name), make("span", "", words), make("p", "quiet", detail)),
      ),
    );
  }

  /** @param {State} state */
  #showCrowd({ crowd, games, events }) {
    if (this.#games !== JSON.stringify(games)) {
      this.#games = JSON.stringify(games);
      this.#rows = games.map((game) => new GameRow(game, this.#run));
      find("#games", HTMLElement).replaceChildren(...this.#rows.map((row) => row.element));
    }
    for (const row of this.#rows) row.show(crowd?.game ?? null);
    let status = "All of chat plays one game on the overlay, by vote.";
    if (crowd) {
      let now = `${crowd.mover} is to move`;
      if (crowd.votes !== null) now = `${counted(crowd.votes, VOTES)} so far`;
      status = `Chat is playing ${crowd.title}. ${events.on ? "It waits for the event" : now}.`;
    }
    setText(find("#crowd-status", HTMLElement), status);
    find("#crowd-on", HTMLElement).hidden = !crowd;
  }
}

class GameRow {
  #name;
  #start = make("button", "main", "Start");
  #stop = make("button", "", "Stop");

  /** @param {Game} game @param {Run} run */
  constructor({ name, title, opponents }, run) {
    this.#name = name;
    const against = make("select", "", new Option("Chat plays alone", ""));
    against.setAttribute("aria-label", `Opponent in ${title}`);
    for (const [word, label] of Object.entries(opponents)) {
      against.add(new Option(`Against ${label.replace(/^The /, "the ")}`, word));
    }
    against.hidden = against.length === 1;
    this.#start.setAttribute("aria-label", `Start ${title}`);
    this.#stop.setAttribute("aria-label", `Stop ${title}`);
    onPress(this.#start, () => run(`${name} crowd ${against.value}`));
    onPress(this.#stop, async () => {
      const question = `Stop ${title}? Chat's game can't be picked up again.`;
      if (await ask(question, "Stop it")) await run(`${name} crowd stop`);
    });
    this.element = make("li", "", make("b", "", title), this.#start, this.#stop, against);
  }

  /** @param {string | null} playing */
  show(playing) {
    setEnabled(this.#start, playing === null);
    setEnabled(this.#stop, playing === this.#name);
  }
}
