/** Sparks, smoke, shards and confetti, of which there are never more than `MOST`. */

import { between, clamp, easeOut, lerp, TURN } from "./motion.js";
import { circle, shape, star } from "./shapes.js";
import { mix, WHITE } from "./theme.js";

/** @import { Pen } from "./shapes.js" */
/** @import { Sprite, Stage } from "./stage.js" */

const MOST = 420;
const FACINGS = [0, 0.6, 2.4]; // Few, so that few poses of a sprite have to be kept.
const SMALL = 50; // The radius from which turning is too costly.
const GLASS = "M-14-3 L14-6 L-2 7 Z";
const SHARD = {
  edge: "M-14-9 L14-12 L5 13 L-8 7 Z",
  face: "M-11-7 L11-10 L3 11 L-6 5 Z",
};

/**
 * @typedef {object} Kind
 * @property {number} [radius] Of its sprite. Without one, it is so plain that it is painted anew.
 * @property {(pen: Pen, colour: string, ink: string) => void} paint
 * @property {number} life Seconds.
 * @property {[number, number]} size At birth and at the end.
 * @property {number} [fall] Pixels a second squared; smoke's is negative.
 * @property {number} [drag]
 * @property {number} [spin] Without it, a small one keeps one of the `FACINGS`.
 * @property {boolean} [flutter]
 */

/** @param {Pen} pen @param {string} shade @param {string} light */
function paintCloud(pen, shade, light) {
  const lobes = [
    [-13, 5, 17],
    [12, 8, 16],
    [1, -11, 19],
    [0, 14, 14],
  ];
  for (const [x, y, radius] of lobes) shape(pen, circle(x, y, radius), shade);
  for (const [x, y, radius] of lobes) shape(pen, circle(x - 1, y - 2, radius - 3.5), light);
}

/** @satisfies {Record<string, Kind>} */
const KINDS = {
  spark: {
    radius: 14,
    paint: (pen, colour, ink) => shape(pen, star(0, 0, 12, 4.5, 4), colour, `${ink}99`, 1.5),
    life: 0.5,
    size: [1.2, 0.3],
    fall: 500,
    drag: 3,
  },
  pop: {
    radius: 34,
    paint: (pen, colour, ink) => {
      shape(pen, star(0, 0, 31, 15, 8), colour, ink, 2.5);
      shape(pen, star(0, 0, 17, 9, 8), WHITE);
    },
    life: 0.24,
    size: [0.4, 1],
  },
  blast: {
    radius: 136,
    paint: (pen, colour, ink) => {
      shape(pen, star(0, 0, 130, 72, 11), colour, ink, 4);
      shape(pen, star(0, 0, 78, 44, 11), WHITE);
    },
    life: 0.26,
    size: [0.4, 1],
  },
  smoke: {
    radius: 34,
    paint: (pen, colour, ink) => paintCloud(pen, mix(colour, ink, 0.25), colour),
    life: 1.1,
    size: [0.2, 0.75],
    fall: -40,
    drag: 1.5,
  },
  fireball: {
    radius: 100,
    paint: (pen, colour) => {
      pen.scale(3, 3);
      paintCloud(pen, colour, mix(colour, "#ffe14a", 0.6));
      shape(pen, circle(-3, -4, 10), "#fff3b0");
    },
    life: 0.8,
    size: [1, 0.1],
    fall: -120,
    drag: 4,
  },
  ring: {
    paint: (pen, colour) => shape(pen, circle(0, 0, 120), null, colour, 7),
    life: 0.6,
    size: [0.2, 2.6],
  },
  shard: {
    paint: (pen, colour, ink) => {
      shape(pen, SHARD.edge, ink);
      shape(pen, SHARD.face, colour);
    },
    life: 0.75,
    size: [1.1, 0.6],
    fall: 900,
    drag: 1,
    spin: 12,
  },
  glass: {
    paint: (pen, colour) => shape(pen, GLASS, colour),
    life: 0.5,
    size: [1.1, 0.5],
    fall: 700,
    drag: 2,
    spin: 14,
  },
  confetti: {
    paint: (pen, colour) => {
      pen.fillStyle = colour;
      pen.fillRect(-11, -7, 22, 14);
    },
    life: 4.5,
    size: [1, 0.9],
    fall: 420,
    drag: 1.9,
    spin: 6,
    flutter: true,
  },
};

