/** The boss on screen: its parts, its moods, and how it comes and goes. */

import { between, chase, clamp } from "../../core/motion.js";
import { stereoPan } from "../../core/stage.js";
import { WHITE } from "../../core/theme.js";
import { FLAME, SOCKET } from "./art/strokes.js";

/** @import { Box, Sprite } from "../../core/stage.js" */
/** @import { Limb, Mood, Point, Rig, Stance } from "./protocol.js" */
/** @import { BossView } from "./scene.js" */

/** @type {Record<"body" | "face", Box>} */
const BOXES = { body: [-206, -276, 412, 404], face: [-138, -196, 276, 198] };
const WIDTH = 560; // Of its solid part, as it is painted.
const ENTRANCE = 2; // Seconds.
const SLOW = 1.9; // A rig's `die` and `leave` are played so many times more slowly.
/** Seconds after the ending. */
export const ENDING = { burstsAt: 0.8 * SLOW, leavesAt: 1.3 * SLOW, seconds: 1.8 * SLOW };
const LIMB_SLACK = 2;
const REST = { x: 0, y: 0, wide: 1, tall: 1, angle: 0 };

export class Figure {
  #view;
  #rig;
  #time = 0;
  #shake = 0;
  #roaring = 0;
  #puffIn = 0;
  #hasBurst = false;
  #stance = REST;

  /** @param {BossView} view @param {Rig} rig */
  constructor(view, rig) {
    this.#view = view;
    this.#rig = rig;
  }

  get size() {
    return this.#view.setup.width / WIDTH;
  }

