format: 1
engine: ygopro
helpers:
  RD.AddContinuousEffect:
    fingerprints: ["97a2add7a26f", "954c0e5c1531"]
    summary: Declares which of a card's effects are Continuous Effects, so that other cards can tell it has one.
    details: >-
      The effects are added to a `continuous_effect` list in the script's table. All copies of the card share that list,
      and `RD.IsHasContinuousEffect` looks for it. Nothing is recorded while the card is copying another card's effects.
    params:
      - {name: c, type: Card, doc: The card being set up.}
      - {name: "...", type: Effect, label: effects, optional: true, doc: Its Continuous Effects.}
    returns: []
    stages: [register]
    pitfalls: ["It does not register the effects. Call `Card.RegisterEffect` for each one, unless the helper that made it has already registered it."]
    related: [RD.IsHasContinuousEffect, RD.IsCanAttachDisableContinuous]

  RD.ContinuousAttackNotChainTrap:
    fingerprints: ["8cf1003bd2ee"]
    summary: Gives a monster the Continuous Effect that the opponent cannot activate Traps in response to its attack declarations.
    params:
      - &card {name: card, type: Card, doc: The monster being set up.}
    returns:
      - {type: Effect, doc: "The effect, already registered. Pass it on to `RD.AddContinuousEffect`."}
    acts: true
    stages: [register]
    related: [RD.AttachAttackNotChainTrap, RD.AttackNotChainTrapOperation, RD.AddContinuousEffect]

  RD.AttackNotChainTrapOperation:
    fingerprints: ["0db67330ec2b"]
    summary: The operation that stops the opponent from activating Traps when an attack is declared.
    details: >-
      It shows the card whose passcode is the effect's label, then sets `RD.AttachAttackNotChainTrapLimit` as the chain limit
      until the chain ends.
    params:
      - {name: e, type: Effect, doc: The running effect. Its label is the passcode to show.}
      - {name: tp, type: integer, optional: true, role: player, doc: Ignored.}
      - {name: eg, type: Group, optional: true, doc: Ignored.}
      - {name: ep, type: integer, optional: true, role: player, doc: Ignored.}
      - {name: ev, type: integer, optional: true, doc: Ignored.}
      - {name: re, type: Effect, optional: true, doc: Ignored.}
      - {name: r, type: integer, optional: true, family: [REASON], doc: Ignored.}
      - {name: rp, type: integer, optional: true, role: player, doc: Ignored.}
    returns: []
    acts: true
    stages: [resolution]
    related: [RD.ContinuousAttackNotChainTrap, RD.AttachAttackNotChainTrap]

  RD.AttachAttackNotChainTrapLimit:
    fingerprints: ["d45f2aba8b62"]
    summary: A chain limit that allows everything except the other player's activation of a Trap Card.
    details: Despite its name it attaches nothing. It is the function passed to `Duel.SetChainLimitTillChainEnd`.
    params: &limit_params
      - {name: e, type: Effect, doc: The effect that a player wants to activate.}
      - {name: rp, type: integer, role: player, doc: The player who set the limit.}
      - {name: tp, type: integer, role: player, doc: The player who wants to activate `e`.}
    returns:
      - {type: boolean, doc: True when the activation is allowed.}
    related: [RD.AttackNotChainTrapOperation]

  RD.ContinuousBattleDestroyToGrave:
    fingerprints: ["01bf86e2f796"]
    summary: Gives a monster a Continuous Effect that runs when it destroys a monster by battle and sends it to the GY.
    details: The effect starts no chain. It applies only if the monster itself is still related to that battle.
    params:
      - *card
      - &condition
        name: condition
        type: function
        optional: true
        role: condition
        callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer], returns: boolean}
        stages: [condition]
        doc: A further requirement, tested last; nil adds none.
      - &operation
        name: operation
        type: function
        role: operation
        callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, tc Card]}
        stages: [resolution]
        doc: What happens. Its ninth argument is the destroyed monster.
      - {name: register, type: boolean, optional: true, doc: "Only an explicit false leaves the effect unregistered, so that you can adjust it first."}
    returns:
      - {type: Effect, doc: The effect. Pass it on to `RD.AddContinuousEffect`.}
    acts: true
    stages: [register]
    related: [RD.GetBaseAttackOnDestroy, RD.BattleDestroyToGraveCondition, RD.BattleDestroyToGraveOperation]

  RD.BattleDestroyToGraveCondition:
    fingerprints: ["9d6e0e97b969"]
    summary: Builds an effect condition that holds when the effect's card is still related to its battle, the card it fought is a monster in the GY and `condition` passes.
    details: It is meant for `EVENT_BATTLE_DESTROYING` and does not itself test why that monster is there.
    params: [*condition]
    returns:
      - {type: function, role: condition, doc: A function for `Effect.SetCondition`.}
    related: [RD.ContinuousBattleDestroyToGrave]

  RD.BattleDestroyToGraveOperation:
    fingerprints: ["645bce44d344"]
    summary: Builds an effect operation that calls yours with the monster that the effect's card battled as a ninth argument.
    params:
      - {<<: *operation, doc: "What happens. `tc` is `e:GetHandler():GetBattleTarget()`."}
    returns:
      - {type: function, role: operation, doc: A function for `Effect.SetOperation`.}
    related: [RD.ContinuousBattleDestroyToGrave]

  RD.ContinuousSummonNotChainTrap:
    fingerprints: ["148c5fd46a90"]
    summary: Gives a monster the Continuous Effect that the opponent cannot activate Traps when certain monsters are Normal or Special Summoned.
    details: >-
      It works while the monster is in a Monster Zone. After a summon outside a chain, Traps are forbidden at once. After
      a summon by chain link 1, they are forbidden when that chain ends. A summon by a later chain link is not covered.
    params:
      - *card
      - {name: flag, type: integer, family: [FLAG], doc: "The id of a flag effect, which the monster carries from a summon by chain link 1 until the chain ends."}
      - {name: filter, type: function, role: filter, callback: {args: [c Card, e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer], returns: boolean}, stages: [condition], doc: "Decides which summoned monsters count. It is called for the monsters of both players, and one match is enough."}
    returns:
      - {type: Effect, doc: "The effect for Normal Summons, already registered. Pass all three results to `RD.AddContinuousEffect`."}
      - {type: Effect, doc: "The effect for Special Summons, already registered."}
      - {type: Effect, doc: "The effect for the end of a chain, already registered."}
    acts: true
    stages: [register]
    pitfalls:
      - "Do not use the card's original passcode as `flag`. The once-per-turn rule of `RD.InitRule` uses that id, and this helper removes the flag at the end of every chain."
    related: [RD.ContinuousAttackNotChainTrap, RD.AttachSummonNotChainTrapLimit, RD.AddContinuousEffect]

  RD.AttachSummonNotChainTrapLimit:
    fingerprints: ["d45f2aba8b62"]
    summary: A chain limit that allows everything except the other player's activation of a Trap Card.
    details: It attaches nothing, despite its name. `RD.ContinuousSummonNotChainTrap` passes it to `Duel.SetChainLimitTillChainEnd`.
    params: *limit_params
    returns:
      - {type: boolean, doc: True when the activation is allowed.}
    related: [RD.ContinuousSummonNotChainTrap]
