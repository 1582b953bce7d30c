// The examples are for taking home, and examples/ is a place to try things.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { before, test } from "node:test";
import { ROOT, TARGET, copyOfCheckout, newFolder, read, readJson, until, write } from "../support/common.js";
import { blueGreen, red, white } from "../support/picture.js";
import { openDisplay } from "../support/window.js";

const TECHNIQUES = ["camera", "states", "ghost", "replay"];
const EXAMPLES = [...TECHNIQUES, "tiny"];
const BUILD = path.join(TARGET, "lifted");
const cargo = (cwd, ...words) => execFileSync("cargo", words, { cwd, stdio: "pipe" });

const EMPTY_PROJECT = `[package]
name = "my-game"
edition = "2024"

[dependencies]
macroquad = "0.4"
nanoserde = "0.2"
`;

before(() => {
  const project = newFolder();
  write("Cargo.toml", EMPTY_PROJECT, project);
  write("src/main.rs", "fn main() {}", project);
  // The lock only holds the libraries' versions still.
  const files = ["Cargo.lock", ...TECHNIQUES.map((name) => `src/${name}.rs`), ...EXAMPLES.map((name) => `examples/${name}.rs`)];
  for (const file of files) write(file, read(path.join(ROOT, file)), project);
  // Each lesson has one whole program, which needs only its technique's file.
  for (const name of TECHNIQUES) {
    const [, program] = read(path.join(ROOT, `docs/${name}.md`)).match(/```rust\n(#\[allow\(dead_code\)\][^]*?)```/);
    write(`src/bin/${name}-lesson/main.rs`, program, project);
    write(`src/bin/${name}-lesson/${name}.rs`, read(path.join(ROOT, `src/${name}.rs`)), project);
  }
  cargo(project, "build", "--examples", "--bins", "--target-dir", BUILD);
});

/** The program's window, once it has the keyboard. */
async function open(t, binary, options) {
  return (await openDisplay(t)).launch([], { binary, folder: null, announces: false, ...options });
}

/** The first line of text is white, and is many separate letters. */
function showsText(picture) {
  const columns = new Set(picture.find(white).filter(({ y }) => y < 34).map(({ x }) => x));
  return [...columns].filter((x) => !columns.has(x - 1)).length > 10;
}

const example = (name) => path.join(BUILD, "debug/examples", name);
const orange = (red, green, blue) => red > 220 && green > 130 && green < 180 && blue < 40;
const green = (red, green, blue) => green > 180 && red < 40 && blue < 80;
const count = (picture, colour, top, bottom) => picture.find(colour).filter(({ y }) => y >= top && y < bottom).length;

test("the lessons' programs that need no window do what the lessons say", () => {
  const output = (name) => String(execFileSync(path.join(BUILD, `debug/${name}-lesson`)));
  assert.equal(output("states"), "The dog starts to Bark.\nThe dog starts to Sleep.\n");
  assert.equal(output("replay"), "At tick 1000 the height is 500. First bad tick: None\nAt tick 500 the height is 250. First bad tick: None\n");
});

/** What shows in each example, in a window of 640 by 480, only while its mistake is on. */
const SHOWS_MISTAKE = {
  // The player is far to the left of the centre.
  camera: (picture) => picture.find(white).filter(({ x, y }) => x < 245 && Math.abs(y - 240) < 12).length > 200,
  // The timers are orange.
  states: (picture) => count(picture, orange, 100, 420) > 30,
  // The ring where the ghost should be is away from the ghost.
  ghost(picture) {
    const [ring, ghost] = [orange, blueGreen].map((colour) => picture.find(colour).find(({ y }) => y > 70));
    return ring !== undefined && ghost !== undefined && Math.abs(ring.x - ghost.x) > 60;
  },
  // A checksum on the timeline is red.
  replay: (picture) => count(picture, red, 380, 410) > 20,
};

for (const name of TECHNIQUES) {
  test(`copied into an empty project, ${name} shows its mistake on a click, and M ends it`, async (t) => {
    const window = await open(t, example(name));
    const isSound = (picture) => count(picture, white, 420, 480) > 100 && !SHOWS_MISTAKE[name](picture);
    await window.look(`example-${name}-1-sound`, isSound);
    await window.point(100, 450);
    await window.press("Click");
    await window.look(`example-${name}-2-mistake`, SHOWS_MISTAKE[name]);
    await window.press("m");
    await window.look(`example-${name}-3-sound-again`, isSound);
    await window.close();
    assert.equal(window.errors, "mistake: on\nmistake: off\n");
  });
}

