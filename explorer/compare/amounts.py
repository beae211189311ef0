"""The facets of amounts, counts, players and durations."""

from msgspec import Struct

from explorer.compare.facets import (
    STATS,
    UNKNOWN,
    Facet,
)
from explorer.meaning.records import (
    NOWHERE,
    Cards,
    Cases,
    Duration,
    Earlier,
    Number,
    Pick,
    Result,
    Span,
    Term,
    Thing,
    Unknown,
)

ENDLESS = 10**9
# By whose turns count, and how many.
_ENDS: dict[object, str] = {(None, 1): "turn", (None, 2): "next", ("opponent", 1): "opponent", ("you", 1): "you"}


class Amount(Struct, gc=False):
    """`factor` times a measure of some cards."""

    factor: Facet
    per: str | None = ""  # "" for a constant, None if the measure is not known
    pools: tuple[Cards, ...] = ()


def amounts(thing: Thing) -> list[Amount]:
    """One for each value that it can have."""
    if type(thing) is Number:
        return [Amount(Facet(thing.value, thing.at))]
    if type(thing) is Earlier:
        return amounts(thing.value)
    if type(thing) is Cases:
        return [way for way in (*amounts(thing.then), *amounts(thing.otherwise)) if way.factor.value != 0]
    if type(thing) is Result:
        return [Amount(Facet(1), "die" if thing.word == "die" else None if thing.verb == "damage" else "count")]
    if type(thing) is not Term:
        return [Amount(UNKNOWN, None)]
    if thing.word == "either":
        return [way for option in thing.args for way in amounts(option)]
    if thing.word == "negative":
        return [_scaled(way, Facet(-1)) for way in amounts(thing.args[0])]
    if thing.word == "multiply":
        left, right = amounts(thing.args[0]), amounts(thing.args[1])
        for factors, others in ((right, left), (left, right)):
            if all(factor.per == "" for factor in factors):
                return [_scaled(way, factor.factor) for way in others for factor in factors][:8]
    if thing.word == "subtract" and type(limit := thing.args[0]) is Number and type(thing.args[1]) is Term:
        return [Amount(Facet(limit.value, limit.at), "until", _measure(thing.args[1]).pools)]
    return [_measure(thing)]


def _scaled(amount: Amount, by: Facet) -> Amount:
    if amount.factor.value is None or by.value is None:
        return amount
    return Amount(
        Facet(amount.factor.value * by.value, by.at if by.at.end else amount.factor.at), amount.per, amount.pools
    )


def _measure(term: Term) -> Amount:
    word, args = term.word, term.args
    if word == "add":
        parts = [way for arg in args for way in amounts(arg)]
        if all(part.factor.value == 1 and part.per for part in parts):
            return Amount(Facet(1), None)
    elif word in ("count", "total", "different", "highest", "level", "original_level", *STATS):
        about = args[0].cards if args and type(args[0]) is Pick else args[0] if args else None
        stat = getattr(args[1], "word", None) if len(args) > 1 else word
        stat = "level" if stat == "original_level" else stat
        pools = (
            (about,)
            if type(about) is Cards and about.place and word in ("count", "total", "different", "highest", *STATS)
            else ()
        )
        return Amount(Facet(1), f"different {stat}" if word == "different" else stat, pools)
    return Amount(UNKNOWN, None)


def constant_facet(thing: Thing) -> Facet:
    return Facet(thing.value, thing.at) if type(thing) is Number and type(thing.value) is int else UNKNOWN


def player_facet(thing: Thing) -> Facet:
    return Facet(thing.word, thing.at) if type(thing) is Term and thing.word in ("you", "opponent", "both") else UNKNOWN


def count_facet(word: str, count: Thing, negated: bool) -> Facet:
    """The least and the most. The most is None for a text that does not say whether more will do."""
    if type(count) is not Number:
        return UNKNOWN
    n = int(count.value)
    if negated:
        return Facet((0, n - 1) if word != "exactly" else None if n else (1, ENDLESS), count.at)
    return Facet((n, ENDLESS if word == "at_least" else None if n and word == "has" else n), count.at)


def formula_of(*things: Thing) -> object:
    """Equal for amounts that are worked out in the same way. None if some part is not known."""
    parts: list[object] = []
    for thing in things:
        ways = [(way.factor.value, way.per) for way in amounts(thing)]
        if all(None not in way for way in ways):
            parts.append(ways)
        elif type(thing) is Term and thing.word == "subtract" and (inner := formula_of(*thing.args)):
            parts.append(inner)
        else:
            return None
    return parts


def range_facet(least: Thing, most: Thing) -> Facet:
    if type(least) is not Number:
        return UNKNOWN
    while type(most) is Term and most.word == "smaller":  # no more than there is room for
        most = next((arg for arg in most.args if type(arg) is Number), Unknown(""))
    if most is not None and type(most) is not Number:
        return UNKNOWN
    spans = [number.at for number in (least, most) if number is not None and number.at.end]
    at = Span(spans[0].start, spans[-1].end) if spans else NOWHERE
    return Facet((int(least.value), None if most is None else int(most.value)), at)


def duration_facet(duration: Thing) -> Facet:
    if duration is None:
        return Facet("")
    if type(duration) is not Duration or duration.chain:
        return UNKNOWN
    if duration.phase != "PHASE_END":
        return Facet(None if duration.phase else "", duration.at)
    whose = getattr(duration.turn, "word", None)
    count = 1 if duration.count is None else getattr(duration.count, "value", None)
    return Facet(_ENDS.get((whose, count)), duration.at)
