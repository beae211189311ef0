// Ranks a catalogue's entries for a request. The twin of queries/search/ranking.py, which says how.

import { Words, isOneSlip, pairsOf, rewritten } from "./words.js";

const SHORTEST_LOOSE = 4;
const { floor, max, min } = Math;

export class Ranking {
  constructor(catalogue, policy) {
    this.catalogue = catalogue;
    this.points = policy.points;
    this.words = new Words(policy);
    this.numbered = catalogue.keys.map((names, entry) => names + (catalogue.numbers[entry] ?? ""));
  }

  /** Places in the catalogue, the best first. */
  rank(typed) {
    const request = this.reading(typed);
    const [byWords, makesSense] = this.#wordPoints(request);
    const byName = this.#namePoints(this.#keysFor(typed), request, makesSense);
    const scores = new Int32Array(this.catalogue.keys.length);
    const least = [...byName.values()].includes(this.points.whole) ? this.points.beside_whole : 0;
    const entries = [
      ...new Set([...byName.keys(), ...[...byWords.keys()].filter((entry) => byWords.get(entry) >= least)]),
    ];
    for (const entry of entries) {
      const [name, words] = [byName.get(entry) ?? 0, byWords.get(entry) ?? 0];
      scores[entry] = max(name, words) + floor(min(name, words) / 4) + this.catalogue.standings[entry];
    }
    const { kinds, families } = this.catalogue;
    const bestFirst = (a, b) => scores[b] - scores[a] || a - b;
    const seen = new Map();
    for (const entry of entries.sort(bestFirst)) {
      const before = seen.get(families[entry]) ?? 0;
      seen.set(families[entry], before + 1);
      scores[entry] -= min(before, this.points.repeats) * this.points[kinds[entry] === "card" ? "printing" : "repeat"];
    }
    return entries.sort(bestFirst);
  }

  #keysFor(request) {
    return /[0-9/]/.test(this.words.fold(request)) ? this.numbered : this.catalogue.keys;
  }

  /** The name in a pasted call or path, unless the request is a name as it stands. */
  reading(request) {
    const readings = [request.normalize("NFKC").replaceAll("。", ".").trim().replace(/\s+/g, " ")];
    for (const rule of this.words.pasted) readings.push(rewritten(readings.at(-1), [rule]));
    const distinct = [...new Set(readings)];
    for (const edge of distinct.length > 1 ? ["\n", ""] : []) {
      for (const reading of distinct) {
        const key = edge + this.words.partsOf(reading).join("") + edge;
        if (this.#keysFor(request).some((names) => names.includes(key))) return reading;
      }
    }
    return distinct.at(-1);
  }

  #namePoints(keys, request, makesSense) {
    const { points } = this;
    const found = new Map();
    const parts = this.words.partsOf(request);
    const wanted = parts.join("");
    if (!wanted) return found;
    const size = new TextEncoder().encode(wanted).length;
    const inside = points.per_byte * min(size, points.telling_bytes);
    const pointsOf = (key) => {
      if (key === wanted) return points.whole;
      if (!key.includes(wanted))
        return size >= SHORTEST_LOOSE && parts.every((part) => key.includes(part)) ? points.parts : 0;
      return inside + (key.startsWith(wanted) ? points.start : 0) + floor((points.share * wanted.length) / key.length);
    };
    keys.forEach((names, entry) => {
      const best = names.includes(parts[0]) && max(...names.split("\n").map(pointsOf));
      if (best) found.set(entry, best);
    });
    if (size < SHORTEST_LOOSE || /^[0-9]+$/.test(wanted) || [...found.values()].includes(points.whole)) return found;
    const isDoubtful = [...found.keys()].some((entry) => keys[entry].includes(wanted));
    const slip = isDoubtful || (makesSense && size <= points.telling_bytes) ? points.doubtful_slip : points.slip;
    const half = floor(wanted.length / 2);
    const [head, tail] = [`\n${wanted.slice(0, max(half - 1, 0))}`, `${wanted.slice(half)}\n`];
    keys.forEach((names, entry) => {
      if (
        (names.includes(head) || names.includes(tail)) &&
        names.split("\n").some((key) => key[1] && isOneSlip(wanted, key))
      ) {
        found.set(entry, max(slip, found.get(entry) ?? 0));
      }
    });
    return found;
  }

  #corrected(unit) {
    const { known } = this.catalogue;
    if (unit.length < 3 || unit[0] <= "9" || known.includes(unit)) return unit;
    const mended = () => known.find((word) => unit.length >= SHORTEST_LOOSE && isOneSlip(unit, word));
    return known.find((word) => word.startsWith(unit)) ?? mended() ?? unit;
  }

  #wordPoints(request) {
    const { points, words } = this;
    const { leads, kinds, phrases } = this.catalogue;
    const typed = words.statement.test(request) ? [] : words.unitsOf(request);
    const units = typed.map((unit) => this.#corrected(unit));
    const terms = words.termsOf(units, phrases);
    const [sums, covered] = [new Map(), new Map()];
    let total = 0;
    for (const term of new Set([...terms, ...pairsOf(terms)])) {
      const unknown = words.isHan(term) ? points.unknown_pair : points.unknown_word;
      const [weight, ...steps] = Object.hasOwn(leads, term) ? leads[term].split(" ").map(Number) : [unknown];
      const own = term.includes(" ") ? 0 : weight;
      total += own;
      for (let i = 0, entry = 0; i < steps.length; i += 2) {
        entry += steps[i];
        sums.set(entry, (sums.get(entry) ?? 0) + weight * steps[i + 1]);
        covered.set(entry, (covered.get(entry) ?? 0) + own);
      }
    }
    const found = [];
    for (const [entry, amount] of sums) {
      const lacking = total - covered.get(entry);
      const kept = 100 - floor((points.uncovered * lacking) / total);
      if (kinds[entry] !== "card" || !lacking) found.push([entry, floor((amount * kept) / (10 * total))]);
    }
    const least = found.reduce((most, [, amount]) => max(most, floor(amount / 3)), points.least);
    const makesSense = units.every((unit, i) => unit === typed[i]) && terms.every((term) => Object.hasOwn(leads, term));
    return /** @type {const} */ ([new Map(found.filter(([, amount]) => amount >= least)), makesSense]);
  }
}
