/** Any game's table, as the picture that chat would get. */

import { slab } from "../../core/shapes.js";
import { WHITE } from "../../core/theme.js";
import { INNER, PANEL } from "./desk.js";

/** @import { Painter, Props } from "./move.js" */
/** @import { PictureBoard } from "./protocol.js" */

const [WIDEST, TALLEST, TALLEST_OVER_A_VOTE] = [700, 880, 500];
const [LINE, MOST_LINES] = [42, 12];

/** @param {Props} props @param {PictureBoard} board @param {boolean} voted @returns {Painter | null} */
export function picturePainter({ desk, art }, board, voted) {
  const timing = { climax: 0, seconds: voted ? 1.5 : 0 };
  if (board.lines.length) {
    const lines = board.lines.slice(-MOST_LINES);
    /** @param {number} top */
    const draw = (top) => {
      for (const [at, line] of lines.entries()) {
        desk.text(line, 0, top + (at + 0.5) * LINE, { size: 30, colour: WHITE, max: INNER });
      }
    };
    return { width: PANEL, height: lines.length * LINE, ...timing, draw };
  }
  const bitmap = art.get("picture");
  if (!bitmap) return null;
  const [widest, tallest] = voted ? [INNER, TALLEST_OVER_A_VOTE] : [WIDEST, TALLEST];
  const scale = Math.min(widest / bitmap.width, tallest / bitmap.height);
  const [width, height] = [bitmap.width * scale, bitmap.height * scale];
  /** @param {number} top */
  const draw = (top) => {
    const pen = desk.pen(1, -width / 2, top);
    pen.save();
    pen.clip(slab(0, 0, width, height, 20));
    pen.imageSmoothingQuality = "medium";
    pen.drawImage(bitmap, 0, 0, width, height);
    pen.restore();
  };
  return { width: Math.max(PANEL, Math.round(width) + 36), height, ...timing, draw };
}
