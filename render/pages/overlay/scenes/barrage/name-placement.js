/** Where the rockets' names go, and which rockets give way when viewers steer onto each other. */

/** @import { Band } from "./protocol.js" */

/**
 * A rocket, and the middle and size of its name.
 * @typedef {{ x: number, y: number, name: Area }} Placement
 * @typedef {{ x: number, y: number, width: number, height: number }} Area
 */

const [ABOVE, BELOW] = [-44, 28];
const FLOOR = 44; // From the panel's foot to the lowest rockets.
const HULL = { width: 36, height: 40 };

/**
 * How far below its rocket a name goes. In a full row, the raised rockets have theirs above.
 * @param {number} y @param {Band} panel @param {number} size @param {boolean} crowded
 */
export function nameDrop(y, { top, height }, size, crowded) {
  const isRaised = y < top + height - FLOOR - 4;
  const hasHeadroom = y + (ABOVE - 10) * size >= top;
  return (crowded && isRaised && hasHeadroom ? ABOVE : BELOW) * size;
}

/**
 * Those that stand clear of every one before them that does.
 * @template {Placement} T @param {T[]} placements @returns {Set<T>}
 */
export function withoutOverlap(placements) {
  /** @type {Area[]} */
  const taken = [];
  const clear = new Set();
  for (const placement of placements) {
    const areas = [placement.name, { x: placement.x, y: placement.y, ...HULL }];
    if (areas.some((area) => taken.some((other) => overlap(area, other)))) continue;
    taken.push(...areas);
    clear.add(placement);
  }
  return clear;
}

/** @param {Area} a @param {Area} b */
function overlap(a, b) {
  const [apartX, apartY] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return 2 * apartX < a.width + b.width && 2 * apartY < a.height + b.height;
}
