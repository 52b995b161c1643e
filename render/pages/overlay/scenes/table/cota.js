/** Ride the Cota: four cards, of which each answer flips one. */

import { clamp, easeOut, spring } from "../../core/motion.js";
import { roundedRect, shape } from "../../core/shapes.js";
import { WHITE } from "../../core/theme.js";
import { EDGE, PANEL_WIDTH } from "./panel-view.js";

/** @import { Move, Painter, Tools } from "./move.js" */
/** @import { CotaBoard } from "./protocol.js" */

const [WIDE, TALL, PITCH] = [128, 179, 146];
const MIDDLE = 144;
const [FLIP_AT, FLIPPED] = [0.5, 1.15];
const [SWEEP_AT, DEAL_AT] = [2.7, 2.95];

/** @param {Tools} tools @param {CotaBoard} board @param {Move} move @param {boolean} over @returns {Painter} */
export function cotaPainter(tools, board, move, over) {
  const { view, sound, particles } = tools;
  const before = move.before?.kind === "cota" ? move.before : board;
  const answered = before.left !== board.left;
  const missed = board.wrong !== null;
  const age = answered ? move.age : Infinity;
  const sweeps = missed && !over;
  const swept = sweeps && age >= DEAL_AT;
  const seconds = answered ? (missed ? DEAL_AT : 2) : 0;
  const newest = board.turned.length - 1;

  /** @param {number} top */
  function draw(top) {
    const { soft, gold, hot, cool } = view.theme;
    const y = top + MIDDLE;
    const { tries } = age < DEAL_AT ? before : board;
    const { deck } = age < FLIP_AT ? before : board;
    view.text(tries, -EDGE, top + 18, { size: 30, colour: WHITE, align: 0, max: 270 });
    view.text(deck, EDGE, top + 18, { size: 30, colour: soft, align: 1, max: 270 });
    const asked = age < seconds ? newest : over ? -1 : board.row.length;
    for (const [place, step] of board.steps.entries()) {
      const x = (place - 1.5) * PITCH;
      const face = swept ? undefined : board.turned[place];
      const judged = face && (place < newest || age >= FLIPPED);
      const verdict = place === newest && missed ? hot : cool;
      const colour = judged ? verdict : place === asked ? gold : "";
      const flip = place === newest ? clamp((age - FLIP_AT) / (FLIPPED - FLIP_AT)) : 1;
      const gone = sweeps && !swept ? clamp((age - SWEEP_AT) / (DEAL_AT - SWEEP_AT)) : 0;
      const dealt = swept && place <= newest ? (age - DEAL_AT - place * 0.06) / 0.3 : 1;
      const size = face ? 1 - easeOut(gone) : spring(dealt);
      const shake = verdict === hot && judged ? tremble(age - FLIPPED) : 0;
      drawCard(tools, face, x + shake, y, face ? flip : 0, size, colour);
      view.text(step, x, y + TALL / 2 + 28, { size: 24, colour: colour || soft, max: 138 });
    }
    if (!answered) return;
    if (move.reaches(FLIP_AT) || (sweeps && move.reaches(DEAL_AT))) sound.play("flip", 0.5);
    if (board.wrong !== null) {
      view.banner(board.wrong, hot, y + 92, age - FLIPPED, SWEEP_AT - FLIPPED + 0.1);
      if (age > FLIPPED && age < SWEEP_AT) drawReason(tools, board.why, top + 18);
    } else if (move.reaches(FLIPPED)) {
      sound.play("hit", 0.5);
      const spot = view.place((newest - 1.5) * PITCH, y);
      particles.burst("spark", gold, ...spot, { count: 22, speed: 750, scale: 1.3 });
    }
  }

  return { width: PANEL_WIDTH, height: 284, climax: answered ? FLIPPED : 0, seconds, draw };
}

/** @param {number} age */
function tremble(age) {
  return age < 1 ? 9 * Math.sin(age * 42) * Math.exp(-5 * age) : 0;
}

/** @param {Tools} tools @param {string} reason @param {number} y */
function drawReason({ view }, reason, y) {
  if (!reason) return;
  const { ink, hot } = view.theme;
  shape(view.pen(1, 0, y), roundedRect(-EDGE - 4, -20, 2 * EDGE + 8, 40), ink, hot, 3);
  view.text(reason, 0, y, { size: 30, colour: WHITE, max: 540 });
}

/**
 * @param {Tools} tools @param {string | undefined} face @param {number} x @param {number} y
 * @param {number} flip From 0, face down, to 1. @param {number} size @param {string} ring
 */
function drawCard({ view, art }, face, x, y, flip, size, ring) {
  if (size <= 0) return;
  const turn = ((1 - Math.cos(flip * Math.PI)) / 2) * Math.PI;
  const lift = Math.sin(turn);
  const pen = view.pen(1, x, y - 14 * lift);
  const grown = size * (1 + 0.22 * lift);
  pen.transform(Math.abs(Math.cos(turn)) * grown, 0.1 * Math.sin(2 * turn), 0, grown, 0, 0);
  if (ring) shape(pen, roundedRect(-WIDE / 2 - 6, -TALL / 2 - 6, WIDE + 12, TALL + 12, 15), ring);
  const bitmap = art.get(face && flip > 0.5 ? face : "back");
  pen.imageSmoothingQuality = "medium";
  if (bitmap) pen.drawImage(bitmap, -WIDE / 2, -TALL / 2, WIDE, TALL);
}
