/** A purchase from the shop. It gives way to an event, and stands beside any other panel. */

import { fitBeside } from "../../core/layout.js";
import { clamp, seconds, spring } from "../../core/motion.js";
import { LAYER } from "../../core/scenes.js";
import { drawBadge } from "./badge.js";
import { BADGE, cardSprite, layOut } from "./card.js";

/** @import { CoreFrame } from "../../core/protocol.js" */
/** @import { Sound } from "../../core/sound.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Alert, Frame } from "./protocol.js" */

const [ARRIVES, LEAVES] = [0.35, 0.3]; // Seconds.
const ROOM = 56; // For the badge and the price tag, which stand out from the card.

export class AlertScene {
  layer = LAYER.notice;
  #stage;
  #sound;
  /** @type {Alert | null} */
  #alert = null;
  /** @type {ReturnType<typeof layOut> | null} */
  #layout = null;
  #age = 0;
  #until = 0;

  /** @param {Stage} stage @param {Sound} sound */
  constructor(stage, sound) {
    this.#stage = stage;
    this.#sound = sound;
  }

  get active() {
    return this.#alert !== null;
  }

  /** @param {CoreFrame | Frame} frame */
  receive(frame) {
    if (frame.type === "lost") this.#alert = null; // No panic could reach it now.
    if (frame.type !== "alert") return;
    if (frame.alert && frame.alert.id !== this.#alert?.id) {
      this.#age = 0;
      this.#sound.play("thanks");
    }
    [this.#alert, this.#layout] = [frame.alert, null];
    this.#until = seconds() + (frame.alert?.left ?? 0);
  }

  /** @param {number} elapsed @param {boolean} eventOnScreen */
  draw(elapsed, eventOnScreen) {
    const [stage, alert] = [this.#stage, this.#alert];
    if (!alert || eventOnScreen) return;
    this.#layout ??= layOut(stage, alert);
    const layout = this.#layout;
    const [width, height] = [layout.width + 2 * ROOM, layout.height + ROOM];
    const zoom = stage.tall ? 1.7 : 1;
    const wanted = { x: stage.area.width / 2, y: stage.height * 0.05 + (height * zoom) / 2, zoom };
    stage.frame(fitBeside(stage, width, height, wanted));
    this.#age += elapsed;
    stage.opacity = clamp(this.#age * 6) * clamp((this.#until - seconds()) / LEAVES);
    const size = spring(this.#age / ARRIVES);
    stage.stamp(cardSprite(stage, alert, layout), 0, 0, 1, this.#age < ARRIVES ? size : 1);
    drawBadge(stage, alert.sale, (BADGE - layout.width / 2) * size, this.#age);
  }
}
