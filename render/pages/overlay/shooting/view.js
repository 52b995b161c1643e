/**
 * One shooting event on screen: its layers from back to front, and the effects that its cues set
 * off. A mode extends it, and fills in the methods of the first group.
 */

import { clamp, easeOut } from "../core/motion.js";
import { Particles } from "../core/particles.js";
import { arpeggio, steady } from "../core/sound-effects.js";
import { stereoPan, WIDTH } from "../core/stage.js";
import { legible, WHITE } from "../core/theme.js";
import { Callouts } from "../events/callouts.js";
import { drawCountdown, drawTestBadge, playCountdown } from "../events/countdown.js";
import { HealthBar } from "../events/health-bar.js";
import { drawResults, RESULTS_DELAY } from "../events/results.js";
import { TopBar } from "../events/top-bar.js";
import { drawBarriers, shatter } from "./barriers.js";
import { drawBullets } from "./bullets.js";
import { drawCrate, drawPowerUp, WOOD } from "./crates.js";
import { COLOURS, Crowd } from "./crowd.js";
import { FieldMap } from "./field-map.js";
import { HitLabels } from "./hit-labels.js";
import { Replay } from "./replay.js";
import { Rockets } from "./rockets.js";

/** @import { Area } from "../core/layout.js" */
/** @import { Sound } from "../core/sound.js" */
/** @import { Stage } from "../core/stage.js" */
/** @import { Lesson } from "../events/countdown.js" */
/** @import { Verdict } from "../events/results.js" */
/** @import { Wing } from "./crowd.js" */
/** @import { Fate, Frame, Moment, Rocket, ShootingEvent, ShootingResults } from "./protocol.js" */
/** @import { Cue } from "./replay.js" */

const IMPACTS_A_SECOND = 10;
const CHARGE = {
  seconds: 1.3,
  gap: 1,
  wave: steady(0.14, arpeggio([392, 523, 659, 784, 659, 784, 784], 0.11, 7)),
};

export class ShootingView {
  /** At each end of the road, which the outer hit labels leave clear. */
  margin = 0;
  /** Seconds for which its ending has the screen to itself. */
  resultsDelay = RESULTS_DELAY;
  #bar;
  #health;
  #crowd;
  #hitLabels;
  #age = 0;
  #impacts = 0;
  #hits;
  #heard;

  /** @param {Stage} stage @param {Sound} sound @param {ShootingEvent} event */
  constructor(stage, sound, event) {
    this.stage = stage;
    this.sound = sound;
    this.replay = new Replay(event);
    this.map = new FieldMap(stage, event.field);
    /** In the frame of `map.spot`. */
    this.particles = new Particles(stage);
    this.callouts = new Callouts(stage);
    this.rockets = new Rockets(this);
    this.#bar = new TopBar(stage);
    this.#health = new HealthBar(stage, event.totals.hp);
    this.#crowd = new Crowd(this);
    this.#hitLabels = new HitLabels(this);
    this.#hits = event.totals.hits;
    this.#heard = event.t;
  }

  /** Its middle in the field, and how wide it is drawn. @returns {{ x: number, width: number }} */
  target() {
    return { x: WIDTH / 2, width: 0 };
  }

  /** Where in the field a rocket at this x aims by itself. @param {number} _x */
  aimX(_x) {
    return this.target().x;
  }

  /** Behind the barriers, in the frame of `map.spot`. @param {number} _elapsed */
  drawTarget(_elapsed) {}

  /** Between the massed fleet and the named rockets, in the same frame. */
  drawGround() {}

  /** Over the rockets, in the same frame. @param {number} _elapsed */
  drawFront(_elapsed) {}

  /** What asks for an answer: over the sparks, and callouts make way. @param {number} _elapsed */
  drawPrompts(_elapsed) {}

  /** @param {Area} area @param {number} elapsed */
  drawGauge(area, elapsed) {
    const { totals, maxHp } = this.replay.event;
    this.#health.draw(area, totals.hp, maxHp, elapsed);
  }

  /** The parts of the massed fleet. @returns {Wing[]} */
  wings() {
    const players = this.replay.event.totals.shooters - this.replay.rockets.size;
    return [{ from: 0, to: 1, players, colours: COLOURS }];
  }

  /** Over one rocket's hull. @param {Rocket} _rocket @param {number} _x @param {number} _y @param {number} _alpha */
  drawOnRocket(_rocket, _x, _y, _alpha) {}

  /** Of the target, for a hit's label: -1 left, 1 right, 0 either. @param {string} _colour */
  sideOf(_colour) {
    return 0;
  }

  /** @returns {Lesson} */
  lesson() {
    return { title: "", teach: this.prompt("tip.fire"), lines: [] };
  }

  tips() {
    return [this.prompt("tip.fire")];
  }

  /** @param {ShootingResults} _results @returns {Verdict} */
  verdict(_results) {
    return { title: "", line: "", footer: [], happy: false, drawEmblem() {} };
  }

  /** Starts the card's footer, even if nobody played. @param {ShootingResults} _results */
  news(_results) {
    return [""];
  }

