"""Join the command line, the config file and a named corpus into one ordered list of places to read."""

import codecs
import os
import re
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from explorer.model.corpus import SAMPLE_CORPUS, Engine, Origin, Recipe
from explorer.model.errors import ExplorerError
from explorer.sources import checkouts
from explorer.sources.config import (
    Config,
    Files,
    GitSource,
    NamedCorpus,
    absolute,
    load_config,
    named_corpus,
)
from explorer.sources.names import storable
from explorer.workspace import CONFIG_NAME, find_config, project_folder


class Place(Struct, frozen=True):
    """A file or folder that the user or a corpus named."""

    path: str
    origin: Origin
    label: str  # stands for `path` in anything that may be published
    library_only: bool = False
    own: bool = True  # False: someone else's files, which the user's cards only build on


class Plan(Struct):
    title: str
    engine: Engine | None
    encoding: str
    contract_folders: list[str]
    sample_cards: Place | None
    settings: list[str]  # the files that this plan was read from, or would be if they existed
    places: list[Place] = []  # later beats earlier
    texts: list[tuple[str, Place]] = []  # (language, database)
    match_english: Place | None = None


def resolve_recipe(recipe: Recipe) -> Recipe:
    """Make a recipe mean the same from any folder, and choose a corpus if it names none."""
    return _resolve(recipe)[0]


def config_of(recipe: Recipe) -> Config:
    path = recipe.config or find_config(_project(recipe))
    return load_config(path) if path else Config()


def _project(recipe: Recipe) -> Path:
    return Path(recipe.project) if recipe.project else project_folder()


def _resolve(recipe: Recipe) -> tuple[Recipe, Config]:
    # The sample is the same everywhere, whatever config file happens to be near.
    is_plain_sample = recipe.corpus == SAMPLE_CORPUS and not (recipe.config or recipe.paths)
    config = Config() if is_plain_sample else config_of(recipe)
    corpus = recipe.corpus
    if not (recipe.paths or corpus or config.defines_corpus()):
        corpus = fetched.corpus if (fetched := checkouts.last_fetched(_project(recipe))) else None
        if corpus is None and not recipe.libraries:
            raise ExplorerError(
                "nothing to index: run `rush-explorer fetch` to get the Rush corpus, "
                "or name a folder, as in `rush-explorer index PATH`"
            )
    resolved = replace(
        recipe,
        paths=tuple(map(named_path, recipe.paths)),
        libraries=tuple(map(named_path, recipe.libraries)),
        texts=tuple((language, named_path(path)) for language, path in recipe.texts),
        match_english=None if recipe.match_english is None else named_path(recipe.match_english),
        corpus=corpus,
        config=None if recipe.config is None else named_path(recipe.config),
        project=str(_project(recipe)),
    )
    return resolved, config


def named_path(path: str) -> str:
    if not path:  # an unset shell variable must not mean the current folder
        raise ExplorerError("a path is empty")
    return absolute(path)


def make_plan(recipe: Recipe) -> Plan:
    recipe, config = _resolve(recipe)
    project = _project(recipe)
    # A separate index holds what was named for it. The config's settings, library and languages still apply.
    is_chosen = recipe.separate and bool(recipe.paths or recipe.corpus)
    if is_chosen and config.defines_corpus():
        config = replace(config, title=None, corpus=None, paths=())
    name = recipe.corpus or config.corpus
    named = named_corpus(name) if name else NamedCorpus()
    own_paths = list(dict.fromkeys(config.paths + recipe.paths)) or recipe.libraries
    plan = Plan(
        title=config.title
        or named.title
        or " + ".join(local_place(path).origin.name for path in own_paths[:2])
        or config.git[-1].origin().name,
        engine=recipe.engine or config.engine or named.engine,
        encoding=_checked_encoding(recipe.encoding or config.encoding or "utf-8"),
        contract_folders=list(config.contracts),
        sample_cards=Place(named.sample_cards, Origin(SAMPLE_CORPUS), "cards.yaml") if named.sample_cards else None,
        settings=[recipe.config or str(project / CONFIG_NAME)],
    )
    for folder in plan.contract_folders:
        if not os.path.isdir(folder):
            raise ExplorerError(f"{folder}: no such contracts folder")

    layers = _Layers(plan, project)
    for source in named.git:
        layers.add_checkout(source, f"rush-explorer fetch {name}")
    layers.add_local(named)
    layers.end_corpus()
    named_places = len(plan.places)
    for source in config.git:
        layers.add_checkout(source, "rush-explorer fetch", with_paths=not is_chosen)
    layers.add_local(config)
    layers.add_local(Files(recipe.paths, recipe.libraries, {}, recipe.match_english))
    for language, path in recipe.texts:
        layers.add_local(Files(text={language: path}))
    layers.end_corpus()
    plan.places = _with_owners(plan.places[:named_places], plan.places[named_places:])
    if recipe.origin:
        plan.places = [
            replace(place, origin=Origin(recipe.origin), label=recipe.origin) if place.path in recipe.paths else place
            for place in plan.places
        ]
    return plan


