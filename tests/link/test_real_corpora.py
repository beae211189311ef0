"""Exact figures for the pinned corpora. RUSH_EXPLORER_BIG_TESTS=1 adds the two large ones."""

import os
import re
import shutil
import subprocess

import pytest

from explorer.lua.reading import read_script
from explorer.sources.load import load_corpus

CARD_CALLS = "callsites WHERE card_id IS NOT NULL AND kind = 'call'"
LUAC = shutil.which("luac5.4")
big = pytest.mark.skipif(not os.environ.get("RUSH_EXPLORER_BIG_TESTS"), reason="needs RUSH_EXPLORER_BIG_TESTS=1")


@pytest.mark.parametrize(
    ("rows", "count"),
    [
        ("cards", 2956),
        ("scripts WHERE card_id IS NOT NULL", 2551),
        ("scripts WHERE loads", 183),
        (CARD_CALLS, 58553),
        (f"{CARD_CALLS} AND callee LIKE ':%'", 32136),
        (f"{CARD_CALLS} AND helper GLOB 'RD.*'", 9318),
        (f"{CARD_CALLS} AND callee GLOB 'RushDuel.*'", 1),
        ("helpers WHERE helper GLOB 'RD.*'", 408),
        ("helpers WHERE helper GLOB 'RD.[^_]*'", 389),
        ("helpers WHERE helper GLOB 'RD.*' AND helper IN (SELECT helper FROM callsites WHERE card_id)", 255),
        ("(SELECT DISTINCT helper FROM " + CARD_CALLS + " AND helper GLOB 'RD.*')", 252),
        (f"{CARD_CALLS} AND helper = 'RD.CreateFusionEffect'", 42),
        (f"{CARD_CALLS} AND helper = 'RD.CreateRitualEffect'", 20),
        (f"{CARD_CALLS} AND helper = 'RD.SelectAndDoAction'", 847),
        (f"{CARD_CALLS} AND helper = 'RD.CanSelectAndDoAction'", 395),
        (f"{CARD_CALLS} AND helper = 'RD.AttachAtkDef'", 539),
        (f"{CARD_CALLS} AND helper = 'RD.CostSendHandToGrave'", 284),
        (f"{CARD_CALLS} AND helper = 'RD.AddFusionProcedure'", 263),
        (f"{CARD_CALLS} AND helper = 'RD.FusionToDeck'", 2),
        ("callsites WHERE card_id AND kind = 'reference' AND helper = 'RD.FusionToDeck'", 25),
        (f"{CARD_CALLS} AND helper = 'RD.RitualSummon'", 0),
        ("arguments WHERE card_id AND helper = 'RD.AddFusionProcedure' AND param = 'sub' AND state = 'omitted'", 255),
        ("arguments WHERE card_id AND helper = 'RD.AddFusionProcedure' AND param = 'insf' AND state = 'omitted'", 263),
    ],
)
def test_rush_figures(rush, rows, count):
    assert rush.value(f"SELECT count(*) FROM {rows}") == count


def test_rush_load_order(rush):
    assert rush.rows("SELECT value, script FROM constants WHERE name = 'RACE_ALL'") == [(0xFFFFFFFF, "RDBase.lua")]
    assert rush.value("SELECT script FROM helpers WHERE helper = 'Group.ForEach'") == "RDBase.lua"
    definers = [
        name
        for (name,) in rush.rows(
            "SELECT script FROM scripts WHERE source LIKE '%function RushDuel.ConfirmCardFilter(%'"
        )
    ]
    order = rush.value("SELECT source FROM scripts WHERE script = 'special.lua'")
    assert len(definers) == 2
    assert rush.value("SELECT script FROM helpers WHERE helper = 'RD.ConfirmCardFilter'") == max(
        definers, key=order.index
    )


def test_methods_resolve(large):
    resolved = "resolution IN ('receiver', 'inferred')"
    assert large.value(f"SELECT avg({resolved}) FROM {CARD_CALLS} AND callee LIKE ':%'") >= 0.995


@pytest.mark.skipif(not LUAC, reason="needs luac5.4")
@pytest.mark.parametrize(
    "name", ["sample", "generated", "rush", pytest.param("standard", marks=big), pytest.param("edopro", marks=big)]
)
def test_call_counts_equal_those_of_the_compiler(name, recipe_of):
    corpus = load_corpus(recipe_of(name))
    different = {}
    for file in (*corpus.library, *corpus.scripts):
        listing = subprocess.run([LUAC, "-l", "-p", "-"], input=file.data, capture_output=True, check=True).stdout
        compiled = len(re.findall(rb"^\t\d+\t\[\d+\]\t(?:TAIL)?CALL ", listing, re.MULTILINE))
        chunk = read_script(file, corpus.encoding, corpus.engine).chunk
        parsed = chunk and sum(len(function.calls) for function in chunk.functions)
        if parsed != compiled:
            different[file.name] = parsed, compiled
    assert corpus.scripts
    assert different == {}
