// The explorer page. The URL is the state: every control changes the URL, and the page follows it.

import { all, closest, fill, h, isPlainClick, number, one, onTyped, problem } from "../shared/dom.js";
import { keepPlace, returnToPlace } from "../shared/place.js";
import { notLoaded, startWorker, precedentsUrl } from "../shared/site.js";
import { FacetPanel } from "./facet-panel.js";
import { results, summary } from "./results.js";
import { CODE_OPTIONS, FACETS, MODES, readState, stateUrl } from "./state.js";

const REGEX_SECONDS = 3;

const part = (name) => one(`#rx-${name}`, HTMLElement);
const field = (name) => one(`#rx-query [name=${name}]`, HTMLInputElement);
const items = () => all(".rx-list > li", part("results"));
const form = part("query");
const input = field("q");
const panels = Object.keys(FACETS).map((facet) => new FacetPanel(facet, toggle));

let state = null;
let worker = null;
let asked = null; // the state that the worker is answering
let deadline = 0;
let isTyping = false; // a run of keystrokes makes one history entry
let placeWhenDrawn = history.state;

function go(changes, { typed = false, height = 0 } = {}) {
  const url = stateUrl({ ...state, page: 1, ...changes });
  if (url === stateUrl(state)) return;
  part("results").style.minHeight = `${height}px`;
  follow(url); // first, so that the worker is busy while the history changes
  history[typed && isTyping ? "replaceState" : "pushState"](null, "", url);
  isTyping = typed;
}

function toggle(facet, value) {
  const others = state[facet].filter((chosen) => chosen !== value);
  // A page that got shorter would scroll, and take the box from under the pointer.
  const height = Math.max(0, innerHeight - part("results").getBoundingClientRect().top);
  go({ [facet]: others.length < state[facet].length ? others : [...others, value] }, { height });
}

function link(changes, label, attributes = {}) {
  const onclick = (event) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    const fromResults = part("results").contains(event.currentTarget);
    go(changes);
    if (!fromResults) return;
    part("results").focus({ preventScroll: true });
    scrollTo(0, 0);
  };
  return h("a", { ...attributes, href: stateUrl({ ...state, page: 1, ...changes }), onclick }, label);
}

function follow(search = location.search) {
  state = readState(search);
  if (input.value !== state.q) input.value = state.q;
  for (const name of CODE_OPTIONS) field(name).checked = state[name];
  part("options").hidden = state.mode !== "code" && !CODE_OPTIONS.some((name) => state[name]);
  part("results").setAttribute("aria-busy", "true");
  ask();
}

/** One question at a time, so that quick typing skips the states in between. */
function ask() {
  if (asked) return;
  if (!worker) {
    worker = startWorker("explorer-worker");
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = () => receive({ failure: notLoaded("The search").message, mayPass: true });
  }
  worker.postMessage((asked = state));
}

function retry() {
  worker?.terminate();
  worker = asked = null;
  clearTimeout(deadline);
  part("status").textContent = "Loading…";
  fill(part("results"));
  follow();
}

function receive({ scanning = false, partial = null, result = null, failure = "", mayPass = false }) {
  clearTimeout(deadline);
  if (partial) return asked === state && draw(partial, "; searching the code…");
  if (scanning) {
    const tooSlow = { failure: `That regular expression was stopped after ${REGEX_SECONDS} s. Try a simpler one.` };
    if (asked.regex) deadline = setTimeout(receive, REGEX_SECONDS * 1000, tooSlow);
    return;
  }
  if (failure) {
    worker.terminate();
    worker = null;
  }
  const isStale = asked !== state;
  asked = null;
  if (isStale) return ask();
  if (result) draw(result);
  else {
    part("status").textContent = "";
    fill(part("results"), problem(failure, mayPass && retry));
  }
  part("results").setAttribute("aria-busy", "false");
  if (placeWhenDrawn) returnToPlace(items(), placeWhenDrawn);
  placeWhenDrawn = null;
}

function drawModes(totals) {
  const focused = all("a", part("modes")).indexOf(document.activeElement);
  fill(
    part("modes"),
    Object.entries(MODES).map(([mode, title]) => {
      const total = totals[mode] != null && h("small", {}, number(totals[mode]));
      return link({ mode }, [title, " ", total], { "aria-current": mode === state.mode && "page", "data-mode": mode });
    }),
  );
  all("a", part("modes"))[focused]?.focus();
}

function drawChosen(counts) {
  const chips = Object.entries(FACETS).flatMap(([facet, { title }]) =>
    state[facet].map((value) => {
      const name = `${title}: ${counts[facet].find(([other]) => other === value)[2]}`;
      return link({ [facet]: state[facet].filter((other) => other !== value) }, `${name} ×`, {
        class: "rx-chip",
        "aria-label": `Remove ${name}`,
      });
    }),
  );
  const none = Object.fromEntries(Object.keys(FACETS).map((facet) => [facet, []]));
  fill(part("chosen"), chips, chips.length > 1 && link(none, "Clear all", { class: "rx-more" }));
  return chips.length > 0;
}

function advice(result, isNarrowed) {
  if (!state.q.trim() && state.mode === "code") return "Type any part of a line, such as a helper's name.";
  const elsewhere = Object.values(result.totals).some(Boolean);
  if (isNarrowed) return "Nothing found. Try removing a filter.";
  return elsewhere ? "Nothing found here, but another mode has results." : "Nothing found. Try fewer or shorter words.";
}

function draw(result, pending = "") {
  drawModes(result.totals);
  const isNarrowed = state.mode !== "reference" && drawChosen(result.facets);
  part("chosen").hidden = !isNarrowed;
  for (const panel of panels) panel.show(result.facets[panel.facet], state[panel.facet]);
  part("facets").hidden = state.mode === "reference" || panels.every((panel) => panel.element.hidden);
  part("status").textContent = summary(result) + pending;
  const found = results(result, state, link);
  const { missing = [] } = result;
  const precedents = state.mode !== "code" && precedentsUrl(state.q);
  const offer =
    precedents &&
    h(
      "p",
      { class: "notice" },
      h("a", { href: precedents }, "See the code for each clause of this text, and the nearest cards"),
    );
  const note = result.problem
    ? problem(result.problem)
    : !found.length && !pending && !missing.length && h("p", { class: "rx-empty" }, advice(result, isNarrowed));
  fill(part("results"), missing.length > 0 && problem(missing.join(" "), retry), offer, note, found);
}

part("facets").append(...panels.map((panel) => panel.element));
one("#rx-facets", HTMLDetailsElement).open = matchMedia("(min-width: 861px)").matches;
onTyped(input, () => go({ q: input.value }, { typed: true }));
input.addEventListener("blur", () => (isTyping = false));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  isTyping = false;
});
part("options").addEventListener("change", (event) => {
  const { name, checked } = closest(event, "input");
  go({ [name]: checked });
});
addEventListener("popstate", () => {
  isTyping = false;
  placeWhenDrawn = history.state;
  follow();
});
keepPlace(() => (asked ? [] : items()));

const typedEarly = input.value;
follow();
if (typedEarly && !location.search) go({ q: typedEarly }, { typed: true });
