r"""Rewrites a clause into phrases, by the rules of one `.grammar` file.

A grammar is a list of stages, and a stage is a list of rules:

    Stat what=level bound=most  <-  <n> 星以下

The right side is a regular expression over words and over the phrases that earlier stages made. Each stage runs once
from left to right, and where two rules match at one place, the first wins. The match becomes one phrase of the class on
the left. That phrase holds the rule's features, followed by the phrases inside the match: one of a lower-case class
gives its features, and one of a capitalised class stays whole. `Cards+` adds to the first `Cards` inside the match.
The class `-` deletes its match, and `^` moves its features to the front of the clause.

`NAME := pattern` names a part of a pattern, and `key: value` is a setting. A line that starts with a space continues
the one before it.

So that `re` does the work, a word is one character, and a phrase is two: its class and its number.
"""

import re
from collections.abc import Callable
from functools import cache, cached_property, partial
from itertools import pairwise
from pkgutil import get_data
from typing import Any

LANGUAGES = ("zh", "en")  # each also serves the other languages that are written in the same way

Features = tuple[tuple[str, Any], ...]

_FIRST_WORD, _FIRST_CLASS, _FIRST_PHRASE = 0x4E00, 0xE000, 0x10000
_MAX_PHRASES = 100_000
_UNKNOWN = "\ufffd"
_PHRASE = re.compile("[\ue000-\ue0ff].")
_PHRASE_NUMBER = re.compile("[\U00010000-\U0010ffff]")
_PATTERN_PART = re.compile(r"<([\w|]+)>|\b([A-Z]{2,})\b|([a-z]+)|\((?!\?)|\\.|\s+")
_STRUCTURE = re.compile(r"\\.|\[(?:\\.|[^\]])*\]|[()|]")
_LONGEST_COPY = 60  # longer patterns would cost more to compile than they save
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_MARKS = str.maketrans("\u3000\xa0\t\r“”‘’『』〜・•‧–—−", "    \"\"''「」~·●·---")
_CAPITALS = {code: code + 32 for code in range(ord("A"), ord("Z") + 1)}


class _Folding(dict[int, int]):
    """Learns the characters that stay as they are, for `translate` is slow to find that one is not in its table."""

    def __missing__(self, code: int) -> int:
        return self.setdefault(code, code)


