/**
 * The canvas, and the sprites that are stamped on it. In its own units it is always 1920 wide, so
 * it is 1080 high at 16:9 and 3413 at 9:16.
 */

import { font, typeset, write } from "./lettering.js";
import { clamp } from "./motion.js";
import { Poses } from "./poses.js";
import { paintSheet } from "./sheets.js";

/** @import { Area } from "./layout.js" */
/** @import { Style } from "./lettering.js" */
/** @import { Look } from "./look.js" */

export const WIDTH = 1920;

const MOST_SCALE = 2;
const [LOWEST, HIGHEST] = [400, 5000];
const GENERATION = 500; // Sprites. At most two generations are kept.

/**
 * A picture painted once, at `scale` pixels to a unit. `left` and `top` place its corner against
 * the point that it is stamped at. When turned or resized, its far end may be `slack` units out of
 * place, so that it can be copied from a pose that is kept.
 * @typedef {{ sheet: ImageBitmap, left: number, top: number, width: number, scale: number,
 *   slack?: number }} Sprite
 * @typedef {[left: number, top: number, width: number, height: number]} Box
 */

/** Where a sound comes from: -1 at the left edge, 1 at the right. @param {number} x */
export function stereoPan(x) {
  return (2 * x) / WIDTH - 1;
}

export class Stage {
  /** Multiplies the opacity of all that is stamped, to fade a whole group. */
  opacity = 1;
  height = 1080;
  /** Where nothing is drawn. It is another array whenever it or the size changes. @type {Area[]} */
  keepClear = [];
  /** What this frame has drawn so far, and later cards should leave in view. @type {Area[]} */
  taken = [];
  #pixels = 1; // To one of the stage's own units.
  #scale = 1; // To a unit of the present frame.
  #left = 0;
  #top = 0;
  /** @type {Map<string, Sprite>} */
  #fresh = new Map();
  /** @type {Map<string, Sprite>} */
  #stale = new Map();
  #poses = new Poses();
  /** @type {Map<string, number>} */
  #widths = new Map();
  #pen;

  /** @param {HTMLCanvasElement} canvas @param {Look} look */
  constructor(canvas, look) {
    this.look = look;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#fit();
    addEventListener("resize", () => this.#fit());
  }

  get tall() {
    return this.height > WIDTH;
  }

  /** @returns {Area} */
  get area() {
    return { left: 0, top: 0, width: WIDTH, height: this.height };
  }

  /** A sprite painted before its font came would keep the stand-in. Without fonts, carry on. */
  async loadFonts() {
    await Promise.allSettled([700, 900].map((weight) => document.fonts.load(font(20, weight))));
  }

  #fit() {
    this.height = clamp((WIDTH * innerHeight) / innerWidth || 0, LOWEST, HIGHEST);
    const fitting = (innerWidth / WIDTH) * devicePixelRatio;
    this.#pixels = clamp(fitting, 0.1, (MOST_SCALE * WIDTH) / Math.max(WIDTH, this.height));
    this.#pen.canvas.width = Math.round(WIDTH * this.#pixels);
    this.#pen.canvas.height = Math.round(this.height * this.#pixels);
    this.followLook();
  }

  followLook() {
    const [across, down] = [WIDTH / 100, this.height / 100];
    this.keepClear = this.look.keepClear
      .filter(({ shape }) => shape !== (this.tall ? "wide" : "tall"))
      .map(({ box: [left, top, width, height] }) => ({
        left: left * across,
        top: top * down,
        width: width * across,
        height: height * down,
      }));
    this.clearSprites();
  }

  clearSprites() {
    this.#fresh.clear();
    this.#stale.clear();
    this.#widths.clear();
    this.#poses = new Poses();
  }

  clear() {
    this.frame();
    this.opacity = 1;
    this.#pen.resetTransform();
    this.#pen.clearRect(0, 0, this.#pen.canvas.width, this.#pen.canvas.height);
  }

  /** Panels move out of the way by themselves. This takes off the bullets and sparks. */
  wipeKeepClear() {
    const pixels = this.#pixels;
    this.#pen.resetTransform();
    for (const { left, top, width, height } of this.keepClear) {
      const [x, y] = [Math.floor(left * pixels), Math.floor(top * pixels)];
      this.#pen.clearRect(x, y, Math.ceil(width * pixels) + 1, Math.ceil(height * pixels) + 1);
    }
  }

