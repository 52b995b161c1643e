/** The canvas, in units of the 1920 x 1080 field, and the sprites that are stamped on it. */

import { font, typeset, write } from "./lettering.js";
import { penFor } from "./shapes.js";

/** @import { Style } from "./lettering.js" */
/** @import { Look } from "./look.js" */

export const WIDTH = 1920;
export const HEIGHT = 1080;

const MOST_SCALE = 2;
const GENERATION = 400; // Sprites. At most two generations are kept.

/**
 * A picture painted once, at the size of the screen's pixels. `left` and `top` place its corner
 * against the point that it is stamped at.
 * @typedef {{ sheet: OffscreenCanvas, left: number, top: number, width: number }} Sprite
 * @typedef {[left: number, top: number, width: number, height: number]} Box
 */

/** Where a sound comes from: -1 at the left edge, 1 at the right. @param {number} x */
export function stereoPan(x) {
  return (2 * x) / WIDTH - 1;
}

export class Stage {
  /** Multiplies the opacity of all that is stamped, to fade a whole group. */
  opacity = 1;
  #scale = 1;
  /** @type {Map<string, Sprite>} */
  #fresh = new Map();
  /** @type {Map<string, Sprite>} */
  #stale = new Map();
  #pen;

  /** @param {HTMLCanvasElement} canvas @param {Look} look */
  constructor(canvas, look) {
    this.look = look;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#fit();
    addEventListener("resize", () => this.#fit());
  }

  /** A sprite painted before its font came would keep the stand-in. Without fonts, carry on. */
  async loadFonts() {
    await Promise.allSettled([700, 900].map((weight) => document.fonts.load(font(20, weight))));
  }

  #fit() {
    const fitting = Math.min(innerWidth / WIDTH, innerHeight / HEIGHT) * devicePixelRatio;
    this.#scale = Math.min(MOST_SCALE, Math.max(0.1, fitting));
    this.#pen.canvas.width = Math.round(WIDTH * this.#scale);
    this.#pen.canvas.height = Math.round(HEIGHT * this.#scale);
    this.clearSprites();
  }

  clearSprites() {
    this.#fresh.clear();
    this.#stale.clear();
  }

  clear() {
    this.opacity = 1;
    this.#pen.resetTransform();
    this.#pen.clearRect(0, 0, this.#pen.canvas.width, this.#pen.canvas.height);
  }

  /** The canvas itself, for the few shapes that change with each frame. */
  pen(alpha = 1) {
    this.#pen.setTransform(this.#scale, 0, 0, this.#scale, 0, 0);
    this.#pen.globalAlpha = alpha * this.opacity;
    return this.#pen;
  }

  /**
   * @param {string} key Names all that the picture depends on, but for the look.
   * @param {Box | (() => Box)} box
   * @param {(pen: OffscreenCanvasRenderingContext2D) => void} paint
   * @returns {Sprite}
   */
  sprite(key, box, paint) {
    let sprite = this.#fresh.get(key);
    if (sprite) return sprite;
    sprite = this.#stale.get(key);
    if (!sprite) {
      const [left, top, width, height] = typeof box === "function" ? box() : box;
      const pen = penFor(width * this.#scale, height * this.#scale);
      pen.scale(this.#scale, this.#scale);
      pen.translate(-left, -top);
      paint(pen);
      sprite = { sheet: pen.canvas, left, top, width };
    }
    if (this.#fresh.size >= GENERATION) [this.#stale, this.#fresh] = [this.#fresh, new Map()];
    this.#fresh.set(key, sprite);
    return sprite;
  }

  /** One line of text as a sprite. @param {string} text @param {Style} style */
  label(text, style) {
    const margin = 3 + style.size * 0.1;
    const measure = () => {
      const { width } = typeset(this.#pen, text, style);
      const left = -width * (style.align ?? 0.5) - margin;
      return /** @type {Box} */ ([left, -style.size * 0.8, width + 2 * margin, style.size * 1.6]);
    };
    const key = `${Object.values(style)} ${text}`;
    return this.sprite(key, measure, (pen) => write(pen, text, 0, 0, style));
  }

  /** @param {Sprite} sprite @param {number} x @param {number} y @param {number} angle Clockwise. */
  stamp({ sheet, left, top }, x, y, alpha = 1, size = 1, angle = 0, tall = size) {
    const [pen, scale] = [this.#pen, this.#scale];
    if (alpha * this.opacity <= 0) return;
    pen.globalAlpha = Math.min(1, alpha) * this.opacity;
    if (size === 1 && tall === 1 && angle === 0) {
      pen.resetTransform(); // On whole pixels, text stays sharp and the copy is cheapest.
      pen.drawImage(sheet, Math.round((x + left) * scale), Math.round((y + top) * scale));
    } else {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      pen.setTransform(cos * size, sin * size, -sin * tall, cos * tall, x * scale, y * scale);
      pen.drawImage(sheet, left * scale, top * scale);
    }
  }
}
