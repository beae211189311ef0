"""The contract format: what a helper means, as data. These types are also its schema."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

FORMAT = 2  # adds `meanings`
FORMATS = (1, FORMAT)

_TYPE = "(Card|Group|Effect|integer|number|boolean|string|table|function|nil|any)"
TypeName = Annotated[str, Meta(pattern=rf"^{_TYPE}(\|{_TYPE})*$")]
CallbackArgument = Annotated[str, Meta(pattern=rf"^(\w+|\.\.\.) {_TYPE}(\|{_TYPE})*$")]

_PARAM = r"(\w+|\.\.\.)( \w+)?"
Signature = Annotated[str, Meta(pattern=rf"^[\w.]+\(({_PARAM}(, ?{_PARAM})*)?\)$")]

_STARTS_WITH_STATEMENT = re.compile(r"(?:--.*\n\s*)*(?:local|if|for|do|return)\b")

Stage = Literal[
    "load",
    "register",
    "condition",
    "cost check",
    "cost",
    "legality check",
    "activation",
    "resolution",
    "continuous",  # the engine asks whenever it needs to: the value or targets of a lasting effect
    "procedure",  # the target and operation of a summon procedure
]

Role = Literal[
    # Functions that accept or reject one card.
    "filter",
    "material",
    "extra_material",
    "summon_candidate",
    "affected",  # the cards that a lasting effect applies to
    # Other functions.
    "group_check",
    "action",
    "getter",
    "condition",
    "cost",
    "target",
    "operation",
    "value",
    # Numbers with a meaning of their own.
    "player",
    "passcode",
    "prompt",
    # One required material: a passcode, a filter, or a table of alternatives.
    "material_slot",
]

FILTER_ROLES = frozenset({"filter", "material", "extra_material", "summon_candidate", "affected"})


class _Strict(Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Callback(_Strict):
    """How a function is called."""

    args: list[CallbackArgument]  # "name type", for every argument really handed over
    extra: bool = False  # the helper's own `...` follow those
    returns: TypeName = "any"


class Param(_Strict):
    name: str  # as in the source; "..." for varargs
    type: TypeName = "any"
    doc: str = ""
    label: str | None = None  # a readable name for "..."
    optional: bool = False  # nil or leaving it out is meant to work
    default: str | int | bool | None = None  # a Lua expression that nil stands for; in the engine, only leaving it out
    family: list[str] = []  # the constant families that belong here
    role: Role | None = None
    callback: Callback | None = None
    stages: list[Stage] = []  # when the callback runs, if not when the helper (or the function it returns) does
    shifts: bool = False  # an argument of another type moves on into "..."
    ordered: bool = False  # the helper prompts only to put these cards in order, so not for a single card
    lead: str | None = None  # the words that introduce this callback's steps
    stores: Literal["player", "number"] | None = None  # the chain link keeps the argument for the resolution
    recalls: Literal["player", "number"] | None = None  # nil stands for what the chain link has kept


class Return(_Strict):
    type: TypeName = "any"
    doc: str = ""
    name: str | None = None
    family: list[str] = []
    role: Role | None = None
    repeats: bool = False  # any number of these, including none
    result_of: str | None = None  # the callback parameter whose results pass through
    says: str | None = None  # how later steps refer to it


class Statement(_Strict):
    says: str
    denies: str


class CardTest(_Strict):
    """How a test of one card (the first parameter) reads in a filter's summary."""

    slot: Literal["state", "level", "attribute", "race", "type", "clause"]
    says: str
    denies: str


class Wrapper(_Strict):
    """The helper returns a filter made from the filters it is given."""

    how: Literal["same", "not", "all", "any"]
    adds: str | None = None  # a clause for a further test of game state


class Contract(_Strict):
    summary: str = ""  # empty: bare facts, shown as derived
    details: str = ""
    fingerprints: list[str] = []  # the library versions that this describes; empty: any
    min_args: int | None = None  # engine functions raise an error with fewer
    params: list[Param] = []
    returns: list[Return] | None = None  # []: nothing; None: not known
    prompts: bool = False  # a call can ask a player something
    acts: bool = False  # a call can change the game
    guarded: bool = False  # the engine raises an error if it is called while the engine only asks
    stages: list[Stage] = []  # where a call belongs; empty: anywhere
    says: str | None = None  # a template for the "what happens" table
    denies: str | None = None  # for a test: the opposite of `says`
    nonzero: Statement | None = None  # for a count or a group: that it is not 0, or not empty
    checks: str | None = None  # the same for what a returned cost or target function requires under chk==0
    chooses: bool = False  # the function or effect that it returns prompts when it runs
    test: CardTest | None = None
    sql: str | None = None  # the result for a card's printed data, over the `cards` view
    wraps: Wrapper | None = None
    pitfalls: list[str] = []
    related: list[str] = []


class Family(_Strict):
    doc: str
    prefixes: list[str] = []  # the longest matching prefix decides
    members: list[str] = []  # names that no prefix gets right
    flags: bool = False  # bits that combine, not an enumeration


class Constant(_Strict):
    doc: str
    label: str | None = None  # the words for it in a sentence: "Dragon", "GY"


class Meaning(_Strict):
    """What a helper or an effect's code means, in the notation of docs/contracts.md."""

    params: list[str]
    kinds: dict[str, str]  # by parameter: `passcode`, or a family of constants
    body: str  # empty: a call means nothing to a player
    is_pinned: bool = True  # it describes the same version of the function as the helper's contract

    @classmethod
    def parse(cls, key: str, body: str) -> tuple[str, "Meaning"]:
        """The key is `name(a, b KIND, ...)`."""
        name, _, listed = key.removesuffix(")").partition("(")
        params = [param.split() for param in listed.split(",") if param.strip()]
        return name, cls([p[0] for p in params], {p[0]: p[1] for p in params if len(p) > 1}, body.strip())

    @property
    def function(self) -> str:
        is_block = _STARTS_WITH_STATEMENT.match(self.body)
        return f"function({', '.join(self.params)}) {'' if is_block else 'return '}{self.body}\nend"


class ContractFile(_Strict):
    format: int
    engine: Literal["ygopro", "edopro"] | None = None  # None: every engine
    origin: Literal["library", "engine", "lua"] = "library"
    helpers: dict[str, Contract] = {}
    families: dict[str, Family] = {}
    constants: dict[str, Constant] = {}
    meanings: dict[Signature, str] = {}


def default_text(default: str | int | bool) -> str:
    """A parameter's default as Lua."""
    return default if isinstance(default, str) else str(default).lower()
