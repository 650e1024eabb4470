// Plays the toy's synthesiser, in short pieces laid end to end a little ahead of time.

/** @import { Core } from "./core.js" */

const SAMPLE_RATE = 48000; // SYNTH_RATE
const PIECE = 1024;
const SECONDS_AHEAD = 0.07;

export class Speaker {
  /** @type {AudioContext | null} */
  #context = null;
  /** When the next piece is due, by the context's clock. */
  #next = 0;
  #playing = false;

  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    // A page may make no sound until it has been pressed.
    const allow = () => {
      if (this.#context === null && "AudioContext" in window) {
        this.#context = new AudioContext({ sampleRate: SAMPLE_RATE });
        this.#playing = true;
      }
      if (this.#playing && this.#context?.state !== "running") {
        this.#context?.resume().catch(() => {});
      }
    };
    addEventListener("pointerdown", (event) => event.pointerType === "mouse" && allow(), true);
    addEventListener("pointerup", allow, true);
    addEventListener("keydown", allow, true);
  }

  get audible() {
    return this.#context !== null;
  }

  /** Call every frame. Returns whether there is more to play. */
  play() {
    const context = this.#context;
    if (context === null) {
      return false;
    }
    const sounding = this.core.call("is_sounding") !== 0;
    if (sounding !== this.#playing) {
      this.#playing = sounding;
      // A running context keeps the processor busy, even with silence.
      (sounding ? context.resume() : context.suspend()).catch(() => {});
    }
    this.#next = Math.max(this.#next, context.currentTime);
    while (sounding && this.#next < context.currentTime + SECONDS_AHEAD) {
      this.#queuePiece(context);
    }
    return sounding;
  }

  /** @param {AudioContext} context */
  #queuePiece(context) {
    const address = this.core.call("sound", PIECE);
    const pairs = new Float32Array(this.core.memory, address, 2 * PIECE);
    const buffer = context.createBuffer(2, PIECE, SAMPLE_RATE);
    for (const side of [0, 1]) {
      const samples = buffer.getChannelData(side);
      for (let i = 0; i < PIECE; i++) {
        samples[i] = pairs[2 * i + side];
      }
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#next);
    this.#next += PIECE / SAMPLE_RATE;
  }
}
