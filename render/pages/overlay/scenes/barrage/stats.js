/** The top panel: time left, the gift's HP, how to play, the points so far and the top five. */

import { formatNumber, formatShort } from "../../../common/language.js";
import { write } from "../../core/lettering.js";
import { chase, clamp, TURN } from "../../core/motion.js";
import { circle, roundedRect, shape, verticalGradient } from "../../core/shapes.js";
import { WIDTH } from "../../core/stage.js";
import { BLACK, legible, MEDALS, mix, WHITE } from "../../core/theme.js";
import { paintParcel } from "./car.js";

/** @import { BarrageEvent, Standing } from "./protocol.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Replay } from "./replay.js" */

const TIP_SECONDS = 5;
const TIPS = ["fire", "aim", "fire", "move"];
const CHIP = { left: 984, step: 183, width: 176 };

// Heights are from the middle of the panel.
const LAYOUTS = {
  full: {
    half: 46,
    clock: { x: 66, radius: 34 },
    bar: { x: 176, y: -19, width: 560, height: 32 },
    tip: { x: 432, y: 22, size: 35, max: 610 },
    points: { x: 862, size: 46, max: 190 },
    chip: { half: 36, size: 28 },
  },
  compact: {
    half: 28,
    clock: { x: 46, radius: 21 },
    bar: { x: 128, y: 0, width: 310, height: 30 },
    tip: { x: 632, y: 0, size: 30, max: 356 },
    points: { x: 900, size: 30, max: 140 },
    chip: { half: 23, size: 21 },
  },
};

export class Stats {
  #stage;
  #layout;
  #hp;
  #trail;
  #points;
  /** The place that each of the top five is sliding through. @type {Map<number, number>} */
  #places = new Map();

  /** @param {Stage} stage @param {BarrageEvent} event */
  constructor(stage, event) {
    this.#stage = stage;
    this.#layout = LAYOUTS[event.field.layout];
    this.#hp = this.#trail = event.totals.hp;
    this.#points = event.totals.points;
  }

  /** Apart from the figures, so that smoke can drift between the two. @param {number} y */
  drawBackground(y) {
    this.#stage.stamp(this.#background(), 0, y);
  }

