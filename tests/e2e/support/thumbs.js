// Fingers on an emulated touch screen.

import assert from "node:assert/strict";

/** As in src/controls/touch.rs: view units from the right, and from the top or, if negative, the bottom. */
const BUTTONS = { REC: [52, -290], DASH: [52, -205], II: [36, 66] };

export class Thumbs {
  fingers = [];

  static async on(tab) {
    const devtools = await tab.context.newCDPSession(tab.page);
    return Object.assign(new Thumbs(), { tab, devtools }, tab.page.viewportSize());
  }

  async send(type, touchPoints) {
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async touch(x, y) {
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

  async tap(button) {
    const [right, down] = BUTTONS[button].map((units) => (units * Math.min(this.width, this.height)) / 480);
    await this.touch(this.width - right, (this.height + down) % this.height);
    await this.lift(1);
  }

  /** Puts a thumb on each side of the screen, and slides them this far. */
  async push(left, right) {
    await this.slide(await this.touch(0.3 * this.width, 0.85 * this.height), left);
    await this.slide(await this.touch(0.7 * this.width, 0.85 * this.height), right);
  }

  /** Slides a finger up the screen, the middle first, until an item is under it, and lifts it there. */
  async choose(label) {
    const step = Math.min(this.width, this.height) / 18;
    const finger = await this.touch(0, 0);
    for (const x of [0.5, 0.2, 0.8].map((share) => share * this.width)) {
      for (let y = this.height / 2 + 9 * step - 1; y > this.height / 2 - 9 * step; y -= step) {
        await this.slide(finger, [x - finger.x, y - finger.y]);
        await this.tab.frames();
        if ((await this.tab.place()).includes(`: ${label}`)) return this.lift();
      }
    }
    assert.fail(`found no item "${label}"`);
  }
}
