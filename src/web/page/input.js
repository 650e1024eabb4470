// The pointer, the wheel and the keys.

/** @import { Core } from "./core.js" */
/** @import { Screen } from "./screen.js" */

const SHIFT = 1;
const CTRL = 2;
const ALT = 4;

/** How far one notch of a wheel scrolls, in pixels, lines and pages. */
const NOTCH = [100, 3, 1];

/** A touchpad's pinch comes as Ctrl and a wheel that turns far less. */
const PINCH_GAIN = 7;

/** Of MouseEvent.buttons, by MouseEvent.button. */
const BUTTON_BITS = [1, 4, 2];

/**
 * The Command key stands in for Ctrl, and AltGr is only a way of typing.
 * @param {MouseEvent | KeyboardEvent} event
 */
function modifiersOf(event) {
  const held = (event.ctrlKey || event.metaKey ? CTRL : 0) | (event.altKey ? ALT : 0);
  return (event.shiftKey ? SHIFT : 0) | (event.getModifierState("AltGraph") ? 0 : held);
}

/**
 * Keys that stay the browser's: its tabs, its hard reload, and pasting, which it sends as an event.
 * @param {KeyboardEvent} event
 */
function isForBrowser(event) {
  return (
    (modifiersOf(event) & CTRL) !== 0 &&
    (/^Digit|^Tab$/.test(event.code) || /^(v|V|R|Q|q)$/.test(event.key))
  );
}

export class Input {
  /** @type {Set<number>} The pointers that are down. */
  #down = new Set();
  /** @type {Map<string, number>} So that a key goes up as what it went down as. */
  #pressedAs = new Map();

  /**
   * @param {Core} core
   * @param {Screen} screen
   * @param {() => void} wake Asks for a frame.
   * @param {() => void} answer Does at once what the toy wants. A browser lets a page copy, download
   *   or bring up the keyboard only while it handles the player's own press.
   */
  constructor(core, screen, wake, answer) {
    this.core = core;
    this.screen = screen;
    this.wake = wake;
    this.answer = answer;
  }

  get dragging() {
    return this.#down.size > 0;
  }

  listen() {
    const { canvas } = this.screen;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event));
    canvas.addEventListener("pointerleave", (event) => {
      if (event.pointerType !== "touch") {
        this.#send("leave", event);
      }
    });
    canvas.addEventListener("pointercancel", () => this.#letGo());
    canvas.addEventListener("wheel", (event) => this.#turn(event), { passive: false });
    // These would take the focus from the text field, bring up a menu or a lens, or zoom the page.
    for (const type of ["mousedown", "touchend", "contextmenu", "gesturestart", "selectstart"]) {
      canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
    }
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#keyUp(event));
    addEventListener("blur", () => this.#letGo());
  }

  /**
   * @param {"down" | "move" | "up" | "leave"} type
   * @param {PointerEvent} event
   * @param {{ clientX: number, clientY: number }} at
   */
  #send(type, event, at = event) {
    const { density } = this.screen;
    const finger = event.pointerType === "touch" ? (event.pointerId & 0xffffff) + 1 : 0;
    const [x, y] = [at.clientX * density, at.clientY * density];
    this.core.call("pointer", type, x, y, event.button, finger, modifiersOf(event));
    this.wake();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!document.hasFocus()) {
      focus();
    }
    this.#down.add(event.pointerId);
    this.#send("down", event);
    if (event.isTrusted) {
      this.screen.canvas.setPointerCapture(event.pointerId);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    // A second mouse button comes and goes as a move.
    if (event.isTrusted && event.pointerType === "mouse" && event.button >= 0) {
      this.#send(event.buttons & BUTTON_BITS[event.button] ? "down" : "up", event);
      return;
    }
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event]) {
      this.#send("move", event, sample);
    }
  }

  /** @param {PointerEvent} event */
  #release(event) {
    this.#down.delete(event.pointerId);
    this.#send("up", event);
    this.answer();
  }

  #letGo() {
    this.#down.clear();
    this.#pressedAs.clear();
    this.core.call("blur");
    this.wake();
  }

  /** @param {WheelEvent} event */
  #turn(event) {
    event.preventDefault();
    const { density } = this.screen;
    const turned = -event.deltaY / NOTCH[event.deltaMode];
    const notches = event.ctrlKey && Math.abs(turned) < 0.3 ? turned * PINCH_GAIN : turned;
    this.core.call("wheel", event.clientX * density, event.clientY * density, notches, modifiersOf(event));
    this.wake();
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const steers = ["Enter", "Escape", "Tab"].includes(event.key);
    const typing = event.target instanceof HTMLInputElement;
    if (event.isComposing || (typing && !steers) || isForBrowser(event)) {
      return;
    }
    const modifiers = modifiersOf(event);
    const key = this.core.call("key_number", event.key ?? "", event.code ?? "", modifiers);
    if (this.core.call("is_shortcut", key, modifiers) || steers) {
      event.preventDefault();
    }
    this.#pressedAs.set(event.code, key);
    this.core.call("key", key, true, event.repeat, modifiers);
    if (!event.repeat) {
      this.answer();
    }
    this.wake();
  }

  /** @param {KeyboardEvent} event */
  #keyUp(event) {
    this.core.call("key", this.#pressedAs.get(event.code) ?? 0, false, false, modifiersOf(event));
    this.#pressedAs.delete(event.code);
    this.wake();
  }
}
