"""Where each node of a script stands. Building this costs a walk, so rules ask only once they have a suspect."""

from collections import defaultdict

from explorer.lua import syntax as s


class TreeContext:
    def __init__(self, chunk: s.Chunk) -> None:
        self.parent: dict[s.Node, s.Node] = {}
        self.block: dict[s.Node, list[s.Node]] = {}  # of each statement
        self.reads: defaultdict[s.Variable, list[s.Name]] = defaultdict(list)
        pending: list[s.Node] = [chunk.functions[0]]
        while pending:
            node = pending.pop()
            children = list(s.operands_of(node))
            for body in s.blocks_of(node):
                self.block.update(dict.fromkeys(body, body))
                children += body
            self.parent.update(dict.fromkeys(children, node))
            pending += reversed(children)
            if type(node) is s.Name and node.variable and not self._is_assigned(node):
                self.reads[node.variable].append(node)

    def _is_assigned(self, node: s.Node) -> bool:
        parent = self.parent[node]
        return type(parent) is s.Assign and node in parent.targets

    def user(self, node: s.Node) -> tuple[s.Node, s.Node]:
        """What uses a value, and the operand that it sees: parentheses are skipped."""
        while type(parent := self.parent[node]) is s.Paren:
            node = parent
        return parent, node

    def is_tested(self, node: s.Node) -> bool:
        """Whether the code asks if this value is nil."""
        parent, node = self.user(node)
        match parent:
            case s.If() | s.Unary(operator="not") | s.Loop(kind="while" | "repeat"):
                return True
            case s.Binary(operator="and" | "or") if parent.left is node:
                return True
            case s.Binary(operator="and" | "or"):
                outer, inner = self.user(parent)
                chosen = type(outer) is s.Binary and outer.operator == "or" and outer.left is inner
                return self.is_tested(outer if chosen else parent)  # `test and chosen or other` tests no `chosen`
            case s.Binary(operator="==" | "~="):
                other = parent.right if parent.left is node else parent.left
                return type(other) is s.Literal and other.value is None
            case s.Call(callee=s.Name(name="type", variable=None)):
                return True
            case s.Local() if type(node) is not s.Call:  # `local f=RD.Newer`, and then `if f then`
                holders = (held for held, value in zip(parent.variables, parent.values, strict=False) if value is node)
                first_reads = (read for held in holders if not held.writes for read in self.reads[held][:1])
                return any(type(self.user(read)[0]) is not s.Local and self.is_tested(read) for read in first_reads)
        return False

    def breaks_on_nil(self, node: s.Node) -> bool:
        """Whether Lua itself raises an error here if the value is nil."""
        parent, node = self.user(node)
        match parent:
            case s.Call(callee=operand) | s.Field(base=operand) | s.Index(base=operand):
                return operand is node
            case s.Binary(operator=operator) | s.Unary(operator=operator):
                return operator not in ("and", "or", "not", "==", "~=")
        return type(parent) is s.Loop and parent.kind == "count"

    def is_conditional(self, node: s.Node) -> bool:
        """Whether a branch, a loop, `and` or `or` of its own function decides if this is evaluated."""
        while type(parent := self.parent[node]) is not s.Function:
            if type(parent) is s.Binary and parent.operator in ("and", "or") and parent.right is node:
                return True
            if type(parent) is s.Loop or (type(parent) is s.If and parent.branches[0][0] is not node):
                return True
            node = parent
        return False

    def function_of(self, node: s.Node) -> s.Function:
        while type(node := self.parent[node]) is not s.Function:
            pass
        return node

    def statement_of(self, node: s.Node) -> s.Node:
        while node not in self.block:
            node = self.parent[node]
        return node

    def visible_locals(self, node: s.Node) -> list[s.Variable]:
        found: list[s.Variable] = []
        while node in self.parent:
            for statement in self.block.get(node, ()):
                if type(statement) is s.Local and statement.end <= node.start:
                    found += statement.variables
            node = self.parent[node]
            found += node.params if type(node) is s.Function else node.variables if type(node) is s.Loop else ()
        return found
