"""Damaged and extreme scripts: each is linked or refused with a finding, with work in proportion to its size."""

import os
import random
import re
import sys

import pytest

from explorer.analysis.session import Session
from explorer.contracts.files import load_contracts
from explorer.indexer.batches import Job, make_rows
from explorer.lua.reading import read_script
from explorer.model.corpus import SourceFile
from explorer.store.rows import Call

pytestmark = pytest.mark.slow

ROUNDS = int(os.environ.get("RUSH_EXPLORER_MUTATIONS", "600"))
CORPUS = "rush" if os.environ.get("RUSH_EXPLORER_BIG_TESTS") else "sample"
TOKEN = re.compile(r"""--[^\n]*|"[^"\n]*"|[\w.]+|\S""")
VALUES = (
    "nil;true;false;...;{};{{}};{...};{nil};0;-1;1.5;1e999;0/0;1<<63;1<<40;'';'\\255';cm;m;c;e;_G;RD;aux;Card;chk;#cm"
    ";cm[m];_G[m];function() end;function(...) return ... end;cm.initial_effect;GetID();Card.IsRace;aux.NOT(cm.filter)"
    ";Effect.CreateEffect();Effect.Clone;table.unpack({});aux.Stringid();aux.AND();RD.Filter();RD.Filter(nil)"
)


def read(text, name="c100001.lua"):
    card_id = int(name[1:-4]) if re.fullmatch(r"c\d+\.lua", name) else None
    return read_script(SourceFile(name, card_id, text.encode(errors="surrogateescape"), "test", name))


def rows_of(script, library):
    batch = make_rows([Job(1, "", script.file)], library).batch
    assert batch.scripts == 1
    assert script.chunk or script.findings
    return batch


def library_of(index):
    return Session.decode(index.local("library"), "utf-8")


def mutate(text, chance):
    """Mostly changes that leave valid Lua, because only that gets past the compiler."""
    for _ in range(chance.randint(1, 3)):
        lines, how = text.split("\n"), chance.random()
        words = [token for token in TOKEN.finditer(text) if token[0][0].isalnum()]
        if not words:
            break
        start, end = chance.choice(words).span()
        if how < 0.35:
            text = text[:start] + chance.choice(VALUES.split(";")) + text[end:]
        elif how < 0.6:
            text = text[:start] + chance.choice(words)[0] + text[end:]
        elif how < 0.75 and (arguments := list(re.finditer(r",[\w.]+(?=[,)])|(?<=\()[\w.,]+(?=\))", text))):
            start, end = chance.choice(arguments).span()
            text = text[:start] + text[end:]
        elif how < 0.95:
            line = lines.pop(chance.randrange(len(lines))) if how < 0.85 else chance.choice(lines)
            lines.insert(chance.randrange(len(lines) + 1), line)
            text = "\n".join(lines)
        else:
            text = text[:start] + chance.choice(["\0", "\udcff", "\r", "[[", "--[[", '"', "，"]) + text[start:]
    return text


def test_mutated_cards(request):
    index = request.getfixturevalue(CORPUS)
    library, linked = library_of(index), 0
    cards = index.rows("SELECT script, source FROM scripts WHERE card_id IS NOT NULL ORDER BY script")
    for seed in range(ROUNDS):
        chance = random.Random(seed)
        name, text = chance.choice(cards)
        script = read(mutate(text, chance), name)
        rows_of(script, library)
        linked += script.chunk is not None
    assert linked > ROUNDS / 5


