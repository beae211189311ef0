format: 1
engine: ygopro
helpers:
  RD.SelectAndDoAction:
    fingerprints: ["1d5710b8e2ae", "fbe4aafa3461"]
    summary: Has a player pick cards that pass a filter, then calls your function with the picked cards.
    details: >-
      Use it in an operation, for text such as "choose 1 card and destroy it". It searches for the cards when you call
      it, and it does not target them. If fewer than `min` cards pass, nobody is asked and `action` is skipped. The
      player cannot cancel. The picked cards are highlighted on screen when `s_range` or `o_range` includes
      `LOCATION_MZONE`, `LOCATION_SZONE`, `LOCATION_GRAVE` or `LOCATION_REMOVED`.
    params:
      - &hint {name: hint, type: integer, role: prompt, family: [HINTMSG], doc: "Caption of the card selection: a `HINTMSG_` constant or an `aux.Stringid` value."}
      - &filter {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], returns: boolean}, doc: "Decides which cards can be picked; nil accepts all. It gets only the card. To give it more arguments, use `RD.Filter` or a closure."}
      - &tp {name: tp, type: integer, role: player, doc: "The player who picks. `s_range` is this player's side, and `o_range` is the other side."}
      - &s_range {name: s_range, type: integer, family: [LOCATION], doc: "Locations to search on the side of `tp`; 0 for none."}
      - &o_range {name: o_range, type: integer, family: [LOCATION], doc: "Locations to search on the other side; 0 for none."}
      - &min {name: min, type: integer, doc: "The smallest number of cards to pick."}
      - &max {name: max, type: integer, doc: "The largest number of cards to pick."}
      - &expect {name: expect, type: Card|Group, optional: true, doc: "Cards to exclude, so that the player cannot pick them. The name is a misspelling of \"except\"."}
      - &action {name: action, type: function, role: action, callback: {args: [g Group]}, doc: "Called once with the picked cards, as a Group even when there is only one. It is never called with an empty Group."}
    returns: &action_result
      - {type: any, result_of: action, doc: "The results of `action`, unchanged. If `action` returns nothing, so does this helper. The result is 0 when `action` was not called."}
    prompts: true
    acts: true
    stages: [cost, resolution]
    pitfalls:
      - &zero_is_true "Lua treats 0 as true, so `if result then` also passes when nothing happened. Make `action` return a count, and compare that with 0."
      - &nil_result "If `action` returns nothing, the result after a pick is nil. Then `~=0` is true, and `>0` raises an error."
      - &own_legality "The helper does not test whether the action is possible for a card. Put `Card.IsAbleToHand`, `Card.IsFaceup` or whatever the action needs in `filter`."
      - "It asks the player, so do not call it when `chk` is 0. There, use `Duel.IsExistingMatchingCard`."
    related: [RD.CanSelectAndDoAction, RD.SelectGroupAndDoAction, RD.Filter, Duel.IsExistingMatchingCard]

  RD.CanSelectAndDoAction:
    fingerprints: ["92ccee9e9921", "f1d0a9c5932e"]
    summary: Asks a player a yes/no question. If they say yes, they pick cards that pass a filter, and your function is called with those cards.
    details: >-
      This is the "you may" form of `RD.SelectAndDoAction`. The question appears only when there are at least `min`
      candidates. If the player cancels the card selection, the question is asked again. If the player says no, `action`
      is skipped.
    params:
      - &desc {name: desc, type: integer, role: prompt, doc: "Text of the yes/no question, usually from `aux.Stringid`."}
      - *hint
      - *filter
      - *tp
      - *s_range
      - *o_range
      - *min
      - *max
      - *expect
      - *action
    returns: &optional_action_result
      - {type: any, result_of: action, doc: "The results of `action`, unchanged. If `action` returns nothing, so does this helper. The result is 0 when no pick was possible or the player said no."}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - &can_acts "This helper is not a test. `Can` means \"you may\": it asks the player and then acts. Do not call it in a condition or when `chk` is 0."
      - *zero_is_true
      - *nil_result
      - *own_legality
    related: [RD.SelectAndDoAction, RD.CanSelectGroupAndDoAction, RD.CanSelect]

  RD.SelectGroupAndDoAction:
    fingerprints: ["a5209bc13280", "2d2578ad0b16"]
    summary: Has a player pick a combination of cards that passes a group check, then calls your function with it.
    details: >-
      Use it for conditions on the pick as a whole, such as different names. When no combination of the candidates
      passes `check`, nobody is asked and `action` is skipped.
    params:
      - *hint
      - *filter
      - &check {name: check, type: function, role: group_check, callback: {args: [g Group], returns: boolean}, doc: "Returns true if the player may finish with this combination of cards. It is called many times, once for each combination that is tried. To give it more arguments, use `RD.Check`."}
      - *tp
      - *s_range
      - *o_range
      - &group_min {name: min, type: integer, optional: true, doc: "The smallest number of cards to pick; nil acts as 1."}
      - &group_max {name: max, type: integer, optional: true, doc: "The largest number of cards to pick; nil allows all the candidates."}
      - *expect
      - *action
    returns: *action_result
    prompts: true
    acts: true
    stages: [cost, resolution]
    pitfalls: [*zero_is_true, *own_legality]
    related: [RD.CanSelectGroupAndDoAction, RD.SelectAndDoAction, RD.Check, Group.CheckSubGroup]

  RD.CanSelectGroupAndDoAction:
    fingerprints: ["db9168cae135"]
    summary: Asks a player a yes/no question. If they say yes, they pick a combination that passes a group check, and your function is called with it.
    details: &group_question >-
      The question appears only when some combination passes `check`. If the player cancels the card selection, the
      question is asked again.
    params: [*desc, *hint, *filter, *check, *tp, *s_range, *o_range, *group_min, *group_max, *expect, *action]
    returns: *optional_action_result
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*can_acts, *zero_is_true]
    related: [RD.SelectGroupAndDoAction, RD.CanSelectAndDoAction, RD.Check]

  RD.SelectAndSpecialSummon:
    fingerprints: ["c72160e608af", "0b2f4e2c3d7c"]
    summary: Has a player pick monsters that pass a filter and Special Summons them.
    details: >-
      Nothing happens unless there are at least `min` cards to pick and at least `min` free Monster Zones. Monsters that
      are summoned face-down are shown to the opponent, unless they came from the hand. To show those too, set
      `RD.FaceDownSpecialSummonConfirm` to true before the call; each summon sets it back to false. If several monsters
      are summoned face-down, they are shuffled among their zones.
    params:
      - &summon_filter {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card, e Effect, tp integer, pos integer, break_effect boolean|nil, target_player integer|nil], returns: boolean}, doc: "Decides which monsters can be picked; nil accepts every card."}
      - &summoner {name: tp, type: integer, role: player, doc: "The player who picks and summons. `s_range` is this player's side, and `o_range` is the other side."}
      - *s_range
      - *o_range
      - &summon_min {name: min, type: integer, doc: "The smallest number of monsters to summon."}
      - &summon_max {name: max, type: integer, doc: "The largest number of monsters to summon. The helper lowers it to the number of free Monster Zones."}
      - *expect
      - &e {name: e, type: Effect, doc: "The resolving effect, passed to `filter`."}
      - &pos {name: pos, type: integer, family: [POS], doc: "The position to summon in. If it includes several positions, as `POS_FACEUP` does, the player chooses one."}
      - &break_effect {name: break_effect, type: boolean, optional: true, doc: "If true, the helper calls `Duel.BreakEffect` before acting, to mark a \"then\" in the card text. The Rush rules make that call do nothing."}
      - &target_player {name: target_player, type: integer, optional: true, role: player, doc: "The player whose field receives the monsters. Nil means `tp`."}
    returns: &summoned
      - {type: integer, doc: "How many monsters were Special Summoned; 0 when none were."}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - &summon_legality "The helper does not test whether a candidate can be summoned. Call `RD.IsCanBeSpecialSummoned` in `filter`."
      - &count_result "The result is a count, and Lua treats 0 as true. Test it with `~=0`."
    related: [RD.CanSelectAndSpecialSummon, RD.SelectGroupAndSpecialSummon, RD.IsCanBeSpecialSummoned, RD.GetMZoneCount]

  RD.CanSelectAndSpecialSummon:
    fingerprints: ["38df43179f88", "0bdbd9b5fb0c"]
    summary: Asks a player whether to Special Summon. If they say yes, it has them pick monsters that pass a filter and summons them.
    details: >-
      The question appears only when there are at least `min` cards to pick and at least `min` free Monster Zones. If
      the player cancels the card selection, the question is asked again. The summon works as in
      `RD.SelectAndSpecialSummon`.
    params: [*desc, *summon_filter, *summoner, *s_range, *o_range, *summon_min, *summon_max, *expect, *e, *pos, *break_effect, *target_player]
    returns: *summoned
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*can_acts, *summon_legality, *count_result]
    related: [RD.SelectAndSpecialSummon, RD.CanSelectGroupAndSpecialSummon]

  RD.SelectGroupAndSpecialSummon:
    fingerprints: ["7559c74cf1cc"]
    summary: Has a player pick a combination of monsters that passes a group check and Special Summons them.
    details: Nothing happens unless some combination passes `check` and fits the free Monster Zones. The summon works as in `RD.SelectAndSpecialSummon`.
    params:
      - *summon_filter
      - &summon_check {name: check, type: function, role: group_check, callback: {args: [g Group, e Effect, tp integer, pos integer, break_effect boolean|nil, target_player integer|nil], returns: boolean}, doc: "Returns true if the player may finish with this combination of cards."}
      - *summoner
      - *s_range
      - *o_range
      - *summon_min
      - *summon_max
      - *expect
      - &group_e {name: e, type: Effect, doc: "The resolving effect, passed to `filter` and `check`."}
      - *pos
      - *break_effect
      - *target_player
    returns: *summoned
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*summon_legality, *count_result]
    related: [RD.SelectAndSpecialSummon, RD.CanSelectGroupAndSpecialSummon]

  RD.CanSelectGroupAndSpecialSummon:
    fingerprints: ["cc40cb9e96f4"]
    summary: Asks a player whether to Special Summon. If they say yes, it has them pick a combination that passes a group check and summons it.
    details: >-
      The question appears only when some combination passes `check` and fits the free Monster Zones. If the player
      cancels the card selection, the question is asked again.
    params: [*desc, *summon_filter, *summon_check, *summoner, *s_range, *o_range, *summon_min, *summon_max, *expect, *group_e, *pos, *break_effect, *target_player]
    returns: *summoned
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - &check_loses_arguments "`check` gets its further arguments only in the test before the question. While the player picks, it gets the group alone, so capture what it needs with `RD.Check` or a closure."
      - *can_acts
      - *summon_legality
      - *count_result
    related: [RD.SelectGroupAndSpecialSummon, RD.CanSelectAndSpecialSummon]

  RD.SelectAndToHandOrSpecialSummon:
    fingerprints: ["4629ee585b1b"]
    summary: Has a player pick one monster and either add it to the hand or Special Summon it.
    details: >-
      The player chooses between the two only when both are possible. A card that cannot be summoned, or has no free
      zone, goes to the hand. If the card cannot go to the hand, the helper tries to summon it.
    params:
      - *hint
      - &either_filter {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card, e Effect, tp integer], returns: boolean}, doc: "Decides which cards can be picked; nil accepts all. It should require that at least one of the two outcomes is possible."}
      - *summoner
      - *s_range
      - *o_range
      - *expect
      - &either_e {name: e, type: Effect, doc: "The resolving effect, passed to `filter` and used to test the summon and the move to the hand."}
      - *pos
      - *break_effect
      - *target_player
    returns: &either_result
      - {type: boolean|integer, doc: "After a pick, whether the card was moved or summoned. The number 0 when nothing was picked."}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - &mixed_result "Test the result with `==true`. A failure is either false or 0, so `if result then` passes for 0, and `~=0` passes for false."
    related: [RD.CanSelectAndToHandOrSpecialSummon, RD.SendToHandAndExists, RD.SelectAndSpecialSummon]

  RD.CanSelectAndToHandOrSpecialSummon:
    fingerprints: ["3dd6b0047964"]
    summary: Asks a player a yes/no question. If they say yes, it has them pick one monster to add to the hand or Special Summon.
    details: >-
      The question appears only when there is a candidate. If the player cancels the pick, the question is asked again.
      The rest works as in `RD.SelectAndToHandOrSpecialSummon`.
    params: [*desc, *hint, *either_filter, *summoner, *s_range, *o_range, *expect, *either_e, *pos, *break_effect, *target_player]
    returns: *either_result
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*can_acts, *mixed_result]
    related: [RD.SelectAndToHandOrSpecialSummon]

  RD.SelectAndSet:
    fingerprints: ["f6b6daf7c032"]
    summary: Has a player pick Spells or Traps that pass a filter and Sets them on that player's field.
    details: Nothing happens with fewer than `min` candidates or free Spell & Trap Zones.
    params:
      - &set_filter {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card, e Effect, tp integer, break_effect boolean|nil], returns: boolean}, doc: "Decides which cards can be picked; nil accepts all. Test `Card.IsSSetable` here, as the helper does not."}
      - *tp
      - *s_range
      - *o_range
      - &set_min {name: min, type: integer, doc: "The smallest number of cards to Set."}
      - &set_max {name: max, type: integer, doc: "The largest number of cards to Set. The helper lowers it to the number of free Spell & Trap Zones."}
      - *expect
      - *e
      - *break_effect
    returns: &set_count
      - {type: integer, doc: "How many cards were Set; 0 when none were."}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - &field_spell "The helper needs a free Spell & Trap Zone even for a Field Spell, so it cannot Set one while those zones are full."
      - *count_result
    related: [RD.CanSelectAndSet, RD.SelectGroupAndSet, RD.GetSZoneCount, Duel.SSet]

  RD.CanSelectAndSet:
    fingerprints: ["fad11d13fa98"]
    summary: Asks a player whether to Set. If they say yes, it has them pick Spells or Traps that pass a filter and Sets them.
    details: >-
      The question appears only when there are at least `min` cards to pick and at least `min` free Spell & Trap Zones.
      If the player cancels the card selection, the question is asked again.
    params: [*desc, *set_filter, *tp, *s_range, *o_range, *set_min, *set_max, *expect, *e, *break_effect]
    returns: *set_count
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*can_acts, *field_spell, *count_result]
    related: [RD.SelectAndSet, RD.CanSelectGroupAndSet, RD.CanSetCard]

  RD.SelectGroupAndSet:
    fingerprints: ["97600dbe0b96"]
    summary: Has a player pick a combination of Spells or Traps that passes a group check and Sets them.
    details: Nothing happens unless some combination passes `check` and fits the free Spell & Trap Zones.
    params:
      - *set_filter
      - &set_check {name: check, type: function, role: group_check, callback: {args: [g Group, e Effect, tp integer, break_effect boolean|nil], returns: boolean}, doc: "Returns true if the player may finish with this combination of cards."}
      - *tp
      - *s_range
      - *o_range
      - *set_min
      - *set_max
      - *expect
      - *group_e
      - *break_effect
    returns: *set_count
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*field_spell, *count_result]
    related: [RD.SelectAndSet, RD.CanSelectGroupAndSet, aux.dncheck]

  RD.CanSelectGroupAndSet:
    fingerprints: ["a27543f11f24"]
    summary: Asks a player whether to Set. If they say yes, it has them pick a combination of Spells or Traps that passes a group check and Sets it.
    details: >-
      The question appears only when some combination passes `check` and fits the free Spell & Trap Zones. If the player
      cancels the card selection, the question is asked again.
    params: [*desc, *set_filter, *set_check, *tp, *s_range, *o_range, *set_min, *set_max, *expect, *group_e, *break_effect]
    returns: *set_count
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*check_loses_arguments, *can_acts, *field_spell, *count_result]
    related: [RD.SelectGroupAndSet, RD.CanSelectAndSet]

  RD.FilterChangePositionTarget:
    fingerprints: ["af47a0763843"]
    summary: Tests that no `EFFECT_CANNOT_CHANGE_POSITION_EFFECT` on a card blocks the given effect.
    details: &protection A protecting effect blocks when its value is 1, or a function that returns true for `(protection, effect, reason, player)`.
    params: &protection_params
      - {name: card, type: Card, doc: The card that may be protected.}
      - &effect {name: effect, type: Effect, doc: "The effect that is acting, usually `e`. Effects that protect the cards use it to decide whether they apply."}
      - &player {name: player, type: integer, role: player, doc: "The player who is acting. Effects that protect the cards get this player."}
      - {name: reason, type: integer, family: [REASON], doc: "The reason that protecting effects get."}
      - {name: hints, type: Group, doc: "Receives the card that holds the first blocking effect, so that the caller can show it."}
    returns: &unprotected
      - {type: boolean, doc: True when nothing blocks the action.}
    related: [RD.ChangePosition]

  RD.ChangePosition:
    fingerprints: ["b8e8bec0805b", "26f9f02acde5"]
    summary: Changes the battle position of monsters, skipping those protected from position changes by effects.
    details: >-
      Use it instead of `Duel.ChangePosition`, because the engine does not know the Rush protection
      `EFFECT_CANNOT_CHANGE_POSITION_EFFECT`. When that protection stops a change, one card that gives it is shown.
    params:
      - &target {name: target, type: Card|Group|Effect, doc: "The cards to act on. If you pass an Effect, its card is used."}
      - *effect
      - *player
      - {name: reason, type: integer, family: [REASON], doc: "Pass `REASON_EFFECT`, or `REASON_COST` in a cost. Only effects that protect the monsters see this reason."}
      - {name: pos, type: integer, optional: true, family: [POS], doc: "The new position. With nil, Attack Position becomes face-up Defense Position, and Defense Position (face-down too) becomes face-up Attack Position."}
    returns:
      - {type: integer, doc: "How many monsters changed position; 0 when none did. Trap Monsters turned face-down are not counted."}
    acts: true
    stages: [cost, resolution]
    pitfalls:
      - "The position is the fifth argument, unlike in `Duel.ChangePosition`. If you pass it second, it is treated as `effect`, and the monsters switch between Attack and Defense Position."
      - *count_result
    related: [RD.IsCanChangePosition, RD.FilterChangePositionTarget, Duel.ChangePosition]

  RD.FilterToHandTarget:
    fingerprints: ["ae0621ac0046", "1cd699a20a72"]
    summary: Tests that no `EFFECT_CANNOT_TO_HAND_EFFECT` on a card blocks the given effect.
    details: *protection
    params: *protection_params
    returns: *unprotected
    pitfalls:
      - &ignores_protection "In newer libraries, an effect with `EFFECT_FLAG_IGNORE_IMMUNE` is never blocked."
    related: [RD.SendToHandAndExists]

  RD.FilterToHandConfirm:
    fingerprints: ["26f28d182056"]
    summary: Tests whether a card that has just moved must be shown, because the player controls it and it came from a Deck, a GY or banishment.
    params:
      - {name: card, type: Card, doc: A card after its move to the hand.}
      - {name: player, type: integer, role: player, doc: The player who must control the card.}
    returns:
      - {type: boolean, doc: True when the opponent should see the card.}
    related: [RD.SendToHandAndExists]

  RD.SendToHandAndExists:
    fingerprints: ["d9b0a4258bee", "072930d32194"]
    summary: Adds or returns cards to the hand (normally their owner's), and tells whether that worked. It can also test which cards moved.
    details: >-
      Cards protected by `EFFECT_CANNOT_TO_HAND_EFFECT` do not move, and one card that protects them is shown. In newer
      libraries, an effect with `EFFECT_FLAG_IGNORE_IMMUNE` ignores that protection. The left and right pieces of a
      Maximum Summoned monster move with it. Extra Deck monsters go to the Extra Deck instead, and still count as moved.
      Cards that `player` gets from the Deck, the GY or banishment are shown to the opponent.
    params:
      - *target
      - *effect
      - {name: player, type: integer, role: player, doc: "The player who is acting. It decides which cards are shown, not whose hand they go to."}
      - &reason {name: reason, type: integer, family: [REASON], doc: "Only effects that protect the cards see this reason. The cards always move with `REASON_EFFECT`."}
      - &moved_filter {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], returns: boolean}, doc: "Tests the cards after they have moved. It affects the result only, never which cards move."}
      - &moved_count {name: count, type: integer, optional: true, doc: "How many moved cards must pass `filter`; nil and 0 act as 1. Ignored without a filter."}
      - &moved_expect {name: expect, type: Card|Group, optional: true, doc: "Cards that do not count towards `count`, although they still move. The name is a misspelling of \"except\"."}
    returns: &moved
      - {type: boolean, doc: "True when at least one card moved and, if `filter` is given, at least `count` of the moved cards pass it."}
    acts: true
    stages: [resolution]
    pitfalls:
      - &boolean_result "The result is a Boolean, so `~=0` is true even on failure. Test it directly."
    related: [RD.IsOperatedGroupExists, RD.SendToDeckAndExists, RD.SendToGraveAndExists, Duel.SendtoHand]

  RD.SendToGraveAndExists:
    fingerprints: ["f8f83933d1e5"]
    summary: Sends cards to the GY by effect, and tells whether that worked. It can also test which cards moved.
    details: "The left and right pieces of a Maximum Summoned monster move with it, and they count as moved cards."
    params: [*target, *moved_filter, *moved_count, *moved_expect]
    returns: *moved
    acts: true
    stages: [resolution]
    pitfalls:
      - "Unlike the hand and Deck versions, it takes no `effect`, `player` or `reason`: the filter comes second."
      - *boolean_result
    related: [RD.SendDeckTopToGraveAndExists, RD.IsOperatedGroupExists, Duel.SendtoGrave]

  RD.SendDeckTopToGraveAndExists:
    fingerprints: ["ec25c2fabea5", "22da91a8660f"]
    summary: Sends the top cards of a Deck to the GY by effect, and tells whether that worked. It can also test which cards moved.
    params: &mill_params
      - {name: player, type: integer, role: player, doc: Whose Deck loses the cards.}
      - {name: card_count, type: integer, doc: "How many cards to send. If the Deck has fewer cards, all of them are sent."}
      - *moved_filter
      - *moved_count
      - *moved_expect
    returns: *moved
    acts: true
    stages: [resolution]
    pitfalls: [*boolean_result]
    related: [RD.SendDeckBottomToGraveAndExists, RD.SendDeckTopToGraveAndCanSelect, RD.CanDiscardDeck, Duel.DiscardDeck]

  RD.SendDeckBottomToGraveAndExists:
    fingerprints: ["5a53cde0549f"]
    summary: Sends the bottom cards of a Deck to the GY by effect, and tells whether that worked. It can also test which cards moved.
    details: It calls `Duel.DisableShuffleCheck`, so taking the cards does not shuffle the Deck.
    params: *mill_params
    returns: *moved
    acts: true
    stages: [resolution]
    pitfalls: [*boolean_result]
    related: [RD.SendDeckTopToGraveAndExists, RD.GetDeckBottomGroup]

  RD.SendOpponentHandToGrave:
    fingerprints: ["ba3a3091d595", "542ef748d492"]
    summary: Sends random cards from the opponent's hand to the GY by effect.
    details: >-
      If more than one number from `min` to `max` is possible, `tp` chooses how many cards to send. If the hand has
      fewer than `min` cards, nothing is sent.
    params:
      - &hand_tp {name: tp, type: integer, role: player, doc: "The acting player, whose opponent loses the cards."}
      - &number_hint {name: hint, type: integer, role: prompt, family: [HINTMSG], doc: "The caption for choosing the number. It is not used when only one number is possible. Newer libraries ignore it and show their own caption."}
      - &hand_min {name: min, type: integer, doc: "The smallest number of cards to send."}
      - &hand_max {name: max, type: integer, doc: "The largest number of cards to send. The helper lowers it to the size of the hand."}
    returns: &sent
      - {type: integer, doc: "How many cards were sent; 0 when none were."}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*count_result]
    related: [RD.CanSendOpponentHandToGrave]

  RD.CanSendOpponentHandToGrave:
    fingerprints: ["a58cd1aae7a3"]
    summary: Asks a player whether to send random cards from the opponent's hand to the GY, and does so if they say yes.
    params: [*desc, *hand_tp, *number_hint, *hand_min, *hand_max, *break_effect]
    returns: *sent
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - *can_acts
      - "The question appears whenever the opponent holds a card, even with fewer than `min`. A yes then sends nothing."
    related: [RD.SendOpponentHandToGrave]

  RD.FilterToDeckTarget:
    fingerprints: ["7e751c75abd1", "50ec7ed6ad76"]
    summary: Tests that no `EFFECT_CANNOT_TO_DECK_EFFECT` on a card blocks the given effect.
    details: *protection
    params: *protection_params
    returns: *unprotected
    pitfalls:
      - *ignores_protection
    related: [RD.SendToDeckAndExists, RD.SendToDeckTop, RD.SendToDeckBottom]

  RD.SendToDeckAndExists:
    fingerprints: ["003c31f0bb46", "3099a791f7a9"]
    summary: Shuffles cards into their owners' Decks, and tells whether that worked. It can also test which cards moved.
    details: &to_deck >-
      Cards protected by `EFFECT_CANNOT_TO_DECK_EFFECT` do not move, and one card that protects them is shown. In newer
      libraries, an effect with `EFFECT_FLAG_IGNORE_IMMUNE` ignores that protection. The left and right pieces of a
      Maximum Summoned monster move with it. Extra Deck monsters go back to the Extra Deck.
    params: [*target, *effect, *player, *reason, *moved_filter, *moved_count, *moved_expect]
    returns: *moved
    acts: true
    stages: [resolution]
    pitfalls: [*boolean_result]
    related: [RD.SendToDeckTop, RD.SendToDeckBottom, RD.SendToHandAndExists, Duel.SendtoDeck]

  RD.SendToDeckTop:
    fingerprints: ["b7745de3c5d5"]
    summary: Places cards on top of their owners' Decks, in an order that a player chooses.
    details: *to_deck
    params:
      - &sorted_cards {<<: *target}
      - *effect
      - &sorter {name: player, type: integer, role: player, doc: "The acting player, who orders the cards whenever a Deck receives more than one."}
      - *reason
    returns: &returned
      - {type: integer, doc: "How many cards moved, counting Maximum pieces and cards that went to the Extra Deck; 0 when none did."}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*count_result]
    related: [RD.SendToDeckBottom, RD.SendToDeckTopOrBottom, RD.SendToDeckSort]

  RD.SendToDeckBottom:
    fingerprints: ["2b0f84c3e73a"]
    summary: Places cards on the bottom of their owners' Decks, in an order that a player chooses.
    details: *to_deck
    params: [*sorted_cards, *effect, *sorter, *reason]
    returns: *returned
    prompts: true
    acts: true
    stages: [cost, resolution]
    pitfalls:
      - "Passing `REASON_COST` does not make the move a cost: the cards still move with `REASON_EFFECT`."
      - *count_result
    related: [RD.SendToDeckTop, RD.SendToDeckTopOrBottom, RD.SendToDeckSort]

  RD.SendToDeckTopOrBottom:
    fingerprints: ["c3873dd8f545"]
    summary: Has a player choose the top or the bottom of the Deck, then places all the cards there.
    details: >-
      The move is that of `RD.SendToDeckTop` or `RD.SendToDeckBottom`. Choosing the top also sets the player's entry in
      `RD.NeedShuffleHand`, so `Duel.ShuffleHand` is called for them after the next Draw Phase draw if that draw is theirs.
    params:
      - *target
      - *effect
      - {name: player, type: integer, role: player, doc: "The acting player, who chooses the end of the Deck and orders the cards."}
      - *reason
      - {name: top_desc, type: integer, role: prompt, doc: Menu text for the top.}
      - {name: bottom_desc, type: integer, role: prompt, doc: Menu text for the bottom.}
    returns: *returned
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - "The menu opens before the cards are looked at, even when `target` is empty or wholly protected."
    related: [RD.SendToDeckTop, RD.SendToDeckBottom]

  RD.RevealDeckTopAndSelect:
    fingerprints: ["d3b7dbb6df8b"]
    summary: Excavates the top cards of a player's Deck and has that player pick among those that pass a filter.
    details: No card moves, so your script must move the cards of both groups. With fewer than `min` matches, nobody is asked.
    params:
      - &deck_player {name: player, type: integer, role: player, doc: "The player whose Deck is used, and who picks."}
      - &reveal_count {name: count, type: integer, doc: "How many cards to excavate. If the Deck has fewer cards, all of them are shown."}
      - *hint
      - &pick_filter {name: filter, type: function, role: filter, callback: {args: [c Card], extra: true, returns: boolean}, doc: "Decides which of the cards from the Deck can be picked. Nil raises an error; use `aux.TRUE` to accept all."}
      - *min
      - *max
      - &filter_args {name: "...", type: any, optional: true, label: filter argument, doc: "Passed to `filter` after the card."}
    returns:
      - {name: selected, type: Group|nil, doc: "The picked cards; empty with fewer than `min` matches."}
      - {name: rest, type: Group|nil, doc: The excavated cards that were not picked.}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - "With a `min` of 0, an empty pick returns no values at all, so both results are nil. Use `RD.RevealDeckTopAndCanSelect` for an optional pick."
    related: [RD.RevealDeckTopAndCanSelect, RD.SendDeckTopToBottom, Duel.DisableShuffleCheck]

  RD.RevealDeckTopAndCanSelect:
    fingerprints: ["08530d1cb63a"]
    summary: Excavates the top cards of a player's Deck and offers that player a pick among those that pass a filter.
    details: >-
      The cards are always shown. The yes/no question follows only if at least `min` of them pass. If the player cancels
      the pick, the question is asked again. No card moves, so your script must move the cards of both groups.
    params: [*deck_player, *reveal_count, *desc, *hint, *pick_filter, *min, *max, *filter_args]
    returns: &excavated
      - &selected {name: selected, type: Group, doc: "The picked cards; empty when no pick was possible or the player declined."}
      - {name: rest, type: Group, doc: The excavated cards that were not picked.}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - &empty_is_true "An empty Group counts as true. Test the size of the first result to see whether anything was picked."
    related: [RD.RevealDeckTopAndSelect, RD.RevealDeckTopAndCanSelectGroup, RD.RevealDeckTopAndCanSelectEx, RD.SendDeckTopToBottom]

  RD.RevealDeckTopAndCanSelectGroup:
    fingerprints: ["e9bd8246de8b"]
    summary: Excavates the top cards of a player's Deck and offers that player a pick of a combination that passes a group check.
    details: *group_question
    params:
      - *deck_player
      - *reveal_count
      - *desc
      - *hint
      - *pick_filter
      - &pick_check {name: check, type: function, role: group_check, callback: {args: [g Group], extra: true, returns: boolean}, doc: "Returns true if the player may finish with this combination of cards."}
      - *group_min
      - *group_max
      - &check_args {name: "...", type: any, optional: true, label: filter argument, doc: "Passed to `filter` after the card, and to `check` after the group."}
    returns: *excavated
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*empty_is_true]
    related: [RD.RevealDeckTopAndCanSelect]

  RD.RevealDeckTopAndCanSelectEx:
    fingerprints: ["328fb4756a9a"]
    summary: Excavates the top cards of a player's Deck and offers that player a pick among the matching ones and some further cards.
    details: It works like `RD.RevealDeckTopAndCanSelect`, with `exg` counted among the candidates.
    params:
      - *deck_player
      - *reveal_count
      - {name: exg, type: Card|Group, doc: "Further candidates from elsewhere. They are not tested by `filter` and are not added to the second result."}
      - *desc
      - *hint
      - *pick_filter
      - *min
      - *max
      - *filter_args
    returns: *excavated
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*empty_is_true]
    related: [RD.RevealDeckTopAndCanSelect]

  RD.SendDeckTopToGraveAndCanSelect:
    fingerprints: ["a0b0f972a363"]
    summary: Sends the top cards of a player's Deck to the GY by effect and offers that player a pick among those that pass a filter.
    details: >-
      Sending is not optional. The yes/no question follows only if at least `min` of the cards pass. If the player
      cancels the pick, the question is asked again. The picked cards stay where they were sent until you move them.
    params:
      - *deck_player
      - &mill_count {name: count, type: integer, doc: "How many cards to send. If the Deck has fewer cards, all of them are sent."}
      - *desc
      - *hint
      - *pick_filter
      - *min
      - *max
      - *filter_args
    returns: &milled
      - *selected
      - {name: rest, type: Group, doc: "The sent cards that were not picked; empty when nothing was sent."}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*empty_is_true]
    related: [RD.SendDeckTopToGraveAndCanSelectGroup, RD.SendDeckTopToGraveAndExists, RD.RevealDeckTopAndCanSelect]

  RD.SendDeckTopToGraveAndCanSelectGroup:
    fingerprints: ["351c39aa921e"]
    summary: Sends the top cards of a player's Deck to the GY by effect and offers that player a pick of a combination that passes a group check.
    params:
      - *deck_player
      - *mill_count
      - *desc
      - *hint
      - *pick_filter
      - {<<: *pick_check, optional: true, doc: "Returns true if the player may finish with this combination of cards; nil accepts any."}
      - *min
      - *max
      - *check_args
    returns: *milled
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - "The question appears with `min` matches even if no combination passes `check`. It then repeats until the player says no."
      - *empty_is_true
    related: [RD.SendDeckTopToGraveAndCanSelect, RD.RevealDeckTopAndCanSelectGroup]

  RD.CanSetCard:
    fingerprints: ["419c6101529e"]
    summary: Asks a player whether to Set one given card. If they say yes, it Sets a Spell or Trap or Special Summons a monster face-down.
    details: The question appears only when the card can be Set or summoned and has a zone to go to. A monster is shown to the opponent afterwards.
    params:
      - {name: player, type: integer, role: player, doc: "The player who is asked, and whose field receives the card."}
      - *desc
      - {name: card, type: Card, doc: "The card that the player may Set."}
      - {name: effect, type: Effect, doc: "The resolving effect, used to test whether a monster can be summoned."}
      - *break_effect
    returns:
      - {type: boolean, doc: "True when the player said yes. Whether the card then reached the field is not checked."}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*can_acts, *boolean_result]
    related: [RD.CanSelectAndSet, RD.CanSelectAndSpecialSummon]

  RD.ChangeAttackTarget:
    fingerprints: ["3044062141ed"]
    summary: Has a player pick one of the monsters that the attacker can attack, and redirects the attack to it.
    details: The present target is not excluded from the choice, and a direct attack is not offered.
    params:
      - {name: card, type: Card, doc: The attacking monster.}
      - {name: player, type: integer, role: player, doc: The player who picks.}
      - {name: target, type: Card, optional: true, doc: "The present attack target, or nil in a direct attack. Picking it again counts as success and changes nothing."}
    returns:
      - {type: boolean|nil, doc: "True when the picked monster is now the target, false when the engine refused the change, nil when there was nothing to pick."}
    prompts: true
    acts: true
    stages: [resolution]
    related: [Duel.ChangeAttackTarget, Card.GetAttackableTarget]

  RD.CanDraw:
    fingerprints: ["f3410720b82d", "23296cf59cbb"]
    summary: Asks a player whether to draw. If they say yes, it has them draw by effect.
    params:
      - *desc
      - {name: player, type: integer, role: player, doc: The player who is asked and who draws.}
      - {name: count, type: integer, doc: "Cards to draw. A player who cannot draw that many is not asked."}
      - *break_effect
    returns:
      - {type: integer, doc: "How many cards were drawn; 0 when the player could not draw or declined."}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*can_acts, *count_result]
    related: [Duel.IsPlayerCanDraw, Duel.Draw]

  RD.CanDiscardDeck:
    fingerprints: ["601e16faeff4"]
    summary: Asks a player whether to send the top cards of their own Deck to the GY, and does so by effect if they say yes.
    params:
      - *desc
      - {name: player, type: integer, role: player, doc: The player who is asked and whose Deck loses the cards.}
      - {name: count, type: integer, doc: "Cards to send. A player who cannot send that many is not asked."}
      - *break_effect
    returns: *sent
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: ["Newer libraries take `(desc, player, min, max, break_effect, target_player)`. There, true as the fourth argument raises an error when the player says yes.", *can_acts, *count_result]
    related: [RD.SendDeckTopToGraveAndExists, Duel.IsPlayerCanDiscardDeck, Duel.DiscardDeck]

  RD.CanRecover:
    fingerprints: ["adf0af3ae4ed"]
    summary: Asks a player whether to gain LP. If they say yes, it gives them the LP by effect.
    params:
      - *desc
      - {name: player, type: integer, role: player, doc: The player who is asked and who gains the LP.}
      - {name: recover, type: integer|number, doc: "LP to gain. With 0 or less, nobody is asked."}
      - *break_effect
    returns:
      - {type: integer, doc: "What `Duel.Recover` returns, normally the LP gained; 0 when the player was not asked or declined."}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*can_acts]
    related: [RD.CanDamage, Duel.Recover]

  RD.CanDamage:
    fingerprints: ["013c47385286"]
    summary: Asks a player whether to inflict effect damage on their opponent, and does so if they say yes.
    params:
      - *desc
      - {name: player, type: integer, role: player, doc: "The player who is asked. The other player takes the damage."}
      - {name: damage, type: integer|number, doc: "Damage to inflict. With 0 or less, nobody is asked."}
      - *break_effect
    returns:
      - {type: integer, doc: "The damage that its target really took; 0 when the player was not asked or declined."}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls:
      - "Pass `tp` to damage the opponent. `Duel.Damage` is different: it takes the player who receives the damage."
      - *can_acts
    related: [RD.CanRecover, Duel.Damage]

  RD.SelectOption:
    summary: Shows a player a menu of the options that are available and returns the value attached to the chosen one.
    details: >-
      Only newer libraries have this helper.
      If only one option is available, it is announced and taken without asking. Positions count all the options that
      you pass, even unavailable ones, so hiding one option does not change the numbers of the others.
    params:
      - {name: player, type: integer, role: player, doc: The player who chooses.}
      - {name: "...", type: table, label: option, doc: "One `{available, description, value}` table per option: whether to offer it, the string id of its text, and what to return for it. The value may be left out."}
    returns:
      - {type: any, doc: "The chosen option's value or, if it has none, its position among the options, counted from 1. Nil when no option is available."}
    prompts: true
    pitfalls:
      - "The result is not the menu index that `Duel.SelectOption` counts from 0."
      - "A value of false is replaced by the position, just as a missing one is. A value of 0 is kept."
    related: [Duel.SelectOption, aux.SelectFromOptions]

  RD.SendDeckTopToGraveAndSelect:
    fingerprints: ["e0ca2256d226"]
    summary: Sends the top cards of a player's Deck to the GY by effect, then has that player pick among those that pass a filter.
    details: The player cannot refuse or cancel. If fewer than `min` cards pass, nobody is asked. The picked cards stay where they were sent until you move them.
    params: [*deck_player, *mill_count, *hint, *pick_filter, *min, *max, *filter_args]
    returns:
      - {<<: *selected, doc: The picked cards. The group is empty when no pick was possible.}
      - {name: rest, type: Group, doc: The sent cards that were not picked.}
    prompts: true
    acts: true
    stages: [resolution]
    pitfalls: [*empty_is_true]
    related: [RD.SendDeckTopToGraveAndCanSelect, RD.SendDeckTopToGraveAndExists]

  RD.SkipCurrentPhase:
    fingerprints: ["d7b200cd4ac7"]
    summary: Ends the current phase, by making the turn player skip the rest of it.
    details: In a Main Phase it also gives the turn player `FLAG_SKIP_MAIN_PHASE`, so `RD.IsMainPhase` is false for the rest of the turn.
    returns: []
    acts: true
    stages: [resolution]
    related: [Duel.SkipPhase, RD.IsMainPhase]
