"""What linking learns about one script. Checks, summaries and rows are all made from this."""

from __future__ import annotations

from msgspec import Struct

from explorer.link.library import Callee, Library
from explorer.link.values import Referent, Value
from explorer.lua import syntax as s
from explorer.model.contract import Param

MAX_LIST = 256  # a longer table is not shown item by item: each call that gets it would repeat them all
Fact = tuple[object, object]  # a table and a key, or a parameter and a trait: something that can be doubted


class Table(Referent):
    """A table constructor, a script's own table, or the globals that a script sets."""

    __slots__ = ("closed", "fields", "identity", "keys_read", "length")

    def __init__(self, identity: s.Node | str, closed: bool = False) -> None:
        self.identity = identity  # the same on every pass over a script
        self.closed = closed  # it has no members but those in `fields`
        self.fields: dict[s.Scalar, Value] = {}
        self.length: int | None = None
        self.keys_read: set[s.Scalar] = set()  # None among them: some key is computed


class Function(Referent):
    """A function that the script defines, or one that a helper call makes for it."""

    __slots__ = (
        "created",
        "edges",
        "forwards",
        "holds",
        "linked",
        "made_by",
        "name",
        "node",
        "params",
        "parent",
        "stages",
        "value",
    )

    def __init__(self, node: s.Function | None = None, made_by: CallSite | None = None) -> None:
        self.node = node
        self.made_by = made_by
        self.name: str | None = None  # what it was first assigned to
        self.parent: Function | None = None
        self.params: dict[int, Value] = {}  # what its uses hand to it
        self.forwards: list[Value] = []  # functions that get the arguments which this one gets
        self.holds: list[Value] = []  # for a library's closure: the functions that it was built from
        self.edges: list[tuple[Function, int]] = []  # what runs when this does, within these stages
        self.stages = 0
        self.created = False  # the definition has been evaluated, so its upvalues are known
        self.linked = False
        self.value = Value("function", ref=self)

    @property
    def enclosing_name(self) -> str | None:
        return self.name or (self.parent.enclosing_name if self.parent else None)


class CallSite(Struct, eq=False):
    """A call, or (`node` not a Call) a function passed as a value."""

    node: s.Node
    owner: Function
    guard: int  # the stages that the tests of `chk` around it allow
    statement: s.Node
    nodes: list[s.Node]  # the arguments; a colon call's receiver is the first
    args: list[Value]
    helper: str | None = None  # canonical name, also when nothing defines it
    callee: Callee | None = None
    function: Function | None = None  # the script's own
    resolution: str = "unknown"
    spread: bool = False  # the last argument may stand for several values
    params: list[Param | None] = []  # where each argument lands; empty without a callee
    results: tuple[Value, ...] = ()  # as far as they are known better than the contract says

    @property
    def stages(self) -> int:
        return self.owner.stages & self.guard

    def argument(self, name: str) -> int | None:
        """The place in `args` of what a parameter gets."""
        for place, param in enumerate(self.params):
            if param and param.name == name:
                return place
        return None


class Use(Struct, eq=False):
    """A function is handed to something that calls it."""

    function: Value
    site: CallSite
    param: Param | None  # None for a direct call, or for an effect's callback (`role` says which)
    role: str | None
    passed: tuple[Value, ...] | None  # its arguments; None if unknown
    open: bool = False  # more may follow
    forwarded: bool = False  # through a wrapper such as `aux.NecroValleyFilter`


class Setting(Struct, eq=False):
    args: tuple[Value, ...]  # the setter's arguments; UNKNOWN when it may or may not have run
    site: CallSite

    @property
    def value(self) -> Value:
        return self.args[0]


class Effect(Referent):
    """An Effect as it stands when the function that makes it ends."""

    __slots__ = (
        "by_library",
        "conditional",
        "depth",
        "escaped",
        "gotos",
        "overwritten",
        "registered",
        "returns",
        "settings",
        "site",
        "value",
    )

    def __init__(self, site: CallSite, depth: int, by_library: bool) -> None:
        self.site = site
        self.depth = depth  # how many undecided branches enclose its making
        self.by_library = by_library
        self.conditional = False  # the helper makes it only in some cases
        self.settings: dict[str, Setting] = {}  # by field: type, code, cost...
        self.overwritten: list[tuple[str, Setting, Setting]] = []  # (field, earlier, later)
        self.registered = False
        self.gotos = 0  # the tracker's count when it was made
        self.returns = 0  # and when it was registered
        self.escaped = False  # returned, stored or handed to code that is not followed
        self.value = Value("Effect", ref=self)


class Store(Struct, eq=False):
    """An assignment to a global or a member."""

    table: Table | None  # None for a global or a library namespace: `key` is then the path
    key: s.Scalar  # None if computed
    node: s.Node
    value: Value
    owner: Function
    certain: bool  # at the top level of the file, outside any branch


class Missing(Struct, eq=False):
    """A read of something that nothing had defined at that point."""

    table: Table | None  # as in Store
    key: s.Scalar
    node: s.Node
    owner: Function


class LinkedScript(Struct, eq=False):
    name: str
    card_id: int | None
    chunk: s.Chunk
    library: Library
    table: Table  # the card's own
    functions: list[Function]  # by index; 0 is the file
    calls: list[CallSite]  # calls and references, in source order
    sites: dict[s.Node, CallSite]  # calls only
    values: dict[s.Node, Value]  # of every expression
    initializers: dict[s.Variable, s.Node]  # of locals that are never reassigned
    classes: dict[s.Variable, set[str]]  # the classes whose methods are called on a variable
    uses: list[Use]
    effects: list[Effect]
    stores: list[Store]
    missing: list[Missing]
    constants: list[s.Name]  # reads of library constants
    jumps: list[tuple[s.Node, s.Node]]  # a use of a member, local function or list, and the defining statement
    numbers: list[tuple[s.Node, int]]  # literals and list items large enough to be passcodes
    unsettled: set[object]  # identities of the tables that may change after they are made
    loads: int | None  # the card whose script this one loads in place of its own logic
