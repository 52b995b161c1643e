/** Easing. Everything moves by time, since OBS's frame rate varies. */

export const TURN = Math.PI * 2;

export function seconds() {
  return performance.now() / 1000;
}

/** @param {number} value */
export function clamp(value, low = 0, high = 1) {
  return Math.min(high, Math.max(low, value));
}

/** @param {number} from @param {number} to @param {number} share */
export function lerp(from, to, share) {
  return from + (to - from) * share;
}

/** @param {number} share */
export function easeOut(share) {
  return 1 - (1 - clamp(share)) ** 3;
}

/** Overshoots a little, then settles. @param {number} share */
export function spring(share) {
  const rest = clamp(share) - 1;
  return 1 + 2.7 * rest ** 3 + 1.7 * rest ** 2;
}

/**
 * One step of `elapsed` seconds towards a target that may itself be moving.
 * @param {number} from @param {number} to @param {number} rate @param {number} elapsed
 */
export function chase(from, to, rate, elapsed) {
  return lerp(from, to, 1 - Math.exp(-rate * elapsed));
}

/** @param {number} low @param {number} high */
export function between(low, high) {
  return lerp(low, high, Math.random());
}

/** The same each time, from 0 to 1. @param {number} index */
export function scatter(index, which = 0) {
  const value = Math.sin(index * 127.1 + which * 311.7) * 43758.5453;
  return value - Math.floor(value);
}
