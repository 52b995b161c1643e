/** All who have no rocket of their own on show: a massed fleet behind, and its storm of fire. */

import { best } from "../core/layout.js";
import { between, chase, clamp, lerp, scatter } from "../core/motion.js";
import { roundedRect, shape, verticalGradient } from "../core/shapes.js";
import { WIDTH } from "../core/stage.js";
import { mix, WHITE } from "../core/theme.js";

/** @import { Pen } from "../core/shapes.js" */
/** @import { Box, Sprite } from "../core/stage.js" */
/** @import { ShootingView } from "./view.js" */

/** @typedef {{ from: number, to: number, top: number, age: number, sprite: Sprite }} Streak */

/**
 * `from` and `to` are shares of the dock's width, and `players` have no rocket on show.
 * @typedef {{ from: number, to: number, players: number, colours: string[] }} Wing
 */

export const COLOURS = [
  "#ff6b6b",
  "#ffa94d",
  "#ffd43b",
  "#51cf66",
  "#4dabf7",
  "#b197fc",
  "#f783ac",
];

// From front to back: the size of a rocket, and how far above the dock's foot it stands.
const RANKS = [
  [0.62, 92],
  [0.5, 116],
  [0.41, 137],
  [0.34, 155],
  [0.28, 170],
  [0.23, 183],
  [0.19, 194],
  [0.16, 203],
  [0.13, 211],
];
const APART = 46; // At size 1.
const SWAY = 2.5;
const ONE_BY_ONE = 60;
const MOST_STREAKS = 40;
// A streak is five bullets, since each stamp has its cost.
const TRAILS = [
  [0, 0],
  [-15, 12],
  [14, 26],
  [-30, 38],
  [28, 6],
];
const KINDS_OF_STREAK = 3;
const FLIGHT = 0.8;

/** As many as there are at first, and then fewer, in few steps. @param {number} players */
function drawnFor(players) {
  if (players <= ONE_BY_ONE) return players;
  const step = Math.round(Math.log(players / ONE_BY_ONE) * 3) / 3;
  return Math.round(ONE_BY_ONE * Math.exp(step * 0.5));
}

/** @param {Pen} pen @param {string} colour @param {string} ink @param {number} haze */
function paintSmall(pen, colour, ink, haze) {
  const hazy = (/** @type {string} */ paint) => mix(paint, ink, haze);
  shape(pen, "M-5 18 Q0 42 5 18 Z", hazy("#ffc93c"));
  shape(pen, "M-9 0 Q-21 8-19 24 L-8 16 H8 L19 24 Q21 8 9 0 Z", hazy(mix(colour, ink, 0.3)), ink);
  shape(pen, "M0-29 C13-19 15 0 10 17 L-10 17 C-15 0-13-19 0-29 Z", hazy(colour), ink);
  shape(pen, "M0-27 Q6-22 8.5-14 H-8.5 Q-6-22 0-27 Z", hazy(WHITE));
}

export class Crowd {
  #view;
  #time = 0;
  #shade = 0;
  /** @type {Streak[]} */
  #streaks = [];
  #bullets;
  #rate = 0; // Of the bullets that are not drawn, a second.
  #due = 0;

  /** @param {ShootingView} view */
  constructor(view) {
    this.#view = view;
    this.#bullets = view.replay.event.totals.bullets;
  }

  /** Call it for each bullet that is drawn for itself. */
  drawn() {
    this.#bullets++;
  }

