// What the editor offers at the caret: views, the columns in reach, keywords, or the values that fit a column.

import { number } from "../shared/dom.js";
import { Outline, tokensOf } from "../sql/outline.js";

/** @typedef {import("@codemirror/autocomplete").CompletionContext} Context */

// A shorter word after a view's name is likelier its alias.
const SHORTEST_KEYWORD_START = 3;
const MAX_BOOST = 99;
const CLAUSE = /^(select|from|join|on|using|where|by|having|limit)$/;

export class Completion {
  /**
   * @param {Map<string, {about: string, columns: Map<string, string>}>} views
   * @param {(sql: string, place: number) => Promise<any[][]>} valuesAt
   * @param {import("@codemirror/autocomplete").CompletionSource} keywords
   */
  constructor(views, valuesAt, keywords) {
    this.views = views;
    this.schema = new Map([...views].map(([view, { columns }]) => [view, [...columns.keys()]]));
    this.valuesAt = valuesAt;
    this.keywords = keywords;
  }

  /** @param {Context} context */
  at(context) {
    const sql = context.state.doc.toString();
    const before = sql.slice(0, context.pos);
    const last = tokensOf(before).at(-1);
    const touching = last?.end === context.pos ? last.kind : "";
    const quote = ["text", "quoted"].includes(touching) && /["']/.exec(sql[last.start])?.[0];
    const isOpen = quote && before.slice(last.start).split(quote).length % 2 === 0;
    if (isOpen) return this.#values(context, sql, last.start, quote);
    if (touching && touching !== "word" && touching !== "mark") return null;
    return this.#names(context, sql, touching === "word" ? last.start : context.pos);
  }

  /** @param {Context} context */
  async #values(context, sql, start, quote) {
    // An unclosed quote turns the rest of the query inside out, so close it before reading that.
    const restOf = (text) => {
      const line = text.split("\n", 1)[0];
      return line.split(quote).length % 2 === 0 ? line.indexOf(quote) + 1 : 0;
    };
    const after = sql.slice(context.pos);
    const values = await this.valuesAt(sql.slice(0, start) + "''" + after.slice(restOf(after)), start);
    const apply = (view, { label }, from, to) => {
      const insert = label.replaceAll(quote, quote + quote) + quote;
      const changes = { from, to: to + restOf(view.state.sliceDoc(to)), insert };
      view.dispatch({ changes, selection: { anchor: from + insert.length }, userEvent: "input.complete" });
    };
    const options = values.map(([label, rows], rank) => {
      const boost = rows ? Math.max(0, MAX_BOOST - 8 * Math.log2(rank + 1)) : 0;
      return { label, detail: rows && number(rows), boost, apply };
    });
    return { from: start + 1, options, validFor: (text) => !text.includes(quote) };
  }

  /** @param {Context} context */
  async #names(context, sql, from) {
    const outline = new Outline(sql, this.schema);
    const place = outline.tokens.filter(({ end }) => end <= from).length - 1;
    const previous = outline.at(place);
    const typed = context.pos - from;
    if (previous.key === "as" || !(typed || context.explicit || previous.key === ".")) return null;

    const inReach = new Map();
    for (let { scope } = outline.at(typed ? place + 1 : place); scope; scope = scope.outer) {
      for (const [alias, view] of scope.views) if (!inReach.has(alias)) inReach.set(alias, view);
    }
    if (previous.key === ".") {
      const view = inReach.get(outline.at(place - 1).key) ?? outline.at(place - 1).key;
      return this.views.has(view) ? { from, options: this.#columns([view]) } : null;
    }
    const ownNames = (keep) =>
      outline.tokens
        .filter((token, i) => token.kind === "word" && token.start !== from && keep(i))
        .map(({ text }) => text);
    const clauses = outline.tokens
      .slice(0, place + 1)
      .filter(({ key, scope }) => scope === previous.scope && CLAUSE.test(key));
    if (["from", "join"].includes(clauses.at(-1)?.key) && ["from", "join", ","].includes(previous.key)) {
      const views = [...this.views].map(([label, { about }]) => ({ label, info: about }));
      const subqueries = ownNames((i) => outline.at(i + 1).key === "as" && outline.at(i + 2).key === "(");
      return { from, options: [...views, ...subqueries.map((label) => ({ label }))] };
    }
    const wantsKeywords = context.explicit || typed >= SHORTEST_KEYWORD_START;
    const keywords = ((wantsKeywords && (await this.keywords(context))?.options) || []).map((option) =>
      CLAUSE.test(option.label.toLowerCase()) ? { ...option, boost: 5 } : option,
    );
    // A keyword typed in full must not become a column that starts like it.
    if (!wantsKeywords && /^(as|by|in|is|on|or)$/i.test(sql.slice(from, context.pos))) return null;
    if (["from", "join"].includes(clauses.at(-1)?.key)) return { from, options: keywords };
    const columns = this.#columns(inReach.size ? [...inReach.values()] : [...this.views.keys()]);
    const aliases = new Set([...inReach.keys(), ...ownNames((i) => outline.at(i - 1).key === "as")]);
    return { from, options: [...columns, ...Array.from(aliases, (label) => ({ label, boost: -1 })), ...keywords] };
  }

  #columns(views) {
    const options = new Map();
    for (const view of new Set(views)) {
      for (const [label, info] of this.views.get(view).columns) {
        if (options.has(label)) options.get(label).detail = "";
        else options.set(label, { label, info, detail: views.length > 1 ? view : "", boost: 1 });
      }
    }
    return [...options.values()];
  }
}
