import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../support/browser.js";
import { filesIn, inspect, readJson, until } from "../support/common.js";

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

for (const [reducedMotion, level] of [["reduce", "none"], ["no-preference", "100%"]]) {
  test(`with prefers-reduced-motion: ${reducedMotion}, shake, lean and flashes start at ${level}`, async (t) => {
    const tab = await visit(t, "", { reducedMotion });
    await tab.choose("Settings");
    for (const setting of ["Shake", "Lean", "Flashes"]) await tab.select(`${setting} ${level}`);
  });
}
