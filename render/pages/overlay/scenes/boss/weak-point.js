/** The open weak point, the command that locks on to it, and the rockets that have. */

import { take } from "../../core/layout.js";
import { write } from "../../core/lettering.js";
import { chase, clamp, spring, TURN } from "../../core/motion.js";
import { circle, roundedRect, shape, star } from "../../core/shapes.js";
import { stereoPan } from "../../core/stage.js";
import { WHITE } from "../../core/theme.js";
import { FLAME } from "./art/strokes.js";
import { FIGHT } from "./sounds.js";

/** @import { Pen } from "../../core/shapes.js" */
/** @import { Theme } from "../../core/theme.js" */
/** @import { BossView } from "./scene.js" */

const SIDES = ["left", "middle", "right"];
const RADIUS = 50;
const BETWEEN_BURSTS = 0.25; // Seconds.

/** @param {Pen} pen @param {Theme} theme @param {number} radius */
function paintSights(pen, { gold, ink }, radius) {
  const [from, to] = [radius * 0.6, radius * 1.4];
  const sights = new Path2D(
    `M${from} 0 H${to} M${-from} 0 H${-to} M0 ${from} V${to} M0 ${-from} V${-to}`,
  );
  sights.addPath(circle(0, 0, radius));
  shape(pen, sights, null, ink, 7);
  shape(pen, sights, null, gold, 3.5);
}

/** @param {Pen} pen @param {Theme} theme */
function paintCore(pen, { gold, ink }) {
  shape(pen, star(0, 0, 74, 52, 12), gold, ink, 4);
  shape(pen, circle(0, 0, RADIUS + 6), ink);
  for (const [ring, colour] of [FLAME, WHITE, FLAME, WHITE].entries()) {
    shape(pen, circle(0, 0, 41 - ring * 11), colour);
  }
}

export class WeakPoint {
  #view;
  #heard = NaN;
  #burstAt = -Infinity;
  #throb = 0;

  /** @param {BossView} view */
  constructor(view) {
    this.#view = view;
  }

  /** The command, as a line of the catalogue. Empty while none is open. */
  get command() {
    const { weak } = this.#view.facts;
    return weak ? this.#view.prompt(`boss.${SIDES[weak.side + 1]}`, "aim") : "";
  }

  hit() {
    const { facts, figure, particles, replay, sound, stage } = this.#view;
    if (!facts.weak || replay.now < this.#burstAt + BETWEEN_BURSTS) return;
    [this.#burstAt, this.#throb] = [replay.now, 1];
    const [x, y] = figure.socket(facts.weak.side);
    particles.burst("spark", stage.look.theme.gold, x, y, { count: 4, speed: 900, scale: 1.5 });
    particles.burst("ring", WHITE, x, y, { scale: 0.4 });
    sound.play(FIGHT.weak, stereoPan(x));
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    const { facts, figure, map, replay, rockets, setup, sound, stage } = this.#view;
    const { command } = this;
    if (!facts.weak || !command) return;
    const { start, end, side } = facts.weak;
    if (start !== this.#heard) sound.play(FIGHT.opens);
    this.#heard = start;
    this.#throb = chase(this.#throb, 0, 10, elapsed);
    const { theme } = stage.look;
    const [x, y] = figure.socket(side);
    const size = spring((replay.now - start) / 0.4) * clamp((end - replay.now) / 0.2);
    const core = stage.sprite(
      "weak point",
      [-78, -78, 156, 156],
      (pen) => paintCore(pen, theme),
      2,
    );
    const swollen = size * figure.size * (0.9 + 0.15 * this.#throb);
    stage.stamp(core, x, y, 1, swollen, replay.now * 0.8);
    const ring = new Path2D();
    const left = (end - replay.now) / (end - start);
    ring.arc(x, y, Math.max(0, (RADIUS - 1) * swollen), -TURN / 4, TURN * (left - 0.25));
    shape(stage.pen(), ring, null, theme.cool, 7 * figure.size);

    const pay = stage.look.say("boss.times", { count: setup.weakPay });
    const style = { size: 54, colour: theme.gold, max: 360 };
    const half = Math.ceil(stage.measure(command, style) / 2) + 64;
    const tag = stage.sprite(
      `aim ${command} ${pay}`,
      [-half - 6, -60, 2 * half + 12, 102],
      (pen) => {
        shape(pen, "M-20-32 l20-23 20 23 Z", theme.gold, theme.ink, 4);
        const outline = roundedRect(-half, -35, 2 * half, 70, 22);
        shape(pen, outline, null, theme.ink, 11);
        shape(pen, outline, theme.ink, theme.gold, 5);
        shape(pen, roundedRect(half - 88, -35, 88, 70, [0, 22, 22, 0]), theme.gold);
        write(pen, command, -44, -2, style);
        write(pen, pay, half - 44, 0, { size: 52, colour: theme.ink, max: 78 });
      },
    );
    // It stands still, to be read, while the limb swings.
    const [steadyX, steadyY] = figure.restingPlace(side);
    const tagY = steadyY + 60 + 70 * figure.size;
    stage.stamp(tag, steadyX, tagY, 1, size);
    take(stage, map.onStage(steadyX, tagY), 2 * half, 80);

    const sights = stage.sprite("sights", [-22, -22, 44, 44], (pen) => paintSights(pen, theme, 11));
    for (const id of facts.locked) {
      const pose = rockets.poses.get(id);
      if (pose) stage.stamp(sights, pose.x + 15, pose.y - 22, pose.shown);
    }
  }
}
