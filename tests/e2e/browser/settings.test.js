import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../support/browser.js";
import { codeOf, filesIn, inspect, lastTick, readJson, until, verify, write } from "../support/common.js";

test("a rebound key works, the old one does not, and it stays so", async (t) => {
  const tab = await visit(t);
  await tab.choose("Settings", "Keys", "Right");
  await tab.press("l");
  await tab.see(/^Keys: Right L, Right$/);
  await tab.choose("Record");
  await tab.press("k");
  await tab.see(/^Keys: Record K/);
  await until("the settings", async () => filesIn(await tab.saved()).some((file) => readJson(file).keys?.length === 2));

  await tab.page.reload();
  await tab.choose("Lab");
  await tab.startTake("k");
  await tab.press("F2");
  await tab.hold("l");
  await tab.stopTake("k");
  await tab.startTake("k");
  await tab.hold("d");
  await tab.stopTake("k");
  const [withNew, withOld] = [inspect(await tab.finishedGhost(0)), inspect(await tab.finishedGhost(1))];
  assert.ok(withNew.last[0] > withNew.first[0]);
  assert.deepEqual(withOld.last, withOld.first);
});

test("with a keyboard alone, shots go the way that you walk", async (t) => {
  const tab = await visit(t, "?room=lab");
  await tab.see(/^Playing/);
  assert.ok(inspect(await tab.record("ArrowUp", "f")).shots > 0);
  assert.deepEqual(lastTick(await tab.leave()).player.aim.map(Math.sign), [0, -1]);
});

test("at half speed with auto-aim, walking is enough to clear a room, and the run verifies", async (t) => {
  const tab = await visit(t);
  await tab.choose("Settings", "Auto-aim off", "Auto-aim aims");
  await tab.select("Game speed");
  for (let step = 0; step < 6; step++) await tab.press("ArrowLeft");
  await tab.see(/Game speed 50%/);
  await tab.choose("Back");
  await tab.enter(write("behind.room", "goal: clear\ns.......@.>\n"));
  await tab.down("ArrowRight");
  await tab.see(/^Room won/);
  assert.equal(verify(await until("the run", async () => (await tab.replays())[0])).outcome, "won");
});

test("automatic fire does not start a run that waits, but the player's own shot does", async (t) => {
  const run = { format: "ghostloop-replay", version: 1, room_text: ["s....@.>"], input: [[0, 9, 0, "right"]], ticks: 90 };
  const tab = await visit(t);
  await tab.choose("Settings", "Auto-aim off", "Auto-aim aims", "Back");
  await tab.page.evaluate((code) => (location.hash = code), codeOf(write("run.replay.json", JSON.stringify(run))));
  await tab.see(/^Invitation.*: Race/);
  await tab.press("Enter");
  await tab.see(/^Playing.*waiting/);
  await tab.frames(20);
  assert.match(await tab.status(), /waiting/);
  await tab.down("f");
  await tab.see(/^Playing(?!.*waiting)/);
});

test("shake, lean and flashes follow prefers-reduced-motion, after another setting has been changed too", async (t) => {
  const tab = await visit(t);
  for (const [reducedMotion, level, volume] of [["no-preference", "100%", 0.6], ["reduce", "none", 0.5], ["no-preference", "100%", 0.4]]) {
    await tab.page.emulateMedia({ reducedMotion });
    await tab.page.reload();
    await tab.choose("Settings");
    await tab.press("ArrowLeft");
    await tab.see(new RegExp(`Volume ${100 * volume}%`));
    for (const setting of ["Shake", "Lean", "Flashes"]) await tab.select(`${setting} ${level}`);
    await tab.choose("Back");
    await until("the settings", async () => filesIn(await tab.saved()).some((file) => readJson(file).volume === volume));
  }
});

test("with reduced motion, the title comes to rest", async (t) => {
  const tab = await visit(t, "", { reducedMotion: "reduce" });
  await tab.see(/^Title/);
  await until("two pictures that are the same", async () => {
    const before = await tab.page.screenshot();
    await tab.frames(60);
    return before.equals(await tab.page.screenshot());
  });
});
