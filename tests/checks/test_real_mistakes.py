"""Mistakes that the pinned Rush corpus is known to hold."""

from collections import Counter

from explorer.checks.rules import RULES

KNOWN = {
    ("c120120034.lua", 24, "check-mismatch"),
    ("c120217067.lua", 6, "wrong-category"),
    ("c120222057.lua", 36, "check-mismatch"),
    ("c120290039.lua", 3, "missing-procedure"),
    ("RDLimit.lua", 371, "unregistered-effect"),
    ("c120109017.lua", 29, "undefined-member"),
    ("c120109033.lua", 35, "empty-prompt"),
    ("c120109035.lua", 6, "empty-prompt"),
    ("c120109048.lua", 22, "undefined-variable"),
    ("c120112006.lua", 1, "script-without-card"),
    ("c120117001.lua", 1, "script-without-card"),
    ("c120135003.lua", 1, "script-without-card"),
    ("c120140028.lua", 22, "wrong-stage"),
    ("c120150035.lua", 27, "empty-prompt"),
    ("c120185017.lua", 1, "script-without-card"),
    ("c120199045.lua", 29, "number-as-bool"),
    ("c120205047.lua", 17, "missing-callback-argument"),
    ("c120208061.lua", 26, "empty-prompt"),
    ("c120217025.lua", 9, "undefined-member"),
    ("c120217025.lua", 34, "duplicate-definition"),
    ("c120222063.lua", 31, "empty-prompt"),
    ("c120235012.lua", 39, "number-as-bool"),
    ("c120238034.lua", 8, "empty-prompt"),
    ("c120253009.lua", 6, "empty-prompt"),
    ("c120253041.lua", 11, "duplicate-flag"),
    ("c120253059.lua", 4, "undefined-variable"),
    ("c120256002.lua", 7, "empty-prompt"),
    ("c120257027.lua", 8, "empty-prompt"),
    ("c120259002.lua", 11, "undefined-variable"),
    ("c120260032.lua", 20, "unused-member"),
    ("c120260068.lua", 28, "missing-callback-argument"),
    ("c120261038.lua", 20, "shifted-argument"),
    ("c120261045.lua", 37, "undefined-member"),
    ("c120261051.lua", 27, "undefined-variable"),
    ("c120277042.lua", 43, "shifted-argument"),
    ("c120283030.lua", 25, "duplicate-effect"),
    ("c120283047.lua", 7, "duplicate-flag"),
    ("c120285023.lua", 27, "wrong-constant-family"),
    ("c120285041.lua", 10, "empty-prompt"),
    ("c120290006.lua", 40, "empty-prompt"),
    ("c120290007.lua", 20, "index-out-of-range"),
    ("c120291002.lua", 31, "empty-prompt"),
}


def test_every_known_mistake_is_found(rush):
    assert KNOWN - set(rush.rows("SELECT script, line, rule FROM findings")) == set()


def test_the_totals_are_those_in_the_manual(rush):
    """A change here calls for reading the new findings, and for new figures in docs/accuracy.md."""
    found = rush.rows("SELECT severity, rule FROM findings")
    totals = Counter(severity for severity, rule in found if RULES[rule].family != "Card text")
    assert totals == {"error": 27, "warning": 88}
