format: 1
engine: ygopro
helpers:
  RD.AddRitualProcedure:
    fingerprints: ["f9c1e6ba1666", "cb317eddd9ea"]
    summary: Takes `TYPE_FUSION` away from a Ritual Monster, so that it does not count as a Fusion Monster on the field or in the GY.
    details: >-
      Rush Ritual Monsters carry the Fusion type in the database and start in the Extra Deck. Unlike a Fusion procedure,
      this declares no materials: the summoning effect decides those. It does nothing while the card's effects are being copied.
    params:
      - {name: card, type: Card, doc: The Ritual Monster.}
    returns: []
    acts: true
    stages: [register]
    pitfalls:
      - "In the Extra Deck the engine ignores type changes, so `Card.IsType` still finds `TYPE_FUSION` there."
    related: [RD.CreateRitualEffect, RD.AddFusionProcedure]

  RD.CreateRitualEffect:
    fingerprints: ["5aed06e7647a", "de6f4ce541db"]
    summary: Creates an effect whose target and operation Ritual Summon one monster from your Extra Deck, face-up.
    details: >-
      The mode in `type` says what the materials must add up to: the Ritual Monster's original or current Level, or its
      original or current ATK. An `_EQUAL` mode needs exactly that total. A `_GREATER` mode needs that total or more,
      and every material must be needed to reach it.


      The materials come from a pool of cards. The ordinary pool is normally the monsters in your hand and on your field
      that can be Tributed. `matfilter` removes cards from it, and `exfilter` adds cards from `s_range` and `o_range`.
      `spfilter` decides which Ritual Monsters can be summoned, and `mat_check` tests the picked materials together. A
      zone must be free after the materials have left.


      The legality check asks the player nothing. At resolution the pool is collected again. The player picks one of the
      monsters that have valid materials, and then the materials. Cancelling the materials goes back to the choice of
      monster, which cannot be cancelled.


      If the script of `card` defines `ritual_mat_filter`, every material must also pass it. Older libraries call it as
      `(c, e, tp, pool)`. Newer ones call it as `(c, e, tp, rc, pool)`, where `rc` is the Ritual Monster. Newer
      libraries also let an `EFFECT_RITUAL_MATERIAL` effect on the player offer another pool. There, if the summoning
      effect has `EFFECT_FLAG_SPSUM_PARAM`, its two labels are the smallest and the largest number of materials.
    params:
      - &owner {name: card, type: Card, doc: "The card that has the effect. Its `ritual_mat_filter`, if any, is applied."}
      - &type {name: type, type: integer, family: [RITUAL], doc: "The mode, such as `RITUAL_ORIGINAL_LEVEL_GREATER`: the Ritual Monster's original or current Level or ATK, to be met exactly or at least."}
      - {<<: &matfilter {name: matfilter, type: function, optional: true, role: material, callback: {args: [c Card], returns: boolean}, doc: "Decides which cards of the ordinary pool can be materials. That pool comes from `Duel.GetRitualMaterial`, and is normally the monsters in your hand and on your field that can be Tributed. They also need a Level or ATK above 0, whichever the mode uses. Nil accepts all of them, and `aux.FALSE` accepts none."}, stages: [legality check, resolution]}
      - {<<: &spfilter {name: spfilter, type: function, optional: true, role: summon_candidate, callback: {args: [c Card, e Effect, tp integer, pool Group, route_filter function|nil, chkf integer], returns: boolean}, doc: "Decides which Ritual Monsters in the Extra Deck may be summoned; nil allows any."}, stages: [legality check, resolution]}
      - {<<: &exfilter {name: exfilter, type: function, optional: true, role: extra_material, callback: {args: [c Card, e Effect|nil], returns: boolean}, doc: "Decides which cards in `s_range` and `o_range` join the pool, without passing `matfilter`. Nil accepts all of them. They still need a Level or ATK above 0, whichever the mode uses, and must not have `EFFECT_NECRO_VALLEY`. Its `e` is nil during a legality check."}, stages: [legality check, resolution]}
      - {<<: &s_range {name: s_range, type: integer, optional: true, family: [LOCATION], doc: "Your locations that add materials to the ordinary pool. 0 adds none and leaves that pool as it is."}, default: 0}
      - {<<: &o_range {name: o_range, type: integer, optional: true, family: [LOCATION], doc: "The opponent's locations that add materials to the ordinary pool; 0 for none."}, default: 0}
      - {<<: &mat_check {name: mat_check, type: function, optional: true, role: group_check, callback: {args: [tp integer, sg Group, rc Card], returns: boolean}, doc: "Says whether a combination of materials is acceptable for the monster `rc`. The player comes first, then the group."}, stages: [legality check, resolution]}
      - {<<: &mat_move {name: mat_move, type: function, role: action, callback: {args: [tp integer, mat Group, e Effect]}, doc: "Moves the picked materials, as `RD.RitualToGrave` and `RD.RitualToDeck` do."}, optional: true, default: RD.RitualToGrave, stages: [resolution]}
      - &target_action {name: target_action, type: function, optional: true, role: action, stages: [activation], callback: &effect_call {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer]}, doc: "Runs on activation, before the Special Summon operation info is set. It is not called in the legality check."}
      - &operation_action {name: operation_action, type: function, optional: true, role: action, stages: [resolution], callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, materials Group, summon_card Card]}, doc: "Follow-up that runs only after a summon was attempted. It gets the materials, already moved, and then the monster."}
      - &limit_action {name: limit_action, type: function, optional: true, role: action, stages: [resolution], callback: *effect_call, doc: "Runs last in every resolution, even when nothing could be summoned. Put restrictions that always apply here."}
      - &include_flag {<<: &including_self {name: including_self, type: boolean, optional: true, doc: "If true, the effect's own card must be one of the materials. It must be in the pool already."}, default: false}
      - &leave_flag {<<: &self_leave {name: self_leave, type: boolean, optional: true, doc: "Pass true if the effect's own card leaves the field first, for example as a cost. The card then cannot be in the pool, and its zone counts as free."}, default: false}
    returns:
      - {type: Effect, doc: "The new effect, with only its target and operation set. Give it a type, a category and a code or range, then register it."}
    chooses: true
    stages: [register]
    pitfalls:
      - "\"Original\" in a mode refers to the Ritual Monster alone. Materials always count with `Card.GetRitualLevel` or their current ATK."
      - "The ordinary pool includes the hand and face-down monsters. A text that allows only face-up monsters on the field needs a `matfilter` that says so."
      - &masks_add "`s_range` and `o_range` add cards to the ordinary pool and never replace it. In older libraries, adding the GY is not enough, because `Card.IsCanBeRitualMaterial` refuses a card there unless an `EFFECT_EXTRA_RITUAL_MATERIAL` effect allows it. Newer libraries skip that test in the GY."
      - "The last two arguments of `operation_action` are `materials, summon_card`. This is the reverse of what `RD.ExecuteRitualSummon` returns."
      - "The outcome of the summon is not checked before `operation_action` runs. Test that the monster is on the field if the follow-up depends on it."
      - "The parameters are not in the same places as in `RD.CreateFusionEffect`. The mode comes second, and there is no position."
    related: [RD.AddRitualProcedure, RD.RitualChecker, RD.RitualToGrave, RD.ExecuteRitualSummon, RD.CanRitualSummon, RD.CreateFusionEffect]

  RD.RitualTypeFilter:
    fingerprints: ["cf1514a53ae4"]
    summary: Tests whether a card can add to a Ritual total, which needs a Level of at least 1 in the Level modes, and at least 1 ATK in the ATK modes.
    params:
      - &material {name: c, type: Card, doc: The possible material.}
      - *type
    returns:
      - {type: boolean|nil, doc: "The answer, from the card's current values; no value for an unknown mode."}
    sql: "CASE WHEN {type} BETWEEN 1 AND 4 THEN type_value & 0x4800001 = 1 WHEN {type} BETWEEN 5 AND 8 THEN type_value & 1 != 0 AND atk >= 1 ELSE 0 END"
    related: [RD.RitualMaterialFilter]

  RD.GetRitualTypeValue:
    fingerprints: ["ac164f05ecb8"]
    summary: Gives the total that the materials of a Ritual Monster must reach in a given mode.
    params:
      - {name: c, type: Card, doc: The Ritual Monster.}
      - *type
    returns:
      - {type: integer|nil, doc: "Its original Level, current Level, original ATK or current ATK; no value for an unknown mode."}
    sql: "CASE WHEN {type} BETWEEN 1 AND 4 THEN level WHEN {type} BETWEEN 5 AND 8 THEN atk END"
    related: [RD.RitualChecker]

  RD.GetRitualMaterialGetter:
    fingerprints: ["5c7bd3eef76e"]
    summary: Gives the function that measures one material, for the test that rejects combinations that are too large.
    params: [*type]
    returns:
      - {type: function|nil, role: getter, doc: "`RD.RitualCheckAdditionalLevel` in the Level modes, `RD.RitualCheckAdditionalAttack` in the ATK modes; no value for an unknown mode."}
    related: [RD.RitualCheckAdditional]

  RD.RitualCheckAdditionalLevel:
    fingerprints: ["d0b32ca576cd"]
    summary: Gives the lowest Level that a card can count as when it is material for a Ritual Monster.
    params:
      - *material
      - &rc {name: rc, type: Card, doc: The Ritual Monster.}
    returns:
      - {type: integer, doc: "The Level from `Card.GetRitualLevel`, or the smaller one when that packs two."}
    related: [RD.GetRitualMaterialGetter]

  RD.RitualCheckAdditionalAttack:
    fingerprints: ["6e63a7028ad6"]
    summary: Gives the ATK that a card counts as in the test that rejects combinations of Ritual Materials that are too large.
    params:
      - *material
      - {name: rc, type: Card, optional: true, doc: The Ritual Monster; not used.}
    returns:
      - {type: integer, doc: "Its current ATK, capped at `MAX_PARAMETER`."}
    sql: "min(atk, 65535)"
    related: [RD.GetRitualMaterialGetter]

  RD.RitualMaterialFilter:
    fingerprints: ["8512c2dcd213"]
    summary: Tests whether a card can add to the Ritual total, passes an effect's material filter and is not immune to that effect.
    params:
      - *material
      - *type
      - {name: filter, type: function, optional: true, role: material, callback: {args: [c Card], returns: boolean}, doc: Nil accepts every card.}
      - {name: e, type: Effect, optional: true, doc: The effect to test immunity against; nil skips that test.}
    returns:
      - {type: boolean|nil, doc: True when the card stays in the pool; nil for an unknown mode.}
    related: [RD.RitualTypeFilter, RD.GetRitualSummonData]

  RD.RitualSpecialSummonFilter:
    fingerprints: ["8a0929757abe", "30ac5ccbd804"]
    summary: Tests whether a card is a Ritual Monster that an effect can Ritual Summon from a given pool of materials.
    details: >-
      A monster whose required total is 0 never passes. `RD.CurrentRitualEffect` holds `e` during the test. Newer
      libraries first remove the cards that fail `RD.RitualExtraMaterialFilter`, if that is set.
    params:
      - {name: c, type: Card, doc: "The monster to test."}
      - &e {name: e, type: Effect, doc: The summoning effect.}
      - &tp {name: tp, type: integer, role: player, doc: The summoning player.}
      - *type
      - &pool {name: mat, type: Group, doc: The pool of materials; it is not changed.}
      - {name: f, type: function, optional: true, role: summon_candidate, callback: {args: [c Card], returns: boolean}, doc: "A second filter for the monster. Older libraries always pass nil. Newer ones pass the value of the `EFFECT_RITUAL_MATERIAL` effect that supplied the pool, if one did."}
      - &gc {name: gc, type: Card, optional: true, doc: A card that must be among the materials.}
      - {name: chkf, type: integer, optional: true, doc: "Only passed to `filter`. The library passes the summoning player."}
      - {<<: *spfilter, name: filter, callback: {args: [c Card, e Effect, tp integer, mat Group, f function|nil, chkf integer], returns: boolean}}
    returns:
      - {type: boolean, doc: "True when both filters accept it, it can be Special Summoned that way and the pool holds valid materials."}
    sql: "type_value & 129 = 129 AND NULL"
    related: [RD.CheckRitualMaterial, RD.GetRitualSummonData]

  RD.GetRitualMaterial:
    fingerprints: ["3db33b2a855a", "a400ec10e2ad"]
    summary: Narrows a pool to the cards that one Ritual Monster accepts as materials.
    details: >-
      Cards must pass `Card.IsCanBeRitualMaterial` and, if the monster's script defines it, `mat_filter(c, tp)`. The
      monster itself is left out. Newer libraries skip the first test for cards outside the hand, the Deck and the
      field, and also remove cards that an effect forbids as Ritual Material.
    params: [*tp, *rc, *type, *pool]
    returns:
      - {name: materials, type: Group, doc: A new group of the usable cards.}
      - {name: max, type: integer, doc: "The most materials worth trying: the size of that group or the required total, whichever is smaller."}
    related: [RD.CheckRitualMaterial, RD.SelectRitualMaterial]

  RD.CheckRitualMaterial:
    fingerprints: ["840ee8259375", "81d018476d92"]
    summary: Tests whether a pool holds a valid combination of materials for a Ritual Monster.
    params: [*tp, *rc, *type, *pool, *gc]
    returns:
      - {type: boolean, doc: "True when some combination of the cards that `RD.GetRitualMaterial` keeps passes both `RD.RitualChecker` and the test from `RD.RitualCheckAdditional`. In newer libraries, its size must also be within the summoning effect's limits on the number of materials."}
    pitfalls:
      - &clears_hook "It overwrites `aux.GCheckAdditional` and leaves it nil."
    related: [RD.SelectRitualMaterial, RD.RitualChecker, RD.GetRitualMaterial]

  RD.SelectRitualMaterial:
    fingerprints: ["d316166c1b08", "cc48f2671978"]
    summary: Has a player pick a valid combination of materials for a Ritual Monster, without moving them.
    params: [*tp, *rc, *type, *pool, *gc]
    returns:
      - {type: Group|nil, doc: The picked materials; nil when the player cancelled or no combination is valid.}
    prompts: true
    stages: [resolution]
    pitfalls: [*clears_hook]
    related: [RD.CheckRitualMaterial, RD.ExecuteRitualSummon]

  RD.RitualCheckAdditional:
    fingerprints: ["d28b5fb7625f"]
    summary: Builds the test that stops the search for Ritual Materials from growing a combination that is already too large.
    details: >-
      In an `_EQUAL` mode the total must not exceed the requirement. In a `_GREATER` mode it must not exceed it without the
      card added last. `aux.RGCheckAdditional`, if set, must agree too.
    params: [*rc, *type]
    returns:
      - {type: function|nil, role: group_check, doc: "A function for `aux.GCheckAdditional` that takes the group and the card added last; no value for an unknown mode."}
    related: [RD.GetRitualMaterialGetter, RD.RitualChecker]

  RD.RitualChecker:
    fingerprints: ["aeb1b3dfcab4"]
    summary: Tests whether one combination of cards is a valid set of materials for a Ritual Monster.
    details: >-
      The combination must contain `gc` and pass the monster's `mat_group_check(g, tp)`, the running effect's
      `RD.RitualExtraChecker` and `aux.RCheckAdditional`, wherever those are set. The cards are then added up by
      `Card.GetRitualLevel` or by current ATK, in the "original" modes too. An `_EQUAL` mode needs the exact total. A
      `_GREATER` mode needs at least the total, and every card must be needed to reach it.
    params:
      - {name: mg, type: Group, doc: "The combination to test."}
      - *rc
      - *tp
      - *type
      - *gc
    returns:
      - {type: boolean, doc: True when the combination is valid; false for an unknown mode.}
    related: [RD.GetRitualTypeValue, RD.RitualCheckLocation, Group.CheckWithSumEqual, Group.CheckWithSumGreater]

  RD.ConfirmCardFilter:
    fingerprints: ["77a4f19a6d69"]
    summary: Tests whether a material is hidden, in the hand or face-down in a Monster Zone, and so must be shown before a Fusion or Ritual Summon.
    details: RDFusion.lua defines the same function. The copy in RDRitual.lua loads later and is the one that runs.
    params:
      - {name: c, type: Card, doc: "A picked material, before it moves."}
    returns:
      - {type: boolean, doc: True when the opponent should be shown the card.}
    related: [RD.ExecuteFusionSummon, RD.ExecuteRitualSummon]

  RD.GetRitualSummonData:
    fingerprints: ["2dbc620adf85", "5e08c953248c"]
    summary: Gathers the pool of Ritual Materials and the Ritual Monsters in the Extra Deck that it can summon now.
    details: >-
      Older libraries have only the ordinary route. In newer ones, each `EFFECT_RITUAL_MATERIAL` effect on the player
      can add a route with its own pool. The effect's group check and the zone check apply only if the caller has set
      `RD.RitualExtraChecker`. If `RD.RitualExtraMaterialFilter` is set, every material must pass it.
    params:
      - *e
      - *tp
      - *type
      - *matfilter
      - *spfilter
      - {<<: *exfilter, doc: "Decides which cards in `s_range` and `o_range` may join the pool. Nil accepts all of them. Its second argument is `effect`."}
      - *s_range
      - *o_range
      - *including_self
      - {<<: *self_leave, doc: "If true, the effect's own card is removed from the pool."}
      - &except {name: except, type: Card|Group, optional: true, doc: "Cards kept out of the pool. With `self_leave` it must be a Group or nil, and the effect's own card is added to your Group."}
      - {name: effect, type: Effect, optional: true, doc: "The effect that materials must not be immune to: `e` at resolution, nil in a legality check."}
    returns:
      - {name: ritualable, type: boolean, doc: Whether any monster can be summoned.}
      - {name: list, type: table, doc: "One `{route_effect, materials, monsters}` entry for each route that can summon a monster. `route_effect` is nil for the ordinary route."}
      - {name: chkf, type: integer, doc: "The value of `tp`."}
      - {name: gc, type: Card|nil, doc: "The effect's own card with `including_self`, otherwise nil."}
    related: [RD.ExecuteRitualSummon, RD.IsCanRitualSummon, Duel.GetRitualMaterial]

  RD.ExecuteRitualSummon:
    fingerprints: ["d7f4c7dd5b4a", "849a9cf7e8ba"]
    summary: Has the player pick a Ritual Monster and its materials from prepared routes, then moves the materials and summons it face-up.
    details: >-
      Cancelling the materials goes back to the choice of monster. Materials in the hand or face-down in a Monster Zone
      are shown to the opponent. Given several routes for the picked monster, it asks which to use, and a route that has
      an effect moves the materials with that effect's operation.
    params:
      - *e
      - *tp
      - *type
      - {name: list, type: table, doc: "The routes from `RD.GetRitualSummonData`; there must be at least one."}
      - {name: chkf, type: integer, optional: true, doc: Not used.}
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
      - "The monster comes first here, but last in the arguments of the `operation_action` of `RD.CreateRitualEffect`."
      - &unchecked_summon "The result of `Duel.SpecialSummon` is ignored, so getting a card back does not prove that it reached the field."
    related: [RD.GetRitualSummonData, RD.SelectRitualMaterial, RD.RitualSummon, RD.CanRitualSummon]

  RD.RitualCheckLocation:
    fingerprints: ["b16fb6def0d3"]
    summary: Builds the group check that a summoning effect puts on Ritual Materials, made of its own test and the need for a free zone.
    params:
      - *e
      - {name: self_leave, type: boolean, optional: true, doc: True counts the zone of the effect's own card as free.}
      - {<<: *mat_check, name: extra}
    returns:
      - {type: function, role: group_check, doc: "Takes `(sg, tp, rc)`. True when `extra` accepts the materials and `rc` has a zone once they leave."}
    related: [RD.RitualChecker, Duel.GetLocationCountFromEx]

  RD.IsCanRitualSummon:
    fingerprints: ["197f0b5b2725"]
    summary: Tests, without asking anything, whether a player could Ritual Summon now with the given materials and limits.
    details: The parameters mean what they do in `RD.CreateRitualEffect`. The script's `ritual_mat_filter` is not applied.
    params: [*e, *tp, *type, *matfilter, *spfilter, *exfilter, *s_range, *o_range, *mat_check, *including_self, *self_leave, *except]
    returns:
      - {type: boolean, doc: True when some Ritual Monster in the Extra Deck has valid materials and a zone.}
    pitfalls:
      - "A single Card as `except` raises an error when `self_leave` is true."
    related: [RD.RitualSummon, RD.CanRitualSummon, RD.GetRitualSummonData]

  RD.RitualTarget:
    fingerprints: ["c8bc6643f1b8", "3d87d095868f"]
    summary: Builds the target function that `RD.CreateRitualEffect` installs.
    params:
      - *owner
      - *type
      - {<<: *matfilter, stages: [legality check]}
      - {<<: *spfilter, stages: [legality check]}
      - {<<: *exfilter, stages: [legality check]}
      - *s_range
      - *o_range
      - {<<: *mat_check, stages: [legality check]}
      - *including_self
      - *self_leave
      - {<<: *target_action, name: action}
    returns:
      - {type: function, role: target, doc: "Under `chk==0` it answers with `RD.IsCanRitualSummon`. Otherwise it runs `action` and sets the operation info for one Special Summon from the Extra Deck."}
    related: [RD.CreateRitualEffect, RD.RitualOperation]

  RD.RitualOperation:
    fingerprints: ["0e964f8ecea7", "056eb54f5708"]
    summary: Builds the operation function that `RD.CreateRitualEffect` installs.
    params:
      - *owner
      - *type
      - *matfilter
      - *spfilter
      - *exfilter
      - *s_range
      - *o_range
      - *mat_check
      - *mat_move
      - *including_self
      - *self_leave
      - {<<: *operation_action, name: action}
      - {<<: *limit_action, name: limit}
    returns:
      - {type: function, role: operation, doc: "If a summon is possible, it carries it out and runs `action`. It then runs `limit` in either case."}
    chooses: true
    related: [RD.CreateRitualEffect, RD.RitualTarget, RD.ExecuteRitualSummon]

  RD.RitualSummon:
    fingerprints: ["2a322e3737df", "3b61b35beb96"]
    summary: Ritual Summons at once, as one step of a resolving effect, if any summon is possible.
    details: >-
      The player cannot refuse. Cancelling the materials only goes back to the choice of monster. Modes and filters work
      as in `RD.CreateRitualEffect`, but the script's `ritual_mat_filter` is not applied.
    params:
      - *type
      - *matfilter
      - *spfilter
      - *exfilter
      - *s_range
      - *o_range
      - *mat_check
      - *mat_move
      - *e
      - *tp
      - &break_effect {name: break_effect, type: boolean, optional: true, doc: "If true, the helper calls `Duel.BreakEffect` first, to mark a \"then\" in the card text. The Rush rules make that call do nothing."}
      - *include_flag
      - *leave_flag
    returns:
      - {type: Card|nil, doc: The picked Ritual Monster; nil when no summon was possible.}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - &undefined_card "In newer libraries it reads a global `card` that the library never defines, so the call raises an error. `RD.CreateRitualEffect` does not have this problem."
      - &no_default "`mat_move` has no default here, unlike in `RD.CreateRitualEffect`."
      - *unchecked_summon
      - *masks_add
    related: [RD.CanRitualSummon, RD.IsCanRitualSummon, RD.CreateRitualEffect]

  RD.CanRitualSummon:
    fingerprints: ["6b8ff65d4041", "6a66124e3f93"]
    summary: Asks a player whether to Ritual Summon, as one step of a resolving effect, and does so if they say yes.
    details: >-
      The question appears only when a summon is possible. Cancelling the materials goes back to the choice of monster,
      and cancelling that goes back to the question. Modes and filters work as in `RD.CreateRitualEffect`, but the
      script's `ritual_mat_filter` is not applied.
    params:
      - {name: desc, type: integer, role: prompt, doc: "Text of the yes/no question, usually from `aux.Stringid`."}
      - *type
      - *matfilter
      - *spfilter
      - *exfilter
      - *s_range
      - *o_range
      - *mat_check
      - *mat_move
      - *e
      - *tp
      - *break_effect
      - *include_flag
      - *leave_flag
    returns:
      - {type: Card|nil, doc: The picked Ritual Monster; nil when no summon was possible or the player declined.}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - *undefined_card
      - "This helper is not a test. `Can` means \"you may\": it asks the player and then summons. When `chk` is 0, use `RD.IsCanRitualSummon`."
      - *no_default
      - *unchecked_summon
      - *masks_add
    related: [RD.RitualSummon, RD.IsCanRitualSummon, RD.CreateRitualEffect]

  RD.RitualToGrave:
    fingerprints: ["05962ae819ce", "e3e8ae511fb7"]
    summary: Sends Ritual Materials to the GY. It is the default `mat_move` of `RD.CreateRitualEffect`.
    details: The cards are sent, not Tributed, so they do not have `REASON_RELEASE`.
    params:
      - {name: tp, type: integer, optional: true, role: player, doc: The summoning player; not used.}
      - &mat {name: mat, type: Group, doc: "The materials. They move with `REASON_EFFECT`, `REASON_MATERIAL` and `REASON_RITUAL`."}
    returns: []
    acts: true
    stages: [resolution]
    related: [RD.RitualToDeck, RD.RitualToDeckBottom]

  RD.RitualToDeck:
    fingerprints: ["175cef9e0b02", "8aadbbeea53a"]
    summary: Shuffles Ritual Materials into the Deck. Pass it as `mat_move`.
    params:
      - {name: tp, type: integer, role: player, doc: "The summoning player, whose opponent is first shown any face-down materials."}
      - *mat
    returns: []
    acts: true
    stages: [resolution]
    pitfalls:
      - &able_to_deck "The helper does not check that the materials can go to the Deck. Test `Card.IsAbleToDeck` in the material filters."
    related: [RD.RitualToGrave, RD.RitualToDeckBottom]

  RD.RitualToDeckBottom:
    fingerprints: ["f49076a96bdf"]
    summary: Places Ritual Materials on the bottom of the Deck in an order that the player chooses. Pass it as `mat_move`.
    params:
      - {name: tp, type: integer, role: player, doc: "The summoning player, who orders the cards. The opponent is first shown any face-down ones."}
      - *mat
    returns: []
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*able_to_deck]
    related: [RD.RitualToDeck, aux.PlaceCardsOnDeckBottom]

  RD.IsCanBeRitualMaterial:
    fingerprints: ["03bdd72f9f47"]
    summary: Tests whether a card may be used as material for a Ritual Monster, under the Rush rules.
    details: >-
      A card in the hand, in the Deck or on the field must pass `Card.IsCanBeRitualMaterial`. A card anywhere else skips that
      test, so a card in the GY needs no `EFFECT_EXTRA_RITUAL_MATERIAL`. In every place, an
      `EFFECT_CANNOT_BE_RITUAL_MATERIAL` effect on the card can forbid it.
    params: [*material, *rc]
    returns:
      - {type: boolean, doc: True when the card may be used. Its Level and ATK are not tested.}
    pitfalls:
      - It does not test that a card in the GY or a banished card is a monster.
    related: [RD.AttachCannotBeRitualMaterial, RD.GetRitualMaterial, Card.IsCanBeRitualMaterial]
