// A real <input>, laid over whichever of the toy's text fields has the focus. It brings the system's
// keyboard, its input methods and its clipboard, and hands the toy the whole text at each change.

/** @import { Core } from "./core.js" */

export class TextField {
  /** The address of the text of the field that is covered, or 0. */
  #covered = 0;
  #composing = false;

  /**
   * @param {Core} core
   * @param {HTMLInputElement} input
   * @param {() => void} wake
   */
  constructor(core, input, wake) {
    this.core = core;
    this.input = input;
    input.addEventListener("input", () => {
      core.call("set_field_text", input.value);
      wake();
    });
    input.addEventListener("compositionstart", () => (this.#composing = true));
    input.addEventListener("compositionend", () => (this.#composing = false));
  }

  /**
   * Call after drawing.
   * @param {number} density Canvas pixels to a CSS pixel.
   */
  follow(density) {
    const { core, input } = this;
    const field = core.call("field_text");
    const arrived = field !== this.#covered;
    this.#covered = field;
    if (field === 0) {
      if (arrived) {
        input.blur();
        input.hidden = true;
      }
      return;
    }
    const box = new Float64Array(core.memory, core.call("field_box"), 4);
    const [left, top, right, bottom] = box.map((pixels) => pixels / density);
    Object.assign(input.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${right - left}px`,
      height: `${bottom - top}px`,
    });
    const text = core.text("field_text") ?? "";
    if (input.value !== text && (arrived || !this.#composing)) {
      input.value = text;
    }
    if (arrived) {
      input.placeholder = core.text("field_blank") ?? "";
      input.hidden = false;
      input.focus({ preventScroll: true });
      input.select();
    }
  }
}
