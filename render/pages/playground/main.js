/** The playground: a chat client on the HTTP API, beside the live overlay. */

import { errorText, find, setText } from "../common/dom.js";
import { counted, reloadIn, t } from "../common/language.js";
import { onPress } from "../common/press.js";
import { PlaygroundApi, Rejected } from "./api.js";
import { ChatLog, chatLine } from "./chat-log.js";
import { EventControls } from "./events.js";
import { listenToKeys } from "./keys.js";
import { PERSONAS, Personas, rocketTag, STREAMER } from "./personas.js";
import { Stream } from "./stream.js";

/** @import { State, Support } from "./api.js" */
/** @import { Persona } from "./personas.js" */
/** @import { ReplyCard } from "./reply.js" */

const POLL = 500; // Milliseconds.
const CROWD_LINES = 8;
const MAX_WAITING = 20;

const api = new PlaygroundApi();
const stream = new Stream();
const personas = new Personas(becomePersona);
const log = new ChatLog((choice, card) => send(personas.current, choice.command, card));
const events = new EventControls({
  play: (command) => send(personas.current, typed(command)),
  order: (command) => say(STREAMER, typed(command)),
  support,
});
const input = find("#text", HTMLInputElement);
const points = find("#points", HTMLOutputElement);
const help = find("#help", HTMLElement); // It leaves the page with the oldest entries.
const errorBanner = find("#error", HTMLElement);

let prefix = "!";
/** @type {Record<string, string>} */
let renames = {};
let queue = Promise.resolve();
let waiting = 0;
let lastMessage = 0;
let caughtUp = false; // With what was said before this page was opened.
let lastLine = 0;
let connectedWith = "";

/**
 * One at a time, so that moves arrive in the order in which they were made.
 * @param {Persona} who @param {string} text
 * @param {ReplyCard | HTMLElement | null} cause The card that was clicked, or the line typed.
 */
function send(who, text, cause = null) {
  if (waiting >= MAX_WAITING) {
    if (cause) log.failed(t`"${text}" was not sent: ${MAX_WAITING} lines are waiting already.`);
    return;
  }
  const table = cause instanceof HTMLElement ? null : cause?.reply.table;
  waiting++;
  queue = queue.then(async () => {
    try {
      const replies = await api.chat(who, text, table);
      log.answered(replies, who, cause);
      for (const { sound } of replies) if (sound) stream.play(sound);
    } catch (error) {
      const unknown = t`No answer came to "${text}". If it was saved, this page will catch up.`;
      log.failed(error instanceof Rejected ? t`"${text}" was refused. ${error.message}` : unknown);
    } finally {
      waiting--;
    }
  });
}

/** @param {Persona} who @param {string} text */
function say(who, text) {
  send(who, text, log.said(who, text));
}

/** In turn with what is typed. @param {Support} what */
function support(what) {
  const who = personas.current;
  queue = queue.then(() => api.support(who, what)).catch((error) => log.failed(errorText(error)));
}

/** As this community types it. @param {string} command */
function typed(command) {
  return prefix + command.replace(/^\w+/, (word) => renames[word] ?? word);
}

function becomePersona() {
  const who = personas.current;
  const example = { mod: "mod status", admin: "admin show" }[who.role] ?? "games";
  input.placeholder = t`Chat as ${who.name}, or try ${typed(example)}`;
  setText(help, typed("games"));
  log.note.close();
  setText(points, "");
  stream.markRocket(rocketTag(who));
  showPoints().catch(() => {}); // The next poll says what is wrong.
}

async function showPoints() {
  const who = personas.current;
  const count = await api.points(who);
  if (who === personas.current) setText(points, counted(count, { one: "point", other: "points" }));
}

/** @param {State} state */
function applyState(state) {
  reloadIn(state.language);
  stream.open(state.overlay_url);
  if (connectedWith !== api.token) {
    find("#control", HTMLAnchorElement).href = `control#token=${api.token}`;
    connectedWith = api.token;
  }
  if (JSON.stringify([state.prefix, state.renames]) !== JSON.stringify([prefix, renames])) {
    ({ prefix, renames } = state);
    becomePersona();
  }
}

/** @param {State} state */
function showCrowd({ size, lines }) {
  const crowd = t`${counted(size, { one: "viewer", other: "viewers" })}, played by the computer`;
  setText(find("#crowd-size", HTMLElement), size ? crowd : t("No crowd: you have it to yourself"));
  const list = find("#crowd", HTMLElement);
  for (const line of lines.filter(({ id }) => id > lastLine)) {
    list.append(chatLine("li", line, line.text));
    lastLine = line.id;
  }
  while (list.children.length > CROWD_LINES) list.firstElementChild?.remove();
}

/** @param {State} state */
async function showEvents(state) {
  const wasOn = stream.eventOn;
  const messages = await api.messages(lastMessage);
  // A board from before this page was opened may be long out of date.
  for (const message of caughtUp ? messages : messages.slice(-1).filter(({ table }) => !table)) {
    log.told(message);
    // The overlay plays an event's tunes itself.
    if (caughtUp && message.sound && message.table) stream.play(message.sound);
  }
  lastMessage = messages.at(-1)?.id ?? lastMessage;
  caughtUp = true;
  stream.show(state);
  events.show(state);
  // A message may be newer than the state, and its event not over but just begun.
  if (!stream.eventOn && !state.events.in_break && !messages.length) log.retireAnnouncement();
  const isInUse = document.querySelector(".stream-side button:hover");
  if (stream.eventOn && !wasOn && !log.live.length && !isInUse)
    document.body.classList.remove("at-table");
}

/**
 * After a reload, a lost answer or a move in another tab. Your own game comes last.
 * @param {State} state
 */
async function catchUpWithTables({ tables }) {
  const isYours = (/** @type {string} */ id) => tables[id]?.users.includes(personas.current.user);
  const ids = [...new Set([...Object.keys(tables), ...log.live])];
  for (const id of ids.sort((a, b) => Number(isYours(a)) - Number(isYours(b)))) {
    if (log.revision(id) >= (tables[id]?.revision ?? Infinity)) continue;
    const reply = await api.board(id);
    if (!reply?.table) log.retireBoard(id);
    else if (reply.table.revision > log.revision(id)) log.told(reply);
  }
}

async function poll() {
  try {
    const state = await api.state(PERSONAS, log.live);
    applyState(state);
    showCrowd(state);
    await showEvents(state);
    await catchUpWithTables(state);
    await showPoints();
    errorBanner.hidden = true;
  } catch (error) {
    setText(errorBanner, errorText(error));
    errorBanner.hidden = false;
    lastLine = 0; // A demo that is started again counts from 1.
  }
  setTimeout(poll, POLL);
}

find("#say", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  const text = input.value.trim();
  input.value = "";
  if (text) say(personas.current, text);
});

for (const button of document.querySelectorAll("button")) {
  const { send: silent, say: spoken, streamer } = button.dataset;
  if (silent) button.addEventListener("click", () => send(personas.current, typed(silent)));
  if (streamer) onPress(button, () => say(STREAMER, typed(streamer)));
  if (spoken) {
    onPress(button, () => {
      say(personas.current, typed(spoken));
      find(".chat", HTMLElement).scrollIntoView({ block: "nearest" }); // On a phone it is below.
    });
  }
}

listenToKeys(
  (command) => {
    if (errorBanner.hidden) send(personas.current, typed(command));
  },
  () => stream.eventOn,
);
becomePersona();
poll();
