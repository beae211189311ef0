// What to try after SQLite refuses a query. The twin of explorer/queries/user_sql/errors.py.

import { entryOf, policy, sentence } from "./policy.js";
import { didYouMean, listed, nearest, nearestOf } from "./spelling.js";

/**
 * A sentence or two, or nothing.
 * @param {import("./lookups.js").Lookups} lookups
 * @param {import("./outline.js").Outline} outline
 * @param {string} message
 */
export function remedy(lookups, outline, message) {
  const { schema, tokens } = outline;
  const words = tokens.flatMap(({ kind, text }) => (kind === "word" ? Array.from(text) : []));
  const mark = words.find((character) => entryOf(policy.LOOK_ALIKES, character));
  if (mark) {
    const plain = policy.LOOK_ALIKES[mark].replace(" ", "a plain space");
    return sentence("look-alike", { mark: mark.trim() || "a wide or non-breaking space", plain });
  }
  const [problem, written = ""] = message.split(/: (.*)/s);
  const name = written.split(".").at(-1);
  if (problem === "no such table") {
    const views = [...schema.keys()];
    return didYouMean(nearestOf(name, views, 3)).trim() || sentence("views", { views: views.join(", ") });
  }
  if (problem === "ambiguous column name") {
    for (const { views } of new Set(tokens.map(({ scope }) => scope))) {
      const owners = [...views.keys()].filter((alias) => schema.get(views.get(alias)).includes(name.toLowerCase()));
      const columns = listed(owners.map((alias) => `${alias}.${name}`));
      if (owners.length > 1) return sentence("ambiguous column", { columns });
    }
  }
  return problem === "no such column" ? forColumn(lookups, outline, written, name) : "";
}

function forColumn(lookups, { schema, tokens, views: used }, written, name) {
  const columns = used.flatMap((view) => schema.get(view).map((column) => [column, `${view}.${column}`]));
  const close = didYouMean(nearest(name, columns, 3));
  const elsewhere = [...schema.keys()].filter((view) => schema.get(view).includes(name.toLowerCase()));
  if (elsewhere.length && !elsewhere.some((view) => used.includes(view))) {
    return `${close} ${sentence("column elsewhere", { views: listed(elsewhere, "and") })}`.trim();
  }
  if (lookups.names("constant", { value: name }).length) return sentence("bare constant", { name });
  const helper = written.includes(".") && lookups.meaning("helper", written);
  if (helper && !helper.problem) return sentence("bare text", { name: helper.value });
  const followsEquals = tokens.some(({ key }, place) => key === "=" && tokens[place + 1]?.text === written);
  if (followsEquals && !close) return sentence("bare text", { name: written });
  const columnsOf = (view) => sentence("columns", { view, columns: schema.get(view).join(", ") });
  return close.trim() || used.slice(0, 2).map(columnsOf).join(" ");
}
