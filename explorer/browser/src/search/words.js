// From text to the keys and terms that are compared, as the site's policy says. The twin of queries/search/words.py.

export class Words {
  constructor(policy) {
    const compiled = (rules, flags = "gu") => rules.map(([pattern, put]) => [new RegExp(pattern, flags), put]);
    this.humps = compiled(policy.humps);
    this.endings = compiled(policy.endings);
    this.pasted = compiled(policy.pasted, "giu");
    this.statement = new RegExp(policy.statement, "u");
    this.spellings = compiled(policy.spellings);
    this.plurals = compiled(policy.plurals);
    this.accents = new RegExp(policy.accents, "gu");
    this.marks = new RegExp(policy.marks, "gu");
    this.unit = new RegExp(policy.unit, "gu");
    this.isHan = (text) => text >= policy.han;
    this.letters = policy.letters;
    this.letter = new RegExp(`[${Object.keys(policy.letters).join("")}]`, "g");
  }

  /** Letter case, width, accents and traditional forms make no difference. */
  fold = (text) =>
    text
      .normalize("NFKD")
      .replace(this.accents, "")
      .normalize("NFC")
      .toLowerCase()
      .replace(this.letter, (letter) => this.letters[letter]);

  /** Folded, and cut at any punctuation. */
  partsOf = (text) => this.fold(text).split(this.marks).filter(Boolean);

  /** Stems of words, numbers, and single Chinese characters. */
  unitsOf(text) {
    const units = this.partsOf(rewritten(text, this.humps)).join(" ").match(this.unit) ?? [];
    return units.map((unit) => rewritten(unit, this.endings));
  }

  /** The vocabulary's terms for the longest phrases. Other Chinese characters count in overlapping pairs. */
  termsOf(units, phrases) {
    const terms = [];
    let loose = "";
    for (let start = 0, end; start < units.length; start = end) {
      let meant = null;
      end = start + 1;
      for (let phrase = units[start], at = end; Object.hasOwn(phrases, phrase); phrase += ` ${units[at++]}`) {
        if (phrases[phrase]) [meant, end] = [phrases[phrase], at];
        if (at === units.length) break;
      }
      const unit = units[start];
      if (!meant && this.isHan(unit)) {
        if (loose && terms.at(-1) === loose) terms.pop();
        terms.push(loose + unit);
        loose = unit;
      } else {
        terms.push(...(meant ?? [unit]));
        loose = "";
      }
    }
    return terms;
  }
}

export const rewritten = (text, rules) => rules.reduce((done, [pattern, put]) => done.replace(pattern, put), text);

export const pairsOf = (terms) => terms.slice(1).map((second, i) => `${terms[i]} ${second}`);

/** Whether one character is missing, added or wrong, or two have changed places. */
export function isOneSlip(typed, meant) {
  if (Math.abs(typed.length - meant.length) > 1) return false;
  let at = 0;
  while (at < typed.length && typed[at] === meant[at]) at++;
  const [ours, theirs] = [typed.slice(at), meant.slice(at)];
  const swapped = ours.slice(1, 2) + ours.slice(0, 1) + ours.slice(2);
  return [ours.slice(1), swapped].includes(theirs) || [ours, ours.slice(1)].includes(theirs.slice(1));
}
