"""Requests on the sample, with the hit that must come first. Python and the browser both run every one."""

import random

from explorer.queries.search import search

FIRST = {
    # Passcodes, set numbers and paths
    "199000041": 199000041,
    "１９９００００４１": 199000041,
    "c199000041.lua": 199000041,
    "script/c199000041.lua": 199000041,
    r"D:\ygo\expansions\script\c199000041.lua:12": 199000041,
    "RD/SMP1-EN041": 199000041,
    "smp1en041": 199000041,
    # Names, whole and in part
    "Downburst": 199000045,
    "Downburst (Rush)": 199000045,
    "dównbürst": 199000045,
    "ｕｐｄｒａｆｔ　Ｆｕｓｉｏｎ": 199000040,
    "fusion updraft": 199000040,
    "updraft fusions": 199000040,
    "nvilclou": 199000033,
    "lamplighter’s": 199000020,
    "lamplighters": 199000020,
    "Lanternwick Wick Trimmer": 199000005,  # before its reprint
    "壶": 199000067,
    "茶馆的老": 199000064,
    # One slip
    "Dwonburst": 199000045,
    "updraft fuson": 199000040,
    "fusion updrafft": 199000040,
    "RD.Drwa": "RD.Draw",
    "c:IsRaec(RACE_DRAGON)": "Card.IsRace",
    "LOCATION_GRAEV": "LOCATION_GRAVE",
    # Helpers and constants by name, and as pasted
    "RD.CreateFusionEffect": "RD.CreateFusionEffect",
    "RushDuel.CreateFusionEffect": "RD.CreateFusionEffect",
    "shduel.createfusione": "RD.CreateFusionEffect",
    "ＲＤ。CreateFusionEffect(": "RD.CreateFusionEffect",
    "ateFusionEff": "RD.CreateFusionEffect",
    "Auxiliary.Stringid": "aux.Stringid",
    "Duel.Draw": "Duel.Draw",  # also the end of RushDuel.Draw
    "RD.Draw(tp,1)": "RD.Draw",
    "c:IsRace(": "Card.IsRace",
    "\tif tc:IsRace(RACE_DRAGON) then": "Card.IsRace",
    "e1:GetOwner()": "Effect.GetOwner",
    "tc:GetOwner()": "Card.GetOwner",
    "cm.cost=RD.CostPayLP(500)": "RD.CostPayLP",
    "CostHandToGrave": "RD.CostSendHandToGrave",
    "location_grave": "LOCATION_GRAVE",
    # By meaning
    "gain atk": "RD.AttachAtkDef",
    "def atk lowers": "RD.AttachAtkDef",
    "攻击力上升": "RD.AttachAtkDef",
    "攻擊力上升": "RD.AttachAtkDef",
    "send from hand to graveyard as cost": "RD.CostSendHandToGrave",
    "send from hand to GY as cost": "RD.CostSendHandToGrave",
    "how do I discard a card as a cost?": "RD.CostSendHandToGrave",
    "把手牌送去墓地作为代价": "RD.CostSendHandToGrave",
    "pay life pionts": "RD.CostPayLP",
    "支付基本分": "RD.CostPayLP",
    "roll a die": "Duel.TossDice",
    "掷骰子": "Duel.TossDice",
}

# These need only the same hits in both.
OTHERS = (
    *("draw cards", "mill", "融合", "茶", "e", "1", "199", "!", "constructor", "__proto__", "𠮷", "İß", "a b", "RD."),
    *("your deck", '"from your hand"', "hand from your", "send to the gy", "monsters draws", "100%", "a_b", '"'),
    *("RushDuel.Attach", "ｌｏｃａｔｉｏｎ＿ｇｒａｖｅ，", "aux.Stringid(m,", "function CM", "，"),
    *("if chk==0 then", 'cm.name="Downburst"', "level >= 7"),
)


def with_a_slip(name, chance):
    """One character dropped, added or changed, or two swapped."""
    at = chance.choice([at for at in range(len(name) - 1) if name[at].isalnum()])
    other = chance.choice("aeinorstlm" if name[at].isascii() else "的大天之魔力王战")
    slip = chance.choice(("", other, name[at] + other, None))
    return name[:at] + (name[at + 1] + name[at] + name[at + 2 :] if slip is None else slip + name[at + 1 :])


def seeded_requests(index, count):
    """Names with a slip, and pieces of summaries and clauses."""
    chance = random.Random(1)
    names = index.column("SELECT name FROM cards WHERE length(name) > 2 UNION SELECT helper FROM helpers")
    prose = index.column("SELECT text FROM clauses UNION SELECT summary FROM helpers WHERE summary NOT NULL")
    pieces = [text[: chance.randint(2, 40)] for text in chance.sample(prose, count)]
    return [with_a_slip(name, chance) for name in chance.sample(names, count)] + pieces


def named(index, request, limit=50):
    """The passcodes and names that are found, the best first."""
    hits = search(index, request, limit=limit)
    return [hit.card_id or hit.name for hit in hits if hit.kind not in ("text", "code")]