  /** In the frame. @param {number} _x @param {number} _y */
  onHit(_x, _y) {}

  /** @param {Moment} _moment Any that is the mode's own. */
  onMoment(_moment) {}

  /** @param {string} _ending */
  onEnd(_ending) {}

  /** A line that teaches a command, unless that doesn't work here. @param {string} key */
  prompt(key, command = "fire") {
    const [{ works }, { look }] = [this.replay.event, this.stage];
    if (works.includes(command)) return look.say(key);
    return command === "fire" && works.includes("play") ? look.say("tip.play") : "";
  }

  /** From the stage's lower corners. */
  throwConfetti({ gold, hot, cool } = this.stage.look.theme) {
    const { left, width, bottom } = this.map.dock;
    for (const colour of [gold, hot, cool, WHITE]) {
      for (const edge of [-1, 1]) {
        const cannon = { count: 18, speed: bottom * 2.7, towards: -edge * 0.5, fan: 0.8 };
        this.particles.burst("confetti", colour, left + (width / 2) * (1 + edge), bottom, cannon);
      }
    }
  }

  /** @param {ShootingEvent} event */
  refresh(event) {
    this.replay = new Replay(event, this.replay);
    // These hold names, which may just have been withdrawn.
    this.#hitLabels = new HitLabels(this);
    this.rockets.forgetLeavers();
    this.callouts.forgetNames();
  }

  /** @param {Frame} frame */
  take(frame) {
    if (frame.type === "tick") this.replay.take(frame);
    if (frame.type === "results") this.replay.setResults(frame.results);
    if (frame.type === "remove") for (const id of frame.barriers) this.replay.barriers.delete(id);
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    const { stage, replay } = this;
    if (this.map.keepClear !== stage.keepClear) this.map = new FieldMap(stage, replay.event.field);
    this.#age += elapsed;
    this.#impacts = Math.min(4, this.#impacts + elapsed * IMPACTS_A_SECOND);
    stage.frame(this.map.spot);
    for (const cue of replay.advance(elapsed)) this.#play(cue);
    this.#playUnseenHits();
    this.#playClock();

    const { event, over, resultsAge } = replay;
    const small = event.field.layout === "compact";
    const delay = this.resultsDelay;
    const opacity = easeOut(this.#age / 0.5) * clamp((delay + 0.3 - over) / 0.4);
    if (opacity > 0) this.#drawField(opacity, elapsed);
    stage.frame(this.map.spot);
    stage.opacity = 1;
    this.particles.draw(elapsed);
    if (opacity > 0) this.#drawReadings(opacity, small, elapsed);
    if (event.results) {
      drawResults(stage, event.results, this.#verdict(event.results), {
        over,
        resultsAge,
        delay,
        small,
      });
    }
  }

