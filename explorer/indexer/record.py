"""What an index keeps about this machine: what it was made from, and where each file was.

Every path in it starts at the project's folder, so a copied or moved project reads its own files.
"""

import json
import os
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from explorer.model.corpus import Database, FileFinding, Recipe


class Record(Struct):
    recipe: Recipe
    outside: dict[str, str]  # where each path of the recipe was that leads out of the project
    content: str  # a digest of every input
    scripts: dict[str, str]  # each one's path, by name
    not_own: list[str]  # the names of those that are someone else's
    databases: list[Database]
    card_findings: list[FileFinding]
    file_findings: list[FileFinding]
    gaps: dict[str, list[tuple[str, str]]]  # what could not be checked, by script; under "", in any of them
    format: Literal[1] = 1

    def encode(self) -> bytes:
        return json.dumps(msgspec.to_builtins(self)).encode()  # unlike msgspec's, this takes any file name

    @classmethod
    def decode(cls, encoded: bytes) -> Self:
        return msgspec.convert(json.loads(encoded), cls)

    def recipe_at(self, project: str) -> Recipe:
        return resolved_recipe(self.recipe, self.outside, project)


def resolved_recipe(stored: Recipe, outside: dict[str, str], project: str) -> Recipe:
    """What lay outside the project is looked for beside it first, since the two may have moved together."""

    def locate(path: str) -> str:
        beside = absolute(path, project)
        return beside if os.path.lexists(beside) else outside.get(path, beside)

    return replace(with_paths(stored, locate), project=project)


def with_paths(recipe: Recipe, convert: Callable[[str], str]) -> Recipe:
    return replace(
        recipe,
        paths=tuple(map(convert, recipe.paths)),
        libraries=tuple(map(convert, recipe.libraries)),
        texts=tuple((language, convert(path)) for language, path in recipe.texts),
        match_english=recipe.match_english and convert(recipe.match_english),
        config=recipe.config and convert(recipe.config),
    )


def stored_recipe(recipe: Recipe, project: str) -> tuple[Recipe, dict[str, str]]:
    outside = {}

    def store(path: str) -> str:
        stored = relative(path, project)
        if stored.startswith(".."):
            outside[stored] = path
        return stored

    return replace(with_paths(recipe, store), project=None), outside


def relative(path: str, project: str) -> str:
    folder, name = os.path.split(path)
    return "." if path == project else f"{_relative_folder(folder, project)}{name}"


@lru_cache(maxsize=1024)
def _relative_folder(folder: str, project: str) -> str:
    if os.path.splitdrive(folder)[0].lower() != os.path.splitdrive(project)[0].lower():
        return os.path.join(folder, "")  # Windows has no relative path to another drive
    return f"{os.path.relpath(folder, project).replace(os.sep, '/')}/".removeprefix("./")


def absolute(path: str, project: str) -> str:
    return os.path.normpath(os.path.join(project, path))
