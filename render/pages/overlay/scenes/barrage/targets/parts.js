/** What the targets are built of. Each faces right, and stands or flies over y = 0. */

import { TURN } from "../../../core/motion.js";
import { circle, rim, roundedRect, shape, star, verticalGradient } from "../../../core/shapes.js";
import { BLACK, mix, WHITE } from "../../../core/theme.js";

/** @import { Pen } from "../../../core/shapes.js" */
/** @import { Theme } from "../../../core/theme.js" */
/** @import { Rig } from "../rig.js" */

/**
 * @typedef {Theme & { paper: string, shade: string, ribbon: string, trim: string }} Livery
 * @typedef {[x: number, y: number]} Point
 */

/**
 * A part, painted once for each stage of damage: from 0, new, to 3, nearly a wreck.
 * @typedef {object} Part
 * @property {string} name
 * @property {import("../../../core/stage.js").Box} box
 * @property {(pen: OffscreenCanvasRenderingContext2D, livery: Livery, damage: number) => void} paint
 */

/**
 * @typedef {object} Craft
 * @property {number} front From its origin to its nose.
 * @property {(keyof Theme)[]} colours Of its paper, its ribbon and its trim.
 * @property {Point} heart Where its weak spot is marked.
 * @property {Point[]} fires Where it smokes, and at last burns.
 * @property {Point} [exhaust]
 * @property {Point[]} plates Where armour goes.
 * @property {(rig: Rig) => void} [move] Sets the rig's `lift` and `tilt`. Else it bumps along.
 * @property {(rig: Rig) => void} draw
 * @property {(rig: Rig) => void} [shed] As it reaches a new stage of damage.
 * @property {(rig: Rig) => void} burst As it goes down.
 * @property {(rig: Rig, age: number) => void} [drawWreck]
 */

export const STEEL = "#9aa3bd";
export const CHROME = "#e4e8f7";
export const FLAME = "#ff5a1f";
export const SMOKE = ["#dfe3f0", "#c3c7d6", "#85899c", "#565a6e"];
export const WHEEL_RADIUS = 23;

/**
 * Lit from above.
 * @param {Pen} pen @param {number} top @param {number} bottom @param {string} colour
 * @param {string} ink
 */
export function lit(pen, top, bottom, colour, ink) {
  return verticalGradient(
    pen,
    top,
    bottom,
    mix(colour, WHITE, 0.35),
    colour,
    mix(colour, ink, 0.3),
  );
}

/** A ragged hole. @param {number} x @param {number} y @param {number} size */
export function hole(x, y, size) {
  const corners = Array.from({ length: 14 }, (_, at) => {
    const reach = size * ((at % 2 ? 0.6 : 1) + 0.2 * Math.sin(at * 2.7 + x));
    const angle = (at / 14) * TURN;
    return `${x + Math.cos(angle) * reach * 1.25} ${y + Math.sin(angle) * reach}`;
  });
  return `M${corners.join(" L")} Z`;
}

/**
 * A shape in wrapping paper, which damage tears and blackens.
 * @param {Pen} pen @param {Livery} livery @param {number} damage
 * @param {{ outline: string | Path2D, top: number, bottom: number, tears: string[][],
 *   pattern(): void, over?(): void }} wrapped `tears` are those of each stage from the first on,
 *   and `over` is painted over them.
 */
export function paintWrapped(pen, { paper, shade, ink }, damage, wrapped) {
  const { top, bottom, tears } = wrapped;
  const outline = new Path2D(wrapped.outline);
  shape(pen, outline, verticalGradient(pen, top, bottom, mix(paper, WHITE, 0.25), paper, shade));
  pen.save();
  pen.clip(outline);
  wrapped.pattern();
  for (const tear of tears.slice(0, damage).flat()) {
    shape(pen, tear, null, WHITE, 5);
    shape(pen, tear, verticalGradient(pen, top, bottom, STEEL, mix(STEEL, ink, 0.65)), ink, 1.5);
  }
  wrapped.over?.();
  shape(pen, outline, `${BLACK}${["00", "00", "14", "33"][damage]}`);
  pen.restore();
  shape(pen, outline, null, ink, 4);
}