def _with_owners(named: list[Place], users: list[Place]) -> list[Place]:
    """Libraries and the named corpus are someone else's, as soon as the user has cards to put on top of them."""
    has_cards = any(not place.library_only and not place.path.lower().endswith(".cdb") for place in users)
    return [replace(place, own=not has_cards) for place in named] + [
        replace(place, own=not place.library_only or not (has_cards or named)) for place in users
    ]


class _Layers:
    """Adds files to a plan, so that PATH beats library and the user's files beat a named corpus."""

    def __init__(self, plan: Plan, project: Path) -> None:
        self._plan = plan
        self._project = project
        self._pending: list[Place] = []
        self._origins: dict[str, Origin] = {}

    def add_local(self, files: Files) -> None:
        self._add(files, {path: [local_place(path)] for path in files.all_paths()})

    def add_checkout(self, source: GitSource, command: str, *, with_paths: bool = True) -> None:
        used = source if with_paths else replace(source, paths=())
        if not used.all_paths():
            return
        found = checkouts.find_checkout(source, self._project)
        if found is None:
            raise ExplorerError(f"{source.origin().name} has not been fetched: run `{command}`")
        folder, origin = found
        if source.branch:
            self._plan.settings.append(str(folder.parent / checkouts.BRANCHES_NOTE))

        def places(path: str) -> list[Place]:
            matches = sorted(folder.glob(path)) if "*" in path else []
            insides = [match.relative_to(folder).as_posix() for match in matches] or [path]
            return [Place(str(folder / name), origin, f"{origin.name}/{name}".removesuffix("/.")) for name in insides]

        self._add(used, {path: places(checkouts.repository_path(path)) for path in source.all_paths()})

    def end_corpus(self) -> None:
        self._plan.places += sorted(self._pending, key=lambda place: not place.library_only)
        self._pending = []

    def _add(self, files: Files, places: dict[str, list[Place]]) -> None:
        def at(*paths: str) -> list[Place]:
            return [replace(place, origin=self._unique(place.origin)) for path in paths for place in places[path]]

        self._pending += [replace(place, library_only=True) for place in at(*files.library)]
        self._pending += at(*files.paths)
        self._plan.texts += [(_checked_language(code), place) for code in files.text for place in at(files.text[code])]
        if files.match_english:
            self._plan.match_english = at(files.match_english)[-1]

    def _unique(self, origin: Origin) -> Origin:
        """Files point at their origin by name, so two different origins cannot share one."""
        candidate, number = origin, 1
        while self._origins.setdefault(candidate.name, candidate) != candidate:
            number += 1
            candidate = replace(origin, name=f"{origin.name} ({number})")
        return candidate


def local_place(path: str) -> Place:
    """Its origin is the path's last name; for a single script, that of its folder."""
    folder, name = os.path.split(path)
    is_script = name.lower().endswith(".lua") and not os.path.isdir(path)
    origin = storable(os.path.basename(folder) if is_script else name) or "local files"
    label = f"{origin}/{storable(name)}" if is_script else origin
    return Place(path, checkouts.origin_of_checkout(path) or Origin(origin), label)


def _checked_language(code: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,2}", code):
        raise ExplorerError(f"{code!r} is not a language code such as en, ja or zh-TW")
    language, _, variant = code.replace("_", "-").partition("-")
    # Clients call their English folder en-US, and English has one column whatever its region.
    return f"{language.lower()}-{variant}" if variant and language.lower() != "en" else language.lower()


def _checked_encoding(name: str) -> str:
    try:
        readable = b"end".decode(name, "replace") == "end"
    except (LookupError, ValueError) as error:
        raise ExplorerError(f"unknown encoding {name!r}; try utf-8, gbk, big5 or shift_jis") from error
    if not readable:
        raise ExplorerError(f"Lua cannot read scripts in {name}; use an encoding that extends ASCII")
    return codecs.lookup(name).name
