/** Where a target stands and how it is doing, with the tools that its parts are drawn by. */

import { TURN } from "../../core/motion.js";
import { mix } from "../../core/theme.js";
import { FLAME, SMOKE } from "./targets/parts.js";

/** @import { Particles } from "../../core/particles.js" */
/** @import { ShootingView } from "../../shooting/view.js" */
/** @import { Craft, Livery, Part } from "./targets/parts.js" */

const WHEEL_STEP = TURN / 32; // So that few poses have to be kept.
const GOLDEN = { paper: "#ffc71f", shade: "#cf7300", ribbon: "#f0314f", trim: "#ffe07a" };

/** Its methods take places about the target's origin, as in the full layout. */
export class Rig {
  x = 0;
  ground = 0;
  size = 1;
  lift = 0;
  tilt = 0;
  speed = 0;
  damage = 0;
  /** 1 at a hit, and fading. */
  shake = 0;
  time = 0;
  elapsed = 0;
  isParked = false;
  #view;
  #craft;
  #isGolden;

  /** @param {ShootingView} view @param {Craft} craft @param {boolean} isGolden */
  constructor(view, craft, isGolden) {
    this.#view = view;
    this.#craft = craft;
    this.#isGolden = isGolden;
  }

  /** @returns {Livery} */
  get livery() {
    const { theme } = this.#view.stage.look;
    const [paper, ribbon, trim] = this.#craft.colours.map((colour) => theme[colour]);
    const own = { paper, shade: mix(paper, theme.ink, 0.3), ribbon, trim };
    return { ...theme, ...(this.#isGolden ? GOLDEN : own) };
  }

  /** True once in so many seconds, and never on the results card. @param {number} every */
  isDue(every) {
    const isNew = Math.floor(this.time / every) > Math.floor((this.time - this.elapsed) / every);
    return isNew && !this.isParked;
  }

  /**
   * A part that `isLoose` doesn't rise and tilt with the body, and is cheaper to draw.
   * @param {Part} part
   */
  put(part, x = 0, y = 0, { alpha = 1, angle = 0, wide = 1, tall = 1, isLoose = false } = {}) {
    const [tilt, lift, { size }] = isLoose ? [0, 0, this] : [this.tilt, this.lift, this];
    const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
    const atX = this.x + (x * cos - y * sin) * size;
    const atY = this.ground - lift + (x * sin + y * cos) * size;
    const sprite = this.#sprite(part);
    this.#view.stage.stamp(sprite, atX, atY, alpha, wide * size, angle + tilt, tall * size);
  }

  /** Faster than true, or wheels would hardly seem to turn. @param {number} radius */
  rolled(radius) {
    return (2.5 * this.x) / (radius * this.size);
  }

  /** @param {Part} wheel @param {number} x @param {number} radius */
  roll(wheel, x, radius) {
    const angle = Math.round((this.rolled(radius) + x) / WHEEL_STEP) * WHEEL_STEP;
    this.put(wheel, x, -radius, { angle, isLoose: true });
  }

  /** @type {Particles["burst"]} */
  burst(kind, colour, x, y, how) {
    this.#view.particles.burst(kind, colour, ...this.#place(x, y), how);
  }

  /** @param {Part} part @param {number} x @param {number} y @param {number} vx @param {number} vy */
  fling(part, x, y, vx, vy) {
    this.#view.particles.fling(this.#sprite(part), ...this.#place(x, y), vx, vy, this.size);
  }

  /** @param {number} x @param {number} y */
  explode(x, y) {
    const [{ gold, paper }, scale] = [this.livery, this.size];
    this.burst("smoke", SMOKE[2], x, y, { count: 9, speed: 300, scale: 2.8 });
    this.burst("spark", gold, x, y, { count: 16, speed: 1500, scale: 1.6 });
    this.burst("shard", paper, x, y, { count: 12, speed: 1000, scale: 1.5 });
    this.burst("fireball", FLAME, x, y, { count: 13, speed: 680, scale });
    this.burst("blast", gold, x, y, { scale });
  }

  /** @param {number} x @param {number} y @returns {[number, number]} */
  #place(x, y) {
    return [this.x + x * this.size, this.ground - this.lift + y * this.size];
  }

  /** @param {Part} part */
  #sprite({ name, box, paint }) {
    const key = `${name} ${this.#craft.colours} ${this.#isGolden} ${this.damage}`;
    return this.#view.stage.sprite(key, box, (pen) => paint(pen, this.livery, this.damage), 1.2);
  }
}
