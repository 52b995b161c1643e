/** The stage as seen from the table's panel, whose top centre is the origin. */

import { typeset } from "../../core/lettering.js";

/** @import { Style } from "../../core/lettering.js" */
/** @import { Sprite, Stage } from "../../core/stage.js" */

export const PANEL = 620;
export const INNER = 572;
export const EDGE = INNER / 2;

const SMALLEST = 0.6;

export class Desk {
  x = 0;
  y = 0;
  size = 1;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
  }

  get theme() {
    return this.stage.look.theme;
  }

  /** A point of the panel, on the stage. @param {number} x @param {number} y @returns {[number, number]} */
  place(x, y) {
    return [this.x + x * this.size, this.y + y * this.size];
  }

  /** The canvas itself, with its origin at this point of the panel. */
  pen(alpha = 1, x = 0, y = 0) {
    const pen = this.stage.pen(alpha);
    pen.translate(...this.place(x, y));
    pen.scale(this.size, this.size);
    return pen;
  }

  /** @param {Sprite} sprite @param {number} x @param {number} y */
  stamp(sprite, x, y, alpha = 1, size = 1, angle = 0) {
    this.stage.stamp(sprite, ...this.place(x, y), alpha, size * this.size, angle);
  }

  /** @param {string} text @param {number} x @param {number} y @param {Style} style @returns {number} Its width. */
  text(text, x, y, style, alpha = 1, size = 1) {
    if (!text) return 0;
    const label = this.stage.label(text, style);
    this.stamp(label, x, y, alpha, size);
    return label.width;
  }

  /** A line across the panel, made smaller if it is too long. @param {string} text @param {number} y @param {Style} style */
  line(text, y, style, alpha = 1, size = 1) {
    const { width } = typeset(this.stage.pen(), text, style);
    const share = Math.max(SMALLEST, Math.min(1, (INNER * 1.08) / width));
    this.text(
      text,
      0,
      y,
      { ...style, size: Math.floor(style.size * share), max: INNER },
      alpha,
      size,
    );
  }
}
