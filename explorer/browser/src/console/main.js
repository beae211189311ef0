// The SQL console page. The address holds the query whose rows are shown, and the page follows it.
// The editor shows that query too, unless the user has a draft.

import { closest, counted, fill, h, isComposing, isPlainClick, number, one, problem, prose } from "../shared/dom.js";
import { LoadError } from "../shared/site.js";
import { setPolicy } from "../sql/policy.js";
import { downloadCsv } from "./csv.js";
import { Cancelled, Database } from "./database.js";
import { carried, currentDraft, dropDraft, saveDraft, updateEntry } from "./drafts.js";
import { QueryForm, SAVED, defaultsOf, formInAddress, savedAs } from "./form.js";
import { entries, isSame, recordRun } from "./history.js";
import { HistoryList, findViewsAsTyped } from "./sidebar.js";
import { drawTable } from "./table.js";

const part = (name) => one(`#rx-${name}`, HTMLElement);
const button = (name) => one(`#rx-${name}`, HTMLButtonElement);
const bar = one("#rx-progress", HTMLProgressElement);
const say = (message) => (part("status").textContent = message);

setPolicy(JSON.parse(part("policy").textContent));
const database = new Database(showProgress);
void openDatabase(); // first, so that it loads while the editor is drawn
const form = new QueryForm(database, { onEdit: noteEdit, onRun: submit });
const past = new HistoryList((entry) => savedAs(entry)?.link.textContent, reopen);

let running = null;
let result = null;
let listTimer = 0;

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

function showProgress({ share, download }) {
  bar.value = share;
  part("loaded").textContent = `${Math.floor(share * 100)}% of ${megabytes(download)}`;
  if (running && share < 1) part("loading").hidden = false; // a query waits for a table
}

async function openDatabase() {
  bar.removeAttribute("value");
  part("loaded").textContent = "";
  part("loading").hidden = false;
  try {
    await database.open();
    part("size").textContent = ` (${megabytes(database.wholeDownload)})`;
    if (running) return void say("Running…");
    if (!formInAddress()) say("Ready.");
    database.prefetch();
  } catch (error) {
    fail(error);
  } finally {
    part("loading").hidden = true;
  }
}

function fail(error) {
  setRunning(null);
  say("");
  fill(part("results"), problem(error.message, error instanceof LoadError && follow));
}

function noteEdit() {
  const [typed, shown] = [form.value, formInAddress()];
  if (!typed.sql.trim() || (shown && isSame(typed, shown))) dropDraft();
  else saveDraft(typed);
  describe();
  clearTimeout(listTimer);
  listTimer = setTimeout(() => past.draw(), 300);
}

function describe() {
  const saved = savedAs(form.value);
  for (const { link } of SAVED.values()) link.setAttribute("aria-current", String(link === saved?.link));
  // Words that left at the first keystroke would move the editor from under the caret.
  part("about").classList.toggle("rx-outdated", !saved);
}

function go(address, state = null) {
  history[address === location.search && !currentDraft() ? "replaceState" : "pushState"](state, "", address);
  record();
  follow();
}

function record() {
  if (formInAddress()?.sql.trim() && !currentDraft()) recordRun(formInAddress());
}

function submit() {
  dropDraft();
  go(form.addressOf(form.value));
}

/** Show another query's rows, and leave the user's own in the editor. */
function peek(sql) {
  const isOwn = form.value.sql.trim() && form.value.sql !== form.starter;
  go(form.addressOf({ sql, params: {} }), isOwn ? carried(form.value) : null);
}

function reopen(entry) {
  go(entry.ran ? form.addressOf(entry) : location.pathname, entry.ran ? null : { draft: entry.id });
  scrollTo(0, 0);
}

function follow() {
  const shown = formInAddress();
  form.value = currentDraft() ?? shown ?? entries()[0] ?? { sql: form.starter, params: {} };
  const link = savedAs(form.value)?.link;
  fill(part("about"), link && [h("b", {}, link.textContent), h("br"), prose(link.title)]);
  describe();
  past.draw();
  const limits = form.followLimits();
  fill(part("hints"));
  if (!database.catalogue) {
    fill(part("results"));
    if (part("loading").hidden) void openDatabase();
  }
  if (shown) return void run({ ...shown, defaults: defaultsOf(shown), ...limits });
  database.stop();
  setRunning(null);
  say(database.catalogue ? "Ready." : "Loading the index…");
  const unknown = new URLSearchParams(location.search).get("saved");
  fill(part("results"), unknown !== null && problem(`No saved query is called ${unknown}.`));
}

