/** Dragging the boxes of `overlay.keep_clear` over a preview, by pointer, finger or keyboard. */

import { make } from "../common/dom.js";
import { formatNumber } from "../common/language.js";
import { button, setEnabled } from "../common/press.js";
import { dragged, readBox, writeBox } from "./boxes.js";
import { filePicker, labelled, menu, Note } from "./forms.js";
import { OverlayPreview } from "./overlay-preview.js";
import { BOXES, COMMON } from "./strings.js";

/** @import { Box } from "./boxes.js" */
/** @import { Page, Panel } from "./panels.js" */

const SETTLING = 500; // Milliseconds, so that a run of arrow keys is one change.
const MAX_UNDOS = 50;
const GRIPS = ["nw", "ne", "sw", "se"];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Panel} */
export const KEEP_CLEAR_PANEL = {
  name: "keep-clear",
  tab: "overlay",
  title: BOXES.title,
  audience: "admins",
  mount(body, page) {
    const editor = new BoxEditor(body, page);
    return () => editor.show();
  },
};

class BoxEditor {
  #page;
  #preview;
  #shape = Object.assign(menu(BOXES.shapes), { ariaLabel: BOXES.shape });
  #scope = menu(BOXES.scopes);
  #note = new Note(BOXES.keys);
  #add = button(BOXES.add, () => this.#addBox(), "main");
  #remove = button(COMMON.remove, () => this.#removeChosen());
  #undo = button(COMMON.undo, () => this.#takeBack());
  /** @type {Box[]} */
  #boxes = [];
  /** @type {HTMLElement[]} */
  #elements = [];
  /** @type {string[][]} */
  #earlier = [];
  /** @type {string[]} */
  #saved = [];
  #chosen = -1;
  #most = 0;
  #edits = 0;
  #isEditing = false; // Until it is saved, what is being dragged outranks what the server says.
  #timer = 0;

