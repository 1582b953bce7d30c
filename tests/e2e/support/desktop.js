// Scenes that are played in the window of both the Linux and the Windows build. Each starts in the hall.

import assert from "node:assert/strict";
import { inspect, readJson, until } from "./common.js";

/** X's numbers for the keys that are W, A, S, D and G on QWERTY. */
const [W, A, S, D, G] = ["25", "38", "39", "40", "42"];

export async function walkByPosition(game) {
  for (const [index, [keys, sign]] of [[[W, A], -1], [[S, D], 1]].entries()) {
    await game.startTake(G);
    await game.hold(...keys);
    await game.hold(...keys);
    await game.stopTake(G);
    const { first, last } = inspect(await game.finishedGhost(index));
    assert.deepEqual([Math.sign(last[0] - first[0]), Math.sign(last[1] - first[1])], [sign, sign]);
  }
}

export async function dragOutAndBack(game) {
  await game.see(/^Playing Hall/);
  /** Records takes until one shows what is expected. */
  const takeUntil = async (what, isRight) => {
    await until(what, async () => {
      const ghost = await game.record();
      return isRight(inspect(ghost), readJson(ghost).frames.at(-1));
    });
  };
  const aimOf = ([, , x, y]) => ({ x, y });

  await game.point(320, 100);
  await game.down("Click");
  await takeUntil("fire, upward", ({ shots }, frame) => shots > 0 && aimOf(frame).y < 0);
  await game.point(330, 700);
  await takeUntil("fire, toward the pointer below the window", ({ shots }, frame) => shots > 0 && aimOf(frame).y > 300);
  await game.point(320, 100);
  await takeUntil("fire, upward again", ({ shots }, frame) => shots > 0 && aimOf(frame).y < 0);
  await game.point(330, 700);
  await takeUntil("the pointer to be out again", (_, frame) => aimOf(frame).y > 300);
  await game.up("Click");
  await takeUntil("fire to stop", ({ shots }) => shots === 0);
}
