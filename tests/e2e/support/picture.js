// Screenshots, and finding things in them by colour.

import fs from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";
import { ROOT } from "./common.js";

export const blueGreen = (red, green, blue) => green > 110 && green > red + 50 && blue > red + 35;
export const white = (...colour) => Math.min(...colour) > 200;
export const red = (red, green, blue) => red > 150 && red > 2 * green && red > 2 * blue;

export class Picture {
  constructor(bytes) {
    Object.assign(this, { bytes }, PNG.sync.read(bytes));
  }

  /** The places of the pixels whose colour passes a test. */
  find(hasColour) {
    const places = [];
    for (let n = 0; n < this.width * this.height; n++) {
      if (hasColour(this.data[4 * n], this.data[4 * n + 1], this.data[4 * n + 2])) {
        places.push({ x: n % this.width, y: Math.floor(n / this.width) });
      }
    }
    return places;
  }

  /** How far across, from 0 to 1, a ghost is in the strip through the middle, where the HUD has nothing. */
  ghostAcross() {
    const places = this.find(blueGreen).filter(({ y }) => Math.abs(y / this.height - 0.5) < 0.05);
    return places.length < 60 ? undefined : places[places.length >> 1].x / this.width;
  }

  keep(name) {
    const folder = path.join(ROOT, "target/screenshots");
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, `${name}.png`), this.bytes);
  }
}
