"""A logic tree as a sentence, or as a noun phrase for the cards that pass it.

Parentheses go wherever "and" meets "or", and round any part that has a relative clause of its own.
"""

import re
from functools import lru_cache
from itertools import groupby

from msgspec.structs import replace

from explorer.describe.logic import Group, Test, Tree, conjuncts

WORD_SLOTS = ("state", "level", "attribute", "type", "race")
_KINDS = frozenset({"monster", "Spell", "Trap", "Normal Spell"})
_MONSTER_TYPES = frozenset({"Normal", "Effect", "Fusion", "Maximum", "Synchro", "Xyz", "Link", "Tuner", "Flip"})
_RELATIVE = re.compile(r" (that (?!card|effect|succeeds|fails)|whose |for which |for each of which |of which each )")
_CLOSE_MODIFIER = re.compile(r"is (named .*)|has (\d[\w ]* (?:ATK|DEF))")
_PLURAL_VERBS = {"is": "are", "has": "have", "was": "were", "does": "do"}
_VOWEL = re.compile(r"[AEIOaeio]|U(?!ni)|Xyz")


def with_article(phrase: str) -> str:
    return f"{'an' if _VOWEL.match(phrase) else 'a'} {phrase}"


def set_off_clauses(phrase: str) -> str:
    """For a noun phrase in the middle of a sentence: "cards (that can be sent to the GY) to the GY"."""
    match = _RELATIVE.search(phrase)
    if match is None or phrase.count("(", 0, match.start()) != phrase.count(")", 0, match.start()):
        return phrase
    if phrase.count('"', 0, match.start()) % 2:  # in a card's name
        return phrase
    return f"{phrase[: match.start()]} ({phrase[match.start() + 1 :]})"


def sentence(tree: Tree) -> str:
    if isinstance(tree, bool):
        return "always" if tree else "never"
    if isinstance(tree, Test):
        return _statement([tree], "")
    joiner = " and " if tree.every else " or "
    parts = [(_statement(run, joiner), run[0]) for run in _runs(tree.items)]
    if len(parts) == 1:
        return parts[0][0]
    return joiner.join(
        f"({words})" if type(item) is Group or _RELATIVE.search(words) else words for words, item in parts
    )


def requirements(tree: Tree) -> list[str]:
    """Sentences that must all hold."""
    return [_statement(run, " and ") for run in _runs(conjuncts(tree))]


def _runs(items: tuple[Tree, ...]) -> list[list[Tree]]:
    """Neighbours that speak of the same card share a sentence."""
    runs = groupby(items, lambda item: item.subject if type(item) is Test and item.slot != "fact" else id(item))
    return [list(run) for _, run in runs]


def _statement(run: list[Tree], joiner: str) -> str:
    first = run[0]
    if not isinstance(first, Test):
        return sentence(first)
    if first.slot == "fact":
        return first.words
    if len(run) == 1:
        return f"{first.subject} {_predicate(first)}"
    return f"{first.subject} {_clause(Group(joiner == ' and ', tuple(run)), False)}"


def _predicate(test: Test) -> str:
    if test.slot == "clause":
        return test.words
    words = test.says
    if test.slot == "race" or (test.slot == "type" and _is_kind(words)):
        words = with_article(words)
    elif test.slot == "type":
        words = with_article(f"{words} {'monster' if _is_monster_type(test) else 'card'}")
    if test.negated and test.slot == "state" and not test.denies.startswith("non-"):
        return f"is {test.denies}"
    return f"is {'not ' * test.negated}{'in ' * words.endswith('Position')}{words}"


def _is_kind(words: str) -> bool:
    return _KINDS.issuperset(words.split(" or "))


def _is_monster_type(test: Test) -> bool:
    return _MONSTER_TYPES.issuperset(test.says.split(" or "))


def _as_word(tree: Tree) -> Test | None:
    """One test, or alternatives for the same slot, as words before the noun."""
    if isinstance(tree, Test):
        if tree.slot not in WORD_SLOTS:
            return None
        # "non-Dragon or Warrior" and "not Level 7 or higher Dragon" would mislead.
        return None if tree.negated and " " in tree.denies else tree
    if not isinstance(tree, Group) or tree.every:
        return None
    items = [item for item in tree.items if isinstance(item, Test) and not item.negated and item.slot in WORD_SLOTS]
    if len(items) < len(tree.items) or len({item.slot for item in items}) > 1:
        return None
    return replace(items[0], says=" or ".join(item.says for item in items))


