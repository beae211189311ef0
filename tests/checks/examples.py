"""A wrong and a right example of every rule. The tests run them, and docs/rules.md is made from them."""

from codecs import BOM_UTF8
from textwrap import dedent
from typing import NamedTuple

from tests.sources.source_files import write, write_cdb


class Code(NamedTuple):
    """Lines of a card script, after `local cm,m=GetID()`. The right form is the wrong one with one edit."""

    about: str
    text: str
    edit: tuple[str, str]

    @property
    def bad(self):
        return dedent(self.text).strip("\n")

    @property
    def good(self):
        assert self.bad.count(self.edit[0]) == 1
        return self.bad.replace(*self.edit)


class Files(NamedTuple):
    """For what cannot be shown as code: words for each case, and a function that fills a folder with it."""

    about: str
    bad: str
    make_bad: object
    good: str
    make_good: object


def files(contents):
    return lambda folder: write(folder, contents)


def effect(*lines):
    body = "".join(f"    {line}\n" for line in lines)
    return f"function cm.initial_effect(c)\n    local e1=Effect.CreateEffect(c)\n{body}end\n"


def ignition(role, *lines):
    """An effect with one callback, whose body is the lines."""
    setup = effect("e1:SetType(EFFECT_TYPE_IGNITION)", f"e1:Set{role.title()}(cm.{role})", "c:RegisterEffect(e1)")
    chk = ",chk" if role in ("cost", "target") else ""
    body = "".join(f"    {line}\n" for line in lines)
    return f"{setup}function cm.{role}(e,tp,eg,ep,ev,re,r,rp{chk})\n{body}end\n"


def function(heading, *lines):
    return f"function cm.{heading}\n" + "".join(f"    {line}\n" for line in lines) + "end\n"


def operation(*lines):
    return function("operation(e,tp)", *lines)


SCRIPT = "local cm,m=GetID()\nfunction cm.initial_effect(c)\nend\n"
LANTERN = "Lantern={}\nfunction Lantern.Heal(tp) Duel.Recover(tp,300,REASON_EFFECT) end\n"
COST = "cm.cost=RD.CostSendHandToGrave(cm.costfilter,1,1)\n"
COST_FILTER = function("costfilter(c)", "return c:IsRace(RACE_AQUA)")
TWO_EFFECTS = (
    "e1:SetType(EFFECT_TYPE_IGNITION)",
    "c:RegisterEffect(e1)",
    "local e2=Effect.CreateEffect(c)",
    "e2:SetType(EFFECT_TYPE_IGNITION)",
)