  /**
   * From now on, draw with the origin at this point of the stage, and all `zoom` times as large.
   * Sprites are painted anew for each zoom, so they stay sharp: animate a stamp's size instead.
   */
  frame({ x = 0, y = 0, zoom = 1 } = {}) {
    [this.#left, this.#top] = [x * this.#pixels, y * this.#pixels];
    this.#scale = zoom * this.#pixels;
  }

  /** The canvas itself, for the few shapes that change with each frame. */
  pen(alpha = 1) {
    this.#pen.setTransform(this.#scale, 0, 0, this.#scale, this.#left, this.#top);
    this.#pen.globalAlpha = clamp(alpha) * this.opacity;
    return this.#pen;
  }

  /**
   * @param {string} name Names all that the picture depends on, but for the look.
   * @param {Box | (() => Box)} box
   * @param {(pen: OffscreenCanvasRenderingContext2D) => void} paint
   * @returns {Sprite}
   */
  sprite(name, box, paint, slack = 0) {
    const scale = this.#scale;
    const key = `${scale} ${name}`;
    let sprite = this.#fresh.get(key);
    if (sprite) return sprite;
    sprite = this.#stale.get(key);
    if (!sprite) {
      const [left, top, width, height] = typeof box === "function" ? box() : box;
      const sheet = paintSheet(width * scale, height * scale, (pen) => {
        pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
        paint(pen);
      });
      sprite = { sheet, left, top, width, scale, slack };
    }
    if (this.#fresh.size >= GENERATION) [this.#stale, this.#fresh] = [this.#fresh, new Map()];
    this.#fresh.set(key, sprite);
    return sprite;
  }

  /** How wide a line is when written. @param {string} text @param {Style} style */
  measure(text, style) {
    const key = `${Object.values(style)} ${text}`;
    if (this.#widths.size >= GENERATION) this.#widths.clear();
    const width = this.#widths.get(key) ?? typeset(this.#pen, text, style).width;
    this.#widths.set(key, width);
    return width;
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

  /** Cut off all that it draws outside an area of the frame. @param {Area} area @param {() => void} draw */
  within({ left, top, width, height }, draw) {
    const [pen, scale] = [this.#pen, this.#scale];
    const across = (/** @type {number} */ x) => Math.round(this.#left + x * scale);
    const down = (/** @type {number} */ y) => Math.round(this.#top + y * scale);
    const [x, y] = [across(left), down(top)];
    pen.save();
    pen.resetTransform();
    pen.beginPath();
    pen.rect(x, y, across(left + width) - x, down(top + height) - y);
    pen.clip();
    try {
      draw();
    } finally {
      pen.restore();
    }
  }

  /**
   * For something large that whirls past: its edges aren't smoothed, which halves the cost.
   * @param {() => void} draw
   */
  roughly(draw) {
    this.#pen.imageSmoothingEnabled = false;
    try {
      draw();
    } finally {
      this.#pen.imageSmoothingEnabled = true;
    }
  }

  /**
   * One that is turned or resized costs ten times as much without a graphics card, unless the
   * sprite has `slack`.
   * @param {Sprite} sprite @param {number} x @param {number} y @param {number} angle Clockwise.
   */
  stamp(sprite, x, y, alpha = 1, size = 1, angle = 0, tall = size) {
    const [pen, { sheet, left, top, scale, slack }] = [this.#pen, sprite];
    if (alpha * this.opacity <= 0) return;
    pen.globalAlpha = Math.min(1, alpha) * this.opacity;
    const [atX, atY] = [this.#left + x * this.#scale, this.#top + y * this.#scale];
    const [wide, high] = [(size * this.#scale) / scale, (tall * this.#scale) / scale];
    if (wide === 1 && high === 1 && angle === 0) {
      pen.resetTransform(); // On whole pixels, text stays sharp and the copy is cheapest.
      pen.drawImage(sheet, Math.round(atX + left * scale), Math.round(atY + top * scale));
      return;
    }
    const pose =
      slack &&
      pen.imageSmoothingEnabled &&
      this.#poses.find(sprite, wide, high, angle, slack * scale);
    if (pose) {
      pen.resetTransform();
      pen.drawImage(pose.sheet, Math.round(atX) + pose.left, Math.round(atY) + pose.top);
    } else {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      pen.setTransform(cos * wide, sin * wide, -sin * high, cos * high, atX, atY);
      pen.drawImage(sheet, left * scale, top * scale);
    }
  }
}
