/**
 * Sprites kept as they look when turned and resized. Without a graphics card, turning one costs ten
 * times as much as copying it, and most are asked for in the same pose frame after frame.
 */

import { TURN } from "./motion.js";
import { paintSheet } from "./sheets.js";

/** @import { Sprite } from "./stage.js" */

/** @typedef {{ sheet: ImageBitmap, left: number, top: number }} Pose In pixels. */

const GENERATION = 12_000_000; // Pixels. At most two generations are kept.
const ENTRY = 100; // What counting a pose's uses weighs, in pixels.
const NEW_SHEET = 3000; // Making one costs about as much as turning so many pixels.
const STEPS = 2 ** 16;

export class Poses {
  /** A number counts the uses of one that isn't kept yet. @type {WeakMap<Sprite, Map<number, Pose | number>>} */
  #fresh = new WeakMap();
  /** @type {WeakMap<Sprite, Map<number, Pose | number>>} */
  #stale = new WeakMap();
  #weight = 0;

  /**
   * The sprite in about this pose, or null if it should be drawn the slow way for now.
   * @param {Sprite} sprite @param {number} wide @param {number} high @param {number} angle
   * @param {number} slack The pixels by which its far end may be out of place.
   */
  find(sprite, wide, high, angle, slack) {
    const { sheet, left, top, scale } = sprite;
    const across = Math.max(-left * scale, left * scale + sheet.width);
    const down = Math.max(-top * scale, top * scale + sheet.height);
    const [widths, heights] = [Math.ceil(across / slack / 2), Math.ceil(down / slack / 2)];
    const angles = Math.ceil((TURN * Math.max(across, down)) / slack / 2);
    const [x, y] = [Math.round(wide * widths), Math.round(high * heights)];
    const turn = ((Math.round((angle / TURN) * angles) % angles) + angles) % angles;
    const key = (x * STEPS + y) * STEPS + turn;
    let known = this.#fresh.get(sprite);
    if (!known) {
      known = new Map();
      this.#fresh.set(sprite, known);
    }
    const found = known.get(key);
    if (typeof found === "object") return found;
    const kept = this.#stale.get(sprite)?.get(key);
    const uses = (found ?? 0) + 1;
    let pose = typeof kept === "object" ? kept : null;
    if (!pose && uses * sheet.width * sheet.height * Math.abs(wide * high) > NEW_SHEET)
      pose = posed(sprite, x / widths, y / heights, (turn / angles) * TURN);
    known.set(key, pose ?? uses);
    this.#weight += pose ? pose.sheet.width * pose.sheet.height : ENTRY;
    if (this.#weight > GENERATION) {
      [this.#stale, this.#fresh, this.#weight] = [this.#fresh, new WeakMap(), 0];
    }
    return pose;
  }
}

/**
 * @param {Sprite} sprite @param {number} wide @param {number} high @param {number} angle
 * @returns {Pose}
 */
function posed({ sheet, left, top, scale }, wide, high, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [a, b, c, d] = [cos * wide, sin * wide, -sin * high, cos * high];
  const [x, y] = [left * scale, top * scale];
  const corners = [x, x + sheet.width].flatMap((u) => [y, y + sheet.height].map((v) => [u, v]));
  const xs = corners.map(([u, v]) => a * u + c * v);
  const ys = corners.map(([u, v]) => b * u + d * v);
  const [fromX, fromY] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  const turned = paintSheet(Math.max(...xs) - fromX, Math.max(...ys) - fromY, (pen) => {
    pen.setTransform(a, b, c, d, -fromX, -fromY);
    pen.drawImage(sheet, x, y);
  });
  return { sheet: turned, left: fromX, top: fromY };
}
