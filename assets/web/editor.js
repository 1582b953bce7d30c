// The editor's panel: the room's text, the legend and the buttons. The game holds the room, draws it and saves it
// (src/screens/editor.rs). This shows what the game sends, and tells it what the player did.

import { KEYS, TILES } from "./legend.js";
import { button } from "./notices.js";
import { ask } from "./requests.js";

/**
 * @typedef {object} Panel
 * @property {string} [text] Left out when the player has just typed it.
 * @property {string[]} findings Such as `error: line 3, column 4: unknown tile "?"`.
 * @property {boolean} can_play
 * @property {boolean} can_share
 * @property {boolean} can_undo
 * @property {boolean} is_mid_run
 * @property {string} tile
 * @property {string} new_sign
 * @property {string[][]} enemies These three have a value and a label for each.
 * @property {string[][]} own_rooms
 * @property {string[][]} shipped_rooms
 */

/** It is not in the page, because most players never open the editor. */
const STYLE = `
  #editor {
    position: fixed; inset: 0 0 0 55%; display: flex; flex-direction: column; gap: 8px; padding: 8px; overflow: auto;
    border-left: 2px solid #2a2140; background: #14101f; font-size: 13px;
  }
  body:has(#editor:not([hidden])) canvas { width: 55%; }
  @media (orientation: portrait) {
    #editor { inset: 45% 0 0; border: 0; }
    body:has(#editor:not([hidden])) canvas { width: 100%; height: 45%; }
  }
  #editor nav, #editor fieldset { display: flex; flex-wrap: wrap; gap: 4px; margin: 0; padding: 0; border: 0; }
  #editor nav > * { flex: auto; padding: .3em .2em; }
  #editor select { width: 5.5em; border: 2px solid; background: #14101f; color: inherit; font: inherit; }
  #editor button:disabled { opacity: .35; pointer-events: none; }
  #editor fieldset span { display: flex; align-items: center; padding-right: 6px; background: #2a2140; color: #fff; }
  #editor fieldset button { min-width: 28px; padding: 2px; border: 1px solid #59548a; }
  #editor fieldset button:last-of-type { margin-right: 6px; }
  #editor fieldset button:not(:hover, :focus-visible) { color: #7df5d0; }
  #editor fieldset button[aria-pressed=true][value] { background: #ffd866; color: #14101f; }
  #editor p { min-height: 3em; margin: 0; color: #b4aad0; }
  /* Each letter is as wide as it is tall, like a tile. */
  #editor textarea { flex: 1 0 12em; margin: 0; padding: 6px; line-height: 1; letter-spacing: calc(1em - 1ch); white-space: pre; }
  #editor output { color: #b4aad0; }
  #editor output button { display: block; padding: 0; border: 0; color: #ffd866; text-align: left; }
  #editor output .error { color: #ff8f9a; }
  #editor output button:hover, #editor output button:focus-visible { color: #14101f; }
  #editor dl { display: grid; grid-template-columns: auto 1fr; gap: 0 1em; margin: .5em 0; }
  #editor dd { margin: 0; color: #b4aad0; }
  @media (pointer: coarse) {
    #editor :is(button, select, summary) { min-width: 44px; min-height: 44px; }
    #editor fieldset { flex: none; display: grid; grid-auto-flow: column; grid-template-rows: auto auto; }
    #editor fieldset { min-width: 0; overflow-x: auto; white-space: nowrap; }
    #editor fieldset button { min-width: 44px; }
    #editor textarea { font-size: 16px; }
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

const rooms = make("select", { ariaLabel: "Open a room, or start a new one" });
const play = button(["Play", () => ask("play")]);
const share = button(["Share", () => ask("share")]);
const undo = button(["Undo", () => ask("undo")]);
const others = [button(["Download", () => ask("download")]), button(["Close", () => ask("close")])];
const legend = make("fieldset", { ariaLabel: "Tiles to paint" });
const aboutTile = make("p");
const area = make("textarea", { wrap: "off", spellcheck: false, autocapitalize: "off", ariaLabel: "The room's text" });
const findings = make("output");
const keyList = make("dl", {}, ...KEYS.flatMap(([key, meaning]) => [make("dt", {}, key), make("dd", {}, meaning)]));
const keys = make("details", {}, make("summary", {}, "Lines that can come before the map"), keyList);
const nav = make("nav", {}, play, undo, share, rooms, ...others);
const panel = make("aside", { id: "editor", hidden: true }, nav, legend, aboutTile, findings, area, keys);

/** @param {Panel} state */
export function show(state) {
  if (legend.childElementCount === 0) fillLegend(state.enemies);
  markTile(state.tile);
  fillRooms(state);
  findings.replaceChildren(...(state.findings.length > 0 ? state.findings.map(findingButton) : ["No mistakes found."]));
  play.textContent = state.is_mid_run ? "Play, and end your run" : "Play";
  play.disabled = !state.can_play;
  share.disabled = !state.can_share;
  undo.disabled = !state.can_undo;
  if (panel.hidden) setHidden(false);
  if (typeof state.text !== "string") return;

  const hasNewSign = state.text.split(state.new_sign).length > area.value.split(state.new_sign).length;
  area.value = state.text;
  if (hasNewSign && state.tile === "") select(state.text.lastIndexOf(state.new_sign), state.new_sign.length);
}

export const hide = () => setHidden(true);

/** @param {boolean} isHidden */
function setHidden(isHidden) {
  canvas.focus();
  panel.hidden = isHidden;
  resize(canvas, wasm_exports.resize);
}

/** @param {string[][]} enemies */
function fillLegend(enemies) {
  const sign = ["", "sign", "Choose its place, and then type its words."];
  for (const [letters, name, about] of [...TILES, sign, ...enemies.map((enemy) => [...enemy, "An enemy."])]) {
    const buttons = letters.split(" ").map((value) => {
      const onclick = () => {
        ask("pick", value);
        markTile(value);
      };
      return make("button", { value, onclick, title: `${name}: ${about}`, ariaLabel: `${name} ${value}` }, value || "Aa");
    });
    legend.append(make("span", {}, ...buttons, name));
  }
}

/** @param {string} letter */
function markTile(letter) {
  for (const tile of legend.querySelectorAll("button")) {
    tile.ariaPressed = String(tile.value === letter);
    if (tile.value === letter) aboutTile.textContent = tile.title;
  }
}

/** @param {Panel} state */
function fillRooms(state) {
  /** @type {(label: string, list: string[][]) => HTMLElement} */
  const group = (label, list) => make("optgroup", { label }, ...list.map(([value, title]) => new Option(title, value)));
  const templates = [["new", "A plain room"], ...state.shipped_rooms];
  rooms.replaceChildren(new Option("Open"), group("Your other rooms", state.own_rooms), group("Start from", templates));
}

/** @param {string} finding */
function findingButton(finding) {
  const [, line = 1, column = 1] = finding.match(/^\w+: line (\d+)(?:, column (\d+))?/) ?? [];
  const onclick = () => {
    const linesBefore = area.value.split("\n").slice(0, Number(line) - 1);
    select(linesBefore.join("").length + linesBefore.length + Number(column) - 1, 1);
  };
  return make("button", { className: finding.split(":")[0], onclick }, finding);
}

/** @type {(start: number, length: number) => void} */
function select(start, length) {
  area.setSelectionRange(start, start + length);
  area.focus();
}

/**
 * In the map, a typed tile takes the place of the next one, so that the row does not shift.
 * @param {InputEvent} event
 */
function typeOver(event) {
  const { value, selectionStart: at, selectionEnd } = area;
  if (event.inputType !== "insertText" || event.data?.length !== 1 || at !== selectionEnd) return;
  const before = value.slice(0, at).split("\n").at(-1);
  const after = value.slice(at).split("\n")[0];
  const isMap = !/[:/]/.test(before + event.data + after);
  if (isMap && after !== "") area.setSelectionRange(at, at + 1);
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  const hasControl = event.ctrlKey || event.metaKey;
  if (event.key === "F9" || (event.key === "Enter" && hasControl)) {
    ask("play");
  } else if (event.key === "Escape" && panel.contains(document.activeElement)) {
    ask("close");
  } else if (event.key === "z" && hasControl && !panel.hidden) {
    ask("undo");
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

area.onbeforeinput = typeOver;
area.oninput = () => ask("type", area.value);
rooms.onchange = () => ask(rooms.value.startsWith("rooms/") ? "open" : "start from", rooms.value);
addEventListener("keydown", takeKey, true);
document.head.append(make("style", {}, STYLE));
document.body.append(panel);
