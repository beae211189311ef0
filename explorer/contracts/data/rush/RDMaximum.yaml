format: 1
engine: ygopro
helpers:
  RD.InitMaximum:
    fingerprints: ["2b354a362fdd"]
    summary: Registers the duel-wide rules that hold a monster in Maximum Mode in face-up Attack Position.
    details: >-
      Such a monster cannot change position, manually or by an effect, and cannot be turned face-down. The rules do not
      ignore immunity. `RD.InitRule` calls this; cards do not.
    returns: []
    acts: true
    stages: [load]
    related: [RD.MaximumMonster, RD.InitRule]

  RD.MaximumMonster:
    fingerprints: ["22372623dcd2"]
    summary: "Tells whether a card has `EFFECT_MAXIMUM_MODE` and cards attached, in the `(e, c)` form that lasting effects use to pick their cards."
    params:
      - &unused_effect {name: e, type: Effect, optional: true, doc: Not used.}
      - &tested {name: c, type: Card, doc: The card to test.}
    returns:
      - &in_mode {type: boolean|nil, doc: True in Maximum Mode; nil rather than false when the card lacks `EFFECT_MAXIMUM_MODE`.}
    related: [RD.MaximumMode, RD.IsMaximumMode]

  RD.MaximumMonsterAtk:
    fingerprints: ["37b38ffec55b"]
    summary: Tells whether a card is in face-up Attack Position and passes `RD.MaximumMonster`.
    params:
      - *unused_effect
      - *tested
    returns:
      - {type: boolean|nil, doc: "True when both are true, and otherwise false or nil."}
    related: [RD.MaximumMonster]

  RD.AddMaximumProcedure:
    fingerprints: ["579089f90176"]
    summary: Gives the centre piece of a Maximum Monster its Maximum Summon and its MAXIMUM ATK.
    details: >-
      The summon needs all three pieces in the hand. The player sends every monster they control to the GY. The centre
      piece is then Special Summoned to the middle zone in face-up Attack Position, with the side pieces attached. In
      Maximum Mode its original ATK is `max_atk`, and its controller is limited to 1 Monster Zone. `max_atk` is also
      stored as `maximum_attack` in the script's table. The helper does nothing while the card is copying effects
      (`STATUS_COPYING_EFFECT`).
    params:
      - {name: card, type: Card, doc: The centre piece. The side pieces do not call this.}
      - {name: max_atk, type: integer, doc: Original ATK in Maximum Mode.}
      - &left_code {name: left_code, type: integer, role: passcode, doc: Passcode of the left piece.}
      - &right_code {name: right_code, type: integer, role: passcode, doc: Passcode of the right piece.}
    returns: []
    acts: true
    chooses: true
    stages: [register]
    pitfalls:
      - "`SUMMON_TYPE_MAXIMUM` has the same value as `SUMMON_TYPE_PENDULUM`, so a test for one matches the other."
    related: [RD.MaximumMode, RD.IsMaximumMode, RD.EnableMaximumMode]

  RD.MaximumSummonFilter:
    fingerprints: ["a2703dfe4865"]
    summary: Tells whether a card is one of the two side pieces and can be Special Summoned face-up.
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: e, type: Effect, doc: The Maximum Summon procedure.}
      - {name: tp, type: integer, role: player, doc: The summoning player.}
      - *left_code
      - *right_code
    returns:
      - {type: boolean, doc: True for a usable side piece.}
    sql: "(card_id IN ({left_code}, {right_code}) OR coalesce(alias, 0) IN ({left_code}, {right_code})) AND NULL"
    pitfalls:
      - "Newer libraries test the name only, and not whether the card can be Special Summoned."
    related: [RD.AddMaximumProcedure]

  RD.MaximumSummonCheck:
    fingerprints: ["cdd447c11844"]
    summary: "Tells whether all cards in a group have different names, so that two copies of one side piece do not make a pair."
    params:
      - {name: g, type: Group, doc: The picked side pieces.}
    returns:
      - {type: boolean, doc: True when no name repeats.}
    related: [RD.AddMaximumProcedure, aux.dncheck]

  RD.MaximumSummonCondition:
    fingerprints: ["1c3ae668cff5"]
    summary: "Builds the condition of a Maximum Summon. The hand must have two cards with different names that pass `RD.MaximumSummonFilter`, normally the two side pieces. A zone must also be free after the player's monsters have left."
    params:
      - *left_code
      - *right_code
    returns:
      - {type: function, role: condition, doc: "A procedure condition `(e, c)`; it is true when `c` is nil."}
    related: [RD.AddMaximumProcedure]

  RD.MaximumSummonTarget:
    fingerprints: ["13be64388b2c"]
    summary: "Builds the target of a Maximum Summon, in which the player picks the two side pieces from the hand."
    details: The pair is kept alive as the procedure's label object. The selection can be cancelled only outside a chain.
    params:
      - *left_code
      - *right_code
    returns:
      - {type: function, role: target, doc: "A procedure target that returns true, or false when no pair was picked."}
    chooses: true
    related: [RD.AddMaximumProcedure, RD.MaximumSummonOperation]

  RD.MaximumSummonOperation:
    fingerprints: ["44d5708455ae"]
    summary: "Builds the operation of a Maximum Summon, which clears the player's Monster Zones and attaches the side pieces."
    details: "The monsters go to the GY with `REASON_RULE`. The pieces picked by `RD.MaximumSummonTarget` are placed left and right, recorded as material and attached to the centre piece, which then gets `RD.EnableMaximumMode`."
    params:
      - {name: left_code, type: integer, optional: true, role: passcode, doc: "Not used: the piece that is not `right_code` goes on the left."}
      - *right_code
    returns:
      - {type: function, role: operation, doc: "A procedure operation: the eight effect arguments, then the centre piece."}
    related: [RD.AddMaximumProcedure]

  RD.MaximumSummonValue:
    fingerprints: ["bac1287870e9"]
    summary: Gives the engine the summon type and the zone of a Maximum Summon.
    params:
      - *unused_effect
      - {name: c, type: Card, optional: true, doc: Not used.}
    returns:
      - {type: integer, family: [SUMMON_TYPE], doc: Always `SUMMON_TYPE_MAXIMUM`.}
      - {type: integer, doc: "Always `0x4`, the mask of the middle Monster Zone."}
    related: [RD.AddMaximumProcedure]

  RD.EnableMaximumMode:
    fingerprints: ["d9783961bca4"]
    summary: "Marks a monster with `EFFECT_MAXIMUM_MODE`, even if it is unaffected by effects."
    params:
      - {name: card, type: Card, doc: The centre piece.}
      - {name: reset, type: integer, family: [RESET, PHASE], doc: "When the mark ends, such as `RESET_EVENT+RESETS_STANDARD`."}
    returns: []
    acts: true
    stages: [resolution, procedure]
    pitfalls:
      - It attaches nothing. `RD.MaximumMode` stays false until the side pieces are attached with `Duel.Overlay`.
      - "It does not change the summon type, so `RD.IsMaximumMode` stays false for a monster that was not Maximum Summoned."
    related: [RD.MaximumMode, RD.IsMaximumMode]

  RD.MaximumMode:
    fingerprints: ["21000ca5f13d"]
    summary: Tells whether the monster that has an effect is in Maximum Mode. You can pass it directly to `Effect.SetCondition`.
    details: "It requires `EFFECT_MAXIMUM_MODE` and at least one attached card. For an `EFFECT_TYPE_XMATERIAL` effect of an attached side piece, the monster tested is the centre piece."
    params:
      - {name: e, type: Effect, doc: The effect whose monster is tested.}
    returns:
      - *in_mode
    pitfalls:
      - "It takes an Effect. `RD.IsMaximumMode` takes a Card and tests the summon type instead of `EFFECT_MAXIMUM_MODE`. The two give different results for a monster that an effect has put back in Maximum Mode."
    related: [RD.IsMaximumMode, RD.EnableMaximumMode]
