"""Fills a contract's sentence templates from one call."""

import re
from abc import abstractmethod
from functools import cache, lru_cache

from msgspec import Struct

from explorer.contracts.templates import parameters_in, pieces
from explorer.describe import labels
from explorer.describe.english import set_off_clauses, with_article
from explorer.describe.logic import Tree
from explorer.describe.nouns import SUBJECT, THE_SUBJECT, Binding, Nouns
from explorer.link.arguments import default_of, list_items
from explorer.link.library import Callee
from explorer.link.values import NIL, OPPONENT, UNKNOWN, YOU, Value, integer_of, truth
from explorer.lua import syntax as s
from explorer.model.contract import Param

__all__ = ["FILTER_ROLES", "Binding", "Operand", "Phrases"]

FILTER_ROLES = frozenset({"filter", "material", "extra_material", "summon_candidate", "affected"})
_COUNTED = re.compile(r"((?<!to )(?<![\d.])1 (?:\w+ )?)?\b(\w+)\(s\)")
# A filter's first clause may leave only one of the two places.
_YOUR_PLACES = {
    "on the field": "on your field",
    "in the Monster Zone": "in your Monster Zone",
    "in the hand": "in your hand",
}
_NARROWED = re.compile(rf"in your hand or on your field that (?:is|are) ({'|'.join(_YOUR_PLACES)})(?:( and)|$)")
_TRAIT = re.compile(r"the ([\w -]+) of \{\w+\}")
_FILTER_FORMATTERS = frozenset({"plural", "some", "few", "a"})
_NOT_STORED = {
    "player": Value("integer", gloss="the target player"),
    "number": Value("integer", gloss="the number stored at activation"),
}
_AFTER_A_NOUN = (" to ", " into ", " on ", " can", " until ")
_FIXED_GLOSSES = frozenset({SUBJECT, YOU.gloss, OPPONENT.gloss, "this card", "this effect"})
_LETTERS = "XYZWVU"


class Operand(Struct, gc=False):
    """What one parameter gets."""

    value: Value
    node: s.Node | None
    param: Param


class _Slot(Struct):
    """What a name in a helper's templates stands for: a parameter, or a number."""

    param: Param
    place: int  # among the fixed parameters; -1 if it is not one
    default: list[Operand]


_Piece = tuple[str, list[_Slot], bool, str, str]  # formatter, slots, whether it words a filter, bracket, text


