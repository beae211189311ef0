// A query's rows as a paged table whose cells link to pages.

import { fill, h, number, pager } from "../shared/dom.js";
import { CellLinks } from "./links.js";

const PAGE_ROWS = 100;
const LONGEST_CELL = 300;

function cell(row, place, links) {
  const value = row[place];
  if (value === null) return h("td", { class: "rx-null" }, "NULL");
  const text = String(value.real ?? value);
  const kind = typeof value !== "string" ? "rx-numeric" : text.length > 40 && "rx-prose";
  const url = links.urlOf(row, place);
  if (url) return h("td", { class: kind }, h("a", { href: url }, text));
  if (text.length <= LONGEST_CELL) return h("td", { class: kind }, links.constantsIn(text) ?? text);
  const more = h("button", { type: "button", class: "rx-more", onclick: () => fill(long, text) }, "Show all");
  const long = h("td", { class: kind }, text.slice(0, LONGEST_CELL), "… ", more);
  return long;
}

/** Starts at the page nearest to `firstPage`, and calls `turnedTo` with each one that the reader turns to. */
export function drawTable(target, result, catalogue, firstPage, turnedTo) {
  const { columns, rows } = result;
  const links = new CellLinks(result, catalogue);
  const pages = Math.ceil(rows.length / PAGE_ROWS);
  const turnTo = (page) => {
    draw(page);
    turnedTo(page);
    target.firstChild.focus();
  };
  const button = (page, label, attributes) =>
    h("button", { ...attributes, rel: null, type: "button", onclick: () => turnTo(page) }, label);
  const draw = (page) => {
    const first = (page - 1) * PAGE_ROWS;
    const shown = rows.slice(first, first + PAGE_ROWS);
    const isNumeric = (place) => shown.some((row) => row[place] !== null && typeof row[place] !== "string");
    const heading = (name, place) => h("th", { scope: "col", class: isNumeric(place) && "rx-numeric" }, name);
    const line = (row) =>
      h(
        "tr",
        {},
        columns.map((_, place) => cell(row, place, links)),
      );
    const table = h(
      "table",
      { class: "rx-rows" },
      h("thead", {}, h("tr", {}, columns.map(heading))),
      h("tbody", {}, shown.map(line)),
    );
    const label = rows.length ? `Rows ${number(first + 1)} to ${number(first + shown.length)}` : "No rows";
    fill(
      target,
      h("div", { class: "rx-scroll", role: "region", tabindex: 0, "aria-label": label }, table),
      pager(page, pages, button),
    );
  };
  draw(Math.max(1, Math.min(Math.floor(firstPage) || 1, pages)));
}
