/**
 * The purchases that wait for a mod. Whoever deals with one, its row keeps its place until it is
 * cleared, and new rows come last: so no button ever slides under the pointer.
 */

import { ask } from "../common/ask.js";
import { find, make, setText } from "../common/dom.js";
import { t } from "../common/language.js";
import { onPress, setEnabled } from "../common/press.js";
import { COMMON } from "./strings.js";
import { titled, when } from "./widgets.js";

/** @import { Purchase, Run, State } from "./api.js" */

const MAX_ROWS = 100; // As many as the server will tell of.

export class Queue {
  #run;
  #clear = find("#clear", HTMLElement);
  /** @type {Map<number, Row>} */
  #rows = new Map();

  /** @param {Run} run @param {() => unknown} refresh */
  constructor(run, refresh) {
    this.#run = run;
    onPress(this.#clear, () => {
      this.clearFinished();
      return refresh();
    });
  }

  /** The numbers of the purchases that are listed. */
  get listed() {
    return [...this.#rows.keys()];
  }

  clearFinished() {
    for (const [id, row] of this.#rows) {
      if (row.isWaiting) continue;
      row.element.remove();
      this.#rows.delete(id);
    }
  }

  /** @param {State} state @param {number[]} asked Those that were listed when it was asked for. */
  show({ queue, waiting }, asked) {
    for (const id of asked) if (!queue.some((each) => each.id === id)) this.#rows.get(id)?.erase();
    for (const purchase of queue) {
      const isNew = !this.#rows.has(purchase.id) && purchase.state === "waiting";
      if (isNew && this.#rows.size < MAX_ROWS) {
        const row = new Row(purchase, this.#run);
        this.#rows.set(purchase.id, row);
        find("#purchases", HTMLElement).append(row.element);
      }
      this.#rows.get(purchase.id)?.show(purchase);
    }
    const badge = find("#waiting", HTMLElement);
    badge.hidden = !waiting;
    setText(badge, waiting > 99 ? "99+" : String(waiting));
    const open = [...this.#rows.values()].filter((row) => row.isWaiting).length;
    setEnabled(this.#clear, open < this.#rows.size);
    let note = t("Oldest first. A refund gives the points back.");
    if (!waiting)
      note = t("Nothing is waiting. What viewers buy from you in the shop arrives here.");
    if (waiting > open) note = t`These are the oldest ${open} of ${waiting}.`;
    setText(find("#queue-note", HTMLElement), note);
  }
}

class Row {
  isWaiting = true;
  #buyer = make("bdi", "who");
  #answer = make("bdi", "");
  #warning = make("small", "", t("Kept from viewers: it has a web address or a blocked word."));
  #text = make("span", "whole answer", this.#answer, this.#warning);
  #fulfil = make("button", "on");
  #refund = make("button", "");
  #undo = make("button", "undo", t("Undo"));

  /** @param {Purchase} purchase @param {Run} run */
  constructor({ id, at, reward, price, platform, role }, run) {
    const final = t`Refund ${reward}? A role's refund can't be undone.`;
    onPress(this.#fulfil, () => run(`mod fulfil ${id}`));
    onPress(this.#refund, async () => {
      if (!role || (await ask(final, t("Refund")))) await run(`mod refund ${id}`);
    });
    onPress(this.#undo, () => run(`mod reopen ${id}`));
    this.element = make(
      "li",
      "",
      make("b", "", make("span", "quiet", `#${id} `), make("bdi", "", reward)),
      make("span", "aside points", COMMON.points(price)),
      make("span", "quiet", this.#buyer, " ", t`on ${titled(platform)}`),
      make("span", "aside quiet", when(at)),
      this.#text,
      make("div", "buttons", this.#fulfil, this.#refund, this.#undo),
    );
  }

  /** @param {Purchase} purchase */
  show({ reward, name, role, state, text, unfit }) {
    if (!this.#buyer.isConnected) return; // Erased. After a restore, its number may be used again.
    this.isWaiting = state === "waiting";
    this.element.className = state;
    setText(this.#buyer, name);
    this.#text.hidden = !text;
    setText(this.#answer, text);
    this.#warning.hidden = !unfit;
    const handOut = role ? t("On its way") : t("Fulfil");
    setText(this.#fulfil, state === "fulfilled" ? t("Fulfilled") : handOut);
    setText(this.#refund, state === "refunded" ? t("Refunded") : t("Refund"));
    setEnabled(this.#fulfil, this.isWaiting && !role);
    setEnabled(this.#refund, this.isWaiting);
    setEnabled(this.#undo, !this.isWaiting && !role);
    for (const button of [this.#fulfil, this.#refund, this.#undo]) {
      button.setAttribute("aria-label", t`${button.textContent} ${reward} for ${name}`);
    }
  }

  /** Its buyer has asked to be forgotten. */
  erase() {
    this.isWaiting = false;
    this.element.style.minHeight = `${this.element.getBoundingClientRect().height}px`;
    this.element.replaceChildren(make("span", "quiet whole", t("This purchase has been erased.")));
  }
}
