// The player's files: IndexedDB, mirrored in memory so that the game can read without waiting.
//
// IndexedDB commits later, and a closing tab may not live that long. So while the page is hidden, whatever is still
// unsaved is also stashed in localStorage, which is small but immediate, and the next load adopts it.
// Tabs tell each other what they have committed, so that no mirror goes stale.

import { connect, transact } from "./database.js";
import { download } from "./files.js";
import { element, hideBar, showBar } from "./notices.js";

/** @typedef {{ name: string, text: string, at: number, replaces: string[], failed?: boolean }} Write */

const STASH_PREFIX = "ghostloop-unsaved-";
const STASH = STASH_PREFIX + Math.random().toString(36).slice(2);
const WARNED = "ghostloop-warned";

const otherTabs = new BroadcastChannel("ghostloop-store");
/** @type {Map<string, Write>} */
const saved = new Map();
/** @type {Write[]} Under way or failed, oldest first. */
let unsaved = [];
let stashing = false;
/** @type {[name: string, cause: string][]} The game takes them from here. */
export const failures = [];

/** @type {"unasked" | "asked" | "refused"} Whether the browser has been asked to keep its storage. */
let persistence = "unasked";

export async function load() {
  otherTabs.onmessage = ({ data }) => mirror(data.gone, data.write);
  for (const file of await connect()) saved.set(file.name, file);
  adoptStashes();
  document.addEventListener("visibilitychange", () => {
    stash(document.hidden);
    retryFailed();
  });
  addEventListener("pagehide", () => stash(true));
}

export function list(folder = "") {
  const names = new Set([...saved.keys(), ...unsaved.map((write) => write.name)]);
  return [...names].filter((name) => name.startsWith(folder)).sort();
}

/** @param {string} name */
export const isUnwritten = (name) => unsaved.some((write) => write.name === name);

/** @param {string} name */
export const read = (name) => (unsaved.findLast((write) => write.name === name) ?? saved.get(name))?.text;

/** @param {Write} write */
export function save(write) {
  unsaved.push(write);
  stash(stashing);
  retryFailed();
  send(write);
}

/** @param {Write} write */
const isSuperseded = (write) =>
  unsaved.findLast((other) => other.name === write.name || other.replaces.includes(write.name)) !== write;

/** The storage may have recovered. */
function retryFailed() {
  for (const write of unsaved.filter((other) => other.failed && !isSuperseded(other))) send(write);
}

/** @param {Write} write */
function send(write) {
  /** @type {(files: IDBObjectStore) => void} One transaction, so the old files go only if the new one arrives. */
  const change = (files) => {
    files.put({ ...write, failed: false });
    for (const name of write.replaces) if (name !== write.name) files.delete(name);
  };
  // A second try must not land on top of a later write that got through first.
  const isStillWanted = () => unsaved.findLast((other) => other.name === write.name) === write;
  transact(change, isStillWanted).then(
    () => succeed(write),
    (error) => isStillWanted() && fail(write, error),
  );
}

/** @param {string} name */
export function remove(name) {
  mirror([name]);
  unsaved = unsaved.filter((write) => write.name !== name);
  transact((files) => files.delete(name)).then(
    () => otherTabs.postMessage({ gone: [name] }),
    () => failures.push([name, "its storage is blocked"]),
  );
}

/**
 * @param {string[]} gone
 * @param {Write} [write]
 */
function mirror(gone, write) {
  for (const name of gone) saved.delete(name);
  if (write) saved.set(write.name, write);
}

/** True once in a browser's life, if it has refused to promise to keep the files. */
export function mayNotLast() {
  if (persistence !== "refused") return false;
  persistence = "asked";
  try {
    if (localStorage.getItem(WARNED)) return false;
    localStorage.setItem(WARNED, "yes");
  } catch {
    // Then it is said once a visit.
  }
  return true;
}

/** Not as the page loads: Firefox asks the player, who should have something to keep by then. */
async function askToPersist() {
  persistence = "asked";
  const isPromised = await navigator.storage?.persist?.().catch(() => false);
  if (!isPromised) persistence = "refused";
}

/** @param {Write} write */
function succeed(write) {
  // It may have been removed, or sent twice.
  if (!unsaved.includes(write)) return;
  const outdated = [write.name, ...write.replaces];
  mirror(outdated, write);
  otherTabs.postMessage({ gone: outdated, write });
  if (persistence === "unasked" && write.name.endsWith(".progress.json")) askToPersist();
  const hadFailed = unsaved.some((other) => other.failed);
  const position = unsaved.indexOf(write);
  unsaved = unsaved.filter((other, index) => index > position || !outdated.includes(other.name));
  if (hadFailed && !unsaved.some((other) => other.failed)) hideBar();
  stash(stashing);
}

/**
 * @param {Write} write
 * @param {unknown} error
 */
function fail(write, error) {
  /** @type {Record<string, string>} */
  const causes = { QuotaExceededError: "is full", TimeoutError: "does not answer" };
  const state = causes[error instanceof DOMException ? error.name : ""] ?? "is blocked";
  const again = unsaved.some((other) => other.failed);
  const position = unsaved.indexOf(write);
  unsaved = unsaved.filter((other, index) => index >= position || other.name !== write.name);
  write.failed = true;
  failures.push([write.name, `its storage ${state}`]);

  // Once dismissed the bar stays away: the game's own notice goes on, and its list of recordings has every download.
  if (again && element("bar").hidden) return;
  /** @type {import("./notices.js").Choice[]} */
  const choices = [];
  for (const kind of ["ghost", "replay"]) {
    const newest = unsaved.findLast((other) => other.failed && other.name.endsWith(`.${kind}.json`));
    if (newest) choices.push([`Download ${kind}`, () => download(newest.name, newest.text)]);
  }
  showBar(`Not saved: storage ${state}.`, choices);
}

/**
 * Brings this tab's stash up to date: what is unsaved while `on`, and otherwise nothing.
 * @param {boolean} on
 */
function stash(on) {
  if (!on && !stashing) return;
  stashing = on;
  let writes = on ? unsaved : [];
  for (;;) {
    try {
      if (writes.length > 0) localStorage.setItem(STASH, JSON.stringify(writes));
      else localStorage.removeItem(STASH);
      return;
    } catch {
      if (writes.length === 0) return;
      // Out of room, perhaps: try without the largest.
      const largest = Math.max(...writes.map((write) => write.text.length));
      writes = writes.filter((write) => write.text.length < largest);
    }
  }
}

function adoptStashes() {
  try {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(STASH_PREFIX))) {
      const json = localStorage.getItem(key) ?? "[]";
      localStorage.removeItem(key);
      for (const write of /** @type {Write[]} */ (JSON.parse(json))) {
        // The write may have made it after all, and another tab may have written since.
        if (write.at >= (saved.get(write.name)?.at ?? 0)) save({ ...write, failed: false });
      }
    }
  } catch {
    // localStorage is blocked too.
  }
}
