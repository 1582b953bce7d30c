import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect, room, verify } from "../support/common.js";
import { blueGreen } from "../support/picture.js";
import { recordAWalk, seeTheWalk } from "../support/scenes.js";
import { launch } from "../support/window.js";

test("F2 records a ghost, which walks again at the next launch", async (t) => {
  const game = await launch(t, ["--room", room("hall")]);
  await recordAWalk(game, "window");
  await game.close();
  assert.ok(verify((await game.replays())[0]).ok);

  await seeTheWalk(await game.relaunch(), "window");
});

test("from the title to the lab, where a new ghost joins the shipped one", async (t) => {
  const game = await launch(t);
  await game.look("window-title", (picture) => picture.find(blueGreen).length > 0);
  await game.choose("Lab");
  await game.record("d");
  (await game.picture()).keep("window-lab");
  assert.equal(inspect(await game.leave()).ghosts, 1);

  await game.choose("Lab");
  await game.hold("a");
  assert.equal(inspect(await game.leave()).ghosts, 2);
  await game.select("Quit");
  await game.press("Enter");
  assert.equal(await game.ended(), 0);
});