def _is_about_it(tree: Tree) -> bool:
    if isinstance(tree, Group):
        return all(map(_is_about_it, tree.items))
    return isinstance(tree, Test) and tree.slot != "fact" and tree.subject == "it"


def _clause(tree: Tree, plural: bool) -> str:
    """A verb phrase for tests that are all about one card."""
    if isinstance(tree, Test):
        return _pluralize(_predicate(tree)) if plural else _predicate(tree)
    assert isinstance(tree, Group)
    items = tree.items
    if tree.every and len(words := [item for item in items if _as_word(item)]) > 1:
        head, tail = _noun_parts(Group(True, tuple(words)), False, False)
        if not tail:
            merged = Test("clause", f"is {with_article(head)}", "", "")
            items = (merged, *(item for item in items if item not in words))
    return _join_clauses(items, tree.every, plural)


def _join_clauses(items: tuple[Tree, ...], every: bool, plural: bool) -> str:
    parts = []
    for item in items:
        words = _clause(item, plural)
        mixes = (" or " if every else " and ") in words and type(item) is Group
        parts.append(f"({words})" if len(items) > 1 and (mixes or _RELATIVE.search(words)) else words)
    return (" and " if every else " or ").join(parts)


def noun_phrase(tree: Tree, plural: bool = False) -> str:
    """What a filter accepts: "face-up Level 7 or higher Dragon"."""
    return "".join(noun_parts(tree, plural))


@lru_cache(maxsize=8192)
def noun_parts(tree: Tree, plural: bool = False) -> tuple[str, str]:
    """The noun, and its relative clauses. A place reads best between the two."""
    if isinstance(tree, bool):
        return f"card{'s' * plural}" if tree else "nothing", ""
    return _noun_parts(tree, plural, True)


def _noun_parts(tree: Tree, plural: bool, modifiers: bool) -> tuple[str, str]:
    words: list[Test] = []
    close: list[str] = []
    clauses: list[Tree] = []
    owned: list[str] = []
    facts: list[Tree] = []
    for item in conjuncts(tree):
        word = _as_word(item) if _is_about_it(item) or not modifiers else None
        if word and not any(other.slot == word.slot and " or " in other.says + word.says for other in words):
            words.append(word)
        elif type(item) is Test and item.slot == "fact" and item.words.startswith("its "):
            owned.append(f"whose {item.words[4:]}")
        elif modifiers and not _is_about_it(item):
            facts.append(item)
        elif type(item) is Test and (match := _CLOSE_MODIFIER.fullmatch(item.words)):
            close.append(match[1] or f"with {match[2]}")
        else:
            clauses.append(item)
    head = _head(words, plural) + (f" {' and '.join(close)}".replace("K and with ", "K and ") if close else "")
    tail = []
    if clauses:
        # "Cards that are Dragons or are Spells" could mean all the one or all the other.
        singly = plural and any(type(item) is not Test or item.slot != "clause" for item in clauses)
        said = _join_clauses(tuple(clauses), True, plural and not singly)
        enclose = len(clauses) == 1 and type(clauses[0]) is Group and (owned or facts)
        tail.append(f"{'of which each' if singly else 'that'} {f'({said})' if enclose else said}")
    tail += owned
    if facts:
        said = sentence(facts[0] if len(facts) == 1 else Group(True, tuple(facts)))
        enclose = len(facts) == 1 and type(facts[0]) is Group and tail
        tail.append(f"for {'each of ' * plural}which {f'({said})' if enclose else said}")
    return head, f" {' and '.join(tail)}" if tail else ""


def _head(words: list[Test], plural: bool) -> str:
    words = sorted(words, key=lambda word: WORD_SLOTS.index(word.slot))
    kind = next((word for word in words if word.slot == "type" and not word.negated and _is_kind(word.says)), None)
    parts = list(dict.fromkeys(word.words for word in words if word is not kind))
    if kind:
        parts.append(" or ".join(name + "s" * plural for name in kind.says.split(" or ")))
    elif plural or not (words and words[-1].slot == "race" and not words[-1].negated):
        is_monster = any(
            not word.negated and (word.slot in ("level", "attribute", "race") or _is_monster_type(word))
            for word in words
        )
        parts.append(("monster" if is_monster else "card") + "s" * plural)
    return " ".join(parts)


def _pluralize(clause: str) -> str:
    verb, _, rest = clause.partition(" ")
    plural = _PLURAL_VERBS.get(verb) or (verb[:-2] if verb.endswith("sses") else verb.removesuffix("s"))
    return f"{plural} {rest}".replace(" its ", " their ").rstrip()
