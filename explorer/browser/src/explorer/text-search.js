// Finding words in card text and prompts. The twin of queries/search/text.py.

import { rewritten } from "../search/words.js";
import { anyOf, rangesOf } from "../shared/text.js";

export const plain = (words, text) => rewritten(words.fold(text).trim().replace(/\s+/g, " "), words.spellings);

export class TextSearch {
  /** Words in double quotes stay together and as they are. A plural also finds its singular. */
  constructor(words, query) {
    const found = [...plain(words, query).matchAll(/"([^"]+)"|[^ ]+/g)];
    this.words = words;
    this.phrase = found.map(([word, quoted]) => quoted ?? word).join(" ");
    this.terms = found.map(([word, quoted]) => quoted ?? rewritten(word, words.plurals));
  }

  /** The cards with the whole phrase, then those with each of its words. */
  among(cards) {
    const [together, apart] = [[], []];
    for (const card of cards) {
      if (card.body.includes(this.phrase)) together.push(card);
      else if (this.terms.every((term) => card.body.includes(term))) apart.push(card);
    }
    return together.concat(apart);
  }

  /** The card's texts and prompts that have a hit, or else its first text, as `[text, ranges]`. */
  passages(body, texts, prompts) {
    const pattern = anyOf(body.includes(this.phrase) ? [this.phrase] : this.terms);
    const lit = (text) => {
      const compact = text.trim().replace(/\n\s+/g, "\n");
      return [compact, rangesOf(compact, pattern, this.words.fold)];
    };
    const isHit = ([, ranges]) => ranges.length;
    const all = texts.map(lit);
    return { texts: all.some(isHit) ? all.filter(isHit) : all.slice(0, 1), prompts: prompts.map(lit).filter(isHit) };
  }
}
