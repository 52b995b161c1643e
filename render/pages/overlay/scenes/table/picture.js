/** Any game's table, as the picture that chat would get. */

import { roundedRect } from "../../core/shapes.js";
import { WHITE } from "../../core/theme.js";
import { INNER_WIDTH, PANEL_WIDTH } from "./panel-view.js";

/** @import { Painter, Tools } from "./move.js" */
/** @import { PictureBoard } from "./protocol.js" */

const [WIDEST, TALLEST, TALLEST_OVER_A_VOTE] = [700, 880, 500];
const [LINE, MOST_LINES] = [42, 12];

/** @param {Tools} tools @param {PictureBoard} board @param {boolean} voted @returns {Painter | null} */
export function picturePainter({ view, art }, board, voted) {
  const timing = { climax: 0, seconds: voted ? 1.5 : 0 };
  if (board.lines.length) {
    const lines = board.lines.slice(-MOST_LINES);
    /** @param {number} top */
    const draw = (top) => {
      for (const [at, line] of lines.entries()) {
        view.text(line, 0, top + (at + 0.5) * LINE, { size: 30, colour: WHITE, max: INNER_WIDTH });
      }
    };
    return { width: PANEL_WIDTH, height: lines.length * LINE, ...timing, draw };
  }
  const bitmap = art.get("picture");
  if (!bitmap) return null;
  const [widest, tallest] = voted ? [INNER_WIDTH, TALLEST_OVER_A_VOTE] : [WIDEST, TALLEST];
  const scale = Math.min(widest / bitmap.width, tallest / bitmap.height);
  const [width, height] = [bitmap.width * scale, bitmap.height * scale];
  /** @param {number} top */
  const draw = (top) => {
    const pen = view.pen(1, -width / 2, top);
    pen.save();
    pen.clip(roundedRect(0, 0, width, height, 20));
    pen.imageSmoothingQuality = "medium";
    pen.drawImage(bitmap, 0, 0, width, height);
    pen.restore();
  };
  return { width: Math.max(PANEL_WIDTH, Math.round(width) + 36), height, ...timing, draw };
}