function setRunning(query, rows = null) {
  running = query;
  result = rows;
  if (!query && database.catalogue) part("loading").hidden = true;
  button("cancel").disabled = !query;
  button("csv").disabled = !rows;
  part("results").setAttribute("aria-busy", String(Boolean(query)));
}

function outcome({ rows, cutBy, milliseconds }) {
  const time = `in ${number(Math.ceil(milliseconds))} ms`;
  if (!cutBy) return `${counted(rows.length, "row")} ${time}.`;
  const remedy = cutBy === "rows" ? "raise the row limit to get them" : "the result is too large for this page";
  return `The first ${counted(rows.length, "row")} ${time}. There are more: ${remedy}.`;
}

async function run(query) {
  setRunning(query);
  say(database.catalogue ? "Running…" : "Loading the index…");
  let answer;
  try {
    answer = await database.run(query);
  } catch (error) {
    if (!(error instanceof Cancelled) && running === query) fail(error);
    return;
  }
  database.prefetch();
  const isInEditor = form.value.sql === query.sql;
  const action = (label, onclick) => h("button", { type: "button", class: "rx-more", onclick }, label);
  const edit = action("Edit that query", () => go(form.addressOf(query)));
  const source =
    !isInEditor && h("p", { class: "rx-other" }, "This is the result of ", h("code", {}, query.sql), " ", edit);
  fill(part("hints"), source);
  if (answer.failure) {
    const { message, cause, place, remedy } = answer.failure;
    const where = place != null && isInEditor ? ` (${form.editor.pointAt(place)})` : "";
    return fail(new Error(message ?? `SQL error: ${cause}${where}. ${remedy}`.trim()));
  }
  setRunning(null, answer);
  say(outcome(answer));
  if (isInEditor) form.showDefaults(answer.used);
  for (const { text, sql } of answer.hints) {
    const more = sql && [" ", action("Show them", () => peek(sql)), " ", h("a", { href: "#rx-recipes" }, "Recipes")];
    part("hints").append(h("p", { class: "rx-hint" }, h("span", {}, text), more));
  }
  showRows(answer);
}

function showRows(answer) {
  const turnedTo = (page) => {
    const address = new URLSearchParams(location.search);
    if (page > 1) address.set("page", page);
    else address.delete("page");
    updateEntry({ scroll: null }, `?${address}`);
  };
  drawTable(
    part("results"),
    answer,
    database.catalogue,
    Number(new URLSearchParams(location.search).get("page")),
    turnedTo,
  );
  const { scroll } = history.state ?? {};
  if (!scroll) return;
  part("results").firstElementChild.scrollTo(scroll.left, scroll.top);
  scrollTo(0, scroll.page);
}

function cancel() {
  database.stop();
  setRunning(null);
  fill(part("results"));
  say("Cancelled.");
}

part("console").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
part("console").addEventListener("keydown", (event) => {
  if (isComposing(event) || event.defaultPrevented) return;
  if (event.key === "Escape" && running) cancel();
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  submit();
});
button("cancel").addEventListener("click", cancel);
button("csv").addEventListener("click", () => downloadCsv(result));
part("hints").addEventListener("click", (event) => {
  if (!closest(event, 'a[href="#rx-recipes"]')) return;
  event.preventDefault(); // a new history entry would run the query again
  one("#rx-recipes", HTMLDetailsElement).open = true;
  one("#rx-recipes a", HTMLElement).focus();
});
// The browser cannot restore the scroll position of rows that are not drawn yet.
part("results").addEventListener("click", (event) => {
  const frame = closest(event, "a")?.closest(".rx-scroll");
  if (frame) updateEntry({ scroll: { page: scrollY, top: frame.scrollTop, left: frame.scrollLeft } });
});
part("reference").addEventListener("click", (event) => {
  const [link, column] = [closest(event, 'a[href^="?"]'), closest(event, "dt")];
  if (column) form.editor.insert(column.textContent);
  if (!link || !isPlainClick(event)) return;
  event.preventDefault();
  if (link.closest("[data-view]")) peek(new URLSearchParams(link.search).get("q"));
  else go(link.search);
  scrollTo(0, 0);
});
addEventListener("popstate", follow);

findViewsAsTyped();
button("run").disabled = false;
record();
follow();
