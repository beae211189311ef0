format: 1
engine: ygopro
helpers:
  RD.RegisterUnionEffect:
    fingerprints: ["c45a460350d5"]
    summary: Gives a Union monster the effect that equips it to another face-up monster on your field.
    details: >-
      It registers an Ignition effect that works in the Monster Zone. To activate it, the player needs a free Spell & Trap
      Zone and another monster that passes `target`. The player picks that monster at resolution. The bonus for the
      equipped monster needs effects of your own, usually with `aux.IsUnionState` as their condition.
    params:
      - &union {name: card, type: Card, doc: The Union monster.}
      - {name: target, type: function, role: filter, callback: {args: [c Card, e Effect, re Effect|nil], returns: boolean}, stages: [legality check, resolution], doc: "Decides which monsters it can be equipped to. It is called only for face-up monsters. `re` is nil, unless another effect asks through `RD.CheckUnionEquip`; then `re` is that effect."}
      - {name: condition, type: function, optional: true, role: condition, callback: {args: &event [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer], returns: boolean}, stages: [condition], doc: The condition of the effect. Pass nil for none.}
      - {name: cost, type: function, optional: true, role: cost, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, chk integer], returns: boolean}, stages: [cost check, cost], doc: The cost of the effect. Pass nil for none.}
      - &operation {name: operation, type: function, optional: true, role: action, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, tc Card]}, stages: [resolution], doc: "Runs after the attempt to equip. Its ninth argument, `tc`, is the picked monster."}
      - &limit {name: limit, type: function, optional: true, role: action, callback: {args: *event}, stages: [resolution], doc: "Runs last in every resolution, even when nothing was equipped. Put restrictions that always apply here."}
    returns:
      - {type: Effect, doc: "The Ignition effect, already registered. The two other effects that it registers, `EFFECT_EQUIP_LIMIT` and `EFFECT_UNION_TARGET`, are not returned."}
    acts: true
    chooses: true
    stages: [register]
    pitfalls:
      - "`target` is a card filter, not a target function. Nil raises an error, so pass `aux.TRUE` to accept every monster."
      - "`target` is the second argument here, but the fourth in `RD.RegisterEquipEffect`."
      - &unchecked "`operation` also runs when equipping failed, because the result of `RD.UnionEquip` is ignored."
      - "The category is `CATEGORY_EQUIP` only. If `operation` does more, add its categories to the returned effect."
    related: [RD.UnionEquip, RD.CheckUnionEquip, RD.EnableUnionFusion, RD.RegisterEquipEffect, aux.IsUnionState]

  RD.UnionTarget:
    fingerprints: ["0035e2ce264e"]
    summary: Builds the target function that `RD.RegisterUnionEffect` uses.
    params:
      - &holders {name: target, type: function, optional: true, role: filter, callback: {args: [c Card, e Effect], returns: boolean}, stages: [legality check], doc: "Decides which of your other monsters the card can be equipped to. Nil accepts all of them, even face-down ones."}
    returns:
      - {type: function, role: target, doc: "A target function. It requires a free Spell & Trap Zone and a monster that passes `target`. On activation it sets the operation info for `CATEGORY_EQUIP` and picks nothing."}
    stages: [load, register]
    related: [RD.RegisterUnionEffect, RD.UnionOperation]

  RD.UnionOperation:
    fingerprints: ["e411c1cf5a58"]
    summary: Builds the operation that `RD.RegisterUnionEffect` uses, in which the player picks a monster and equips the Union monster to it.
    details: If the Union monster is no longer related to its effect, the player still picks, but nothing is equipped and `operation` is skipped.
    params: [{<<: *holders, stages: [resolution]}, *operation, *limit]
    returns:
      - {type: function, role: operation, doc: A function for `Effect.SetOperation`.}
    chooses: true
    stages: [load, register]
    pitfalls: [*unchecked]
    related: [RD.RegisterUnionEffect, RD.UnionEquip]

  RD.UnionFilter:
    fingerprints: ["354744782f94"]
    summary: Builds the value of a Union monster's `EFFECT_EQUIP_LIMIT` effect, which accepts only the monster that it is equipped to now.
    params:
      - {name: target, type: any, optional: true, doc: Not used.}
    returns:
      - {type: function, role: value, doc: "A function `(e, c)` that is true when the effect's card is equipped to `c`."}
    stages: [load, register]
    related: [RD.RegisterUnionEffect, RD.EquipFilter]

  RD.CheckUnionEquip:
    fingerprints: ["9301fb17d9a7"]
    summary: Tests whether a Union monster can be equipped to a given monster by another effect.
    details: >-
      It calls the filter that `RD.RegisterUnionEffect` stored on the Union monster, so the other monster must be face-up.
      The Union monster can be anywhere, for example in the GY.
    params:
      - {name: e, type: Effect, doc: The effect that would equip it. The filter gets it as its third argument.}
      - &holder {name: c, type: Card, doc: The monster that receives the Union monster.}
      - {<<: *union, name: ec}
    returns:
      - {type: boolean, doc: True when the filter accepts `c`. It is false for a card that has no `EFFECT_UNION_TARGET` effect.}
    pitfalls:
      - "It does not test for a free Spell & Trap Zone, or who controls `c`. It also ignores the condition and cost of the Union monster's own effect."
    related: [RD.UnionEquip, RD.RegisterUnionEffect]

  RD.UnionEquip:
    fingerprints: ["945d2e699ce4"]
    summary: Equips a Union monster to another monster, and marks it as an equipped Union monster.
    details: The mark is `EFFECT_UNION_STATUS`, which `aux.IsUnionState` tests. It ends when the card leaves the field or is turned face-down.
    params:
      - {name: tp, type: integer, role: player, doc: The player who equips it. The Union monster goes to this player's Spell & Trap Zone.}
      - {<<: *holder, optional: true}
      - {<<: *union, name: ec, optional: true}
    returns:
      - {type: boolean, doc: True when the card was equipped. It is false when `c` or `ec` is nil.}
    acts: true
    stages: [resolution]
    pitfalls:
      - "The Union monster is the last argument. `Duel.Equip` takes the two cards in the opposite order."
      - It does not test whether the Union monster accepts `c`. Call `RD.CheckUnionEquip` first.
    related: [RD.CheckUnionEquip, RD.RegisterUnionEffect, Duel.Equip]
