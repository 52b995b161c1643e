/** Each sound effect, as a function of time. */

import { TURN } from "./motion.js";

/** @typedef {(time: number) => number} Wave */

/**
 * @typedef {object} Effect
 * @property {number} seconds
 * @property {number} gap The least time between two of them.
 * @property {number} [vary] How far the pitch may stray, so that repeats don't drone.
 * @property {(sampleRate: number) => Wave} wave
 */

/**
 * A struck note that starts at `start`.
 * @param {number} time @param {number} pitch @param {number} decay
 */
export function bell(time, pitch, decay, start = 0) {
  const age = time - start;
  if (age < 0) return 0;
  const phase = TURN * pitch * age;
  const tone = Math.sin(phase) + 0.3 * Math.sin(2 * phase) + 0.12 * Math.sin(3 * phase);
  return tone * Math.exp(-decay * age) * Math.min(1, age / 0.003);
}

/**
 * A pitch that slides.
 * @param {number} time @param {number} from @param {number} to @param {number} rate
 */
export function slide(time, from, to, rate) {
  return Math.sin(TURN * (to * time + ((from - to) * (1 - Math.exp(-rate * time))) / rate));
}

/** Noise with little above a cut-off. @param {number} sampleRate */
export function rumble(sampleRate) {
  let level = 0;
  return (/** @type {number} */ cutoff) => {
    const share = 1 - Math.exp((-TURN * cutoff) / sampleRate);
    level += share * (Math.random() * 2 - 1 - level);
    return level / Math.sqrt(share);
  };
}

/** @param {number[]} pitches @param {number} step @param {number} decay @returns {Wave} */
export function arpeggio(pitches, step, decay) {
  return (time) => pitches.reduce((sum, pitch, at) => sum + bell(time, pitch, decay, at * step), 0);
}

/** @param {number} gain @param {Wave} wave @returns {() => Wave} */
export function steady(gain, wave) {
  return () => (time) => gain * wave(time);
}

/** @param {number} gain @param {number} cutoff @param {number} decay @returns {Effect["wave"]} */
export function blast(gain, cutoff, decay) {
  return (sampleRate) => {
    const noise = rumble(sampleRate);
    return (time) => {
      const roar = noise(90 + cutoff * Math.exp(-2 * decay * time)) * Math.exp(-decay * time);
      return gain * (0.7 * roar + 0.6 * slide(time, 150, 42, 12) * Math.exp(-1.6 * decay * time));
    };
  };
}

/**
 * @type {Record<"open"|"tick"|"go"|"shot"|"hit"|"shatter"|"crunch"|"alarm"|"boom"|"away"|"flip"|"rattle"|"laser"|"critical"|"power"|"thanks", Effect>}
 */
export const EFFECTS = {
  open: { seconds: 1.1, gap: 1, wave: steady(0.16, arpeggio([392, 523, 659, 784], 0.1, 6)) },
  tick: { seconds: 0.25, gap: 0.3, wave: steady(0.24, (time) => bell(time, 587, 18)) },
  go: { seconds: 0.8, gap: 1, wave: steady(0.16, arpeggio([784, 1175], 0, 5)) },
  shot: {
    seconds: 0.2,
    gap: 0.11,
    vary: 0.14,
    wave: steady(0.13, (time) => slide(time, 1500, 240, 22) * Math.exp(-16 * time)),
  },
  hit: {
    seconds: 0.3,
    gap: 0.1,
    vary: 0.05,
    wave: steady(0.1, (time) => {
      const thump = slide(time, 260, 90, 40) * Math.exp(-30 * time);
      return 1.4 * thump + bell(time, 988, 40) + bell(time, 1319, 16, 0.05);
    }),
  },
  shatter: {
    seconds: 0.25,
    gap: 0.16,
    vary: 0.18,
    wave: (sampleRate) => {
      const [noise, chimes] = [rumble(sampleRate), arpeggio([2637, 3520, 2093], 0.03, 35)];
      return (time) => 0.12 * noise(6000) * Math.exp(-38 * time) + 0.045 * chimes(time);
    },
  },
  flip: {
    seconds: 0.22,
    gap: 0.15,
    vary: 0.08,
    wave: (sampleRate) => {
      const noise = rumble(sampleRate);
      return (time) => 0.13 * noise(900 + 30_000 * time) * Math.sin((Math.PI * time) / 0.22) ** 4;
    },
  },
  rattle: {
    seconds: 1.1,
    gap: 0.5,
    vary: 0.06,
    wave: steady(0.17, (time) =>
      [0, 0.07, 0.22, 0.27, 0.33, 0.46, 0.52, 0.6, 0.68, 0.76, 0.84, 0.92, 1].reduce(
        (sum, start, at) => sum + bell(time, 760 + ((at * 310) % 700), 90, start) * (1 - start / 2),
        0,
      ),
    ),
  },
  laser: {
    seconds: 0.35,
    gap: 0.2,
    vary: 0.08,
    wave: steady(0.09, (time) => {
      const beam = slide(time, 3200, 700, 9) + 0.5 * slide(time, 3260, 712, 9);
      return beam * Math.exp(-9 * time);
    }),
  },
  critical: { seconds: 0.5, gap: 0.4, wave: steady(0.1, arpeggio([1319, 1760, 2637], 0.04, 11)) },
  power: { seconds: 1, gap: 1, wave: steady(0.12, arpeggio([523, 659, 784, 1047, 1319], 0.06, 7)) },
  thanks: { seconds: 1, gap: 1, wave: steady(0.13, arpeggio([784, 988, 1175, 1568], 0.09, 6)) },
  crunch: { seconds: 0.6, gap: 0.5, wave: blast(0.26, 3000, 8) },
  alarm: { seconds: 0.8, gap: 1, wave: steady(0.15, arpeggio([880, 659, 880, 659], 0.15, 11)) },
  boom: { seconds: 2, gap: 1, wave: blast(0.42, 2600, 2.4) },
  away: { seconds: 0.9, gap: 1, wave: steady(0.16, arpeggio([659, 523, 784], 0.14, 7)) },
};
