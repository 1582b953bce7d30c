// The lessons in learn/.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { SITE, visit } from "../support/browser.js";
import { ROOT, filesIn, read, until } from "../support/common.js";
import { Picture } from "../support/picture.js";
import { PHONE, swipeUp } from "../support/thumbs.js";

const TECHNIQUES = ["camera", "states", "ghost", "replay"];
const DESKTOP = { viewport: { width: 560, height: 560 }, permissions: ["clipboard-read", "clipboard-write"] };
const UPRIGHT = { ...PHONE, deviceScaleFactor: 2, viewport: { width: 360, height: 640 } };

/** Opens a lesson, and waits until its example runs. `lines` has what the example has logged. */
async function open(t, name, options) {
  const lines = [];
  const prepare = (page) => page.on("console", (message) => lines.push(message.text()));
  const tab = await visit(t, `learn/${name}.html`, { ...options, prepare });
  await tab.page.waitForSelector("#cover >> text=to play");
  return Object.assign(tab, { lines });
}

const picture = async (tab) => new Picture(await tab.page.locator("canvas").screenshot());
const hasLogged = (tab, line) => until(line, () => tab.lines.findLast((text) => text.startsWith("mistake:")) === line);

/** Walks and records, as far as the example has those, presses `keys`, and expects the picture to change. */
async function play(tab, name, keys = []) {
  const before = await picture(tab);
  await tab.point(350, 300);
  await tab.press("F2");
  await tab.hold("d");
  await tab.hold("s");
  await tab.press("F2");
  for (const key of keys) await tab.press(key);
  await tab.frames(10);
  const after = await picture(tab);
  after.keep(name);
  assert.ok(!after.data.equals(before.data), "the picture stands still");
}

for (const name of [...TECHNIQUES, "tiny"]) {
  test(`${name} can be played, and its files copied`, async (t) => {
    const tab = await open(t, name, DESKTOP);
    await tab.page.click("#cover");
    await play(tab, `lesson-${name}`, ["r"]);
    if (name !== "tiny") {
      await tab.press("m");
      await hasLogged(tab, "mistake: on");
      await play(tab, `lesson-${name}-mistake`);
      await tab.press("m");
      await hasLogged(tab, "mistake: off");
    }

    const files = name === "tiny" ? ["examples/tiny.rs"] : [`src/${name}.rs`, `examples/${name}.rs`];
    for (const file of files) {
      const section = tab.page.locator(".file", { has: tab.page.locator("b", { hasText: file }) });
      await section.getByRole("button").click();
      await section.getByRole("button", { name: "Copied" }).waitFor();
      assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), read(path.join(ROOT, file)));
    }
  });
}

for (const name of TECHNIQUES) {
  test(`on a phone ${name} fits the width, and a finger switches its mistake`, async (t) => {
    const tab = await open(t, name, UPRIGHT);
    assert.equal(await tab.page.evaluate("document.documentElement.scrollWidth"), UPRIGHT.viewport.width);
    await tab.page.tap("#cover");
    const { width, height } = await tab.page.locator("canvas").boundingBox();
    // In each example the switch is the first button of the bottom row.
    const position = { x: 0.15 * width, y: 0.94 * height };
    for (const line of ["mistake: on", "mistake: off"]) {
      await tab.page.tap("canvas", { position });
      await hasLogged(tab, line);
    }
    (await tab.picture()).keep(`lesson-${name}-phone`);
  });
}

test("the wheel scrolls the page until the example is clicked, and again after Esc", async (t) => {
  const tab = await open(t, "camera", DESKTOP);
  const scrollsBy = async (pixels) => {
    const before = await tab.page.evaluate("scrollY");
    await tab.point(400, 350);
    await tab.page.mouse.wheel(0, pixels);
    await tab.frames(20);
    return (await tab.page.evaluate("scrollY")) - before;
  };
  assert.equal(await scrollsBy(20), 20);
  await tab.page.mouse.click(400, 350);
  assert.equal(await scrollsBy(20), 0);
  await tab.press("Escape");
  assert.equal(await scrollsBy(20), 20);
  await tab.press("Enter");
  await tab.press("Tab");
  assert.equal(await tab.page.evaluate("document.activeElement.tagName"), "A");
});

test("an example rests while it is scrolled out of view", async (t) => {
  const tab = await open(t, "states", DESKTOP);
  const isRunning = () =>
    tab.page.evaluate(async () => {
      const before = window.animation_frame_timeout;
      for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame);
      return window.animation_frame_timeout !== before;
    });
  await tab.page.click("text=Go to the code");
  await until("it to rest", async () => !(await isRunning()));
  await tab.page.evaluate("scrollTo(0, 0)");
  await until("it to run", isRunning);
});

test("a swipe over an example that was not tapped scrolls the page", async (t) => {
  const tab = await open(t, "camera", UPRIGHT);
  await swipeUp(tab, 180, 400);
  await until("the page to scroll", () => tab.page.evaluate("scrollY > 0"));
});

test("the game's title links to the lessons, and they link back", async (t) => {
  const tab = await visit(t);
  await tab.see(/^Title/);
  await tab.press("Tab");
  await tab.press("Enter");
  await tab.page.click("#cards >> text=Ghost");
  await tab.page.waitForSelector("#cover >> text=to play");
  await tab.page.click("text=Play the game");
  await tab.page.waitForSelector("#lessons");
  await tab.choose("Lab");
  assert.ok(await tab.page.isHidden("#lessons"));
});

test("every link in learn/ leads to a file, and to a heading if it names one", () => {
  const broken = [];
  for (const page of filesIn(path.join(SITE, "learn"), ".html")) {
    for (const [, name, heading] of read(page).matchAll(/<\w+ [^>]*?\b(?:href|src)="(?!https?:)([^"#]*)#?([^"]*)"/g)) {
      const file = name ? path.join(SITE, "learn", name) : page;
      const isRight = fs.existsSync(file) && (!heading || read(file).includes(` id="${heading}"`));
      if (!isRight) broken.push(`${path.basename(page)}: ${name}#${heading}`);
    }
  }
  assert.deepEqual(broken, []);
});
