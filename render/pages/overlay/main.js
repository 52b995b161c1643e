/** The overlay: scenes on one canvas, fed by one socket. It draws only while a scene is on. */

import { Look } from "./core/look.js";
import { SceneStack } from "./core/scenes.js";
import { connect } from "./core/socket.js";
import { Sound } from "./core/sound.js";
import { Stage } from "./core/stage.js";
import * as sceneClasses from "./scenes/index.js";

/** @import { Frame } from "./core/protocol.js" */

const LONGEST_STEP = 0.25;

const audio = new AudioContext();
const sound = new Sound(audio);
const look = new Look();
const stage = new Stage(/** @type {HTMLCanvasElement} */ (document.querySelector("canvas")), look);
const scenes = new SceneStack(sceneClasses, stage, sound);

let running = false;
let drawnAt = 0;
let muted = new URLSearchParams(location.hash.slice(1)).get("show") === "preview";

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
  running = scenes.moving;
  stage.clear();
  // First, so that one bad frame can't freeze the picture on air.
  if (running) requestAnimationFrame(draw);
  scenes.draw(elapsed);
  if (!running) {
    stage.clearSprites();
    audio.suspend();
  } else stage.wipeKeepClear();
}

function wake() {
  if (running) return;
  running = true;
  drawnAt = performance.now();
  if (scenes.moving) audio.resume();
  requestAnimationFrame(draw);
}

/** @param {Frame} frame */
function receive(frame) {
  if (!("scene" in frame) && frame.type === "look" && look.update(frame)) {
    setVolume();
    stage.followLook();
  }
  if (!("scene" in frame) && frame.type === "welcome") look.giftAddress = frame.gift;
  const wasActive = scenes.active;
  scenes.receive(frame);
  if (frame.type !== "alive" && (wasActive || scenes.active)) wake();
}

addEventListener("resize", () => scenes.active && wake());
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
