"""The names that a contract's meaning can use. docs/contracts.md describes each.

`Is.face_up(c)`, `Number.level(c)` or `Do.draw{amount=1}` make the record of that word. The other names build the
records that have a shape of their own, or reach what earlier steps left behind.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from explorer.meaning import drafts, idioms, statements
from explorer.meaning.lexicon import WORD_CLASSES
from explorer.meaning.logic import combine, conjuncts, is_implied, is_routine, split
from explorer.meaning.operators import (
    ONE,
    THIS_EFFECT,
    ZERO,
    arithmetic,
    as_name,
    at_least,
    cases,
    kind_of,
    thing,
    truth,
)
from explorer.meaning.records import (
    NOWHERE,
    OPPONENT,
    THAT_CARD,
    THIS_CARD,
    YOU,
    Action,
    Candidate,
    Cards,
    Cases,
    Condition,
    Duration,
    Junction,
    Kind,
    Number,
    Offer,
    Options,
    Pick,
    Place,
    Requirement,
    Result,
    Span,
    Term,
    Test,
    Thing,
    Unknown,
)
from explorer.meaning.runtime import FUNCTIONS, Closure, Draft, Namespace, Native, Table, Value, first

if TYPE_CHECKING:
    from explorer.meaning.reader import Reader

_TERMS: dict[str, Kind] = {"Number": "number", "One": "card", "Many": "cards", "Player": "player", "Other": "other"}
_GROUP_RESULTS = frozenset({"chosen", "paid", "excavated", "materials", "targeted", "summoned"})
_ANY_NUMBER = 40  # no zone or Deck holds so many that a larger limit would mean anything
_MONSTER_ZONE = ("LOCATION_MZONE",)
THAT_EFFECT, THAT_PLAYER = Term("other", "that_effect"), Term("player", "that_player")
_ITS_CARD = Term("card", "card_of", (THAT_EFFECT,))


def look_up(path: str) -> Value:
    word_class, _, word = path.partition(".")
    if word and word_class in WORD_CLASSES:
        return Native(partial(act, word) if word_class == "Do" else partial(make_word, word_class, word))
    if path in WORD_CLASSES:
        return Namespace(path)
    return Native(_NAMES[path]) if path in _NAMES else None


def make_word(word_class: str, word: str, reader: Reader, *args: Value) -> Value:
    things = tuple(map(thing, args))
    if word_class == "Is" or word_class == "Can":
        if word in ("race", "attribute") and type(things[1]) is Term and things[1].word == "all_but":
            word, things = f"other_{word}", (things[0], *things[1].args)
        return Test(word, things[0], things[1:], False, "plain" if word_class == "Is" else "implied", reader.at)
    if word_class == "Fact" or word_class == "Could":
        return Test(word, None, things, False, "plain" if word_class == "Fact" else "implied", reader.at)
    if word == "union" and (
        kept := [part for part in things if type(part) is not Cards or part.filter is not False]
    ) != list(things):
        return kept[0] if kept else Term("cards", "no_cards")
    if word == "controller" and things[0] == THIS_CARD:
        return YOU
    return Term(_TERMS[word_class], word, things, reader.at)


def as_kind(reader: Reader, value: Value, kind: str) -> Value:
    """A passcode as a name, or a number as constants of a family."""
    if kind == "passcode":
        return value if value is None else as_name(value)
    if kind == "player":
        return Term("player", "numbered_player", (value,)) if type(value) is Number else value
    if type(value) is Cases:
        return Cases(value.condition, as_kind(reader, value.then, kind), as_kind(reader, value.otherwise, kind))
    if type(value) is not Number or type(value.value) is not int:
        return value
    if len(value.names) == 1:
        return value
    everything = reader.lexicon.constant(f"{kind}_ALL")
    if kind in ("RACE", "ATTRIBUTE") and 2 * value.value.bit_count() > everything.bit_count() + 1 > 1:
        left_out = reader.lexicon.named(Number(everything & ~value.value, (), value.at), kind)
        return Term("number", "all_but", (left_out,), value.at) if left_out.value else value
    return value if value.names else reader.lexicon.named(value, kind)


def ask(reader: Reader, value: Value = None, *args: Value) -> Value:
    """What a function gives, or the value itself if it is no function."""
    if type(value) is Cases:
        return cases(value.condition, ask(reader, value.then, *args), ask(reader, value.otherwise, *args))
    return first(reader.call(value, args)) if type(value) in FUNCTIONS else value


# Cards


def accepts(reader: Reader, function: Value, subject: Value, before: tuple[Value, ...], *extras: Value) -> Condition:
    """When a filter accepts its subject. `before` are the arguments that come first."""
    if function is None:
        return True
    key: tuple[object, ...] | None = None
    if type(function) is Closure and function.frame is reader.top and type(subject) is Candidate:
        key = _filter_key(function, (*before, subject, *extras))
        if key and key in reader.filters:
            return reader.filters[key]
    story, recalls = reader.story, reader.recalls
    mark, epoch = len(story.steps), story.epoch
    reader.level += 1
    try:
        condition = truth(ask(reader, function, *before, subject, *extras))
    finally:
        reader.level -= 1
        del story.steps[mark:]
        story.epoch = epoch
    if key and recalls == reader.recalls:
        reader.filters[key] = condition
    return condition


def _filter_key(function: Closure, args: tuple[Value, ...]) -> tuple[object, ...] | None:
    """What a reading depends on. None if that includes an argument with a span of its own."""
    key: list[object] = [function.node]
    for variable, value in zip(function.node.params, chain(args, repeat(None)), strict=False):
        if variable.reads:
            is_own = type(value) is Draft and value.player is None and drafts.handler(value) == THIS_CARD
            if not (is_own or value is None or type(value) is Candidate or value in (YOU, THIS_EFFECT)):
                return None
            key.append(THIS_EFFECT if is_own else value)
    return tuple(key)


def _written_at(function: Value) -> Span:
    """Where the script has the filter, under whatever wraps it."""
    seen = set()  # a local function is among its own frame's values
    while True:
        seen.add(id(function))
        if type(function) is Native:
            function = function.wrapped
        elif type(function) is Closure and not function.frame.code.is_script:
            held = (slot.value for slot in function.frame.slots.values())
            inner = next((value for value in held if type(value) in FUNCTIONS and id(value) not in seen), None)
            if inner is None:
                return function.at
            function = inner
        else:
            return function.at if type(function) in FUNCTIONS else NOWHERE


def filtered(
    reader: Reader, function: Value, before: tuple[Value, ...], extras: tuple[Value, ...], **fields: Any
) -> Cards:
    subject = Candidate("card", reader.level)
    if function is None:
        return Cards(subject=subject, **fields)
    routine, condition = split(accepts(reader, function, subject, before, *extras), is_routine)
    found = Cards(condition, routine=routine, subject=subject, at=_written_at(function), **fields)
    reader.sought.setdefault(found.at.start, []).append((reader.at.start, found))
    return found


def _locations(reader: Reader, mask: Value) -> Thing:
    if type(mask) is Number:
        return mask if mask.names else reader.lexicon.named(mask, "LOCATION") if mask.value else None
    return thing(as_kind(reader, mask, "LOCATION"))


def _only_monsters(side: Thing) -> bool:
    return side is None or (type(side) is Number and side.names == _MONSTER_ZONE)


def place(reader: Reader, player: Value = None, own: Value = None, other: Value = None) -> Place:
    own, other = _locations(reader, own), _locations(reader, other)
    if player == OPPONENT:
        return Place(other, own)
    return Place(own, other, None if player == YOU or own == other else thing(player))


def cards(
    reader: Reader,
    function: Value = None,
    player: Value = None,
    own: Value = None,
    other: Value = None,
    excluding: Value = None,
    *extras: Value,
    before: tuple[Value, ...] = (),
) -> Cards:
    where = place(reader, player, own, other)
    monsters = _only_monsters(where.own) and _only_monsters(where.other)
    found = filtered(reader, function, before, extras, place=where, excluding=thing(excluding), monsters=monsters)
    return idioms.narrowed(found)


def among(
    reader: Reader, group: Value = None, function: Value = None, excluding: Value = None, *extras: Value
) -> Thing:
    found = filtered(reader, function, (), extras, among=thing(group), excluding=thing(excluding))
    if type(group) is Cards and group.subject == found.subject and not (group.excluding and found.excluding):
        both, routine = combine(True, group.filter, found.filter), combine(True, group.routine, found.routine)
        at = found.at if found.at.end else group.at
        return replace(group, filter=both, routine=routine, excluding=group.excluding or found.excluding, at=at)
    return thing(group) if group is not None and function is None and excluding is None else found


def such(reader: Reader, function: Value = None, *before: Value) -> Cards | None:
    """The kind of card that a function accepts after these arguments; None for any card."""
    if function is None or function is True or function == ONE:
        return None
    found = filtered(reader, False if function == ZERO else function, before, ())
    return None if found.filter is True else found


def _exists(
    reader: Reader, group: Value, function: Value, least: Value, excluding: Value = None, *extras: Value
) -> Value:
    if kind_of(group) == "card" and least == ONE and excluding is None:
        return accepts(reader, function, group, (), *extras)
    return at_least(among(reader, group, function, excluding, *extras), thing(least), reader.at)


def _monsters(reader: Reader, value: Value = None) -> Value:
    value = Cards() if value is None else value
    if type(value) is not Cards:
        return value
    if sought := reader.sought.get(value.at.start):
        sought[-1] = sought[-1][0], replace(sought[-1][1], monsters=True)
    return replace(value, monsters=True)


def material(reader: Reader, value: Value) -> Thing:
    """One material of a summon procedure: a passcode, a filter or a list of alternatives."""
    if type(value) is Table:
        return Term("other", "either", tuple(material(reader, item) for item in value.items if type(item) is not Table))
    if type(value) in FUNCTIONS:
        return _monsters(reader, among(reader, None, value, None, THIS_CARD))  # type: ignore[no-any-return]
    return as_name(value)


def _materials(reader: Reader, *values: Value) -> Thing:
    return Term(
        "other", "together", tuple(material(reader, v) for v in values if type(v) is not bool and v is not None)
    )


def group_test(reader: Reader, check: Value, *extras: Value) -> Condition:
    return accepts(reader, check, Candidate("cards", reader.level), (), *extras)


def _pick(
    reader: Reader, group: Value, least: Value = None, most: Value = None, check: Value = None, *extras: Value
) -> Pick:
    if most == Term("number", "count", (thing(group),)) or (type(most) is Number and most.value >= _ANY_NUMBER):
        most = None
    tested = group_test(reader, check, *extras)
    if check is not None and (also := reader.story.selection["check"]) is not True:
        reader.recalls += 1
        tested = combine(True, tested, group_test(reader, also))
    return Pick(thing(group), thing(least or ONE), thing(most), tested)


def _enough(reader: Reader, pick: Pick) -> Condition:
    if pick.check is True:
        return at_least(pick.cards, pick.min, reader.at)
    return Test("can_pick", None, (pick,), at=reader.at)


def essential(reader: Reader | None, value: Value) -> Value:
    """Without the tests that only ask whether the cards can be used."""
    if type(value) is Pick:
        return replace(value, cards=essential(reader, value.cards))
    return replace(value, filter=split(value.filter, is_implied)[1]) if type(value) is Cards else value


def count(reader: Reader, group: Value) -> Value:
    if type(group) is Table:
        return Number(len(group.items))
    if type(group) is Result and type(group.of) is Pick and group.of.min == group.of.max and group.word == "paid":
        return group.of.min
    return Term("number", "count", (thing(group),), reader.at)


def _first(reader: Reader, group: Value) -> Value:
    return group if kind_of(group) == "card" else Term("card", "first", (thing(group),), reader.at)


def _trait(reader: Reader, getter: Value, *extras: Value) -> Thing:
    """What a function gives for each card."""
    return thing(reader.story.capture(lambda: ask(reader, getter, THAT_CARD, *extras))[0])


def _total(reader: Reader, group: Value, getter: Value, *extras: Value) -> Value:
    if kind_of(group) == "card":
        return ask(reader, getter, group, *extras)
    return Term("number", "total", (thing(group), _trait(reader, getter, *extras)), reader.at)


def _for_each(reader: Reader, group: Value, function: Value, *extras: Value) -> None:
    if kind_of(group) == "card":
        reader.call(function, (group, *extras))
    else:
        if type(function) is Closure:
            statements.carry(
                reader, function.frame, statements.assigned_in(function.node.body), function.node.start, reader.at
            )
        statements.repeat(
            reader, "each", lambda: (reader.call(function, (THAT_CARD, *extras)), thing(group)), reader.at
        )


def _change(reader: Reader, group: Value, word: str, other: Value = None) -> None:
    """A group gains (`union`) or loses (`without`) cards, or `becomes` others."""
    story = reader.story
    changed: Value = Term("cards", word, (thing(group), thing(other)), reader.at)
    if story.loops:
        changed = Term("cards", "gathered")
        if group not in (changed, Term("cards", "no_cards")):
            story.steps.append(Action("gather_from", cards=thing(group), at=reader.at))
        story.steps.append(Action(f"gather_{word}", cards=thing(other), at=reader.at))
    elif word == "becomes" or (word == "union" and group == Term("cards", "no_cards")):
        changed = _copy(reader, other)
    story.change_group(group, changed)


def _copy(reader: Reader, value: Value) -> Value:
    return replace(value) if isinstance(value, Cards | Term | Result) else value


# Amounts and times


def lasts(reader: Reader, reset: Value = None, times: Value = None) -> Thing:
    if reset is None or reset == ZERO:
        return Duration()
    if type(reset) is Cases:
        return Cases(reset.condition, lasts(reader, reset.then, times), lasts(reader, reset.otherwise, times))
    if type(reset) is not Number:
        return Term("other", "until", (thing(reset),))
    phase, turn, events, chain = reader.lexicon.ending(int(reset.value))
    return Duration(phase, turn, None if times in (None, ZERO, ONE) else thing(times), events, chain, reset.at)


def players(reader: Reader, player: Value, own: Value = None, other: Value = None) -> Thing:
    """The players that two flags mean, as `player` sees them."""
    if type(own) is not Number or type(other) is not Number:
        return Term("player", "players", (thing(own), thing(other)))
    if own.value and other.value:
        return Term("player", "both", (), own.at)
    if not (own.value or other.value):
        return Term("player", "neither")
    return thing(player) if own.value else thing(arithmetic("-", ONE, player, other.at))


def _effects(reader: Reader, value: Value, *before: Value) -> Thing:
    """The effects that a function accepts. `Other.that_effect()` among its arguments stands for each."""
    condition = when(reader, ask(reader, value, *before))
    if condition is False:
        return Term("other", "no_effects")
    ways = condition.items if type(condition) is Junction and not condition.every else (condition,)
    kinds = tuple(map(_kind_of_effect, ways))
    return kinds[0] if len(kinds) == 1 else Term("other", "either", kinds)


def _kind_of_effect(condition: Condition) -> Thing:
    whose = types = None
    word, rest, of_card = "effects", [], []
    for test in conjuncts(condition):
        if type(test) is not Test or (test.negated and test.subject != _ITS_CARD):
            rest.append(test)
        elif test.subject == _ITS_CARD:
            of_card.append(replace(test, subject=Candidate()))
        elif test.word == "equal" and test.args[0] == THAT_PLAYER and whose is None:
            whose = test.args[1]
        elif test.word == "effect_of" and test.args[0] == THAT_EFFECT and types is None:
            types = test.args[1]
        elif test.word == "card_activation" and test.args[0] == THAT_EFFECT:
            word = "activations"
        else:
            rest.append(test)
    if word == "activations" and types:
        of_card.insert(0, Test("card_type", Candidate(), (types,)))
    cards = Cards(combine(True, *of_card)) if of_card or word == "activations" else None
    return Term("other", word, (whose, types, cards, combine(True, *rest)))


def when(reader: Reader, value: Value = None) -> Condition:
    """As the engine reads an effect's value: 0 is false."""
    if type(value) is Cases:
        return truth(cases(value.condition, when(reader, value.then), when(reader, value.otherwise)))
    return bool(value.value) if type(value) is Number else truth(value)