  get #isWhirling() {
    const { wide, tall, angle } = this.#stance;
    return wide !== 1 || tall !== 1 || angle !== 0;
  }

  jolt() {
    this.#shake = 1;
  }

  /** @param {number} seconds */
  roar(seconds) {
    this.#roaring = seconds;
  }

  /** A point of the painting, in the frame. @param {Point} point @returns {Point} */
  place(point) {
    return this.#inFrame(this.#moved(point));
  }

  /** Where a weak point would be if nothing swayed. @param {number} side */
  restingPlace(side) {
    return this.#inFrame([side * SOCKET.reach, side ? SOCKET.y : SOCKET.middle]);
  }

  /** Where a weak point is in the frame. @param {number} side */
  socket(side) {
    if (!side) return this.place([0, SOCKET.middle]);
    const [limb] = this.#rig.limbs;
    const [x, y] = turned(
      [SOCKET.reach - limb.joint[0], SOCKET.y - limb.joint[1]],
      this.#swing(limb, side),
    );
    return this.place([side * (limb.joint[0] + x), limb.joint[1] + y]);
  }

  /** Pieces of it fly off. */
  shed(count = 12) {
    const { particles, stage } = this.#view;
    const { theme } = stage.look;
    const [x, y] = this.place([0, -110]);
    particles.burst("shard", this.#rig.colour(theme), x, y, { count, speed: 1100, scale: 1.8 });
    particles.burst("spark", theme.gold, x, y, { count, speed: 1400, scale: 1.6 });
    particles.burst("ring", WHITE, x, y, { scale: 1.2 });
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    const { stage, map, replay, facts } = this.#view;
    const { ending } = replay.event;
    this.#time += elapsed * (1 + facts.phase * 0.3);
    this.#roaring -= elapsed;
    this.#shake = chase(this.#shake, 0, 9, elapsed);
    this.#stance = { ...REST, ...this.#act() };
    const tremble = ending === "down" || this.#roaring > 0 ? 7 : 3 * this.#shake;
    this.#stance.x += Math.sin(this.#time * 47) * tremble;
    if (ending === "down") this.#blowUp(elapsed);
    else if (facts.phase > 1 && !ending) this.#smoulder(elapsed);

    const { x, y, zoom } = map.spot;
    const [atX, atY] = this.#inFrame([0, 0]);
    stage.frame({ x: x + atX * zoom, y: y + atY * zoom, zoom: zoom * this.size });
    if (this.#isWhirling) stage.roughly(() => this.#drawParts(this.#mood()));
    else this.#drawParts(this.#mood());
    stage.frame(map.spot);
  }

  /** Small, for the results card. @param {number} x @param {number} floor */
  drawPortrait(x, floor) {
    this.#stance = { ...REST, x, y: floor - 50, wide: 0.6, tall: 0.6 };
    this.#drawParts(this.#view.replay.event.ending === "escaped" ? "laugh" : "calm");
  }

  /** @param {Point} point @returns {Point} */
  #inFrame([x, y]) {
    const { map, replay } = this.#view;
    const { top, height } = replay.event.field.road;
    return [replay.pose("x") * map.stretch + x * this.size, top + height + y * this.size];
  }

  /** @returns {Stance} */
  #act() {
    const [rig, { now, over, event }] = [this.#rig, this.#view.replay];
    if (event.ending === "down") return rig.die(over / SLOW);
    if (event.ending === "escaped") {
      return {
        y: Math.abs(Math.sin(over * 13)) * 12,
        ...(over > ENDING.leavesAt && rig.leave(over / SLOW)),
      };
    }
    const age = now + event.countdown;
    return age < ENTRANCE ? rig.enter(age) : rig.idle(this.#time);
  }

  /** @returns {Mood} */
  #mood() {
    const { ending } = this.#view.replay.event;
    if (ending === "down") return "beaten";
    if (ending === "escaped") return "laugh";
    if (this.#roaring > 0) return "roar";
    return this.#time % 4 > 3.85 ? "blink" : "calm";
  }

  /** @param {Mood} mood */
  #drawParts(mood) {
    const [rig, { stage, facts, setup }] = [this.#rig, this.#view];
    const [{ theme }, { phase }] = [stage.look, facts];
    const key = `${setup.boss} ${phase}`;
    const drawLimbs = (/** @type {boolean} */ front) => {
      for (const [number, limb] of rig.limbs.entries()) {
        if (Boolean(limb.front) !== front) continue;
        for (const side of limb.single ? [1] : [-1, 1]) {
          const sprite = stage.sprite(
            `${key} limb ${number} ${side}`,
            limb.box,
            (pen) => limb.paint(pen, theme, phase, side),
            LIMB_SLACK,
          );
          this.#stamp(sprite, [side * limb.joint[0], limb.joint[1]], side, this.#swing(limb, side));
        }
      }
    };
    drawLimbs(false);
    this.#stamp(stage.sprite(key, BOXES.body, (pen) => rig.paintBody(pen, theme, phase)));
    this.#stamp(
      stage.sprite(`${key} ${mood}`, BOXES.face, (pen) => rig.paintFace(pen, theme, phase, mood)),
    );
    drawLimbs(true);
  }

  /** @param {Limb} limb @param {number} side */
  #swing(limb, side) {
    if (this.#isWhirling) return 0; // Unturned, a limb is much cheaper to resize.
    return limb.swing(this.#time, side) - 0.12 * clamp(this.#roaring * 4);
  }

  /** @param {Sprite} sprite @param {Point} joint */
  #stamp(sprite, joint = [0, 0], side = 1, swing = 0) {
    const { wide, tall, angle } = this.#stance;
    this.#view.stage.stamp(
      sprite,
      ...this.#moved(joint),
      1,
      side * wide,
      angle + side * swing,
      tall,
    );
  }

  /** @param {Point} point @returns {Point} */
  #moved([x, y]) {
    const stance = this.#stance;
    const [byX, byY] = turned([x * stance.wide, y * stance.tall], stance.angle);
    return [stance.x + byX, stance.y + byY];
  }

  /** @param {number} elapsed */
  #smoulder(elapsed) {
    this.#puffIn -= elapsed;
    if (this.#puffIn > 0) return;
    this.#puffIn = 0.25;
    const side = Math.sign(between(-1, 1));
    const puff = { speed: 200, towards: side * 1.1, fan: 0.6, scale: 1.1 };
    this.#view.particles.burst("smoke", "#85899c", ...this.place([side * 140, -150]), puff);
  }

  /** @param {number} elapsed */
  #blowUp(elapsed) {
    const { particles, replay, sound, stage } = this.#view;
    const { gold } = stage.look.theme;
    this.#puffIn -= elapsed;
    if (this.#puffIn <= 0 && replay.over < ENDING.burstsAt) {
      this.#puffIn = 0.09;
      const [x, y] = this.place([between(-300, 300), between(-200, 40)]);
      particles.burst("fireball", FLAME, x, y, { count: 2, speed: 200, scale: 0.5 });
      particles.burst("pop", gold, x, y, { scale: 2.6 });
      sound.play("crunch", stereoPan(x));
    }
    if (this.#hasBurst || replay.over < ENDING.burstsAt || replay.over > ENDING.seconds) return;
    this.#hasBurst = true;
    this.shed(20);
    particles.burst("fireball", FLAME, ...this.place([0, -90]), {
      count: 9,
      speed: 1700,
      scale: 0.8,
    });
    sound.play("boom");
    this.#view.throwConfetti();
  }
}

/** @param {Point} point @param {number} angle Clockwise. @returns {Point} */
function turned([x, y], angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x * cos - y * sin, x * sin + y * cos];
}
