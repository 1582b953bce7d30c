/* global wasm_exports, gl */

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../support/browser.js";
import { filesIn, inspect, lastTick, readJson, shipped, until, verify } from "../support/common.js";

/** Runs in the page. `pad.set("A Down", axes)` holds just those buttons. */
function plugIn() {
  const names = "A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right".split(" ");
  const set = (held, axes = [0, 0, 0, 0]) => {
    Object.assign(window.pad, { axes, buttons: names.map((name) => ({ pressed: held.split(" ").includes(name) })) });
  };
  window.pad = { connected: true, mapping: "standard", timestamp: 0, set };
  set("");
  navigator.getGamepads = () => [null, window.pad];
}

/** Makes the tab's keys those of the pad, so that menus are worked as in any other test. */
async function visitWithPad(t, query) {
  const tab = await visit(t, query, { before: plugIn });
  tab.set = async (held, axes) => {
    await tab.page.evaluate(([held, axes]) => window.pad.set(held, axes), [held, axes]);
    await tab.frames();
  };
  tab.down = (key) => tab.set({ ArrowDown: "Down", Enter: "A", Escape: "Start", F2: "X" }[key] ?? key);
  tab.up = () => tab.set("");
  return tab;
}

test("a gamepad works the menus, plays, records and watches", async (t) => {
  const tab = await visitWithPad(t);
  await tab.choose("Settings");
  await tab.set("", [-1, 0, 0, 0]);
  await tab.see(/Volume 60%/);
  await tab.press("B");
  await tab.see(/^Title/);
  await tab.choose("Lab");

  await tab.startTake();
  await tab.set("RT", [-1, 0, 0, 1]);
  await tab.frames(10);
  await tab.stopTake();
  const ghost = inspect(await tab.finishedGhost());
  assert.ok(ghost.last[0] < ghost.first[0] && ghost.shots > 0, JSON.stringify(ghost));

  await tab.press("Y");
  await tab.see(/^Watching: verified/);
  await tab.press("B");
  await tab.see(/^Playing/);
  assert.deepEqual(lastTick(await tab.leave()).player.aim.map(Math.sign), [0, 1]);
});

/**
 * Runs in the page: plays a run's input on the pad, on a clock of its own. A blow holds the game for some frames, so
 * after each frame it pauses, which saves the run, and reads there how many ticks have gone by.
 */
async function perform(rows) {
  const [store, { saveAndPause }] = await Promise.all([import("./store.js"), import("./window.js")]);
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

  frame(0, "Back");
  frame(0, "");
  for (let tick = 0; tick < inputs.length + 600; ) {
    const has = (word, at = tick) => Number((inputs[Math.min(at, inputs.length - 1)]?.words ?? "").includes(word));
    const held = [has("fire") && "RT", has("dash") && "LT", has("record") > has("record", tick - 1) && "X"].join(" ");
    frame(16.667, held, [has("right") - has("left"), has("down") - has("up"), ...(inputs[tick] ?? inputs.at(-1)).aim]);
    saveAndPause();
    if (document.getElementById("status").textContent.startsWith("Results")) break;
    tick = JSON.parse(store.read(store.list().findLast((name) => name.endsWith(".replay.json")))).ticks;
    frame(0, "Start");
  }
  window.pad.set("");
  performance.now = realNow;
  Object.assign(gl, { drawElements, drawElementsInstanced });
}

test("winning the first room saves progress and the best run, and opens the way on", async (t) => {
  const { seed, input } = readJson(shipped("hold.replay.json"));
  const tab = await visitWithPad(t, `?room=hold&seed=${seed}`);
  await tab.see(/^Playing/);
  await tab.page.evaluate(perform, input);
  await tab.see(/^Room won/);
  (await tab.picture()).keep("browser-won");
  await tab.choose("Next room");
  const bests = async () => filesIn(await tab.saved(), ".progress.json").flatMap((file) => readJson(file).bests);
  const best = await until("the best", async () => (await bests())[0]);
  assert.deepEqual([best.room, verify(`${tab.folder}/${best.replay}`).outcome], ["hold", "won"]);

  await tab.page.goto(tab.url.split("?")[0]);
  await tab.choose("Continue");
  assert.notEqual(await tab.place(), "Playing Hold");
});
