/** The track between the two towers, and the gift that rolls along it. */

import { chase, clamp, lerp, TURN } from "../../core/motion.js";
import { roundedRect, shape, verticalGradient } from "../../core/shapes.js";
import { stereoPan, WIDTH } from "../../core/stage.js";
import { mix, WHITE } from "../../core/theme.js";
import { heading, TEAMS } from "./emblems.js";
import { GIFT, paintFace, paintGift, paintWheel } from "./gift-art.js";
import { paintTower } from "./tower-art.js";

/** @import { Mood } from "./gift-art.js" */
/** @import { TugView } from "./scene.js" */

const ARROWS = 96; // Apart.
const DANGER = 0.6; // Of the way to a tower.
const LAST_RUN = 0.4; // Seconds in which a won gift reaches the losers' tower.

export class Track {
  #view;
  #time = 0;
  #shake = 0;
  #hurtUntil = 0;
  #speed = 0;
  #before = 0;
  #crashed = false;
  #flows = [0, 0]; // How far each team's arrows have run.

  /** @param {TugView} view */
  constructor(view) {
    this.#view = view;
    this.#before = view.place;
    this.#crashed = view.replay.over > 1;
  }

  /** @param {number} force Up to 1, for a slam. */
  jolt(force) {
    this.#shake = Math.max(this.#shake, force);
    if (force === 1) this.#hurtUntil = this.#time + 0.7;
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    const { stage, map, replay, setup, winner } = this.#view;
    const { road } = replay.event.field;
    const [ground, size] = [road.top + road.height, setup.width / GIFT.width];
    const run = winner < 0 ? 0 : clamp(replay.over / LAST_RUN) ** 2;
    const place = lerp(this.#view.place, heading(Math.max(0, winner)), run);
    const x = (WIDTH / 2 + place * setup.reach) * map.stretch;
    this.#time += elapsed;
    this.#shake = chase(this.#shake, 0, 7, elapsed);
    if (elapsed) this.#speed = chase(this.#speed, (place - this.#before) / elapsed, 10, elapsed);
    this.#before = place;
    if (run === 1 && !this.#crashed) this.#crash(x, ground, size);

    const front = this.#crashed && winner >= 0 ? this.#towerX(1 - winner) : x;
    for (const team of TEAMS.keys()) this.#drawGround(team, front, ground, elapsed);
    this.#drawRail(ground);
    for (const team of TEAMS.keys()) {
      const peril = -heading(team) * place;
      const isLost = this.#crashed && winner === 1 - team;
      const state = isLost ? "fallen" : peril > DANGER ? "cracked" : "whole";
      const tremble = state === "cracked" ? Math.sin(this.#time * 45) * 2 : 0;
      stage.stamp(this.#tower(team, state, size), this.#towerX(team) + tremble, ground);
    }
    if (this.#crashed && winner >= 0) return;
    const gaze = Math.abs(this.#speed) > 0.02 ? Math.sign(this.#speed) : Math.round(place * 2) / 2;
    this.drawGift(x, ground, size, this.#mood(place), gaze);
  }

  /**
   * @param {number} x @param {number} ground @param {number} size @param {Mood} mood
   * @param {number} gaze
   */
  drawGift(x, ground, size, mood, gaze) {
    const { stage, replay, setup } = this.#view;
    const { theme } = stage.look;
    const { totals, duration } = replay.event;
    const wear = totals.hits ? clamp(Math.ceil((replay.now / duration) * 3.5), 1, 3) : 0;
    const body = stage.sprite(
      `tug gift ${wear}`,
      [-176, -146, 352, 140],
      (pen) => paintGift(pen, theme, setup.colours, wear),
      1,
    );
    const face = stage.sprite(
      `tug face ${mood} ${gaze}`,
      [-62, -34, 124, 68],
      (pen) => paintFace(pen, theme, mood, gaze),
      0.5,
    );
    const wheel = stage.sprite("tug wheel", [-20, -20, 40, 40], (pen) => paintWheel(pen, theme), 1);
    const lean = clamp(-this.#speed * 0.12, -0.07, 0.07);
    const tilt = Math.abs(lean) > 0.004 ? lean : 0;
    const y = ground - Math.abs(Math.sin(this.#time * 22)) * 6 * this.#shake;
    stage.stamp(body, x, y, 1, size, tilt);
    stage.stamp(face, x - tilt * GIFT.face * size, y + GIFT.face * size, 1, size, tilt);
    for (const axle of GIFT.axles) {
      stage.stamp(wheel, x + axle * size, ground - GIFT.wheel * size, 1, size, x / GIFT.wheel);
    }
  }

  /** Between the towers, for the results card. @param {number} x @param {number} ground */
  drawParked(x, ground) {
    for (const team of TEAMS.keys()) {
      this.#view.stage.stamp(this.#tower(team, "whole", 1.3), x - heading(team) * 320, ground);
    }
    this.drawGift(x, ground, 1.2, this.#time % 3 < 0.2 ? "blink" : "worried", 0);
  }

  /** @param {number} place @returns {Mood} */
  #mood(place) {
    const { now, event } = this.#view.replay;
    if (this.#time < this.#hurtUntil) return "ouch";
    if (Math.abs(place) > DANGER || now >= this.#view.setup.finalPush) return "panic";
    if (this.#time % 3.4 < 0.14) return "blink";
    return event.totals.hits ? "worried" : "calm";
  }

  /** @param {number} team */
  #towerX(team) {
    return team ? this.#view.map.width - 62 : 62;
  }

  /** @param {number} team @param {"whole" | "cracked" | "fallen"} state @param {number} size */
  #tower(team, state, size) {
    const view = this.#view;
    const [half, height] = [64 * size, 132 * size];
    const key = `tower ${team} ${state} ${size}`;
    return view.stage.sprite(key, [-half, -height, 2 * half, height + 6], (pen) => {
      pen.scale(size, size);
      paintTower(pen, view.livery(team), state);
    });
  }

  /**
   * A team's colour reaches as far as the gift, with arrows that run as fast as it is firing.
   * @param {number} team @param {number} x @param {number} ground @param {number} elapsed
   */
  #drawGround(team, x, ground, elapsed) {
    const { stage, map, replay, facts } = this.#view;
    const [{ colour }, way] = [this.#view.livery(team), heading(team)];
    const [top, width] = [replay.event.field.panels.gift.top - ground, map.width + 2 * ARROWS];
    const sprite = stage.sprite(`ground ${team} ${top} ${width}`, [0, top, width, -top], (pen) => {
      const deep = mix(this.#view.cloth(team), stage.look.theme.ink, 0.45);
      const shade = verticalGradient(pen, top, 0, `${deep}90`, `${deep}d0`, `${deep}e8`);
      shape(pen, roundedRect(0, top, width, -top, 0), shade);
      for (let at = 0; at < width; at += ARROWS) {
        const arrow = `M${at} -72 h${way * 26} l${way * 28} 29 l${way * -28} 29 h${way * -26} l${way * 28} -29 Z`;
        shape(pen, arrow, `${colour}40`);
      }
    });
    const keen = facts.viewers[team] ? facts.firing[team] / facts.viewers[team] : 1;
    const pace = replay.now > 0 ? keen * (facts.boost?.team === team ? 260 : 70) : 0;
    this.#flows[team] = (this.#flows[team] + way * pace * elapsed) % ARROWS;
    const [from, to] = team ? [x, map.width] : [0, x];
    const held = { left: from, top: ground + top, width: to - from, height: -top };
    stage.within(held, () => stage.stamp(sprite, this.#flows[team] - ARROWS, ground));
  }

  /** Each half in its owner's colour, with the middle line. @param {number} ground */
  #drawRail(ground) {
    const { stage, map, replay, setup } = this.#view;
    const { ink } = stage.look.theme;
    const [top, middle] = [replay.event.field.panels.gift.top - ground, map.width / 2];
    const line = stage.sprite(`middle line ${top}`, [-12, top, 24, -top], (pen) => {
      shape(pen, roundedRect(-9, top, 18, -top, 0), ink, ink);
      for (let y = -9, row = 0; y >= top; y -= 9, row++) {
        shape(pen, roundedRect((row % 2) * 9 - 9, y, 9, 9, 0), WHITE);
      }
    });
    const rail = stage.sprite(`rail ${middle}`, [0, -5, map.width, 14], (pen) => {
      for (const [team, colour] of setup.colours.entries()) {
        const steel = verticalGradient(pen, -2, 6, mix(colour, WHITE, 0.5), colour);
        shape(pen, roundedRect(team * middle, -2, middle, 8, 0), steel, ink, 3);
      }
    });
    stage.stamp(line, middle, ground, 0.6);
    stage.stamp(rail, 0, ground);
  }

  /** @param {number} x @param {number} ground @param {number} size */
  #crash(x, ground, size) {
    const { particles, sound, stage, setup, winner, map } = this.#view;
    const { gold, cool } = stage.look.theme;
    const [tower, y] = [this.#towerX(1 - winner), ground - 60 * size];
    const back = { towards: -heading(winner) * 1.5, fan: TURN / 2.5 };
    this.#crashed = true;
    for (const colour of [gold, cool, setup.colours[winner]]) {
      particles.burst("confetti", colour, x, y, { count: 22, speed: 1900, ...back });
    }
    particles.burst("ring", gold, x, y);
    particles.burst("smoke", "#dfe3f0", tower, y, { count: 7, speed: 260, scale: 2.2 });
    particles.burst("shard", setup.colours[1 - winner], tower, y, {
      count: 16,
      speed: 1100,
      scale: 1.6,
      ...back,
    });
    particles.burst("fireball", "#ff5a1f", x, y, { count: 8, speed: 560, scale: size });
    particles.burst("blast", gold, lerp(x, tower, 0.5), y, { scale: 1.2 * size });
    sound.play("boom", stereoPan(x / map.stretch));
  }
}
