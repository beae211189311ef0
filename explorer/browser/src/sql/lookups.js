// Asking the index what a name in a query means. The twin of explorer/queries/user_sql/lookups.py.

import { fold } from "../shared/text.js";
import { findCard, findHelper } from "./names.js";
import { filled, policy, sentence } from "./policy.js";
import { MAX_TEXT, didYouMean, listed, nearestOf } from "./spelling.js";

export const asSql = (value) => (typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value));

export class Lookups {
  /** @param {(sql: string, params?: object) => any[][] | null} read gives null if it would take too long */
  constructor(read) {
    this.read = read;
    /** @type {Map<string, string[]>} */
    this.schema = new Map();
    for (const [view, name] of this.rows("columns")) this.schema.set(view, [...(this.schema.get(view) ?? []), name]);
  }

  rows(lookup, params = {}) {
    return this.read(filled(policy.LOOKUPS[lookup], params), params);
  }

  names(lookup, params = {}) {
    return (this.rows(lookup, params) ?? []).flat();
  }

  /** `{value, problem}`. The value is the text itself if it has no one meaning. */
  meaning(kind, text, { family = "", helper = null } = {}) {
    const name = text.trim();
    const finders = {
      card: () => findCard(this.read, name),
      helper: () => findHelper(this.read, name),
      constant: () => this.#constant(name, family),
      param: () => this.#param(text, helper),
    };
    return { value: text, problem: "", ...(name && text.length <= MAX_TEXT && finders[kind]()) };
  }

  #constant(text, family) {
    if (this.names("constant", { value: text }).length) return { value: text };
    const found = this.names("constant meanings", { value: fold(text), family });
    if (found.length === 1) return { value: found[0] };
    if (found.length) return { problem: sentence("ambiguous", { text, names: listed(found) }) };
    return { problem: sentence("no constant", { text }) + didYouMean(nearestOf(text, this.names("constants"))) };
  }

  #param(text, helper) {
    const [names, name] = [this.names("params", { helper }), text.trim()];
    // An overload may have parameters that the helper's own list lacks.
    if (!names.length || names.includes(text) || this.rows("passed param", { helper, value: text })?.length !== 0)
      return {};
    const value = names.find((known) => fold(known) === fold(name));
    if (value) return { value };
    const advice = didYouMean(nearestOf(name, names, 3)) || ` ${sentence("params", { names: names.join(", ") })}`;
    return { problem: sentence("no param", { helper, text: name }) + advice };
  }
}
