// Colours for a line of Lua. The tokens are those of explorer/lua/tokens.py, which colours the written pages.

import { h, marked } from "./dom.js";

const KEYWORDS = `and break do else elseif end false for function goto if in local nil not or repeat return then true
  until while`;
// A string or a comment that is still open goes on to the end of the line.
const TOKENS = {
  comment: /--\[(?<c>=*)\[.*?(?:\]\k<c>\]|$)|--.*/,
  string: /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|\[(?<s>=*)\[.*?(?:\]\k<s>\]|$)/,
  keyword: new RegExp(`(?:${KEYWORDS.replace(/\s+/g, "|")})\\b`),
  constant: /[A-Z]+_[A-Z\d_]+\b/,
  number: /0[xX](?:[pP][-+]|[\w.])*|\.?\d(?:[eE][-+]|[\w.])*/,
};
const KINDS = Object.keys(TOKENS);
const PLAIN = /[A-Za-z_]\w*|\.\.\.?/; // read whole, so that no keyword or number is found inside
const LUA = new RegExp([...KINDS.map((kind) => `(?<${kind}>${TOKENS[kind].source})`), PLAIN.source].join("|"), "gs");

function tokensOf(text) {
  return [...text.matchAll(LUA)].flatMap(({ 0: token, index, groups }) => {
    const kind = KINDS.find((name) => groups[name] !== undefined);
    return kind ? { kind, start: index, end: index + token.length } : [];
  });
}

/** Scripts are written without spaces, so a long line would otherwise break inside a name. */
const breakable = (code) =>
  code.split(/(?<=[,+(=])(?=[\w(]|$)/).map((part) => [part, /[,+(=]$/.test(part) && h("wbr")]);

/** Nodes for the text in colour, with `ranges` marked. */
export function coloured(text, ranges = []) {
  const tokens = tokensOf(text);
  return marked(text, ranges, (piece, from) => {
    const nodes = [];
    const to = from + piece.length;
    let done = from;
    for (const { kind, start, end } of tokens) {
      if (end <= from || start >= to) continue;
      const first = Math.max(start, from);
      nodes.push(breakable(text.slice(done, first)));
      done = Math.min(end, to);
      nodes.push(h("span", { class: `rx-${kind}-token` }, text.slice(first, done)));
    }
    return [nodes, breakable(text.slice(done, to))];
  });
}
