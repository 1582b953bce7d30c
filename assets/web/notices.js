// What the page says itself: a panel in place of the game, and a bar above it. Everything is set as text, never HTML.

/** @typedef {[label: string, action: () => void]} Choice */

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Choice} choice */
export function button([label, action]) {
  return Object.assign(document.createElement("button"), { textContent: label, onclick: action });
}

/** Whether the panel has something to say other than "Loading". */
let speaking = false;

/**
 * The first message stays, since what follows a failure is only its result. `more` adds a line to it.
 * @param {string} message
 * @param {string} detail
 * @param {{ reload?: boolean, more?: boolean }} options
 */
export function showPanel(message, detail, { reload, more }) {
  if (speaking) {
    if (more) element("detail").append(`\n${detail}`);
    return;
  }
  speaking = true;
  element("message").textContent = message;
  element("detail").textContent = detail;
  element("ghost").style.animation = "none";
  element("panel").hidden = false;
  // Hidden, the canvas gives up the keyboard, so that Tab reaches the buttons.
  for (const id of ["glcanvas", "lessons", "progress"]) element(id).hidden = true;
  element("reload").hidden = !reload;
}

export function hidePanel() {
  element("panel").hidden = !speaking;
  element("progress").hidden = true;
}

/** @param {Choice} choice */
export function offerDownload(...choice) {
  element("detail").after(button(choice));
}

/**
 * @param {string} message
 * @param {Choice[]} choices
 */
export function showBar(message, choices = []) {
  const words = Object.assign(document.createElement("span"), { textContent: message });
  element("bar").replaceChildren(words, ...choices.map(button), button(["Dismiss", hideBar]));
  // Taking the focus would pause the game.
  element("bar").onmousedown = (event) => event.preventDefault();
  element("bar").onclick = () => canvas.focus();
  element("bar").hidden = false;
}

export function hideBar() {
  element("bar").hidden = true;
}
