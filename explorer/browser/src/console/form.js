// The editor with its parameter boxes and limits, and how they are written in the address.

import { all, fill, h, onTyped, one } from "../shared/dom.js";
import { Outline } from "../sql/outline.js";
import { entryOf } from "../sql/policy.js";
import { Editor } from "./editor.js";
import { readViews } from "./sidebar.js";

const LIMITS = ["rows", "seconds"];

/** @type {Map<string, {link: HTMLAnchorElement, sql: string, defaults: Record<string, string>}>} */
export const SAVED = new Map(
  all("[data-saved]").map((link) => [
    link.dataset.saved,
    { link, sql: link.dataset.sql, defaults: JSON.parse(link.dataset.defaults) },
  ]),
);

export const defaultsOf = ({ saved = "" }) => SAVED.get(saved)?.defaults ?? {};

/** The saved query that this is, if it is one unchanged. */
export const savedAs = ({ sql, saved = "" }) => (SAVED.get(saved)?.sql === sql ? SAVED.get(saved) : undefined);

/** @returns {import("./history.js").Form | null} */
export function formInAddress() {
  const address = new URLSearchParams(location.search);
  const saved = SAVED.has(address.get("saved")) ? address.get("saved") : undefined;
  const sql = address.get("q")?.replace(/\r\n?/g, "\n") ?? SAVED.get(saved)?.sql;
  const params = [...address]
    .filter(([key, value]) => key[0] === ":" && value)
    .map(([key, value]) => [key.slice(1), value]);
  return sql === undefined ? null : { sql, params: Object.fromEntries(params), saved };
}

export class QueryForm {
  #saved;
  #typed = new Map(); // also for a parameter that is gone for a moment, while the query is edited
  #boxes = one("#rx-parameters", HTMLElement);
  #limits = LIMITS.map((name) => one(`#rx-console [name=${name}]`, HTMLSelectElement));

  /** @param {import("./database.js").Database} database */
  constructor(database, { onEdit, onRun }) {
    const parent = one("#rx-editor", HTMLElement);
    this.starter = parent.dataset.starter;
    this.valuesAt = (sql, place) =>
      database.values({ sql, place, params: this.value.params, defaults: defaultsOf(this.value) });
    const edited = () => {
      this.#drawBoxes();
      onEdit();
    };
    this.editor = new Editor(parent, { views: readViews(), valuesAt: this.valuesAt, onEdit: edited, onRun });
    onTyped(this.#boxes, () => {
      for (const box of all("input", this.#boxes)) this.#typed.set(box.name, box.value);
      onEdit();
    });
  }

  get #outline() {
    return new Outline(this.editor.text, this.editor.schema);
  }

  /** @returns {import("./history.js").Form} */
  get value() {
    const given = all("input", this.#boxes).filter((box) => box.value);
    return {
      sql: this.editor.text,
      params: Object.fromEntries(given.map((box) => [box.name, box.value])),
      saved: this.#saved,
    };
  }

  set value({ sql, params, saved }) {
    this.#saved = saved;
    this.#typed = new Map(Object.entries(params));
    this.editor.text = sql;
    this.#drawBoxes();
    for (const box of all("input", this.#boxes)) this.#reset(box);
  }

  #reset(box) {
    box.value = this.#typed.get(box.name) ?? "";
    box.placeholder = entryOf(defaultsOf({ saved: this.#saved }), box.name) ? "default" : "";
    return box;
  }

  #drawBoxes() {
    const { parameters } = this.#outline;
    if (String(parameters) === String(all("input", this.#boxes).map((box) => box.name))) return;
    const labelled = (name, place) => {
      const list = h("datalist", { id: `rx-values-${place}` });
      const onfocus = () => this.#offerValues(name, list);
      const box = h("input", {
        type: "text",
        name,
        list: list.id,
        spellcheck: "false",
        autocapitalize: "off",
        onfocus,
      });
      return [h("label", {}, `:${name}`, this.#reset(box)), list];
    };
    fill(this.#boxes, parameters.map(labelled));
  }

  async #offerValues(name, list) {
    const [test] = this.#outline.onlyCompares(name);
    const values = test ? await this.valuesAt(this.editor.text, test.operand.start) : [];
    fill(
      list,
      values.map(([value]) => h("option", { value })),
    );
  }

  /** @param {Map<string, any>} used the values that the query ran with */
  showDefaults(used) {
    for (const box of all("input", this.#boxes)) if (!box.value) box.placeholder = String(used.get(box.name) ?? "NULL");
  }

  /** Sets the menus from the address, and gives their numbers. */
  followLimits() {
    const address = new URLSearchParams(location.search);
    for (const { name, options } of this.#limits) {
      const choices = [...options];
      (choices.find(({ value }) => value === address.get(name)) ?? choices.find((o) => o.defaultSelected)).selected =
        true;
    }
    return Object.fromEntries(this.#limits.map(({ name, value }) => [name, Number(value)]));
  }

  /** @param {import("./history.js").Form} form */
  addressOf(form) {
    const address = new URLSearchParams();
    const needsDefaults = new Outline(form.sql, this.editor.schema).parameters.some((name) =>
      entryOf(defaultsOf(form), name),
    );
    if (savedAs(form) || needsDefaults) address.set("saved", form.saved);
    if (!savedAs(form)) address.set("q", form.sql);
    for (const [name, value] of Object.entries(form.params)) address.set(`:${name}`, value);
    for (const { name, value, selectedOptions } of this.#limits)
      if (!selectedOptions[0].defaultSelected) address.set(name, value);
    return `?${address}`;
  }
}
