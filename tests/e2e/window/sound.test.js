// Sound on Linux, through a sound server of the test's own, whose only device is a null one.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { newFolder, room, until, write } from "../support/common.js";
import { openDisplay } from "../support/window.js";

const NO_MUSIC = JSON.stringify({ format: "ghostloop-settings", version: 1, music: 0 });

test("a shot reaches the device, through a buffer of at most 24 ms", async (t) => {
  const display = await openDisplay(t);
  const socket = path.join(newFolder(), "socket");
  Object.assign(display.env, {
    PULSE_SERVER: `unix:${socket}`,
    XDG_RUNTIME_DIR: newFolder(),
    ALSA_CONFIG_PATH: write("alsa.conf", "pcm.default { type pulse }"),
  });
  const modules = ["module-null-sink", `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
  const options = ["-n", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm", "-vv"];
  const server = display.start("pulseaudio", [...options, ...modules.map((module) => `--load=${module}`)], { stdio: "pipe" });
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  await until(() => `the sound server. ${log}`, () => display.run("pactl", "info").catch(() => false));

  let isHeard = false;
  const listener = display.start("parec", ["--device=@DEFAULT_MONITOR@", "--latency-msec=20"], { stdio: "pipe" });
  listener.stdout.on("data", (bytes) => (isHeard ||= bytes.some((byte) => byte !== 0)));

  const folder = path.dirname(write("20260101-000000-00000000.settings.json", NO_MUSIC));
  const game = await display.launch(["--room", room("hall")], { folder });
  const [, milliseconds] = await until(() => `the game's stream. ${log}`, () => log.match(/Requested tlength=([\d.]+) ms/));
  assert.ok(Number(milliseconds) <= 24, `${milliseconds} ms`);

  await until("some sound to have been listened to", () => listener.stdout.bytesRead > 200_000);
  assert.ok(!isHeard, "it is silent before the shot");
  await game.point(320, 100);
  await game.down("Click");
  await until("the shot", () => isHeard);
  await game.close();
  assert.equal(game.errors, "");
});
