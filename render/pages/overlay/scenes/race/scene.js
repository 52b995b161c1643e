/** The race: its layers from back to front, and the effects that its moments set off. */

import { clamp, easeOut } from "../../core/motion.js";
import { Particles } from "../../core/particles.js";
import { roundedRect, shape } from "../../core/shapes.js";
import { WHITE } from "../../core/theme.js";
import { Callouts } from "../../events/callouts.js";
import { drawCountdown, drawTestBadge, playCountdown } from "../../events/countdown.js";
import { drawResults, RESULTS_DELAY } from "../../events/results.js";
import { eventScene } from "../../events/scene.js";
import { TopBar } from "../../events/top-bar.js";
import { CRATE_BOX, paintCrate, WOOD } from "../../shooting/crates.js";
import { Camera } from "./camera.js";
import { drawPhoto, drawPrize, drawProgress } from "./cards.js";
import { lesson, tips, verdict } from "./lines.js";
import { drawNames, drawRoll } from "./names.js";
import { SLIME, VIOLET } from "./obstacles.js";
import { Pack } from "./pack.js";
import { Playback } from "./playback.js";
import { NOSE, Rockets } from "./rockets.js";
import { SOUNDS } from "./sounds.js";
import { paintCoin, Track } from "./track.js";

/** @import { Area } from "../../core/layout.js" */
/** @import { Sound } from "../../core/sound.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Frame, Moment, RaceEvent } from "./protocol.js" */
/** @import { Flyer } from "./rockets.js" */

const PHOTO = { from: 0.7, lasts: 2.8 }; // Seconds after the results have come.
const CRATE_FALLS = 1.2;
const HEARD = 3; // So many leaders' luck makes a sound.
const CALLOUTS = 136; // The height of their band, which keeps them to the track's scale.

export class RaceView {
  #sound;
  #track = new Track(this);
  #pack = new Pack(this);
  #bar;
  #callouts;
  #particles;
  #age = 0;
  #heard;
  /** Seconds that a crate has been falling, if one is. @type {number | null} */
  #crate = null;

  /** @param {Stage} stage @param {Sound} sound @param {RaceEvent} event */
  constructor(stage, sound, event) {
    this.stage = stage;
    this.playback = new Playback(event);
    this.camera = new Camera(stage, event.compact);
    this.rockets = new Rockets(this);
    this.#sound = sound;
    this.#bar = new TopBar(stage);
    this.#callouts = new Callouts(stage);
    this.#particles = new Particles(stage);
    this.#heard = event.t;
  }

  /** @param {RaceEvent} event */
  refresh(event) {
    this.playback = new Playback(event, this.playback);
    this.#callouts.forgetNames();
  }

  /** @param {Frame} frame */
  take(frame) {
    this.playback.take(frame);
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    const { stage, playback, camera } = this;
    this.#age += elapsed;
    const moments = playback.advance(elapsed);
    camera.follow(playback, elapsed);
    stage.frame(camera.layout.spot);
    this.rockets.move(elapsed);
    for (const moment of moments) this.#play(moment);
    this.#playClock();

    const { event, resultsAge } = playback;
    const { results, compact: small } = event;
    const hasPhoto = Boolean(results?.photo.length && results.players);
    const cardAt = hasPhoto ? PHOTO.from + PHOTO.lasts : RESULTS_DELAY;
    const opacity = easeOut(this.#age / 0.5) * clamp((cardAt - resultsAge) / 0.4);
    if (opacity > 0) {
      stage.opacity = opacity;
      this.#drawTrack(elapsed);
      this.#drawReadings(elapsed);
    }
    stage.opacity = 1;
    stage.frame(camera.layout.spot);
    this.#particles.draw(elapsed);
    if (!results) return;
    if (hasPhoto) drawPhoto(stage, event, results.photo, resultsAge - PHOTO.from, PHOTO.lasts);
    const time = { over: resultsAge, resultsAge, delay: cardAt, small };
    drawResults(stage, results, verdict(stage, event, results), time);
  }

  /** A rocket has come to an obstacle. @param {Flyer} flyer @param {number} place @param {number} distance @param {number} lane */
  meet({ at, x, y }, place, distance, lane) {
    const { gold, cool } = this.stage.look.theme;
    const [particles, nose] = [this.#particles, x + NOSE];
    const back = { count: 4, speed: 520, towards: -Math.PI / 2, fan: 2 };
    if (place < HEARD) this.#sound.play(SOUNDS[at], (2 * x) / this.camera.layout.width - 1);
    if (at === "comment") {
      this.#track.shake(distance, lane);
      particles.burst("pop", gold, nose, y, { scale: 1.3 });
    }
    if (at === "boost") particles.burst("spark", cool, x, y, back);
    if (at === "portal") particles.burst("pop", VIOLET, nose, y, { scale: 1.2 });
    if (at === "storm") particles.burst("smoke", "#8891bd", x, y, { ...back, count: 2 });
    if (at === "slime") particles.burst("smoke", SLIME, nose, y, { ...back, scale: 0.5 });
  }

  /** @param {number} elapsed */
  #drawTrack(elapsed) {
    const { stage, playback } = this;
    const { width, height } = this.camera.layout;
    stage.within({ left: 0, top: 0, width, height }, () => {
      this.#track.drawGround(elapsed);
      this.#pack.draw(elapsed);
      this.#track.drawObstacles();
      this.rockets.draw();
      drawNames(this, elapsed);
      this.#drawCrate(elapsed);
      const flash = playback.event.ending === "stopped" ? 0 : 1 - playback.over / 0.35;
      if (playback.event.ending && flash > 0)
        shape(stage.pen(flash * 0.8), roundedRect(0, 0, width, height, 0), WHITE);
    });
    drawRoll(this);
  }

  /** @param {number} elapsed */
  #drawReadings(elapsed) {
    const { stage, playback } = this;
    const { bar, barWidth, height, spot, start, width } = this.camera.layout;
    const { event, now, over, poses } = playback;
    const { countdown, duration, field, giveaway } = event;
    const front = Math.max(0, ...poses.map((pose) => pose[1]));
    stage.frame(bar);
    this.#bar.drawBackground(barWidth);
    const readings = {
      ...{ now, duration, late: now >= event.slowsAt, tips: tips(stage.look, event, now) },
      ...{ points: field.points, players: field.racers, top: field.top },
      drawGauge: (/** @type {Area} */ area) => drawProgress(stage, area, event.checkpoints, front),
    };
    this.#bar.draw(barWidth, readings, elapsed);

    let { sky } = this.camera.layout;
    if (giveaway)
      sky = drawPrize(stage, giveaway.prize, now < 0 ? giveaway.hash : "", sky, spot.zoom);
    const [left, room] = [spot.x + (start + 36) * spot.zoom, (width - start - 40) * spot.zoom];
    const ahead = { left, top: spot.y + 8 * spot.zoom, width: room, height: height * spot.zoom };
    const within = stage.tall ? { ...sky, height: Math.min(sky.height, 800) } : ahead;
    drawCountdown(stage, lesson(stage.look, event), within, {
      now,
      countdown,
      alpha: clamp(1 - over / 0.3),
    });
    stage.taken.push({ ...stage.area, height: sky.top - 10 });
    if (event.test) drawTestBadge(stage, sky);
    this.#callouts.draw({ ...sky, height: CALLOUTS * spot.zoom }, elapsed);
  }

