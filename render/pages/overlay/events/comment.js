/** A viewer's comment as a solid thing, such as a barrier. */

import { directionOf, font, widthOf, write } from "../core/lettering.js";
import { circle, roundedRect, shape, star, verticalGradient } from "../core/shapes.js";
import { legible, mix, WHITE } from "../core/theme.js";

/** @import { Pen } from "../core/shapes.js" */
/** @import { Stage } from "../core/stage.js" */
/** @import { Part } from "./protocol.js" */

/**
 * @typedef {object} Comment
 * @property {Part[]} parts Empty: draw the shape alone.
 * @property {string | null} colour Its author's. Null for a stock phrase.
 */

const MOST_EMOTES = 256;

/** @type {Map<string, HTMLImageElement>} */
const emotes = new Map();

/** @param {string} id */
function addressOf(id) {
  return id.startsWith("kick_")
    ? `https://files.kick.com/emotes/${id.slice("kick_".length)}/fullsize`
    : `https://static-cdn.jtvnw.net/emoticons/v2/${id}/static/dark/2.0`;
}

/** The part's picture, once it has loaded. @param {Part} part */
function emoteOf({ emote }) {
  if (!emote) return null;
  let picture = emotes.get(emote);
  if (!picture) {
    if (emotes.size >= MOST_EMOTES) emotes.delete([...emotes.keys()][0]);
    picture = new Image();
    picture.src = addressOf(encodeURIComponent(emote));
    emotes.set(emote, picture);
  }
  return picture.complete && picture.naturalWidth ? picture : null;
}

/** @param {Stage} stage @param {Comment} comment */
export function commentColour(stage, { colour }) {
  return colour ? legible(colour) : stage.look.theme.soft;
}

/**
 * With its top left corner at the origin.
 * @param {Stage} stage @param {Comment} comment @param {number} width @param {number} height
 * @param {number} badge The width of a plain end, for a count.
 */
export function commentSprite(stage, comment, width, height, badge = 0) {
  const pieces = comment.parts.map((part) => emoteOf(part) ?? part.text);
  const content = pieces.map((piece) => (typeof piece === "string" ? piece : piece.src));
  const key = `comment ${width} ${height} ${badge} ${comment.colour} ${content.join("\n")}`;
  return stage.sprite(key, [0, 0, width, height], (pen) => {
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
    pen.translate((width - badge) / 2, height / 2);
    const room = width - badge - height * 0.45;
    if (pieces.length) paintPieces(pen, pieces, room, height);
    else paintPattern(pen, colour, room, height);
  });
}

/**
 * @param {Pen} pen @param {(string | HTMLImageElement)[]} inOrder @param {number} room
 * @param {number} height
 */
function paintPieces(pen, inOrder, room, height) {
  const direction = directionOf(inOrder.filter((piece) => typeof piece === "string").join(""));
  const pieces = direction === "rtl" ? [...inOrder].reverse() : inOrder;
  const [size, emote] = [height * 0.7, height * 0.84];
  pen.font = font(size, 700);
  const widths = pieces.map((piece) =>
    typeof piece === "string" ? widthOf(pen, piece, size) : emote,
  );
  const total = widths.reduce((sum, width) => sum + width, 0);
  const squeeze = Math.min(1, room / total);
  pen.scale(squeeze, Math.min(1, squeeze * 1.25));
  let x = -total / 2;
  for (const [index, piece] of pieces.entries()) {
    if (typeof piece === "string") {
      write(pen, piece, x, -size * 0.04, { size, weight: 700, colour: WHITE, align: 0, direction });
    } else {
      const scale = emote / Math.max(piece.naturalWidth, piece.naturalHeight);
      const [wide, tall] = [piece.naturalWidth * scale, piece.naturalHeight * scale];
      pen.drawImage(piece, x + (emote - wide) / 2, -tall / 2, wide, tall);
    }
    x += widths[index];
  }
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
