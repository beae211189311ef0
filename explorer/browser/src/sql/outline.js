// Which views a query reads, and which columns it compares with a plain value or a parameter.
// The twin of explorer/queries/user_sql/outline.py. Tokens also know their place here, for the editor.

import { entryOf, policy } from "./policy.js";

/**
 * @typedef {{outer: Scope, views: Map<string, string>, inFrom: boolean}} Scope one SELECT
 * @typedef {{kind: string, text: string, key: string, scope: Scope, start: number, end: number}} Token
 * @typedef {{scope: Scope, alias: string, view: string, name: string}} Column
 * @typedef {{column: Column, test: string, operand: Token}} Comparison
 */

const TURNED = { above: "below", below: "above" };

/** @returns {Scope} */
const newScope = (outer = null) => ({ outer, views: new Map(), inFrom: false });
const NOTHING = { kind: "", text: "", key: "", scope: newScope(), start: -1, end: -1 };

export const kindOf = ({ view, name }) =>
  entryOf(policy.COLUMN_KINDS, `${view}.${name}`) ?? entryOf(policy.COLUMN_KINDS, name);

export const isListed = ({ view, name }, names) => names.includes(name) || names.includes(`${view}.${name}`);

function unquoted(kind, text) {
  if (kind !== "text" && kind !== "quoted") return kind === "parameter" ? text.slice(1) : text;
  const closing = text[0] === "[" ? "]" : text[0];
  return text.slice(1, text.endsWith(closing) ? -1 : undefined).replaceAll(closing + closing, closing);
}

/** @returns {Token[]} with the comments */
export function tokensOf(sql) {
  const kinds = Object.keys(policy.TOKENS);
  const pattern = new RegExp(kinds.map((kind) => `(?<${kind}>${policy.TOKENS[kind]})`).join("|"), "g");
  const scopes = [newScope()]; // one for each open bracket
  return Array.from(sql.matchAll(pattern), ({ 0: written, index, groups }) => {
    const kind = kinds.find((name) => groups[name] !== undefined);
    const key = kind === "word" || kind === "mark" ? written.toLowerCase() : "";
    if (key === "(") scopes.push(scopes.at(-1));
    else if (key === ")" && scopes.length > 1) scopes.pop();
    else if (key === "select") scopes[scopes.length - 1] = newScope(scopes.at(-2));
    return {
      kind,
      text: unquoted(kind, written),
      key,
      scope: scopes.at(-1),
      start: index,
      end: index + written.length,
    };
  });
}

export class Outline {
  /**
   * @param {string} sql
   * @param {Map<string, string[]>} schema each view's columns
   */
  constructor(sql, schema) {
    this.schema = schema;
    this.tokens = tokensOf(sql).filter(({ kind }) => kind !== "comment");
    this.views = [...new Set(this.#readViews())];
    /** @type {Comparison[]} */
    this.comparisons = this.tokens.flatMap((_, place) => this.#comparisonsAt(place));
  }

  get parameters() {
    return [...new Set(this.tokens.filter(({ kind }) => kind === "parameter").map(({ text }) => text))];
  }

  /** @returns {Token} */
  at(place) {
    return this.tokens[place] ?? NOTHING;
  }

  #nameAt(place) {
    const { kind, text } = this.at(place);
    return kind === "word" || kind === "quoted" ? text.toLowerCase() : "";
  }

  #combines(place) {
    return policy.COMBINING.includes(this.at(place).key);
  }

  /** Whether a view's name may follow. */
  leadsToView({ key, scope }) {
    return key === "from" || key === "join" || (key === "," && scope.inFrom);
  }

  *#readViews() {
    for (const [place, token] of this.tokens.entries()) {
      const { key, scope } = token;
      if (key === "from" || policy.AFTER_FROM.includes(key)) scope.inFrom = key === "from";
      const view = this.#nameAt(place + 1);
      if (!this.leadsToView(token) || !this.schema.has(view)) continue;
      const alias = this.#nameAt(place + (this.at(place + 2).key === "as" ? 3 : 2));
      scope.views.set(alias && ![...policy.AFTER_FROM, ...policy.JOINING].includes(alias) ? alias : view, view);
      yield view;
    }
  }

