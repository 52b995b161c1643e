/** The viewers' rockets, which glide, turn and recoil. */

import { write } from "../../core/lettering.js";
import { chase, clamp, spring } from "../../core/motion.js";
import { circle, roundedRect, shape, verticalGradient } from "../../core/shapes.js";
import { BOX, PLAIN_BOX, paintRocket } from "../../core/skins.js";
import { WIDTH } from "../../core/stage.js";
import { legible, WHITE } from "../../core/theme.js";
import { nameDrop, withoutOverlap } from "./name-placement.js";

/** @import { Particles } from "../../core/particles.js" */
/** @import { Rocket, Shot } from "./protocol.js" */
/** @import { Pen } from "../../core/shapes.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Theme } from "../../core/theme.js" */
/** @import { Replay } from "./replay.js" */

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
 */

const FEW = 7; // So many stand three places apart.
const PILOT_LEAD = 8; // Seconds.
const GIVEN_WAY = 0.22;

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
  #stage;
  #particles;
  /** @type {Map<number, Pose>} */
  #poses = new Map();
  #time = 0;
  #growth = 1;
  #shadeOpacity = 0;

  /** @param {Stage} stage @param {Particles} particles */
  constructor(stage, particles) {
    this.#stage = stage;
    this.#particles = particles;
  }

  /** @param {Replay} replay */
  forgetLeavers({ rockets }) {
    for (const id of this.#poses.keys()) if (!rockets.has(id)) this.#poses.delete(id);
  }

  /** @param {Shot} shot */
  recoil({ rocket, x, y, vx, vy }) {
    const pose = this.#poses.get(rocket);
    if (!pose) return;
    // A bullet must be seen to leave its rocket, even one that was still on its way there.
    const angle = Math.atan2(vx, -vy);
    Object.assign(pose, { x, y, angle, kick: 1 });
    const [noseX, noseY] = [x + Math.sin(angle) * 30, y - Math.cos(angle) * 30];
    this.#particles.burst("pop", this.#stage.look.theme.gold, noseX, noseY, { scale: 0.45 });
  }

  /**
   * A shade that calms a busy stream behind the rockets.
   * @param {Replay} replay @param {number} elapsed
   */
  drawShade({ event, rockets }, elapsed) {
    const { top, height } = event.field.panels.user;
    const { dusk } = this.#stage.look.theme;
    const shade = this.#stage.sprite(`shade ${height}`, [0, 0, WIDTH, height], (pen) => {
      shape(
        pen,
        roundedRect(0, 0, WIDTH, height, 0),
        verticalGradient(pen, 0, height, `${dusk}00`, `${dusk}90`, `${dusk}b8`),
      );
    });
    this.#shadeOpacity = clamp(this.#shadeOpacity + elapsed * (rockets.size ? 3 : -3));
    this.#stage.stamp(shade, 0, top, this.#shadeOpacity);
  }

  /** @param {Replay} replay @param {number} elapsed */
  draw(replay, elapsed) {
    this.#time += elapsed;
    for (const rocket of replay.rockets.values()) {
      const pose = this.#poses.get(rocket.id);
      if (pose?.rocket === rocket) continue;
      const { id, x, y } = rocket;
      const priority = this.#time + (rocket.pilot ? PILOT_LEAD : 0);
      if (pose) Object.assign(pose, { rocket, priority });
      else this.#poses.set(id, { rocket, x, y, angle: 0, kick: 0, shown: 0, priority, clear: 1 });
    }
    // A few rockets have room to be larger.
    const crowded = replay.rockets.size > FEW;
    const size = replay.event.field.layout === "compact" ? 0.82 : 1;
    this.#growth = chase(this.#growth, crowded ? 0.94 : 1.3, 5, elapsed);
    for (const pose of this.#poses.values()) {
      this.#move(pose, replay, elapsed);
      if (pose.shown < 0) this.#poses.delete(pose.rocket.id);
    }
    const isYours = (/** @type {Pose} */ pose) => pose.rocket.tag === this.#stage.look.you;
    const placements = [...this.#poses.values()]
      .sort((a, b) => Number(isYours(b)) - Number(isYours(a)) || b.priority - a.priority)
      .map((pose) => this.#place(pose, replay, size, crowded));
    const clear = withoutOverlap(placements);
    for (const placement of placements.reverse()) {
      placement.pose.clear = clamp(
        placement.pose.clear + elapsed * (clear.has(placement) ? 6 : -10),
      );
      this.#drawRocket(placement.pose, size * this.#growth);
    }
    for (const { pose, label, name } of placements) {
      this.#stage.stamp(label, name.x, name.y, Math.min(pose.shown * 2, pose.clear));
      if (isYours(pose))
        this.#drawPointer(pose, Math.min(pose.y - 48 * size * this.#growth, name.y - 16));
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
    this.#stage.stamp(pointer, clamp(x, 48, WIDTH - 48), tip + bob, shown);
  }

  /** @param {Pose} pose @param {Replay} replay @param {number} elapsed */
  #move(pose, { rockets, giftX, event }, elapsed) {
    const { id, x, y, aim } = pose.rocket;
    const heading = aim === null ? Math.atan2(giftX - x, y - event.car.top) : (aim * Math.PI) / 180;
    const lean = clamp((x - pose.x) / 300, -0.6, 0.6);
    pose.x = chase(pose.x, x, 9, elapsed);
    pose.y = chase(pose.y, y, 9, elapsed);
    pose.angle = chase(pose.angle, heading + lean, 7, elapsed);
    pose.kick = chase(pose.kick, 0, 9, elapsed);
    pose.shown = Math.min(1, pose.shown + elapsed * (rockets.has(id) ? 3.5 : -8));
  }

  /** @param {Pose} pose @param {number} size */
  #drawRocket({ rocket, x, y, angle, kick, shown, clear }, size) {
    const stage = this.#stage;
    const alpha = GIVEN_WAY + (1 - GIVEN_WAY) * clear;
    const { theme } = stage.look;
    // Larger, it stands higher, clear of its name.
    const hover = Math.sin(this.#time * 2.4 + rocket.id) * 1.5 - (this.#growth - 0.85) * 40;
    const [atX, atY] = [x - Math.sin(angle) * kick * 12, y + Math.cos(angle) * kick * 12 + hover];
    const grown = size * spring(shown);
    if (rocket.aim !== null) {
      const sight = stage.sprite("sight", [-6, -94, 12, 60], (pen) => paintSight(pen, theme));
      stage.stamp(sight, atX, atY, shown * clear, grown, angle);
    }
    if (rocket.volleys > 0) {
      const flame = stage.sprite("flame", [-9, 18, 18, 26], (pen) => paintFlame(pen, theme));
      const flicker = 0.93 + 0.07 * Math.sin(this.#time * 27 + rocket.id * 3);
      stage.stamp(flame, atX, atY, clear, grown, angle, grown * flicker);
    }
    const box = rocket.skin ? BOX : PLAIN_BOX;
    const hull = stage.sprite(`rocket ${rocket.colour} ${rocket.skin}`, box, (pen) =>
      paintRocket(pen, theme, rocket),
    );
    stage.stamp(hull, atX, atY, alpha, grown, angle, grown * (1 - kick * 0.15));
  }

  /** @param {Pose} pose @param {Replay} replay @param {number} size @param {boolean} crowded */
  #place(pose, { event }, size, crowded) {
    const { rocket, x, y } = pose;
    const height = (crowded ? 23 : 29) * size;
    const label = this.#stage.label(rocket.name, {
      size: height,
      colour: legible(rocket.colour),
      edge: this.#stage.look.theme.ink,
      max: crowded ? 138 : 210,
    });
    const name = {
      x: clamp(x, label.width / 2, WIDTH - label.width / 2),
      y: y + nameDrop(rocket.y, event.field.panels.user, size, crowded),
      width: label.width,
      height: height * 0.8,
    };
    return { pose, label, x, y, name };
  }
}
