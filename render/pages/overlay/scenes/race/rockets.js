/** The rockets that are drawn for themselves, and what the obstacles do to them. */

import { best } from "../../core/layout.js";
import { chase, clamp, easeOut, TURN } from "../../core/motion.js";
import { circle, rim, roundedRect, shape, star, verticalGradient } from "../../core/shapes.js";
import { paintRocket, rocketKey } from "../../core/skins.js";
import { legible, MEDALS, mix, WHITE } from "../../core/theme.js";
import { BOLT, SLIME } from "./obstacles.js";

/** @import { Stage } from "../../core/stage.js" */
/** @import { Theme } from "../../core/theme.js" */
/** @import { Obstacle, Racer } from "./protocol.js" */
/** @import { RaceView } from "./scene.js" */
/** @typedef {OffscreenCanvasRenderingContext2D} Pen */

/**
 * @typedef {object} Flyer
 * @property {Racer} racer
 * @property {number} x Of its middle.
 * @property {number} y
 * @property {number} aside From the middle of its lane.
 * @property {number} tilt
 * @property {number} shown From 0 to 1, as it comes and goes.
 * @property {boolean} gone
 * @property {Obstacle} at The last that it met.
 * @property {number} since Seconds since it met that.
 * @property {boolean} clear Whether it is past it.
 * @property {number} named From 0 to 1, as its name comes and goes.
 * @property {number} drop How far below it its name is.
 */

const SIZE = 1.35;
export const NOSE = 40;
const RAINBOW = ["#ff4d5e", "#ff9f2e", "#ffe23c", "#4be06b", "#38b6ff", "#a66bff"];
const NEW = { tilt: 0, shown: 0, since: 0, clear: true, named: 0, drop: 0 };

/**
 * Facing right, about its middle. A computer player's has a robot at the controls.
 * @param {Pen} pen @param {Theme} theme @param {Racer} racer
 */
export function paintRacer(pen, theme, racer, size = SIZE) {
  pen.save();
  pen.scale(size, size);
  if (racer.id < 0) {
    shape(pen, "M0-22 v-6", null, theme.ink, 2.5);
    shape(pen, circle(0, -29, 3), theme.hot, theme.ink, 1.5);
    shape(pen, roundedRect(-9, -23, 20, 16, 4), "#e4e8f7", theme.ink, 2.2);
    shape(pen, roundedRect(-4, -19.5, 13, 5.5), theme.ink);
    for (const x of [0, 5.5]) shape(pen, circle(x, -16.8, 1.5), theme.cool);
  }
  pen.rotate(TURN / 4);
  paintRocket(pen, theme, racer);
  pen.restore();
}

/** @param {Stage} stage @param {Racer} racer */
function racerSprite(stage, racer) {
  const key = `racer ${racer.id < 0} ${rocketKey(racer)}`;
  return stage.sprite(
    key,
    [-46, -50, 102, 100],
    (pen) => paintRacer(pen, stage.look.theme, racer),
    2,
  );
}

/** @param {Stage} stage @param {number} length */
function flame(stage, length) {
  const { gold, ink } = stage.look.theme;
  const tongue = (/** @type {number} */ reach, /** @type {number} */ half) =>
    `M-28 ${-half} Q${-28 - reach * 0.35} ${-half * 1.5} ${-28 - reach} 0
      Q${-28 - reach * 0.35} ${half * 1.5} -28 ${half} Z`;
  return stage.sprite(
    `flame ${length}`,
    [-32 - length, -22, length + 8, 44],
    (pen) => {
      const half = 7 + length / 20;
      shape(pen, tongue(length, half), "#ff5a1f", ink, 2);
      shape(pen, tongue(length * 0.72, half * 0.7), gold);
      shape(pen, tongue(length * 0.4, half * 0.4), WHITE);
    },
    3,
  );
}

/** What it wears after each mishap. @type {Record<string, (pen: Pen, theme: Theme, turn: number) => void>} */
const MARKS = {
  comment(pen, { gold, ink }, turn) {
    for (const third of [0, 1, 2]) {
      const angle = ((third + turn) / 3) * TURN;
      shape(pen, star(14 + Math.cos(angle) * 26, -30 + Math.sin(angle) * 8, 10, 4.6), gold, ink, 2);
    }
  },
  storm(pen, { gold, ink }, turn) {
    for (const third of [0, 1, 2]) {
      pen.save();
      pen.rotate(((third + turn * 1.5) / 3) * TURN);
      pen.translate(0, -28);
      shape(pen, BOLT, verticalGradient(pen, -16, 18, WHITE, gold), ink, 2.2);
      pen.restore();
    }
  },
  slime(pen, { ink }, turn) {
    const drip = 12 + turn * 9;
    const splat = `M-14-16 Q10-28 36-8 Q44 4 30 6 v${drip - 6} a5 5 0 0 1-10 0 V8 H12 v${drip}
      a6 6 0 0 1-12 0 V4 Q-22 4-14-16 Z`;
    shape(pen, splat, verticalGradient(pen, -22, 28, mix(SLIME, WHITE, 0.4), SLIME), ink, 2.5);
    shape(pen, "M0-15 q10-3 18 2", null, WHITE, 3);
  },
};

/** @param {Stage} stage */
export function crownSprite(stage) {
  return stage.sprite("crown", [-25, -31, 50, 37], (pen) => {
    const face = verticalGradient(pen, -24, 0, mix(MEDALS[0], WHITE, 0.5), MEDALS[0]);
    shape(pen, "M-15 0 l-4-20 11 8 8-13 8 13 11-8 -4 20 Z", face, stage.look.theme.ink, 2.5);
    rim(pen, WHITE, 2);
  });
}

