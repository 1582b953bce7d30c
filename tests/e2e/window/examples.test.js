// The examples are for taking home, and examples/ is a place to try things.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { before, test } from "node:test";
import { ROOT, TARGET, copyOfCheckout, newFolder, read, readJson, until, write } from "../support/common.js";
import { blueGreen, white } from "../support/picture.js";
import { openDisplay } from "../support/window.js";

const EXAMPLES = ["camera", "states", "ghost", "tiny"];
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
  const files = ["Cargo.lock", "src/camera.rs", "src/states.rs", "src/ghost.rs", ...EXAMPLES.map((name) => `examples/${name}.rs`)];
  for (const file of files) write(file, read(path.join(ROOT, file)), project);
  cargo(project, "build", "--examples", "--target-dir", BUILD);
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

for (const name of EXAMPLES) {
  test(`copied into an empty project, ${name} draws shapes and text`, async (t) => {
    const example = await open(t, path.join(BUILD, "debug/examples", name));
    await example.point(400, 300);
    await example.look(`example-${name}`, (picture) => {
      const belowText = picture.find((...colour) => Math.max(...colour) > 150).filter(({ y }) => y > 70);
      return showsText(picture) && belowText.length > 100;
    });
    await example.close();
    assert.equal(example.errors, "");
  });
}

test("tiny saves the ghost that F2 records, and it is back at the next launch", async (t) => {
  const [binary, cwd] = [path.join(BUILD, "debug/examples/tiny"), newFolder()];
  const file = path.join(cwd, "tiny-ghost.json");
  const hasGhost = (picture) => picture.find(blueGreen).length > 100;

  const first = await open(t, binary, { cwd });
  assert.ok(!hasGhost(await first.look("example-tiny-1-no-ghost", showsText)));
  await first.press("F2");
  await first.down("d");
  await first.look("example-tiny-2-recording", (picture) => picture.find((...colour) => String(colour) === "229,40,56").length > 60);
  await first.press("F2");
  await until("the ghost's file", () => fs.existsSync(file));
  await first.close();
  const [, frames] = readJson(file);
  assert.ok(frames.at(-1).at[0] > frames[0].at[0]);

  await (await open(t, binary, { cwd })).look("example-tiny-3-ghost-is-back", hasGhost);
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
