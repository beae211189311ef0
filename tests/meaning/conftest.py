import pytest

from explorer.analysis.session import Session
from explorer.contracts.files import load_contracts
from explorer.model.corpus import Recipe, SourceFile
from explorer.sources.load import load_cards, load_corpus, resolve_recipe
from tests.conftest import fetched

EVENT = "e,tp,eg,ep,ev,re,r,rp"


class Scripts:
    """A corpus whose scripts are read on demand, with no index."""

    def __init__(self, recipe, corpus):
        cards = load_cards(recipe, corpus.engine).cards
        self.session = Session.link(corpus.library, load_contracts(corpus.engine, []), cards, corpus.engine)
        self.files = {file.card_id: file for file in corpus.scripts}

    def analyse(self, card, card_id=100001):
        """`card` is a passcode of the corpus, or a script's text."""
        file = self.files.get(card) or SourceFile(f"c{card_id}.lua", card_id, card.encode(), "test", "")
        return self.session.analyse(file)

    def lines(self, card, card_id=100001):
        return [line for effect in self.analyse(card, card_id).description.effects for line in effect.lines]

    def steps(self, card):
        """What a page shows at first."""
        return [line.text for line in self.lines(card) if not line.boilerplate]

    def summary(self, card):
        return [f"[{line.heading}] {line.text}" for line in self.analyse(card).description.summary]


@pytest.fixture(scope="session")
def sample_scripts():
    recipe = resolve_recipe(Recipe(corpus="sample"))
    return Scripts(recipe, load_corpus(recipe))


@pytest.fixture(scope="session")
def rush_scripts():
    return Scripts(*fetched("rush"))


def card_with(top="", setup="", **bodies):
    """A Spell with one effect that has these callback bodies."""
    setters = "".join(f"e1:Set{field.title()}(cm.{field})\n" for field in bodies)
    functions = "".join(
        f"function cm.{field}({EVENT}{',chk,chkc' if field in ('cost', 'target') else ''})\n{body}\nend\n"
        for field, body in bodies.items()
    )
    return (
        "local cm,m=GetID()\nfunction cm.initial_effect(c)\nlocal e1=Effect.CreateEffect(c)\n"
        f"e1:SetType(EFFECT_TYPE_ACTIVATE)\n{setters}{setup}\nc:RegisterEffect(e1)\nend\n{top}\n{functions}"
    )


@pytest.fixture
def steps_of(sample_scripts):
    """The steps as "stage: text". Indents show depth, `~` marks boilerplate and `?` a choice."""

    def make(*args, **bodies):
        return [
            f"{line.stage}: {'  ' * line.depth}{'~' * line.boilerplate}{line.text}{' ?' * line.chooses}"
            for line in sample_scripts.lines(card_with(*args, **bodies))
        ]

    return make


@pytest.fixture
def resolution_of(steps_of):
    return lambda body, top="": [step.removeprefix("resolution: ") for step in steps_of(top, operation=body)]
