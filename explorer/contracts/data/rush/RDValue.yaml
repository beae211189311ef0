format: 1
engine: ygopro
helpers:
  RD.ValueDoubleTributeMix:
    fingerprints: ["e0c835617b56"]
    summary: Builds the value of a double Tribute effect that accepts summoned monsters meeting every given requirement.
    details: >-
      The requirements are about the monster being Tribute Summoned, not about the Tribute, and a nil one is not tested. Called
      with nil in place of the effect, the function returns `ignore` and a table of its requirements, which is how
      `RD.CheckValueDoubleTribute` compares two values.
    params:
      - &ignore
        name: ignore
        type: boolean
        optional: true
        doc: True keeps this value, once attached, from making `RD.IsCanAttachDoubleTribute` refuse another. It does not change what is accepted.
      - &code {name: code, type: integer, optional: true, role: passcode, family: [CARD], doc: The name that the summoned monster must have; nil for any.}
      - &attribute {name: attribute, type: integer, optional: true, family: [ATTRIBUTE], doc: Attributes of which the summoned monster must have one; nil for any.}
      - &type {name: type, type: integer, optional: true, family: [TYPE], doc: Card types of which the summoned monster must have one; nil for any.}
      - &level {name: level, type: integer, optional: true, doc: The exact Level of the summoned monster; nil for any.}
      - &race {name: race, type: integer, optional: true, family: [RACE], doc: Types of which the summoned monster must have one; nil for any.}
      - &attack {name: attack, type: integer, optional: true, doc: The exact ATK of the summoned monster; nil for any.}
      - &defense {name: defense, type: integer, optional: true, doc: The exact DEF of the summoned monster; nil for any.}
    returns: &tribute_value
      - {type: function, role: value, doc: "A function of `(e, c)` for `RD.AttachDoubleTribute` or an `EFFECT_DOUBLE_TRIBUTE` effect."}
    says: "a double Tribute for any[ Level {level}][ {attribute}][ {race}][ {type}] monster[ named {code}][ with {stat(attack)} ATK][ with {stat(defense)} DEF]"
    pitfalls: ["`ignore` is first here and last in the shorter forms."]
    related: [RD.AttachDoubleTribute, RD.IsCanAttachDoubleTribute, RD.ValueDoubleTributeAttrRace, RD.ValueDoubleTributeAll]

  RD.ValueDoubleTributeAll:
    fingerprints: ["ebc63db7e9a7"]
    summary: Builds the value of a double Tribute effect that accepts every summoned monster.
    details: Unlike a plain 1, the function can be given to `RD.IsCanAttachDoubleTribute`. Called with nil, it returns `ignore` and 1.
    params: [*ignore]
    returns: *tribute_value
    says: a double Tribute for any monster
    related: &tribute_related [RD.ValueDoubleTributeMix, RD.AttachDoubleTribute, RD.IsCanAttachDoubleTribute]

  RD.ValueDoubleTributeCode:
    fingerprints: ["215842f07104"]
    summary: Builds the value of a double Tribute effect for summoning a monster with a given name.
    params: [*code, *ignore]
    returns: *tribute_value
    says: "a double Tribute for a monster[ named {code}]"
    related: *tribute_related

  RD.ValueDoubleTributeAttrRace:
    fingerprints: ["af1869f5b0dc"]
    summary: Builds the value of a double Tribute effect for summoning monsters of a given Attribute and Type.
    params: [*attribute, *race, *ignore]
    returns: *tribute_value
    says: "a double Tribute for any[ {attribute}][ {race}] monster"
    related: *tribute_related

  RD.ValueDoubleTributeAttrType:
    fingerprints: ["b57957530494"]
    summary: Builds the value of a double Tribute effect for summoning monsters of a given Attribute and card type.
    params: [*attribute, *type, *ignore]
    returns: *tribute_value
    says: "a double Tribute for any[ {attribute}][ {type}] monster"
    related: *tribute_related

  RD.ValueDoubleTributeLvAttrRace:
    fingerprints: ["2fa2db26ed86"]
    summary: Builds the value of a double Tribute effect for summoning monsters of a given Level, Attribute and Type.
    params: [*level, *attribute, *race, *ignore]
    returns: *tribute_value
    says: "a double Tribute for any[ Level {level}][ {attribute}][ {race}] monster"
    related: *tribute_related

  RD.ValueDoubleTributeAtkDef:
    fingerprints: ["cd68f100edfc"]
    summary: Builds the value of a double Tribute effect for summoning monsters with exactly a given ATK and DEF.
    params: [*attack, *defense, *ignore]
    returns: *tribute_value
    says: "a double Tribute for a monster with[ {stat(attack)} ATK][ {stat(defense)} DEF]"
    pitfalls: [Here 0 requires a stat of 0. Pass nil to leave a stat open.]
    related: *tribute_related

  RD.CheckValueDoubleTribute:
    fingerprints: ["dc181704c909"]
    summary: Tests whether a double Tribute value is new compared with those a monster already has.
    details: >-
      It fails when an existing value is 1, comes from `RD.ValueDoubleTributeAll`, or has exactly the same requirements as
      `value`. Existing functions built with `ignore` are passed over.
    params:
      - {name: values, type: table, doc: "The existing values, as `RD.GetEffectValues` gives them."}
      - &described
        name: value
        type: function
        role: value
        callback: {args: [e nil]}
        doc: The new value. It is called with nil to describe itself.
    returns: &boolean
      - {type: boolean}
    says: the double Tribute is not one the monster already has
    pitfalls: ["Requirements are compared for equality only, so a value narrower than an existing one still counts as new."]
    related: [RD.IsCanAttachDoubleTribute, RD.ValueDoubleTributeMix]

  RD.ValueEffectIndesType:
    fingerprints: ["a4309d93d812", "26b975cf40d9"]
    summary: Builds the value of an `EFFECT_INDESTRUCTABLE_EFFECT` effect from the kinds of effect that it guards against on each side.
    details: >-
      The function compares the destroying player with the protecting effect's owner player, then tests the destroying effect
      with `Effect.IsActiveType`. `RD.ValueEffectIndesType(0,TYPE_TRAP)` guards against the opponent's Traps only. Called with
      nil in place of the effect, it returns `ignore` and the two masks, which is how `RD.CheckValueEffectIndesType` compares values.
    params:
      - {name: self_type, type: integer, optional: true, default: 0, family: [TYPE], doc: "Kinds of your own effects that cannot destroy the card: a sum of `TYPE_MONSTER`, `TYPE_SPELL` and `TYPE_TRAP`, or 0 for none."}
      - {name: opponent_type, type: integer, optional: true, default: 0, family: [TYPE], doc: The same for the opponent's effects.}
      - name: ignore
        type: boolean
        optional: true
        default: false
        doc: True keeps this value, once attached, from making `RD.IsCanAttachEffectIndes` refuse another. It does not change the protection.
    returns:
      - {type: function, role: value, doc: "A function of `(e, re, rp)` for `RD.AttachEffectIndes` or `Effect.SetValue`."}
    says: "against[ your {self_type} effects;][ your opponent's {opponent_type} effects;] no others"
    pitfalls: [Your own side comes first. With a single argument the card is not protected from the opponent at all.]
    related: [RD.AttachEffectIndes, RD.IsCanAttachEffectIndes]

  RD.CheckValueEffectIndesType:
    fingerprints: ["d0ec22bcfdaf"]
    summary: Tests whether a protection value guards against any kind of effect that some existing protections do not.
    details: >-
      An existing value of 1 makes it fail, and existing values built with `ignore` are passed over. The two sides of an
      existing protection are switched when its owner player does not control the card.
    params:
      - {name: player, type: integer, optional: true, role: player, doc: Ignored.}
      - {name: effects, type: table, doc: "The existing `EFFECT_INDESTRUCTABLE_EFFECT` effects, as `RD.GetAttachEffects` gives them."}
      - {<<: *described, doc: "The new value, from `RD.ValueEffectIndesType`. It is called with nil to describe itself."}
    returns: *boolean
    says: the protection adds to what the card already has
    pitfalls: ["The sides of `value` are always read from the card's controller, even when the other player would give the protection."]
    related: [RD.IsCanAttachEffectIndes, RD.ValueEffectIndesType]
