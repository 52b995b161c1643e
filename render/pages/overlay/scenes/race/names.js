/** Names: beside the rockets, and on the roll under the track, where everyone has a turn. */

import { formatNumber, formatShort } from "../../../common/language.js";
import { write } from "../../core/lettering.js";
import { chase, clamp } from "../../core/motion.js";
import { roundedRect, shape, verticalGradient } from "../../core/shapes.js";
import { legible, MEDALS, mix, WHITE } from "../../core/theme.js";
import { ROLL_ROW } from "./camera.js";

/** @import { Box, Stage } from "../../core/stage.js" */
/** @import { Racer } from "./protocol.js" */
/** @import { RaceView } from "./scene.js" */
/** @typedef {[x: number, y: number, width: number, height: number]} Patch About its middle. */

const [SIZE, HALF] = [52, 26];
const GRID_ROW = 0.33; // Legs. A name fits between two rows.
const [ALWAYS_NAMED, FEW] = [3, 8];
const SLOTS = 6;

/** @param {Patch} a @param {Patch} b */
function touch(a, b) {
  return [0, 1].every((axis) => 2 * Math.abs(a[axis] - b[axis]) < a[axis + 2] + b[axis + 2]);
}

/** @param {Stage} stage @param {Racer} racer */
function isYou({ look }, racer) {
  return look.you !== null && racer.tag === look.you;
}

/**
 * A name on a streamer, whose point at the origin is towards its rocket.
 * @param {Stage} stage @param {Racer} racer @param {number} max @param {number} way -1 is left.
 */
function streamer(stage, racer, max, way) {
  const { gold, ink } = stage.look.theme;
  const you = isYou(stage, racer);
  const [text, colour] = you ? [stage.look.say("you"), gold] : [racer.name, legible(racer.colour)];
  const style = { size: racer.id < 0 ? 34 : SIZE, least: 34, colour, max };
  const reach = () => Math.ceil(stage.measure(text, style)) + 28;
  /** @returns {Box} */
  const box = () => [Math.min(0, way * reach()), -HALF, reach(), 2 * HALF];
  return stage.sprite(`streamer ${way} ${Object.values(style)} ${text}`, box, (pen) => {
    const [end, bend] = [way * reach(), way * 16];
    if (text) shape(pen, `M0 0 L${bend} ${-HALF} H${end} V${HALF} H${bend} Z`, `${ink}d8`);
    if (text)
      shape(pen, `M${bend} ${2 - HALF} L${way * 2} 0 L${bend} ${HALF - 2}`, null, colour, 3);
    write(pen, text, end / 2 + way * 6, -1, style);
  });
}

/**
 * Each trails its rocket, if there is room. Leading viewers choose first, and may cover others.
 * @param {RaceView} view @param {number} elapsed
 */
export function drawNames({ stage, camera, playback, rockets }, elapsed) {
  const { height, leg } = camera.layout;
  const flyers = rockets.flyers.filter((flyer) => !flyer.gone);
  const hulls = flyers.map(({ x, y }) => /** @type {Patch} */ ([x, y, 60, 20]));
  const max = playback.now < 2 ? Math.floor(leg * GRID_ROW) - 116 : 310;
  /** @type {Patch[]} */
  const taken = [];
  const shown = [];
  const isComputer = (/** @type {number} */ place) => Number(flyers[place].racer.id < 0);
  for (const place of [...flyers.keys()].sort((a, b) => isComputer(a) - isComputer(b))) {
    const flyer = flyers[place];
    const { racer, x, y } = flyer;
    const { width } = streamer(stage, racer, max, -1);
    const way = x > width + 50 ? -1 : 1;
    const isAlways = place < ALWAYS_NAMED || flyers.length <= FEW || isYou(stage, racer);
    /** @returns {Patch} */
    const patch = (/** @type {number} */ drop) => [
      x + way * (48 + width / 2),
      y + drop,
      width,
      2 * HALF - 4,
    ];
    const isFree = (/** @type {number} */ drop, /** @type {Patch[]} */ others) =>
      y + drop > HALF &&
      y + drop < height - HALF &&
      !others.some((other) => touch(patch(drop), other));
    const drops = [0, -24, 24, ...(isAlways ? [-52, 52, -100, 100] : [])];
    const drop =
      drops.find((each) => isFree(each, [...taken, ...hulls])) ??
      drops.find((each) => isAlways && isFree(each, taken));
    if (drop === undefined) {
      flyer.named = -2; // It waits a little, or it would flicker.
      continue;
    }
    flyer.named = isAlways ? 1 : Math.min(1, flyer.named + elapsed * 8);
    flyer.drop = chase(flyer.drop, drop, 14, elapsed);
    if (flyer.named > 0) taken.push(patch(drop));
    const alpha = clamp(flyer.named) * flyer.shown;
    const sprite = streamer(stage, racer, max, way);
    shown.unshift({ sprite, x: x + way * 48, y: y + flyer.drop, alpha });
  }
  // The leader's is on top while two slide past each other.
  for (const { sprite, x, y, alpha } of shown) stage.stamp(sprite, x, y, alpha);
}

/** @param {RaceView} view */
export function drawRoll({ stage, camera, playback }) {
  const { width, height, rollRows } = camera.layout;
  const columns = SLOTS / rollRows;
  const each = Math.min(400, Math.floor(width / columns));
  for (const [slot, racer] of playback.event.field.roll.entries()) {
    if (!racer) continue;
    const x = width / 2 + ((slot % columns) - columns / 2) * each;
    const y = height + (Math.floor(slot / columns) + 0.5) * ROLL_ROW;
    stage.stamp(chip(stage, racer, each), x, y);
    drawPlace(stage, racer, x + 42, y + 1);
  }
}

/** @param {Stage} stage @param {Racer} racer @param {number} width */
function chip(stage, racer, width) {
  const { ink, panel, soft, gold } = stage.look.theme;
  const [{ name }, colour, half] = [racer, legible(racer.colour), ROLL_ROW / 2];
  const edge = isYou(stage, racer) ? gold : mix(panel, soft, 0.4);
  return stage.sprite(
    `roll ${width} ${edge} ${colour} ${name}`,
    [0, -half, width, ROLL_ROW],
    (pen) => {
      const face = verticalGradient(pen, -half, half, panel, ink);
      shape(pen, roundedRect(4, 3 - half, width - 8, ROLL_ROW - 5, 14), face, edge, 2);
      if (name) write(pen, name, 80, 0, { size: 50, least: 38, colour, align: 0, max: width - 94 });
      else shape(pen, roundedRect(80, -7, 130, 16), colour);
    },
  );
}

/** A tick, until they have one. @param {Stage} stage @param {Racer} racer @param {number} x @param {number} y */
function drawPlace(stage, { place }, x, y) {
  const pen = stage.pen();
  if (!place) return shape(pen, `M${x - 12} ${y} l9 9 16-18`, null, stage.look.theme.cool, 6);
  const text = place < 1000 ? formatNumber(place) : formatShort(place);
  write(pen, text, x, y, { size: 34, colour: MEDALS[place - 1] ?? WHITE, max: 62 });
}
