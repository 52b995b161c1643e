/** The parts of the OBS panel: its scenes, the typed way in, and the manual way. */

import { copy } from "./clipboard.js";
import { make, setText } from "./dom.js";
import { fill } from "./language.js";
import { WORDS } from "./obs-words.js";
import { button } from "./press.js";

/** @import { Act, ObsScene, ObsView, Request } from "./obs.js" */

const USUAL_PORT = 4455;

/** Split before it is filled in, as a scene's name may have brackets of its own.
 * @param {string} line @param {Record<string, unknown>} [values]
 */
export function marked(line, values = {}) {
  return line.split(/[[\]]/).map((part, at) => (at % 2 ? make("b", "", part) : fill(part, values)));
}

export class SceneList {
  #list = make("ul", "");
  /** @type {Map<string, SceneRow>} */
  #rows = new Map();
  #act;
  element = make(
    "div",
    "obs-scenes",
    make("h3", "", WORDS.scenes),
    make("p", "obs-quiet", WORDS.scenesAbout),
    this.#list,
  );

  /** @param {Act} act */
  constructor(act) {
    this.#act = act;
  }

  /** Rows are kept, and with them the keyboard's place. @param {ObsScene[]} scenes */
  show(scenes) {
    const before = this.#rows;
    this.#rows = new Map();
    for (const scene of scenes) {
      const row = before.get(scene.name) ?? new SceneRow(scene.name, this.#act);
      this.#rows.set(scene.name, row);
      row.show(scene);
    }
    if (JSON.stringify([...before.keys()]) !== JSON.stringify([...this.#rows.keys()])) {
      this.#list.replaceChildren(...[...this.#rows.values()].map((row) => row.element));
    }
    this.element.hidden = !scenes.length;
  }
}

class SceneRow {
  #tick = Object.assign(make("input", ""), { type: "checkbox" });
  #tag = make("span", "obs-tag", WORDS.onAir);
  #note = make("span", "obs-quiet");
  #add;
  #saving = 0;

  /** @param {string} scene @param {Act} act */
  constructor(scene, act) {
    this.#add = button("", () => act("overlay", { scene }));
    this.#tick.setAttribute("aria-label", fill(WORDS.startsBreak, { scene }));
    this.#tick.addEventListener("change", async () => {
      this.#saving += 1;
      await act("scenes", { scene, starts_break: this.#tick.checked });
      this.#saving -= 1;
    });
    const label = make("label", "", this.#tick, make("span", "", scene, " ", this.#tag));
    this.element = make("li", "", label, this.#note, this.#add);
  }

  /** @param {ObsScene} scene */
  show({ name, starts_break, on_air, overlay }) {
    if (!this.#saving) this.#tick.checked = starts_break;
    this.#tag.hidden = !on_air;
    const note = overlay === "gone" ? WORDS.gone : overlay === "ready" ? WORDS.hasOverlay : "";
    setText(this.#note, note);
    const action = overlay === "missing" ? WORDS.addHere : WORDS.mendHere;
    setText(this.#add, action);
    this.#add.setAttribute("aria-label", fill(WORDS.inScene, { action, scene: name }));
    this.#add.hidden = !["missing", "hidden", "outdated"].includes(overlay ?? "");
  }
}

export class TypedAccess {
  #port = Object.assign(make("input", ""), { type: "number", min: 1, max: 65535, required: true });
  #password = Object.assign(make("input", ""), {
    type: "password",
    maxLength: 200,
    autocomplete: "off",
  });
  #submit = make("button", "main");
  #useSettings;
  #state = "";

  /** @param {Act} act */
  constructor(act) {
    this.#useSettings = button(WORDS.useSettings, () => act("allow", {}));
    const form = make(
      "form",
      "",
      make("p", "obs-quiet", ...marked(WORDS.typeAbout)),
      make(
        "div",
        "obs-fields",
        make("label", "", WORDS.port, this.#port),
        make("label", "", WORDS.password, this.#password),
      ),
      make("div", "obs-buttons", this.#submit, this.#useSettings),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      act("allow", { port: this.#port.valueAsNumber, password: this.#password.value.trim() });
      this.#password.value = "";
    });
    this.element = make("details", "", make("summary", "", WORDS.type), form);
  }

  /** @param {ObsView} view */
  show({ state, port, typed }) {
    setText(this.#submit, state === "off" ? WORDS.useTypedFirst : WORDS.useTyped);
    this.#useSettings.hidden = !typed;
    this.#port.defaultValue = String(port ?? USUAL_PORT); // Gives way to what is typed.
    this.element.hidden = ["demo", "connected", "busy", "kicked"].includes(state);
    if (state !== this.#state && state === "wrong_password") this.element.open = true;
    this.#state = state;
  }
}

export class ByHand {
  /** Never put on the page, which may be on stream. */
  #places = { file: "", address: "" };
  #said = make("p", "obs-quiet");
  #request;
  element = make(
    "details",
    "",
    make("summary", "", WORDS.byHand),
    make("ol", "", ...WORDS.byHandSteps.map((step) => make("li", "", ...marked(step)))),
    make("p", "obs-quiet", ...marked(WORDS.elsewhere)),
    make(
      "div",
      "obs-buttons",
      button(WORDS.copyFile, () => this.#copy("file")),
      button(WORDS.copyAddress, () => this.#copy("address")),
    ),
    this.#said,
  );

  /** @param {Request} request */
  constructor(request) {
    this.#request = request;
    this.#said.setAttribute("role", "status");
    this.element.addEventListener("toggle", () => {
      setText(this.#said, "");
      this.refresh();
    });
  }

  /** Ahead of the press, as Safari lets a page copy only during one. */
  async refresh() {
    if (this.element.open)
      this.#places = await this.#request("obs/by-hand").catch(() => this.#places);
  }

  /** @param {"file" | "address"} which */
  async #copy(which) {
    if (!this.#places[which]) await this.refresh();
    const text = this.#places[which];
    setText(this.#said, text && copy(text) ? WORDS.copied : WORDS.notCopied);
  }
}
