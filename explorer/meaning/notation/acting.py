"""Adds steps to the story: actions, requirements and options."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from explorer.meaning import idioms
from explorer.meaning.operators import (
    ONE,
    kind_of,
    thing,
    truth,
)
from explorer.meaning.records import (
    YOU,
    Action,
    Condition,
    Kind,
    Number,
    Offer,
    Options,
    Pick,
    Requirement,
    Result,
    Term,
    Test,
    Thing,
)
from explorer.meaning.runtime import Table, Value, first

if TYPE_CHECKING:
    from explorer.meaning.reader import Reader

_GROUP_RESULTS = frozenset({"chosen", "paid", "excavated", "materials", "targeted", "summoned"})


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
    card_kind: Kind = "card" if _is_one(what, amount) else "cards"
    result: Value = Result(card_kind if word in _GROUP_RESULTS else "number", word, number, verb, what)
    story.lines[number] = reader.line(at)
    if not routine:
        story.latest[word] = number
    story.epoch += changes
    if changes and "duration" not in fields and (what is not None or "to" in fields):
        story.latest["moved"] = number
        story.last_move = Result(card_kind, "moved", number, verb, what)
        if verb == "draw" and not optional:
            top = Term("cards", "deck_top", (player or YOU, amount))
            story.write(story.drawn, (story.epoch - 1, top), story.last_move)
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
    values = value.items if type(value) is Table else (value,)
    return tuple(int(item.value) for item in values if type(item) is Number and item.value)


def done(reader: Reader, outcome: Value) -> Condition:
    return Test("succeeded", outcome, at=reader.at) if type(outcome) is Result else truth(outcome)


def one_of(reader: Reader, player: Value, *pairs: Value) -> None:
    """Each option is a prompt and a function."""
    offers = []
    epoch = reader.story.epoch
    for prompt, function in zip(pairs[::2], pairs[1::2], strict=False):
        _, steps = reader.story.capture(partial(reader.call, function, ()))
        offers.append(Offer(thing(player), steps, prompts=prompts_of(prompt), at=reader.at))
    reader.story.epoch = epoch + 1
    reader.story.steps.append(Options(thing(player), tuple(offers), reader.at))


def require(reader: Reader, value: Value) -> None:
    if (condition := truth(value)) is not True:
        reader.story.steps.append(Requirement(condition, at=reader.at))


def set_then(reader: Reader) -> None:
    reader.story.then = True


def set_prompt(reader: Reader, value: Value) -> None:
    reader.story.prompt = prompts_of(value)
