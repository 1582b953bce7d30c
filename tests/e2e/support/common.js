// What every test uses: waiting, scratch folders, and the commands that need no window.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const TARGET = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const BINARY = process.env.GHOSTLOOP ?? path.join(TARGET, "debug/ghostloop");
/** Long enough for a machine that is very busy. Only a failing test ever waits it out. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 180_000);

/** Asks until the answer is truthy, and returns it. `what` is a text, or a function that gives one. */
export async function until(what, ask) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
    const answer = await Promise.race([ask(), sleep(PATIENCE_MS, undefined, { ref: false })]);
    if (answer) return answer;
  }
  assert.fail(`gave up waiting for ${typeof what === "function" ? await what() : what}`);
}

const SCRATCH = fs.mkdtempSync(path.join(os.tmpdir(), "ghostloop-test-"));
process.on("exit", () => fs.rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 3 }));

export const newFolder = () => fs.mkdtempSync(path.join(SCRATCH, "folder-"));
export const room = (name) => path.join(ROOT, "tests/e2e/rooms", `${name}.room`);
export const FRAIL = path.join(ROOT, "tests/e2e/rooms/frail.ron");
export const shipped = (name) => path.join(ROOT, "ghosts/shipped", name);
export const read = (file) => fs.readFileSync(file, "utf8");
export const readJson = (file) => JSON.parse(read(file));

/** Writes a file, in a new folder unless one is given, and returns its path. An editor's save is as sudden. */
export function write(name, contents, folder = newFolder()) {
  const [file, draft] = [path.join(folder, name), path.join(SCRATCH, "draft")];
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(draft, contents);
  fs.renameSync(draft, file);
  return file;
}

/** A new folder with the files that git tracks. */
export function copyOfCheckout() {
  const copy = newFolder();
  const names = execFileSync("git", ["ls-files", "-z"], { cwd: ROOT, encoding: "utf8" }).split("\0").filter(Boolean);
  for (const name of names) fs.cpSync(path.join(ROOT, name), path.join(copy, name));
  return copy;
}

/** The paths under a folder that have this ending, sorted, which for the game's own files is oldest first. */
export function filesIn(folder, ending = ".json") {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
  return names.filter((name) => name.endsWith(ending)).sort().map((name) => path.join(folder, name));
}

/** Runs a command that prints JSON lines. It throws unless the command succeeds. */
export function ghostloop(...words) {
  const output = execFileSync(BINARY, words, { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
  return output.trim().split("\n").map((line) => JSON.parse(line));
}

export const codeOf = (file) => execFileSync(BINARY, ["link", file], { encoding: "utf8" }).trim();
export const inspect = (file) => ghostloop("inspect", "--json", file)[0];
export const verify = (file) => ghostloop("verify", "--json", file)[0];
export const trace = (file) => ghostloop("verify", "--json", "--trace", file).filter((line) => line.player);
export const lastTick = (file) => trace(file).at(-1);

/** Every file under a folder, with its text. */
export const contents = (folder, ending) => new Map(filesIn(folder, ending).map((file) => [file, read(file)]));
