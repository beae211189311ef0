format: 1
engine: ygopro
helpers:
  RD.IsNormalSpell:
    fingerprints: ["e60d20cc4f6f"]
    summary: Tests whether a card is a Normal Spell, counting Legend ones.
    details: The card's whole current type must be `TYPE_SPELL`, alone or with `TYPE_LEGEND`.
    params:
      - &card {name: card, type: Card, doc: The card to test.}
    returns: &boolean
      - {type: boolean}
    sql: "type_value IN (2, 10)"

  RD.IsMaximumMode:
    fingerprints: ["53eb9b73cc5c", "7ee620e67684"]
    summary: "Tests whether a monster was Maximum Summoned and is still in Maximum Mode."
    details: >-
      It must be in a Monster Zone, have the summon type `SUMMON_TYPE_MAXIMUM` and hold overlay materials, which is how the
      library keeps the left and right pieces.
    params: [*card]
    returns: *boolean
    sql: "type_value & 32768 != 0 AND NULL"
    pitfalls:
      - "It takes a card. The form for `Effect.SetCondition`, which takes an effect, is `RD.MaximumMode`."
      - "It is false for a monster that an effect revives in Maximum Mode, because its summon type is no longer `SUMMON_TYPE_MAXIMUM`."
    related: [RD.IsPreviousMaximumMode, RD.MaximumMode]

  RD.IsPreviousMaximumMode:
    fingerprints: ["95c7b7a88d56"]
    summary: "Tests whether a Maximum Monster had been Maximum Summoned and still had its pieces attached when it was sent away from the field."
    details: "It is false when the pieces were moved in the same action, as happens with a group from `RD.ToMaximunGroup`."
    params:
      - &gone {name: card, type: Card, doc: A card that has just been sent away from the field.}
    returns: *boolean
    sql: "type_value & 32768 != 0 AND NULL"
    related: [RD.IsMaximumMode, RD.GetBaseAttackOnDestroy]

  RD.IsMainPhase:
    fingerprints: ["9925318ae8a1"]
    summary: Tests whether it is a Main Phase, optionally of one player's turn.
    params:
      - {name: player, type: integer, optional: true, role: player, doc: Who must be the turn player; nil accepts either.}
    returns: *boolean
    pitfalls:
      - "Newer libraries have no `player` parameter and ignore the argument, so test the turn player yourself. There, the result is also false after an effect has ended the Main Phase early."

  RD.IsSummonTurn:
    fingerprints: ["760a003dbb6e", "430398bddea7"]
    summary: Tests whether a monster was Normal Summoned this turn, Tribute Summons included.
    details: >-
      It becomes false when the monster is turned face-down or leaves the field, and it is false for a monster that was
      Set. This is because it needs `FLAG_SUMMON_TURN`, which the Rush rules put on a summoned monster.
    params: [*card]
    returns: *boolean
    sql: &monster_maybe "type_value & 1 != 0 AND NULL"
    pitfalls: [A Special Summon does not count; for that use `RD.IsSpecialSummonTurn`.]
    related: [RD.ConditionSummonTurn, RD.IsSpecialSummonTurn, RD.IsAdvanceSummonTurn]

  RD.IsAdvanceSummonTurn:
    fingerprints: ["5700613b21a7"]
    summary: Tests whether a monster was Tribute Summoned face-up this turn.
    details: It is `RD.IsSummonTurn` with the summon type `SUMMON_TYPE_ADVANCE`, so a Tribute Set does not count.
    params: [*card]
    returns: *boolean
    sql: *monster_maybe
    related: [RD.IsSummonTurn]

  RD.IsSpecialSummonTurn:
    fingerprints: ["39249bcd42d3", "2d9ee03fbcee"]
    summary: Tests whether a monster was Special Summoned this turn.
    details: It needs the `FLAG_SUMMON_TURN` mark, which is lost when the monster is turned face-down or leaves the field.
    params: [*card]
    returns: *boolean
    sql: *monster_maybe
    related: [RD.IsSummonTurn, RD.IsSummonOrSpecialSummonMainPhase]

  RD.IsSummonOrSpecialSummonMainPhase:
    fingerprints: ["4e59cacbb76d"]
    summary: Tests whether a monster was Normal or Special Summoned during the current Main Phase.
    details: >-
      It needs the `FLAG_SUMMON_MAIN_PHASE` mark, which is lost when that Main Phase ends and when the monster is turned
      face-down or leaves the field. Whose turn it is does not matter.
    params: [*card]
    returns: *boolean
    sql: *monster_maybe
    related: [RD.ConditionSummonOrSpecialSummonMainPhase, RD.IsSummonTurn, RD.IsSpecialSummonTurn]

  RD.IsAttacking:
    fingerprints: ["278d328b17e5"]
    summary: Tests whether the turn player has declared an attack whose battle is not over. It reads a flag, and works only in the turns of player 0.
    details: The flag is `FLAG_ATTACK_ANNOUNCED`, which the Rush rules set at each attack declaration.
    params:
      - {name: effect, type: Effect, optional: true, doc: Ignored.}
    returns: *boolean
    pitfalls:
      - It is always false in the turns of player 1. The rules put the flag on the event's `rp`, and the engine always passes 0 as `rp` for an attack declaration.
    related: [RD.CreateCannotSelectBattleTargetEffect]

  RD.IsLPAbove:
    fingerprints: ["2c570096134b"]
    summary: Tests whether a player's LP is at least an amount.
    params:
      - &player {name: player, type: integer, role: player, doc: The player to test.}
      - &lp {name: lp, type: integer, doc: The bound; exactly this much passes.}
    returns: *boolean
    related: [RD.IsLPBelow]

  RD.IsLPBelow:
    fingerprints: ["7c4e3e0a6967"]
    summary: Tests whether a player's LP is at most an amount.
    params: [*player, *lp]
    returns: *boolean
    related: [RD.IsLPAbove, RD.IsLPBelowOpponent]

  RD.IsLPBelowOpponent:
    fingerprints: ["04f93d9104f3", "53cb958f3793"]
    summary: Tests whether a player's LP trails the other player's by at least an amount.
    params:
      - *player
      - {name: lp, type: integer, optional: true, default: 0, doc: The smallest gap that passes.}
    returns: *boolean
    pitfalls: [Without `lp` equal LP passes. Pass 1 for strictly lower LP.]
    related: [RD.IsLPBelow]

  RD.IsPlayerNoDrawInThisMain:
    fingerprints: ["ff1de58c5455"]
    summary: Tests whether a player has not drawn during the current Main Phase.
    details: The draw in the Draw Phase does not count.
    params: [*player]
    returns: *boolean
    related: [RD.IsPlayerDrawInThisTurn]

  RD.IsPlayerDrawInThisTurn:
    fingerprints: ["f900aaf903e5"]
    summary: Tests whether a player has drawn this turn.
    details: Any draw counts, including the one in the Draw Phase. On the Duel's first turn both opening hands count too.
    params: [*player]
    returns: *boolean
    related: [RD.IsPlayerNoDrawInThisMain]

  RD.IsPlayerNoActivateInThisTurn:
    fingerprints: ["e3836607f5de"]
    summary: Tests whether a player has not yet used a card or effect under a given name this turn.
    details: >-
      The Rush rules record a card's current name when its chain link starts to resolve, and clear the record in the End
      Phase. Newer libraries clear it when the next Draw Phase starts.
    params:
      - *player
      - &code {name: code, type: integer, role: passcode, family: [CARD], doc: Passcode of the name.}
    returns: *boolean
    pitfalls: [An activation that is still waiting on the chain is not recorded yet.]

  RD.IsDefense:
    fingerprints: ["d98d1e1f278f", "43a65ab9a8ad"]
    summary: "Tests whether a monster's current DEF is exactly a value. It is false for a Maximum Summoned monster in Maximum Mode."
    details: Use it instead of `Card.IsDefense`, which does not know that a monster in Maximum Mode has no DEF in Rush Duel.
    params:
      - *card
      - {name: def, type: integer, doc: The DEF to match.}
    returns: *boolean
    sql: "type_value & 1 != 0 AND def = {def} AND (type_value & 32768 = 0 OR NULL)"
    pitfalls: ["It takes only one value and ignores any others. `Card.IsDefense` accepts several."]
    related: [RD.IsDefenseAbove, RD.IsDefenseBelow, RD.IsCanChangeDef]

  RD.IsDefenseAbove:
    fingerprints: ["826da07e04f6"]
    summary: "Tests whether a monster's current DEF is at least a value. It is false for a Maximum Summoned monster in Maximum Mode."
    params:
      - *card
      - &def {name: def, type: integer, doc: The bound; exactly this much passes.}
    returns: *boolean
    sql: "type_value & 1 != 0 AND def >= {def} AND (type_value & 32768 = 0 OR NULL)"
    related: [RD.IsDefense, RD.IsDefenseBelow]

  RD.IsDefenseBelow:
    fingerprints: ["c29d21ef972a"]
    summary: "Tests whether a monster's current DEF is at most a value. It is false for a Maximum Summoned monster in Maximum Mode."
    params: [*card, *def]
    returns: *boolean
    sql: "type_value & 1 != 0 AND def <= {def} AND (type_value & 32768 = 0 OR NULL)"
    related: [RD.IsDefense, RD.IsDefenseAbove]

  RD.IsCanChangeDef:
    fingerprints: ["1e58f6d03915", "dacdb6873bed"]
    summary: Tests whether a card has a DEF that effects can change.
    details: >-
      The card must pass `card:IsDefenseAbove(0)`, so non-monsters and Link Monsters fail. A Maximum Summoned monster in
      Maximum Mode fails too. `RD.AttachAtkDef` and `RD.SetBaseAtkDef` skip their DEF part when this is false, and the
      two swap helpers do nothing.
    params: [*card]
    returns: *boolean
    sql: "type_value & 1 != 0 AND def >= 0 AND (type_value & 32768 = 0 OR NULL)"
    related: [RD.AttachAtkDef, RD.SwapBaseAtkDef, RD.IsMaximumMode]

  RD.IsCanChangePosition:
    fingerprints: ["7fbda6c0c51b", "d63b4a3412ab"]
    summary: "Tests whether a monster is a kind whose battle position effects can change. It is false for a Link Monster, and for a Maximum Summoned monster in Maximum Mode."
    details: Only `card` is used, so you can pass this function itself as a filter.
    params:
      - *card
      - {name: effect, type: Effect, optional: true, doc: Ignored. Cards pass the effect that would change the position.}
      - {name: player, type: integer, optional: true, role: player, doc: Ignored. Cards pass that effect's player.}
      - {name: reason, type: integer, optional: true, family: [REASON], doc: Ignored. Cards pass `REASON_EFFECT` or `REASON_COST`.}
    returns: *boolean
    pitfalls:
      - It does not look at `EFFECT_CANNOT_CHANGE_POSITION_EFFECT`. A protected monster passes, even though `RD.ChangePosition` may then leave it as it is.
      - It does not test whether the monster can be turned face-down; add `Card.IsCanTurnSet` for that.
    related: [RD.ChangePosition, RD.IsMaximumMode]

  RD.IsAbleToHandOrExtraAsCost:
    fingerprints: ["1a199aaf9623"]
    summary: Tests whether a card can be returned as a cost to the hand or, for an Extra Deck monster, to the Extra Deck.
    params: [*card]
    returns: *boolean

  RD.IsCanBeSpecialSummoned:
    fingerprints: ["027d39148b1a", "0229c60d13be"]
    summary: Tests whether an effect can Special Summon a card to its player's field in a given position.
    details: >-
      It calls `Card.IsCanBeSpecialSummoned` with summon type 0. The card's summoning conditions apply, and so does the
      rule that some monsters must be properly summoned before they can be revived.
    params:
      - *card
      - &summoning_effect {name: effect, type: Effect, doc: The effect that would summon it.}
      - &summoning_player {name: player, type: integer, role: player, doc: "Who would summon it, and whose field it would go to."}
      - &position {name: position, type: integer, family: [POS], doc: The positions allowed; one of them must be possible.}
    returns: *boolean
    sql: *monster_maybe
    pitfalls:
      - It does not test for a free Monster Zone.
      - "`position` has no default. Leaving it out passes nil, which the engine reads as no position at all, not as `POS_FACEUP`."
    related: [RD.SelectAndSpecialSummon, RD.IsAbleToHandOrSpecialSummon]

  RD.IsAbleToHandOrSpecialSummon:
    fingerprints: ["5eeb8b61da21"]
    summary: Tests whether a card can be added to the hand or else Special Summoned.
    details: The summon alternative also needs a free Monster Zone of `player`.
    params: [*card, *summoning_effect, *summoning_player, *position]
    returns: *boolean
    related: [RD.IsCanBeSpecialSummoned]

  RD.IsHasContinuousEffect:
    fingerprints: ["cecf41076a21"]
    summary: Tests whether a card's script declared a Continuous Effect with `RD.AddContinuousEffect`.
    details: "For a Maximum Summoned monster the left and right pieces count too. Whether the effect is applying or negated makes no difference."
    params: [*card]
    returns:
      - {type: table|nil, doc: "The list declared by the card or else by one of its pieces; nil when there is none. Use it as a truth value."}
    related: [RD.AddContinuousEffect, RD.IsCanAttachDisableContinuous]

  RD.IsFusionEffectCode:
    fingerprints: ["687f1df55abf"]
    summary: Tests whether the Fusion effect at work belongs to a card with a given name.
    details: It reads the effect that `RD.SetFusionEffectParameter` records while the library tests a Fusion Monster or has its materials picked. It is false when none is recorded, as in `matfilter`.
    params: [*code]
    returns: *boolean
    related: [RD.SetFusionEffectParameter, RD.CreateFusionEffect]

  RD.IsCanBeDoubleFusionMaterial:
    fingerprints: ["5acc5bb9796e"]
    summary: Tests whether a card can count as two Fusion Materials of a given Fusion Monster.
    details: It looks for an `EFFECT_DOUBLE_FUSION_MATERIAL` effect on the card whose value is `code`.
    params:
      - *card
      - {<<: *code, doc: Passcode of the Fusion Monster.}
    returns: *boolean

  RD.IsCanAnnounceFusionMaterialCode:
    fingerprints: ["0b582de4721f"]
    summary: Tests whether a Fusion Monster names a material whose name a card does not already have.
    params:
      - {name: card, type: Card, doc: The card that would take the declared name.}
      - {name: target, type: Card, doc: The Fusion Monster whose named materials are the choices.}
    returns: *boolean
    related: [RD.GetAnnouncableFusionMaterialCodes, RD.AnnounceFusionMaterialCode]

  RD.IsPreviousControler:
    fingerprints: ["5f60b2df93b6", "98774472ce2a"]
    summary: Tests who controlled a card before its last move.
    details: "Neither reordering a pile nor `Duel.ShuffleSetCard` counts as a move."
    params:
      - {name: card, type: Card, doc: A card that has just moved.}
      - {name: player, type: integer, role: player, doc: The expected controller.}
    returns: *boolean

  RD.IsPreviousCode:
    fingerprints: ["370a746b54b7"]
    summary: Tests the name that a card had when it was last sent away from the field.
    details: "For a card that was face-down, the original name is used."
    params: [*gone, *code]
    returns: *boolean
    pitfalls: ["It takes one passcode and compares only the card's first name, unlike `Card.IsCode`."]

  RD.IsPreviousType:
    fingerprints: ["124266132739"]
    summary: Tests whether a card had any of the given card types when it was last sent away from the field.
    details: "For a card that was face-down, the printed value is used."
    params:
      - *gone
      - {name: type, type: integer, family: [TYPE], doc: Card types; one match is enough.}
    returns: *boolean

  RD.IsPreviousAttribute:
    fingerprints: ["b1537ffbb50e"]
    summary: Tests whether a monster had any of the given Attributes when it was last sent away from the field.
    details: "For a card that was face-down, the printed value is used."
    params:
      - *gone
      - {name: attr, type: integer, family: [ATTRIBUTE], doc: Attributes; one match is enough.}
    returns: *boolean

  RD.IsPreviousRace:
    fingerprints: ["293e170c8b6c"]
    summary: Tests whether a monster had any of the given Types (races) when it was last sent away from the field.
    details: "For a card that was face-down, the printed value is used."
    params:
      - *gone
      - {name: race, type: integer, family: [RACE], doc: Types; one match is enough.}
    returns: *boolean

  RD.IsPreviousLevel:
    fingerprints: ["689b41d27ce7"]
    summary: Tests whether a monster had exactly a given Level when it was last sent away from the field.
    details: "For a card that was face-down, the printed value is used."
    params:
      - *gone
      - {name: level, type: integer, doc: The Level to match.}
    returns: *boolean
    related: [RD.IsPreviousLevelAbove, RD.IsPreviousLevelBelow]

  RD.IsPreviousLevelAbove:
    fingerprints: ["f0a1fb8aa23c"]
    summary: Tests whether a monster had at least a given Level when it was last sent away from the field.
    details: "For a card that was face-down, the printed value is used."
    params:
      - *gone
      - &level {name: level, type: integer, doc: The bound; exactly this Level passes.}
    returns: *boolean
    related: [RD.IsPreviousLevel, RD.IsPreviousLevelBelow]

  RD.IsPreviousLevelBelow:
    fingerprints: ["f0c8396e7411"]
    summary: Tests whether a monster had at most a given Level when it was last sent away from the field. It is false for a recorded Level of 0.
    details: "For a card that was face-down, the printed value is used."
    params: [*gone, *level]
    returns: *boolean
    related: [RD.IsPreviousLevel, RD.IsPreviousLevelAbove]

  RD.IsPreviousAttack:
    fingerprints: ["946c6dfd20c5"]
    summary: Tests whether a monster had exactly a given ATK when it was last sent away from the field.
    details: "For a card that was face-down, the printed value is used."
    params:
      - *gone
      - {name: atk, type: integer, doc: The ATK to match.}
    returns: *boolean
    pitfalls: ["It does not test that the card was a monster, so a Spell or Trap can match 0."]
    related: [RD.IsPreviousAttackAbove]

  RD.IsPreviousAttackAbove:
    fingerprints: ["4badd0792e84"]
    summary: Tests whether a monster had at least a given ATK when it was last sent away from the field.
    details: "For a card that was face-down, the printed value is used."
    params:
      - *gone
      - {name: atk, type: integer, doc: The bound; exactly this much passes.}
    returns: *boolean
    related: [RD.IsPreviousAttack]

  RD.IsCanAttack:
    fingerprints: ["e6f9603cc1a2"]
    summary: Tests that no `EFFECT_CANNOT_ATTACK` applies to a card.
    params: [*card]
    returns: *boolean
    pitfalls:
      - Nothing else is tested, not the position, the phase, attacks already made or `EFFECT_CANNOT_ATTACK_ANNOUNCE`.
    related: [RD.AttachCannotAttack]

  RD.IsHasAttachEffect:
    fingerprints: ["24023f9eb8ed"]
    summary: Tests whether an effect with a given code, granted through `RD.CreateSingleEffect`, currently applies to a card.
    details: >-
      Such effects are recognised by their label, `FLAG_ATTACH_EFFECT`. Continuous effects, whether the card's own or those of Equip or Field
      Spells, do not count.
    params:
      - *card
      - {name: code, type: integer, family: [EFFECT], doc: The effect code to look for.}
    returns: *boolean
    pitfalls: [Calling `Effect.SetLabel` on an attached effect hides it from this test.]
    related: [RD.GetAttachEffects, RD.CreateSingleEffect]

  RD.IsCanAttachDirectAttack:
    fingerprints: ["6f91027f7eee"]
    summary: Tests whether it is worth letting a monster attack directly.
    details: >-
      It is false when the monster has `EFFECT_CANNOT_ATTACK` or `EFFECT_CANNOT_DIRECT_ATTACK`, or already has
      `EFFECT_DIRECT_ATTACK` attached.
    params: [*card]
    returns: *boolean
    pitfalls: &no_battle_phase
      - It does not test whether a Battle Phase is still to come; add `Duel.IsAbleToEnterBP` for that.
    related: [RD.AttachDirectAttack, RD.IsCanAttack, RD.IsHasAttachEffect]

  RD.IsCanAttachPierce:
    fingerprints: ["81e2276a77cd"]
    summary: Tests whether it is worth giving a monster piercing damage.
    details: >-
      It is false when the monster has `EFFECT_CANNOT_ATTACK` or already has `EFFECT_PIERCE` attached. Piercing from a
      Continuous Effect does not count.
    params: [*card]
    returns: *boolean
    pitfalls: *no_battle_phase
    related: [RD.AttachPierce, RD.IsCanAttack, RD.IsHasAttachEffect]

  RD.IsCanAttachExtraAttack:
    fingerprints: ["203cbec4ae6b"]
    summary: Tests whether it is worth giving a monster a number of additional attacks.
    details: It is false when the monster has `EFFECT_CANNOT_ATTACK` or already has an `EFFECT_EXTRA_ATTACK` of at least `value` attached.
    params:
      - *card
      - &extra_attacks {name: value, type: integer, doc: "Attacks beyond the first that it would be given: 1 for attacking twice."}
    returns: *boolean
    pitfalls: *no_battle_phase
    related: [RD.AttachExtraAttack, RD.IsCanAttachExtraAttackMonster]

  RD.IsCanAttachExtraAttackMonster:
    fingerprints: ["446b5e854fd2"]
    summary: Tests whether it is worth giving a monster a number of additional attacks on monsters.
    details: >-
      It is false when the monster has `EFFECT_CANNOT_ATTACK` or already has an `EFFECT_EXTRA_ATTACK_MONSTER` of at
      least `value` attached. Attacks from `RD.AttachExtraAttack` are not considered.
    params: [*card, *extra_attacks]
    returns: *boolean
    pitfalls: *no_battle_phase
    related: [RD.AttachExtraAttackMonster, RD.IsCanAttachExtraAttack]

  RD.IsCanAttachAttackAll:
    fingerprints: ["e1782e2dad77"]
    summary: Tests whether it is worth letting a monster attack each of the opponent's monsters.
    details: It is false when the monster has `EFFECT_CANNOT_ATTACK` or already has `EFFECT_ATTACK_ALL` attached.
    params:
      - *card
      - &ignored_value {name: value, type: any, optional: true, doc: Ignored.}
    returns: *boolean
    pitfalls: *no_battle_phase
    related: [RD.AttachAttackAll]

  RD.IsCanAttachDoubleTribute:
    fingerprints: ["14eadbcef1f3"]
    summary: Tests whether it is worth letting a monster count as two Tributes.
    details: >-
      It is false when `EFFECT_CANNOT_DOUBLE_TRIBUTE` applies to the controller, when the monster has any
      `EFFECT_UNRELEASABLE_SUM`, or when `RD.CheckValueDoubleTribute` finds that an attached double Tribute already
      covers `value`.
    params:
      - *card
      - &tribute_value
        name: value
        type: function
        role: value
        callback: {args: [e nil]}
        doc: The value that would be attached, from a helper such as `RD.ValueDoubleTributeAttrRace`. The helper calls it with nil to ask what it covers.
    returns: *boolean
    pitfalls: ["`value` must be a function. `RD.AttachDoubleTribute` accepts 1, but here 1 raises an error."]
    related: [RD.AttachDoubleTribute, RD.CheckValueDoubleTribute, RD.ValueDoubleTributeMix]

  RD.IsCanAttachTripleTribute:
    fingerprints: ["a5e1803c47b7"]
    summary: Tests whether it is worth letting a monster count as three Tributes.
    details: >-
      It is false when `EFFECT_CANNOT_DOUBLE_TRIBUTE` applies to the controller, when the monster has any
      `EFFECT_UNRELEASABLE_SUM`, or when `RD.CheckValueDoubleTribute` finds that an attached triple Tribute already
      covers `value`.
    params: [*card, *tribute_value]
    returns: *boolean
    related: [RD.AttachTripleTribute, RD.IsCanAttachDoubleTribute]

  RD.IsCanAttachOpponentTribute:
    fingerprints: ["ffc9fa1cee01"]
    summary: Tests whether it is worth making an opponent's monster usable as a player's Tribute.
    details: >-
      It is false when both `EFFECT_CANNOT_SINGLE_TRIBUTE` and `EFFECT_CANNOT_DOUBLE_TRIBUTE` apply to `player`, when
      the monster has any `EFFECT_UNRELEASABLE_SUM`, or when it already has `flag`.
    params:
      - {name: card, type: Card, doc: The opponent's monster.}
      - {name: player, type: integer, role: player, doc: Who would Tribute it.}
      - {name: flag, type: integer, family: [FLAG], doc: The flag effect id given to `RD.AttachOpponentTribute`.}
    returns: *boolean
    related: [RD.AttachOpponentTribute]

  RD.IsCanAttachBattleIndes:
    fingerprints: ["956b18e26a50"]
    summary: Tests whether it is worth protecting a monster from destruction by battle.
    details: It is false only when an `EFFECT_INDESTRUCTABLE_BATTLE` with the value 1 is already attached.
    params: [*card, *ignored_value]
    returns: *boolean
    related: [RD.AttachBattleIndes]

  RD.IsCanAttachEffectIndes:
    fingerprints: ["69ff9990e0da"]
    summary: Tests whether a protection against destruction by effects would give a card anything that it has not already been given.
    details: "`RD.CheckValueEffectIndesType` does the comparison. Protection that was not attached, such as that of a Continuous Effect, is not considered."
    params:
      - *card
      - {name: player, type: integer, optional: true, role: player, doc: Has no influence on the result. Cards pass the player who would give the protection.}
      - {<<: *tribute_value, doc: "The value that would be attached, from `RD.ValueEffectIndesType`. The helper calls it with nil to ask what it covers."}
    returns: *boolean
    pitfalls: ["`value` must be a function. `RD.AttachEffectIndes` accepts 1, but here 1 raises an error."]
    related: [RD.AttachEffectIndes, RD.ValueEffectIndesType, RD.CheckValueEffectIndesType]

  RD.IsCanAttachAttackNotChainTrap:
    fingerprints: ["5b91b0385063"]
    summary: Tests whether it would change anything to forbid Traps when a monster declares an attack.
    details: >-
      It is false when the monster has `EFFECT_CANNOT_ATTACK`, or was already given this effect. It is also false when
      `RD.IsPlayerCanActivateTrapBattle` is false for its controller's opponent.
    params: [*card]
    returns: *boolean
    pitfalls: *no_battle_phase
    related: [RD.AttachAttackNotChainTrap]

  RD.IsCanAttachDisableContinuous:
    fingerprints: ["8dcd93e69bcd"]
    summary: Tests whether a monster has a declared Continuous Effect and is not under `EFFECT_DISABLE` yet.
    params: [*card]
    returns:
      - {type: boolean|nil, doc: Nil when it has no Continuous Effect.}
    related: [RD.AttachDisableContinuous, RD.IsHasContinuousEffect]

  RD.IsCanChangeRace:
    fingerprints: ["0d5796baaaa9"]
    summary: Tests whether a monster's Type may be changed to a given one.
    details: >-
      Only `EFFECT_CHANGE_RACE` counts as a change here, and there are three cases. If no effect changes the monster's
      Type, the result is true unless the Type is already `race`. If the current change came from a helper such as
      `RD.ChangeRace`, the result is false for as long as the monster has that Type. If the last change to a different
      Type came from anything else, such as a Continuous Effect, the result is true.
    params:
      - *card
      - {name: race, type: integer, family: [RACE], doc: The Type it would become.}
    returns: *boolean
    pitfalls:
      - "`race` is ignored once an `EFFECT_CHANGE_RACE` effect has changed the Type. After `RD.ChangeRace` the monster fails even for a different Type."
    related: [RD.ChangeRace]

  RD.IsCanDoubleTribute:
    fingerprints: ["01bfdf850a57"]
    summary: Tests whether a monster counts as two Tributes for the summon of a given monster.
    details: Every `EFFECT_DOUBLE_TRIBUTE` on it is asked, attached or not.
    params:
      - {name: card, type: Card, doc: The Tribute.}
      - {name: target, type: Card, doc: The monster being Tribute Summoned.}
    returns: *boolean
    related: [RD.AttachDoubleTribute, RD.SplitTribute]

  RD.IsCanChangeAttackTarget:
    fingerprints: ["880554151213"]
    summary: Tests whether an attacking monster has at least two monsters it could attack, so that its attack can be redirected.
    params:
      - {name: card, type: Card, doc: "The attacker, usually `Duel.GetAttacker()`."}
    returns: *boolean
    pitfalls: [A direct attack is not counted as an alternative.]

  RD.IsPlayerCanUseRaceAttack:
    fingerprints: ["3c1e83cca888"]
    summary: Tests whether a player is still allowed to attack with monsters of a Type.
    details: >-
      It reads only the player markers that `RD.CreateCannotAttackEffect` and `RD.CreateRaceCannotAttackEffect`
      register. It does not detect a restriction made with `RD.CreateAttackLimitEffect`.
    params:
      - *player
      - {name: race, type: integer, family: [RACE], doc: "The Type. With several, a Type ban makes it fail only by covering all of them on its own."}
    returns: *boolean
    related: [RD.CreateRaceCannotAttackEffect, RD.CreateCannotAttackEffect]

  RD.IsPlayerCanActivateTrap:
    fingerprints: ["6e3132e2b8c8"]
    summary: Tests that a player is not under the turn-long Trap ban of `RD.CreateCannotActivateTrapTurn`.
    details: It reads only the `EFFECT_PLAYER_CANNOT_ACTIVATE_TRAP` marker, not other limits on activation.
    params: [*player]
    returns: *boolean
    related: [RD.CreateCannotActivateTrapTurn, RD.IsPlayerCanActivateTrapBattle]

  RD.IsPlayerCanActivateTrapBattle:
    fingerprints: ["fd367ddd91a7"]
    summary: Tests that a player is under neither the turn-long Trap ban nor the Battle Phase one.
    details: It reads only the `EFFECT_PLAYER_CANNOT_ACTIVATE_TRAP` and `EFFECT_PLAYER_CANNOT_ACTIVATE_TRAP_BATTLE` markers, whatever the current phase.
    params: [*player]
    returns: *boolean
    related: [RD.CreateCannotActivateTrapBattle, RD.IsPlayerCanActivateTrap]

  RD.IsOperatedGroupExists:
    fingerprints: ["631290514578"]
    summary: Tests whether the cards handled by the latest action include enough that pass a filter.
    details: It reads `Duel.GetOperatedGroup`, so call it immediately after the action. The filter sees the cards where they are now.
    params:
      - {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], returns: boolean}, doc: The cards that count.}
      - {name: count, type: integer, optional: true, doc: How many are needed; nil and 0 act as 1.}
      - {name: expect, type: Card|Group, optional: true, doc: Cards to exclude. The name is a misspelling of except.}
    returns: *boolean
    pitfalls: ["With a nil `filter` it is true without looking, even when no card was handled."]
    related: [RD.SendToHandAndExists, RD.SendToDeckAndExists]

  RD.GroupAllCount:
    fingerprints: ["948c9da6b3a1"]
    summary: Tests whether a group has exactly a number of cards and all of them pass a filter.
    params:
      - {name: group, type: Group, doc: The cards to test.}
      - {name: filter, type: function, role: filter, callback: {args: [c Card], extra: true, returns: boolean}, doc: What every card must pass.}
      - {name: count, type: integer, doc: The exact size required.}
      - {name: "...", label: filter arguments, optional: true, doc: "Passed to `filter` after the card."}
    returns: *boolean

  RD.ConditionSummonTurn:
    fingerprints: ["5a833f7f69bf", "d0d6f8968b53"]
    summary: A ready-made effect condition that is true during the turn in which the effect's card was Normal Summoned.
    details: Pass it to `Effect.SetCondition` without calling it. It calls `RD.IsSummonTurn` for `e:GetHandler()`.
    params:
      - &e {name: e, type: Effect, doc: The effect whose card is tested.}
    returns: *boolean
    related: [RD.IsSummonTurn, RD.ConditionSummonOrSpecialSummonMainPhase]

  RD.ConditionSummonOrSpecialSummonMainPhase:
    fingerprints: ["a54bb3db0502"]
    summary: A ready-made effect condition that is true during the Main Phase in which the effect's card was Normal or Special Summoned.
    details: >-
      Pass it to `Effect.SetCondition`, or call it with `e` inside a longer condition. It calls
      `RD.IsSummonOrSpecialSummonMainPhase` for `e:GetHandler()`.
    params: [*e]
    returns: *boolean
    related: [RD.IsSummonOrSpecialSummonMainPhase, RD.ConditionSummonTurn]

  RD.IsSpecialSummonMainPhase:
    fingerprints: ["a55ae0b1dcd3"]
    summary: Tests whether a monster was Special Summoned during the current Main Phase, optionally in a given way.
    details: >-
      It needs the `FLAG_SUMMON_MAIN_PHASE` flag. The monster loses that flag when the Main Phase ends, when it is turned
      face-down and when it leaves the field. Whose turn it is does not matter.
    params:
      - *card
      - {name: type, type: integer, optional: true, family: [SUMMON_TYPE], doc: "The summon type to require, such as `SUMMON_TYPE_FUSION`. Nil accepts any Special Summon."}
    returns: *boolean
    sql: *monster_maybe
    related: [RD.IsSummonOrSpecialSummonMainPhase, RD.IsSpecialSummonTurn]

  RD.IsFlipMainPhase:
    fingerprints: ["eaa5ec4b801a"]
    summary: Tests whether a monster was flipped face-up during the current Main Phase.
    details: >-
      It tests the `FLAG_FLIP_MAIN_PHASE` flag. The monster loses that flag when the Main Phase ends, when it is turned
      face-down and when it leaves the field. Whose turn it is does not matter.
    params: [*card]
    returns: *boolean
    related: [RD.ConditionFlipMainPhase]

  RD.ConditionFlipMainPhase:
    fingerprints: ["5f509d70d3c1"]
    summary: A ready-made effect condition that is true during the Main Phase in which the effect's card was flipped face-up.
    details: Pass it to `Effect.SetCondition` without calling it. It calls `RD.IsFlipMainPhase` for `e:GetHandler()`.
    params: [*e]
    returns: *boolean
    related: [RD.IsFlipMainPhase]

  RD.IsAnnounceType:
    fingerprints: ["82326079696e"]
    summary: Tests whether a card has the card type (Monster, Spell or Trap) that was declared with `RD.TargetAnnounceType`.
    details: "It reads the target parameter of the current chain link: 0 is Monster, 1 is Spell and 2 is Trap."
    params: [*card]
    returns: *boolean
    pitfalls:
      - A chain link holds only one number. A later call of a helper such as `RD.TargetDraw` replaces the declared type.
    related: [RD.TargetAnnounceType]

  RD.IsBaseDefense:
    fingerprints: ["758f83a59ff3"]
    summary: Tests whether a monster's original DEF is exactly a value. It is false for a Maximum Summoned monster in Maximum Mode.
    params:
      - *card
      - {name: def, type: integer, doc: The original DEF to match.}
    returns: *boolean
    pitfalls:
      - "`Card.GetBaseDefense` gives 0 for a Spell or Trap, so with a `def` of 0 those cards pass too."
    related: [RD.IsDefense, Card.GetBaseDefense]

  RD.IsCanChangeCode:
    fingerprints: ["b1a9ca482619"]
    summary: Tests that a card does not have a given name now, so that `RD.ChangeCode` would change something.
    params: [*card, *code]
    returns: *boolean
    related: [RD.ChangeCode, Card.IsCode]

  RD.IsCanBeUnionFusionMaterial:
    fingerprints: ["f04b079ed802"]
    summary: Tests whether a card can count as two named Fusion Materials, one of which has a given name.
    details: It looks for an `EFFECT_UNION_FUSION_MATERIAL` effect on the card that has `code` as one of its two labels.
    params: [*card, *code]
    returns: *boolean
    related: [RD.IsCanBeUnionFusionMaterial2, RD.IsCanBeDoubleFusionMaterial]

  RD.IsCanBeUnionFusionMaterial2:
    fingerprints: ["6bffffcbf4c2"]
    summary: Tests whether a card can count as two Fusion Materials with two given names.
    details: It looks for an `EFFECT_UNION_FUSION_MATERIAL` effect on the card whose two labels are `code1` and `code2`, in either order.
    params:
      - *card
      - {<<: *code, name: code1, doc: The passcode of one name.}
      - {<<: *code, name: code2, doc: The passcode of the other name.}
    returns: *boolean
    related: [RD.IsCanBeUnionFusionMaterial]

  RD.IsCanAttachCannotTrigger:
    fingerprints: ["dea2f7a3b971"]
    summary: Tests that no `EFFECT_CANNOT_TRIGGER` effect applies to a card yet, so that `RD.AttachCannotTrigger` is not repeated.
    params: [*card]
    returns: *boolean
    related: [RD.AttachCannotTrigger]
