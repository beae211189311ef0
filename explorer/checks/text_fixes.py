"""The edit that gives a script the value of its card's text, where the script spells its own value out."""

import re

from explorer.checks.review import Review
from explorer.compare.amounts import ENDLESS
from explorer.compare.comparer import Comparison
from explorer.compare.facets import EVERYTHING, STATS, Facet
from explorer.compare.flattening import EVENTS
from explorer.link.flags import names_for
from explorer.link.values import constant
from explorer.lua import syntax as s
from explorer.meaning.records import CardName
from explorer.model.card_terms import RACES
from explorer.model.locations import ON_FIELD

Edit = tuple[s.Node, str]

_FAMILIES = {
    "race": "RACE", "new race": "RACE", "attribute": "ATTRIBUTE", "new attribute": "ATTRIBUTE", "class": "TYPE",
    "to position": "POS", "position": "POS", "which effects": "TYPE", "zone": "LOCATION",
}  # fmt: skip
_INTEGER = re.compile(r"-?\d+")
_STAT_TEST = re.compile(r"(.*Is(?:Level|Attack|Defense))(Above|Below|)(\((?:\w+,\s*)??)(\d+)\)")
_SIDES = re.compile(r"(?<![\w+])(0|(?:LOCATION_\w+\+?)+)(,\s*)(0|(?:LOCATION_\w+\+?)+)(?!\w)")
_POSITION_TEST = re.compile(r"Is(?:Faceup|Facedown|AttackPos|DefensePos)\b")
_POSITION_TESTS = {0x5: "IsFaceup", 0x8: "IsFacedown", 0x1: "IsAttackPos", 0xC: "IsDefensePos"}
_MOST_RACES = 6
_OPPONENTS_TURN = "+RESET_OPPO_TURN"


def edit_for(review: Review, comparison: Comparison, name: str, said: Facet, done: Facet) -> Edit | None:
    node = s.Node(done.at.start, done.at.end)
    code, value = review.chunk.text[node.start : node.end], said.value
    if name in ("name", "names"):
        return _name(review, comparison, said, done)
    if name == "level" or name in STATS:
        return _stat(review, name, said, done)
    if name == "side" and "LOCATION" in code:
        return _side(review, node, value)
    new = None
    if name in ("side", "player") and code.replace(" ", "") in ("tp", "1-tp") and value != "both":
        new = "tp" if code != "tp" else "1-tp"
    elif name == "position" and value in _POSITION_TESTS and _POSITION_TEST.search(code) and _is_affirmed(done):
        new = _POSITION_TEST.sub(_POSITION_TESTS[value], code)
    elif name in _FAMILIES and re.fullmatch(rf"(?:{_FAMILIES[name]}_\w+[+|]?)+", code) and _is_affirmed(done):
        if _FAMILIES[name] == "RACE":
            new = _races(review, value)
        elif name != "zone" or value != ON_FIELD:  # the text does not say which zones of the field
            new = "+".join(names_for(review.library, constant(value), (_FAMILIES[name],)))
    elif name == "amount" and _INTEGER.fullmatch(code) and abs(int(code)) == abs(done.value):
        new = str(value if int(code) == done.value else -value)
    elif name in ("count", "limit", "gap"):
        new = _count(
            code, (value, ENDLESS) if name == "gap" else value, (done.value, ENDLESS) if name == "gap" else done.value
        )
    elif name == "duration" and (value, done.value) == ("opponent", "turn") and code.endswith("PHASE_END"):
        new = code + _OPPONENTS_TURN
    elif name == "duration" and value == "turn" and _OPPONENTS_TURN in code:
        new = code.replace(_OPPONENTS_TURN, "")
    elif name == "event" and len(value) == len(done.value) == 1 and code in EVENTS.values():
        new = EVENTS[min(value)]
    return (node, new) if new and new != code else None