  /** @param {Replay} replay @param {number} elapsed @param {number} y */
  draw(replay, elapsed, y) {
    const { event } = replay;
    this.#hp = chase(this.#hp, event.totals.hp, 14, elapsed);
    this.#trail = chase(this.#trail, event.totals.hp, 2, elapsed);
    this.#points = chase(this.#points, event.totals.points, 10, elapsed);
    this.#drawClock(replay, y);
    this.#drawHealth(event, y);
    this.#drawTip(replay, y);
    const { x, size, max } = this.#layout.points;
    const style = { size, max, colour: this.#stage.look.theme.gold };
    const points = Math.round(this.#points);
    write(
      this.#stage.pen(),
      points < 1e8 ? formatNumber(points) : formatShort(points),
      x,
      y - size * 0.3,
      style,
    );
    this.#drawTop(event.top, y, elapsed);
  }

  #background() {
    const { half, clock, bar, points, chip } = this.#layout;
    const { look } = this.#stage;
    const { ink, panel, soft } = look.theme;
    return this.#stage.sprite(`stats ${half}`, [0, -half - 3, WIDTH, 2 * half + 6], (pen) => {
      const outline = roundedRect(12, -half, WIDTH - 24, 2 * half, half / 2);
      shape(
        pen,
        outline,
        verticalGradient(pen, -half, half, panel, ink),
        mix(panel, soft, 0.4),
        2.5,
      );
      shape(pen, circle(clock.x, 0, clock.radius), ink, mix(panel, soft, 0.2), clock.radius / 5);
      const well = roundedRect(
        bar.x - 3,
        bar.y - bar.height / 2 - 3,
        bar.width + 6,
        bar.height + 6,
      );
      shape(pen, well, mix(ink, BLACK, 0.45), mix(panel, soft, 0.25), 1.5);
      const label = { size: points.size * 0.34 + 8, colour: soft, max: points.max };
      write(pen, look.say("stats.points"), points.x, points.size * 0.52, { ...label, weight: 700 });
      for (let place = 0; place < 5; place++) {
        const x = CHIP.left + place * CHIP.step;
        shape(pen, roundedRect(x, -chip.half, CHIP.width, 2 * chip.half, 12), `${BLACK}30`);
        const style = { size: chip.size * 1.2, colour: mix(panel, soft, 0.3) };
        write(pen, String(place + 1), x + CHIP.width / 2, 0, style);
      }
      pen.translate(bar.x - 30, bar.y + 1);
      pen.scale(0.85, 0.85);
      paintParcel(pen, look.theme);
    });
  }

  /** @param {Replay} replay @param {number} y */
  #drawClock({ now, event }, y) {
    const { x, radius } = this.#layout.clock;
    const { gold, hot } = this.#stage.look.theme;
    const left = clamp(event.duration - now, 0, event.duration);
    const ring = new Path2D();
    ring.arc(x, y, radius, -TURN / 4, TURN * (left / event.duration - 0.25));
    const late = now >= Math.max(0, event.lastShots);
    shape(this.#stage.pen(), ring, null, late ? hot : gold, radius / 5);
    const style = { size: radius * (left > 99 ? 0.85 : 1.15), colour: WHITE };
    this.#stage.stamp(this.#stage.label(String(Math.ceil(left)), style), x, y);
  }

  /** @param {BarrageEvent} event @param {number} middle */
  #drawHealth({ totals, maxHp }, middle) {
    const { x, y, width, height } = this.#layout.bar;
    const { look } = this.#stage;
    const { cool, gold, hot, ink } = look.theme;
    const [pen, top] = [this.#stage.pen(), middle + y - height / 2];
    const colour = this.#hp > maxHp / 2 ? cool : this.#hp > maxHp / 4 ? gold : hot;
    const length = (/** @type {number} */ hp) => (width * hp) / maxHp;
    pen.save();
    pen.clip(roundedRect(x, top, width, height));
    shape(pen, roundedRect(x, top, length(this.#trail), height, 0), `${WHITE}b0`);
    shape(pen, roundedRect(x, top, length(this.#hp), height, 0), colour);
    shape(pen, roundedRect(x, top, length(this.#hp), height * 0.4, 0), `${WHITE}48`);
    pen.restore();
    const text = look.say("stats.hp", { hp: Math.ceil(totals.hp), full: maxHp });
    write(pen, text, x + width / 2, middle + y, { size: 25, colour: WHITE, edge: ink, max: width });
  }

  /** @param {Replay} replay @param {number} middle */
  #drawTip({ now, event }, middle) {
    const { x, y, size, max } = this.#layout.tip;
    const { look } = this.#stage;
    const turn = Math.max(0, now) / TIP_SECONDS;
    const late = now >= event.lastShots;
    const text = look.say(`tip.${late ? "fire" : TIPS[Math.floor(turn) % TIPS.length]}`);
    const label = this.#stage.label(text, { size, max, colour: WHITE, accent: look.theme.gold });
    this.#stage.stamp(label, x, middle + y, turn < 1 || late ? 1 : (turn % 1) * 16);
  }

  /** @param {Standing[]} top @param {number} y @param {number} elapsed */
  #drawTop(top, y, elapsed) {
    const slid = top.map(({ id }, place) =>
      chase(this.#places.get(id) ?? place, place, 12, elapsed),
    );
    this.#places = new Map(top.map(({ id }, place) => [id, slid[place]]));
    for (let place = top.length - 1; place >= 0; place--) {
      this.#stage.stamp(this.#chip(top[place], place), CHIP.left + slid[place] * CHIP.step, y);
    }
  }

  /** @param {Standing} standing @param {number} place */
  #chip({ name, colour, points }, place) {
    const { half, size } = this.#layout.chip;
    const { ink, panel, soft, gold } = this.#stage.look.theme;
    const key = `chip ${half} ${place} ${points} ${colour} ${name}`;
    return this.#stage.sprite(key, [-2, -half - 2, CHIP.width + 4, 2 * half + 4], (pen) => {
      const outline = roundedRect(0, -half, CHIP.width, 2 * half, 12);
      shape(pen, outline, mix(panel, WHITE, 0.07), place ? mix(panel, soft, 0.3) : gold, 2);
      const [upper, lower] = [-half * 0.45, half * 0.47];
      const style = { size, align: 0, max: CHIP.width - 22, colour: legible(colour) };
      if (name) write(pen, name, 11, upper, style);
      else shape(pen, roundedRect(11, upper - 6, 90, 12), legible(colour));
      shape(pen, circle(11 + size * 0.45, lower, size * 0.45), MEDALS[place] ?? soft);
      write(pen, String(place + 1), 11 + size * 0.45, lower, { size: size * 0.72, colour: ink });
      write(pen, formatNumber(points), 19 + size * 0.9, lower, {
        ...style,
        max: 120,
        colour: WHITE,
      });
    });
  }
}
