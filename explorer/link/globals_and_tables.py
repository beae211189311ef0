"""The globals and tables of one script, as `Linker` sees them.

A member is folded only if it is assigned once, at the top of the file. A later assignment or an escape shows
that an earlier read should not have been folded; it is then recorded as a doubt, and the script is linked
again. Few scripts need that second pass.
"""

from explorer.link import stages
from explorer.link.evaluator import Evaluator
from explorer.link.facts import Effect, Fact, Function, Missing, Store, Table
from explorer.link.library import Library, Namespace
from explorer.link.values import NIL, UNKNOWN, Value, constant, typed
from explorer.lua import syntax as s
from explorer.model.loading import SCRIPT_TABLE
from explorer.model.names import canonical_name

_ALL_MEMBERS = object()


class GlobalsAndTables(Evaluator):
    skips_dead_code = False

    def __init__(self, library: Library, chunk: s.Chunk, card_id: int | None, doubts: set[Fact]) -> None:
        super().__init__(library, chunk)
        self.card_id = card_id
        self.doubts = doubts
        self.needs_another_pass = False
        self.functions = [Function(node) for node in chunk.functions]
        self.owner = self.functions[0]
        self.own_table = Table("own")
        self.globals = Table("globals")
        self.script_tables: dict[str, Value] = {}
        if card_id is not None:
            table = Value("table", ref=self.own_table)
            passcode = constant(card_id) if card_id else typed("integer")  # a draft has none yet
            self.script_tables = {f"c{card_id}": table, "self_table": table, "self_code": passcode}
        self.stores: list[Store] = []
        self.missing: list[Missing] = []
        self.constants: list[s.Name] = []
        self.jumps: list[tuple[s.Node, s.Node]] = []
        self._definitions: dict[tuple[object, s.Scalar], s.Node] = {}
        self._relied_on: set[Fact] = set()
        self._lost: set[Table] = set()
        self.lent: list[Value] = []  # tables that a helper got, and may have handed back under another name
        self.changes_unknown_table = False

    def doubt(self, fact: Fact) -> None:
        if fact not in self.doubts:
            self.doubts.add(fact)
            self.needs_another_pass |= fact in self._relied_on

    def doubt_every_table(self) -> None:
        tables = (value.ref for value in self.values.values() if type(value.ref) is Table)
        self.doubts.update((table.identity, _ALL_MEMBERS) for table in tables)

    def doubt_skippable_stores(self) -> None:
        """At a label: a `goto` may have jumped over what seemed certain."""
        for store in self.stores if self._is_certain() else ():
            self.doubt(((store.table or self.globals).identity, store.key))

    def doubt_member(self, namespace: Namespace, key: s.Scalar) -> None:
        self.doubt((self.globals.identity, namespace.member(key) if type(key) is str else _ALL_MEMBERS))

    def lose(self, value: Value) -> None:
        if value.ref is None:
            return
        pending = [value.ref]
        for ref in pending:
            if type(ref) is Effect:
                ref.escaped = True
            elif type(ref) is Table and ref not in self._lost:
                self._lost.add(ref)
                self.doubt((ref.identity, _ALL_MEMBERS))
                pending += (item.ref for item in ref.fields.values() if item.ref)

    def survives(self, value: Value) -> None:
        if type(value.ref) is Effect:
            value.ref.depth = min(value.ref.depth, self.depth)

    def write_unknown(self, key: s.Scalar, value: Value) -> None:
        self.changes_unknown_table = True
        if key is not None:  # `getmetatable(c)` is the script's own table
            self.doubt((self.own_table.identity, key))
        self.lose(value)

    def reassigned(self, value: Value) -> Value:
        return value if value.ref else UNKNOWN if value.type == "nil" else typed(value.type)

    def is_intact(self, table: Table) -> bool:
        """Whether a table still holds just what was put in it. Asking counts as relying on the answer."""
        self._relied_on.update(((table.identity, _ALL_MEMBERS), (table.identity, "#")))
        return self.doubts.isdisjoint(((table.identity, _ALL_MEMBERS), (table.identity, "#")))

    def read_path(self, path: str, node: s.Node) -> Value:
        if path in self.globals.fields:
            return self.read_table(self.globals, path, node)
        value = self.library.value_of(path)
        if value is not None and value.const is not None:
            fact = "globals", path
            if fact in self.doubts:
                return UNKNOWN
            self._relied_on.add(fact)
            if type(node) is s.Name:
                self.constants.append(node)
        if value is not None and value is not UNKNOWN:
            return value
        if path not in self.script_tables and SCRIPT_TABLE.fullmatch(path):
            self.script_tables[path] = Value("table", ref=Table(path))
        if value is None and path not in self.script_tables:
            self.missing.append(Missing(None, path, node, self.owner))
        return self.script_tables.get(path, UNKNOWN)

    def read_table(self, table: Table, key: s.Scalar, node: s.Node) -> Value:
        if key is None and None not in table.keys_read:
            for item in table.fields.values():
                self.lose(item)
        table.keys_read.add(key)
        if key is None:
            return UNKNOWN
        fact, whole = (table.identity, key), (table.identity, _ALL_MEMBERS)
        value = table.fields.get(key)
        if (definition := self._definitions.get(fact)) is not None:
            self.jumps.append((node, definition))
        if value is None:
            self.missing.append(Missing(table, key, node, self.owner))
            if not table.closed:
                return UNKNOWN
            value = NIL
        # Code that is handed a script's table adds to it, but does not replace its functions.
        keeps = type(value.ref) is Function and not table.closed
        library_sets = table is self.own_table and key in self.library.data.written_fields
        if fact in self.doubts or (not keeps and (library_sets or whole in self.doubts)):
            self.lose(value)
            return UNKNOWN
        self._relied_on.add(fact)
        if not keeps:
            self._relied_on.add(whole)
        return value

    def write_path(self, path: str | None, value: Value, node: s.Node) -> None:
        certain = self._is_certain()
        self.stores.append(Store(None, path, node, value, self.owner, certain))
        if path is None:
            self.doubt((self.globals.identity, _ALL_MEMBERS))
            self.lose(value)
        elif self.card_id is None:  # the linked library already holds the outcome
            self._name_function(value, canonical_name(path))
            self.lose(value)
        else:
            known = self.library.value_of(path)
            if known is not None and known.const is not None and known.const != value.const:
                self.doubt(("globals", path))
            if "." in path and type(value.ref) is Function:
                # A hook such as `aux.GCheckAdditional`, which the library calls while the callback has it set.
                self.owner.edges.append((value.ref, self.guard & stages.IN_DUEL))
            if certain or known is None:
                self._write(self.globals, path, value, node)
            else:
                self.lose(value)

    def write_table(self, table: Table, key: s.Scalar, value: Value, node: s.Node) -> None:
        self.stores.append(Store(table, key, node, value, self.owner, self._is_certain()))
        self.doubt((table.identity, "#"))
        if key is None:
            self.doubt((table.identity, _ALL_MEMBERS))
            self.lose(value)
        else:
            self._write(table, key, value, node)

    def _write(self, table: Table, key: s.Scalar, value: Value, node: s.Node) -> None:
        self._name_function(value, self.chunk.source(node))
        fact = table.identity, key
        earlier = table.fields.get(key)
        # Of two function definitions the last one wins, as it does in Lua.
        redefines = earlier is not None and earlier.type == value.type == "function"
        if not self._is_certain() or (earlier is not None and not redefines):
            self.doubt(fact)
            self.lose(value)
            self.lose(earlier or UNKNOWN)
        if None in table.keys_read or table in self._lost:
            self.lose(value)
        table.fields[key] = value
        self._definitions[fact] = self.statement

    def _is_certain(self) -> bool:
        return self.frame == 0 and self.depth == 0

    @staticmethod
    def _name_function(value: Value, name: str) -> None:
        if type(value.ref) is Function and value.ref.name is None:
            value.ref.name = name
