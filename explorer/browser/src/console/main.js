// The SQL console page. Running a query puts it in the URL, and the page follows the URL.

import { counted, fill, h, isComposing, isPlainClick, number, onTyped } from "../shared/dom.js";
import { fetchData } from "../shared/site.js";
import { advice } from "./advice.js";
import { Cancelled, Database } from "./database.js";
import { Editor } from "./editor.js";
import { downloadCsv, drawTable } from "./table.js";
import { fold } from "../shared/text.js";

const LIMITS = ["rows", "seconds"];

const part = (name) => document.getElementById(`rx-${name}`);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const form = part("console");
const schema = new Map(
  all("[data-view]").map((view) => [view.dataset.view, all("dt", view).map((column) => column.textContent)]),
);
const editor = new Editor(form.elements.q, part("colours"), part("suggestions"), schema);
const starter = form.elements.q.defaultValue;

let database = null;
let saved = null; // the link of the saved query that the editor started from
let running = null;
let result = null;

const say = (message) => (part("status").textContent = message);
const complain = (message) => fill(part("results"), h("p", { class: "rx-problem", role: "alert" }, message));
const defaults = () => JSON.parse(saved?.dataset.defaults ?? "{}");
const givenParameters = () => Object.fromEntries(all("input", part("parameters")).map((box) => [box.name, box.value]));

function drawParameters(values = givenParameters()) {
  const box = (name) => {
    const placeholder = name in defaults() && "default";
    return h("label", {}, name, h("input", { type: "text", name, value: values[name], placeholder, spellcheck: "false" }));
  };
  fill(part("parameters"), editor.parameters.map(box));
}

function urlOfForm() {
  const params = new URLSearchParams();
  const isUnchanged = editor.text === saved?.dataset.sql;
  if (isUnchanged || editor.parameters.some((name) => name in defaults())) params.set("saved", saved.dataset.saved);
  if (!isUnchanged) params.set("q", editor.text);
  for (const [name, value] of Object.entries(givenParameters())) if (value) params.set(name, value);
  for (const { name, value, selectedOptions } of LIMITS.map((limit) => form.elements[limit])) {
    if (!selectedOptions[0].defaultSelected) params.set(name, value);
  }
  return `?${params}`;
}

function go(url) {
  if (url !== location.search) history.pushState(null, "", url);
  follow();
}

function follow() {
  const params = new URLSearchParams(location.search);
  const links = all("[data-saved]");
  saved = links.find((link) => link.dataset.saved === params.get("saved"));
  const isSaved = saved && !params.has("q");
  for (const link of links) link.setAttribute("aria-current", Boolean(isSaved && link === saved));
  fill(part("about"), isSaved && [h("b", {}, saved.textContent), h("br"), saved.title]);
  const sql = params.get("q") ?? saved?.dataset.sql;
  editor.text = sql ?? starter;
  drawParameters(Object.fromEntries(params));
  for (const select of LIMITS.map((limit) => form.elements[limit])) {
    const options = [...select.options];
    (options.find(({ value }) => value === params.get(select.name)) ?? options.find((o) => o.defaultSelected)).selected = true;
  }
  if (!database) return;
  if (sql !== undefined) return run();
  database.stop();
  setRunning(null);
  fill(part("results"));
  say(database.catalogue ? "Ready." : "Loading the index…");
  if (params.has("saved")) complain(`No saved query is called ${params.get("saved")}.`);
}

function setRunning(query, rows = null) {
  running = query;
  result = rows;
  part("cancel").disabled = !query;
  part("csv").disabled = !rows;
  part("results").setAttribute("aria-busy", Boolean(query));
}

function outcome({ rows, cutBy, milliseconds }) {
  const time = `in ${number(Math.ceil(milliseconds))} ms`;
  if (!cutBy) return `${counted(rows.length, "row")} ${time}.`;
  const remedy = cutBy === "rows" ? "raise the row limit to get them" : "the result is too large for this page";
  return `The first ${counted(rows.length, "row")} ${time}. There are more: ${remedy}.`;
}

async function run() {
  const limits = Object.fromEntries(LIMITS.map((name) => [name, Number(form.elements[name].value)]));
  const query = { sql: editor.text, params: givenParameters(), defaults: defaults(), ...limits };
  setRunning(query);
  say(database.catalogue ? "Running…" : "Loading the index…");
  try {
    const rows = await database.run(query);
    setRunning(null, rows);
    say(outcome(rows));
    for (const box of all("input", part("parameters"))) if (!box.value) box.placeholder = rows.used[box.name] ?? "NULL";
    drawTable(part("results"), rows, database.catalogue, database.manifest.moved);
  } catch (error) {
    if (error instanceof Cancelled || running !== query) return;
    setRunning(null);
    say("");
    const where = error.place != null && editor.text === query.sql ? ` (${editor.pointAt(error.place)})` : "";
    complain(`${error.message.replace(/\?$/, "")}${where}.${advice(error.message, editor)}`);
  }
}

function cancel() {
  database.stop();
  setRunning(null);
  fill(part("results"));
  say("Cancelled.");
}

function findInSchema() {
  const wanted = fold(part("find").value).trim();
  const has = (element) => fold(element.textContent).includes(wanted);
  for (const view of all("[data-view]")) {
    const columns = all("dl > div", view);
    for (const column of columns) column.hidden = !has(column) && !view.dataset.view.includes(wanted);
    view.hidden = columns.every((column) => column.hidden);
    view.open = Boolean(wanted);
  }
}

async function start() {
  const manifest = await fetchData("data/sql/console.json");
  part("size").textContent = ` (${(manifest.download / 1e6).toFixed(1)} MB)`;
  database = new Database(manifest, (share) => (part("progress").value = share));
  part("run").disabled = part("progress").hidden = false;
  if (location.search) follow();
  await database.open();
  editor.quotedNames = [...database.catalogue.helpers, ...database.catalogue.constants];
  say(running ? "Running…" : "Ready.");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  go(urlOfForm());
});
form.addEventListener("keydown", (event) => {
  if (isComposing(event)) return;
  if (event.key === "Escape" && running) cancel();
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  part("run").click();
});
onTyped(form.elements.q, () => drawParameters());
onTyped(part("find"), findInSchema);
part("cancel").addEventListener("click", cancel);
part("csv").addEventListener("click", () => downloadCsv(result));
part("reference").addEventListener("click", (event) => {
  const [link, column] = [event.target.closest('a[href^="?"]'), event.target.closest("dt")];
  if (column) editor.insert(column.textContent);
  if (!link || !isPlainClick(event)) return;
  event.preventDefault();
  go(link.search);
  scrollTo(0, 0);
});
addEventListener("popstate", follow);

follow();
start()
  .catch((error) => {
    say("");
    complain(`${error.message}.`);
  })
  .finally(() => (part("progress").hidden = true));
