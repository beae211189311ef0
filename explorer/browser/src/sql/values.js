// The values that fit a column, for completion.

import { isListed, kindOf } from "./outline.js";
import { policy } from "./policy.js";

const MOST = 20_000;
const SAMPLED_ROWS = 50_000;
// What the query asks of these narrows the choice: `param` offers only the parameters of its helper.
// None narrows one before it, so the helper of a finished query can be changed.
const NARROWING = ["helper", "param", "predicate", "family", "view"];
const ALL_OF_KIND = {
  helper: "SELECT helper FROM helpers",
  constant: "SELECT name FROM constants",
  param: "SELECT DISTINCT param FROM params WHERE helper = coalesce(:helper, helper)",
  card: "SELECT DISTINCT coalesce(name_en, name) FROM cards WHERE name != ''",
};

/**
 * `[value, rows]`, the commonest first. The count is left out where it would take too long.
 * @param {import("./lookups.js").Lookups} lookups
 * @param {import("./parameters.js").Bindings} bindings
 * @param {import("./outline.js").Comparison} comparison
 */
export function fittingValues({ read, schema }, bindings, { column, operand }) {
  const { view, name } = column;
  const kind = kindOf(column);
  const narrows = (other) => !NARROWING.includes(name) || NARROWING.indexOf(other) < NARROWING.indexOf(name);
  const asked = Object.fromEntries(
    NARROWING.map((other) => [other, narrows(other) ? bindings.beside(column, other) : null]),
  );
  // Only a parameter takes a card's name.
  if (kind === "card") return (operand.kind === "parameter" && read(ALL_OF_KIND.card)) || [];
  if (isListed(column, policy.PROSE_COLUMNS)) return [];

  const isText = `typeof("${name}") = 'text'`;
  const counted = (tests) =>
    read(
      `SELECT "${name}", count(*) FROM ${view} WHERE ${tests.join(" AND ")} GROUP BY 1 ORDER BY 2 DESC LIMIT ${MOST}`,
      asked,
    );
  const tests = NARROWING.filter((other) => asked[other] !== null && schema.get(view)?.includes(other));
  const found = view && counted([isText, ...tests.map((other) => `"${other}" = :${other}`)]);
  if (found?.length) return found;
  if (kind) return read(ALL_OF_KIND[kind], asked) ?? [];
  const sample = `SELECT DISTINCT "${name}" FROM (SELECT "${name}" FROM ${view} LIMIT ${SAMPLED_ROWS}) WHERE ${isText}`;
  return (view && !found && read(sample)) || [];
}
