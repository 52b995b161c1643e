/** Yahtzee: the dice, the scorecard with what each box would pay, and the totals. */

import { whole } from "../../core/look.js";
import { spring } from "../../core/motion.js";
import { shape, slab } from "../../core/shapes.js";
import { mix, WHITE } from "../../core/theme.js";
import { EDGE, INNER, PANEL } from "./desk.js";
import { drawDice, ROLL_SECONDS } from "./dice.js";
import { shout } from "./shout.js";

/** @import { Desk } from "./desk.js" */
/** @import { Move, Painter, Props } from "./move.js" */
/** @import { YahtzeeBoard } from "./protocol.js" */

const [DICE_Y, SHEET_Y, ROW, GAP] = [96, 162, 37, 10];
const TOTALS_Y = SHEET_Y + 7 * ROW + 6;
const [UPPER, LOWER] = [250, INNER - GAP - 250];
const THROW_AT = 0.9;

/** @param {Props} props @param {YahtzeeBoard} board @param {Move} move @returns {Painter} */
export function yahtzeePainter({ desk, sound, particles }, board, move) {
  const before = move.before?.kind === "yahtzee" ? move.before : board;
  const thrown = board.throw !== null && before.throw !== board.throw;
  const age = thrown ? move.age - THROW_AT : Infinity;
  const sameTurn = before.throw?.split(".")[0] === board.throw?.split(".")[0];

  /** @param {number} top */
  function draw(top) {
    const { soft, gold } = desk.theme;
    const shown = age < 0 ? before : board;
    desk.text(shown.round, -EDGE, top + 18, { size: 30, colour: WHITE, align: 0, max: 290 });
    desk.text(shown.rolls, EDGE, top + 18, { size: 30, colour: soft, align: 1, max: 260 });
    // Against the streamer, the scorecard changes hands only with the dice.
    const sheet = age < 0 && before.seat !== board.seat ? before : board;
    const filled = sheet.seat === before.seat ? before : sheet;
    drawSheet(desk, sheet, filled, top + SHEET_Y, move.age, age >= ROLL_SECONDS);
    drawTotals(desk, board.players, sheet.seat, top + TOTALS_Y);
    const kept = age < 0 && !sameTurn ? before.kept : board.kept;
    drawDice(desk, shown.dice, kept, top + DICE_Y, age < 0 ? Infinity : age);
    if (!thrown) return;
    if (!sameTurn && move.reaches(0)) sound.play("hit", 0.5);
    if (move.reaches(THROW_AT)) sound.play("rattle", 0.5);
    if (!board.cheer) return;
    shout(desk, board.cheer, gold, top + SHEET_Y + 50, age - ROLL_SECONDS, 2.5);
    if (move.reaches(THROW_AT + ROLL_SECONDS)) {
      sound.play("open", 0.5);
      const spot = desk.place(0, top + DICE_Y);
      particles.burst("spark", gold, ...spot, { count: 50, speed: 1300, scale: 1.5 });
    }
  }

  const seconds = thrown ? THROW_AT + ROLL_SECONDS : 1.2;
  return { width: PANEL, height: TOTALS_Y + 80, climax: thrown ? 0 : 1.2, seconds, draw };
}

/**
 * @param {Desk} desk @param {YahtzeeBoard} board @param {YahtzeeBoard} before
 * @param {number} top @param {number} age @param {boolean} landed Whether the dice can be read.
 */
function drawSheet(desk, board, before, top, age, landed) {
  const { panel, ink, soft, gold, cool } = desk.theme;
  const faint = mix(soft, panel, 0.3);
  for (const [column, rows] of board.columns.entries()) {
    const [left, width] = column ? [EDGE - LOWER, LOWER] : [-EDGE, UPPER];
    for (const [at, { name, points, pays, bonus }] of rows.entries()) {
      const y = top + (at + 0.5) * ROW;
      const fresh = points !== null && before.columns[column][at].points === null && age < 4;
      const open = points === null && !bonus;
      const ground = fresh ? cool : open ? mix(panel, WHITE, 0.12) : mix(ink, panel, 0.25);
      const box = /** @type {const} */ ([0, -ROW / 2 + 2, width, ROW - 4]);
      const strip = desk.stage.sprite(`box ${width} ${ground}`, [...box], (pen) =>
        shape(pen, slab(...box, 8), ground),
      );
      desk.stamp(strip, left, y);
      const colour = fresh ? ink : open ? WHITE : faint;
      desk.text(name, left + 10, y, { size: 27, weight: 700, colour, align: 0, max: width - 72 });
      const right = left + width - 10;
      if (points !== null) {
        const pop = fresh ? 2 - spring(age / 0.4) : 1;
        desk.text(
          `${points}`,
          right,
          y,
          { size: 29, colour: fresh ? ink : soft, align: 1 },
          1,
          pop,
        );
      } else if (pays !== null && landed) {
        desk.text(`+${pays}`, right, y, { size: 29, colour: pays ? gold : faint, align: 1 });
      }
    }
  }
}

/** @param {Desk} desk @param {YahtzeeBoard["players"]} players @param {number} seat @param {number} top */
function drawTotals(desk, players, seat, top) {
  const { ink, panel, soft, cool } = desk.theme;
  const width = (INNER + GAP) / players.length - GAP;
  for (const [at, { name, total, last }] of players.entries()) {
    const left = -EDGE + at * (width + GAP);
    const edge = at === seat ? cool : mix(panel, WHITE, 0.2);
    shape(desk.pen(1, left, top), slab(1, 1, width - 2, 68, 12), ink, edge, 3);
    const [x, max] = [left + 14, width - 104];
    desk.text(name, x, top + (last ? 22 : 35), { size: 28, colour: WHITE, align: 0, max });
    desk.text(last, x, top + 51, { size: 23, weight: 700, colour: soft, align: 0, max });
    const colour = at === seat ? cool : WHITE;
    desk.text(whole(total), left + width - 12, top + 35, { size: 46, colour, align: 1, max: 76 });
  }
}
