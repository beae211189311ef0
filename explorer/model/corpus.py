"""What the sources layer hands to the indexer."""

from typing import Literal

from msgspec import Struct

from explorer.model.finding import Finding

Engine = Literal["ygopro", "edopro"]
SAMPLE_CORPUS = "sample"  # also the name of its origin


class Origin(Struct, frozen=True):
    """Where some files came from. Published with the site, so it never holds a local path."""

    name: str
    url: str | None = None
    commit: str | None = None
    licence: str | None = None
    branch: str | None = None  # the one that the source follows; `commit` is where it was when fetched


class SourceFile(Struct, frozen=True):
    name: str  # `c<passcode>.lua` for a card whose passcode is known, else the file's own name
    card_id: int | None  # None for library code; a stand-in for a card whose passcode is not known
    data: bytes
    origin: str  # an Origin's name
    path: str  # where it is on this machine: for messages only, never published
    refusal: str | None = None  # why it was not read (unreadable, past a limit); `data` is then empty
    own: bool = True  # False for someone else's file, whose findings do not fail `check`

    @property
    def has_passcode(self) -> bool:
        return self.name == f"c{self.card_id}.lua"


class FileFinding(Struct, frozen=True):
    """A finding about a file as a whole, or about card data."""

    finding: Finding
    path: str
    own: bool


class Translation(Struct, frozen=True):
    name: str
    text: str
    strings: tuple[str, ...] = ()  # prompts; index n is `aux.Stringid(code, n)`
    matched: bool = False  # paired from a database with other passcodes, so it has no prompts


class CardData(Struct, frozen=True):
    """One decoded database row. A stat that the card does not have, or prints as "?", is None."""

    card_id: int
    name: str
    text: str
    origin: str
    set_number: str | None = None
    alias: int | None = None
    type: int = 0
    race: int = 0
    attribute: int = 0
    level: int | None = None
    atk: int | None = None
    defense: int | None = None
    left_scale: int | None = None
    right_scale: int | None = None
    link_markers: int | None = None
    setcodes: tuple[int, ...] = ()
    strings: tuple[str, ...] = ()  # as in Translation; trailing empty slots are dropped
    translations: dict[str, Translation] = {}  # by language code


class Database(Struct, frozen=True):
    """What is needed of a `.cdb` file to tell which of its cards lack a script."""

    name: str
    path: str
    own: bool
    scripted: list[tuple[int, int | None]]  # the cards that need a script under their own passcode, with any alias


class CardTable(Struct, frozen=True):
    cards: dict[int, CardData]  # by passcode, with translations
    findings: list[FileFinding] = []
    databases: list[Database] = []


class Recipe(Struct, frozen=True):
    """What to index, besides what the config says. The index keeps it, so that any command can repeat the run."""

    paths: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()
    texts: tuple[tuple[str, str], ...] = ()  # (language, database)
    match_english: str | None = None
    corpus: str | None = None  # a named corpus, such as `rush` or `sample`; `paths` add to it
    config: str | None = None  # the user's config file
    engine: Engine | None = None  # None: tell from the library's files
    encoding: str | None = None  # None: the config's, or UTF-8
    origin: str | None = None  # what to call `paths`, in place of their own names
    project: str | None = None  # the folder with the config and the workspace; None: found from the current one
    separate: bool = False  # not the project's own index: `paths` stand in place of the config's corpus
    overrides: str | None = None  # the named corpus that the config had when `corpus` was chosen
    chosen_ns: int = 0  # when that was


class Corpus(Struct):
    """Every file of one run, after shadowing. Card data is read apart, because an edit seldom needs it."""

    title: str
    is_sample: bool
    engine: Engine
    encoding: str
    origins: list[Origin]
    library: list[SourceFile]  # sorted by name
    scripts: list[SourceFile]  # sorted by passcode
    card_data_digest: str  # changes with the content of any database or translation; "" if there is none
    contract_folders: list[str]
    watched: list[str]  # the files and single folders whose change calls for a new run
    findings: list[FileFinding]  # files that are skipped, shadowed or misnamed
    databases: list[str] = []  # the paths of those with cards