  /** `name` or `alias.name`, if nothing else belongs to it. */
  #columnBetween(first, last) {
    const [name, owner] = [this.#nameAt(last), first < last ? this.#nameAt(first) : null];
    if (!name || this.#combines(first - 1) || this.#combines(last + 1) || this.at(last + 1).key === "(") return null;
    for (let { scope } = this.at(last); scope; scope = scope.outer) {
      for (const [alias, view] of scope.views) {
        if ((owner ?? alias) === alias && this.schema.get(view).includes(name)) return { scope, alias, view, name };
      }
    }
    return { scope: this.at(last).scope, alias: owner, view: null, name };
  }

  #operandAt(place) {
    let token = this.at(place);
    if (token.key === "-" && this.at(place + 1).kind === "number") {
      place++;
      token = { ...this.at(place), text: `-${this.at(place).text}` };
    }
    // SQLite takes "text" for a string unless a column has that name.
    const isColumn = () => this.views.some((view) => this.schema.get(view).includes(token.text.toLowerCase()));
    if (token.kind === "quoted" && !isColumn()) token = { ...token, kind: "text" };
    return ["text", "number", "parameter"].includes(token.kind) && !this.#combines(place + 1) ? token : null;
  }

  #operandsAfter(place) {
    if (this.at(place).key !== "in") {
      const hasDefault = ["coalesce", "ifnull"].includes(this.at(place + 1).key);
      return [this.#operandAt(place + (hasDefault ? 3 : 1))].filter(Boolean);
    }
    const operands = [];
    for (; ["(", ","].includes(this.at(place + 1).key) && this.#operandAt(place + 2); place += 2) {
      operands.push(this.#operandAt(place + 2));
    }
    return operands;
  }

  #comparisonsAt(place) {
    let test = entryOf(policy.OPERATORS, this.at(place).key);
    if (!test) return [];
    let last = place - 1;
    if (this.at(last).key === "not") [last, test] = [last - 1, test === "equal" ? "unequal" : test];
    const operands = this.#operandsAfter(place);
    const left = operands.length && this.#columnBetween(this.at(last - 1).key === "." ? last - 2 : last, last);
    if (left) return operands.map((operand) => ({ column: left, test, operand }));
    const start = this.at(last - 1).key === "-" ? last - 1 : last;
    const operand = policy.BEFORE_TEST.includes(this.at(start - 1).key) && this.#operandAt(start);
    if (!operand || ["null", "not"].includes(this.at(place + 1).key)) return [];
    const column = this.#columnBetween(place + 1, place + (this.at(place + 2).key === "." ? 3 : 1));
    return column ? [{ column, test: TURNED[test] ?? test, operand }] : [];
  }

  /** The parameter's tests for equality. None count if it is also used otherwise, as in a LIKE. */
  onlyCompares(parameter) {
    const isIt = ({ kind, text }) => kind === "parameter" && text === parameter;
    const tests = this.comparisons.filter(({ operand, test }) => isIt(operand) && ["equal", "unequal"].includes(test));
    const uses = this.tokens.filter((token, place) => isIt(token) && !this.#isIdle(place));
    return tests.length >= uses.length ? tests : [];
  }

  /** Only shown, or tested for NULL. */
  #isIdle(place) {
    const after = [1, 2, 3].map((step) => `${this.at(place + step).key} `).join("");
    return (
      (after.startsWith("as ") && ["select", ","].includes(this.at(place - 1).key)) || /^is (not )?null /.test(after)
    );
  }

  /** The one value that the same SELECT asks of another column, preferably of the same view. */
  beside(column, name) {
    const tests = this.comparisons.filter(
      (found) => found.test === "equal" && found.column.scope === column.scope && found.column.name === name,
    );
    const own = tests.filter((found) => found.column.alias === column.alias);
    // Two aliases of one view are different rows, though of one call if they are joined on it.
    const others = tests.filter((found) => name === "helper" || found.column.view !== column.view);
    const operands = (own.length ? own : others).map(({ operand }) => operand);
    return new Set(operands.map(({ kind, text }) => `${kind} ${text}`)).size === 1 ? operands[0] : null;
  }
}
