/** Yahtzee: the dice, the scorecard with what each box would pay, and the totals. */

import { formatNumber } from "../../../common/language.js";
import { clamp, easeOut, spring, TURN } from "../../core/motion.js";
import { circle, roundedRect, shape } from "../../core/shapes.js";
import { mix, WHITE } from "../../core/theme.js";
import { EDGE, INNER_WIDTH, PANEL_WIDTH } from "./panel-view.js";

/** @import { PanelView } from "./panel-view.js" */
/** @import { Move, Painter, Tools } from "./move.js" */
/** @import { YahtzeeBoard } from "./protocol.js" */

const [DICE_Y, SHEET_Y, ROW, GAP] = [96, 162, 37, 10];
const [UPPER, LOWER] = [250, INNER_WIDTH - GAP - 250];
const THROW_AT = 0.9;
const ROLL_SECONDS = 1;

const [DIE_SIZE, DIE_PITCH] = [0.96, 116];
const PAPER = "#f8f6f0";
// The places of each face's pips, on a grid of three by three.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Tools} tools @param {YahtzeeBoard} board @param {Move} move @returns {Painter} */
export function yahtzeePainter({ view, sound, particles }, board, move) {
  const before = move.before?.kind === "yahtzee" ? move.before : board;
  const thrown = board.throw !== null && before.throw !== board.throw;
  const age = thrown ? move.age - THROW_AT : Infinity;
  const totalsY = SHEET_Y + board.columns[1].length * ROW + 6;
  const sameTurn = before.throw?.split(".")[0] === board.throw?.split(".")[0];

  /** @param {number} top */
  function draw(top) {
    const { soft, gold } = view.theme;
    const shown = age < 0 ? before : board;
    view.text(shown.round, -EDGE, top + 18, { size: 30, colour: WHITE, align: 0, max: 290 });
    view.text(shown.rolls, EDGE, top + 18, { size: 30, colour: soft, align: 1, max: 260 });
    // Against the streamer, the scorecard changes hands only with the dice.
    const sheet = age < 0 && before.seat !== board.seat ? before : board;
    const filled = sheet.seat === before.seat ? before : sheet;
    drawSheet(view, sheet, filled, top + SHEET_Y, move.age, age >= ROLL_SECONDS);
    drawTotals(view, board.players, sheet.seat, top + totalsY);
    const kept = age < 0 && !sameTurn ? before.kept : board.kept;
    drawDice(view, shown.dice, kept, top + DICE_Y, age < 0 ? Infinity : age);
    if (!thrown) return;
    if (!sameTurn && move.reaches(0)) sound.play("hit", 0.5);
    if (move.reaches(THROW_AT)) sound.play("rattle", 0.5);
    if (!board.cheer) return;
    view.banner(board.cheer, gold, top + SHEET_Y + 50, age - ROLL_SECONDS, 2.5);
    if (move.reaches(THROW_AT + ROLL_SECONDS)) {
      sound.play("open", 0.5);
      const spot = view.place(0, top + DICE_Y);
      particles.burst("spark", gold, ...spot, { count: 50, speed: 1300, scale: 1.5 });
    }
  }

  const seconds = thrown ? THROW_AT + ROLL_SECONDS : 1.2;
  return { width: PANEL_WIDTH, height: totalsY + 80, climax: thrown ? 0 : 1.2, seconds, draw };
}

/**
 * @param {PanelView} view @param {YahtzeeBoard} board @param {YahtzeeBoard} before
 * @param {number} top @param {number} age @param {boolean} landed Whether the dice can be read.
 */
