# The engine's Effect table. Entries without a summary are bare facts from the engine source.
format: 1
engine: ygopro
origin: engine
helpers:
  Effect.CreateEffect:
    summary: Makes a blank effect owned by a card.
    details: "Fill it in with the `Set` methods. It does nothing until `Card.RegisterEffect` or `Duel.RegisterEffect` registers it."
    min_args: 1
    params:
      - {name: c, type: Card, doc: "The card that the effect comes from, which need not be the one it is registered on."}
    returns:
      - {type: Effect, doc: The new effect.}
    says: ""
    related: [Card.RegisterEffect, Duel.RegisterEffect, Effect.SetType]
  Effect.GlobalEffect:
    summary: "Makes a blank effect that belongs to no real card, for rules and duel-wide bookkeeping."
    min_args: 0
    returns:
      - {type: Effect, doc: "The new effect, to be registered with `Duel.RegisterEffect`."}
    says: ""
    pitfalls:
      - It cannot be an effect that starts a chain link; registering one is silently ignored.
  Effect.Clone:
    summary: "Copies an effect with all its settings, callbacks and labels."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to copy.}
    returns:
      - {type: Effect, doc: "The copy, not yet registered."}
    says: ""
    pitfalls:
      - "The label object is shared, not copied."
  Effect.Reset:
    summary: Removes a registered effect from its card or player at once.
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to end; an unregistered one is left alone.}
    returns: []
    acts: true
    says: end an effect
    related: [Effect.SetReset]
  Effect.GetFieldID:
    summary: "Gives the number that the engine assigned to an effect on registration, useful as a unique tag."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: integer, doc: The id.}
    says: "the effect's id"
    pitfalls:
      - "The engine assigns a new id at times, for example when the effects of its card are switched on again."
  Effect.SetDescription:
    summary: Sets the text that names an effect in menus and client hints.
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: description, type: integer, role: prompt, doc: "A string id, usually `aux.Stringid(m,n)`."}
    returns: []
    says: ""
    related: [aux.Stringid]
  Effect.SetCode:
    summary: "Sets what a lasting effect does, or the event that an activated or continuous effect waits for."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: code, type: integer, family: [EFFECT, EVENT, PHASE, COUNTER, CARD, FLAG], doc: "An `EFFECT_*` or `EVENT_*` constant, or a number of the script's own. `EVENT_FREE_CHAIN` waits for no event; a phase event is `EVENT_PHASE` plus the phase."}
    returns: []
    says: ""
    pitfalls:
      - "Set it before registering: the engine files the effect under this code."
    related: [Effect.SetType]
  Effect.SetRange:
    summary: "Sets where an effect's card must be for the effect to work."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: location, type: integer, family: [LOCATION], doc: "The locations, such as `LOCATION_MZONE`."}
    returns: []
    says: ""
    pitfalls:
      - "It does not say which cards are affected; `Effect.SetTargetRange` does."
      - "A lasting `EFFECT_TYPE_SINGLE` effect heeds it only with `EFFECT_FLAG_SINGLE_RANGE`."
      - "A lasting or continuous effect registered with `Duel.RegisterEffect` ignores it."
    related: [Effect.SetTargetRange]
  Effect.SetTargetRange:
    summary: "Sets which locations, or which players, a field effect applies to."
    details: "With `EFFECT_FLAG_PLAYER_TARGET` the two values are 1 or 0 for each player. On a summon procedure with `EFFECT_FLAG_SPSUM_PARAM` they are the summon's position and the side it goes to."
    min_args: 3
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: s_range, type: integer, optional: true, family: [LOCATION, POS], doc: "Locations on the side of the effect's controller, or 1 for that player; 0 for none."}
      - {name: o_range, type: integer, optional: true, family: [LOCATION, POS], doc: The same for the other player.}
    returns: []
    says: ""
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
    details: "Rush cards rarely need it. Once one of a card's own effects starts to resolve, the Rush rules bar them all until the turn ends, the card changes location or it is turned face-down. Each Maximum part is counted separately. Set the limit before registering, or an effect's own count is not refilled each turn."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: count, type: integer, doc: How many uses; 0 counts as 1.}
      - {name: code, type: integer, optional: true, default: 0, family: [EFFECT_COUNT_CODE, CARD], doc: "0 counts this effect alone. A player's effects with the same number, usually a passcode, share the count; `EFFECT_COUNT_CODE_*` flags change its scope."}
    returns: []
    says: ""
  Effect.SetReset:
    summary: Sets when an effect ends by itself.
    details: "`RESET_EVENT+RESETS_STANDARD` ends it when the card that it is registered on leaves the field, is turned face-down and the like; an effect registered with `Duel.RegisterEffect` ignores these events. `RESET_PHASE+PHASE_END` ends it in the End Phase. Both players' turns count unless `RESET_SELF_TURN` or `RESET_OPPO_TURN` is added. Set it before registering, or `RESET_PHASE` and `RESET_CHAIN` are not scheduled."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: reset, type: integer, family: [RESET, PHASE], doc: The reset mask.}
      - {name: count, type: integer, optional: true, default: 1, doc: Which occurrence of the phase ends it; 0 counts as 1.}
    returns: []
    says: ""
    pitfalls:
      - "Event bits do nothing without `RESET_EVENT`, and phase bits nothing without `RESET_PHASE`."
    related: [Effect.Reset]
  Effect.SetType:
    summary: "Sets the kind of effect, which decides how the engine calls its functions."
    details: "`EFFECT_TYPE_ACTIVATE` is a Spell or Trap activation and `EFFECT_TYPE_IGNITION` an effect used in the Main Phase. `EFFECT_TYPE_SINGLE`, `EFFECT_TYPE_FIELD` and `EFFECT_TYPE_EQUIP` alone make a lasting effect on its own card, on a range, or on the equipped monster. With `EFFECT_TYPE_CONTINUOUS` the operation runs on an event without starting a chain."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: type, type: integer, family: [EFFECT_TYPE], doc: The type flags.}
    returns: []
    says: ""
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
    says: ""
    pitfalls:
      - A second call replaces the flags of the first; it does not add to them. The engine's own, such as `EFFECT_FLAG_INITIAL`, are not touched.
    related: [Effect.IsHasProperty]
  Effect.SetLabel:
    summary: "Stores integers on an effect, for example to pass a result from the cost to the operation."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: "...", label: values, type: integer, doc: One or more integers; they replace all earlier ones.}
    returns: []
    says: "store {...} as the label of {e}"
    pitfalls:
      - "A whole number is kept, even as a float or a numeric string. Anything else, `true` and 2.5 included, is stored as 0."
      - "The label belongs to the effect, not to one activation, and stays until overwritten."
    related: [Effect.GetLabel, Effect.SetLabelObject]
  Effect.SetLabelObject:
    summary: "Stores one card, group or effect on an effect."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: object, type: Card|Group|Effect, optional: true, doc: What to store; nil clears it.}
    returns: []
    says: "store {object} as the object of {e}"
    pitfalls:
      - "Call `Group.KeepAlive` on a group that you made, or the engine frees it when the running script ends. Clone a read-only group first."
    related: [Effect.GetLabelObject, Group.KeepAlive]
  Effect.SetCategory:
    summary: "Tags an effect with the kinds of thing it may do, for other cards to test."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: category, type: integer, family: [CATEGORY], doc: "The `CATEGORY_*` bits, added together."}
    returns: []
    says: ""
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
    details: "An activated or continuous effect gets the eight arguments listed. A lasting effect gets only `e`, whenever the engine needs it, except that `EFFECT_FUSION_MATERIAL` gets `(e, pool, required, chkf)`. A Special Summon procedure gets `(e, c, ...)`, and a Normal Summon procedure `(e, c, min_tributes, ...)`; `c` can be nil there, so they start with `if c==nil then return true end`."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: condition, type: function, role: condition, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer], returns: boolean}, stages: [condition], doc: Returns true to allow it. It may not act or prompt.}
    returns: []
    says: ""
    pitfalls:
      - "An activated effect's condition is not tested again when it resolves."
      - "Unlike `Effect.SetOperation`, it raises an error for nil."
    related: [Effect.SetCost, Effect.SetTarget]
  Effect.SetTarget:
    summary: "Sets an activated effect's legality check and activation step, or the filter of a lasting effect."
    details: "An activated effect calls it with `chk` 0 to ask whether it can be activated, then with `chk` 1 after the cost is paid. `chkc` is given only when the engine asks whether one card would be a legal target. A lasting field effect normally calls it as `(e, c)` to ask whether it applies to `c`; a player restriction's arguments depend on the effect's code. A Special Summon procedure calls it with the eight effect arguments, `chk` and the monster, to pick materials, and a false result cancels the summon."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: target, type: function, role: target, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, chk integer, chkc Card|nil], returns: boolean|nil}, stages: [legality check, activation], doc: "Under `chk==0` it returns whether the effect is legal, and may not act or prompt."}
    returns: []
    says: ""
    pitfalls:
      - "Having this function does not make an effect target; that takes `EFFECT_FLAG_CARD_TARGET`."
      - "Returning nothing under `chk==0` makes the effect impossible to activate."
    related: [Effect.SetCost, Effect.SetOperation, Duel.SetOperationInfo]
  Effect.SetCost:
    summary: "Sets the function that checks and pays an effect's cost, which Rush cards call the requirement."
    details: "An activated effect calls it with `chk` 0 to ask whether the cost can be paid, then with `chk` 1 to pay. Lasting effects that put a cost on attacking, activating, summoning or Setting, such as `EFFECT_ATTACK_COST`, call it as `(e, subject, tp, ...)` for the check only, and pay in their operation. Summon procedures pay in their operation too."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: cost, type: function, role: cost, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, chk integer], returns: boolean|nil}, stages: [cost check, cost], doc: "Under `chk==0` it returns whether the cost can be paid, and may not act or prompt."}
    returns: []
    says: ""
    pitfalls:
      - "Pass a cost factory's result, `RD.CostPayLP(500)`, not the factory itself."
    related: [Effect.SetTarget, Effect.IsCostChecked]
  Effect.SetValue:
    summary: "Sets an effect's value: a constant, or a function that the engine asks each time it needs one."
    details: "The effect's code decides the meaning and the arguments after `e`. Stat changes such as `EFFECT_UPDATE_ATTACK` call `(e, c)`; `EFFECT_CANNOT_ACTIVATE` calls `(e, re, player)`, and `EFFECT_INDESTRUCTABLE_EFFECT` `(e, re, player, c)`. For a summon procedure the value gives the summon type. Activated effects seldom have one."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: value, type: integer|number|boolean|function, optional: true, role: value, callback: {args: [e Effect, '... any']}, stages: [continuous], doc: "A number, Boolean or function. True is stored as 1, false and nil as 0, and a fraction is cut off."}
    returns: []
    says: ""
    pitfalls:
      - A number is fixed when it is set; pass a function for a value that follows the game.
    related: [Effect.GetValue]
  Effect.SetOperation:
    summary: Sets the function that carries an effect out.
    details: "An activated effect runs it when its chain link resolves, and a continuous effect when its event happens; `EFFECT_FLAG_DELAY` makes the latter wait for an effect that is resolving. A Normal or Special Summon procedure runs it with the monster after the eight arguments, to pay the materials. Most lasting effects have none."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: operation, type: function, optional: true, role: operation, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer]}, stages: [resolution], doc: The function; nil removes it. An activated effect ignores its results.}
    returns: []
    says: ""
    pitfalls:
      - "The game may have changed since activation, so look for the cards again."
    related: [Effect.SetTarget]
  Effect.SetOwnerPlayer:
    summary: Sets which player an effect counts as coming from, until `Duel.RegisterEffect` or an activation records another.
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to set up.}
      - {name: player, type: integer, optional: true, default: 0, role: player, doc: 0 or 1; any other number is ignored.}
    returns: []
    says: ""
    related: [Effect.GetOwnerPlayer]
  Effect.GetDescription:
    summary: "Reads the string id given to `Effect.SetDescription`."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: integer, role: prompt, doc: "The id, or 0 when none was set."}
    says: "the effect's description"
  Effect.GetCode:
    summary: "Reads an effect's effect or event code."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: integer, family: [EFFECT, EVENT], doc: "Usually the value given to `Effect.SetCode`; 0 when it has no code."}
    says: "the effect's code"
    pitfalls:
      - "It is not a passcode; for that, call `Card.GetCode` on `Effect.GetHandler`."
  Effect.GetType:
    summary: "Reads an effect's type flags."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: integer, family: [EFFECT_TYPE], doc: "The flags, including those the engine adds, such as `EFFECT_TYPE_ACTIONS`."}
    says: "the effect's type"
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
    says: "the label of {e}"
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
    says: the stored object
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
    says: the card that the effect comes from
    pitfalls:
      - "`Card.GetOwner` is a different function and returns a player."
    related: [Effect.GetHandler, Effect.GetOwnerPlayer]
  Effect.GetHandler:
    summary: "Gives the card that an effect is registered on: \"this card\" in the effect's own functions."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: Card|nil, doc: "That card, or its owner card after `Duel.RegisterEffect`. For an `EFFECT_TYPE_XMATERIAL` effect, such as a Maximum part's, the monster that its card is attached to; once detached, it can still be the monster that last used it."}
    says: "the card that has {e}"
    pitfalls:
      - "For an effect created with one card and registered on another, it is the second; `Effect.GetOwner` is the first."
      - An effect has no handler until it is registered, so do not ask before then.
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
    says: "the effect's target function"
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
    says: "the effect's value"
    pitfalls:
      - "A Boolean comes back as 1 or 0, and both are true in Lua."
  Effect.GetOperation:
    summary: "Gives the function set with `Effect.SetOperation`, without calling it."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: function|nil, role: operation, doc: "The function, or nil when there is none."}
    says: "the effect's operation"
  Effect.GetActiveType:
    min_args: 1
    params:
      - {name: e, type: Effect}
    returns:
      - {type: integer, family: [TYPE]}
  Effect.IsActiveType:
    summary: "Tests which card type an effect counts as coming from, such as a Trap's effect."
    details: "An activated effect normally uses its card's type at its latest activation, where a Trap Monster does not count as a Trap, or the current type if it has not been activated. Other effects use their owner's current type."
    min_args: 2
    params:
      - {name: e, type: Effect, doc: The effect to test.}
      - {name: type, type: integer, family: [TYPE], doc: "`TYPE_*` bits; any one is enough."}
    returns:
      - {type: boolean, doc: Whether one matches.}
    says: "{e} comes from a {type} card"
    denies: "{e} does not come from a {type} card"
    pitfalls:
      - "`TYPE_SPELL+TYPE_EQUIP` means Spell or Equip, not Equip Spell."
    related: [Effect.IsHasType]
  Effect.GetOwnerPlayer:
    summary: Tells which player an effect comes from.
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: integer, role: player, doc: "The player recorded when it was created, registered for a player, activated or given `Effect.SetOwnerPlayer`, whichever came last; without one, the controller of the card that `Effect.GetOwner` gives."}
    says: the player that the effect comes from
    related: [Effect.GetHandlerPlayer]
  Effect.GetHandlerPlayer:
    summary: "Tells who controls an effect: the `tp` for functions that are not handed one."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to read.}
    returns:
      - {type: integer, role: player, doc: "The controller of the card that `Effect.GetHandler` gives, or the player given to `Duel.RegisterEffect`."}
    says: "the controller of {e}"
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
    says: "{e} has {flags}"
    denies: "{e} does not have {flags}"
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
    says: "{e} has the type \"{type}\""
    denies: "{e} does not have the type \"{type}\""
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
    says: "{e} is an activated one"
    denies: "{e} is not an activated one"
    pitfalls:
      - It does not tell whether the effect has been used.
  Effect.IsCostChecked:
    summary: "Tells a target function whether the effect's cost is part of the current check or activation."
    details: "Under `chk==0` a card can then count on what its cost will do, such as freeing a Monster Zone."
    min_args: 1
    params:
      - {name: e, type: Effect, doc: The effect to test.}
    returns:
      - {type: boolean, doc: "True in an activated effect's cost and target functions during an ordinary check or activation, even with no cost function; false when the check skips the cost."}
    says: "the cost has been checked"
    denies: "the cost has not been checked"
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
