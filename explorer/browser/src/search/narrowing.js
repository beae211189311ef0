// The box that narrows a long list. Its text is kept in the address, so Back and a reload return to the same place.

import { all, h, number, one, onTyped } from "../shared/dom.js";
import { keepPlace, returnToPlace } from "../shared/place.js";
import { fold } from "../shared/text.js";

const KINDS = { helpers: "helper", constants: "constant" }; // the lists that the search ranks

/** `loadNames` resolves to the names, or to nothing if they did not load. */
export function narrowLists(loadNames) {
  const input = one(".narrow input", HTMLInputElement);
  if (!input) return;
  const sections = all("section:has(> table.list)");
  const table = sections[0].querySelector("table.list");
  const kind = KINDS[table.classList[1]];
  const ranked = h("table", { class: table.className, hidden: true }, table.tHead.cloneNode(true), h("tbody"));
  sections[0].before(ranked);
  let rows;

  async function narrow() {
    const query = input.value.trim();
    const names = kind && query && (await loadNames());
    if (query !== input.value.trim()) return;
    rows ??= all("section > table.list tbody tr").map((row) => ({
      row,
      name: row.cells[0].textContent,
      text: fold([...row.cells].map((cell) => cell.textContent).join(" ")),
    }));
    const words = fold(query).split(/\s+/);
    const having = new Set(rows.filter(({ text }) => words.every((word) => text.includes(word))));
    let count = having.size;
    if (names) {
      // The search's hits in its order, then any other row that shows each word, such as a constant's value.
      const byName = new Map(rows.map((row) => [row.name, row]));
      const hits = names.search(query).flatMap((hit) => (hit.kind === kind && byName.get(hit.id)) || []);
      const found = [...new Set([...hits, ...having])].map(({ row }) => row.cloneNode(true));
      for (const row of found) row.hidden = false;
      ranked.tBodies[0].replaceChildren(...found);
      count = found.length;
    } else for (const row of rows) row.row.hidden = !having.has(row);
    ranked.hidden = !names || !count;
    for (const section of sections) section.hidden = Boolean(names) || !section.querySelector("tbody tr:not([hidden])");
    one(".narrow output", HTMLOutputElement).value = query ? `${number(count)} shown` : "";
  }

  const shown = () => all("table.list:not([hidden], [hidden] *) tbody tr:not([hidden])");
  const show = (query) => {
    input.value = query;
    history.replaceState(null, "", query.trim() ? `?${new URLSearchParams({ q: query })}` : location.pathname);
    return narrow();
  };
  input.autocomplete = "off";
  input.addEventListener("focus", () => kind && loadNames());
  onTyped(input, () => show(input.value));
  // A link to a group needs that group in sight.
  for (const link of all(".outline a")) link.addEventListener("click", () => input.value && show(""));
  input.value = new URLSearchParams(location.search).get("q") ?? input.value;
  const place = history.state; // the browser's own scrolling of the whole list will overwrite it
  if (input.value) narrow().then(() => returnToPlace(shown(), place));
  keepPlace(() => (input.value ? shown() : []));
}
