"""Two costs in one requirement."""

import re

from msgspec.structs import replace

from explorer.draft.fragments import Fragment, Line, together
from explorer.draft.splicing.splicer import Splicer
from explorer.draft.text.passage import Unit
from explorer.draft.text.runs import Run
from explorer.meaning.records import Action, Cards, Number, walk

_MERGE = "RD.CostMerge"


def merged_costs(splicer: Splicer, run: Run) -> Fragment | None:
    """Only if they cannot take the same card."""
    if any(unit.section != "requirement" or any(type(step) is not Action for step in unit.steps) for unit in run.units):
        return None
    costs = [unit.doing(step) for unit in run.units for step in unit.steps]
    if len(costs) != 2 or _own_zones(costs[0]) & _own_zones(costs[1]) or not splicer.has(_MERGE):
        return None
    parts = [splicer.write(run, [cost]) for cost in costs]
    setters = [line for part in parts for line in part.lines if line.role == "setter"]
    functions = [name for line in setters for name in re.findall(r"SetCost\((.*)\)", line.text)]
    if len(functions) != len(parts):
        return None
    name = splicer.new_name("cost")
    lines = [line for part in parts for line in part.lines if line.role == "definition"]
    lines.append(Line("definition", f"{name}={_MERGE}({','.join(functions)})"))
    return together(parts, [*lines, replace(setters[0], text=setters[0].text.replace(functions[0], name))])


def _own_zones(unit: Unit) -> set[str]:
    places = (part.place for part in walk(unit.steps) if type(part) is Cards and part.place)
    return {name for place in places if type(place.own) is Number for name in place.own.names}
