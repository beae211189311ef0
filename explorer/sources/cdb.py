"""Decode `.cdb` rows into cards. A faulty row is a finding, and keeps what can be read of it."""

import re
from collections.abc import Sequence

from explorer.model.card_terms import FIRST_RUSH_RACE, RACES, TYPE_LINK, TYPE_MONSTER, TYPE_PENDULUM, race_name
from explorer.model.corpus import CardData, Engine, FileFinding, Translation
from explorer.model.file_rules import CARD_DATA
from explorer.model.rule import Message
from explorer.sources.database import Row, open_database
from explorer.sources.limits import PASSCODE_LIMIT
from explorer.sources.scan import Found, file_warning

_NUMBER_COLUMNS = ("alias", "setcode", "type", "atk", "def", "level", "race", "attribute")
_TEXT_COLUMNS = ("id", "name", "desc")
_PROMPT_COLUMNS = tuple(f"str{number}" for number in range(1, 17))
_LOW_32_BITS = 0xFFFFFFFF
_NO_TEXT = Translation("", "")
_NO_NUMBERS = (None,) * len(_NUMBER_COLUMNS)

# `RD/KP01-JP000` or `LOB-EN001`, then perhaps a note such as 【银河族】. Without the prefix it must stand
# alone, because a card's text can start with a name like TG-EX300.
_CODE = "[A-Z0-9]{2,5}-[A-Z]{0,3}[0-9]{2,3}"
_SET_NUMBER = re.compile(rf"\s*(RD/{_CODE}(?![A-Za-z0-9])|{_CODE}(?=\s*(?:$|[(（<【\[])))")

# The engines number the Rush races differently, and Chinese Rush databases name them beside the set number.
_NOTED_RACES = {
    "魔导骑士": "Magical Knight",
    "多头龙": "High Dragon",
    "欧米伽念动力": "Omega Psychic",
    "天界战士": "Celestial Warrior",
    "银河": "Galaxy",
    "电子人": "Cyborg",
}
_RACE_NOTE = re.compile(f"【({'|'.join(_NOTED_RACES)})族?】")
# Of `ot`: video game, custom, Speed, prerelease, Rush, Legend and hidden. YGOPro uses only the four lowest bits.
_EDOPRO_SCOPES = 0x1770


class CdbReader:
    """Reads one database and collects what is wrong with its rows."""

    def __init__(self, found: Found) -> None:
        self.findings: list[FileFinding] = []
        self._found = found

    def cards(self, *, prompts: bool = True, engine: Engine | None = None) -> dict[int, CardData]:
        """With an `engine`, rows are also checked for a Type that was numbered for the other one."""
        with open_database(self._found) as database:
            numbers = self._by_passcode(database.rows("datas", ("id", *_NUMBER_COLUMNS), ("ot",)))
            texts = self._texts(database.rows("texts", _TEXT_COLUMNS, _PROMPT_COLUMNS if prompts else ()))
        for card_id in sorted(numbers.keys() ^ texts.keys()):
            missing = "texts" if card_id in numbers else "datas"
            self._report(CARD_DATA.says("half", card=card_id, table=missing))
        origin = self._found.place.origin.name
        cards = {
            card_id: decode_card(
                card_id,
                self._integers(card_id, numbers[card_id][:-1]) if card_id in numbers else _NO_NUMBERS,
                texts.get(card_id, _NO_TEXT),
                origin,
            )
            for card_id in sorted(numbers.keys() | texts.keys())
        }
        for card in cards.values():
            if engine and card.race >= FIRST_RUSH_RACE:
                self._check_race(card, numbers[card.card_id][-1], engine)
        return cards

    def _check_race(self, card: CardData, scope: object, engine: Engine) -> None:
        other: Engine = "edopro" if engine == "ygopro" else "ygopro"
        read, meant = race_name(card.race, engine), race_name(card.race, other)
        if noted := _RACE_NOTE.search(card.text.partition("\n")[0]):
            meant = _NOTED_RACES[noted[1]]
        elif not (engine == "ygopro" and _is_edopro_scope(scope)):
            return
        bit = next((bit for bit, term in RACES[engine].items() if term.english == meant), None)
        if bit and read != meant:
            facts: dict[str, str | int] = {"card": card.card_id, "race": card.race, "bit": bit}
            facts |= {"read": str(read), "meant": str(meant)} | ({"note": noted[0]} if noted else {})
            self._report(CARD_DATA.says("noted race" if noted else "foreign race", **facts))

    def translations(self) -> dict[int, Translation]:
        with open_database(self._found) as database:
            return self._texts(database.rows("texts", _TEXT_COLUMNS, _PROMPT_COLUMNS))

    def _by_passcode(self, rows: list[Row]) -> dict[int, Row]:
        by_passcode = {}
        for row in rows:
            card_id = row[0]
            if isinstance(card_id, int) and 0 <= card_id < PASSCODE_LIMIT:
                by_passcode[card_id] = row[1:]
            else:
                self._report(CARD_DATA.says("id", value=f"{card_id!r:.40}"))
        return by_passcode

    def _integers(self, card_id: int, row: Row) -> list[int | None]:
        numbers = [value if isinstance(value, int) else None for value in row]
        if None in numbers:
            for column, value, number in zip(_NUMBER_COLUMNS, row, numbers, strict=True):
                if number is None and value is not None:
                    self._report(CARD_DATA.says("number", card=card_id, value=f"{value!r:.40}", column=column))
        return numbers

    def _texts(self, rows: list[Row]) -> dict[int, Translation]:
        texts = {}
        for card_id, row in self._by_passcode(rows).items():
            end = len(row)
            while end > 2 and not row[end - 1]:
                end -= 1
            name, text, *prompts = map(_text, row[:end])
            if "\ufffd" in "".join((name, text, *prompts)):
                self._report(CARD_DATA.says("text", card=card_id))
            texts[card_id] = Translation(name, text, tuple(prompts))
        return texts

    def _report(self, message: Message) -> None:
        finding = file_warning(message, self._found.file_name, self._found.path, self._found.place)
        if finding not in self.findings[-1:]:
            self.findings.append(finding)


