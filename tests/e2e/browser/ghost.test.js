import { test } from "node:test";
import { visitRoom } from "../support/browser.js";
import { room } from "../support/common.js";
import { recordAWalk, seeTheWalk } from "../support/scenes.js";

test("F2 records a ghost, which walks again after a reload", async (t) => {
  const tab = await visitRoom(t, room("hall"));
  await recordAWalk(tab, "browser");

  await tab.page.reload();
  await tab.enter(room("hall"));
  await seeTheWalk(tab, "browser");
});
