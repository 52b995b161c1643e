/**
 * The event as it is drawn: a moment behind the server and never ahead of it, so each bullet's
 * fate is known before it gets there. It holds no rules.
 */

import { clamp, lerp, seconds } from "../core/motion.js";

/**
 * @import { Barrier, Fate, Moment, ShootingEvent, ShootingResults, Shot, TickFrame } from "./protocol.js"
 */

const LAG = 0.1;
const MOST_LAG = 0.6;
const LATE = 3;

/**
 * @typedef {Shot & { launched: boolean, end?: Fate }} Bullet
 * @typedef {Barrier & { brokenAt?: number }} Stack
 * @typedef {{ type: "launch", bullet: Bullet } | { type: "fate", fate: Fate, kind?: string }
 *   | { type: "break", barrier: Stack } | { type: "moment", moment: Moment }
 *   | { type: "end", ending: string }} Cue
 */

export class Replay {
  /** @type {ShootingEvent} */
  event;
  /** The `t` being drawn. It stops when the shooting does. */
  now;
  /** @type {Map<number, Bullet>} */
  bullets = new Map();
  /** @type {Map<number, Stack>} */
  barriers = new Map();
  /** @type {TickFrame[]} */
  #waiting = [];
  #newest;
  #endedAt = 0;
  #resultsAt = 0;

  /** @param {ShootingEvent} event @param {Replay} [before] The same event, before a refresh. */
  constructor(event, before) {
    this.event = event;
    this.#newest = event.t;
    this.now = clamp(before?.now ?? event.t, event.t - LAG, event.t);
    this.rockets = new Map(event.rockets.map((rocket) => [rocket.id, rocket]));
    for (const shot of event.shots) this.bullets.set(shot.id, { ...shot, launched: true });
    for (const barrier of event.barriers) this.barriers.set(barrier.id, barrier);
    if (event.results) this.setResults(event.results);
    if (before?.event.ending) {
      this.#endedAt = before.#endedAt;
    } else if (before && event.ending) {
      // This page has yet to show the ending.
      this.#waiting.push({ type: "tick", t: event.t, pose: event.pose, ending: event.ending });
      event.ending = null;
    } else {
      this.#endedAt = this.#resultsAt || seconds();
    }
  }

  /** Seconds since the shooting ended, or 0. */
  get over() {
    return this.event.ending ? seconds() - this.#endedAt : 0;
  }

  /** Seconds since the results came. */
  get resultsAge() {
    return seconds() - this.#resultsAt;
  }

  /** One number of the mode's pose, between the ticks before and after now. @param {string} name */
  pose(name) {
    const [{ t, pose }, next] = [this.event, this.#waiting[0]];
    const [from, to] = [pose[name], next?.pose?.[name]];
    if (from === undefined || to === undefined || next.t <= t) return from ?? to ?? 0;
    return lerp(from, to, clamp((this.now - t) / (next.t - t)));
  }

  /** @param {ShootingResults} results */
  setResults(results) {
    this.event.results = results;
    this.#resultsAt = seconds() - results.age;
  }

  /** @param {TickFrame} tick */
  take(tick) {
    this.#newest = tick.t;
    for (const id of tick.left ?? []) this.rockets.delete(id);
    for (const rocket of tick.rockets ?? []) this.rockets.set(rocket.id, rocket);
    for (const shot of tick.shots ?? []) this.bullets.set(shot.id, { ...shot, launched: false });
    for (const barrier of tick.barriers ?? []) this.barriers.set(barrier.id, barrier);
    for (const fate of tick.fates ?? []) {
      const bullet = this.bullets.get(fate.id);
      if (bullet) bullet.end = fate;
    }
    for (const [id, t] of tick.broken ?? []) {
      const barrier = this.barriers.get(id);
      if (barrier) barrier.brokenAt = t;
    }
    this.#waiting.push(tick);
    // A hidden source gets frames but draws none: play them unseen, or they would pile up.
    if (tick.t - this.now > MOST_LAG) this.#playTo(tick.t - MOST_LAG / 2);
  }

  /** @param {number} elapsed @returns {Cue[]} What happened meanwhile. */
  advance(elapsed) {
    // A little faster when behind and slower when close, so that uneven frames don't show.
    const pace = clamp(1 + (this.#newest - LAG - this.now) * 3, 0.7, 2);
    return this.#playTo(Math.min(this.#newest, this.now + elapsed * pace));
  }

  /** @param {number} now */
  #playTo(now) {
    /** @type {Cue[]} */
    const cues = [];
    this.now = now;
    for (const bullet of this.bullets.values()) {
      if (!bullet.launched && bullet.t <= now) {
        bullet.launched = true;
        cues.push({ type: "launch", bullet });
      }
      if (bullet.end && bullet.end.t <= now) {
        this.bullets.delete(bullet.id);
        cues.push({ type: "fate", fate: bullet.end, kind: bullet.kind });
      }
    }
    for (const barrier of this.barriers.values()) {
      if (barrier.brokenAt !== undefined && barrier.brokenAt <= now) {
        this.barriers.delete(barrier.id);
        cues.push({ type: "break", barrier });
      }
    }
    while (this.#waiting.length && this.#waiting[0].t <= now) {
      const tick = /** @type {TickFrame} */ (this.#waiting.shift());
      this.#apply(tick);
      for (const moment of tick.moments ?? []) cues.push({ type: "moment", moment });
      if (tick.ending) cues.push({ type: "end", ending: tick.ending });
    }
    return cues;
  }

  /** @param {TickFrame} tick */
  #apply({ t, totals, top, facts, pose, counts, gone, ending }) {
    this.event.t = t;
    this.event.facts = { ...this.event.facts, ...facts };
    this.event.pose = pose ?? {};
    this.event.totals = totals ?? this.event.totals;
    this.event.top = top ?? this.event.top;
    for (const [id, count] of counts ?? []) {
      const barrier = this.barriers.get(id);
      if (barrier) barrier.count = count;
    }
    for (const id of gone ?? []) this.barriers.delete(id);
    if (ending) {
      this.event.ending = ending;
      // A source that was hidden at the end shows it late, and mustn't start it from the top.
      this.#endedAt = this.event.results && this.resultsAge > LATE ? this.#resultsAt : seconds();
    }
  }
}
