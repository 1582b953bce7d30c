// Makes the page behave like a game's window: focus, size, fullscreen and the gamepad.

import { element, showBar } from "./notices.js";
import { wakeSound } from "./sound.js";

/** Keys that gl.js leaves to the browser, which would scroll the page round an iframe or open a search. */
const KEYS_TO_KEEP = ["PageUp", "PageDown", "Home", "End", "Slash", "Quote"];

/** A hidden or closing tab gets no more frames, so one is run here. In it the game saves what it is recording. */
export function saveAndPause() {
  wasm_exports.focus(false);
  wasm_exports.frame();
}

/**
 * gl.js keeps Tab for the game. Shift+Tab always leaves it, and so does Tab on the title, where a link comes next.
 * @param {KeyboardEvent} event
 */
function letTabLeave(event) {
  if (event.key === "Tab" && (event.shiftKey || !element("lessons").hidden)) event.stopPropagation();
}

export function tameWindow() {
  canvas.focus({ preventScroll: true });
  addEventListener("keydown", letTabLeave, true);
  // In another page's frame, the wheel scrolls that page again once the player has clicked on it.
  const passWheel = (/** @type {WheelEvent} */ event) => document.hasFocus() || event.stopPropagation();
  if (window.parent !== window) addEventListener("wheel", passWheel, { capture: true, passive: true });
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus({ preventScroll: true });
    // So that a button let go outside the canvas is still heard.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
  // Where it is not heard after all, as can happen in another site's frame, the capture still ends.
  canvas.addEventListener("lostpointercapture", (event) => {
    if (event.pointerType === "mouse") for (const button of [0, 1, 2]) wasm_exports.mouse_up(0, 0, button);
  });
  canvas.addEventListener("keydown", (event) => {
    if (KEYS_TO_KEEP.includes(event.code) && !event.ctrlKey && !event.metaKey) event.preventDefault();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Losing focus releases every key and button. gl.js watches only the window's focus.
  canvas.addEventListener("blur", () => wasm_exports.focus(false));
  canvas.addEventListener("focus", () => wasm_exports.focus(true));

  addEventListener("gamepadconnected", ({ gamepad }) => {
    if (gamepad.mapping === "standard") return;
    showBar("This browser doesn't know your gamepad's buttons, so the game can't use it. Try another browser.");
  });

  document.addEventListener("visibilitychange", () => document.hidden && saveAndPause());
  addEventListener("pagehide", saveAndPause);
  followPixelRatio(devicePixelRatio);
}

/**
 * Moving to a denser screen changes the ratio without any `resize` event.
 * @param {number} before
 */
function followPixelRatio(before) {
  const ratio = devicePixelRatio;
  if (ratio !== before) resize(canvas, wasm_exports.resize);
  requestAnimationFrame(() => followPixelRatio(ratio));
}

/** @param {boolean} on */
export function setFullscreen(on) {
  if (!document.fullscreenEnabled || on === Boolean(document.fullscreenElement)) return;
  if (on && navigator.userActivation?.isActive === false) return;
  // The whole page rather than the canvas, so that messages still show.
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

/** How far a notch or a rounded corner reaches in from the left, top, right and bottom, in CSS pixels. */
export function readInsets() {
  const { left, top, right, bottom } = getComputedStyle(element("safe"));
  return [left, top, right, bottom].map(parseFloat);
}

let gamepadsAllowed = true;

/** The standard gamepad that was used last. */
export function readGamepad() {
  /** @type {Gamepad | undefined} */
  let latest;
  try {
    for (const pad of gamepadsAllowed ? navigator.getGamepads() : []) {
      if (pad?.connected && pad.mapping === "standard" && !(latest && latest.timestamp > pad.timestamp)) latest = pad;
    }
  } catch {
    gamepadsAllowed = false; // An iframe may forbid them.
  }
  if (latest?.buttons.some((button) => button.pressed)) wakeSound();
  return latest;
}
