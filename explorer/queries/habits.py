"""What the cards usually write: which names they use, what they pass, and how a call or an effect most often reads."""

from collections import Counter, defaultdict
from typing import NamedTuple

from explorer.queries.index import FIRST_LIBRARY_ROW, Index

_SAMPLED_CALLS = 7  # of a form, for the statement that it stands in
_EFFECT_FORMS = 12
_HEADING = "CASE WHEN text GLOB 'function[ (]*' THEN substr(text, 1, instr(text, ')')) ELSE text END"


class CallForm(NamedTuple):
    """The commonest form of a helper's calls. Of a function that is written in place, it has only the heading."""

    arguments: list[tuple[str | None, str]]  # each parameter with what it most often gets
    before: str  # what the statement most often has before the call
    uses: int


class EffectForm(NamedTuple):
    type: str
    code: str | None
    range: str | None
    has_description: bool
    has_category: bool
    callbacks: dict[str, str]  # by setter, the usual name
    uses: int


class Habits(NamedTuple):
    uses: Counter[str]  # of each helper and constant
    passed: dict[tuple[str, str], Counter[str]]  # by helper and parameter: the arguments as written
    calls: dict[str, CallForm]
    effects: list[EffectForm]
    in_functions: dict[str, Counter[str]]  # by a function's name without its table: the helpers that it uses
    in_stages: dict[str, Counter[str]]  # by one stage
    codes: dict[str, Counter[str]]  # by an effect's type, as written


NO_HABITS = Habits(Counter(), {}, {}, [], {}, {}, {})


def habits(index: Index) -> Habits:
    uses = Counter(dict(index.rows("SELECT name, sum(uses) FROM constant_uses WHERE card_id IS NOT NULL GROUP BY 1")))
    shapes = f"""SELECT helper, shape_id, kind, count(*) AS uses, min(call_id) AS first FROM _call
        WHERE helper IS NOT NULL AND call_id < {FIRST_LIBRARY_ROW} GROUP BY helper, shape_id"""
    forms: defaultdict[str, Counter[str]] = defaultdict(Counter)
    samples: defaultdict[tuple[str, str], list[tuple[int, int]]] = defaultdict(list)
    for helper, form, kind, count, first in index.rows(
        f"SELECT helper, form, kind, uses, first FROM ({shapes}) CROSS JOIN _shape USING (shape_id) ORDER BY 4 DESC, 5"
    ):
        uses[helper] += count
        if kind == "call":
            forms[helper][form] += count
            samples[helper, form].append((first, count))
    commonest = {helper: counts.most_common(1)[0] for helper, counts in forms.items()}

    passed: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    usual: defaultdict[str, dict[int, tuple[str | None, str]]] = defaultdict(dict)
    for helper, form, position, param, text, count in index.rows(
        f"""SELECT h.helper, form, position, param, {_HEADING}, sum(uses)
        FROM ({shapes}) h CROSS JOIN _shape USING (shape_id) CROSS JOIN _argument USING (shape_id)
        WHERE text IS NOT NULL GROUP BY 1, 2, 3, 4, 5 ORDER BY 6 DESC, 5"""
    ):
        passed[helper, param][text] += count
        if helper in commonest and form == commonest[helper][0]:
            usual[helper].setdefault(position, (param, text))
    calls = {
        helper: CallForm(
            [argument for _, argument in sorted(usual[helper].items())],
            _usual_start(index, samples[helper, form][:_SAMPLED_CALLS]),
            count,
        )
        for helper, (form, count) in commonest.items()
    }
    of_cards = "WHERE +helper IS NOT NULL AND +card_id IS NOT NULL GROUP BY 1, 2"
    in_functions = _tallies(index, f"SELECT function, helper, count(*) FROM _call {of_cards}")
    in_stages = _tallies(index, f"SELECT stage, helper, count(*) FROM call_stages {of_cards}")
    made = "FROM effects WHERE constructor = 'Effect.CreateEffect' AND code IS NOT NULL"
    codes = _tallies(index, f"SELECT type, code, count(*) {made} GROUP BY 1, 2")
    return Habits(uses, dict(passed), calls, _effect_forms(index), in_functions, in_stages, codes)


def _tallies(index: Index, query: str) -> dict[str, Counter[str]]:
    """From rows of a key, a name and a count. A key that is a member goes without its table."""
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for key, name, count in index.rows(query):
        tallies[(key or "").rpartition(".")[2]][name] += count
    return dict(tallies)


def _usual_start(index: Index, calls: list[tuple[int, int]]) -> str:
    starts: Counter[str] = Counter()
    query = """SELECT source, line, col FROM _call c JOIN _script s ON s.name = c.script JOIN _source USING (script_id)
        WHERE call_id = ?"""
    for call_id, count in calls:
        source, line, col = index.rows(query, call_id)[0]
        starts[source.split("\n", line)[line - 1][: col - 1].lstrip()] += count
    return starts.most_common(1)[0][0]


def _effect_forms(index: Index) -> list[EffectForm]:
    """For each type and code, the commonest way in which `initial_effect` sets such an effect up."""
    setters = ("Condition", "Cost", "Target", "Operation", "Value")
    query = f"""SELECT type, code, range, description_value IS NOT NULL, category IS NOT NULL,
        {", ".join(setters)}, count(*)
        FROM effects WHERE constructor = 'Effect.CreateEffect' AND stage = 'register' AND type IS NOT NULL
        GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 ORDER BY count(*) DESC"""
    forms: dict[tuple[str, str | None], EffectForm] = {}
    for kind, code, where, described, categorised, *callbacks, count in index.rows(query):
        named = {setter: str(name) for setter, name in zip(setters, callbacks, strict=True) if name is not None}
        form = forms.setdefault((kind, code), EffectForm(kind, code, where, described, categorised, named, 0))
        forms[kind, code] = form._replace(uses=form.uses + count)
    return sorted(forms.values(), key=lambda form: -form.uses)[:_EFFECT_FORMS]
