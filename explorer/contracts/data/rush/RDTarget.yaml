format: 1
engine: ygopro
helpers:
  RD.TargetDraw:
    fingerprints: ["7583fe848cdf", "ddcdd9757806"]
    summary: "Records at activation who will draw and how many cards, for `RD.Draw` to carry out at resolution."
    details: "It sets the chain link's target player and parameter, and the operation info for `CATEGORY_DRAW`. Call it in the target function, after the `chk==0` return."
    params:
      - {name: player, type: integer, role: player, doc: The player who draws.}
      - {name: count, type: integer, doc: Number of cards.}
    returns: []
    stages: [activation]
    pitfalls:
      - "It does not check that the action is possible. Call `Duel.IsPlayerCanDraw` when `chk` is 0."
      - &one_slot "A chain link stores only one player and one amount, so a second helper of this kind overwrites the first. If the effect has two such actions, pass the player and amount of the other one directly at resolution."
    related: [RD.Draw]

  RD.TargetRecover:
    fingerprints: ["6d65904cc565", "9f696cb423be"]
    summary: "Records at activation who will gain LP and how much, for `RD.Recover` to carry out at resolution."
    details: "It sets the chain link's target player and parameter, and the operation info for `CATEGORY_RECOVER`. Call it in the target function, after the `chk==0` return."
    params:
      - {name: player, type: integer, role: player, doc: The player who gains LP.}
      - {name: recover, type: integer, doc: LP to gain.}
    returns: []
    stages: [activation]
    pitfalls:
      - *one_slot
    related: [RD.Recover]

  RD.TargetDamage:
    fingerprints: ["7dcdf89e06b5", "abbb434fed26"]
    summary: "Records at activation who will take damage and how much, for `RD.Damage` to carry out at resolution."
    details: "It sets the chain link's target player and parameter, and the operation info for `CATEGORY_DAMAGE`. Call it in the target function, after the `chk==0` return."
    params:
      - {name: player, type: integer, role: player, doc: The player who takes the damage.}
      - {name: damage, type: integer, doc: Amount of damage.}
    returns: []
    stages: [activation]
    pitfalls:
      - *one_slot
    related: [RD.Damage]

  RD.TargetDiscardDeck:
    fingerprints: ["8c8e380789b6"]
    summary: "Records at activation whose Deck will lose cards from the top and how many, for `RD.DiscardDeck` to carry out at resolution."
    details: "It sets the chain link's target player and parameter, and the operation info for `CATEGORY_DECKDES`. Call it in the target function, after the `chk==0` return."
    params:
      - {name: player, type: integer, role: player, doc: The player whose Deck loses the cards.}
      - {name: count, type: integer, doc: Number of cards.}
    returns: []
    stages: [activation]
    pitfalls:
      - "It does not check that the action is possible. Call `Duel.IsPlayerCanDiscardDeck` when `chk` is 0."
      - *one_slot
    related: [RD.DiscardDeck]

  RD.Draw:
    fingerprints: ["68be30cb811e", "11f42730a274"]
    summary: "Makes a player draw by effect, taking the player and amount from `RD.TargetDraw` unless you give them."
    details: >-
      Write `RD.Draw()` to use the recorded player and amount. Write `RD.Draw(nil,n)` to use the recorded player with an
      amount that you calculate at resolution.
    params:
      - {name: player, type: integer, optional: true, role: player, doc: The player who draws; nil takes the chain link's target player.}
      - {name: count, type: integer, optional: true, doc: Number of cards; nil takes the chain link's target parameter.}
    returns:
      - {type: integer, doc: Number of cards really drawn; 0 if none.}
    acts: true
    stages: [resolution]
    pitfalls:
      - &zero_is_true "Lua treats 0 as true, so test the result with `~=0`."
      - &no_player "If the current chain link has no player recorded and none is given, nothing happens and nothing is returned. A test with `~=0` is then true, as if it had worked."
    related: [RD.TargetDraw, Duel.Draw]

  RD.Recover:
    fingerprints: ["49f006491fc1", "d4f09c7cb0b5"]
    summary: "Makes a player gain LP by effect, taking the player and amount from `RD.TargetRecover` unless you give them."
    details: "Write `RD.Recover(nil,n)` to use the recorded player with an amount that you calculate at resolution."
    params:
      - {name: player, type: integer, optional: true, role: player, doc: The player who gains LP; nil takes the chain link's target player.}
      - {name: recover, type: integer|number, optional: true, doc: LP to gain; nil takes the chain link's target parameter.}
    returns:
      - {type: integer, doc: "What `Duel.Recover` returns, normally the LP gained."}
    acts: true
    stages: [resolution]
    pitfalls:
      - *zero_is_true
      - *no_player
    related: [RD.TargetRecover, Duel.Recover]

  RD.Damage:
    fingerprints: ["43af34e5e3be", "3a7ca648b1fe"]
    summary: "Inflicts effect damage, taking the player and amount from `RD.TargetDamage` unless you give them."
    details: "Write `RD.Damage(nil,n)` to use the recorded player with an amount that you calculate at resolution."
    params:
      - {name: player, type: integer, optional: true, role: player, doc: The player who takes the damage; nil takes the chain link's target player.}
      - {name: damage, type: integer|number, optional: true, doc: Amount of damage; nil takes the chain link's target parameter.}
    returns:
      - {type: integer, doc: Damage that the player really took; 0 if none or if it was reflected.}
    acts: true
    stages: [resolution]
    pitfalls:
      - *zero_is_true
      - *no_player
      - It deals the damage at once and records nothing. In a target function use `RD.TargetDamage`.
    related: [RD.TargetDamage, Duel.Damage]

  RD.DiscardDeck:
    fingerprints: ["5d9bfeaec4e3"]
    summary: "Sends cards from the top of a Deck to the GY by effect, taking the player and amount from `RD.TargetDiscardDeck` unless you give them."
    details: "Write `RD.DiscardDeck(nil,n)` to use the recorded player with an amount that you calculate at resolution."
    params:
      - {name: player, type: integer, optional: true, role: player, doc: The player whose Deck loses the cards; nil takes the chain link's target player.}
      - {name: count, type: integer, optional: true, doc: Number of cards; nil takes the chain link's target parameter.}
    returns:
      - {type: integer, doc: Number of cards taken from the Deck; 0 if none. `Duel.GetOperatedGroup` gives the cards.}
    acts: true
    stages: [resolution]
    pitfalls:
      - *zero_is_true
    related: [RD.TargetDiscardDeck, Duel.DiscardDeck]

  RD.TargetAnnounceType:
    fingerprints: ["84f0e7e4f904"]
    summary: Has a player declare Monster, Spell or Trap at activation, and stores the answer for `RD.IsAnnounceType`.
    details: "Call it in the target function, after the `chk==0` return. The answer becomes the chain link's target parameter: 0 is Monster, 1 is Spell and 2 is Trap."
    params:
      - {name: player, type: integer, role: player, doc: The player who declares.}
    returns: []
    prompts: true
    stages: [activation]
    pitfalls:
      - A chain link holds only one number. This helper and one such as `RD.TargetDraw` overwrite each other's number.
    related: [RD.IsAnnounceType, Duel.AnnounceType]