def _routine(reader: Reader, test: Value) -> Value:
    return replace(test, weight="routine") if type(test) is Test else test


# Actions


def act(verb: str, reader: Reader, table: Table | None = None) -> Value:
    fields, story, at = table.fields if table else {}, reader.story, reader.at
    get = fields.get
    what, amount, player = thing(get("cards")), thing(get("amount")), thing(get("player"))
    if verb == "add_to_hand" and get("side") is None and idioms.is_on_field(what):
        verb = "return_to_hand"
    optional, routine, gives = get("optional") is True, get("routine") is True, get("gives")
    chooses = get("chooses") is True or optional or (type(what) is Pick and not what.random)
    if get("ordered") and kind_of(what) != "card" and amount != ONE:
        chooses = True
    prompts = prompts_of(get("prompt"))
    if chooses and story.prompt:
        prompts, story.prompt = prompts or story.prompt, ()
    changes = not (routine or get("quiet"))
    then = not routine and verb != "ask" and (story.then or truth(get("after")) is True)
    story.then = story.then and not then
    story.actions += 1
    story.verbs.add(verb)
    number = story.actions
    word = gives or "outcome"
    kind: Kind = "number" if word not in _GROUP_RESULTS else "card" if _is_one(what, amount) else "cards"
    result: Value = Result(kind, word, number, verb, what)
    story.lines[number] = reader.line(at)
    if not routine:
        story.latest[word] = number
    story.epoch += changes
    if changes and "duration" not in fields and (what is not None or "to" in fields):
        story.latest["moved"] = number
        story.last_move = Result("card" if _is_one(what, amount) else "cards", "moved", number, verb, what)
    steps: tuple[Any, ...] = ()
    if (following := get("next")) is not None:
        run = partial(reader.call, following, (result,))
        given, steps = story.only_if(Test("any", result), run) if optional else story.capture(run)
        given = first(given)
        result = result if given is None else given
    story.steps.append(
        Action(
            verb,
            None if player == YOU else player,
            what,
            amount,
            thing(get("side")),
            thing(get("to")),
            thing(get("position")),
            tuple(map(thing, table.items)) if table and (1 in fields or 2 in fields) else (),
            "duration" in fields,
            thing(get("duration")),
            truth(get("condition", True)),
            optional,
            then,
            chooses,
            routine,
            prompts,
            steps,
            number,
            at,
        )
    )
    return result


