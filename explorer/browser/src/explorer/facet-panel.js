// The explorer's side panel: one list of check boxes for each facet.

import { all, h, number, onTyped } from "../shared/dom.js";
import { FACETS } from "./state.js";
import { fold } from "../shared/text.js";

const SHORT_LIST = 6;

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export class FacetPanel {
  #values = [];
  #chosen = [];
  #expanded = false;

  /** `toggle(facet, value)` is called when a box is clicked. */
  constructor(facet, toggle) {
    const { title, needsAll } = FACETS[facet];
    this.facet = facet;
    this.finder = h("input", { type: "search", placeholder: "Find…", "aria-label": `Find in ${title}` });
    this.list = h("div", { class: "rx-values", onchange: (event) => toggle(facet, event.target.value) });
    this.more = h("button", { type: "button", class: "rx-more", onclick: () => this.#expand() });
    const legend = h("legend", {}, title, " ", h("small", {}, needsAll ? "all of" : "any of"));
    this.element = h("fieldset", { "data-facet": facet, hidden: true }, legend, this.finder, this.list, this.more);
    onTyped(this.finder, () => this.#draw());
  }

  show(values, chosen) {
    this.#values = values;
    this.#chosen = chosen;
    this.#draw();
  }

  #expand() {
    this.#expanded = !this.#expanded;
    this.#draw();
  }

  #draw() {
    const wanted = fold(this.finder.value).trim();
    const found = this.#values.filter(([value, , label]) => !wanted || fold(`${value} ${label}`).includes(wanted));
    const limit = this.facet === "level" ? Infinity : SHORT_LIST;
    const shown = found.filter(([value], i) => this.#expanded || i < limit || this.#chosen.includes(value));
    const focused = all("input", this.list).find((box) => box === document.activeElement)?.value;
    // Rows are reused: making and laying out new check boxes is slow.
    const rows = this.list.children;
    while (rows.length > shown.length) this.list.lastChild.remove();
    while (rows.length < shown.length) {
      this.list.append(h("label", {}, h("input", { type: "checkbox" }), h("span"), h("small")));
    }
    shown.forEach(([value, count, label], i) => {
      const [box, name, total] = all("*", rows[i]);
      box.checked = this.#chosen.includes(value);
      rows[i].classList.toggle("rx-none", !count);
      if (box.value !== value) {
        box.value = value;
        box.parentElement.title = label === value ? value : `${label} (${value})`;
      }
      setText(name, label);
      setText(total, number(count));
    });
    if (focused)
      all("input", this.list)
        .find((box) => box.value === focused)
        ?.focus();
    this.element.hidden = !this.#values.length;
    this.finder.hidden = !wanted && this.#values.length <= 3 * limit;
    this.more.hidden = found.length <= limit;
    setText(this.more, this.#expanded ? "Show fewer" : `Show all ${number(found.length)}`);
  }
}
