/** The varied barrage's own effects. A target's name is its call as it sets off. */

import { TURN } from "../../core/motion.js";
import { bell, slide, steady } from "../../core/sound-effects.js";

/** @import { Effect, Wave } from "../../core/sound-effects.js" */

/** Two blasts of a chord. @param {number[]} pitches @param {number} rasp @returns {Wave} */
function horn(pitches, rasp) {
  return (time) => {
    const blown = Math.min(1, Math.abs(time - 0.24) * 14) * Math.min(1, (0.9 - time) * 6);
    const tone = (/** @type {number} */ pitch) => Math.tanh(rasp * Math.sin(TURN * pitch * time));
    return (blown * pitches.reduce((sum, pitch) => sum + tone(pitch), 0)) / pitches.length;
  };
}

/** A pitch that wobbles as it slides. @param {number} from @param {number} to @returns {Wave} */
function warble(from, to, depth = 0.002) {
  return (time) => slide(time + depth * Math.sin(time * 70), from, to, 2) * Math.exp(-2 * time);
}

/** @type {Record<string, Effect | undefined> & Record<"shield"|"ricochet"|"clang", Effect>} */
export const SOUNDS = {
  car: { seconds: 0.9, gap: 1, wave: steady(0.09, horn([415, 523], 3)) },
  blimp: { seconds: 0.9, gap: 1, wave: steady(0.14, horn([110, 165], 2)) },
  train: { seconds: 0.9, gap: 1, wave: steady(0.16, horn([622, 740, 932], 1)) },
  truck: { seconds: 0.9, gap: 1, wave: steady(0.1, horn([185, 233], 5)) },
  saucer: { seconds: 1, gap: 1, wave: steady(0.1, warble(400, 1300)) },
  "blimp down": { seconds: 1.6, gap: 1, wave: steady(0.14, warble(240, 700, 0.012)) },
  "train down": { seconds: 1.4, gap: 1, wave: steady(0.1, warble(1900, 600, 0.0002)) },
  "saucer down": { seconds: 1.4, gap: 1, wave: steady(0.12, warble(1400, 120)) },
  shield: { seconds: 0.5, gap: 1, wave: steady(0.06, warble(160, 620, 0.001)) },
  ricochet: {
    seconds: 0.3,
    gap: 0.3,
    vary: 0.2,
    wave: steady(0.07, (time) => slide(time, 3400, 1300, 8) * Math.exp(-11 * time)),
  },
  clang: {
    seconds: 1,
    gap: 1,
    wave: steady(0.14, (time) => bell(time, 311, 6) + bell(time, 845, 8)),
  },
};
