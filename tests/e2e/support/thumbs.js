// Fingers on an emulated touch screen. They find things through the game's survey of what it has drawn.

import { setTimeout as sleep } from "node:timers/promises";
import { inspect, until } from "./common.js";

export const PHONE = { hasTouch: true, isMobile: true };

/** Drags one finger up from a place, as one does to scroll a page. */
export async function swipeUp(tab, x, y) {
  const devtools = await tab.context.newCDPSession(tab.page);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (const up of [30, 60, 90]) await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - up }] });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export class Thumbs {
  fingers = [];
  /** Where fingers have landed since the last wait. */
  landings = [];

  static async on(tab) {
    const devtools = await tab.context.newCDPSession(tab.page);
    await tab.see(/./);
    await tab.page.evaluate(() => (document.querySelector("canvas").dataset.survey = ""));
    return Object.assign(new Thumbs(), { tab, devtools });
  }

  /** Each `target` and `text` on the screen, or scrolled off it, in CSS pixels. */
  async survey() {
    await this.tab.frames();
    const lines = await this.tab.page.evaluate(() => document.querySelector("canvas").dataset.survey);
    return [...lines.matchAll(/^(\w+) (\S+) (\S+) (\S+) (\S+) (.+)$/gm)].map(([, kind, x, y, width, height, words]) => {
      return { kind, words: words.trim(), x: Number(x), y: Number(y), width: Number(width), height: Number(height) };
    });
  }

  async send(type, touchPoints) {
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: structuredClone(touchPoints) });
  }

  /** The game ignores a press that comes soon after one nearby, even with other presses between them. */
  async avoidDoubleTap(x, y) {
    if (this.landings.some((landing) => Math.hypot(x - landing.x, y - landing.y) < 50)) {
      await sleep(400);
      this.landings = [];
    }
    this.landings.push({ x, y });
  }

  async touch(x, y) {
    await this.avoidDoubleTap(x, y);
    this.fingers.push({ x, y, id: this.fingers.length });
    await this.send("touchStart", this.fingers);
    return this.fingers.at(-1);
  }

  async slide(finger, [right, down]) {
    Object.assign(finger, { x: finger.x + right, y: finger.y + down });
    await this.send("touchMove", this.fingers);
  }

  async lift(count = this.fingers.length) {
    await this.send("touchEnd", this.fingers.splice(-count));
  }

  /** The middle of the target that starts with `label`, once a swipe or two have brought it into sight. */
  async find(label) {
    const { width, height } = this.tab.page.viewportSize();
    return until(`a target "${label}"`, async () => {
      const target = (await this.survey()).find(({ kind, words }) => kind === "target" && words.startsWith(label));
      if (!target) return false;
      const [x, y] = [target.x + target.width / 2, target.y + target.height / 2];
      if (y > 20 && y < height - 20) return [x, y];
      await this.slide(await this.touch(width / 2, height / 2), [0, y > 20 ? -height / 3 : height / 3]);
      await this.lift(1);
    });
  }

  async press(label) {
    return this.touch(...(await this.find(label)));
  }

  async tap(label) {
    await this.press(label);
    await this.lift(1);
    await this.tab.frames();
  }

  /** Sent all at once, so that a busy machine can't make them slow. */
  async quickTaps(label, count = 1) {
    const [x, y] = await this.find(label);
    await this.avoidDoubleTap(x, y);
    await this.tab.page.evaluate(([clientX, clientY, count]) => {
      const target = document.querySelector("canvas");
      const changedTouches = [new Touch({ identifier: 0, target, clientX, clientY })];
      while (count-- > 0) {
        for (const type of ["touchstart", "touchend"]) target.dispatchEvent(new TouchEvent(type, { changedTouches }));
      }
    }, [x, y, count]);
    await this.tab.frames(5);
  }

  /** Records a short ghost with a spare finger, and returns what `inspect` says of it. */
  async record() {
    await this.tap("REC");
    await this.tab.see(/recording/);
    await this.tap("STOP");
    return inspect(await this.tab.finishedGhost());
  }

  /** Puts a thumb on each side of the screen, and slides them this far. */
  async push(left, right) {
    const { width, height } = this.tab.page.viewportSize();
    await this.slide(await this.touch(0.3 * width, 0.85 * height), left);
    await this.slide(await this.touch(0.7 * width, 0.85 * height), right);
  }
}
