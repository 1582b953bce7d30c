// Files that come and go: downloads, the picker and drops.

import { hideBar, showBar } from "./notices.js";

/** @type {File[]} Not read yet: the game has still to say how large a file may be. */
const offered = [];
/** @type {{ name: string, bytes?: Uint8Array, tooLarge?: boolean }[]} */
const arrived = [];
const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });

picker.onchange = () => {
  offered.push(...(picker.files ?? []));
  picker.value = ""; // Or picking the same file again would be no change.
};

export function pickFile() {
  // The game asks from a frame. Safari honours `click` only within an event, but `showPicker` after any recent gesture.
  try {
    picker.showPicker();
  } catch {
    // There was no gesture, as with a gamepad. A press on this button is one.
    showBar("Import:", [["Choose files", pickByClick]]);
  }
}

function pickByClick() {
  hideBar();
  picker.click();
}

/** Replaces gl.js's handler, which reads files of any size and cuts non-ASCII names short. */
export function acceptDrops() {
  window.ondrop = (event) => {
    event.preventDefault();
    offered.push(...(event.dataTransfer?.files ?? []));
    canvas.focus();
  };
}

/** @param {number} limit In bytes. */
export function nextImport(limit) {
  for (const file of offered.splice(0)) {
    const { name } = file;
    if (file.size > limit) {
      arrived.push({ name, tooLarge: true });
    } else {
      file.arrayBuffer().then(
        (buffer) => arrived.push({ name, bytes: new Uint8Array(buffer) }),
        () => arrived.push({ name }),
      );
    }
  }
  return arrived.shift();
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name.slice(name.lastIndexOf("/") + 1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
