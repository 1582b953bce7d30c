// The built site in Firefox, or in WebKitGTK, which is Safari's engine. Keys are real ones, on a display of its own.

import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { PATIENCE_MS, newFolder, until } from "./common.js";
import { Picture } from "./picture.js";
import { FOLDER, ORIGIN } from "./site.js";
import { WebPlayer } from "./web-player.js";
import { keysym, openDisplay } from "./window.js";

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** One command of the WebDriver protocol. Any of them fails if the page has opened a dialog. */
async function command(url, body, method = "POST") {
  const response = await fetch(url, { method, headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, JSON.stringify(value));
  return value;
}

const DRIVERS = { WebKit: "WebKitWebDriver", Firefox: "geckodriver" };

/** `prefs` are Firefox's preferences. Downloads go to `folder`. */
function firefoxOptions(prefs, folder) {
  const downloads = { "browser.download.folderList": 2, "browser.download.dir": folder };
  return { binary: process.env.FIREFOX, args: ["--width=640", "--height=480"], prefs: { "webgl.force-enabled": true, ...downloads, ...prefs } };
}

export async function visit(t, engine, query = "", prefs = {}) {
  let session = "";
  // Before the display's own clean-up, so that the driver is there to close the browser.
  t.after(() => session && command(session, undefined, "DELETE"));
  const display = await openDisplay(t);
  const port = await freePort();
  const driver = display.start(DRIVERS[engine], [`--port=${port}`]);
  await once(driver, "spawn");
  const address = `http://127.0.0.1:${port}`;
  await until(`${engine}'s driver`, () => fetch(`${address}/status`).catch(() => false));

  const alwaysMatch = { unhandledPromptBehavior: "dismiss and notify", timeouts: { script: PATIENCE_MS } };
  const downloads = newFolder();
  if (engine === "Firefox") alwaysMatch["moz:firefoxOptions"] = firefoxOptions(prefs, downloads);
  const { sessionId } = await command(`${address}/session`, { capabilities: { alwaysMatch } });
  session = `${address}/session/${sessionId}`;
  await command(`${session}/url`, { url: ORIGIN + FOLDER + query });
  return new Tab(display, session, downloads);
}

class Tab extends WebPlayer {
  constructor(display, session, downloads) {
    super();
    Object.assign(this, { display, session, downloads });
  }

  frame = {
    evaluate: (action, argument = null) =>
      command(`${this.session}/execute/sync`, { script: `return (${action})(arguments[0])`, args: [argument] }),
  };

  down = (key) => this.display.run("xdotool", "keydown", keysym(key));
  up = (key) => this.display.run("xdotool", "keyup", keysym(key));
  press = (key) => this.display.run("xdotool", "key", keysym(key));
  reload = () => command(`${this.session}/refresh`, {});
  picture = async () => new Picture(await this.display.run("import", "-silent", "-window", "root", "-crop", "640x480+0+0", "png24:-"));
}
