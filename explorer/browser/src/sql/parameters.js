// Parameters as people type them. The twin of explorer/queries/user_sql/parameters.py.

import { asSql } from "./lookups.js";
import { kindOf } from "./outline.js";
import { policy, sentence } from "./policy.js";

/** An integer is a BigInt, so that it is bound whole and told from a real. Quotes keep a number a string. */
export function typedValue(text) {
  const plain = text.normalize("NFKC").trim();
  if (new RegExp(policy.INTEGER).test(plain)) return BigInt(plain);
  if (new RegExp(policy.REAL).test(plain)) return Number(plain);
  return /^'(.*)'$/s.exec(text.trim())?.[1] ?? text;
}

/** The values to bind. A name becomes what it means in the column that it is compared with. */
export class Bindings {
  /** @type {string[]} */
  notes = [];
  /** The parameters that were looked up. */
  named = new Set();

  /**
   * @param {import("./lookups.js").Lookups} lookups
   * @param {import("./outline.js").Outline} outline
   * @param {Map<string, any>} given
   * @param {Map<string, any>} defaults which need no looking up
   */
  constructor(lookups, outline, given, defaults) {
    this.outline = outline;
    this.values = new Map([...defaults, ...given]);
    // A parameter's name depends on the helper.
    for (const kind of ["helper", "card", "constant", "param"]) {
      for (const [name, text] of given) {
        const tests = typeof text === "string" ? outline.onlyCompares(name) : [];
        if (!tests.length || tests.some(({ column }) => kindOf(column) !== kind)) continue;
        const helper = this.beside(tests[0].column, "helper");
        const { value, problem } = lookups.meaning(kind, text, { family: name.toLowerCase(), helper });
        this.values.set(name, typeof value === "number" ? BigInt(value) : value);
        this.named.add(name);
        const isChanged = ![text, text.trim()].includes(String(value));
        if (problem || isChanged) this.notes.push(problem || sentence("read as", { name, value: asSql(value) }));
      }
    }
  }

  valueOf({ kind, text }) {
    if (kind === "parameter") return this.values.get(text) ?? null;
    const value = kind === "number" ? typedValue(text) : text;
    return kind === "number" && typeof value === "string" ? null : value;
  }

  beside(column, name) {
    const operand = this.outline.beside(column, name);
    return operand && this.valueOf(operand);
  }
}