/**
 * @typedef {{ kind: Kind, look: Sprite | string, x: number, y: number, vx: number, vy: number,
 *   angle: number, spin: number, age: number, life: number, scale: number }} Particle
 *   `look` is its sprite, or else its colour.
 */

export class Particles {
  #stage;
  /** @type {Particle[]} */
  #all = [];

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /**
   * Throw `count` of them from a point, at up to `speed`, within `fan` radians about `towards`.
   * @param {keyof typeof KINDS} name @param {string} colour @param {number} x @param {number} y
   */
  burst(name, colour, x, y, { count = 1, speed = 0, towards = 0, fan = TURN, scale = 1 } = {}) {
    /** @type {Kind} */
    const kind = KINDS[name];
    const { radius } = kind;
    const look = radius
      ? this.#stage.sprite(
          `${name} ${colour}`,
          [-radius, -radius, 2 * radius, 2 * radius],
          (pen) => kind.paint(pen, colour, this.#stage.look.theme.ink),
          Math.max(2, radius / 20),
        )
      : colour;
    for (let made = 0; made < count; made++) {
      const [heading, pace] = [towards + between(-fan, fan) / 2, speed * between(0.25, 1)];
      this.#add(kind, look, x, y, Math.sin(heading) * pace, -Math.cos(heading) * pace, scale);
    }
  }

  /**
   * Throw a piece of something.
   * @param {Sprite} sprite @param {number} x @param {number} y @param {number} vx
   * @param {number} vy
   */
  fling(sprite, x, y, vx, vy, scale = 1) {
    const kind = { ...KINDS.shard, life: 1.6, size: /** @type {[number, number]} */ ([1, 1]) };
    this.#add(kind, sprite, x, y, vx, vy, scale).angle = 0;
  }

  /**
   * @param {Kind} kind @param {Sprite | string} look @param {number} x @param {number} y
   * @param {number} vx @param {number} vy @param {number} scale
   */
  #add(kind, look, x, y, vx, vy, scale) {
    if (this.#all.length >= MOST) this.#all.shift();
    const facings = (kind.radius ?? 0) * scale < SMALL ? FACINGS : [0];
    const angle = kind.spin ? between(0, TURN) : facings[Math.floor(between(0, facings.length))];
    const spin = between(-1, 1) * (kind.spin ?? 0);
    const life = kind.life * between(0.75, 1.15);
    const particle = { kind, look, x, y, vx, vy, angle, spin, age: 0, life, scale };
    this.#all.push(particle);
    return particle;
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    this.#all = this.#all.filter((each) => each.age + elapsed < each.life);
    for (const each of this.#all) {
      const { fall = 0, drag = 0, size, flutter } = each.kind;
      const keep = Math.exp(-drag * elapsed);
      each.age += elapsed;
      each.vx *= keep;
      each.vy = each.vy * keep + fall * elapsed;
      each.x += each.vx * elapsed;
      each.y += each.vy * elapsed;
      each.angle += each.spin * elapsed;
      const share = each.age / each.life;
      const wide = each.scale * lerp(size[0], size[1], size[1] > size[0] ? easeOut(share) : share);
      const tall = flutter ? wide * Math.cos(each.age * 9 + each.spin * 5) : wide;
      const alpha = clamp((1 - share) * 2.5);
      if (typeof each.look === "string") {
        const [pen, cos, sin] = [
          this.#stage.pen(alpha),
          Math.cos(each.angle),
          Math.sin(each.angle),
        ];
        pen.transform(cos * wide, sin * wide, -sin * tall, cos * tall, each.x, each.y);
        each.kind.paint(pen, each.look, this.#stage.look.theme.ink);
      } else this.#stage.stamp(each.look, each.x, each.y, alpha, wide, each.angle, tall);
    }
  }
}
