// Answers the explorer's state with one page of results, the totals and the facet counts.

import { CodeSearch, loadCode } from "./code-search.js";
import { Facets } from "./facets.js";
import { loadNames } from "../search/names.js";
import { LoadError, fetchData, scriptUrl } from "../shared/site.js";
import { inReadersOrder } from "../shared/language.js";
import { TextSearch, plain } from "./text-search.js";

const PAGE_SIZES = { reference: 50, cards: 50, text: 25, code: 50 };
const PREVIEW_SIZES = { reference: 5, cards: 8, text: 5, code: 20 };
const NOT_SEARCHED = { total: null, slice: () => [] };

class Explorer {
  code = null;
  hasTexts = false;

  constructor(names) {
    this.names = names;
    this.places = new Map(names.cards.map((card, place) => [card.id, place]));
    this.facets = new Facets({}, this.places);
  }

  addTexts({ cards, facets, labels, plumbing }) {
    this.hasTexts = true;
    this.facets = new Facets(facets, this.places, labels, plumbing);
    for (const [id, texts, prompts, type, race, attribute, level, atk, def] of cards) {
      const place = this.places.get(id);
      const strength = (atk ?? def) !== null && `${atk ?? "?"} / ${def ?? "?"}`;
      const facts = [type, attribute, race, level !== null && `Level ${level}`, strength].filter(Boolean).join(" · ");
      const body = plain(this.names.words, [...texts, ...prompts].join("\0"));
      Object.assign(this.names.cards[place], { texts, prompts, facts, body });
    }
  }

  answer(state) {
    const query = state.q.trim();
    const mode = state.mode === "all" && !query ? "cards" : state.mode;
    const allowed = this.facets.allowed(state);
    const narrowed = Facets.anyChosen(state);
    const matched = new Uint8Array(allowed.length);

    // A section counts towards the facets before they narrow it.
    const narrow = (section, hits) => {
      if (mode === section || mode === "all") for (const { place } of hits) matched[place] = 1;
      return narrowed ? hits.filter(({ place }) => allowed[place]) : hits;
    };
    const named = query ? this.names.search(query) : this.names.entries;
    const sections = {
      reference: narrowed && mode === "all" ? NOT_SEARCHED : this.#reference(query, named),
      cards: this.#cards(query, named, narrow),
      text: this.#text(query, narrow),
      code: this.#code(state, narrow),
    };

    const totals = Object.fromEntries(Object.entries(sections).map(([name, { total }]) => [name, total]));
    const result = { mode, totals, problem: sections.code.problem, scripts: sections.code.scripts, items: {} };
    if (mode === "all") {
      // The section with the best hit comes first.
      for (const name of new Set([...(named[0]?.kind === "card" ? ["cards"] : []), ...Object.keys(PREVIEW_SIZES)])) {
        result.items[name] = sections[name].slice(0, PREVIEW_SIZES[name]);
      }
    } else {
      const size = PAGE_SIZES[mode];
      result.pages = Math.max(1, Math.ceil(totals[mode] / size));
      result.page = Math.min(state.page, result.pages);
      result.items[mode] = sections[mode].slice((result.page - 1) * size, result.page * size);
    }
    return { ...result, facets: this.facets.counts(state, matched) };
  }

  #reference(query, named) {
    const found = named.filter(({ kind }) => kind !== "card");
    return { total: found.length, slice: (from, to) => this.names.describe(found.slice(from, to), query) };
  }

  #describeCards(cards, query) {
    return this.names.describe(cards, query).map((item, i) => ({ ...item, facts: cards[i].facts }));
  }

  #cards(query, named, narrow) {
    const found = narrow(
      "cards",
      named.filter(({ kind }) => kind === "card"),
    );
    return { total: found.length, slice: (from, to) => this.#describeCards(found.slice(from, to), query) };
  }

  #text(query, narrow) {
    if (!this.hasTexts) return NOT_SEARCHED;
    const search = new TextSearch(this.names.words, query);
    const found = narrow("text", search.among(this.names.cards));
    const passagesOf = ({ body, texts, prompts }) => search.passages(body, inReadersOrder(texts), prompts);
    const slice = (from, to) => {
      const cards = found.slice(from, to);
      return this.#describeCards(cards, "").map((item, i) => ({ ...item, ...passagesOf(cards[i]) }));
    };
    return { total: found.length, slice };
  }

  #code(state, narrow) {
    if (!this.code || !state.q.trim()) return NOT_SEARCHED;
    let search;
    const hits = [];
    try {
      search = new CodeSearch(state, this.names.namespaces, this.code.lines);
      for (const script of this.code.scripts) {
        const count = search.count(script);
        if (count) hits.push({ script, count, place: this.places.get(script.cardId) ?? -1 });
      }
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      return {
        ...NOT_SEARCHED,
        problem: `That is not a valid regular expression: ${error.message.split(": ").at(-1)}.`,
      };
    }
    const found = narrow("code", hits);
    const slice = (from, to) => {
      const items = [];
      let passed = 0;
      for (const { script, count, place } of found) {
        if (passed < to && passed + count > from) {
          const { name, cardId } = script;
          items.push({
            name,
            count,
            url: scriptUrl(this.names.moved, name, cardId),
            cardNames: place < 0 ? "library" : this.names.namesOf(this.names.cards[place]).join(" · "),
            lines: search.lines(script, Math.max(0, from - passed), to - passed),
          });
        }
        passed += count;
      }
      return items;
    };
    return { total: found.reduce((sum, { count }) => sum + count, 0), scripts: found.length, slice };
  }
}

// Names and code can be searched without the texts, and the rest without the code.
const missing = new Map();
const optional = (part, loading) =>
  loading.catch((error) => {
    missing.set(part, error.message);
    return null;
  });

async function start() {
  const [names, texts] = await Promise.all([
    loadNames(),
    optional("texts", fetchData("data/texts.json", "Card text and filters")),
  ]);
  const explorer = new Explorer(names);
  if (texts) explorer.addTexts(texts);
  return explorer;
}

let started = null;
let codeLoaded = null;

onmessage = async ({ data: state }) => {
  try {
    started ??= start();
    if (state.q.trim() || state.mode === "code") codeLoaded ??= optional("code", loadCode());
    const explorer = await started;
    // Without the filters' data, every answer to a filtered search would be wrong.
    if (missing.has("texts") && Facets.anyChosen(state)) throw new LoadError(missing.get("texts"));
    if (codeLoaded && !explorer.code && !missing.has("code")) {
      // The source is the largest download: show the rest first.
      if (state.mode !== "code") postMessage({ partial: explorer.answer(state) });
      explorer.code = await codeLoaded;
    }
    postMessage({ scanning: true });
    postMessage({ result: { ...explorer.answer(state), missing: [...missing.values()] } });
  } catch (error) {
    postMessage({
      failure: error instanceof LoadError ? error.message : `The search failed: ${error.message}.`,
      mayPass: true,
    });
  }
};
