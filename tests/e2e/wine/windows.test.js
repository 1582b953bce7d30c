// The Windows build, under Wine. GHOSTLOOP_EXE names it.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { before, test } from "node:test";
import { ROOT, TARGET, ghostloop, inspect, newFolder, room, shipped, until, verify } from "../support/common.js";
import { dragOutAndBack, walkByPosition } from "../support/desktop.js";
import { openDisplay } from "../support/window.js";

const BUILT = process.env.GHOSTLOOP_EXE ?? path.join(TARGET, "x86_64-pc-windows-gnu/debug/ghostloop.exe");
const EXE = path.join(newFolder(), "ghostloop.exe");
// Without the overrides Wine would offer to download .NET and a browser engine.
const WINE = { WINEPREFIX: newFolder(), WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=" };
const env = { ...process.env, ...WINE, DISPLAY: "" };
const beside = (name) => path.join(import.meta.dirname, name);

/** Ends this prefix's server, which holds on to the display that it first saw. */
function stopWine() {
  spawnSync("wineserver", ["--kill"], { env });
  spawnSync("wineserver", ["--wait"], { env });
}

function wine(...words) {
  const output = path.join(newFolder(), "output");
  try {
    // To a file, because Wine's services would keep a pipe open.
    execFileSync("wine", words, { env, cwd: ROOT, stdio: ["ignore", fs.openSync(output, "w"), "ignore"] });
  } finally {
    stopWine();
  }
  return fs.readFileSync(output, "utf8");
}

const setDpi = (dpi) => wine("reg", "add", "HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dpi, "/f");

before(() => {
  fs.copyFileSync(BUILT, EXE);
  execFileSync("x86_64-w64-mingw32-gcc", ["-shared", "-o", path.join(EXE, "../bcryptprimitives.dll"), beside("prng.c")]);
  wine("wineboot", "--init");
});

async function launch(t, words, options) {
  t.after(stopWine);
  const display = await openDisplay(t, options);
  if (options?.layout) await display.run("setxkbmap", options.layout);
  return display.launch([EXE, ...words], { binary: "wine", env: { ...WINE, ...options?.env } });
}

test("the shipped runs verify, to the same hashes as on Linux", () => {
  const verdict = ({ ok, ticks, outcome, hash }) => ({ ok, ticks, outcome, hash });
  const here = ghostloop("verify", "--json", shipped("")).map(verdict);
  const there = wine(EXE, "verify", "--json", "ghosts\\shipped").trim().split("\n");
  assert.ok(here.length > 0);
  assert.deepEqual(there.map((line) => verdict(JSON.parse(line))), here);
});

test("F2 records a ghost that is seen, and the run verifies on Linux", async (t) => {
  const game = await launch(t, ["--room", room("hall")]);
  await game.see(/^Playing Hall/);
  const { first, last, shots } = inspect(await game.record("d", "Click"));
  assert.ok(last[0] > first[0] && shots > 0);
  await game.seeAGhost("windows-ghost");
  assert.ok(verify(await game.leave()).ok);
  await game.close();
  // There is no sound device, which Wine complains of and the game doesn't.
  assert.equal(game.errors.replace(/^ALSA lib.*\n/gm, ""), "");
});

test("keys go by position on AZERTY", async (t) => {
  await walkByPosition(await launch(t, ["--room", room("hall")], { layout: "fr" }));
});

test("no input method gets the keys, before or after the window has been away", async (t) => {
  const game = await launch(t, ["--room", room("hall")], { env: { WINEDEBUG: "-all,+imm" } });
  // Wine logs each input context that becomes active. The game's window is the first to have one.
  const contexts = () => {
    const lines = [...game.errors.matchAll(/ImmSetActiveContext \((\w+), (\w+), 1\)/g)];
    return lines.filter(([, window]) => window === lines[0][1]).map(([, , context]) => parseInt(context, 16));
  };
  await game.see(/^Playing/);
  await game.blur();
  await game.see(/^Paused/);
  const before = contexts();
  assert.equal(before.at(-1), 0);
  await game.focus();
  await until("the window to be active again", () => contexts().length > before.length);
  await game.press("Escape");
  await game.see(/^Playing/);
  assert.deepEqual(contexts().slice(before.length).filter(Boolean), []);
});

test("aim and fire follow the pointer out of the window and back", async (t) => {
  await dragOutAndBack(await launch(t, ["--room", room("hall")]));
});

test("after fullscreen the window has its old size and place", async (t) => {
  const game = await launch(t, []);
  await game.xdotool("windowmove", game.id, 100, 60);
  await game.resize(600, 400);
  const placeAndSize = async () => (await game.geometry()).replace(/^Window.*/, "");
  const before = await placeAndSize();
  await game.choose("Settings", "Fullscreen off");
  await game.hasSize("1280x800");
  await game.focus();
  await game.choose("Fullscreen on");
  await until(async () => `${before}, not ${await placeAndSize()}`, async () => (await placeAndSize()) === before);
});

test("a dropped folder is refused by name, and the same file can be dropped twice", async (t) => {
  const game = await launch(t, []);
  const drop = async (file) => {
    const source = await game.display.launch([beside("drag.tcl"), file], { binary: "wish", folder: null, announces: false });
    await source.xdotool("windowmove", "--sync", source.id, 640, 0);
    await source.point(900, 200);
    await source.down("Click");
    for (let x = 880; x > 300; x -= 40) {
      await source.point(x, 200);
      await source.frames();
    }
    await source.up("Click");
    return source;
  };
  const dropAndSee = async (file, pattern) => {
    const source = await drop(file);
    await game.see(pattern);
    await source.kill();
    await game.focus();
  };

  await dropAndSee(path.join(ROOT, "docs"), /docs: not imported: a folder, not a file/);
  for (let time = 0; time < 2; time++) {
    await dropAndSee(shipped("hold.replay.json"), /^Watching/);
    await game.press("Escape");
    await game.see(/^(?!Watching)/);
  }
});

test("at 200% the window opens twice as large", async (t) => {
  setDpi("192");
  const game = await launch(t, [], { screen: "3200x1800", shrinksWindows: false });
  t.after(() => setDpi("96"));
  await game.hasSize("2560x1440");
});
