"""For each rule whose examples are in words, what fills a folder with the wrong one and with the right one."""

from codecs import BOM_UTF8

from tests.meaning.conftest import card_with
from tests.sources.source_files import write, write_cdb

SCRIPT = "local cm,m=GetID()\nfunction cm.initial_effect(c)\nend\n"
LANTERN = "Lantern={}\nfunction Lantern.Heal(tp) Duel.Recover(tp,300,REASON_EFFECT) end\n"


def files(contents):
    return lambda folder: write(folder, contents)


def spell(text, operation, setup="", **prompts):
    script = card_with(setup=f"e1:SetCode(EVENT_FREE_CHAIN) {setup}", operation=operation)
    row = {100001: {"type": 0x2, "desc": text, **prompts}}
    return lambda folder: write_cdb(write(folder, {"c100001.lua": script}) / "cards.cdb", row)


BURN, DAMAGE = "Inflict 700 damage to your opponent.", "Duel.Damage(1-tp,700,REASON_EFFECT)"
PAY = "e1:SetCost(RD.CostPayLP(500))"
PROMPTS = {"str2": "Gain 500 LP?", "str3": "Draw 1 card?"}

EXAMPLE_FILES = {
    "differs-from-text": (spell(BURN, DAMAGE.replace("700", "100")), spell(BURN, DAMAGE)),
    "missing-from-script": (spell(f"{BURN} Then, gain 500 LP.", DAMAGE), spell(BURN, DAMAGE)),
    "missing-from-text": (
        spell(f"[REQUIREMENT] None [EFFECT] {BURN}", DAMAGE, PAY),
        spell(f"[REQUIREMENT] Pay 500 LP. [EFFECT] {BURN}", DAMAGE, PAY),
    ),
    "wrong-prompt": (
        spell("You can draw 1 card.", "RD.CanDraw(aux.Stringid(m,1),tp,1)", **PROMPTS),
        spell("You can draw 1 card.", "RD.CanDraw(aux.Stringid(m,2),tp,1)", **PROMPTS),
    ),
    "unloaded-file": (
        files({"c100001.lua": f"{SCRIPT}Lantern.Heal(0)", "lantern.lua": LANTERN}),
        files({"c100001.lua": f'Duel.LoadScript("lantern.lua")\n{SCRIPT}Lantern.Heal(0)', "lantern.lua": LANTERN}),
    ),
    "script-without-card": (
        lambda folder: write_cdb(write(folder, {"c100003.lua": SCRIPT}) / "cards.cdb", {100001: {}}),
        lambda folder: write_cdb(write(folder, {"c100001.lua": SCRIPT}) / "cards.cdb", {100001: {}}),
    ),
    "card-data": (
        lambda folder: write_cdb(folder / "cards.cdb", {100001: {}, 100002: {}}, "DELETE FROM texts WHERE id=100002"),
        lambda folder: write_cdb(folder / "cards.cdb", {100001: {}, 100002: {}}),
    ),
    "never-loaded": (
        files({"c0100001.lua": SCRIPT}),
        files({"c100001.lua": SCRIPT}),
    ),
    "missing-script": (
        lambda folder: write_cdb(folder / "cards.cdb", {100001: {"type": 0x2}}),
        lambda folder: write_cdb(folder / "cards.cdb", {100001: {"type": 0x11}}),
    ),
    "passcode-too-large": (
        files({"c977100001.lua": SCRIPT}),
        files({"c77100001.lua": SCRIPT}),
    ),
    "byte-order-mark": (
        files({"c100001.lua": BOM_UTF8 + SCRIPT.encode()}),
        files({"c100001.lua": SCRIPT}),
    ),
    "encoding": (
        files({"c100001.lua": f"--效果\n{SCRIPT}".encode("gbk")}),
        files({"c100001.lua": f"--效果\n{SCRIPT}"}),
    ),
    "unreadable": (
        files({"c100001.lua": f"{SCRIPT}local n=1{'+1' * 999}"}),
        files({"c100001.lua": f"{SCRIPT}local n=1{'+1' * 99}"}),
    ),
    "shadowed-file": (
        files({"a/c100001.lua": SCRIPT, "b/c100001.lua": f"{SCRIPT}--new"}),
        files({"a/c100001.lua": SCRIPT, "b/c100001.lua": SCRIPT}),
    ),
    "skipped-file": (
        files({"c100002.lua": SCRIPT, "c100001100001.lua": SCRIPT}),
        files({"c100002.lua": SCRIPT, "c100001.lua": SCRIPT}),
    ),
}
