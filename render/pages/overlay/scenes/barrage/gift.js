/** The gift on its way, as whichever target it is. It shows its damage, armour and weak spot. */

import { between, chase, clamp, TURN } from "../../core/motion.js";
import { circle, shape } from "../../core/shapes.js";
import { stereoPan } from "../../core/stage.js";
import { WHITE } from "../../core/theme.js";
import { Rig } from "./rig.js";
import { SOUNDS } from "./sounds.js";
import { BLIMP } from "./targets/blimp.js";
import { car } from "./targets/car.js";
import { CHROME, FLAME, lit, SMOKE, STEEL } from "./targets/parts.js";
import { GiftPicture } from "./targets/picture.js";
import { SAUCER } from "./targets/saucer.js";
import { TRAIN } from "./targets/train.js";
import { SHIELD, TRUCK } from "./targets/truck.js";

/** @import { BarrageView } from "./scene.js" */
/** @import { Craft, Part } from "./targets/parts.js" */

/** @type {Record<string, Craft>} */
const CRAFT = { blimp: BLIMP, train: TRAIN, saucer: SAUCER, truck: TRUCK };

/** @type {Part} */
const FIRE = {
  name: "fire",
  box: [-22, -56, 44, 62],
  paint(pen, { ink }) {
    const tongue = "M0 3 C-24 3-21-20-12-32 Q-10-24-6-22 Q-8-40 3-53 Q4-36 14-26 C23-14 20 3 0 3 Z";
    shape(pen, tongue, FLAME, ink, 2.5);
    shape(pen, "M0 1 C-14 1-11-14 0-27 C10-14 14 1 0 1 Z", "#ffe14a");
  },
};

/** @type {Part} */
const PLATE = {
  name: "plate",
  box: [-30, -27, 60, 58],
  paint(pen, { ink }) {
    shape(pen, "M-27-23 H27 V12 L0 27 L-27 12 Z", lit(pen, -23, 27, STEEL, ink), ink, 3.5);
    shape(pen, "M-13-3 L0 5 L13-3", null, ink, 9);
    shape(pen, "M-13-3 L0 5 L13-3", null, "#ffe14a", 5);
    for (const x of [-20, 20])
      for (const y of [-16, 8]) shape(pen, circle(x, y, 2.8), CHROME, ink, 1.2);
  },
};

/** @type {Part} */
const WEAK_SPOT = {
  name: "weak spot",
  box: [-38, -38, 76, 76],
  paint(pen, { ink }) {
    const ticks = "M0-32 V-16 M0 32 V16 M-32 0 H-16 M32 0 H16";
    for (const [colour, width] of /** @type {const} */ ([
      [ink, 9],
      [WHITE, 4.5],
    ])) {
      shape(pen, circle(0, 0, 23), null, colour, width);
      shape(pen, ticks, null, colour, width);
    }
    shape(pen, circle(0, 0, 8), "#ff2a2a", ink, 2.5);
  },
};

/** @type {Part} */
const GLOW = {
  name: "glow",
  box: [-240, -90, 480, 180],
  paint(pen) {
    pen.scale(1, 0.375);
    const light = pen.createRadialGradient(0, 0, 90, 0, 0, 240);
    light.addColorStop(0, "#fff2a8e0");
    light.addColorStop(1, "#ffc71f00");
    shape(pen, circle(0, 0, 240), light);
  },
};

export class Gift {
  #view;
  #craft;
  #rig;
  #isNew = true;
  #wasArmoured = false;
  #shield = 0;

  /** @param {BarrageView} view */
  constructor(view) {
    const picture = new GiftPicture();
    this.#view = view;
    this.#craft = CRAFT[view.lineUp?.target ?? ""] ?? car(() => picture.body(view.stage.look));
    this.#rig = new Rig(view, this.#craft, view.lineUp?.golden ?? false);
  }

