/** A table game, on one panel at the right of the stream. */

import { cardBox, paintBanner, paintCard } from "../../core/card.js";
import { fit, take } from "../../core/layout.js";
import { write } from "../../core/lettering.js";
import { chase, clamp, easeOut, seconds } from "../../core/motion.js";
import { Particles } from "../../core/particles.js";
import { LAYER } from "../../core/scenes.js";
import { WIDTH } from "../../core/stage.js";
import { WHITE } from "../../core/theme.js";
import { Art } from "./art.js";
import { cotaPainter } from "./cota.js";
import { drawGameOver, GAME_OVER_HEIGHT, throwConfetti } from "./game-over.js";
import { Move } from "./move.js";
import { PanelView } from "./panel-view.js";
import { picturePainter } from "./picture.js";
import { MOST_VOTE_HEIGHT, Vote, voteHeight } from "./vote.js";
import { yahtzeePainter } from "./yahtzee.js";

/** @import { CoreFrame } from "../../core/protocol.js" */
/** @import { Sound } from "../../core/sound.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Painter } from "./move.js" */
/** @import { Frame, Table } from "./protocol.js" */

const [MARGIN, TOP, BOARD_Y, FOOT] = [28, 72, 46, 18];
const SLIDE_SECONDS = 0.35;
const [TALL, COMPACT, BESIDE_RESULTS] = [2, 0.78, 0.48];
const LAST_TICKS = 3;

export class TableScene {
  layer = LAYER.panel;
  #tools;
  #vote;
  /** It stays while the panel slides out. @type {Table | null} */
  #table = null;
  #wanted = false;
  #presence = 0;
  #move = new Move(null, 0);
  #deadline = 0;
  #left = 0;
  #height = 0;
  #compact = false;
  #hasVotes = false;

