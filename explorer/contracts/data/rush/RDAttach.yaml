format: 1
engine: ygopro
helpers:
  RD.AttachAtkDef:
    fingerprints: ["57b366071a93", "28edb85f3fdd"]
    summary: Raises or lowers one monster's ATK, its DEF, or both.
    details: >-
      For "until the end of this turn", pass `RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END` as `reset`. The first
      two constants end the change when the monster leaves the field or is turned face-down. The last two end it with
      the turn.


      ATK and DEF are handled separately, and an amount of nil or 0 leaves that stat unchanged. DEF changes only if
      `RD.IsCanChangeDef` is true. That needs a DEF of 0 or more (a Link Monster has none), and it is false for a
      Maximum Summoned monster in Maximum Mode. Each change is an effect made by `RD.CreateSingleEffect`, and repeated
      calls add up.
    params:
      - &e {name: e, type: Effect, doc: "The resolving effect, usually `e`. Its card becomes the owner of the new effect."}
      - &card {name: card, type: Card, doc: The monster that receives the effect.}
      - &amount
        name: atk
        type: integer|number|function
        optional: true
        role: value
        callback: {args: [e Effect, c Card], returns: integer}
        stages: [continuous]
        doc: The ATK to add. A negative amount lowers the ATK, and a fraction is dropped. If you pass a function, the engine calls it each time it needs the amount.
      - {<<: *amount, name: def, doc: "DEF to add, in the same way."}
      - &reset
        name: reset
        type: integer
        optional: true
        family: [RESET, PHASE]
        doc: When the effect ends. The helper adds no reset of its own, so with nil the effect stays even after the card leaves the field.
      - &forced
        name: forced
        type: boolean
        optional: true
        doc: If true, the card gets the effect even when it is unaffected by the resolving effect. It is passed to `Card.RegisterEffect`.
    returns: []
    acts: true
    stages: [resolution]
    pitfalls:
      - &no_reset There is no automatic reset. If you leave out `reset`, the change never ends.
      - It returns nothing, so `if RD.AttachAtkDef(...) then` never runs its branch. You are not told when a stat was skipped or the card was unaffected.
      - "A Maximum Summoned monster still in Maximum Mode gets the ATK change but not the DEF change."
      - "`forced` only bypasses immunity; it does not change the amount or the DEF rule. Cards use it for a bonus on the monster they have just Fusion or Ritual Summoned, and otherwise leave it out."
      - It takes one card, not a group, and does not check that the card is face-up or still on the field.
    related: [RD.IsCanChangeDef, RD.SetBaseAtkDef, RD.AttachLevel, RD.CreateSingleEffect]

  RD.AttachLevel:
    fingerprints: ["8d642079db84"]
    summary: Raises or lowers one monster's Level by an amount.
    params:
      - *e
      - *card
      - {<<: *amount, name: level, type: integer|function, optional: false, doc: Levels to add; a negative amount lowers the Level.}
      - *reset
      - *forced
    returns: &attached
      - {type: Effect, doc: The new effect. It is returned even when the card was unaffected and did not receive it.}
    acts: true
    stages: [resolution]
    pitfalls: [*no_reset, "`level` is a difference, not the new Level."]
    related: [RD.AttachAtkDef]

  RD.AttachDirectAttack:
    fingerprints: ["41e65435ab66"]
    summary: Lets a monster attack directly even while the opponent controls monsters.
    params:
      - *e
      - *card
      - &desc {name: desc, type: integer, optional: true, role: prompt, doc: "String shown on the card while the effect lasts, usually from `aux.Stringid`; nil shows none."}
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*no_reset]
    related: [RD.IsCanAttachDirectAttack, RD.AttachCannotDirectAttack]

  RD.AttachPierce:
    fingerprints: ["5c8c25e10bde"]
    summary: Makes a monster inflict piercing battle damage when it attacks a Defense Position monster.
    params: [*e, *card, *desc, *reset, *forced]
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*no_reset]
    related: [RD.IsCanAttachPierce]

  RD.AttachExtraAttack:
    fingerprints: ["50abb26067bc"]
    summary: Gives a monster additional attacks in each Battle Phase.
    params:
      - *e
      - *card
      - &extra_attacks {name: value, type: integer, doc: "Attacks beyond the first: 1 means it can attack twice."}
      - *desc
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls:
      - &largest Several of these on one monster do not add up; the engine uses the largest `value`.
      - *no_reset
    related: [RD.IsCanAttachExtraAttack, RD.AttachExtraAttackMonster, RD.AttachAttackAll]

  RD.AttachExtraAttackMonster:
    fingerprints: ["6386ac991b39"]
    summary: Gives a monster additional attacks that can only be made on monsters.
    details: The additional attacks are not available once the monster has declared a direct attack that turn.
    params: [*e, *card, *extra_attacks, *desc, *reset, *forced]
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*largest, *no_reset]
    related: [RD.IsCanAttachExtraAttackMonster, RD.AttachExtraAttack]

  RD.AttachAttackAll:
    fingerprints: ["44e1b422d832"]
    summary: Lets a monster attack each of the opponent's monsters.
    params:
      - *e
      - *card
      - &card_value
        name: value
        type: integer|function
        role: value
        callback: {args: [e Effect, c Card], returns: integer|boolean}
        stages: [continuous]
        doc: How many times each monster may be attacked, usually 1. A function answers for the attack target `c`.
      - *desc
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*no_reset]
    related: [RD.IsCanAttachAttackAll, RD.AttachExtraAttackMonster]

  RD.AttachDoubleTribute:
    fingerprints: ["d9ae9e89d429"]
    summary: Lets a monster count as two Tributes for the Tribute Summon of certain monsters.
    params:
      - *e
      - *card
      - &card_test
        <<: *card_value
        callback: {args: [e Effect, c Card], returns: boolean}
        doc: Usually the result of a helper such as `RD.ValueDoubleTributeAttrRace`. Pass 1 for every Tribute Summon, or a function that returns true when it counts as two for the summoned monster `c`.
      - *desc
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls:
      - "`RD.IsCanAttachDoubleTribute` later calls the `value` function with nil as `e`, to ask what it covers. If you write that function yourself, it must handle `e==nil`."
      - *no_reset
    related: [RD.IsCanAttachDoubleTribute, RD.ValueDoubleTributeMix, RD.AttachTripleTribute]

  RD.AttachTripleTribute:
    fingerprints: ["b153c0bc0c43"]
    summary: Lets a monster alone pay for the Tribute Summon of a monster that has the library's three-Tribute procedure.
    details: >-
      The engine has no triple Tribute. `EFFECT_TRIPLE_TRIBUTE` is only a marker for `RD.IsCanAttachTripleTribute`; the
      summon itself is a procedure that `RD.CreateTripleTribute` offers to suitable monsters in the hand.
    params:
      - *e
      - *card
      - {<<: *card_test, type: function, stages: [procedure], doc: Whether the monster `c` in the hand may be summoned this way.}
      - {<<: *desc, name: desc1}
      - {name: desc2, type: integer, role: prompt, doc: String that names the summon procedure.}
      - &required_reset {name: reset, type: integer, family: [RESET, PHASE], doc: "When the effect ends. The helper adds no reset of its own."}
      - *forced
    returns:
      - {type: Effect, name: marker, doc: "The `EFFECT_TRIPLE_TRIBUTE` effect."}
      - {type: Effect, name: procedure, doc: The summon procedure.}
    acts: true
    stages: [resolution]
    pitfalls:
      - "`RESET_PHASE` does not end the summon procedure, because the helper sets the reset after it registers the procedure. Only the `RESET_EVENT` part ends it, so it can last longer than the marker."
    related: [RD.IsCanAttachTripleTribute, RD.CreateTripleTribute, RD.AttachDoubleTribute]

  RD.AttachOpponentTribute:
    fingerprints: ["0fae4160eae4"]
    summary: Lets you use one of the opponent's monsters as a Tribute for a Tribute Summon or Set.
    details: >-
      The monster is marked with a flag effect, and every monster in the hand of `e`'s handler player is granted
      `EFFECT_ADD_EXTRA_TRIBUTE` for it. The permission needs both the mark and the grant.
    params:
      - *e
      - {name: card, type: Card, doc: The opponent's monster.}
      - {name: flag, type: integer, family: [FLAG], doc: Flag effect id for the mark. Give the same one to `RD.IsCanAttachOpponentTribute`.}
      - &required_desc {name: desc, type: integer, role: prompt, doc: String shown on the marked monster.}
      - {<<: *required_reset, doc: When the mark on the monster ends.}
      - {name: reset_player, type: integer, optional: true, family: [RESET, PHASE], doc: When the grant to the hand ends; nil uses `reset`.}
    returns:
      - {type: Effect, name: granted, doc: The effect that monsters in the hand receive.}
      - {type: Effect, name: grant, doc: "The field effect that gives it to them."}
    acts: true
    stages: [resolution]
    related: [RD.IsCanAttachOpponentTribute]

  RD.AttachBattleIndes:
    fingerprints: ["0cad24de6e75"]
    summary: Protects a monster from being destroyed by battle.
    params:
      - *e
      - *card
      - {<<: *card_test, doc: "1 for every battle, or a function that says whether it is protected against the opposing monster `c`."}
      - *desc
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls:
      - &nil_value A nil `value` leaves the effect's value at 0, so the effect never applies.
      - *no_reset
    related: [RD.IsCanAttachBattleIndes, RD.AttachEffectIndes, RD.AttachIndesCount]

  RD.AttachEffectIndes:
    fingerprints: ["43bb1bc34bcc", "0aa8f553cc0e"]
    summary: Protects a card from being destroyed by certain effects.
    details: >-
      In `RD.ValueEffectIndesType`, "you" and "the opponent" are seen from the player who gave the protection, whoever
      controls the card. For this, the helper makes the player who controls `e` the owner player of the new effect.
    params:
      - *e
      - {name: card, type: Card, doc: The card to protect.}
      - <<: *card_value
        callback: {args: [e Effect, re Effect, rp integer, c Card], returns: boolean}
        doc: Usually a result of `RD.ValueEffectIndesType`. Pass 1 to protect against all effects, or a function that returns true to protect against the effect `re` of player `rp`.
      - *desc
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls:
      - "`RD.IsCanAttachEffectIndes` later calls the `value` function with nil as `e`, to ask what it covers. If you write that function yourself, it must handle `e==nil`."
      - *no_reset
    related: [RD.ValueEffectIndesType, RD.IsCanAttachEffectIndes, RD.AttachBattleIndes]

  RD.AttachIndesCount:
    fingerprints: ["2e2722186f90"]
    summary: Protects a card from destruction a limited number of times.
    params:
      - *e
      - {name: card, type: Card, doc: The card to protect.}
      - {name: count, type: integer, doc: How many destructions it prevents; 0 counts as 1.}
      - <<: *card_value
        callback: {args: [e Effect, re Effect|nil, r integer, rp integer], returns: boolean}
        doc: Whether a destruction is prevented; 1 means any. Test `r` for `REASON_BATTLE` or `REASON_EFFECT` before you use `re`.
      - *desc
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls:
      - The count is set after the effect is registered, so the engine does not restore it each turn.
      - *no_reset
    related: [RD.AttachBattleIndes, RD.AttachEffectIndes]

  RD.AttachAttackAnnounce:
    fingerprints: ["88064af16977"]
    summary: Makes a function run, without starting a chain, whenever a monster declares an attack.
    params:
      - *e
      - *card
      - &operation
        name: operation
        type: function
        role: operation
        callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer]}
        stages: [resolution]
        doc: Runs at each attack declaration of `card`. Its `e` is the attached effect, whose handler is `card`.
      - *desc
      - *required_reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    related: [RD.AttachAttackNotChainTrap, RD.AttachEndPhase]

  RD.AttachAttackNotChainTrap:
    fingerprints: ["5aca846758d0"]
    summary: Stops the opponent from activating Traps in response to a monster's attack declarations.
    params:
      - *e
      - {name: code, type: integer, role: passcode, doc: "The card shown to both players when the effect applies, usually the script's own passcode."}
      - *card
      - *desc
      - *required_reset
      - *forced
    returns:
      - {type: Effect, name: limit, doc: The effect that sets the chain limit at each attack declaration.}
      - {type: Effect, name: marker, doc: "The `EFFECT_ATTACK_NOT_CHAIN_TRAP` marker that `RD.IsCanAttachAttackNotChainTrap` looks for."}
    acts: true
    stages: [resolution]
    pitfalls: ["`code` comes before `card`; the other attach helpers take the card second."]
    related: [RD.IsCanAttachAttackNotChainTrap, RD.ContinuousAttackNotChainTrap, RD.AttackNotChainTrapOperation]

  RD.AttachEndPhase:
    fingerprints: ["14986c3d47fc"]
    summary: Schedules a function to run once in this turn's End Phase for a card that has kept its place on the field.
    details: >-
      The card is marked with a flag effect. If the card changes location or is turned face-down, it loses the mark and
      the function does not run. The scheduled effect starts no chain and ignores immunity.
    params:
      - *e
      - {name: card, type: Card, doc: The card to mark.}
      - {name: player, type: integer, role: player, doc: "The player the scheduled effect belongs to: the `tp` of `operation`."}
      - {name: code, type: integer, doc: "A number that tells this mark from others on the card, usually the script's own passcode."}
      - {<<: *operation, doc: "Runs in the End Phase. `e:GetLabelObject()` is the marked card."}
      - {<<: *required_desc, doc: String shown on the marked card.}
    returns:
      - {type: Effect, doc: The scheduled effect.}
    acts: true
    stages: [resolution]
    pitfalls: ["Newer libraries add a last parameter, `once`. Unless it is true, the function runs in every End Phase for as long as the card keeps its mark. Those libraries also do not ignore immunity.", "Inside `operation`, `e:GetHandler()` is the card that scheduled the effect, which need not be the marked card."]
    related: [RD.AttachAttackAnnounce]

  RD.AttachCannotAttack:
    fingerprints: ["0d22162cf225"]
    summary: Stops one monster from attacking.
    params: [*e, *card, *desc, *reset, *forced]
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*no_reset]
    related: [RD.IsCanAttack, RD.CreateAttackLimitEffect, RD.AttachCannotDirectAttack]

  RD.AttachCannotDirectAttack:
    fingerprints: ["f998bffa2c64"]
    summary: Stops one monster from attacking directly; it can still attack monsters.
    params: [*e, *card, *desc, *reset, *forced]
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*no_reset]
    related: [RD.CreateCannotDirectAttackEffect, RD.AttachCannotAttack]

  RD.AttachCannotSelectBattleTarget:
    fingerprints: ["02a95382d982"]
    summary: Stops one monster from choosing certain monsters as its attack target.
    params:
      - *e
      - {name: card, type: Card, doc: The attacking monster that is restricted.}
      - {<<: *card_test, doc: "Pass 1 to forbid every attack target, or a function that returns true for a monster `c` that cannot be chosen."}
      - *desc
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*nil_value, *no_reset]
    related: [RD.CreateCannotSelectBattleTargetEffect]

  RD.AttachCannotTribute:
    fingerprints: ["4f778943c066"]
    summary: Stops a monster from being Tributed for a Tribute Summon.
    details: It uses `EFFECT_UNRELEASABLE_SUM`, so Tributing the monster for a cost or an effect stays possible.
    params:
      - *e
      - *card
      - {<<: *card_test, doc: "Pass 1 to forbid every Tribute Summon, or a function that returns true to forbid the summon of the monster `c`."}
      - *desc
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*nil_value, *no_reset]
    related: [RD.AttachDoubleTribute]

  RD.AttachCannotTrigger:
    fingerprints: ["7ca2e2ecfd40"]
    summary: Stops one card from being activated or activating its effects.
    params:
      - *e
      - {name: card, type: Card, doc: "The card to lock, such as a monster or a Set Spell or Trap."}
      - *desc
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*no_reset]
    related: [RD.CreateCannotActivateEffect, RD.AttachDisableContinuous]

  RD.AttachDisableContinuous:
    fingerprints: ["1d4a8db573a9"]
    summary: Negates a monster's effects with `EFFECT_DISABLE`, for card text that negates Continuous Effects.
    params: [*e, *card, *desc, *reset, *forced]
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls:
      - It negates the card's effects in the engine's ordinary way. It is not limited to the effects listed with `RD.AddContinuousEffect`.
      - *no_reset
    related: [RD.IsCanAttachDisableContinuous, RD.IsHasContinuousEffect]

  RD.SetBaseAtkDef:
    fingerprints: ["e037cd9dd645"]
    summary: Replaces one monster's original ATK, its original DEF, or both.
    details: "DEF is skipped unless `RD.IsCanChangeDef` is true, so a Maximum Summoned monster still in Maximum Mode gets only the ATK."
    params:
      - *e
      - *card
      - {<<: *amount, doc: The new original ATK; nil leaves it alone.}
      - {<<: *amount, name: def, doc: The new original DEF; nil leaves it alone.}
      - *reset
      - *forced
    returns: []
    acts: true
    stages: [resolution]
    pitfalls: ["Here 0 sets the stat to 0, while in `RD.AttachAtkDef` it skips the stat. Pass nil to skip.", *no_reset]
    related: [RD.AttachAtkDef, RD.SwapBaseAtkDef, RD.IsCanChangeDef]

  RD.SwapBaseAtkDef:
    fingerprints: ["f90bcbc512f0"]
    summary: Switches one monster's original ATK and original DEF.
    details: "Nothing happens unless `RD.IsCanChangeDef` is true, so a Maximum Summoned monster still in Maximum Mode is not changed."
    params: [*e, *card, *reset, *forced]
    returns: []
    acts: true
    stages: [resolution]
    pitfalls: [*no_reset]
    related: [RD.SwapAtkDef, RD.SetBaseAtkDef, RD.IsCanChangeDef]

  RD.SwapAtkDef:
    fingerprints: ["39461e8b219c"]
    summary: Switches one monster's current ATK and DEF.
    details: >-
      Both values are read once, at the call, and set with `EFFECT_SET_ATTACK_FINAL` and `EFFECT_SET_DEFENSE_FINAL`.
      Nothing happens unless `RD.IsCanChangeDef` is true.
    params: [*e, *card, *reset, *forced]
    returns: []
    acts: true
    stages: [resolution]
    pitfalls:
      - The engine discards earlier `RD.AttachAtkDef` modifiers on the card, and they do not come back when the switch ends.
      - *no_reset
    related: [RD.SwapBaseAtkDef, RD.IsCanChangeDef]

  RD.ChangeAttribute:
    fingerprints: ["c38d33a401d6"]
    summary: Replaces one monster's Attribute.
    params:
      - *e
      - *card
      - {name: attribute, type: integer, family: [ATTRIBUTE], doc: The Attribute it has from now on.}
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*no_reset]
    related: [RD.ChangeRace, RD.ChangeCode]

  RD.ChangeRace:
    fingerprints: ["5b573b557bb6"]
    summary: Replaces one monster's Type (its race).
    params:
      - *e
      - *card
      - {name: race, type: integer, family: [RACE], doc: The Type it has from now on.}
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*no_reset]
    related: [RD.IsCanChangeRace, RD.ChangeAttribute]

  RD.ChangeCode:
    fingerprints: ["37f33616ce0b"]
    summary: Replaces one card's name with that of another passcode.
    details: "`Card.IsCode` sees the new name in place of the old one. The original name and the card's effects stay as they are."
    params:
      - *e
      - &renamed {name: card, type: Card, doc: The card to rename.}
      - {name: code, type: integer, role: passcode, family: [CARD], doc: Passcode of the name it takes.}
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*no_reset]
    related: [RD.CopyCode, RD.EnableChangeCode]

  RD.CopyCode:
    fingerprints: ["75005b03d822"]
    summary: Gives one card the current name of another card.
    params:
      - *e
      - *renamed
      - {name: target, type: Card, doc: "The card whose name is copied. It is read once, at the call."}
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*no_reset]
    related: [RD.ChangeCode]

  RD.AttachBattleRedirect:
    fingerprints: ["d323758eb341"]
    summary: Makes the monsters that one monster destroys by battle go somewhere other than the GY.
    params:
      - *e
      - *card
      - {<<: *card_value, family: [LOCATION], callback: {args: [e Effect, c Card], returns: integer}, doc: "Where the destroyed monster goes, such as `LOCATION_HAND` or `LOCATION_DECKBOT`. A function gets the destroyed monster as `c`."}
      - *desc
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*no_reset]
    related: [RD.CreateSingleEffect]

  RD.AttachAvoidBattleDamage:
    fingerprints: ["c7226d281b21"]
    summary: Protects a monster's controller from battle damage in that monster's battles.
    params: [*e, *card, *desc, *reset, *forced]
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*no_reset]
    related: [RD.AttachNoBattleDamage, RD.CreateNoBattleDamageEffect]

  RD.AttachNoBattleDamage:
    fingerprints: ["e714fd709d88"]
    summary: Protects both players from battle damage in one monster's battles.
    params: [*e, *card, *desc, *reset, *forced]
    returns:
      - {type: Effect, doc: "The `EFFECT_AVOID_BATTLE_DAMAGE` effect, which protects the monster's controller."}
      - {type: Effect, doc: "The `EFFECT_NO_BATTLE_DAMAGE` effect, which protects the other player."}
    acts: true
    stages: [resolution]
    pitfalls: [*no_reset]
    related: [RD.AttachAvoidBattleDamage]

  RD.AttachCannotBeFusionMaterial:
    fingerprints: ["aa1928afeded"]
    summary: Stops a monster from being used as Fusion Material.
    params:
      - *e
      - *card
      - &material_ban {<<: *card_value, callback: {args: [e Effect, c Card, sumtype integer], returns: boolean}, doc: "Pass 1 to forbid every Fusion Summon, or a function that returns true to forbid one. Its `c` is the Fusion Monster."}
      - *desc
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls: [*nil_value, *no_reset]
    related: [RD.AttachCannotBeRitualMaterial, RD.AttachCannotTribute]

  RD.AttachCannotBeRitualMaterial:
    fingerprints: ["5167a0cfca2a"]
    summary: Stops a monster from being used as Ritual Material.
    details: The engine does not know `EFFECT_CANNOT_BE_RITUAL_MATERIAL`. The library's Ritual helpers respect it through `RD.IsCanBeRitualMaterial`.
    params:
      - *e
      - *card
      - {<<: *material_ban, doc: "Pass 1 to forbid every Ritual Summon, or a function that returns true to forbid one. Its `sumtype` is always `SUMMON_TYPE_RITUAL`."}
      - *desc
      - *reset
      - *forced
    returns: *attached
    acts: true
    stages: [resolution]
    pitfalls:
      - "A `value` function gets the material itself as `c`, not the Ritual Monster. This differs from `RD.AttachCannotBeFusionMaterial`."
      - *nil_value
      - *no_reset
    related: [RD.IsCanBeRitualMaterial, RD.AttachCannotBeFusionMaterial]
