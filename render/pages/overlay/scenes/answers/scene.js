/** Answers for the viewers of a chat in which the bot can't write. */

import { fitBeside } from "../../core/layout.js";
import { font, widthOf, write } from "../../core/lettering.js";
import { chase, clamp, easeOut } from "../../core/motion.js";
import { LAYER } from "../../core/scenes.js";
import { roundedRect, shape, verticalGradient } from "../../core/shapes.js";
import { WIDTH } from "../../core/stage.js";
import { legible, mix, WHITE } from "../../core/theme.js";

/** @import { CoreFrame } from "../../core/protocol.js" */
/** @import { Pen } from "../../core/shapes.js" */
/** @import { Stage } from "../../core/stage.js" */

/**
 * @typedef {{ text: string, isCommand: boolean }} Line
 * @typedef {{ id: number, name: string, colour: string, lines: Line[] }} Card
 * @typedef {Card & { width: number, height: number, age: number, y?: number }} LaidOut
 */

const [NAME_SIZE, SIZE, LINE, PAD] = [44, 36, 43, 24];
const [LEAST_WIDTH, MOST_WIDTH, MOST_LINES] = [300, 640, 8];
// After a space, or before a letter of a script that is written without spaces.
const MAY_BREAK = /(?<=\s)|(?<![(（\ue000-\ue27f])(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/u;

/** A command stays on one line. @param {Pen} pen @param {Line} line @returns {Line[]} */
function wrap(pen, { text, isCommand }) {
  const lines = [""];
  for (const word of isCommand ? [text] : text.split(MAY_BREAK)) {
    const last = lines[lines.length - 1];
    if (last && widthOf(pen, (last + word).trim(), SIZE) > MOST_WIDTH) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((each) => ({ text: each.trim(), isCommand }));
}

/** @param {Pen} pen @param {Card} card @returns {LaidOut} */
function layOut(pen, card) {
  pen.font = font(NAME_SIZE);
  const name = widthOf(pen, card.name, NAME_SIZE);
  pen.font = font(SIZE, 700);
  const lines = card.lines.flatMap((line) => wrap(pen, line)).slice(0, MOST_LINES);
  const widest = Math.max(name, ...lines.map(({ text }) => widthOf(pen, text, SIZE)));
  const width = Math.ceil(clamp(widest, LEAST_WIDTH, MOST_WIDTH)) + 2 * PAD;
  return { ...card, lines, width, height: 78 + lines.length * LINE, age: 0 };
}

export class AnswersScene {
  layer = LAYER.notice;
  #stage;
  /** @type {LaidOut[]} */
  #cards = [];

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  get active() {
    return this.#cards.length > 0;
  }

  /** @param {CoreFrame | { scene: "answers", type: "answers", cards: Card[] }} frame */
  receive(frame) {
    if (frame.type === "lost") this.#cards = [];
    if (frame.type !== "answers") return;
    this.#cards = frame.cards.map((card) => {
      const { age = 0, y } = this.#cards.find(({ id }) => id === card.id) ?? {};
      return { ...layOut(this.#stage.pen(), card), age, y };
    });
  }

  /** @param {number} elapsed @param {boolean} eventOnScreen */
  draw(elapsed, eventOnScreen) {
    const stage = this.#stage;
    const zoom = (stage.tall ? 1.7 : 1) * (eventOnScreen ? 0.85 : 1);
    let top = stage.height * (eventOnScreen ? 0.42 : 0.12);
    for (const card of this.#cards) {
      const [width, height] = [card.width + 40, card.height + 14];
      const wanted = { x: WIDTH, y: top + (height * zoom) / 2, zoom };
      const spot = fitBeside(stage, width, height, wanted);
      top += height * zoom + 12;
      card.y = chase(card.y ?? spot.y, spot.y, 14, elapsed);
      card.age += elapsed;
      stage.frame({ ...spot, y: card.y });
      const come = easeOut(card.age / 0.25);
      stage.stamp(this.#sprite(card), (1 - come) * 40, 0, come);
    }
  }

  /** @param {LaidOut} card */
  #sprite({ name, colour: own, lines, width, height }) {
    const { gold, ink, panel } = this.#stage.look.theme;
    const [left, top, colour] = [-width / 2, -height / 2, legible(own)];
    const key = `answer ${JSON.stringify([name, colour, lines])}`;
    return this.#stage.sprite(key, [left - 8, top - 8, width + 16, height + 16], (pen) => {
      const outline = roundedRect(left, top, width, height, 20);
      shape(pen, outline, null, ink, 10);
      shape(
        pen,
        outline,
        verticalGradient(pen, top, -top, mix(panel, colour, 0.12), ink),
        colour,
        4,
      );
      const usual = { align: 0, max: width - 2 * PAD };
      write(pen, name, left + PAD, top + 36, { ...usual, size: NAME_SIZE, colour });
      for (const [at, { text, isCommand }] of lines.entries()) {
        const style = { ...usual, size: SIZE, colour: isCommand ? gold : WHITE };
        write(pen, text, left + PAD, top + 83 + at * LINE, { ...style, weight: 700 });
      }
    });
  }
}