function drawSheet(view, board, before, top, age, landed) {
  const { panel, ink, soft, gold, cool } = view.theme;
  const faint = mix(soft, panel, 0.3);
  for (const [column, rows] of board.columns.entries()) {
    const [left, width] = column ? [EDGE - LOWER, LOWER] : [-EDGE, UPPER];
    for (const [at, { name, points, pays, bonus }] of rows.entries()) {
      const y = top + (at + 0.5) * ROW;
      const fresh = points !== null && before.columns[column][at]?.points !== points && age < 4;
      const open = points === null && !bonus;
      const ground = fresh ? cool : open ? mix(panel, WHITE, 0.12) : mix(ink, panel, 0.25);
      const box = /** @type {const} */ ([0, -ROW / 2 + 2, width, ROW - 4]);
      const strip = view.stage.sprite(`box ${width} ${ground}`, [...box], (pen) =>
        shape(pen, roundedRect(...box, 8), ground),
      );
      view.stamp(strip, left, y);
      const colour = fresh ? ink : open ? WHITE : faint;
      view.text(name, left + 10, y, { size: 27, weight: 700, colour, align: 0, max: width - 72 });
      const right = left + width - 10;
      if (points !== null) {
        const pop = fresh ? 2 - spring(age / 0.4) : 1;
        view.text(
          `${points}`,
          right,
          y,
          { size: 29, colour: fresh ? ink : soft, align: 1 },
          1,
          pop,
        );
      } else if (pays !== null && landed) {
        view.text(`+${pays}`, right, y, { size: 29, colour: pays ? gold : faint, align: 1 });
      }
    }
  }
}

/** @param {PanelView} view @param {YahtzeeBoard["players"]} players @param {number} seat @param {number} top */
function drawTotals(view, players, seat, top) {
  const { ink, panel, soft, cool } = view.theme;
  const width = (INNER_WIDTH + GAP) / players.length - GAP;
  for (const [at, { name, total, last }] of players.entries()) {
    const left = -EDGE + at * (width + GAP);
    const edge = at === seat ? cool : mix(panel, WHITE, 0.2);
    shape(view.pen(1, left, top), roundedRect(1, 1, width - 2, 68, 12), ink, edge, 3);
    const [x, max] = [left + 14, width - 104];
    view.text(name, x, top + (last ? 22 : 35), { size: 28, colour: WHITE, align: 0, max });
    view.text(last, x, top + 51, { size: 23, weight: 700, colour: soft, align: 0, max });
    const colour = at === seat ? cool : WHITE;
    view.text(formatNumber(total), left + width - 12, top + 35, {
      size: 46,
      colour,
      align: 1,
      max: 76,
    });
  }
}

/** Drawn to match the dice in chat's pictures. @param {PanelView} view @param {number} face @param {boolean} kept */
function dieSprite({ stage, theme }, face, kept) {
  return stage.sprite(`die ${face} ${kept}`, [-54, -56, 108, 112], (pen) => {
    const top = kept ? theme.gold : PAPER;
    const [side, shine] = kept
      ? [mix(top, "#b05c00", 0.55), mix(top, WHITE, 0.6)]
      : [mix(theme.soft, theme.ink, 0.12), mix(PAPER, theme.soft, 0.5)];
    pen.scale(DIE_SIZE, DIE_SIZE);
    shape(pen, roundedRect(-50, -46, 100, 99, 20), side);
    shape(pen, roundedRect(-50, -53, 100, 98, 20), shine);
    shape(pen, roundedRect(-47, -50, 94, 92, 17.5), top);
    for (const place of PIPS[face - 1]) {
      const [x, y] = [24.5 * ((place % 3) - 1), 25 * (Math.floor(place / 3) - 1)];
      const radius = face === 1 ? 14 : 9.6;
      shape(pen, circle(x, y - 2.6, radius), shine);
      shape(pen, circle(x, y - 4, radius), face === 1 ? "#d61c40" : theme.ink);
    }
  });
}

/**
 * @param {PanelView} view @param {number[]} dice @param {boolean[]} kept @param {number} y
 * @param {number} age Seconds since those that aren't kept were thrown.
 */
function drawDice(view, dice, kept, y, age) {
  for (const [place, face] of dice.entries()) {
    const x = (place - 2) * DIE_PITCH;
    const share = kept[place] ? 1 : clamp(age / (ROLL_SECONDS * (0.68 + 0.08 * place)));
    if (share === 1) {
      view.stamp(dieSprite(view, face, kept[place]), x, y);
      continue;
    }
    const left = 1 - easeOut(share);
    const shown = ((face - 1 + Math.floor(left * 9) * (place % 2 ? 5 : 1)) % 6) + 1;
    const hop = Math.abs(Math.sin(share * 3 * Math.PI)) * (1 - share) ** 1.5;
    const angle = left * TURN * (place % 2 ? -1 : 1);
    view.stamp(dieSprite(view, shown, false), x, y - 52 * hop, 1, 1 - 0.22 * left, angle);
  }
}
