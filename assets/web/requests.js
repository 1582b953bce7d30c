// What the page asks of the game. src/platform/sharing.rs says what each request means.

/** @typedef {"link" | "notice" | "check" | "play" | "share" | "template"} Ask */

/** @type {[Ask, string][]} The game takes them from here. */
export const requests = [];

/** @type {(what: Ask, text: string) => void} */
export const ask = (what, text) => void requests.push([what, text]);
