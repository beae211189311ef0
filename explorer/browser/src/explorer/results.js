// Drawing the explorer's results.

import { coloured } from "../shared/colours.js";
import { counted, h, marked, number, pager } from "../shared/dom.js";

const TITLES = {
  reference: "Helpers, constants and guides",
  cards: "Card names",
  text: "Card text and prompts",
  code: "Code",
};

function entry({ kind, url, title, subtitle, note, facts, texts = [], prompts = [] }) {
  const isCard = kind === "card";
  return h(
    "li",
    { class: `rx-entry rx-${kind}` },
    h("a", { href: url }, h("b", {}, marked(...title)), " ", marked(...subtitle)),
    h("span", { class: "rx-aside" }, isCard ? marked(...note) : kind),
    h("div", { class: "rx-facts" }, isCard ? facts : marked(...note)),
    texts.map((text) => h("div", { class: "rx-passage" }, marked(...text))),
    prompts.map((text) => h("div", { class: "rx-passage" }, h("i", {}, "Prompt: "), marked(...text))),
  );
}

function script({ name, url, cardNames, count, lines }, hasContext) {
  const line = ({ number: n, text, ranges, isHit }, i) => {
    const afterGap = hasContext && i > 0 && n > lines[i - 1].number + 1;
    return h(
      "a",
      { class: `rx-line${isHit ? "" : " rx-context"}${afterGap ? " rx-gap" : ""}`, href: `${url}#L${n}` },
      h("span", { class: "rx-number" }, n),
      h("span", { class: "rx-source", translate: "no" }, coloured(text, ranges)),
    );
  };
  return h(
    "li",
    { class: "rx-script" },
    h(
      "div",
      { class: "rx-script-head" },
      h("a", { href: url }, h("b", {}, name), " ", cardNames),
      h("span", { class: "rx-aside" }, counted(count, "line")),
    ),
    lines.map(line),
  );
}

export function summary({ mode, totals, scripts, page, pages }) {
  const parts = {
    reference: totals.reference !== null && counted(totals.reference, "reference page"),
    cards: counted(totals.cards, "card"),
    text: totals.text !== null && counted(totals.text, "card text"),
    code: totals.code !== null && `${counted(totals.code, "line")} in ${counted(scripts, "script")}`,
  };
  if (mode === "all") return Object.values(parts).filter(Boolean).join(", ");
  return parts[mode] ? parts[mode] + (pages > 1 ? `, page ${number(page)} of ${number(pages)}` : "") : "";
}

/** `link(changes, label, attributes)` makes a link to the state with those changes. */
export function results({ mode, totals, items, page, pages }, state, link) {
  const list = (name) =>
    h(
      "ul",
      { class: "rx-list", role: "list", "data-section": name },
      items[name].map((item) => (name === "code" ? script(item, state.context) : entry(item))),
    );
  if (mode !== "all") {
    return totals[mode] ? [list(mode), pager(page, pages, (n, ...rest) => link({ page: n }, ...rest))] : [];
  }
  return Object.keys(items)
    .filter((name) => totals[name])
    .map((name) => [
      h("h2", {}, TITLES[name], " ", link({ mode: name }, `Show all ${number(totals[name])}`, { class: "rx-more" })),
      list(name),
    ]);
}
