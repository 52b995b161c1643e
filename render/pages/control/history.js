/** Recent results, and the audit log. */

import { find, make } from "../common/dom.js";
import { counted, formatNumber, t } from "../common/language.js";
import { when } from "./widgets.js";

/** @import { History } from "./api.js" */

const RESULTS = 30;
const PLAYERS = { one: "player", other: "players" };

let shown = "";

/** @param {History} history */
export function showHistory(history) {
  // Drawn again only on a change, or after midnight, so that selected text stays selected.
  const key = JSON.stringify([history, new Date().getDate()]);
  if (key === shown) return;
  shown = key;
  const results = [
    ...history.events.map(({ at, title, ending, players, points }) => ({
      at,
      row: result(title, at, points, `${ending} · ${counted(players, PLAYERS)}`),
    })),
    ...history.games.map(({ at, title, name, outcome, points }) => ({
      at,
      row: result(title, at, points, make("bdi", "who", name), `: ${outcome}`),
    })),
  ];
  results.sort((a, b) => b.at - a.at);
  const rows = results.slice(0, RESULTS).map(({ row }) => row);
  fill("#results", rows, t("No game has been finished yet."));
  fill("#log", history.log.map(entry), t("Nothing has been changed yet."));
}

/** @param {string} title @param {number} at @param {number} points @param {(Node | string)[]} what */
function result(title, at, points, ...what) {
  return make(
    "li",
    "",
    make("b", "", title),
    make("span", "aside quiet", when(at)),
    make("span", "quiet", ...what),
    make("span", "aside points", points ? `+${formatNumber(points)}` : ""),
  );
}

/** @param {History["log"][number]} entry */
function entry({ at, actor, action, detail, subject }) {
  const about = [subject, detail].flatMap((part) => (part ? [" ", make("bdi", "who", part)] : []));
  return make(
    "li",
    "",
    make("b", "", make("bdi", "", actor ?? t("A forgotten player"))),
    make("span", "aside quiet", when(at)),
    make("span", "quiet whole", action, ...about),
  );
}

/** @param {string} list @param {HTMLElement[]} rows @param {string} empty */
function fill(list, rows, empty) {
  const none = make("li", "", make("span", "quiet whole", empty));
  find(list, HTMLElement).replaceChildren(...(rows.length ? rows : [none]));
}
