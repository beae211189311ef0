// Narrowing cards by facet, and counting what each further choice would leave.
// Sets of cards are byte arrays, indexed by a card's place in passcode order.

import { FACETS } from "./state.js";

export class Facets {
  /** `members[facet][value]` lists passcodes; `places` maps them to places, and `labels` some values to words. */
  constructor(members, places, labels = {}) {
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

  /** For each facet, `[value, cards, label]` among the `matched` cards; values that leave none only if chosen. */
  counts(state, matched) {
    const counts = {};
    for (const [facet, { needsAll }] of Object.entries(FACETS)) {
      const allowed = this.allowed(state, needsAll ? null : facet);
      const values = new Map(state[facet].map((value) => [value, 0]));
      for (const [value, places] of this.members[facet]) {
        let count = 0;
        for (let i = 0; i < places.length; i++) count += allowed[places[i]] & matched[places[i]];
        if (count) values.set(value, count);
      }
      counts[facet] = [...values]
        .map(([value, count]) => [value, count, this.labels.get(value) ?? value.replace(/^CATEGORY_/, "")])
        .sort(facet === "level" ? (a, b) => a[0] - b[0] : (a, b) => b[1] - a[1]);
    }
    return counts;
  }
}
