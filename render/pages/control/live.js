/** What is on air: the connections, panic, the events and the crowd games. */

import { ask } from "../common/ask.js";
import { find, make, redrawn, setText } from "../common/dom.js";
import { counted, t } from "../common/language.js";
import { onPress, setEnabled, settle } from "../common/press.js";
import { EventCards } from "./events.js";
import { titled } from "./widgets.js";

/** @import { Game, Run, State } from "./api.js" */

const VOTES = { one: "vote", other: "votes" };
/** @type {Record<string, [mood: string, words: string]>} */
const CONNECTION_STATES = {
  off: ["off", t("Not set up")],
  connecting: ["wait", t("Connecting…")],
  connected: ["good", t("Connected")],
  read_only: ["wait", t("Reading only")],
  failed: ["bad", t("Down")],
};

export class Live {
  #run;
  #panic = find("#panic", HTMLElement);
  #events;
  #panicking = false;
  #drawConnections = redrawn(find("#connections", HTMLElement), (/** @type {string[][]} */ all) =>
    all.map(([name, mood, words, detail]) =>
      make("li", mood, make("b", "", name), make("span", "", words), make("p", "quiet", detail)),
    ),
  );
  #drawGames = redrawn(find("#games", HTMLElement), (/** @type {Game[]} */ games) => {
    this.#rows = games.map((game) => new GameRow(game, this.#run));
    return this.#rows.map((row) => row.element);
  });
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
    setText(this.#panic, state.panic ? t("End panic") : t("Panic"));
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
    const pages =
      overlay.pages > 1 ? ` (${counted(overlay.pages, { one: "page", other: "pages" })})` : "";
    if (overlay.showing) connections.push([t("Overlay"), "good", t("Showing") + pages, ""]);
    else if (overlay.pages) connections.push([t("Overlay"), "wait", t("Not showing") + pages, ""]);
    else
      connections.push([
        t("Overlay"),
        "bad",
        t("Not connected"),
        t("Add it to OBS as a browser source."),
      ]);
    this.#drawConnections(connections);
  }

  /** @param {State} state */
  #showCrowd({ crowd, games, events }) {
    this.#drawGames(games);
    for (const row of this.#rows) row.show(crowd?.game ?? null);
    let status = t("All of chat plays one game on the overlay, by vote.");
    if (crowd) {
      let now = t`${crowd.mover} is to move`;
      if (crowd.votes !== null) now = t`${counted(crowd.votes, VOTES)} so far`;
      if (events.on) now = t("It waits for the event");
      status = t`Chat is playing ${crowd.title}. ${now}.`;
    }
    setText(find("#crowd-status", HTMLElement), status);
    find("#crowd-on", HTMLElement).hidden = !crowd;
  }
}

class GameRow {
  #name;
  #start = make("button", "main", t("Start"));
  #stop = make("button", "", t("Stop"));

  /** @param {Game} game @param {Run} run */
  constructor({ name, title, opponents }, run) {
    this.#name = name;
    const against = make("select", "", new Option(t("Chat plays alone"), ""));
    against.setAttribute("aria-label", t`Opponent in ${title}`);
    for (const [word, label] of Object.entries(opponents)) {
      against.add(new Option(t`Against ${label.replace(/^The /, "the ")}`, word));
    }
    against.hidden = against.length === 1;
    this.#start.setAttribute("aria-label", t`Start ${title}`);
    this.#stop.setAttribute("aria-label", t`Stop ${title}`);
    onPress(this.#start, () => run(`${name} crowd ${against.value}`));
    onPress(this.#stop, async () => {
      const question = t`Stop ${title}? Chat's game can't be picked up again.`;
      if (await ask(question, t("Stop it"))) await run(`${name} crowd stop`);
    });
    this.element = make("li", "", make("b", "", title), this.#start, this.#stop, against);
  }

  /** @param {string | null} playing */
  show(playing) {
    setEnabled(this.#start, playing === null);
    setEnabled(this.#stop, playing === this.#name);
  }
}
