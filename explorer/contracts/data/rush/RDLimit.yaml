format: 1
engine: ygopro
helpers:
  RD.CreateAttackLimitEffect:
    fingerprints: ["7b85e00e011c", "3d021737da4c"]
    summary: Stops the monsters that pass a test from attacking.
    details: >-
      The restriction also covers monsters that arrive later and monsters that are unaffected by effects. It shows no
      reminder; add one with `RD.CreateHintEffect`.
    params:
      - &e {name: e, type: Effect, doc: "The effect that creates the restriction, usually `e`. Its card becomes the owner of the new effects."}
      - &affected
        name: target
        type: function
        optional: true
        role: affected
        callback: {args: [e Effect, c Card], returns: boolean}
        stages: [continuous]
        doc: True for a monster that is restricted; nil restricts every monster in range.
      - &player {name: player, type: integer, role: player, doc: The player the effect is registered to. `s_range` is this player's side.}
      - &s_zone {name: s_range, type: integer, family: [LOCATION], doc: "`LOCATION_MZONE` to cover the monsters of `player`, or 0."}
      - &o_zone {name: o_range, type: integer, family: [LOCATION], doc: "`LOCATION_MZONE` to cover the other player's monsters, or 0."}
      - &reset {name: reset, type: integer, family: [RESET, PHASE], doc: "When it ends, usually `RESET_PHASE+PHASE_END`. The helper adds no reset of its own."}
    returns: &registered
      - {type: Effect, doc: "The new effect, already registered."}
    acts: true
    stages: &imposed [cost, activation, resolution]
    pitfalls:
      - "`target` picks the monsters that cannot attack. For text that says only certain monsters can attack, return true for all the others."
      - &zones Pass locations such as `LOCATION_MZONE` as the ranges. Do not pass 1 as you do for `RD.CreateCannotAttackEffect`, because here 1 means `LOCATION_DECK` and restricts nothing.
    related: [RD.CreateCannotAttackEffect, RD.CreateRaceCannotAttackEffect, RD.AttachCannotAttack, RD.CreateHintEffect]

  RD.CreateCannotAttackEffect:
    fingerprints: ["6f0dd20bc5d5"]
    summary: Stops a player from attacking with any monster.
    details: It also covers monsters that arrive later and monsters that are unaffected by effects.
    params:
      - *e
      - &desc {name: desc, type: integer, role: prompt, doc: "The reminder text that is shown for each affected player while the restriction lasts, usually from `aux.Stringid`."}
      - *player
      - &s_flag {name: s_range, type: integer, doc: "1 to apply it to `player`, 0 not to."}
      - &o_flag {name: o_range, type: integer, doc: "1 to apply it to the other player, 0 not to."}
      - *reset
    returns:
      - &ban {type: Effect, name: ban, doc: The effect that stops the monsters.}
      - {type: Effect, name: marker, doc: "The `EFFECT_PLAYER_CANNOT_ATTACK` effect that shows the reminder."}
    acts: true
    stages: *imposed
    pitfalls:
      - &flags Pass exactly 1 as `s_range` or `o_range`, not a location. With `LOCATION_MZONE`, the reminder appears but no monster is stopped.
    related: [RD.CreateAttackLimitEffect, RD.CreateRaceCannotAttackEffect, RD.IsPlayerCanUseRaceAttack]

  RD.CreateRaceCannotAttackEffect:
    fingerprints: ["23efc50d14b1"]
    summary: Stops a player from attacking with monsters of the given Types.
    details: >-
      It uses each monster's current Type. The restriction also covers monsters that arrive later and monsters that are
      unaffected by effects.
    params:
      - *e
      - *desc
      - {name: race, type: integer, family: [RACE], doc: "The Types that cannot attack. `RACE_ALL-RACE_DRAGON` leaves only Dragons able to attack."}
      - *player
      - *s_flag
      - *o_flag
      - *reset
    returns:
      - *ban
      - {type: Effect, name: marker, doc: "The `EFFECT_PLAYER_RACE_CANNOT_ATTACK` effect that shows the reminder and records `race`."}
    acts: true
    stages: *imposed
    pitfalls: [*flags]
    related: [RD.IsPlayerCanUseRaceAttack, RD.CreateAttackLimitEffect, RD.CreateCannotAttackEffect]

  RD.CreateCannotDirectAttackEffect:
    fingerprints: ["97bb1436ae93"]
    summary: Stops the monsters that pass a test from attacking directly.
    details: It also covers monsters that arrive later and monsters that are unaffected by effects, and shows no reminder.
    params: [*e, *affected, *player, *s_zone, *o_zone, *reset]
    returns: *registered
    acts: true
    stages: *imposed
    pitfalls: [*zones]
    related: [RD.AttachCannotDirectAttack, RD.CreateOnlySoleDirectAttackEffect, RD.CreateHintEffect]

  RD.CreateCannotSelectBattleTargetEffect:
    fingerprints: ["afe93ef78542"]
    summary: Stops monsters from choosing certain monsters as their attack target.
    details: >-
      The restriction does not apply while `RD.IsAttacking` is true. This is meant to let an attack that was already
      declared continue, but it works only in the turns of player 0.
    params:
      - *e
      - name: condition
        type: function
        optional: true
        role: condition
        callback: {args: [e Effect], returns: boolean}
        stages: [continuous]
        doc: The restriction applies only while this is true; nil adds no condition.
      - {<<: *affected, doc: True for an attacking monster that is restricted; nil restricts every monster in range.}
      - name: value
        type: integer|function
        optional: true
        role: value
        callback: {args: [e Effect, c Card], returns: boolean}
        stages: [continuous]
        doc: Pass 1 to forbid every attack target, or a function that returns true for a monster `c` that cannot be chosen.
      - *player
      - *s_zone
      - *o_zone
      - *reset
    returns: *registered
    acts: true
    stages: *imposed
    pitfalls:
      - "`target` and the ranges describe the attackers; `value` describes the monsters they cannot attack."
      - If `value` is nil, every target can still be chosen.
    related: [RD.AttachCannotSelectBattleTarget, RD.IsAttacking]

  RD.CreateCannotSummonEffect:
    fingerprints: ["5c0b5307c366"]
    summary: Stops a player from Normal Summoning the monsters that pass a test.
    params:
      - *e
      - *desc
      - &summoned
        <<: *affected
        callback: {args: [e Effect, c Card, sump integer, sumtype integer, sumpos integer, targetp integer], returns: boolean}
        doc: True for a monster that may not be summoned; nil forbids all.
      - *player
      - *s_flag
      - *o_flag
      - *reset
    returns: *registered
    acts: true
    stages: *imposed
    pitfalls: [Setting and Special Summoning stay possible; each has its own helper.]
    related: [RD.CreateCannotSetMonsterEffect, RD.CreateCannotSpecialSummonEffect]

  RD.CreateCannotSetMonsterEffect:
    fingerprints: ["a46672e35912"]
    summary: Stops a player from Normal Setting the monsters that pass a test, and from Special Summoning them face-down.
    params:
      - *e
      - *desc
      - {<<: *summoned, doc: True for a monster that may not be Set; nil forbids all. For a Special Summon it gets only `e` and `c`.}
      - *player
      - *s_flag
      - *o_flag
      - *reset
    returns:
      - {type: Effect, name: set_ban, doc: The effect that forbids Setting and shows the reminder.}
      - {type: Effect, name: position_ban, doc: The effect that forbids face-down Special Summons.}
    acts: true
    stages: *imposed
    related: [RD.CreateCannotSummonEffect, RD.CreateCannotFaceupSpecialSummonEffect]

  RD.CreateCannotSpecialSummonEffect:
    fingerprints: ["d38ef323c15b"]
    summary: Stops a player from Special Summoning the monsters that pass a test, in any position.
    params:
      - *e
      - *desc
      - <<: *summoned
        callback: {args: [e Effect, c Card, sump integer, sumtype integer, sumpos integer, targetp integer, se Effect], returns: boolean}
      - *player
      - *s_flag
      - *o_flag
      - *reset
    returns: *registered
    acts: true
    stages: *imposed
    related: [RD.CreateCannotFaceupSpecialSummonEffect, RD.CreateCannotSummonEffect]

  RD.CreateCannotFaceupSpecialSummonEffect:
    fingerprints: ["bb0f97646f8a"]
    summary: Stops a player from Special Summoning face-up the monsters that pass a test; face-down stays possible.
    params:
      - *e
      - *desc
      - {<<: *affected, doc: True for a monster that may not be Special Summoned face-up; nil forbids all.}
      - *player
      - *s_flag
      - *o_flag
      - *reset
    returns: *registered
    acts: true
    stages: *imposed
    related: [RD.CreateCannotSpecialSummonEffect, RD.CreateCannotSetMonsterEffect]

  RD.CreateOnlySoleAttackEffect:
    fingerprints: ["0879d16379b1"]
    summary: Allows attacks from one monster only, namely the next one to declare an attack.
    details: That monster may attack as often as it otherwise could, until it changes location or control or is flipped face-up again. No reminder is shown.
    params:
      - *e
      - &code {name: code, type: integer, family: [FLAG], doc: Flag effect id that records on `player` that the monster is settled. Use one that nothing else uses.}
      - *player
      - *s_zone
      - *o_zone
      - *reset
    returns: []
    acts: true
    stages: *imposed
    pitfalls:
      - The next attack declaration by either player settles the monster, even one from outside the ranges.
      - *zones
    related: [RD.CreateOnlyThisAttackEffect, RD.CreateOnlySoleDirectAttackEffect, RD.CreateLimitAttackCountEffect]

  RD.CreateOnlySoleDirectAttackEffect:
    fingerprints: ["3f5fef7095b9"]
    summary: Allows direct attacks from one monster only, namely the next one to declare a direct attack.
    details: >-
      The monster loses its permission when it changes location or control, or is flipped face-up again. When a direct
      attack is negated, any monster can be the one to attack directly again. Attacks on monsters are not limited, and
      no reminder is shown.
    params: [*e, *code, *player, *s_zone, *o_zone, *reset]
    returns: []
    acts: true
    stages: *imposed
    pitfalls: [*zones]
    related: [RD.CreateOnlySoleAttackEffect, RD.CreateCannotDirectAttackEffect]

  RD.CreateOnlyThisAttackEffect:
    fingerprints: ["4f8fb060659f"]
    summary: Stops every monster in range except the effect's own card from declaring an attack.
    details: It is `RD.CreateOnlyThatAttackEffect` for `e:GetHandler()`. If that card leaves the field, the others still cannot attack.
    params:
      - *e
      - &mark {name: code, type: integer, family: [FLAG], doc: Flag effect id that marks the monster that may attack.}
      - *player
      - *s_zone
      - *o_zone
      - &phase_reset {<<: *reset, doc: "When it ends, usually `RESET_PHASE+PHASE_END`."}
    returns: []
    acts: true
    stages: *imposed
    pitfalls:
      - &added Pass only a phase reset, such as `RESET_PHASE+PHASE_END`. For the monster's flag, the helper adds `RESET_EVENT` and most of `RESETS_STANDARD` to `reset` with `+`. If `reset` already has those bits, the sum is wrong.
      - *zones
    related: [RD.CreateOnlyThatAttackEffect, RD.CreateOnlySoleAttackEffect]

  RD.CreateOnlyThatAttackEffect:
    fingerprints: ["79336e0c4c12"]
    summary: Stops every monster in range except a given one from declaring an attack.
    details: >-
      The monster is still the one that may attack after it is turned face-down. If it leaves the field, it loses that
      permission, and the other monsters still cannot attack. No reminder is shown.
    params:
      - *e
      - {name: card, type: Card, doc: The monster that may still attack.}
      - *mark
      - *player
      - *s_zone
      - *o_zone
      - *phase_reset
    returns: []
    acts: true
    stages: *imposed
    pitfalls: [*added, *zones]
    related: [RD.CreateOnlyThisAttackEffect, RD.CreateOnlySoleAttackEffect]

  RD.CreateLimitAttackCountEffect:
    fingerprints: ["3a72193bc131"]
    summary: Caps the number of attacks that a player can declare from now on.
    params:
      - *e
      - *desc
      - {name: count, type: integer, doc: Attack declarations allowed over the whole life of the restriction.}
      - *player
      - *s_flag
      - *o_flag
      - *reset
    returns:
      - {type: Effect, name: ban, doc: The effect that forbids attacks once the count is reached.}
      - {type: Effect, name: counter, doc: The effect that counts attack declarations.}
    acts: true
    stages: *imposed
    pitfalls:
      - Declarations by both players are counted, and the count is not cleared between turns. If you limit the opponent's next turn, your own attacks in this turn count towards that limit.
    related: [RD.CreateOnlySoleAttackEffect, RD.CreateCannotAttackEffect]

  RD.CreateCannotActivateMix:
    fingerprints: ["f12542d43856"]
    summary: Stops a player from activating the cards and effects that pass a test. `RD.CreateCannotActivateEffect` and the two helpers that forbid Traps are built on it.
    params:
      - *e
      - *desc
      - *player
      - *s_flag
      - *o_flag
      - *reset
      - &activation
        name: value
        type: integer|function
        role: value
        callback: {args: [e Effect, re Effect, activator integer], returns: boolean}
        stages: [continuous]
        doc: True when the player `activator` may not activate the effect `re`; 1 forbids every activation.
    returns: *registered
    acts: true
    stages: *imposed
    pitfalls: ["`value` is last here and third in `RD.CreateCannotActivateEffect`."]
    related: [RD.CreateCannotActivateEffect]

  RD.CreateCannotActivateEffect:
    fingerprints: ["5c67baf2f248"]
    summary: Stops a player from activating the cards and effects that pass a test.
    params: [*e, *desc, *activation, *player, *s_flag, *o_flag, *reset]
    returns: *registered
    acts: true
    stages: *imposed
    pitfalls:
      - "`value` is given an effect, not a card. The card is `re:GetHandler()`."
      - A nil `value` forbids nothing, unlike the nil `target` of the summon bans.
    related: [RD.CreateCannotActivateTrapTurn, RD.CreateActivateCountLimitEffect, RD.AttachCannotTrigger]

  RD.CreateCannotActivateTrapTurn:
    fingerprints: ["1fa3f9022a80"]
    summary: Stops a player from activating Trap Cards for the rest of this turn.
    params: [*e, *desc, *player, *s_flag, *o_flag]
    returns:
      - &trap_ban {type: Effect, name: ban, doc: The effect that forbids the activations and shows the reminder.}
      - {type: Effect, name: marker, doc: "The `EFFECT_PLAYER_CANNOT_ACTIVATE_TRAP` marker that `RD.IsPlayerCanActivateTrap` looks for."}
    acts: true
    stages: *imposed
    related: [RD.IsPlayerCanActivateTrap, RD.CreateCannotActivateTrapBattle]

  RD.CreateCannotActivateTrapBattle:
    fingerprints: ["3881d4cc0b90"]
    summary: Stops a player from activating Trap Cards during this turn's Battle Phase.
    params: [*e, *desc, *player, *s_flag, *o_flag]
    returns:
      - *trap_ban
      - {type: Effect, name: marker, doc: "The `EFFECT_PLAYER_CANNOT_ACTIVATE_TRAP_BATTLE` marker that `RD.IsPlayerCanActivateTrapBattle` looks for."}
    acts: true
    stages: *imposed
    related: [RD.IsPlayerCanActivateTrapBattle, RD.CreateCannotActivateTrapTurn]

  RD.CreateActivateCountLimitEffect:
    fingerprints: ["ad2a0ecc6f6c"]
    summary: Caps how many more times one player can activate the cards and effects that pass a test.
    params:
      - *e
      - *desc
      - <<: *activation
        type: function
        callback: {args: [e Effect, re Effect, tp integer, counting boolean|nil], returns: boolean}
        doc: Returns true for an effect `re` that counts towards the limit, and that is forbidden when the limit is reached. `counting` is true when an activation is being counted and absent when the engine asks about the ban.
      - {name: count, type: integer, doc: Activations still allowed.}
      - {name: player, type: integer, role: player, doc: The player who is limited.}
      - *reset
    returns:
      - {type: Effect, doc: The effect that forbids activations at the cap. Its label is the count so far.}
    acts: true
    stages: *imposed
    pitfalls:
      - A negated activation still counts. The effect meant to give it back is built but never registered.
      - "`reset` ends only the ban. The counting effect has no reset and goes on calling `value` for the rest of the Duel."
    related: [RD.CreateCannotActivateEffect]

  RD.CreateNoBattleDamageEffect:
    fingerprints: ["9adf5135d02c"]
    summary: Makes a player take no battle damage.
    params: [*e, *desc, *player, *s_flag, *o_flag, *reset]
    returns: *registered
    acts: true
    stages: *imposed
    related: [RD.CreateNoEffectDamageEffect]

  RD.CreateNoEffectDamageEffect:
    fingerprints: ["df3961c85135"]
    summary: Passes the damage that a player would take through your function, which cancels effect damage by returning 0.
    params:
      - *e
      - *desc
      - name: value
        type: integer|function
        role: value
        callback: {args: [e Effect, re Effect|nil, val integer, r integer, rp integer, rc Card|nil], returns: integer}
        stages: [continuous]
        doc: The damage to take in place of `val`. Return 0 to prevent it and `val` to leave it alone.
      - *player
      - *s_flag
      - *o_flag
      - *reset
    returns:
      - {type: Effect, name: change, doc: "The `EFFECT_CHANGE_DAMAGE` effect."}
      - {type: Effect, name: marker, doc: "A copy with the code `EFFECT_NO_EFFECT_DAMAGE`, for other scripts to detect."}
    acts: true
    stages: *imposed
    pitfalls: ["The helper does not single out effect damage: battle damage reaches `value` too, so test `r` for `REASON_EFFECT`."]
    related: [RD.CreateNoBattleDamageEffect]

  RD.CreateCannotActivateSameCodeEffect:
    fingerprints: ["3729cc8f7a82"]
    summary: Stops a player from activating the effects of cards with a given name for the rest of this turn.
    details: It compares the card's current name. A second call with the same `flag` in the same turn does nothing, so the reminder is shown only once.
    params:
      - *e
      - *desc
      - {name: flag, type: integer, family: [FLAG], doc: The id of a flag effect on the player. It records that the restriction already applies in this turn.}
      - {name: player, type: integer, role: player, doc: The player who is restricted.}
      - {name: code, type: integer, role: passcode, family: [CARD], doc: The passcode of the name.}
    returns:
      - {type: Effect|nil, doc: "The restriction, already registered. It is nil when the player already had `flag`."}
    acts: true
    stages: *imposed
    pitfalls:
      - Use a different `flag` for each name. If the player already has that flag for any reason, nothing is forbidden.
    related: [RD.CreateCannotActivateEffect, RD.IsPlayerNoActivateInThisTurn]
