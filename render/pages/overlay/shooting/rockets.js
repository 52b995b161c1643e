/** The viewers' rockets, which glide, turn and recoil. */

import { write } from "../core/lettering.js";
import { chase, clamp, spring } from "../core/motion.js";
import { circle, shape, verticalGradient } from "../core/shapes.js";
import { BOX, PLAIN_BOX, paintRocket, rocketKey } from "../core/skins.js";
import { WHITE } from "../core/theme.js";
import { drawNames, overlap } from "./names.js";

/** @import { Pen } from "../core/shapes.js" */
/** @import { Theme } from "../core/theme.js" */
/** @import { Patch } from "./names.js" */
/** @import { Rocket, Shot } from "./protocol.js" */
/** @import { ShootingView } from "./view.js" */

/**
 * Where a rocket is drawn, on its way to where the server has it.
 * @typedef {object} Pose
 * @property {Rocket} rocket
 * @property {number} x
 * @property {number} y
 * @property {number} angle
 * @property {number} kick
 * @property {number} shown
 * @property {number} priority Against a rocket that overlaps it. The latest wins.
 * @property {number} clear Falls from 1 to 0 as it gives way.
 * @property {number} named Seconds for which its name has been shown in all.
 * @property {number} namedSince And in this turn, or 0.
 * @property {number} drop How far below it that is.
 */

const FEW = 7; // So many stand three places apart.
const PILOT_LEAD = 8; // Seconds.
const FLAME_TIP = 44;
const GIVEN_WAY = 0.22;
const HULL = { width: 30, height: 40 };
const NEW = { angle: 0, kick: 0, shown: 0, clear: 1, named: 0, namedSince: 0, drop: 0 };

/** @param {Pen} pen @param {Theme} theme */
function paintFlame(pen, { gold }) {
  shape(
    pen,
    "M-6 20 Q-8 30 0 42 Q8 30 6 20 Z",
    verticalGradient(pen, 20, 42, WHITE, gold, "#ff5a1f"),
  );
}

/** @param {Pen} pen @param {Theme} theme */
function paintSight(pen, { gold, ink }) {
  for (let dot = 0; dot < 4; dot++) {
    shape(pen, circle(0, -42 - dot * 15, 4 - dot * 0.5), gold, ink, 1.5);
  }
}

export class Rockets {
  #view;
  #stage;
  /** @type {Map<number, Pose>} */
  poses = new Map();
  #time = 0;
  #growth = 1;

  /** @param {ShootingView} view */
  constructor(view) {
    this.#view = view;
    this.#stage = view.stage;
  }

  forgetLeavers() {
    const { rockets } = this.#view.replay;
    for (const id of this.poses.keys()) if (!rockets.has(id)) this.poses.delete(id);
  }