EXAMPLES = {
    "undefined-variable": Code(
        "Lua reads an unknown name as a global, which is nil. The usual causes are a filter that uses `tp` without"
        " taking it and a line copied from another function. Another card's table, such as `c12345`, counts too: it"
        " exists only while that card is in the duel. Testing a global for nil is not reported.",
        function("filter(c)", "return tc:IsRace(RACE_DRAGON)"),
        ("tc:", "c:"),
    ),
    "undefined-constant": Code(
        "The engine reads a nil number as 0, so a misspelt constant often fails without any error.",
        function("filter(c)", "return c:IsRace(RACE_SPELLCASTOR)"),
        ("CASTOR", "CASTER"),
    ),
    "undefined-helper": Code(
        "A call raises an error. A nil that is passed as a filter lets every card through.",
        operation("RD.Drew()"),
        ("Drew", "Draw"),
    ),
    "undefined-method": Code(
        "The method is misspelt, or it belongs to another class than the receiver's.",
        function("filter(c,tp)", "return c:IsFaceup() and c:IsController(tp)"),
        ("IsController", "IsControler"),
    ),
    "undefined-member": Code(
        "A nil callback is skipped and a nil filter accepts every card, so the card works, but wrongly.",
        function("tdfilter(c)", "return c:IsAbleToDeck()")
        + function("condition(e,tp)", "return Duel.IsExistingMatchingCard(cm.thfilter,tp,LOCATION_GRAVE,0,1,nil)"),
        ("cm.thfilter", "cm.tdfilter"),
    ),
    "use-before-definition": Code(
        "Lines outside functions run from the top down while the file loads. Inside a function, order is free.",
        COST + COST_FILTER,
        (COST + COST_FILTER.strip(), COST_FILTER + COST.strip()),
    ),
    "unloaded-file": Files(
        "The game loads only its own library and each card's script. Any other file must be loaded by one of them.",
        "a card that calls `Lantern.Heal`, which `lantern.lua` defines",
        files({"c100001.lua": f"{SCRIPT}Lantern.Heal(0)", "lantern.lua": LANTERN}),
        'the same card with `Duel.LoadScript("lantern.lua")` as its first line',
        files({"c100001.lua": f'Duel.LoadScript("lantern.lua")\n{SCRIPT}Lantern.Heal(0)', "lantern.lua": LANTERN}),
    ),
    "index-out-of-range": Code(
        "Only lists that never change are checked.",
        "local list={100002}\n" + function("filter(c)", "return c:IsCode(list[2])"),
        ("[2]", "[1]"),
    ),
    "accidental-global": Code(
        "All scripts run in one Lua state. Names that start with `_`, constants at the top of a file, saved engine"
        " functions and globals that are first tested for nil count as deliberate.",
        operation("ct=Duel.GetFieldGroupCount(tp,LOCATION_MZONE,0)", "Duel.Draw(tp,ct,REASON_EFFECT)"),
        ("ct=", "local ct="),
    ),
    "duplicate-definition": Code(
        "Callbacks are attached after the whole file has loaded, so every effect gets the last definition.",
        function("filter1(c)", "return c:IsFaceup()") + function("filter1(c)", "return c:IsFacedown()"),
        ("1(c)\n    return c:IsFacedown", "2(c)\n    return c:IsFacedown"),
    ),
    "unused-member": Code(
        "Either a setter is missing or the function is left over. Members that the library reads, such as"
        " `fusion_mat_filter`, and data that other cards may read are not reported.",
        effect("e1:SetType(EFFECT_TYPE_IGNITION)", "c:RegisterEffect(e1)")
        + function("condition(e,tp)", "return Duel.GetLP(tp)<=2000"),
        ("    c:Reg", "    e1:SetCondition(cm.condition)\n    c:Reg"),
    ),
    "wrong-script-table": Code(
        "This happens when a script is copied and the passcode in it is not changed. The example is `c100001.lua`.",
        "function c100002.initial_effect(c)\nend",
        ("c100002", "c100001"),
    ),
    "too-few-arguments": Code(
        "The engine counts arguments, so even a nil must be written. Leaving out optional arguments of a library"
        " helper is not reported. The script's own functions are checked by what they read.",
        function("condition(e,tp)", "return Duel.IsExistingMatchingCard(Card.IsFaceup,tp,LOCATION_MZONE,0,1)"),
        ("0,1)", "0,1,nil)"),
    ),
    "too-many-arguments": Code(
        "Lua drops the surplus. It is often an argument from another helper's signature.",
        function("filter(c)", "return c:IsRace(RACE_DRAGON,RACE_WYRM)"),
        ("DRAGON,", "DRAGON+"),
    ),
    "shifted-argument": Code(
        "Reported in place of a wrong type or family when one slip explains it: arguments left out, one too many,"
        " two swapped, or a colon where a dot belongs.",
        operation("RD.ChangePosition(e:GetHandler(),POS_FACEUP_ATTACK)"),
        (",POS", ",e,tp,REASON_EFFECT,POS"),
    ),
    "wrong-type": Code(
        "Types come from the contracts. The engine reads anything but a number as 0, and any number as true.",
        operation("local g=Duel.GetFieldGroup(tp,LOCATION_MZONE,0)", "Duel.Draw(tp,g,REASON_EFFECT)"),
        ("tp,g,", "tp,#g,"),
    ),
    "wrong-constant-family": Code(
        "Constants are plain numbers, so the engine reads one as whatever has that value in the expected family.",
        function("filter(c)", "return c:IsRace(ATTRIBUTE_LIGHT)"),
        ("IsRace", "IsAttribute"),
    ),
    "missing-callback-argument": Code(
        "A filter gets the card and then only the extra arguments of the call. The condition of an effect that"
        " applies all the time gets only `e`. A parameter that is tested for nil counts as optional.",
        function("filter(c,tp)", "return c:IsControler(tp)")
        + function("condition(e,tp)", "return Duel.IsExistingMatchingCard(cm.filter,tp,LOCATION_MZONE,0,1,nil)"),
        ("nil)", "nil,tp)"),
    ),
    "void-result": Code(
        "The result is always nil, so `if f()` never passes and `f()~=0` always does.",
        operation("if Duel.ShuffleDeck(tp) then RD.Draw() end"),
        ("if Duel.ShuffleDeck(tp) then RD.Draw() end", "Duel.ShuffleDeck(tp)\n    RD.Draw()"),
    ),
    "number-as-bool": Code(
        "Only nil and false are false in Lua. Counts, flags and the results of most actions are numbers.",
        operation("if RD.Draw() then Duel.Recover(tp,500,REASON_EFFECT) end"),
        ("Draw()", "Draw()~=0"),
    ),
    "mismatched-comparison": Code(
        "Values of different types are never equal, and ordering them raises an error.",
        function("condition(e,tp)", "return Duel.GetMatchingGroup(Card.IsFaceup,tp,LOCATION_MZONE,0,nil)==2"),
        ("Group(", "GroupCount("),
    ),
    "not-precedence": Code(
        "`not` binds more tightly than a comparison, so a Boolean is compared with the other side.",
        function("filter(c)", "return not c:GetAttack()==0"),
        ("not c:GetAttack()==0", "c:GetAttack()~=0"),
    ),
    "duplicate-flag": Code(
        "Adding a bit twice carries into the next bit. A flag that a named mask such as `RESETS_STANDARD` already"
        " holds counts too. With `|` the repeat is harmless, and is only a warning.",
        operation("e:SetCategory(CATEGORY_TOHAND+CATEGORY_GRAVE_ACTION+CATEGORY_TOHAND)"),
        ("+CATEGORY_TOHAND", ""),
    ),
    "unregistered-effect": Code(
        "An effect that is returned, stored, granted by another effect or registered by a helper is not reported.",
        effect("e1:SetType(EFFECT_TYPE_SINGLE)", "e1:SetCode(EFFECT_PIERCE)"),
        ("PIERCE)", "PIERCE)\n    c:RegisterEffect(e1)"),
    ),
    "duplicate-effect": Code(
        "Another effect was almost always meant.",
        effect(*TWO_EFFECTS, "c:RegisterEffect(e2)", "RD.AddContinuousEffect(c,e2,e2)"),
        ("e2,e2", "e1,e2"),
    ),
    "overwritten-setter": Code(
        "A setter replaces; it does not add. Changing a copy or a helper's effect, and calling a setter for the"
        " first time after `RegisterEffect`, are not reported.",
        effect("e1:SetCategory(CATEGORY_DRAW)", "e1:SetCategory(CATEGORY_DAMAGE)", "c:RegisterEffect(e1)"),
        (")\n    e1:SetCategory(CATEGORY_DAMAGE", "+CATEGORY_DAMAGE"),
    ),
    "misplaced-setter": Code(
        "The line was copied from the effect above and still names it.",
        effect(*TWO_EFFECTS, "e1:SetCountLimit(1)", "e2:SetRange(LOCATION_MZONE)", "c:RegisterEffect(e2)"),
        ("e1:SetCount", "e2:SetCount"),
    ),
    "prompt-during-check": Code(
        "The engine calls a condition, and a cost or target with `chk` 0, to learn what is legal. The target of a"
        " summon procedure may prompt, and is not reported.",
        ignition("cost", "if chk==0 then return Duel.SelectYesNo(tp,aux.Stringid(m,0)) end"),
        ("Duel.SelectYesNo(tp,aux.Stringid(m,0)) end", "true end\n    Duel.SelectYesNo(tp,aux.Stringid(m,0))"),
    ),
    "action-during-check": Code(
        "Usually the `chk==0` line is missing. Bookkeeping that the engine allows, such as labels and flags, is not"
        " reported.",
        ignition("cost", "Duel.SendtoGrave(e:GetHandler(),REASON_COST)"),
        ("Duel.Send", "if chk==0 then return true end\n    Duel.Send"),
    ),
    "wrong-stage": Code(
        "A helper's contract names the stages that it is for. Here the damage is dealt before the effect resolves.",
        ignition("target", "if chk==0 then return true end", "RD.Damage(1-tp,500)"),
        ("RD.Damage", "RD.TargetDamage"),
    ),
    "empty-prompt": Code(
        "`aux.Stringid(code,n)` reads column `str(n+1)` of the card's row.",
        operation("RD.CanDraw(aux.Stringid(m,2),tp,1)"),
        ("m,2", "m,1"),
    ),
    "unknown-passcode": Code(
        "Only arguments that a contract marks as passcodes are checked, so flag ids are not.",
        function("filter(c)", "return c:IsCode(100020)"),
        ("100020", "100002"),
    ),
    "script-without-card": Files(
        "The card is not in the database yet, or one of the two passcodes is wrong. Such a script gets no findings"
        " about its own prompts.",
        "`c100003.lua`, with a database that has only card 100001",
        lambda folder: write_cdb(write(folder, {"c100003.lua": SCRIPT}) / "cards.cdb", {100001: {}}),
        "`c100001.lua`, with that database",
        lambda folder: write_cdb(write(folder, {"c100001.lua": SCRIPT}) / "cards.cdb", {100001: {}}),
    ),
    "card-data": Files(
        "A row lacks its other half, has an id that is no passcode, or holds a value of the wrong kind.",
        "a card with a row in `datas` and none in `texts`",
        lambda folder: write_cdb(folder / "cards.cdb", {100001: {}, 100002: {}}, "DELETE FROM texts WHERE id=100002"),
        "a row in both",
        lambda folder: write_cdb(folder / "cards.cdb", {100001: {}, 100002: {}}),
    ),
    "never-loaded": Files(
        "The file's name, its place in a pack or game folder, or its size keeps the game from opening it. Or the card's"
        " row does: it is a Normal Monster, or its alias makes it another artwork of a card.",
        "`c0100001.lua`, with a leading zero",
        files({"c0100001.lua": SCRIPT}),
        "`c100001.lua`",
        files({"c100001.lua": SCRIPT}),
    ),
    "missing-script": Files(
        "Every card but a Normal Monster needs one. A database is taken to be there only for its passcodes, and is not"
        " reported, if more than 20 of its cards and more than half of them lack a script.",
        "a Spell in the database, with no script",
        lambda folder: write_cdb(folder / "cards.cdb", {100001: {"type": 0x2}}),
        "a Normal Monster in the database, with no script",
        lambda folder: write_cdb(folder / "cards.cdb", {100001: {"type": 0x11}}),
    ),
    "no-effect": Code(
        "The game calls this one function to give a card its effects. An empty one is reported only for a Spell, a Trap"
        " or an Effect Monster.",
        function("inital_effect(c)", "c:EnableReviveLimit()"),
        ("inital", "initial"),
    ),
    "passcode-too-large": Files(
        "YGOPro's passcodes end at 268,435,455. EDOPro has no such limit.",
        "`c977100001.lua`",
        files({"c977100001.lua": SCRIPT}),
        "`c77100001.lua`",
        files({"c77100001.lua": SCRIPT}),
    ),
    "syntax": Code(
        "The verdict and the message are those of Lua 5.4's compiler. No other rule runs on the file.",
        function("filter(c)", "return c:IsLevel(7，8)"),
        ("，", ","),
    ),
    "byte-order-mark": Files(
        "Some Windows editors add one. The YGOPro engine takes it for code.",
        'a script saved as "UTF-8 with BOM"',
        files({"c100001.lua": BOM_UTF8 + SCRIPT.encode()}),
        'the script saved as "UTF-8"',
        files({"c100001.lua": SCRIPT}),
    ),
    "encoding": Files(
        "The script runs, but its comments and strings are shown wrongly."
        " If all your scripts use another encoding, name it with `index --encoding`.",
        "a Chinese comment saved as GBK",
        files({"c100001.lua": f"--效果\n{SCRIPT}".encode("gbk")}),
        "the comment saved as UTF-8",
        files({"c100001.lua": f"--效果\n{SCRIPT}"}),
    ),
    "unreadable": Files(
        "The script is left out of the index, and nothing else in it is checked.",
        "a sum of 1,000 terms",
        files({"c100001.lua": f"{SCRIPT}local n=1{'+1' * 999}"}),
        "a sum of 100 terms",
        files({"c100001.lua": f"{SCRIPT}local n=1{'+1' * 99}"}),
    ),
    "shadowed-file": Files(
        "The file that is not used may be the one that was edited.",
        "`a/c100001.lua` and `b/c100001.lua` with different code",
        files({"a/c100001.lua": SCRIPT, "b/c100001.lua": f"{SCRIPT}--new"}),
        "the same code in both",
        files({"a/c100001.lua": SCRIPT, "b/c100001.lua": SCRIPT}),
    ),
    "skipped-file": Files(
        "It is named like a copy and has no original beside it,"
        " its passcode is too large, or it is a link that leads outside the corpus.",
        "`c100001100001.lua`, whose passcode was pasted twice",
        files({"c100002.lua": SCRIPT, "c100001100001.lua": SCRIPT}),
        "`c100001.lua`",
        files({"c100002.lua": SCRIPT, "c100001.lua": SCRIPT}),
    ),
    "unknown-rule": Code(
        "Write a reason after the rule names, behind `--` or in parentheses.",
        "counter=0 -- rush-explorer: ignore accidental-global, acidental-global",
        (", acidental-global", " (shared with its token)"),
    ),
}
