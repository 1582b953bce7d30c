// The built site in Chromium. A test fails if the page logs an error or a warning, or asks anything of another host.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { PATIENCE_MS, write } from "./common.js";
import { Picture } from "./picture.js";
import { FOLDER, ORIGIN } from "./site.js";
import { WebPlayer } from "./web-player.js";

export { ORIGIN, SITE } from "./site.js";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"],
});
after(() => browser.close());

/**
 * Opens the page in a new profile. `before` runs in the page ahead of its scripts, `prepare` gets Playwright's page
 * before it loads, and `expected` matches what may be logged. In another site's frame the game is clicked, unless
 * `clicks` is false. Other options are those of Playwright's context.
 */
export async function visit(t, query = "", { url = ORIGIN + FOLDER, before, prepare, expected, clicks = true, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 480, height: 360 }, ...options });
  // A service worker would answer requests that a test wants to hold back, so a test must ask for one.
  if (!options.serviceWorkers) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
  context.setDefaultTimeout(PATIENCE_MS);
  const complaints = [];
  context.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
  context.on("weberror", (error) => complaints.push(String(error.error())));
  context.on("dialog", (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  context.on("request", (request) => {
    const asked = new URL(request.url());
    if (asked.host && asked.port !== new URL(url).port) complaints.push(`asked for ${asked}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(complaints.filter((text) => !expected?.test(text)), []);
  });
  const tab = new Tab(context, url + query);
  await tab.open(before, prepare);
  if (clicks && tab.page.frames().length > 1) await tab.frame.click("#play");
  return tab;
}

/** Opens the page and drops a room file on it. */
export async function visitRoom(t, file, options) {
  const tab = await visit(t, "", options);
  await tab.enter(file);
  return tab;
}

class Tab extends WebPlayer {
  constructor(context, url) {
    super();
    Object.assign(this, { context, url });
  }

  async open(before, prepare) {
    this.page = await this.context.newPage();
    // Playwright catches file pickers only from a moment after its first listener. A quick `importFiles` would be too early.
    this.page.on("filechooser", () => {});
    if (before) await this.page.addInitScript(before);
    await prepare?.(this.page);
    await this.page.goto(this.url);
  }

  /** Opens the same address in a new tab of this profile. */
  async another() {
    const tab = new Tab(this.context, this.url);
    await tab.open();
    return tab;
  }

  /** The game's own frame. */
  get frame() {
    return this.page.frames().at(-1);
  }

  down = (key) => (key === "Click" ? this.page.mouse.down() : this.page.keyboard.down(key));
  up = (key) => (key === "Click" ? this.page.mouse.up() : this.page.keyboard.up(key));
  point = (x, y) => this.page.mouse.move(x, y);
  blur = () => this.frame.evaluate("canvas.blur()");
  focus = () => this.frame.evaluate("canvas.focus()");
  picture = async () => new Picture(await this.page.screenshot());

  async press(key) {
    await this.down(key);
    await this.up(key);
  }

  /** Waits for the page's own panel to say something, and returns all that it says. */
  async panel(pattern) {
    const panel = this.frame.locator("#panel", { hasText: pattern });
    await panel.waitFor();
    return panel.innerText();
  }

  /** In Recordings, opens the browser's file picker and picks files. */
  async importFiles(...files) {
    await this.select("Import a file");
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Enter")]);
    await picker.setFiles(files);
  }

  /** Does something that starts a download, and returns the file. */
  async download(start) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), start()]);
    return write(download.suggestedFilename(), fs.readFileSync(await download.path()));
  }
}
