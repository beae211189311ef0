// Matching text whatever its width and case, and finding the matched ranges in the original.

export const foldWidth = (text) => text.normalize("NFKC");

// An input method in Chinese mode types 。 for the dot and curly quotes for straight ones.
const LOOK_ALIKES = { "。": ".", "‘": "'", "’": "'", "“": '"', "”": '"' };

export const fold = (text) =>
  foldWidth(text)
    .toLowerCase()
    .replace(/[。‘’“”]/g, (mark) => LOOK_ALIKES[mark]);

export const escapePattern = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** The words of a folded query. Words in double quotes stay together. */
export const termsOf = (query) => Array.from(query.matchAll(/"([^"]+)"|\S+/g), (match) => match[1] ?? match[0]);

export function anyOf(terms) {
  const longestFirst = [...terms].sort((a, b) => b.length - a.length);
  return new RegExp(longestFirst.map(escapePattern).join("|"), "g");
}

/** Where `pattern` matches `folding(text)`, as ascending `[start, end]` ranges of `text`. */
export function rangesOf(text, pattern, folding = fold) {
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
