// Narrowing cards by facet, and counting what each further choice would leave.
// Sets of cards are byte arrays, indexed by a card's place in passcode order.

import { FACETS } from "./state.js";

export class Facets {
  /**
   * `members[facet][value]` lists passcodes; `places` maps them to places, and `labels` some values to words.
   * `plumbing` holds the values that say little about a card.
   */
  constructor(members, places, labels = {}, plumbing = []) {
    this.plumbing = new Set(plumbing);
    this.labels = new Map(Object.entries(labels));
    this.size = places.size;
    this.members = {};
    for (const facet of Object.keys(FACETS)) {
      const values = Object.entries(members[facet] ?? {});
      this.members[facet] = new Map(
        values.map(([value, ids]) => [value, Int32Array.from(ids, (id) => places.get(id))]),
      );
    }
  }

  static anyChosen(state) {
    return Object.keys(FACETS).some((facet) => state[facet].length);
  }

  /** The cards that pass every chosen facet but `ignored`. */
  allowed(state, ignored) {
    const allowed = new Uint8Array(this.size).fill(1);
    for (const [facet, { needsAll }] of Object.entries(FACETS)) {
      if (facet === ignored || !state[facet].length) continue;
      const hits = new Uint16Array(this.size);
      for (const value of state[facet]) for (const place of this.members[facet].get(value) ?? []) hits[place]++;
      const needed = needsAll ? state[facet].length : 1;
      for (let place = 0; place < this.size; place++) if (hits[place] < needed) allowed[place] = 0;
    }
    return allowed;
  }

  /**
   * For each facet, `[value, cards, label]` for the values that the `matched` cards have. Choosing a value changes only
   * the counts, never the rows or their order, so that the box under the pointer stays there.
   */
  counts(state, matched) {
    const counts = {};
    for (const [facet, { needsAll }] of Object.entries(FACETS)) {
      const allowed = this.allowed(state, needsAll ? null : facet);
      const rows = [];
      for (const value of new Set([...this.members[facet].keys(), ...state[facet]])) {
        const places = this.members[facet].get(value) ?? [];
        let [having, left] = [0, 0];
        for (let i = 0; i < places.length; i++) {
          having += matched[places[i]];
          left += matched[places[i]] & allowed[places[i]];
        }
        const order = facet === "level" ? Number(value) : Number(this.plumbing.has(value)) * this.size - having;
        if (having || state[facet].includes(value)) rows.push({ value, left, order });
      }
      counts[facet] = rows
        .sort((a, b) => a.order - b.order)
        .map(({ value, left }) => [value, left, this.labels.get(value) ?? value.replace(/^CATEGORY_/, "")]);
    }
    return counts;
  }
}