  /** @param {number} elapsed */
  drawFleet(elapsed) {
    const { stage, map, replay } = this.#view;
    const { dusk } = stage.look.theme;
    const { left, width, bottom } = map.dock;
    const foot = map.point(0, replay.event.field.height)[1];
    /** @type {{ wing: Wing, rank: number, places: number, taken: number }[]} */
    const ranks = [];
    for (const wing of this.#view.wings()) {
      const share = wing.to - wing.from;
      const count = Math.round(drawnFor(Math.max(0, wing.players) / share) * share);
      for (let [rank, before] = [0, 0]; rank < RANKS.length && before < count; rank++) {
        const places = Math.floor((width * share) / (APART * RANKS[rank][0]));
        ranks.push({ wing, rank, places, taken: Math.min(places, count - before) });
        before += places;
      }
    }
    ranks.sort((a, b) => b.rank - a.rank);
    const reach = Math.max(
      replay.event.field.panels.user.height,
      RANKS[ranks[0]?.rank ?? 0][1] + 50,
    );
    const height = Math.round(bottom - foot + reach);
    this.#time += elapsed;
    this.#shade = clamp(this.#shade + elapsed * (replay.rockets.size ? 3 : -3));
    const key = ranks.map(({ wing, rank, taken }) => `${wing.colours} ${rank} ${taken}`);
    /** @type {Box} */
    const box = [0, -height, width, height + 2 * SWAY];
    // The ranks and their shade, as one sprite.
    const fleet = stage.sprite(`fleet ${box} ${key}`, box, (pen) => {
      const shade = stage.sprite(`shade ${box}`, box, (sheet) => {
        const fading = ["00", "98", "b8", "c0"].map((alpha) => dusk + alpha);
        shape(sheet, roundedRect(...box, 0), verticalGradient(sheet, -height, 0, ...fading));
      });
      pen.resetTransform();
      pen.drawImage(shade.sheet, 0, 0);
      for (const { wing, rank, places, taken } of ranks) {
        const { sheet, left, top, scale } = this.#rank(wing, rank, places, taken);
        const y = top + foot - bottom - RANKS[rank][1] + height;
        pen.drawImage(sheet, Math.round(left * scale), Math.round(y * scale));
      }
    });
    stage.stamp(fleet, left, bottom + (Math.sin(this.#time * 1.7) - 1) * SWAY, this.#shade);
  }

  /** @param {Wing} wing @param {number} rank @param {number} places @param {number} taken */
  #rank({ from, to, colours }, rank, places, taken) {
    const view = this.#view;
    const [{ width }, [size]] = [view.map.dock, RANKS[rank]];
    const key = `rank ${colours} ${rank} ${places} ${taken}`;
    /** @type {Box} */
    const box = [from * width - 12, -40 * size, (to - from) * width + 24, 90 * size];
    return view.stage.sprite(key, box, (pen) => {
      const { ink, dusk } = view.stage.look.theme; // Names stand on the front ranks, which are dimmer.
      const order = Array.from({ length: places }, (_, place) => place);
      // The ranks fill from the middle, raggedly.
      const lateness = (/** @type {number} */ place) =>
        Math.abs(place / places - 0.5) * (rank ? 1 : 0.2) + scatter(place + rank * 999) * 0.25;
      for (const place of order.sort((a, b) => lateness(a) - lateness(b)).slice(0, taken)) {
        const across = lerp(from, to, (place + 0.3 + scatter(place * 3 + rank) * 0.4) / places);
        pen.save();
        pen.translate(across * width, (scatter(place * 7 + rank) - 0.5) * 16 * size);
        pen.scale(size, size);
        pen.rotate((0.5 - across) * 0.5);
        const colour = colours[Math.floor(scatter(place * 5 + rank) * colours.length)];
        paintSmall(pen, colour, mix(ink, dusk, 0.4), [0.45, 0.5, 0.42][rank] ?? 0.3);
        pen.restore();
      }
    });
  }

  /** @param {number} elapsed */
  drawStorm(elapsed) {
    const { stage, map, replay } = this.#view;
    const { field, totals, ending } = replay.event;
    if (elapsed > 0) {
      this.#rate = chase(
        this.#rate,
        Math.max(0, totals.bullets - this.#bullets) / elapsed,
        3,
        elapsed,
      );
      this.#bullets = Math.max(this.#bullets, totals.bullets);
    }
    const pace = ending ? 0 : Math.min(this.#rate, 12 * this.#rate ** 0.32) / TRAILS.length;
    for (this.#due += pace * elapsed; this.#due >= 1; this.#due--) this.#launch();
    const [foot, road] = [field.dock.top - 40, field.road.top + field.road.height];
    this.#streaks = this.#streaks.filter((streak) => {
      streak.age += elapsed;
      const share = streak.age / FLIGHT;
      const y = lerp(foot, road, share);
      if (y < streak.top) return false;
      const x = lerp(streak.from, streak.to, share);
      const angle = map.heading(x, y, (streak.to - streak.from) / (foot - road));
      const alpha = Math.min(1, share * 12, (y - streak.top) / 20);
      stage.stamp(streak.sprite, ...map.point(x, y), alpha, 1, angle);
      return true;
    });
  }

  /** @param {string[]} colours */
  #streak(colours) {
    const first = Math.floor(between(0, KINDS_OF_STREAK));
    const paint = (/** @type {Pen} */ pen) => {
      pen.scale(first % 2 ? -1 : 1, 1);
      for (const [at, [x, y]] of TRAILS.entries()) {
        const colour = mix(colours[(2 * first + at) % colours.length], WHITE, 0.35);
        shape(pen, `M${x} ${y} v32`, null, `${colour}d8`, 3);
      }
    };
    return this.#view.stage.sprite(`streak ${colours} ${first}`, [-32, -2, 64, 74], paint, 6);
  }

  #launch() {
    if (this.#streaks.length >= MOST_STREAKS) return;
    const view = this.#view;
    const { road, panels } = view.replay.event.field;
    // By lot, each with a chance that follows its size.
    const lots = view
      .wings()
      .map((wing) => ({ ...wing, lot: Math.random() ** (1 / Math.max(1, wing.players)) }));
    const { from, to, colours } = best(lots, ({ lot }) => lot);
    const across = between(from, to);
    const isBlocked = Math.random() < 0.3;
    this.#streaks.push({
      from: across * WIDTH,
      to: view.aimX(across * WIDTH) + between(-70, 70) + between(-70, 70),
      top: road.top + road.height + (isBlocked ? between(0, panels.barrage.height) : 0),
      age: between(0, 0.03),
      sprite: this.#streak(colours),
    });
  }
}