/** @param {Pen} pen @param {Livery} livery @param {number} top @param {number} bottom */
export function satin(pen, { ribbon, paper }, top, bottom) {
  return verticalGradient(
    pen,
    top,
    bottom,
    mix(ribbon, WHITE, 0.4),
    ribbon,
    mix(ribbon, paper, 0.3),
  );
}

/**
 * @param {Pen} pen @param {Livery} livery @param {number} damage @param {number} x
 * @param {number} y
 */
export function paintBow(pen, { ink, ribbon, paper }, damage, x, y, size = 1) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  pen.rotate([0, -0.06, -0.16, 0.2][damage]);
  for (const side of damage > 2 ? [-1] : [-1, 1]) {
    pen.save();
    pen.scale(side, 1);
    shape(pen, "M2-2 Q24-2 42 10 l-11 1 1 10 Q18 6 0 5 Z", mix(ribbon, paper, 0.2), ink, 2.5);
    const loop = verticalGradient(pen, -30, 0, mix(ribbon, WHITE, 0.5), ribbon);
    shape(pen, "M0-2 C10-26 40-36 43-17 C45-2 18 1 0-2 Z", loop, ink);
    shape(pen, "M7-5 Q18-16 29-14 Q22-6 7-5 Z", mix(ribbon, ink, 0.35));
    pen.restore();
  }
  shape(pen, roundedRect(-8, -12, 16, 16, 6), ribbon, ink);
  pen.restore();
}

/**
 * A window, which cracks and then goes dark.
 * @param {Pen} pen @param {Livery} livery @param {number} damage @param {string | Path2D} pane
 * @param {Point} middle
 */
export function paintWindow(pen, { cool, ink }, damage, pane, [x, y]) {
  const glass = verticalGradient(pen, y - 13, y + 13, mix(cool, WHITE, 0.7), cool);
  shape(pen, pane, damage > 2 ? ink : glass, ink);
  const cracks = ["-11-8", "9-7", "-11 8", "6 10", "12 4"].map((to) => `M${x} ${y} l${to}`);
  if (damage > 0) shape(pen, cracks.join(""), null, damage > 2 ? cool : ink, 1.6);
  else shape(pen, `M${x - 7} ${y + 7} l9-14 M${x + 1} ${y + 7} l5-8`, null, WHITE, 3);
}

/** About its hub. @type {Part} */
export const WHEEL = {
  name: "wheel",
  box: [-28, -28, 56, 56],
  paint(pen, { ink, ribbon }) {
    shape(pen, circle(0, 0, WHEEL_RADIUS - 1), mix(ink, WHITE, 0.16), ink);
    shape(pen, circle(0, 0, 14), "#eef1ff", ink, 2);
    for (let spoke = 0; spoke < 5; spoke++) {
      const angle = ((spoke + 0.5) / 5) * TURN;
      shape(pen, circle(Math.sin(angle) * 9, -Math.cos(angle) * 9, 2.9), ink);
    }
    shape(pen, star(0, 0, 6.5, 3.6), ribbon, ink, 1.2);
    rim(pen, WHITE, 1.5);
  },
};

/** Small ones, that spill from a wreck. @type {Part[]} */
export const PRESENTS = /** @type {const} */ (["paper", "ribbon", "trim"]).map((colour) => ({
  name: `present ${colour}`,
  box: [-26, -38, 52, 62],
  paint(pen, livery) {
    const { ink } = livery;
    shape(pen, roundedRect(-19, -16, 38, 34, 4), lit(pen, -16, 18, livery[colour], ink), ink);
    shape(pen, roundedRect(-4, -16, 8, 34, 0), WHITE, ink, 1.5);
    paintBow(pen, { ...livery, ribbon: WHITE }, 0, 0, -17, 0.45);
    rim(pen, WHITE, 2);
  },
}));
