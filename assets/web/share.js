// Links going out and coming in, and the way to the editor and the video recorder, which load only when they are used.

import { button } from "./notices.js";
import { ask } from "./requests.js";

/** Whether a video is off (0), starting (1) or being recorded (2). */
export const video = { state: 0, stop: () => {} };

/** The characters in one Discord message. */
const MESSAGE_LENGTH = 2000;

export function acceptLinks() {
  const openAddress = () => location.hash.length > 1 && ask("link", location.href);
  openAddress();
  addEventListener("hashchange", openAddress);
  document.addEventListener("paste", (event) => {
    // gl.js listens further up, and would keep the text from a text area.
    event.stopPropagation();
    if (!(event.target instanceof HTMLTextAreaElement)) ask("link", event.clipboardData?.getData("text") ?? "");
  });
}

/**
 * A text area over the game, which works where the clipboard's own functions are forbidden.
 * @param {string} label
 * @param {string} text
 * @param {[label: string, action: (text: string) => void]} choice
 */
function showBox(label, text, [verb, action]) {
  const box = document.createElement("dialog");
  const area = Object.assign(document.createElement("textarea"), { value: text, rows: 4, ariaLabel: label });
  const choose = () => {
    action(area.value);
    box.close();
  };
  area.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    choose();
  };
  box.append(label, area, button([verb, choose]), " ", button(["Close", () => box.close()]));
  box.onclose = () => {
    box.remove();
    canvas.focus();
  };
  document.body.append(box);
  box.showModal();
  area.select();
  return { box, area };
}

let wasCancelDown = false;

/**
 * B or Start closes a box on release, so that the game doesn't hear it too. Returns whether a box has the pad.
 * @param {Gamepad} pad
 */
export function workBox(pad) {
  const box = document.querySelector("dialog");
  const isCancelDown = Boolean(box) && [1, 9].some((index) => pad.buttons[index]?.pressed);
  if (wasCancelDown && !isCancelDown) box?.close();
  wasCancelDown = isCancelDown;
  return Boolean(box);
}

/** @param {string} code */
async function share(code) {
  // Without the query, which would start a room of its own.
  const url = `${location.origin}${location.pathname}#${code}`;
  const advice = url.length > MESSAGE_LENGTH ? " That is long for a chat: its file, in Recordings, may travel better." : "";
  const tell = (/** @type {string} */ deed) => ask("notice", `Link ${deed}: ${url.length} characters.${advice}`);
  try {
    const hasSheet = matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ url });
    await (hasSheet ? navigator.share({ url }) : navigator.clipboard.writeText(url));
    tell(hasSheet ? "shared" : "copied");
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    // Another site's frame, or no recent gesture. The old way to copy may work at once, and else from the button.
    const copy = () => {
      area.select();
      const isCopied = document.execCommand("copy");
      if (isCopied) tell("copied");
      return isCopied;
    };
    const { box, area } = showBox("Your link", url, ["Copy", copy]);
    if (copy()) box.close();
  }
}

/** @param {string} name */
async function recordVideo(name) {
  video.state = 1;
  try {
    const { record } = await import("./video.js");
    ask("notice", await record(name, (stop) => Object.assign(video, { state: 2, stop })));
  } catch (error) {
    ask("notice", `No video could be made: ${error}`);
  }
  video.state = 0;
}

/** @type {Promise<unknown>} Each deed waits for the last, because two imports may end in either order. */
let lastDeed = Promise.resolve();

/** @type {(deed: "toggle" | "load" | "report") => (text: string) => void} */
const inEditor = (deed) => (text) => {
  lastDeed = lastDeed
    .then(() => import("./editor.js"))
    .then((editor) => editor[deed](text))
    .catch(() => ask("notice", "The editor could not be loaded."));
};

/** @type {Record<string, (text: string) => unknown>} What the game can have the page do. */
export const deeds = {
  share,
  paste: () => showBox("Paste a link or a code", "", ["Open", (text) => ask("link", text)]),
  "toggle editor": inEditor("toggle"),
  "load draft": inEditor("load"),
  "report findings": inEditor("report"),
  "start video": recordVideo,
  "stop video": () => video.stop(),
};
