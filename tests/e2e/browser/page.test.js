// The page round the game.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { ORIGIN, SITE, visit } from "../support/browser.js";
import { ROOT, TARGET, filesIn, read, until, verify } from "../support/common.js";

const canvasSize = (tab) => tab.frame.evaluate("[canvas.clientWidth, canvas.clientHeight, canvas.width, canvas.height]");
const hasCanvas = (tab, size) => until(`a canvas of ${size}`, async () => String(await canvasSize(tab)) === String(size));

test("it has a title and an icon, and says that it is loading", async (t) => {
  let deliver;
  const isDelivered = new Promise((resolve) => (deliver = resolve));
  const prepare = (page) => page.route("**/*.wasm", (route) => isDelivered.then(() => route.continue()));
  const tab = await visit(t, "", { prepare });
  await tab.panel(/Loading/);
  assert.equal(await tab.page.title(), "Ghostloop");
  await tab.page.evaluate(() => Object.assign(new Image(), { src: document.querySelector("[rel=icon]").href }).decode());
  deliver();
  await tab.see(/^Title/);
  assert.ok(await tab.page.isHidden("#panel"));
  (await tab.picture()).keep("browser-title");
});

test("it fills the window, pixel for pixel on a dense screen, and goes fullscreen", async (t) => {
  const tab = await visit(t, "", { viewport: { width: 320, height: 240 }, deviceScaleFactor: 2 });
  await hasCanvas(tab, [320, 240, 640, 480]);
  await tab.page.setViewportSize({ width: 200, height: 300 });
  await hasCanvas(tab, [200, 300, 400, 600]);

  await tab.choose("Settings", "Fullscreen off");
  assert.ok(await tab.page.evaluate(() => Boolean(document.fullscreenElement)));
  await tab.choose("Fullscreen on");
  assert.equal(await tab.page.evaluate(() => document.fullscreenElement), null);
});

test("in another site's frame, a click gets the keyboard, and nothing scrolls or opens a menu", async (t) => {
  const tab = await visit(t, "?room=lab", { url: `${ORIGIN}/`, viewport: { width: 640, height: 360 } });
  await tab.see(/^Playing/);
  await tab.page.mouse.click(5, 295);
  await tab.startTake();
  await tab.page.click("input");
  await tab.see(/^Paused/);
  await tab.page.mouse.click(5, 295);
  await tab.resume();

  await tab.frame.evaluate(() => addEventListener("contextmenu", (event) => (window.menu = event)));
  await tab.page.mouse.click(100, 200, { button: "right" });
  await tab.page.mouse.wheel(0, 300);
  for (const key of ["Space", "ArrowDown", "PageDown", "End", "Tab"]) await tab.press(key);
  await tab.stopTake();
  await tab.frames(10);
  assert.equal(await tab.frame.evaluate(() => window.menu.defaultPrevented), true);
  assert.deepEqual(await Promise.all(tab.page.frames().map((frame) => frame.evaluate("scrollY"))), [0, 0]);
});

test("sound starts with the first gesture", async (t) => {
  // Playwright's own calls count as gestures, so the page reports by itself until the key.
  const lines = [];
  const prepare = (page) => page.on("console", (message) => lines.push(message.text()));
  const before = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...values) {
      console.log(`${this.loop ? "music" : "effect"} ${this.context.state}`);
      start.apply(this, values);
    };
    setInterval(() => document.getElementById("status")?.textContent && console.log("shown"), 200);
  };
  const tab = await visit(t, "?room=lab", { before, prepare });
  await until("the game", () => lines.length >= 3);
  assert.deepEqual(new Set(lines), new Set(["shown"]));
  await tab.point(50, 50);
  await tab.down("Click");
  await until("music and a shot", () => lines.includes("music running") && lines.includes("effect running"));
});

test("without WebGL it says so", async (t) => {
  const before = () => (HTMLCanvasElement.prototype.getContext = () => null);
  await (await visit(t, "", { before })).panel(/needs WebGL/);
});

test("a room that does not exist is named", async (t) => {
  await (await visit(t, "?room=<i>attic")).panel(/<i>attic: no such room/);
});

test("a panic shows its message, and offers the run", async (t) => {
  const tab = await visit(t, "?room=lab&panic-at=70", { expected: /a drill/ });
  await tab.panel(/crashed.*a drill/s);
  (await tab.picture()).keep("browser-panic");
  const run = await tab.download(() => tab.page.click("text=Download the run"));
  assert.deepEqual([verify(run).ok, verify(run).ticks], [true, 70]);
});

test("the zip is the site, with index.html at its top and the licences", () => {
  const files = (folder) => filesIn(folder, "").map((file) => [path.relative(folder, file), fs.readFileSync(file)]);
  assert.deepEqual(files(SITE), files(path.join(TARGET, "web")));
  assert.ok(fs.existsSync(path.join(SITE, "index.html")));
  for (const name of ["Ghostloop", "macroquad", "miniquad", "quad-snd", "nanoserde"]) {
    assert.match(read(path.join(SITE, "LICENSES.txt")), new RegExp(`^=+\n${name}\\b`, "m"));
  }
});

test("`cargo web serve` serves the game", async (t) => {
  const server = spawn("cargo", ["web", "serve", "--port", "0"], { cwd: ROOT, stdio: ["ignore", "pipe", "ignore"] });
  t.after(async () => server.kill() && (await once(server, "exit")));
  let url;
  for await (const line of createInterface(server.stdout)) if ((url = line.match(/http:\S+/)?.[0])) break;
  assert.match(url, /^http:\/\/127\.0\.0\.1:/);
  await (await visit(t, "?room=lab&seed=7", { url })).see(/^Playing Lab/);
});