def _is_one(what: Thing, amount: Thing) -> bool:
    return kind_of(what) == "card" if what is not None else amount == ONE


def prompts_of(value: Value) -> tuple[int, ...]:
    values = value.items if type(value) is Table else () if value is None else (value,)
    return tuple(int(item.value) for item in values if type(item) is Number and item.value)


def done(reader: Reader, outcome: Value) -> Condition:
    return Test("succeeded", outcome, at=reader.at) if type(outcome) is Result else truth(outcome)


def _moved(reader: Reader, word: str = "moved") -> Thing:
    reader.recalls += 1
    last = reader.story.last_move
    return replace(last, word=word) if last else Term("cards", "last_moved")


def _one_of(reader: Reader, player: Value, *pairs: Value) -> None:
    """Each option is a prompt and a function."""
    offers = []
    epoch = reader.story.epoch
    for prompt, function in zip(pairs[::2], pairs[1::2], strict=False):
        _, steps = reader.story.capture(partial(reader.call, function, ()))
        offers.append(Offer(thing(player), steps, prompts=prompts_of(prompt), at=reader.at))
    reader.story.epoch = epoch + 1
    reader.story.steps.append(Options(thing(player), tuple(offers), reader.at))


def _require(reader: Reader, value: Value) -> None:
    if (condition := truth(value)) is not True:
        reader.story.steps.append(Requirement(condition, at=reader.at))


