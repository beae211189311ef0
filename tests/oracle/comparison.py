"""Holds an index's public views against what its scripts really do."""

import json
from collections import Counter, defaultdict

from tests.oracle.real_lua import RealLua

EFFECT_FIELDS = "type_value, code_value, category_value, range_value, property_value, reset_value, description_value"
SETUP_STAGES = ("load", "register")
HAND_OR_DECK, MONSTER_ZONE, SPELL_ZONES, EXTRA_DECK, ANYWHERE = 0x3, 0x4, 0x308, 0x40, -1
MONSTER, MAIN_DECK = "type_value & 1", "NOT type_value & 0x4802040"
# For each scope: cards that it must not leave out, and where the engine may look for the filter.
SCOPES = {
    None: ("1", ANYWHERE),
    "monster": (MONSTER, MONSTER_ZONE | EXTRA_DECK),
    "main_deck": (MAIN_DECK, HAND_OR_DECK | 0x100),
    "main_monster": (f"{MONSTER} AND {MAIN_DECK}", 0),
    "extra_monster": ("type_value & 0x4802040", EXTRA_DECK),
    "fusion": ("type_value & 0xc0 = 0x40", EXTRA_DECK),
    "ritual": (f"{MONSTER} AND type_value & 0x80", EXTRA_DECK),
    "spell_trap": ("type_value & 6", SPELL_ZONES),
    "field_spell": ("type_value & 0x80000", 0x100),
    "pendulum": ("type_value & 0x1000000", 0x200),
}
# A filter that only ever picks what is Summoned, or its materials, meets only monsters wherever it looks.
SUMMONING = "role != 'filter' OR helper LIKE '%Summon'"
LUA_TYPES = {int: "integer", float: "number", str: "string", bool: "boolean", type(None): "nil", list: "table"}


def grouped(rows):
    groups = defaultdict(list)
    for key, *rest in rows:
        groups[key].append(rest)
    return groups


def type_of(value):
    return value["type"] if isinstance(value, dict) else LUA_TYPES[type(value)]


def same_value(known, real):
    if isinstance(real, dict):
        return real["type"] == "wild" or known in real.get("names", "").split()
    if isinstance(real, list):
        return isinstance(known, str) and json.loads(known) == real
    return known == real and isinstance(known, float) == isinstance(real, float)


def fits(row, effect):
    return all(known is None or known == real for known, real in zip(row, effect, strict=True))


