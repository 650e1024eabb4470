// The canvas: its size, its safe area, and how much is drawn when frames run late.

/** @import { Core } from "./core.js" */

/** More pixels than this to a CSS pixel cost much, and can hardly be seen. */
const GREATEST_DENSITY = 2;
const LONGEST_SIDE = 8192;

/** From best to quickest. The light, which is soft anyway, gives way before the ink does. */
const QUALITIES = [
  { coarseLight: false, scale: 1 },
  { coarseLight: true, scale: 1 },
  { coarseLight: true, scale: 0.75 },
  { coarseLight: true, scale: 0.5 },
];

/** Frames are judged in runs, by the middle one, so that one slow frame changes nothing. */
const RUN_OF_FRAMES = 15;
const LATE_MILLISECONDS = 15;
const EASY_MILLISECONDS = 6; // so little that the next quality up would still be on time

export class Screen {
  /** Canvas pixels to a CSS pixel. */
  density = 1;
  quality = 0;
  /** @type {{ whole: number, drawing: number }[]} */
  #times = [];
  #presentSeconds = 0;
  #fitted = "";

  /**
   * @param {Core} core
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} safeArea
   */
  constructor(core, canvas, safeArea) {
    this.core = core;
    this.canvas = canvas;
    this.safeArea = safeArea;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.finger = matchMedia("(pointer: coarse)");
  }

  /** @param {() => void} wake Is called when the screen has changed. */
  watch(wake) {
    new ResizeObserver(wake).observe(this.safeArea);
    addEventListener("resize", wake);
    visualViewport?.addEventListener("resize", wake);
    visualViewport?.addEventListener("scroll", wake);
    this.finger.addEventListener("change", wake);
    this.canvas.addEventListener("contextrestored", () => {
      this.#fitted = "";
      wake();
    });
  }

  /** CSS pixels that are hidden at the left, top, right and bottom, by the device or its keyboard. */
  #insets() {
    const safe = this.safeArea.getBoundingClientRect();
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const seen = visualViewport ?? { offsetTop: 0, height };
    const bottom = Math.min(safe.bottom, seen.offsetTop + seen.height);
    return [safe.left, Math.max(safe.top, seen.offsetTop), width - safe.right, height - bottom];
  }

  /** Brings the canvas into line with the page. */
  fit() {
    const width = Math.max(this.canvas.clientWidth, 1);
    const height = Math.max(this.canvas.clientHeight, 1);
    const best = Math.min(devicePixelRatio, GREATEST_DENSITY, LONGEST_SIDE / Math.max(width, height));
    // Only a canvas of over a million pixels ever has fewer than the page has.
    const least = Math.min(best, 1, Math.sqrt(1e6 / (width * height)));
    const density = Math.max(best * QUALITIES[this.quality].scale, least);
    const insets = this.#insets().map((inset) => Math.max(Math.round(inset * density), 0));
    const wanted = [width, height, density, this.finger.matches, insets].join();
    if (wanted !== this.#fitted) {
      this.#fitted = wanted;
      this.density = density;
      this.canvas.width = Math.ceil(width * density);
      this.canvas.height = Math.ceil(height * density);
      this.core.call("resize", this.canvas.width, this.canvas.height, density);
      this.core.call("set_device", this.finger.matches, ...insets);
    }
  }

  /** @returns {boolean} Whether the picture changed. */
  draw() {
    const address = this.core.call("draw", QUALITIES[this.quality].coarseLight, this.#presentSeconds);
    if (address !== 0) {
      const start = performance.now();
      const { width, height } = this.canvas;
      const pixels = new Uint8ClampedArray(this.core.memory, address, 4 * width * height);
      this.context.putImageData(new ImageData(pixels, width, height), 0, 0);
      this.#presentSeconds = (performance.now() - start) / 1000;
    }
    return address !== 0;
  }

  /**
   * Notes how many milliseconds a frame took, and chooses the quality of those to come.
   * @param {number} whole
   * @param {number} drawing
   * @param {boolean} mayResize False during a drag, which counts in the canvas's pixels.
   */
  judge(whole, drawing, mayResize) {
    if (this.#times.push({ whole, drawing }) < RUN_OF_FRAMES) {
      return;
    }
    const typical = this.#times.sort((a, b) => a.whole - b.whole)[RUN_OF_FRAMES >> 1];
    this.#times = [];
    // If it is the physics that is slow, a worse picture would not help.
    const late = typical.whole > LATE_MILLISECONDS && typical.drawing > typical.whole / 3;
    const next = this.quality + (late ? 1 : typical.drawing < EASY_MILLISECONDS ? -1 : 0);
    if (QUALITIES[next] && (mayResize || QUALITIES[next].scale === QUALITIES[this.quality].scale)) {
      this.quality = next;
    }
  }

  /** A picture that will stand is worth drawing sharp. Returns whether it needs drawing again. */
  sharpen() {
    const blurred = QUALITIES[this.quality].scale < 1;
    this.quality = Math.min(this.quality, 1);
    return blurred;
  }
}