def _then(reader: Reader) -> None:
    reader.story.then = True


def _prompt(reader: Reader, value: Value) -> None:
    reader.story.prompt = prompts_of(value)


def keep(reader: Reader, name: str, value: Value = None) -> None:
    reader.story.write(reader.story.kept, name, value)


def kept(reader: Reader, name: str) -> Value:
    reader.recalls += 1
    kinds: dict[str, Kind] = {"player": "player", "number": "number", "cards": "cards"}
    missing = Term(kinds.get(name, "other"), f"kept_{name}")
    value = reader.story.kept.get(name)
    if type(value) is Cases:
        return Cases(value.condition, value.then or missing, value.otherwise or missing)
    return missing if value is None else value


def _mark(reader: Reader, number: Value) -> Thing:
    """A flag's id. A card's own passcode is the usual one, and says nothing."""
    return None if type(number) is Number and number.value == reader.script.card_id else thing(number)


def _code(reader: Reader, number: Value) -> Thing:
    """An effect's code, which is a constant or the passcode of the card that sets it."""
    if type(number) is Number and not number.names and number.value > 100_000:
        return Term("other", "effect_of_card", (as_name(number),))
    return Term("other", "effect_code", (thing(as_kind(reader, number, "EFFECT")),))


def _deck_top(reader: Reader, player: Value, count: Value) -> Thing:
    """The top cards of a Deck, which may just have been excavated."""
    reader.recalls += 1
    last = reader.story.steps[-1] if reader.story.steps else None
    if type(last) is Action and (last.verb, last.side, last.amount) == ("excavate", player, count):
        return Result("card" if count == ONE else "cards", "excavated", last.number, last.verb)
    return Term("cards", "deck_top", (thing(player), thing(count)), reader.at)