  /** @param {HTMLElement} body @param {Page} page */
  constructor(body, page) {
    this.#page = page;
    this.#preview = new OverlayPreview(body);
    this.#shape.addEventListener("change", () => {
      this.#preview.element.className = `preview ${this.#shape.value}`;
      this.#draw();
    });
    this.#scope.addEventListener("change", () => {
      this.#change({ ...this.#boxes[this.#chosen], shape: this.#scope.value });
      this.#save();
    });
    /** @param {File} file */
    const backdrop = (file) =>
      this.#preview
        .setBackdrop(file)
        .catch(() => this.#note.show({ done: false, text: BOXES.badBackdrop }));
    body.append(
      make("p", "quiet", BOXES.about),
      this.#shape,
      this.#preview.element,
      make("div", "buttons", this.#add, this.#remove, this.#undo),
      this.#note.element,
      labelled(BOXES.applies, this.#scope),
      make(
        "div",
        "buttons snug",
        button(BOXES.test, () => page.press("event test")),
        ...filePicker(BOXES.backdrop, "image/*", backdrop),
      ),
      make("p", "quiet", BOXES.testAbout),
    );
  }

  async show() {
    const { api } = this.#page;
    const edits = this.#edits;
    const [look, addresses] = await Promise.all([api.request("overlay"), api.request("addresses")]);
    this.#preview.show(addresses.overlay);
    this.#most = look.most.boxes;
    if (this.#isEditing || edits !== this.#edits) return;
    this.#saved = look.boxes;
    this.#boxes = look.boxes.map(readBox);
    this.#draw();
  }

  #draw() {
    const boxes = this.#boxes;
    while (this.#elements.length < boxes.length)
      this.#elements.push(this.#makeBox(this.#elements.length));
    for (const [index, element] of this.#elements.entries()) {
      const box = boxes[index];
      element.hidden = !box || ![this.#shape.value, ""].includes(box.shape);
      if (element.hidden && index === this.#chosen) this.#chosen = -1;
      element.classList.toggle("chosen", index === this.#chosen);
      if (!box) continue;
      const sizes = /** @type {const} */ (["left", "top", "width", "height"]);
      for (const size of sizes) element.style[size] = `${box[size]}%`;
      element.ariaLabel = BOXES.box(
        index + 1,
        sizes.map((size) => `${formatNumber(box[size])}%`),
      );
    }
    const chosen = boxes[this.#chosen];
    this.#scope.disabled = !chosen;
    if (this.#scope.value !== (chosen?.shape ?? "")) this.#scope.value = chosen?.shape ?? "";
    setEnabled(this.#remove, Boolean(chosen));
    setEnabled(this.#undo, this.#earlier.length > 0);
  }

  /** @param {number} index */
  #makeBox(index) {
    const grips = GRIPS.map((grip) => make("i", grip));
    const element = make("div", "box", formatNumber(index + 1), ...grips);
    element.tabIndex = 0;
    element.setAttribute("role", "application"); // Or a screen reader keeps the arrow keys.
    element.addEventListener("focus", () => {
      this.#chosen = index;
      this.#draw();
    });
    element.addEventListener("pointerdown", (event) => this.#drag(element, event));
    element.addEventListener("keydown", (event) => this.#takeKey(event));
    this.#preview.element.append(element);
    return element;
  }

  /** @param {HTMLElement} element @param {PointerEvent} start */
  #drag(element, start) {
    if (!start.isPrimary || start.button) return;
    start.preventDefault();
    element.focus({ preventScroll: true });
    element.setPointerCapture(start.pointerId);
    const grip =
      start.target === element ? "" : /** @type {HTMLElement} */ (start.target).className;
    const from = this.#boxes[this.#chosen];
    const { width, height } = this.#preview.element.getBoundingClientRect();
    const dragging = new AbortController();
    /** @param {PointerEvent} event */
    const follow = ({ type, pointerId, pageX, pageY }) => {
      if (pointerId !== start.pointerId) return;
      const [across, down] = [(pageX - start.pageX) / width, (pageY - start.pageY) / height];
      if (type === "pointermove")
        return this.#change(dragged(from, grip, across * 100, down * 100));
      dragging.abort();
      if (type === "pointercancel") this.#change(from);
      this.#save();
    };
    this.#change(from);
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
      element.addEventListener(type, follow, { signal: dragging.signal });
    }
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (["Delete", "Backspace"].includes(event.key)) this.#removeChosen();
    if (!(event.key in ARROWS) || event.altKey) return;
    event.preventDefault();
    const grip = event.shiftKey ? "se" : "";
    this.#change(dragged(this.#boxes[this.#chosen], grip, ...ARROWS[event.key]));
    this.#timer = window.setTimeout(() => this.#save(), SETTLING);
  }

  /** @param {Box} box In place of the chosen one. */
  #change(box) {
    clearTimeout(this.#timer);
    this.#isEditing = true;
    this.#edits++;
    this.#boxes[this.#chosen] = box;
    const element = this.#elements[this.#chosen];
    this.#draw();
    if (element) this.#note.clear(element.ariaLabel ?? "");
  }

  #addBox() {
    const count = this.#boxes.length;
    if (count >= this.#most) return this.#note.show({ done: false, text: BOXES.full(this.#most) });
    this.#chosen = count;
    this.#change({ shape: "", left: 5 + 8 * count, top: 60 - 6 * count, width: 25, height: 30 });
    this.#elements[count].focus({ preventScroll: true });
    this.#note.clear();
    return this.#save();
  }

  #removeChosen() {
    this.#boxes.splice(this.#chosen, 1);
    this.#chosen = -1;
    // Not to the next box, which a held key would then remove as well.
    if (this.#preview.element.contains(document.activeElement))
      this.#undo.focus({ preventScroll: true });
    this.#note.clear();
    return this.#save();
  }

  #takeBack() {
    this.#boxes = (this.#earlier.pop() ?? []).map(readBox);
    this.#note.clear();
    return this.#save(false);
  }

  async #save(canUndo = true) {
    clearTimeout(this.#timer);
    const [edits, boxes, before] = [++this.#edits, this.#boxes.map(writeBox), this.#saved];
    this.#isEditing = true;
    if (String(boxes) !== String(before)) {
      if (canUndo) this.#earlier = [...this.#earlier, before].slice(-MAX_UNDOS);
      this.#saved = boxes;
      this.#draw();
      const answer = await this.#page.run(
        `admin set overlay.keep_clear ${boxes.join(", ") || "none"}`,
      );
      if (!answer.done) this.#note.show(answer);
    }
    if (edits !== this.#edits) return;
    this.#edits++;
    this.#isEditing = false;
  }
}
