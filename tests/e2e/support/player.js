// What a player does, the same in a window and in a browser. Keys have the browser's names.
//
// The game says what it shows in one line, such as "Paused: Resume. Reloaded hall.room": the screen, the selected item
// and any notices. Tests wait for that line, for a file or for a picture, and never for a time.

import { setTimeout as sleep } from "node:timers/promises";
import { filesIn, inspect, until } from "./common.js";

/** A subclass gives `status`, `press`, `down`, `up`, `point`, `blur`, `focus`, `frames`, `picture` and `saved`. */
export class Player {
  async see(pattern) {
    const what = async () => `${pattern}; the game says "${await this.status()}"`;
    return until(what, async () => (await this.status()).match(pattern));
  }

  /** The status without its notices. */
  async place() {
    return (await this.status()).split(". ")[0];
  }

  /** Moves down a menu to the item that starts with `label`. */
  async select(label, next = () => this.press("ArrowDown")) {
    await this.see(/^([^.]|\.\d)*: /);
    await until(`an item "${label}"`, async () => {
      const before = await this.place();
      if (before.includes(`: ${label}`)) return true;
      await next();
      await until(`the item after "${before}"`, async () => (await this.place()) !== before);
    });
  }

  /** Chooses items one after another. Each must lead somewhere else, or change. */
  async choose(...labels) {
    for (const label of labels) {
      await this.select(label);
      const before = await this.place();
      await this.press("Enter");
      await until(`"${label}" to act`, async () => (await this.place()) !== before);
    }
  }

  /** Holds keys for a moment. On a busy machine that may be a single tick. */
  async hold(...keys) {
    for (const key of keys) await this.down(key);
    await sleep(300);
    for (const key of keys) await this.up(key);
  }

  async pause() {
    await this.press("Escape");
    await this.see(/^Paused/);
  }

  async resume() {
    await this.press("Escape");
    await this.see(/^Playing/);
  }

  async startTake(key = "F2") {
    await this.press(key);
    await this.see(/^Playing.*recording/);
  }

  async stopTake(key = "F2") {
    await this.press(key);
    await this.see(/^Playing(?!.*recording)/);
  }

  /** Records a short ghost that holds these keys, and returns its file. */
  async record(...keys) {
    const before = await this.ghosts();
    await this.startTake();
    await this.hold(...keys);
    await this.stopTake();
    return until("the ghost's file", async () => {
      const file = (await this.ghosts()).find((file) => !before.includes(file));
      return file && !inspect(file).unfinished && file;
    });
  }

  async finishedGhost(index = 0) {
    return until("the ghost's file", async () => {
      const file = (await this.ghosts())[index];
      return file && !inspect(file).unfinished && file;
    });
  }

  /** A take in progress is saved every three seconds of play, so this is also a way to let them pass. */
  async autosave(index = 0) {
    return until("an autosave", async () => (await this.ghosts())[index]);
  }

  async ghosts() {
    return filesIn(await this.saved(), ".ghost.json");
  }

  async replays() {
    return filesIn(await this.saved(), ".replay.json");
  }

  /** Ends the run from the pause menu, and returns the last replay's file. */
  async leave() {
    const before = (await this.replays()).length;
    if ((await this.status()).startsWith("Playing")) await this.pause();
    await this.choose("Leave room");
    return until("the run's file", async () => (await this.replays())[before]);
  }

  /** In the hall: steps aside, since a ghost may stand just where the player does. */
  async seeAGhost(name) {
    await this.down("w");
    await this.look(name, (picture) => picture.ghostAcross());
    await this.up("w");
  }

  /** Waits for a picture that passes a test, and keeps it. */
  async look(name, isRight) {
    return until(`a picture of ${name}`, async () => {
      const picture = await this.picture();
      picture.keep(name);
      return isRight(picture) && picture;
    });
  }
}
