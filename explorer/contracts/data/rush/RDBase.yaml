format: 1
engine: ygopro
helpers:
  RD.AlternateCard:
    fingerprints: ["debb34c2ae97", "9b7f995dd6f6"]
    summary: Makes this card use another card's script. For an alternate artwork, this call is the whole script.
    details: "It loads `c<code>.lua` while this card is being loaded, so `GetID` in that file gives this card's table and passcode."
    params:
      - {name: code, type: integer, role: passcode, doc: Passcode of the card whose script is reused.}
    returns: []
    stages: [load]
    pitfalls:
      - "`aux.Stringid(m,n)` in the reused script reads this card's database row, so copy the other card's strings into that row."
      - The reused script must take its table from `GetID`. If it writes its own passcode in the table's name, it defines nothing for this card.
    related: [Duel.LoadScript]

  RD.CannotSpecialSummon:
    fingerprints: ["267e4d865307"]
    summary: "Forbids Special Summoning a monster by an effect, from anywhere or only from given locations."
    details: >-
      The restriction cannot be negated or copied. It does not stop a summon that ignores summoning conditions, or the
      monster's own Special Summon procedure.
    params:
      - {name: card, type: Card, doc: The restricted monster.}
      - {name: range, type: integer, optional: true, family: [LOCATION], doc: "The restriction applies only while the card is in these locations. With nil it applies everywhere, except while the card is attached under another card."}
    returns:
      - {type: Effect, doc: "The `EFFECT_SPSUMMON_CONDITION` effect, already registered."}
    acts: true
    stages: [register]
    related: [RD.OnlyFusionSummon]

  RD.OnlyFusionSummon:
    fingerprints: ["b0d1acf10a69"]
    summary: Forbids effects to Special Summon a monster except by a Fusion Summon.
    details: >-
      The restriction still applies after a proper Fusion Summon, so an ordinary revival effect cannot bring the monster
      back from the GY. It does not declare the materials. Use `RD.AddFusionProcedure` for that.
    params:
      - {name: card, type: Card, doc: The Fusion Monster.}
    returns:
      - {type: Effect, doc: "The registered summoning condition, with `aux.fuslimit` as its value."}
      - {type: Effect, doc: "The registered `EFFECT_ONLY_FUSION_SUMMON` marker, which other cards look for with `Card.IsHasEffect`."}
    acts: true
    stages: [register]
    related: [RD.CannotSpecialSummon, RD.AddFusionProcedure]

  RD.CreatePlayerTargetGlobalEffect:
    fingerprints: ["6ec7a36e2278"]
    summary: Registers a rule that belongs to no card and applies to both players for the rest of the duel.
    params:
      - {name: code, type: integer, family: [EFFECT], doc: "Code of an effect that applies to players, such as `EFFECT_HAND_LIMIT`."}
      - {name: value, type: integer|number|boolean|function, optional: true, role: value, callback: {args: [e Effect, "... any"]}, stages: [continuous], doc: "Its value, if it needs one. A function gets the new effect, then whatever the engine passes for `code`."}
    returns:
      - &global_effect {type: Effect, doc: "The effect, registered for player 0 with no reset."}
    acts: true
    related: [RD.CreateFieldGlobalEffect, RD.InitRule]

  RD.CreateFieldGlobalEffect:
    fingerprints: ["d2a9d0c46f21"]
    summary: "Registers a field effect that belongs to no card, usually to run a function every time an event happens."
    params:
      - {name: is_continuous, type: boolean, optional: true, doc: "True adds `EFFECT_TYPE_CONTINUOUS`, which an event handler needs."}
      - {name: code, type: integer, family: [EVENT, PHASE, EFFECT], doc: "The event to handle, or an effect code when `is_continuous` is false."}
      - {name: operation, type: function, role: operation, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer]}, stages: [resolution], doc: The effect's operation. For an event it runs without starting a chain.}
      - {name: limit, type: integer, optional: true, doc: "How many times per turn an event handler may run. Nil means no limit."}
    returns:
      - *global_effect
    acts: true
    pitfalls:
      - "Every call adds another effect: called from `initial_effect`, it is registered once for each copy of the card."
    related: [RD.CreatePlayerTargetGlobalEffect, RD.InitFlag]

  RD.CreateHintEffect:
    fingerprints: ["f2bfdc34e4d0", "bd6e4e41127e"]
    summary: Shows a reminder text at a player's LP display until it resets.
    params:
      - {name: e, type: Effect, doc: The running effect; its card owns the reminder.}
      - {name: desc, type: integer, role: prompt, doc: String id of the text.}
      - {name: player, type: integer, role: player, doc: The player from whose side the next two flags are read.}
      - {name: s_range, type: integer, doc: "1 to show it on `player`, else 0."}
      - {name: o_range, type: integer, doc: "1 to show it on the other player, else 0."}
      - {name: reset, type: integer, family: [RESET, PHASE], doc: "When it disappears, usually `RESET_PHASE+PHASE_END`."}
    returns:
      - {type: Effect, doc: "The reminder, already registered."}
    acts: true
    stages: [cost, activation, resolution]
    pitfalls:
      - "It only displays text. The restriction it describes needs an effect of its own, with the same reset."
    related: [RD.CreateSingleEffect]

  RD.CreateSingleEffect:
    fingerprints: ["07a5f764b30a", "4a42c5509e17"]
    summary: Puts a lasting effect on one card; helpers such as `RD.AttachAtkDef` are built on it.
    details: "The new effect's label is `FLAG_ATTACH_EFFECT`, which is how `RD.GetAttachEffects` tells granted effects from continuous ones."
    params:
      - {name: e, type: Effect, doc: The running effect; its card owns the new one.}
      - {name: desc, type: integer, optional: true, role: prompt, doc: String id of a note shown on the card; nil shows none.}
      - {name: card, type: Card, doc: The card that receives the effect.}
      - {name: code, type: integer, family: [EFFECT], doc: "What the effect does, such as `EFFECT_UPDATE_ATTACK`."}
      - {name: value, type: integer|number|boolean|function, optional: true, role: value, callback: {args: [e Effect, "... any"]}, stages: [continuous], doc: "Its value; nil leaves it unset. A function gets the new effect, then whatever the engine passes for `code`."}
      - {name: reset, type: integer, optional: true, family: [RESET, PHASE], doc: When it ends. `RESET_EVENT+RESETS_STANDARD` ends it when the card leaves the field or is turned face-down; add `RESET_PHASE+PHASE_END` to end it with the turn as well.}
      - {name: forced, type: boolean, optional: true, doc: "If true, the card gets the effect even when it is unaffected by the running effect. Leave it out to respect immunity. It is passed to `Card.RegisterEffect`."}
    returns:
      - {type: Effect, doc: "The new effect, whether or not it was registered."}
    acts: true
    stages: [resolution]
    pitfalls:
      - "There is no automatic reset. Without `reset` the effect stays on the card even after it leaves the field."
      - The result does not report success. An unaffected card receives nothing unless `forced` is true.
      - Calling `Effect.SetLabel` on the result hides it from `RD.GetAttachEffects`.
    related: [RD.AttachAtkDef, RD.GetAttachEffects, Card.RegisterEffect]

  RD.CreateMultiChooseEffect:
    fingerprints: ["6f61931c48c2"]
    summary: Gives a monster a choice of two effects that share one condition and one cost.
    details: "It registers two separate Ignition effects that work in the Monster Zone, so the choice is made before the cost is paid. Under the once-per-turn rule of `RD.InitRule`, using one also uses up the other."
    params:
      - {name: card, type: Card, doc: The monster that gets both effects.}
      - &shared_condition {name: condition, type: function, optional: true, role: condition, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer], returns: boolean}, stages: [condition], doc: Condition of both; nil for none.}
      - &shared_cost {name: cost, type: function, optional: true, role: cost, callback: &with_chk {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, chk integer], returns: boolean}, stages: [cost check, cost], doc: Cost of both; nil for none.}
      - &hint1 {name: hint1, type: integer, role: prompt, doc: String id that names the first choice.}
      - &target1 {name: target1, type: function, optional: true, role: target, callback: *with_chk, stages: [legality check, activation], doc: Legality check and activation step of the first choice. With nil it is always legal and the opponent is told which was chosen.}
      - &operation1 {name: operation1, type: function, role: operation, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer]}, stages: [resolution], doc: What the first choice does.}
      - &hint2 {name: hint2, type: integer, role: prompt, doc: String id that names the second choice.}
      - &target2 {name: target2, type: function, optional: true, role: target, callback: *with_chk, stages: [legality check, activation], doc: Legality check and activation step of the second choice. With nil it is always legal and the opponent is told which was chosen.}
      - &operation2 {name: operation2, type: function, role: operation, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer]}, stages: [resolution], doc: What the second choice does.}
    returns:
      - {type: Effect, doc: "The first choice, already registered."}
      - {type: Effect, doc: "The second choice, already registered."}
    acts: true
    stages: [register]
    pitfalls: &choice_pitfalls
      - "No category is set: call `Effect.SetCategory` on each result. Do not register them again."
      - "A target function of your own replaces the default one, so the choice is not announced with `HINT_OPSELECTED` unless it does that itself."
    related: [RD.MultiChooseEffectTarget]

  RD.MultiChooseEffectTarget:
    fingerprints: ["4b9ab1ff3e16"]
    summary: Supplies the target function for one choice of `RD.CreateMultiChooseEffect`.
    params:
      - {name: target, type: function, optional: true, role: target, callback: *with_chk, stages: [legality check, activation], doc: A target function to use unchanged.}
    returns:
      - {type: function, role: target, doc: "`target` itself; for nil, a target that always passes the check and shows the opponent the effect's description on activation."}
    related: [RD.CreateMultiChooseEffect]

  RD.AddCodeList:
    fingerprints: ["1435b4026d10", "06305fcc4096"]
    summary: "Records the card names that a card's text mentions, so that `aux.IsCodeListed` can find them."
    details: "The list is stored in the script's table, so all copies of the card share it. Each call adds to the list."
    params:
      - {name: card, type: Card, doc: The card whose text has the names.}
      - {name: "...", type: integer|table, label: passcodes, role: passcode, doc: "Passcodes, lists of passcodes, or both. Other values are skipped."}
    returns: []
    stages: [register]
    pitfalls:
      - "A list inside a list is not unpacked, and arguments after a nil are ignored."
    related: [aux.AddCodeList, aux.IsCodeListed]

  RD.GetAttachEffects:
    fingerprints: ["cd1b73dd977f"]
    summary: Lists the effects with a given code that apply to a card and were granted through `RD.CreateSingleEffect`.
    details: "They are recognised by the label `FLAG_ATTACH_EFFECT`, so the card's own continuous effects are left out."
    params:
      - &holder {name: card, type: Card, doc: The card to inspect.}
      - &effect_code {name: code, type: integer, family: [EFFECT], doc: The effect code to look for.}
    returns:
      - {type: table, doc: "A list of Effects; empty, never nil, when there are none."}
    related: [RD.GetEffectValues, RD.CreateSingleEffect]

  RD.GetEffectValues:
    fingerprints: ["6c9a10ede537"]
    summary: Lists the values of the effects that `RD.GetAttachEffects` finds.
    params:
      - *holder
      - *effect_code
    returns:
      - {type: table, doc: "One entry per effect: an integer (0 if unset) or the value function, not called. Empty when there are none."}
    related: [RD.GetAttachEffects]

  RD.FlatTable:
    fingerprints: ["0bedc17b8894"]
    summary: "Flattens values and nested lists into one list, keeping their order."
    params:
      - &items {name: "...", type: any, label: items, doc: "Values and lists, nested to any depth."}
    returns:
      - {type: table, doc: A new list with no tables in it.}
    pitfalls:
      - &stops_at_nil "A nil ends the list it is in, and entries with named keys are ignored."
    related: [RD.FlatCheck]

  RD.FlatCheck:
    fingerprints: ["56ffee78ba0a"]
    summary: "Tells whether any value among the arguments, or inside their nested lists, passes a test."
    params:
      - {name: check, type: function, role: condition, callback: {args: [item any], returns: boolean}, doc: "Gets each value that is not a table, until one passes."}
      - *items
    returns:
      - {type: boolean, doc: False when none passes or there are no values.}
    pitfalls:
      - *stops_at_nil
    related: [RD.FlatTable]

  Group.ForEach:
    fingerprints: ["5fab523bce0a"]
    summary: Calls a function once for each card in a group.
    details: The Rush library defines it only if the engine has no function of this name.
    params:
      - {name: g, type: Group, doc: The cards to visit.}
      - {name: func, type: function, role: action, callback: {args: [c Card], extra: true}, doc: "Gets each card. Its result is ignored, so it cannot stop the loop."}
      - {name: "...", type: any, optional: true, label: extra arguments, doc: "Passed to `func` after the card."}
    returns: []
    pitfalls:
      - "Inside `func`, do not loop over the same group or remove cards from it. The loop uses `Group.GetFirst` and `Group.GetNext`, and a group remembers only one position."
    related: [aux.Next]

  RD.CreateMultiChooseEffect3:
    fingerprints: ["4212b0f55d42"]
    summary: Gives a monster a choice of three effects that share one condition and one cost.
    details: "It registers three separate Ignition effects that work in the Monster Zone, so the player chooses before paying the cost. Under the once-per-turn rule of `RD.InitRule`, using one also uses up the others."
    params:
      - {name: card, type: Card, doc: The monster that gets the three effects.}
      - {<<: *shared_condition, doc: The condition of all three effects. Pass nil for none.}
      - {<<: *shared_cost, doc: The cost of all three effects. Pass nil for none.}
      - *hint1
      - *target1
      - *operation1
      - *hint2
      - *target2
      - *operation2
      - {<<: *hint1, name: hint3, doc: String id that names the third choice.}
      - {<<: *target1, name: target3, doc: "The target function of the third choice. With nil, the choice is always legal, and the opponent is told that it was chosen."}
      - {<<: *operation1, name: operation3, doc: What the third choice does.}
    returns:
      - {type: Effect, doc: "The first choice, already registered."}
      - {type: Effect, doc: "The second choice, already registered."}
      - {type: Effect, doc: "The third choice, already registered."}
    acts: true
    stages: [register]
    pitfalls: *choice_pitfalls
    related: [RD.CreateMultiChooseEffect, RD.MultiChooseEffectTarget]
