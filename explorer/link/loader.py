"""Walks the top level of the library's files in the engine's order, to learn what each global name ends up as."""

import re
from collections.abc import Collection
from functools import cached_property

from msgspec.structs import replace

from explorer.contracts import signature
from explorer.contracts.files import Contracts
from explorer.link.effects import LOAD_SCRIPT
from explorer.link.evaluator import Evaluator
from explorer.link.facts import Table
from explorer.link.library import Callee, Constant, Helper, Library, Namespace
from explorer.link.tracer import Trace
from explorer.link.values import NIL, UNKNOWN, Identity, Referent, Value
from explorer.lua import syntax as s
from explorer.model.contract import Contract
from explorer.model.loading import ENTRY_FILES, file_named
from explorer.model.names import canonical_name

_NAMED_ARGUMENTS = "aux.FunctionWithNamedArgs"  # EDOPro's wrapper, which also takes the arguments as one table
_NESTED_DECLARATION = re.compile(r"^function [\w.]*\.(\w+)[.:]\w+ *\(", re.MULTILINE)


class _Definition(Referent):
    def __init__(self, node: s.Function, takes_named: bool = False) -> None:
        self.node = node
        self.takes_named = takes_named


class LibraryLoad:
    """The state that all files share while they load."""

    def __init__(self, library: Library, contracts: Contracts, chunks: dict[str, s.Chunk | None]) -> None:
        self.library = library
        self.contracts = contracts
        self.chunks = chunks  # None for a file that does not compile
        self.loads_computed_names = False
        self.functions: dict[str, s.Function] = {}  # by helper
        self.protected: set[str] = set()
        self.tables: dict[str, Value] = {}  # members that hold a table, which a global may yet make a namespace
        self._waiting = {name.lower(): name for name in chunks}
        self._order = library.data.load_order

    def run(self, loaded: Collection[str]) -> None:
        """`loaded` are the files that cards load."""
        data = self.library.data
        for name in ENTRY_FILES:
            self.load(name)
        if not data.load_order or self.loads_computed_names:  # then nothing tells which files are loaded
            loaded = self.chunks
        else:  # any other file runs in some duels at most, so it only adds names
            self.protected = {*data.helpers, *data.constants}
        for name in sorted(loaded):
            self.load(name)
        self._order = data.stray_files
        for name in list(self._waiting.values()):
            self.protected = before = {*data.helpers, *data.constants, *data.namespaces, *data.variables}
            self.load(name)
            after = (*data.helpers, *data.constants, *data.namespaces, *data.variables)
            data.stray_names |= {path: name for path in after if path not in before}

    @property
    def is_stray(self) -> bool:
        """Whether nothing loads the file that is being walked."""
        return self._order is self.library.data.stray_files

    def load(self, name: str) -> None:
        if found := self._waiting.pop(name.lower(), None):
            chunk = self.chunks[found]
            (self._order if chunk or self.is_stray else self.library.data.broken_files).append(found)
            if chunk:
                _Loader(self, found, chunk).block(chunk.functions[0].body)

    def require(self, name: str) -> None:
        missing = self.library.data.missing_files
        if not self.is_stray and name not in missing and file_named(name) not in map(str.lower, self.chunks):
            missing.append(name)
        self.load(file_named(name))


