# The general helpers of ygopro-scripts' utility.lua.
format: 1
engine: ygopro
helpers:
  GetID:
    fingerprints: ["23423a1c4f5a", "60a4dcc4d21b"]
    summary: Gives a card script its own table, its passcode and an offset for making more ids.
    details: >-
      Call it on the first line of the script, as `local cm,m=GetID()` or `local s,id,o=GetID()`. It reads the globals
      `self_table` and `self_code`. The engine sets them just before it loads a card's script, and clears them
      afterwards.
    returns:
      - {name: self_table, type: table, doc: "The global `c<passcode>` table, where the script keeps its functions."}
      - {name: self_code, type: integer, role: passcode, doc: The passcode whose script the engine is loading.}
      - {name: offset, type: integer, doc: "1 for a passcode below 100000000, otherwise 100. Scripts add it to the passcode to get a second count-limit or flag id."}
    stages: [load]
    pitfalls:
      - Do not call it inside a callback. By then `self_code` is nil, so it raises an error.
      - In a script loaded through `RD.AlternateCard` it returns the table and passcode of the card that asked for the load, not those in the file's name.

  bit.band:
    fingerprints: ["cc199fccd477"]
    summary: Bitwise AND of two integers, the same as `a&b`.
    params:
      - {name: a, type: integer, doc: "Usually the mask under test, such as a reason."}
      - {name: b, type: integer, doc: The bits to keep.}
    returns:
      - {type: integer, doc: The bits set in both; 0 when they share none.}
    pitfalls: ["0 is true in Lua, so compare the result: `bit.band(r,REASON_EFFECT)~=0`."]

  aux.Stringid:
    fingerprints: ["048bf88ed5fd"]
    summary: Makes the id of one of the 16 prompt strings in a card's database row.
    details: The id is `code*16+id`. The client looks the text up in the `texts` table, so index 0 reads column `str1` and index 15 reads `str16`.
    params:
      - {name: code, type: integer, role: passcode, doc: "The card whose row holds the text, usually the script's own."}
      - {name: id, type: integer, doc: "Which string, from 0 to 15."}
    returns:
      - {type: integer, role: prompt, doc: "An id to use as a description, selection caption, question or option."}
    pitfalls:
      - The helper does not check that the string exists.
      - An index of 16 or more reads a string of a card with a higher passcode.
    related: [Effect.SetDescription, Duel.SelectYesNo, Duel.Hint]

  aux.Next:
    fingerprints: ["69757a666e5d"]
    summary: Makes an iterator for `for c in aux.Next(g) do`.
    params:
      - {name: g, type: Group, doc: The cards to visit.}
    returns:
      - {type: function, doc: "Returns the next Card on each call, then nil."}
    pitfalls:
      - It moves the group's single cursor. A nested loop over the same group, or `Group.GetFirst` on it inside the loop, disturbs the outer loop.
      - Do not add or remove cards during the loop; iterate over a `Group.Clone` instead.
    related: [Group.ForEach, Group.GetFirst, Group.GetNext]

  aux.TRUE:
    fingerprints: ["d497bce7388f"]
    summary: Returns true whatever it is given, for use as a filter, group check or value that accepts everything.
    returns:
      - {type: boolean, doc: Always true.}
    sql: "1"
    related: [aux.FALSE]

  aux.FALSE:
    fingerprints: ["83fc1c4ab884"]
    summary: Returns false whatever it is given, for use as a filter that accepts nothing.
    details: >-
      As the `matfilter` of `RD.CreateFusionEffect` it empties the ordinary material pool, leaving the extra locations. As the filter of
      `Duel.AddCustomActivityCounter` it lets any action of that kind be recorded, since that counter records what its filter rejects.
    returns:
      - {type: boolean, doc: Always false.}
    sql: "0"
    related: [aux.TRUE]

  aux.AND:
    fingerprints: ["7c5cf98f54b8"]
    summary: Joins functions into one that passes only when all of them do.
    details: They run in order with the same arguments, stopping at the first that fails.
    params:
      - &joined {name: "...", label: filter, type: function, role: filter, callback: {args: [c Card, ... any], returns: boolean}, doc: Each receives every argument given to the joined function. A nil ends the list.}
    returns:
      - {type: function, role: filter, doc: "Returns the first false or nil result, otherwise the last result; false for an empty list."}
    wraps: {how: all}
    related: [aux.OR, aux.NOT]

  aux.OR:
    fingerprints: ["c9fc4ed4717f"]
    summary: Joins functions into one that passes when any of them does.
    details: They run in order with the same arguments, stopping at the first that passes.
    params: [*joined]
    returns:
      - {type: function, role: filter, doc: "Returns the first true result, otherwise the last result; false for an empty list."}
    wraps: {how: any}
    related: [aux.AND, aux.NOT]

  aux.NOT:
    fingerprints: ["062f006a02f2"]
    summary: Makes a function that passes exactly when the given one fails.
    params:
      - {name: f, type: function, role: filter, callback: {args: [c Card, ... any], returns: boolean}, doc: Receives every argument given to the new function.}
    returns:
      - {type: function, role: filter, doc: "Returns `not f(...)`."}
    wraps: {how: not}
    related: [aux.AND, aux.OR]

  aux.FilterBoolFunction:
    fingerprints: ["aaab32ff9f1c"]
    summary: Fixes the extra arguments of a card test, making a filter that needs only the card.
    details: "`aux.FilterBoolFunction(Card.IsRace,RACE_DRAGON)` accepts Dragons."
    params:
      - &bound_test {name: f, type: function, role: filter, callback: {args: [c Card], extra: true, returns: boolean}, doc: The test to run on each card.}
      - &bound_arguments {name: "...", label: argument, optional: true, doc: "Passed to `f` after the card, nils included."}
    returns:
      - {type: function, role: filter, doc: Takes a card and ignores any further arguments.}
    wraps: {how: same}
    related: [aux.TargetBoolFunction, RD.Filter]

  aux.TargetBoolFunction:
    fingerprints: ["b1900376b3f9"]
    summary: Turns a card test into the `(e, c)` target function that says which cards a lasting effect applies to.
    params: [*bound_test, *bound_arguments]
    returns:
      - {type: function, role: affected, doc: "Takes the effect and a card, and tests the card alone."}
    wraps: {how: same}
    pitfalls: ["The card is the second argument of the result, so it does not work as an ordinary filter. Use `aux.FilterBoolFunction` for that."]
    related: [aux.FilterBoolFunction, Effect.SetTarget]

  aux.NecroValleyFilter:
    fingerprints: ["ab9734849d62", "9660b4525932"]
    summary: Makes a filter that also rejects the cards that Necrovalley stops from leaving the GY.
    details: >-
      Use it where a resolving effect picks cards to take out of the GY. For the activation check, scripts usually use
      the filter without it. The new filter calls `f` first, and then rejects a card that has `EFFECT_NECRO_VALLEY`.
    params:
      - {name: f, type: function, optional: true, role: filter, callback: {args: [c Card, ... any], returns: boolean}, doc: Receives the card and any further arguments given to the new filter. Nil leaves only the Necrovalley test.}
    returns:
      - {type: function, role: filter, doc: The combined filter.}
    wraps: {how: same}
    pitfalls: ["Any arguments after `f` are ignored. To give `f` more arguments, use `RD.Filter` first: `aux.NecroValleyFilter(RD.Filter(f,e,tp))`."]
    related: [RD.Filter]

  aux.SelectFromOptions:
    fingerprints: ["7a858d3c9d23"]
    summary: Shows a player a menu of the available options and returns the value of the one chosen.
    params:
      - {name: tp, type: integer, role: player, doc: Who chooses.}
      - {name: "...", label: option, type: table, doc: "`{available, description, value}` for each option. It is listed when `available` is true; `description` is a string id; `value` may be left out."}
    returns:
      - {type: any, doc: "The option's `value`, or, when that is nil or false, its position among all the options given, counted from 1. Nil, with no prompt, when none is available."}
    prompts: true
    pitfalls: ["`Duel.SelectOption` counts from 0 over the options shown; this counts from 1 and includes the hidden ones."]
    related: [Duel.SelectOption]

  aux.GetValueType:
    fingerprints: ["c2f497905b2a"]
    summary: Like Lua's `type`, but tells Cards, Groups and Effects apart.
    params:
      - {name: v, optional: true, doc: "Any value, nil included."}
    returns:
      - {type: string, doc: "`\"Group\"`, `\"Effect\"`, `\"Card\"` for any other userdata, or else the result of `type(v)`."}

  aux.AddCodeList:
    fingerprints: ["6767e17d201a"]
    summary: Records the cards that a card's text names, for `aux.IsCodeListed` to find.
    details: >-
      The list is `card_code_list` in the script table, so all cards with that table share it and further calls add to it. Nothing is
      recorded while `c` is copying another card's effects.
    params:
      - {name: c, type: Card, doc: The card whose text names the others.}
      - {name: "...", label: passcode, type: integer, role: passcode, doc: The cards named. A nil ends the list.}
    returns: []
    stages: [register]
    pitfalls: ["A table of passcodes is not unpacked, so its entries never match. `RD.AddCodeList` accepts tables."]
    related: [aux.IsCodeListed, RD.AddCodeList]

  aux.IsCodeListed:
    fingerprints: ["2936b8b804ac"]
    summary: Tests whether a card's script recorded that its text names a given card.
    details: It reads the list that `aux.AddCodeList` fills, not the text itself. `RD.AddCodeList`, `RD.EnableChangeCode` and named Fusion materials all add to that list.
    params:
      - {name: c, type: Card, doc: The card whose list is read.}
      - {name: code, type: integer, role: passcode, doc: The card to look for.}
    returns:
      - &true_or_nil {type: boolean|nil, doc: "True when it is listed, otherwise nil."}
    pitfalls: [&one_code "It takes one passcode and ignores any more; join several calls with `or`."]
    related: [aux.AddCodeList, aux.IsMaterialListCode]

  aux.IsMaterialListCode:
    fingerprints: ["aeb6cff96a47"]
    summary: Tests whether a monster's summon procedure names a given card as material.
    details: It reads the `material` table of the monster's script, which `RD.SetFusionMaterialData` fills for Rush Fusion Monsters.
    params:
      - {name: c, type: Card, doc: "The monster to be summoned, not the material."}
      - {name: code, type: integer, role: passcode, doc: The material to look for.}
    returns: [*true_or_nil]
    pitfalls: [*one_code]
    related: [aux.GetMaterialListCount, aux.IsCodeListed, RD.AddFusionProcedure]

  aux.GetMaterialListCount:
    fingerprints: ["08beef4902cd"]
    summary: Gets the fewest and the most materials that a monster's Fusion procedure recorded.
    params:
      - {name: c, type: Card, doc: The Fusion Monster.}
    returns:
      - {name: min, type: integer, doc: 0 when the script recorded no count.}
      - {name: max, type: integer, doc: 0 when the script recorded no count.}
    related: [aux.IsMaterialListCode, RD.SetFusionMaterialData]

  aux.GetAttributeCount:
    fingerprints: ["ffad1b9aec54"]
    summary: Counts the different Attributes among a group's cards.
    details: It uses current Attributes, and a monster with several contributes each of them.
    params:
      - {name: g, type: Group, doc: "The cards to look at, face-down ones included."}
    returns:
      - {type: integer, doc: 0 for an empty group.}
    related: [Group.GetClassCount]

  aux.ExceptThisCard:
    fingerprints: ["feed40260335", "7e49e709c9b4"]
    summary: Gives the card to exclude for text that says "other than this card". That is the effect's own card, if it is still related to the chain.
    details: A card that has left and come back since activation counts as a new card, so it is not excluded.
    params:
      - {name: e, type: Effect, doc: The effect being activated or resolved.}
    returns:
      - {type: Card|nil, doc: "The handler of `e`; nil when it is no longer related to the last link of the current chain."}
    pitfalls: ["It needs a chain in progress. Under `chk==0`, exclude `e:GetHandler()` instead."]
    related: [Card.IsRelateToChain]

  aux.dncheck:
    fingerprints: ["cdd447c11844", "d0f69e7aee64"]
    summary: A group check that passes when no two cards share a name.
    details: It compares the first result of `Card.GetCode`, so changed names count.
    params:
      - {name: g, type: Group, doc: The cards picked so far.}
    returns:
      - {type: boolean, doc: Also true for an empty group.}
    related: [Group.CheckSubGroup, Group.GetClassCount]

  aux.GCheckAdditional:
    fingerprints: ["4e6a681dd4fd"]
    summary: A hook that a script replaces to cut short the search made by `Group.CheckSubGroup` and `Group.SelectSubGroup`.
    details: >-
      The search calls it each time it adds a card to a partial selection, and abandons that selection and everything built on it
      when the result is false. It starts as a function that returns true; nil switches it off.
    params:
      - {name: sg, type: Group, doc: "The partial selection, including `c`."}
      - {name: c, type: Card, optional: true, doc: The card just added; nil when only the preselected cards are being checked.}
      - {name: g, type: Group, doc: The candidates still under consideration.}
    returns:
      - {type: boolean, doc: "Whether the search may go on from `sg`. When `c` is nil, whether the preselected cards may pass on their own."}
    pitfalls:
      - It is one global for the whole duel. Set it back to nil after the search, or it restricts every later one.
      - It also sees selections smaller than the minimum, so it must not demand a finished one.
    related: [Group.CheckSubGroup, Group.SelectSubGroup]

  Group.CheckSubGroup:
    fingerprints: ["b0cd01c24e9d", "ab1b4487a10f"]
    summary: Tests whether some combination of a group's cards, within a size range, passes a group check.
    details: >-
      Cards set beforehand with `Duel.SetSelectedCard` are part of every combination and count towards its size. The
      call clears that setting, unless `min` is greater than `max`. `aux.GCheckAdditional` can make the search skip
      combinations early.
    params:
      - &candidates {name: g, type: Group, doc: The candidates. The group keeps its cards.}
      - &group_check {name: f, type: function, role: group_check, callback: {args: [sg Group], extra: true, returns: boolean}, doc: Judges a whole combination. It must not change or keep `sg`.}
      - &min {name: min, type: integer, optional: true, default: 1, doc: The fewest cards.}
      - &max {name: max, type: integer, optional: true, doc: The most cards; the size of `g` when nil.}
      - &check_arguments {name: "...", label: argument, optional: true, doc: "Passed to `f` after the combination."}
    returns:
      - {type: boolean, doc: False also when `min` exceeds `max` or there are too few cards.}
    pitfalls:
      - Unlike a card filter, `f` cannot be nil. Pass `aux.TRUE` to accept any combination.
      - It tries combinations one by one, so a large group with a high `max` and a check that rarely passes can freeze the duel.
    related: [Group.SelectSubGroup, aux.GCheckAdditional, aux.dncheck]

  Group.SelectSubGroup:
    fingerprints: ["1f5340b833bd", "34755d3d491f"]
    summary: Has a player pick a combination that passes a group check, one card at a time.
    details: >-
      Each step offers only cards that can still lead to a passing combination, and a card that the player picked can be put back. Picking
      ends at `max` cards, when nothing more can be added, or when the player confirms a passing combination. Cards set beforehand with
      `Duel.SetSelectedCard` are always included. Give the caption first with `Duel.Hint`.
    params:
      - *candidates
      - {name: tp, type: integer, role: player, doc: Who picks.}
      - *group_check
      - {name: cancelable, type: boolean, optional: true, doc: Lets the player back out while the picked cards do not yet pass.}
      - *min
      - *max
      - *check_arguments
    returns:
      - {type: Group|nil, doc: A new group; nil when the player cancels or no combination passes.}
    prompts: true
    pitfalls: ["The result can be nil even without `cancelable`. Test with `Group.CheckSubGroup` first, or test the result."]
    related: [Group.CheckSubGroup, RD.Select, aux.GCheckAdditional]

  aux.PlaceCardsOnDeckTop:
    fingerprints: ["1e48d8c721ee"]
    summary: Returns cards to the top of their owners' Decks, in an order that one player chooses.
    details: The player is asked once for each Deck that received two or more cards. Extra Deck monsters go to the Extra Deck and are not ordered.
    params: &placing
      - {name: p, type: integer, role: player, doc: "Who chooses the order, for both Decks."}
      - {name: g, type: Card|Group, doc: The cards to return.}
      - {name: reason, type: integer, optional: true, default: REASON_EFFECT, family: [REASON], doc: Recorded as why the cards moved.}
    returns: &placed
      - {type: integer, doc: "How many cards moved, including any that ended up outside the Deck; 0 when none did."}
    prompts: true
    acts: true
    related: [aux.PlaceCardsOnDeckBottom, Duel.SendtoDeck, Duel.SortDecktop]

  aux.PlaceCardsOnDeckBottom:
    fingerprints: ["c5677d6e3d93"]
    summary: Returns cards to the bottom of their owners' Decks, in an order that one player chooses.
    details: >-
      The cards go on top first, and are sorted there if a Deck received two or more. Then they move to the bottom one
      by one, so the last card in the sorted order becomes the bottom card. Extra Deck monsters go to the Extra Deck and
      are not ordered.
    params: *placing
    returns: *placed
    prompts: true
    acts: true
    related: [aux.PlaceCardsOnDeckTop, Duel.SendtoDeck, Duel.SortDecktop]

  aux.bdcon:
    fingerprints: ["ffcf315bf074"]
    summary: A condition that holds while the effect's card is the attacker or attack target that the engine last recorded, and has stayed in the Monster Zones since.
    details: >-
      It only calls `Card.IsRelateToBattle`. On an `EFFECT_TYPE_SINGLE` effect with `EVENT_BATTLE_DESTROYING` it means
      that this card destroyed a monster by battle and is still in a Monster Zone. It is still true for a card that was
      attached under another card from the Monster Zone. It can also be true for a card that has never been in any
      location.
    params:
      - {name: e, type: Effect, doc: The effect whose handler is tested.}
      - &tp {name: tp, type: integer, optional: true, role: player, doc: Ignored.}
      - &eg {name: eg, type: Group, optional: true, doc: Ignored.}
      - &ep {name: ep, type: integer, optional: true, role: player, doc: Ignored.}
      - &ev {name: ev, type: integer, optional: true, doc: Ignored.}
      - &re {name: re, type: Effect, optional: true, doc: Ignored.}
      - &r {name: r, type: integer, optional: true, family: [REASON], doc: Ignored.}
      - &rp {name: rp, type: integer, optional: true, role: player, doc: Ignored.}
    returns:
      - {type: boolean, doc: False once the card has been sent away from the field.}
    related: [Card.IsRelateToBattle]

  aux.dscon:
    fingerprints: ["213905baaff6"]
    summary: A condition that closes the Damage Step to an effect once damage has been calculated.
    details: It goes with `EFFECT_FLAG_DAMAGE_STEP` on effects that change ATK or DEF.
    params: [{name: e, type: Effect, optional: true, doc: Ignored.}, *tp, *eg, *ep, *ev, *re, *r, *rp]
    returns:
      - {type: boolean, doc: "True when the phase is not `PHASE_DAMAGE`, or damage has yet to be calculated."}
    related: [Duel.IsDamageCalculated]

  aux.exccon:
    fingerprints: ["64e51aae3679"]
    summary: A condition for GY effects that cannot be used in the turn the card was sent there.
    params:
      - {name: e, type: Effect, doc: The effect whose handler is tested.}
    returns:
      - {type: boolean, doc: "True when the card arrived in an earlier turn, or came back from banishment with `REASON_RETURN`."}
    related: [aux.bfgcost]

  aux.bfgcost:
    fingerprints: ["77c4fa2b96da"]
    summary: A ready-made cost that banishes the effect's own card face-up.
    details: Pass it to `Effect.SetCost` without calling it. It does not require the card to be in the GY; the effect's range decides where it works.
    params:
      - {name: e, type: Effect, doc: The effect whose handler is banished.}
      - *tp
      - *eg
      - *ep
      - *ev
      - *re
      - *r
      - *rp
      - {name: chk, type: integer, optional: true, doc: 0 only checks; anything else pays.}
    returns:
      - {type: boolean|nil, doc: "Under `chk==0`, whether the card can be banished as a cost; nothing after paying."}
    acts: true
    stages: [cost check, cost]

  aux.tgoval:
    fingerprints: ["ed0643fa6087"]
    summary: A value for `EFFECT_CANNOT_BE_EFFECT_TARGET` that blocks only the opponent's effects.
    params: &protection
      - {name: e, type: Effect, doc: The protecting effect.}
      - *re
      - {name: rp, type: integer, role: player, doc: The player using the other effect.}
    returns: &by_opponent
      - {type: boolean, doc: True when `rp` is the opponent of the player who controls `e`.}
    related: [aux.indoval]

  aux.indoval:
    fingerprints: ["ed0643fa6087"]
    summary: A value for `EFFECT_INDESTRUCTABLE_EFFECT` that blocks only the opponent's effects.
    params: *protection
    returns: *by_opponent
    related: [aux.tgoval]

  aux.NegateMonsterFilter:
    fingerprints: ["559630821066"]
    summary: Accepts a face-up monster that is not already negated and is an Effect Monster now or was one originally.
    params: &negatable
      - {name: c, type: Card, doc: A card on the field. Its location is not tested.}
    returns: &has_effects
      - {type: boolean, doc: Whether there is something to negate. Immunity is not tested.}
    related: [aux.NegateEffectMonsterFilter, aux.NegateAnyFilter]

  aux.NegateEffectMonsterFilter:
    fingerprints: ["641c8843f7df"]
    summary: Accepts a face-up monster that is currently an Effect Monster and is not already negated.
    params: *negatable
    returns: *has_effects
    sql: "type_value & 32 != 0 AND NULL"
    related: [aux.NegateMonsterFilter, aux.NegateAnyFilter]

  aux.NegateAnyFilter:
    fingerprints: ["23a4661393e6"]
    summary: Accepts a face-up card of any kind that has effects to negate.
    details: A Trap Monster only has to be face-up. Other Spells and Traps must also not be negated already, and monsters must pass `aux.NegateMonsterFilter`.
    params: *negatable
    returns: *has_effects
    related: [aux.NegateMonsterFilter, aux.NegateEffectMonsterFilter]

  aux.IsUnionState:
    fingerprints: ["f5c58c86dc9c"]
    summary: A ready-made effect condition that is true while the effect's card is equipped to a monster as a Union monster.
    details: Pass it to `Effect.SetCondition` without calling it. The card must have `EFFECT_UNION_STATUS`.
    params:
      - {name: effect, type: Effect, doc: The effect whose card is tested.}
    returns:
      - {type: Card|nil, doc: "The equipped monster, which counts as true. Otherwise nil."}
