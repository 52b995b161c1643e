/** Effects and tunes. A crowd makes them denser, never louder. */

import { between, clamp } from "./motion.js";
import { IN_OBS } from "./obs.js";
import { EFFECTS } from "./sound-effects.js";

/** @import { Effect } from "./sound-effects.js" */

const CEILING = 0.89; // -1 dB
const HEADROOM = 4;
// OBS takes a page's sound only once Chromium has found the page louder than -72 dB, and stops 2 s
// after, so a short effect would lose its start. A hum too low and faint to hear keeps OBS
// listening, and the first effect waits for it.
const HUM = { frequency: 20, gain: IN_OBS ? 0.0009 : 0 };
const LEAD = IN_OBS ? 0.25 : 0; // Seconds.

/** Straight up to half scale, then bending towards the ceiling, which it never reaches. */
function limiterCurve() {
  return Float32Array.from({ length: 4097 }, (_, index) => {
    const level = (index / 2048 - 1) * HEADROOM;
    const [size, room] = [Math.abs(level), CEILING - 0.5];
    return size < 0.5 ? level : Math.sign(level) * (0.5 + room * Math.tanh((size - 0.5) / room));
  });
}

export class Sound {
  #context;
  #mix;
  #master;
  #hum;
  #heardFrom = LEAD;
  /** @type {Map<string | Effect, AudioBuffer>} */
  #buffers = new Map();
  /** When each effect may next start. @type {Map<Effect, number>} */
  #free = new Map();

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.#context = context;
    this.#mix = new GainNode(context, { gain: 1 / HEADROOM });
    this.#master = new GainNode(context, { gain: 0 });
    const limiter = new WaveShaperNode(context, { curve: limiterCurve() });
    this.#mix.connect(limiter).connect(this.#master).connect(context.destination);
    this.#hum = new GainNode(context, { gain: 0 });
    const wave = new OscillatorNode(context, { frequency: HUM.frequency });
    wave.connect(this.#hum).connect(context.destination);
    wave.start();
    context.addEventListener("statechange", () => {
      if (this.#isAsleep) this.#heardFrom = context.currentTime + LEAD;
    });
  }

  /** @param {number} volume From 0 to 100, on a curve that sounds even. */
  set volume(volume) {
    if (this.#master.gain.value === 0) this.#heardFrom = this.#context.currentTime + LEAD;
    this.#master.gain.value = (volume / 100) ** 1.7;
    this.#hum.gain.value = volume ? HUM.gain : 0;
  }

  get #isAsleep() {
    return this.#context instanceof AudioContext && this.#context.state !== "running";
  }

  /**
   * @param {keyof typeof EFFECTS | Effect} which One of those that all scenes have, or its own.
   * @param {number} pan From -1, left, to 1, right.
   */
  play(which, pan = 0) {
    const effect = typeof which === "string" ? EFFECTS[which] : which;
    const { gap, vary = 0 } = effect;
    const now = this.#context.currentTime;
    if (now < (this.#free.get(effect) ?? 0)) return;
    this.#free.set(effect, now + gap * between(1, 1.6));
    this.#start(this.#effect(effect), pan, between(1 - vary, 1 + vary), 1, 0);
  }

  /** @param {"sad" | "happy"} name @param {number} delay */
  async tune(name, delay = 0) {
    try {
      const buffer =
        this.#buffers.get(name) ??
        (await this.#context.decodeAudioData(await (await fetch(`tunes/${name}`)).arrayBuffer()));
      this.#buffers.set(name, buffer);
      this.#start(buffer, 0, 1, 0.6, delay);
    } catch (error) {
      console.warn(`The ${name} tune could not be played.`, error);
    }
  }

  /** @param {Effect} effect */
  #effect(effect) {
    let buffer = this.#buffers.get(effect);
    if (!buffer) {
      const { seconds, wave } = effect;
      const { sampleRate } = this.#context;
      buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
      const [samples, sample] = [buffer.getChannelData(0), wave(sampleRate)];
      for (let index = 0; index < samples.length; index++) {
        const time = index / sampleRate;
        samples[index] = sample(time) * clamp(time / 0.002) * clamp((seconds - time) / 0.02);
      }
      this.#buffers.set(effect, buffer);
    }
    return buffer;
  }

  /**
   * @param {AudioBuffer} buffer @param {number} pan @param {number} playbackRate
   * @param {number} gain @param {number} delay
   */
  #start(buffer, pan, playbackRate, gain, delay) {
    const context = this.#context;
    if (this.#master.gain.value === 0) return;
    // A browser that waits for a click would keep these, then play them all at once.
    if (this.#isAsleep && !IN_OBS) return;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source
      .connect(new GainNode(context, { gain }))
      .connect(new StereoPannerNode(context, { pan: clamp(pan, -1, 1) * 0.6 }))
      .connect(this.#mix);
    source.start(Math.max(context.currentTime + delay, this.#heardFrom));
  }
}
