"""Texts, and the precedents that the sample has for them. The command and the site must both give these.

A clause is its text, then the helpers of its first precedent and the words that differ there. `None` is for a
clause that needs no code, and an empty tuple for one that has no precedent.
"""

CASES = {
    "Pay 1,200 LP.": [("Pay 1,200 LP", ("RD.CostPayLP", ["500"]))],
    "[REQUIREMENT]\r\nNone\r\n[EFFECT]\r\nInflict 300 damage to your opponent. Zzz qqq.": [
        ("None", None),
        ("Inflict 300 damage to your opponent", ("RD.Damage", ["400"])),
        ("Zzz qqq", ()),
    ],
    # The heading tells a cost from an effect that reads alike.
    "[REQUIREMENT] Send the top 3 cards of your Deck to the Graveyard.": [
        ("Send the top 3 cards of your Deck to the Graveyard", ("RD.CostSendDeckTopToGrave", ["2"]))
    ],
    "[EFFECT] Send the top 3 cards of your Deck to the Graveyard.": [
        ("Send the top 3 cards of your Deck to the Graveyard", ("RD.SendDeckTopToGraveAndExists", []))
    ],
    "send one Sea Serpent-Type monster from your hand to the GY": [
        ("send one Sea Serpent-Type monster from your hand to the GY", ("RD.CostSendHandToGrave", ["Machine"]))
    ],
    "“Draw 1, card. 😀” + “B”": [
        ("“Draw 1, card. 😀” + “B”", ("RD.AddFusionProcedure", ['"Stormroost Hatchling"', '"Stormroost Kestrel"']))
    ],
    "[EFFECT] mill 3": [("mill 3", ("RD.SendDeckTopToGraveAndExists", ["Send the top card of your Deck to the GY"]))],
    "RD/XX01-JP001\n【条件】\n支付８００基本分才能發動。\n\n【效果】\n自己回复800基本分。那之后，自己可以抽两张。": [
        ("支付８００基本分才能發動", ("RD.CostPayLP", ["500"])),
        ("自己回复800基本分", ("RD.Recover", [])),
        ("那之后，自己可以抽两张", ("RD.CanDraw", ["1"])),
    ],
    "回血500": [("回血500", ("RD.Recover", ["自己", "复800基本分"]))],
    "constructor __proto__ toString": [("constructor __proto__ toString", ())],
}

REFUSED = {"RD/AA01-JP003 [EFFECT]": "at least 3", "x" * 20_001: "longer than", "Draw 1. " * 101: "100 clauses"}
