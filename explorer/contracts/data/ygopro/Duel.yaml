# The engine's Duel table. Entries without a summary are bare facts from the engine source.
format: 1
engine: ygopro
origin: engine
helpers:
  Duel.EnableGlobalFlag:
    min_args: 1
    params:
      - {name: flag, type: integer, family: [GLOBALFLAG]}
    returns: []
  Duel.GetLP:
    summary: "Reads a player's current Life Points."
    min_args: 1
    params:
      - {name: player, type: integer, role: player, doc: Whose LP to read.}
    returns:
      - {type: integer, doc: The LP total.}
  Duel.SetLP:
    min_args: 2
    params:
      - {name: player, type: integer, role: player}
      - {name: lp, type: integer|number}
    returns: []
    acts: true
  Duel.IsTurnPlayer:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
    returns:
      - {type: boolean}
  Duel.GetTurnPlayer:
    summary: Tells whose turn it is.
    min_args: 0
    returns:
      - {type: integer, role: player, doc: "0 or 1; compare it with `tp`."}
  Duel.GetTurnCount:
    summary: "Counts the turns begun so far, including the current one."
    min_args: 0
    params:
      - {name: player, type: integer, optional: true, role: player, doc: "Count only this player's turns. Leave it out to count both players'; an explicit nil means player 0."}
    returns:
      - {type: integer, doc: "1 during the first turn; 0 for a `player` who has not had a turn yet."}
  Duel.GetDrawCount:
    summary: "Tells how many cards a player's normal draw would take right now."
    details: "After the duel's first turn it is the largest of the duel's draw count and the player's `EFFECT_DRAW_COUNT` values, or 0 if one of those values is 0. The Rush rules register such an effect, which refills the turn player's hand to 5 and gives at least 1."
    min_args: 1
    params:
      - {name: player, type: integer, role: player, doc: The drawing player.}
    returns:
      - {type: integer, doc: The number of cards. From Master Rule 3 on it is 0 for the first player in turn 1.}
  Duel.RegisterEffect:
    summary: Puts an effect into force for a player instead of on a card.
    details: "The effect stays when its card leaves the field. `Effect.SetTargetRange` is read from `player`'s side."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: "A fully set-up effect, usually of `EFFECT_TYPE_FIELD`."}
      - {name: player, type: integer, role: player, doc: "Who the effect belongs to; `Effect.GetHandlerPlayer` then gives this player."}
    returns: []
    acts: true
    pitfalls:
      - "Without `Effect.SetReset` or a later `Effect.Reset` it normally lasts for the rest of the duel."
    related: [Card.RegisterEffect, Effect.SetReset]
  Duel.RegisterFlagEffect:
    summary: "Puts a marker (a flag effect) on a player, to remember that something happened."
    min_args: 5
    params:
      - {name: player, type: integer, role: player, doc: Who gets the marker.}
      - {name: id, type: integer, family: [FLAG, CARD], doc: "The number that names the marker, often the card's passcode."}
      - {name: reset, type: integer, family: [RESET, PHASE], doc: "When the marker expires, such as `RESET_PHASE+PHASE_END`; 0 keeps it for the duel."}
      - {name: property, type: integer, family: [EFFECT_FLAG], doc: Extra effect flags; usually 0.}
      - {name: count, type: integer, doc: "How many times the phase in `reset` must happen before it ends. 0 is treated as 1."}
      - {name: label, type: integer, optional: true, default: 0, doc: "A number to store, read with `Duel.GetFlagEffectLabel`."}
    returns:
      - {type: Effect, doc: "The effect that represents the marker."}
    acts: true
    pitfalls:
      - "Each call adds another marker, even with the same `id`."
    related: [Duel.GetFlagEffect, Duel.ResetFlagEffect, Card.RegisterFlagEffect]
  Duel.GetFlagEffect:
    summary: "Counts a player's markers (flag effects) with a given id."
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Whose markers to count.}
      - {name: id, type: integer, family: [FLAG, CARD], doc: "The number that names the marker, often the card's passcode."}
    returns:
      - {type: integer, doc: 0 when there is none.}
    pitfalls:
      - "0 is true in Lua, so compare the result with a number."
    related: [Duel.RegisterFlagEffect]
  Duel.ResetFlagEffect:
    summary: "Removes all of a player's markers with a given id."
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Whose markers to remove.}
      - {name: id, type: integer, family: [FLAG, CARD], doc: "The number that names the marker, often the card's passcode."}
    returns: []
    acts: true
    related: [Duel.RegisterFlagEffect]
  Duel.SetFlagEffectLabel:
    min_args: 3
    params:
      - {name: player, type: integer, role: player}
      - {name: id, type: integer, family: [FLAG, CARD]}
      - {name: label, type: integer}
    returns:
      - {type: boolean}
    acts: true
  Duel.GetFlagEffectLabel:
    min_args: 2
    params:
      - {name: player, type: integer, role: player}
      - {name: id, type: integer, family: [FLAG, CARD]}
    returns:
      - {type: integer|nil, repeats: true}
  Duel.Destroy:
    summary: "Destroys cards, unless an effect protects them or replaces the destruction."
    min_args: 2
    params:
      - {name: cards, type: Card|Group, doc: What to destroy.}
      - {name: reason, type: integer, family: [REASON], doc: "Usually `REASON_EFFECT`; the engine adds `REASON_DESTROY`."}
      - {name: destination, type: integer, optional: true, default: LOCATION_GRAVE, family: [LOCATION], doc: "Where the destroyed cards go: the hand, the Deck or banishment. Anything else, nil included, means the GY."}
      - {name: reason_player, type: integer, optional: true, family: [PLAYER], role: player, doc: "The player who is treated as doing this. If you leave it out, it is the player of the running effect."}
    returns:
      - {type: integer, doc: How many cards were destroyed; 0 when none was. A card destroyed in place of another does not count.}
    acts: true
    guarded: true
    pitfalls:
      - "A result of 0 is true in Lua; test it with `>0`."
    related: [Duel.GetOperatedGroup]
  Duel.Remove:
    min_args: 3
    params:
      - {name: cards, type: Card|Group}
      - {name: position, type: integer, optional: true, family: [POS]}
      - {name: reason, type: integer, family: [REASON]}
      - {name: reason_player, type: integer, optional: true, family: [PLAYER], role: player}
    returns:
      - {type: integer}
    acts: true
    guarded: true
  Duel.SendtoGrave:
    summary: "Sends cards to their owners' GYs without destroying them."
    min_args: 2
    params:
      - {name: cards, type: Card|Group, doc: What to send.}
      - {name: reason, type: integer, family: [REASON], doc: "Why it happens: usually `REASON_EFFECT`, or `REASON_COST` for a cost."}
      - {name: reason_player, type: integer, optional: true, family: [PLAYER], role: player, doc: "The player who is treated as doing this. If you leave it out, it is the player of the running effect."}
    returns:
      - {type: integer, doc: "How many cards were sent; 0 when none was. A card that is already there does not count."}
    acts: true
    guarded: true
    pitfalls:
      - "A card still counts in the result when an effect such as `EFFECT_TO_GRAVE_REDIRECT` sends it somewhere else. Use `Duel.GetOperatedGroup` to check where the cards are now."
    related: [Duel.GetOperatedGroup, Card.IsAbleToGrave, Duel.DiscardDeck]
  Duel.SendtoHand:
    summary: Adds or returns cards to a hand.
    min_args: 3
    params:
      - {name: cards, type: Card|Group, doc: What to move.}
      - {name: player, type: integer, optional: true, family: [PLAYER], role: player, doc: "Whose hand; nil sends each card to its owner's, but a card in `reason_player`'s Deck to that player's."}
      - {name: reason, type: integer, family: [REASON], doc: "Why it happens: usually `REASON_EFFECT`, or `REASON_COST` for a cost."}
      - {name: reason_player, type: integer, optional: true, family: [PLAYER], role: player, doc: "The player who is treated as doing this. If you leave it out, it is the player of the running effect."}
    returns:
      - {type: integer, doc: "How many cards were sent; 0 when none was. A card that is already there does not count."}
    acts: true
    guarded: true
    pitfalls:
      - "It does not show the cards to the opponent; follow it with `Duel.ConfirmCards`."
      - "Fusion Monsters and other Extra Deck monsters go to the Extra Deck instead, and still count in the result."
    related: [RD.SendToHandAndExists, Card.IsAbleToHand, Duel.GetOperatedGroup]
  Duel.SendtoDeck:
    summary: "Returns cards to the top or bottom of a Deck, or shuffles them in."
    min_args: 4
    params:
      - {name: cards, type: Card|Group, doc: What to return.}
      - {name: player, type: integer, optional: true, family: [PLAYER], role: player, doc: "Whose Deck; nil sends each card to its owner's."}
      - {name: sequence, type: integer, family: [SEQ], doc: "`SEQ_DECKTOP`, `SEQ_DECKBOTTOM` or `SEQ_DECKSHUFFLE`."}
      - {name: reason, type: integer, family: [REASON], doc: "Why it happens: usually `REASON_EFFECT`, or `REASON_COST` for a cost."}
      - {name: reason_player, type: integer, optional: true, family: [PLAYER], role: player, doc: "The player who is treated as doing this. If you leave it out, it is the player of the running effect."}
      - {name: send_activating, type: boolean, optional: true, default: false, doc: Also move an activated Spell or Trap that is waiting to go to the GY after the chain.}
    returns:
      - {type: integer, doc: "How many cards were sent; 0 when none was. A card that is already there does not count."}
    acts: true
    guarded: true
    pitfalls:
      - "With `SEQ_DECKSHUFFLE` the shuffle is only scheduled, and not even that after `Duel.DisableShuffleCheck`. Call `Duel.ShuffleDeck` before reading the Deck's order in the same effect."
      - "Fusion Monsters and other Extra Deck monsters go to the Extra Deck instead, and still count in the result."
    related: [Card.IsAbleToDeck, Duel.SortDecktop, Duel.GetOperatedGroup]
  Duel.SendtoExtraP:
    min_args: 3
    params:
      - {name: cards, type: Card|Group}
      - {name: player, type: integer, optional: true, family: [PLAYER], role: player}
      - {name: reason, type: integer, family: [REASON]}
    returns:
      - {type: integer}
    acts: true
    guarded: true
  Duel.GetOperatedGroup:
    summary: Gives the cards that the most recent action on cards really affected.
    details: "Drawing, destroying, sending, Tributing, `Duel.SpecialSummon`, `Duel.SSet` and changing position or control record their cards here. Some calls, such as `Duel.MoveSequence` and `Duel.MSet`, do not record the card they move, and picking Tributes can overwrite the record."
    min_args: 0
    returns:
      - {type: Group, doc: "A new group, possibly empty."}
    pitfalls:
      - "The next such action overwrites the record, so read it immediately."
      - "A `Duel.Draw` that is forbidden, or asks for 0 cards, leaves the previous record in place. Test the action's result first."
  Duel.Summon:
    min_args: 4
    params:
      - {name: player, type: integer, role: player}
      - {name: c, type: Card}
      - {name: ignore_count, type: boolean, optional: true}
      - {name: e, type: Effect, optional: true}
      - {name: min_tributes, type: integer, optional: true, default: 0}
      - {name: zone, type: integer, optional: true, default: '0x1f'}
    returns: []
    acts: true
    guarded: true
  Duel.SpecialSummonRule:
    min_args: 2
    params:
      - {name: player, type: integer, role: player}
      - {name: c, type: Card}
      - {name: summon_type, type: integer, optional: true, default: 0, family: [SUMMON_TYPE, SUMMON_VALUE]}
    returns: []
    acts: true
    guarded: true
  Duel.SynchroSummon:
    min_args: 3
    params:
      - {name: player, type: integer, role: player}
      - {name: c, type: Card}
      - {name: tuner, type: Card, optional: true}
      - {name: materials, type: Group, optional: true}
      - {name: min, type: integer, optional: true, default: 0}
      - {name: max, type: integer, optional: true, default: 0}
    returns: []
    acts: true
    guarded: true
  Duel.XyzSummon:
    min_args: 3
    params:
      - {name: player, type: integer, role: player}
      - {name: c, type: Card}
      - {name: materials, type: Group, optional: true}
      - {name: min, type: integer, optional: true, default: 0}
      - {name: max, type: integer, optional: true, default: 0}
    returns: []
    acts: true
    guarded: true
  Duel.LinkSummon:
    min_args: 3
    params:
      - {name: player, type: integer, role: player}
      - {name: c, type: Card}
      - {name: materials, type: Group, optional: true}
      - {name: required, type: Card, optional: true}
      - {name: min, type: integer, optional: true, default: 0}
      - {name: max, type: integer, optional: true, default: 0}
    returns: []
    acts: true
    guarded: true
  Duel.MSet:
    min_args: 4
    params:
      - {name: player, type: integer, role: player}
      - {name: c, type: Card}
      - {name: ignore_count, type: boolean, optional: true}
      - {name: e, type: Effect, optional: true}
      - {name: min_tributes, type: integer, optional: true, default: 0}
      - {name: zone, type: integer, optional: true, default: '0x1f'}
    returns: []
    acts: true
    guarded: true
  Duel.SSet:
    summary: Sets Spells and Traps face-down on the field.
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Who Sets them and picks the zones.}
      - {name: cards, type: Card|Group, doc: What to Set.}
      - {name: to_player, type: integer, optional: true, role: player, doc: "Whose field; `player`'s when left out."}
      - {name: confirm, type: boolean, optional: true, default: true, doc: "Reveal the Set cards. Passing nil means false."}
      - {name: zone, type: integer, optional: true, default: "0xff", doc: Bit mask of the Spell & Trap Zones allowed; 0 allows any. Only forks of the engine read it.}
    returns:
      - {type: integer, doc: How many cards were Set.}
    acts: true
    guarded: true
    related: [Card.IsSSetable, Duel.GetLocationCount]
  Duel.CreateToken:
    summary: "Makes a new card from a passcode, outside every location."
    details: "Any passcode works, not only a Token's. The card enters play only when another call moves it."
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Its owner and controller.}
      - {name: code, type: integer, family: [CARD], role: passcode, doc: Passcode of the card to make.}
    returns:
      - {type: Card, doc: The new card.}
    acts: true
    guarded: true
  Duel.SpecialSummon:
    summary: "Special Summons monsters, all at the same moment."
    details: "The summoning player picks the zones, and the position when `position` allows several."
    min_args: 7
    params:
      - {name: cards, type: Card|Group, doc: The monsters.}
      - {name: summon_type, type: integer, family: [SUMMON_TYPE, SUMMON_VALUE], doc: "0 for a plain Special Summon, or a kind such as `SUMMON_TYPE_FUSION`."}
      - {name: player, type: integer, role: player, doc: Who summons.}
      - {name: to_player, type: integer, role: player, doc: Whose field they go to.}
      - {name: no_check, type: boolean, optional: true, doc: "Ignore the monsters' summoning conditions."}
      - {name: no_limit, type: boolean, optional: true, doc: Ignore the rule that a monster must first have been summoned properly.}
      - {name: position, type: integer, family: [POS], doc: "The allowed positions, such as `POS_FACEUP`."}
      - {name: zone, type: integer, optional: true, default: '0xff', doc: "Bit mask of the zones allowed; bit 0 is the leftmost. Passing nil means 0."}
    returns:
      - {type: integer, doc: How many monsters were summoned.}
    acts: true
    guarded: true
    pitfalls:
      - "A result of 0 is true in Lua; test it with `>0`."
    related: [Card.IsCanBeSpecialSummoned, Duel.GetMZoneCount, RD.SelectAndSpecialSummon]
  Duel.SpecialSummonStep:
    min_args: 7
    params:
      - {name: c, type: Card}
      - {name: summon_type, type: integer, family: [SUMMON_TYPE, SUMMON_VALUE]}
      - {name: player, type: integer, role: player}
      - {name: to_player, type: integer, role: player}
      - {name: no_check, type: boolean, optional: true}
      - {name: no_limit, type: boolean, optional: true}
      - {name: position, type: integer, family: [POS]}
      - {name: zone, type: integer, optional: true, default: '0xff'}
    returns:
      - {type: boolean}
    acts: true
    guarded: true
  Duel.SpecialSummonComplete:
    min_args: 0
    returns:
      - {type: integer}
    acts: true
    guarded: true
  Duel.IsCanAddCounter:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: counter, type: integer, optional: true, family: [COUNTER]}
      - {name: count, type: integer, optional: true}
      - {name: c, type: Card, optional: true}
    returns:
      - {type: boolean}
  Duel.RemoveCounter:
    min_args: 6
    params:
      - {name: player, type: integer, role: player}
      - {name: s_side, type: integer}
      - {name: o_side, type: integer}
      - {name: counter, type: integer, family: [COUNTER]}
      - {name: count, type: integer}
      - {name: reason, type: integer, family: [REASON]}
    returns:
      - {type: boolean}
    prompts: true
    acts: true
    guarded: true
  Duel.IsCanRemoveCounter:
    min_args: 6
    params:
      - {name: player, type: integer, role: player}
      - {name: s_side, type: integer}
      - {name: o_side, type: integer}
      - {name: counter, type: integer, family: [COUNTER]}
      - {name: count, type: integer}
      - {name: reason, type: integer, family: [REASON]}
    returns:
      - {type: boolean}
  Duel.GetCounter:
    min_args: 4
    params:
      - {name: player, type: integer, role: player}
      - {name: s_side, type: integer}
      - {name: o_side, type: integer}
      - {name: counter, type: integer, family: [COUNTER]}
    returns:
      - {type: integer}
  Duel.ChangePosition:
    summary: "Changes the battle position of monsters, or turns cards face-down."
    details: "With two arguments `position` applies to every card. With more, each card's new position depends on its current one."
    min_args: 2
    params:
      - {name: cards, type: Card|Group, doc: The cards to turn.}
      - {name: position, type: integer, family: [POS], doc: "New position for cards in face-up Attack Position, and for each case below that is left out."}
      - {name: from_facedown_attack, type: integer, optional: true, family: [POS], doc: New position for cards in face-down Attack Position.}
      - {name: from_faceup_defense, type: integer, optional: true, family: [POS], doc: New position for cards in face-up Defense Position.}
      - {name: from_facedown_defense, type: integer, optional: true, family: [POS], doc: New position for cards in face-down Defense Position.}
      - {name: no_flip_effect, type: boolean, optional: true, default: false, doc: Flip effects of monsters turned face-up do not trigger.}
    returns:
      - {type: integer, doc: "How many cards changed position, not counting Trap Monsters turned face-down."}
    acts: true
    guarded: true
    related: [RD.ChangePosition]
  Duel.Release:
    summary: Tributes cards.
    min_args: 2
    params:
      - {name: cards, type: Card|Group, doc: What to Tribute.}
      - {name: reason, type: integer, family: [REASON], doc: "Such as `REASON_COST`, or `REASON_SUMMON+REASON_MATERIAL` for a Tribute Summon; the engine adds `REASON_RELEASE`."}
      - {name: reason_player, type: integer, optional: true, family: [PLAYER], role: player, doc: "The player who is treated as doing this. If you leave it out, it is the player of the running effect."}
    returns:
      - {type: integer, doc: How many cards were Tributed.}
    acts: true
    guarded: true
    related: [Duel.SelectTribute]
  Duel.MoveToField:
    summary: Places a card on the field without summoning or activating it.
    min_args: 6
    params:
      - {name: c, type: Card, doc: The card to place.}
      - {name: player, type: integer, role: player, doc: Who moves it and picks the zone.}
      - {name: to_player, type: integer, role: player, doc: Whose field.}
      - {name: location, type: integer, family: [LOCATION], doc: "`LOCATION_MZONE`, `LOCATION_SZONE`, `LOCATION_FZONE` or `LOCATION_PZONE`."}
      - {name: position, type: integer, family: [POS], doc: "The allowed positions in a Monster Zone; elsewhere, the position itself."}
      - {name: enable, type: boolean, optional: true, doc: "Switch the card's effects on at once."}
      - {name: zone, type: integer, optional: true, default: '0xff', doc: "Bit mask of the zones allowed; bit 0 is the leftmost. Passing nil means 0."}
    returns:
      - {type: boolean, doc: "Whether the card was placed. A card already in that location on that field is not moved, and the result is then meaningless."}
    acts: true
    guarded: true
  Duel.ReturnToField:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: position, type: integer, optional: true, family: [POS]}
      - {name: zone, type: integer, optional: true, default: '0xff'}
    returns:
      - {type: boolean|nil}
    acts: true
    guarded: true
  Duel.MoveSequence:
    summary: Moves a card to another place within its current location.
    details: "The card stays where it is when the running effect cannot affect it, or when the chosen zone is not free."
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to move.}
      - {name: sequence, type: integer, family: [SEQ], doc: "In the Deck, `SEQ_DECKTOP` (0) or `SEQ_DECKBOTTOM` (1); on the field, the zone's index."}
    returns: []
    acts: true
    related: [Duel.SortDecktop]
  Duel.SwapSequence:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: other, type: Card}
    returns: []
    acts: true
  Duel.Activate:
    min_args: 1
    params:
      - {name: e, type: Effect}
    returns: []
    acts: true
    guarded: true
  Duel.SetChainLimit:
    summary: Restricts what may be activated in direct response to the current activation.
    details: "Call it from the target function or on `EVENT_CHAINING`. The limit is dropped once another link is added or the chain resolves."
    min_args: 1
    params:
      - {name: limit, type: function, role: condition, callback: {args: [e Effect, rp integer, tp integer], returns: boolean}, stages: [continuous], doc: "Returns true to let `tp` activate `e`; `rp` is the player who set the limit."}
    returns: []
    acts: true
    related: [Duel.SetChainLimitTillChainEnd]
  Duel.SetChainLimitTillChainEnd:
    summary: Restricts what may be activated until the end of the chain.
    details: "Called as a summon succeeds outside a chain, it covers the responses to that summon. After a summon by an effect the limit ends with that chain, so set it on `EVENT_CHAIN_END` instead."
    min_args: 1
    params:
      - {name: limit, type: function, role: condition, callback: {args: [re Effect, limiter integer, activator integer], returns: boolean}, stages: [continuous], doc: "Returns true to let `activator` activate `re`; `limiter` is the player who set the limit."}
    returns: []
    acts: true
    related: [Duel.SetChainLimit]
  Duel.GetChainMaterial:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
    returns:
      - {type: Effect|nil}
  Duel.ConfirmDecktop:
    summary: Shows the top cards of a Deck to both players.
    details: "The cards stay in the Deck. Get them with `Duel.GetDecktopGroup`."
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Whose Deck.}
      - {name: count, type: integer, doc: How many; a shorter Deck is shown whole.}
      - {name: reason, type: integer, optional: true, family: [REASON], doc: The reason of the excavation event. Only forks of the engine read it.}
    returns: []
    acts: true
    related: [Duel.GetDecktopGroup, Duel.SortDecktop, Duel.DisableShuffleCheck]
  Duel.ConfirmExtratop:
    min_args: 2
    params:
      - {name: player, type: integer, role: player}
      - {name: count, type: integer}
    returns: []
    acts: true
  Duel.ConfirmCards:
    summary: Shows cards to a player without moving them.
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: "Who gets to look: `1-tp` to reveal your own cards."}
      - {name: cards, type: Card|Group, doc: What to show; an empty group does nothing.}
      - {name: skip_panel, type: boolean, optional: true, default: false, doc: Ask the client not to open its card list window.}
    returns: []
    acts: true
    pitfalls:
      - "It does not shuffle a hand that was shown; call `Duel.ShuffleHand`."
  Duel.SortDecktop:
    summary: Lets a player put the top cards of a Deck in any order.
    details: "To put them on the bottom in that order, follow it with one `Duel.MoveSequence` of the top card for each."
    min_args: 3
    params:
      - {name: chooser, type: integer, role: player, doc: Who sees and orders the cards.}
      - {name: player, type: integer, role: player, doc: Whose Deck.}
      - {name: count, type: integer, doc: How many; below 1 does nothing.}
    returns: []
    prompts: true
    acts: true
    guarded: true
    related: [Duel.MoveSequence]
  Duel.CheckEvent:
    min_args: 1
    params:
      - {name: event, type: integer, family: [EVENT, PHASE, CARD]}
      - {name: get_info, type: boolean, optional: true, default: false}
    returns:
      - {type: boolean}
      - {type: Group|nil}
      - {type: integer|nil}
      - {type: integer|nil}
      - {type: Effect|nil}
      - {type: integer|nil}
      - {type: integer|nil}
  Duel.RaiseEvent:
    summary: "Announces an event, so that field effects waiting for it can trigger."
    min_args: 7
    params:
      - {name: cards, type: Card|Group, doc: "The event's cards, passed to callbacks as `eg`."}
      - {name: event, type: integer, family: [EVENT, PHASE, CARD], doc: "The code to raise; a card's own event is `EVENT_CUSTOM` plus its passcode."}
      - {name: re, type: Effect, optional: true, doc: The effect that caused it.}
      - {name: r, type: integer, optional: true, family: [REASON], doc: The reason flags.}
      - {name: rp, type: integer, optional: true, family: [PLAYER], role: player, doc: The player who caused it.}
      - {name: ep, type: integer, optional: true, family: [PLAYER], role: player, doc: The player it happened to.}
      - {name: ev, type: integer, optional: true, doc: A number that goes with it.}
    returns: []
    acts: true
    guarded: true
    pitfalls:
      - "The order differs from a callback's `eg, ep, ev, re, r, rp`: `ep` and `ev` come last here."
      - "Effects of `EFFECT_TYPE_SINGLE` do not see it; they need `Duel.RaiseSingleEvent`."
  Duel.RaiseSingleEvent:
    min_args: 7
    params:
      - {name: c, type: Card}
      - {name: event, type: integer, family: [EVENT, PHASE, CARD]}
      - {name: re, type: Effect, optional: true}
      - {name: r, type: integer, optional: true, family: [REASON]}
      - {name: rp, type: integer, optional: true, family: [PLAYER], role: player}
      - {name: ep, type: integer, optional: true, family: [PLAYER], role: player}
      - {name: ev, type: integer, optional: true}
    returns: []
    acts: true
    guarded: true
  Duel.CheckTiming:
    min_args: 1
    params:
      - {name: timing, type: integer, family: [TIMING]}
    returns:
      - {type: boolean}
  Duel.IsEnvironment:
    min_args: 1
    params:
      - {name: code, type: integer, family: [CARD], role: passcode}
      - {name: player, type: integer, optional: true, default: PLAYER_ALL, family: [PLAYER], role: player}
      - {name: location, type: integer, optional: true, default: LOCATION_ONFIELD, family: [LOCATION]}
    returns:
      - {type: boolean}
  Duel.Win:
    min_args: 2
    params:
      - {name: player, type: integer, family: [PLAYER], role: player}
      - {name: win_reason, type: integer}
    returns: []
    acts: true
  Duel.Draw:
    summary: Makes a player draw from the top of their Deck.
    min_args: 3
    params:
      - {name: player, type: integer, role: player, doc: Who draws.}
      - {name: count, type: integer, doc: How many cards.}
      - {name: reason, type: integer, family: [REASON], doc: "Usually `REASON_EFFECT`. `REASON_RULE` ignores effects that forbid drawing."}
    returns:
      - {type: integer, doc: How many cards were drawn.}
    acts: true
    guarded: true
    pitfalls:
      - "A player who must draw more cards than their Deck holds normally loses; check with `Duel.IsPlayerCanDraw`."
    related: [Duel.IsPlayerCanDraw, RD.TargetDraw, Duel.GetOperatedGroup]
  Duel.Damage:
    summary: "Inflicts damage on a player, after effects that change, reflect or reverse it."
    min_args: 3
    params:
      - {name: player, type: integer, role: player, doc: Who takes the damage.}
      - {name: amount, type: integer|number, doc: "The amount of LP; a fraction is dropped and a negative number counts as 0."}
      - {name: reason, type: integer, family: [REASON], doc: "Why it happens: usually `REASON_EFFECT`, or `REASON_COST` for a cost."}
      - {name: step, type: boolean, optional: true, default: false, doc: "If true, the LP change waits until `Duel.RDComplete`, so that several changes happen together."}
    returns:
      - {type: integer, doc: "The damage that was taken, or that is waiting because of `step`. It is 0 when the damage was prevented or turned into an LP gain. Without `step`, reflected damage gives 0 too."}
    acts: true
    guarded: true
    pitfalls:
      - "A result of 0 is true in Lua; test it with `>0`."
    related: [RD.TargetDamage, Duel.RDComplete, Duel.PayLPCost]
  Duel.Recover:
    summary: "Increases a player's LP."
    min_args: 3
    params:
      - {name: player, type: integer, role: player, doc: Who gains the LP.}
      - {name: amount, type: integer|number, doc: "The amount of LP; a fraction is dropped and a negative number counts as 0."}
      - {name: reason, type: integer, family: [REASON], doc: "Why it happens: usually `REASON_EFFECT`, or `REASON_COST` for a cost."}
      - {name: step, type: boolean, optional: true, default: false, doc: "If true, the LP change waits until `Duel.RDComplete`, so that several changes happen together."}
    returns:
      - {type: integer, doc: "The LP that was gained, or that is waiting because of `step`. It is 0 when the gain was turned into damage. A player at 0 LP or less gains nothing, and LP cannot go above the 32-bit limit. In both cases the full amount is still returned."}
    acts: true
    guarded: true
    pitfalls:
      - "A result of 0 is true in Lua; test it with `>0`."
    related: [RD.TargetRecover, Duel.RDComplete]
  Duel.RDComplete:
    summary: "Applies the LP changes that `Duel.Damage` and `Duel.Recover` held back with `step`."
    details: "Here \"RD\" means \"recover and damage\". It is not related to the `RD` library."
    min_args: 0
    returns: []
    acts: true
    related: [Duel.Damage, Duel.Recover]
  Duel.Equip:
    summary: "Equips a card to a monster, moving it to a Spell & Trap Zone if needed."
    min_args: 3
    params:
      - {name: player, type: integer, role: player, doc: Who equips it and supplies the zone.}
      - {name: c, type: Card, doc: The card that becomes the equipment.}
      - {name: target, type: Card, doc: The face-up monster that receives it.}
      - {name: face_up, type: boolean, optional: true, default: true, doc: "Place it face-up, unless it is equipped already; false keeps it as it is. Passing nil means false."}
      - {name: step, type: boolean, optional: true, default: false, doc: "Hold back the equip event until `Duel.EquipComplete`."}
    returns:
      - {type: boolean, doc: Whether it was equipped.}
    acts: true
    guarded: true
    pitfalls:
      - "If the target is not a face-up monster on the field, or `c` needs a zone and none is free, `c` is sent to the GY. Nothing happens if `c` is the target itself, or is unaffected by the running effect."
    related: [Duel.EquipComplete]
  Duel.EquipComplete:
    summary: "Finishes the `Duel.Equip` calls made with `step`: switches on the face-up equipment's effects and raises `EVENT_EQUIP` for them together."
    min_args: 0
    returns: []
    acts: true
    related: [Duel.Equip]
  Duel.GetControl:
    summary: "Moves monsters to a player's field and control."
    min_args: 2
    params:
      - {name: cards, type: Card|Group, doc: The monsters.}
      - {name: player, type: integer, role: player, doc: The new controller.}
      - {name: phase, type: integer, optional: true, default: 0, family: [PHASE, RESET], doc: "The phase in which control returns, such as `PHASE_END`; 0 for no time limit."}
      - {name: count, type: integer, optional: true, default: 0, doc: "How many times that phase must happen before control returns. With 0 there is no time limit, so pass at least 1 when you pass `phase`."}
      - {name: zone, type: integer, optional: true, default: '0xff', doc: "Bit mask of the zones allowed; bit 0 is the leftmost. Passing nil means 0."}
    returns:
      - {type: integer, doc: How many monsters changed control.}
    acts: true
    guarded: true
    pitfalls:
      - "Despite its name it is an action, not a getter; that is `Card.GetControler`."
    related: [Card.IsControlerCanBeChanged]
  Duel.SwapControl:
    min_args: 2
    params:
      - {name: cards, type: Card|Group}
      - {name: others, type: Card|Group}
      - {name: phase, type: integer, optional: true, default: 0, family: [PHASE, RESET]}
      - {name: count, type: integer, optional: true, default: 0}
    returns:
      - {type: boolean}
    acts: true
    guarded: true
  Duel.CheckLPCost:
    summary: Tests whether a player can pay an amount of LP.
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Who would pay.}
      - {name: cost, type: integer, doc: "The amount, before effects that change LP costs."}
      - {name: must_pay, type: boolean, optional: true, default: false, doc: "Require real LP, ignoring effects that replace the payment."}
    returns:
      - {type: boolean, doc: "True also when it would take exactly all their LP; false for a `cost` of 0 or less."}
    related: [Duel.PayLPCost, RD.CostPayLP]
  Duel.PayLPCost:
    summary: "Makes a player pay LP, which is not damage."
    details: "When an effect can replace the payment, the engine may ask the player which way to pay."
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Who pays.}
      - {name: cost, type: integer, doc: "The amount, before effects that change LP costs."}
      - {name: must_pay, type: boolean, optional: true, default: false, doc: "Require real LP, ignoring effects that replace the payment."}
    returns: []
    acts: true
    guarded: true
    pitfalls:
      - "A player who cannot afford it pays no LP and no error is raised; test with `Duel.CheckLPCost`."
    related: [Duel.CheckLPCost, RD.CostPayLP]
  Duel.DiscardDeck:
    summary: Sends the top cards of a Deck to the GY.
    min_args: 3
    params:
      - {name: player, type: integer, role: player, doc: Whose Deck.}
      - {name: count, type: integer, doc: How many; a shorter Deck sends what it has.}
      - {name: reason, type: integer, family: [REASON], doc: "Why it happens: usually `REASON_EFFECT`, or `REASON_COST` for a cost."}
    returns:
      - {type: integer, doc: How many cards left the Deck.}
    acts: true
    guarded: true
    pitfalls:
      - "A card still counts in the result when an effect sends it somewhere else. Use `Duel.GetOperatedGroup` to check where the cards are now."
    related: [Duel.IsPlayerCanDiscardDeck, Duel.GetOperatedGroup, RD.SendDeckTopToGraveAndExists]
  Duel.DiscardHand:
    min_args: 5
    params:
      - {name: player, type: integer, role: player}
      - {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], extra: true, returns: boolean}}
      - {name: min, type: integer}
      - {name: max, type: integer}
      - {name: reason, type: integer, family: [REASON]}
      - {name: except, type: Card|Group, optional: true}
      - {name: "...", label: arguments, type: any, optional: true}
    returns:
      - {type: integer}
    prompts: true
    acts: true
    guarded: true
  Duel.DisableShuffleCheck:
    summary: Stops the automatic shuffle that follows taking cards from a Deck or adding cards to a hand.
    details: "It lasts for the rest of the running cost, target or operation function. Use it for excavated cards, so that the rest of the Deck keeps its order."
    min_args: 0
    params:
      - {name: disable, type: boolean, optional: true, default: true, doc: "false switches the automatic shuffle back on. Passing nil means false."}
    returns: []
    pitfalls:
      - Call it before moving the cards; it does not cancel a shuffle that is already due.
  Duel.DisableSelfDestroyCheck:
    min_args: 0
    params:
      - {name: disable, type: boolean, optional: true, default: true}
    returns: []
  Duel.RevealSelectDeckSequence:
    min_args: 0
    params:
      - {name: reveal, type: boolean, optional: true, default: true}
    returns: []
  Duel.ShuffleDeck:
    summary: "Shuffles a Deck at once, without waiting for the automatic shuffle; a duel set up with no shuffling keeps the order."
    min_args: 1
    params:
      - {name: player, type: integer, role: player, doc: Whose Deck.}
    returns: []
    acts: true
  Duel.ShuffleExtra:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
    returns: []
    acts: true
  Duel.ShuffleHand:
    summary: "Shuffles a hand, so that the opponent cannot track cards they saw."
    details: A hand whose cards are all public is not shuffled.
    min_args: 1
    params:
      - {name: player, type: integer, role: player, doc: Whose hand.}
    returns: []
    acts: true
  Duel.ShuffleSetCard:
    summary: Randomly swaps face-down cards among the zones they occupy.
    min_args: 1
    params:
      - {name: g, type: Group, doc: "Face-down cards of one player, all in Main Monster Zones or all in Spell & Trap Zones."}
    returns: []
    acts: true
    pitfalls:
      - "One face-up card, or one from another player or location, makes the whole call do nothing."
  Duel.ChangeAttacker:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: ignore_count, type: boolean, optional: true, default: false}
    returns: []
    acts: true
  Duel.ChangeAttackTarget:
    summary: Redirects the current attack.
    min_args: 1
    params:
      - {name: c, type: Card, optional: true, doc: The new target; nil makes it a direct attack.}
    returns:
      - {type: boolean, doc: "False when there is no attack that can go on, or the attacker cannot attack that target."}
    acts: true
    related: [Duel.GetAttackTarget]
  Duel.CalculateDamage:
    min_args: 2
    params:
      - {name: attacker, type: Card}
      - {name: target, type: Card, optional: true}
      - {name: new_attack, type: boolean, optional: true, default: false}
    returns: []
    acts: true
    guarded: true
  Duel.GetBattleDamage:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
    returns:
      - {type: integer}
  Duel.ChangeBattleDamage:
    min_args: 2
    params:
      - {name: player, type: integer, role: player}
      - {name: damage, type: integer}
      - {name: only_if_damaged, type: boolean, optional: true, default: true}
    returns: []
    acts: true
  Duel.ChangeTargetCard:
    min_args: 2
    params:
      - {name: link, type: integer}
      - {name: g, type: Group}
    returns: []
    acts: true
  Duel.ChangeTargetPlayer:
    min_args: 2
    params:
      - {name: link, type: integer}
      - {name: player, type: integer, role: player}
    returns: []
    acts: true
  Duel.ChangeTargetParam:
    min_args: 2
    params:
      - {name: link, type: integer}
      - {name: value, type: integer}
    returns: []
    acts: true
  Duel.BreakEffect:
    summary: Marks the word "then" between two parts of an effect; under the Rush rules it does nothing.
    details: >-
      Under the standard rules, the actions after the call count as happening later than those before it, so optional
      "when" triggers miss their timing. `RD.OverrideFunction` replaces it with an empty function as a Rush duel starts.
    min_args: 0
    returns: []
    acts: true
    guarded: true
    pitfalls:
      - "Rush cards still call it, but it has no effect on timing in a Rush Duel."
    related: [RD.OverrideFunction]
  Duel.ChangeChainOperation:
    min_args: 2
    params:
      - {name: link, type: integer}
      - {name: operation, type: function, role: operation, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer]}, stages: [resolution]}
    returns: []
    acts: true
  Duel.NegateActivation:
    min_args: 1
    params:
      - {name: link, type: integer}
    returns:
      - {type: boolean}
    acts: true
  Duel.NegateEffect:
    summary: "Negates the effect of a chain link, while its activation stands."
    min_args: 1
    params:
      - {name: link, type: integer, doc: "The link's number: `ev` in a chain event, or 0 for the newest."}
      - {name: forced, type: boolean, optional: true, default: false, doc: "Accepted, but this engine version does not use it."}
    returns:
      - {type: boolean, doc: False when it cannot be negated or already is.}
    acts: true
  Duel.NegateRelatedChain:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: reset, type: integer, family: [RESET, PHASE]}
    returns: []
    acts: true
  Duel.NegateSummon:
    min_args: 1
    params:
      - {name: cards, type: Card|Group}
    returns: []
    acts: true
  Duel.IncreaseSummonedCount:
    min_args: 0
    params:
      - {name: c, type: Card, optional: true}
    returns: []
    acts: true
  Duel.CheckSummonedCount:
    min_args: 0
    params:
      - {name: c, type: Card, optional: true}
    returns:
      - {type: boolean}
  Duel.GetLocationCount:
    summary: "Counts a player's free Main Monster Zones or Spell & Trap Zones."
    details: "Disabled zones are not free. The Rush rules disable the outer two columns, which leaves 3 of each."
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Whose field.}
      - {name: location, type: integer, family: [LOCATION], doc: "`LOCATION_MZONE` or `LOCATION_SZONE`; anything else counts no zones."}
      - {name: use_player, type: integer, optional: true, family: [PLAYER], role: player, doc: "Who would use the zone; when left out, the player of the running effect."}
      - {name: purpose, type: integer, optional: true, default: LOCATION_REASON_TOFIELD, family: [LOCATION_REASON], doc: "`LOCATION_REASON_CONTROL` when the zone is for a change of control. Passing nil means 0."}
      - {name: zone, type: integer, optional: true, default: '0xff', doc: "Bit mask of the zones allowed; bit 0 is the leftmost. Passing nil means 0."}
    returns:
      - {type: integer, doc: The number of usable zones; it can be negative under an effect that limits zones.}
      - {type: integer, doc: Bit mask of the zones that cannot be used.}
    pitfalls:
      - "It returns two values. If it is the last argument of another call, both are passed. Put it in parentheses to pass only the first."
    related: [Duel.GetMZoneCount, Duel.GetLocationCountFromEx]
  Duel.GetMZoneCount:
    summary: "Counts a player's free Main Monster Zones, optionally as if some cards had left."
    details: "The Rush rules disable the outer two columns, so the count is at most 3."
    min_args: 1
    params:
      - {name: player, type: integer, role: player, doc: Whose field.}
      - {name: leaving, type: Card|Group, optional: true, doc: "Cards to treat as already gone, such as those a cost will send away."}
      - {name: use_player, type: integer, optional: true, family: [PLAYER], role: player, doc: "The player who would use the zone. If you leave it out, it is the player of the running effect. If you pass nil, it is player 0."}
      - {name: purpose, type: integer, optional: true, default: LOCATION_REASON_TOFIELD, family: [LOCATION_REASON], doc: "`LOCATION_REASON_CONTROL` when the zone is for a change of control. Passing nil means 0."}
      - {name: zone, type: integer, optional: true, default: '0xff', doc: "Bit mask of the zones allowed; bit 0 is the leftmost. Passing nil means 0."}
    returns:
      - {type: integer, doc: The number of usable zones; it can be negative under an effect that limits zones.}
      - {type: integer, doc: Bit mask of the zones that cannot be used.}
    pitfalls:
      - "It returns two values. If it is the last argument of another call, both are passed. Put it in parentheses to pass only the first."
    related: [Duel.GetLocationCount, Duel.GetLocationCountFromEx]
  Duel.GetSZoneCount:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: leaving, type: Card|Group, optional: true}
      - {name: use_player, type: integer, optional: true, family: [PLAYER], role: player}
      - {name: purpose, type: integer, optional: true, default: LOCATION_REASON_TOFIELD, family: [LOCATION_REASON]}
      - {name: zone, type: integer, optional: true, default: '0xff'}
    returns:
      - {type: integer}
      - {type: integer}
  Duel.GetLocationCountFromEx:
    summary: Counts the zones that a monster from the Extra Deck could be summoned to.
    min_args: 1
    params:
      - {name: player, type: integer, role: player, doc: Whose field.}
      - {name: use_player, type: integer, optional: true, family: [PLAYER], role: player, doc: "Who would use the zone; when left out, the player of the running effect."}
      - {name: leaving, type: Card|Group, optional: true, doc: "Cards to treat as already gone, such as those a cost will send away."}
      - {name: monster, type: Card|integer, optional: true, family: [TYPE], doc: "The monster to summon, or just its type, such as `TYPE_FUSION`."}
      - {name: zone, type: integer, optional: true, default: '0xff', doc: "Bit mask of the zones allowed; bit 0 is the leftmost. Passing nil means 0."}
    returns:
      - {type: integer, doc: The number of usable zones; it can be negative under an effect that limits zones.}
      - {type: integer, doc: Bit mask of the zones that cannot be used.}
    pitfalls:
      - "`leaving` is the third argument here but the second of `Duel.GetMZoneCount`."
    related: [Duel.GetMZoneCount]
  Duel.GetUsableMZoneCount:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: use_player, type: integer, optional: true, family: [PLAYER], role: player}
    returns:
      - {type: integer}
  Duel.GetLinkedGroup:
    min_args: 3
    params:
      - {name: player, type: integer, role: player}
      - {name: s_side, type: integer}
      - {name: o_side, type: integer}
    returns:
      - {type: Group}
  Duel.GetLinkedGroupCount:
    min_args: 3
    params:
      - {name: player, type: integer, role: player}
      - {name: s_side, type: integer}
      - {name: o_side, type: integer}
    returns:
      - {type: integer}
  Duel.GetLinkedZone:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
    returns:
      - {type: integer}
  Duel.GetFieldCard:
    min_args: 3
    params:
      - {name: player, type: integer, role: player}
      - {name: location, type: integer, family: [LOCATION]}
      - {name: sequence, type: integer}
    returns:
      - {type: Card|nil}
  Duel.CheckLocation:
    min_args: 3
    params:
      - {name: player, type: integer, role: player}
      - {name: location, type: integer, family: [LOCATION]}
      - {name: sequence, type: integer}
    returns:
      - {type: boolean}
  Duel.GetCurrentChain:
    summary: Counts the links of the current chain.
    min_args: 0
    returns:
      - {type: integer, doc: "0 outside a chain; while a link resolves, that link's number."}
  Duel.GetReadyChain:
    min_args: 0
    returns:
      - {type: integer}
  Duel.GetChainInfo:
    summary: "Reads details of a chain link, such as its effect or the player and number stored at activation."
    min_args: 1
    params:
      - {name: link, type: integer, doc: "The link's number, or 0 for the one being activated or resolved. In a continuous effect's target or operation, 0 means that effect's own record instead."}
      - {name: "...", label: fields, type: integer, optional: true, family: [CHAININFO], doc: "One `CHAININFO_*` constant for each value wanted."}
    returns:
      - {type: any, repeats: true, doc: "One value for each constant, in order. It is an Effect for `CHAININFO_TRIGGERING_EFFECT` and `CHAININFO_DISABLE_REASON`, a Group for `CHAININFO_TARGET_CARDS`, and an integer for the others. An Effect or Group that is not set is nil. Nothing is returned when there is no chain link to read."}
    pitfalls:
      - Pass the constants as separate arguments; added together they do not give several values.
      - The group of target cards is read-only; clone it before changing it.
    related: [Duel.SetTargetPlayer, Duel.SetTargetParam, Duel.SetTargetCard]
  Duel.GetChainEvent:
    min_args: 1
    params:
      - {name: link, type: integer}
    returns:
      - {type: Group|nil}
      - {type: integer, role: player}
      - {type: integer}
      - {type: Effect|nil}
      - {type: integer, family: [REASON]}
      - {type: integer, role: player}
  Duel.GetFirstTarget:
    min_args: 0
    returns:
      - {type: Card, repeats: true}
  Duel.GetTargetsRelateToChain:
    min_args: 0
    returns:
      - {type: Group}
  Duel.IsPhase:
    min_args: 1
    params:
      - {name: phase, type: integer, family: [PHASE]}
    returns:
      - {type: boolean}
  Duel.IsMainPhase:
    min_args: 0
    returns:
      - {type: boolean}
  Duel.IsBattlePhase:
    min_args: 0
    returns:
      - {type: boolean}
  Duel.GetCurrentPhase:
    summary: Tells which phase or battle step the turn is in.
    details: The Rush rules skip the Standby Phase and Main Phase 2.
    min_args: 0
    returns:
      - {type: integer, family: [PHASE], doc: "One `PHASE_*` constant; 0 before the first turn begins."}
    pitfalls:
      - "The Battle Phase has several values, from `PHASE_BATTLE_START` to `PHASE_BATTLE`; test the range."
  Duel.SkipPhase:
    min_args: 4
    params:
      - {name: player, type: integer, role: player}
      - {name: phase, type: integer, family: [PHASE]}
      - {name: reset, type: integer, family: [RESET, PHASE]}
      - {name: count, type: integer}
      - {name: value, type: integer, optional: true, default: 0}
    returns: []
    acts: true
  Duel.IsDamageCalculated:
    min_args: 0
    returns:
      - {type: boolean}
  Duel.GetAttacker:
    summary: Gives the monster making the current attack.
    min_args: 0
    returns:
      - {type: Card|nil, doc: "The attacker, or nil when there is none."}
    related: [Duel.GetAttackTarget]
  Duel.GetAttackTarget:
    summary: Gives the monster being attacked.
    min_args: 0
    returns:
      - {type: Card|nil, doc: "The target, or nil when there is none, as in a direct attack."}
    pitfalls:
      - "Test for nil before you call a method on the result, unless you know that the attack is not direct."
    related: [Duel.GetAttacker]
  Duel.GetBattleMonster:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
    returns:
      - {type: Card|nil}
      - {type: Card|nil}
  Duel.NegateAttack:
    summary: "Stops the current attack and raises `EVENT_ATTACK_DISABLED`."
    min_args: 0
    returns:
      - {type: boolean, doc: "False when the attacker has left the field, can no longer attack or is unaffected by this effect."}
    acts: true
  Duel.ChainAttack:
    min_args: 0
    params:
      - {name: target, type: Card, optional: true}
    returns: []
    acts: true
  Duel.Readjust:
    min_args: 0
    returns: []
    acts: true
  Duel.AdjustInstantly:
    min_args: 0
    params:
      - {name: c, type: Card, optional: true}
    returns: []
  Duel.AdjustAll:
    min_args: 0
    returns: []
    acts: true
  Duel.GetFieldGroup:
    summary: Collects the cards in the given locations without a filter.
    details: A monster whose Summon is not complete yet is not counted.
    min_args: 3
    params:
      - {name: player, type: integer, role: player, doc: "`s_range` is this player's side, and `o_range` is the other player's side."}
      - {name: s_range, type: integer, family: [LOCATION], doc: "Locations on `player`'s side; 0 for none."}
      - {name: o_range, type: integer, family: [LOCATION], doc: "Locations on the other player's side; 0 for none."}
    returns:
      - {type: Group, doc: "A new group, possibly empty."}
    related: [Duel.GetMatchingGroup, Duel.GetFieldGroupCount]
  Duel.GetFieldGroupCount:
    summary: "Counts the cards in the given locations, such as a hand or Deck."
    details: A monster whose Summon is not complete yet is not counted.
    min_args: 3
    params:
      - {name: player, type: integer, role: player, doc: "`s_range` is this player's side, and `o_range` is the other player's side."}
      - {name: s_range, type: integer, family: [LOCATION], doc: "Locations on `player`'s side; 0 for none."}
      - {name: o_range, type: integer, family: [LOCATION], doc: "Locations on the other player's side; 0 for none."}
    returns:
      - {type: integer, doc: The total over both sides.}
    related: [Duel.GetMatchingGroupCount]
  Duel.GetDecktopGroup:
    summary: Collects the top cards of a Deck without showing or moving them.
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Whose Deck.}
      - {name: count, type: integer, doc: How many; a shorter Deck gives what it has.}
    returns:
      - {type: Group, doc: A new group.}
    pitfalls:
      - "A group does not keep Deck order: `Group.GetFirst` need not be the top card."
    related: [Duel.ConfirmDecktop, Duel.DisableShuffleCheck]
  Duel.GetExtraTopGroup:
    min_args: 2
    params:
      - {name: player, type: integer, role: player}
      - {name: count, type: integer}
    returns:
      - {type: Group}
  Duel.GetMatchingGroup:
    summary: Collects the cards in the given locations that pass a filter.
    details: >-
      It skips a monster whose Summon is not complete yet. It also skips a card that is still in its zone after its
      Summon or its activation was negated.
    min_args: 5
    params:
      - {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], extra: true, returns: boolean}, doc: Tests each card; nil accepts all.}
      - {name: player, type: integer, role: player, doc: "`s_range` is this player's side, and `o_range` is the other player's side."}
      - {name: s_range, type: integer, family: [LOCATION], doc: "Locations on `player`'s side; 0 for none."}
      - {name: o_range, type: integer, family: [LOCATION], doc: "Locations on the other player's side; 0 for none."}
      - {name: except, type: Card|Group, optional: true, doc: Cards to leave out; nil for none.}
      - {name: "...", label: arguments, type: any, optional: true, doc: "Passed to `filter` after the card."}
    returns:
      - {type: Group, doc: "A new group; empty, not nil, when nothing matches."}
    pitfalls:
      - "`except` must be written even when it is nil; the filter's extra arguments come after it."
      - "Face-down cards are tested too; add `Card.IsFaceup` to the filter where it matters."
    related: [Duel.IsExistingMatchingCard, Duel.GetMatchingGroupCount, Group.Filter]
  Duel.GetMatchingGroupCount:
    summary: Counts the cards in the given locations that pass a filter.
    details: >-
      It skips a monster whose Summon is not complete yet. It also skips a card that is still in its zone after its
      Summon or its activation was negated.
    min_args: 5
    params:
      - {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], extra: true, returns: boolean}, doc: Tests each card; nil accepts all.}
      - {name: player, type: integer, role: player, doc: "`s_range` is this player's side, and `o_range` is the other player's side."}
      - {name: s_range, type: integer, family: [LOCATION], doc: "Locations on `player`'s side; 0 for none."}
      - {name: o_range, type: integer, family: [LOCATION], doc: "Locations on the other player's side; 0 for none."}
      - {name: except, type: Card|Group, optional: true, doc: Cards to leave out; nil for none.}
      - {name: "...", label: arguments, type: any, optional: true, doc: "Passed to `filter` after the card."}
    returns:
      - {type: integer, doc: 0 when nothing matches.}
    pitfalls:
      - "`except` must be written even when it is nil; the filter's extra arguments come after it."
      - "Face-down cards are tested too; add `Card.IsFaceup` to the filter where it matters."
    related: [Duel.GetMatchingGroup, Duel.GetFieldGroupCount]
  Duel.GetFirstMatchingCard:
    min_args: 5
    params:
      - {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], extra: true, returns: boolean}}
      - {name: player, type: integer, role: player}
      - {name: s_range, type: integer, family: [LOCATION]}
      - {name: o_range, type: integer, family: [LOCATION]}
      - {name: except, type: Card|Group, optional: true}
      - {name: "...", label: arguments, type: any, optional: true}
    returns:
      - {type: Card|nil}
  Duel.IsExistingMatchingCard:
    summary: Tests whether the given locations hold enough cards that pass a filter.
    details: >-
      Use it in conditions and when `chk` is 0, because it asks no player and changes nothing. It stops searching as
      soon as it has found `count` cards. It skips a monster whose Summon is not complete yet. It also skips a card that
      is still in its zone after its Summon or its activation was negated.
    min_args: 6
    params:
      - {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], extra: true, returns: boolean}, doc: Tests each card; nil accepts all.}
      - {name: player, type: integer, role: player, doc: "`s_range` is this player's side, and `o_range` is the other player's side."}
      - {name: s_range, type: integer, family: [LOCATION], doc: "Locations on `player`'s side; 0 for none."}
      - {name: o_range, type: integer, family: [LOCATION], doc: "Locations on the other player's side; 0 for none."}
      - {name: count, type: integer, doc: "The smallest number of cards that must pass."}
      - {name: except, type: Card|Group, optional: true, doc: Cards to leave out; nil for none.}
      - {name: "...", label: arguments, type: any, optional: true, doc: "Passed to `filter` after the card."}
    returns:
      - {type: boolean, doc: "True when at least `count` cards pass."}
    pitfalls:
      - "`except` must be written even when it is nil; the filter's extra arguments come after it."
      - "A `count` of 0 gives false, not true."
      - "Face-down cards are tested too; add `Card.IsFaceup` to the filter where it matters."
    related: [Duel.GetMatchingGroup, Group.IsExists, RD.SelectAndDoAction]
  Duel.SelectMatchingCard:
    summary: Has a player pick from the cards in the given locations that pass a filter.
    details: >-
      The choice cannot be cancelled and does not target. Set its caption first with `Duel.Hint` and `HINT_SELECTMSG`.
      It skips a monster whose Summon is not complete yet. It also skips a card that is still in its zone after its
      Summon or its activation was negated.
    min_args: 8
    params:
      - {name: chooser, type: integer, role: player, doc: Who picks.}
      - {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], extra: true, returns: boolean}, doc: Tests each card; nil accepts all.}
      - {name: player, type: integer, role: player, doc: "`s_range` is this player's side, and `o_range` is the other player's side."}
      - {name: s_range, type: integer, family: [LOCATION], doc: "Locations on `player`'s side; 0 for none."}
      - {name: o_range, type: integer, family: [LOCATION], doc: "Locations on the other player's side; 0 for none."}
      - {name: min, type: integer, doc: "The smallest number of cards to pick."}
      - {name: max, type: integer, doc: "The largest number of cards to pick."}
      - {name: except, type: Card|Group, optional: true, doc: Cards to leave out; nil for none.}
      - {name: "...", label: arguments, type: any, optional: true, doc: "Passed to `filter` after the card."}
    returns:
      - {type: Group, doc: The picked cards; empty when nothing matches.}
    prompts: true
    guarded: true
    pitfalls:
      - "With fewer than `min` candidates the player picks all there are, so the result can be smaller than `min`."
      - "It normally raises an error in a condition, in a filter or when `chk` is 0."
    related: [RD.SelectAndDoAction, Duel.IsExistingMatchingCard, Group.Select]
  Duel.GetReleaseGroup:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: use_hand, type: boolean, optional: true, default: false}
      - {name: reason, type: integer, optional: true, default: REASON_COST, family: [REASON]}
    returns:
      - {type: Group}
  Duel.GetReleaseGroupCount:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: use_hand, type: boolean, optional: true, default: false}
      - {name: reason, type: integer, optional: true, default: REASON_COST, family: [REASON]}
    returns:
      - {type: integer}
  Duel.CheckReleaseGroup:
    min_args: 4
    params:
      - {name: player, type: integer, role: player}
      - {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], extra: true, returns: boolean}}
      - {name: count, type: integer}
      - {name: except, type: Card|Group, optional: true}
      - {name: "...", label: arguments, type: any, optional: true}
    returns:
      - {type: boolean}
  Duel.SelectReleaseGroup:
    min_args: 5
    params:
      - {name: player, type: integer, role: player}
      - {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], extra: true, returns: boolean}}
      - {name: min, type: integer}
      - {name: max, type: integer}
      - {name: except, type: Card|Group, optional: true}
      - {name: "...", label: arguments, type: any, optional: true}
    returns:
      - {type: Group}
    prompts: true
    guarded: true
  Duel.CheckReleaseGroupEx:
    min_args: 6
    params:
      - {name: player, type: integer, role: player}
      - {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], extra: true, returns: boolean}}
      - {name: count, type: integer}
      - {name: reason, type: integer, family: [REASON]}
      - {name: use_hand, type: boolean, optional: true}
      - {name: except, type: Card|Group, optional: true}
      - {name: "...", label: arguments, type: any, optional: true}
    returns:
      - {type: boolean}
  Duel.SelectReleaseGroupEx:
    min_args: 7
    params:
      - {name: player, type: integer, role: player}
      - {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], extra: true, returns: boolean}}
      - {name: min, type: integer}
      - {name: max, type: integer}
      - {name: reason, type: integer, family: [REASON]}
      - {name: use_hand, type: boolean, optional: true}
      - {name: except, type: Card|Group, optional: true}
      - {name: "...", label: arguments, type: any, optional: true}
    returns:
      - {type: Group}
    prompts: true
    guarded: true
  Duel.GetTributeGroup:
    summary: "Collects the cards that could be Tributed for a monster's Tribute Summon."
    min_args: 1
    params:
      - {name: c, type: Card, doc: The monster to summon.}
    returns:
      - {type: Group, doc: "Its controller's eligible monsters, plus cards that `EFFECT_EXTRA_RELEASE` or `EFFECT_ADD_EXTRA_TRIBUTE` adds. Those usable only through `EFFECT_EXTRA_RELEASE_SUM` are left out."}
    related: [Duel.CheckTribute]
  Duel.GetTributeCount:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: materials, type: Group, optional: true}
      - {name: opponent, type: boolean, optional: true, default: false}
    returns:
      - {type: integer}
  Duel.CheckTribute:
    summary: "Tests whether a monster's Tributes can be paid, leaving a zone for it."
    details: "A monster with a matching `EFFECT_DOUBLE_TRIBUTE` can count as two."
    min_args: 2
    params:
      - {name: c, type: Card, doc: The monster to summon.}
      - {name: min, type: integer, doc: "The smallest number of Tributes."}
      - {name: max, type: integer, optional: true, doc: "Most Tributes; `min` when nil."}
      - {name: materials, type: Group, optional: true, doc: Limits the monsters on the field that may be Tributed to these; nil allows any.}
      - {name: to_player, type: integer, optional: true, role: player, doc: "Whose field it is summoned to; its controller's when nil."}
      - {name: zone, type: integer, optional: true, doc: "Bit mask of allowed zones. When nil, all Main Monster Zones, or those allowed by the extra summon being used."}
    returns:
      - {type: boolean, doc: Whether a legal choice exists.}
    related: [Duel.SelectTribute]
  Duel.SelectTribute:
    summary: Has a player pick the Tributes for a Tribute Summon.
    min_args: 4
    params:
      - {name: chooser, type: integer, role: player, doc: Who picks.}
      - {name: c, type: Card, doc: The monster to summon.}
      - {name: min, type: integer, doc: "The smallest number of Tributes."}
      - {name: max, type: integer, doc: Most Tributes.}
      - {name: materials, type: Group, optional: true, doc: Limits the monsters on the field that may be picked to these; nil allows any.}
      - {name: to_player, type: integer, optional: true, role: player, doc: "Whose field it is summoned to; `chooser`'s when left out."}
    returns:
      - {type: Group, doc: The picked cards.}
    prompts: true
    guarded: true
    pitfalls:
      - "It does not Tribute the cards. Follow it with `Card.SetMaterial` and `Duel.Release`."
    related: [Duel.CheckTribute, Duel.Release]
  Duel.GetTargetCount:
    min_args: 5
    params:
      - {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], extra: true, returns: boolean}}
      - {name: player, type: integer, role: player}
      - {name: s_range, type: integer, family: [LOCATION]}
      - {name: o_range, type: integer, family: [LOCATION]}
      - {name: except, type: Card|Group, optional: true}
      - {name: "...", label: arguments, type: any, optional: true}
    returns:
      - {type: integer}
  Duel.IsExistingTarget:
    min_args: 6
    params:
      - {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], extra: true, returns: boolean}}
      - {name: player, type: integer, role: player}
      - {name: s_range, type: integer, family: [LOCATION]}
      - {name: o_range, type: integer, family: [LOCATION]}
      - {name: count, type: integer}
      - {name: except, type: Card|Group, optional: true}
      - {name: "...", label: arguments, type: any, optional: true}
    returns:
      - {type: boolean}
  Duel.SelectTarget:
    min_args: 8
    params:
      - {name: chooser, type: integer, role: player}
      - {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], extra: true, returns: boolean}}
      - {name: player, type: integer, role: player}
      - {name: s_range, type: integer, family: [LOCATION]}
      - {name: o_range, type: integer, family: [LOCATION]}
      - {name: min, type: integer}
      - {name: max, type: integer}
      - {name: except, type: Card|Group, optional: true}
      - {name: "...", label: arguments, type: any, optional: true}
    returns:
      - {type: Group}
    prompts: true
    guarded: true
  Duel.GetMustMaterial:
    min_args: 2
    params:
      - {name: player, type: integer, role: player}
      - {name: effect_code, type: integer, family: [EFFECT, CARD]}
    returns:
      - {type: Group}
  Duel.CheckMustMaterial:
    min_args: 3
    params:
      - {name: player, type: integer, role: player}
      - {name: cards, type: Card|Group, optional: true}
      - {name: effect_code, type: integer, family: [EFFECT, CARD]}
    returns:
      - {type: boolean}
  Duel.SelectFusionMaterial:
    summary: "Has a player pick Fusion Materials by running the monster's own material procedure."
    details: "It runs the operation of the monster's `EFFECT_FUSION_MATERIAL` effect, which answers through `Duel.SetFusionMaterial`. No card is moved."
    min_args: 3
    params:
      - {name: chooser, type: integer, role: player, doc: "Passed to the procedure as the player who picks. Rush procedures ignore it and ask the controller of `c`."}
      - {name: c, type: Card, doc: The Fusion Monster.}
      - {name: materials, type: Group, doc: The cards to pick from.}
      - {name: required, type: Card, optional: true, doc: A card that must be among the materials.}
      - {name: zone_check, type: integer, optional: true, default: PLAYER_NONE, family: [PLAYER], doc: "The player who must have a zone for the monster once the materials leave; `PLAYER_NONE` skips that test. Passing nil means 0. The test is up to the monster's procedure; Rush ones leave it to `RD.FusionExtraChecker`."}
      - {name: not_material, type: boolean, optional: true, default: false, doc: "Skip the monster's `EFFECT_MATERIAL_LIMIT` effects."}
    returns:
      - {type: Group, doc: "The cards that the procedure reported, plus `required`."}
    prompts: true
    guarded: true
    related: [Card.CheckFusionMaterial, Duel.SetFusionMaterial]
  Duel.SetFusionMaterial:
    summary: "Reports the picked materials from a Fusion procedure back to `Duel.SelectFusionMaterial`."
    min_args: 1
    params:
      - {name: g, type: Group, doc: The materials; the engine copies the group.}
    returns: []
    related: [Duel.SelectFusionMaterial]
  Duel.SetSynchroMaterial:
    min_args: 1
    params:
      - {name: g, type: Group}
    returns: []
  Duel.GetSynchroMaterial:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: facedown, type: boolean, optional: true, default: false}
    returns:
      - {type: Group}
  Duel.SelectSynchroMaterial:
    min_args: 6
    params:
      - {name: chooser, type: integer, role: player}
      - {name: c, type: Card}
      - {name: tuner_filter, type: function, optional: true, role: material, callback: {args: [c Card], returns: boolean}}
      - {name: other_filter, type: function, optional: true, role: material, callback: {args: [c Card, synchro Card], returns: boolean}}
      - {name: min, type: integer}
      - {name: max, type: integer}
      - {name: required, type: Card, optional: true}
      - {name: materials, type: Group, optional: true}
    returns:
      - {type: Group}
    prompts: true
  Duel.CheckSynchroMaterial:
    min_args: 5
    params:
      - {name: c, type: Card}
      - {name: tuner_filter, type: function, optional: true, role: material, callback: {args: [c Card], returns: boolean}}
      - {name: other_filter, type: function, optional: true, role: material, callback: {args: [c Card, synchro Card], returns: boolean}}
      - {name: min, type: integer}
      - {name: max, type: integer}
      - {name: required, type: Card, optional: true}
      - {name: materials, type: Group, optional: true}
    returns:
      - {type: boolean}
  Duel.SelectTunerMaterial:
    min_args: 7
    params:
      - {name: chooser, type: integer, role: player}
      - {name: c, type: Card}
      - {name: tuner, type: Card}
      - {name: tuner_filter, type: function, optional: true, role: material, callback: {args: [c Card], returns: boolean}}
      - {name: other_filter, type: function, optional: true, role: material, callback: {args: [c Card, synchro Card], returns: boolean}}
      - {name: min, type: integer}
      - {name: max, type: integer}
      - {name: materials, type: Group, optional: true}
    returns:
      - {type: Group|nil}
    prompts: true
  Duel.CheckTunerMaterial:
    min_args: 6
    params:
      - {name: c, type: Card}
      - {name: tuner, type: Card}
      - {name: tuner_filter, type: function, optional: true, role: material, callback: {args: [c Card], returns: boolean}}
      - {name: other_filter, type: function, optional: true, role: material, callback: {args: [c Card, synchro Card], returns: boolean}}
      - {name: min, type: integer}
      - {name: max, type: integer}
      - {name: materials, type: Group, optional: true}
    returns:
      - {type: boolean}
  Duel.GetRitualMaterial:
    summary: Collects the cards that the standard rules let a player use for a Ritual Summon.
    details: >-
      It includes the monsters in their hand that can be Tributed, and those on their field that have a Level and that
      the running effect can Tribute. Effects such as `EFFECT_EXTRA_RITUAL_MATERIAL` can add more cards.
    min_args: 1
    params:
      - {name: player, type: integer, role: player, doc: Who would summon.}
    returns:
      - {type: Group, doc: A new group.}
  Duel.GetRitualMaterialEx:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
    returns:
      - {type: Group}
  Duel.ReleaseRitualMaterial:
    min_args: 1
    params:
      - {name: g, type: Group}
    returns: []
    acts: true
    guarded: true
  Duel.GetFusionMaterial:
    summary: "Collects a player's candidate Fusion Materials, without testing them against any Fusion Monster."
    min_args: 1
    params:
      - {name: player, type: integer, role: player, doc: Whose cards.}
      - {name: location, type: integer, optional: true, default: LOCATION_HAND+LOCATION_MZONE, family: [LOCATION], doc: "Where to look for monsters. Passing nil means 0. One that `Card.IsOnField` rejects while it is in a zone is skipped."}
    returns:
      - {type: Group, doc: "The monsters there, plus the player's cards with `EFFECT_EXTRA_FUSION_MATERIAL` in their Spell & Trap Zones or GY."}
      - {type: Group, doc: "Only the monsters in `location`."}
    pitfalls:
      - "Without `location` the hand is included."
  Duel.IsSummonCancelable:
    min_args: 0
    returns:
      - {type: boolean}
  Duel.SetSelectedCard:
    summary: Names cards that the next sum or subgroup test or selection must include.
    details: "`Group.CheckWithSumEqual`, `Group.SelectWithSumEqual`, their `Greater` forms, `Group.CheckSubGroup` and `Group.SelectSubGroup` read the list."
    min_args: 1
    params:
      - {name: cards, type: Card|Group, doc: The cards to include; they replace any earlier list.}
    returns: []
    pitfalls:
      - "Reading the list clears it, so set it again between a test and the selection."
  Duel.GrabSelectedCard:
    min_args: 0
    returns:
      - {type: Group}
  Duel.SetTargetCard:
    summary: "Records cards on the current chain link, so that the operation can find them again."
    details: "Call it in the target function, after the `chk==0` line. The cards become related to the effect (see `Card.IsRelateToEffect`), but count as targeted only if it has `EFFECT_FLAG_CARD_TARGET`."
    min_args: 1
    params:
      - {name: cards, type: Card|Group, doc: "The cards; they are added to any already recorded. For a continuous effect a group replaces them, and no relation is made."}
    returns: []
    guarded: true
    related: [Duel.GetChainInfo, Duel.GetFirstTarget]
  Duel.SetTargetPlayer:
    summary: "Records a player on the current chain link, for the operation to read as `CHAININFO_TARGET_PLAYER`."
    min_args: 1
    params:
      - {name: player, type: integer, family: [PLAYER], role: player, doc: The player the effect will apply to.}
    returns: []
    guarded: true
    related: [Duel.GetChainInfo, Duel.SetTargetParam]
  Duel.SetTargetParam:
    summary: "Records a number on the current chain link, for the operation to read as `CHAININFO_TARGET_PARAM`."
    min_args: 1
    params:
      - {name: value, type: integer, doc: "The number, such as an amount of damage; it replaces any earlier one."}
    returns: []
    guarded: true
    related: [Duel.GetChainInfo, Duel.SetTargetPlayer]
  Duel.SetOperationInfo:
    summary: "Declares what an activated effect expects to do, so that other cards can respond to it."
    details: >-
      Call it in the target function, after the `chk==0` line. It does not perform the action, and the operation is free
      to do something else.
    min_args: 6
    params:
      - {name: link, type: integer, doc: "The number of the chain link. Pass 0 for the link that is being activated."}
      - {name: category, type: integer, family: [CATEGORY], doc: The kind of action. A second call with the same value replaces the first.}
      - {name: cards, type: Card|Group|integer, optional: true, doc: "The cards expected to be affected; nil when not yet known. Some scripts write 0, which means the same."}
      - {name: count, type: integer, optional: true, doc: How many cards.}
      - {name: player, type: integer, optional: true, family: [PLAYER], role: player, doc: "The player concerned, `PLAYER_ALL` for both, or 0 when it does not matter."}
      - {name: value, type: integer, optional: true, doc: "Depends on the category: the locations of unknown cards, an amount of LP, or how many cards are drawn."}
    returns: []
    guarded: true
    related: [Effect.SetCategory, Duel.GetOperationInfo]
  Duel.ClearTargetCard:
    min_args: 0
    returns: []
  Duel.GetOperationInfo:
    min_args: 2
    params:
      - {name: link, type: integer}
      - {name: category, type: integer, family: [CATEGORY]}
    returns:
      - {type: boolean|nil}
      - {type: Group|nil}
      - {type: integer|nil}
      - {type: integer|nil}
      - {type: integer|nil}
  Duel.GetOperationCount:
    min_args: 1
    params:
      - {name: link, type: integer}
    returns:
      - {type: integer|nil}
  Duel.ClearOperationInfo:
    min_args: 1
    params:
      - {name: link, type: integer}
    returns: []
    guarded: true
  Duel.CheckXyzMaterial:
    min_args: 6
    params:
      - {name: c, type: Card}
      - {name: filter, type: function, optional: true, role: material, callback: {args: [c Card], returns: boolean}}
      - {name: level, type: integer, optional: true}
      - {name: min, type: integer}
      - {name: max, type: integer}
      - {name: materials, type: Group, optional: true}
    returns:
      - {type: boolean}
  Duel.SelectXyzMaterial:
    min_args: 6
    params:
      - {name: chooser, type: integer, role: player}
      - {name: c, type: Card}
      - {name: filter, type: function, optional: true, role: material, callback: {args: [c Card], returns: boolean}}
      - {name: level, type: integer, optional: true}
      - {name: min, type: integer}
      - {name: max, type: integer}
      - {name: materials, type: Group, optional: true}
    returns:
      - {type: Group|nil}
    prompts: true
    guarded: true
  Duel.Overlay:
    summary: Attaches cards under a monster as Xyz Materials.
    details: The Rush library uses it to hold the left and right parts of a Maximum Monster.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The monster that receives them.}
      - {name: cards, type: Card|Group, doc: What to attach.}
      - {name: adjust, type: boolean, optional: true, default: true, doc: "Refresh the game state straight afterwards. Passing nil means false."}
    returns: []
    acts: true
    guarded: true
  Duel.GetOverlayGroup:
    min_args: 3
    params:
      - {name: player, type: integer, role: player}
      - {name: s_side, type: integer}
      - {name: o_side, type: integer}
    returns:
      - {type: Group}
  Duel.GetOverlayCount:
    min_args: 3
    params:
      - {name: player, type: integer, role: player}
      - {name: s_side, type: integer}
      - {name: o_side, type: integer}
    returns:
      - {type: integer}
  Duel.CheckRemoveOverlayCard:
    min_args: 5
    params:
      - {name: player, type: integer, role: player}
      - {name: s_side, type: integer}
      - {name: o_side, type: integer}
      - {name: count, type: integer}
      - {name: reason, type: integer, family: [REASON]}
    returns:
      - {type: boolean}
  Duel.RemoveOverlayCard:
    min_args: 6
    params:
      - {name: player, type: integer, role: player}
      - {name: s_side, type: integer}
      - {name: o_side, type: integer}
      - {name: min, type: integer}
      - {name: max, type: integer}
      - {name: reason, type: integer, family: [REASON]}
    returns:
      - {type: integer}
    prompts: true
    acts: true
    guarded: true
  Duel.Hint:
    summary: "Sends a display message to the clients, most often the caption of the next selection."
    min_args: 3
    params:
      - {name: kind, type: integer, family: [HINT], doc: "`HINT_SELECTMSG` for a caption, `HINT_CARD` to show a card briefly, `HINT_OPSELECTED` to report a choice, and so on."}
      - {name: player, type: integer, optional: true, role: player, doc: "The player that the message is for, such as the one who will see a caption. A number other than 0 or 1 sends nothing. With `HINT_OPSELECTED`, the engine uses the other player instead."}
      - {name: value, type: integer, role: prompt, doc: "Depends on `kind`: a string id such as `HINTMSG_TOGRAVE` or `aux.Stringid(m,1)`, a passcode, or a plain value."}
    returns: []
    pitfalls:
      - "`HINT_SELECTMSG` only sets the caption. Send it just before the call that asks the player to select."
  Duel.GetLastSelectHint:
    min_args: 0
    params:
      - {name: player, type: integer, optional: true, role: player}
    returns:
      - {type: integer}
  Duel.HintSelection:
    summary: "Highlights cards for both players, to show which were chosen; it does not target them."
    min_args: 1
    params:
      - {name: g, type: Group, doc: The cards to highlight.}
    returns: []
    pitfalls:
      - "It takes only a Group; wrap one card in `Group.FromCards`."
  Duel.SelectEffectYesNo:
    summary: Asks a player a yes-or-no question about a card.
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Who answers.}
      - {name: c, type: Card, doc: The card that the question points at.}
      - {name: description, type: integer, optional: true, default: 95, role: prompt, doc: "String id of the question; the default is the client's general question about using the card's effect. Passing nil means 0."}
    returns:
      - {type: boolean, doc: True for yes.}
    prompts: true
    guarded: true
    related: [Duel.SelectYesNo]
  Duel.SelectYesNo:
    summary: Asks a player a yes-or-no question.
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Who answers.}
      - {name: description, type: integer, role: prompt, doc: "String id of the question, usually `aux.Stringid(m,n)`."}
    returns:
      - {type: boolean, doc: True for yes.}
    prompts: true
    guarded: true
    pitfalls:
      - "It normally raises an error in a condition, in a filter or when `chk` is 0."
    related: [RD.CanSelectAndDoAction, Duel.SelectEffectYesNo]
  Duel.SelectOption:
    summary: "Has a player pick one entry of a text menu, and announces the choice."
    min_args: 1
    params:
      - {name: player, type: integer, role: player, doc: Who picks.}
      - {name: "...", label: options, type: integer, role: prompt, doc: One string id for each entry; at least one.}
    returns:
      - {type: integer, doc: "The entry's position, counted from 0."}
    prompts: true
    guarded: true
    pitfalls:
      - "The first entry is 0, and leaving an entry out shifts the later ones. `aux.SelectFromOptions` returns stable values."
    related: [aux.SelectFromOptions]
  Duel.SelectSequence:
    min_args: 0
    returns: []
    guarded: true
  Duel.SelectPosition:
    summary: "Has a player pick a battle position, without changing the card."
    min_args: 3
    params:
      - {name: player, type: integer, role: player, doc: Who picks.}
      - {name: c, type: Card, doc: The card shown in the dialog.}
      - {name: position, type: integer, family: [POS], doc: "The positions to choose from. A single one is returned without asking."}
    returns:
      - {type: integer, family: [POS], doc: The chosen position.}
    prompts: true
    guarded: true
    related: [Duel.ChangePosition]
  Duel.SelectField:
    min_args: 5
    params:
      - {name: player, type: integer, role: player}
      - {name: count, type: integer}
      - {name: s_range, type: integer, family: [LOCATION]}
      - {name: o_range, type: integer, family: [LOCATION]}
      - {name: excluded_zones, type: integer, optional: true}
      - {name: code, type: integer, optional: true, family: [CARD], role: passcode}
    returns:
      - {type: integer}
    prompts: true
    guarded: true
  Duel.SelectDisableField:
    min_args: 5
    params:
      - {name: player, type: integer, role: player}
      - {name: count, type: integer}
      - {name: s_range, type: integer, family: [LOCATION]}
      - {name: o_range, type: integer, family: [LOCATION]}
      - {name: excluded_zones, type: integer, optional: true}
    returns:
      - {type: integer|nil}
    prompts: true
    guarded: true
  Duel.AnnounceRace:
    min_args: 3
    params:
      - {name: player, type: integer, role: player}
      - {name: count, type: integer}
      - {name: races, type: integer, family: [RACE]}
    returns:
      - {type: integer, family: [RACE]}
    prompts: true
    guarded: true
  Duel.AnnounceAttribute:
    min_args: 3
    params:
      - {name: player, type: integer, role: player}
      - {name: count, type: integer}
      - {name: attributes, type: integer, family: [ATTRIBUTE]}
    returns:
      - {type: integer, family: [ATTRIBUTE]}
    prompts: true
    guarded: true
  Duel.AnnounceLevel:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: min, type: integer, optional: true, default: 1}
      - {name: max, type: integer, optional: true, default: 12}
      - {name: "...", label: excluded, type: integer, optional: true}
    returns:
      - {type: integer|nil}
      - {type: integer|nil}
    prompts: true
    guarded: true
  Duel.AnnounceCard:
    summary: Has a player declare a card name.
    min_args: 1
    params:
      - {name: player, type: integer, role: player, doc: Who declares.}
      - {name: "...", label: formula, type: integer, optional: true, doc: "A postfix formula of values and `OPCODE_*` constants that the card must meet, such as `TYPE_MONSTER, OPCODE_ISTYPE`. Leave it out for no condition. The engine fork that Rush runs on reads a single value as `TYPE_*` bits."}
    returns:
      - {type: integer, role: passcode, doc: "The declared card's passcode."}
    prompts: true
    guarded: true
    pitfalls:
      - A formula that does not reduce to one value raises an error.
  Duel.AnnounceType:
    summary: "Has a player declare Monster, Spell or Trap."
    min_args: 1
    params:
      - {name: player, type: integer, role: player, doc: Who declares.}
    returns:
      - {type: integer, doc: "0 for Monster, 1 for Spell, 2 for Trap."}
    prompts: true
    guarded: true
    pitfalls:
      - "The result is a menu position, not a `TYPE_*` constant."
  Duel.AnnounceNumber:
    summary: Has a player pick one of the given numbers.
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Who picks.}
      - {name: "...", label: numbers, type: integer, doc: "The numbers to choose from; at least one. They are kept as unsigned 32-bit values and so must not be negative."}
    returns:
      - {type: integer, doc: The chosen number.}
      - {type: integer, doc: "Its position in the list, counted from 0."}
    prompts: true
    guarded: true
    pitfalls:
      - "It returns two values. If it is the last argument of another call, both are passed. Put it in parentheses to pass only the first."
  Duel.AnnounceCoin:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
    returns:
      - {type: integer}
    prompts: true
    guarded: true
  Duel.TossCoin:
    summary: Tosses coins for a player.
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Who tosses.}
      - {name: count, type: integer, doc: "How many coins; -1 tosses until the first tails. Either way it stops at 20."}
    returns:
      - {type: integer, repeats: true, doc: "One value for each coin: 1 for heads, 0 for tails."}
    acts: true
    guarded: true
    pitfalls:
      - "Tails is 0, which is true in Lua; compare with 1."
    related: [Duel.TossDice]
  Duel.TossDice:
    summary: Rolls six-sided dice for a player.
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Who rolls.}
      - {name: count, type: integer, doc: How many dice.}
      - {name: opponent_count, type: integer, optional: true, default: 0, doc: How many dice the other player rolls at the same time.}
    returns:
      - {type: integer, repeats: true, doc: "One value for each die, `player`'s first."}
    acts: true
    guarded: true
    pitfalls:
      - At most 5 dice are rolled in one call; any results after the fifth are meaningless.
    related: [Duel.TossCoin]
  Duel.RockPaperScissors:
    min_args: 0
    params:
      - {name: repeat_ties, type: boolean, optional: true, default: true}
    returns:
      - {type: integer, role: player}
    prompts: true
  Duel.GetCoinResult:
    min_args: 0
    returns:
      - {type: integer, repeats: true}
  Duel.GetDiceResult:
    min_args: 0
    returns:
      - {type: integer}
      - {type: integer}
      - {type: integer}
      - {type: integer}
      - {type: integer}
  Duel.SetCoinResult:
    min_args: 0
    params:
      - {name: "...", label: results, type: integer, optional: true}
    returns: []
    acts: true
  Duel.SetDiceResult:
    min_args: 0
    params:
      - {name: "...", label: results, type: integer, optional: true}
    returns: []
    acts: true
  Duel.IsPlayerAffectedByEffect:
    summary: Finds the effects with a given code that apply to a player.
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: The player to look at.}
      - {name: effect_code, type: integer, family: [EFFECT, CARD], doc: "An `EFFECT_*` constant or a script's own code."}
    returns:
      - {type: Effect|nil, repeats: true, doc: "Each such effect whose count limit is not used up, or one nil when there is none."}
    pitfalls:
      - "The result is an Effect or nil, never `true` or `false`. Collect all of them with `{...}`."
    related: [Card.IsHasEffect]
  Duel.IsPlayerCanDraw:
    summary: Tests that a player is not forbidden to draw and has enough cards in their Deck.
    min_args: 1
    params:
      - {name: player, type: integer, role: player, doc: Who would draw.}
      - {name: count, type: integer, optional: true, default: 0, doc: How many cards; 0 skips the Deck test.}
    returns:
      - {type: boolean, doc: Whether they can.}
    pitfalls:
      - "Without `count` an empty Deck does not make it false."
    related: [Duel.Draw]
  Duel.IsPlayerCanDiscardDeck:
    summary: "Tests that a Deck has enough cards to send to the GY and that its player is not under `EFFECT_CANNOT_DISCARD_DECK`."
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Whose Deck.}
      - {name: count, type: integer, doc: How many cards.}
    returns:
      - {type: boolean, doc: "True when the cards can be sent."}
    related: [Duel.DiscardDeck, Duel.IsPlayerCanDiscardDeckAsCost]
  Duel.IsPlayerCanDiscardDeckAsCost:
    summary: Tests whether the top cards of a Deck can be sent to the GY as a cost.
    details: "It is `Duel.IsPlayerCanDiscardDeck`, but normally also false while an `EFFECT_TO_GRAVE_REDIRECT` field effect covers that Deck, whichever cards it applies to. For one face-up top card the test of `Card.IsAbleToGraveAsCost` replaces that rule."
    min_args: 2
    params:
      - {name: player, type: integer, role: player, doc: Whose Deck.}
      - {name: count, type: integer, doc: How many cards.}
    returns:
      - {type: boolean, doc: Whether the cost can be paid.}
    related: [RD.CostSendDeckTopToGrave, Duel.DiscardDeck]
  Duel.IsPlayerCanSummon:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: summon_type, type: integer, optional: true, family: [SUMMON_TYPE, SUMMON_VALUE]}
      - {name: c, type: Card, optional: true}
    returns:
      - {type: boolean}
  Duel.IsPlayerCanMSet:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: summon_type, type: integer, optional: true, family: [SUMMON_TYPE, SUMMON_VALUE]}
      - {name: c, type: Card, optional: true}
    returns:
      - {type: boolean}
  Duel.IsPlayerCanSSet:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: c, type: Card, optional: true}
    returns:
      - {type: boolean}
  Duel.IsPlayerCanSpecialSummon:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: summon_type, type: integer, optional: true, family: [SUMMON_TYPE, SUMMON_VALUE]}
      - {name: position, type: integer, optional: true, family: [POS]}
      - {name: to_player, type: integer, optional: true, role: player}
      - {name: c, type: Card, optional: true}
    returns:
      - {type: boolean}
  Duel.IsPlayerCanFlipSummon:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: c, type: Card, optional: true}
    returns:
      - {type: boolean}
  Duel.IsPlayerCanSpecialSummonMonster:
    min_args: 2
    params:
      - {name: player, type: integer, role: player}
      - {name: code, type: integer, family: [CARD], role: passcode}
      - {name: setcode, type: integer, optional: true}
      - {name: type, type: integer, optional: true, family: [TYPE]}
      - {name: atk, type: integer, optional: true}
      - {name: def, type: integer, optional: true}
      - {name: level, type: integer, optional: true}
      - {name: race, type: integer, optional: true, family: [RACE]}
      - {name: attribute, type: integer, optional: true, family: [ATTRIBUTE]}
      - {name: position, type: integer, optional: true, default: POS_FACEUP, family: [POS]}
      - {name: to_player, type: integer, optional: true, role: player}
      - {name: summon_type, type: integer, optional: true, default: 0, family: [SUMMON_TYPE, SUMMON_VALUE]}
    returns:
      - {type: boolean}
  Duel.IsPlayerCanSpecialSummonCount:
    min_args: 2
    params:
      - {name: player, type: integer, role: player}
      - {name: count, type: integer}
    returns:
      - {type: boolean}
  Duel.IsPlayerCanRelease:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: c, type: Card, optional: true}
      - {name: reason, type: integer, optional: true, default: REASON_COST, family: [REASON]}
    returns:
      - {type: boolean}
  Duel.IsPlayerCanRemove:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: c, type: Card, optional: true}
      - {name: reason, type: integer, optional: true, default: REASON_EFFECT, family: [REASON]}
    returns:
      - {type: boolean}
  Duel.IsPlayerCanSendtoHand:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: c, type: Card, optional: true}
    returns:
      - {type: boolean}
  Duel.IsPlayerCanSendtoGrave:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: c, type: Card, optional: true}
    returns:
      - {type: boolean}
  Duel.IsPlayerCanSendtoDeck:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
      - {name: c, type: Card, optional: true}
    returns:
      - {type: boolean}
  Duel.IsPlayerCanAdditionalSummon:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
    returns:
      - {type: boolean}
  Duel.IsChainSolving:
    min_args: 0
    returns:
      - {type: boolean}
  Duel.IsChainNegatable:
    min_args: 1
    params:
      - {name: link, type: integer}
    returns:
      - {type: boolean}
  Duel.IsChainDisablable:
    min_args: 1
    params:
      - {name: link, type: integer}
    returns:
      - {type: boolean}
  Duel.IsChainDisabled:
    min_args: 1
    params:
      - {name: link, type: integer}
    returns:
      - {type: boolean}
  Duel.CheckChainTarget:
    min_args: 2
    params:
      - {name: link, type: integer}
      - {name: c, type: Card}
    returns:
      - {type: boolean}
  Duel.CheckChainUniqueness:
    min_args: 0
    returns:
      - {type: boolean}
  Duel.GetActivityCount:
    min_args: 2
    params:
      - {name: player, type: integer, role: player}
      - {name: "...", label: activities, type: integer, family: [ACTIVITY]}
    returns:
      - {type: integer, repeats: true}
  Duel.CheckPhaseActivity:
    min_args: 0
    returns:
      - {type: boolean}
  Duel.AddCustomActivityCounter:
    summary: "Starts recording the summons, attacks or activations for which your function returns false. It does so for both players, in every turn."
    details: "Call it in `initial_effect`, so that it sees what happened before the card is used."
    min_args: 3
    params:
      - {name: counter_id, type: integer, doc: "A number that names the counter, usually the card's passcode."}
      - {name: activity, type: integer, family: [ACTIVITY], doc: "What to watch; `ACTIVITY_BATTLE_PHASE` is not supported."}
      - {name: allowed, type: function, role: condition, callback: {args: [subject Card|Effect, tp integer, chain_id integer], returns: boolean}, stages: [continuous], doc: "Return false to count the action. For `ACTIVITY_CHAIN` it gets all three arguments, starting with the effect. Otherwise it gets only the card."}
    returns: []
    pitfalls:
      - "The sense is reversed: an action is counted when the function returns false."
      - "A second call with the same `counter_id` and `activity` is ignored."
    related: [Duel.GetCustomActivityCount]
  Duel.GetCustomActivityCount:
    summary: "Reads this turn's value of a counter made by `Duel.AddCustomActivityCounter`."
    min_args: 3
    params:
      - {name: counter_id, type: integer, doc: The number that names the counter.}
      - {name: player, type: integer, role: player, doc: Whose actions.}
      - {name: activity, type: integer, family: [ACTIVITY], doc: The activity it was registered for.}
    returns:
      - {type: integer, doc: "0 when no action was rejected, and for a counter that was never added."}
    pitfalls:
      - "Only `ACTIVITY_CHAIN` counts past 1; the others stop at the first rejected action."
    related: [Duel.AddCustomActivityCounter]
  Duel.GetBattledCount:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
    returns:
      - {type: integer}
  Duel.IsAbleToEnterBP:
    summary: Tests whether the turn player can still enter the Battle Phase this turn.
    min_args: 0
    returns:
      - {type: boolean, doc: "It is false after the Battle Phase has begun, and while `EFFECT_CANNOT_BP` applies. It is also false in the duel's first turn, unless the duel allows attacks then. `EFFECT_SKIP_BP` is not tested."}
  Duel.SwapDeckAndGrave:
    min_args: 1
    params:
      - {name: player, type: integer, role: player}
    returns: []
    acts: true
    guarded: true
  Duel.MajesticCopy:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: source, type: Card}
    returns: []
    acts: true
  Duel.LoadScript:
    summary: "Runs another Lua file from the `script` folder."
    details: "The engine fork that Rush runs on adds it. `special.lua` loads the Rush library with it. The file runs again on every call, and actions such as `Duel.Draw` normally raise an error while it loads."
    min_args: 1
    params:
      - {name: file, type: string, doc: "Its name with the extension, such as `\"RDBase.lua\"`."}
    returns:
      - {type: boolean, doc: False when the file is missing or has an error.}
    stages: [load]
    pitfalls:
      - A missing file raises no error and logs nothing.
      - "The path is written unchecked into 64 bytes, so keep the name to 54 bytes or fewer."
  Duel.ReadCard:
    summary: "Reads a card's printed data, even for a passcode that is not in the duel."
    details: Only the engine fork that Rush runs on has it.
    min_args: 2
    params:
      - {name: card, type: Card|integer, role: passcode, doc: A card or a passcode.}
      - {name: "...", label: fields, type: integer, doc: "One of the fork's `CARDDATA_*` constants for each value wanted."}
    returns:
      - {type: integer, repeats: true, doc: "One value for each constant, in order; nothing for an unknown passcode."}
  Duel.Exile:
    summary: "Takes cards out of the duel altogether, to no location."
    details: "Only the engine fork that Rush runs on has it. The draft mode in `pick.lua` clears cards away with it."
    min_args: 2
    params:
      - {name: cards, type: Card|Group, doc: What to take out.}
      - {name: reason, type: integer, family: [REASON], doc: "Why they leave, such as `REASON_RULE`."}
    returns:
      - {type: integer, doc: How many cards were moved. One that a redirect sends elsewhere still counts.}
    acts: true
    guarded: true
  Duel.ResetTimeLimit:
    summary: "Asks the host to reset a player's clock."
    details: Only the engine fork that Rush runs on has it.
    min_args: 1
    params:
      - {name: player, type: integer, role: player, doc: Whose clock; anything but 0 or 1 raises an error.}
      - {name: time, type: integer, optional: true, default: 0, doc: "The new time, from 0 to 32767; the host decides what 0 means."}
    returns: []
