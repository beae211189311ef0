// Answers the explorer's state with one page of results, the totals and the facet counts.

import { CodeSearch, loadScripts } from "./code-search.js";
import { Facets } from "./facets.js";
import { loadNames } from "../search/names.js";
import { LoadError, fetchData, scriptUrl } from "../shared/site.js";
import { anyOf, fold, rangesOf, termsOf } from "../shared/text.js";

const PAGE_SIZES = { reference: 50, cards: 50, text: 25, code: 50 };
const PREVIEW_SIZES = { reference: 5, cards: 8, text: 5, code: 20 };
const NOT_SEARCHED = { total: null, slice: () => [] };

class Explorer {
  scripts = null;
  hasTexts = false;

  constructor(names) {
    this.names = names;
    this.places = new Map(names.cards.map((card, place) => [card.id, place]));
    this.facets = new Facets({}, this.places);
    for (const [place, card] of names.cards.entries()) card.place = place;
  }

  addTexts({ cards, facets, labels }) {
    this.hasTexts = true;
    this.facets = new Facets(facets, this.places, labels);
    for (const [id, texts, prompts, type, race, attribute, level, atk, def] of cards) {
      const place = this.places.get(id);
      const strength = (atk ?? def) !== null && `${atk ?? "?"} / ${def ?? "?"}`;
      const facts = [type, attribute, race, level !== null && `Level ${level}`, strength].filter(Boolean).join(" · ");
      const body = fold([...texts, ...prompts].join("\n"));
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
    const sections = {
      reference: narrowed && mode === "all" ? NOT_SEARCHED : this.#reference(query),
      cards: this.#cards(query, narrow),
      text: this.#text(query, narrow),
      code: this.#code(state, narrow),
    };

    const totals = Object.fromEntries(Object.entries(sections).map(([name, { total }]) => [name, total]));
    const result = { mode, totals, problem: sections.code.problem, scripts: sections.code.scripts, items: {} };
    if (mode === "all") {
      for (const [name, size] of Object.entries(PREVIEW_SIZES)) result.items[name] = sections[name].slice(0, size);
    } else {
      const size = PAGE_SIZES[mode];
      result.pages = Math.max(1, Math.ceil(totals[mode] / size));
      result.page = Math.min(state.page, result.pages);
      result.items[mode] = sections[mode].slice((result.page - 1) * size, result.page * size);
    }
    return { ...result, facets: this.facets.counts(state, matched) };
  }

  #reference(query) {
    const { reference } = this.names;
    const found = query ? this.names.search(query, reference) : reference;
    return { total: found.length, slice: (from, to) => this.names.describe(found.slice(from, to), query) };
  }

  #describeCards(cards, query) {
    return this.names.describe(cards, query).map((item, i) => ({ ...item, facts: cards[i].facts }));
  }

  #cards(query, narrow) {
    const found = narrow("cards", query ? this.names.search(query, this.names.cards) : this.names.cards);
    return { total: found.length, slice: (from, to) => this.#describeCards(found.slice(from, to), query) };
  }

  #text(query, narrow) {
    if (!this.hasTexts) return NOT_SEARCHED;
    const terms = termsOf(fold(query));
    const phrase = terms.join(" ");
    const [together, apart] = [[], []];
    for (const card of this.names.cards) {
      if (card.body.includes(phrase)) together.push(card);
      else if (terms.every((term) => card.body.includes(term))) apart.push(card);
    }
    const found = narrow("text", together.concat(apart));
    const passagesOf = (card) => {
      const pattern = anyOf(card.body.includes(phrase) ? [phrase] : terms);
      const lit = (text) => {
        const compact = text.trim().replace(/\n\s+/g, "\n");
        return [compact, rangesOf(compact, pattern)];
      };
      const isHit = ([, ranges]) => ranges.length;
      const texts = card.texts.map(lit);
      const shown = texts.some(isHit) ? texts.filter(isHit) : texts.slice(0, 1);
      return { texts: shown, prompts: card.prompts.map(lit).filter(isHit) };
    };
    const slice = (from, to) => {
      const cards = found.slice(from, to);
      return this.#describeCards(cards, "").map((item, i) => ({ ...item, ...passagesOf(cards[i]) }));
    };
    return { total: found.length, slice };
  }

  #code(state, narrow) {
    if (!this.scripts || !state.q.trim()) return NOT_SEARCHED;
    let search;
    const hits = [];
    try {
      search = new CodeSearch(state, this.names.namespaces);
      for (const script of this.scripts) {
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
            cardNames: this.names.cards[place]?.names.join(" · ") ?? "library",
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
let scriptsLoaded = null;

onmessage = async ({ data: state }) => {
  try {
    started ??= start();
    if (state.q.trim() || state.mode === "code") scriptsLoaded ??= optional("code", loadScripts());
    const explorer = await started;
    // Without the filters' data, every answer to a filtered search would be wrong.
    if (missing.has("texts") && Facets.anyChosen(state)) throw new LoadError(missing.get("texts"));
    if (scriptsLoaded && !explorer.scripts && !missing.has("code")) {
      // The source is the largest download: show the rest first.
      if (state.mode !== "code") postMessage({ partial: explorer.answer(state) });
      explorer.scripts = await scriptsLoaded;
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
