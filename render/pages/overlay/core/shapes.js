/** Small strokes that all the art is made of. */

import { TURN } from "./motion.js";

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen */
/** @typedef {string | CanvasGradient} Paint */

/**
 * Fill a shape, given as an SVG path or a `Path2D`, then outline it.
 * @param {Pen} pen @param {string | Path2D} outline @param {Paint | null} fill
 * @param {Paint} [stroke]
 */
export function shape(pen, outline, fill, stroke, width = 3) {
  const path = typeof outline === "string" ? new Path2D(outline) : outline;
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(path);
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = width;
    pen.lineJoin = pen.lineCap = "round";
    pen.stroke(path);
  }
}

/** @param {number} x @param {number} y @param {number} radius */
export function circle(x, y, radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, TURN);
  return path;
}

/**
 * @param {number} x @param {number} y @param {number} width @param {number} height
 * @param {number | number[]} [radius] Half the height, unless given.
 */
export function roundedRect(x, y, width, height, radius = height / 2) {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

/** @param {number} x @param {number} y @param {number} outer @param {number} inner */
export function star(x, y, outer, inner, points = 5) {
  const path = new Path2D();
  for (let corner = 0; corner < points * 2; corner++) {
    const angle = (corner / points / 2) * TURN;
    const radius = corner % 2 ? inner : outer;
    path.lineTo(x + Math.sin(angle) * radius, y - Math.cos(angle) * radius);
  }
  path.closePath();
  return path;
}

/**
 * Colours from top to bottom.
 * @param {Pen} pen @param {number} top @param {number} bottom @param {string[]} colours
 */
export function verticalGradient(pen, top, bottom, ...colours) {
  return spread(pen.createLinearGradient(0, top, 0, bottom), colours);
}

/** Colours from left to right. @param {Pen} pen @param {number} reach @param {string[]} colours */
export function horizontalGradient(pen, reach, ...colours) {
  return spread(pen.createLinearGradient(-reach, 0, reach, 0), colours);
}

/** @param {CanvasGradient} gradient @param {string[]} colours */
function spread(gradient, colours) {
  for (const [at, colour] of colours.entries()) {
    gradient.addColorStop(at / (colours.length - 1), colour);
  }
  return gradient;
}

/**
 * Put a rim around all that is painted so far, so that it stands out on any stream.
 * @param {OffscreenCanvasRenderingContext2D} pen @param {string} colour @param {number} width
 */
export function rim(pen, colour, width) {
  const { a, b } = pen.getTransform();
  const reach = width * Math.hypot(a, b);
  const shadow = penFor(pen.canvas.width, pen.canvas.height);
  for (let step = 0; step < 12; step++) {
    const angle = (step / 12) * TURN;
    shadow.drawImage(pen.canvas, Math.cos(angle) * reach, Math.sin(angle) * reach);
  }
  shadow.globalCompositeOperation = "source-in";
  shadow.fillStyle = colour;
  shadow.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.save();
  pen.resetTransform();
  pen.globalCompositeOperation = "destination-over";
  pen.drawImage(shadow.canvas, 0, 0);
  pen.restore();
}

/** A blank sheet, in pixels. @param {number} width @param {number} height */
export function penFor(width, height) {
  const sheet = new OffscreenCanvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)));
  return /** @type {OffscreenCanvasRenderingContext2D} */ (sheet.getContext("2d"));
}
