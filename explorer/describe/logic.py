"""A condition as a tree of and, or and tests, with each `not` pushed down to the tests.

The same tree gives a filter's terms, its SQL and its English. In the SQL, NULL means "maybe": SQL's own
three-valued logic then keeps a test of game state undecided, also under `not`.
"""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

_SLOT_ORDER = ("state", "level", "attribute", "type", "race")
_KINDS = frozenset({"monster", "Spell", "Trap"})


class Test(Struct, frozen=True):
    slot: str  # one of _SLOT_ORDER (a word before the noun), `clause` (follows "that") or `fact` (a sentence)
    says: str
    denies: str
    code: str
    predicate: str | None = None
    argument: str | None = None
    value: int | None = None
    operator: str | None = None
    sql: str = "NULL"
    negated: bool = False

    @property
    def words(self) -> str:
        return self.denies if self.negated else self.says


class Group(Struct, frozen=True):
    every: bool  # and; otherwise or
    items: tuple["Tree", ...]


Tree = Test | Group | bool


def combine(every: bool, *items: Tree) -> Tree:
    kept: list[Tree] = []
    for item in items:
        if item is (not every):
            return item
        if type(item) is Group and item.every == every:
            kept += item.items
        elif item is not every:
            kept.append(item)
    return every if not kept else kept[0] if len(kept) == 1 else Group(every, tuple(kept))


def negate(tree: Tree) -> Tree:
    if isinstance(tree, bool):
        return not tree
    if isinstance(tree, Test):
        return replace(tree, negated=not tree.negated)
    return Group(not tree.every, tuple(map(negate, tree.items)))


def choose(condition: Tree, then: Tree, otherwise: Tree) -> Tree:
    if then is True:
        return combine(False, condition, otherwise)
    if otherwise is True:
        return combine(False, negate(condition), then)
    return combine(False, combine(True, condition, then), combine(True, negate(condition), otherwise))


def conjuncts(tree: Tree) -> tuple[Tree, ...]:
    return tree.items if type(tree) is Group and tree.every else (tree,)


def tests(tree: Tree, required: bool = True) -> Iterator[tuple[Test, bool]]:
    """Every test, and whether the whole fails without it."""
    if isinstance(tree, Test):
        yield tree, required
    elif isinstance(tree, Group):
        for item in tree.items:
            yield from tests(item, required and tree.every)


def to_sql(tree: Tree) -> str:
    if isinstance(tree, bool):
        return str(int(tree))
    if isinstance(tree, Test):
        return "NULL" if tree.sql == "NULL" else f"NOT ({tree.sql})" if tree.negated else f"({tree.sql})"
    parts = list(dict.fromkeys(map(to_sql, tree.items)))
    return parts[0] if len(parts) == 1 else f"({(' AND ' if tree.every else ' OR ').join(parts)})"


def sentence(tree: Tree, subject: str = "it") -> str:
    if isinstance(tree, bool):
        return "always" if tree else "never"
    if isinstance(tree, Test):
        return tree.words if tree.slot == "fact" else f"{subject} {predicate(tree)}"
    parts = (f"({sentence(item, subject)})" if type(item) is Group else sentence(item, subject) for item in tree.items)
    return (" and " if tree.every else " or ").join(dict.fromkeys(parts))


def predicate(test: Test) -> str:
    if test.slot == "clause":
        return test.words
    words = test.says
    if test.slot == "race" or (test.slot == "type" and _is_kind(words)):
        words = f"{'an' if words[:1] in 'AEIOU' else 'a'} {words}"
    return f"is {test.denies}" if test.negated and test.slot == "state" else f"is {'not ' * test.negated}{words}"


def _is_kind(words: str) -> bool:
    return _KINDS.issuperset(words.split(" or "))


def _as_word(tree: Tree) -> Test | None:
    """One test, or alternatives for the same slot, as words before the noun."""
    if isinstance(tree, Test):
        if tree.slot not in _SLOT_ORDER:
            return None
        # "non-Dragon or Warrior" and "not Level 7 or higher Dragon" would mislead.
        return None if tree.negated and (" or " in tree.denies or tree.denies.startswith("not ")) else tree
    if not isinstance(tree, Group) or tree.every:
        return None
    items = [item for item in tree.items if isinstance(item, Test) and not item.negated and item.slot in _SLOT_ORDER]
    if len(items) < len(tree.items) or len({item.slot for item in items}) > 1:
        return None
    return replace(items[0], says=" or ".join(item.says for item in items))


def noun_phrase(tree: Tree, plural: bool = False) -> str:
    """What a filter accepts: "face-up Level 7 or higher Dragon"."""
    if isinstance(tree, bool):
        return f"card{'s' * plural}" if tree else "nothing"
    words: list[Test] = []
    clauses: list[str] = []
    facts: list[str] = []
    for item in conjuncts(tree):
        if word := _as_word(item):
            words.append(word)
        elif isinstance(item, Test) and item.slot != "fact":
            clauses.append(predicate(item))
        else:
            facts.append(f"({sentence(item)})" if type(item) is Group and item is not tree else sentence(item))
    words.sort(key=lambda word: _SLOT_ORDER.index(word.slot))
    kinds = [word for word in words if word.slot == "type" and not word.negated and _is_kind(word.says)]
    parts = list(dict.fromkeys(word.words for word in words if word not in kinds[:1]))
    monster_traits = [word.slot for word in words if word.slot in ("level", "attribute", "race") and not word.negated]
    if kinds:
        parts.append(" or ".join(kind + "s" * plural for kind in kinds[0].says.split(" or ")))
    elif plural or not (words and words[-1].slot == "race" and not words[-1].negated):
        parts.append(("monster" if monster_traits else "card") + "s" * plural)
    phrase = " ".join(parts)
    if clauses:
        phrase += " that " + " and ".join(dict.fromkeys(map(_pluralize, clauses) if plural else clauses))
    return f"{phrase}{',' * bool(clauses)} where {' and '.join(facts)}" if facts else phrase


_PLURAL_VERBS = {"is": "are", "has": "have", "was": "were", "does": "do"}


def _pluralize(clause: str) -> str:
    verb, _, rest = clause.partition(" ")
    plural = _PLURAL_VERBS.get(verb) or (verb[:-2] if verb.endswith("sses") else verb.removesuffix("s"))
    return f"{plural} {rest}".replace("are a ", "are each a ").rstrip()
