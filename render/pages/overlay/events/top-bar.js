/** The top panel: time left, the mode's gauge, a tip, the points so far and the best three. */

import { formatNumber, formatShort } from "../../common/language.js";
import { write } from "../core/lettering.js";
import { chase, clamp, easeOut, TURN } from "../core/motion.js";
import { circle, roundedRect, shape, verticalGradient } from "../core/shapes.js";
import { BLACK, legible, MEDALS, mix, WHITE } from "../core/theme.js";

/** @import { Area } from "../core/layout.js" */
/** @import { Stage } from "../core/stage.js" */
/** @import { Standing } from "./protocol.js" */

/**
 * @typedef {object} Readings
 * @property {number} now Seconds since the countdown ended.
 * @property {number} duration
 * @property {boolean} late
 * @property {string[]} tips They take turns.
 * @property {number} points
 * @property {number} players
 * @property {(Standing & { label?: string })[]} top `label` stands in for the points.
 * @property {(area: Area) => void} drawGauge
 */

export const ROW = 104;
const ONE_ROW = 1500; // The least width for it.
const TIP_SECONDS = 5;
const [CLOCK, FIGURE, CHIP, PLACES] = [{ x: 66, radius: 34 }, 160, 38, 3];

/** How high it is at this width. @param {number} width */
export function barHeight(width) {
  return width < ONE_ROW ? 2 * ROW - 16 : ROW;
}

/** @param {number} width */
function layOut(width) {
  const stacked = width < ONE_ROW;
  const step = stacked ? (width - 40) / PLACES : Math.min(380, width * 0.165);
  const chipsLeft = stacked ? 23 : width - 17 - PLACES * step;
  const figuresLeft = (stacked ? width - 24 : chipsLeft - 6) - 2 * FIGURE;
  const gauge = { left: 122, top: 15, width: figuresLeft - 132, height: 34 };
  return { step, chipsLeft, chipsY: ROW / 2 + (stacked ? ROW - 16 : 0), figuresLeft, gauge };
}

export class TopBar {
  #stage;
  /** @type {number | null} */
  #points = null;
  /** Who holds each place, and for how many seconds. @type {{ id: number, age: number }[]} */
  #holders = [];

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /**
   * From the origin of the stage's frame. Apart from the readings, so that smoke can go between.
   * @param {number} width
   */
  drawBackground(width) {
    const [stage, height] = [this.#stage, barHeight(width)];
    const { ink, panel, soft } = stage.look.theme;
    const { step, chipsLeft, chipsY, figuresLeft } = layOut(width);
    const background = stage.sprite(`top bar ${width}`, [0, 0, width, height], (pen) => {
      const outline = roundedRect(12, 6, width - 24, height - 12, 23);
      shape(pen, outline, verticalGradient(pen, 0, height, panel, ink), mix(panel, soft, 0.4), 2.5);
      shape(pen, circle(CLOCK.x, ROW / 2, CLOCK.radius), ink, mix(panel, soft, 0.2), 7);
      for (const [at, key] of ["stats.players", "stats.points"].entries()) {
        const style = { size: 26, colour: soft, max: FIGURE - 10 };
        const x = figuresLeft + (at + 0.5) * FIGURE;
        write(pen, stage.look.say(key), x, 77, { ...style, weight: 700 });
      }
      for (let place = 0; place < PLACES; place++) {
        const x = chipsLeft + place * step;
        shape(pen, roundedRect(x, chipsY - CHIP, step - 7, 2 * CHIP, 14), `${BLACK}30`);
        const style = { size: 40, colour: mix(panel, soft, 0.3) };
        write(pen, String(place + 1), x + step / 2, chipsY, style);
      }
    });
    stage.stamp(background, 0, 0);
  }

  /** @param {number} width @param {Readings} readings @param {number} elapsed */
  draw(width, readings, elapsed) {
    const stage = this.#stage;
    const layout = layOut(width);
    this.#points = chase(this.#points ?? readings.points, readings.points, 10, elapsed);
    this.#drawClock(readings);
    readings.drawGauge(layout.gauge);
    this.#drawTip(readings, layout.gauge);
    for (const [at, figure] of [readings.players, Math.round(this.#points)].entries()) {
      const text = figure < 1e6 ? formatNumber(figure) : formatShort(figure);
      const style = { size: 46, max: FIGURE - 10, colour: at ? stage.look.theme.gold : WHITE };
      write(stage.pen(), text, layout.figuresLeft + (at + 0.5) * FIGURE, 39, style);
    }
    const top = readings.top.slice(0, PLACES);
    this.#holders = top.map(({ id }, place) => {
      const before = this.#holders[place];
      return { id, age: (before?.id === id ? before.age : 0) + elapsed };
    });
    for (const [place, standing] of top.entries()) {
      // It flips in where it stands. In a crowd, chips that slid would always cover each other.
      const tall = 0.7 + 0.3 * easeOut(this.#holders[place].age / 0.2);
      const chip = this.#chip(standing, place, layout.step - 7);
      stage.stamp(chip, layout.chipsLeft + place * layout.step, layout.chipsY, 1, 1, 0, tall);
    }
  }

  /** @param {Readings} readings */
  #drawClock({ now, duration, late }) {
    const { gold, hot } = this.#stage.look.theme;
    const left = clamp(duration - now, 0, duration);
    const ring = new Path2D();
    ring.arc(CLOCK.x, ROW / 2, CLOCK.radius, -TURN / 4, TURN * (left / duration - 0.25));
    shape(this.#stage.pen(), ring, null, late ? hot : gold, 7);
    const style = { size: left > 99 ? 29 : 39, colour: WHITE };
    this.#stage.stamp(this.#stage.label(String(Math.ceil(left)), style), CLOCK.x, ROW / 2);
  }

  /** @param {Readings} readings @param {Area} gauge */
  #drawTip({ now, tips }, { left, width }) {
    const shown = tips.filter(Boolean);
    const turn = Math.max(0, now) / TIP_SECONDS;
    const text = shown[Math.floor(turn) % shown.length] ?? "";
    const style = { size: 38, max: width, colour: WHITE, accent: this.#stage.look.theme.gold };
    const alpha = turn < 1 || shown.length < 2 ? 1 : (turn % 1) * 16;
    this.#stage.stamp(this.#stage.label(text, style), left + width / 2, 74, alpha);
  }

  /** @param {Readings["top"][0]} standing @param {number} place @param {number} width */
  #chip({ name, colour, points, unpaid, label: own }, place, width) {
    const label = own ?? (unpaid ? this.#stage.look.say("unpaid") : formatNumber(points));
    const { ink, panel, soft, gold } = this.#stage.look.theme;
    const key = `chip ${width} ${place} ${label} ${colour} ${name}`;
    return this.#stage.sprite(key, [-2, -CHIP - 2, width + 4, 2 * CHIP + 4], (pen) => {
      const outline = roundedRect(0, -CHIP, width, 2 * CHIP, 14);
      shape(pen, outline, mix(panel, WHITE, 0.07), place ? mix(panel, soft, 0.3) : gold, 2);
      shape(pen, circle(29, 0, 20), MEDALS[place]);
      write(pen, String(place + 1), 29, 0, { size: 31, colour: ink });
      const style = { size: 50, least: 38, align: 0, max: width - 66, colour: legible(colour) };
      if (name) write(pen, name, 57, -14, style);
      else shape(pen, roundedRect(57, -22, 130, 16), legible(colour));
      write(pen, label, 57, 23, { ...style, size: 26, colour: WHITE });
    });
  }
}