  /** @param {Stage} stage @param {Sound} sound */
  constructor(stage, sound) {
    const view = new PanelView(stage);
    this.#tools = {
      view,
      sound,
      art: new Art(),
      particles: new Particles(stage),
      confetti: new Particles(stage),
    };
    this.#vote = new Vote(view);
  }

  get active() {
    return this.#table !== null;
  }

  /** @param {CoreFrame | Frame} frame */
  receive(frame) {
    switch (frame.type) {
      case "look":
        this.#compact = frame.settings.layout === "compact";
        break;
      case "table":
        if (frame.table) this.#take(frame.table);
        else if (frame.withdrawn) this.#drop();
        else this.#wanted = false;
        break;
      case "tally":
        if (this.#table?.turn) this.#table.turn.bars = frame.bars;
        break;
      case "lost": // Nobody hears the votes now, and no panic could reach a name.
        this.#wanted = false;
        break;
    }
  }

  /** @param {Table} table */
  #take(table) {
    const last = this.#table;
    if (last?.id !== table.id || !this.#wanted) {
      this.#drop();
    } else if (last.move !== table.move) {
      this.#move = new Move(last.board, seconds());
    }
    this.#table = table;
    this.#wanted = true;
    this.#deadline = seconds() + (table.turn?.left ?? 0);
    this.#tools.art.add(table.art);
  }

  #drop() {
    this.#table = null;
    this.#presence = this.#height = 0;
    this.#hasVotes = false;
    this.#move = new Move(null, seconds());
    this.#vote.reset();
    this.#tools.art.clear();
    const { stage } = this.#tools.view;
    [this.#tools.particles, this.#tools.confetti] = [new Particles(stage), new Particles(stage)];
  }

  /** @param {number} elapsed @param {boolean} eventOnScreen */
  draw(elapsed, eventOnScreen) {
    const table = this.#table;
    if (!table) return;
    const { view, sound, particles, confetti } = this.#tools;
    const move = this.#move;
    move.advance(seconds());
    const painter = this.#painter(table);
    // It waits for an event's results to clear, unless a turn is running out: then it shrinks.
    const pressing = table.turn && this.#deadline - seconds() < table.turn.seconds - 1;
    const shows = painter && this.#wanted && (!eventOnScreen || pressing);
    const arriving = this.#presence === 0;
    this.#presence = clamp(this.#presence + (shows ? elapsed : -elapsed) / SLIDE_SECONDS);
    if (this.#presence === 0 && !this.#wanted) this.#drop();
    if (!painter || this.#presence === 0) return;

    const size = eventOnScreen && shows ? BESIDE_RESULTS : 1;
    if (shows) view.size = arriving ? size : settle(view.size, size, 0.002, elapsed);
    const out = 1 - easeOut(this.#presence);
    const room = this.#takePlace(painter, Boolean(table.turn?.bars || table.decided));
    view.x = room.width / 2 - (MARGIN + painter.width / 2) * view.size + out * 300;
    view.y = TOP - room.height / 2;
    view.stage.opacity = 1 - out;

    const under = BOARD_Y + painter.height;
    const decided = move.age < painter.seconds ? table.decided : null;
    const bars = decided?.bars ?? table.turn?.bars ?? null;
    const below = decided || table.turn ? voteHeight(bars) : table.end ? GAME_OVER_HEIGHT : 0;
    const height = Math.round(under + below + FOOT);
    this.#height = arriving ? height : settle(this.#height, height, 1, elapsed);
    confetti.draw(elapsed);
    this.#drawPanel(table.title, painter.width, this.#height === height);

    const age = move.age - (table.decided ? painter.seconds : 0);
    if (table.decided && move.reaches(0)) sound.play("go", 0.5);
    if (table.decided && move.reaches(painter.seconds)) this.#vote.reset();
    if (decided) this.#vote.drawDecided(decided, under, move.age, elapsed);
    else if (table.turn) this.#vote.drawOpen(table.turn, this.#tick(table), under, age, elapsed);
    else if (table.end) drawGameOver(this.#tools, table.end, under, age);
    painter.draw(BOARD_Y);
    if (move.reaches(painter.climax)) {
      if (table.tune) sound.tune(table.tune);
      if (table.end?.happy) throwConfetti(this.#tools, under + 100);
    }
    particles.draw(elapsed);
    view.stage.opacity = 1;
  }

  /**
   * At the top right, or low in the middle of a tall stage, unless a box is in the way.
   * @param {Painter} painter @param {boolean} hasVotes
   */
  #takePlace(painter, hasVotes) {
    const { stage } = this.#tools.view;
    this.#hasVotes ||= hasVotes; // Or it would jump about between turns.
    const below = this.#hasVotes ? MOST_VOTE_HEIGHT : GAME_OVER_HEIGHT;
    const width = painter.width + 2 * MARGIN;
    const height = TOP + BOARD_Y + painter.height + below + FOOT + 14;
    const zoom = (stage.tall ? TALL : 1) * (this.#compact ? COMPACT : 1);
    const wanted = stage.tall ? { y: stage.height * 0.62 } : { x: WIDTH, y: 0 };
    const spot = fit(stage, width, height, { ...wanted, zoom });
    stage.frame(take(stage, spot, width, height));
    return { width, height };
  }

  /** @param {Table} table @returns {Painter | null} Null until its picture is decoded. */
  #painter({ board, turn, end }) {
    switch (board.kind) {
      case "cota":
        return cotaPainter(this.#tools, board, this.#move, end !== null);
      case "yahtzee":
        return yahtzeePainter(this.#tools, board, this.#move);
      default:
        return picturePainter(this.#tools, board, Boolean(turn || end));
    }
  }

  /** The seconds left, of which the last few are heard. @param {Table} table */
  #tick(table) {
    const [before, left] = [this.#left, this.#deadline - seconds()];
    const passed = Math.ceil(left) < Math.ceil(before);
    if (passed && table.turn?.bars && left > 0 && left <= LAST_TICKS) {
      this.#tools.sound.play("tick", 0.5);
    }
    this.#left = left;
    return left;
  }

  /** @param {string} title @param {number} width @param {boolean} settled */
  #drawPanel(title, width, settled) {
    const { view } = this.#tools;
    const { stage, theme } = view;
    const height = this.#height;
    if (settled) {
      const card = stage.sprite(`table ${width} ${height}`, cardBox(width, height), (pen) =>
        paintCard(pen, theme, width, height),
      );
      view.stamp(card, 0, height / 2);
    } else {
      paintCard(view.pen(1, 0, height / 2), theme, width, height);
    }
    const banner = stage.sprite(`table title ${title}`, [-310, -36, 620, 86], (pen) => {
      paintBanner(pen, theme, 0, 490, 60);
      write(pen, title, 0, 0, { size: 38, colour: WHITE, edge: theme.ink, max: 460 });
    });
    view.stamp(banner, 0, 0);
  }
}

/** @param {number} from @param {number} to @param {number} near @param {number} elapsed */
function settle(from, to, near, elapsed) {
  return Math.abs(to - from) < near ? to : chase(from, to, 18, elapsed);
}
