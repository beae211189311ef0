// On a card page, a clause, its steps and its lines light up together, whichever of them is pointed at, focused or tapped.

import { all, closest } from "../shared/dom.js";

const PARTS = ".clause[data-lines], table.steps tbody tr, .source > span[id]";

/** The numbers of the lines that a clause, a step or a line stands for. */
function linesOf(part) {
  if (part.dataset.lines) return part.dataset.lines.split(" ");
  return [(part.id || (part.querySelector('td:last-child a[href*="#L"]')?.hash ?? "")).replace(/^#?L/, "")];
}

function light(part) {
  const lines = new Set(part ? linesOf(part) : []);
  // Two clauses of one text can share a call, and pointing at one of them should not light the other.
  const text = part?.closest(".card-text");
  for (const other of all(PARTS)) {
    const isSibling = text && other !== part && text.contains(other);
    other.classList.toggle("pointed", !isSibling && linesOf(other).some((line) => lines.has(line)));
  }
}

export function lightWhatIsPointedAt() {
  let kept = null; // what was clicked or tapped stays lit, also after the jump to its line
  const partOf = (event) => closest(event, PARTS);
  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, (event) => light(partOf(event) ?? kept));
  }
  document.addEventListener("click", (event) => light((kept = partOf(event))));
  document.addEventListener("keydown", (event) => event.key === "Escape" && light((kept = null)));
}
