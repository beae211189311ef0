// The helper or card that a user names, as helper_names.py and card_names.py in explorer/queries find it.
// Each gives `{value}`, or `{problem}` with a sentence. `rows(sql, params)` reads the index.

import { fold } from "../shared/text.js";
import { entryOf, policy, sentence } from "./policy.js";
import { didYouMean, listed, nearest } from "./spelling.js";

const METHOD_CLASSES = ["Card", "Effect", "Group"];

const bare = (name) => name.slice(name.lastIndexOf(".") + 1);
const preferring = (names, test) => (names.some(test) ? names.filter(test) : names);

/** The names that the text is a way to write. */
function meanings(text, names) {
  const wanted = fold(text).replace(/\(\)$/, "");
  const isMethod = wanted.includes(":");
  const split = wanted.lastIndexOf(isMethod ? ":" : ".");
  const [owner, member] = [wanted.slice(0, Math.max(0, split)), wanted.slice(split + 1)];
  let found = names.filter((name) => bare(name).toLowerCase() === member);
  const own = found.filter((name) => name.toLowerCase() === `${entryOf(policy.NAMESPACES, owner) ?? owner}.${member}`);
  if (own.length) found = own;
  else if (isMethod) {
    // Scripts end a variable's name with its class: c, tc, e1, sg.
    const initial = owner.replace(/\d+$/, "").slice(-1).toUpperCase();
    const methods = found.filter((name) => METHOD_CLASSES.includes(name.split(".")[0]));
    found = preferring(methods, (name) => name[0] === initial);
  } else if (owner) return [];
  else found = preferring(found, (name) => !name.includes("."));
  return preferring(found, (name) => text.includes(bare(name)));
}

export function findHelper(rows, text) {
  const names = (sql) => (rows(sql, { value: text }) ?? []).flat();
  if (names(policy.LOOKUPS.helper).length) return { value: text };
  const defined = names("SELECT helper FROM helpers ORDER BY helper");
  let found = meanings(text, defined);
  if (!found.length)
    found = meanings(text, names("SELECT DISTINCT helper FROM callsites WHERE helper > '' ORDER BY 1"));
  if (found.length === 1) return { value: found[0] };
  if (found.length) return { problem: sentence("ambiguous", { text, names: listed(found) }) };
  const close = nearest(
    bare(text.replaceAll(":", ".").replace(/\(\)$/, "")),
    defined.map((name) => [bare(name), name]),
  );
  return { problem: `No helper is called ${text}.${didYouMean(close)}` };
}

// The card that it reprints: the one whose script it runs, or an alias of the same name.
const CARD = `
  SELECT name, name_en, coalesce(nullif((SELECT card_id FROM scripts WHERE script = c.script), card_id),
    (SELECT card_id FROM cards WHERE card_id = c.alias AND name = c.name AND (script NOT NULL OR c.script IS NULL)))
  FROM cards c WHERE card_id = :id`;

export function findCard(rows, text) {
  const card = (id) => rows(CARD, { id })?.[0];
  const title = (id) => {
    const [name, english] = card(id);
    return `${id} ${name && english && name !== english ? `${english} (${name})` : name || english || ""}`.trim();
  };
  // Printings of one card are no real choice: the original stands for them.
  const distinct = (ids) => {
    const choices = new Map();
    for (const id of ids) {
      const original = card(id)[2] ?? id;
      if (id === original || !choices.has(original)) choices.set(original, id);
    }
    return [...choices.values()];
  };
  const wanted = fold(text);
  const passcode = /^(?:.*[/\\])?c?(\d{1,18})(?:\.lua)?$/.exec(wanted)?.[1];
  if (passcode && card(BigInt(passcode))) return { value: Number(passcode) };

  const spellingsIn = (view, column) =>
    rows(`SELECT ${column}, card_id FROM ${view} WHERE ${column} != '' ORDER BY card_id`) ?? [];
  const names = [...spellingsIn("cards", "name"), ...spellingsIn("card_texts", "name")];
  const numbers = spellingsIn("cards", "set_number").flatMap(([set, id]) => [
    [set, id],
    [set.split("/").at(-1), id],
  ]);
  const spellings = [...names, ...numbers];
  let found = names.filter(([name]) => name === text);
  if (!found.length) found = spellings.filter(([spelling]) => fold(spelling) === wanted);
  if (!found.length && passcode) return { problem: sentence("no passcode", { value: passcode }) };
  if (!found.length) {
    const close = distinct(nearest(text, spellings));
    return { problem: `No card is called ${text}.${didYouMean(close.map(title))}` };
  }
  const ids = distinct(found.map((pair) => pair[1]).sort((a, b) => a - b));
  return ids.length > 1
    ? { problem: `${text} may be ${listed(ids.map(title))}. Give its passcode.` }
    : { value: ids[0] };
}
