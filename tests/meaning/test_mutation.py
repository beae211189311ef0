"""A change to what a script does changes its steps."""

import random
from collections import Counter

from explorer.sources.load import load_corpus, resolve_recipe
from tests.meaning.conftest import Scripts
from tests.meaning.mutation import mutations

KINDS = {"number", "constant", "side", "test", "SetCondition", "SetValue", "SetCost", "line"}


def told(analysis):
    effects = analysis.description.effects
    return [(effect.headline, [(line.stage, line.depth, line.text) for line in effect.lines]) for effect in effects]


def survivors(scripts, card_ids, rng, per_card):
    """The changes that leave the steps as they were, and how many of each kind were tried."""
    tried, survived = Counter(), []
    for card_id in card_ids:
        original = scripts.analyse(card_id)
        found, before, text = list(mutations(original.linked)), told(original), original.text
        for kind, start, end, new in rng.sample(found, min(per_card, len(found))):
            tried[kind] += 1
            if told(scripts.analyse(text[:start] + new + text[end:], card_id)) == before:
                survived.append((card_id, original.linked.chunk.line(start), text[start:end], new.strip()))
    return survived, tried


def test_every_change_to_the_sample_shows(sample_scripts):
    sound = [card for card, file in sample_scripts.files.items() if b"teaching example" not in file.data]
    survived, tried = survivors(sample_scripts, sound, random.Random(1), 1000)
    assert survived == []
    assert tried.keys() == KINDS and tried.total() > 300


def test_seeded_changes_to_real_scripts_show(rush_scripts):
    rng = random.Random(12)
    survived, tried = survivors(rush_scripts, rng.sample(sorted(rush_scripts.files), 250), rng, 3)
    assert survived == []
    assert tried.keys() == KINDS and tried.total() > 600


def test_seeded_changes_to_generated_scripts_show(recipe_of):
    recipe, rng = resolve_recipe(recipe_of("generated")), random.Random(12)
    scripts = Scripts(recipe, load_corpus(recipe))
    survived, tried = survivors(scripts, sorted(scripts.files), rng, 1)
    assert survived == []
    assert tried.keys() == KINDS - {"SetValue"} and tried.total() > 200