test("the ghost example saves named fields, and the ghost is back at the next launch", async (t) => {
  const cwd = newFolder();
  const file = path.join(cwd, "example-ghost.json");
  const first = await open(t, example("ghost"), { cwd });
  await first.press("F2");
  await first.down("d");
  await first.look("example-ghost-recording", (picture) => picture.find(white).some(({ x, y }) => x > 600 && y > 340 && y < 400));
  await first.press("F2");
  await until("the ghost's file", () => fs.existsSync(file));
  await first.close();
  const { frames } = readJson(file);
  assert.ok(frames.at(-1).x > frames[0].x);

  const second = await open(t, example("ghost"), { cwd });
  await second.look("example-ghost-is-back", (picture) => picture.find(blueGreen).filter(({ x }) => x > 560).length > 300);
});

test("the replay example saves a run, and verifies it at the next launch", async (t) => {
  const cwd = newFolder();
  const file = path.join(cwd, "example-replay.json");
  const first = await open(t, example("replay"), { cwd });
  await first.down("a");
  await first.look("example-replay-recording", (picture) => count(picture, green, 380, 410) > 100);
  await first.press("r");
  await until("the replay's file", () => fs.existsSync(file));
  await first.close();
  assert.equal(readJson(file).changes[0][1].x, -4);

  const second = await open(t, example("replay"), { cwd });
  await second.point(630, 395);
  await second.down("Click");
  await second.look("example-replay-verified", (picture) => count(picture, green, 380, 410) > 100 && count(picture, green, 40, 62) > 100);
});

test("an example that can't read or save its file says so, and goes on", async (t) => {
  const cwd = newFolder();
  fs.mkdirSync(path.join(cwd, "example-replay.json"));
  const window = await open(t, example("replay"), { cwd });
  await window.look("example-replay-not-read", showsText);
  await window.press("r");
  await window.look("example-replay-not-saved", (picture) => count(picture, green, 40, 62) > 100);
  await window.close();
  assert.match(window.errors, /^Can't read example-replay.json: /);
});

test("in tiny F2 makes a ghost, the replay starts without it and makes it again, and a new game keeps it", async (t) => {
  const hasGhost = (picture) => picture.find(blueGreen).length > 200;
  const tiny = await open(t, example("tiny"));
  assert.ok(!hasGhost(await tiny.look("example-tiny-1-start", (picture) => count(picture, white, 48, 84) > 100)));
  await tiny.press("F2");
  await tiny.down("d");
  await tiny.look("example-tiny-2-recording", (picture) => picture.find(blueGreen).length > 80);
  await tiny.up("d");
  await tiny.press("F2");
  await tiny.look("example-tiny-3-ghost", hasGhost);
  await tiny.press("r");
  await tiny.look("example-tiny-4-replay", (picture) => !hasGhost(picture));
  await tiny.look("example-tiny-5-replayed-ghost", hasGhost);
  await tiny.press("n");
  await tiny.down("a");
  await tiny.look("example-tiny-6-new-game", hasGhost);
  await tiny.close();
  assert.equal(tiny.errors, "");
});

const ORDINARY_PROGRAM = `use macroquad::{audio, prelude::*};

#[macroquad::main("Hello")]
async fn main() {
    let sound = audio::load_sound("beep.wav").await.unwrap();
    loop {
        audio::play_sound_once(&sound);
        draw_text("Hello from an ordinary macroquad program", 16.0, 28.0, 24.0, WHITE);
        next_frame().await;
    }
}
`;
/** A header for 16-bit mono at 44.1 kHz, and two samples. */
const BEEP = "524946462800000057415645666d7420100000000100010044ac00008858010002001000646174610400000000100010";

test("an ordinary macroquad program put in examples/ links, shows text, and is quiet with no sound device", async (t) => {
  const checkout = copyOfCheckout();
  write("examples/hello.rs", ORDINARY_PROGRAM, checkout);
  write("beep.wav", Buffer.from(BEEP, "hex"), checkout);
  // A release is the harder case: its link-time optimisation hides the standard library from the ALSA stand-in.
  cargo(checkout, "build", "--locked", "--release", "--example", "hello", "--target-dir", TARGET);

  const env = { ALSA_CONFIG_PATH: write("alsa.conf", "") };
  const hello = await open(t, path.join(TARGET, "release/examples/hello"), { cwd: checkout, env });
  await hello.look("example-hello", showsText);
  await hello.close();
  assert.deepEqual([hello.errors, hello.lines], ["", []]);
});