class Phrases(Nouns):
    paying = False  # a cost is being paid
    _amounts: list[str] | None = None  # those of the template being filled that take words to say

    @abstractmethod
    def callback_tree(self, operand: Operand, binding: Binding | None, subject: Value) -> Tree: ...

    @abstractmethod
    def filter_parts(self, operand: Operand, binding: Binding, plural: bool) -> tuple[str, str]: ...

    @abstractmethod
    def function_words(self, operand: Operand, binding: Binding | None) -> str:
        """What a function gives, or when it accepts."""

    @abstractmethod
    def is_predicate(self, operand: Operand) -> bool: ...

    def stored(self, kind: str) -> Value:
        return self.story.stored.get(kind) or _NOT_STORED[kind]

    def operands(self, binding: Binding, name: str) -> list[Operand]:
        return self._operands(binding, self._slot(binding.callee, name))

    def _slot(self, callee: Callee, name: str) -> _Slot:
        memo: dict[tuple[Callee, str], _Slot] = self.library.memos["slots"]
        if (slot := memo.get((callee, name))) is None:
            param = next((p for p in callee.contract.params if p.name == name), Param(name))
            place = callee.fixed.index(param) if param in callee.fixed else -1
            default = Value("integer", int(name)) if name.isdigit() else default_of(self.linked, callee, param)
            slot = memo[callee, name] = _Slot(param, place, [Operand(default or NIL, None, param)])
        return slot

    def _operands(self, binding: Binding, slot: _Slot) -> list[Operand]:
        param, place = slot.param, slot.place
        if param.name == "...":
            return [Operand(value, node, param) for value, node in binding.extras()]
        if 0 <= place < len(binding.params) and binding.params[place] is param:
            if (value := binding.args[place]).type != "nil":
                return [Operand(value, binding.nodes[place], param)]
        elif binding.spread and not param.name.isdigit():
            return [Operand(UNKNOWN, None, param)]
        return [Operand(self.stored(param.recalls), None, param)] if param.recalls else slot.default

    def _plan(self, template: str, callee: Callee) -> list[_Piece]:
        """A template with its names looked up."""
        memo: dict[tuple[Callee, str], list[_Piece]] = self.library.memos["plans"]
        if (plan := memo.get((callee, template))) is None:
            plan = memo[callee, template] = []
            for formatter, names, bracket, text in pieces(template):
                slots = [self._slot(callee, name) for name in names]
                of_filter = bool(slots) and slots[0].param.role in FILTER_ROLES and names[0] != "..."
                plan.append((formatter, slots, of_filter or formatter in _FILTER_FORMATTERS, bracket, text))
        return plan

    def fill(self, template: str, binding: Binding) -> str:
        """Most steps recur word for word across cards, so they are kept by all that the words depend on."""
        key = self._fill_key(template, binding)
        memo = self.library.memos["filled"]
        words: str | None = memo.get(key)
        if words is None:
            words = self._fill(template, binding)
            if key:
                memo[key] = words
        return words

    def _fill_key(self, template: str, binding: Binding) -> tuple[object, ...] | None:
        """None if the words may depend on more than constants, cards and filters."""
        names, card_id = _names_that_matter(template), self.linked.card_id
        key: list[object] = [template, binding.callee.name, binding.spread, self.paying]
        if stored := self.story.stored:
            key += stored.items()
        for place, param in enumerate(binding.params):
            if param is None or param.name not in names:
                key.append(None)
                continue
            value, node = binding.args[place], binding.nodes[place]
            if value.const is not None:
                if value.const == card_id and "flag(" in template:
                    return None
                key.append(value)
            elif value.type == "nil" or value.gloss in _FIXED_GLOSSES:
                key.append(value)
            elif param.role in FILTER_ROLES and value.type == "function":
                key.append(self.callback_tree(Operand(value, node, param), binding, THE_SUBJECT))
            elif value.ref is None and (value.type or "").startswith(("Card", "Group")):
                key.append(self.noun(node, value))
            else:
                return None
        return tuple(key)

    def _fill(self, template: str, binding: Binding) -> str:
        outer, self._amounts = self._amounts, []
        amounts = self._amounts
        parts: list[str] = []
        opened: int | None = None  # where the [optional part] that is being filled starts
        wanted = True
        clauses, in_place = "", False  # a filter's clauses wait for the end of a <place> that follows it
        for formatter, slots, of_filter, bracket, text in self._plan(template, binding.callee):
            if bracket:
                in_place = bracket == "<" or (in_place and bracket != ">")
            if clauses and not in_place:
                parts.append(clauses)
                clauses = ""
            if text:
                if parts and text.startswith(_AFTER_A_NOUN):
                    parts[-1] = set_off_clauses(parts[-1])
                parts.append(text)
            elif slots:
                operands = self._operands(binding, slots[0])
                if of_filter and opened is not None:
                    wanted &= _is_given(operands)
                for slot in slots[1:]:
                    operands = operands + self._operands(binding, slot)
                if operands and of_filter:
                    head, tail = self._filter(formatter, operands, binding)
                    parts.append(head + tail if in_place else head)
                    clauses = clauses if in_place else tail
                    continue
                if opened is not None:
                    wanted &= _is_given(operands) or (formatter == "stat" and operands[0].value.const == 0)
                words = self._format(formatter, operands, binding) if operands else "nothing"
                # Or the waiting clauses would seem to be about the group in which the cards are sought.
                is_compound = clauses and not formatter and (" among " in words or " that " in words)
                parts.append(f"({words})" if is_compound else words)
            elif bracket == "[":
                opened, wanted = len(parts), True
            elif bracket == "<":
                wanted = True  # it is the place that decides, since a nil filter means any card there
            elif bracket == "]":
                if not wanted:
                    del parts[opened:]
                opened = None
        words = "".join(parts) + clauses
        self._amounts = outer
        if "hand or on your field that" in words:
            words = _NARROWED.sub(lambda m: _YOUR_PLACES[m[1]] + " that" * bool(m[2]), words)
        if "(s)" in words:
            words = _COUNTED.sub(lambda m: m[1] + m[2] if m[1] else f"{m[2]}s", words)
            words = words.replace("top 1 card", "top card").replace("bottom 1 card", "bottom card")
        if amounts:
            used = [f"{x} = {a}" for x, a in zip(_LETTERS, amounts, strict=False) if re.search(rf"\b{x}\b", words)]
            words += f" ({'; '.join(used)})" if used else ""
        return words

    def _filter(self, formatter: str, operands: list[Operand], binding: Binding) -> tuple[str, str]:
        count = operands[-1]
        one = len(operands) == 1 or count.value.const == 1
        head, tail = self.filter_parts(operands[0], binding, not one)
        if head == "nothing":
            return head, tail
        if formatter == "few":
            return f"no {head}" if one else f"fewer than {self.words(count, binding)} {head}", tail
        if formatter in ("some", "a"):
            return with_article(head) if one else f"{self.words(count, binding)} or more {head}", tail
        return head, tail

    def _format(self, formatter: str, operands: list[Operand], binding: Binding) -> str:
        first, last = operands[0], operands[-1]
        match formatter:
            case "" | "either" | "stat":
                if first is last:
                    return self.words(first, binding)
                joiner = " + " if first.param.role == "material_slot" else " or "
                return joiner.join([self.words(operand, binding) for operand in operands])
            case "count":
                return " to ".join({self.words(operand, binding): None for operand in operands})
            case "where" | "who":
                return self._sides(formatter, first, last, binding)
            case "is":
                return "is" if first.value.const == 1 else "are"
            case "it":
                return "it" if first.value.const == 1 else "them"
            case "signed":
                number = first.value.const
                return f"{number:+}" if type(number) in (int, float) else self.words(first, binding)
            case "lasts":
                count = last.value if last is not first else NIL
                if known := labels.lifetime(self.library, first.value, count):
                    return known
                return f"until {self.quote(first.node)}" if first.node else "for a time that is not known"
            case "flag" if first.value.const is not None and first.value.const == self.linked.card_id:
                return "this card's flag"
        words = self.words(first, binding)
        match formatter:
            case "whose":
                return "your" if words == "you" else f"{words}'s"
            case "have":
                return "" if words == "you" else f"have {words} "
            case "flag":
                return f"flag {words}"
        return labels.cards_of(words)

    def _sides(self, formatter: str, own: Operand, other: Operand, binding: Binding) -> str:
        """Ranges are relative to the call's player, who may be the opponent."""
        name = _viewer(binding.callee)
        player = self.operands(binding, name)[0] if name else None
        if player and player.value.gloss == OPPONENT.gloss:
            own, other = other, own
        viewer = None
        if player and player.value.gloss not in (YOU.gloss, OPPONENT.gloss) and own.value != other.value:
            viewer = self.words(player, binding)
        if formatter == "where":
            places = (None if o.value.const == 0 or o.value == NIL else self.words(o, binding) for o in (own, other))
            return labels.place(next(places), next(places), viewer) or "in no location"
        if own.value.const is None or other.value.const is None:
            return f"the players given by {self.words(own, binding)} and {self.words(other, binding)}"
        return labels.players(bool(own.value.const), bool(other.value.const), viewer)

    def words(self, operand: Operand, binding: Binding) -> str:
        value, param = operand.value, operand.param
        number, role = integer_of(value), param.role
        if number is not None:
            if role in ("passcode", "material_slot"):
                return labels.card_name(self.library, number)
            if role == "player" and not value.names:
                return f"player {number}"
            joiner = " and " if "SUMMON_TYPE" in param.family else " or "  # a summon type needs all its bits
            return labels.labels(self.library, value, param.family, joiner) or str(number)
        if role == "material_slot" and (items := list_items(self.linked, value)):
            return f"({' or '.join(self.words(Operand(item, None, param), binding) for item in items)})"
        if role in FILTER_ROLES or (role == "material_slot" and value.type == "function"):
            return "".join(self.filter_parts(operand, binding, False))
        if value.const is True:
            return ""
        if value.type == "nil":
            return "none"
        if type(value.ref) is Callee and (trait := _TRAIT.fullmatch(value.ref.contract.says or "")):
            return trait[1]
        words = self.function_words(operand, binding) if value.type == "function" else self.noun(operand.node, value)
        is_amount = role != "player" and not self.is_predicate(operand)
        return self._amount(words) if is_amount and "integer" in param.type else words

    def _amount(self, words: str) -> str:
        """A number that takes several words would break up the sentence, so a letter stands in for it."""
        amounts = self._amounts
        if amounts is None or " " not in words or len(amounts) == len(_LETTERS):
            return words
        if words not in amounts:
            amounts.append(words)
        return _LETTERS[amounts.index(words)]


@lru_cache(maxsize=1024)
def _viewer(callee: Callee) -> str | None:
    players = [param.name for param in callee.fixed if param.role == "player"]
    return "tp" if "tp" in players else "player" if "player" in players else None


@cache
def _names_that_matter(template: str) -> set[str]:
    """Locations are seen from the call's player, whether or not the template names that parameter."""
    return parameters_in(template) | {"tp", "player"}


def _is_given(operands: list[Operand]) -> bool:
    for operand in operands:
        if truth(operand.value) is not False and (operand.value.const != 0 or operand.param.role == "player"):
            return True
    return False
