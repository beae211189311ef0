// Why a query that ran may not have asked what its writer meant. The twin of explorer/queries/user_sql/hints.py.

import { number } from "../shared/dom.js";
import { asSql } from "./lookups.js";
import { isListed, kindOf } from "./outline.js";
import { filled, policy, sentence } from "./policy.js";
import { MAX_TEXT, didYouMean, listed, nearestOf } from "./spelling.js";

/**
 * @param {import("./lookups.js").Lookups} lookups
 * @param {import("./outline.js").Outline} outline
 * @param {import("./parameters.js").Bindings} bindings
 * @param {boolean} foundNothing
 * @returns {{text: string, sql?: string}[]} `sql` shows the rows that the hint is about
 */
export function hints(lookups, outline, bindings, foundNothing) {
  const found = bindings.notes.map((text) => ({ text }));
  for (const { column, test, operand } of outline.comparisons.slice(0, policy.MAX_CHECKED)) {
    const [value, kind] = [bindings.valueOf(operand), kindOf(column)];
    const mayBeTheCause = foundNothing && test === "equal";
    if (["bigint", "number"].includes(typeof value) && column.view === "arguments" && column.name === "value") {
      found.push(...unknownValues(lookups, outline, bindings, column, test));
    } else if (typeof value === "string" && value.length <= MAX_TEXT && ["equal", "unequal"].includes(test)) {
      if (kind && !(operand.kind === "parameter" && bindings.named.has(operand.text))) {
        found.push({ text: misnamed(lookups, bindings, column, value, foundNothing) });
      } else if (!kind && mayBeTheCause) found.push({ text: absent(lookups, column, value) });
    }
    if (typeof value === "bigint" && kind === "card" && mayBeTheCause) {
      found.push({ text: cardWithoutRows(lookups, column, value) });
    } else if (typeof value === "bigint" && kind === "constant") {
      const names = lookups.names("constants of value", { value }).map(asSql);
      found.push({ text: sentence("number for constant", { column: column.name }) + didYouMean(names) });
    }
  }
  const distinct = new Map(found.filter(({ text }) => text).map((hint) => [hint.text, hint]));
  if (distinct.size || !foundNothing) return [...distinct.values()].slice(0, policy.MAX_HINTS);
  const spaced = [...bindings.values].filter(([, value]) => typeof value === "string" && value !== value.trim());
  return spaced.map(([name]) => ({ text: sentence("spaces", { name }) })).slice(0, policy.MAX_HINTS);
}

function misnamed(lookups, bindings, column, text, foundNothing) {
  const { value, problem } = lookups.meaning(kindOf(column), text, { helper: bindings.beside(column, "helper") });
  if (String(value) !== text) return sentence("write", { value: asSql(value), given: asSql(text) });
  return foundNothing ? problem : ""; // a query for many corpora may list names that this one lacks
}

function absent(lookups, column, text) {
  const where = { view: column.view, column: column.name };
  if (!column.view || lookups.rows("has", { ...where, value: text })?.length !== 0) return "";
  const problem = sentence("no value", { ...where, value: asSql(text) });
  if (column.name.endsWith("value") && lookups.names("constant", { value: text }).length) {
    return `${problem} ${sentence("constant as number", { value: asSql(text) })}`;
  }
  if (isListed(column, policy.CARD_NAME_COLUMNS) && text.trim()) {
    // The name may be in the other language.
    const card = lookups.meaning("card", text);
    return `${problem} ${card.problem || sentence("card by name", { card_id: card.value })}`;
  }
  if (isListed(column, policy.PROSE_COLUMNS) || !text.trim()) return problem;
  return problem + didYouMean(nearestOf(text.trim(), lookups.names("values", where).sort(), 3).map(asSql));
}

function cardWithoutRows(lookups, { view, name }, value) {
  const rows = lookups.rows("script of card", { value });
  if (!rows?.length) return rows ? sentence("no passcode", { value }) : "";
  const [[script, cardId]] = rows;
  const isOfScript = name === "card_id" && view && !policy.VIEWS_WITH_REPRINTS.includes(view);
  const isReprint = cardId !== null && BigInt(cardId) !== value;
  return isOfScript && isReprint ? sentence("reprint", { value, script, card_id: cardId }) : "";
}

function* unknownValues(lookups, outline, bindings, column, test) {
  const [helper, param, position] = ["helper", "param", "position"].map((name) => bindings.beside(column, name));
  if (helper === null) {
    if (test !== "equal") yield { text: sentence("computed anywhere") };
    return;
  }
  const rows = lookups.rows("argument values", { helper, param, position }) ?? [];
  const share = ([name, count, total]) =>
    sentence("share", { param: name, count: number(count), total: number(total) });
  const shares = (counts) => listed(counts.map(share), "and");

  // A parameter that never holds a number, such as a card, is not what the comparison is about.
  const computed = rows.filter(([, unknown, , numbers]) => unknown && (numbers || param));
  if (computed.length) {
    const params = computed.map(([name]) => asSql(name)).join(", ");
    const sql = filled(policy.COMPUTED_ARGUMENTS, { helper: asSql(helper), params });
    yield { text: sentence("computed", { helper, shares: shares(computed) }), sql };
  }
  const texts = rows.map(([name, , total, , count]) => [name, count, total]).filter(([, count]) => count);
  if (texts.length && test === "above" && !outline.tokens.some(({ key }) => key === "typeof" || key === "type")) {
    yield { text: sentence("text above numbers", { helper, shares: shares(texts) }) };
  }
}
