# The summon procedures and material checks of ygopro-scripts' procedure.lua.
format: 1
engine: ygopro
helpers:
  aux.MustMaterialCheck:
    fingerprints: ["96d8686fa2e9"]
    summary: Tests whether the given materials include every card that a player is forced to use as material.
    params:
      - {name: v, type: Card|Group, optional: true, doc: The proposed materials. Nil asks whether a summon with no materials is allowed.}
      - {name: tp, type: integer, role: player, doc: The summoning player.}
      - {name: code, type: integer, family: [EFFECT], doc: "The kind of summon, by its forcing effect: `EFFECT_MUST_BE_FMATERIAL` for Fusion."}
    returns:
      - {type: boolean, doc: True when no forced card is left out.}
    details: With nil materials, the Xyz and Synchro codes also fail while the player is under one particular card's effect (passcodes 67120578 and 8173184).
    related: [Duel.GetMustMaterial, Duel.CheckMustMaterial]

  aux.TuneMagicianCheckX:
    fingerprints: ["45e41a5352f8"]
    summary: Tests whether one material forbids being used with another of the selected materials.
    details: For each `ecode` effect on `c`, it calls the effect's value as `value(effect, other)` on the other cards of `sg`.
    params:
      - {name: c, type: Card, doc: The material that may carry a restriction.}
      - {name: sg, type: Group, doc: All the selected materials.}
      - {name: ecode, type: integer, family: [EFFECT], doc: "The restriction to read: `EFFECT_TUNE_MAGICIAN_F` for Fusion, `EFFECT_TUNE_MAGICIAN_X` for Xyz."}
    returns:
      - {type: boolean, doc: True when the combination is forbidden.}
    pitfalls: ["True means illegal, the opposite of most material checks."]

  aux.fuslimit:
    fingerprints: ["9ae2b64b0113"]
    summary: A value for `EFFECT_SPSUMMON_CONDITION` that allows only Fusion Summons.
    params:
      - {name: e, type: Effect, optional: true, doc: The restriction itself; ignored.}
      - {name: se, type: Effect, optional: true, doc: The summoning effect; ignored.}
      - {name: sp, type: integer, optional: true, role: player, doc: The summoning player; ignored.}
      - {name: st, type: integer, family: [SUMMON_TYPE, SUMMON_VALUE], doc: The kind of summon being attempted.}
    returns:
      - {type: boolean, doc: True when `st` has every bit of `SUMMON_TYPE_FUSION`.}
    related: [RD.OnlyFusionSummon]

  aux.AddSynchroProcedure:
    fingerprints: ["b1af267e5a2a"]
    summary: Registers a Synchro Summon from the Extra Deck that uses one Tuner and a number of other monsters.
    params:
      - {name: c, type: Card, doc: The Synchro Monster.}
      - {name: f1, type: function, optional: true, role: material, callback: {args: [c Card], returns: boolean}, stages: [procedure], doc: A further test of the Tuner; nil accepts any Tuner.}
      - {name: f2, type: function, optional: true, role: material, callback: {args: [c Card, syncard Card], returns: boolean}, stages: [procedure], doc: "Tests each other material, and is usually made by `aux.NonTuner`."}
      - {name: minc, type: integer, doc: The fewest materials besides the Tuner.}
      - {name: maxc, type: integer, optional: true, doc: "The most materials besides the Tuner. It is capped at the Level of `c` minus 1, which is also what nil means."}
    returns: []
    acts: true
    chooses: true
    stages: [register]
    pitfalls: ["The procedure does not itself keep Tuners out of the other materials; `f2` has to."]
    related: [aux.NonTuner, Card.EnableReviveLimit]

  aux.NonTuner:
    fingerprints: ["989a66e02267"]
    summary: Makes a Synchro material filter that accepts monsters usable as non-Tuners.
    params:
      - {name: f, type: function, optional: true, role: material, callback: {args: [c Card], extra: true, returns: boolean}, doc: A further test; nil accepts any non-Tuner.}
      - {name: "...", label: argument, optional: true, doc: "Passed to `f` after the card."}
    returns:
      - {type: function, role: material, doc: Takes the material and the Synchro Monster.}
    wraps: {how: same}
    related: [aux.AddSynchroProcedure, Card.IsNotTuner]

  aux.AddXyzProcedure:
    fingerprints: ["b7efa7648b85"]
    summary: Registers an Xyz Summon from the Extra Deck that uses monsters of one Level, optionally with a second way that uses a single monster.
    details: With the second way, the materials under that monster move to the new Xyz Monster. Otherwise they go to the GY.
    params:
      - {name: c, type: Card, doc: The Xyz Monster.}
      - {name: f, type: function, optional: true, role: material, callback: {args: [c Card, xyzc Card], returns: boolean}, stages: [procedure], doc: "A further test of each material. `xyzc` is passed only on some calls, and only when `ct` is 3 or more, so do not rely on it."}
      - {name: lv, type: integer, doc: The Level of the materials.}
      - {name: ct, type: integer, doc: "The fewest materials. When it is 3 or more, a monster with `EFFECT_DOUBLE_XMATERIAL` can count as two."}
      - {name: alterf, type: function, optional: true, role: material, callback: {args: [c Card, e Effect, tp integer, xyzc Card], returns: boolean}, stages: [procedure], doc: "Accepts a monster that can be the only material, whatever its Level. It has to test for face-up itself."}
      - {name: alterdesc, type: integer, optional: true, role: prompt, doc: The yes/no question asked when both ways are possible.}
      - {name: maxct, type: integer, optional: true, doc: The most materials; `ct` when nil.}
      - {name: alterop, type: function, optional: true, role: action, callback: {args: [e Effect, tp integer, chk integer, c Card]}, stages: [procedure], doc: "The price of the second way. With `chk` 0 it returns whether it can be paid for that monster; with 1 it pays."}
    returns: []
    acts: true
    chooses: true
    stages: [register]
    related: [Card.EnableReviveLimit]

  aux.AddLinkProcedure:
    fingerprints: ["d6198bdcbefc"]
    summary: Registers a Link Summon from the Extra Deck, with materials that add up to the monster's Link Rating.
    details: Each material counts as 1; a Link Monster may count as its own Link Rating instead.
    params:
      - {name: c, type: Card, doc: The Link Monster.}
      - {name: f, type: function, optional: true, role: material, callback: {args: [c Card], returns: boolean}, stages: [procedure], doc: Tests each material; nil accepts any.}
      - {name: min, type: integer, doc: The fewest materials.}
      - {name: max, type: integer, optional: true, doc: The most materials; the Link Rating of `c` when nil.}
      - {name: gf, type: function, optional: true, role: group_check, callback: {args: [sg Group, lc Card, tp integer], returns: boolean}, stages: [procedure], doc: Tests the materials together.}
    returns:
      - {type: Effect, doc: "The procedure, already registered."}
    acts: true
    chooses: true
    stages: [register]
    related: [Card.EnableReviveLimit]

  aux.EnablePendulumAttribute:
    fingerprints: ["577032166d2c"]
    summary: Lets a Pendulum Monster be activated from the hand and perform Pendulum Summons from the Pendulum Zone.
    details: The first call in a duel also registers the global effect that clears the record of Pendulum Summons each turn.
    params:
      - {name: c, type: Card, doc: The Pendulum Monster.}
      - {name: reg, type: boolean, optional: true, doc: "False leaves out the activation from the hand, for a script that writes its own. Nil counts as true."}
    returns: []
    acts: true
    chooses: true
    stages: [register]
