/** A viewer's comment as a solid thing, such as a barrier. */

import { directionOf, font, widthOf, write } from "../core/lettering.js";
import { circle, roundedRect, shape, star, verticalGradient } from "../core/shapes.js";
import { legible, mix, WHITE } from "../core/theme.js";
import { drawSheet, pictureOf, sheetOf } from "./emotes.js";

/** @import { Pen } from "../core/shapes.js" */
/** @import { Stage } from "../core/stage.js" */
/** @import { Sheet } from "./emotes.js" */
/** @import { Part } from "./protocol.js" */

/**
 * @typedef {object} Comment
 * @property {Part[]} parts Empty: draw the shape alone.
 * @property {string | null} colour Its author's. Null for a stock phrase.
 */

/** @typedef {string | HTMLImageElement | Sheet} Piece */
/** @typedef {[x: number, y: number, wide: number, tall: number]} Spot */

/**
 * For a sprite, where each piece goes that isn't painted on it, by the piece's number.
 * @type {WeakMap<object, [number, Spot][]>}
 */
const holes = new WeakMap();

/** @param {Part} part @returns {Piece} */
function pieceOf({ text, emote, sheet, onTop }) {
  if (sheet) return sheetOf(sheet) ?? (onTop ? "" : text);
  return (emote && pictureOf(emote)) || text;
}

/** @param {Stage} stage @param {Comment} comment */
export function commentColour(stage, { colour }) {
  return colour ? legible(colour) : stage.look.theme.soft;
}

/**
 * With its top left corner at the point. Emotes that move are drawn over its sprite.
 * @param {Stage} stage @param {Comment} comment @param {number} x @param {number} y
 * @param {number} width @param {number} height
 * @param {number} badge The width of a plain end, for a count.
 */
export function drawComment(stage, comment, x, y, width, height, badge = 0) {
  const pieces = comment.parts.map(pieceOf);
  const sprite = commentSprite(stage, comment, pieces, width, height, badge);
  stage.stamp(sprite, x, y);
  for (const [number, [left, top, wide, tall]] of holes.get(sprite) ?? []) {
    drawSheet(stage.pen(), /** @type {Sheet} */ (pieces[number]), x + left, y + top, wide, tall);
  }
}

/**
 * @param {Stage} stage @param {Comment} comment @param {Piece[]} pieces
 * @param {number} width @param {number} height @param {number} badge
 */
function commentSprite(stage, comment, pieces, width, height, badge) {
  const content = comment.parts.map(({ emote, sheet, onTop }, number) =>
    typeof pieces[number] === "string" ? pieces[number] : `\t${emote ?? sheet} ${onTop}`,
  );
  const key = `comment ${width} ${height} ${badge} ${comment.colour} ${content.join("\n")}`;
  /** @type {[number, Spot][]} */
  let unpainted = [];
  const sprite = stage.sprite(key, [0, 0, width, height], (pen) => {
    const { ink, panel } = stage.look.theme;
    const colour = commentColour(stage, comment);
    const radius = height * 0.3;
    const outline = roundedRect(2, 3, width - 4, height - 6, radius);
    const face = verticalGradient(pen, 0, height, mix(panel, colour, 0.2), ink);
    shape(pen, outline, null, ink, 4.5);
    shape(pen, outline, face, colour, 2.5);
    if (badge) {
      const end = roundedRect(width - badge - 3, 3, badge, height - 6, [0, radius, radius, 0]);
      shape(pen, end, colour);
    }
    const [x, y] = [(width - badge) / 2, height / 2];
    pen.translate(x, y);
    const room = width - badge - height * 0.45;
    if (!pieces.length) return paintPattern(pen, colour, room, height);
    unpainted = paintPieces(pen, comment.parts, pieces, room, height);
    for (const [, spot] of unpainted) [spot[0], spot[1]] = [x + spot[0], y + spot[1]];
  });
  if (unpainted.length) holes.set(sprite, unpainted);
  return sprite;
}

/**
 * Gives the emotes that it has left out, each with its place around the origin.
 * @param {Pen} pen @param {Part[]} parts @param {Piece[]} pieces
 * @param {number} room @param {number} height
 */
function paintPieces(pen, parts, pieces, room, height) {
  const direction = directionOf(pieces.filter((piece) => typeof piece === "string").join(""));
  const [size, emote] = [height * 0.7, height * 0.84];
  pen.font = font(size, 700);
  const sizes = pieces.map((piece) => {
    if (typeof piece === "string") return [widthOf(pen, piece, size), size];
    const scale = emote / ("bitmap" in piece ? piece.height : Math.max(piece.width, piece.height));
    return [piece.width * scale, piece.height * scale];
  });
  const widths = sizes.map(([wide], number) => {
    if (parts[number].onTop) return 0;
    return typeof pieces[number] === "string" ? wide : Math.max(wide, emote);
  });
  const total = widths.reduce((sum, width) => sum + width, 0);
  const across = Math.min(1, room / total);
  const down = Math.min(1, across * 1.25);
  pen.scale(across, down);
  /** @type {[number, Spot][]} */
  const unpainted = [];
  let [passed, middle, hasPicture] = [0, 0, false];
  for (const [number, piece] of pieces.entries()) {
    const { onTop } = parts[number];
    if (!onTop) {
      middle = (passed + (widths[number] - total) / 2) * (direction === "rtl" ? -1 : 1);
      hasPicture = typeof piece !== "string";
    } else if (!hasPicture) continue;
    passed += widths[number];
    const [wide, tall] = sizes[number];
    const [x, y] = [middle - wide / 2, -tall / 2];
    if (typeof piece === "string") {
      write(pen, piece, x, -size * 0.04, { size, weight: 700, colour: WHITE, align: 0, direction });
    } else if (!("bitmap" in piece)) pen.drawImage(piece, x, y, wide, tall);
    else if (piece.ends.length === 1 && !onTop) drawSheet(pen, piece, x, y, wide, tall);
    else unpainted.push([number, [x * across, y * down, wide * across, tall * down]]);
  }
  return unpainted;
}

/** @param {Pen} pen @param {string} colour @param {number} room @param {number} height */
function paintPattern(pen, colour, room, height) {
  const step = height * 0.62;
  const count = Math.max(1, Math.floor(room / step));
  for (let index = 0; index < count; index++) {
    const x = (index - (count - 1) / 2) * step;
    const mark =
      index % 2 ? circle(x, 0, height * 0.08) : star(x, 0, height * 0.24, height * 0.1, 4);
    shape(pen, mark, colour);
  }
}
