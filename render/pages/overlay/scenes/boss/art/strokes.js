/** What the bosses are all painted with. */

import { lerp, TURN } from "../../../core/motion.js";
import { circle, roundedRect, shape, verticalGradient } from "../../../core/shapes.js";
import { mix, WHITE } from "../../../core/theme.js";

/** @import { Pen } from "../../../core/shapes.js" */
/** @import { Point } from "../protocol.js" */

export const BONE = "#fff3d6";
export const FLAME = "#ff5a1f";
export const STEEL = "#aab3cf";
export const MAW = "#4a0d2b";
export const TONGUE = "#ff7a93";
/** Where the weak points are: this far to either side, and in the middle. */
export const SOCKET = { reach: 230, y: -12, middle: 22 };

/** A shape from its right half, which starts and ends where x is 0. @param {string} half */
export function whole(half) {
  const path = new Path2D(half);
  path.addPath(new Path2D(half), new DOMMatrix().scale(-1, 1));
  return path;
}

/**
 * @param {Pen} pen @param {number} x @param {number} y @param {number} angle
 * @param {() => void} paint
 */
export function at(pen, x, y, angle, paint, size = 1) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(size, size);
  paint();
  pen.restore();
}

/**
 * A rounded body, lit from above, with an outline.
 * @param {Pen} pen @param {string | Path2D} outline @param {string} colour @param {string} ink
 * @param {[top: number, bottom: number]} heights @param {() => void} [pattern] Clipped to it.
 */
export function solid(pen, outline, colour, ink, [top, bottom], pattern) {
  const path = typeof outline === "string" ? new Path2D(outline) : outline;
  const depth = Math.min(13, (bottom - top) / 8);
  shape(pen, path, mix(colour, ink, 0.36));
  pen.save();
  pen.clip(path);
  const lit = verticalGradient(pen, top, bottom, mix(colour, WHITE, 0.32), colour, colour);
  at(pen, -depth * 0.4, -depth, 0, () => shape(pen, path, lit));
  pattern?.();
  pen.restore();
  shape(pen, path, null, ink, depth > 6 ? 5 : 3.5);
}

/**
 * A limb along a chain of cubic curves, with the points of its spine.
 * @param {number[]} curve As in an SVG path: a start, and then three points for each curve.
 * @param {number} from @param {number} to Half its width at either end.
 */
export function tube(curve, from, to) {
  const [pieces, steps] = [(curve.length - 2) / 6, 60];
  /** @param {number} share @returns {Point} */
  const point = (share) => {
    const piece = Math.min(pieces - 1, Math.floor(share * pieces));
    const t = share * pieces - piece;
    const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
    const along = (/** @type {number} */ axis) =>
      weights.reduce((sum, weight, n) => sum + weight * curve[piece * 6 + n * 2 + axis], 0);
    return [along(0), along(1)];
  };
  const spine = Array.from({ length: steps + 1 }, (_, step) => {
    const [[x, y], [nextX, nextY]] = [point(step / steps), point(step / steps + 0.001)];
    const [half, angle] = [lerp(from, to, step / steps), Math.atan2(nextY - y, nextX - x)];
    /** @param {number} across From -1 to 1. @returns {Point} */
    const edge = (across) => [
      x - Math.sin(angle) * half * across,
      y + Math.cos(angle) * half * across,
    ];
    return { half, angle, edge };
  });
  const path = new Path2D();
  for (const { edge } of spine) path.lineTo(...edge(-1));
  const tip = spine[steps];
  path.arc(...tip.edge(0), to, tip.angle - TURN / 4, tip.angle + TURN / 4);
  for (const { edge } of [...spine].reverse()) path.lineTo(...edge(1));
  return { path, spine };
}

/** A weak point while it is shut. @param {Pen} pen @param {string} colour @param {string} ink */
export function paintSocket(pen, colour, ink) {
  solid(pen, circle(0, 0, 27), colour, ink, [-27, 27]);
  solid(pen, circle(0, 0, 17), mix(STEEL, ink, 0.45), ink, [-17, 17]);
  shape(pen, "M-16 0 l8-5 8 9 8-9 8 5", null, ink, 3);
}

/** @param {Pen} pen @param {string} ink */
export function paintPlaster(pen, ink) {
  for (const angle of [-0.7, 0.7]) {
    at(pen, 0, 0, angle, () => shape(pen, roundedRect(-26, -8, 52, 16, 6), "#f7d9b0", ink, 2.5));
  }
  at(pen, 0, 0, 0.7, () => shape(pen, roundedRect(-7, -5, 14, 10, 2), "#dcae7c"));
}

/** An eye that is shut, about its middle. @param {Pen} pen @param {string} mood @param {string} ink */
export function paintShutEye(pen, mood, ink) {
  const lines = {
    beaten: "M-17-16 L17 16 M17-16 L-17 16",
    laugh: "M-23 9 Q0-22 25 5",
  };
  shape(pen, lines[/** @type {"laugh"} */ (mood)] ?? "M-24 6 Q2 16 26-4", null, ink, 8);
}