class Comparison:
    """`wrong` lists each known fact that a run contradicts, as (kind, where, detail); `counts` says how much was seen.

    Each filter meets one card in `card_step`, and those that its script names, if its place admits them.
    """

    def __init__(self, index, card_step=1):
        self.index, self.lua, self.card_step = index, RealLua(index), card_step
        self.wrong, self.missed, self.errors, self.counts = [], [], [], Counter()
        self.filters_done = set()
        cards_only = "WHERE card_id IS NOT NULL"
        self.calls = grouped(
            index.rows(
                f"SELECT card_id, line, col, code, call_id, helper, stage FROM callsites {cards_only} AND kind = 'call'"
            )
        )
        self.arguments = grouped(
            index.rows(
                f"SELECT call_id, param, value, type, default_text FROM arguments {cards_only}"
                " AND state != 'omitted' ORDER BY call_id, position"
            )
        )
        self.effects = grouped(index.rows(f"SELECT call_id, conditional, {EFFECT_FIELDS} FROM effects"))
        self.filters = grouped(
            index.rows(
                f"SELECT card_id, filter_id, name, summary, sql, scope FROM filters {cards_only} AND sql NOT NULL"
            )
        )
        self.scoped = grouped(
            index.rows(
                f"SELECT card_id, line, end_line, scope FROM filters {cards_only} AND scope NOT NULL"
                f" AND filter_id NOT IN (SELECT filter_id FROM filter_uses WHERE {SUMMONING})"
            )
        )
        self.uses = grouped(index.rows("SELECT filter_id, call_id, param FROM filter_uses"))
        self.mentions = grouped(index.rows("SELECT card_id, mentioned_id FROM card_mentions"))
        for script, card_id in index.rows(f"SELECT script, card_id FROM scripts {cards_only} AND compiles"):
            self.compare_card(script, card_id)

    def share(self, part, whole):
        return self.counts[part] / self.counts[whole]

    def compare_card(self, script, card_id):
        places, calls, effects, error = self.lua.run_card(script, card_id)
        if error:
            self.errors.append((script, error))
        indexed = {(line, col, code): rest for line, col, code, *rest in self.calls[card_id]}
        if set(indexed) != set(places.values()):
            self.wrong.append(("calls", script, set(indexed) ^ set(places.values())))
            return
        sites = {n: (f"{script}:{place[0]}: {place[2][:80]}", *indexed[place]) for n, place in places.items()}
        self.counts["calls"] += len(places)
        self.counts["calls that ran"] += len({call[0] for call in calls})
        integers = {}
        for number, stage, names, args in calls:
            where, call_id, helper, stages = sites[number]
            if stages and set(stage.split(", ")).isdisjoint(stages.split(", ")):
                self.wrong.append(("stage", where, f"ran in {stage}, not {stages}"))
            if args and type_of(args[0]) == "Card" and places[number][2].startswith("c:"):
                self.compare_place(where, card_id, places[number][0], args[0]["place"])
            on_wild = bool(args) and type_of(args[0]) == "wild"
            if helper and helper not in names.split() and not on_wild:
                self.wrong.append(("helper", where, f"called {names!r}, not {helper}"))
            for place, (row, real) in enumerate(zip(self.arguments[call_id], [*args, None], strict=False)):
                self.compare_argument(where, row, real)
                if type(real) is int:
                    integers[number, place] = stage in SETUP_STAGES, row[1] is not None
        for in_setup, known in integers.values():
            self.counts["setup integers" if in_setup else "callback integers"] += 1
            self.counts["known setup integers" if in_setup else "known callback integers"] += known
        for number, stage, made in effects:
            self.compare_effects(*sites[number][:2], stage, made)
        self.compare_filters(script, card_id, {site[1]: number for number, site in sites.items()})

    def compare_argument(self, where, row, real):
        param, value, kind, default = row
        real_kind = type_of(real)
        if default is not None:
            right = real is None
        elif value is not None:
            right = same_value(value, real)
        else:  # a declared type does not rule out nil
            kinds = (kind or real_kind).replace("number", "number|integer").split("|")
            right = real_kind in (*kinds, "nil", "wild")
        self.counts["values checked"] += value is not None
        if not right:
            self.wrong.append(("value", where, f"{param} was {real!r}, not {kind} {value!r}"))

    def compare_effects(self, where, call_id, stage, made):
        rows = sorted(self.effects.get(call_id, ()), key=lambda row: (row[0], row.count(None)))
        group = "setup" if stage in SETUP_STAGES else "applied"
        self.counts[f"{group} effects"] += len(made)
        for conditional, *row in rows:
            effect = next((effect for effect in made if fits(row, effect)), None)
            if effect:
                made.remove(effect)
                self.counts[f"agreeing {group} effects"] += None not in row[:4]
            elif not conditional:
                self.wrong.append(("effect", where, f"made {made}, not {row}"))
        self.missed += [(where, stage, effect) for effect in made]

    def compare_place(self, where, card_id, line, place):
        """`place` is where the engine was told to look for the card that this line tests."""
        for first, last, scope in self.scoped[card_id]:
            if place and first <= line <= last:
                self.counts["places"] += 1
                if place & ~SCOPES[scope][1]:
                    self.wrong.append(("place", where, f"is asked about cards in {place:#x}, but its scope is {scope}"))

    def filter_places(self, card_id, filter_id, name, numbers):
        for call_id, param in self.uses[filter_id]:
            params = [row[0] for row in self.arguments[call_id]]
            if params.count(param) == 1:
                extras = params.index("...") + 1 if "..." in params and param != "..." else None
                yield numbers[call_id], params.index(param) + 1, extras
        if name:
            yield None, None, None, card_id, name.rpartition(".")[2]

    def compare_filters(self, script, card_id, numbers):
        for filter_id, name, summary, sql, scope in self.filters[card_id]:
            if (summary, sql) in self.filters_done:
                continue
            named = ",".join(str(code) for (code,) in self.mentions[card_id])
            chosen = f"(card_id % {self.card_step} = {len(self.filters_done) % self.card_step} OR card_id IN ({named}))"
            chosen += f" AND ({SCOPES[scope][0]})"
            query = f"SELECT card_id FROM cards WHERE {chosen} AND type_value IS NOT NULL AND ({sql}) IS 0"
            left_out = [code for (code,) in self.index.rows(query)]
            places = self.filter_places(card_id, filter_id, name, numbers)
            accepted = next((a for place in places if (a := self.lua.accepted(left_out, *place)) is not None), None)
            if accepted is None:
                self.counts["filters not met"] += 1
                continue
            self.filters_done.add((summary, sql))
            self.counts["filters"] += 1
            self.counts["cards left out"] += len(left_out)
            if accepted:
                self.wrong.append(("filter", f"{script}: {name}", f"accepts {accepted[:3]}, which {sql} leaves out"))