export class Rockets {
  /** The leader first. @type {Flyer[]} */
  flyers = [];
  /** Seconds for which all still leave a rainbow. */
  rainbow = 0;
  #view;
  #time = 0;

  /** @param {RaceView} view */
  constructor(view) {
    this.#view = view;
  }

  /** @param {number} elapsed */
  move(elapsed) {
    const { camera, playback } = this.#view;
    const before = new Map(this.flyers.map((flyer) => [flyer.racer.id, flyer]));
    this.#time += elapsed;
    this.rainbow -= elapsed;
    const poses = playback.poses.sort((a, b) => b[1] - a[1]);
    /** @type {number[][]} */
    const taken = [];
    this.flyers = poses.flatMap(([id, distance, lane, at], place) => {
      const racer = playback.event.field.rockets.find((each) => each.id === id);
      if (!racer) return [];
      const [x, inLane] = [camera.xInSight(distance) - NOSE, camera.y(lane)];
      const aside = this.#makeWay(x, inLane, taken);
      const flyer = before.get(id) ?? {
        ...NEW,
        racer,
        x,
        y: inLane + aside,
        aside,
        at,
        gone: false,
      };
      before.delete(id);
      flyer.aside = chase(flyer.aside, aside, 5, elapsed);
      const y = inLane + flyer.aside + Math.sin(this.#time * 5 + id) * 2;
      const climb = elapsed ? (y - flyer.y) / elapsed : 0;
      const tilt = chase(
        flyer.tilt,
        Math.abs(climb) > 20 ? Math.atan2(climb, 520) : 0,
        14,
        elapsed,
      );
      const shown = clamp(flyer.shown + elapsed * 4);
      Object.assign(flyer, { racer, x, y, tilt, shown, gone: false, since: flyer.since + elapsed });
      if (at && flyer.clear) {
        Object.assign(flyer, { at, since: 0 });
        this.#view.meet(flyer, place, distance, lane);
      }
      flyer.clear = !at;
      return [flyer];
    });
    for (const flyer of before.values()) {
      Object.assign(flyer, {
        gone: true,
        shown: flyer.shown - elapsed * 3,
        x: flyer.x - elapsed * 160,
      });
      if (flyer.shown > 0) this.flyers.push(flyer);
    }
  }

  draw() {
    for (const flyer of [...this.flyers].reverse()) this.#drawOne(flyer);
  }

  /**
   * How far to one side a rocket keeps, so as not to hide behind those that are ahead of it.
   * @param {number} x @param {number} y @param {number[][]} taken It adds its own place.
   */
  #makeWay(x, y, taken) {
    const { height } = this.#view.camera.layout;
    const near = taken.filter(([other]) => other - x < 100);
    const room = (/** @type {number} */ aside) =>
      Math.min(36, y + aside, height - y - aside, ...near.map((at) => Math.abs(at[1] - y - aside)));
    const aside = best([0, -20, 20, -38, 38], room);
    taken.push([x, y + aside]);
    return aside;
  }

  /** @param {Flyer} flyer */
  #drawOne({ racer, x, y, tilt, shown, at, since, clear }) {
    const { stage, playback } = this.#view;
    const { theme } = stage.look;
    const state = clear && since > 0.9 ? "" : at;
    const flicker = Math.floor(this.#time * 18 + racer.id + 9) % 3;
    let angle = Math.abs(tilt) < 0.03 ? 0 : tilt;
    if (state === "whirl") angle = 2 * TURN * easeOut(since / 1.1);
    if (state === "comment") angle = Math.sin(since * 16) * 0.5 * clamp(1 - since / 0.9);
    if (state === "storm") angle = (flicker - 1) * 0.14;
    if (state === "portal" && since < 0.2) {
      stage.stamp(this.#trail([WHITE]), x + 60, y, shown);
      return;
    }
    const isQuick = state === "boost" || state === "portal";
    const isFlying = playback.now > 0 && playback.event.ending !== "stopped";
    if (isFlying && (isQuick || !state)) {
      const colours = this.rainbow > 0 ? RAINBOW : [legible(racer.colour)];
      stage.stamp(this.#trail(colours), x - 34, y, shown * (this.rainbow > 0 ? 1 : 0.5));
    }
    if (isQuick || !state) {
      const length = isQuick ? 96 + flicker * 12 : (isFlying ? 34 : 14) + flicker * 5;
      stage.stamp(flame(stage, length), x, y, shown, 1, angle);
    }
    stage.stamp(racerSprite(stage, racer), x, y, shown, 1, angle);
    if (MARKS[state]) {
      const turn = Math.floor(since * 14) % 6;
      const mark = stage.sprite(`mark ${state} ${turn}`, [-50, -52, 106, 104], (pen) =>
        MARKS[state](pen, theme, turn / 6),
      );
      stage.stamp(mark, x, y, shown);
    }
    if (racer.place === 1 && this.flyers[0].racer === racer) {
      stage.stamp(crownSprite(stage), x + 8, Math.max(30, y - 20), shown);
    }
  }

  /** Fading to the left of the origin. @param {string[]} colours From top to bottom. */
  #trail(colours) {
    const [length, thick] = [230, colours.length > 1 ? 30 : 14];
    const box = /** @type {[number, number, number, number]} */ ([
      -length,
      -thick / 2,
      length,
      thick,
    ]);
    return this.#view.stage.sprite(`trail ${colours}`, box, (pen) => {
      const band = thick / colours.length;
      for (const [at, colour] of colours.entries()) {
        const fade = pen.createLinearGradient(-length, 0, 0, 0);
        fade.addColorStop(0, `${colour}00`);
        fade.addColorStop(1, colour);
        shape(pen, roundedRect(-length, at * band - thick / 2, length, band, 0), fade);
      }
    });
  }
}