  jolt() {
    this.#rig.shake = 1;
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    const [view, craft, rig] = [this.#view, this.#craft, this.#rig];
    const { event, over } = view.replay;
    const { ending, totals, maxHp } = event;
    this.#follow(elapsed);
    if (ending === "down") {
      Object.assign(rig, { lift: 0, tilt: 0, damage: 3 });
      craft.drawWreck?.(rig, over);
      return;
    }
    const damage = clamp(Math.floor((1 - totals.hp / maxHp) * 4), 0, 3);
    if (this.#isNew) [rig.damage, this.#isNew] = [damage, false];
    while (rig.damage < damage) this.#shed();
    rig.lift = rig.shake * 4 - Math.sin(rig.time * 11) * (0.8 + damage * 0.4);
    rig.tilt = Math.sin(rig.time * 31) * 0.022 * rig.shake + 0.001;
    craft.move?.(rig);
    if (view.lineUp?.golden) this.#glitter();
    craft.draw(rig);
    if (damage > 2) this.#drawFires();
    if (view.lineUp) this.#drawDefences(elapsed);
    if (!ending && rig.isDue([0.28, 0.18, 0.12, 0.08][damage])) this.#smoke();
  }

  /** Standing still, for the results card. @param {number} x @param {number} ground */
  drawParked(x, ground) {
    const rig = new Rig(this.#view, this.#craft, this.#view.lineUp?.golden ?? false);
    const [{ damage }, shift] = [this.#rig, this.#craft === TRAIN ? 60 : 0];
    this.#craft.draw(
      Object.assign(rig, { x: x + shift, ground, damage, size: 1.2, isParked: true }),
    );
  }

  explode() {
    const [rig, { sound, stage, lineUp }] = [this.#rig, this.#view];
    const { gold, hot, cool } = stage.look.theme;
    this.#follow(0);
    for (const colour of [gold, hot, cool, WHITE]) {
      rig.burst("confetti", lineUp?.golden ? gold : colour, 0, -52, { count: 10, speed: 1500 });
    }
    rig.burst("ring", gold, 0, -52);
    this.#craft.burst(rig);
    sound.play("boom", stereoPan(rig.x));
    const own = SOUNDS[`${lineUp?.target} down`];
    if (own) sound.play(own, stereoPan(rig.x));
  }

  /** @param {number} elapsed */
  #follow(elapsed) {
    const [rig, { replay, map, size }] = [this.#rig, this.#view];
    const [{ field, ending }, target] = [replay.event, this.#view.target()];
    const away = ending === "escaped" || ending === "untouched" ? 700 * replay.over ** 2 : 0;
    const x = target.x * map.stretch + target.width / 2 - this.#craft.front * size + away;
    if (elapsed > 0 && !this.#isNew)
      rig.speed = chase(rig.speed, (x - rig.x) / elapsed, 16, elapsed);
    Object.assign(rig, { x, size, elapsed, ground: field.road.top + field.road.height });
    rig.time += elapsed;
    rig.shake = chase(rig.shake, 0, 9, elapsed);
  }

  /** @param {number} elapsed */
  #drawDefences(elapsed) {
    const [view, rig, { plates, heart }] = [this.#view, this.#rig, this.#craft];
    const { armour, shield } = view.facts;
    for (const [x, y] of plates) {
      if (armour) rig.put(PLATE, x, y, { wide: 0.84, tall: 0.84 });
      else if (this.#wasArmoured) rig.fling(PLATE, x, y, x * 5, -300);
    }
    if (this.#wasArmoured && !armour) view.onArmourOff();
    this.#wasArmoured = armour;
    if (view.weakSpot) {
      const size = 0.78 + 0.08 * Math.sin(rig.time * 6);
      rig.put(WEAK_SPOT, ...heart, { wide: size, tall: size });
    }
    if (shield && !this.#shield) view.sound.play(SOUNDS.shield, stereoPan(rig.x));
    this.#shield = clamp(this.#shield + elapsed * (shield ? 10 : -10));
    const alpha = this.#shield * (0.9 + 0.1 * Math.sin(rig.time * 20));
    if (alpha) rig.put(SHIELD, 0, 0, { alpha, isLoose: true });
  }

  #glitter() {
    const [rig, { front }] = [this.#rig, this.#craft];
    const width = this.#view.target().width / rig.size;
    rig.put(GLOW, front - width / 2, -62, { isLoose: true });
    if (!rig.isDue(0.09)) return;
    rig.burst("spark", "#fff6c2", front - between(0, width), between(-125, -20), { speed: 90 });
  }

  #drawFires() {
    const { time } = this.#rig;
    for (const [at, [x, y]] of this.#craft.fires.entries()) {
      const [wide, angle] = [0.7 + at * 0.25, -0.2 + 0.08 * Math.sin(time * 11 + x)];
      this.#rig.put(FIRE, x, y, { wide, angle, tall: wide * (1 + 0.14 * Math.sin(time * 17 + x)) });
    }
  }

  #shed() {
    const rig = this.#rig;
    const { paper, ribbon } = rig.livery;
    rig.damage++;
    rig.burst("shard", paper, 0, -60, { count: 9, speed: 520, scale: 1.3, fan: TURN / 2 });
    rig.burst("shard", ribbon, 0, -60, { count: 3, speed: 420 });
    this.#craft.shed?.(rig);
    this.#view.sound.play("crunch", stereoPan(rig.x));
  }

  #smoke() {
    const [rig, { exhaust, fires }] = [this.#rig, this.#craft];
    const { damage } = rig;
    const back = { speed: 130, towards: -1.45, fan: 0.4, scale: 0.6 + damage * 0.12 };
    if (exhaust) rig.burst("smoke", SMOKE[damage], ...exhaust, back);
    const [x, y] = fires[Math.floor(between(0, fires.length))];
    const up = { speed: 80, towards: -0.3, fan: 0.8, scale: 0.55 + damage * 0.15 };
    if (damage > 0) rig.burst("smoke", SMOKE[damage], x + between(-7, 7), y - 10 - damage * 12, up);
  }
}