def _races(review: Review, bits: int) -> str | None:
    """As the indexed library spells them."""
    spellings = [[f"RACE_{word.upper()}" for word in term.words] for bit, term in RACES["ygopro"].items() if bits & bit]
    names = [next((name for name in names if name in review.data.constants), "") for names in spellings]
    return "+".join(names) if all(names) and len(names) <= _MOST_RACES else None


def _is_affirmed(facet: Facet) -> bool:
    return facet.test is None or not (facet.test.negated or facet.test.word.startswith("other_"))


def _count(code: str, said: tuple[int, int | None], done: tuple[int, int | None]) -> str | None:
    numbers = [part.strip() for part in code.split(",")]
    if numbers == [str(done[0]), str(done[1])] and said[1] not in (None, ENDLESS):
        return f"{said[0]},{said[1]}"
    if not _INTEGER.fullmatch(code):
        return None
    # One number moves one end of the range, or both if they are equal.
    shifts = {ours - theirs for ours, theirs in zip(said, done, strict=True) if ours is not None and theirs is not None}
    is_alike = (said[1] == ENDLESS) == (done[1] == ENDLESS) or said[1] is None
    is_alike &= (said[0] == said[1]) == (done[0] == done[1]) or said[1] is None
    moves = shifts - {0}
    return str(int(code) + moves.pop()) if len(moves) == 1 and is_alike and (said[0] == 0) == (done[0] == 0) else None


def _side(review: Review, node: s.Node, side: str) -> Edit | None:
    text = review.chunk.text
    for pair in _SIDES.finditer(text, max(node.start - 4, 0), node.end + 4):
        if pair.start() <= node.start and node.end <= pair.end():
            place = pair[1] if pair[1] != "0" else pair[3]
            sides = ("0" if side == "opponent" else place, "0" if side == "you" else place)
            return s.Node(*pair.span()), pair[2].join(sides)
    return None


def _stat(review: Review, name: str, said: Facet, done: Facet) -> Edit | None:
    if name == "level":
        levels = [level for level in range(1, 13) if said.value >> level & 1]
        ways = (("", 1 << levels[0]), ("Above", -1 << levels[0]), ("Below", (2 << levels[-1]) - 1)) if levels else ()
        wanted = [(way, levels[-(way == "Below")]) for way, mask in ways if mask & EVERYTHING[name] == said.value]
    else:
        wanted = [({"=": "", ">": "Above", "<": "Below"}[sign], n) for sign, n in said.value if sign != "≠"]
        wanted *= len(said.value) == 1
    test = done.test
    if not wanted or test is None or test.negated:
        return None
    written = _STAT_TEST.fullmatch(review.chunk.text, test.at.start, test.at.end)
    if written is None:
        return None
    way, number = wanted[0]
    if way == written[2]:
        return s.Node(*written.span(4)), str(number)
    return s.Node(*written.span()), f"{written[1]}{way}{written[3]}{number})"


def _name(review: Review, comparison: Comparison, said: Facet, done: Facet) -> Edit | None:
    missing, extra = said.value - done.value, done.value - said.value
    if len(missing) != 1 or len(extra) != 1 or done.test is None:
        return None
    (is_wanted, right), (is_taken, wrong) = min(missing), min(extra)
    cards = review.data.cards
    for name in done.test.args if is_wanted == is_taken else ():
        if type(name) is CardName and name.at.end and cards[name.passcode].name == wrong:
            return _where_written(review, name), str(comparison.passcodes[right])
    return None


def _where_written(review: Review, name: CardName) -> s.Node:
    """A passcode in the script's list is corrected there, unless other code uses it too."""
    text, used = review.chunk.text, review.chunk.text[name.at.start : name.at.end]
    written = [node for node, number in review.linked.numbers if number == name.passcode and type(node) is s.Literal]
    is_only_use = len(written) == 1 and used.endswith("]") and text.count(used) == 1
    return written[0] if is_only_use else s.Node(name.at.start, name.at.end)
