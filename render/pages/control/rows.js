/**
 * A list whose buttons never slide under the pointer: new rows come last, and one that has gone
 * keeps its place until its panel is out of view.
 */

import { make } from "../common/dom.js";

/**
 * @template Item
 * @typedef {{ element: HTMLElement, show: (item: Item, isGone: boolean) => void }} Row
 */

const MAX_GONE = 50;

/** @template Item */
export class Rows {
  element;
  #keyOf;
  #makeRow;
  #isBoxed;
  #isFresh = true;
  /** @type {Map<unknown, { row: Row<Item>, item: Item, isGone: boolean }>} */
  #rows = new Map();

  /**
   * @param {HTMLElement} body The panel's.
   * @param {(item: Item) => unknown} keyOf @param {(item: Item) => Row<Item>} makeRow
   * @param {boolean} isBoxed It scrolls in a box of one height, for what changes often.
   */
  constructor(body, keyOf, makeRow, isBoxed = true) {
    this.element = make("ol", isBoxed ? "rows boxed" : "rows");
    this.#keyOf = keyOf;
    this.#makeRow = makeRow;
    this.#isBoxed = isBoxed;
    body.addEventListener("away", () => this.#sweep());
  }

  /** The next `show` starts anew. For after the user's own search, which they expect to. */
  reset() {
    this.#isFresh = true;
  }

  /** @param {Item[]} items @param {string} empty What it says with no rows. */
  show(items, empty) {
    if (this.#isFresh) {
      this.#rows.clear();
      this.element.replaceChildren();
    }
    const mayGrow = this.#isFresh || this.#isBoxed || !this.#isAboveUser();
    this.#isFresh = false;
    this.element.dataset.empty = empty;
    const listed = new Map(items.map((item) => [this.#keyOf(item), item]));
    for (const [key, item] of listed) {
      if (this.#rows.has(key) || !mayGrow) continue;
      const row = this.#makeRow(item);
      this.#rows.set(key, { row, item, isGone: false });
      this.element.append(row.element);
    }
    for (const [key, each] of this.#rows) {
      Object.assign(each, { item: listed.get(key) ?? each.item, isGone: !listed.has(key) });
      each.row.element.classList.toggle("gone", each.isGone);
      each.row.show(each.item, each.isGone);
    }
    if (this.#rows.size > listed.size + MAX_GONE && !this.isInUse) this.#sweep();
  }

  get isInUse() {
    return this.element.matches(":hover, :focus-within");
  }

  #isAboveUser() {
    return [...document.querySelectorAll("main :hover, main :focus-visible")].some(
      (each) => this.element.compareDocumentPosition(each) === Node.DOCUMENT_POSITION_FOLLOWING,
    );
  }

  #sweep() {
    for (const [key, { row, isGone }] of this.#rows) {
      if (!isGone) continue;
      row.element.remove();
      this.#rows.delete(key);
    }
  }
}
