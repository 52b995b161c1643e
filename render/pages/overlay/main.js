/** The overlay: scenes on one canvas, fed by one socket. It draws only while a scene is on. */

import { BarrageScene } from "./barrage/scene.js";
import { connect } from "./link.js";
import { Look } from "./look.js";
import { NoticeScene } from "./notice.js";
import { Sound } from "./sound.js";
import { Stage } from "./stage.js";
import { TableScene } from "./table/scene.js";

/** @import { Frame } from "./link.js" */

/**
 * @typedef {object} Scene
 * @property {(frame: Frame) => void} receive Gets every frame, and ignores those of others.
 * @property {boolean} active
 * @property {(elapsed: number) => void} draw With the seconds since it last drew.
 */

const LONGEST_STEP = 0.25;

const audio = new AudioContext();
const sound = new Sound(audio);
const look = new Look();
const stage = new Stage(/** @type {HTMLCanvasElement} */ (document.querySelector("canvas")), look);
/** From back to front. @type {Scene[]} */
const scenes = [
  new BarrageScene(stage, sound),
  new TableScene(stage, sound),
  new NoticeScene(stage),
];

let running = false;
let drawnAt = 0;
let muted = false;

function setVolume() {
  sound.volume = muted ? 0 : look.volume;
}

/** @param {number} time */
function draw(time) {
  const elapsed = Math.min(LONGEST_STEP, Math.max(0, time - drawnAt) / 1000);
  // Outside OBS, sound is allowed only after a click, which may land on a page around this one.
  if (audio.state !== "running" && Math.floor(time / 1000) !== Math.floor(drawnAt / 1000)) {
    audio.resume();
  }
  drawnAt = time;
  const active = scenes.filter((scene) => scene.active);
  running = active.length > 0;
  stage.clear();
  if (running) {
    requestAnimationFrame(draw); // First, so that one bad frame can't freeze the picture on air.
    for (const scene of active) scene.draw(elapsed);
  } else {
    stage.forget();
    audio.suspend();
  }
}

/** @param {Frame} frame */
function receive(frame) {
  if (frame.type === "look" && look.update(frame)) {
    setVolume();
    stage.forget();
  }
  for (const scene of scenes) scene.receive(frame);
  if (!running && scenes.some((scene) => scene.active)) {
    running = true;
    drawnAt = performance.now();
    audio.resume();
    requestAnimationFrame(draw);
  }
}

// The playground, which frames this page, has a mute button and knows whose rocket is yours.
addEventListener("message", ({ origin, source, data }) => {
  if (origin !== location.origin || source !== parent || data?.type !== "playground") return;
  look.you = data.tag;
  muted = Boolean(data.muted);
  setVolume();
});
audio.suspend();
await stage.loadFonts();
connect(receive);