def test_mutated_libraries(request):
    index = request.getfixturevalue(CORPUS)
    sources = dict(index.rows("SELECT script, source FROM scripts WHERE card_id IS NULL ORDER BY script"))
    files = {name: read(text, name).file for name, text in sources.items()}
    cards = index.rows("SELECT script, source FROM scripts WHERE card_id IS NOT NULL ORDER BY script")
    contracts, linked = load_contracts("ygopro", []), 0
    for seed in range(ROUNDS // 10):
        chance = random.Random(seed)
        name = chance.choice(list(sources))
        script = read(mutate(sources[name], chance), name)
        if script.chunk:
            library = Session.link(list((files | {name: script.file}).values()), contracts, {})
            for other in (script, *(read(text, card) for card, text in chance.sample(cards, 8))):
                rows_of(other, library)
            linked += 1
    assert linked > ROUNDS / 60


def numbered(template, count):
    return "\n".join(template.replace("@+1", str(n + 1)).replace("@", str(n)) for n in range(count))


def card(top="", body=""):
    return (
        f"local cm,m=GetID()\n{top}\nfunction cm.op(e,tp,eg,ep,ev,re,r,rp,chk) local c=e:GetHandler()\n{body}\nend\n"
        "function cm.initial_effect(c) local e=Effect.CreateEffect(c) e:SetType(16) e:SetTarget(cm.op) end"
    )


def as_filter(function):
    return card(f"function cm.f(c) {function} end", "Duel.GetMatchingGroup(cm.f,tp,4,0,nil)")


DEEP = {
    "sum": card(body="Duel.Draw(tp," + "1+" * 240 + "1,0)"),
    "conjunction": as_filter("return " + "c:IsFaceup() and " * 240 + "true"),
    "method chain": card(body="c" + ":GetOwner()" * 240),
    "member chain": card(body="return cm" + ".a" * 240),
    "concatenation": card(body="return " + "'a'.." * 180 + "'a'"),
    "not": as_filter("return " + "not " * 180 + "c:IsFaceup()"),
    "brackets": as_filter("return " + "(c:IsFaceup() or (c:IsRace(1) and " * 45 + "true" + "))" * 45),
    "tables": card(body="Debug.Message(" + "{" * 180 + "}" * 180 + ")"),
    "calls": card(body="Duel.Draw(tp," + "math.abs(" * 180 + "1" + ")" * 180 + ",0)"),
    "wrappers": card(body="Duel.GetMatchingGroup(" + "aux.NOT(" * 180 + "Card.IsFaceup" + ")" * 180 + ",tp,4,0,nil)"),
    "ifs": card(body="if c:IsFaceup() then " * 180 + "Duel.Draw(tp," + "1+" * 240 + "1,0) " + "end " * 180),
    "ifs in a filter": as_filter("if c:IsFaceup() then " * 180 + "return true " + "end " * 180),
    "loops": card(body="while c:IsFaceup() do " * 180 + "Duel.Draw(tp,1,0) " + "end " * 180),
    "closures": card(body="eg:ForEach(function(c) " * 90 + "Duel.Draw(tp,1,0) " + "end) " * 90),
    "recursive table": card("cm.t={} cm.t.t=cm.t local t={1} t[2]=t", "RD.AddFusionProcedure(c,cm.t,t)"),
    "recursive filter": as_filter("return cm.f(c) and cm.f(c)"),
    "doubled mask": card("local a=RACE_DRAGON " + "local a=a|a " * 150, "c:IsRace(a)"),
    "doubled text": card("local a='a' " + "local a=a..a " * 150, "Debug.Message(a)"),
    "doubled test": as_filter("local a=c:IsFaceup() " + "local a=a and a " * 150 + "return a"),
    "doubled wrapper": card(
        "cm.f0=Card.IsFaceup\n" + numbered("cm.f@+1=aux.OR(cm.f@,cm.f@)", 60), "eg:Filter(cm.f60,nil)"
    ),
}


@pytest.mark.parametrize("name", DEEP)
def test_deep_scripts_are_linked(sample, name):
    script = read(DEEP[name])
    assert script.findings == []
    assert rows_of(script, library_of(sample)).cells[Call]


@pytest.mark.parametrize(
    "text",
    ["return " + "1+" * 100_000 + "1", "x" + "()" * 100_000, "return " + "{" * 100_000, "do " * 300 + "end " * 300],
)
def test_deeper_scripts_are_refused(text):
    script = read(text)
    assert script.chunk is None
    assert [finding.severity for finding in script.findings] == ["error"]


LONG = {
    "calls": lambda n: card(body=numbered("Duel.Draw(tp,@,0)", n)),
    "locals": lambda n: card(body=numbered("do local a=@ a=a+1 ::l@:: end", n)),
    "elseif": lambda n: card(
        body="local a if a then " + numbered("elseif c:IsCode(@) then a=function() end", n) + " end a()"
    ),
    "early returns": lambda n: as_filter(numbered("if c:IsCode(@) then return true end", n)),
    "filters": lambda n: card(
        numbered("function cm.f@(c) return c:IsLevel(@) end", n), numbered("eg:Filter(cm.f@,nil)", n)
    ),
    "one filter": lambda n: card("function cm.f(c) return c:IsLevel(1) end", numbered("eg:Filter(cm.f,nil)", n)),
    "call chain": lambda n: card(numbered("function cm.f@(c) return cm.f@+1(c) end", n), "cm.f0(c)"),
    "conflicts": lambda n: card(numbered("function cm.f@(c) cm.f@+1(c) end", n), numbered("cm.f@(c)", n) + " cm.f0(e)"),
    "wrapper chain": lambda n: card(
        "cm.f0=Card.IsFaceup " + numbered("cm.f@+1=aux.NOT(cm.f@)", n), f"eg:Filter(cm.f{n},nil)"
    ),
    "table chain": lambda n: card("cm.t0={} " + numbered("cm.t@+1={cm.t@}", n), f"return cm.t{n}"),
    "list": lambda n: card("local t={" + numbered("@,", n) + "}", numbered("Debug.Message(t[ev],t,@)", n)),
    "effects": lambda n: card(body=numbered("do local e=Effect.CreateEffect(c) e:SetCode(@) e:Clone() end", n)),
    "shared callback": lambda n: card(
        "function cm.g(e,tp) " + numbered("Duel.Draw(tp,@,0)", n) + " end",
        numbered("do local e=Effect.CreateEffect(c) e:SetType(16) e:SetOperation(cm.g) end", n),
    ),
    "undefined names": lambda n: card(body=numbered("RD.Nothing@(x@,cm.y@)", n)),
    "arguments": lambda n: card(body="local t={" + numbered("c:IsCode(@),", n) + "}"),
}


def steps_for(text, library):
    """Lines of Python that were run: a measure of work that does not depend on the machine."""
    steps = 0

    def count(*_):
        nonlocal steps
        steps += 1
        return count

    earlier = sys.gettrace()
    sys.settrace(count)
    try:
        script = read(text)
        rows_of(script, library)
    finally:
        sys.settrace(earlier)
    assert script.chunk
    return steps


@pytest.mark.parametrize("name", LONG)
def test_work_grows_in_proportion(sample, name):
    small, large = (steps_for(LONG[name](count), library_of(sample)) for count in (100, 400))
    assert large < 6 * small


@pytest.mark.parametrize("name", ["elseif", "call chain", "wrapper chain", "table chain"])
def test_long_chains_need_no_deep_stack(sample, name):
    assert rows_of(read(LONG[name](3000)), library_of(sample)).cells[Call]


def test_recursive_helpers_end(index_of):
    library = (
        "function aux.Again(c) local e=Effect.CreateEffect(c) aux.Again(c) aux.Other(c) return e end\n"
        "function aux.Other(c) aux.Again(c) aux.Other(c) end\n"
        "Loop={} Loop.self=Loop aux.T={} aux.T.t=aux.T aux.T.f=function() end Alias=aux.T\n"
        "Duel.LoadScript('procedure.lua')"
    )
    index = index_of({"procedure.lua": library, "c100001.lua": "function c100001.initial_effect(c) aux.Again(c) end"})
    assert index.rows("SELECT DISTINCT constructor FROM effects") == [("aux.Again",)]


def test_a_bad_script_costs_no_other(index_of):
    index = index_of({"c100001.lua": "x" + "()" * 5000, "c100002.lua": "if", "c100003.lua": "Duel.Draw(0,1,0)"})
    assert index.rows("SELECT script, compiles FROM scripts WHERE card_id ORDER BY 1") == [
        ("c100001.lua", 0),
        ("c100002.lua", 0),
        ("c100003.lua", 1),
    ]
    assert index.rows("SELECT helper FROM callsites WHERE card_id") == [("Duel.Draw",)]
