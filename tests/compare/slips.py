"""Seeds one slip into a script, by editing its text. It knows nothing of how scripts are read."""

import random
import re
from collections import Counter

from msgspec.structs import replace

RACES = ["DRAGON", "WARRIOR", "FIEND", "FAIRY", "MACHINE", "SPELLCASTER", "BEAST", "AQUA"]
ATTRIBUTES = ["LIGHT", "DARK", "FIRE", "WATER", "EARTH", "WIND"]
KINDS = {
    "NORMAL": "EFFECT",
    "EFFECT": "NORMAL",
    "FUSION": "NORMAL",
    "SPELL": "TRAP",
    "TRAP": "SPELL",
    "MONSTER": "SPELL",
}
PLACES = {"GRAVE": "HAND", "HAND": "GRAVE", "MZONE": "GRAVE", "ONFIELD": "GRAVE"}
# What these lines say is shown to the players, but changes nothing that a card's text states.
INERT = re.compile(r"\s*--|.*(?:SetOperationInfo|SetCategory|Hint|cm\.name|FlagEffect|AddCodeList)")


def other(rng, words, word):
    return rng.choice([choice for choice in words if choice != word])


SLIPS = {
    "Type": (r"(?<=RACE_)(?!ALL)[A-Z]+", lambda m, rng, _: other(rng, RACES, m[0])),
    "Attribute": (r"(?<=ATTRIBUTE_)(?!ALL)[A-Z]+", lambda m, rng, _: other(rng, ATTRIBUTES, m[0])),
    "Level": (r"(IsLevel(?:Above|Below)?\()([2-9])\b", lambda m, rng, _: f"{m[1]}{int(m[2]) + rng.choice((-1, 1))}"),
    "direction": (r"(?<=IsLevel)(Above|Below)(?=\([2-9])", lambda m, *_: "Below" if m[0] == "Above" else "Above"),
    "amount": (r"(?<![\w.])[1-9]\d?00\b", lambda m, rng, _: str(int(m[0]) + rng.choice((100, 200, 500)))),
    "count": (
        r"(?<=,)([1-5]),([1-5])(?=[,)])"
        r"|(Draw\(tp,|DeckTopToGrave\(|ToGraveAndExists\(tp,|MatchingCard\(.*,)([1-5])(?=[,)])",
        lambda m, *_: f"{m[3]}{int(m[4]) + 1}" if m[3] else f"{int(m[1]) + (m[1] == m[2] != '1')},{int(m[2]) + 1}",
    ),
    "side": (r"(?<=[,(])(LOCATION_\w+,0|0,LOCATION_\w+)(?=[,)])", lambda m, *_: ",".join(m[0].split(",")[::-1])),
    "place": (
        r"(?<=[,(]LOCATION_)(GRAVE|HAND|MZONE|ONFIELD)(?=,0[,)])|(?<=[,(]0,LOCATION_)(GRAVE|HAND|MZONE|ONFIELD)(?=[,)])",
        lambda m, *_: PLACES[m[0]],
    ),
    "duration": (
        r"RESET_PHASE\+PHASE_END(\+RESET_OPPO_TURN)?(?=[,)])",
        lambda m, *_: "RESET_PHASE+PHASE_END" + ("" if m[1] else "+RESET_OPPO_TURN"),
    ),
    "name": (r"(?<=[{,(])1\d{8}(?=[,})])", lambda m, rng, codes: other(rng, codes, m[0])),
    "kind": (r"(?<=IsType\(TYPE_)(NORMAL|EFFECT|FUSION|SPELL|TRAP|MONSTER)(?=\))", lambda m, *_: KINDS[m[0]]),
    "face-up": (r"(?<=return c:Is)Face(up|down)", lambda m, *_: "Facedown" if m[1] == "up" else "Faceup"),
    "you can": (r"RD\.Can(Select(?:Group)?And\w+\()aux\.Stringid\(\w+,\d+\),", lambda m, *_: f"RD.{m[1]}"),
}  # fmt: skip


def seed_slip(text, rng, passcodes):
    """A kind of slip that fits, at any of its places. None if none fits."""
    lines = text.split("\n")
    sites = {
        kind: [(n, m) for n, line in enumerate(lines) if not INERT.match(line) for m in re.finditer(pattern, line)]
        for kind, (pattern, _) in SLIPS.items()
    }
    kinds = [kind for kind in sites if sites[kind]]
    if not kinds:
        return None
    kind = rng.choice(kinds)
    n, match = rng.choice(sites[kind])
    lines[n] = lines[n][: match.start()] + SLIPS[kind][1](match, rng, passcodes) + lines[n][match.end() :]
    return kind, n + 1, "\n".join(lines)


def try_slips(session, files, seed):
    """For each script, its slip and the findings that are new with it."""
    passcodes = [str(code) for code in sorted(session.library.data.cards)]
    for file in files:
        rng = random.Random(f"{seed} {file.card_id}")
        if slip := seed_slip(file.data.decode(), rng, passcodes):
            kind, line, text = slip
            before = Counter((found.rule, found.message) for found in session.analyse(file).findings)
            slipped = replace(file, data=text.encode())
            new = [found for found in session.analyse(slipped).findings if (found.rule, found.message) not in before]
            yield slipped, kind, line, new


def in_english(cards):
    """The cards as a database in English would have them."""
    return {
        code: replace(card, name=english.name, text=english.text, strings=(), translations={})
        if (english := card.translations.get("en"))
        else replace(card, text="")
        for code, card in cards.items()
    }
