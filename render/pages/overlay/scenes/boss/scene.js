/** The boss: one large target that strikes back. */

import { take } from "../../core/layout.js";
import { write } from "../../core/lettering.js";
import { clamp, spring } from "../../core/motion.js";
import { roundedRect, shape } from "../../core/shapes.js";
import { WHITE } from "../../core/theme.js";
import { eventScene } from "../../events/scene.js";
import { heatLines, heatNews } from "../../shooting/heat.js";
import { drawSigns } from "../../shooting/signs.js";
import { ShootingView } from "../../shooting/view.js";
import { dragon } from "./art/dragon.js";
import { kraken } from "./art/kraken.js";
import { robot } from "./art/robot.js";
import { ENDING, Figure } from "./figure.js";
import { Strikes } from "./strikes.js";
import { WeakPoint } from "./weak-point.js";

/** @import { Area } from "../../core/layout.js" */
/** @import { FightResults, Moment } from "../../shooting/protocol.js" */
/** @import { BossFacts, Setup } from "./protocol.js" */

const RIGS = { dragon, kraken, robot };
const PHASES = 3;
const WITH_LIMBS = 1.25;
const HELLO = { from: 1.7, seconds: 4 }; // From the start of the countdown.

export class BossView extends ShootingView {
  #rig = RIGS[this.setup.boss];
  figure = new Figure(this, this.#rig);
  #strikes = new Strikes(this, this.#rig);
  #weakPoint = new WeakPoint(this);
  #hasCried = false;
  resultsDelay = ENDING.seconds;

  get setup() {
    return /** @type {Setup} */ (this.replay.event.setup);
  }

  get facts() {
    return /** @type {BossFacts} */ (this.replay.event.facts);
  }

  target() {
    return { x: this.replay.pose("x"), width: this.setup.width * WITH_LIMBS };
  }

  /** @param {number} elapsed */
  drawTarget(elapsed) {
    this.figure.draw(elapsed);
  }

  drawGround() {
    this.#strikes.drawZones();
  }

  /** @param {number} elapsed */
  drawPrompts(elapsed) {
    if (this.replay.event.ending) return;
    if (this.replay.now >= 0 || this.#helloAge >= HELLO.seconds) this.#weakPoint.draw(elapsed);
    this.#strikes.drawWarning();
  }

  drawFront() {
    const { now, over, event } = this.replay;
    this.#strikes.draw();
    if (now > 0 && !event.ending) this.#drawSigns();
    const age = this.#helloAge;
    if (event.ending === "escaped") {
      this.#drawSpeech("gloat", Math.max(0, Math.min(over, ENDING.leavesAt + 0.3 - over)));
    } else if (age > 0 && age < HELLO.seconds && !event.ending) {
      if (!this.#hasCried) this.#cry();
      // An open weak point stands in the same place. Once the fight is on, viewers need that more.
      if (now < 0 || !this.#weakPoint.command) {
        this.#drawSpeech("hello", Math.min(age, HELLO.seconds - age));
      }
    }
  }

  get #helloAge() {
    return this.replay.now + this.replay.event.countdown - HELLO.from;
  }

  /** @param {Area} area @param {number} elapsed */
  drawGauge(area, elapsed) {
    super.drawGauge(area, elapsed);
    const { gold, ink } = this.stage.look.theme;
    for (let phase = 1; phase < PHASES; phase++) {
      const x = area.left + (area.width * phase) / PHASES;
      shape(this.stage.pen(), `M${x - 8} ${area.top - 6} h16 l-8 12 Z`, gold, ink, 2);
    }
  }

  lesson() {
    const { shields, weakPay } = this.setup;
    const lines = [
      shields ? this.#teach("boss.shields", "shield", shields) : "",
      weakPay ? this.#teach("boss.weak", "aim", weakPay) : "",
      [...heatLines(this.stage.look, this.setup.heat), this.#weaponTip]
        .filter(Boolean)
        .join("  ·  "),
    ];
    return { title: this.#name, teach: this.prompt("boss.teach"), lines };
  }

  tips() {
    const fire = this.prompt("tip.fire");
    const isMarked = this.facts.mark && !this.replay.event.ending;
    return [fire, isMarked ? this.prompt("boss.shield", "shield") : this.#weaponTip];
  }

  /** @param {FightResults} results */
  verdict({ ending, paid, totals, finalBlow }) {
    const { look } = this.stage;
    const pay = paid ? `  ·  ${look.say("boss.paid", { count: paid })}` : "";
    return {
      title: look.say(`boss.${ending}.title`),
      line: `${this.#named(`boss.${ending}.line`)}${pay}`,
      footer: [
        finalBlow ? look.say("barrage.final_blow") : "",
        ending === "escaped" ? look.say("boss.hp_left", { hp: totals.hp }) : "",
      ],
      viewer: finalBlow ?? undefined,
      happy: ending === "down",
      drawEmblem: (/** @type {number} */ x, /** @type {number} */ floor) =>
        this.figure.drawPortrait(x, floor),
    };
  }

  /** @param {FightResults} results */
  news({ heat }) {
    return heatNews(this.stage.look, this.setup.heat, heat);
  }

  onHit() {
    this.figure.jolt();
  }

  /** @param {Moment} moment */
  onMoment({ kind, struck, shielded }) {
    const { look } = this.stage;
    if (kind === "weak") this.#weakPoint.hit();
    if (kind === "strike" && (struck || shielded)) {
      const counts = { struck: Number(struck), shielded: Number(shielded) };
      this.callouts.add({ text: look.say("boss.landed", counts) });
    }
    if (kind === "phase") {
      const text = this.#named(this.facts.phase > 1 ? "boss.furious" : "boss.angry");
      this.callouts.add({ text, colour: look.theme.hot, urgent: true });
      this.figure.shed();
      this.sound.play("crunch");
      this.#cry();
    }
  }

  /** @param {string} ending */
  onEnd(ending) {
    if (ending === "stopped") return;
    this.sound.play(this.#rig.sounds[ending === "down" ? "death" : "laugh"]);
    this.sound.tune(ending === "down" ? "happy" : "sad", 2.4);
  }

  get #name() {
    return this.stage.look.say(`boss.${this.setup.boss}.name`);
  }

  get #weaponTip() {
    const { fears } = this.setup;
    return fears ? this.#teach(`boss.${fears}`, "fire", 0) : "";
  }

  #drawSigns() {
    const { stage, map, setup } = this;
    const [level, record] = heatLines(stage.look, setup.heat);
    const zoom = stage.tall ? 1.2 : map.spot.zoom * this.figure.size * 0.8;
    const signs = [
      { icon: "heat", text: level, note: record },
      { icon: String(setup.fears), text: this.#weaponTip, isLoud: true },
    ];
    drawSigns(this, signs, zoom);
    stage.frame(map.spot);
  }

  /** @param {string} key Of a line with `{boss}`. */
  #named(key) {
    return this.stage.look.say(key).replace("{boss}", () => `[${this.#name}]`);
  }

  /** @param {string} key @param {string} command @param {number} count */
  #teach(key, command, count) {
    return this.replay.event.works.includes(command) ? this.stage.look.say(key, { count }) : "";
  }

  #cry() {
    this.#hasCried = true;
    this.figure.roar(1.2);
    this.sound.play(this.#rig.sounds.cry);
  }

  /** A speech bubble, under its chin. @param {string} line @param {number} age */
  #drawSpeech(line, age) {
    const { stage, map } = this;
    const { ink } = stage.look.theme;
    const text = stage.look.say(`boss.${this.setup.boss}.${line}`);
    const style = { size: 54, colour: ink, max: 760 };
    const half = Math.ceil(stage.measure(text, style) / 2) + 34;
    const bubble = stage.sprite(`speech ${text}`, [-half - 4, -100, 2 * half + 8, 146], (pen) => {
      const [body, tail] = [
        roundedRect(-half, -41, 2 * half, 82),
        "M20-38 Q30-70 4-96 Q60-80 66-38",
      ];
      shape(pen, body, WHITE, ink, 5);
      shape(pen, tail, WHITE, ink, 5);
      shape(pen, roundedRect(10, -38.5, 70, 8, 0), WHITE);
      write(pen, text, 0, -2, style);
    });
    const [x, y] = this.figure.restingPlace(0);
    const middle = clamp(x + 60, half, map.width - half);
    stage.stamp(bubble, middle, y + 76, 1, spring(age / 0.3));
    take(stage, map.onStage(middle, y + 76), 2 * half, 82);
  }
}

export const BossScene = eventScene(BossView);
