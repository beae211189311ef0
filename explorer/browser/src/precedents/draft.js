// Under `serve`, the text also gets a draft of its whole script. A static site keeps its sentence on how to get one.

import { coloured } from "../explorer/syntax.js";
import { counted, fill, h, one, problem } from "../shared/dom.js";

const place = one("#rx-draft", HTMLElement);
// `serve` adds this script to each page that it sends.
const { draft: address, types = "" } = one("script[data-draft]", HTMLElement)?.dataset ?? {};
const shown = h("div");
const type = h(
  "select",
  {},
  h("option", { value: "" }, "As the text suggests"),
  types.split(" ").map((name) => h("option", {}, name)),
);
let asked = "";
let waiting;

function drawn({ script, cards, prompts, todo }, link) {
  const lines = script.replace(/\n$/, "").split("\n");
  const state = todo.length ? `${counted(todo.length, "clause")} left as TODO` : "No clause is left as TODO";
  const caption = h("figcaption", {}, h("span", {}, state), h("button", { type: "button", class: "copy" }, "Copy"));
  const code = h(
    "pre",
    { class: "lua source" },
    lines.map((line) => h("span", {}, coloured(line, []), "\n")),
  );
  const facts = [
    ["Left to write", todo.map((clause) => h("div", {}, clause))],
    ["Prompts to enter", prompts.map((prompt) => h("div", {}, prompt))],
    ["Drawn from", cards.map((id) => h("div", {}, link(id)))],
  ].map(([label, items]) => items.length > 0 && [h("dt", {}, label), h("dd", {}, items)]);
  return h("figure", { class: "listing" }, caption, code, h("dl", {}, facts));
}

/** `link(id)` draws a card's name. An empty text clears the draft. */
export async function showDraft(text, link = (id) => id) {
  if (!address) return;
  waiting?.abort();
  const { signal } = (waiting = new AbortController());
  type.onchange = () => showDraft(asked, link);
  place.hidden = !(asked = text);
  if (!text) return;
  if (!shown.isConnected)
    fill(place, h("h2", {}, "Draft"), h("label", { class: "rx-drafting" }, "Card type", type), shown);
  shown.ariaBusy = "true";
  if (!shown.hasChildNodes()) fill(shown, h("p", { class: "muted" }, "Writing…"));
  try {
    const body = JSON.stringify({ text, type: type.value || null });
    const draft = await (await fetch(address, { method: "POST", body, signal })).json();
    fill(shown, draft.error ? problem(draft.error) : drawn(draft, link));
  } catch {
    if (signal.aborted) return;
    fill(shown, problem("The draft could not be loaded. Is `rush-explorer serve` still running?", type.onchange));
  }
  shown.ariaBusy = "false";
}
