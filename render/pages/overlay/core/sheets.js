/** Pictures painted off the screen. */

/** @typedef {OffscreenCanvasRenderingContext2D} SheetPen */

/** A new canvas costs more than most pictures do, so one is used again. @type {SheetPen[]} */
const spare = [];

/**
 * @param {number} width @param {number} height In pixels.
 * @param {(pen: SheetPen) => void} paint It may paint other sheets meanwhile.
 */
export function paintSheet(width, height, paint) {
  const pen = spare.pop() ?? /** @type {SheetPen} */ (new OffscreenCanvas(1, 1).getContext("2d"));
  // This also resets the pen.
  pen.canvas.width = Math.max(1, Math.ceil(width));
  pen.canvas.height = Math.max(1, Math.ceil(height));
  paint(pen);
  spare.push(pen);
  return pen.canvas.transferToImageBitmap();
}
