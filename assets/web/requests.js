// What the page asks of the game. `HostRequest` in src/platform/mod.rs says what each request means, and `handle` in
// src/screens/editor.rs has the editor's.

/** @typedef {"type" | "pick" | "undo" | "play" | "share" | "download" | "start from" | "open" | "close"} EditorAction */
/** @typedef {"link" | "notice" | "old draft" | EditorAction} Ask */

/** @type {[Ask, string][]} The game takes them from here. */
export const requests = [];

/** @type {(what: Ask, text?: string) => void} */
export const ask = (what, text = "") => void requests.push([what, text]);
