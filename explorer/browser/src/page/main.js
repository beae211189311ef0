// What every page does: the colour scheme, listings, summaries on hover, and narrowing callsites.

import { all, closest, one } from "../shared/dom.js";
import { preferences } from "../shared/preferences.js";
import { siteUrl } from "../shared/site.js";
import { lightWhatIsPointedAt } from "./pointing.js";
import { putInReadersOrder } from "./readers-order.js";

const root = new URL(siteUrl(""));

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = closest(event, selector);
    if (target) handle(target, event);
  });
}

putInReadersOrder();

on("click", ".site-scheme", () => {
  const data = document.body.dataset;
  data.mdColorScheme = data.mdColorScheme === "slate" ? "default" : "slate";
  preferences.set("scheme", data.mdColorScheme);
});

// Listings

function showHints(state) {
  document.body.dataset.hints = state;
  for (const box of all("input.hints")) box.checked = state === "on";
}
showHints(document.body.dataset.hints);
on("change", "input.hints", (box) => {
  showHints(box.checked ? "on" : "off");
  preferences.set("hints", document.body.dataset.hints);
});

on("click", "button.copy", async (button) => {
  const lines = all(".source > span", button.closest("figure"));
  try {
    await navigator.clipboard.writeText(lines.map((line) => line.textContent).join(""));
    button.textContent = "Copied";
  } catch {
    // Browsers keep the clipboard from pages that are served without HTTPS.
    getSelection().setBaseAndExtent(lines[0], 0, lines.at(-1), lines.at(-1).childNodes.length);
    button.textContent = "Press Ctrl+C";
  }
  setTimeout(() => (button.textContent = "Copy"), 2000);
});

on("click", ".source > span[id]", (line, event) => {
  const { paddingLeft, textIndent } = getComputedStyle(line);
  const onNumber = event.target === line && event.offsetX < parseFloat(paddingLeft) + parseFloat(textIndent);
  if (!onNumber) return;
  const top = scrollY;
  location.hash = line.id;
  scrollTo({ top });
});

if (one("table.steps, .clause", HTMLElement)) lightWhatIsPointedAt();

// Summaries on hover or focus

const SUMMARISED = '#content a[href*="helpers/"]:not(.bar), #content a[href*="constants/"]:not(.bar)';
const tip = Object.assign(element("div"), { id: "tip", className: "tip", role: "tooltip", hidden: true });
document.body.append(tip);
let tips, described, timer;

function hideTip() {
  described?.removeAttribute("aria-describedby");
  described = null;
  tip.hidden = true;
}

async function showTip(link) {
  hideTip();
  if (link.hash || link.pathname === location.pathname) return;
  described = link;
  tips ??= fetch(new URL("assets/tips.json", root))
    .then((answer) => answer.json())
    .then((file) => new Map(Object.entries(file.tips)))
    .catch(() => (tips = undefined));
  const found = (await tips)?.get(link.pathname.slice(root.pathname.length));
  if (!found || described !== link) return;
  const [heading, summary, label] = found;
  const words = summary.split("`").map((part, place) => (place % 2 ? element("code", part) : part));
  tip.replaceChildren(element("strong", heading), ...words, element("small", label && `Contract: ${label}`));
  tip.style.left = "0";
  tip.hidden = false;
  link.setAttribute("aria-describedby", tip.id);
  const box = link.getBoundingClientRect();
  const fitsBelow = box.bottom + tip.offsetHeight + 8 < innerHeight;
  const left = Math.max(4, Math.min(box.left, document.documentElement.clientWidth - tip.offsetWidth - 4));
  tip.style.left = `${scrollX + left}px`;
  tip.style.top = `${scrollY + (fitsBelow ? box.bottom + 4 : box.top - tip.offsetHeight - 4)}px`;
}

function soon(action) {
  clearTimeout(timer);
  timer = setTimeout(action, 150);
}
on("mouseover", SUMMARISED, (link) => soon(() => showTip(link)));
on("mouseout", `${SUMMARISED}, .tip`, () => soon(hideTip));
on("mouseover", ".tip", () => clearTimeout(timer));
on("focusin", SUMMARISED, showTip);
on("focusout", SUMMARISED, hideTip);
addEventListener("keydown", (event) => event.key === "Escape" && hideTip());

// Narrowing callsites

/** A bar of a helper's charts leads to `?passing=<parameter>.<bar>`: its callsites, gathered from every page. */
async function showPassing(bar, key) {
  const table = one("table.callsites", HTMLTableElement);
  const pager = one(".pager", HTMLElement);
  const passes = (row) => row.dataset.passing.split(" ").includes(key);
  const notice = Object.assign(element("p"), { className: "notice", role: "status" });
  const everything = Object.assign(element("a", "Show all"), { href: `${location.pathname}#callsites` });
  const code = (within) => within.querySelector("code").cloneNode(true);
  notice.append("Only the calls in cards where ", code(bar.closest("tr")), " is ", code(bar), ". ", everything);
  bar.ariaCurrent = "true";
  table.before(notice);
  table.tBodies[0].replaceChildren(...all("tbody tr", table).filter(passes));
  pager?.remove();
  for (let number = 2; number <= Number(pager?.dataset.pages); number++) {
    const url = new URL(`page-${number}/`, location.href);
    const answer = await fetch(url).catch(() => null);
    if (!answer?.ok) return notice.append(` Page ${number} of the list did not load, so some calls are missing.`);
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    for (const row of all("table.callsites tbody tr", page).filter(passes)) {
      for (const link of all("a", row)) link.href = new URL(link.getAttribute("href"), url);
      table.tBodies[0].append(row);
    }
  }
}

const passing = new URLSearchParams(location.search).get("passing");
const bar = all("a.bar").find((link) => link.getAttribute("href") === `?passing=${passing}#callsites`);
if (bar) showPassing(bar, passing);
