/** The home screen: what is on, how the connections stand, and the way to everything else. */

import { ask } from "../common/ask.js";
import { errorText, make, redrawn, setText } from "../common/dom.js";
import { fill } from "../common/language.js";
import { button } from "../common/press.js";
import { Cards } from "./cards.js";
import { actions, alertLine, reporting, sheet } from "./parts.js";
import { WORDS } from "./words.js";

/** @import { Page, Screen } from "./types.js" */

/** @typedef {Record<"name" | "title" | "look" | "text" | "detail", string>} Connection */

const CHECKING = 60_000; // Milliseconds.
const words = WORDS.home;
const LOOKS = { connected: "good", read_only: "good", connecting: "", failed: "bad", off: "" };

/** @param {Page} page @returns {Screen} */
export function homeScreen(page) {
  const [cards, error, status] = [new Cards(page), alertLine(), make("p", "lead")];
  const run = (/** @type {string} */ command) => reporting(error, () => page.run(command));
  const start = button(words.start, () => run("event start"), "big");
  const stop = async () => (await ask(words.stopQuestion, words.stop)) && run("event stop");
  const stopper = Object.assign(button(words.stop, stop, "big"), { hidden: true });
  const control = Object.assign(make("a", "button big", words.control), { href: "control" });
  const list = make("ul", "connections");
  const showList = redrawn(list, (/** @type {Connection[]} */ all) => all.map((c) => row(page, c)));
  const top = sheet(words.notReady, status, actions(control, start, stopper), error);
  const groups = [
    make("section", "group", make("h2", "", words.connections), list),
    make("section", "group", make("h2", "", words.setUp), cards.element),
  ];
  const isObsKnown = page.api.request("obs").then(
    ({ state }) => state !== "off",
    () => false,
  );

  return {
    element: make("div", "stack", top, ...groups),
    async show(home) {
      const { events, overlay, status: text } = await page.api.state([]);
      const used = home.platforms.filter(({ state }) => state !== "off");
      const on = events.modes.find(({ name }) => name === events.on?.mode && !events.on.filler);
      const isReady = overlay.showing && used.some(({ state }) => LOOKS[state] === "good");
      const idle = isReady ? words.ready : words.notReady;
      setText(top.children[0], on ? fill(words.on, { title: on.title }) : idle);
      top.classList.toggle("on-air", Boolean(on));
      setText(status, text);
      [start.hidden, stopper.hidden] = [Boolean(on), !on];
      const seen = overlay.showing ? "showing" : overlay.pages ? "hidden" : "absent";
      showList([
        ...used.map(({ name, title, state, detail }) => {
          return { name, title, look: LOOKS[state], text: words.states[state], detail };
        }),
        {
          name: "",
          title: words.overlay,
          look: overlay.showing ? "good" : "",
          text: words.overlays[seen],
          detail: "",
        },
      ]);
      const known = (await isObsKnown) ? WORDS.cards.obsKnown : null;
      cards.show(home, { summary: overlay.showing ? words.overlays.showing : known });
    },
  };
}

/** @param {Page} page @param {Connection} connection */
function row(page, { name, title, look, text, detail }) {
  const found = make("div", "notes");
  found.setAttribute("role", "status");
  const check = async () => {
    found.replaceChildren(make("p", "busy", words.checking));
    /** @type {{ findings: { severity: string, text: string }[] }} */
    const { findings } = await page.api
      .request("home/check", { platform: name }, CHECKING)
      .catch((error) => ({ findings: [{ severity: "", text: errorText(error) }] }));
    /** @type {Record<string, string>} */
    const looks = { ok: "news", note: "notice" };
    found.replaceChildren(
      ...findings.map((f) => make("p", looks[f.severity] ?? "warning", f.text)),
    );
  };
  const checker = button(words.check, check);
  checker.setAttribute("aria-label", `${words.check}: ${title}`);
  const said = make("p", "", make("b", "", title), make("span", "", text));
  return make("li", look, said, name ? checker : "", make("p", "quiet", detail), found);
}
