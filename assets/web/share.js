// Links going out and coming in, and the way to the editor and the video recorder, which load only when they are used.

import { button } from "./notices.js";
import { ask } from "./requests.js";
import * as store from "./store.js";

/** Whether a video is off (0), starting (1) or being recorded (2). */
export const video = { state: 0, stop: () => {} };

/** The characters in one Discord message. */
const MESSAGE_LENGTH = 2000;
/** Where the editor of release 0.2 kept its rooms, in localStorage. The newest is last. */
const OLD_DRAFTS = ["ghostloop-earlier-draft", "ghostloop-draft"];

export function acceptLinks() {
  for (const key of OLD_DRAFTS) bringOldDraft(key);
  openAddress();
  addEventListener("hashchange", openAddress);
  document.addEventListener("paste", (event) => {
    // gl.js listens further up, and would keep the text from a text area.
    event.stopPropagation();
    if (!(event.target instanceof HTMLTextAreaElement)) ask("link", event.clipboardData?.getData("text") ?? "");
  });
}

/** The code is taken out of the address, so that a reload does not open it again, and following the link again does. */
function openAddress() {
  if (location.hash.length <= 1) return;
  ask("link", location.href);
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * Has the game add it to the collection, and removes it only once it is safely there.
 * @param {string} key
 */
function bringOldDraft(key) {
  try {
    const text = localStorage.getItem(key);
    if (!text) return;
    ask("old draft", text);
    const timer = setInterval(() => {
      if (!store.list("rooms/").some((name) => store.read(name)?.endsWith(text))) return;
      localStorage.removeItem(key);
      clearInterval(timer);
    }, 100);
  } catch {
    // localStorage is blocked, so there is no draft.
  }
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

/** The page's public address, if it is known. A frame's own may be gone after the next upload, as on itch.io. */
function siteAddress() {
  const given = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  if (given) return given;
  // Without the query, which would start a room of its own.
  return window.parent === window ? location.origin + location.pathname : undefined;
}

/** @param {string} code */
async function share(code) {
  const site = siteAddress();
  const text = site ? `${site}#${code}` : code;
  let advice = site ? "" : " Your friend opens Ghostloop, chooses Paste a link, and pastes it there.";
  if (text.length > MESSAGE_LENGTH) advice += " That is long for a chat: its file, in Recordings, may travel better.";
  const copied = "copied: paste it in a message";
  const noun = site ? "Link" : "Code";
  const tell = (/** @type {string} */ verb) => ask("notice", `${noun} ${verb}.${advice}`);
  try {
    const shared = site ? { url: text } : { text };
    const hasSheet = matchMedia("(pointer: coarse)").matches && navigator.canShare?.(shared);
    await (hasSheet ? navigator.share(shared) : navigator.clipboard.writeText(text));
    tell(hasSheet ? "shared" : copied);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    // Another site's frame, or no recent gesture. The old way to copy may work at once, and else from the button.
    const copy = () => {
      area.select();
      const isCopied = document.execCommand("copy");
      if (isCopied) tell(copied);
      return isCopied;
    };
    const { box, area } = showBox(`Your ${noun.toLowerCase()}`, text, ["Copy", copy]);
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

/** @type {Promise<typeof import("./editor.js")> | undefined} */
let editor;

/** @param {string} panel */
function showEditor(panel) {
  editor ??= import("./editor.js");
  editor.then(
    ({ show }) => show(JSON.parse(panel)),
    () => {
      editor = undefined;
      ask("close");
      ask("notice", "The editor could not be loaded. Check your connection, then reload.");
    },
  );
}

/** @type {Record<string, (text: string) => unknown>} What the game can have the page do. */
export const commands = {
  share,
  paste: () => showBox("Paste a link or a code", "", ["Open", (text) => ask("link", text)]),
  "show editor": showEditor,
  "hide editor": () => editor?.then(({ hide }) => hide(), () => {}),
  "start video": recordVideo,
  "stop video": () => video.stop(),
};
