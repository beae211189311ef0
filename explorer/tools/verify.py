"""The audit: every call in the `callsites` view against a second parser's reading of the stored source."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from typing import NamedTuple

from tqdm import tqdm

from explorer.processes import usable_cores, worker_pool
from explorer.queries.index import Index
from explorer.tools.recount import Call, recount

_CHARACTERS_WORTH_A_PROCESS = 50_000
_SCRIPTS_AT_ONCE = 8


class Disagreement(NamedTuple):
    script: str
    line: int
    col: int
    code: str
    message: str


class Unaudited(NamedTuple):
    script: str
    reason: str


class Audit(NamedTuple):
    scripts: int  # that both parsers read
    calls: int  # in those, by luaparser's count
    disagreements: list[Disagreement]
    unaudited: list[Unaudited]


def verify(index: Index, *, processes: int | None = None, progress: bool = False) -> Audit:
    indexed: defaultdict[str, list[Call]] = defaultdict(list)
    for script, *call in index.rows("SELECT script, line, col, code, arg_count FROM callsites WHERE kind = 'call'"):
        indexed[script].append(Call(*call))
    scripts = index.rows("SELECT script, source, compiles FROM scripts ORDER BY script")
    sources = {script: source for script, source, compiles in scripts if compiles}
    reason = "it is broken, so it has no calls in the index"
    unaudited = [Unaudited(script, reason) for script, _, compiles in scripts if not compiles]
    disagreements = [
        Disagreement(script, call.line, call.col, call.code, "the index has this call, but no parsed script for it")
        for script in indexed.keys() - sources.keys()
        for call in indexed[script]
    ]
    audited = calls = 0
    if processes is None:
        processes = min(usable_cores(), sum(map(len, sources.values())) // _CHARACTERS_WORTH_A_PROCESS)
    with ExitStack() as stack:
        readings: Iterator[list[Call] | str] = map(recount, sources.values())
        if processes > 1:
            pool = stack.enter_context(worker_pool(processes))
            readings = pool.map(recount, sources.values(), chunksize=_SCRIPTS_AT_ONCE)
        bar = tqdm(sources, desc="Verifying", unit=" scripts", leave=False, disable=None if progress else True)
        for script, reading in zip(stack.enter_context(bar), readings, strict=True):
            if isinstance(reading, str):
                unaudited.append(Unaudited(script, f"luaparser cannot read it: {reading}"))
            else:
                audited, calls = audited + 1, calls + len(reading)
                disagreements += _compare(script, indexed[script], reading)
    return Audit(audited, calls, sorted(disagreements), sorted(unaudited))


def _compare(script: str, indexed: list[Call], recounted: list[Call]) -> Iterator[Disagreement]:
    """A call that both sides have, but describe differently, is one disagreement and not two."""
    surplus = sorted((Counter(indexed) - Counter(recounted)).elements())
    for call in sorted((Counter(recounted) - Counter(indexed)).elements()):
        message = "luaparser finds this call, and the index lacks it"
        if other := next((other for other in surplus if other.code == call.code), None):
            surplus.remove(other)
            message = "; ".join(
                f"{what} is {ours} in the index and {theirs} by luaparser"
                for what, ours, theirs in (
                    ("the line", other.line, call.line),
                    ("the column", other.col, call.col),
                    ("the argument count", other.arg_count, call.arg_count),
                )
                if ours != theirs
            )
        yield Disagreement(script, call.line, call.col, call.code, message)
    for call in surplus:
        yield Disagreement(script, call.line, call.col, call.code, "the index has this call, and luaparser lacks it")
