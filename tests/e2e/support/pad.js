// A gamepad that a test works.

/* global wasm_exports, gl */

/** Runs in the page. `pad.set("A Down", axes)` holds just those buttons. */
export function plugIn() {
  const names = "A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right".split(" ");
  const set = (held, axes = [0, 0, 0, 0]) => {
    Object.assign(window.pad, { axes, buttons: names.map((name) => ({ pressed: held.split(" ").includes(name) })) });
  };
  window.pad = { connected: true, mapping: "standard", timestamp: 0, set };
  set("");
  navigator.getGamepads = () => [null, window.pad];
}

/**
 * Runs in the page: plays a run's input on the pad, on a clock of its own. A blow holds the game for some frames, so
 * after each frame it reads from the workings how many ticks have gone by.
 */
export function perform(rows) {
  const { dataset } = document.querySelector("canvas");
  dataset.survey = "";
  const inputs = [];
  for (const [wait, x, y, words] of rows) {
    const start = Math.max(inputs.length - 1, 0) + wait;
    while (inputs.length < start) inputs.push(inputs.at(-1) ?? { aim: [1, 0], words: "" });
    inputs[start] = { aim: [x, y], words: words ?? inputs.at(-1)?.words ?? "" };
  }
  const [realNow, { drawElements, drawElementsInstanced }] = [performance.now, gl];
  let now = performance.now();
  performance.now = () => now;
  gl.drawElements = gl.drawElementsInstanced = () => {};
  const frame = (milliseconds, held, axes) => {
    now += milliseconds;
    window.pad.set(held, axes);
    wasm_exports.frame();
  };

  frame(0, "Back R3");
  frame(0, "");
  for (let tick = 0; tick < inputs.length + 600; ) {
    const has = (word, at = tick) => Number((inputs[Math.min(at, inputs.length - 1)]?.words ?? "").includes(word));
    const held = [has("fire") && "RT", has("dash") && "LT", has("record") > has("record", tick - 1) && "X"].join(" ");
    frame(16.667, held, [has("right") - has("left"), has("down") - has("up"), ...(inputs[tick] ?? inputs.at(-1)).aim]);
    if (document.getElementById("status").textContent.startsWith("Results")) break;
    tick = Number(dataset.survey.match(/ tick (\d+):/)[1]);
  }
  window.pad.set("");
  performance.now = realNow;
  Object.assign(gl, { drawElements, drawElementsInstanced });
}
