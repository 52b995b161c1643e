/** Text on a canvas, where nothing that a viewer types can be anything but text. */

import { hasGroupedNumber, systemFonts } from "../../common/language.js";
import { MARK, MARK_WIDTH, paintMark } from "./marks.js";

/** @import { Pen } from "./shapes.js" */

const GRAPHEMES = new Intl.Segmenter();
const WORDS = new Intl.Segmenter(undefined, { granularity: "word" });

/**
 * @typedef {object} Style
 * @property {number} size
 * @property {number} [least] A smaller size, down to which it shrinks before it is cut.
 * @property {string} colour
 * @property {700 | 900} [weight]
 * @property {number} [max] The most width. Longer text is narrowed a little, then cut.
 * @property {string} [edge] The colour of an outline, for text with no panel behind it.
 * @property {string} [accent] The colour of [bracketed] words. Only for lines of the catalogue.
 * @property {string} [name] A viewer's, for where a line with an `accent` has `{name}`.
 * @property {string} [nameColour]
 * @property {"rtl" | "ltr"} [direction] Of the line that this is a part of.
 * @property {number} [align] What `x` is: 0 the left edge, 0.5 the middle (default), 1 the right.
 */

const NARROWEST = 0.8;
const STEPS = 40;
const LONGEST_NAME = 13; // In a line, as so many times its size.
const RIGHT_TO_LEFT =
  /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** By its first letter, as chat does. @param {string} text @returns {"rtl" | "ltr"} */
export function directionOf(text) {
  return RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
}

/** @param {number} size @param {number} weight */
export function font(size, weight = 900) {
  return `${weight} ${size}px "Source Sans 3", ${systemFonts()}`;
}

/** In the pen's font, which is of this size. @param {Pen} pen @param {string} text @param {number} size */
export function widthOf(pen, text, size) {
  const widths = text
    .split(MARK)
    .map((piece, at) => (at % 2 ? size * MARK_WIDTH : pen.measureText(piece).width));
  return widths.reduce((sum, width) => sum + width);
}

/** @param {Pen} pen @param {string} text @param {number} size @param {number} max */
function cut(pen, text, size, max) {
  // A large number is only ever narrowed: cut, it would say something else.
  if (widthOf(pen, text, size) <= max || hasGroupedNumber(text)) return text;
  const letters = Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
  while (letters.length && widthOf(pen, `${letters.join("")}…`, size) > max) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

/**
 * At most so many lines, of which the last takes all that is left. They break between words, or
 * between the letters of one that fills a line.
 * @param {Pen} pen @param {string} text @param {Pick<Style, "size" | "weight" | "max">} style
 * @param {number} most
 */
export function wrap(pen, text, { size, weight, max = Infinity }, most) {
  pen.font = font(size, weight);
  const fits = (/** @type {string} */ line) => widthOf(pen, line, size) <= max;
  const lines = [""];
  for (const { segment, isWordLike } of WORDS.segment(text)) {
    const pieces = fits(segment)
      ? [segment]
      : [...GRAPHEMES.segment(segment)].map((l) => l.segment);
    for (const piece of pieces) {
      const longer = lines[lines.length - 1] + piece;
      const clings = !isWordLike && /^[\s\p{Po}\p{Pe}\p{Pf}]$/u.test(piece);
      if (clings || fits(longer) || lines.length === most) lines[lines.length - 1] = longer;
      else lines.push(piece);
    }
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

/**
 * The text as runs of one colour each, narrowed by `squeeze`.
 * @param {Pen} pen @param {string} text @param {Style} style
 */
export function typeset(pen, text, style) {
  const { least, weight, colour, accent, max = Infinity, name = "", nameColour = colour } = style;
  let { size } = style;
  pen.font = font(size, weight);
  if (least) {
    const fitting = Math.floor((size * max) / NARROWEST / widthOf(pen, text, size)) - 1;
    size = Math.max(least, Math.min(size, fitting));
    pen.font = font(size, weight);
  }
  const pieces = accent ? text.split(/\[(.*?)\]/) : [cut(pen, text, size, max / NARROWEST)];
  const runs = pieces
    .flatMap((whole, index) =>
      (accent ? whole.split(/(\{name\})/) : [whole]).map((piece, at) =>
        at % 2
          ? { piece: cut(pen, name, size, size * LONGEST_NAME), colour: nameColour }
          : { piece, colour: accent && index % 2 ? accent : colour },
      ),
    )
    .flatMap((run) => run.piece.split(MARK).map((piece) => ({ ...run, piece })))
    .map((run) => ({ ...run, width: widthOf(pen, run.piece, size) }));
  const natural = runs.reduce((sum, run) => sum + run.width, 0);
  // In steps, since the browser shapes each letter anew for each width.
  const squeeze = natural > max ? Math.max(1, Math.floor((max / natural) * STEPS)) / STEPS : 1;
  return { runs, size, squeeze, width: natural * squeeze };
}

/**
 * Write one line, with the middle of its capitals at `y`.
 * @param {Pen} pen @param {string} text @param {number} x @param {number} y @param {Style} style
 */
export function write(pen, text, x, y, style) {
  const { runs, size, squeeze, width } = typeset(pen, text, style);
  const baseline = y + size * 0.32;
  let left = x - width * (style.align ?? 0.5);
  pen.textAlign = "left";
  for (const run of runs.filter((each) => each.width > 0)) {
    if (MARK.test(run.piece)) {
      paintMark(pen, run.piece, left, y, size * squeeze);
      left += run.width * squeeze;
      continue;
    }
    pen.direction = style.direction ?? directionOf(run.piece);
    if (style.edge) {
      pen.strokeStyle = style.edge;
      pen.lineWidth = 4 + size * 0.11;
      pen.lineJoin = "round";
      pen.strokeText(run.piece, left, baseline, run.width * squeeze);
    }
    pen.fillStyle = run.colour;
    pen.fillText(run.piece, left, baseline, run.width * squeeze);
    left += run.width * squeeze;
  }
  return width;
}
