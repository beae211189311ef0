// The reader's language comes first, wherever a card has two names or texts. Pages are written with English first.

const HAN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/** Whether the browser asks for Chinese, Japanese or Korean before English. */
export const prefersOriginal = /^(zh|ja|ko)/.test(
  navigator.languages.find((tag) => /^(en|zh|ja|ko)\b/.test(tag)) ?? "",
);

export const goesFirst = (text) => prefersOriginal && HAN.test(text);

export const inReadersOrder = (texts) => [...texts.filter(goesFirst), ...texts.filter((text) => !goesFirst(text))];

/** For `lang`: "zh" if a text is mostly Chinese, or else null. */
export function languageOf(text) {
  const count = text.match(/\p{sc=Han}/gu)?.length ?? 0;
  return count && 4 * count >= (text.match(/[a-z]/g)?.length ?? 0) ? "zh" : null;
}
