"""The best real uses of a helper.

Calls are grouped by form, and `example_forms.py` orders the forms. A form is shown by its most usual call, in the
script where that takes the least code to make whole.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import islice
from math import inf, log2
from typing import NamedTuple
from weakref import WeakKeyDictionary, proxy

from explorer.model.index_format import ID_SPAN
from explorer.queries.calls import Argument, arguments_of
from explorer.queries.card_names import card_name
from explorer.queries.example_forms import in_teaching_order
from explorer.queries.example_scripts import Call, ExampleScript, Shape
from explorer.queries.excerpts import Run
from explorer.queries.helper_names import find_helper
from explorer.queries.index import FIRST_LIBRARY_ROW, Index, id_range
from explorer.queries.limits import checked_limit
from explorer.queries.where import Where, shape_condition

DEFAULT_LIMIT = 5
_COMPARED_CALLS = 6
_SAMPLED_CALLS = 200  # of one shape, in the search for its best statement
_PATIENCE = 25  # repeats of statements already chosen before a form is given up
_OWN_PASSCODE_COST = 5  # such code has to be changed before it works in another card
_KEPT_SCRIPTS = 2000


class Definition(NamedTuple):
    """A filter, callback or list that an example refers to."""

    name: str
    line: int
    code: str


class Example(NamedTuple):
    helper: str
    kind: str  # call, or reference for a function passed as a value
    card_id: int | None  # None in library code
    name: str | None
    name_en: str | None
    script: str
    line: int  # of the call
    first_line: int  # of `code`
    function: str | None
    stage: str | None
    code: str  # the whole statement
    call: str
    arguments: list[Argument]
    passed_to: str | None  # for a reference: the helper that it is handed to
    passed_as: str | None  # and that helper's parameter
    definitions: list[Definition]
    alike: int  # uses of this form
    mistake: str | None  # an error that `check` finds here; such uses are shown only if there is no other
    call_id: int
    whole: str  # the statement with its set-up and all that it names, ready to paste into a card
    runs: list[Run]  # the lines of the script that `whole` is made of


# The same short scripts are tried as examples of many helpers.
_SCRIPTS: WeakKeyDictionary[Index, Callable[[int], ExampleScript]] = WeakKeyDictionary()


def examples(
    index: Index, name: str, where: Where = (), limit: int | None = None, *, repeats: bool = False
) -> list[Example]:
    """Uses in cards, or if there are none, in the library. `repeats` fills the limit with uses that read the same."""
    limit = checked_limit(DEFAULT_LIMIT if limit is None else limit)
    name = find_helper(index, name, or_undefined=True)
    condition, values = shape_condition(index, name, where)
    for scope in (f"call_id < {FIRST_LIBRARY_ROW}", f"call_id >= {FIRST_LIBRARY_ROW}"):
        # A reference is a callee with nothing after it. Asking `_call` would read a page for each shape.
        query = f"""SELECT form, h.shape_id, uses, code, iif(code = callee, 'reference', 'call') FROM (
              SELECT helper, shape_id, count(*) AS uses, min(call_id) AS first FROM _call
              WHERE helper = ? AND {scope} GROUP BY shape_id) h
            CROSS JOIN _shape USING (shape_id) WHERE {condition} ORDER BY first"""
        forms: dict[str, list[Shape]] = {}
        for form, shape_id, uses, code, kind in index.rows(query, name, *values):
            forms.setdefault(f"{kind} {form}", []).append(Shape(shape_id, uses, code, kind))
        if forms:
            return _Chooser(index, name, scope).choose(forms, limit, repeats)
    return []


def short_example(index: Index, name: str) -> Example | None:
    """The most usual use of a helper. Its `call` or `code` fits a tooltip."""
    return next(iter(examples(index, name, limit=1)), None)


class _Chooser:
    def __init__(self, index: Index, helper: str, scope: str) -> None:
        self._index, self._helper, self._scope = index, helper, scope
        self._scripts = _SCRIPTS.setdefault(index, lru_cache(_KEPT_SCRIPTS)(partial(ExampleScript, proxy(index))))
        self._chosen: dict[int, Example] = {}
        self._readings: set[tuple[str, ...]] = set()
        self._shown_scripts: set[int] = set()
        self._definitions_count = False  # whether other definitions make a statement new, once no statement is

    def choose(self, forms: dict[str, list[Shape]], limit: int, repeats: bool) -> list[Example]:
        uses = {form: sum(shape.uses for shape in shapes) for form, shapes in forms.items()}
        self._take_turns(forms, uses, limit)
        if len(self._chosen) < limit:
            self._definitions_count = True
            self._take_turns(forms, uses, limit)
        if repeats or not self._chosen:
            flawed = not self._chosen
            rest = (
                (call, uses[form])
                for form in in_teaching_order(uses)
                for shape in forms[form]
                for call in self._calls(shape, -1)
                if call.call_id not in self._chosen and (flawed or not self._script(call).mistake(call))
            )
            for call, alike in islice(rest, limit - len(self._chosen)):
                self._take(call, alike)
        return list(self._chosen.values())

    def _take_turns(self, forms: dict[str, list[Shape]], uses: dict[str, int], limit: int) -> None:
        """One example of each form, then a second of each, and so on."""
        unopened = ((form, self._different_calls(forms[form])) for form in in_teaching_order(uses))
        turns: deque[tuple[str, Iterator[Call]]] = deque()
        while len(self._chosen) < limit and (turn := next(unopened, None) or (turns and turns.popleft())):
            form, calls = turn
            if call := next(calls, None):
                self._take(call, uses[form])
                turns.append(turn)

    def _script(self, call: Call) -> ExampleScript:
        return self._scripts(call.call_id // ID_SPAN)

    def _calls(self, shape: Shape, limit: int = _SAMPLED_CALLS) -> list[Call]:
        query = f"""SELECT call_id, line, col, before, before + after + ?, lines
            FROM _call CROSS JOIN _script ON script_id = call_id / {ID_SPAN}
            WHERE helper = ? AND shape_id = ? AND {self._scope} ORDER BY call_id LIMIT ?"""
        rows = self._index.rows(query, len(shape.code), self._helper, shape.shape_id, limit)
        return [Call._make((*row, shape)) for row in rows]

    def _different_calls(self, shapes: list[Shape]) -> Iterator[Call]:
        """The best call of each shape, then their calls in other statements."""
        shapes = sorted(shapes, key=lambda shape: (-shape.uses, len(shape.code), shape.code))
        sampled: list[Call] = []
        # Rare shapes compete, since a long statement is a worse example than a slightly rarer call.
        waiting, upcoming = list[Call](), iter(shapes)
        while True:
            while len(waiting) < _COMPARED_CALLS and (shape := next(upcoming, None)):
                calls = sorted(self._calls(shape), key=lambda call: (call.length, call.script_lines))
                sampled += calls
                waiting += islice(filter(self._is_new, calls[:_PATIENCE]), _COMPARED_CALLS // 2)
            if not waiting:
                break
            best = self._cheapest(waiting)
            yield best
            waiting = [call for call in waiting if call.shape != best.shape and self._is_new(call)]
        # Statements of one length are nearly always the same, so one of each length comes first.
        lengths: Counter[int] = Counter()
        ranked = []
        for call in sampled:
            lengths[call.length] += 1
            ranked.append((lengths[call.length], call.length, call))
        misses = 0
        for *_, call in sorted(ranked):
            if self._is_new(call):
                yield call
            elif (misses := misses + 1) > _PATIENCE:
                return

    def _reading(self, call: Call, with_definitions: bool) -> tuple[str, ...]:
        script = self._script(call)
        spans = [script.statement(call), *(script.referred_to(call) if with_definitions else ())]
        return tuple(map(script.reading, spans))

    def _is_new(self, call: Call) -> bool:
        is_repeat = self._reading(call, self._definitions_count) in self._readings
        return not is_repeat and not self._script(call).mistake(call)

    def _cheapest(self, calls: list[Call]) -> Call:
        """The first of equals. Making an example whole is slow, so that is spared where its statement is too long."""
        best, least = calls[0], inf
        for call in calls:
            if self._cost(call, 2 * call.length) < least:
                script = self._script(call)
                whole = script.text(script.whole_example(call))
                length = (call.length + len(whole)) * (_OWN_PASSCODE_COST if str(script.card_id) in whole else 1)
                if (cost := self._cost(call, length)) < least:
                    best, least = call, cost
        return best

    def _cost(self, call: Call, length: int) -> float:
        return length * (1.5 if call.call_id // ID_SPAN in self._shown_scripts else 1) / (1 + log2(call.shape.uses))

    def _take(self, call: Call, alike: int) -> None:
        index, script = self._index, self._script(call)
        function, stage = index.rows("SELECT function, stage FROM _call WHERE call_id = ?", call.call_id)[0]
        start, end = script.statement(call)
        card = card_name(index, script.card_id)
        passed_to, passed_as = self._receiver(call) if call.shape.kind == "reference" else (None, None)
        self._readings |= {self._reading(call, False), self._reading(call, True)}
        self._shown_scripts.add(call.call_id // ID_SPAN)
        self._chosen[call.call_id] = Example(
            helper=self._helper,
            kind=call.shape.kind,
            card_id=script.card_id,
            name=card.name if card else None,
            name_en=card.name_en if card else None,
            script=script.name,
            line=call.line,
            first_line=script.line(start),
            function=function,
            stage=stage,
            code=script.code(start, end),
            call=call.shape.code,
            arguments=arguments_of(index, call.shape.shape_id),
            passed_to=passed_to,
            passed_as=passed_as,
            definitions=[
                Definition(name.partition("[")[0], script.line(span[0]), script.code(*span))
                for span, name in script.referred_to(call).items()
            ],
            alike=alike,
            mistake=script.mistake(call),
            call_id=call.call_id,
            whole=script.text(runs := script.whole_example(call)),
            runs=runs,
        )

    def _receiver(self, call: Call) -> tuple[str | None, str | None]:
        """The call that has this reference as an argument."""
        script = self._script(call)
        query = """SELECT line, col, offset, coalesce(c.helper, callee), param
            FROM _call c CROSS JOIN _argument USING (shape_id) CROSS JOIN _shape USING (shape_id)
            WHERE call_id BETWEEN ? AND ? AND line <= ? AND text = ?"""
        rows = self._index.rows(query, *id_range(call.call_id // ID_SPAN), call.line, call.shape.code)
        start = script.offset(call.line, call.col)
        found = ((to, param) for line, col, offset, to, param in rows if script.offset(line, col) + offset == start)
        return next(found, (None, None))
