"""The grammar of English: articles, number, negation, lists, and the order of words around a noun."""

from collections.abc import Sequence

from msgspec import Struct

LANGUAGE = "en"
BEFORE_NOUN = ("state", "level", "attribute", "race", "type")  # the other slots are `after` and `with`
# A verb that starts a card's test: its negative, its plural and the plural's negative.
_VERBS = {
    "is": ("is not", "are", "are not"),
    "was": ("was not", "were", "were not"),
    "has": ("does not have", "have", "do not have"),
    "had": ("did not have", "had", "did not have"),
    "can": ("cannot", "can", "cannot"),
    "cannot": ("can", "cannot", "can"),
    "does": ("does", "do", "do"),
    "came": ("did not come", "came", "did not come"),
}
_ORDINALS = {2: "second", 3: "third"}
_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


class Noun(Struct, frozen=True):
    """The parts of a phrase for some cards, each worded already."""

    before: tuple[str, ...]  # "face-up", "Level 7"
    heads: tuple[str, ...]  # alternatives: "Spell", "Trap"
    after: tuple[str, ...] = ()  # "named X"
    having: tuple[str, ...] = ()  # "1000 ATK"
    clauses: str = ""  # "that can be Set"
    type_is_noun: bool = False  # the last word before the head can stand for it: "Dragon"

    def phrase(self, plural: bool = False) -> str:
        words = [f"{head}s" if plural else head for head in self.heads]
        heads = () if self.type_is_noun and not plural else (listed(words, "or"),)
        after = (*self.after, f"with {listed(self.having, 'and')}") if self.having else self.after
        return " ".join((*self.before, *heads, *([" and ".join(after)] if after else ())))


def with_article(phrase: str) -> str:
    is_vowel = phrase[:1] in "AEIOaeio" or (phrase[:1] == "U" and phrase[:3] != "Uni") or phrase.startswith("Xyz")
    return f"{'an' if is_vowel else 'a'} {phrase}"


def inflected(template: str, negated: bool, plural: bool) -> str:
    """The template of a card's test, which starts with a verb in the singular, in another form."""
    if not (negated or plural):
        return template
    verb, space, rest = template.partition(" ")
    stem = verb[:-2] if verb.endswith(("sses", "shes", "ches")) else verb.removesuffix("s")
    forms = _VERBS.get(verb) or (
        (f"does not {stem}", stem, f"do not {stem}") if stem != verb else (f"never {verb}", verb, f"never {verb}")
    )
    return forms[(2 if negated else 1) if plural else 0] + space + rest


def counted(template: str, is_one: bool) -> str:
    """`card(s)` in a template, after the number that it counts."""
    return template.replace("(s)", "" if is_one else "s")


def agreeing(form: str, plural: bool) -> str:
    return {"is": ("is", "are"), "it": ("it", "them"), "s": ("s", ""), "has": ("has", "have")}[form][plural]


def possessive(phrase: str) -> str:
    return f"{phrase}'" if phrase.endswith("s") else f"{phrase}'s"


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else _ENDINGS.get(number % 10, "th")
    return _ORDINALS.get(number, f"{number}{ending}")


def listed(items: Sequence[str], joiner: str) -> str:
    if len(items) < 3:
        return f" {joiner} ".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def sentence_case(text: str) -> str:
    end = len(text) - len(text.lstrip("(")) + 1 if text[:1] == "(" else 1
    return text[:end].upper() + text[end:]
