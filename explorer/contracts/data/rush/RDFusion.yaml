format: 1
engine: ygopro
helpers:
  RD.AddFusionProcedure:
    fingerprints: ["ecbe1f69bf55", "17d0cdded5d2"]
    summary: Declares the materials of a Fusion Monster as a fixed list, with one argument for each card.
    details: >-
      Most cards leave out `sub` and `insf`, and write `RD.AddFusionProcedure(c,a,b)`. Each material argument is one
      slot, which one card must fill. A table lists alternatives for one slot, so `{a,b},c` means (a or b) plus c. The
      passcodes are also recorded as names that the monster mentions, and as its listed materials.


      This helper only says what the monster is made of. The summon itself comes from a helper such as
      `RD.CreateFusionEffect` or `RD.EnableContactFusion`.
    params:
      - &monster {name: card, type: Card, doc: The Fusion Monster.}
      - {name: sub, type: boolean, optional: true, default: true, shifts: true, doc: "If true, a Fusion substitute monster may replace one material that is given by passcode. If you pass anything other than true or false here, it is treated as a material."}
      - {name: insf, type: boolean, optional: true, default: true, shifts: true, doc: "If true, an effect that Fusion Summons without materials may summon it. If you pass anything other than true or false here, it is treated as a material."}
      - &slots {name: "...", type: integer|function|table, role: material_slot, label: material, stages: [procedure], callback: &slot_call {args: [c Card, fc Card, sub boolean, mg Group|nil, sg Group|nil], returns: boolean}, doc: "One argument for each material: a passcode, a filter, or a table of passcodes and filters from which any one is enough. A filter gets `mg` and `sg` only when a whole combination is tested. `mg` is that combination, and `sg` holds the cards that already fill a slot."}
    returns: &procedure
      - {type: Effect|nil, doc: "The material effect, already registered. Nothing is returned while another card is copying this card's effects."}
    acts: true
    chooses: true
    stages: [register]
    pitfalls:
      - "Declare at least two materials. `RD.CreateFusionEffect`, `RD.FusionSummon` and `RD.CanFusionSummon` treat a pick of one material as cancelled, so they ask for the monster again and the summon never finishes."
      - "Do not pass nil for `sub` or `insf`. The nil is treated as a material, and all materials after it are lost. Leave these arguments out, or pass true or false."
      - "Alternatives change which cards can be materials, not where the cards come from. The summoning effect and `EFFECT_CHAIN_MATERIAL` effects decide the locations."
    related: [RD.AddFusionProcedureRep, RD.AddFusionProcedureSP, RD.SetFusionMaterial, RD.CreateFusionEffect, RD.EnableContactFusion]

  RD.AddFusionProcedureRep:
    fingerprints: ["b91d56a73b1b"]
    summary: Declares the materials of a Fusion Monster as fixed slots plus a variable number of cards that pass one filter.
    params:
      - *monster
      - &sub {name: sub, type: boolean, optional: true, doc: "If true, a Fusion substitute monster may replace one material that is given by passcode."}
      - &insf {name: insf, type: boolean, optional: true, doc: "If true, an effect that Fusion Summons without materials may summon the monster."}
      - {name: func, type: function, role: material, stages: [procedure], callback: *slot_call, doc: "Filter for the repeated materials. It gets `mg` and `sg` only when whole combinations are tested, which it does only without fixed slots."}
      - {name: min, type: integer, doc: "The smallest number of repeated materials, on top of the slots."}
      - {name: max, type: integer, doc: "The largest number of repeated materials, on top of the slots."}
      - {<<: *slots, optional: true, doc: "The fixed slots, written as for `RD.AddFusionProcedure`."}
    returns: *procedure
    acts: true
    chooses: true
    stages: [register]
    pitfalls:
      - &min_two "Do not allow a total of one material. `RD.CreateFusionEffect`, `RD.FusionSummon` and `RD.CanFusionSummon` treat a pick of one material as cancelled. If no larger pick is possible, the summon never finishes."
      - "You cannot leave out `sub` and `insf`, as you can in `RD.AddFusionProcedure`. Pass both. Nil means false here."
      - "If there are fixed slots, the final check does not test the other materials with `func`. A card that fits a slot but fails `func` can therefore be used as a repeated material."
    related: [RD.AddFusionProcedure, RD.AddFusionProcedureSP, RD.FusionProcedureCheckStep]

  RD.AddFusionProcedureSP:
    fingerprints: ["0aca21d99939"]
    summary: Declares the materials of a Fusion Monster through one filter for every card and one check on the whole combination.
    params:
      - *monster
      - {name: sub, type: boolean, optional: true, default: true, doc: "Passed to `matfilter` when the pool is first narrowed. The final check always hands it false, so the flag admits no substitutes."}
      - {<<: *insf, default: true}
      - {name: matfilter, type: function, role: material, stages: [procedure], callback: *slot_call, doc: "Every material must pass it. It gets `mg` and `sg` only when whole combinations are tested."}
      - {name: matcheck, type: function, optional: true, role: group_check, stages: [procedure], callback: &checker_call {args: [mg Group, tp integer, fc Card, chkf integer], returns: boolean}, doc: Says whether a combination of materials is valid.}
      - {name: min, type: integer, doc: "The smallest number of materials."}
      - {name: max, type: integer, doc: "The largest number of materials."}
    returns: *procedure
    acts: true
    chooses: true
    stages: [register]
    pitfalls:
      - *min_two
      - "It records neither listed materials nor a material count. Add them with `RD.SetFusionMaterial`."
      - "`matcheck` takes the group first, but `mat_check` of `RD.CreateFusionEffect` takes the player first."
    related: [RD.SetFusionMaterial, RD.AddFusionProcedure, RD.AddFusionProcedureRep]

  RD.MakeFusionMaterial:
    fingerprints: ["965cffbc823a"]
    summary: Turns material slots into a list of the passcodes they name and a list of one test per slot.
    params:
      - {name: card, type: Card, optional: true, doc: Not used.}
      - {<<: *slots, optional: true, doc: "Slots as for `RD.AddFusionProcedure`. Reading stops at the first nil, and values of other types are skipped."}
    returns:
      - {name: codes, type: table, doc: "Every passcode met, alternatives and repeats included."}
      - {name: funcs, type: table, doc: "One function per slot, in order."}
    related: [RD.AddCodeFusionMaterial, RD.AddFuncFusionMaterial, RD.AddMixFusionMaterial]

  RD.AddCodeFusionMaterial:
    fingerprints: ["882e4f3ea32d"]
    summary: Appends a slot that takes a card with a given name, or a substitute monster where one is allowed.
    params:
      - &codes {name: codes, type: table, doc: The list that collects named passcodes; changed in place.}
      - &slot_list {name: funcs, type: table, doc: The list that receives the slot's test; changed in place.}
      - {name: code, type: integer, role: passcode, family: [CARD], doc: "The name required, compared by `Card.IsFusionCode`."}
    returns: []
    related: [RD.MakeFusionMaterial, Card.CheckFusionSubstitute]

  RD.AddFuncFusionMaterial:
    fingerprints: ["0c6b1f23ffea"]
    summary: Appends a slot that takes a card passing a filter.
    details: A card under the effect with code 6205579 never fits such a slot, and a substitute monster fits only if the filter accepts it.
    params:
      - {name: codes, type: table, optional: true, doc: Not used.}
      - *slot_list
      - {name: func, type: function, role: material, stages: [procedure], callback: *slot_call, doc: "The slot's filter. It gets `mg` and `sg` only when whole combinations are tested."}
    returns: []
    related: [RD.MakeFusionMaterial]

  RD.AddMixFusionMaterial:
    fingerprints: ["eff456d50958"]
    summary: Appends a single slot that any one of several alternatives can fill.
    params:
      - *codes
      - *slot_list
      - {name: list, type: table, doc: "Passcodes and filters. Nested tables are skipped."}
    returns: []
    related: [RD.MakeFusionMaterial]

  RD.SetFusionMaterialData:
    fingerprints: ["62f7dbc209f4"]
    summary: Records a Fusion Monster's listed materials and material count in its script table, for other cards to read.
    details: The passcodes replace the `material` table and join the cards that the monster names. `material_count` is written only if it is not set yet.
    params: &material_data
      - *monster
      - {name: codes, type: table, optional: true, role: passcode, doc: "Passcodes of the listed materials; nil keeps the present list."}
      - {name: min, type: integer, doc: Lowest material count to record.}
      - {name: max, type: integer, doc: Highest material count to record.}
    returns: []
    stages: [register]
    related: [RD.SetFusionMaterial, RD.AddCodeList]

  RD.SetFusionMaterial:
    fingerprints: ["b65c5bc1f580"]
    summary: Records the listed materials and material count of a Fusion Monster whose procedure names them only inside filters.
    details: >-
      Tests such as `aux.IsMaterialListCode` read this record; it does not change which materials are legal. The list
      replaces any earlier one. Nothing is recorded while the card's effects are being copied.
    params: *material_data
    returns: []
    stages: [register]
    pitfalls:
      - "The first count recorded is kept, so `min` and `max` are ignored after `RD.AddFusionProcedure` or `RD.AddFusionProcedureRep`."
    related: [RD.AddFusionProcedureSP, RD.SetFusionMaterialData, aux.IsMaterialListCode]

  RD.CreateFusionProcedure:
    fingerprints: ["160546a93c95"]
    summary: Builds and registers the `EFFECT_FUSION_MATERIAL` effect through which the engine checks and selects a monster's materials.
    params:
      - *monster
      - *sub
      - *insf
      - &funcs {name: funcs, type: table, doc: "One test per fixed slot, as made by `RD.MakeFusionMaterial`; may be empty."}
      - &rep {name: rep, type: function, optional: true, role: material, stages: [procedure], callback: *slot_call, doc: "Filter for materials beyond the slots. With fixed slots it only adds cards to the pool, so a card that fits a slot can be used even if it fails this filter. Without slots it also tests whole combinations, and only then gets `mg` and `sg`."}
      - &rep_min {name: min, type: integer, doc: "The smallest number of materials beyond the slots."}
      - &rep_max {name: max, type: integer, doc: "The largest number of materials beyond the slots."}
      - &checker {name: checker, type: function, optional: true, role: group_check, stages: [procedure], callback: *checker_call, doc: A further test on the whole combination.}
    returns:
      - {type: Effect, doc: "The effect, already registered. It cannot be negated or copied."}
    acts: true
    chooses: true
    stages: [register]
    pitfalls:
      - *min_two
    related: [RD.AddFusionProcedure, RD.FusionProcedureCondition, RD.FusionProcedureOperation]

  RD.FusionProcedureMaterialFilter:
    fingerprints: ["e7fa8864473c"]
    summary: Tests whether a card can be Fusion Material for a monster and fits at least one slot or the repeated filter.
    params:
      - &material {name: c, type: Card, doc: The possible material.}
      - &fc {name: fc, type: Card, doc: The Fusion Monster.}
      - *sub
      - *funcs
      - {name: rep, type: function, optional: true, role: material, callback: {args: [c Card, fc Card, sub boolean], returns: boolean}, doc: Filter for materials beyond the slots.}
    returns:
      - {type: boolean, doc: True when the card is worth trying in combinations.}
    related: [RD.FusionProcedureMaterialChecker]

  RD.FusionProcedureCondition:
    fingerprints: ["88d72c0bca07", "8a2700ad7d98"]
    summary: Builds the condition of a material effect, which tells whether a pool of cards holds a valid set of materials.
    details: >-
      When the engine passes no pool, the condition tells whether a summon without materials is allowed. Older libraries
      do not apply the limits from `RD.SetFusionSummonMaterialCount` here. Newer ones reject a monster whose number of
      materials can never be within those limits.
    params: [*sub, *insf, *funcs, *rep, *rep_min, *rep_max, *checker]
    returns:
      - {type: function, role: condition, doc: "Takes `(e, g, gc, chkfnf)`: the effect, the pool, a card that must be used (or nil) and the engine's check flags."}
    related: [RD.CreateFusionProcedure, RD.FusionProcedureOperation, Card.CheckFusionMaterial]

  RD.FusionProcedureOperation:
    fingerprints: ["86d3a02ac0ab"]
    summary: Builds the operation of a material effect, which has the monster's controller pick a valid set of materials.
    details: >-
      The number of materials is narrowed by `RD.SetFusionSummonMaterialCount`. The pick can be cancelled, and the
      engine then gets an empty group.
    params:
      - *sub
      - {name: insf, type: boolean, optional: true, doc: Not used.}
      - *funcs
      - *rep
      - *rep_min
      - *rep_max
      - *checker
    returns:
      - {type: function, role: operation, doc: "Takes the eight effect arguments, with the pool as `eg`, then `gc` and `chkfnf`. It reports the pick through `Duel.SetFusionMaterial`."}
    chooses: true
    related: [RD.CreateFusionProcedure, RD.FusionProcedureCondition, Duel.SelectFusionMaterial]

  RD.FusionProcedureMaterialChecker:
    fingerprints: ["ea3c20bc3b33"]
    summary: Tests whether one combination of cards is a valid set of materials for a Fusion Monster.
    details: >-
      The combination must satisfy effects that force or restrict materials, `checker`, the running effect's
      `RD.FusionExtraChecker` and the base library's two hooks, and then fill the slots. Its size is left to the caller.
    params:
      - &trial {name: mg, type: Group, doc: "The combination to test."}
      - &tp {name: tp, type: integer, role: player, doc: The summoning player.}
      - *fc
      - {name: chkfnf, type: integer, doc: "The engine's check flags. The low byte, a player or `PLAYER_NONE`, reaches the checks as `chkf`."}
      - *sub
      - *funcs
      - &rep_now {name: rep, type: function, optional: true, role: material, callback: {args: [c Card, fc Card, sub boolean, mg Group, sg Group], returns: boolean}, doc: "Filter that every material must pass when there are no slots; otherwise not called."}
      - {name: checker, type: function, optional: true, role: group_check, callback: *checker_call, doc: A further test on the whole combination.}
    returns:
      - {type: boolean, doc: True when the combination is valid.}
    pitfalls:
      - "It calls `aux.FCheckAdditional` and `aux.FGoalCheckAdditional` with the group first, but the base library calls them with the player first."
    related: [RD.FusionProcedureCheckStep, RD.FusionCheckLocation]

  RD.FusionProcedureCheckStep:
    fingerprints: ["01bbca62fd1f"]
    summary: Tries a card in the next material slot, then searches the rest of the combination for cards to fill the remaining slots.
    details: Once a substitute has filled a slot, no later slot accepts one.
    params:
      - {name: c, type: Card, doc: "The card to try in the slot `func1`."}
      - *trial
      - {name: sg, type: Group, doc: "Cards already assigned to slots. It is changed during the search and restored."}
      - *fc
      - {name: sub, type: boolean, optional: true, doc: Whether a substitute may still be used.}
      - *rep_now
      - &step {name: func1, type: function, optional: true, role: material, callback: {args: [c Card, fc Card, sub boolean, mg Group, sg Group], returns: boolean}, doc: Test of the slot being filled; nil when there are no slots.}
      - {<<: *step, name: func2, doc: "Test of the following slot; nil when `func1` is the last."}
      - {<<: *step, name: "...", label: slot test, doc: Tests of the slots after that.}
    returns:
      - {type: boolean|nil, doc: "True when every slot can be filled. For the last slot, it is whatever `func1` returns. With no slots, true when `rep` is given and every card of `mg` outside `sg` passes it."}
    pitfalls:
      - "The search ends at the last slot, so cards left over after it are never tested against `rep`."
    related: [RD.FusionProcedureMaterialChecker, RD.AddFusionProcedureRep]

  RD.EnableContactFusion:
    fingerprints: ["83a1f853d594"]
    summary: Lets a Fusion Monster be summoned from the Extra Deck by shuffling its face-up materials from your field into the Deck.
    details: >-
      No card is activated, and the summon has `SUMMON_TYPE_FUSION`. You must also declare the materials, for example
      with `RD.AddFusionProcedure`. Older libraries take materials from anywhere on your field, and newer ones from your
      Monster Zones only.
    params: &contact_params
      - *monster
      - {name: desc, type: integer, role: prompt, doc: "Text that names this way of summoning, usually from `aux.Stringid`."}
    returns:
      - {type: Effect, doc: "The `EFFECT_SPSUMMON_PROC` effect, already registered."}
    acts: true
    chooses: true
    stages: [register]
    related: [RD.AddFusionProcedure, RD.ContactFusionCondition, RD.ContactFusionTarget, RD.ContactFusionOperation]

  RD.ContactFusionMaterialFilter:
    fingerprints: ["e57ece6b3169"]
    summary: Tests whether a card is face-up, can be Fusion Material for a monster, and can return to the Deck or Extra Deck as a cost.
    params: [*material, *fc]
    returns:
      - {type: boolean, doc: "True when all three are true. Whether the card fits a slot is not tested."}
    related: [RD.EnableContactFusion]

  RD.ContactFusionCondition:
    fingerprints: ["42b020ea9c03", "d5e283567618"]
    summary: Tests whether the controller's face-up cards on the field include the materials for a Contact Fusion.
    params:
      - {name: e, type: Effect, optional: true, doc: "The summon procedure. It does not affect the result."}
      - {name: c, type: Card, optional: true, doc: "The Fusion Monster, or nil when the engine asks about the procedure in general."}
    returns:
      - {type: boolean, doc: "True when the materials are there or `c` is nil. It is always false for a face-up Pendulum Monster. Newer libraries look in the Monster Zones only, and also require a free zone after the materials have left."}
    stages: [procedure]
    related: [RD.EnableContactFusion, RD.ContactFusionMaterialFilter]

  RD.ContactFusionTarget:
    fingerprints: ["5603e0413815", "0ac69640abb3"]
    summary: Has the player pick the materials of a Contact Fusion and keeps them for the operation.
    params: &contact_target_params
      - {name: e, type: Effect, doc: "The summon procedure, which gets the picked group as its label object."}
      - *tp
      - &eg {name: eg, type: Group, optional: true, doc: Not used.}
      - &ep {name: ep, type: integer, optional: true, doc: Not used.}
      - &ev {name: ev, type: integer, optional: true, doc: Not used.}
      - &re {name: re, type: Effect, optional: true, doc: Not used.}
      - &r {name: r, type: integer, optional: true, doc: Not used.}
      - &rp {name: rp, type: integer, optional: true, doc: Not used.}
      - {name: chk, type: integer, optional: true, doc: "Not used: every call prompts."}
      - &summoned {name: c, type: Card, doc: The Fusion Monster.}
    returns:
      - {type: boolean, doc: "False when the player cancelled. The summon then does not happen."}
    prompts: true
    stages: [procedure]
    related: [RD.EnableContactFusion, RD.ContactFusionOperation]

  RD.ContactFusionOperation:
    fingerprints: ["38b27aa105f9", "2ffc983a2d15"]
    summary: Records the cards picked for a Contact Fusion as the monster's materials and shuffles them into the Deck as a cost.
    params:
      - {name: e, type: Effect, doc: "The summon procedure, holding the group from `RD.ContactFusionTarget`. The group is released afterwards."}
      - {name: tp, type: integer, optional: true, role: player, doc: Not used.}
      - *eg
      - *ep
      - *ev
      - *re
      - *r
      - *rp
      - *summoned
    returns: []
    acts: true
    stages: [procedure]
    related: [RD.EnableContactFusion, RD.ContactFusionTarget]

  RD.CreateFusionEffect:
    fingerprints: ["7eb329d5e042", "384210c36078"]
    summary: Creates an effect whose target and operation Fusion Summon one monster from your Extra Deck.
    details: >-
      The materials come from a pool of cards. The ordinary pool is normally the monsters in your hand and on your
      field. `matfilter` removes cards from it, and `exfilter` adds cards from `s_range` and `o_range`. `spfilter`
      decides which Fusion Monsters can be summoned, and `mat_check` tests the picked materials together. The monster's
      own list of materials always applies too, and a zone must be free after the materials have left.


      The legality check asks the player nothing. At resolution the pools are collected again. The player picks the
      monster, then a route (a way to summon it) if there are several, and then the materials. Cancelling the materials
      goes back to the choice of monster, which cannot be cancelled.


      Each `EFFECT_CHAIN_MATERIAL` effect on the player can add a route, with its own pool and its own way of moving the
      materials. If the script of `card` defines `fusion_mat_filter(c, e, tp, pool)`, the materials of every route must
      also pass it.
    params:
      - &owner {name: card, type: Card, doc: "The card that has the effect. Its `fusion_mat_filter`, if any, is applied."}
      - {<<: &matfilter {name: matfilter, type: function, optional: true, role: material, callback: {args: [c Card], returns: boolean}, doc: "Decides which cards of the ordinary pool can be materials. That pool comes from `Duel.GetFusionMaterial`, and is normally the monsters in your hand and on your field. Nil accepts all of them, and `aux.FALSE` accepts none."}, stages: [legality check, resolution]}
      - {<<: &spfilter {name: spfilter, type: function, optional: true, role: summon_candidate, callback: &candidate_call {args: [c Card, e Effect, tp integer, pool Group, route_filter function|nil, chkf integer], returns: boolean}, doc: "Decides which Fusion Monsters in the Extra Deck may be summoned; nil allows any."}, stages: [legality check, resolution]}
      - {<<: &exfilter {name: exfilter, type: function, optional: true, role: extra_material, callback: {args: [c Card, e Effect|nil], returns: boolean}, doc: "Decides which cards in `s_range` and `o_range` join the pool. Nil accepts all of them. Cards that have `EFFECT_NECRO_VALLEY` never join. Its `e` is nil during a legality check."}, stages: [legality check, resolution]}
      - {<<: &s_range {name: s_range, type: integer, optional: true, family: [LOCATION], doc: "Your locations that add materials to the ordinary pool. 0 adds none and leaves that pool as it is."}, default: 0}
      - {<<: &o_range {name: o_range, type: integer, optional: true, family: [LOCATION], doc: "The opponent's locations that add materials to the ordinary pool; 0 for none."}, default: 0}
      - {<<: &mat_check {name: mat_check, type: function, optional: true, role: group_check, callback: &mat_check_call {args: [tp integer, sg Group, fc Card, chkf integer], returns: boolean}, doc: "Says whether a combination of materials is acceptable for the monster `fc`, on any route. The player comes first, then the group."}, stages: [legality check, resolution]}
      - {<<: &mat_move {name: mat_move, type: function, role: action, callback: {args: [tp integer, mat Group, e Effect]}, doc: "Moves the picked materials, as `RD.FusionToGrave` and `RD.FusionToDeck` do. An `EFFECT_CHAIN_MATERIAL` route uses its own operation instead."}, optional: true, default: RD.FusionToGrave, stages: [resolution]}
      - &target_action {name: target_action, type: function, optional: true, role: action, stages: [activation], callback: &effect_call {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer]}, doc: "Runs on activation, before the Special Summon operation info is set. It is not called in the legality check."}
      - &operation_action {name: operation_action, type: function, optional: true, role: action, stages: [resolution], callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, materials Group, summon_card Card]}, doc: "Follow-up that runs only after a summon was attempted. It gets the materials, already moved, and then the monster."}
      - &limit_action {name: limit_action, type: function, optional: true, role: action, stages: [resolution], callback: *effect_call, doc: "Runs last in every resolution, even when nothing could be summoned. Put restrictions that always apply here."}
      - {name: sum_pos, type: integer, optional: true, default: POS_FACEUP, family: [POS], doc: Position or positions the monster may be summoned in.}
      - {<<: &including_self {name: including_self, type: boolean, optional: true, doc: "If true, the effect's own card must be one of the materials. It must be in the pool already."}, default: false}
      - {<<: &self_leave {name: self_leave, type: boolean, optional: true, doc: "Pass true if the effect's own card leaves the field first, for example as a cost. The card then cannot be an ordinary or added material, and its zone counts as free."}, default: false}
    returns:
      - {type: Effect, doc: "The new effect, with only its target and operation set. Give it a type, a category and a code or range, then register it."}
    chooses: true
    stages: [register]
    pitfalls:
      - &one_material_loops "A pick of one material is treated as cancelled. If the only possible summon uses one material, the player is asked again and again, and can never finish the summon."
      - &hand_is_included "The ordinary pool includes the hand and face-down monsters. A text that allows only face-up monsters on the field needs a `matfilter` that says so."
      - &masks_add "`s_range` and `o_range` add cards to the ordinary pool and never replace it. For materials from the GY, also give a fitting `exfilter` and a `mat_move` such as `RD.FusionToDeck`."
      - &extra_unfiltered "Cards that `exfilter` adds are not tested by `matfilter`. They can be used even if they are unaffected by the effect."
      - "The last two arguments of `operation_action` are `materials, summon_card`. This is the reverse of what `RD.ExecuteFusionSummon` returns."
      - "The outcome of the summon is not checked before `operation_action` runs. Test that the monster is on the field if the follow-up depends on it."
    related: [RD.AddFusionProcedure, RD.CanFusionSummon, RD.FusionToGrave, RD.FusionToDeck, RD.ExecuteFusionSummon, RD.CreateRitualEffect]

  RD.SetFusionEffectParameter:
    fingerprints: ["66a6b2545b42"]
    summary: Tells material procedures which effect is Fusion Summoning and what limits it puts on the number of materials.
    details: >-
      It sets `RD.CurrentFusionEffect`. If the effect has `EFFECT_FLAG_SPSUM_PARAM`, its two labels become
      `RD.MinFusionMaterialCount` and `RD.MaxFusionMaterialCount`; otherwise those are cleared.
    params:
      - {name: e, type: Effect, optional: true, doc: "The summoning effect; nil clears all three values."}
    returns: []
    related: [RD.SetFusionSummonMaterialCount]

  RD.FusionMaterialFilter:
    fingerprints: ["e4c9c9b7d985"]
    summary: Tests whether a card of the ordinary pool passes an effect's material filter and is not immune to that effect.
    params:
      - *material
      - {name: filter, type: function, optional: true, role: material, callback: {args: [c Card], returns: boolean}, doc: Nil accepts every card.}
      - {name: e, type: Effect, optional: true, doc: The effect to test immunity against; nil skips that test.}
    returns:
      - {type: boolean, doc: True when the card stays in the pool.}
    related: [RD.GetFusionSummonData]

  RD.FusionSpecialSummonFilter:
    fingerprints: ["d15336adcb69"]
    summary: Tests whether a card is a Fusion Monster that an effect can Fusion Summon from a given pool of materials.
    params:
      - {name: c, type: Card, doc: "The monster to test."}
      - &e {name: e, type: Effect, doc: The summoning effect.}
      - *tp
      - &pos {name: pos, type: integer, family: [POS], doc: "Position or positions the monster may be summoned in, usually `POS_FACEUP`."}
      - {name: m, type: Group, doc: The pool of materials.}
      - {name: f, type: function, optional: true, role: summon_candidate, callback: {args: [c Card], returns: boolean}, doc: "A route's own limit on the monster: the value of its `EFFECT_CHAIN_MATERIAL` effect."}
      - &gc {name: gc, type: Card, optional: true, doc: A card that must be among the materials.}
      - &chkf {name: chkf, type: integer, family: [PLAYER], doc: "The summoning player to require a free zone, or `PLAYER_NONE` to skip that check. A Rush procedure makes the check only while `RD.FusionExtraChecker` holds the result of `RD.FusionCheckLocation`."}
      - {<<: *spfilter, name: filter}
    returns:
      - {type: boolean, doc: "True when both filters accept it, it can be Special Summoned that way and the pool holds its materials."}
    related: [RD.GetFusionSummonData, Card.CheckFusionMaterial]

  RD.GetFusionSummonData:
    fingerprints: ["3159dac7e8f6"]
    summary: Works out every route by which a player can Fusion Summon now, each with its pool of materials and its possible monsters.
    details: >-
      The ordinary route pools the filtered hand and field with the added cards. Each `EFFECT_CHAIN_MATERIAL` effect on
      the player supplies the pool of another route. The effect's group check and the zone check apply only if the caller has set
      `RD.FusionExtraChecker`, and `RD.FusionExtraMaterialFilter`, if set, narrows every pool.
    params:
      - *e
      - *tp
      - *pos
      - *matfilter
      - *spfilter
      - {<<: *exfilter, doc: "Decides which cards in `s_range` and `o_range` join the pool. Nil accepts all of them. Its second argument is `effect`."}
      - *s_range
      - *o_range
      - *including_self
      - {<<: *self_leave, doc: "If true, the effect's own card is removed from the ordinary route's pool."}
      - &except {name: except, type: Card|Group, optional: true, doc: "Cards kept out of the ordinary route's pool. With `self_leave` it must be a Group or nil, and the effect's own card is added to your Group."}
      - {name: effect, type: Effect, optional: true, doc: "The effect that ordinary materials must not be immune to: `e` at resolution, nil in a legality check."}
    returns:
      - {name: fusionable, type: boolean, doc: Whether any route can summon a monster.}
      - {name: list, type: table, doc: "One `{route_effect, materials, monsters}` entry per usable route. The ordinary route's effect is nil."}
      - {name: chkf, type: integer, doc: "The value of `tp`, for the zone check."}
      - {name: gc, type: Card|nil, doc: "The effect's own card with `including_self`, otherwise nil."}
    related: [RD.ExecuteFusionSummon, RD.IsCanFusionSummon, Duel.GetFusionMaterial]

  RD.ExecuteFusionSummon:
    fingerprints: ["b03cf3d6ab0d", "6f5a2a5cf7d9"]
    summary: Has the player pick a Fusion Monster and its materials from prepared routes, then moves the materials and summons it.
    details: >-
      The player is asked for a route only when several can summon the picked monster. Cancelling the materials goes back
      to the choice of monster. Materials in the hand or face-down in a Monster Zone are shown to the opponent.
    params:
      - *e
      - *tp
      - *pos
      - {name: list, type: table, doc: "The routes from `RD.GetFusionSummonData`; there must be at least one."}
      - *chkf
      - *gc
      - *mat_move
      - {name: cancelable, type: boolean, optional: true, doc: "If true, the player may cancel at the choice of monster."}
    returns:
      - {name: summon_card, type: Card|nil, doc: "The picked monster; nil when the player cancelled."}
      - {name: materials, type: Group|nil, doc: "The materials used; nil when the player cancelled."}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - "The monster comes first here, but last in the arguments of the `operation_action` of `RD.CreateFusionEffect`."
      - &unchecked_summon "The result of `Duel.SpecialSummon` is ignored, so getting a card back does not prove that it reached the field."
      - "A pick of fewer than two materials is treated as cancelled, so a Fusion Summon with one material can never finish."
    related: [RD.GetFusionSummonData, RD.FusionSummon, RD.CanFusionSummon]

  RD.FusionCheckLocation:
    fingerprints: ["1340a5c48050"]
    summary: Builds the group check that a summoning effect adds to a monster's procedure, made of its own test and the need for a free zone.
    params:
      - *e
      - {name: self_leave, type: boolean, optional: true, doc: True counts the zone of the effect's own card as free.}
      - {<<: *mat_check, name: extra}
    returns:
      - {type: function, role: group_check, doc: "Takes `(sg, tp, fc, chkf)`. True when `extra` accepts the materials and `fc` has a zone once they leave; a `chkf` of `PLAYER_NONE` skips the zone test."}
    related: [RD.FusionProcedureMaterialChecker, Duel.GetLocationCountFromEx]

  RD.IsCanFusionSummon:
    fingerprints: ["c692b5983a71"]
    summary: Tests, without asking anything, whether a player could Fusion Summon now with the given materials and limits.
    details: >-
      The parameters mean what they do in `RD.CreateFusionEffect`. The ordinary route's materials are not tested for
      immunity to the effect, and the script's `fusion_mat_filter` is not applied.
    params: [*e, *tp, *pos, *matfilter, *spfilter, *exfilter, *s_range, *o_range, *mat_check, *including_self, *self_leave, *except]
    returns:
      - {type: boolean, doc: True when some monster has valid materials and a zone on at least one route.}
    pitfalls:
      - "A single Card as `except` raises an error when `self_leave` is true."
    related: [RD.FusionSummon, RD.CanFusionSummon, RD.GetFusionSummonData]

  RD.FusionTarget:
    fingerprints: ["b98c360f3c0d"]
    summary: Builds the target function that `RD.CreateFusionEffect` installs.
    params:
      - *owner
      - {<<: *matfilter, stages: [legality check]}
      - {<<: *spfilter, stages: [legality check]}
      - {<<: *exfilter, stages: [legality check]}
      - *s_range
      - *o_range
      - {<<: *mat_check, stages: [legality check]}
      - *including_self
      - *self_leave
      - *pos
      - {<<: *target_action, name: action}
    returns:
      - {type: function, role: target, doc: "Under `chk==0` it answers with `RD.IsCanFusionSummon`. Otherwise it runs `action` and sets the operation info for one Special Summon from the Extra Deck."}
    related: [RD.CreateFusionEffect, RD.FusionOperation]

  RD.FusionOperation:
    fingerprints: ["a4736ad586e0"]
    summary: Builds the operation function that `RD.CreateFusionEffect` installs.
    params:
      - *owner
      - *matfilter
      - *spfilter
      - *exfilter
      - *s_range
      - *o_range
      - *mat_check
      - *mat_move
      - *including_self
      - *self_leave
      - *pos
      - {<<: *operation_action, name: action}
      - {<<: *limit_action, name: limit}
    returns:
      - {type: function, role: operation, doc: "If a summon is possible, it carries it out and runs `action`. It then runs `limit` in either case."}
    chooses: true
    related: [RD.CreateFusionEffect, RD.FusionTarget, RD.ExecuteFusionSummon]

  RD.FusionSummon:
    fingerprints: ["d3c17059ef8a"]
    summary: Fusion Summons at once, as one step of a resolving effect, if any summon is possible.
    details: >-
      The player cannot refuse. Cancelling the materials only goes back to the choice of monster. Filters and routes
      work as in `RD.CreateFusionEffect`, but the script's `fusion_mat_filter` is not applied.
    params:
      - *matfilter
      - *spfilter
      - *exfilter
      - *s_range
      - *o_range
      - *mat_check
      - *mat_move
      - *e
      - *tp
      - *pos
      - &break_effect {name: break_effect, type: boolean, optional: true, doc: "If true, the helper calls `Duel.BreakEffect` first, to mark a \"then\" in the card text. The Rush rules make that call do nothing."}
      - &include_flag {<<: *including_self, default: false}
      - &leave_flag {<<: *self_leave, default: false}
    returns:
      - {type: Card|nil, doc: The picked Fusion Monster; nil when no summon was possible.}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - *one_material_loops
      - &no_defaults "`mat_move` and `pos` have no defaults here, unlike in `RD.CreateFusionEffect`."
      - *unchecked_summon
      - *masks_add
    related: [RD.CanFusionSummon, RD.IsCanFusionSummon, RD.CreateFusionEffect]

  RD.CanFusionSummon:
    fingerprints: ["7f0cf7d22036", "193162ff9a27"]
    summary: Asks a player whether to Fusion Summon, as one step of a resolving effect, and does so if they say yes.
    details: >-
      The question appears only when a summon is possible. Cancelling the materials goes back to the choice of monster,
      and cancelling that goes back to the question. Filters and routes work as in `RD.CreateFusionEffect`, but the
      script's `fusion_mat_filter` is not applied.
    params:
      - {name: desc, type: integer, role: prompt, doc: "Text of the yes/no question, usually from `aux.Stringid`."}
      - *matfilter
      - *spfilter
      - *exfilter
      - *s_range
      - *o_range
      - *mat_check
      - *mat_move
      - *e
      - *tp
      - *pos
      - *break_effect
      - *include_flag
      - *leave_flag
    returns:
      - {type: Card|nil, doc: The picked Fusion Monster; nil when no summon was possible or the player declined.}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - *one_material_loops
      - "This helper is not a test. `Can` means \"you may\": it asks the player and then summons. When `chk` is 0, use `RD.IsCanFusionSummon`."
      - *no_defaults
      - *unchecked_summon
      - *hand_is_included
      - *masks_add
      - *extra_unfiltered
    related: [RD.FusionSummon, RD.IsCanFusionSummon, RD.SetFusionSummonMaterialCount, RD.CreateFusionEffect]

  RD.SetFusionSummonMaterialCount:
    fingerprints: ["4574de69ca17"]
    summary: Limits how many materials the player may pick in Fusion Summons made by an effect.
    details: The limits are kept in the effect's labels and marked by `EFFECT_FLAG_SPSUM_PARAM`, until `RD.ResetFusionSummonMaterialCount` clears them.
    params:
      - *e
      - {name: min, type: integer, doc: "The smallest number of materials."}
      - {name: max, type: integer, doc: "The largest number of materials."}
    returns: []
    pitfalls:
      - "It overwrites the effect's property flags and labels."
      - "In older libraries, the limits apply only when materials are picked. A monster that cannot meet them is still offered, and picking it goes back to the choice of monster. Newer libraries hide a monster whose procedure allows no such number, but still do not test whether you have enough cards for `min`. Exclude such monsters in `spfilter` or `mat_check`."
    related: [RD.ResetFusionSummonMaterialCount, RD.CanFusionSummon, RD.SetFusionEffectParameter]

  RD.ResetFusionSummonMaterialCount:
    fingerprints: ["0b98bd12e450"]
    summary: Removes the limits set by `RD.SetFusionSummonMaterialCount`.
    params: [*e]
    returns: []
    pitfalls:
      - "It calls `Effect.SetProperty` and `Effect.SetLabel` with 0; the flags and label from before the limits are not restored."
    related: [RD.SetFusionSummonMaterialCount]

  RD.FusionToGrave:
    fingerprints: ["48cc898f9ae1", "df3630afd2dc"]
    summary: Sends Fusion Materials to the GY. It is the default `mat_move` of `RD.CreateFusionEffect`.
    params:
      - {name: tp, type: integer, optional: true, role: player, doc: The summoning player; not used.}
      - &mat {name: mat, type: Group, doc: "The materials. They move with `REASON_EFFECT`, `REASON_MATERIAL` and `REASON_FUSION`."}
    returns: []
    acts: true
    stages: [resolution]
    related: [RD.FusionToDeck, RD.FusionToDeckBottom]

  RD.FusionToDeck:
    fingerprints: ["30d307616a6b", "54d99b541976"]
    summary: Shuffles Fusion Materials into the Deck. Pass it as `mat_move`.
    params:
      - {name: tp, type: integer, role: player, doc: "The summoning player, whose opponent is first shown any face-down materials."}
      - *mat
    returns: []
    acts: true
    stages: [resolution]
    pitfalls:
      - &able_to_deck "The helper does not check that the materials can go to the Deck. Test `Card.IsAbleToDeck` in the material filters."
    related: [RD.FusionToGrave, RD.FusionToDeckBottom]

  RD.FusionToDeckBottom:
    fingerprints: ["ad36f6bf4f5a"]
    summary: Places Fusion Materials on the bottom of the Deck in an order that the player chooses. Pass it as `mat_move`.
    params:
      - {name: tp, type: integer, role: player, doc: "The summoning player, who orders the cards. The opponent is first shown any face-down ones."}
      - *mat
    returns: []
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*able_to_deck]
    related: [RD.FusionToDeck, aux.PlaceCardsOnDeckBottom]

  RD.GetAnnouncableFusionMaterialCodes:
    fingerprints: ["b070d0730754"]
    summary: Lists the passcodes that a Fusion Monster names as materials, leaving out the name that a given card has now.
    params:
      - &renamed {name: card, type: Card, doc: "The card whose current name is left out, typically the one about to be renamed."}
      - &listing {name: target, type: Card, doc: The Fusion Monster whose listed materials are read.}
    returns:
      - {type: table, doc: "Distinct passcodes in no fixed order; empty when none remain."}
    related: [RD.AnnounceFusionMaterialCode, RD.SetFusionMaterial]

  RD.AnnounceFusionMaterialCode:
    fingerprints: ["117b2d6aa2fd"]
    summary: Has a player declare one of the names that a Fusion Monster lists as materials, other than the name a given card has now.
    params:
      - {name: player, type: integer, role: player, doc: The player who declares.}
      - *renamed
      - *listing
    returns:
      - {type: integer|nil, doc: "The declared passcode. If there is no name to declare, nobody is asked and the result is nil."}
    prompts: true
    related: [RD.GetAnnouncableFusionMaterialCodes, RD.AnnounceCodes]

  RD.EnableUnionFusion:
    fingerprints: ["940fa974faaa"]
    summary: Lets a Fusion Monster be summoned from the Extra Deck by placing its face-up materials from your field on the bottom of the Deck.
    details: >-
      The materials can be anywhere on your field, so Union monsters that are equipped in the Spell & Trap Zone count. No
      card is activated, and the summon has `SUMMON_TYPE_FUSION`. You must also declare the materials, for example with
      `RD.AddFusionProcedure`.
    params: *contact_params
    returns:
      - {type: Effect, doc: "The `EFFECT_SPSUMMON_PROC` effect, already registered."}
    acts: true
    chooses: true
    stages: [register]
    related: [RD.AddFusionProcedure, RD.EnableContactFusion, RD.RegisterUnionEffect]

  RD.UnionFusionMaterialFilter:
    fingerprints: ["e57ece6b3169"]
    summary: Tests whether a card is face-up, can be Fusion Material for a monster, and can return to the Deck or Extra Deck as a cost.
    params: [*material, *fc]
    returns:
      - {type: boolean, doc: "True when all three are true. It does not test whether the card is one of the monster's materials."}
    related: [RD.EnableUnionFusion]

  RD.UnionFusionCondition:
    fingerprints: ["36f536c10764"]
    summary: Tests whether the face-up cards on the controller's field include the materials for a Union Fusion.
    details: A zone must also be free after the materials have left.
    params:
      - {name: e, type: Effect, optional: true, doc: The summon procedure.}
      - {name: c, type: Card, optional: true, doc: "The Fusion Monster, or nil when the engine asks about the procedure in general."}
    returns:
      - {type: boolean, doc: True when the summon is possible or `c` is nil. It is always false for a face-up Pendulum Monster.}
    stages: [procedure]
    related: [RD.EnableUnionFusion, RD.UnionFusionMaterialFilter]

  RD.UnionFusionTarget:
    fingerprints: ["d88a4967201c"]
    summary: Has the player pick the materials of a Union Fusion, and keeps them for the operation.
    params: *contact_target_params
    returns:
      - {type: boolean, doc: False when the player cancelled. The summon then does not happen.}
    prompts: true
    stages: [procedure]
    related: [RD.EnableUnionFusion, RD.UnionFusionOperation]

  RD.UnionFusionOperation:
    fingerprints: ["f74fcb2dc0b6"]
    summary: Records the cards picked for a Union Fusion as the monster's materials, and places them on the bottom of the Deck as a cost.
    details: Extra Deck monsters go back to the Extra Deck.
    params:
      - {name: e, type: Effect, doc: "The summon procedure. Its label object is the group from `RD.UnionFusionTarget`, which is deleted afterwards."}
      - {<<: *tp, doc: "The summoning player, who chooses the order of the cards."}
      - *eg
      - *ep
      - *ev
      - *re
      - *r
      - *rp
      - *summoned
    returns: []
    prompts: true
    acts: true
    stages: [procedure]
    related: [RD.EnableUnionFusion, RD.UnionFusionTarget]
