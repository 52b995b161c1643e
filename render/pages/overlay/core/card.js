/** The panel that announcements and results stand on. */

import { spring } from "./motion.js";
import { roundedRect, shape, verticalGradient } from "./shapes.js";
import { mix, WHITE } from "./theme.js";

/** @import { Pen } from "./shapes.js" */
/** @import { Box } from "./stage.js" */
/** @import { Theme } from "./theme.js" */

const MARGIN = 48; // For the shadow, and a banner across the top edge.

/**
 * The sprite's box for a card about the origin.
 * @param {number} width @param {number} height @returns {Box}
 */
export function cardBox(width, height) {
  return [-width / 2 - MARGIN, -height / 2 - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN];
}

/**
 * How far below its place a card is as it springs in. To grow instead would drop frames.
 * @param {number} age
 */
export function entrance(age) {
  return 44 * (1 - spring(age / 0.45));
}

/** @param {Pen} pen @param {Theme} theme @param {number} width @param {number} height */
export function paintCard(pen, { ink, panel, gold }, width, height, edge = gold) {
  const [left, top] = [-width / 2, -height / 2];
  shape(pen, roundedRect(left - 4, top + 4, width + 8, height + 12, 38), `${ink}55`);
  const outline = roundedRect(left, top, width, height, 34);
  shape(pen, outline, null, ink, 11);
  shape(pen, outline, verticalGradient(pen, top, -top, mix(panel, WHITE, 0.05), ink), edge, 5);
}

/**
 * A ribbon with folded ends, about (0, y).
 * @param {Pen} pen @param {Theme} theme @param {number} y @param {number} width @param {number} height
 */
export function paintBanner(pen, { ink, hot }, y, width, height, colour = hot) {
  const [half, top] = [width / 2, y - height / 2];
  for (const side of [-1, 1]) {
    const tail = `M${side * (half - 20)} ${top + 14} h${side * 76} l${side * -22} ${height / 2}
      l${side * 22} ${height / 2} h${side * -76} Z`;
    shape(pen, tail, mix(colour, ink, 0.35), ink, 4);
  }
  const face = verticalGradient(
    pen,
    top,
    top + height,
    mix(colour, WHITE, 0.15),
    mix(colour, ink, 0.12),
  );
  shape(pen, roundedRect(-half, top, width, height, 10), face, ink, 4);
}
