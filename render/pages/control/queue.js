/** The purchases that wait for a mod. */

import { find, make, setText } from "../common/dom.js";
import { counted } from "../common/language.js";
import { onPress, titled, when } from "./widgets.js";

/** @import { Purchase, Run, State } from "./api.js" */

export class Queue {
  #run;
  #list = find("#purchases", HTMLElement);
  /** Rows stay in place, so that none moves from under the focus. @type {Map<string, HTMLElement>} */
  #rows = new Map();

  /** @param {Run} run */
  constructor(run) {
    this.#run = run;
  }

  /** @param {State} state */
  show({ queue, waiting }) {
    const wanted = new Map(queue.map((purchase) => [JSON.stringify(purchase), purchase]));
    for (const [key, row] of this.#rows) {
      if (wanted.has(key)) continue;
      // Not to the next row's button, where a held key would go through the whole queue.
      if (row.contains(document.activeElement)) find("#queue-title", HTMLElement).focus();
      row.remove();
      this.#rows.delete(key);
    }
    for (const [index, [key, purchase]] of [...wanted].entries()) {
      if (this.#rows.has(key)) continue;
      const row = this.#row(purchase);
      this.#rows.set(key, row);
      this.#list.insertBefore(row, this.#list.children[index] ?? null);
    }
    const badge = find("#waiting", HTMLElement);
    badge.hidden = !waiting;
    setText(badge, waiting > 99 ? "99+" : String(waiting));
    let note = "Oldest first. A refund gives the points back.";
    if (!waiting) note = "Nothing is waiting. What viewers buy from you in the shop arrives here.";
    if (waiting > queue.length) note = `The oldest ${queue.length} of ${waiting}.`;
    setText(find("#queue-note", HTMLElement), note);
  }

  /** @param {Purchase} purchase */
  #row({ id, at, reward, price, name, platform, role }) {
    const button = (/** @type {string} */ label, /** @type {string} */ look) => {
      const element = make("button", look, label);
      element.setAttribute("aria-label", `${label} ${reward} for ${name}`);
      onPress(element, () => this.#run(`mod ${label.toLowerCase()} ${id}`));
      return element;
    };
    const first = role ? make("span", "quiet", "Waits for Discord") : button("Fulfil", "on");
    return make(
      "li",
      "",
      make("b", "", make("bdi", "", reward)),
      make("span", "aside points", counted(price, { one: "point", other: "points" })),
      make("span", "quiet", make("bdi", "who", name), ` on ${titled(platform)}`),
      make("span", "aside quiet", when(at)),
      make("div", "buttons", first, button("Refund", "")),
    );
  }
}
