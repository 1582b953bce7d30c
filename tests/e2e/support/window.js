// The native game on a display of its own, worked with real key and mouse events.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { BINARY, newFolder, until, write } from "./common.js";
import { Picture } from "./picture.js";
import { Player } from "./player.js";

const KEYSYMS = { Enter: "Return", Backspace: "BackSpace", Space: "space", PageUp: "Prior", PageDown: "Next" };
export const keysym = (key) => KEYSYMS[key] ?? key.replace("Arrow", "");

/** No borders, no keys of its own, and every window in the screen's corner. */
const openbox = (size) => `<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse/><applications>
  <application class="*"><decor>no</decor>${size}
  <position force="yes"><x>0</x><y>0</y></position></application></applications></openbox_config>`;
const SMALL = "<size><width>640</width><height>480</height></size>";

/** Starts an X server and a window manager, which last as long as the test. Software draws small windows sooner. */
export async function openDisplay(t, { screen = "1280x800", shrinksWindows = true } = {}) {
  const children = [];
  t.after(async () => {
    for (const child of children.reverse()) {
      // Xvfb has a socket to remove.
      if (child.kill(child.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL")) await once(child, "exit");
    }
  });
  const env = { ...process.env, HOME: newFolder(), XDG_DATA_HOME: "", LP_NUM_THREADS: "0", RUST_BACKTRACE: "0" };
  const start = (program, words, options = {}) => {
    children.push(spawn(program, words, { stdio: "ignore", ...options, env: { ...env, ...options.env } }));
    return children.at(-1);
  };
  const run = async (program, ...words) => {
    return (await promisify(execFile)(program, words.map(String), { env, encoding: "buffer", maxBuffer: 1 << 26 })).stdout;
  };

  const words = ["-screen", "0", `${screen}x24`, "-nolisten", "tcp", "-noreset"];
  const server = start("Xvfb", ["-displayfd", "1", ...words], { stdio: ["ignore", "pipe", "ignore"] });
  let number = "";
  server.stdout.on("data", (text) => (number += text));
  await until("Xvfb", () => number.endsWith("\n"));
  env.DISPLAY = `:${number.trim()}`;
  start("openbox", ["--sm-disable", "--config-file", write("rc.xml", openbox(shrinksWindows ? SMALL : ""))]);
  await until("the window manager", () => run("wmctrl", "-m").catch(() => false));
  // A key whose release is late must not repeat.
  await run("xset", "r", "off");

  const display = { env, home: env.HOME, start, run, launch: (words, options) => new Game(display).launch(words, options) };
  return display;
}

export const launch = async (t, words, options) => (await openDisplay(t)).launch(words, options);

class Game extends Player {
  lines = [];
  errors = "";

  constructor(display) {
    super();
    this.display = display;
  }

  /** With `folder: null` the game chooses its own. A program other than the game `announces` nothing. */
  async launch(words = [], { folder = newFolder(), binary = BINARY, env, cwd = newFolder(), announces = true } = {}) {
    Object.assign(this, { words, folder });
    const others = await this.windows();
    this.process = this.display.start(binary, [...words, ...(folder ? ["--ghosts", folder] : [])], {
      stdio: "pipe",
      cwd,
      env: { GHOSTLOOP_ANNOUNCE: "1", ...env },
    });
    createInterface(this.process.stdout).on("line", (line) => this.lines.push(line));
    this.process.stderr.on("data", (text) => (this.errors += text));
    this.process.on("close", (status, signal) => (this.ending = { status: status ?? signal }));
    this.id = await until(
      () => `a window. ${this.errors}`,
      async () => this.ending || (await this.windows()).find((id) => !others.includes(id)),
    );
    await until("the first frame", () => !announces || this.lines.length > 0 || this.ending);
    await this.focus();
    return this;
  }

  /** The same command again, on the same folder. */
  relaunch(words = this.words) {
    return this.display.launch(words, { folder: this.folder });
  }

  async windows() {
    // It fails when there is none, or when one closes under it.
    return String(await this.display.run("wmctrl", "-l").catch(() => "")).match(/^0x\w+/gm) ?? [];
  }

  status() {
    assert.equal(this.ending, undefined, `the game has ended. ${this.errors}`);
    return this.lines.at(-1) ?? "";
  }

  xdotool = (...words) => this.display.run("xdotool", ...words);
  down = (key) => (key === "Click" ? this.xdotool("mousedown", 1) : this.xdotool("keydown", keysym(key)));
  up = (key) => (key === "Click" ? this.xdotool("mouseup", 1) : this.xdotool("keyup", keysym(key)));
  press = (key) => (key === "Click" ? this.xdotool("click", 1) : this.xdotool("key", keysym(key)));
  /** Every window is in the screen's corner. */
  point = (x, y) => this.xdotool("mousemove", x, y);
  blur = () => this.xdotool("windowminimize", this.id);
  /** Time for a frame or two, unless the machine is busy. */
  frames = () => sleep(30);
  saved = () => this.folder;

  async focus() {
    await until("the keyboard", async () => {
      const owner = await this.xdotool("windowactivate", this.id, "getwindowfocus").catch(() => "");
      return this.ending || Number(owner) === Number(this.id);
    });
  }

  async picture() {
    return new Picture(await this.display.run("import", "-silent", "-window", this.id, "-quality", 10, "png24:-"));
  }

  async resize(width, height) {
    await this.xdotool("windowsize", this.id, width, height);
    await this.hasSize(`${width}x${height}`);
  }

  geometry = async () => String(await this.xdotool("getwindowgeometry", this.id));

  async hasSize(size) {
    const what = async () => `a size of ${size}. ${await this.geometry()}`;
    await until(what, async () => (await this.geometry()).includes(`Geometry: ${size}\n`));
  }

  /** The exit status, or the signal. */
  async ended() {
    const { status } = await until("the game to end", () => this.ending);
    await until("its window to go", async () => !(await this.windows()).includes(this.id));
    return status;
  }

  /** As with the window's close button. */
  async close() {
    await this.display.run("wmctrl", "-ic", this.id);
    assert.equal(await this.ended(), 0, this.errors);
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.ended();
  }
}
