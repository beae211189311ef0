# The engine's Effect table. Entries without a summary are bare facts from the engine source.
format: 1
engine: ygopro
origin: engine
helpers:
  Effect.CreateEffect:
    summary: Creates an empty effect that belongs to a card.
    details: >-
      Set it up with the `Set` methods, such as `Effect.SetType`. It does nothing until `Card.RegisterEffect` or
      `Duel.RegisterEffect` registers it.
    min_args: 1
    params:
      - {name: c, type: Card, doc: "The card that the effect comes from. You can register the effect on a different card."}
    returns:
      - {type: Effect, doc: The new effect.}
    related: [Card.RegisterEffect, Duel.RegisterEffect, Effect.SetType]
  Effect.GlobalEffect:
    summary: "Makes a blank effect that belongs to no real card, for rules and duel-wide bookkeeping."
    min_args: 0
    returns:
      - {type: Effect, doc: "The new effect, to be registered with `Duel.RegisterEffect`."}
    pitfalls:
      - It cannot be an effect that starts a chain link; registering one is silently ignored.
  Effect.Clone:
    summary: "Copies an effect with all its settings, callbacks and labels."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to copy.}
    returns:
      - {type: Effect, doc: "The copy, not yet registered."}
    pitfalls:
      - "The label object is shared, not copied."
  Effect.Reset:
    summary: Removes a registered effect from its card or player at once.
    min_args: 1
    params:
      - {name: e, type: Effect, doc: "The effect to end. Nothing happens if it is not registered."}
    returns: []
    acts: true
    related: [Effect.SetReset]
  Effect.GetFieldID:
    summary: "Gives the number that the engine assigned to an effect on registration, useful as a unique tag."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: integer, doc: The id.}
    pitfalls:
      - "The engine assigns a new id at times, for example when the effects of its card are switched on again."
  Effect.SetDescription:
    summary: Sets the text that names an effect in menus and client hints.
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: description, type: integer, role: prompt, doc: "A string id, usually `aux.Stringid(m,n)`."}
    returns: []
    related: [aux.Stringid]
  Effect.SetCode:
    summary: "Sets what a lasting effect does, or the event that an activated or continuous effect waits for."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: code, type: integer, family: [EFFECT, EVENT, PHASE, COUNTER, CARD, FLAG], doc: "An `EFFECT_*` or `EVENT_*` constant, or a number of the script's own. `EVENT_FREE_CHAIN` waits for no event; a phase event is `EVENT_PHASE` plus the phase."}
    returns: []
    pitfalls:
      - "Set the code before you register the effect, because the engine stores the effect under this code."
    related: [Effect.SetType]
  Effect.SetRange:
    summary: "Sets where an effect's card must be for the effect to work."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: location, type: integer, family: [LOCATION], doc: "The locations, such as `LOCATION_MZONE`."}
    returns: []
    pitfalls:
      - "It does not say which cards are affected; `Effect.SetTargetRange` does."
      - "A lasting `EFFECT_TYPE_SINGLE` effect uses the range only if it has `EFFECT_FLAG_SINGLE_RANGE`."
      - "A lasting or continuous effect registered with `Duel.RegisterEffect` ignores it."
    related: [Effect.SetTargetRange]
  Effect.SetTargetRange:
    summary: "Sets which locations, or which players, a field effect applies to."
    details: >-
      Normally both values are locations. With `EFFECT_FLAG_PLAYER_TARGET`, each value is 1 to affect that player or 0
      not to. For a summon procedure with `EFFECT_FLAG_SPSUM_PARAM`, the first value is the position of the summon, and
      the second is the side that the monster goes to.
    min_args: 3
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: s_range, type: integer, optional: true, family: [LOCATION, POS], doc: "Locations on the side of the effect's controller, or 1 for that player; 0 for none."}
      - {name: o_range, type: integer, optional: true, family: [LOCATION, POS], doc: The same for the other player.}
    returns: []
    pitfalls:
      - "Face-down cards on the field are normally left out unless the effect has `EFFECT_FLAG_SET_AVAILABLE`."
    related: [Effect.SetTarget, Effect.SetRange]
  Effect.SetAbsoluteRange:
    min_args: 4
    params:
      - {name: e, type: Effect}
      - {name: player, type: integer, role: player}
      - {name: s_range, type: integer, family: [LOCATION]}
      - {name: o_range, type: integer, family: [LOCATION]}
    returns: []
  Effect.SetCountLimit:
    summary: "Limits how often an effect can be used, by default per turn."
    details: >-
      Rush cards rarely need it. When one of a card's own effects starts to resolve, the Rush rules stop the card from
      activating any of them again. This lasts until the turn ends, or until the card changes location or is turned
      face-down. Each Maximum part is counted separately. Set the limit before registering, or an effect's own count is
      not restored each turn.
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: count, type: integer, doc: How many uses; 0 counts as 1.}
      - {name: code, type: integer, optional: true, default: 0, family: [EFFECT_COUNT_CODE, CARD], doc: "0 counts this effect alone. A player's effects with the same number, usually a passcode, share the count; `EFFECT_COUNT_CODE_*` flags change its scope."}
    returns: []
  Effect.SetReset:
    summary: Sets when an effect ends by itself.
    details: >-
      `RESET_EVENT+RESETS_STANDARD` ends the effect when its card leaves the field, is turned face-down or has a similar
      event. An effect registered with `Duel.RegisterEffect` ignores these events. `RESET_PHASE+PHASE_END` ends the
      effect in the End Phase. Both players' turns count, unless you add `RESET_SELF_TURN` or `RESET_OPPO_TURN`. Set the
      reset before you register the effect, or `RESET_PHASE` and `RESET_CHAIN` will not work.
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: reset, type: integer, family: [RESET, PHASE], doc: The reset mask.}
      - {name: count, type: integer, optional: true, default: 1, doc: Which occurrence of the phase ends it; 0 counts as 1.}
    returns: []
    pitfalls:
      - "Event bits do nothing without `RESET_EVENT`, and phase bits nothing without `RESET_PHASE`."
    related: [Effect.Reset]
  Effect.SetType:
    summary: "Sets the kind of effect, which decides how the engine calls its functions."
    details: >-
      Use `EFFECT_TYPE_ACTIVATE` for the activation of a Spell or Trap, and `EFFECT_TYPE_IGNITION` for an effect that
      the player activates in the Main Phase. Three types, each used alone, make a lasting effect: `EFFECT_TYPE_SINGLE`
      affects its own card, `EFFECT_TYPE_FIELD` affects the cards or players in a target range, and `EFFECT_TYPE_EQUIP`
      affects the equipped monster. If you add `EFFECT_TYPE_CONTINUOUS`, the operation runs when an event happens,
      without starting a chain.
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: type, type: integer, family: [EFFECT_TYPE], doc: The type flags.}
    returns: []
    pitfalls:
      - "`EFFECT_TYPE_ACTIVATE` discards the other flags and overwrites the range; `EFFECT_TYPE_FLIP` overwrites the code."
      - "The engine adds flags of its own, so test with `Effect.IsHasType` rather than comparing `Effect.GetType`."
  Effect.SetProperty:
    summary: "Sets an effect's option flags, such as `EFFECT_FLAG_CANNOT_DISABLE` or `EFFECT_FLAG_PLAYER_TARGET`."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: flags, type: integer, optional: true, family: [EFFECT_FLAG], doc: "The `EFFECT_FLAG_*` bits, added together."}
      - {name: flags2, type: integer, optional: true, default: 0, family: [EFFECT_FLAG2], doc: "The `EFFECT_FLAG2_*` bits."}
    returns: []
    pitfalls:
      - A second call replaces the flags of the first; it does not add to them. Flags that the engine sets itself, such as `EFFECT_FLAG_INITIAL`, stay.
    related: [Effect.IsHasProperty]
  Effect.SetLabel:
    summary: "Stores integers on an effect, for example to pass a result from the cost to the operation."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: "...", label: values, type: integer, doc: One or more integers; they replace all earlier ones.}
    returns: []
    pitfalls:
      - "Only whole numbers are stored, although they may be written as floats or strings. Anything else, such as `true` or 2.5, is stored as 0."
      - "The label belongs to the effect, not to one activation, and stays until overwritten."
    related: [Effect.GetLabel, Effect.SetLabelObject]
  Effect.SetLabelObject:
    summary: "Stores one card, group or effect on an effect."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: object, type: Card|Group|Effect, optional: true, doc: What to store; nil clears it.}
    returns: []
    pitfalls:
      - "Call `Group.KeepAlive` on a group that you made, or the engine frees it when the running script ends. Clone a read-only group first."
    related: [Effect.GetLabelObject, Group.KeepAlive]
  Effect.SetCategory:
    summary: "Declares the kinds of action that an effect may perform, so that other cards can test for them."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: category, type: integer, family: [CATEGORY], doc: "The `CATEGORY_*` bits, added together."}
    returns: []
    related: [Duel.SetOperationInfo]
  Effect.SetHintTiming:
    min_args: 2
    params:
      - {name: e, type: Effect}
      - {name: s_timing, type: integer, family: [TIMING]}
      - {name: o_timing, type: integer, optional: true, family: [TIMING]}
    returns: []
  Effect.SetCondition:
    summary: Sets the test that decides whether an effect can be activated or applies.
    details: >-
      The arguments depend on the kind of effect. For an activated or continuous effect, the function gets the eight
      effect arguments. For a lasting effect, it gets only `e`, each time the engine needs the answer. The exception is
      `EFFECT_FUSION_MATERIAL`, where it gets `(e, pool, required, chkf)`.


      For a Special Summon procedure it gets `(e, c, ...)`, and for a Normal Summon procedure `(e, c, min_tributes,
      ...)`. In both, `c` can be nil, so start the function with `if c==nil then return true end`.
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: condition, type: function, role: condition, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer], returns: boolean}, stages: [condition], doc: "Returns true to allow the effect. It must not change the game or ask a player."}
    returns: []
    pitfalls:
      - "An activated effect's condition is not tested again when it resolves."
      - "Unlike `Effect.SetOperation`, it raises an error for nil."
    related: [Effect.SetCost, Effect.SetTarget]
  Effect.SetTarget:
    summary: "Sets the function that checks whether an effect can be activated, and that runs again at activation. For a lasting effect, it sets the filter for the affected cards."
    details: >-
      An activated effect calls the function in two ways. With `chk` 0, it asks whether the effect can be activated.
      With `chk` 1, it runs the activation, after the cost is paid. `chkc` is passed only when the engine asks whether
      one card would be a legal target.


      A lasting field effect normally calls it as `(e, c)`, to ask whether the effect applies to `c`. For a restriction
      on a player, the arguments depend on the effect's code. A Special Summon procedure calls it to pick materials, and
      passes the eight effect arguments, `chk` and the monster. There, a false result cancels the summon.
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: target, type: function, role: target, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, chk integer, chkc Card|nil], returns: boolean|nil}, stages: [legality check, activation], doc: "When `chk` is 0, it must return whether the effect can be activated. It must not change the game or ask a player then."}
    returns: []
    pitfalls:
      - "This function alone does not make the effect target cards. For that, set `EFFECT_FLAG_CARD_TARGET`."
      - "If the function returns nothing when `chk` is 0, the effect can never be activated."
    related: [Effect.SetCost, Effect.SetOperation, Duel.SetOperationInfo]
  Effect.SetCost:
    summary: "Sets the function that checks and pays an effect's cost. Rush card text calls this the requirement."
    details: >-
      An activated effect calls the function with `chk` 0 to ask whether the cost can be paid, and then with `chk` 1 to
      pay it. Some lasting effects, such as `EFFECT_ATTACK_COST`, put a cost on attacking, activating, summoning or
      Setting. They call the function as `(e, subject, tp, ...)` only to check, and they pay in their operation. Summon
      procedures also pay in their operation.
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: cost, type: function, role: cost, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, chk integer], returns: boolean|nil}, stages: [cost check, cost], doc: "When `chk` is 0, it must return whether the cost can be paid. It must not change the game or ask a player then."}
    returns: []
    pitfalls:
      - "Call a helper that builds a cost, and pass its result. Write `RD.CostPayLP(500)`, not `RD.CostPayLP`."
    related: [Effect.SetTarget, Effect.IsCostChecked]
  Effect.SetValue:
    summary: "Sets an effect's value: a constant, or a function that the engine calls each time it needs the value."
    details: >-
      The effect's code decides what the value means, and which arguments a function gets. For a stat change such as
      `EFFECT_UPDATE_ATTACK`, it gets `(e, c)`. For `EFFECT_CANNOT_ACTIVATE` it gets `(e, re, player)`, and for
      `EFFECT_INDESTRUCTABLE_EFFECT` it gets `(e, re, player, c)`. For a summon procedure, the value is the summon type.
      Activated effects seldom have a value.
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: value, type: integer|number|boolean|function, optional: true, role: value, callback: {args: [e Effect, '... any']}, stages: [continuous], doc: "A number, Boolean or function. True is stored as 1, false and nil as 0, and a fraction is dropped."}
    returns: []
    pitfalls:
      - A number never changes after you set it. Pass a function if the value must change with the game.
    related: [Effect.GetValue]
  Effect.SetOperation:
    summary: Sets the function that performs an effect.
    details: >-
      An activated effect runs the function when its chain link resolves. A continuous effect runs it when its event
      happens; with `EFFECT_FLAG_DELAY`, it first waits for any resolving effect to finish. A Normal or Special Summon
      procedure runs it to pay the materials, and passes the monster after the eight effect arguments. Most lasting
      effects have no operation.
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: operation, type: function, optional: true, role: operation, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer]}, stages: [resolution], doc: The function; nil removes it. An activated effect ignores its results.}
    returns: []
    pitfalls:
      - "Cards may have moved since the activation, so search for them again in the operation."
    related: [Effect.SetTarget]
  Effect.SetOwnerPlayer:
    summary: Sets which player an effect counts as coming from, until `Duel.RegisterEffect` or an activation records another.
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: player, type: integer, optional: true, default: 0, role: player, doc: 0 or 1; any other number is ignored.}
    returns: []
    related: [Effect.GetOwnerPlayer]
  Effect.GetDescription:
    summary: "Reads the string id given to `Effect.SetDescription`."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: integer, role: prompt, doc: "The id, or 0 when none was set."}
  Effect.GetCode:
    summary: "Reads an effect's effect or event code."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: integer, family: [EFFECT, EVENT], doc: "Usually the value given to `Effect.SetCode`; 0 when it has no code."}
    pitfalls:
      - "It is not a passcode; for that, call `Card.GetCode` on `Effect.GetHandler`."
  Effect.GetType:
    summary: "Reads an effect's type flags."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: integer, family: [EFFECT_TYPE], doc: "The flags, including those the engine adds, such as `EFFECT_TYPE_ACTIONS`."}
    related: [Effect.IsHasType, Effect.IsActiveType]
  Effect.GetProperty:
    min_args: 1
    params:
      - {name: e, type: Effect}
    returns:
      - {type: integer, family: [EFFECT_FLAG]}
      - {type: integer, family: [EFFECT_FLAG2]}
  Effect.GetLabel:
    summary: "Reads the integers stored with `Effect.SetLabel`."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: integer, repeats: true, doc: Each stored integer in order; a single 0 when none was stored.}
    pitfalls:
      - "0 is true in Lua, so compare the result with a number."
    related: [Effect.SetLabel]
  Effect.GetLabelObject:
    summary: "Reads the object stored with `Effect.SetLabelObject`."
    details: "A stored group that you made needs `Group.KeepAlive`. Once the engine has freed it, the result is nil or an unrelated object."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: Card|Group|Effect|nil, doc: "The object itself, not a copy; nil when none was stored."}
    related: [Effect.SetLabelObject]
  Effect.GetCategory:
    min_args: 1
    params:
      - {name: e, type: Effect}
    returns:
      - {type: integer, family: [CATEGORY]}
  Effect.GetRange:
    min_args: 1
    params:
      - {name: e, type: Effect}
    returns:
      - {type: integer, family: [LOCATION]}
  Effect.GetOwner:
    summary: Gives the card that an effect comes from.
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: Card, doc: "Normally the card given to `Effect.CreateEffect`; a copy handed out by `EFFECT_TYPE_GRANT` belongs to the card that receives it. For an `EFFECT_TYPE_XMATERIAL` effect, such as a Maximum part's, the monster that its card is attached to; once detached, it can still be the monster that last used it."}
    pitfalls:
      - "`Card.GetOwner` is a different function and returns a player."
    related: [Effect.GetHandler, Effect.GetOwnerPlayer]
  Effect.GetHandler:
    summary: "Gives the card that an effect is registered on: \"this card\" in the effect's own functions."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: Card|nil, doc: "The card that has the effect. For an effect registered with `Duel.RegisterEffect`, it is the card that created the effect. For an `EFFECT_TYPE_XMATERIAL` effect, such as that of a Maximum piece, it is the monster that the piece is attached to. After the piece is detached, it can still be the monster that last used the effect."}
    pitfalls:
      - "If you create an effect with card A and register it on card B, this gives B. `Effect.GetOwner` gives A."
      - An effect has no handler until it is registered, so do not call this earlier.
    related: [Effect.GetOwner, Effect.GetHandlerPlayer]
  Effect.GetCondition:
    min_args: 1
    params:
      - {name: e, type: Effect}
    returns:
      - {type: function|nil, role: condition}
  Effect.GetTarget:
    summary: "Gives the function set with `Effect.SetTarget`, without calling it."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: function|nil, role: target, doc: "The function, or nil when there is none."}
  Effect.GetCost:
    min_args: 1
    params:
      - {name: e, type: Effect}
    returns:
      - {type: function|nil, role: cost}
  Effect.GetValue:
    summary: "Gives what was set with `Effect.SetValue`, without calling it."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: integer|function, role: value, doc: The function or the number; 0 when nothing was set. The engine can store chosen zones here for `EFFECT_DISABLE_FIELD` and the like.}
    pitfalls:
      - "A Boolean comes back as 1 or 0, and both are true in Lua."
  Effect.GetOperation:
    summary: "Gives the function set with `Effect.SetOperation`, without calling it."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: function|nil, role: operation, doc: "The function, or nil when there is none."}
  Effect.GetActiveType:
    min_args: 1
    params:
      - {name: e, type: Effect}
    returns:
      - {type: integer, family: [TYPE]}
  Effect.IsActiveType:
    summary: "Tests which card type an effect counts as coming from, such as a Trap's effect."
    details: >-
      An activated effect normally uses the type that its card had at the latest activation. There, a Trap Monster does
      not count as a Trap. If the effect has not been activated yet, it uses the card's current type. Other effects use
      their owner's current type.
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to test.}
      - {name: type, type: integer, family: [TYPE], doc: "`TYPE_*` bits; any one is enough."}
    returns:
      - {type: boolean, doc: Whether one matches.}
    pitfalls:
      - "`TYPE_SPELL+TYPE_EQUIP` means Spell or Equip, not Equip Spell."
    related: [Effect.IsHasType]
  Effect.GetOwnerPlayer:
    summary: Tells which player an effect comes from.
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: integer, role: player, doc: "The player that was recorded last. A player is recorded when the effect is created, registered for a player, activated or passed to `Effect.SetOwnerPlayer`. If none was recorded, it is the controller of the card that `Effect.GetOwner` gives."}
    related: [Effect.GetHandlerPlayer]
  Effect.GetHandlerPlayer:
    summary: "Gives the player who controls an effect. Use it in place of `tp` in functions that do not get `tp`."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: integer, role: player, doc: "The controller of the card that `Effect.GetHandler` gives, or the player given to `Duel.RegisterEffect`."}
    related: [Effect.GetHandler, Effect.GetOwnerPlayer]
  Effect.IsHasProperty:
    summary: "Tests an effect's option flags."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to test.}
      - {name: flags, type: integer, family: [EFFECT_FLAG], doc: "`EFFECT_FLAG_*` bits; any one is enough, and 0 skips this test."}
      - {name: flags2, type: integer, optional: true, default: 0, family: [EFFECT_FLAG2], doc: "The same for `EFFECT_FLAG2_*` bits."}
    returns:
      - {type: boolean, doc: Whether both tests pass.}
    related: [Effect.SetProperty]
  Effect.IsHasCategory:
    min_args: 2
    params:
      - {name: e, type: Effect}
      - {name: category, type: integer, family: [CATEGORY]}
    returns:
      - {type: boolean}
  Effect.IsHasType:
    summary: "Tests the kind of an effect; `EFFECT_TYPE_ACTIVATE` picks out the activation of a Spell or Trap card."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to test.}
      - {name: type, type: integer, family: [EFFECT_TYPE], doc: "`EFFECT_TYPE_*` bits; any one is enough."}
    returns:
      - {type: boolean, doc: Whether one matches.}
    related: [Effect.IsActiveType]
  Effect.IsHasRange:
    min_args: 2
    params:
      - {name: e, type: Effect}
      - {name: location, type: integer, family: [LOCATION]}
    returns:
      - {type: boolean}
  Effect.IsActivatable:
    min_args: 2
    params:
      - {name: e, type: Effect}
      - {name: player, type: integer, role: player}
      - {name: ignore_location, type: boolean, optional: true, default: false}
      - {name: ignore_target, type: boolean, optional: true, default: false}
    returns:
      - {type: boolean}
  Effect.IsActivated:
    summary: Tests whether an effect is of a kind that starts a chain link.
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to test.}
    returns:
      - {type: boolean, doc: False for lasting and continuous effects.}
    pitfalls:
      - It does not tell whether the effect has been used.
  Effect.IsCostChecked:
    summary: "Tells a target function whether the effect's cost is part of the current check or activation."
    details: >-
      When it is true, a check with `chk` 0 can assume that the cost will be paid, for example that the cost will free a
      Monster Zone.
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to test.}
    returns:
      - {type: boolean, doc: "True in an activated effect's cost and target functions during an ordinary check or activation, even if there is no cost function. It is false when the check skips the cost."}
    related: [Effect.SetCost]
  Effect.SetCostCheck:
    min_args: 2
    params:
      - {name: e, type: Effect}
      - {name: checked, type: boolean, optional: true}
    returns: []
  Effect.GetActivateLocation:
    min_args: 1
    params:
      - {name: e, type: Effect}
    returns:
      - {type: integer, family: [LOCATION]}
  Effect.GetActivateSequence:
    min_args: 1
    params:
      - {name: e, type: Effect}
    returns:
      - {type: integer}
  Effect.CheckCountLimit:
    min_args: 2
    params:
      - {name: e, type: Effect}
      - {name: player, type: integer, role: player}
    returns:
      - {type: boolean}
  Effect.UseCountLimit:
    min_args: 2
    params:
      - {name: e, type: Effect}
      - {name: player, type: integer, role: player}
      - {name: count, type: integer, optional: true, default: 1}
      - {name: oath_only, type: boolean, optional: true, default: false}
    returns: []
    acts: true
