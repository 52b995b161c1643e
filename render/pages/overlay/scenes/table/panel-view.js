/** The stage as seen from the table's panel, whose top centre is the origin. */

import { paintBanner } from "../../core/card.js";
import { write } from "../../core/lettering.js";
import { clamp, easeOut, lerp } from "../../core/motion.js";
import { WHITE } from "../../core/theme.js";

/** @import { Style } from "../../core/lettering.js" */
/** @import { Sprite, Stage } from "../../core/stage.js" */

export const PANEL_WIDTH = 620;
export const INNER_WIDTH = 572;
export const EDGE = INNER_WIDTH / 2;

const SMALLEST = 0.6;

export class PanelView {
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
    const width = this.stage.measure(text, style);
    const share = Math.max(SMALLEST, Math.min(1, (INNER_WIDTH * 1.08) / width));
    this.text(
      text,
      0,
      y,
      { ...style, size: Math.floor(style.size * share), max: INNER_WIDTH },
      alpha,
      size,
    );
  }

  /**
   * A word slammed across the board, for as long as `age` is between 0 and `seconds`.
   * @param {string} text @param {string} colour @param {number} y @param {number} age
   * @param {number} seconds
   */
  banner(text, colour, y, age, seconds) {
    if (!text || age < 0 || age > seconds) return;
    const { theme } = this;
    const sprite = this.stage.sprite(`banner ${colour} ${text}`, [-240, -44, 480, 100], (pen) => {
      paintBanner(pen, theme, 0, 340, 72, colour);
      write(pen, text, 0, 0, { size: 58, colour: WHITE, edge: theme.ink, max: 310 });
    });
    const alpha = Math.min(clamp(age / 0.1), clamp((seconds - age) / 0.2));
    this.stamp(sprite, 0, y, alpha, lerp(1.9, 1, easeOut(age / 0.22)), -0.04);
  }
}
