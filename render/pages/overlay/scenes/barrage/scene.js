/** The barrage: a gift crosses the screen once. */

import { eventScene } from "../../events/scene.js";
import { ShootingView } from "../../shooting/view.js";
import { Gift } from "./gift.js";

/** @import { ShootingResults } from "../../shooting/protocol.js" */

/**
 * The gift's middle is at `x + speed * max(0, t)`, and reaches the right edge as time runs out.
 * @typedef {{ x: number, speed: number, width: number }} Setup
 */

export class BarrageView extends ShootingView {
  #gift = new Gift(this);

  target() {
    const { x, speed, width } = /** @type {Setup} */ (this.replay.event.setup);
    return { x: x + speed * Math.max(0, this.replay.now), width };
  }

  /** @param {number} elapsed */
  drawTarget(elapsed) {
    this.#gift.draw(elapsed);
  }

  lesson() {
    const [{ volleys, reward, bonus }, { look }] = [this.replay.event, this.stage];
    const rules = [
      look.say("countdown.volleys", { count: volleys }),
      reward ? look.say("countdown.reward", { count: reward }) : "",
      bonus ? look.say("countdown.bonus", { count: bonus }) : "",
    ];
    const lines = [rules.filter(Boolean).join("  ·  ")];
    return { title: look.say("countdown.title"), teach: this.prompt("countdown.teach"), lines };
  }

  tips() {
    const fire = this.prompt("tip.fire");
    return [fire, this.prompt("tip.aim", "aim"), fire, this.prompt("tip.move", "move")];
  }

  /** @param {ShootingResults} results */
  verdict({ ending, paid, totals }) {
    const { look } = this.stage;
    const facts = /** @type {const} */ (["shooters", "hits", "blocked"]);
    return {
      title: look.say(`results.${ending}.title`),
      line: look.say(`results.${ending}.line`, { count: paid }),
      footer: facts.map((name) => look.say(`results.${name}`, { count: totals[name] })),
      happy: ending === "down",
      drawEmblem: (/** @type {number} */ x, /** @type {number} */ floor) =>
        this.#gift.drawParked(x, floor, 1.2),
    };
  }

  onHit() {
    this.#gift.jolt();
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
}

export const BarrageScene = eventScene(BarrageView);
