format: 1
engine: ygopro
helpers:
  RD.AddSummonProcedureZero:
    fingerprints: ["226ed4154851"]
    summary: Lets a Level 5 or higher monster be Normal Summoned without Tributes.
    details: It needs a free Monster Zone. The summon is marked `SUMMON_VALUE_ZERO` and is not a Tribute Summon.
    params:
      - &monster {name: card, type: Card, doc: The monster that gets the procedure.}
      - &desc {name: desc, type: integer, role: prompt, doc: String id that names this way of summoning when the player has several.}
      - &condition {name: condition, type: function, optional: true, role: condition, callback: {args: [c Card, e Effect, tp integer], returns: boolean}, stages: [procedure], doc: "Further requirement. It gets the monster to summon first, then the procedure and the player."}
      - {name: operation, type: function, optional: true, role: operation, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, c Card, minc integer, zone integer, releasable integer]}, stages: [procedure], doc: "Runs during the summon, before the monster `c` reaches the field."}
    returns:
      - &procedure {type: Effect, doc: "The procedure, already registered."}
    acts: true
    stages: [register]
    pitfalls:
      - &ordinary_summon "The ordinary Normal Summon stays available, and the procedure does not apply to Setting."
    related: [RD.AddSummonProcedureOne, RD.DecreaseSummonTribute, RD.GetTributeCount]

  RD.SummonProcedureConditionZero:
    fingerprints: ["0917accfc676"]
    summary: "Builds the condition of `RD.AddSummonProcedureZero`. It is true when no Tribute is required, the monster is Level 5 or higher, a Monster Zone is free and `condition` is true."
    params:
      - *condition
    returns:
      - &procedure_condition {type: function, role: condition, doc: "A procedure condition `(e, c, minc)`; it is true when `c` is nil."}
    related: [RD.AddSummonProcedureZero]

  RD.AddSummonProcedureOne:
    fingerprints: ["184ca356b83d"]
    summary: Lets a Level 7 or higher monster be Tribute Summoned with 1 Tribute.
    details: The summon counts as `SUMMON_TYPE_ADVANCE` and is marked `SUMMON_VALUE_ONE`.
    params:
      - *monster
      - *desc
      - *condition
      - &tribute_filter {name: filter, type: function, optional: true, role: material, callback: {args: [c Card, e Effect, tp integer], returns: boolean}, stages: [procedure], doc: "Which monsters may be Tributed; nil allows any. It is tried on both players' monsters, face-down ones too, and the usual Tribute rules still apply."}
      - &after_tribute {name: operation, type: function, optional: true, role: operation, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, c Card, sg Group]}, stages: [procedure], doc: "Runs after the Tributes are gone and before the monster reaches the field. `c` is the monster, `sg` its Tributes."}
    returns:
      - *procedure
    acts: true
    chooses: true
    stages: [register]
    pitfalls:
      - *ordinary_summon
    related: [RD.AddPrimeSummonProcedure, RD.AddSummonProcedureZero, RD.GetTributeCount]

  RD.SummonProcedureConditionOne:
    fingerprints: ["f559536fa23e"]
    summary: "Builds the condition of `RD.AddSummonProcedureOne`. It is true when the monster is Level 7 or higher, no more than 1 Tribute is required, `Duel.CheckTribute` finds 1 and `condition` is true."
    params:
      - *tribute_filter
      - *condition
    returns:
      - *procedure_condition
    pitfalls:
      - &swapped "`filter` comes before `condition` here, the opposite of the helper that adds the procedure."
    related: [RD.AddSummonProcedureOne]

  RD.SummonProcedureOperationOne:
    fingerprints: ["413f934e34b4"]
    summary: "Builds the operation of `RD.AddSummonProcedureOne`: the player picks 1 Tribute, which is recorded as the monster's material and Tributed."
    params:
      - *tribute_filter
      - *after_tribute
    returns:
      - &procedure_operation {type: function, role: operation, doc: "A procedure operation: the eight effect arguments, then the monster."}
    chooses: true
    related: [RD.AddSummonProcedureOne]

  RD.AddSummonProcedureTwo:
    fingerprints: ["25fdb5eb44b2"]
    summary: Lets a monster be Tribute Summoned with 2 Tributes.
    details: The summon counts as `SUMMON_TYPE_ADVANCE` and is marked `SUMMON_VALUE_TWO`. The monster's Level is not checked.
    params:
      - *monster
      - *desc
      - *condition
      - *tribute_filter
      - *after_tribute
    returns:
      - *procedure
    acts: true
    chooses: true
    stages: [register]
    pitfalls:
      - *ordinary_summon
    related: [RD.AddSummonProcedureOne, RD.AddSummonProcedureThree, RD.GetTributeCount]

  RD.SummonProcedureConditionTwo:
    fingerprints: ["21c481eaad99"]
    summary: "Builds the condition of `RD.AddSummonProcedureTwo`. It is true when no more than 2 Tributes are required, `Duel.CheckTribute` finds 2 and `condition` is true."
    params:
      - *tribute_filter
      - *condition
    returns:
      - *procedure_condition
    pitfalls:
      - *swapped
    related: [RD.AddSummonProcedureTwo]

  RD.SummonProcedureOperationTwo:
    fingerprints: ["1df2a6b1507b"]
    summary: "Builds the operation of `RD.AddSummonProcedureTwo`: the player picks monsters worth 2 Tributes, which are recorded as the monster's material and Tributed."
    params:
      - *tribute_filter
      - *after_tribute
    returns:
      - *procedure_operation
    chooses: true
    related: [RD.AddSummonProcedureTwo]

  RD.AddSummonProcedureThree:
    fingerprints: ["148916071d20"]
    summary: Lets a monster be Tribute Summoned with 3 Tributes.
    details: "The summon counts as `SUMMON_TYPE_ADVANCE` and is marked `SUMMON_VALUE_THREE`. The monster's Level is not checked. It also sets `is_can_triple_tribute` on the script table, which `RD.CreateTripleTribute` looks for."
    params:
      - *monster
      - *desc
      - *condition
      - *tribute_filter
      - *after_tribute
    returns:
      - *procedure
    acts: true
    chooses: true
    stages: [register]
    pitfalls:
      - *ordinary_summon
    related: [RD.CreateTripleTribute, RD.AdvanceMaterialCheck, RD.GetTributeCount]

  RD.SummonProcedureConditionThree:
    fingerprints: ["1a497be9bbf0"]
    summary: "Builds the condition of `RD.AddSummonProcedureThree`. It is true when no more than 3 Tributes are required, `Duel.CheckTribute` finds 3 and `condition` is true."
    params:
      - *tribute_filter
      - *condition
    returns:
      - *procedure_condition
    pitfalls:
      - *swapped
    related: [RD.AddSummonProcedureThree]

  RD.SummonProcedureOperationThree:
    fingerprints: ["bed5bcaa7783"]
    summary: "Builds the operation of `RD.AddSummonProcedureThree`: the player picks monsters worth 3 Tributes, which are recorded as the monster's material and Tributed."
    params:
      - *tribute_filter
      - *after_tribute
    returns:
      - *procedure_operation
    chooses: true
    related: [RD.AddSummonProcedureThree]

  RD.AddPrimeSummonProcedure:
    fingerprints: ["54fa805a33b8"]
    summary: "Lets a Level 7 or higher monster be Tribute Summoned with 1 Tribute, with a different original ATK when summoned that way."
    details: "The new original ATK lasts until the monster leaves the Monster Zones, is turned face-down or has its effects negated."
    params:
      - *monster
      - *desc
      - {name: attack, type: integer, doc: Its original ATK after this summon; not an amount to subtract.}
    returns:
      - *procedure
    acts: true
    chooses: true
    stages: [register]
    pitfalls:
      - "Only newer libraries take a fourth argument, `filter`, which decides which monsters can be Tributed. Older ones ignore it."
      - *ordinary_summon
    related: [RD.AddSummonProcedureOne]

  RD.CreateAdvanceCheck:
    fingerprints: ["c3a89b2552e5"]
    summary: Flags a monster when it is Tribute Summoned with enough Tributes that pass a filter.
    details: "If fewer than `count` cards were Tributed, as with a monster that counts as two, it is enough that all of them pass. With `count` 2, a monster that is Level 6 or lower at that moment is never flagged."
    params:
      - &watched {name: card, type: Card, doc: The monster whose summon is watched.}
      - {name: filter, type: function, role: material, callback: {args: [c Card, e Effect], returns: boolean}, stages: [procedure], doc: "Test of one Tribute, made when the materials are recorded. `e` is the material check effect."}
      - {name: count, type: integer, doc: How many Tributes must pass.}
      - &flag {name: flag, type: integer, family: [FLAG], doc: Id of the flag effect; read it with `Card.GetFlagEffect`. It lasts until the monster leaves the Monster Zones or is turned face-down.}
    returns:
      - {type: Effect, doc: "The registered material check; its label is `flag` after a match, else 0."}
      - {type: Effect, doc: The registered effect that sets the flag when the summon succeeds.}
    acts: true
    stages: [register]
    pitfalls:
      - &own_passcode "Do not use the card's original passcode as `flag`. The once-per-turn rule of `RD.InitRule` uses that id, so the monster could not activate its own effects."
      - "A `flag` of 0 is never set, and a Tribute Set sets no flag."
    related: [RD.CreateAdvanceSummonFlag, RD.AdvanceMaterialCheck]

  RD.AdvanceCheckCondition:
    fingerprints: ["5cd453a8cd03"]
    summary: "Condition used by `RD.CreateAdvanceCheck`: the material check found a match and the monster was Tribute Summoned."
    details: "A Tribute Set passes too, but does not raise the event that the effect waits for."
    params:
      - {name: e, type: Effect, doc: The effect whose label object is the material check.}
      - &unused_tp {name: tp, type: integer, optional: true, doc: Not used.}
      - &unused_eg {name: eg, type: Group, optional: true, doc: Not used.}
      - &unused_ep {name: ep, type: integer, optional: true, doc: Not used.}
      - &unused_ev {name: ev, type: integer, optional: true, doc: Not used.}
      - &unused_re {name: re, type: Effect, optional: true, doc: Not used.}
      - &unused_r {name: r, type: integer, optional: true, doc: Not used.}
      - &unused_rp {name: rp, type: integer, optional: true, doc: Not used.}
    returns:
      - {type: boolean, doc: True when the flag should be set.}
    stages: [condition]
    related: [RD.CreateAdvanceCheck]

  RD.AdvanceCheckOperation:
    fingerprints: ["f2eae0f7eeec"]
    summary: "Operation used by `RD.CreateAdvanceCheck`: gives the monster the flag effect whose id is the material check's label."
    params:
      - {name: e, type: Effect, doc: The effect whose label object is the material check.}
      - *unused_tp
      - *unused_eg
      - *unused_ep
      - *unused_ev
      - *unused_re
      - *unused_r
      - *unused_rp
    returns: []
    acts: true
    stages: [resolution]
    related: [RD.CreateAdvanceCheck]

  RD.GetTributeCount:
    fingerprints: ["cacbc6ff8937"]
    summary: Tells how many Tributes a monster's Normal Summon counts as.
    details: "After one of the library's Normal Summon procedures it is that procedure's number, 0 to 3. Otherwise it follows the current Level: 0 for Level 1 to 4, 1 for Level 5 or 6, else 2."
    params:
      - {name: card, type: Card, doc: The summoned monster.}
    returns:
      - {type: integer, doc: "0 to 3."}
    pitfalls:
      - "It does not count materials: a Level 7 monster summoned with one double Tribute gives 2, and `RD.DecreaseSummonTribute` is ignored."
      - "It does not check that there was a Tribute Summon: a Special Summoned Level 7 monster gives 2."
    related: [RD.AdvanceMaterialCheck, RD.SplitTribute]

  RD.SplitTribute:
    fingerprints: ["80040c6a17aa"]
    summary: Sorts Tributes into those that count once and those that can count as two for a given monster.
    params:
      - {name: card, type: Card, doc: The monster being summoned.}
      - {name: group, type: Group, optional: true, doc: The cards to sort; nil takes the materials of `card`.}
    returns:
      - {type: Group, name: normal, doc: Those that count once.}
      - {type: Group, name: double, doc: Those that pass `RD.IsCanDoubleTribute`.}
    related: [RD.AdvanceMaterialCheck]

  RD.AdvanceMaterialCheck:
    fingerprints: ["2ea80c20fad0"]
    summary: "Adds up a value, such as ATK, over a monster's Tributes and stores the total in another effect's label."
    details: >-
      If only one card was Tributed, its value is multiplied by `RD.GetTributeCount`. If 2 cards were used as 3
      Tributes, one of them is counted twice. The label gets two totals, which are normally equal. They differ only when
      it is unclear which of those 2 cards counted twice, and then there is one total for each possibility. Both totals
      are 0 for more than 3 cards, and for 2 cards when `RD.GetTributeCount` gives less than 2.
    params:
      - *watched
      - {name: effect, type: Effect, doc: "Receives the totals; read them with `local a,b=effect:GetLabel()`."}
      - &getter {name: getter, type: function, role: getter, callback: {args: [c Card, count integer, mat integer], returns: integer}, stages: [procedure], doc: "Value of one Tribute. `count` is the number of cards used, `mat` what `RD.GetTributeCount` gives at that moment."}
    returns:
      - {type: Effect, doc: "The material check, already registered."}
    acts: true
    stages: [register]
    pitfalls:
      - "The label is rewritten whenever materials are recorded and is never cleared, so check separately that the monster was Tribute Summoned."
      - "An ordinary Tribute Summon records its materials before its summon type, so a marker left by an earlier summon of the same card can give a wrong `mat`."
    related: [RD.GetTributeCount, RD.GetBaseAttackOnTribute, RD.CreateAdvanceCheck]

  RD.AdvanceMaterialCheckValue:
    fingerprints: ["10ebb08c60ff"]
    summary: "Builds the value function of `RD.AdvanceMaterialCheck`, which totals `getter` over the materials."
    details: "Both totals are 0 with no materials, with more than 3, or with 2 when the summon counts as fewer than 2 Tributes."
    params:
      - *getter
    returns:
      - {type: function, role: value, doc: "A function `(e, c)` that writes two totals to the label of `e:GetLabelObject()` and returns nothing."}
    related: [RD.AdvanceMaterialCheck]

  RD.CreateAdvanceSummonFlag:
    fingerprints: ["e36a09d19ef3"]
    summary: Flags a monster when it is Tribute Summoned.
    details: A Tribute Set sets no flag.
    params:
      - *watched
      - *flag
    returns:
      - &flag_setter {type: Effect, doc: The registered effect that sets the flag.}
    acts: true
    stages: [register]
    pitfalls:
      - *own_passcode
    related: [RD.CreateAdvanceCheck, RD.CreateFusionSummonFlag]

  RD.AdvanceSummonFlagCondition:
    fingerprints: ["47a418a20319"]
    summary: "Condition used by `RD.CreateAdvanceSummonFlag`: the monster was Tribute Summoned."
    details: "A Tribute Set passes too, but does not raise the event that the effect waits for."
    params:
      - {name: e, type: Effect, doc: An effect of the monster.}
      - *unused_tp
      - *unused_eg
      - *unused_ep
      - *unused_ev
      - *unused_re
      - *unused_r
      - *unused_rp
    returns:
      - {type: boolean, doc: True for `SUMMON_TYPE_ADVANCE`.}
    stages: [condition]
    related: [RD.CreateAdvanceSummonFlag]

  RD.AdvanceSummonFlagOperation:
    fingerprints: ["45fb754a7a49"]
    summary: "Operation used by `RD.CreateAdvanceSummonFlag`: gives the monster the flag effect whose id is the effect's label."
    params:
      - {name: e, type: Effect, doc: "An effect of the monster, with the flag id as its label."}
      - *unused_tp
      - *unused_eg
      - *unused_ep
      - *unused_ev
      - *unused_re
      - *unused_r
      - *unused_rp
    returns: []
    acts: true
    stages: [resolution]
    related: [RD.CreateAdvanceSummonFlag]

  RD.CreateFusionSummonFlag:
    fingerprints: ["9cbcef5276f9"]
    summary: Flags a monster when it is Fusion Summoned face-up.
    params:
      - *watched
      - *flag
    returns:
      - *flag_setter
    acts: true
    stages: [register]
    pitfalls:
      - *own_passcode
    related: [RD.CreateAdvanceSummonFlag]

  RD.FusionSummonFlagCondition:
    fingerprints: ["085d6f918150"]
    summary: "Condition used by `RD.CreateFusionSummonFlag`: the monster was Fusion Summoned."
    params:
      - {name: e, type: Effect, doc: An effect of the monster.}
      - *unused_tp
      - *unused_eg
      - *unused_ep
      - *unused_ev
      - *unused_re
      - *unused_r
      - *unused_rp
    returns:
      - {type: boolean, doc: True for `SUMMON_TYPE_FUSION`.}
    stages: [condition]
    related: [RD.CreateFusionSummonFlag]

  RD.FusionSummonFlagOperation:
    fingerprints: ["45fb754a7a49"]
    summary: "Operation used by `RD.CreateFusionSummonFlag`: gives the monster the flag effect whose id is the effect's label."
    params:
      - {name: e, type: Effect, doc: "An effect of the monster, with the flag id as its label."}
      - *unused_tp
      - *unused_eg
      - *unused_ep
      - *unused_ev
      - *unused_re
      - *unused_r
      - *unused_rp
    returns: []
    acts: true
    stages: [resolution]
    related: [RD.CreateFusionSummonFlag]

  RD.CreateTripleTribute:
    fingerprints: ["709f87400a5c"]
    summary: Lets one monster on the field be all three Tributes for a monster in its controller's hand.
    details: It adds a summon procedure to the monsters that pass `value` and use `RD.AddSummonProcedureThree`. Cards reach it through `RD.AttachTripleTribute`.
    params:
      - {name: source, type: Card, doc: The card that owns the new effect.}
      - {name: card, type: Card, doc: The monster that will be Tributed.}
      - *desc
      - &triple_value {name: value, type: function, role: affected, callback: {args: [e Effect, c Card], returns: boolean}, stages: [continuous], doc: Which monsters in the hand may be summoned this way.}
      - {name: forced, type: boolean, optional: true, doc: "If true, the card gets the effect even when it is unaffected by the running effect. Leave it out to respect immunity. It is passed to `Card.RegisterEffect`."}
    returns:
      - {type: Effect, doc: "The procedure, returned even if immunity kept it from being registered."}
    acts: true
    stages: [register, resolution]
    pitfalls:
      - "No reset is set: call `Effect.SetReset` on the result. The effect is registered by then, so a `RESET_EVENT` works but a `RESET_PHASE` does not."
      - "The `condition`, `filter` and `operation` of the summoned monster's own three-Tribute procedure are bypassed."
    related: [RD.AttachTripleTribute, RD.AddSummonProcedureThree]

  RD.TripleTributeCondition:
    fingerprints: ["4f937a3415d4"]
    summary: "Condition used by `RD.CreateTripleTribute`: the effect's monster can be Tributed for `c`, and a Monster Zone is free once it has left."
    params:
      - {name: e, type: Effect, doc: The procedure.}
      - {name: c, type: Card, optional: true, doc: The monster to summon.}
      - {name: minc, type: integer, optional: true, doc: "The smallest number of Tributes that the summon must use. The result is false if it is more than 3. It is not read when `c` is nil."}
    returns:
      - {type: boolean, doc: Also true when `c` is nil.}
    stages: [procedure]
    related: [RD.CreateTripleTribute]

  RD.TripleTributeTarget:
    fingerprints: ["e9fb02b9e2b7"]
    summary: "Builds the test for which monsters get the procedure of `RD.CreateTripleTribute`: they pass `value` and have `is_can_triple_tribute` set."
    params:
      - *triple_value
    returns:
      - {type: function, role: affected, doc: "A test `(e, c)`."}
    related: [RD.CreateTripleTribute, RD.AddSummonProcedureThree]

  RD.TripleTributeOperation:
    fingerprints: ["23f2917b2e37"]
    summary: "Operation used by `RD.CreateTripleTribute`: records the effect's monster as the only material of `c` and Tributes it."
    params:
      - {name: e, type: Effect, doc: The procedure.}
      - *unused_tp
      - *unused_eg
      - *unused_ep
      - *unused_ev
      - *unused_re
      - *unused_r
      - *unused_rp
      - {name: c, type: Card, doc: The monster being summoned.}
    returns: []
    acts: true
    stages: [procedure]
    related: [RD.CreateTripleTribute]

  RD.DecreaseSummonTribute:
    fingerprints: ["4a8cd9da18a0"]
    summary: Lowers the number of Tributes that a monster in the hand needs for its Normal Summon.
    params:
      - {name: card, type: Card, doc: The monster that needs fewer Tributes.}
      - {name: condition, type: function, optional: true, role: condition, callback: {args: [e Effect], returns: boolean}, stages: [continuous], doc: When the reduction applies; nil means always.}
      - {name: value, type: integer, optional: true, default: "0x1", doc: "Pass `0x1` to allow one Tribute fewer, or `0x10001` to require one fewer. The low 16 bits are subtracted from the minimum number of Tributes, and the high 16 bits from the maximum."}
    returns:
      - {type: Effect, doc: "The `EFFECT_DECREASE_TRIBUTE` effect, already registered."}
    acts: true
    stages: [register]
    pitfalls:
      - "Reductions made with this helper do not stack: only one counts."
      - Setting the monster still takes the full number.
    related: [RD.AddSummonProcedureZero, RD.AddSummonProcedureOne]

  RD.DecreaseSummonValue:
    fingerprints: ["2ff46ebadd76"]
    summary: Builds the value function of `RD.DecreaseSummonTribute`.
    params:
      - {name: value, type: integer, doc: "The reduction: low 16 bits for the minimum, high 16 bits for the maximum."}
    returns:
      - {type: function, role: value, doc: A function that returns `value` and 1. The engine applies only one of the reductions that share that second number.}
    related: [RD.DecreaseSummonTribute]

  RD.AddHandSpecialSummonProcedure:
    fingerprints: ["cab9d4f54787"]
    summary: "Lets a monster Special Summon itself from the hand by a procedure, without activating an effect."
    params:
      - *monster
      - {name: desc, type: integer, role: prompt, doc: String id that names this way of summoning when the player has several., family: [HINTMSG]}
      - {name: condition, type: function, optional: true, role: condition, callback: {args: [e Effect, c Card|nil], returns: boolean}, stages: [procedure], doc: Whether the summon is possible. The engine also calls it without `c`; return true then.}
      - {name: target, type: function, optional: true, role: target, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, chk integer, c Card], returns: boolean}, stages: [procedure], doc: "Makes the player's choices. Return true to continue, or false to cancel the summon."}
      - {name: operation, type: function, optional: true, role: operation, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, c Card]}, stages: [procedure], doc: "Pays for the summon, before the monster reaches the field."}
      - &summon_value {name: value, type: integer|function, optional: true, family: [SUMMON_TYPE, SUMMON_VALUE], role: value, callback: {args: [e Effect, c Card], returns: integer}, stages: [procedure], doc: Summon type to record. A function may return a mask of allowed zones as a second result.}
      - &position {name: position, type: integer, optional: true, family: [POS], doc: Positions it may be summoned in; nil allows either face-up position.}
    returns:
      - *procedure
    acts: true
    stages: [register]
    pitfalls:
      - "The helper does not look for a free Monster Zone: test `Duel.GetLocationCount` in `condition`."
      - Begin `condition` with `if c==nil then return true end`.
    related: [RD.AddHandConfirmSpecialSummonProcedure]

  RD.AddHandConfirmSpecialSummonProcedure:
    fingerprints: ["29c193cdc408"]
    summary: Lets a monster Special Summon itself from the hand by showing the opponent 1 card in that hand.
    details: >-
      It needs a free Monster Zone. If the player cancels the selection, the summon does not happen. `Duel.ShuffleHand`
      is called after the card is shown.
    params:
      - *monster
      - *desc
      - &shown_filter {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card, e Effect, tp integer, sc Card], returns: boolean}, stages: [procedure], doc: Which card in the hand may be shown; nil allows any. `sc` is the monster being summoned.}
      - *summon_value
      - *position
    returns:
      - *procedure
    acts: true
    chooses: true
    stages: [register]
    pitfalls:
      - The monster can show itself if it passes `filter`. Test `c~=sc` to prevent that.
    related: [RD.AddHandSpecialSummonProcedure]

  RD.HandConfirmSpecialSummonCondition:
    fingerprints: ["5003f8473421"]
    summary: "Builds the condition of `RD.AddHandConfirmSpecialSummonProcedure`: a Monster Zone is free and a card in the hand passes `filter`."
    params:
      - *shown_filter
    returns:
      - {type: function, role: condition, doc: "A procedure condition `(e, c)`; it is true when `c` is nil."}
    related: [RD.AddHandConfirmSpecialSummonProcedure]

  RD.HandConfirmSpecialSummonTarget:
    fingerprints: ["84dd87fe9967"]
    summary: "Builds the target of `RD.AddHandConfirmSpecialSummonProcedure`: the player picks the card to show, which becomes the procedure's label object."
    params:
      - *shown_filter
    returns:
      - {type: function, role: target, doc: "A procedure target that returns true, or false when the player cancels."}
    chooses: true
    related: [RD.AddHandConfirmSpecialSummonProcedure]

  RD.HandConfirmSpecialSummonOperation:
    fingerprints: ["71e75076e645"]
    summary: "Operation used by `RD.AddHandConfirmSpecialSummonProcedure`: shows the picked card to the opponent and calls `Duel.ShuffleHand`."
    params:
      - {name: e, type: Effect, doc: The procedure; its label object is the card to show.}
      - {name: tp, type: integer, role: player, doc: The summoning player.}
      - *unused_eg
      - *unused_ep
      - *unused_ev
      - *unused_re
      - *unused_r
      - *unused_rp
      - {name: c, type: Card, optional: true, doc: Not used.}
    returns: []
    acts: true
    stages: [procedure]
    related: [RD.AddHandConfirmSpecialSummonProcedure]

  RD.SummonAttackChangeOperation:
    fingerprints: ["ade1eeed7525"]
    summary: Builds an operation for a summon procedure that replaces the summoned monster's original ATK.
    details: &attack_lasts The new original ATK lasts until the monster leaves the Monster Zones, is turned face-down or has its effects negated.
    params:
      - &new_attack {name: attack, type: integer, doc: The original ATK after this summon. It is not an amount to subtract.}
    returns:
      - {type: function, role: operation, doc: A function for the `operation` of a helper such as `RD.AddSummonProcedureZero`.}
    related: [RD.AddHealthySummonProcedure, RD.AddPrimeSummonProcedure]

  RD.AddHealthySummonProcedure:
    fingerprints: ["6aa0fc299e5d"]
    summary: Lets a Level 5 or higher monster be Normal Summoned without Tributes, with a different original ATK when it is summoned that way.
    details: *attack_lasts
    params: [*monster, *desc, *new_attack]
    returns:
      - *procedure
    acts: true
    stages: [register]
    pitfalls:
      - *ordinary_summon
    related: [RD.AddSummonProcedureZero, RD.AddPrimeSummonProcedure]

  RD.AddHandToGraveSpecialSummonProcedure:
    fingerprints: ["329704d7cc27"]
    summary: Lets a monster Special Summon itself from the hand by sending other cards from that hand to the GY.
    details: It needs a free Monster Zone. If the player cancels the selection, the summon does not happen.
    params:
      - *monster
      - *desc
      - &sent_filter {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card, e Effect, tp integer], returns: boolean}, stages: [procedure], doc: Decides which cards in the hand can be sent. Nil accepts all of them. The monster itself is never offered.}
      - &sent_count {name: count, type: integer, doc: The exact number of cards to send.}
      - *summon_value
      - *position
    returns:
      - *procedure
    acts: true
    chooses: true
    stages: [register]
    pitfalls:
      - The helper does not test whether a card can be sent. Call `Card.IsAbleToGraveAsCost` in `filter`.
      - "The cards move with `REASON_SPSUMMON` only, not with `REASON_COST`."
    related: [RD.AddHandSpecialSummonProcedure, RD.AddHandConfirmSpecialSummonProcedure]

  RD.HandToGraveSpecialSummonCondition:
    fingerprints: ["8af92378d19e"]
    summary: Builds the condition of `RD.AddHandToGraveSpecialSummonProcedure`, which needs a free Monster Zone and `count` other cards in the hand that pass `filter`.
    params: [*sent_filter, *sent_count]
    returns:
      - {type: function, role: condition, doc: "A procedure condition `(e, c)`. It is true when `c` is nil."}
    related: [RD.AddHandToGraveSpecialSummonProcedure]

  RD.HandToGraveSpecialSummonTarget:
    fingerprints: ["3ef21a5e25ba"]
    summary: Builds the target of `RD.AddHandToGraveSpecialSummonProcedure`, in which the player picks the cards to send.
    details: The picked group becomes the procedure's label object.
    params: [*sent_filter, *sent_count]
    returns:
      - {type: function, role: target, doc: "A procedure target that returns true, or false when the player cancels."}
    chooses: true
    related: [RD.AddHandToGraveSpecialSummonProcedure]

  RD.HandToGraveSpecialSummonOperation:
    fingerprints: ["58af383d4c65"]
    summary: The operation of `RD.AddHandToGraveSpecialSummonProcedure`, which sends the picked cards to the GY.
    params:
      - {name: e, type: Effect, doc: "The procedure. Its label object is the group to send, which is deleted afterwards."}
      - *unused_tp
      - *unused_eg
      - *unused_ep
      - *unused_ev
      - *unused_re
      - *unused_r
      - *unused_rp
      - {name: c, type: Card, optional: true, doc: Not used.}
    returns: []
    acts: true
    stages: [procedure]
    related: [RD.AddHandToGraveSpecialSummonProcedure]