class Grammar:
    def __init__(self, source: str) -> None:
        self.settings: dict[str, str] = {}
        self._rules: list[list[tuple[str, str]]] = []
        self._macros: dict[str, str] = {}
        for line in re.sub(r"\n +(?:(\|)|)", lambda gap: gap[1] or " ", source).splitlines():
            if line.startswith("stage "):
                self._rules.append([])
            elif line and not line.startswith("#"):
                self._take(line)
        self._marks: dict[str, str] = {}
        self._words: dict[str, str] = {}
        self.same_words = dict(pair.split("=") for pair in self.settings.get("same words", "").split())
        self._is_spaced = "same words" in self.settings
        pairs = self.settings.get("same characters", "").split()
        self._folding = _Folding(_FULL_WIDTH | _MARKS | _CAPITALS | {ord(pair[0]): ord(pair[1]) for pair in pairs})
        self._phrases: list[tuple[str, Features]] = []
        self._tokens: dict[str, str] = {}
        self._memos = [self._tokens]  # what each piece of text was rewritten to
        self._fronted = ""

    def _take(self, line: str) -> None:
        if " <- " in line:
            left, pattern = line.split(" <- ")
            self._rules[-1].append((left, pattern))
        elif " := " in line:
            name, pattern = line.split(" := ")
            self._macros[name.strip()] = pattern
        else:
            name, value = line.split(": ", 1)
            self.settings[name] = value

    def patterns_of(self, name: str) -> list[str]:
        """The right sides of the rules that make phrases of a class."""
        return [pattern for rules in self._rules for left, pattern in rules if left.partition(" ")[0] == name]

    @property
    def folding(self) -> dict[str, str]:
        """The characters that `fold` changes."""
        return {chr(code): chr(folded) for code, folded in sorted(self._folding.items()) if code != folded}

    def fold(self, text: str) -> str:
        """Lower case, plain marks and simplified characters. Every character keeps its place."""
        return text.translate(self._folding)

    def phrases(self, clause: str) -> Features | None:
        """The features of a folded clause, or None if any part of it is left over."""
        text = self.rewrite(clause)
        return self._inside(text) if self._whole.fullmatch(text) else None

    def rewrite(self, clause: str) -> str:
        stages = self._stages
        if len(self._phrases) > _MAX_PHRASES:
            self._phrases.clear()
            for memo in self._memos:
                memo.clear()
        self._fronted = ""
        text = self._token.sub(self._read_token, clause)
        for substitute in stages:
            text = substitute(text)
        return self._fronted + text

    def spell(self, rewritten: str) -> str:
        """What `rewrite` returned, for whoever works on the grammar."""
        words = {mark: f"{word} " for word, mark in self._words.items()}
        named = _PHRASE.sub(lambda m: f"<{self._phrases[ord(m[0][1]) - _FIRST_PHRASE][0]}>", rewritten)
        return "".join(words.get(character, character) for character in named)

    # Compiling

    @cached_property
    def _token(self) -> re.Pattern[str]:
        return re.compile(self.settings["tokens"])

    @cached_property
    def _whole(self) -> re.Pattern[str]:
        return re.compile(self._expand(self.settings["clause"]))

    @cached_property
    def _stages(self) -> list[Callable[[str], str]]:
        stages: list[Callable[[str], str]] = []
        for rules in self._rules:
            ways = [(left, way) for left, pattern in rules for way in _alternatives(self._expand(pattern))]
            # An empty group at the end tells which rule matched, and leaves `re` its shortcut on first characters.
            pattern = "|".join(f"{way}()" for _, way in ways)
            stages.append(partial(re.compile(pattern).sub, self._reducer([left for left, _ in ways])))
        return stages

    def _expand(self, pattern: str) -> str:
        return _PATTERN_PART.sub(self._expand_part, pattern)

    def _expand_part(self, part: re.Match[str]) -> str:
        classes, macro, word = part.groups()
        if classes:
            marks = "".join(map(self._mark, classes.split("|")))
            one = f"[{marks}]." if len(marks) > 1 else f"{marks}."
            return f"(?:{one})" if part.string[part.end() : part.end() + 1] in ("?", "*", "+", "{") else one
        if macro:
            return f"(?:{self._expand(self._macros[macro])})"
        if word and self._is_spaced:
            return self._words.setdefault(self._stem(word), chr(_FIRST_WORD + len(self._words)))
        return "(?:" if part[0] == "(" else part[0].strip()

    def _mark(self, name: str) -> str:
        return self._marks.setdefault(name, chr(_FIRST_CLASS + len(self._marks)))

    def _stem(self, word: str) -> str:
        word = self.same_words.get(word, word)
        return word[:-1] if len(word) > 3 and word[-1] == "s" else word

    # Rewriting

    def _read_token(self, token: re.Match[str]) -> str:
        made = self._tokens.get(token[0])
        if made is None:
            kind, text = token.lastgroup, token[token.lastgroup or 0]
            if kind == "n":
                made = self._phrase(kind, ((kind, int(text.replace(",", ""))),))
            elif kind in ("name", "quoted"):
                made = self._phrase("name", (("name", text),))
            elif kind == "word":
                if (made := self._words.get(self._stem(text))) is None:
                    return _UNKNOWN
            else:
                made = "" if kind == "skip" else _UNKNOWN
            self._tokens[token[0]] = made
        return made

    def _reducer(self, lefts: list[str]) -> Callable[[re.Match[str]], str]:
        memos: list[dict[str, str]] = [{} for _ in range(len(lefts) + 1)]  # by group
        self._memos += memos

        def reduce(match: re.Match[str]) -> str:
            group, text = match.lastindex or 0, match[0]
            made = memos[group].get(text)
            if made is None:
                name, adds, features = _left_side(lefts[group - 1])
                made = "" if name == "-" else self._phrase(name, features + self._inside(text, name if adds else None))
                if name == "front":
                    self._fronted += made
                    return ""
                memos[group][text] = made
            return made

        return reduce

    def _phrase(self, name: str, features: Features) -> str:
        self._phrases.append((name, features))
        return self._mark(name) + chr(_FIRST_PHRASE + len(self._phrases) - 1)

    def _inside(self, text: str, opened: str | None = None) -> Features:
        found: Features = ()
        for number in _PHRASE_NUMBER.findall(text):
            entry = name, features = self._phrases[ord(number) - _FIRST_PHRASE]
            if name == opened:
                found, opened = found + features, None
            else:
                found += (entry,) if "A" <= name < "[" else features
        return found


def _alternatives(pattern: str) -> list[str]:
    """The same pattern as alternatives that start with a character where they can, for `re` skips those at once."""
    depth, starts, first_group_end = 0, [0], 0
    for mark in _STRUCTURE.finditer(pattern):
        depth += {"(": 1, ")": -1}.get(mark[0], 0)
        if not depth and mark[0] == "|":
            starts.append(mark.end())
        elif not depth and mark[0] == ")":
            first_group_end = first_group_end or mark.end()
    if len(starts) > 1:
        parts = (pattern[start : end - 1] for start, end in pairwise([*starts, len(pattern) + 1]))
        return [way for part in parts for way in _alternatives(part)]
    if pattern.startswith("(?:"):
        head, rest = pattern[3 : first_group_end - 1], pattern[first_group_end:]
    else:
        head, rest = pattern[0], pattern[1:]
    is_optional = rest[:1] == "?" and head != "("
    if (head == pattern[0] and not is_optional) or rest[:1] in ("*", "+", "{") or len(rest) > _LONGEST_COPY:
        return [pattern]
    rest = rest[1:] if is_optional else rest
    return [way + rest for way in _alternatives(head)] + (_alternatives(rest) if is_optional else [])


@cache
def _left_side(left: str) -> tuple[str, bool, Features]:
    name, *features = left.split()
    pairs = (feature.partition("=") for feature in features)
    values = tuple((key, int(value) if value.lstrip("-").isdigit() else value or True) for key, _, value in pairs)
    return name.strip("+^") or "front", name.endswith("+"), values


@cache
def grammar_of(language: str) -> Grammar:
    return Grammar((get_data(__package__, f"{language}.grammar") or b"").decode())
