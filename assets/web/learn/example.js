// Runs a lesson's example. A cover lies over it until it is clicked, so the wheel and a swipe scroll the page.

const cover = /** @type {HTMLButtonElement} */ (document.getElementById("cover"));
const label = /** @type {HTMLElement} */ (cover.firstElementChild);

/** @param {string} message */
function stop(message) {
  label.textContent = message;
  cover.onclick = () => location.reload();
  cover.hidden = false;
}

/** gl.js's own `load` can't report a failure. */
async function start() {
  register_plugins(plugins);
  // The examples are silent, and a browser warns if sound is started before a click.
  importObject.env.audio_init = () => {};
  // Use every pixel of a phone's screen, or small text is hard to read.
  const { setup_canvas_size } = importObject.env;
  importObject.env.setup_canvas_size = () => setup_canvas_size(true);
  if (!canvas.getContext("webgl", { alpha: false })) return stop("This example needs WebGL");
  const response = await fetch(String(canvas.dataset.wasm));
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), importObject);
  wasm_memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  wasm_exports = /** @type {Game} */ (/** @type {unknown} */ (instance.exports));
  wasm_exports.main();
  new IntersectionObserver(runOnlyInView).observe(canvas);

  label.textContent = matchMedia("(pointer: coarse)").matches ? "Tap to play" : "Click to play";
  cover.onclick = () => {
    cover.hidden = true;
    canvas.focus();
  };
  canvas.addEventListener("focus", () => wasm_exports.focus(true));
  canvas.addEventListener("blur", () => {
    // This lets go of every key.
    wasm_exports.focus(false);
    // Coming back from another window, the example still has the keyboard.
    if (document.activeElement !== canvas) cover.hidden = false;
  });
  // So that a button let go outside the example is still heard.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("keydown", leaveByKey, true);
  // A phone does not move the focus when text is touched.
  addEventListener("pointerdown", (event) => event.target === canvas || canvas.blur());
}

/**
 * Spares the battery while the lesson is read.
 * @param {IntersectionObserverEntry[]} changes
 */
function runOnlyInView(changes) {
  blocking_event_loop = !changes[changes.length - 1].isIntersecting;
  importObject.env.sapp_schedule_update();
}

/** @param {KeyboardEvent} event */
function leaveByKey(event) {
  // gl.js would keep Tab for the example.
  if (event.key === "Tab") event.stopPropagation();
  if (event.key === "Escape" && event.target === canvas) {
    cover.hidden = false;
    cover.focus();
  }
}

start().catch((error) => {
  console.error(error);
  stop("The example could not be loaded. Click to reload");
});
