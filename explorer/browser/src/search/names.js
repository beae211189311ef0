// Finding cards, helpers, constants, library files and guides, and what to show for each.

import { inReadersOrder } from "../shared/language.js";
import { cardUrl, fetchData, namedUrl, siteUrl } from "../shared/site.js";
import { anyOf, rangesOf } from "../shared/text.js";
import { Ranking } from "./ranking.js";

const SECTIONS = { helper: "helpers", constant: "constants", file: "library" };
const EXCERPT = 120;

export async function loadNames() {
  return new Names(await fetchData("data/names.json", "The list of names"));
}

class Names {
  constructor({ policy, namespaces, moved, catalogue, shown }) {
    this.moved = moved;
    this.namespaces = Object.entries(namespaces);
    this.ranking = new Ranking(catalogue, policy);
    this.words = this.ranking.words;
    this.entries = catalogue.ids.map((id, place) => ({ kind: catalogue.kinds[place], id, place, shown: shown[place] }));
    this.cards = this.entries.filter(({ kind }) => kind === "card");
    this.guides = this.entries.filter(({ kind }) => kind === "guide");
  }

  /** The command line's hits in its order, with files and guides among them, then guides that have every word. */
  search(query) {
    const found = this.ranking.rank(query).map((place) => this.entries[place]);
    const parts = this.words.partsOf(query);
    const isIn = (guide) => {
      guide.text ??= this.words.fold(guide.shown[1]);
      return parts.length > 0 && parts.every((part) => guide.text.includes(part)) && !found.includes(guide);
    };
    return found.concat(this.guides.filter(isIn));
  }

  /** A card's names, the one in the reader's language first. */
  namesOf({ id, shown: [, original, ...translated] }) {
    const names = [...new Set([...translated, original].filter(Boolean))];
    return names.length ? inReadersOrder(names) : [`c${id}.lua`];
  }

  /** What to show for each entry: `{kind, url, title, subtitle, note}`, the last three as `[text, ranges]`. */
  describe(entries, query) {
    const parts = this.words.partsOf(this.ranking.reading(query));
    const telling = parts.filter((part) => this.ranking.catalogue.phrases[part]?.length !== 0);
    const pattern = anyOf([this.words.fold(query), ...telling].filter(Boolean));
    const lit = (text) => [text, rangesOf(text, pattern, this.words.fold)];
    return entries.map((entry) => {
      const { kind, id, shown } = entry;
      if (kind === "card") {
        const [name, ...others] = this.namesOf(entry);
        const note = [id, shown[0]].filter(Boolean).join(" · ");
        return { kind, url: cardUrl(id), title: lit(name), subtitle: lit(others.join(" · ")), note: lit(note) };
      }
      const [url, title, note] =
        kind === "guide"
          ? [siteUrl(id), shown[0], this.#excerpt(entry, telling)]
          : [namedUrl(this.moved, SECTIONS[kind], id), id, shown ?? ""];
      return { kind, url, title: lit(title), subtitle: lit(""), note: lit(note) };
    });
  }

  #excerpt({ shown: [, about], text = "" }, parts) {
    const phrase = text.indexOf(parts.join(" "));
    const start = Math.max(0, (phrase < 0 ? text.indexOf(parts[0]) : phrase) - EXCERPT / 6);
    return (start ? "…" : "") + about.slice(start, start + EXCERPT) + (start + EXCERPT < about.length ? "…" : "");
  }
}
