"""The linked library: all that a card script depends on.

`LibraryData` is plain data, so it can go to a worker or rest in the index. `Library` answers questions about it.
"""

from collections import defaultdict
from functools import cached_property, lru_cache

from msgspec import Struct, msgpack
from msgspec.structs import replace

from explorer.contracts.signature import Status
from explorer.link.stages import mask_of
from explorer.link.values import NIL, THIS_EFFECT, UNKNOWN, YOU, Referent, Value, constant, typed
from explorer.lua import syntax as s
from explorer.lua.parser import parse
from explorer.model.bounded import Bounded
from explorer.model.contract import Contract, Family, Meaning, Param
from explorer.model.corpus import CardData
from explorer.model.loading import needs_script

CLASSES = ("Card", "Group", "Effect")
ANY_ARGUMENT = -1


class Default(Struct, array_like=True):
    """A parameter's default, folded."""

    type: str | None
    const: s.Scalar
    names: tuple[str, ...]
    helper: str | None


class Helper(Struct, array_like=True):
    name: str
    origin: str  # library, engine or lua
    status: Status
    contract: Contract  # the written one as far as it applies, else what the source shows
    has_signature: bool = True  # False if the parameters cannot be read, as for `f = make_function()`
    script: str | None = None
    span: tuple[int, int] = (0, 0)  # of the defining statement
    lines: tuple[int, int] = (0, 0)
    definition: str | None = None  # `function(params) body end`
    comment: str = ""
    fingerprint: str | None = None
    alias_of: str | None = None
    replaced_at: tuple[str, int] | None = None  # where the library swaps it for another function during a duel
    defaults: dict[str, Default] = {}
    pure: bool = False  # arithmetic on its arguments
    touches_effects: bool = False  # makes, changes or registers an Effect, or loads a script
    makes_closures: bool = False  # or calls a helper that does
    mutates: set[int] = set()  # positions of the parameters whose table it may change
    invokes: tuple[str, ...] = ()  # parameters that it only ever calls, before it returns
    takes_named: bool = False  # one table may stand for all its arguments
    upvalues: tuple[str, ...] = ()  # its file's locals, which read as globals in `definition`
    source_contract: Contract | None = None  # if `contract` is stale: what the source alone shows

    def from_source_alone(self) -> "Helper":
        return replace(self, contract=self.source_contract or Contract(), status="derived")

    def may_change(self, place: int) -> bool:
        return place in self.mutates or ANY_ARGUMENT in self.mutates


class Constant(Struct, array_like=True):
    value: s.Scalar
    script: str
    line: int
    expression: str
    is_alias: bool = False  # another spelling of an earlier constant
    family: str | None = None
    label: str | None = None
    doc: str = ""


class PrintedText(Struct, array_like=True, gc=False):
    text: str
    strings: tuple[str, ...]
    matched: bool = False


class CardBrief(Struct, array_like=True, gc=False):
    """What linking and checking need from a database row."""

    name: str
    name_en: str | None
    filled_slots: int  # bit n: `aux.Stringid(code, n)` has text
    type: int
    alias: int | None
    packed_texts: bytes = b""  # few are needed at a time, so that loading the others should cost little

    def texts(self) -> list[PrintedText]:
        """The card's own text, then its translations."""
        return msgpack.decode(self.packed_texts, type=list[PrintedText]) if self.packed_texts else []

    @classmethod
    def of(cls, card: CardData) -> "CardBrief":
        english = card.translations.get("en")
        filled = sum(1 << slot for slot, text in enumerate(card.strings) if text)
        texts = [PrintedText(card.text, card.strings)]
        texts += [PrintedText(other.text, other.strings, other.matched) for other in card.translations.values()]
        packed = msgpack.encode(texts) if needs_script(card.type) else b""
        return cls(card.name, english.name if english else None, filled, card.type, card.alias, packed)


class LibraryData(Struct):
    engine: str
    helpers: dict[str, Helper] = {}
    constants: dict[str, Constant] = {}
    families: dict[str, Family] = {}
    namespaces: dict[str, str] = {}  # each spelling to the canonical one
    absent_namespaces: set[str] = set()  # well known, but no indexed file defines them
    open_namespaces: set[str] = set()  # some of their members have computed names; "_G" for globals
    variables: set[str] = set()  # globals and members that exist but have no fixed value
    field_names: set[str] = set()  # every `.x` in library code: it may read these from a script's table
    load_order: list[str] = []  # the files that the engine or a card loads
    stray_files: list[str] = []  # those that nothing loads
    stray_names: dict[str, str] = {}  # what only such a file defines, and which
    loaded_cards: set[str] = set()  # the card scripts that other scripts load
    newer_names: set[str] = set()  # absent from this library, but in a newer version of it
    is_sample: bool = False  # the sample's library, which is a small part of the real one
    broken_files: list[str] = []  # loaded ones that do not compile, so that their definitions are missing
    missing_files: list[str] = []  # those that the library loads, but that were not indexed
    early_reads: list[tuple[str, int, int, str]] = []  # (script, start, end, path): read before anything sets it
    redefinitions: list[tuple[str, str, int, str, int]] = []  # (helper, script, offset, earlier script, its line)
    written_fields: set[str] = set()  # every `x` of an `a.x = ...` outside namespaces: it may add these to a script
    cards: dict[int, CardBrief] = {}
    meanings: dict[str, Meaning] = {}

    def path_of(self, node: s.Node) -> str | None:
        """The canonical name of a global or of its member, as library code writes it."""
        path = s.global_path(node)
        if path is None:
            return None
        root, dot, rest = path.partition(".")
        return f"{self.namespaces.get(root, root)}.{rest}".removeprefix("_G.") if dot else path

    def loaded_files(self) -> set[str]:
        """The names, in lower case, of every script that went into this library."""
        return {name.lower() for name in (*self.load_order, *self.loaded_cards, *self.broken_files)}


