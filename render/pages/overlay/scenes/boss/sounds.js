/** The sounds of a boss fight, and each boss's voice. */

import { TURN } from "../../core/motion.js";
import { arpeggio, bell, rumble, slide, steady } from "../../core/sound-effects.js";

/** @import { Effect, Wave } from "../../core/sound-effects.js" */
/** @import { Rig } from "./protocol.js" */

/** Up quickly, and down over the rest. @param {number} time @param {number} seconds */
function swell(time, seconds) {
  return Math.min(1, time * 12) * Math.max(0, 1 - time / seconds);
}

/** A tone with its peaks cut off, which a phone can play however low it is. @param {number} tone */
function rasp(tone) {
  return Math.tanh(tone * 5);
}

/** @param {number} seconds @param {number} gain @param {Wave} wave @returns {Effect} */
function voice(seconds, gain, wave, breath = 0, cutoff = 900) {
  return {
    seconds,
    gap: 0.8,
    wave(sampleRate) {
      const noise = rumble(sampleRate);
      return (time) => (gain * wave(time) + breath * noise(cutoff)) * swell(time, seconds);
    },
  };
}

/** Each "ha" is lower than the last. @param {number} pitch @param {number} each Seconds. */
function laugh(pitch, each, bend = 0.8) {
  return voice(1.5, 0.17, (time) => {
    const [from, since] = [pitch * 0.94 ** Math.floor(time / each), time % each];
    return rasp(slide(since, from, from * bend, 9)) * Math.sin((Math.PI * since) / each) ** 2;
  });
}

/** Square notes, one after another. @param {number[]} pitches @param {number} each @returns {Wave} */
function bleeps(pitches, each) {
  return (time) => rasp(Math.sin(TURN * pitches[Math.floor(time / each) % pitches.length] * time));
}

/** @param {number} time @param {number} rate */
function flutter(time, rate) {
  return 0.65 + 0.35 * Math.sin(TURN * rate * time);
}

/** @type {Rig["sounds"]} */
export const DRAGON = {
  cry: voice(1.5, 0.17, (time) => rasp(slide(time, 210, 70, 2)) * flutter(time, 31), 0.12),
  strike: voice(1.5, 0.06, (time) => slide(time, 120, 50, 3), 0.24, 1800),
  laugh: laugh(520, 0.17),
  death: voice(1.8, 0.13, (time) => rasp(slide(time, 700, 60, 1.1)) * flutter(time, 24), 0.05),
};

/** @type {Rig["sounds"]} */
export const KRAKEN = {
  cry: voice(1.5, 0.2, (time) => rasp(slide(time, 70, 125, 3)) * flutter(time, 11), 0.04, 300),
  strike: voice(
    1.3,
    0.22,
    (time) => slide(time % 0.13, 140, 620, 16) * swell(time % 0.13, 0.13),
    0.07,
  ),
  laugh: laugh(150, 0.26),
  death: voice(
    1.8,
    0.14,
    (time) => rasp(slide(time, 90, 900, 0.7)) * flutter(time, 19),
    0.04,
    3000,
  ),
};

/** @type {Rig["sounds"]} */
export const ROBOT = {
  cry: voice(1.4, 0.09, bleeps([697, 1336, 941, 1209, 1209, 440, 1633, 110, 110, 110], 0.09), 0.03),
  strike: voice(1.2, 0.13, (time) => rasp(slide(time % 0.15, 2400, 100, 40)), 0.1, 5000),
  laugh: laugh(220, 0.3, 1),
  death: voice(1.8, 0.11, bleeps([784, 622, 523, 392, 311, 262, 196, 131, 98], 0.2)),
};

/** @type {Record<"warning" | "shield" | "opens" | "weak", Effect>} */
export const FIGHT = {
  warning: voice(1.2, 0.09, (time) => rasp(slide(time % 0.4, 330, 560, 7))),
  shield: {
    seconds: 0.4,
    gap: 0.5,
    vary: 0.1,
    wave: steady(0.07, (time) => slide(time, 300, 900, 12) * swell(time, 0.4)),
  },
  opens: { seconds: 0.9, gap: 1, wave: steady(0.11, arpeggio([988, 1319, 1976], 0.11, 7)) },
  weak: {
    seconds: 0.4,
    gap: 0.3,
    vary: 0.06,
    wave: steady(0.11, (time) => bell(time, 1568, 12) + bell(time, 392, 16)),
  },
};
