/** What a scene is, and the stack that gives each one its frames and its turn to draw. */

/** @import { Frame } from "./protocol.js" */
/** @import { Sound } from "./sound.js" */
/** @import { Stage } from "./stage.js" */

/** From back to front. An event takes the whole screen, and a panel a part of it. */
export const LAYER = Object.freeze({ event: 0, panel: 1, notice: 2 });

/**
 * `receive` gets the frames that name this scene, and those that name none. While `active`, `draw`
 * gets the seconds since it last drew, and whether a scene of the event layer is active. One that
 * is `still` is drawn only when a frame has come.
 * @typedef {{
 *   layer: number,
 *   active: boolean,
 *   still?: boolean,
 *   receive(frame: Frame): void,
 *   draw(elapsed: number, eventOnScreen: boolean): void,
 * }} Scene
 */

export class SceneStack {
  #stage;
  #byName;
  #backToFront;

  /**
   * @param {Record<string, new (stage: Stage, sound: Sound) => Scene>} classes By scene name.
   * @param {Stage} stage @param {Sound} sound
   */
  constructor(classes, stage, sound) {
    this.#stage = stage;
    this.#byName = new Map(
      Object.entries(classes).map(([name, SceneClass]) => [name, new SceneClass(stage, sound)]),
    );
    this.#backToFront = [...this.#byName.values()].sort((a, b) => a.layer - b.layer);
  }

  get active() {
    return this.#backToFront.some((scene) => scene.active);
  }

  get moving() {
    return this.#backToFront.some((scene) => scene.active && !scene.still);
  }

  /** @param {Frame} frame */
  receive(frame) {
    if ("scene" in frame) this.#byName.get(frame.scene)?.receive(frame);
    else for (const scene of this.#backToFront) scene.receive(frame);
  }

  /** @param {number} elapsed */
  draw(elapsed) {
    const active = this.#backToFront.filter((scene) => scene.active);
    const eventOnScreen = active.some((scene) => scene.layer === LAYER.event);
    this.#stage.taken = [];
    for (const scene of active) {
      this.#stage.frame();
      this.#stage.opacity = 1;
      scene.draw(elapsed, eventOnScreen);
    }
  }
}
