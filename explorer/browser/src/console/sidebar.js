// The lists beside the editor: the history, and the views with their columns.

import { all, fill, h, onTyped, one } from "../shared/dom.js";
import { fold } from "../shared/text.js";
import { entries, forget, isSame } from "./history.js";

const LONGEST_TITLE = 600;

/** Each view's description and those of its columns, as the page lists them. */
export function readViews() {
  const columnsOf = (view) =>
    new Map(all("dt", view).map((term) => [term.textContent, term.nextElementSibling.textContent]));
  const described = (view) => ({ about: view.querySelector("p span").textContent, columns: columnsOf(view) });
  return new Map(all("[data-view]").map((view) => [view.dataset.view, described(view)]));
}

export function findViewsAsTyped() {
  const input = one("#rx-find", HTMLInputElement);
  onTyped(input, () => {
    const wanted = fold(input.value).trim();
    for (const view of all("[data-view]")) {
      const columns = all("dl > div", view);
      for (const column of columns) {
        column.hidden = !fold(column.textContent).includes(wanted) && !view.dataset.view.includes(wanted);
      }
      view.hidden = columns.every((column) => column.hidden);
      view.open = Boolean(wanted);
    }
  });
}

export class HistoryList {
  /** `titleOf(entry)` names an unchanged saved query, and `open(entry)` puts one in the editor. */
  constructor(titleOf, open) {
    this.titleOf = titleOf;
    this.open = open;
    this.list = one("#rx-history", HTMLElement);
    this.clear = one("#rx-clear", HTMLButtonElement);
    this.clear.addEventListener("click", () => {
      if (!confirm("Remove every query and draft from the history?")) return;
      for (const { id } of entries()) forget(id);
      this.draw();
    });
    addEventListener("storage", () => this.draw());
  }

  draw() {
    const kept = entries();
    // A draft that was only continued is no other query.
    const goesOn = (draft, newer) =>
      isSame(draft, newer) || (newer.sql !== draft.sql && newer.sql.startsWith(draft.sql));
    const shown = kept.filter((entry, i) => entry.ran || !kept.slice(0, i).some((newer) => goesOn(entry, newer)));
    fill(
      this.list,
      shown.length ? shown.map((entry) => this.#item(entry)) : h("li", { class: "rx-none" }, "Nothing yet."),
    );
    this.clear.hidden = !shown.length;
  }

  #item(entry) {
    const title = entry.sql.slice(0, LONGEST_TITLE);
    const time = new Date(entry.time);
    const isToday = time.toDateString() === new Date().toDateString();
    const when = time.toLocaleString(undefined, isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
    const note = [entry.ran ? when : `Draft, ${when}`, ...Object.values(entry.params)].join(" · ");
    const name = this.titleOf(entry) ?? h("code", {}, title.replace(/\s+/g, " "));
    return h(
      "li",
      {},
      h(
        "button",
        { type: "button", title, onclick: () => this.open(entry) },
        h("span", {}, name),
        h("small", {}, note),
      ),
    );
  }
}
