// The search box in every page's header: an ARIA combobox over names.js.

import { all, closest, counted, fill, h, isComposing, marked, one, onTyped } from "../shared/dom.js";
import { loadNames } from "./names.js";
import { narrowLists } from "./narrowing.js";
import { precedentsUrl, siteUrl } from "../shared/site.js";

const SHOWN = 10;
const GUIDES_SHOWN = 2;

const form = one(".rx-search", HTMLFormElement);
const input = one(".rx-search input", HTMLInputElement);
const list = h("div", { id: "rx-search-results", role: "listbox", "aria-label": "Search results" });
const status = h("div", { role: "status" });
const popup = h("div", { class: "rx-popup", hidden: true }, list, status);
let names = null;
let loading = null;
let selected = 0;

function load() {
  loading ??= loadNames().then(
    (loaded) => {
      names = loaded;
      update();
    },
    (error) => {
      loading = null;
      status.textContent = `${error.message} Type on to try again.`;
    },
  );
  return loading;
}

function open(isOpen) {
  popup.hidden = !isOpen;
  input.setAttribute("aria-expanded", String(isOpen));
  if (!isOpen) input.removeAttribute("aria-activedescendant");
}

function select(position) {
  const options = all("a", list);
  if (!options.length) return;
  selected = (position + options.length) % options.length;
  options.forEach((option, i) => option.setAttribute("aria-selected", i === selected));
  input.setAttribute("aria-activedescendant", options[selected].id);
}

function option(position, href, ...content) {
  return h("a", { id: `rx-option-${position}`, role: "option", tabindex: -1, href }, content);
}

function update() {
  const query = input.value.trim();
  if (!query || document.activeElement !== input) return open(false);
  const found = names?.search(query) ?? [];
  // Guides come last, and would never be in sight without places of their own.
  const guides = found.filter(({ kind }, i) => kind === "guide" && i >= SHOWN).slice(0, GUIDES_SHOWN);
  const shown = names?.describe([...found.slice(0, SHOWN - guides.length), ...guides], query) ?? [];
  const precedents = precedentsUrl(query);
  fill(
    list,
    precedents &&
      option("text", precedents, h("span", { class: "rx-name" }, h("b", {}, "Code and cards for this card text"))),
    shown.map(({ kind, url, title, subtitle, note }, i) =>
      option(
        i,
        url,
        h("span", { class: `rx-name rx-${kind}` }, h("b", {}, marked(...title)), " ", marked(...subtitle)),
        h("span", { class: "rx-kind" }, kind),
        h("span", { class: "rx-note" }, marked(...note)),
      ),
    ),
    option(
      "all",
      siteUrl(`explorer/?${new URLSearchParams({ mode: "all", q: query })}`),
      h("span", { class: "rx-name" }, `Search names, text and code for “${query}”`),
    ),
  );
  status.textContent = names ? `${counted(found.length, "result")}. ↑ ↓ to choose, Enter to open.` : "Loading…";
  open(true);
  select(0);
  if (!names) load();
}

input.setAttribute("role", "combobox");
input.setAttribute("aria-autocomplete", "list");
input.setAttribute("aria-controls", list.id);
form.append(popup);
open(false);

onTyped(input, update);
input.addEventListener("pointerenter", load);
input.addEventListener("focus", () => {
  load();
  update();
});
input.addEventListener("blur", () => open(false));
// A press on a result must not take the focus, which would close the list before the click.
popup.addEventListener("mousedown", (event) => event.preventDefault());
list.addEventListener("click", () => input.blur());

input.addEventListener("keydown", async (event) => {
  if (isComposing(event)) return;
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    if (popup.hidden) return update();
    select(selected + (event.key === "ArrowDown" ? 1 : -1));
    list.children[selected].scrollIntoView({ block: "nearest" });
  } else if (event.key === "Escape") {
    event.preventDefault();
    if (popup.hidden) input.blur();
    open(false);
  } else if (event.key === "Enter" && input.value.trim()) {
    event.preventDefault();
    await load(); // typing can be quicker than the download
    if (popup.hidden) update();
    all("a", list)[selected]?.click();
  }
});

document.addEventListener("keydown", (event) => {
  const typing = closest(event, "textarea, [contenteditable], select, input:not([type=checkbox], [type=radio])");
  // In Chinese mode the slash key reports another character.
  const slash = event.key === "/" || (event.code === "Slash" && ["、", "／", "Process"].includes(event.key));
  if (!slash || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  input.focus();
  input.select();
});

narrowLists(() => load().then(() => names));

if (document.activeElement === input) {
  load();
  update();
}
