// Colours for a line of Lua. For display only: nothing is concluded from them.

import { h, marked } from "../shared/dom.js";

const words = (list) => `\\b(?:${list.replace(/\s+/g, "|")})\\b`;

function grammar(tokens) {
  const groups = Object.entries(tokens).map(([kind, pattern]) => `(?<${kind}>${pattern.source ?? pattern})`);
  return new RegExp(groups.join("|"), "g");
}

const LUA = grammar({
  comment: /--.*/,
  string: /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/,
  keyword: words(`and break do else elseif end false for function goto if in local nil not or repeat return then
    true until while`),
  number: /\b\d[\w.]*/,
  constant: /\b[A-Z]+_[A-Z\d_]+\b/,
});

function tokensOf(text) {
  return Array.from(text.matchAll(LUA), ({ 0: token, index, groups }) => ({
    kind: Object.keys(groups).find((kind) => groups[kind] !== undefined),
    start: index,
    end: index + token.length,
  }));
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
