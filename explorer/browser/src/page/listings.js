// Listings of code: their hints, the Copy button, and links to their lines.

import { all, on } from "../shared/dom.js";
import { preferences } from "../shared/preferences.js";

function showHints(state) {
  document.body.dataset.hints = state;
  for (const box of all("input.hints")) box.checked = state === "on";
}

function chooseHints(box) {
  showHints(box.checked ? "on" : "off");
  preferences.set("hints", document.body.dataset.hints);
}

async function copy(button) {
  const lines = all(".source > span", button.closest("figure"));
  try {
    await navigator.clipboard.writeText(lines.map((line) => line.textContent).join(""));
    button.textContent = "Copied";
  } catch {
    // Browsers keep the clipboard from pages that are served without HTTPS.
    getSelection().setBaseAndExtent(lines[0], 0, lines.at(-1), lines.at(-1).childNodes.length);
    button.textContent = "Press Ctrl+C";
  }
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

function linkToLine(line, event) {
  const { paddingLeft, textIndent } = getComputedStyle(line);
  const onNumber = event.target === line && event.offsetX < parseFloat(paddingLeft) + parseFloat(textIndent);
  if (!onNumber) return;
  const top = scrollY;
  location.hash = line.id;
  scrollTo({ top });
}

export function setUpListings() {
  showHints(document.body.dataset.hints);
  on("change", "input.hints", chooseHints);
  on("click", "button.copy", copy);
  on("click", ".source > span[id]", linkToLine);
}
