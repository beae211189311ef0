format: 1
engine: ygopro
helpers:
  RD.InitLegend:
    fingerprints: ["a8c2809d2ee5"]
    summary: A hook that the Rush rules call as the Duel starts; it does nothing, because its body is commented out.
    details: Legend Cards are recognised by the `TYPE_LEGEND` bit of their database type, which needs no setting up.
    returns: []
    related: [RD.InitLegendCard, RD.IsLegendCard]

  RD.InitLegendCard:
    fingerprints: ["12c509b59a46"]
    summary: Marks a card as a Legend Card wherever it is, unless attached under another card, with an `EFFECT_LEGEND_CARD` effect that cannot be negated.
    details: The effect's value is the passcode of the card's original name. The library's only use of this function is commented out.
    params:
      - {name: c, type: Card, doc: The card to mark.}
    returns: []
    acts: true
    related: [RD.InitLegend, RD.EnableFakeLegend]

  RD.IsLegendCard:
    fingerprints: ["9b6ffbb15ad6", "86ba05b8e25d"]
    summary: Tests whether a card is a Legend Card or is currently treated as one.
    details: It passes with `TYPE_LEGEND` or with an `EFFECT_LEGEND_CARD` effect, such as that of `RD.EnableFakeLegend`. A change of name makes no difference.
    params:
      - &card {name: card, type: Card, doc: The card to test.}
    returns: &boolean
      - {type: boolean}
    sql: "type_value & 8 != 0 OR NULL"
    related: [RD.EnableFakeLegend, RD.IsLegendCode]

  RD.IsLegendCode:
    fingerprints: ["ca4fa9676983"]
    summary: Tests whether a card currently has one of the given names, by calling `Card.IsCode`.
    params:
      - *card
      - {name: "...", type: integer, label: passcodes, role: passcode, family: [CARD], doc: Passcodes of the names; one match is enough. A nil can cut off those after it.}
    returns: *boolean
    sql: "coalesce(alias, card_id) = {...} OR (card_id = {...} AND card_id IN (78734254, 13857930, 1784686, 11082056, 46232525))"
    pitfalls: [It does not test for a Legend Card. Any card that has taken the name passes.]
    related: [Card.IsCode, RD.IsLegendCard]

  RD.IsSameCode:
    fingerprints: ["3dac837cc784"]
    summary: Tests whether two cards currently share a name, changed names included.
    params: &pair
      - {name: card1, type: Card, doc: The card to test.}
      - {name: card2, type: Card, doc: The card to compare it with.}
    returns: *boolean
    related: [RD.IsSameOriginalCode]

  RD.IsSameOriginalCode:
    fingerprints: ["475674faa980"]
    summary: Tests whether two cards share an original name, whatever effects have renamed them to.
    params: *pair
    returns: *boolean
    related: [RD.IsSameCode]

  RD.EnableChangeCode:
    fingerprints: ["1dfae32b3617", "1da155a42108"]
    summary: Gives a card a lasting effect that changes its name while it is in certain locations.
    details: It also lists `code` as a name that the card mentions, through `aux.AddCodeList`.
    params:
      - {name: c, type: Card, doc: The card being set up.}
      - {name: code, type: integer, role: passcode, family: [CARD], doc: Passcode of the name it takes.}
      - {name: location, type: integer, optional: true, family: [LOCATION], doc: "Where the name applies; on the field, only while face-up. Nil means `LOCATION_MZONE` for a monster and `LOCATION_SZONE` for any other card."}
      - name: condition
        type: function
        optional: true
        role: condition
        callback: {args: [e Effect], returns: boolean}
        stages: [continuous]
        doc: The name applies only while this is true; nil adds no condition.
    returns: &registered
      - {type: Effect, doc: "The effect, already registered."}
    acts: true
    stages: [register]
    pitfalls: ["The new name replaces the old one, so `Card.IsCode` does not match the card's own passcode while the effect applies."]
    related: [RD.ChangeCode, RD.AddContinuousEffect]

  RD.EnableFakeLegend:
    fingerprints: ["ef6bab713eec"]
    summary: Has a card treated as a Legend Card while it is in certain locations, by an effect that cannot be negated.
    params:
      - {name: card, type: Card, doc: The card being set up.}
      - {name: location, type: integer, family: [LOCATION], doc: "Where it counts as a Legend Card; on the field, only while face-up."}
    returns: *registered
    acts: true
    stages: [register]
    pitfalls: ["The card does not gain `TYPE_LEGEND`. `RD.IsLegendCard` sees the effect; `Card.IsType` does not."]
    related: [RD.IsLegendCard]
