// Scenes that are played both in a window and in a browser.

import assert from "node:assert/strict";
import { inspect } from "./common.js";
import { red } from "./picture.js";

/** In the hall: move, shoot, F2, walk to the right wall shooting, F2. */
export async function recordAWalk(player, name) {
  await player.see(/^Playing Hall/);
  const before = await player.look(`${name}-1-no-ghost`, (picture) => picture.ghostAcross() === undefined);
  await player.point(before.width / 2, before.height / 8);
  await player.press("a");
  await player.hold("Click");

  await player.startTake();
  await player.down("d");
  await player.down("Click");
  await player.look(`${name}-2-recording`, (picture) => picture.find(red).length > before.find(red).length + 500);
  await player.autosave();
  await player.up("Click");
  await player.stopTake();
  await player.up("d");

  const ghost = inspect(await player.finishedGhost());
  assert.ok(ghost.last[0] > ghost.first[0] && ghost.shots > 0, JSON.stringify(ghost));
}

/** With nobody at the keys, the ghost is seen on its way, then at the wall, then on its way again. */
export async function seeTheWalk(player, name) {
  const isOnItsWay = (picture) => picture.ghostAcross() < 0.75;
  await player.look(`${name}-3-ghost-walks`, isOnItsWay);
  await player.look(`${name}-4-ghost-arrives`, (picture) => picture.ghostAcross() > 0.8);
  await player.look(`${name}-5-ghost-loops`, isOnItsWay);
}
