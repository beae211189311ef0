// A query's rows as a CSV file.

import { h } from "../shared/dom.js";
import { policy } from "../sql/policy.js";

export function downloadCsv({ columns, rows }) {
  const formula = new RegExp(policy.FORMULA);
  const cell = (value) => {
    if (typeof value !== "string") return String(value?.real ?? value ?? "");
    // Quoting all text keeps a `;` from starting a new cell.
    return `"${formula.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
  };
  const lines = [columns, ...rows].map((row) => `${row.map(cell).join(",") || '""'}\r\n`);
  // Excel needs the byte-order mark to read UTF-8.
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  h("a", { href, download: "query.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
