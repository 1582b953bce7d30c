import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../support/browser.js";
import { until, write } from "../support/common.js";

/** Keeps the set of sounds that are looping. */
function watchTracks() {
  window.tracks = new Set();
  const { start, disconnect } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...values) {
    if (this.loop) window.tracks.add(this);
    return start.apply(this, values);
  };
  AudioBufferSourceNode.prototype.disconnect = function (...values) {
    window.tracks.delete(this);
    return disconnect.apply(this, values);
  };
}

test("the tune changes with the room's act, and the old one stops", async (t) => {
  const tab = await visit(t, "", { before: watchTracks });
  const lengths = () => tab.page.evaluate(() => [...window.tracks].map((track) => track.buffer.duration.toFixed(2)));
  // A tune is known by the length of its six tracks.
  async function hear(seconds) {
    await until(`tracks of ${seconds} s`, async () => (await lengths()).includes(seconds));
    assert.deepEqual(await lengths(), Array(6).fill(seconds));
  }
  await tab.choose("Settings");
  await hear("4.00");
  await tab.drop(write("tower.room", "act: 3\n#####\n#@..#\n#####\n"));
  await hear("3.52");
});
