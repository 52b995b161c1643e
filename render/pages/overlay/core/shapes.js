/** Small strokes that all the art is made of. */

import { TURN } from "./motion.js";
import { paintSheet } from "./sheets.js";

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

/** @param {number} x @param {number} y @param {number} wide @param {number} tall */
export function oval(x, y, wide, tall, angle = 0) {
  const path = new Path2D();
  path.ellipse(x, y, wide, tall, angle, 0, TURN);
  return path;
}

/** @param {Pen} pen @param {(side: number) => void} paint Paints the right one. */
export function bothSides(pen, paint) {
  for (const side of [-1, 1]) {
    pen.save();
    pen.scale(side, 1);
    paint(side);
    pen.restore();
  }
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
  const { canvas } = pen;
  const shadow = paintSheet(canvas.width, canvas.height, (sheet) => {
    for (let step = 0; step < 12; step++) {
      const angle = (step / 12) * TURN;
      sheet.drawImage(
        canvas,
        Math.round(Math.cos(angle) * reach),
        Math.round(Math.sin(angle) * reach),
      );
    }
    sheet.globalCompositeOperation = "source-in";
    sheet.fillStyle = colour;
    sheet.fillRect(0, 0, canvas.width, canvas.height);
  });
  pen.save();
  pen.resetTransform();
  pen.globalCompositeOperation = "destination-over";
  pen.drawImage(shadow, 0, 0);
  pen.restore();
}
