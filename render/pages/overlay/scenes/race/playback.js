/** The race as it is drawn: a few ticks behind the server, so that it glides between them. */

import { clamp, lerp, seconds } from "../../core/motion.js";

/** @import { Frame, Moment, Pose, RaceEvent, TickFrame, Wall } from "./protocol.js" */

const BEHIND = 0.1; // Seconds.
const MOST_TICKS = 18;

export class Playback {
  /** @type {RaceEvent} */
  event;
  /** By leg and lane. @type {Map<string, Wall>} */
  walls = new Map();
  /** Seconds for which the ending has been on screen. */
  over = 0;
  /** @type {TickFrame[]} */
  #ticks = [];
  #resultsAt = 0;

  /** @param {RaceEvent} event @param {Playback} [before] The same race, before a refresh. */
  constructor(event, before) {
    this.event = event;
    this.now = event.t;
    this.take({ type: "walls", walls: event.walls });
    if (event.results) this.take({ type: "results", results: event.results });
    this.over = before?.over ?? event.results?.age ?? 0;
    if (before && event.ending && !before.event.ending) {
      this.#ticks.push({ ...event, type: "tick", ending: event.ending });
      event.ending = null; // This page has yet to show it.
    }
  }

  get resultsAge() {
    return this.event.results ? seconds() - this.#resultsAt : 0;
  }

  /** Past the line, the rockets fly on by themselves. */
  get poses() {
    const { ending, poses, speed } = this.event;
    const beyond = ending === "stopped" ? 0 : speed * this.over * clamp(this.over / 3, 0.16);
    const share = this.#share;
    return poses.map(([id, distance, lane, at]) => {
      const next = this.#ticks[0]?.poses.find((each) => each[0] === id) ?? [id, distance, lane];
      const now = [lerp(distance, next[1], share) + beyond, lerp(lane, next[2], share)];
      return /** @type {Pose} */ ([id, ...now, at]);
    });
  }

  get pace() {
    return lerp(this.event.pace, this.#ticks[0]?.pace ?? 0, this.#share);
  }

  /** Of the way from the last tick to the next. */
  get #share() {
    const [{ t }, next] = [this.event, this.#ticks[0]];
    return next && next.t > t ? clamp((this.now - t) / (next.t - t)) : 0;
  }

  /** @param {Frame} frame */
  take(frame) {
    if (frame.type === "results") {
      this.event.results = frame.results;
      this.#resultsAt = seconds() - frame.results.age;
      return;
    }
    for (const wall of frame.walls ?? []) this.walls.set(`${wall.leg} ${wall.lane}`, wall);
    // A hidden source gets frames but draws none: play them unseen, or they would pile up.
    if (frame.type === "tick" && this.#ticks.push(frame) > MOST_TICKS) {
      this.#playTo(this.#ticks[MOST_TICKS / 2].t);
    }
  }

  /** @param {number} elapsed @returns {Moment[]} What happened meanwhile, and "end" at the end. */
  advance(elapsed) {
    if (this.event.ending) this.over += elapsed;
    const newest = this.#ticks.at(-1)?.t ?? this.now;
    const hurry = clamp(1 + 2 * (newest - this.now - BEHIND), 0.8, 2);
    return this.#playTo(Math.min(newest, this.now + elapsed * hurry));
  }

  /** @param {number} now */
  #playTo(now) {
    const due = this.#ticks.filter((tick) => tick.t <= now);
    [this.now, this.#ticks] = [now, this.#ticks.slice(due.length)];
    return due.flatMap(({ t, pace, poses, field = this.event.field, moments = [], ending }) => {
      Object.assign(this.event, { t, pace, poses, field, ending: ending ?? null });
      return ending ? [...moments, { kind: "end" }] : moments;
    });
  }
}
