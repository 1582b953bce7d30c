import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../support/browser.js";
import { inspect, lastTick, until } from "../support/common.js";
import { Thumbs } from "../support/thumbs.js";

for (const [name, viewport] of [["upright", { width: 240, height: 480 }], ["sideways", { width: 480, height: 240 }]]) {
  test(`on a phone held ${name}, thumbs work a menu, both sticks and the record button`, async (t) => {
    const tab = await visit(t, "?room=lab", { viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 1.5 });
    const thumbs = await Thumbs.on(tab);
    await tab.see(/^Playing Lab/);

    await thumbs.tap("REC");
    await tab.see(/recording/);
    await thumbs.push([-30, 0], [0, -30]);
    await tab.frames(10);
    (await tab.picture()).keep(`browser-phone-${name}`);
    // With a third finger, while both sticks are held.
    await thumbs.tap("REC");
    await tab.see(/^Playing(?!.*recording)/);
    await thumbs.tap("II");
    await tab.see(/^Paused/);
    await thumbs.lift();
    await thumbs.choose("Leave room");

    const ghost = inspect(await tab.finishedGhost());
    assert.ok(ghost.last[0] < ghost.first[0] && ghost.shots > 0, JSON.stringify(ghost));
    const { aim } = lastTick(await until("the run", async () => (await tab.replays())[0])).player;
    assert.deepEqual(aim.map(Math.sign), [0, -1]);
  });
}
