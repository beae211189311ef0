// Finding lines of source. Every script's hits are counted; only one page of them is read out.

import { fetchData } from "../shared/site.js";
import { escapePattern, foldWidth, rangesOf } from "../shared/text.js";

const CONTEXT_LINES = 2;
const LONGEST_LINE = 500;

export async function loadScripts() {
  const { scripts } = await fetchData("data/code.json", "The code");
  return scripts.map(([name, cardId, source]) => ({ name, cardId, source, folded: foldWidth(source) }));
}

export class CodeSearch {
  /** Throws a SyntaxError for a bad regular expression. `namespaces` holds `[long, short]` spellings. */
  constructor({ q, exact, regex, context }, namespaces) {
    this.exact = exact;
    this.context = context ? CONTEXT_LINES : 0;
    this.folding = exact ? (text) => text : foldWidth;
    let source = this.folding(regex ? q : q.trim());
    if (!regex) {
      source = escapePattern(source);
      for (const spellings of exact ? [] : namespaces) {
        const either = `(?:${spellings.join("|")})\\.`;
        source = source.replace(new RegExp(`\\b(?:${spellings.join("|")})\\\\\\.`, "gi"), () => either);
      }
    }
    this.pattern = new RegExp(source, exact ? "gm" : "gmi");
  }

  /** Calls `found` with a place in each matching line, and returns how many there are. */
  #scan(text, found) {
    const { pattern } = this;
    let count = 0;
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(text)) && match.index < text.length;) {
      count++;
      found?.(match.index);
      pattern.lastIndex = text.indexOf("\n", match.index) + 1;
      if (!pattern.lastIndex) break;
    }
    return count;
  }

  #textOf(script) {
    return this.exact ? script.source : script.folded;
  }

  count(script) {
    return this.#scan(this.#textOf(script));
  }

  /** Hits `from` up to `to` of the script, and their context, as `{number, text, ranges, isHit}`. */
  lines(script, from, to) {
    const text = this.#textOf(script);
    const numbers = [];
    let lineEnd = -1;
    let number = 0;
    this.#scan(text, (place) => {
      for (; lineEnd < place; number++) lineEnd = (text.indexOf("\n", lineEnd + 1) + 1 || text.length + 1) - 1;
      numbers.push(number);
    });
    const source = script.source.replace(/\n$/, "").split("\n");
    const hits = new Set(numbers);
    const shown = new Set();
    for (const hit of numbers.slice(from, to)) {
      const last = Math.min(source.length, hit + this.context);
      for (let line = Math.max(1, hit - this.context); line <= last; line++) shown.add(line);
    }
    return Array.from(shown, (line) => ({ number: line, isHit: hits.has(line), ...this.#excerpt(source[line - 1]) }));
  }

  #excerpt(line) {
    const ranges = rangesOf(line, this.pattern, this.folding);
    if (line.length <= LONGEST_LINE) return { text: line, ranges };
    const start = Math.max(0, (ranges[0]?.[0] ?? 0) - LONGEST_LINE / 5);
    const text = `${start ? "…" : ""}${line.slice(start, start + LONGEST_LINE)}…`;
    return { text, ranges: rangesOf(text, this.pattern, this.folding) };
  }
}
