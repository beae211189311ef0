// What to try after SQLite says that a name does not exist.

const pairsOf = (word) => new Set(Array.from(` ${word}`, (_, i) => ` ${word} `.slice(i, i + 2)));

/** The candidate that shares most pairs of letters with `name`, if it shares enough. */
function nearest(name, candidates) {
  const wanted = pairsOf(name.toLowerCase());
  let [best, bestShare] = [null, 0.45];
  for (const candidate of candidates) {
    const pairs = pairsOf(candidate);
    const share = (2 * [...pairs].filter((pair) => wanted.has(pair)).length) / (pairs.size + wanted.size);
    if (share > bestShare) [best, bestShare] = [candidate, share];
  }
  return best;
}

export function advice(message, { schema, views, quotedNames }) {
  const [, kind, name] = /^no such (table|column): (?:\w+\.)?(\w+)$/.exec(message) ?? [];
  if (!kind) return "";
  if (kind === "column" && quotedNames.includes(name)) return ` Write '${name}' in quotes.`;
  const owners = [...schema.keys()].filter((view) => schema.get(view).includes(name.toLowerCase()));
  if (kind === "column" && owners.length) return ` It is a column of ${owners.join(", ")}.`;
  const close = nearest(name, kind === "table" ? schema.keys() : views.flatMap((view) => schema.get(view)));
  return close ? ` Did you mean ${close}?` : "";
}
