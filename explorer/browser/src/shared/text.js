// Matching text whatever its width and case, and finding the matched ranges in the original.

/** Letter case and full-width forms make no difference. The search folds more, as its policy says. */
export const fold = (text) => text.normalize("NFKC").toLowerCase();

export const escapePattern = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

export function anyOf(terms) {
  const longestFirst = [...terms].sort((a, b) => b.length - a.length);
  return new RegExp(longestFirst.map(escapePattern).join("|"), "g");
}

/** Where `pattern` matches `folding(text)`, as ascending `[start, end]` ranges of `text`. */
export function rangesOf(text, pattern, folding = (same) => same) {
  const folded = folding(text);
  pattern.lastIndex = 0;
  const found = [];
  for (const match of folded.matchAll(pattern)) if (match[0]) found.push([match.index, match.index + match[0].length]);
  if (!found.length || folded.length === text.length) return found;

  // Folding changed the length, as ㎏ to kg does: map each folded place back to its character.
  const starts = [];
  const ends = [];
  for (const { 0: character, index } of text.matchAll(/[^][\p{M}ﾞﾟ]*/gu)) {
    for (let left = folding(character).length; left > 0; left--) {
      starts.push(index);
      ends.push(index + character.length);
    }
  }
  let done = 0;
  return found.flatMap(([start, end]) => {
    const range = [Math.max(done, starts[start] ?? text.length), ends[end - 1] ?? text.length];
    done = range[1];
    return range[0] < range[1] ? [range] : [];
  });
}
