// The Copy button above each file.

for (const file of document.querySelectorAll(".file")) {
  const button = /** @type {HTMLButtonElement} */ (file.querySelector("button"));
  const code = /** @type {HTMLElement} */ (file.querySelector("code"));
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = "Copied";
    } catch {
      // Another site's frame may forbid that, but still allow the old way.
      getSelection()?.selectAllChildren(code);
      button.textContent = document.execCommand("copy") ? "Copied" : "Selected: press Ctrl+C";
    }
    setTimeout(() => (button.textContent = "Copy"), 3000);
  };
}
