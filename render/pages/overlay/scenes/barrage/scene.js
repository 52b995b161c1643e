/** The barrage: a gift crosses the screen once. */

import { clamp } from "../../core/motion.js";
import { shape } from "../../core/shapes.js";
import { stereoPan, WIDTH } from "../../core/stage.js";
import { WHITE } from "../../core/theme.js";
import { eventScene } from "../../events/scene.js";
import { heatLines, heatNews } from "../../shooting/heat.js";
import { drawPrompt, drawSigns } from "../../shooting/signs.js";
import { ShootingView } from "../../shooting/view.js";
import { Gift } from "./gift.js";
import { drawRoad } from "./road.js";
import { SOUNDS } from "./sounds.js";
import { TWISTS } from "./twists.js";

/** @import { FightResults } from "../../shooting/protocol.js" */
/** @import { BarrageFacts, LineUp, PlainSetup } from "./protocol.js" */

const CAR_WIDTH = 260;
const BOUNCE_SECONDS = 0.3;

export class BarrageView extends ShootingView {
  #gift = new Gift(this);
  #weak = this.facts.weak;
  #weakFor = 1;
  #hasSetOff = this.replay.now > 0;
  /** @type {{ x: number, y: number, age: number }[]} */
  #bounces = [];

  /** Null in the plain game. */
  get lineUp() {
    const setup = /** @type {PlainSetup | LineUp} */ (this.replay.event.setup);
    return "twist" in setup ? setup : null;
  }

  get facts() {
    return /** @type {BarrageFacts} */ (this.replay.event.facts);
  }

  /** Of the art. */
  get size() {
    return this.lineUp?.size ?? this.#course().width / CAR_WIDTH;
  }

  /** Unless it is too late to answer. */
  get weakSpot() {
    const { now, event } = this.replay;
    return now < event.lastShots && event.works.includes("fire") ? this.facts.weak : null;
  }

  weakTip() {
    const [{ weakSpot, stage }, points] = [this, this.lineUp?.weakReward];
    return weakSpot && points ? stage.look.say(`barrage.weak.${weakSpot}`, { points }) : "";
  }

  target() {
    const { x, width } = this.#course();
    // A narrow stage squeezes the field but not the art, which would start off its left edge.
    const overhang = Math.max(0, 1 / this.map.stretch - 1) * (width / 2);
    return { x: x + overhang * clamp(1 - (x - width / 2) / WIDTH), width };
  }

  /** @param {number} elapsed */
  drawTarget(elapsed) {
    drawRoad(this);
    TWISTS[this.lineUp?.twist ?? ""]?.(this);
    this.#gift.draw(elapsed);
    this.#drawBounces(elapsed);
  }