  /** @param {number} opacity @param {number} elapsed */
  #drawField(opacity, elapsed) {
    const { stage, map, replay } = this;
    stage.opacity = opacity;
    stage.taken.push(...map.busy);
    stage.frame(map.bar);
    this.#bar.drawBackground(map.barWidth);
    stage.frame(map.spot);
    this.drawTarget(elapsed);
    this.#crowd.drawFleet(elapsed);
    this.drawGround();
    stage.opacity = opacity * clamp(1 - replay.over / 0.5);
    this.#crowd.drawStorm(elapsed);
    drawBarriers(this);
    drawCrate(this);
    drawBullets(this);
    drawPowerUp(this);
    stage.opacity = opacity;
    this.rockets.draw(elapsed);
    this.drawFront(elapsed);
  }

  /** @param {number} opacity @param {boolean} small @param {number} elapsed */
  #drawReadings(opacity, small, elapsed) {
    const { stage, map } = this;
    const { event, now, over } = this.replay;
    const { countdown, duration, top, totals } = event;
    const late = now >= Math.max(0, event.lastShots);
    stage.opacity = opacity;
    this.#hitLabels.draw(elapsed);
    stage.frame(map.bar);
    const readings = {
      ...{ now, duration, late, top, points: totals.points, players: totals.shooters },
      tips: event.ending ? [] : late ? [this.prompt("tip.fire")] : this.tips(),
      drawGauge: (/** @type {Area} */ area) => this.drawGauge(area, elapsed),
    };
    this.#bar.draw(map.barWidth, readings, elapsed);
    if (now < 0.3) {
      const alpha = clamp(1 - over / 0.3);
      drawCountdown(stage, this.lesson(), map.sky, { now, countdown, small, alpha });
    }
    stage.frame(map.spot);
    this.drawPrompts(elapsed);
    if (event.test) drawTestBadge(stage, map.sky);
    this.callouts.draw(map.sky, elapsed);
  }

  /** @param {ShootingResults} results */
  #verdict(results) {
    const [verdict, { look }] = [this.verdict(results), this.stage];
    if (this.replay.event.test) verdict.line = look.say("test.result");
    else if (results.players) verdict.footer.push(this.prompt("results.yours", "event me"));
    if (!results.players) verdict.footer = [this.prompt("results.nobody")];
    verdict.footer.unshift(...this.news(results));
    return verdict;
  }

  /** @param {Cue} cue */
  #play(cue) {
    switch (cue.type) {
      case "launch":
        this.rockets.recoil(cue.bullet);
        this.#crowd.drawn();
        this.sound.play(cue.bullet.kind === "laser" ? "laser" : "shot", stereoPan(cue.bullet.x));
        break;
      case "fate":
        if (cue.fate.points) this.#hitLabels.add(cue.fate);
        if (cue.fate.fate !== "missed") this.#impact(cue.fate, cue.kind);
        break;
      case "break":
        shatter(this, cue.barrier);
        break;
      case "moment":
        this.#playMoment(cue.moment);
        break;
      case "end":
        if (cue.ending !== "down") this.callouts.clear(); // Else the final blow has.
        if (this.replay.over <= 1) this.onEnd(cue.ending);
        break;
    }
  }

  /** @param {Moment} moment */
  #playMoment(moment) {
    const { particles, sound, stage } = this;
    const { gold } = stage.look.theme;
    const [x, y] = this.map.point(Number(moment.x), Number(moment.y));
    if (moment.kind === "crate") {
      particles.burst("shard", WOOD, x, y + 30, { count: 12, speed: 700, scale: 1.4 });
      particles.burst("ring", gold, x, y + 30, { scale: 0.6 });
      sound.play("power");
      const text = stage.look.say(`crate.${moment.viewer ? "broken" : "opened"}`);
      const power = stage.look.say(`power.${moment.power}`);
      this.callouts.add({ text: text.replace("{power}", () => power), viewer: moment.viewer });
    } else if (moment.kind === "blast" && this.#impacts >= 3) {
      this.#impacts -= 3;
      particles.burst("fireball", "#ff5a1f", x, y, { count: 3, speed: 300, scale: 0.55 });
      particles.burst("ring", gold, x, y, { scale: 0.7 });
      sound.play("crunch", stereoPan(Number(moment.x)));
    } else if (moment.kind === "final_blow") {
      this.callouts.clear();
      const text = stage.look.say("barrage.final_blow");
      this.callouts.add({ text, viewer: moment.viewer, seconds: this.resultsDelay + 1 });
    } else if (moment.kind === "last_stand") {
      sound.play(CHARGE);
      const text = stage.look.say("barrage.last_stand");
      this.callouts.add({ text, colour: stage.look.theme.hot, urgent: true, seconds: 3 });
    } else if (moment.kind !== "blast") {
      this.onMoment(moment);
    }
  }

  /** @param {Pick<Fate, "fate" | "x" | "y" | "colour">} fate @param {string} [kind] */
  #impact({ fate, colour, ...at }, kind) {
    const [hit, critical] = [fate === "hit", fate === "hit" && kind === "critical"];
    this.sound.play(critical ? "critical" : hit ? "hit" : "shatter", stereoPan(at.x));
    if (this.#impacts < 1) return;
    this.#impacts--;
    const { gold, cool, hot } = this.stage.look.theme;
    const [x, y] = this.map.point(at.x, at.y);
    if (critical) this.particles.burst("pop", hot, x, y, { scale: 2.1 });
    this.particles.burst("pop", hit ? gold : cool, x, y, { scale: hit ? 1.1 : 0.65 });
    if (hit) {
      this.onHit(x, y);
      this.particles.burst("spark", gold, x, y, { count: critical ? 6 : 3, speed: 520 });
      this.particles.burst("spark", legible(colour), x, y, { speed: 420 });
    } else {
      const down = { count: 2, speed: 340, scale: 0.7, towards: Math.PI, fan: 3 };
      this.particles.burst("glass", cool, x, y, down);
    }
  }

  /** In a crowd most bullets aren't drawn, and the target should still be seen to suffer them. */
  #playUnseenHits() {
    const { totals, field, ending } = this.replay.event;
    if (totals.hits - this.#hits > 3 && this.#impacts > 2 && !ending) {
      const { x, width } = this.target();
      const across = ((Math.random() - 0.5) * width * 0.8) / this.map.stretch;
      const y = field.road.top + field.road.height * (0.5 + Math.random() / 2);
      this.#impact({ fate: "hit", x: x + across, y, colour: WHITE });
    }
    this.#hits = totals.hits;
  }

  #playClock() {
    const [{ now, event }, { look }] = [this.replay, this.stage];
    const passed = (/** @type {number} */ t) => this.#heard < t && t <= now;
    playCountdown(this.sound, event.countdown, this.#heard, now);
    const loud = { colour: look.theme.hot, urgent: true };
    if (passed(0) && now < 1) this.callouts.add({ ...loud, text: look.say("call.go"), seconds: 1 });
    if (passed(Math.max(1.2, event.lastShots)) && !event.ending) {
      this.sound.play("alarm");
      this.callouts.add({ ...loud, text: look.say("call.last_shots"), seconds: 3 });
    }
    this.#heard = Math.max(this.#heard, now);
  }
}
