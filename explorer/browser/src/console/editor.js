// A textarea with colours painted behind it, and completion of the names in the index.

import { fill, h, isComposing } from "../shared/dom.js";
import { SQL, coloured, tokensOf } from "../explorer/syntax.js";

const SUGGESTIONS = 6;
const LONGEST_COLOURED = 20_000;

export class Editor {
  /** Helpers and constants, offered inside quotes once the database is open. */
  quotedNames = [];

  /** `schema` maps each view to its columns. */
  constructor(textarea, colours, suggestions, schema) {
    Object.assign(this, { textarea, colours, suggestions, schema });
    textarea.addEventListener("input", () => {
      this.#paint();
      this.#suggest();
    });
    textarea.addEventListener("keydown", (event) => this.#onKey(event));
    for (const type of ["blur", "click"]) textarea.addEventListener(type, () => fill(suggestions));
    suggestions.addEventListener("mousedown", (event) => event.preventDefault());
  }

  get text() {
    return this.textarea.value;
  }

  set text(sql) {
    if (sql !== this.text) this.textarea.value = sql;
    this.#paint();
    fill(this.suggestions);
  }

  get parameters() {
    const marks = tokensOf(this.text, SQL).filter(({ kind }) => kind === "parameter");
    return [...new Set(marks.map(({ start, end }) => this.text.slice(start, end)))];
  }

  /** Replace the selection, or from `start` to the caret. */
  insert(text, start = this.textarea.selectionStart) {
    this.textarea.focus();
    this.textarea.selectionStart = start;
    document.execCommand("insertText", false, text); // the only way to insert that keeps Undo
    fill(this.suggestions);
  }

  /** Select the word at `place`, and say where it is. */
  pointAt(place) {
    const lines = this.text.slice(0, place).split("\n");
    this.textarea.focus();
    this.textarea.setSelectionRange(place, place + /^[\w.]*/.exec(this.text.slice(place))[0].length);
    return `line ${lines.length}, column ${lines.at(-1).length + 1}`;
  }

  /** The views that the query names. */
  get views() {
    const words = new Set(this.text.toLowerCase().match(/\w+/g));
    return [...this.schema.keys()].filter((view) => words.has(view));
  }

  #paint() {
    // The extra line end gives a last, empty line its height.
    fill(this.colours, this.text.length > LONGEST_COLOURED ? this.text : coloured(this.text, SQL), "\n");
  }

  #suggest() {
    const before = this.text.slice(0, this.textarea.selectionStart);
    const token = tokensOf(before, SQL).at(-1);
    const inside = token?.end === before.length && token.kind;
    const tail = before.slice(-100);
    const [word] = (inside === "string" ? /[\w.]*$/ : /\w*$/).exec(tail);
    const wanted = word.toLowerCase();
    let names = [];
    if (inside === "string") names = this.quotedNames;
    else if (/\b(from|join)\s+\w*$/i.test(tail)) names = [...this.schema.keys()];
    else if (!inside) names = (this.views.length ? this.views : [...this.schema.keys()]).flatMap((v) => this.schema.get(v));
    const starts = (name) => name.toLowerCase().startsWith(wanted) || name.toLowerCase().includes(`.${wanted}`);
    const found = word.length < 2 || names.includes(word) ? [] : [...new Set(names.filter(starts))];
    const choice = (name) =>
      h("button", { type: "button", tabindex: -1, onclick: () => this.insert(name, before.length - word.length) }, name);
    fill(this.suggestions, found.length > 0 && [h("span", {}, "Tab"), found.slice(0, SUGGESTIONS).map(choice)]);
  }

  #onKey(event) {
    const first = this.suggestions.querySelector("button");
    if (!first || isComposing(event)) return;
    if (event.key === "Tab" && !event.shiftKey) {
      event.preventDefault();
      first.click();
    } else if (/^(Escape|Arrow|Home|End|Page)/.test(event.key)) fill(this.suggestions);
  }
}
