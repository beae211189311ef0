// Clauses and their wordings, as in cardtext/cutting.py and cardtext/wordings.py, which supply every pattern.

export const writingOf = (rules, text) =>
  new RegExp(rules.unspaced).test(text.replace(new RegExp(rules.name, "g"), "")) ? "zh" : "en";

function matchesAt(pattern, text, place) {
  pattern.lastIndex = place;
  return place <= text.length && pattern.test(text);
}

/** The number of the first group that took part, from 0, or -1. */
const groupOf = (match) => match.slice(1).findIndex((group) => group !== undefined);

export class Language {
  constructor(rules, language) {
    const { folding, cutting, word, same } = rules.languages[language];
    this.folding = folding;
    this.same = new Map(Object.entries(same));
    this.standIns = rules.stand_ins;
    this.sections = cutting.sections;
    this.word = new RegExp(word, "g");
    this.gaps = new RegExp(cutting.gaps, "g");
    this.piece = new RegExp(cutting.piece, "g");
    this.sentenceEnd = new RegExp(cutting.sentence_end, "y");
    this.followsOn = new RegExp(cutting.follows_on, "y");
    this.leadsOn = new RegExp(cutting.leads_on);
  }

  /** Every character keeps its place. */
  fold(text) {
    return text.replace(/[^a-z ]/g, (character) => this.folding[character] ?? character);
  }

  pieces(text) {
    const pieces = [];
    let section = "preamble";
    let offset = 0;
    for (const line of this.fold(text).split("\n")) {
      let start = 0;
      for (const gap of [...line.matchAll(this.gaps), null]) {
        const at = offset + start;
        for (const [first, last] of this.#cut(line.slice(start, gap?.index))) {
          pieces.push({ text: text.slice(at + first, at + last), section });
        }
        if (gap) [start, section] = [gap.index + gap[0].length, this.sections[groupOf(gap)] ?? section];
      }
      offset += line.length + 1;
    }
    return section === "preamble" ? pieces.map((piece) => ({ ...piece, section: null })) : pieces;
  }

  *#cut(line) {
    const length = line.trimEnd().length;
    let start = null;
    for (const piece of line.matchAll(this.piece)) {
      const end = piece.index + piece[0].length;
      start ??= end - piece[1].length;
      const isLast = matchesAt(this.sentenceEnd, line, end) || end + 1 >= length;
      if (isLast || !(matchesAt(this.followsOn, line, end + 1) || this.leadsOn.test(piece[1].slice(-60)))) {
        const clause = line.slice(start, end).trimEnd();
        if (clause) yield [start, start + clause.length];
        start = null;
      }
    }
  }

  words(text) {
    return [...this.fold(text).matchAll(this.word)].flatMap((found) => {
      const place = { start: found.index, end: found.index + found[0].length };
      const standIn = this.standIns[groupOf(found)];
      if (standIn) return { ...place, key: standIn, value: found[0] };
      const same = this.same.get(found[0]) ?? found[0];
      const value = same.length > 3 ? same.replace(/s$/, "") : same;
      return value ? { ...place, key: /^\d/.test(value) ? "#" : value, value } : [];
    });
  }

  wording(text) {
    return this.words(text)
      .map((word) => word.key)
      .join(" ");
  }
}
