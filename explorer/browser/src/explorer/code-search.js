// Finding lines of source. The twin of queries/search/code.py.
// Each distinct line is tried once, by itself, so no match runs over a line's end.

import { fetchData } from "../shared/site.js";
import { escapePattern, rangesOf } from "../shared/text.js";

const CONTEXT_LINES = 2;
const LONGEST_LINE = 500;

export async function loadCode() {
  const { lines, scripts } = await fetchData("data/code.json", "The code");
  return { lines, scripts: scripts.map(([name, cardId, numbers]) => ({ name, cardId, numbers })) };
}

/** As typed and in plain width, with each namespace long and short. */
function spellings(query, namespaces) {
  const forms = [query, query.normalize("NFKC")];
  for (const names of namespaces) {
    const either = new RegExp(`\\b(?:${names.join("|")})\\.`, "gi");
    forms.push(...forms.flatMap((form) => names.map((name) => form.replace(either, `${name}.`))));
  }
  return [...new Set(forms)];
}

export class CodeSearch {
  /** Throws a SyntaxError for a bad regular expression. `namespaces` holds `[long, short]` spellings. */
  constructor({ q, exact, regex, context }, namespaces, lines) {
    const forms = exact ? [q.trim()] : spellings(q.trim(), namespaces);
    const test = new RegExp(regex ? q : forms.map(escapePattern).join("|"), exact ? "" : "i");
    this.pattern = new RegExp(test, `${test.flags}g`);
    this.context = context ? CONTEXT_LINES : 0;
    this.texts = lines;
    this.isHit = new Uint8Array(lines.length);
    for (let i = 0; i < lines.length; i++) if (test.test(lines[i])) this.isHit[i] = 1;
  }

  count({ numbers }) {
    let count = 0;
    for (let i = 0; i < numbers.length; i++) count += this.isHit[numbers[i]];
    return count;
  }

  /** Hits `from` up to `to` of the script, and their context, as `{number, text, ranges, isHit}`. */
  lines({ numbers }, from, to) {
    const hits = [...numbers.keys()].filter((at) => this.isHit[numbers[at]]);
    const shown = new Set();
    for (const hit of hits.slice(from, to)) {
      const last = Math.min(numbers.length - 1, hit + this.context);
      for (let at = Math.max(0, hit - this.context); at <= last; at++) shown.add(at);
    }
    return Array.from(shown, (at) => ({
      number: at + 1,
      isHit: Boolean(this.isHit[numbers[at]]),
      ...this.#excerpt(this.texts[numbers[at]]),
    }));
  }

  #excerpt(line) {
    const ranges = rangesOf(line, this.pattern);
    if (line.length <= LONGEST_LINE) return { text: line, ranges };
    const start = Math.max(0, (ranges[0]?.[0] ?? 0) - LONGEST_LINE / 5);
    const text = `${start ? "…" : ""}${line.slice(start, start + LONGEST_LINE)}…`;
    return { text, ranges: rangesOf(text, this.pattern) };
  }
}
