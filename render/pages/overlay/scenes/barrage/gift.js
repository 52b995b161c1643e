/** The gift on its road: the car, or the streamer's picture on a cart. It shows its damage. */

import { between, chase, clamp, TURN } from "../../core/motion.js";
import { rim, roundedRect, shape, verticalGradient } from "../../core/shapes.js";
import { stereoPan } from "../../core/stage.js";
import { mix, WHITE } from "../../core/theme.js";
import { CAR, paintBody, paintWheel } from "./car.js";

/** @import { Box } from "../../core/stage.js" */
/** @import { ShootingView } from "../../shooting/view.js" */

/** @type {Box} */
const BOX = [-138, -150, 276, 146];
const SMOKE = ["#dfe3f0", "#c3c7d6", "#85899c", "#565a6e"];
const FLAME = "#ff5a1f";

export class Gift {
  #stage;
  #particles;
  #sound;
  #view;
  #wanted = "";
  #picture = new Image();
  /** @type {number | null} */
  #damage = null;
  #shake = 0;
  #time = 0;
  #puffAt = 0;

  /** @param {ShootingView} view */
  constructor(view) {
    this.#view = view;
    this.#stage = view.stage;
    this.#particles = view.particles;
    this.#sound = view.sound;
  }

  jolt() {
    this.#shake = 1;
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    const { replay, map } = this.#view;
    const { field, ending, totals, maxHp } = replay.event;
    const target = this.#view.target();
    const [size, ground] = [target.width / CAR.width, field.road.top + field.road.height];
    const x =
      target.x * map.stretch + (ending && ending !== "stopped" ? 700 * replay.over ** 2 : 0);
    this.#time += elapsed;
    this.#shake = chase(this.#shake, 0, 9, elapsed);
    this.#drawRoad(field.panels.gift.top, ground, map.width);
    if (ending === "down") return;

    const damage = clamp(Math.floor((1 - totals.hp / maxHp) * 4), 0, 3);
    if (this.#damage !== null && damage > this.#damage) this.#shed(x, ground - 60 * size);
    this.#damage = damage;
    const bounce = Math.sin(this.#time * 11) * (0.8 + damage * 0.4) - this.#shake * 4;
    const tilt = Math.sin(this.#time * 31) * 0.022 * this.#shake + 0.001;
    this.#stage.stamp(this.#body(), x, ground + bounce, 1, size, tilt);
    for (const axle of CAR.axles) {
      // Faster than it rolls: at a true pace, the wheels would hardly seem to turn.
      const turn = (2.5 * x) / (CAR.wheel * size) + axle;
      this.#stage.stamp(this.#wheel(), x + axle * size, ground - CAR.wheel * size, 1, size, turn);
    }
    if (damage > 2) this.#drawFire(x, ground + bounce, size);
    if (this.#time >= this.#puffAt && !ending) this.#smoke(x, ground, size, damage);
  }

  /**
   * Standing still, for the results card.
   * @param {number} x @param {number} ground @param {number} size
   */
  drawParked(x, ground, size) {
    this.#stage.stamp(this.#body(), x, ground, 1, size);
    for (const axle of CAR.axles) {
      this.#stage.stamp(this.#wheel(), x + axle * size, ground - CAR.wheel * size, 1, size);
    }
  }

  explode() {
    const [{ replay, map }, target] = [this.#view, this.#view.target()];
    const { road } = replay.event.field;
    const { gold, hot, cool } = this.#stage.look.theme;
    const [x, y, size] = [
      target.x * map.stretch,
      road.top + road.height / 2,
      target.width / CAR.width,
    ];
    const particles = this.#particles;
    for (const colour of [gold, hot, cool, WHITE]) {
      particles.burst("confetti", colour, x, y, { count: 16, speed: 1500 });
    }
    particles.burst("ring", gold, x, y);
    particles.burst("smoke", SMOKE[2], x, y, { count: 9, speed: 300, scale: 2.8 });
    particles.burst("spark", gold, x, y, { count: 16, speed: 1500, scale: 1.6 });
    particles.burst("shard", hot, x, y, { count: 12, speed: 1000, scale: 1.5 });
    particles.burst("fireball", FLAME, x, y, { count: 13, speed: 680, scale: size });
    particles.burst("blast", gold, x, y, { scale: size });
    for (const axle of CAR.axles) particles.fling(this.#wheel(), x + axle, y, axle * 8, -330, size);
    this.#sound.play("boom", stereoPan(x));
  }

  #wheel() {
    const { theme } = this.#stage.look;
    return this.#stage.sprite("wheel", [-28, -28, 56, 56], (pen) => {
      paintWheel(pen, theme);
      rim(pen, WHITE, 1.5);
    });
  }

  #body() {
    const { theme, gift, giftVersion } = this.#stage.look;
    const damage = this.#damage ?? 0;
    const wanted = `${gift} ${giftVersion}`;
    if (wanted !== this.#wanted) {
      this.#wanted = wanted;
      const next = new Image();
      // The old picture stays until then, or the car would flash between the two.
      next.onload = next.onerror = () => {
        if (wanted === this.#wanted) this.#picture = next;
      };
      if (gift === "car") this.#picture = next;
      else next.src = `${this.#stage.look.giftAddress}?${Date.now()}`;
    }
    const picture = this.#picture;
    if (!picture.complete || !picture.naturalWidth) {
      return this.#stage.sprite(`car ${damage}`, BOX, (pen) => paintBody(pen, theme, damage));
    }
    return this.#stage.sprite(`${picture.src} ${damage}`, BOX, (pen) => {
      const scale = Math.min(240 / picture.naturalWidth, 100 / picture.naturalHeight);
      const [width, height] = [picture.naturalWidth * scale, picture.naturalHeight * scale];
      pen.imageSmoothingQuality = "high";
      pen.drawImage(picture, -width / 2, -38 - height, width, height);
      pen.globalCompositeOperation = "source-atop";
      const soot = `${theme.ink}${["00", "40", "70", "a0"][damage]}`;
      shape(pen, roundedRect(...BOX, 0), verticalGradient(pen, -130, -38, `${theme.ink}00`, soot));
      pen.globalCompositeOperation = "source-over";
      const bed = verticalGradient(pen, -40, -18, theme.hot, mix(theme.hot, theme.ink, 0.3));
      shape(pen, roundedRect(-128, -40, 256, 22, 9), bed, theme.ink, 4);
      shape(pen, roundedRect(-10, -40, 20, 22, 0), theme.gold, theme.ink, 2.5);
      rim(pen, theme.ink, 2);
      rim(pen, WHITE, 3);
    });
  }

  /** @param {number} x @param {number} ground @param {number} size */
  #drawFire(x, ground, size) {
    const flame = this.#stage.sprite("fire", [-22, -56, 44, 62], (pen) => {
      const tongue =
        "M0 3 C-24 3-21-20-12-32 Q-10-24-6-22 Q-8-40 3-53 Q4-36 14-26 C23-14 20 3 0 3 Z";
      shape(pen, tongue, FLAME, this.#stage.look.theme.ink, 2.5);
      shape(pen, "M0 1 C-14 1-11-14 0-27 C10-14 14 1 0 1 Z", "#ffe14a");
    });
    for (const [offset, scale] of [
      [72, 0.7],
      [98, 0.95],
    ]) {
      const flicker = Math.sin(this.#time * 17 + offset);
      const [wide, lean] = [scale * size, -0.2 + 0.08 * Math.sin(this.#time * 11 + offset)];
      const tall = wide * (1 + 0.14 * flicker);
      this.#stage.stamp(flame, x + offset * size, ground - 62 * size, 1, wide, lean, tall);
    }
  }

  /**
   * The shade above it calms a busy stream behind the gift.
   * @param {number} top @param {number} ground @param {number} width
   */
  #drawRoad(top, ground, width) {
    const { ink, dusk, soft } = this.#stage.look.theme;
    const sky = top - ground;
    const road = this.#stage.sprite(`road ${sky} ${width}`, [0, sky, width, 5 - sky], (pen) => {
      shape(
        pen,
        roundedRect(0, sky, width, -sky, 0),
        verticalGradient(pen, sky, 0, `${dusk}00`, `${dusk}60`, `${dusk}90`),
      );
      shape(pen, roundedRect(-4, -6, width + 8, 10, 0), ink, `${soft}80`, 1.5);
      for (let x = 12; x < width - 110; x += 56) shape(pen, roundedRect(x, -2.5, 28, 3), soft);
      for (let square = 0; square < 16; square++) {
        shape(pen, roundedRect(width - 80 + square * 5, (square % 2) * 5 - 6, 5, 5, 0), WHITE);
      }
    });
    this.#stage.stamp(road, 0, ground);
  }

  /** @param {number} x @param {number} y */
  #shed(x, y) {
    const { hot, gold } = this.#stage.look.theme;
    this.#particles.burst("shard", hot, x, y, { count: 9, speed: 520, scale: 1.3, fan: TURN / 2 });
    this.#particles.burst("shard", gold, x, y, { count: 3, speed: 420 });
    this.#sound.play("crunch", stereoPan(x));
  }

  /** @param {number} x @param {number} ground @param {number} size @param {number} damage */
  #smoke(x, ground, size, damage) {
    const particles = this.#particles;
    const back = { speed: 130, towards: -1.45, fan: 0.4, scale: 0.6 + damage * 0.12 };
    this.#puffAt = this.#time + [0.28, 0.18, 0.12, 0.08][damage];
    particles.burst("smoke", SMOKE[damage], x - 134 * size, ground - 22 * size, back);
    const [bonnetX, bonnetY] = [x + between(70, 105) * size, ground - 72 * size];
    const up = { speed: 80, towards: -0.3, fan: 0.8, scale: 0.55 + damage * 0.15 };
    if (damage > 0) particles.burst("smoke", SMOKE[damage], bonnetX, bonnetY - damage * 12, up);
  }
}
