/** The tug's own sound effects. */

import { TURN } from "../../core/motion.js";
import { arpeggio, blast, rumble, slide, steady } from "../../core/sound-effects.js";

/** @import { Effect } from "../../core/sound-effects.js" */

/** A thud, and the twang of the gift's spring. @type {Effect} */
export const SLAM = {
  seconds: 0.7,
  gap: 0.3,
  vary: 0.1,
  wave(sampleRate) {
    const thud = blast(0.24, 1800, 11)(sampleRate);
    return (time) => {
      const twang = Math.sin(TURN * (170 + 110 * time) * time + 5 * Math.sin(TURN * 15 * time));
      return thud(time) + 0.13 * twang * Math.exp(-5 * time);
    };
  },
};

/** Each team has its own call. @type {Effect[]} */
export const LEAD = [
  [392, 392, 523],
  [659, 587, 784],
].map((notes) => ({ seconds: 0.9, gap: 0.5, wave: steady(0.17, arpeggio(notes, 0.12, 7)) }));

/** @type {Effect} */
export const DRUM_ROLL = {
  seconds: 1.6,
  gap: 1,
  wave(sampleRate) {
    const noise = rumble(sampleRate);
    return (time) => (0.05 + 0.09 * time) * noise(2400) * Math.exp(-3 * ((time * 17) % 1));
  },
};

/** @param {number} time */
function thump(time) {
  return time < 0 ? 0 : slide(time, 170, 62, 30) * Math.exp(-16 * time);
}

/** @type {Effect} */
export const HEARTBEAT = {
  seconds: 0.5,
  gap: 0.4,
  wave: steady(0.4, (time) => thump(time) + 0.7 * thump(time - 0.19)),
};
