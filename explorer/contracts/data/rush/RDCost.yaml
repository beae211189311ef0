format: 1
engine: ygopro
helpers:
  RD.NoCostCheck:
    fingerprints: ["b34e8a0afac6"]
    summary: Builds a version of a cost that an effect on the paying player can make free.
    details: >-
      The cost is free when the player has a `flag_effect` effect whose value is 1. The value can also be a function,
      which gets `(that_effect, e, tp, eg, ep, ev, re, r, rp)` and returns true to make the cost free. The player cannot
      choose to pay anyway.
    params:
      - {name: cost, type: function, role: cost, callback: &cost_call {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, chk integer], returns: boolean}, doc: "The cost to check and pay when it is not free."}
      - {name: flag_effect, type: integer, family: [EFFECT], doc: "The code of the player effect that makes the cost free."}
    returns:
      - {type: function, role: cost, doc: "A cost that returns true at once when it is free, and otherwise whatever `cost` returns."}
    stages: [load]
    pitfalls:
      - "If the `flag_effect` effect has no value, or a number other than 1, the cost raises an error, because it calls the number as a function."
    related: [RD.CostSendHandToGrave]

  RD.CostOnlyCondition:
    fingerprints: ["b84e2f052a4e"]
    summary: "Turns a condition into a cost that pays nothing, for a free alternative in `RD.CostChoose`."
    params:
      - {name: condition, type: function, role: condition, callback: *cost_call, doc: Whether the free payment is allowed. It is asked at the check and again at payment.}
    returns:
      - {type: function, role: cost, doc: A cost that returns whatever `condition` returns.}
    stages: [load]
    related: [RD.CostChoose]

  RD.CostSendMatchToGrave:
    fingerprints: ["7fd9a50ad2d4"]
    summary: Builds a cost that sends your cards from the given locations to the GY.
    details: >-
      `EFFECT_NO_COST_SEND_HAND_TO_GRAVE` does not make this cost free, even for cards in the hand. It does make
      `RD.CostSendHandToGrave` free.
    params:
      - &filter {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card, e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer], returns: boolean}, doc: "Decides which cards can be used to pay. Nil accepts all of them. It gets the card, then the eight effect arguments."}
      - &field {name: field, type: integer, family: [LOCATION], doc: "Where to look, on the paying player's side only."}
      - &min {name: min, type: integer|function, role: getter, callback: &count_call {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, chk integer], returns: integer}, doc: "The smallest number of cards to pick. You can also pass a function that returns the number. It is called at each check and at payment."}
      - &max {name: max, type: integer|function, role: getter, callback: *count_call, doc: "The largest number of cards to pick. You can also pass a function that returns the number. It is called at each check and at payment."}
      - &except_self {name: except_self, type: boolean, optional: true, doc: "If true, the player cannot pick the effect's own card."}
      - &hint_selection {name: hint_selection, type: boolean, optional: true, doc: "If true, the picked cards are highlighted before they move."}
      - &confirm {name: confirm, type: boolean, optional: true, doc: "If true, the picked cards are shown to the opponent before they move. Ignored when `hint_selection` is true."}
      - &set_label_before {name: set_label_before, type: function, optional: true, role: getter, callback: {args: [g Group], returns: integer}, stages: [cost], doc: "Use it to tell the operation what was paid. It gets the picked cards before they move or change. Its results become the effect's label, which you read with `e:GetLabel()`."}
      - &set_object_before {name: set_object_before, type: function, optional: true, role: getter, callback: {args: [g Group], returns: Card|Group|Effect|nil}, stages: [cost], doc: "It gets the picked cards before they move or change. Its result becomes the effect's label object."}
      - &set_label_after {name: set_label_after, type: function, optional: true, role: getter, callback: {args: [g Group], returns: integer}, stages: [cost], doc: "It gets the cards that really moved. Its results become the effect's label, replacing an earlier one. It is not called if none moved."}
      - &set_object_after {name: set_object_after, type: function, optional: true, role: getter, callback: {args: [g Group], returns: Card|Group|Effect|nil}, stages: [cost], doc: "It gets the cards that really moved. Its result becomes the effect's label object. It is not called if none moved."}
    returns:
      - &picking_cost {type: function, role: cost, doc: "A function for `Effect.SetCost`. With `chk` 0, it tells whether the cost can be paid. At payment it asks the player, pays and returns true, or returns false if nothing was picked."}
    chooses: true
    stages: [load]
    pitfalls:
      - &able_to_grave "The helper does not test whether a card can be sent. Put `Card.IsAbleToGraveAsCost` in `filter`."
    related: [RD.CostSendGroupToGrave, RD.CostSendHandToGrave]

  RD.CostSendGroupToGrave:
    fingerprints: ["32136a85d9db"]
    summary: "Builds a cost that sends your cards from the given locations to the GY. The picked cards must pass a test together."
    params:
      - *filter
      - &check {name: check, type: function, role: group_check, callback: {args: [g Group, e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer], returns: boolean}, doc: "Test that the picked cards must pass together, such as `aux.dncheck` for different names."}
      - *field
      - &group_min {name: min, type: integer|function, optional: true, role: getter, callback: *count_call, doc: "The smallest number of cards to pick (1 for nil). You can also pass a function that returns the number. It is called at each check and at payment."}
      - &group_max {name: max, type: integer|function, optional: true, role: getter, callback: *count_call, doc: "The largest number of cards to pick (no limit for nil). You can also pass a function that returns the number. It is called at each check and at payment."}
      - *except_self
      - *hint_selection
      - *confirm
      - *set_label_before
      - *set_object_before
      - *set_label_after
      - *set_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_grave
    related: [RD.CostSendMatchToGrave, RD.CostSendHandToGrave]

  RD.CostSendMatchToDeckSort:
    fingerprints: ["d0ce9f525dd3"]
    summary: Builds a cost that returns your cards from the given locations to the Deck.
    details: "For the top or bottom, the paying player orders the cards when several go to one Deck."
    params:
      - *filter
      - *field
      - *min
      - *max
      - *except_self
      - &sequence {name: sequence, type: integer, family: [SEQ], doc: "`SEQ_DECKTOP`, `SEQ_DECKBOTTOM` or `SEQ_DECKSHUFFLE`."}
      - *hint_selection
      - *confirm
      - *set_label_before
      - *set_object_before
      - &deck_label_after {name: set_label_after, type: function, optional: true, role: getter, callback: {args: [g Group], returns: integer}, stages: [cost], doc: "It gets the cards that really moved, and it is called even if none did. Its results become the effect's label, and replace an earlier one."}
      - &deck_object_after {name: set_object_after, type: function, optional: true, role: getter, callback: {args: [g Group], returns: Card|Group|Effect|nil}, stages: [cost], doc: "It gets the cards that really moved, and it is called even if none did. Its result becomes the effect's label object."}
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - &able_to_deck "The helper does not test whether a card can be returned. Put `Card.IsAbleToDeckOrExtraAsCost` in `filter`, or `Card.IsAbleToDeckAsCost` to rule out Extra Deck monsters."
      - &pieces_shuffled "When a monster in Maximum Mode is shuffled into the Deck, only its centre card goes there; the two side pieces go to the GY."
    related: [RD.CostSendGroupToDeckSort, RD.SendToDeckSort]

  RD.CostSendGroupToDeckSort:
    fingerprints: ["6d4dd8821219"]
    summary: "Builds a cost that returns your cards from the given locations to the Deck. The picked cards must pass a test together."
    details: "For the top or bottom, the paying player orders the cards when several go to one Deck."
    params:
      - *filter
      - *check
      - *field
      - *group_min
      - *group_max
      - *except_self
      - *sequence
      - *hint_selection
      - *confirm
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
      - *pieces_shuffled
    related: [RD.CostSendMatchToDeckSort, RD.SendToDeckSort]

  RD.CostSendMatchToDeckTopOrBottom:
    fingerprints: ["1cd8ae657de7"]
    summary: Builds a cost that places your cards from the given locations on the top or bottom of the Deck.
    details: >-
      After picking, the player chooses the top or the bottom of the Deck for all the cards, and orders them when
      several go to one Deck.
    params:
      - *filter
      - *field
      - *min
      - *max
      - *except_self
      - &top_desc {name: top_desc, type: integer, role: prompt, doc: String id of the menu entry for the top of the Deck.}
      - &bottom_desc {name: bottom_desc, type: integer, role: prompt, doc: String id of the menu entry for the bottom of the Deck.}
      - *hint_selection
      - *confirm
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
    related: [RD.CostSendGroupToDeckTopOrBottom, RD.SendToDeckSort]

  RD.CostSendGroupToDeckTopOrBottom:
    fingerprints: ["3c6059fb2634"]
    summary: "Builds a cost that places your cards from the given locations on the top or bottom of the Deck. The picked cards must pass a test together."
    details: >-
      After picking, the player chooses the top or the bottom of the Deck for all the cards, and orders them when
      several go to one Deck.
    params:
      - *filter
      - *check
      - *field
      - *group_min
      - *group_max
      - *except_self
      - *top_desc
      - *bottom_desc
      - *hint_selection
      - *confirm
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
    related: [RD.CostSendMatchToDeckTopOrBottom, RD.SendToDeckSort]

  RD.CostSendMatchToHand:
    fingerprints: ["f32b71225855"]
    summary: Builds a cost that returns your cards from the given locations to the hand, normally their owner's.
    params:
      - *filter
      - *field
      - *min
      - *max
      - *except_self
      - *hint_selection
      - {name: confirm, type: boolean, optional: true, doc: "True shows the returned cards to the opponent after they move, whatever `hint_selection` is."}
      - *set_label_before
      - *set_object_before
      - *set_label_after
      - *set_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - &able_to_hand "The helper does not test whether a card can be returned. Put `Card.IsAbleToHandAsCost` in `filter`."
      - &wrong_caption "The selection is captioned `HINTMSG_TOGRAVE`, although the cards go to the hand: a mistake in the library."
      - &pieces_to_hand "If a monster is in Maximum Mode, only its centre card returns, and the side pieces go to the GY. `RD.CostSendSelfToHand` returns all three if it was Maximum Summoned."
    related: [RD.CostSendMZoneToHand]

  RD.CostPayLP:
    fingerprints: ["d960435a5331"]
    summary: Builds a cost that pays a fixed amount of LP.
    params:
      - {name: lp, type: integer, doc: LP to pay. A function is not accepted.}
    returns:
      - &plain_cost {type: function, role: cost, doc: A cost for `Effect.SetCost`. With `chk` 0 it tells whether the cost can be paid. Otherwise it pays and returns true.}
    stages: [load]
    pitfalls:
      - "A player with exactly `lp` LP can pay, and then has 0 LP."
    related: [Duel.CheckLPCost, Duel.PayLPCost]

  RD.CostShowHand:
    fingerprints: ["f8a58db90a7d", "9476dd929881"]
    summary: Builds a cost that shows the opponent cards in your hand.
    details: &show_details "The cards stay in the hand, and `Duel.ShuffleHand` follows. The player can never pick the effect's own card."
    params:
      - *filter
      - *min
      - *max
      - &shown_label {name: set_label, type: function, optional: true, role: getter, callback: {args: [g Group], returns: integer}, stages: [cost], doc: "Gets the picked cards; its results become the effect's label (`e:GetLabel()`)."}
      - &shown_object {name: set_object, type: function, optional: true, role: getter, callback: {args: [g Group], returns: Card|Group|Effect|nil}, stages: [cost], doc: Gets the picked cards; its result becomes the effect's label object. `Group.GetFirst` keeps one shown card.}
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    related: [RD.CostShowGroupHand, RD.CostShowExtra]

  RD.CostShowGroupHand:
    fingerprints: ["ceb47d04c9fa"]
    summary: "Builds a cost that shows the opponent cards in your hand. The picked cards must pass a test together."
    details: *show_details
    params:
      - *filter
      - *check
      - *group_min
      - *group_max
      - *shown_label
      - *shown_object
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    related: [RD.CostShowHand, RD.CostShowGroupExtra]

  RD.CostShowExtra:
    fingerprints: ["9f852a2906e7"]
    summary: Builds a cost that shows the opponent cards in your Extra Deck.
    params:
      - *filter
      - *min
      - *max
      - *shown_label
      - *shown_object
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    related: [RD.CostShowGroupExtra, RD.CostShowHand]

  RD.CostShowGroupExtra:
    fingerprints: ["75f64ce3307d"]
    summary: "Builds a cost that shows the opponent cards in your Extra Deck. The picked cards must pass a test together."
    params:
      - *filter
      - *check
      - *group_min
      - *group_max
      - *shown_label
      - *shown_object
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    related: [RD.CostShowExtra, RD.CostShowGroupHand]

  RD.CostSendDeckTopToGrave:
    fingerprints: ["65260aa5a610", "9f215dcedcb3"]
    summary: Builds a cost that sends a fixed number of cards from the top of your Deck to the GY.
    params:
      - &count {name: count, type: integer, doc: Exact number of cards; the Deck must hold at least this many. A function is not accepted.}
      - &sent_label {name: set_label, type: function, optional: true, role: getter, callback: {args: [g Group], returns: integer}, stages: [cost], doc: "It gets the cards that were sent. Its results become the effect's label (`e:GetLabel()`). It is not called if none was sent."}
      - &sent_object {name: set_object, type: function, optional: true, role: getter, callback: {args: [g Group], returns: Card|Group|Effect|nil}, stages: [cost], doc: "It gets the cards that were sent. Its result becomes the effect's label object. It is not called if none was sent."}
    returns:
      - *plain_cost
    stages: [load]
    related: [RD.CostSendDeckTopAnyToGrave, RD.CostSendDeckBottomToGrave, RD.DiscardDeck]

  RD.CostSendDeckTopAnyToGrave:
    fingerprints: ["c97b3c93071b"]
    summary: "Builds a cost that has you name a number, then sends that many cards from the top of your Deck to the GY."
    details: >-
      The player is offered only numbers of cards that can be sent from the Deck. Pass `Group.GetCount` as `set_label`
      to learn at resolution how many were sent.
    params:
      - {name: desc, type: integer, role: prompt, doc: String id of the caption over the numbers.}
      - {name: min, type: integer, doc: Lowest number offered. A function is not accepted.}
      - {name: max, type: integer, doc: Highest number offered. A function is not accepted.}
      - *sent_label
      - *sent_object
    returns:
      - *plain_cost
    chooses: true
    stages: [load]
    related: [RD.CostSendDeckTopToGrave]

  RD.CostSendDeckBottomToGrave:
    fingerprints: ["be25801aa4a3"]
    summary: Builds a cost that sends a fixed number of cards from the bottom of your Deck to the GY.
    details: The cost calls `Duel.DisableShuffleCheck`, so taking the cards does not shuffle the Deck. The check is `Duel.IsPlayerCanDiscardDeckAsCost`, as for cards from the top.
    params:
      - *count
      - *sent_label
      - *sent_object
    returns:
      - *plain_cost
    stages: [load]
    related: [RD.CostSendDeckTopToGrave, RD.GetDeckBottomGroup]

  RD.CostSendSelfToGrave:
    fingerprints: ["cfa93300e297", "b0ace01ab7c9"]
    summary: Builds a cost that sends the effect's own card to the GY.
    details: "The check is `Card.IsAbleToGraveAsCost`. A Maximum Summoned monster is sent together with its side pieces."
    returns:
      - *plain_cost
    stages: [load]
    related: [RD.CostSendMZoneToGrave, RD.ToMaximunGroup]

  RD.CostSendHandToGrave:
    fingerprints: ["96163081d89b", "501cc9d7c47b"]
    summary: Builds a cost that sends cards from your hand to the GY.
    details: &hand_details "The player can never pick the effect's own card. Another effect can make this cost free, because it uses `RD.NoCostCheck`."
    params:
      - *filter
      - *min
      - *max
      - *set_label_before
      - *set_object_before
      - *set_label_after
      - *set_object_after
    returns:
      - &waivable_cost {<<: *picking_cost, doc: "A function for `Effect.SetCost`. If an effect makes the cost free, it returns true at once. Otherwise, with `chk` 0, it tells whether the cost can be paid. At payment it asks the player, pays and returns true, or returns false if nothing was picked."}
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_grave
      - &waived "While `EFFECT_NO_COST_SEND_HAND_TO_GRAVE` makes the cost free, nothing is sent and the four `set_` functions are not called. The label then keeps its old value."
    related: [RD.CostSendHandSubToGrave, RD.NoCostCheck]

  RD.CostSendHandSubToGrave:
    fingerprints: ["8d4219364115"]
    summary: "Builds a cost that sends cards from your hand to the GY. The picked cards must pass a test together."
    details: *hand_details
    params:
      - *filter
      - *check
      - *group_min
      - *group_max
      - *set_label_before
      - *set_object_before
      - *set_label_after
      - *set_object_after
    returns:
      - *waivable_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_grave
      - *waived
    related: [RD.CostSendHandToGrave, RD.NoCostCheck]

  RD.CostSendMZoneToGrave:
    fingerprints: ["493c74ea253d", "32fc46412462"]
    summary: Builds a cost that sends monsters from your field to the GY.
    params:
      - *filter
      - *min
      - *max
      - *except_self
      - *set_label_before
      - *set_object_before
      - *set_label_after
      - *set_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_grave
      - &face_down The player can also pick face-down cards. To prevent that, test `Card.IsFaceup` in `filter`.
    related: [RD.CostSendMZoneSubToGrave, RD.CostSendMatchToGrave]

  RD.CostSendMZoneSubToGrave:
    fingerprints: ["a858e64a7f8d"]
    summary: "Builds a cost that sends monsters from your field to the GY. The picked cards must pass a test together."
    params:
      - *filter
      - *check
      - *group_min
      - *group_max
      - *except_self
      - *set_label_before
      - *set_object_before
      - *set_label_after
      - *set_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_grave
      - *face_down
    related: [RD.CostSendMZoneToGrave, RD.CostSendGroupToGrave]

  RD.CostSendOnFieldToGrave:
    fingerprints: ["8d8b12762e73"]
    summary: "Builds a cost that sends monsters, Spells or Traps from your field to the GY."
    params:
      - *filter
      - *min
      - *max
      - *except_self
      - *set_label_before
      - *set_object_before
      - *set_label_after
      - *set_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_grave
      - *face_down
    related: [RD.CostSendOnFieldSubToGrave, RD.CostSendMatchToGrave]

  RD.CostSendOnFieldSubToGrave:
    fingerprints: ["be87695749e7"]
    summary: "Builds a cost that sends monsters, Spells or Traps from your field to the GY. The picked cards must pass a test together."
    params:
      - *filter
      - *check
      - *group_min
      - *group_max
      - *except_self
      - *set_label_before
      - *set_object_before
      - *set_label_after
      - *set_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_grave
      - *face_down
    related: [RD.CostSendOnFieldToGrave, RD.CostSendGroupToGrave]

  RD.CostSendHandOrFieldToGrave:
    fingerprints: ["7cf9221f7d65"]
    summary: "Builds a cost that sends cards from your hand or field, in any mix, to the GY."
    details: >-
      `EFFECT_NO_COST_SEND_HAND_TO_GRAVE` does not make this cost free, even for cards in the hand. It does make
      `RD.CostSendHandToGrave` free.
    params:
      - *filter
      - *min
      - *max
      - *except_self
      - *set_label_before
      - *set_object_before
      - *set_label_after
      - *set_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_grave
      - *face_down
    related: [RD.CostSendHandOrFieldSubToGrave, RD.CostSendMatchToGrave]

  RD.CostSendHandOrFieldSubToGrave:
    fingerprints: ["d69cc9802be1"]
    summary: "Builds a cost that sends cards from your hand or field, in any mix, to the GY. The picked cards must pass a test together."
    params:
      - *filter
      - *check
      - *group_min
      - *group_max
      - *except_self
      - *set_label_before
      - *set_object_before
      - *set_label_after
      - *set_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_grave
      - *face_down
    related: [RD.CostSendHandOrFieldToGrave, RD.CostSendGroupToGrave]

  RD.CostSendSelfToDeck:
    fingerprints: ["1275796a4895"]
    summary: Builds a cost that shuffles the effect's own card into the Deck.
    returns:
      - *plain_cost
    stages: [load]
    pitfalls:
      - &no_extra_deck "The check is `Card.IsAbleToDeckAsCost`, which is false for an Extra Deck monster, so a Fusion Monster can never pay."
      - *pieces_shuffled
    related: [RD.CostSendSelfToDeckTop, RD.CostSendSelfToDeckBottom]

  RD.CostSendSelfToDeckTop:
    fingerprints: ["9e4059704e39"]
    summary: Builds a cost that places the effect's own card on top of the Deck.
    details: &self_order >-
      The side pieces of a Maximum Summoned monster move with it, and the player orders the three cards. Otherwise
      nothing is asked.
    returns:
      - *plain_cost
    stages: [load]
    pitfalls:
      - *no_extra_deck
    related: [RD.CostSendSelfToDeck, RD.CostSendSelfToDeckBottom]

  RD.CostSendSelfToDeckBottom:
    fingerprints: ["93c115dea526"]
    summary: Builds a cost that places the effect's own card on the bottom of the Deck.
    details: *self_order
    returns:
      - *plain_cost
    stages: [load]
    pitfalls:
      - *no_extra_deck
    related: [RD.CostSendSelfToDeck, RD.CostSendSelfToDeckTop]

  RD.CostSendMZoneToDeck:
    fingerprints: ["4597b1b83a94"]
    summary: Builds a cost that shuffles monsters from your field into the Deck.
    details: The picked cards are highlighted before they move.
    params:
      - *filter
      - *min
      - *max
      - *except_self
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
      - *face_down
      - *pieces_shuffled
    related: [RD.CostSendMZoneToDeckBottom, RD.CostSendMZoneToDeckTopOrBottom, RD.CostSendMatchToDeckSort]

  RD.CostSendMZoneToDeckBottom:
    fingerprints: ["d436d8b70d3b"]
    summary: Builds a cost that places monsters from your field on the bottom of the Deck.
    details: >-
      The picked cards are highlighted before they move. The paying player orders the cards when several go to one Deck.
      The side pieces of a Maximum Summoned monster move with it.
    params:
      - *filter
      - *min
      - *max
      - *except_self
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
      - *face_down
    related: [RD.CostSendMZoneToDeck, RD.CostSendMZoneToDeckTopOrBottom, RD.CostSendMatchToDeckSort]

  RD.CostSendMZoneToDeckTopOrBottom:
    fingerprints: ["511b0943a578"]
    summary: Builds a cost that places monsters from your field on the top or bottom of the Deck.
    details: >-
      The picked cards are highlighted before they move. After picking, the player chooses the top or the bottom of the
      Deck for all the cards, and orders them when several go to one Deck. The side pieces of a Maximum Summoned monster
      move with it.
    params:
      - *filter
      - *min
      - *max
      - *top_desc
      - *bottom_desc
      - *except_self
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
      - *face_down
    related: [RD.CostSendMZoneToDeck, RD.CostSendMZoneToDeckBottom, RD.CostSendMatchToDeckTopOrBottom]

  RD.CostSendOnFieldToDeck:
    fingerprints: ["0955136f4d9c"]
    summary: "Builds a cost that shuffles monsters, Spells or Traps from your field into the Deck."
    details: The picked cards are highlighted before they move.
    params:
      - *filter
      - *min
      - *max
      - *except_self
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
      - *face_down
      - *pieces_shuffled
    related: [RD.CostSendOnFieldToDeckBottom, RD.CostSendMatchToDeckSort]

  RD.CostSendOnFieldToDeckBottom:
    fingerprints: ["ef79bb2d7ef2"]
    summary: "Builds a cost that places monsters, Spells or Traps from your field on the bottom of the Deck."
    details: >-
      The picked cards are highlighted before they move. The paying player orders the cards when several go to one Deck.
      The side pieces of a Maximum Summoned monster move with it.
    params:
      - *filter
      - *min
      - *max
      - *except_self
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
      - *face_down
    related: [RD.CostSendOnFieldToDeck, RD.CostSendMatchToDeckSort]

  RD.CostSendHandToDeck:
    fingerprints: ["277ca23d5f81"]
    summary: Builds a cost that shuffles cards from your hand into the Deck.
    details: The player can never pick the effect's own card.
    params:
      - *filter
      - *min
      - *max
      - &hand_confirm {name: confirm, type: boolean, optional: true, doc: "If true, the picked cards are shown to the opponent before they move."}
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
    related: [RD.CostSendHandToDeckTop, RD.CostSendHandToDeckBottom, RD.CostSendMatchToDeckSort]

  RD.CostSendHandToDeckTop:
    fingerprints: ["688c8f3953e6"]
    summary: Builds a cost that places cards from your hand on top of the Deck.
    details: The player can never pick the effect's own card. The paying player orders the cards when several go to one Deck.
    params:
      - *filter
      - *min
      - *max
      - *hand_confirm
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
    related: [RD.CostSendHandToDeck, RD.CostSendHandToDeckBottom, RD.CostSendMatchToDeckSort]

  RD.CostSendHandToDeckBottom:
    fingerprints: ["6d1888f3db05"]
    summary: Builds a cost that places cards from your hand on the bottom of the Deck.
    details: The player can never pick the effect's own card. The paying player orders the cards when several go to one Deck.
    params:
      - *filter
      - *min
      - *max
      - *hand_confirm
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
    related: [RD.CostSendHandToDeck, RD.CostSendHandToDeckTop, RD.CostSendMatchToDeckSort]

  RD.CostSendGraveToDeck:
    fingerprints: ["d63b953bf1a0", "5028f04ac5cd"]
    summary: Builds a cost that shuffles cards from your GY into the Deck.
    details: The picked cards are shown to the opponent before they move.
    params:
      - *filter
      - *min
      - *max
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
    related: [RD.CostSendGraveSubToDeck, RD.CostSendGraveToDeckTop, RD.CostSendGraveToDeckBottom, RD.CostSendGraveToDeckTopOrBottom, RD.CostSendMatchToDeckSort]

  RD.CostSendGraveSubToDeck:
    fingerprints: ["70bd9c0cca6f"]
    summary: "Builds a cost that shuffles cards from your GY into the Deck. The picked cards must pass a test together."
    details: The picked cards are shown to the opponent before they move.
    params:
      - *filter
      - *check
      - *group_min
      - *group_max
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
    related: [RD.CostSendGraveToDeck, RD.CostSendGraveSubToDeckTop, RD.CostSendGraveSubToDeckBottom, RD.CostSendGraveSubToDeckTopOrBottom, RD.CostSendGroupToDeckSort]

  RD.CostSendGraveToDeckTop:
    fingerprints: ["e2b1fc8d69dc"]
    summary: Builds a cost that places cards from your GY on top of the Deck.
    details: The picked cards are shown to the opponent before they move. The paying player orders the cards when several go to one Deck.
    params:
      - *filter
      - *min
      - *max
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
    related: [RD.CostSendGraveSubToDeckTop, RD.CostSendGraveToDeck, RD.CostSendGraveToDeckBottom, RD.CostSendGraveToDeckTopOrBottom, RD.CostSendMatchToDeckSort]

  RD.CostSendGraveSubToDeckTop:
    fingerprints: ["f8c6c07c6989"]
    summary: "Builds a cost that places cards from your GY on top of the Deck. The picked cards must pass a test together."
    details: The picked cards are shown to the opponent before they move. The paying player orders the cards when several go to one Deck.
    params:
      - *filter
      - *check
      - *group_min
      - *group_max
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
    related: [RD.CostSendGraveToDeckTop, RD.CostSendGraveSubToDeck, RD.CostSendGraveSubToDeckBottom, RD.CostSendGraveSubToDeckTopOrBottom, RD.CostSendGroupToDeckSort]

  RD.CostSendGraveToDeckBottom:
    fingerprints: ["ad33a42a9e8f"]
    summary: Builds a cost that places cards from your GY on the bottom of the Deck.
    details: The picked cards are shown to the opponent before they move. The paying player orders the cards when several go to one Deck.
    params:
      - *filter
      - *min
      - *max
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
    related: [RD.CostSendGraveSubToDeckBottom, RD.CostSendGraveToDeck, RD.CostSendGraveToDeckTop, RD.CostSendGraveToDeckTopOrBottom, RD.CostSendMatchToDeckSort]

  RD.CostSendGraveSubToDeckBottom:
    fingerprints: ["845da657e106"]
    summary: "Builds a cost that places cards from your GY on the bottom of the Deck. The picked cards must pass a test together."
    details: The picked cards are shown to the opponent before they move. The paying player orders the cards when several go to one Deck.
    params:
      - *filter
      - *check
      - *group_min
      - *group_max
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
    related: [RD.CostSendGraveToDeckBottom, RD.CostSendGraveSubToDeck, RD.CostSendGraveSubToDeckTop, RD.CostSendGraveSubToDeckTopOrBottom, RD.CostSendGroupToDeckSort]

  RD.CostSendGraveToDeckTopOrBottom:
    fingerprints: ["fbd1da55d547"]
    summary: Builds a cost that places cards from your GY on the top or bottom of the Deck.
    details: >-
      The picked cards are shown to the opponent before they move. After picking, the player chooses the top or the
      bottom of the Deck for all the cards, and orders them when several go to one Deck.
    params:
      - *filter
      - *min
      - *max
      - *top_desc
      - *bottom_desc
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
    related: [RD.CostSendGraveSubToDeckTopOrBottom, RD.CostSendGraveToDeck, RD.CostSendGraveToDeckTop, RD.CostSendGraveToDeckBottom, RD.CostSendMatchToDeckTopOrBottom]

  RD.CostSendGraveSubToDeckTopOrBottom:
    fingerprints: ["46175451d6b2"]
    summary: "Builds a cost that places cards from your GY on the top or bottom of the Deck. The picked cards must pass a test together."
    details: >-
      The picked cards are shown to the opponent before they move. After picking, the player chooses the top or the
      bottom of the Deck for all the cards, and orders them when several go to one Deck.
    params:
      - *filter
      - *check
      - *group_min
      - *group_max
      - *top_desc
      - *bottom_desc
      - *set_label_before
      - *set_object_before
      - *deck_label_after
      - *deck_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
    related: [RD.CostSendGraveToDeckTopOrBottom, RD.CostSendGraveSubToDeck, RD.CostSendGraveSubToDeckTop, RD.CostSendGraveSubToDeckBottom, RD.CostSendGroupToDeckTopOrBottom]

  RD.CostSendMZoneToHand:
    fingerprints: ["ef2f49f4d401"]
    summary: Builds a cost that returns monsters from your field to their owners' hands.
    details: The returned cards are shown to the opponent afterwards.
    params:
      - *filter
      - *min
      - *max
      - *except_self
      - *set_label_before
      - *set_object_before
      - *set_label_after
      - *set_object_after
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_hand
      - *wrong_caption
      - *pieces_to_hand
      - *face_down
    related: [RD.CostSendMatchToHand, RD.CostSendSelfToHand]

  RD.CostChangePosition:
    fingerprints: ["59a92cf65273"]
    summary: Builds a cost that changes the battle position of monsters you pick on your field.
    params:
      - *filter
      - *min
      - *max
      - {name: position, type: integer, optional: true, family: [POS], doc: "The new position; nil turns Attack Position into face-up Defense Position, and Defense Position into face-up Attack Position."}
      - *except_self
      - *set_label_before
      - *set_object_before
      - {name: set_label_after, type: function, optional: true, role: getter, callback: {args: [g Group], returns: integer}, stages: [cost], doc: "Gets the monsters that `RD.ChangePosition` counts as changed; its results become the effect's label, replacing an earlier one. It is not called if none changed."}
      - {name: set_object_after, type: function, optional: true, role: getter, callback: {args: [g Group], returns: Card|Group|Effect|nil}, stages: [cost], doc: "Gets the monsters that `RD.ChangePosition` counts as changed; its result becomes the effect's label object. It is not called if none changed."}
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - "The helper does not test whether a monster can change position, or whether it is already in `position`. Test both in `filter`, with `RD.IsCanChangePosition` and `Card.IsPosition`."
    related: [RD.CostChangeSelfPosition, RD.ChangePosition]

  RD.CostSendSelfToHand:
    fingerprints: ["a141874a7ffd"]
    summary: Builds a cost that returns the effect's own card to its owner's hand.
    details: "The check is `Card.IsAbleToHandAsCost`. A Maximum Summoned monster returns together with its side pieces."
    returns:
      - *plain_cost
    stages: [load]
    related: [RD.CostSendMZoneToHand]

  RD.CostChangeSelfPosition:
    fingerprints: ["80705e168983", "f6282247ce23"]
    summary: Builds a cost that changes the battle position of the effect's own monster.
    details: "The check includes `RD.IsCanChangePosition`, so a Maximum Summoned monster still in Maximum Mode cannot pay. It still passes for a monster that is in `pos2` already or is protected by `EFFECT_CANNOT_CHANGE_POSITION_EFFECT`, which then stays as it is."
    params:
      - {name: pos1, type: integer, optional: true, family: [POS], doc: Position the monster must be in; nil allows any.}
      - {name: pos2, type: integer, optional: true, family: [POS], doc: "The new position; nil turns Attack Position into face-up Defense Position, and Defense Position into face-up Attack Position."}
    returns:
      - *plain_cost
    stages: [load]
    pitfalls:
      - "The first argument is the position required, not the new one."
    related: [RD.CostChangePosition, RD.ChangePosition]

  RD.CostMerge:
    fingerprints: ["666019280c82"]
    summary: "Joins two costs into one that pays both, in order."
    params:
      - {name: cost1, type: function, role: cost, callback: *cost_call, doc: Checked and paid first.}
      - {name: cost2, type: function, role: cost, callback: *cost_call, doc: Checked only if `cost1` passes; paid second.}
    returns:
      - {type: function, role: cost, doc: A cost. With `chk` 0 it tells whether both checks pass. Otherwise it pays both and returns nothing.}
    stages: [load]
    pitfalls:
      - "Both checks look at the state before any payment, so one card can satisfy both and then be missing for `cost2`."
      - "Both costs share one effect: a label set by `cost2` replaces one set by `cost1`."
      - It returns nothing after paying. When `RD.CostChoose` shows its menu it takes that for a cancellation and asks again.
    related: [RD.CostChoose]

  RD.CostChoose:
    fingerprints: ["acdbced4a888"]
    summary: "Joins two costs into one that pays either, asking the player when both are possible."
    details: "If only one can be paid, it is paid without a menu. After the menu, the card selection of a cost such as `RD.CostSendHandToGrave` can be cancelled, which goes back to the menu."
    params:
      - {name: hit1, type: integer, role: prompt, family: [HINTMSG], doc: String id of the menu entry for `cost1`.}
      - {name: cost1, type: function, role: cost, callback: *cost_call, doc: First alternative. It must return true once it has paid.}
      - {name: hit2, type: integer, role: prompt, family: [HINTMSG], doc: String id of the menu entry for `cost2`.}
      - {name: cost2, type: function, role: cost, callback: *cost_call, doc: Second alternative. It must return true once it has paid.}
    returns:
      - {type: function, role: cost, doc: A cost. With `chk` 0 it tells whether either check passes. Otherwise it pays one and returns nothing.}
    chooses: true
    stages: [load]
    pitfalls:
      - "Each cost must return true after it has paid. If both costs can be paid and the chosen one returns nothing, it counts as cancelled. The menu then opens again, and the player pays again. This happens with `RD.CostMerge`, a nested `RD.CostChoose` and a cost function of your own without `return true`."
      - "Older libraries do not record which cost was paid, so let each cost set a label if the effect needs to know. Newer ones take a fifth argument, `set_label`. If it is true, the effect's label becomes 1 or 2."
    related: [RD.CostMerge, RD.CostOnlyCondition, aux.SelectFromOptions]

  RD.CostSendSelfToExtra:
    fingerprints: ["0e1fb82e3e3c"]
    summary: Builds a cost that returns the effect's own card to the Extra Deck.
    returns:
      - *plain_cost
    stages: [load]
    pitfalls:
      - "The check is `Card.IsAbleToExtraAsCost`, so a Main Deck monster can never pay. Use `RD.CostSendSelfToDeck` for those."
    related: [RD.CostSendSelfToDeck]

  RD.CostSendHandToDeckTopOrBottom:
    fingerprints: ["f906d6c7ad9f"]
    summary: Builds a cost that places cards from your hand on the top or bottom of the Deck.
    details: "The player can never pick the effect's own card. After picking, the player chooses the top or the bottom for all the cards, and orders them when several go to one Deck."
    params: [*filter, *min, *max, *top_desc, *bottom_desc, *hand_confirm, *set_label_before, *set_object_before, *deck_label_after, *deck_object_after]
    returns:
      - *picking_cost
    chooses: true
    stages: [load]
    pitfalls:
      - *able_to_deck
    related: [RD.CostSendHandToDeckTop, RD.CostSendHandToDeckBottom, RD.CostSendMatchToDeckTopOrBottom]
