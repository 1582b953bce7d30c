// An installed game needs nothing from the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, TARGET, copyOfCheckout, inspect, newFolder } from "../support/common.js";
import { openDisplay } from "../support/window.js";

// Unoptimised, and in one folder for both, to be quick.
const BUILD = path.join(TARGET, "install");
const env = { ...process.env, CARGO_TARGET_DIR: BUILD, CARGO_PROFILE_DEV_OPT_LEVEL: "0", CARGO_INCREMENTAL: "0" };
const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, env, encoding: "utf8", stdio: "pipe" });

async function installAndPlay(t, source, ...words) {
  const root = newFolder();
  run(root, "cargo", "install", "--debug", "--locked", "--root", root, ...words);
  fs.rmSync(source, { recursive: true });

  const display = await openDisplay(t);
  const game = await display.launch(["--room", "lab"], { binary: path.join(root, "bin/ghostloop"), folder: null });
  game.folder = path.join(display.home, ".local/share/ghostloop");
  assert.equal(inspect(await game.record("d")).room, "lab");
  await game.close();
}

test("installed from a git URL, it plays and records into the data folder", async (t) => {
  const repository = copyOfCheckout();
  run(repository, "git", "init");
  run(repository, "git", "add", "--all");
  run(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--message=Copy");
  await installAndPlay(t, repository, "--git", pathToFileURL(repository).href);
});

test("installed from the packaged crate, it does the same", async (t) => {
  const [packages, unpacked] = [path.join(BUILD, "package"), newFolder()];
  fs.rmSync(packages, { recursive: true, force: true });
  run(ROOT, "cargo", "package", "--locked", "--no-verify", "--allow-dirty");
  const crate = fs.readdirSync(packages).find((name) => name.endsWith(".crate"));
  run(unpacked, "tar", "--extract", "--strip-components=1", "--file", path.join(packages, crate));
  await installAndPlay(t, unpacked, "--path", unpacked);
});
