// Puts the original names and text of a written page first, for a reader who prefers them.

import { all } from "../shared/dom.js";
import { goesFirst, inReadersOrder, prefersOriginal } from "../shared/language.js";

function swap(first, second) {
  [first.textContent, second.textContent] = [second.textContent, first.textContent];
  [first.lang, second.lang] = [second.lang, first.lang || "en"];
}

export function putInReadersOrder() {
  if (!prefersOriginal) return;
  for (const second of all('a[href*="/"] + small, .page-head h1 > small')) {
    const first = second.previousElementSibling ?? second.previousSibling;
    if (!goesFirst(second.textContent) || goesFirst(first.textContent)) continue;
    if (first instanceof Element) swap(first, second);
    else {
      const name = Object.assign(document.createElement("span"), { textContent: first.textContent.trim() });
      first.replaceWith(name, " ");
      swap(name, second);
      document.title = document.title.replace(/^(.*?) · (.*?)(?= [-·] |$)/, (_, ...names) =>
        inReadersOrder(names.slice(0, 2)).join(" · "),
      );
    }
  }
  const texts = all(".card-text");
  const original = [...texts].reverse().find((text) => goesFirst(text.querySelector("p")?.textContent ?? ""));
  if (original && original !== texts[0]) texts[0].before(original);
}
