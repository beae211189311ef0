"""A condition as a tree of and, or and tests, with each `not` pushed down to the tests.

The same tree gives a filter's terms, its SQL and its English. In the SQL, NULL means "maybe": SQL's own
three-valued logic then keeps a test of game state undecided, also under `not`.
"""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace


class Test(Struct, frozen=True, cache_hash=True, gc=False):
    slot: str  # a kind of word before the noun, `clause` (follows "that") or `fact` (a sentence)
    says: str
    denies: str
    code: str
    predicate: str | None = None
    argument: str | None = None
    value: int | None = None
    operator: str | None = None
    sql: str = "NULL"
    subject: str = "it"  # the card that it is about, unless it is a fact
    negated: bool = False
    step: int = -1  # if it says that a step above has succeeded: where that call starts

    @property
    def words(self) -> str:
        return self.denies if self.negated else self.says


class Group(Struct, frozen=True, cache_hash=True, gc=False):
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
    if len(kept) < 2:
        return kept[0] if kept else every
    if not every and (shared := [t for t in conjuncts(kept[0]) if all(t in conjuncts(other) for other in kept[1:])]):
        # What every alternative needs is required: (a and b) or (a and c) is a and (b or c).
        rests = (combine(True, *(t for t in conjuncts(item) if t not in shared)) for item in kept)
        return combine(True, *shared, combine(False, *rests))
    return Group(every, tuple(kept))


def negate(tree: Tree) -> Tree:
    if isinstance(tree, bool):
        return not tree
    if isinstance(tree, Test):
        return replace(tree, negated=not tree.negated)
    return Group(not tree.every, tuple(map(negate, tree.items)))


def choose(condition: Tree, then: Tree, otherwise: Tree) -> Tree:
    if then == otherwise:
        return then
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


@lru_cache(maxsize=8192)
def to_sql(tree: Tree) -> str:
    if isinstance(tree, bool):
        return str(int(tree))
    if isinstance(tree, Test):
        return "NULL" if tree.sql == "NULL" else f"NOT ({tree.sql})" if tree.negated else f"({tree.sql})"
    parts = list(dict.fromkeys(map(to_sql, tree.items)))
    return parts[0] if len(parts) == 1 else f"({(' AND ' if tree.every else ' OR ').join(parts)})"


def size(tree: Tree) -> int:
    return 1 if isinstance(tree, Test | bool) else sum(map(size, tree.items))


def quoted(code: str, slot: str) -> Test:
    """A test that has no wording."""
    if slot == "clause":
        return Test(slot, f"passes {code}", f"fails {code}", code.strip("`"))
    return Test(slot, f"{code} is true", f"{code} is false", code.strip("`"))
