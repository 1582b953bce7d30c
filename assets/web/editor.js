// The room editor: a text area beside the game. The game reads, checks, plays and shares the text; this only asks.

import { download } from "./files.js";
import { KEYS, TILES } from "./legend.js";
import { button } from "./notices.js";
import { ask } from "./requests.js";

const DRAFT = "ghostloop-draft";
/** The draft that a template took the place of. */
const EARLIER = "ghostloop-earlier-draft";
/** That template, which until it is edited is no draft to keep. */
const TEMPLATE = "ghostloop-template";

const FIRST_DRAFT = `title: My room
ghosts: 1
sign: 5 1 Leave a ghost on the plate
####################
#.........#........#
#.@.......A....s...#
#.........#......>.#
#.1.......#........#
####################
`;

/** The page's own styles can't be used for this, or every player would download it. */
const STYLE = `
  #editor {
    position: fixed; inset: 0 0 0 55%; display: flex; flex-direction: column; gap: 8px; padding: 8px; overflow: auto;
    border-left: 2px solid #2a2140; background: #14101f; font-size: 13px;
  }
  body:has(#editor:not([hidden])) canvas { width: 55%; }
  @media (orientation: portrait) {
    #editor { inset: 36% 0 0; border: 0; }
    body:has(#editor:not([hidden])) canvas { width: 100%; height: 36%; }
  }
  #editor nav { display: flex; flex-wrap: wrap; gap: 6px; }
  #editor select { border: 2px solid; background: #14101f; color: inherit; font: inherit; }
  #editor textarea { flex: 1 0 55%; margin: 0; font-size: 14px; line-height: 1.1; white-space: pre; }
  #editor output { color: #b4aad0; }
  #editor output button { display: block; padding: 0; border: 0; color: #ffd866; text-align: left; }
  #editor output .error { color: #ff8f9a; }
  #editor output button:hover, #editor output button:focus-visible { color: #14101f; }
  #editor details { flex: 0 1 auto; min-height: 2em; overflow: auto; }
  #editor dl { display: grid; grid-template-columns: auto 1fr; gap: 0 1em; margin: .5em 0; }
  #editor dd { margin: 0; color: #b4aad0; }
  @media (pointer: coarse) {
    #editor :is(button, select, summary) { min-height: 44px; }
    #editor textarea { font-size: 16px; }
    #editor details { flex: none; }
  }`;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
function make(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

const area = make("textarea", { wrap: "off", spellcheck: false, autocapitalize: "off", ariaLabel: "The room's text" });
const findings = make("output");
const templates = make("select", { ariaLabel: "Start from" });
const legend = make("details", { open: true });
const buttons = [
  button(["Play (F9)", play]),
  button(["Share", () => ask("share", area.value)]),
  button(["Download", () => download("draft.room", area.value)]),
  button(["Close", () => show(false)]),
];
const panel = make("aside", { id: "editor", hidden: true }, make("nav", {}, templates, ...buttons), area, findings, legend);

/** @type {Map<string, string>} Stands in for localStorage where that is blocked or full. */
const unsaved = new Map();

/** @param {string} key */
function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @type {(key: string, text: string) => void} */
function remember(key, text) {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    if (unsaved.size === 0) ask("notice", "This browser won't keep the draft: download it before you leave.");
    unsaved.set(key, text);
  }
}

/** @param {boolean} isOpen */
function show(isOpen) {
  panel.hidden = !isOpen;
  resize(canvas, wasm_exports.resize);
  (isOpen ? area : canvas).focus();
}

function changed() {
  remember(DRAFT, area.value);
  ask("check", area.value);
}

function play() {
  canvas.focus();
  ask("play", area.value);
}

/** @param {string[][]} rows */
const table = (rows) => make("dl", {}, ...rows.flatMap(([term, meaning]) => [make("dt", {}, term), make("dd", {}, meaning)]));

/** @param {string} about Two lines: the shipped rooms' names, and each enemy's letter and name. */
export function toggle(about) {
  const [rooms, enemies] = about.split("\n");
  const names = ["Start from…", ...rooms.split(" "), "your earlier draft"];
  templates.replaceChildren(...names.map((name) => new Option(name)));
  legend.replaceChildren(make("summary", {}, "Legend"), table([...TILES, ["enemies", enemies]]), table(KEYS));
  show(Boolean(panel.hidden));
  ask("check", area.value);
}

/** @param {string} text A shipped room, or one from a link, to take the draft's place. */
export function load(text) {
  if (panel.hidden) show(true);
  if (area.value !== recall(TEMPLATE)) remember(EARLIER, area.value);
  remember(TEMPLATE, text);
  area.value = text;
  changed();
}

/** @param {string} lines A finding a line, such as `error: line 3, column 4: unknown tile "?"`. */
export function report(lines) {
  const entries = lines.split("\n").filter(Boolean).map((line) => {
    const [, row = 1, column = 1] = line.match(/^\w+: line (\d+)(?:, column (\d+))?/) ?? [];
    return make("button", { className: line.split(":")[0], onclick: () => goTo(Number(row), Number(column)) }, line);
  });
  findings.replaceChildren(...(entries.length > 0 ? entries : ["No mistakes found."]));
}

/** @type {(row: number, column: number) => void} */
function goTo(row, column) {
  const at = area.value.split("\n").slice(0, row - 1).reduce((length, line) => length + line.length + 1, column - 1);
  area.setSelectionRange(at, at + 1);
  area.focus();
}

area.value = recall(DRAFT) ?? FIRST_DRAFT;
area.oninput = changed;
templates.onchange = () => {
  if (templates.selectedIndex < templates.length - 1) {
    ask("template", templates.value);
  } else {
    load(recall(EARLIER) ?? area.value);
    remember(TEMPLATE, "");
  }
  templates.selectedIndex = 0;
};
addEventListener("keydown", (event) => {
  const isPlay = event.key === "F9" || (event.key === "Enter" && (event.ctrlKey || event.metaKey));
  if (panel.hidden || !isPlay) return;
  event.preventDefault();
  // The same key leads back, so that trying a change needs no mouse.
  if (event.target === canvas) area.focus();
  else play();
});
document.head.append(make("style", {}, STYLE));
document.body.append(panel);
