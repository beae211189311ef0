"""The names that a contract's meaning can use. docs/contracts.md describes each.

`Is.face_up(c)`, `Number.level(c)` or `Do.draw{amount=1}` make the record of that word. The other names build the
records that have a shape of their own, or reach what earlier steps left behind.
"""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from explorer.meaning.lexicon import WORD_CLASSES
from explorer.meaning.notation import acting, basics, card_sets, lasting, recalling
from explorer.meaning.operators import ONE, at_least, thing
from explorer.meaning.records import Test
from explorer.meaning.runtime import Namespace, Native, Value


def look_up(path: str) -> Value:
    word_class, _, word = path.partition(".")
    if word and word_class in WORD_CLASSES:
        return Native(partial(acting.act, word) if word_class == "Do" else partial(basics.make_word, word_class, word))
    if path in WORD_CLASSES:
        return Namespace(path)
    return Native(_NAMES[path]) if path in _NAMES else None


_NAMES: dict[str, Callable[..., Value]] = {
    "Ask": basics.ask,
    "Cards": card_sets.cards,
    "Among": card_sets.among,
    "Such": card_sets.such,
    "Monsters": card_sets.only_monsters,
    "Materials": card_sets.materials,
    "Exists": card_sets.exists,
    "AtLeast": lambda reader, group, least=None: at_least(thing(group), thing(least or ONE), reader.at),
    "Pick": card_sets.pick_from,
    "Random": lambda reader, pick: replace(pick, random=True),
    "Enough": card_sets.enough,
    "Essential": card_sets.essential,
    "Count": card_sets.count,
    "First": card_sets.first_of,
    "Trait": card_sets.trait,
    "Total": card_sets.total,
    "ForEach": card_sets.for_each,
    "Change": card_sets.change,
    "Copy": card_sets.copy,
    "Place": card_sets.place,
    "Players": lasting.players,
    "Lasts": lasting.lasts,
    "Effects": lasting.effects,
    "When": basics.when,
    "Routine": basics.as_routine,
    "Done": acting.done,
    "Moved": recalling.moved,
    "OneOf": acting.one_of,
    "Require": acting.require,
    "Then": acting.set_then,
    "Prompt": acting.set_prompt,
    "Keep": recalling.keep,
    "Kept": recalling.kept,
    "Mark": basics.mark,
    "Define": recalling.define,
    "Defined": lambda reader, kind, number: reader.definitions.get((kind, thing(number))),
    "Unpack": basics.unpack,
    "Type": basics.type_name,
    "Equals": basics.equals,
    "Yes": lambda reader, answer: Test("answer", answer, at=reader.at),
    "Check": card_sets.group_test,
    "Code": basics.effect_code,
    "DeckTop": recalling.deck_top,
    "NotUnderstood": basics.not_understood,
}