  /** @param {Shot} shot */
  recoil(shot) {
    const { map, particles, replay } = this.#view;
    const pose = this.poses.get(shot.rocket);
    if (!pose || shot.y < replay.event.field.panels.user.top) return;
    // A bullet must be seen to leave its rocket, even one that was still on its way there.
    const angle = map.heading(shot.x, shot.y, shot.vx / -shot.vy);
    const [x, y] = map.point(shot.x, shot.y);
    Object.assign(pose, { x, y, angle, kick: 1 });
    const [noseX, noseY] = [x + Math.sin(angle) * 30, y - Math.cos(angle) * 30];
    particles.burst("pop", this.#stage.look.theme.gold, noseX, noseY, { scale: 0.45 });
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    const { map, replay } = this.#view;
    this.#time += elapsed;
    for (const rocket of replay.rockets.values()) {
      const pose = this.poses.get(rocket.id);
      if (pose?.rocket === rocket) continue;
      const [x, y] = map.point(rocket.x, rocket.y);
      const priority = this.#time + (rocket.pilot ? PILOT_LEAD : 0);
      if (pose) Object.assign(pose, { rocket, priority });
      else this.poses.set(rocket.id, { ...NEW, rocket, x, y, priority });
    }
    // A few rockets have room to be larger.
    const crowded = replay.rockets.size > FEW;
    const size = replay.event.field.layout === "compact" ? 0.82 : 1;
    this.#growth = chase(this.#growth, crowded ? 1 : 1.3, 5, elapsed);
    for (const pose of this.poses.values()) {
      this.#move(pose, elapsed);
      if (pose.shown < 0) this.poses.delete(pose.rocket.id);
    }
    const isYours = (/** @type {Pose} */ pose) => pose.rocket.tag === this.#stage.look.you;
    const poses = [...this.poses.values()].sort(
      (a, b) => Number(isYours(b)) - Number(isYours(a)) || b.priority - a.priority,
    );
    /** @type {Patch[]} */
    const taken = [];
    for (const pose of poses) {
      const hull = { x: pose.x, y: pose.y, ...HULL };
      const isClear = !taken.some((other) => overlap(hull, other));
      if (isClear) taken.push(hull);
      pose.clear = clamp(pose.clear + elapsed * (isClear ? 6 : -10));
    }
    for (const pose of [...poses].reverse()) this.#drawRocket(pose, size * this.#growth, crowded);
    drawNames(this.#view, poses, crowded, elapsed);
    for (const pose of poses.filter(isYours)) {
      this.#drawPointer(pose, pose.y + Math.min(-50 * size * this.#growth, pose.drop - 24));
    }
  }

  /** @param {Pose} pose @param {number} tip */
  #drawPointer({ x, shown }, tip) {
    const { look } = this.#stage;
    const { gold, ink } = look.theme;
    const pointer = this.#stage.sprite("you", [-48, -58, 96, 62], (pen) => {
      const bubble =
        "M0 0 l-11-14 h-23 q-10 0-10-10 v-20 q0-10 10-10 h68 q10 0 10 10 v20 q0 10-10 10 h-23 Z";
      shape(pen, bubble, gold, ink);
      write(pen, look.say("you"), 0, -34, { size: 32, colour: ink, max: 76 });
    });
    const bob = Math.sin(this.#time * 5) * 3;
    this.#stage.stamp(pointer, x, tip + bob, shown);
  }

  /** @param {Pose} pose @param {number} elapsed */
  #move(pose, elapsed) {
    const [view, { rocket }] = [this.#view, pose];
    const { rockets, event } = view.replay;
    const { id, aim } = rocket;
    const rise = rocket.y - event.field.road.top;
    const slope =
      aim === null ? (view.aimX(rocket.x) - rocket.x) / rise : Math.tan((aim * Math.PI) / 180);
    const heading = view.map.heading(rocket.x, rocket.y, slope);
    const [x, y] = view.map.point(rocket.x, rocket.y);
    const lean = clamp((x - pose.x) / 300, -0.6, 0.6);
    pose.x = chase(pose.x, x, 9, elapsed);
    pose.y = chase(pose.y, y, 9, elapsed);
    pose.angle = chase(pose.angle, heading + lean, 7, elapsed);
    pose.kick = chase(pose.kick, 0, 9, elapsed);
    pose.shown = Math.min(1, pose.shown + elapsed * (rockets.has(id) ? 3.5 : -8));
  }

  /** @param {Pose} pose @param {number} size @param {boolean} crowded */
  #drawRocket({ rocket, x, y, angle, kick, shown, clear }, size, crowded) {
    const stage = this.#stage;
    const alpha = GIVEN_WAY + (1 - GIVEN_WAY) * clear;
    const { theme } = stage.look;
    // Larger, it stands higher, clear of its name.
    const hover = Math.sin(this.#time * 2.4 + rocket.id) * 1.5 - (this.#growth - 0.85) * 40;
    const [atX, atY] = [x - Math.sin(angle) * kick * 12, y + Math.cos(angle) * kick * 12 + hover];
    // In a crowd they come and go all the time, and fading costs less than growing.
    const [grown, faded] = crowded ? [size, shown] : [size * spring(shown), 1];
    if (rocket.aim !== null) {
      const sight = stage.sprite("sight", [-6, -94, 12, 60], (pen) => paintSight(pen, theme), 1);
      stage.stamp(sight, atX, atY, shown * clear, grown, angle);
    }
    const isLit = rocket.volleys > 0;
    const [left, top, width] = rocket.skin || rocket.level ? BOX : PLAIN_BOX;
    const hull = stage.sprite(
      `${rocketKey(rocket)} ${isLit}`,
      [left, top, width, FLAME_TIP - top],
      (pen) => {
        if (isLit) paintFlame(pen, theme);
        paintRocket(pen, theme, rocket);
      },
      1.5,
    );
    stage.stamp(hull, atX, atY, alpha * faded, grown, angle);
    this.#view.drawOnRocket(rocket, atX, atY, alpha * shown);
  }
}
