// Under `serve`, the text also gets a draft of its whole script. A static site keeps its sentence on how to get one.

import { coloured } from "../shared/colours.js";
import { counted, fill, h, one, problem } from "../shared/dom.js";
import { cardLink } from "./results.js";

const place = one("#rx-draft", HTMLElement);
// `serve` adds this script to each page that it sends.
const { draft: address, types = "" } = one("script[data-draft]", HTMLElement)?.dataset ?? {};
const shown = h("div");
let wanted = "";
let isWaiting = false;

export const cardType = h(
  "select",
  {},
  h("option", { value: "" }, "As the text suggests"),
  types.split(" ").map((name) => h("option", {}, name)),
);

function drawn({ script, cards, prompts, todo }) {
  const lines = script.replace(/\n$/, "").split("\n");
  const state = todo.length ? `${counted(todo.length, "TODO comment")} to settle` : "Every clause is written";
  const caption = h("figcaption", {}, h("span", {}, state), h("button", { type: "button", class: "copy" }, "Copy"));
  const code = h(
    "pre",
    { class: "lua source" },
    lines.map((line) => h("span", { class: /^\s*--\s*TODO/.test(line) && "stressed" }, coloured(line, []), "\n")),
  );
  const names = new Map(cards.map(([id, name, english]) => [id, [english, name]]));
  const facts = [
    ["Left to write", todo.map(([text, reason]) => h("div", {}, h("span", {}, text), " ", h("small", {}, reason)))],
    ["Prompts to enter", prompts.map(([slot, text]) => h("div", {}, h("code", {}, `str${slot + 1}`), " ", text))],
    ["Drawn from", cards.map(([id]) => h("div", {}, cardLink({ names }, id)))],
  ].map(([label, items]) => items.length > 0 && [h("dt", {}, label), h("dd", {}, items)]);
  return h("figure", { class: "listing" }, caption, code, h("dl", {}, facts));
}

async function answerTo(body) {
  try {
    const draft = await (await fetch(address, { method: "POST", body })).json();
    return draft.error ? problem(draft.error) : drawn(draft);
  } catch {
    return problem("The draft could not be loaded. Is `rush-explorer serve` still running?", update);
  }
}

/** One request at a time. The server would finish each that was given up, and typing would pile them up. */
async function update() {
  if (isWaiting || !wanted) return;
  const asked = wanted;
  isWaiting = true;
  shown.ariaBusy = "true";
  const answer = await answerTo(asked);
  isWaiting = false;
  if (asked !== wanted) return update();
  fill(shown, answer).ariaBusy = "false";
}

/** An empty text takes the draft away. */
export function showDraft(text) {
  if (!address) return;
  place.hidden = !text;
  wanted = text && JSON.stringify({ text, type: cardType.value || null });
  if (!shown.isConnected)
    fill(place, h("h2", {}, "Draft"), h("label", { class: "rx-drafting" }, "Card type", cardType), shown);
  if (!text || !shown.hasChildNodes()) fill(shown, h("p", { class: "muted" }, "Writing…"));
  update();
}
