// Ranks usages and cards by their wording, as queries/nearness.py does and explains.

function featuresOf(wording) {
  const words = wording.split(" ").filter(Boolean);
  return new Set([...words, ...["", ...words].map((word, place) => `${word} ${words[place] ?? ""}`)]);
}

/** The keys of a map, those with the largest values first. */
const largest = (map, count) => [...map.keys()].sort((a, b) => map.get(b) - map.get(a)).slice(0, count);

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function listAt(map, key, make = () => []) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key);
}

export class Ranker {
  constructor(usages, texts, language, slang, weights) {
    this.texts = texts;
    this.language = language;
    this.slang = slang;
    this.weights = weights;
    const byWording = new Map();
    for (const usage of usages) listAt(byWording, usage.wording).push(usage);
    this.usages = [...byWording.values()];
    this.wordings = ` ${[...byWording.keys()].join(" | ")} `;
    this.holders = new Map();
    this.sizes = [...byWording.keys()].map((wording, place) => {
      const features = featuresOf(wording);
      for (const feature of features) listAt(this.holders, feature).push(place);
      return features.size;
    });
  }

  /** The nearness of each wording that is near at all, by its place. */
  near(wording) {
    let printed = ` ${wording} `;
    for (const [said, instead] of this.slang) {
      if (printed.includes(said) && !this.wordings.includes(said)) printed = printed.split(said).join(instead);
    }
    const count = this.sizes.length;
    const [weights, shared] = [new Int32Array(count), new Int32Array(count)];
    let whole = 0;
    for (const feature of featuresOf(printed)) {
      const holders = this.holders.get(feature) ?? [];
      const weight = Math.floor(100 * Math.log(1 + count / (holders.length || 1)));
      whole += weight;
      for (const place of holders) {
        weights[place] += weight;
        shared[place]++;
      }
    }
    const near = new Map();
    this.sizes.forEach((size, place) => {
      const nearness = (weights[place] * shared[place]) / (whole * size);
      if (nearness >= this.weights.least) near.set(place, nearness);
    });
    return near;
  }

  /** `sought` has a `section`, and `near` as above. */
  precedents({ near, section }) {
    const { weights } = this;
    const fits = (usage) => section === null || section === usage.section;
    const [votes, best] = [new Map(), new Map()];
    for (const place of largest(near, weights.compared)) {
      const nearness = near.get(place);
      for (const usage of this.usages[place]) {
        if (usage.code === "faulty" || (usage.code === "none" && nearness < 1)) continue;
        let vote = nearness ** weights.sharpness * Math.sqrt(usage.cardIds.length);
        vote *= fits(usage) ? 1 : weights.other_section;
        vote *= usage.form || usage.code === "none" ? 1 : weights.no_form;
        const form = `${usage.form}|${usage.code}`;
        votes.set(form, (votes.get(form) ?? 0) + vote);
        if (!best.has(form) || vote > best.get(form).vote) best.set(form, { vote, usage, score: Math.sqrt(nearness) });
      }
    }
    const forms = largest(votes, weights.forms);
    const same = [...near]
      .flatMap(([place, nearness]) => (nearness === 1 ? this.usages[place] : []))
      .filter((usage) => usage.code === "found" && fits(usage))
      .sort((a, b) => b.cardIds.length - a.cardIds.length);
    if (same.length && best.get(forms[0]).usage.code !== "none") {
      const firsts = same.filter((usage) => usage === same.find((other) => other.form === usage.form));
      return firsts.slice(0, weights.forms).map((usage) => ({ usage, score: 1 }));
    }
    return forms.filter((form) => votes.get(form) >= weights.rival * votes.get(forms[0])).map((form) => best.get(form));
  }

  cards(text, clauses, limit) {
    const lengths = clauses.map((clause) => featuresOf(clause.wording).size);
    const [has, wanted, size, used, scores] = [new Map(), new Map(), new Map(), new Map(), new Map()];
    clauses.forEach(({ near }, number) => {
      for (const [place, nearness] of near) {
        wanted.set(place, Math.max(nearness, wanted.get(place) ?? 0));
        for (const id of this.usages[place].flatMap((usage) => usage.cardIds)) {
          const row = listAt(has, id, () => clauses.map(() => 0));
          row[number] = Math.max(row[number], nearness);
        }
      }
    });
    this.sizes.forEach((length, place) => {
      for (const id of this.usages[place].flatMap((usage) => usage.cardIds)) {
        size.set(id, (size.get(id) ?? 0) + length);
        used.set(id, (used.get(id) ?? 0) + length * (wanted.get(place) ?? 0));
      }
    });
    for (const id of [...has.keys()].sort((a, b) => a - b)) {
      const covered = sum(has.get(id).map((nearness, number) => nearness * lengths[number])) / sum(lengths);
      scores.set(id, Math.sqrt((covered * used.get(id)) / size.get(id)));
    }
    const values = this.#values(text);
    const found = largest(scores, limit + this.weights.shortlist).map((id) => {
      const theirs = this.#values(this.texts.get(id) ?? "");
      const either = new Set([...values, ...theirs]).size;
      const differing = (2 * either - values.size - theirs.size) / (either || 1);
      const score = Math.floor(1000 * scores.get(id) * (1 - this.weights.values * differing) + 0.5) / 1000;
      return { id, score, clauses: has.get(id).flatMap((near, number) => (near >= this.weights.alike ? number : [])) };
    });
    return found.sort((a, b) => b.score - a.score || a.id - b.id).slice(0, limit);
  }

  #values(text) {
    return new Set(this.language.words(text).flatMap(({ key, value }) => (key === value ? [] : value)));
  }
}

/** The stretches of two lists of words that are not in their longest common run. */
export function differences(ours, theirs) {
  const common = Array.from({ length: ours.length + 1 }, () => new Int32Array(theirs.length + 1));
  for (let i = ours.length - 1; i >= 0; i--) {
    for (let j = theirs.length - 1; j >= 0; j--) {
      const isSame = ours[i].value === theirs[j].value;
      common[i][j] = isSame ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const [onlyOurs, onlyTheirs] = [[], []];
  for (let i = 0, j = 0; i < ours.length || j < theirs.length;) {
    if (ours[i] && ours[i].value === theirs[j]?.value) [i, j] = [i + 1, j + 1];
    else if (!theirs[j] || (ours[i] && common[i + 1][j] >= common[i][j + 1])) onlyOurs.push(i++);
    else onlyTheirs.push(j++);
  }
  return [rangesOf(ours, onlyOurs), rangesOf(theirs, onlyTheirs)];
}

function rangesOf(words, places) {
  const ranges = [];
  places.forEach((place, number) => {
    ranges.push([places[number - 1] === place - 1 ? ranges.pop()[0] : words[place].start, words[place].end]);
  });
  return ranges;
}