def edopro_lead(found: Found) -> int:
    """How many more rows are marked as EDOPro's than have the set number of YGOPro's Rush databases."""
    with open_database(found) as database:
        marked = {card_id for card_id, scope in database.rows("datas", ("id",), ("ot",)) if _is_edopro_scope(scope)}
        texts = (_text(text) for card_id, text in database.rows("texts", ("id", "desc")) if card_id not in marked)
    return len(marked) - sum((parse_set_number(text) or "").startswith("RD/") for text in texts)


def _is_edopro_scope(scope: object) -> bool:
    return isinstance(scope, int) and bool(scope & _EDOPRO_SCOPES)


def _text(value: object) -> str:
    if not isinstance(value, str):
        value = value.decode(errors="replace") if isinstance(value, bytes) else str(value or "")
    # Real text has "\r\r\n" too.
    return value.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def parse_set_number(text: str) -> str | None:
    match = _SET_NUMBER.match(text.partition("\n")[0])
    return match[1] if match else None


def decode_card(card_id: int, numbers: Sequence[int | None], words: Translation, origin: str) -> CardData:
    """Unpack a `datas` row, given in the order of `_NUMBER_COLUMNS` with None for a missing value."""
    alias, setcode, card_type, atk, defense, level, race, attribute = numbers
    card_type = _unsigned(card_type)
    packed_level = _unsigned(level)
    # A Trap that becomes a monster has stats without the monster bit.
    has_stats = bool(card_type & TYPE_MONSTER or packed_level)
    is_link, is_pendulum = card_type & TYPE_LINK, card_type & TYPE_PENDULUM and level is not None
    return CardData(
        card_id=card_id,
        name=words.name,
        text=words.text,
        origin=origin,
        set_number=parse_set_number(words.text),
        alias=alias if alias and 0 < alias < PASSCODE_LIMIT else None,
        type=card_type,
        race=_unsigned(race),
        attribute=_unsigned(attribute),
        level=packed_level & 0xFF if has_stats and level is not None else None,
        atk=_stat(atk) if has_stats else None,
        defense=_stat(defense) if has_stats and not is_link else None,
        left_scale=packed_level >> 24 & 0xFF if is_pendulum else None,
        right_scale=packed_level >> 16 & 0xFF if is_pendulum else None,
        link_markers=_stat(defense) if is_link else None,
        setcodes=tuple(filter(None, (setcode >> shift & 0xFFFF for shift in (0, 16, 32, 48)))) if setcode else (),
        strings=words.strings,
    )


def _unsigned(bits: int | None) -> int:
    """Editors store bit 31 with either sign. A positive value is kept whole: EDOPro's races have 64 bits."""
    return bits & _LOW_32_BITS if bits and bits < 0 else bits or 0


def _stat(value: int | None) -> int | None:
    return None if value is None or value < 0 else value  # negative is a printed "?"
