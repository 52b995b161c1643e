/** The OBS panel, which the set-up page and the control page both mount. */

import { errorText, make, setText } from "./dom.js";
import { ByHand, marked, SceneList, TypedAccess } from "./obs-parts.js";
import { WORDS } from "./obs-words.js";
import { button } from "./press.js";

/**
 * @typedef {"ready" | "missing" | "hidden" | "outdated" | "no_browser"} Placing
 *
 * @typedef {object} ObsScene
 * @property {string} name
 * @property {boolean} starts_break
 * @property {boolean} on_air
 * @property {Placing | "gone" | null} overlay Null while OBS can't be asked.
 *
 * @typedef {object} ObsView
 * @property {string} state "off" before consent, "connected", or a key of `WORDS.states`.
 * @property {number | null} port
 * @property {boolean} typed The port and the password were typed, and not read from OBS's settings.
 * @property {Placing | null} overlay In the scene that is on air. "ready" is the goal.
 * @property {string | null} scene
 * @property {string | null} source
 * @property {ObsScene[]} scenes
 * @property {string | null} failure A key of `WORDS.failures`.
 *
 * @typedef {(route: string, body?: object) => Promise<any>} Request Asks `control/ROUTE` with the
 *   control token, by POST if there is a body. Gives the JSON, or throws the error's text.
 * @typedef {(route: string, body: object) => Promise<void>} Act
 */

/**
 * Fills `element`, and brings its own styles. Call what it returns at once, and then every second
 * or two while the panel is in view. That never throws, and gives what the panel shows.
 * @param {HTMLElement} element @param {Request} request @returns {() => Promise<ObsView | null>}
 */
export function mountObs(element, request) {
  const panel = new ObsPanel(request);
  const href = new URL("obs.css", import.meta.url).href;
  const styles = Object.assign(make("link", ""), { rel: "stylesheet", href });
  element.append(styles, panel.element);
  return () => panel.refresh();
}

class ObsPanel {
  #request;
  /** @type {ObsView | null} */
  #view = null;
  #turn = 0;
  #acting = 0;
  #isAsking = false;
  #said = "";
  #status = make("div", "obs-status");
  #error = make("p", "obs-error");
  #failure = make("p", "obs-error");
  #main = button("", () => this.#press(), "main");
  #forget = button(WORDS.forget, () => this.#act("forget", {}), "obs-forget");
  #scenes = new SceneList((route, body) => this.#act(route, body));
  #typed = new TypedAccess((route, body) => this.#act(route, body));
  #byHand;

  /** @param {Request} request */
  constructor(request) {
    this.#request = request;
    this.#byHand = new ByHand(request);
    this.#status.setAttribute("role", "status");
    for (const each of [this.#error, this.#failure]) each.setAttribute("role", "alert");
    const more = [this.#scenes, this.#typed, this.#byHand].map((part) => part.element);
    const top = [this.#status, this.#main, this.#failure, this.#error];
    this.element = make("div", "obs", ...top, ...more, this.#forget);
    this.element.hidden = true;
  }

  async refresh() {
    if (this.#isAsking || this.#acting) return this.#view;
    this.#isAsking = true;
    const turn = this.#turn;
    // The page itself says when Chatcade isn't answering.
    const [view] = await Promise.all([
      this.#request("obs").catch(() => null),
      this.#byHand.refresh(),
    ]);
    this.#isAsking = false;
    if (view && turn === this.#turn) this.#show(view);
    return this.#view;
  }

  #press() {
    const { state, scene } = this.#view ?? {};
    if (state === "connected") return this.#act("overlay", { scene });
    return this.#act(state === "off" ? "allow" : "retry", {});
  }

  /** @type {Act} */
  async #act(route, body) {
    const turn = ++this.#turn;
    this.#acting += 1;
    setText(this.#error, "");
    try {
      const view = await this.#request(`obs/${route}`, body);
      if (turn === this.#turn) this.#show(view);
    } catch (error) {
      setText(this.#error, errorText(error));
    }
    this.#acting -= 1;
  }

  /** @param {ObsView} view */
  #show(view) {
    const { state, overlay } = view;
    this.#view = view;
    this.#say(view);
    const label = labelFor(view);
    setText(this.#main, label);
    this.#main.hidden = !label;
    setText(this.#failure, WORDS.failures[view.failure ?? ""] ?? "");
    this.#scenes.show(view.scenes);
    this.#typed.show(view);
    this.#byHand.element.hidden = state === "demo" || overlay === "no_browser";
    this.#forget.hidden = state === "demo" || state === "off";
    this.element.dataset.state = overlay ?? state;
    this.element.hidden = false;
  }

  /** Only if it differs, so that a screen reader doesn't say it again. @param {ObsView} view */
  #say(view) {
    const lines = view.overlay ? WORDS.overlay[view.overlay] : WORDS.states[view.state];
    const [first = WORDS.consent, ...steps] = lines ?? [];
    const said = JSON.stringify([first, view.port, view.scene, view.source]);
    if (said === this.#said) return;
    this.#said = said;
    this.#status.replaceChildren(
      make("p", "", ...marked(first, view)),
      make("ol", "", ...steps.map((step) => make("li", "", ...marked(step)))),
    );
  }
}

/** @param {ObsView} view */
function labelFor({ state, overlay }) {
  if (state === "off") return WORDS.allow;
  if (state === "kicked") return WORDS.retry;
  if (overlay === "missing") return WORDS.add;
  return overlay === "hidden" || overlay === "outdated" ? WORDS.mend : "";
}