  /** @param {number} elapsed */
  #drawCrate(elapsed) {
    if (this.#crate === null) return;
    const { stage } = this;
    const { width, height } = this.camera.layout;
    const fallen = easeOut(this.#crate / CRATE_FALLS);
    const [x, y] = [width * 0.86, fallen * (height * 0.55 + 60) - 60];
    const sprite = stage.sprite("crate", CRATE_BOX, (pen) =>
      paintCrate(pen, stage.look.theme, "double"),
    );
    stage.stamp(sprite, x, y);
    this.#crate += elapsed;
    if (this.#crate < CRATE_FALLS) return;
    [this.#crate, this.rockets.rainbow] = [null, 8];
    this.#particles.burst("shard", WOOD, x, y, { count: 12, speed: 700, scale: 1.4 });
    this.#particles.burst("ring", stage.look.theme.gold, x, y, { scale: 0.6 });
    this.#sound.play("power");
  }

  /** @param {Moment} moment */
  #play({ kind, viewer, at = 0, from = 0 }) {
    const { stage, camera } = this;
    const { theme } = stage.look;
    if (kind === "end") {
      this.#end();
    } else if (kind === "crate") {
      this.#crate = 0;
    } else if (kind === "checkpoint") {
      const coin = stage.sprite("coin", [-23, -23, 46, 46], (pen) => paintCoin(pen, theme));
      for (let lane = 0; lane < 5; lane++) {
        this.#particles.fling(
          coin,
          camera.x(at),
          camera.y(lane),
          -120 * lane - 100,
          -520 - 50 * lane,
          0.8,
        );
      }
      this.#sound.play(SOUNDS.checkpoint);
    } else {
      const text = stage.look.say(`race.call.${kind}`, { from });
      this.#callouts.add({ text, viewer, urgent: true, colour: viewer ? undefined : theme.hot });
      if (!viewer) this.#sound.play(SOUNDS[kind]);
    }
  }

  #end() {
    const { event, resultsAge } = this.playback;
    const { width, height } = this.camera.layout;
    const { gold, hot, cool } = this.stage.look.theme;
    if (resultsAge > 1 || event.ending === "stopped" || event.ending === "empty") return;
    this.#sound.play(SOUNDS.shutter);
    this.#sound.tune(event.ending === "won" ? "happy" : "sad", PHOTO.from);
    for (const colour of event.ending === "won" ? [gold, hot, cool, WHITE] : []) {
      for (const x of [0.15, 0.5, 0.85]) {
        this.#particles.burst("confetti", colour, width * x, height, {
          count: 12,
          speed: 1100,
          fan: 2,
        });
      }
    }
  }

  #playClock() {
    const [{ now, event }, { look }] = [this.playback, this.stage];
    playCountdown(this.#sound, event.countdown, this.#heard, now);
    if (this.#heard < 0 && now >= 0 && now < 1) {
      this.#sound.play(SOUNDS.launch);
      this.#callouts.add({ text: look.say("call.go"), colour: look.theme.hot, seconds: 1 });
    }
    this.#heard = Math.max(this.#heard, now);
  }
}

export const RaceScene = eventScene(RaceView);
