/** A break: its card fills every moment that has no event or table. */

import { take } from "../../core/layout.js";
import { clamp, seconds, TURN } from "../../core/motion.js";
import { LAYER } from "../../core/scenes.js";
import { shape } from "../../core/shapes.js";
import { paintRocket, rocketKey } from "../../core/skins.js";
import { WHITE } from "../../core/theme.js";
import { DIAL, drawCard, layOut, MUG } from "./card.js";
import { drawMug } from "./mug.js";

/** @import { CoreFrame, Viewer } from "../../core/protocol.js" */
/** @import { Box, Stage } from "../../core/stage.js" */
/** @import { Card, Frame } from "./protocol.js" */

const FADE_SECONDS = 0.3;
const WAKES_AT = 3; // Seconds before the next game.
/** @type {Box} */
const LAP_BOX = [-48, -54, 96, 126];

export class BreakScene {
  layer = LAYER.panel;
  #stage;
  /** @type {Card | null} */
  #card = null;
  #due = 0;
  #presence = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  get active() {
    return this.#card !== null;
  }

  /** @param {CoreFrame | Frame} frame */
  receive(frame) {
    const before = this.#card;
    if (frame.type === "lost" && before) {
      // It stays up while Chatcade restarts, without names that no panic could reach.
      const standings = before.standings.map((each) => ({ ...each, name: "" }));
      this.#card = { ...before, standings, next: null, left: null, invites: false, covered: false };
    }
    if (frame.type !== "break") return;
    this.#card = frame.card;
    this.#due = seconds() + (frame.card?.left ?? 0);
    if (!before) this.#presence = 0;
  }

  /** @param {number} elapsed @param {boolean} eventOnScreen */
  draw(elapsed, eventOnScreen) {
    const [stage, card] = [this.#stage, this.#card];
    if (!card) return;
    const shows = !eventOnScreen && !card.covered;
    this.#presence = clamp(this.#presence + (shows ? elapsed : -elapsed) / FADE_SECONDS);
    if (!this.#presence) return;
    const layout = layOut(stage);
    take(stage, layout.spot, layout.width, layout.height + 80);
    const { x, y } = layout.first;
    const left = card.left === null ? null : clamp(this.#due - seconds(), 0.001, card.seconds);
    stage.frame(layout.spot);
    stage.opacity = this.#presence;
    this.#drawLaps(card, layout);
    drawCard(stage, card, layout);
    drawMug(stage, x + MUG.x, y + MUG.y, seconds(), left !== null && left <= WAKES_AT);
    if (left !== null) this.#drawDial(x + DIAL.x, y + DIAL.y, left, card.seconds);
  }

  /** @param {number} x @param {number} y @param {number} left @param {number} whole */
  #drawDial(x, y, left, whole) {
    const stage = this.#stage;
    const { gold, hot } = stage.look.theme;
    const ring = new Path2D();
    ring.arc(x, y, DIAL.radius, -TURN / 4, TURN * (left / whole - 0.25));
    shape(stage.pen(), ring, null, left > WAKES_AT ? gold : hot, 10);
    stage.stamp(stage.label(String(Math.ceil(left)), { size: 58, colour: WHITE }), x, y);
  }

  /**
   * The leaders' rockets fly laps round the card.
   * @param {Card} card @param {ReturnType<typeof layOut>} layout
   */
  #drawLaps({ standings }, { width, height }) {
    const stage = this.#stage;
    const { theme } = stage.look;
    /** @type {Viewer[]} */
    const plain = [theme.gold, theme.cool, theme.hot].map((colour) => ({ name: "", colour }));
    for (const [place, viewer] of [...standings, ...plain.slice(standings.length)].entries()) {
      const turned = seconds() * (0.075 - place * 0.007) + place * 0.37;
      const [at, ahead] = [turned, turned + 0.004].map((laps) => onLap(laps, width, height));
      const rocket = stage.sprite(`lap ${rocketKey(viewer)}`, LAP_BOX, (pen) => {
        pen.scale(1.3, 1.3);
        shape(pen, "M-7 21 Q-7 38 0 50 Q7 38 7 21 Z", theme.gold, theme.hot, 2.5);
        paintRocket(pen, theme, viewer);
      });
      stage.stamp(rocket, at.x, at.y, 1, 1, Math.atan2(ahead.x - at.x, at.y - ahead.y));
    }
  }
}

/**
 * A point on a track with round corners, just outside the card.
 * @param {number} laps @param {number} width @param {number} height
 */
function onLap(laps, width, height) {
  const [across, down] = [width / 2 + 42, height / 2 + 42];
  const [cos, sin] = [Math.cos(laps * TURN), Math.sin(laps * TURN)];
  const reach = (cos ** 16 + sin ** 16) ** (-1 / 16);
  return { x: across * cos * reach, y: down * sin * reach };
}
