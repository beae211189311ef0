format: 1
engine: ygopro
helpers:
  RD.SetLabelAndObject:
    fingerprints: ["36be5c9eb13c"]
    summary: Stores values that are calculated from some cards in an effect's label and label object.
    details: The cost factories use it to let the operation know what was paid. It does nothing when `effect` or `target` is nil.
    params:
      - {name: effect, type: Effect, optional: true, doc: The effect to store them in.}
      - {name: target, type: Group|Card, optional: true, doc: "Passed to both functions. The library always passes a group."}
      - name: set_label
        type: function
        optional: true
        role: getter
        callback: {args: [target Group|Card], returns: integer}
        doc: Its results, one or several, go to `Effect.SetLabel`; nil leaves the label alone.
      - name: set_object
        type: function
        optional: true
        role: getter
        callback: {args: [target Group|Card], returns: Card|Group|Effect|nil}
        doc: Its result goes to `Effect.SetLabelObject`; nil leaves the label object alone.
    returns: []
    pitfalls: [A group stored as the label object needs `Group.KeepAlive` to last until the operation; this helper does not call it.]

  RD.Filter:
    fingerprints: ["fe89e0f4310f", "8a342a7d2104"]
    summary: Turns a filter that needs extra arguments into one that takes only the card.
    details: >-
      Helpers such as `RD.SelectAndDoAction` pass only the card to their filter. `RD.Filter(cm.filter,e,tp)` gives them
      a function that calls `cm.filter(c,e,tp)`. Engine tests work too, as in `RD.Filter(Card.IsRace,RACE_DRAGON)`.
    params:
      - {name: filter, type: function, role: filter, callback: {args: [c Card], extra: true, returns: boolean}, doc: The filter that needs more than the card.}
      - {name: "...", label: filter arguments, optional: true, doc: "Passed to `filter` after the card. They are evaluated once, at this call."}
    returns:
      - {type: function, role: filter, doc: A function of one card that returns whatever `filter` returns.}
    wraps: {how: same}
    pitfalls:
      - The new filter drops any arguments that its caller passes after the card.
      - "`filter` must not be nil. Here nil does not accept every card; it raises an error when the first card is tested."
      - &holes The arguments are kept in a plain table, so if one is nil, those after it can be lost.
    related: [RD.Check, RD.SelectAndDoAction]

  RD.Check:
    fingerprints: ["bcdd9ae3bb46"]
    summary: Turns a group check that needs extra arguments into one that takes only the group.
    params:
      - {name: check, type: function, role: group_check, callback: {args: [g Group], extra: true, returns: boolean}, doc: The check that needs more than the group.}
      - {name: "...", label: check arguments, optional: true, doc: "Passed to `check` after the group. They are evaluated once, at this call."}
    returns:
      - {type: function, role: group_check, doc: A function of one group that returns whatever `check` returns.}
    wraps: {how: same}
    pitfalls: [The new check drops any arguments that its caller passes after the group., *holes]
    related: [RD.Filter, RD.SelectGroupAndDoAction]

  RD.Select:
    fingerprints: ["c325fc9c0014"]
    summary: Has a player pick cards from a group, optionally so that the picked cards together pass a check.
    details: >-
      With a check it uses `Group.SelectSubGroup`. Without one it uses `Group.Select`, or `Group.CancelableSelect` when the
      player may cancel. It neither targets nor highlights the picked cards.
    params:
      - &hint {name: hint, type: integer, role: prompt, family: [HINTMSG], doc: Caption of the selection.}
      - &chooser {name: player, type: integer, role: player, doc: Who picks.}
      - &candidates {name: group, type: Group, doc: The cards to pick from.}
      - &check
        name: check
        type: function
        optional: true
        role: group_check
        callback: {args: [g Group], extra: true, returns: boolean}
        doc: What the picked cards must satisfy together; nil accepts any combination.
      - {name: cancelable, type: boolean, optional: true, doc: "If true, the player may cancel."}
      - &min {name: min, type: integer, doc: "The smallest number of cards to pick."}
      - &max {name: max, type: integer, doc: "The largest number of cards to pick."}
      - &check_arguments {name: "...", label: check arguments, optional: true, doc: "Passed to `check` after the group."}
    returns:
      - {type: Group|nil, doc: "The picked cards; nil when the player cancels, or when no combination passes `check`."}
    prompts: true
    stages: &choosing [cost, activation, resolution, procedure]
    pitfalls: ["It does not first test that `group` holds enough cards. Without `check`, a group smaller than `min` gives a result smaller than `min`."]
    related: [RD.CanSelect, RD.SelectAndDoAction]

  RD.CanSelect:
    fingerprints: ["48415f6e8d90"]
    summary: Asks a player a yes/no question. If they say yes, it has them pick cards from a group.
    details: Cancelling the selection returns to the question.
    params:
      - {name: desc, type: integer, role: prompt, doc: The yes/no question.}
      - *hint
      - *chooser
      - *candidates
      - *check
      - *min
      - *max
      - *check_arguments
    returns:
      - {type: Group|nil, doc: The picked cards; nil when the player answers no.}
    prompts: true
    stages: *choosing
    pitfalls:
      - It is not a test, despite its name. It asks the player, so do not call it when `chk` is 0.
      - It asks even when no valid pick exists, so test the group first.
    related: [RD.Select, RD.CanSelectAndDoAction]

  RD.GroupBor:
    fingerprints: ["78ddc37d1c9e"]
    summary: Combines a value of every card in a group with bitwise OR, for instance to collect their Types.
    params:
      - {name: g, type: Group, doc: The cards to read.}
      - {name: func, type: function, role: getter, callback: {args: [c Card], extra: true, returns: integer}, doc: "Gives one card's bits, as `Card.GetRace` does."}
      - {name: "...", label: getter arguments, optional: true, doc: "Passed to `func` after the card. If one is nil, those after it can be lost."}
    returns:
      - {type: integer, doc: The combined mask; 0 for an empty group.}

  RD.HintOrConfirm:
    fingerprints: ["a426d9d655df"]
    summary: Highlights cards as selected, or else reveals them to a player.
    params:
      - {name: group, type: Group, doc: The cards to show.}
      - {name: hint_selection, type: boolean, optional: true, doc: Highlight them with `Duel.HintSelection`. It wins over `confirm`.}
      - {name: confirm, type: boolean, optional: true, doc: Reveal them with `Duel.ConfirmCards`.}
      - {name: target_player, type: integer, role: player, doc: Who they are revealed to. Only used for `confirm`.}
    returns: []
    acts: true
    stages: *choosing

  RD.ToGroup:
    fingerprints: ["496e93d34ce8"]
    summary: Makes a new group from a card, a group or an effect's card.
    params:
      - &target {name: target, type: Card|Group|Effect, optional: true, doc: "If you pass an effect, its card is used. Anything else, nil included, gives an empty group."}
    returns:
      - {type: Group, doc: Always a new group; changing it leaves `target` alone.}
    related: [RD.ToMaximunGroup]

  RD.ToMaximunGroup:
    fingerprints: ["36016fdfc6b6"]
    summary: "Makes a new group like `RD.ToGroup` and adds the left and right pieces of each Maximum Summoned monster."
    params: [*target]
    returns:
      - {type: Group, doc: A new group with the cards and their pieces.}
    pitfalls: [The name is spelled with an n in the library.]
    related: [RD.ToGroup, RD.IsMaximumMode]

  RD.GetMZoneCount:
    fingerprints: ["ff7ac95389a5"]
    summary: Gives how many monsters a player has room to Special Summon at once, up to a cap.
    details: >-
      It counts the free Monster Zones. The count is at most 1 while an effect with the code 59822133 applies to the
      player. That code usually marks a ban on Special Summoning two or more monsters at once.
    params:
      - &zone_owner {name: player, type: integer, role: player, doc: Whose zones are counted.}
      - &cap {name: max, type: integer, doc: The largest result wanted.}
    returns: &capped
      - {type: integer, doc: The smaller of that count and `max`.}
    pitfalls: ["The second argument is a required cap. In `Duel.GetMZoneCount` it is the cards assumed to have left."]
    related: [RD.GetSZoneCount, Duel.GetMZoneCount]

  RD.GetSZoneCount:
    fingerprints: ["5cbb99b36acd"]
    summary: Counts a player's free Spell & Trap Zones, up to a cap; the Field Zone is not counted.
    params: [*zone_owner, *cap]
    returns: *capped
    related: [RD.GetMZoneCount]

  RD.SendDeckTopToBottom:
    fingerprints: ["efacc00ff4b1"]
    summary: Moves the top cards of a player's Deck to its bottom, keeping their order.
    details: To let the player choose the order, call `Duel.SortDecktop` first.
    params:
      - &deck_owner {name: player, type: integer, role: player, doc: Whose Deck.}
      - &moved {name: count, type: integer, doc: How many cards; 0 does nothing.}
    returns: []
    acts: true
    stages: &moving [cost, resolution]
    pitfalls: &empty_deck ["An empty Deck raises an error when `count` is above 0. If `count` is larger than the Deck, some cards move more than once, which can change the order."]
    related: [RD.SendDeckBottomToTop]

  RD.SendDeckBottomToTop:
    fingerprints: ["09bbe734b9f4"]
    summary: Moves the bottom cards of a player's Deck to its top, keeping their order.
    params: [*deck_owner, *moved]
    returns: []
    acts: true
    stages: *moving
    pitfalls: *empty_deck
    related: [RD.SendDeckTopToBottom, RD.GetDeckBottomGroup]

  RD.GetDeckBottomGroup:
    fingerprints: ["245ce8832b5f"]
    summary: Gets the bottom cards of a player's Deck without moving or revealing them.
    params:
      - *deck_owner
      - {name: count, type: integer, doc: How many cards.}
    returns:
      - {type: Group, doc: Those cards; the whole Deck when it holds no more than `count`.}
    related: [Duel.GetDecktopGroup, RD.SendDeckBottomToTop]

  RD.SendToDeckSort:
    fingerprints: ["ba1b9afbb9ca"]
    summary: Returns cards to their owners' Decks, shuffled in or on the top or bottom in an order that a player chooses.
    details: "Extra Deck monsters go to the Extra Deck. For the top and the bottom, the left and right pieces of a Maximum Summoned monster are returned with it."
    params:
      - {name: target, type: Card|Group|Effect, doc: "The cards to return. If you pass an effect, its card is used."}
      - {name: sequence, type: integer, family: [SEQ], doc: "`SEQ_DECKTOP`, `SEQ_DECKBOTTOM` or `SEQ_DECKSHUFFLE`."}
      - {name: reason, type: integer, family: [REASON], doc: "Why they move, usually `REASON_EFFECT` or `REASON_COST`."}
      - {name: sort_player, type: integer, role: player, doc: Who orders the cards when several go to one Deck. Unused for a shuffle.}
    returns:
      - {type: Group, name: moved, doc: "The cards that were moved, from `Duel.GetOperatedGroup`."}
      - {type: integer, name: count, doc: How many were moved; 0 when none was.}
    prompts: true
    acts: true
    stages: *moving
    pitfalls:
      - For a shuffle, `target` goes to `Duel.SendtoDeck` as it is. The Maximum pieces are not added, and an effect raises an error.
      - The group comes first and the count second, so comparing the call itself with 0 does not test for success.
    related: [RD.ToMaximunGroup, aux.PlaceCardsOnDeckTop, aux.PlaceCardsOnDeckBottom]

  RD.GetBaseAttackOnTribute:
    fingerprints: ["d2b560b589e7"]
    summary: "Gives the original ATK of a monster about to be Tributed, which for a Maximum Summoned monster still in Maximum Mode is its Maximum ATK."
    params:
      - {name: c, type: Card, doc: "The Tribute, while it is still on the field."}
    returns: &base_attack
      - {type: integer, doc: 'The Maximum ATK or else what `Card.GetTextAttack` gives; 0 for a printed "?". Changes to the original ATK are ignored.'}
    sql: &printed_attack "CASE WHEN type_value & 32768 = 0 THEN atk END"
    pitfalls: [Once the monster has left the field it is no longer in Maximum Mode and gives its printed ATK.]
    related: [RD.GetBaseAttackOnDestroy, RD.IsMaximumMode]

  RD.GetBaseAttackOnDestroy:
    fingerprints: ["96023fa62033"]
    summary: "Gives the original ATK of a destroyed monster, which is its Maximum ATK if it had been Maximum Summoned and still had its pieces."
    params:
      - {name: c, type: Card, doc: "The monster, after it has left the field."}
    returns: *base_attack
    sql: *printed_attack
    related: [RD.GetBaseAttackOnTribute, RD.IsPreviousMaximumMode]

  RD.AnnounceCodes:
    fingerprints: ["ba1c5a5024a0"]
    summary: Has a player declare one card name out of a list.
    params:
      - {name: player, type: integer, role: player, doc: Who declares.}
      - {name: codes, type: table, doc: An array of the passcodes that may be declared.}
    returns:
      - {type: integer|nil, doc: "The declared passcode; nil, with no prompt, for an empty list."}
    prompts: true
    stages: *choosing
    related: [RD.AnnounceFusionMaterialCode, Duel.AnnounceCard]

  RD.CheckFusionMaterials:
    fingerprints: ["1ff856190156"]
    summary: Tests whether a group has a different card for each material in a list of Fusion Materials.
    details: Use it in the `matcheck` of `RD.AddFusionProcedureSP`, for a monster that accepts several different lists of materials.
    params:
      - {name: group, type: Group, doc: The cards to test.}
      - &fusion_monster {name: fc, type: Card, doc: The Fusion Monster.}
      - &sub {name: sub, type: boolean, optional: true, doc: True lets one of the cards be a Fusion substitute monster.}
      - {name: funcs, type: table, doc: "A list with one test for each material, such as the second result of `RD.MakeFusionMaterial`."}
    returns:
      - {type: boolean, doc: True when every material has a card of its own.}
    pitfalls:
      - Extra cards in `group` are ignored. Compare `#group` with `#funcs` if the number must be exact.
      - An empty `funcs` raises an error, unless `group` is empty too.
    related: [RD.MakeFusionMaterial, RD.AddFusionProcedureSP, RD.CheckFusionMaterialsStep]

  RD.CheckFusionMaterialsStep:
    fingerprints: ["4ff1578c1f55"]
    summary: Does one step of `RD.CheckFusionMaterials`. It tries a card as the next material, then looks for the remaining materials.
    params:
      - {name: c, type: Card, doc: The card to try with `fun1`.}
      - {name: mg, type: Group, doc: All the cards that are being tested.}
      - {name: sg, type: Group, doc: The cards that are already used. The search changes this group and then restores it.}
      - *fusion_monster
      - {<<: *sub, doc: True while a Fusion substitute monster may still be used.}
      - &material_test {name: fun1, type: function, role: material, callback: {args: [c Card, fc Card, sub boolean, mg Group, sg Group], returns: boolean}, doc: The test for this material.}
      - {<<: *material_test, name: fun2, optional: true, doc: "The test for the next material, or nil when `fun1` is the last."}
      - {<<: *material_test, name: "...", label: material test, optional: true, doc: The tests for the materials after that.}
    returns:
      - {type: boolean|nil, doc: "True when every material has a card. For the last material, it is whatever `fun1` returns."}
    related: [RD.CheckFusionMaterials]

  RD.AddTurnFlagCounter:
    fingerprints: ["0f1af89b2130"]
    summary: Adds 1 to a player's counter, which goes back to 0 at the end of the turn.
    details: The count is the label of a flag effect on the player. The first call in a turn registers that flag effect with the label 1.
    params: &counter
      - {name: player, type: integer, role: player, doc: The player who has the counter.}
      - {name: code, type: integer, family: [FLAG], doc: The id of the flag effect that holds the count.}
    returns: []
    acts: true
    pitfalls:
      - Read the count with `RD.GetTurnFlagCounter`. `Duel.GetFlagEffect` gives 1 however often you have added.
    related: [RD.GetTurnFlagCounter]

  RD.GetTurnFlagCounter:
    fingerprints: ["ae5aafaf01d5"]
    summary: Gives how many times `RD.AddTurnFlagCounter` was called for a player and an id in this turn.
    params: *counter
    returns:
      - {type: integer, doc: "The count, or 0 when the player has no such flag effect."}
    related: [RD.AddTurnFlagCounter]
