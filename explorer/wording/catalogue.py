"""A language's catalogue: a template for each word of the records, and for the phrases that join them."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from explorer.cache import cached
from explorer.model.contract import Contract


class Entry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    says: str
    params: tuple[str, ...] = ()  # names for the record's arguments; the last may be `...`
    denies: str | None = None  # the opposite. The grammar derives that of a card's test
    one: str | None = None  # in place of `says` when the amount is 1
    less: str | None = None  # and when it is negative, with its size as the amount
    slot: str | None = None  # for a card's test: where `word` stands around the noun
    word: str | None = None  # also a trait's own name: "Level"
    non: str | None = None  # the opposite of `word`
    words: str | None = None  # a trait's plural
    is_foreign: bool = False  # it comes from a format 1 contract


class Catalogue(Struct):
    phrases: dict[str, Entry]
    actions: dict[str, Entry]
    things: dict[str, Entry]
    tests: dict[str, Entry]  # of one card
    facts: dict[str, Entry]
    constants: dict[str, Entry] = {}  # in place of the contracts' labels


@cache
def load_catalogue(language: str) -> Catalogue:
    folder = Path(__file__).with_name(language)
    files = {path.stem: path.read_bytes() for path in sorted(folder.glob("*.yaml"))}

    def parse() -> Catalogue:
        import yaml

        sections = {name: dict(map(_entry, yaml.load(data, yaml.CSafeLoader).items())) for name, data in files.items()}
        return msgspec.convert(sections, Catalogue)

    return cached([*files.values(), Path(__file__).read_bytes()], Catalogue, parse)


def _entry(item: tuple[str, str | Mapping[str, str]]) -> tuple[str, dict[str, Any]]:
    """The key is `word(a, b)`. The value is the fields, or only `says`, or `says | denies`."""
    word, _, params = item[0].partition("(")
    fields = dict(zip(("says", "denies"), item[1].split(" | "), strict=False)) if isinstance(item[1], str) else item[1]
    return word, {**fields, "params": params.replace(",", " ").removesuffix(")").split()}


def entry_of_contract(contract: Contract, part: str, is_card_test: bool) -> Entry | None:
    """A format 1 contract's templates. `part` is `checks`, `adds`, or empty for the call itself."""
    params = tuple(param.name for param in contract.params)
    if part == "adds" and contract.wraps and contract.wraps.adds:
        return Entry(contract.wraps.adds, is_foreign=True)
    if part == "checks" and contract.checks:
        return Entry(contract.checks, params, is_foreign=True)
    if is_card_test and (test := contract.test):
        if test.slot == "clause":
            return Entry(test.says, params[1:], test.denies, is_foreign=True)
        return Entry(f"is {test.says}", params[1:], slot=test.slot, word=test.says, non=test.denies, is_foreign=True)
    return Entry(contract.says, params, contract.denies, is_foreign=True) if contract.says else None
