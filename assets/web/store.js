// The player's files: IndexedDB, mirrored in memory so that the game can read without waiting.
//
// IndexedDB commits later, and a closing tab may not live that long. So while the page is hidden, whatever is still
// unsaved is also stashed in localStorage, which is small but immediate, and the next load adopts it.

import { download } from "./files.js";
import { element, hideBar, showBar } from "./notices.js";

/** @typedef {{ name: string, text: string, at: number, replaces: string[], failed?: boolean }} Write */

const DATABASE = "ghostloop";
const FILES = "files";
const STASH_PREFIX = "ghostloop-unsaved-";
const STASH = STASH_PREFIX + Math.random().toString(36).slice(2);
const OPEN_MS = 4000;
const TRANSACTION_MS = 15_000;

/** @type {IDBDatabase | undefined} */
let database;
/** @type {unknown} Why there is no database. */
let refusal;
/** @type {Map<string, Write>} */
const saved = new Map();
/** @type {Write[]} Under way or failed, oldest first. */
let unsaved = [];
let stashing = false;
/** @type {[name: string, cause: string][]} The game takes them from here. */
export const failures = [];

export async function load() {
  try {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES, { keyPath: "name" });
    const opened = await answer(request, OPEN_MS);
    const files = await answer(opened.transaction(FILES).objectStore(FILES).getAll(), TRANSACTION_MS);
    for (const file of files) saved.set(file.name, file);
    // Only now: a database that could not be read must not be written over.
    database = opened;
  } catch (error) {
    refusal = error;
  }
  adoptStashes();
  document.addEventListener("visibilitychange", () => stash(document.hidden));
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
  try {
    if (!database) throw refusal;
    // One transaction, so the old files go only if the new one arrives.
    const transaction = database.transaction(FILES, "readwrite");
    const files = transaction.objectStore(FILES);
    files.put(write);
    for (const name of write.replaces) if (name !== write.name) files.delete(name);
    const timer = setTimeout(() => fail(write, timeout()), TRANSACTION_MS);
    transaction.oncomplete = () => {
      clearTimeout(timer);
      succeed(write);
    };
    transaction.onabort = () => {
      clearTimeout(timer);
      fail(write, transaction.error);
    };
    transaction.commit?.();
  } catch (error) {
    fail(write, error);
  }
}

/** @param {string} name */
export function remove(name) {
  saved.delete(name);
  unsaved = unsaved.filter((write) => write.name !== name);
  try {
    database?.transaction(FILES, "readwrite").objectStore(FILES).delete(name);
  } catch {
    failures.push([name, "the browser's storage is blocked"]);
  }
}

/** @param {Write} write */
function succeed(write) {
  const outdated = [write.name, ...write.replaces];
  for (const name of outdated) saved.delete(name);
  saved.set(write.name, write);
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

const timeout = () => new DOMException("", "TimeoutError");

/**
 * Some browsers never answer at all, and the game must start anyway.
 * @template T
 * @param {IDBRequest<T>} request
 * @param {number} patienceMs
 * @returns {Promise<T>}
 */
function answer(request, patienceMs) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      event.preventDefault(); // Or Firefox logs it.
      reject(request.error);
    };
    setTimeout(() => reject(timeout()), patienceMs);
  });
}
