// Links in the native game, which passes them by the clipboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOf, filesIn, inspect, room, until, verify } from "../support/common.js";
import { openDisplay } from "../support/window.js";

async function walkToTheExit(game) {
  await game.see(/^Playing/);
  await game.down("d");
  await game.see(/^Room won/);
  await game.up("d");
}

test("a run is copied in one game, pasted into another and kept, and raced from the command line", async (t) => {
  const display = await openDisplay(t);
  const sender = await display.launch(["--room", codeOf(room("sprint"))]);
  await sender.press("ctrl+v");
  await sender.see(/this is not a Ghostloop link/);
  await walkToTheExit(sender);
  await sender.select("Share");
  await sender.press("Enter");
  await sender.see(/Code copied/);

  const receiver = await display.launch();
  await receiver.press("ctrl+v");
  await receiver.see(/^Watching: verified.*Won in/);
  assert.deepEqual(filesIn(receiver.folder, ""), []);
  await receiver.press("k");
  const kept = await until("the kept run", async () => (await receiver.replays())[0]);
  assert.equal(verify(kept).time_ticks, verify((await sender.replays())[0]).time_ticks);
  await receiver.close();
  await sender.close();

  const racer = await display.launch(["race", codeOf(kept)]);
  await racer.see(/^Playing Sprint.*racing/);
  await walkToTheExit(racer);
  await racer.see(/(ahead of|behind|Level with) their \d/);
  (await racer.picture()).keep("window-race-results");
  assert.equal(inspect(await until("the run", async () => (await racer.replays())[0])).seed, inspect(kept).seed);
});
