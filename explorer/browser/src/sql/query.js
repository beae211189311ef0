// Running a user's query, and explaining why it failed.

import { number } from "../shared/dom.js";
import { PartsMissing } from "./connection.js";
import { remedy } from "./errors.js";
import { hints } from "./hints.js";
import { Lookups } from "./lookups.js";
import { Outline, tokensOf } from "./outline.js";
import { Bindings, typedValue } from "./parameters.js";
import { entryOf, policy, sentence } from "./policy.js";
import { fittingValues } from "./values.js";

const MAX_RESULT_CHARACTERS = 50_000_000;
const EXPONENT_FROM = 1e16; // as on the command line

/**
 * @typedef {object} Query
 * @property {string} sql
 * @property {Record<string, string>} params as typed, by name; an empty one takes its default
 * @property {Record<string, string>} defaults a saved query's, as SQL
 */

/** Its message is whole sentences. */
class Refusal extends Error {}

const hex = (bytes) => `x'${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}'`;
const isBlank = (sql) => tokensOf(sql).every(({ kind, key }) => kind === "comment" || key === ";");

export class Queries {
  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.lookups = new Lookups((sql, params) => connection.lookUp(sql, params));
  }

  /** @param {Query} query */
  #read({ sql, params, defaults }) {
    const outline = new Outline(sql, this.lookups.schema);
    const [given, assumed] = [new Map(), new Map()];
    for (const name of outline.parameters) {
      if (entryOf(params, name)) given.set(name, typedValue(params[name]));
      else if (entryOf(defaults, name)) {
        this.connection.makeReady(`SELECT ${defaults[name]}`);
        const value = this.connection.db.selectValue(`SELECT ${defaults[name]}`);
        assumed.set(name, typeof value === "number" && Number.isInteger(value) ? BigInt(value) : value);
      }
    }
    return { outline, bindings: new Bindings(this.lookups, outline, given, assumed) };
  }

  /**
   * The values that fit the operand that starts at `place`.
   * @param {Query & {place: number}} query
   */
  values(query) {
    const { outline, bindings } = this.#read(query);
    const comparison = outline.comparisons.find(({ operand }) => operand.start === query.place);
    return comparison ? fittingValues(this.lookups, bindings, comparison) : [];
  }

  /**
   * The result, or `{failure}`.
   * @param {Query & {rows: number}} query
   */
  run(query) {
    try {
      return this.#run(query);
    } catch (error) {
      if (error instanceof PartsMissing) throw error;
      return { failure: this.#explain(error, query.sql) };
    }
  }

  #run(query) {
    const { sql } = query;
    const { capi, db } = this.connection;
    if (new TextEncoder().encode(sql).length > policy.MAX_QUERY_BYTES) {
      throw new Refusal(sentence("too long", { limit: number(policy.MAX_QUERY_BYTES) }));
    }
    if (isBlank(sql)) throw new Refusal(sentence("empty"));
    const started = performance.now();
    const { outline, bindings } = this.#read(query);
    const statement = db.prepare(sql);
    let result;
    try {
      if (!isBlank(sql.slice(capi.sqlite3_sql(statement).length))) throw new Refusal(sentence("several statements"));
      if (!capi.sqlite3_stmt_readonly(statement)) throw new Error("not authorized");
      if (!statement.columnCount) throw new Refusal(sentence("empty"));
      this.connection.makeReady(sql);
      this.connection.bind(statement, (name) => {
        if (!name || name.startsWith("?")) throw new Refusal(sentence("unnamed parameter"));
        if (!bindings.values.has(name.slice(1))) throw new Refusal(sentence("missing parameter", { name }));
        return bindings.values.get(name.slice(1));
      });
      result = { columns: statement.getColumnNames(), ...this.#rowsOf(statement, query.rows) };
    } finally {
      statement.finalize();
    }
    const milliseconds = performance.now() - started;
    this.connection.flatViews.expand(outline.views);
    const foundNothing = !result.rows[0]?.some((value) => value && value.real !== "0.0"); // as a count of 0 is
    return {
      ...result,
      milliseconds,
      used: bindings.values,
      hints: hints(this.lookups, outline, bindings, foundNothing),
      // Only `cards.script` pairs a reprint with the lines of its original.
      followsReprints: outline.views.includes("cards") && outline.tokens.some(({ key }) => key === "script"),
    };
  }

  /** A real that JavaScript would print as an integer, or by another name, is `{real: text}`. */
  #rowsOf(statement, limit) {
    const { capi } = this.connection;
    const portable = (value, place) => {
      if (value instanceof Uint8Array) return hex(value);
      if (typeof value !== "number") return value;
      if (!Number.isFinite(value)) return { real: value > 0 ? "Inf" : "-Inf" };
      if (!Number.isInteger(value) || capi.sqlite3_column_type(statement, place) !== capi.SQLITE_FLOAT) return value;
      return { real: Math.abs(value) < EXPONENT_FROM ? `${value}.0` : value.toExponential() };
    };
    const rows = [];
    let characters = 0;
    while (statement.step()) {
      if (rows.length === limit) return { rows, cutBy: "rows" };
      if (characters > MAX_RESULT_CHARACTERS) return { rows, cutBy: "size" };
      const row = statement.get([]).map(portable);
      for (const value of row) characters += value?.length ?? 8;
      rows.push(row);
    }
    return { rows, cutBy: null };
  }

  /** `{message}` in whole sentences, or SQLite's own words as `cause`, with their `place` and a `remedy`. */
  #explain(error, sql) {
    if (error instanceof Refusal) return { message: error.message };
    const { capi, db } = this.connection;
    const cause = error.message.replace(/^SQLITE_\w+: (sqlite3 result code \d+: )?/, "");
    if (new RegExp(policy.WRITING).test(cause)) return { message: sentence("read-only", { message: cause }) };
    const offset = error.resultCode ? capi.sqlite3_error_offset(db) : -1;
    // SQLite counts bytes.
    const place = offset < 0 ? null : new TextDecoder().decode(new TextEncoder().encode(sql).slice(0, offset)).length;
    return { cause, place, remedy: remedy(this.lookups, new Outline(sql, this.lookups.schema), cause) };
  }
}
