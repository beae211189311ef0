// A query's rows as a paged table whose cells link to pages, and as CSV.

import { fill, h, number, pager } from "../shared/dom.js";
import { cardUrl, namedUrl, scriptUrl } from "../shared/site.js";

const PAGE_ROWS = 100;
const LONGEST_CELL = 300;
const PASSCODE_COLUMN = /card_id|passcode|alias|loads|mentioned_id/i;
const LINE_COLUMN = /^(\w+_)?line$/i;
// Under another column name, a smaller number is likelier a count or a flag than a passcode.
const SURE_PASSCODE = 10_000_000;

class CellLinks {
  constructor(columns, catalogue, moved) {
    Object.assign(this, catalogue, { columns, moved });
    this.scriptColumn = columns.findIndex((name) => /^script$/i.test(name));
    this.cardColumn = columns.findIndex((name) => /^card_id$/i.test(name));
    this.withScript = new Set(catalogue.scripts.values());
  }

  #scriptUrl(name) {
    return this.scripts.has(name) && scriptUrl(this.moved, name, this.scripts.get(name));
  }

  #lineUrl(row, line) {
    const cardId = row[this.cardColumn];
    const page =
      this.scriptColumn >= 0
        ? this.#scriptUrl(row[this.scriptColumn])
        : cardId != null && this.withScript.has(cardId) && cardUrl(cardId);
    return page && `${page}#L${line}`;
  }

  urlOf(row, place) {
    const [column, value] = [this.columns[place], row[place]];
    if (typeof value === "number") {
      if (LINE_COLUMN.test(column)) return Number.isInteger(value) && value > 0 && this.#lineUrl(row, value);
      const isPasscode = PASSCODE_COLUMN.test(column) || (value >= SURE_PASSCODE && !/_(id|value)$/i.test(column));
      return isPasscode && this.cards.has(value) && cardUrl(value);
    }
    if (this.cards.get(row[this.cardColumn])?.includes(value)) return cardUrl(row[this.cardColumn]);
    // A word like `type` is a Lua function too, but rarely meant as one.
    const isHelper = this.helpers.has(value) && (/[.A-Z]/.test(value) || /helper|callee/i.test(column));
    return isHelper ? namedUrl(this.moved, "helpers", value) : this.#scriptUrl(value);
  }

  /** `A+B` with a link on each constant, or null for any other text. */
  constantsIn(text) {
    const parts = text.split(/([+|,])/);
    if (!parts.every((part, i) => i % 2 || this.constants.has(part))) return null;
    const link = (name) => h("a", { href: namedUrl(this.moved, "constants", name) }, name);
    return parts.map((part, i) => (i % 2 ? [part, h("wbr")] : link(part)));
  }
}

function cell(row, place, links) {
  const value = row[place];
  if (value === null) return h("td", { class: "rx-null" }, "NULL");
  const text = String(value);
  const kind = typeof value !== "string" ? "rx-numeric" : text.length > 40 && "rx-prose";
  const url = links.urlOf(row, place);
  if (url) return h("td", { class: kind }, h("a", { href: url }, text));
  if (text.length <= LONGEST_CELL) return h("td", { class: kind }, links.constantsIn(text) ?? text);
  const more = h("button", { type: "button", class: "rx-more", onclick: () => fill(long, text) }, "Show all");
  const long = h("td", { class: kind }, text.slice(0, LONGEST_CELL), "… ", more);
  return long;
}

export function drawTable(target, { columns, rows }, catalogue, moved) {
  const links = new CellLinks(columns, catalogue, moved);
  const turnTo = (page) => {
    draw(page);
    target.firstChild.focus();
  };
  const button = (page, label, attributes) =>
    h("button", { ...attributes, rel: null, type: "button", onclick: () => turnTo(page) }, label);
  const draw = (page) => {
    const first = (page - 1) * PAGE_ROWS;
    const shown = rows.slice(first, first + PAGE_ROWS);
    const isNumeric = (place) => shown.some((row) => typeof row[place] === "number");
    const heading = (name, place) => h("th", { scope: "col", class: isNumeric(place) && "rx-numeric" }, name);
    const line = (row) => h("tr", {}, columns.map((_, place) => cell(row, place, links)));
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
      pager(page, Math.ceil(rows.length / PAGE_ROWS), button),
    );
  };
  draw(1);
}

function csvCell(value) {
  if (typeof value !== "string") return value === null ? "" : String(value);
  // A spreadsheet would run text that starts like a formula. Quoting all text keeps a `;` from starting a new cell.
  const inert = /^[\t\r\n]|^\s*[=+\-@]/.test(value.normalize("NFKC")) ? `'${value}` : value;
  return `"${inert.replaceAll('"', '""')}"`;
}

export function downloadCsv({ columns, rows }) {
  const lines = [columns, ...rows].map((row) => `${row.map(csvCell).join(",") || '""'}\r\n`);
  // Excel needs the byte-order mark to read UTF-8.
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  h("a", { href, download: "query.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
