/** The race's sound effects, under the names of what sets them off. */

import { TURN } from "../../core/motion.js";
import { arpeggio, bell, blast, rumble, slide, steady } from "../../core/sound-effects.js";

/** @import { Effect } from "../../core/sound-effects.js" */

/**
 * Noise that swells and dies, while its colour slides.
 * @param {number} gain @param {number} seconds @param {number} from @param {number} to
 * @returns {Effect}
 */
function rush(gain, seconds, from, to) {
  const wave = (/** @type {number} */ sampleRate) => {
    const noise = rumble(sampleRate);
    return (/** @type {number} */ time) => {
      const share = time / seconds;
      return gain * noise(from + (to - from) * share) * Math.sin(Math.PI * share ** 0.6);
    };
  };
  return { seconds, gap: seconds, vary: 0.1, wave };
}

/** @type {Record<string, Effect>} */
export const SOUNDS = {
  launch: { seconds: 1.8, gap: 1, wave: blast(0.2, 1400, 1.6) },
  boost: rush(0.1, 0.55, 300, 5000),
  comment: {
    seconds: 0.4,
    gap: 0.3,
    vary: 0.12,
    wave: steady(
      0.17,
      (time) => slide(time, 620, 140, 26) * Math.exp(-11 * time) + bell(time, 330, 30),
    ),
  },
  portal: {
    seconds: 0.5,
    gap: 0.4,
    vary: 0.05,
    wave: steady(0.1, (time) => slide(time, 200, 2400, 4) * Math.exp(-5 * time)),
  },
  whirl: {
    seconds: 0.9,
    gap: 0.8,
    vary: 0.08,
    wave: steady(
      0.09,
      (time) => slide(time + 0.004 * Math.sin(TURN * 8 * time), 900, 200, 2) * (1 - time),
    ),
  },
  storm: {
    seconds: 0.4,
    gap: 0.4,
    vary: 0.1,
    wave: steady(
      0.07,
      (time) =>
        Math.sign(slide(time, 260, 90, 9)) * Math.sin(TURN * 31 * time) * Math.exp(-5 * time),
    ),
  },
  slime: {
    seconds: 0.5,
    gap: 0.5,
    vary: 0.15,
    wave: steady(
      0.15,
      (time) =>
        slide(time % 0.15, 90, 620, 9) *
        Math.sin((Math.PI * time) / 0.15) ** 2 *
        Math.exp(-4 * time),
    ),
  },
  checkpoint: { seconds: 0.6, gap: 0.5, wave: steady(0.1, arpeggio([988, 1319, 1976], 0.07, 10)) },
  home: { seconds: 1, gap: 1, wave: steady(0.11, arpeggio([1568, 1568, 1568, 1568], 0.13, 9)) },
  photo: {
    seconds: 2.4,
    gap: 2,
    wave: steady(0.34, (time) => bell(time % 0.6, 62, 14) + 0.7 * bell(time % 0.6, 55, 14, 0.18)),
  },
  shutter: rush(0.25, 0.12, 9000, 2500),
};