class _Loader(Evaluator):
    def __init__(self, load: LibraryLoad, script: str, chunk: s.Chunk) -> None:
        super().__init__(load.library, chunk)
        self.load = load
        self.data = load.library.data
        self.script = script
        self.exported: dict[Table, str] = {}

    def function(self, node: s.Function) -> Value:
        return Value("function", ref=_Definition(node))

    def read_path(self, path: str, node: s.Node) -> Value:
        value = self.load.tables.get(path) or self.library.value_of(path)
        if value or self.depth:
            return value or UNKNOWN
        self.data.early_reads.append((self.script, node.start, node.end, path))
        return NIL  # nothing has set it yet, which is what `X = X or {}` relies on

    def call(self, node: s.Call) -> Value:
        callee = self.value(node.callee).ref
        args = [self.value(argument) for argument in node.args]
        if s.global_path(node.callee) == LOAD_SCRIPT and args:
            if type(args[0].const) is str:
                self.load.require(args[0].const.rpartition("/")[2])
            else:
                self.load.loads_computed_names = True
        if type(callee) is _Definition:
            match callee.node.returns:
                case [s.Return(values=[s.Function() as made])] if type(s.unwrap(node.callee)) is s.Function:
                    return self.function(made)  # `(function() ... return function() end end)()`
        if type(callee) is Callee and callee.name == _NAMED_ARGUMENTS and args and type(args[0].ref) is _Definition:
            return Value("function", ref=_Definition(args[0].ref.node, takes_named=True))
        if type(callee) is Callee and callee.helper.pure:
            return next(iter(Trace(self.library).run(callee, args, False, 0)), UNKNOWN)
        if type(callee) is Callee and callee.helper.origin != "library":
            return callee.first_result
        return Value(identity=Identity.MADE_BY_LIBRARY)

    def write_table(self, table: Table, key: s.Scalar, value: Value, node: s.Node) -> None:
        if table in self.exported and type(key) is str:
            self.write_path(f"{self.exported[table]}.{key}", value, node)
        elif key is not None:
            table.fields[key] = value

    def write_path(self, path: str | None, value: Value, node: s.Node) -> None:
        data = self.data
        if path is None:
            assert isinstance(node, s.Index)
            base = self.values[node.base].ref
            assert isinstance(base, Namespace)
            if not self.load.is_stray:
                data.open_namespaces.add(base.path)
            return
        path = canonical_name(path)
        if path in self.load.protected:
            if path in data.helpers and not self.load.is_stray and type(value.ref) is _Definition:
                data.helpers[path].replaced_at = self.script, self.chunk.line(node.start)
            return
        ref = value.ref
        self.load.tables.pop(path, None)
        if type(ref) is Table and ref in self.exported:
            ref = Namespace(self.exported[ref])
        if type(ref) is Namespace:
            data.namespaces[path] = ref.path
            data.absent_namespaces.discard(path)
        elif type(ref) is Table and self._is_namespace(path, ref):
            data.namespaces[path] = self.exported[ref] = path
            data.absent_namespaces.discard(path)
            for other in [other for other, held in self.load.tables.items() if held.ref is ref]:
                self.write_path(other, value, node)
            for key, item in ref.fields.items():
                self.write_table(ref, key, item, node)
        elif type(ref) in (_Definition, Callee) or (value.identity is Identity.MADE_BY_LIBRARY and "." in path):
            earlier = data.helpers.get(path)
            if type(ref) is _Definition and earlier and earlier.script and earlier.script != self.script:
                data.redefinitions.append((path, self.script, self.statement.start, earlier.script, earlier.lines[0]))
            data.helpers[path] = self._helper(path, ref)
            data.constants.pop(path, None)
        elif value.const is not None and "." not in path and not self.depth:
            statement = self.statement
            assert isinstance(statement, s.Assign)
            written = statement.values[min(statement.targets.index(node), len(statement.values) - 1)]
            line, expression = self.chunk.line(node.start), self.chunk.source(written)
            data.constants[path] = Constant(value.const, self.script, line, expression, type(written) is s.Name)
        else:
            # A stray file's `io = require("io")` would hide a card's use of a name that the engine lacks.
            if not self.load.is_stray or value.type or "." in path:
                data.variables.add(path)
            if type(ref) is Table:
                self.load.tables[path] = value
            if not self.depth and value.type not in (None, "function"):
                data.helpers.pop(path, None)
                self.load.functions.pop(path, None)
            data.constants.pop(path, None)
        self.library.forget(path)

    def _is_namespace(self, path: str, table: Table) -> bool:
        if "." not in path:
            return all(type(key) is str for key in table.fields)
        # A nested table is usually data, unless functions are declared in it.
        has_functions = any(type(item.ref) is _Definition for item in table.fields.values())
        return has_functions or path.rpartition(".")[2] in self._tables_with_declarations

    @cached_property
    def _tables_with_declarations(self) -> set[str]:
        return set(_NESTED_DECLARATION.findall(self.chunk.text))

    @cached_property
    def _local_names(self) -> set[str]:
        return {variable.name for variable in self.chunk.variables if variable.owner == 0}

    def _helper(self, name: str, ref: Referent | None) -> Helper:
        chunk, statement = self.chunk, self.statement
        first = min(statement.start, ref.node.start) if type(ref) is _Definition else statement.start
        last = ref.node.end if type(ref) is _Definition and first < statement.start else statement.end
        helper = Helper(name, "library", "derived", Contract(), False, self.script, (first, last))
        helper.lines = chunk.line(first), chunk.line(last)
        helper.comment = signature.leading_comment(chunk, first)
        self.load.functions.pop(name, None)
        if type(ref) is Callee:
            place = {key: getattr(helper, key) for key in ("name", "origin", "script", "span", "lines", "comment")}
            return replace(ref.helper, alias_of=ref.name, **place) if ref.name != name else ref.helper
        written = self.load.contracts.helpers.get(name)
        function = ref.node if type(ref) is _Definition else None
        if self.load.contracts.origins.get(name, "library") != "library":
            # It wraps or replaces an engine function, whose contract is kept only where nothing better shows.
            if written and not (function and function.params):
                return replace(helper, contract=written, status="stale" if written.summary else "derived")
            written = None
        if function is None:
            return helper
        self.load.functions[name] = function
        body = chunk.text[function.params_start : function.end]
        if function.is_method:
            body = f"(self{',' if len(function.params) > 1 or function.vararg else ''}{body[1:]}"
        helper.definition = f"function{body}"
        helper.fingerprint = signature.fingerprint(body)
        helper.has_signature = True
        helper.upvalues = tuple(sorted(self._local_names.intersection(re.findall(r"(?<![.:\w])\w+", body))))
        helper.takes_named = type(ref) is _Definition and ref.takes_named
        called = [call.callee.variable for call in function.calls if type(call.callee) is s.Name and not call.method]
        helper.invokes = tuple(param.name for param in function.params if 0 < param.reads == called.count(param))
        derived = signature.source_contract(chunk, function)
        helper.contract, helper.status = signature.join(derived, written, helper.fingerprint)
        helper.source_contract = derived if helper.status == "stale" else None
        match function.body:
            case [s.Return(values=[s.Binary() | s.Unary() as result])]:
                helper.pure = signature.is_plain(result, allow_locals=True)
        return helper