class Namespace(Referent):
    __slots__ = ("path",)

    def __init__(self, path: str) -> None:
        self.path = path

    def member(self, key: str) -> str:
        return key if self.path == "_G" else f"{self.path}.{key}"


class Callee(Referent):
    """A helper, prepared for binding many calls."""

    def __init__(self, helper: Helper) -> None:
        self.helper = helper
        self.name = helper.name
        self.contract = contract = helper.contract
        self.vararg = next((param for param in contract.params if param.name == "..."), None)
        self.fixed = [param for param in contract.params if param.name != "..."]
        self.shifts = any(param.shifts for param in self.fixed)
        self.takes_passcodes = any(param.role in ("passcode", "material_slot") for param in contract.params)
        returns = contract.returns
        self.single_result = returns is not None and len(returns) < 2 and not any(r.repeats for r in returns)
        self.first_result = self.result(0)
        self.makes_function = self.first_result.type == "function"
        self.stages = mask_of(contract.stages)
        self.is_traced = bool(helper.definition) and (helper.pure or helper.touches_effects)
        self.is_plain = not (self.is_traced or self.makes_function or helper.mutates or helper.takes_named)
        self.value = Value("function", ref=self)
        self._bindings: dict[int, list[Param | None]] = {}  # by count, if nothing else matters; shared between calls

    def result(self, place: int) -> Value:
        returns = self.contract.returns
        if returns is None or any(r.repeats or r.result_of for r in returns[: place + 1]):
            return UNKNOWN
        if place < len(returns):
            return typed(returns[place].type)
        return NIL if self.helper.status != "stale" else UNKNOWN

    def bind(self, args: list[Value]) -> list[Param | None]:
        """The parameter that each argument lands in; None if it is surplus, or if that depends on unknown types."""
        count = len(args)
        if count in self._bindings:
            return self._bindings[count]
        if self.helper.takes_named and self.is_named_call(args):
            return [None] * count
        params: list[Param | None] = [*self.fixed[:count]]
        if count > len(params):
            params += [self.vararg] * (count - len(params))
        if self.shifts:
            for place, (param, arg) in enumerate(zip(self.fixed, args, strict=False)):
                if param.shifts and arg.type != param.type:
                    params[place] = None if arg.type is None or param.type in arg.type else self.vararg
        elif not self.helper.takes_named:
            self._bindings[count] = params
        return params

    def is_named_call(self, args: list[Value]) -> bool:
        return self.helper.takes_named and bool(args) and args[0].type == "table"

    @cached_property
    def tree(self) -> s.Chunk:
        return parse(f"return {self.helper.definition}")


@lru_cache(maxsize=1024)
def callback_values(*args: str) -> tuple[tuple[Value, ...], bool]:
    """What a callback with these `name type` arguments is handed, and whether more of unknown kind may follow."""
    values = tuple(_handed(name, kind) for name, kind in map(str.split, args) if name != "...")
    return values, len(values) < len(args)


def _handed(name: str, kind: str) -> Value:
    if (name, kind) == ("tp", "integer"):
        return YOU
    if (name, kind) == ("e", "Effect"):
        return THIS_EFFECT
    return typed(kind)


Method = tuple[str, str, Callee | None, str]  # its class, its full name, its helper, and how it was resolved


class Library:
    def __init__(self, data: LibraryData) -> None:
        self.data = data
        self._values: dict[str, Value] = {}  # no more than the library has names
        # Shared by all scripts that are linked against this library: the same calls recur in most of them.
        self.flag_names: Bounded[tuple[object, ...], tuple[str, ...]] = Bounded()  # by number, names and families
        self.flag_lists: Bounded[str, list[str]] = Bounded()  # all the flags in a sum of names
        self.members: Bounded[tuple[str, str], tuple[Value, Value]] = Bounded()  # `a.b`: the namespace and the helper
        self.methods: Bounded[tuple[str | None, str | None], Method | tuple[()]] = Bounded()  # by type and name

    def value_of(self, path: str) -> Value | None:
        """A global or a member such as `RD.Draw`; None if nothing defines it."""
        value = self._values.get(path)
        if value is None and (value := self._look_up(path)):
            self._values[path] = value
        return value

    def _look_up(self, path: str) -> Value | None:
        data = self.data
        if path in data.helpers:
            return Callee(data.helpers[path]).value
        if path in data.constants:
            return constant(data.constants[path].value, (path,))
        if path in data.namespaces:
            return Value("table", ref=Namespace(data.namespaces[path]))
        return UNKNOWN if path in data.variables else None

    def forget(self, path: str | None = None) -> None:
        """The loader calls this when a definition changes."""
        if path is None:
            self._values.clear()
        else:
            self._values.pop(path, None)

    def callee(self, name: str) -> Callee | None:
        value = self.value_of(name)
        return value.ref if value and type(value.ref) is Callee else None

    @cached_property
    def classes_with_method(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name in self.data.helpers:
            owner, _, method = name.partition(".")
            if owner in CLASSES or owner == "string":
                found[method].append(owner)
        return dict(found)

    @cached_property
    def procedure_codes(self) -> set[int]:
        codes = self.family_members.get("EFFECT", ())
        return {code for name, code in codes if name.endswith(("_PROC", "_PROC_G", "EFFECT_FUSION_MATERIAL"))}

    @cached_property
    def family_members(self) -> dict[str, list[tuple[str, int]]]:
        members = defaultdict(list)
        for name, entry in self.data.constants.items():
            if entry.family and type(entry.value) is int and not entry.is_alias:
                members[entry.family].append((name, entry.value))
        return dict(members)
