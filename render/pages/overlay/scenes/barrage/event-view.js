/** One event on screen: its layers from back to front, and the effects that its cues set off. */

import { clamp, easeOut } from "../../core/motion.js";
import { Particles } from "../../core/particles.js";
import { stereoPan } from "../../core/stage.js";
import { legible, WHITE } from "../../core/theme.js";
import { drawBanners, drawCountdown, drawTestBadge } from "./banners.js";
import { Barriers } from "./barriers.js";
import { drawBullets } from "./bullets.js";
import { Gift } from "./gift.js";
import { HitLabels } from "./hit-labels.js";
import { Replay } from "./replay.js";
import { drawResults, RESULTS_DELAY } from "./results.js";
import { Rockets } from "./rockets.js";
import { Stats } from "./stats.js";

/** @import { BarrageEvent, Fate } from "./protocol.js" */
/** @import { Sound } from "../../core/sound.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Cue } from "./replay.js" */

const IMPACTS_A_SECOND = 14;

export class EventView {
  #stage;
  #sound;
  #particles;
  #gift;
  #barriers;
  #rockets;
  #hitLabels;
  #stats;
  #age = 0;
  #impacts = 0;
  #hits;
  #heard;

  /**
   * @param {Stage} stage @param {Sound} sound @param {BarrageEvent} event
   * @param {string} giftAddress
   */
  constructor(stage, sound, event, giftAddress) {
    this.replay = new Replay(event);
    this.#stage = stage;
    this.#sound = sound;
    this.#particles = new Particles(stage);
    this.#gift = new Gift(stage, this.#particles, sound, giftAddress);
    this.#barriers = new Barriers(stage, this.#particles);
    this.#rockets = new Rockets(stage, this.#particles);
    this.#hitLabels = new HitLabels(stage);
    this.#stats = new Stats(stage, event);
    this.#hits = event.totals.hits;
    this.#heard = event.t;
  }

  /** @param {BarrageEvent} event */
  refresh(event) {
    this.replay = new Replay(event, this.replay);
    // These two hold names, which may just have been withdrawn.
    this.#hitLabels = new HitLabels(this.#stage);
    this.#rockets.forgetLeavers(this.replay);
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    const [stage, replay] = [this.#stage, this.replay];
    this.#age += elapsed;
    this.#impacts = Math.min(4, this.#impacts + elapsed * IMPACTS_A_SECOND);
    for (const cue of replay.advance(elapsed)) this.#play(cue);
    this.#playUnseenHits();
    this.#playClock();

    const entrance = easeOut(this.#age / 0.5);
    const fieldOpacity = entrance * clamp((RESULTS_DELAY + 0.3 - replay.over) / 0.4);
    const { top, height } = replay.event.field.panels.stats;
    const statsY = top + height / 2 + 1 + (fieldOpacity - 1) * 100;
    if (fieldOpacity > 0) {
      stage.opacity = fieldOpacity;
      this.#stats.drawBackground(statsY);
      this.#gift.draw(replay, elapsed);
      drawBanners(stage, replay);
      this.#rockets.drawShade(replay, elapsed);

      stage.opacity = entrance * clamp(1 - replay.over / 0.5);
      this.#barriers.draw(replay);
      drawBullets(stage, replay);
      stage.opacity = fieldOpacity;
      this.#rockets.draw(replay, elapsed);
      drawCountdown(stage, replay);
      drawTestBadge(stage, replay);
    }
    stage.opacity = 1;
    this.#particles.draw(elapsed);
    stage.opacity = fieldOpacity;
    if (fieldOpacity > 0) {
      this.#stats.draw(replay, elapsed, statsY);
      this.#hitLabels.draw(replay, elapsed);
    }
    drawResults(stage, replay, this.#gift);
    stage.opacity = 1;
  }

  /** @param {Cue} cue */
  #play(cue) {
    switch (cue.type) {
      case "launch":
        this.#rockets.recoil(cue.bullet);
        this.#sound.play("shot", stereoPan(cue.bullet.x));
        break;
      case "fate":
        if (cue.fate.fate === "hit") this.#hitLabels.add(cue.fate);
        if (cue.fate.fate !== "missed") this.#impact(cue.fate);
        break;
      case "break":
        this.#barriers.shatter(cue.barrier, this.replay);
        break;
      case "end":
        if (this.replay.over > 1) break;
        if (cue.ending === "down") this.#gift.explode(this.replay);
        if (cue.ending === "down") this.#sound.tune("happy", 0.9);
        if (cue.ending === "escaped") this.#sound.play("away");
        if (cue.ending === "untouched") this.#sound.tune("sad", 0.5);
        break;
    }
  }

  /** @param {Pick<Fate, "fate" | "x" | "y" | "colour">} fate */
  #impact({ fate, x, y, colour }) {
    const hit = fate === "hit";
    this.#sound.play(hit ? "hit" : "shatter", stereoPan(x));
    if (this.#impacts < 1) return;
    this.#impacts--;
    const { gold, cool } = this.#stage.look.theme;
    const down = { towards: Math.PI, fan: 3 };
    this.#particles.burst("pop", hit ? gold : cool, x, y, { scale: hit ? 1.1 : 0.65 });
    if (hit) {
      this.#gift.jolt();
      this.#particles.burst("spark", gold, x, y, { count: 4, speed: 520 });
      this.#particles.burst("spark", legible(colour), x, y, { count: 2, speed: 420 });
    } else {
      this.#particles.burst("glass", cool, x, y, { count: 2, speed: 340, scale: 0.7, ...down });
    }
  }

  /** In a crowd most bullets aren't drawn, and the gift should still be seen to suffer them. */
  #playUnseenHits() {
    const { totals, car, ending } = this.replay.event;
    if (totals.hits - this.#hits > 3 && this.#impacts > 2 && !ending) {
      const x = this.replay.giftX + (Math.random() - 0.5) * car.width * 0.8;
      const y = car.top + car.height * (0.5 + Math.random() / 2);
      this.#impact({ fate: "hit", x, y, colour: WHITE });
    }
    this.#hits = totals.hits;
  }

  #playClock() {
    const { now, event } = this.replay;
    const passed = (/** @type {number} */ t) => this.#heard < t && t <= now && now < t + 0.5;
    if (passed(0.3 - event.countdown)) this.#sound.play("open");
    if ([-3, -2, -1].some(passed)) this.#sound.play("tick");
    if (passed(0)) this.#sound.play("go");
    if (event.lastShots > 0 && passed(event.lastShots)) this.#sound.play("alarm");
    this.#heard = Math.max(this.#heard, now);
  }
}
