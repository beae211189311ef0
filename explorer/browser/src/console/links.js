// Which page a cell of a result leads to.

import { h } from "../shared/dom.js";
import { cardUrl, namedUrl, scriptUrl } from "../shared/site.js";

const PASSCODE_COLUMN = /card_id|passcode|alias|loads|mentioned_id|supported_id/i;
const LINE_COLUMN = /^(\w+_)?line$/i;
// Under another column name, a smaller number is likelier a count or a flag than a passcode.
const SURE_PASSCODE = 10_000_000;

export class CellLinks {
  constructor({ columns, followsReprints }, catalogue) {
    this.columns = columns;
    this.followsReprints = followsReprints;
    this.known = catalogue;
    this.scriptColumn = columns.findIndex((name) => /^script$/i.test(name));
    this.cardColumn = columns.findIndex((name) => /^card_id$/i.test(name));
    this.ownScripts = new Map([...catalogue.scripts].map(([name, { cardId }]) => [cardId ?? -1, name]));
  }

  #scriptUrl(name) {
    const script = this.known.scripts.get(name);
    return script && scriptUrl(this.known.moved, name, script.cardId);
  }

  /** A reprint has two scripts: a stub of its own, and the original that this loads. */
  #lineUrl(row, line) {
    const cardId = row[this.cardColumn];
    const [own, original] = [this.ownScripts.get(cardId), this.known.cards.get(cardId)?.script];
    const ofCard = this.followsReprints ? [original, own] : [own, original];
    const scripts = this.scriptColumn >= 0 ? [row[this.scriptColumn]] : ofCard;
    const script = scripts.find((name) => line <= this.known.scripts.get(name)?.lines);
    return script && `${this.#scriptUrl(script)}#L${line}`;
  }

  urlOf(row, place) {
    const { cards, helpers, moved } = this.known;
    const [column, value] = [this.columns[place], row[place]];
    if (typeof value === "number") {
      if (LINE_COLUMN.test(column)) return Number.isInteger(value) && value > 0 && this.#lineUrl(row, value);
      const isPasscode = PASSCODE_COLUMN.test(column) || (value >= SURE_PASSCODE && !/_(id|value)$/i.test(column));
      return isPasscode && cards.has(value) && cardUrl(value);
    }
    if (cards.get(row[this.cardColumn])?.names.includes(value)) return cardUrl(row[this.cardColumn]);
    // A word like `type` is a Lua function too, but rarely meant as one.
    const isHelper = helpers.has(value) && (/[.A-Z]/.test(value) || /helper|callee/i.test(column));
    return isHelper ? namedUrl(moved, "helpers", value) : this.#scriptUrl(value);
  }

  /** `A+B` with a link on each constant, or null for any other text. */
  constantsIn(text) {
    const parts = text.split(/([+|,])/);
    if (!parts.every((part, i) => i % 2 || this.known.constants.has(part))) return null;
    const link = (name) => h("a", { href: namedUrl(this.known.moved, "constants", name) }, name);
    return parts.map((part, i) => (i % 2 ? [part, h("wbr")] : link(part)));
  }
}
