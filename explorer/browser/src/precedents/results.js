// Drawing precedents and near cards.

import { all, counted, h, marked, problem } from "../shared/dom.js";
import { inReadersOrder } from "../shared/language.js";
import { cardUrl, load, siteUrl } from "../shared/site.js";
import { differences } from "./nearness.js";

const SECTIONS = { requirement: " in the requirement", continuous: " in a continuous effect" };
const pages = new Map();

const percent = (score) => `${Math.round(100 * score)}%`;
const said = (tag, text, ranges = []) => h(tag, {}, marked(text, ranges));

export function cardLink({ names }, id, line = null) {
  const [first, second] = inReadersOrder([...new Set(names.get(id))].filter(Boolean));
  const link = h("a", { href: cardUrl(id) + (line ? `#L${line}` : "") }, first ?? id);
  return [link, " ", second && said("small", second)];
}

/** A card's page has its script's lines, coloured and linked. */
function pageOf(id) {
  if (!pages.has(id)) {
    const text = load(`cards/${id}/`, "The code", (body) => new Response(body).text());
    pages.set(
      id,
      text.then((html) => new DOMParser().parseFromString(html, "text/html")),
    );
    text.catch(() => pages.delete(id));
  }
  return pages.get(id);
}

function listing(page, { id, line, runs }) {
  const lines = runs.flatMap(([first, last, gap]) => [
    gap && h("span", { class: "gap" }, h("em", {}, gap), "\n"),
    Array.from({ length: last - first + 1 }, (_, place) => {
      const number = first + place;
      const parts = page.getElementById(`L${number}`)?.cloneNode(true).childNodes ?? [];
      return h("span", { class: number === line && "stressed", style: `counter-set:line ${number}` }, [...parts]);
    }),
  ]);
  const code = h("pre", { class: "lua source" }, lines);
  for (const link of all("a", code)) link.href = new URL(link.getAttribute("href"), cardUrl(id));
  return code;
}

async function codeOf(usage) {
  if (!usage.runs.length) return h("p", { class: "muted" }, "Its lines are not known. The card's page has the script.");
  try {
    return listing(await pageOf(usage.id), usage);
  } catch (error) {
    const failed = problem(error.message, async () => failed.replaceWith(await codeOf(usage)));
    return failed;
  }
}

async function precedent(corpus, clause, { usage, score }) {
  const [lacks, differs] = differences(corpus.language.words(clause.text), corpus.language.words(usage.text));
  const helpers = usage.form.split(" ").filter(Boolean);
  const linked = (name) =>
    Object.hasOwn(corpus.urls, name) ? h("a", { href: siteUrl(corpus.urls[name]) }, name) : name;
  const nearness = score === 1 ? "this wording" : `a wording that is ${percent(score)} alike`;
  const heading = [
    h(
      "strong",
      { translate: "no" },
      helpers.map((name) => [h("code", {}, linked(name)), " "]),
    ),
    h("small", {}, `${counted(usage.cardIds.length, "card")} with ${nearness}${SECTIONS[usage.section] ?? ""}`),
  ];
  const copy = usage.runs.length > 0 && h("button", { type: "button", class: "copy" }, "Copy");
  const facts = [
    [h("dt", {}, "Card"), h("dd", {}, cardLink(corpus, usage.id, usage.line))],
    [h("dt", {}, "Theirs"), said("dd", usage.text, differs)],
    lacks.length > 0 && [h("dt", {}, "Yours"), said("dd", clause.text, lacks)],
  ];
  const caption = h("figcaption", {}, h("span", {}, heading), copy);
  return h("figure", { class: "listing" }, caption, h("dl", {}, facts), await codeOf(usage));
}

export async function clauseSection(corpus, number, clause, ranked) {
  const needsCode = ranked[0]?.usage.code !== "none";
  const shown = ranked.filter(({ usage }) => needsCode && usage.code !== "none");
  const [first, ...others] = await Promise.all(shown.map((one) => precedent(corpus, clause, one)));
  let note = ranked.every(({ score }) => score < corpus.close) && "No card has a close wording. These come nearest.";
  if (!first) note = needsCode ? "No card has a clause like it." : "This needs no code.";
  const names = shown.slice(1).map(({ usage }) => usage.form.replaceAll(" ", " with ") || "another card");
  const summary = h("summary", {}, `${counted(others.length, "other form")}: ${names.join("; ")}`);
  return h(
    "section",
    { class: "rx-clause" },
    h("h3", {}, `${number}. `, said("span", clause.text)),
    note && h("p", { class: needsCode ? "notice warning" : "muted" }, note),
    first,
    others.length > 0 && h("details", {}, summary, others),
  );
}

export function nearCards(corpus, cards) {
  const near = cards.map(({ id, score, clauses }) => {
    const numbers = clauses.map((place) => place + 1).join(", ");
    const why = numbers ? `It has clause${clauses.length > 1 ? "s" : ""} ${numbers}.` : "It only shares some words.";
    const heading = [
      h("span", { class: "score" }, percent(score)),
      cardLink(corpus, id),
      " ",
      h("small", {}, `· ${why}`),
    ];
    const text = (corpus.texts.get(id) ?? "").replace(/\n\s*\n/g, "\n").replace(/([\]】])\s*\n/g, "$1 ");
    return h("div", { class: "card-text" }, h("p", {}, heading), said("p", text));
  });
  const nothing = h("p", { class: "rx-empty" }, "No card with a script has anything in common with it.");
  return h("section", { class: "rx-near" }, h("h2", {}, "Nearest whole cards"), near.length ? near : nothing);
}
