// The room editor.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../support/browser.js";
import { until } from "../support/common.js";
import { CLIPBOARD, assertSameHash, copiedBy, shareFromMenu, walkToTheExit } from "../support/links.js";

const TEXT = "#editor textarea";
const DESK = { viewport: { width: 900, height: 500 } };

async function openEditor(tab) {
  await tab.select("Room editor");
  await tab.press("Enter");
  await tab.page.waitForSelector(TEXT);
}

const finds = (tab, words) => tab.page.locator("#editor output", { hasText: words }).waitFor();

test("a room is typed, mended, won and shared, and its link is raced and answered", async (t) => {
  const fetched = [];
  const prepare = (page) => page.on("request", (request) => fetched.push(request.url()));
  const author = await visit(t, "", { prepare, ...DESK, ...CLIPBOARD });
  await author.see(/^Title/);
  assert.deepEqual(fetched.filter((url) => /editor|legend|video/.test(url)), []);
  await openEditor(author);
  await finds(author, "No mistakes");

  await author.page.fill(TEXT, "title: Mine\n");
  await author.page.keyboard.type("#@..?..>#");
  await finds(author, 'error: line 2, column 5: unknown tile "?"');
  await author.press("F9");
  await author.see(/^Title.*line 2, column 5/);
  await author.page.click("#editor output button");
  await author.page.keyboard.type("A");
  await finds(author, "nothing opens door A");
  (await author.picture()).keep("browser-editor-findings");
  await author.page.keyboard.press("Backspace");
  await finds(author, "No mistakes");

  const share = () => author.page.click("#editor >> text=Share");
  const bare = await copiedBy(author, share);
  await author.page.focus(TEXT);
  await author.press("F9");
  await walkToTheExit(author);
  const link = await copiedBy(author, share);
  await author.page.close();

  const visitor = await visit(t, "", { url: bare });
  await visitor.see(/^Shared room/);
  await visitor.choose("Play");
  await visitor.see(/^Playing Mine/);
  await visitor.page.close();

  const receiver = await visit(t, "", { url: link, ...CLIPBOARD });
  await receiver.see(/^Watching: verified.*Won in/);
  await receiver.press("b");
  await walkToTheExit(receiver);
  const answer = await shareFromMenu(receiver, "Share your answer");
  await receiver.page.close();
  await assertSameHash(t, answer);
});

test("it starts from a shipped room, and loses no draft to that or to a reload", async (t) => {
  const tab = await visit(t, "", DESK);
  const holds = (pattern) => until(`a text of ${pattern}`, async () => pattern.test(await tab.page.inputValue(TEXT)));
  await openEditor(tab);
  await tab.page.fill(TEXT, "title: Precious\n@>");
  await tab.page.selectOption("#editor select", "hold");
  await holds(/^title: Hold/);
  await finds(tab, "No mistakes");
  await tab.page.click("#editor >> text=Play (F9)");
  await tab.see(/^Playing Hold/);
  (await tab.picture()).keep("browser-editor");

  await tab.page.reload();
  await openEditor(tab);
  await holds(/^title: Hold/);
  await tab.page.selectOption("#editor select", "swarm");
  await holds(/^title: Swarm/);
  await tab.page.selectOption("#editor select", "your earlier draft");
  await holds(/^title: Precious/);

  await tab.page.setViewportSize({ width: 360, height: 640 });
  await until("the game to make room", () => tab.page.evaluate("canvas.width === 360 && canvas.height < 320"));
  (await tab.picture()).keep("browser-editor-upright");
  await tab.page.click("#editor >> text=Close");
  await until("the game to fill the page", () => tab.page.evaluate("canvas.height === 640"));
});
