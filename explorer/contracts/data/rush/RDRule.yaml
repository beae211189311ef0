format: 1
engine: ygopro
helpers:
  RD.Init:
    fingerprints: ["457384bf9858"]
    summary: "Turns a duel into a Rush Duel by installing its rules, flags and overrides."
    details: "`special.lua` calls it from `aux.PreloadUds`, which the engine runs before the duel. At the start of the first Draw Phase it also makes the first player draw 1 card, unless the draft mode (`aux.Load2PickRule`) is loaded."
    returns: []
    acts: true
    stages: [load]
    pitfalls:
      - "Cards must not call it: a second call registers every rule again."
    related: [RD.InitRule, RD.InitFlag, RD.OverrideFunction]

  RD.InitRule:
    fingerprints: ["72fbe8325c9f", "66bc5d3a6ec8"]
    summary: Registers the duel-wide effects that make up the Rush Duel rules.
    details: >-
      The outer columns and the Extra Monster Zones are closed. From the second turn on, the turn player's normal draw
      fills the hand to 5 cards and is at least 1. The Standby Phase and Main Phase 2 are skipped. The Normal Summon and
      hand limits are raised to 100. When one of a card's own effects starts to resolve, the card gets a flag effect
      whose id is its original passcode. That flag stops those effects until the turn ends, or until the card changes
      location or is turned face-down. A Trap Card cannot be activated in direct response to another. It also keeps
      `RD.ActivateCodes` up to date, shuffles the hand after the Draw Phase draw if `RD.NeedShuffleHand` asks for it,
      and calls `RD.InitMaximum`.
    returns: []
    acts: true
    stages: [load]
    pitfalls:
      - "An `EFFECT_TYPE_XMATERIAL` effect of a Maximum piece is counted under its label instead, so give it the piece's passcode with `Effect.SetLabel`."
      - "A flag effect of your own on a card, with that card's original passcode as id, stops it activating its own effects."
    related: [RD.Init, RD.InitMaximum, RD.IsPlayerNoActivateInThisTurn]

  RD.InitFlag:
    fingerprints: ["ff983caf36b3", "659c99f57558"]
    summary: "Registers the duel-wide watchers that record summons, attacks and draws for the library's conditions."
    details: >-
      A Normal or Special Summoned monster gets `FLAG_SUMMON_TURN`, and in a Main Phase also `FLAG_SUMMON_MAIN_PHASE`.
      An attack declaration sets the player flag `FLAG_ATTACK_ANNOUNCED`. A player who draws gets
      `FLAG_HAS_DRAW_IN_TURN`, and in a Main Phase also `FLAG_HAS_DRAW_IN_MAIN_PHASE`. Newer libraries also give flags
      to a monster that is flipped face-up.
    returns: []
    acts: true
    stages: [load]
    pitfalls:
      - The normal draw of the Draw Phase also sets `FLAG_HAS_DRAW_IN_TURN`.
    related: [RD.Init, RD.IsSummonTurn, RD.IsPlayerDrawInThisTurn]

  RD.OverrideFunction:
    fingerprints: ["b2d6857f3ee9"]
    summary: "Replaces `Duel.BreakEffect` with a function that does nothing, so that \"then\" in a Rush effect does not split its timing."
    details: "`RD.Init` calls it, and the replacement applies to every script in the duel."
    returns: []
    stages: [load]
    related: [RD.Init, Duel.BreakEffect]
