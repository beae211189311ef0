format: 1
engine: ygopro
helpers:
  RD.ValueDoubleTributeMix:
    fingerprints: ["e0c835617b56"]
    summary: Builds the value of a double Tribute effect that accepts summoned monsters meeting every given requirement.
    details: >-
      The requirements describe the monster that is Tribute Summoned, not the Tribute. A requirement that is nil is not
      tested. If the function is called with nil as its effect, it returns `ignore` and a table of its requirements.
      `RD.CheckValueDoubleTribute` uses this to compare two values.
    params:
      - &ignore
        name: ignore
        type: boolean
        optional: true
        doc: Normally, `RD.IsCanAttachDoubleTribute` is false for a monster that was already given the same double Tribute, or one for all monsters. If `ignore` is true, that test does not count this one, so the monster can be given another. It does not change which monsters the double Tribute works for.
      - &code {name: code, type: integer, optional: true, role: passcode, family: [CARD], doc: The name that the summoned monster must have; nil for any.}
      - &attribute {name: attribute, type: integer, optional: true, family: [ATTRIBUTE], doc: Attributes of which the summoned monster must have one; nil for any.}
      - &type {name: type, type: integer, optional: true, family: [TYPE], doc: Card types of which the summoned monster must have one; nil for any.}
      - &level {name: level, type: integer, optional: true, doc: The exact Level of the summoned monster; nil for any.}
      - &race {name: race, type: integer, optional: true, family: [RACE], doc: Types of which the summoned monster must have one; nil for any.}
      - &attack {name: attack, type: integer, optional: true, doc: The exact ATK of the summoned monster; nil for any.}
      - &defense {name: defense, type: integer, optional: true, doc: The exact DEF of the summoned monster; nil for any.}
    returns: &tribute_value
      - {type: function, role: value, doc: "A function of `(e, c)` for `RD.AttachDoubleTribute` or an `EFFECT_DOUBLE_TRIBUTE` effect."}
    pitfalls: ["`ignore` is first here and last in the shorter forms."]
    related: [RD.AttachDoubleTribute, RD.IsCanAttachDoubleTribute, RD.ValueDoubleTributeAttrRace, RD.ValueDoubleTributeAll]

  RD.ValueDoubleTributeAll:
    fingerprints: ["ebc63db7e9a7"]
    summary: Builds the value of a double Tribute effect that accepts every summoned monster.
    details: Unlike a plain 1, the function can be given to `RD.IsCanAttachDoubleTribute`. Called with nil, it returns `ignore` and 1.
    params: [*ignore]
    returns: *tribute_value
    related: &tribute_related [RD.ValueDoubleTributeMix, RD.AttachDoubleTribute, RD.IsCanAttachDoubleTribute]

  RD.ValueDoubleTributeCode:
    fingerprints: ["215842f07104"]
    summary: Builds the value of a double Tribute effect for summoning a monster with a given name.
    params: [*code, *ignore]
    returns: *tribute_value
    related: *tribute_related

  RD.ValueDoubleTributeAttrRace:
    fingerprints: ["af1869f5b0dc"]
    summary: Builds the value of a double Tribute effect for summoning monsters of a given Attribute and Type.
    params: [*attribute, *race, *ignore]
    returns: *tribute_value
    related: *tribute_related

  RD.ValueDoubleTributeAttrType:
    fingerprints: ["b57957530494"]
    summary: Builds the value of a double Tribute effect for summoning monsters of a given Attribute and card type.
    params: [*attribute, *type, *ignore]
    returns: *tribute_value
    related: *tribute_related

  RD.ValueDoubleTributeLvAttrRace:
    fingerprints: ["2fa2db26ed86"]
    summary: Builds the value of a double Tribute effect for summoning monsters of a given Level, Attribute and Type.
    params: [*level, *attribute, *race, *ignore]
    returns: *tribute_value
    related: *tribute_related

  RD.ValueDoubleTributeAtkDef:
    fingerprints: ["cd68f100edfc"]
    summary: Builds the value of a double Tribute effect for summoning monsters with exactly a given ATK and DEF.
    params: [*attack, *defense, *ignore]
    returns: *tribute_value
    pitfalls: [Here 0 requires a stat of 0. Pass nil to leave a stat open.]
    related: *tribute_related

  RD.CheckValueDoubleTribute:
    fingerprints: ["dc181704c909"]
    summary: Tests whether a double Tribute value is new compared with those a monster already has.
    details: >-
      It is false when an existing value is 1, comes from `RD.ValueDoubleTributeAll`, or has exactly the same
      requirements as `value`. Existing functions built with `ignore` are passed over.
    params:
      - {name: values, type: table, doc: "The existing values, as `RD.GetEffectValues` gives them."}
      - &described
        name: value
        type: function
        role: value
        callback: {args: [e nil]}
        doc: The new value. The helper calls it with nil to ask what it covers.
    returns: &boolean
      - {type: boolean}
    pitfalls: ["Requirements are compared for equality only, so a value narrower than an existing one still counts as new."]
    related: [RD.IsCanAttachDoubleTribute, RD.ValueDoubleTributeMix]

  RD.ValueEffectIndesType:
    fingerprints: ["a4309d93d812", "26b975cf40d9"]
    summary: Builds the value for an `EFFECT_INDESTRUCTABLE_EFFECT` effect, which says whose Monster, Spell or Trap effects cannot destroy the card.
    details: >-
      For example, `RD.ValueEffectIndesType(0,TYPE_TRAP)` protects only against the opponent's Traps. "You" are the
      owner player of the protecting effect. The function first finds out whether you or the opponent is destroying the
      card, and then tests the destroying effect with `Effect.IsActiveType`.


      If the function is called with nil as its effect, it returns `ignore` and the two types.
      `RD.CheckValueEffectIndesType` uses this to compare protections.
    params:
      - {name: self_type, type: integer, optional: true, default: 0, family: [TYPE], doc: "Kinds of your own effects that cannot destroy the card: a sum of `TYPE_MONSTER`, `TYPE_SPELL` and `TYPE_TRAP`, or 0 for none."}
      - {name: opponent_type, type: integer, optional: true, default: 0, family: [TYPE], doc: The same for the opponent's effects.}
      - name: ignore
        type: boolean
        optional: true
        default: false
        doc: Normally, `RD.IsCanAttachEffectIndes` is false for a card that was already given the same protection. If `ignore` is true, that test does not count this protection, so the card can be given it again. The protection itself is the same.
    returns:
      - {type: function, role: value, doc: "A function of `(e, re, rp)` for `RD.AttachEffectIndes` or `Effect.SetValue`."}
    pitfalls: ["The first argument is for your own effects. If you pass only one argument, the card is not protected from the opponent at all."]
    related: [RD.AttachEffectIndes, RD.IsCanAttachEffectIndes]

  RD.CheckValueEffectIndesType:
    fingerprints: ["d0ec22bcfdaf"]
    summary: Tests whether a protection value guards against any kind of effect that some existing protections do not.
    details: >-
      It is false if an existing value is 1. Existing values that were built with `ignore` are skipped. The two sides of
      an existing protection are switched when its owner player does not control the card.
    params:
      - {name: player, type: integer, optional: true, role: player, doc: Ignored.}
      - {name: effects, type: table, doc: "The existing `EFFECT_INDESTRUCTABLE_EFFECT` effects, as `RD.GetAttachEffects` gives them."}
      - {<<: *described, doc: "The new value, from `RD.ValueEffectIndesType`. The helper calls it with nil to ask what it covers."}
    returns: *boolean
    pitfalls: ["The sides of `value` are always read from the card's controller, even when the other player would give the protection."]
    related: [RD.IsCanAttachEffectIndes, RD.ValueEffectIndesType]
