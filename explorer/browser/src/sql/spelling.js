// Comparing what a user typed with known names, as explorer/queries/spelling.py does.

import { number } from "../shared/dom.js";
import { fold } from "../shared/text.js";

export const MAX_TEXT = 1000;
const SHOWN = 8;

/** Characters in the longest common run, and likewise in what lies to each side of it. */
function shared(a, b) {
  let [inA, inB, longest] = [0, 0, 0];
  for (let i = 0; i < a.length - longest; i++) {
    for (let j = 0; j < b.length - longest; j++) {
      let length = 0;
      while (i + length < a.length && a[i + length] === b[j + length]) length++;
      if (length > longest) [inA, inB, longest] = [i, j, length];
    }
  }
  if (!longest) return 0;
  return shared(a.slice(0, inA), b.slice(0, inB)) + longest + shared(a.slice(inA + longest), b.slice(inB + longest));
}

function closeMatches(wanted, spellings, limit, cutoff) {
  const likeness = (spelling) => {
    const share = (count) => (2 * count) / (spelling.length + wanted.length);
    return share(Math.min(spelling.length, wanted.length)) < cutoff ? 0 : share(shared(spelling, wanted));
  };
  return spellings
    .map((spelling) => ({ spelling, score: likeness(spelling) }))
    .filter(({ score }) => score >= cutoff)
    .sort((a, b) => b.score - a.score || (a.spelling < b.spelling ? 1 : -1))
    .slice(0, limit)
    .map(({ spelling }) => spelling);
}

/** From `[spelling, name]` pairs, the names with a spelling that nearly is the text, or contains it. */
export function nearest(text, pairs, limit = 5) {
  const wanted = fold(text);
  const names = new Map();
  for (const [spelling, name] of pairs) names.set(fold(spelling), [...(names.get(fold(spelling)) ?? []), name]);
  const spellings = [...names.keys()];
  const containing = spellings.filter((spelling) => spelling.includes(wanted)).sort((a, b) => a.length - b.length);
  const slips = closeMatches(wanted, spellings, limit, 0.7);
  const ranked = [...closeMatches(wanted, slips, limit, 0.88), ...containing, ...slips];
  return [...new Set(ranked.flatMap((spelling) => names.get(spelling)))].slice(0, limit);
}

export const nearestOf = (text, names, limit = 5) =>
  nearest(
    text,
    names.map((name) => [name, name]),
    limit,
  );

export function listed(names, conjunction = "or") {
  const shown = names.length > SHOWN ? [...names.slice(0, SHOWN), `${number(names.length - SHOWN)} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}` : shown.join("");
}

export const didYouMean = (names) => (names.length ? ` Did you mean ${listed(names)}?` : "");
