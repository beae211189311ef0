# The engine's Group table. Entries without a summary are bare facts from the engine source.
format: 1
engine: ygopro
origin: engine
helpers:
  Group.CreateGroup:
    summary: Makes an empty group.
    min_args: 0
    returns:
      - {type: Group, doc: The new group.}
    pitfalls:
      - "The engine frees it when the outermost running script function ends, unless you call `Group.KeepAlive`."
    related: [Group.FromCards]
  Group.KeepAlive:
    summary: Stops the engine from freeing a group when the running script ends.
    details: "Needed before storing a group for later, for example with `Effect.SetLabelObject`."
    min_args: 1
    params:
      - {name: g, type: Group, doc: "The group to keep. A read-only one, such as an event's `eg`, is left alone; keep a clone of it."}
    returns: []
    related: [Group.DeleteGroup]
  Group.DeleteGroup:
    summary: "Undoes `Group.KeepAlive`, so that the engine frees the group with the other temporary ones."
    min_args: 1
    params:
      - {name: g, type: Group, doc: "A group that was kept with `Group.KeepAlive`. For any other group, nothing happens. Its cards are not affected."}
    returns: []
    related: [Group.KeepAlive]
  Group.Clone:
    summary: "Copies a group, so that the copy can change on its own."
    min_args: 1
    params:
      - {name: g, type: Group, doc: The group to copy.}
    returns:
      - {type: Group, doc: "A new temporary group of the same cards, writable even if `g` is not."}
  Group.FromCards:
    summary: Makes a group of the given cards.
    min_args: 0
    params:
      - {name: "...", label: cards, type: Card|Group, optional: true, doc: The cards; nils are skipped and repeats count once. The engine fork that Rush runs on also takes Groups.}
    returns:
      - {type: Group, doc: The new group.}
  Group.Clear:
    min_args: 1
    params:
      - {name: g, type: Group}
    returns: []
  Group.AddCard:
    summary: Adds one card to a group in place.
    min_args: 2
    params:
      - {name: g, type: Group, doc: The group to change.}
      - {name: c, type: Card|Group, doc: The card; nothing is added if it is already there. The engine fork that Rush runs on also takes a Group.}
    returns: []
    pitfalls:
      - "It returns nothing, and leaves a read-only group, such as an event's `eg`, unchanged without an error."
    related: [Group.Merge]
  Group.RemoveCard:
    summary: Drops one card from a group in place; the card itself does not move.
    min_args: 2
    params:
      - {name: g, type: Group, doc: The group to change.}
      - {name: c, type: Card|Group, doc: The card; it need not be in the group. The engine fork that Rush runs on also takes a Group.}
    returns: []
    pitfalls:
      - "It returns nothing, and leaves a read-only group, such as an event's `eg`, unchanged without an error."
    related: [Group.Sub]
  Group.GetNext:
    summary: "Steps a group's cursor on to its next card."
    min_args: 1
    params:
      - {name: g, type: Group, doc: "A group on which `Group.GetFirst` was called."}
    returns:
      - {type: Card|nil, doc: "The next card, or nil after the last."}
    pitfalls:
      - "It raises an error before `Group.GetFirst`, and after the group has been changed."
      - "A group has one cursor, so nested loops over the same group disturb each other."
    related: [Group.GetFirst, aux.Next]
  Group.GetFirst:
    summary: "Gives a group's first card. `Group.GetNext` then continues from that card."
    min_args: 1
    params:
      - {name: g, type: Group, doc: The group to read.}
    returns:
      - {type: Card|nil, doc: "The card, or nil for an empty group."}
    pitfalls:
      - "Groups are ordered by an internal card id, not by the order of picking or by place in the Deck."
    related: [Group.GetNext]
  Group.GetCount:
    summary: "Counts the cards in a group; `#g` does the same."
    min_args: 1
    params:
      - {name: g, type: Group, doc: The group to count.}
    returns:
      - {type: integer, doc: 0 for an empty group.}
  Group.__len:
    min_args: 1
    params:
      - {name: g, type: Group}
    returns:
      - {type: integer}
  Group.Filter:
    summary: Collects the cards of a group that pass a filter.
    min_args: 3
    params:
      - {name: g, type: Group, doc: The cards to test; the group is not changed.}
      - {name: filter, type: function, role: filter, callback: {args: [c Card], extra: true, returns: boolean}, doc: "Tests each card. Unlike the `Duel` searches' filter, it cannot be nil."}
      - {name: except, type: Card|Group, optional: true, doc: Cards to leave out; nil for none.}
      - {name: "...", label: arguments, type: any, optional: true, doc: "Passed to `filter` after the card."}
    returns:
      - {type: Group, doc: "A new group, possibly empty."}
    pitfalls:
      - "`except` must be written even when it is nil; the filter's extra arguments come after it."
    related: [Group.FilterCount, Group.IsExists]
  Group.FilterCount:
    summary: Counts the cards of a group that pass a filter.
    min_args: 3
    params:
      - {name: g, type: Group, doc: The cards to test.}
      - {name: filter, type: function, role: filter, callback: {args: [c Card], extra: true, returns: boolean}, doc: "Tests each card. Unlike the `Duel` searches' filter, it cannot be nil."}
      - {name: except, type: Card|Group, optional: true, doc: Cards to leave out; nil for none.}
      - {name: "...", label: arguments, type: any, optional: true, doc: "Passed to `filter` after the card."}
    returns:
      - {type: integer, doc: 0 when none passes.}
    pitfalls:
      - "`except` must be written even when it is nil; the filter's extra arguments come after it."
    related: [Group.Filter, Group.IsExists]
  Group.FilterSelect:
    summary: Has a player pick from the cards of a group that pass a filter.
    min_args: 6
    params:
      - {name: g, type: Group, doc: The cards to filter.}
      - {name: player, type: integer, role: player, doc: Who picks.}
      - {name: filter, type: function, role: filter, callback: {args: [c Card], extra: true, returns: boolean}, doc: "Tests each card. Unlike the `Duel` searches' filter, it cannot be nil."}
      - {name: min, type: integer, doc: "The smallest number of cards to pick."}
      - {name: max, type: integer, doc: "The largest number of cards to pick."}
      - {name: except, type: Card|Group, optional: true, doc: Cards to leave out; nil for none.}
      - {name: "...", label: arguments, type: any, optional: true, doc: "Passed to `filter` after the card."}
    returns:
      - {type: Group, doc: A new group of the picked cards; empty when none passes.}
    prompts: true
    guarded: true
    pitfalls:
      - "With fewer than `min` candidates the player picks all there are, so the result can be smaller than `min`."
    related: [Group.Select]
  Group.Select:
    summary: "Has a player pick cards from a group, with no way to cancel."
    details: "Set the caption first with `Duel.Hint` and `HINT_SELECTMSG`."
    min_args: 5
    params:
      - {name: g, type: Group, doc: The candidates.}
      - {name: player, type: integer, role: player, doc: Who picks.}
      - {name: min, type: integer, doc: "The smallest number of cards to pick."}
      - {name: max, type: integer, doc: "The largest number of cards to pick."}
      - {name: except, type: Card|Group, optional: true, doc: Cards to leave out; nil for none.}
    returns:
      - {type: Group, doc: A new group of the picked cards; empty when there is no candidate.}
    prompts: true
    guarded: true
    pitfalls:
      - "With fewer than `min` candidates the player picks all there are, so the result can be smaller than `min`."
      - "It normally raises an error in a condition, in a filter or when `chk` is 0."
    related: [Group.CancelableSelect, Group.SelectSubGroup]
  Group.SelectUnselect:
    summary: "Runs one click of a step-by-step selection: the player picks a new card or takes one back."
    details: Call it in a loop and update the groups yourself.
    min_args: 3
    params:
      - {name: g, type: Group, doc: The cards that can be added.}
      - {name: selected, type: Group, optional: true, doc: "The cards picked so far, which can be taken back."}
      - {name: player, type: integer, role: player, doc: Who picks.}
      - {name: finishable, type: boolean, optional: true, default: false, doc: Let the player finish now.}
      - {name: cancelable, type: boolean, optional: true, default: false, doc: Let the player cancel.}
      - {name: min, type: integer, optional: true, default: 1, doc: "The lower count shown to the player; not enforced. Passing nil means 0."}
      - {name: max, type: integer, optional: true, default: 1, doc: "The upper count shown to the player; not enforced. Passing nil means 0."}
    returns:
      - {type: Card|nil, doc: "The clicked card, or nil for both finishing and cancelling."}
    prompts: true
    guarded: true
    pitfalls:
      - "If the two groups share a card, or both are empty, it returns nothing without asking."
    related: [Group.SelectSubGroup]
  Group.RandomSelect:
    summary: "Picks cards from a group at random, without asking anyone."
    min_args: 3
    params:
      - {name: g, type: Group, doc: The candidates.}
      - {name: player, type: integer, role: player, doc: The player that the clients show as picking.}
      - {name: count, type: integer, doc: How many; a smaller group is taken whole.}
      - {name: no_hint, type: boolean, optional: true, doc: Do not show the pick. Only forks of the engine read it.}
    returns:
      - {type: Group, doc: A new group of the picked cards.}
  Group.CancelableSelect:
    summary: "Has a player pick cards from a group, or cancel."
    min_args: 5
    params:
      - {name: g, type: Group, doc: The candidates.}
      - {name: player, type: integer, role: player, doc: Who picks.}
      - {name: min, type: integer, doc: "The smallest number of cards to pick."}
      - {name: max, type: integer, doc: "The largest number of cards to pick."}
      - {name: except, type: Card|Group, optional: true, doc: Cards to leave out; nil for none.}
    returns:
      - {type: Group|nil, doc: "A new group of the picked cards, or nil when cancelled."}
    prompts: true
    guarded: true
    pitfalls:
      - "With fewer than `min` candidates the player picks all there are, so the result can be smaller than `min`."
    related: [Group.Select]
  Group.IsExists:
    summary: Tests whether enough cards of a group pass a filter.
    min_args: 4
    params:
      - {name: g, type: Group, doc: The cards to test.}
      - {name: filter, type: function, role: filter, callback: {args: [c Card], extra: true, returns: boolean}, doc: "Tests each card. Unlike the `Duel` searches' filter, it cannot be nil."}
      - {name: count, type: integer, doc: "The smallest number of cards that must pass."}
      - {name: except, type: Card|Group, optional: true, doc: Cards to leave out; nil for none.}
      - {name: "...", label: arguments, type: any, optional: true, doc: "Passed to `filter` after the card."}
    returns:
      - {type: boolean, doc: "True when at least `count` cards pass."}
    pitfalls:
      - "`except` must be written even when it is nil; the filter's extra arguments come after it."
      - "A `count` of 0 acts like 1."
    related: [Group.FilterCount, Duel.IsExistingMatchingCard]
  Group.CheckWithSumEqual:
    summary: Tests whether some cards of a group have values that add up to exactly a total.
    details: "Cards named by `Duel.SetSelectedCard` are always part of the sum, and do not count towards `min` or `max`. A card whose value is 0 cannot help to reach `min`, and if it was set beforehand no choice that adds a card works."
    min_args: 5
    params:
      - {name: g, type: Group, doc: The candidates.}
      - {name: getter, type: function, role: getter, callback: {args: [c Card], extra: true, returns: number}, doc: "Gives a card's value, such as `Card.GetLevel`. A fraction is dropped. A value above 65535 is read as two alternatives, its low and high 16 bits, unless bit 31 is set."}
      - {name: sum, type: integer, doc: The total to hit.}
      - {name: min, type: integer, doc: "The smallest number of cards to use."}
      - {name: max, type: integer, doc: "The largest number of cards to use."}
      - {name: "...", label: arguments, type: any, optional: true, doc: "Passed to `getter` after the card."}
    returns:
      - {type: boolean, doc: Whether such a choice exists.}
    related: [Group.SelectWithSumEqual, Duel.SetSelectedCard]
  Group.SelectWithSumEqual:
    summary: Has a player pick cards whose values add up to exactly a total.
    details: "Cards named by `Duel.SetSelectedCard` are always part of the sum. They are left out of the result, and do not count towards `min` or `max`. A card whose value is 0 cannot help to reach `min`, and if it was set beforehand no choice that adds a card works."
    min_args: 6
    params:
      - {name: g, type: Group, doc: The candidates.}
      - {name: player, type: integer, role: player, doc: Who picks.}
      - {name: getter, type: function, role: getter, callback: {args: [c Card], extra: true, returns: number}, doc: "Gives a card's value, such as `Card.GetLevel`. A fraction is dropped. A value above 65535 is read as two alternatives, its low and high 16 bits, unless bit 31 is set."}
      - {name: sum, type: integer, doc: The total to hit.}
      - {name: min, type: integer, doc: "The smallest number of cards to pick."}
      - {name: max, type: integer, doc: "The largest number of cards to pick; above 255 raises an error."}
      - {name: "...", label: arguments, type: any, optional: true, doc: "Passed to `getter` after the card."}
    returns:
      - {type: Group, doc: "The picked cards; empty, without asking, when no choice works."}
    prompts: true
    guarded: true
    related: [Group.CheckWithSumEqual]
  Group.CheckWithSumGreater:
    summary: Tests whether some cards of a group reach a total with no card to spare.
    details: "A choice counts only if dropping any one of its cards would fall short, and if it overshoots by less than 65535. Cards named by `Duel.SetSelectedCard` are always part of the sum."
    min_args: 3
    params:
      - {name: g, type: Group, doc: The candidates.}
      - {name: getter, type: function, role: getter, callback: {args: [c Card], extra: true, returns: number}, doc: "Gives a card's value, such as `Card.GetLevel`. A fraction is dropped. A value above 65535 is read as two alternatives, its low and high 16 bits, unless bit 31 is set."}
      - {name: sum, type: integer, doc: The total to reach or pass.}
      - {name: "...", label: arguments, type: any, optional: true, doc: "Passed to `getter` after the card."}
    returns:
      - {type: boolean, doc: Whether such a choice exists.}
    related: [Group.CheckWithSumEqual, Duel.SetSelectedCard]
  Group.SelectWithSumGreater:
    min_args: 4
    params:
      - {name: g, type: Group}
      - {name: player, type: integer, role: player}
      - {name: getter, type: function, role: getter, callback: {args: [c Card], extra: true, returns: number}}
      - {name: sum, type: integer}
      - {name: "...", label: arguments, type: any, optional: true}
    returns:
      - {type: Group}
    prompts: true
    guarded: true
  Group.GetMinGroup:
    summary: Finds the cards of a group with the lowest value.
    min_args: 2
    params:
      - {name: g, type: Group, doc: The cards to compare.}
      - {name: getter, type: function, role: getter, callback: {args: [c Card], extra: true, returns: number}, doc: "Gives a card's value, such as `Card.GetLevel`. A fraction is dropped."}
      - {name: "...", label: arguments, type: any, optional: true, doc: "Passed to `getter` after the card."}
    returns:
      - {type: Group|nil, doc: A new group of all cards tied for lowest.}
      - {type: integer|nil, doc: That value.}
    pitfalls:
      - "For an empty group it returns nothing, not an empty group."
    related: [Group.GetMaxGroup]
  Group.GetMaxGroup:
    summary: Finds the cards of a group with the highest value.
    min_args: 2
    params:
      - {name: g, type: Group, doc: The cards to compare.}
      - {name: getter, type: function, role: getter, callback: {args: [c Card], extra: true, returns: number}, doc: "Gives a card's value, such as `Card.GetLevel`. A fraction is dropped."}
      - {name: "...", label: arguments, type: any, optional: true, doc: "Passed to `getter` after the card."}
    returns:
      - {type: Group|nil, doc: A new group of all cards tied for highest.}
      - {type: integer|nil, doc: That value.}
    pitfalls:
      - "For an empty group it returns nothing, not an empty group."
    related: [Group.GetMinGroup]
  Group.GetSum:
    summary: "Adds up a value, such as Level or ATK, over a group's cards."
    min_args: 2
    params:
      - {name: g, type: Group, doc: The cards to add up.}
      - {name: getter, type: function, role: getter, callback: {args: [c Card], extra: true, returns: number}, doc: "Gives a card's value, such as `Card.GetLevel`. A fraction is dropped."}
      - {name: "...", label: arguments, type: any, optional: true, doc: "Passed to `getter` after the card."}
    returns:
      - {type: integer, doc: The total; 0 for an empty group.}
  Group.GetClassCount:
    summary: "Counts the different values among a group's cards."
    details: "A result of 1 means that all cards share the value; a result equal to the group's size means that all differ."
    min_args: 2
    params:
      - {name: g, type: Group, doc: The cards to compare.}
      - {name: getter, type: function, role: getter, callback: {args: [c Card], extra: true, returns: number}, doc: "Gives a card's value, such as `Card.GetLevel`. A fraction is dropped, and a Boolean or nil counts as 0."}
      - {name: "...", label: arguments, type: any, optional: true, doc: "Passed to `getter` after the card."}
    returns:
      - {type: integer, doc: The number of distinct values; 0 for an empty group.}
    pitfalls:
      - "Values must be exactly equal to count as the same, so two bit masks that share only some bits are different. If `getter` returns several results, only the first is used."
  Group.Remove:
    min_args: 3
    params:
      - {name: g, type: Group}
      - {name: filter, type: function, role: filter, callback: {args: [c Card], extra: true, returns: boolean}}
      - {name: except, type: Card, optional: true}
      - {name: "...", label: arguments, type: any, optional: true}
    returns: []
  Group.Merge:
    summary: "Adds another group's cards to a group in place."
    min_args: 2
    params:
      - {name: g, type: Group, doc: The group to change.}
      - {name: other, type: Card|Group, doc: The cards to add; this group is not changed. The engine fork that Rush runs on also takes a Card.}
    returns: []
    pitfalls:
      - "It returns nothing, and leaves a read-only group, such as an event's `eg`, unchanged without an error. `g+other` makes a new group instead."
    related: [Group.AddCard, Group.Sub]
  Group.Sub:
    summary: "Drops another group's cards from a group in place."
    min_args: 2
    params:
      - {name: g, type: Group, doc: The group to change.}
      - {name: other, type: Card|Group, doc: The cards to drop; this group is not changed. The engine fork that Rush runs on also takes a Card.}
    returns: []
    pitfalls:
      - "It returns nothing, and leaves a read-only group, such as an event's `eg`, unchanged without an error. `g-other` makes a new group instead."
    related: [Group.RemoveCard, Group.Merge]
  Group.Equal:
    min_args: 2
    params:
      - {name: g, type: Group}
      - {name: other, type: Group}
    returns:
      - {type: boolean}
  Group.IsContains:
    summary: "Tests whether a group holds this very card, not just one with its name."
    min_args: 2
    params:
      - {name: g, type: Group, doc: The group to search.}
      - {name: c, type: Card, doc: The card to look for; nil raises an error.}
    returns:
      - {type: boolean, doc: Whether it is there.}
  Group.SearchCard:
    min_args: 2
    params:
      - {name: g, type: Group}
      - {name: filter, type: function, role: filter, callback: {args: [c Card], extra: true, returns: boolean}}
      - {name: "...", label: arguments, type: any, optional: true}
    returns:
      - {type: Card|nil}
  Group.GetBinClassCount:
    min_args: 2
    params:
      - {name: g, type: Group}
      - {name: getter, type: function, role: getter, callback: {args: [c Card], extra: true, returns: number}}
      - {name: "...", label: arguments, type: any, optional: true}
    returns:
      - {type: integer}
  Group.__add:
    min_args: 2
    params:
      - {name: g, type: Card|Group}
      - {name: other, type: Card|Group}
    returns:
      - {type: Group}
  Group.__bor:
    min_args: 2
    params:
      - {name: g, type: Card|Group}
      - {name: other, type: Card|Group}
    returns:
      - {type: Group}
  Group.__sub:
    min_args: 2
    params:
      - {name: g, type: Card|Group}
      - {name: other, type: Card|Group}
    returns:
      - {type: Group}
  Group.__band:
    min_args: 2
    params:
      - {name: g, type: Card|Group}
      - {name: other, type: Card|Group}
    returns:
      - {type: Group}
  Group.__bxor:
    min_args: 2
    params:
      - {name: g, type: Card|Group}
      - {name: other, type: Card|Group}
    returns:
      - {type: Group}
