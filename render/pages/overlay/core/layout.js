/** Finding room on the stage, around the boxes that the streamer keeps clear. */

import { clamp } from "./motion.js";

/** @import { Stage } from "./stage.js" */

/**
 * @typedef {{ left: number, top: number, width: number, height: number }} Area
 * @typedef {{ x: number, y: number, zoom: number }} Spot For `Stage.frame`.
 */

const GAP = 10; // Around a box.
const SMALLEST = 0.5; // Of a card's size. With less room than that, it covers another instead.

/** @param {number} left @param {number} top @param {number} right @param {number} bottom */
function between(left, top, right, bottom) {
  return { left, top, width: right - left, height: bottom - top };
}

/** @param {Area} area */
function edges({ left, top, width, height }, margin = 0) {
  return [left - margin, top - margin, left + width + margin, top + height + margin];
}

/**
 * The largest rectangles of `area` that touch no box. They overlap each other.
 * @param {Area} area @param {Area[]} boxes @returns {Area[]}
 */
export function freeAreas(area, boxes) {
  let free = [area];
  for (const box of boxes) {
    const [l, t, r, b] = edges(box, GAP);
    const pieces = free.flatMap((each) => {
      const [left, top, right, bottom] = edges(each);
      if (l >= right || r <= left || t >= bottom || b <= top) return [each];
      return [
        between(left, top, l, bottom),
        between(r, top, right, bottom),
        between(left, top, right, t),
        between(left, b, right, bottom),
      ].filter(({ width, height }) => width > 0 && height > 0);
    });
    free = pieces.filter((each, at) => {
      const [left, top, right, bottom] = edges(each);
      return !pieces.some((other, otherAt) => {
        const [l2, t2, r2, b2] = edges(other);
        const isSame = l2 === left && t2 === top && r2 === right && b2 === bottom;
        return isSame ? otherAt < at : l2 <= left && t2 <= top && r2 >= right && b2 >= bottom;
      });
    });
  }
  return free;
}

/** @template T @param {T[]} options @param {(option: T) => number} score */
export function best(options, score) {
  return options.reduce((one, other) => (score(other) > score(one) ? other : one));
}

/**
 * Where the middle of a card goes, and how large it is: as near to `wanted` as the boxes allow.
 * @param {Stage} stage @param {number} width @param {number} height
 * @param {Partial<Spot>} wanted By default in the middle, and larger on a tall stage.
 * @returns {Spot}
 */
export function fit(stage, width, height, wanted = {}, within = stage.area) {
  const free = freeAreas(within, stage.keepClear);
  return nearest(free.length ? free : [within], width, height, wish(stage, wanted, within));
}

/**
 * Like `fit`, but out of the way of all that is `taken`, even if it has to leave `within`. Then it
 * is taken too.
 * @param {Stage} stage @param {number} width @param {number} height @param {Partial<Spot>} wanted
 */
export function fitBeside(stage, width, height, wanted = {}, within = stage.area) {
  const whole = wish(stage, wanted, within);
  const least = whole.zoom * SMALLEST;
  const roomy = [within, stage.area]
    .map((area) => freeAreas(area, [...stage.keepClear, ...stage.taken]))
    .map((free) =>
      free.filter((area) => Math.min(area.width / width, area.height / height) >= least),
    )
    .find((free) => free.length);
  const spot = roomy
    ? nearest(roomy, width, height, whole)
    : fit(stage, width, height, whole, within);
  return take(stage, spot, width, height);
}

/**
 * Keeps the cards that `fitBeside` places later off this one.
 * @param {Stage} stage @param {Spot} spot Its middle. @param {number} width @param {number} height
 */
export function take(stage, spot, width, height) {
  const [across, down] = [(width * spot.zoom) / 2, (height * spot.zoom) / 2];
  stage.taken.push(between(spot.x - across, spot.y - down, spot.x + across, spot.y + down));
  return spot;
}

/** @param {Stage} stage @param {Partial<Spot>} wanted @param {Area} within @returns {Spot} */
function wish(stage, wanted, { left, top, width, height }) {
  return { x: left + width / 2, y: top + height / 2, zoom: stage.tall ? 1.8 : 1, ...wanted };
}

/** @param {Area[]} free @param {number} width @param {number} height @param {Spot} wanted */
function nearest(free, width, height, { x, y, zoom: most }) {
  const spots = free.map((area) => {
    const room = Math.floor(Math.min(area.width / width, area.height / height) * 50) / 50;
    const zoom = clamp(room, 0.02, most);
    const [left, top, right, bottom] = edges(area);
    const [halfWidth, halfHeight] = [(width * zoom) / 2, (height * zoom) / 2];
    return {
      x: clamp(x, left + halfWidth, right - halfWidth),
      y: clamp(y, top + halfHeight, bottom - halfHeight),
      zoom,
    };
  });
  return best(spots, (spot) => spot.zoom / most - Math.hypot(spot.x - x, spot.y - y) / 6000);
}

/**
 * A strip along the top or the foot of `within`. A box makes it narrower, or pushes it inwards.
 * @param {Stage} stage @param {number} height @param {"top" | "foot"} edge @returns {Area}
 */
export function strip(stage, height, edge, within = stage.area) {
  const roomy = freeAreas(within, stage.keepClear).filter((area) => area.height >= height);
  const strips = (roomy.length ? roomy : [within]).map((area) => ({
    ...area,
    top: edge === "top" ? area.top : area.top + area.height - height,
    height,
  }));
  const inwards = edge === "top" ? 1 : -1;
  return best(strips, (each) => each.width / within.width - (inwards * each.top) / stage.height);
}