  /** @param {number} elapsed */
  drawFront(elapsed) {
    const { lineUp, facts, replay, stage } = this;
    if (!lineUp) return;
    if (!this.#hasSetOff && replay.now > 0.5) {
      this.#hasSetOff = true;
      const call = SOUNDS[lineUp.target];
      if (call) this.sound.play(call, -1);
    }
    this.#weakFor += elapsed;
    if (facts.weak !== this.#weak) {
      [this.#weak, this.#weakFor] = [facts.weak, 0];
      const text = `${stage.look.say("barrage.weak.new")} ${this.weakTip()}`;
      if (this.weakTip()) this.callouts.add({ text, seconds: 3.5 });
    }
    const [level, record] = heatLines(stage.look, lineUp.heat);
    const signs = [
      { icon: "heat", text: level, note: record },
      { icon: lineUp.twist, text: stage.look.say(`barrage.twist.${lineUp.twist}`) },
    ];
    drawSigns(this, signs, this.#signZoom);
  }

  drawPrompts() {
    const sign = { icon: String(this.weakSpot), text: this.weakTip() };
    drawPrompt(this, sign, this.#signZoom, this.#weakFor);
  }

  lesson() {
    const [{ volleys, reward, bonus }, { look }] = [this.replay.event, this.stage];
    const rules = dotted(
      look.say("countdown.volleys", { count: volleys }),
      reward ? look.say("countdown.reward", { count: reward }) : "",
      bonus ? look.say("countdown.bonus", { count: bonus }) : "",
    );
    const teach = this.prompt("countdown.teach");
    if (!this.lineUp) return { title: look.say("countdown.title"), teach, lines: [rules] };
    const { target, golden, twist, heat } = this.lineUp;
    const [level, record] = heatLines(look, heat);
    const lines = [
      golden ? look.say("barrage.golden") : "",
      look.say(`barrage.twist_about.${twist}`),
      this.weakTip(),
      rules,
      heat ? dotted(`[${level}]`, record || look.say("barrage.heat.about")) : "",
    ];
    return { title: look.say(`barrage.title.${target}`), teach, lines };
  }

  tips() {
    const fire = this.prompt("tip.fire");
    // Aiming by hand is not taught: these targets change pace, and viewers see them late.
    if (this.lineUp) return [fire];
    return [fire, this.prompt("tip.aim", "aim"), fire, this.prompt("tip.move", "move")];
  }

  /** @param {FightResults} results */
  verdict({ ending, paid, totals, finalBlow }) {
    const { look } = this.stage;
    const facts = /** @type {const} */ (["shooters", "hits", "blocked"]);
    const counts = facts.map((name) => look.say(`results.${name}`, { count: totals[name] }));
    const lasting = finalBlow ? look.say("barrage.final_blow") : counts[1];
    return {
      title: look.say(`results.${ending}.title`),
      line: look.say(`results.${ending}.line`, { count: paid }),
      footer: this.lineUp ? [lasting] : counts,
      viewer: finalBlow ?? undefined,
      happy: ending === "down",
      drawEmblem: (/** @type {number} */ x, /** @type {number} */ floor) =>
        this.#gift.drawParked(x, floor),
    };
  }

  /** @param {FightResults} results */
  news({ heat }) {
    return heatNews(this.stage.look, this.lineUp?.heat, heat);
  }

  /** @param {number} x @param {number} y */
  onHit(x, y) {
    this.#gift.jolt();
    if (this.lineUp?.twist !== "ricochet" || y >= this.replay.event.field.road.top) return;
    this.#bounces.push({ x, y, age: 0 });
    this.sound.play(SOUNDS.ricochet, stereoPan(x));
  }

  onArmourOff() {
    this.sound.play(SOUNDS.clang);
    this.callouts.add({ text: this.stage.look.say("barrage.armour_off") });
  }

  /** @param {string} ending */
  onEnd(ending) {
    if (ending === "down") {
      this.#gift.explode();
      this.throwConfetti();
      this.sound.tune("happy", 0.9);
    }
    if (ending === "escaped") this.sound.play("away");
    if (ending === "untouched") this.sound.tune("sad", 0.5);
  }

  get #signZoom() {
    return (this.stage.tall ? 1.5 : this.map.spot.zoom) * (this.size < 1 ? 0.75 : 1);
  }

  /** Its middle and its width, as the server has them. */
  #course() {
    const { replay } = this;
    if (this.lineUp)
      return { x: replay.pose("nose") - this.facts.width / 2, width: this.facts.width };
    const { x, speed, width } = /** @type {PlainSetup} */ (replay.event.setup);
    return { x: x + speed * Math.max(0, replay.now), width };
  }

  /** From the bumpers back down to the gift. @param {number} elapsed */
  #drawBounces(elapsed) {
    const { stage, map, replay } = this;
    const { road } = replay.event.field;
    this.#bounces = this.#bounces.filter(({ age }) => age < BOUNCE_SECONDS);
    for (const bounce of this.#bounces) {
      bounce.age += elapsed;
      const { x, width } = this.target();
      const toX = x * map.stretch + Math.sign(bounce.x - x * map.stretch) * width * 0.3;
      const streak = `M${bounce.x} ${bounce.y} L${toX} ${road.top + road.height / 2}`;
      const pen = stage.pen(2 - (2 * bounce.age) / BOUNCE_SECONDS);
      shape(pen, streak, null, stage.look.theme.gold, 9);
      shape(pen, streak, null, WHITE, 3.5);
    }
  }
}

/** @param {string[]} parts */
function dotted(...parts) {
  return parts.filter(Boolean).join("  ·  ");
}

export const BarrageScene = eventScene(BarrageView);
