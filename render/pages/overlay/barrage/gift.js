/** The gift on its road: the car, or the streamer's picture on a cart. It shows its damage. */

import { between, chase, clamp, TURN } from "../motion.js";
import { fade, rim, shape, slab } from "../shapes.js";
import { HEIGHT, WIDTH } from "../stage.js";
import { mix, WHITE } from "../theme.js";
import { CAR, paintBody, paintWheel } from "./car.js";

/** @import { Particles } from "../particles.js" */
/** @import { Sound } from "../sound.js" */
/** @import { Box, Stage } from "../stage.js" */
/** @import { Replay } from "./replay.js" */

/** @type {Box} */
const BOX = [-138, -150, 276, 146];
const SMOKE = ["#dfe3f0", "#c3c7d6", "#85899c", "#565a6e"];
const FLAME = "#ff5a1f";

export class Gift {
  #stage;
  #particles;
  #sound;
  #address;
  #name = "car";
  #picture = new Image();
  /** @type {number | null} */
  #damage = null;
  #shake = 0;
  #time = 0;
  #puffAt = 0;

  /** @param {Stage} stage @param {Particles} particles @param {Sound} sound @param {string} address */
  constructor(stage, particles, sound, address) {
    this.#stage = stage;
    this.#particles = particles;
    this.#sound = sound;
    this.#address = address;
  }

  jolt() {
    this.#shake = 1;
  }

  /** @param {Replay} replay @param {number} elapsed */
  draw(replay, elapsed) {
    const { car, ending, totals, maxHp } = replay.event;
    const [size, ground] = [car.width / CAR.width, car.top + car.height];
    const x = replay.giftX + (ending && ending !== "stopped" ? 700 * replay.over ** 2 : 0);
    this.#time += elapsed;
    this.#shake = chase(this.#shake, 0, 9, elapsed);
    this.#drawRoad(ground);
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
    if (this.#time >= this.#puffAt && !ending) this.#smoke(x, ground, size, damage);
  }

  /** @param {Replay} replay */
  explode(replay) {
    const { car } = replay.event;
    const { gold, hot, cool } = this.#stage.look.theme;
    const [x, y, size] = [replay.giftX, car.top + car.height / 2, car.width / CAR.width];
    const particles = this.#particles;
    particles.burst("smoke", SMOKE[2], x, y, { count: 12, speed: 330, scale: 2.6 });
    particles.burst("ring", gold, x, y);
    particles.burst("fire", FLAME, x, y, { count: 22, speed: 720, scale: 4 });
    particles.burst("pop", gold, x, y, { scale: 5 });
    particles.burst("shard", hot, x, y, { count: 18, speed: 1000, scale: 1.8 });
    particles.burst("spark", gold, x, y, { count: 24, speed: 1300, scale: 1.6 });
    for (const axle of CAR.axles) particles.fling(this.#wheel(), x + axle, y, axle * 7, -330, size);
    for (const colour of [gold, hot, cool, WHITE]) {
      particles.burst("confetti", colour, x, y, { count: 26, speed: 1500 });
      for (const side of [-1, 1]) {
        const cannon = { count: 22, speed: 2700, towards: -side * 0.45, fan: 0.7 };
        particles.burst("confetti", colour, (WIDTH / 2) * (1 + side), HEIGHT, cannon);
      }
    }
    this.#sound.play("boom", (2 * x) / WIDTH - 1);
  }

  #wheel() {
    const { theme } = this.#stage.look;
    return this.#stage.sprite("wheel", [-28, -28, 56, 56], (pen) => {
      paintWheel(pen, theme);
      rim(pen, WHITE, 1.5);
    });
  }

  #body() {
    const { theme, gift } = this.#stage.look;
    const damage = this.#damage ?? 0;
    if (gift !== this.#name) {
      this.#name = gift;
      this.#picture = new Image();
      if (gift !== "car") this.#picture.src = `${this.#address}?${Date.now()}`;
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
      shape(pen, slab(...BOX, 0), fade(pen, -130, -38, `${theme.ink}00`, soot));
      pen.globalCompositeOperation = "source-over";
      const bed = fade(pen, -40, -18, theme.hot, mix(theme.hot, theme.ink, 0.3));
      shape(pen, slab(-128, -40, 256, 22, 9), bed, theme.ink, 4);
      shape(pen, slab(-10, -40, 20, 22, 0), theme.gold, theme.ink, 2.5);
      rim(pen, WHITE, 3);
    });
  }

  /** @param {number} ground */
  #drawRoad(ground) {
    const { ink, soft } = this.#stage.look.theme;
    const road = this.#stage.sprite("road", [0, 0, WIDTH, 12], (pen) => {
      shape(pen, slab(-4, 1, WIDTH + 8, 10, 0), `${ink}e6`, `${soft}80`, 1.5);
      for (let x = 12; x < WIDTH - 110; x += 56) shape(pen, slab(x, 4.5, 28, 3), soft);
      for (let square = 0; square < 16; square++) {
        shape(pen, slab(WIDTH - 80 + square * 5, 1 + (square % 2) * 5, 5, 5, 0), WHITE);
      }
    });
    this.#stage.stamp(road, 0, ground - 1);
  }

  /** @param {number} x @param {number} y */
  #shed(x, y) {
    const { hot, gold } = this.#stage.look.theme;
    this.#particles.burst("shard", hot, x, y, { count: 9, speed: 520, scale: 1.3, fan: TURN / 2 });
    this.#particles.burst("shard", gold, x, y, { count: 3, speed: 420 });
    this.#sound.play("crunch", (2 * x) / WIDTH - 1);
  }

  /** @param {number} x @param {number} ground @param {number} size @param {number} damage */
  #smoke(x, ground, size, damage) {
    const particles = this.#particles;
    const back = { speed: 130, towards: -1.45, fan: 0.4, scale: 0.6 + damage * 0.12 };
    this.#puffAt = this.#time + [0.28, 0.18, 0.12, 0.08][damage];
    particles.burst("smoke", SMOKE[damage], x - 134 * size, ground - 22 * size, back);
    const [bonnetX, bonnetY] = [x + between(70, 105) * size, ground - 72 * size];
    const up = { speed: 80, towards: -0.3, fan: 0.8, scale: 0.55 + damage * 0.15 };
    if (damage > 0) particles.burst("smoke", SMOKE[damage], bonnetX, bonnetY - 6, up);
    if (damage > 2) particles.burst("fire", FLAME, bonnetX, bonnetY, { ...up, count: 2 });
  }
}
