// The precedents page: a text goes in, and its clauses come out with real code. The text stays in the address's
// fragment, so Back and reloading keep it and the host of a built site is not sent it.

import { counted, fill, h, one, onTyped, problem } from "../shared/dom.js";
import { fetchData, LoadError } from "../shared/site.js";
import { cardType, showDraft } from "./draft.js";
import { Ranker } from "./nearness.js";
import { clauseSection, nearCards } from "./results.js";
import { Language, writingOf } from "./wordings.js";

const CARDS = 8;
const PAUSE_MS = 200;

const rules = JSON.parse(one("#rx-rules", HTMLElement).textContent);
const box = one("#rx-text", HTMLTextAreaElement);
const status = one("#rx-status", HTMLElement);
const results = one("#rx-results", HTMLElement);
const corpora = new Map();
let timer;

async function loadCorpus(writing) {
  const data = await fetchData(`data/precedents/${writing}.json`, "The clauses of the cards");
  const language = new Language(rules, writing);
  const usages = data.usages.map(([wording, section, form, code, cardIds, id, text, line, runs]) => {
    return { wording, section, form, code, cardIds, id, text, line, runs };
  });
  const texts = new Map(data.cards.map(([id, , , text]) => [id, text]));
  const names = new Map(data.cards.map(([id, name, english]) => [id, [english, name]]));
  const ranker = new Ranker(usages, texts, language, rules.slang[writing], rules.weights);
  return { language, texts, names, ranker, urls: data.urls, close: rules.weights.close };
}

function corpusOf(writing) {
  if (!corpora.has(writing)) {
    corpora.set(writing, loadCorpus(writing));
    corpora.get(writing).catch(() => corpora.delete(writing));
  }
  return corpora.get(writing);
}

/** The status line, then the results. */
async function answer(text) {
  const [shortest, longest, mostClauses] = rules.limits;
  if (!text.trim()) return [""];
  if ([...text].length > longest) return [rules.refusals.long];
  const corpus = await corpusOf(writingOf(rules, text));
  const { language, ranker } = corpus;
  const pieces = language.pieces(text).map((piece) => ({ ...piece, wording: language.wording(piece.text) }));
  const worded = pieces.filter((piece) => piece.wording);
  if (worded.length > mostClauses) return [rules.refusals.many];
  if (worded.map((clause) => clause.text).join("").length < shortest) return [rules.refusals.short];
  if (!ranker.usages.length) return [rules.refusals["no texts"]];
  if (text === box.value) showDraft(text);
  const clauses = worded.map((clause) => ({ ...clause, near: ranker.near(clause.wording) }));
  const sections = clauses.map((clause, place) => clauseSection(corpus, place + 1, clause, ranker.precedents(clause)));
  const cards = nearCards(corpus, ranker.cards(text, clauses, CARDS));
  return [
    `${counted(clauses.length, "clause")}.`,
    h("h2", {}, "Code for each clause"),
    await Promise.all(sections),
    cards,
  ];
}

async function show() {
  const text = box.value;
  results.ariaBusy = "true";
  const asked = new URLSearchParams({ q: text, ...(cardType.value && { type: cardType.value }) });
  history.replaceState(history.state, "", text ? `#${asked}` : location.pathname);
  const [line, ...parts] = await answer(text).catch((error) => {
    if (error instanceof LoadError) return ["", problem(error.message, show)];
    throw error;
  });
  if (text !== box.value) return;
  status.textContent = String(line);
  if (parts.length < 2) showDraft("");
  fill(results, parts).ariaBusy = "false";
}

async function showAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  box.value = asked.get("q") ?? box.value;
  cardType.value = [...cardType.options].find(({ value }) => value === asked.get("type"))?.value ?? "";
  const top = history.state?.top;
  await show();
  if (top) scrollTo({ top });
}

onTyped(box, () => {
  results.ariaBusy = "true";
  clearTimeout(timer);
  timer = setTimeout(show, PAUSE_MS);
});
cardType.addEventListener("change", show);
addEventListener("hashchange", showAddress);
// The results come too late for the browser to find its place in them after Back.
results.addEventListener("click", () => history.replaceState({ top: scrollY }, ""));
showAddress();
