format: 1
engine: ygopro
helpers:
  RD.RegisterEquipEffect:
    fingerprints: ["51ee2024c7f8", "f04703810218"]
    summary: Registers the activation of an Equip Spell and the rule for which monsters may hold it.
    details: >-
      Activating it needs a monster on either field that passes `target`. The monster is picked at resolution and is not
      targeted. The bonus for the equipped monster needs `EFFECT_TYPE_EQUIP` effects of your own.
    params:
      - {name: card, type: Card, doc: The Equip Spell.}
      - {name: condition, type: function, optional: true, role: condition, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer], returns: boolean}, stages: [condition], doc: Condition of the activation; nil for none.}
      - {name: cost, type: function, optional: true, role: cost, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, chk integer], returns: boolean}, stages: [cost check, cost], doc: Cost of the activation; nil for none.}
      - {name: target, type: function, role: filter, callback: &equip_call {args: [c Card, e Effect, tp integer, activating boolean], returns: boolean}, stages: [legality check, resolution, continuous], doc: "Which monsters it can be equipped to. `activating` is true for the activation check and the selection, and false when the equip limit asks."}
      - {name: property, type: integer, optional: true, family: [EFFECT_FLAG], doc: Property flags of the activation.}
    returns:
      - {type: Effect, doc: "The activation, already registered. The equip limit is not returned."}
    acts: true
    chooses: true
    stages: [register]
    pitfalls:
      - "`target` is a card filter, not a target function."
      - The player can also pick face-down monsters and the opponent's monsters. To prevent that, test `Card.IsFaceup` and `Card.IsControler` in `target`.
      - "After it is equipped, the Spell stays even if its monster no longer passes `target`."
    related: [RD.EquipTarget, RD.EquipOperation, RD.EquipFilter]

  RD.EquipTarget:
    fingerprints: ["7d7f311998bf"]
    summary: "Builds the target function of an Equip Spell, which requires a suitable monster on either field and picks nothing."
    params:
      - {name: target, type: function, optional: true, role: filter, callback: *equip_call, stages: [legality check], doc: Which monsters it can be equipped to; nil allows any. `activating` is always true here.}
    returns:
      - {type: function, role: target, doc: A target function. On activation it sets the operation info for `CATEGORY_EQUIP`.}
    stages: [load, register]
    related: [RD.RegisterEquipEffect]

  RD.EquipOperation:
    fingerprints: ["880bcf6da633"]
    summary: "Builds the operation of an Equip Spell, in which the player picks a monster on either field and equips the Spell to it."
    details: >-
      Nothing is equipped if no monster passes. If the Spell is no longer related to its effect, the player still picks
      a monster, but nothing is equipped.
    params:
      - {name: target, type: function, optional: true, role: filter, callback: *equip_call, stages: [resolution], doc: Which monsters it can be equipped to; nil allows any. `activating` is always true here.}
    returns:
      - {type: function, role: operation, doc: An operation that returns nothing.}
    chooses: true
    stages: [load, register]
    related: [RD.RegisterEquipEffect]

  RD.EquipFilter:
    fingerprints: ["e2818df3068f"]
    summary: "Builds the value of an `EFFECT_EQUIP_LIMIT` effect, which accepts the monster already holding the card and any other that passes `target`."
    params:
      - {name: target, type: function, role: filter, callback: *equip_call, stages: [continuous], doc: "Which other monsters may hold the card. `tp` is its controller, and `activating` is always false here."}
    returns:
      - {type: function, role: value, doc: "A test `(e, c)`."}
    stages: [load, register]
    related: [RD.RegisterEquipEffect]