def _define(reader: Reader, kind: str, number: Value, function: Value) -> None:
    reader.definitions[kind, thing(number)] = function


def _unpack(reader: Reader, table: Value = None, *_: Value) -> Value:
    return tuple(table.items) if type(table) is Table else reader.quote(reader.at)


def _type(reader: Reader, value: Value = None) -> Value:
    """As `aux.GetValueType` gives it."""
    named = {bool: "boolean", type(None): "nil", Table: "table", str: "string", Draft: "Effect"}.get(type(value))
    by_kind = {"number": "number", "player": "number", "card": "Card", "cards": "Group"}.get(kind_of(value) or "")
    if type(value) in FUNCTIONS:
        return "function"
    return named or by_kind or _gap(reader)


def _gap(reader: Reader, *_: Value) -> Unknown:
    reader.gaps += 1
    return reader.quote(reader.at)


def _is(reader: Reader, value: Value, constant: Value) -> bool:
    """Whether the two are known to be the same."""
    return value.value == constant.value if type(value) is type(constant) is Number else bool(value == constant)


_NAMES: dict[str, Callable[..., Value]] = {
    "Ask": ask,
    "Cards": cards,
    "Among": among,
    "Such": such,
    "Monsters": _monsters,
    "Materials": _materials,
    "Exists": _exists,
    "AtLeast": lambda reader, group, least=None: at_least(thing(group), thing(least or ONE), reader.at),
    "Pick": _pick,
    "Random": lambda reader, pick: replace(pick, random=True),
    "Enough": _enough,
    "Essential": essential,
    "Count": count,
    "First": _first,
    "Trait": _trait,
    "Total": _total,
    "ForEach": _for_each,
    "Change": _change,
    "Copy": _copy,
    "Place": place,
    "Players": players,
    "Lasts": lasts,
    "Effects": _effects,
    "When": when,
    "Routine": _routine,
    "Done": done,
    "Moved": _moved,
    "OneOf": _one_of,
    "Require": _require,
    "Then": _then,
    "Prompt": _prompt,
    "Keep": keep,
    "Kept": kept,
    "Mark": _mark,
    "Define": _define,
    "Defined": lambda reader, kind, number: reader.definitions.get((kind, thing(number))),
    "Unpack": _unpack,
    "Type": _type,
    "Equals": _is,
    "Yes": lambda reader, answer: Test("answer", answer, at=reader.at),
    "Check": group_test,
    "Code": _code,
    "DeckTop": _deck_top,
    "NotUnderstood": _gap,
}
