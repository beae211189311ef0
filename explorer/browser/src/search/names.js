// Finding cards, helpers, constants, library files and guides by name.
//
// Every entry is scanned for the query as a substring: a few thousand take about a millisecond, and
// unlike a word index a scan finds one Chinese character or the middle of CreateFusionEffect.

import { cardUrl, fetchData, namedUrl, siteUrl } from "../shared/site.js";
import { anyOf, fold, rangesOf, termsOf } from "../shared/text.js";

const [EXACT, PREFIX, WORD_START, INSIDE, ALL_TERMS, DESCRIBED] = [0, 1, 2, 3, 4, 5];
const KIND_ORDER = { helper: 0, card: 1, constant: 2, file: 3, guide: 4 };
const EXCERPT = 120;

/** Each key lies between two line ends, so one `includes` tests for a whole key or for its start. */
const keysOf = (keys) => fold(`\n${keys.filter(Boolean).join("\n")}\n`);

export async function loadNames() {
  return new Names(await fetchData("data/names.json", "The list of names"));
}

class Names {
  constructor({ namespaces, moved, cards, helpers, constants, files, guides }) {
    this.moved = moved;
    this.namespaces = Object.entries(namespaces);
    const longNames = new Map(this.namespaces.map(([long, short]) => [short, long]));
    this.cards = cards.map(([id, set, isReprint, ...given]) => {
      const names = [...new Set(given.filter(Boolean))];
      const keys = keysOf([...names, id, set, set?.replace(/^\w+\//, "")]);
      return { kind: "card", id, set, names, keys, weight: -isReprint, name: names[0] ?? `c${id}.lua` };
    });
    this.reference = [
      ...helpers.map(([name, about, users]) => {
        const [namespace, bare] = name.split(/\.(.*)/);
        const long = longNames.has(namespace) && `${longNames.get(namespace)}.${bare}`;
        // The long spelling counts only with its dot: otherwise "duel" would find all of RushDuel.
        const keys = keysOf([name, bare]);
        return { kind: "helper", section: "helpers", name, about, keys, long: long && keysOf([long]), weight: users };
      }),
      ...constants.map(([name, about]) => {
        return { kind: "constant", section: "constants", name, about, keys: keysOf([name]), weight: 0 };
      }),
      ...files.map((name) => ({ kind: "file", section: "library", name, keys: keysOf([name]), weight: 0 })),
      ...guides.map(([url, name, about]) => ({ kind: "guide", url, name, about, keys: keysOf([name]), weight: 0 })),
    ];
    for (const entry of this.reference) entry.text = fold(entry.about ?? "");
    this.entries = [...this.cards, ...this.reference];
  }

  /** Best first: whole names, starts of names, starts of words, anywhere, then descriptions. */
  search(query, entries = this.entries) {
    const terms = this.#termsOf(query);
    if (!terms.length) return [];
    const phrase = terms.join(" ");
    const wordStarts = [" ", ".", "_", "-"].map((mark) => mark + phrase);
    const [whole, start] = [`\n${phrase}\n`, `\n${phrase}`];
    const spellsNamespace = terms.some(
      (term) => term.includes(".") || this.namespaces.some(([long]) => term.length > 3 && fold(long).startsWith(term)),
    );

    const rankOf = (keys) => {
      if (!terms.every((term) => keys.includes(term))) return undefined;
      if (keys.includes(start)) return keys.includes(whole) ? EXACT : PREFIX;
      if (!keys.includes(phrase)) return ALL_TERMS;
      return wordStarts.some((word) => keys.includes(word)) ? WORD_START : INSIDE;
    };
    const ranks = Array.from({ length: DESCRIBED + 1 }, () => []);
    for (const entry of entries) {
      let rank = rankOf(entry.keys);
      if (rank === undefined && spellsNamespace && entry.long) rank = rankOf(entry.long);
      if (rank === undefined && entry.text && terms.every((term) => entry.text.includes(term))) rank = DESCRIBED;
      ranks[rank]?.push(entry);
    }
    return ranks.flatMap((found, rank) => found.sort(rank === DESCRIBED ? guidesFirst : byKindAndUse));
  }

  /** What to show for each entry: `{kind, url, title, subtitle, note}`, the last three as `[text, ranges]`. */
  describe(entries, query) {
    const terms = this.#termsOf(query);
    const pattern = anyOf([...terms, ...terms.map((term) => term.replace(/^\w*\./, ""))].filter(Boolean));
    const lit = (text) => [text, rangesOf(text, pattern)];
    return entries.map((entry) => {
      const { kind, name } = entry;
      if (kind === "card") {
        const note = [entry.id, entry.set].filter(Boolean).join(" · ");
        const subtitle = lit(entry.names.slice(1).join(" · "));
        return { kind, url: cardUrl(entry.id), title: lit(name), subtitle, note: lit(note) };
      }
      const url = kind === "guide" ? siteUrl(entry.url) : namedUrl(this.moved, entry.section, name);
      return { kind, url, title: lit(name), subtitle: lit(""), note: lit(excerpt(entry, terms)) };
    });
  }

  /** Accepts names as they are pasted from a script: `c:IsRace(`, `c120105011.lua`. */
  #termsOf(query) {
    const typed = fold(query).trim();
    const passcode = /^c(\d{3,})(\.l?u?a?)?$/.exec(typed)?.[1];
    const method = /^\w*:([a-z]\w*)\(?\)?$/.exec(typed)?.[1];
    const called = /^([\w.]+)\(\)?$/.exec(typed)?.[1];
    const bare = passcode ?? method ?? called;
    return termsOf(bare && !this.entries.some((entry) => entry.keys.includes(typed)) ? bare : typed);
  }
}

const byKindAndUse = (a, b) => KIND_ORDER[a.kind] - KIND_ORDER[b.kind] || b.weight - a.weight;
const guidesFirst = (a, b) => Number(b.kind === "guide") - Number(a.kind === "guide") || byKindAndUse(a, b);

function excerpt({ kind, about, text }, terms) {
  if (kind !== "guide") return about ?? "";
  const phrase = text.indexOf(terms.join(" "));
  const start = Math.max(0, (phrase < 0 ? text.indexOf(terms[0]) : phrase) - EXCERPT / 6);
  return (start ? "…" : "") + about.slice(start, start + EXCERPT) + (start + EXCERPT < about.length ? "…" : "");
}
