// A bar of a helper's charts leads to `?passing=<parameter>.<bar>`: its callsites, gathered from every page.

import { all, h, one } from "../shared/dom.js";

async function showPassing(bar, key) {
  const table = one("table.callsites", HTMLTableElement);
  const pager = one(".pager", HTMLElement);
  const passes = (row) => row.dataset.passing.split(" ").includes(key);
  const notice = h("p", { class: "notice", role: "status" });
  const everything = h("a", { href: `${location.pathname}#callsites` }, "Show all");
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

export function narrowCallsites() {
  const passing = new URLSearchParams(location.search).get("passing");
  const bar = all("a.bar").find((link) => link.getAttribute("href") === `?passing=${passing}#callsites`);
  if (bar) showPassing(bar, passing);
}
