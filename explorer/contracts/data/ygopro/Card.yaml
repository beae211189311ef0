# The engine's Card functions, in the order it registers them. Model-written from libcard.cpp and card.cpp.
# An entry without a summary holds bare facts.
#
# Type bits in `sql`: 0x1 monster, 0x40 Fusion, 0x80 Ritual, 0x2000 Synchro, 0x4000 Token, 0x800000 Xyz,
# 0x1000000 Pendulum, 0x2000000 Special Summon only, 0x4000000 Link. Fusion with Ritual (0xc0) is a Rush Ritual
# Monster, whose Fusion bit depends on where it is. The five passcodes in the name tests are the cards to which
# the engine gives two names.
format: 1
engine: ygopro
origin: engine
helpers:
  Card.GetCode:
    summary: Gives the passcode of the name that a card has now, after aliases and name-changing effects.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, role: passcode, name: code, doc: The passcode of the name.}
      - {type: integer|nil, role: passcode, name: second_code, doc: "The passcode of a second name. Without one, only one value is returned."}
    sql: CASE WHEN card_id IN (78734254, 13857930, 1784686, 11082056, 46232525) THEN card_id ELSE coalesce(alias, card_id) END
    pitfalls:
      - If it is the last argument of another call, all the names that it returns are passed. Put it in parentheses to pass only the first.
      - A reprint with an alias gives the passcode that the alias points to, not its own.
    related: [Card.IsCode, Card.GetOriginalCode, Card.GetOriginalCodeRule, RD.IsSameCode]

  Card.GetOriginalCode:
    summary: Gives the passcode of the printed card, whatever effects have done to its name.
    details: When the engine's data for the card has an alias, the result is that alias. The program that loads the database can hand an alias over as a rule name instead, which only `Card.GetOriginalCodeRule` and the current name follow. The Rush rules use this value to key the flag that limits a monster's effect to once per turn.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, role: passcode, doc: One passcode.}
    sql: CASE WHEN alias IS NULL THEN card_id END
    related: [Card.GetOriginalCodeRule, Card.GetCode]

  Card.GetOriginalCodeRule:
    summary: "Gives the original name of a card as the rules see it. Aliases and the second names built into the engine count, but effects do not."
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, role: passcode, name: code, doc: The passcode of the name.}
      - {type: integer|nil, role: passcode, name: second_code, doc: "The passcode of a second name. Without one, only one value is returned."}
    sql: CASE WHEN card_id IN (78734254, 13857930, 1784686, 11082056, 46232525) THEN card_id ELSE coalesce(alias, card_id) END
    related: [Card.IsOriginalCodeRule, Card.GetOriginalCode, RD.IsSameOriginalCode]

  Card.GetFusionCode:
    summary: Gives every name that a card counts as when it is Fusion Material.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, role: passcode, name: code, doc: "The current name, as `Card.GetCode` gives it."}
      - {type: integer, role: passcode, name: others, repeats: true, doc: "A second name, if any, then one passcode for each `EFFECT_ADD_FUSION_CODE` effect. Those effects are skipped during a material check made with `not_material`."}
    sql: CASE WHEN card_id IN (78734254, 13857930, 1784686, 11082056, 46232525) THEN card_id ELSE coalesce(alias, card_id) END
    pitfalls:
      - If it is the last argument of another call, all the names that it returns are passed. Put it in parentheses to pass only the first.
    related: [Card.IsFusionCode, Card.GetCode]

  Card.GetLinkCode:
    summary: Gives every name that a card counts as when it is Link Material.
    details: No Rush script adds such a name, so there it gives the same as `Card.GetCode`. Rush cards pass it to `Group.GetClassCount` to count different names.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, role: passcode, name: code, doc: "The current name, as `Card.GetCode` gives it."}
      - {type: integer, role: passcode, name: others, repeats: true, doc: "A second name, if any, then one passcode for each `EFFECT_ADD_LINK_CODE` effect."}
    sql: CASE WHEN card_id IN (78734254, 13857930, 1784686, 11082056, 46232525) THEN card_id ELSE coalesce(alias, card_id) END
    pitfalls:
      - If it is the last argument of another call, all the names that it returns are passed. Put it in parentheses to pass only the first.
    related: [Card.IsLinkCode, Card.GetCode]

  Card.IsFusionCode:
    summary: Tests whether a card counts as one of the given names when it is Fusion Material.
    details: It accepts what `Card.IsCode` accepts, and names added by `EFFECT_ADD_FUSION_CODE`, except during a material check made with `not_material`.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: "...", type: integer, optional: true, label: code, role: passcode, doc: "Passcodes, one of which must match. A nil is skipped."}
    returns: [{type: boolean}]
    sql: "coalesce(alias, card_id) = {...} OR (card_id = {...} AND card_id IN (78734254, 13857930, 1784686, 11082056, 46232525))"
    pitfalls:
      - A substitute material does not match. `Card.CheckFusionSubstitute` tests for that.
    related: [Card.GetFusionCode, Card.IsCode, Card.CheckFusionSubstitute]

  Card.IsLinkCode:
    summary: Tests whether a card counts as one of the given names when it is Link Material.
    details: It accepts what `Card.IsCode` accepts, and names added by `EFFECT_ADD_LINK_CODE`. No Rush script adds one.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: "...", type: integer, optional: true, label: code, role: passcode, doc: "Passcodes, one of which must match. A nil is skipped."}
    returns: [{type: boolean}]
    sql: "coalesce(alias, card_id) = {...} OR (card_id = {...} AND card_id IN (78734254, 13857930, 1784686, 11082056, 46232525))"
    related: [Card.GetLinkCode, Card.IsCode]

  Card.IsSetCard:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: "...", type: integer, optional: true, label: setcode}
    returns: [{type: boolean}]

  Card.IsOriginalSetCard:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: "...", type: integer, optional: true, label: setcode}
    returns: [{type: boolean}]

  Card.IsPreviousSetCard:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: "...", type: integer, optional: true, label: setcode}
    returns: [{type: boolean}]

  Card.IsFusionSetCard:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: "...", type: integer, optional: true, label: setcode}
    returns: [{type: boolean}]

  Card.IsLinkSetCard:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: "...", type: integer, optional: true, label: setcode}
    returns: [{type: boolean}]

  Card.IsSpecialSummonSetCard:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: "...", type: integer, optional: true, label: setcode}
    returns: [{type: boolean}]

  Card.GetType:
    summary: Gives the current card type of a card as a bit mask.
    details: Effects that change types apply on the field, in the hand and in the GY. Anywhere else the result is the printed type.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, family: [TYPE], doc: "A mask, such as `TYPE_MONSTER` with `TYPE_EFFECT`."}
    sql: CASE WHEN type_value & 0xc0 != 0xc0 THEN type_value END
    pitfalls:
      - Several bits are usually set, so compare with `&` or use `Card.IsType`.
      - Rush Ritual Monsters carry `TYPE_FUSION` in the database. `RD.AddRitualProcedure` removes it with an effect, but effects that change types apply only on the field, in the hand and in the GY. In the Extra Deck, these monsters therefore still count as Fusion Monsters.
    related: [Card.IsType, Card.GetOriginalType]

  Card.GetOriginalType:
    summary: Gives the printed card type of a card, ignoring effects.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, family: [TYPE], doc: The mask stored in the database.}
    sql: type_value
    pitfalls:
      - For a Rush Ritual Monster it includes `TYPE_FUSION`.
    related: [Card.GetType]

  Card.GetFusionType:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer, family: [TYPE]}]

  Card.GetSynchroType:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer, family: [TYPE]}]

  Card.GetXyzType:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer, family: [TYPE]}]

  Card.GetLinkType:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer, family: [TYPE]}]

  Card.GetLevel:
    summary: Gives the current Level of a monster.
    details: >-
      It gives 0 for a card with no Level: an Xyz Monster, a Link Monster, or a Spell or Trap that is not treated as a
      monster. Effects cannot lower a Level below 1, and a monster stored with Level 0 reads as 1.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: "At least 1 for a monster with a Level, otherwise 0."}
    sql: CASE WHEN type_value & 0x4800001 = 1 THEN max(level, 1) ELSE 0 END
    related: [Card.GetOriginalLevel, Card.IsLevel, Card.IsLevelAbove, Card.IsLevelBelow]

  Card.GetRank:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]
    sql: CASE WHEN type_value & 0x800000 != 0 THEN level ELSE 0 END

  Card.GetLink:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]
    sql: CASE WHEN type_value & 0x4000000 != 0 THEN level ELSE 0 END

  Card.GetSynchroLevel:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: summon_card, type: Card}
    returns: [{type: integer}]

  Card.GetRitualLevel:
    summary: Gives the Level that a monster contributes as material for a given Ritual Monster.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to read.}
      - {name: ritual_card, type: Card, doc: The Ritual Monster to be summoned.}
    returns:
      - {type: integer, doc: "The first non-zero value of an `EFFECT_RITUAL_LEVEL` effect on the card, otherwise its current Level. Xyz and Link Monsters, and cards under `STATUS_NO_LEVEL`, use `EFFECT_RITUAL_LEVEL_EX` instead, and give 0 without it."}
    pitfalls:
      - An effect may pack two alternative Levels into the low and high 16 bits. `Group.CheckWithSumEqual` and `Group.CheckWithSumGreater` unpack them; plain addition does not.
    related: [Card.GetLevel, RD.CreateRitualEffect]

  Card.GetOriginalLevel:
    summary: Gives the printed Level of a monster, ignoring effects.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: "The Level stored in the database; 0 for Xyz and Link Monsters and under `STATUS_NO_LEVEL`."}
    sql: CASE WHEN type_value & 0x4800000 != 0 THEN 0 ELSE level END
    related: [Card.GetLevel]

  Card.GetOriginalRank:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]
    sql: CASE WHEN type_value & 0x800000 != 0 THEN level ELSE 0 END

  Card.IsXyzLevel:
    min_args: 3
    params:
      - {name: c, type: Card}
      - {name: summon_card, type: Card}
      - {name: level, type: integer}
    returns: [{type: boolean}]

  Card.GetLeftScale:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.GetOriginalLeftScale:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.GetRightScale:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.GetOriginalRightScale:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.GetCurrentScale:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.IsLinkMarker:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: marker, type: integer, family: [LINK_MARKER]}
    returns: [{type: boolean}]

  Card.GetLinkedGroup:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: Group}]

  Card.GetLinkedGroupCount:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.GetLinkedZone:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: player, type: integer, optional: true, role: player}
    returns: [{type: integer}]

  Card.GetMutualLinkedGroup:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: Group}]

  Card.GetMutualLinkedGroupCount:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.GetMutualLinkedZone:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: player, type: integer, optional: true, role: player}
    returns: [{type: integer}]

  Card.IsLinkState:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]

  Card.IsExtraLinkState:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]

  Card.GetColumnGroup:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: Group}]

  Card.GetColumnGroupCount:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.GetColumnZone:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: location, type: integer, family: [LOCATION]}
      - {name: player, type: integer, optional: true, role: player}
    returns: [{type: integer}]

  Card.IsAllColumn:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]

  Card.GetAttribute:
    summary: Gives the current Attribute of a card.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, family: [ATTRIBUTE], doc: A mask; normally 0 for a printed Spell or Trap that is not treated as a monster.}
    sql: CASE WHEN type_value & 1 != 0 THEN attribute_value ELSE 0 END
    related: [Card.IsAttribute, Card.GetOriginalAttribute]

  Card.GetOriginalAttribute:
    summary: Gives the printed Attribute of a card, ignoring effects.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, family: [ATTRIBUTE], doc: "The value stored in the database; 0 under `STATUS_NO_LEVEL`."}
    sql: CASE WHEN type_value & 1 != 0 OR attribute_value = 0 THEN attribute_value END
    related: [Card.GetAttribute]

  Card.GetFusionAttribute:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: player, type: integer, optional: true, role: player}
    returns: [{type: integer, family: [ATTRIBUTE]}]

  Card.GetLinkAttribute:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: player, type: integer, optional: true, role: player}
    returns: [{type: integer, family: [ATTRIBUTE]}]

  Card.GetAttributeInGrave:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: player, type: integer, optional: true, role: player}
    returns: [{type: integer, family: [ATTRIBUTE]}]

  Card.GetRace:
    summary: Gives the current monster Type (Dragon, Warrior and so on) of a card.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, family: [RACE], doc: A mask; normally 0 for a printed Spell or Trap that is not treated as a monster.}
    sql: CASE WHEN type_value & 1 != 0 THEN race_value ELSE 0 END
    related: [Card.IsRace, Card.GetOriginalRace]

  Card.GetOriginalRace:
    summary: Gives the printed monster Type of a card, ignoring effects.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, family: [RACE], doc: "The value stored in the database; 0 under `STATUS_NO_LEVEL`."}
    sql: CASE WHEN type_value & 1 != 0 OR race_value = 0 THEN race_value END
    related: [Card.GetRace]

  Card.GetLinkRace:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: player, type: integer, optional: true, role: player}
    returns: [{type: integer, family: [RACE]}]

  Card.GetRaceInGrave:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: player, type: integer, optional: true, role: player}
    returns: [{type: integer, family: [RACE]}]

  Card.GetAttack:
    summary: Gives the current ATK of a monster.
    details: Effects that change ATK count only in a Monster Zone. Anywhere else the result is normally the printed value, with "?" as 0.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: "Never negative. Spells and Traps give 0 unless treated as monsters."}
    sql: CASE WHEN type_value & 1 != 0 THEN atk ELSE 0 END
    pitfalls:
      - Once a monster has left the field, its boosts are gone. Read the ATK before moving it, or use `Card.GetPreviousAttackOnField`.
    related: [Card.GetBaseAttack, Card.IsAttackAbove, Card.IsAttackBelow]

  Card.GetBaseAttack:
    summary: Gives the original ATK of a monster, before gains and losses.
    details: Effects that set the original ATK, such as `EFFECT_SET_BASE_ATTACK`, count only in a Monster Zone, once the Summon is complete. Anywhere else the result is the printed value, with "?" as 0.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: "Never negative. Spells and Traps give 0 unless treated as monsters."}
    sql: CASE WHEN type_value & 1 != 0 THEN atk ELSE 0 END
    related: [Card.GetAttack, Card.GetTextAttack]

  Card.GetTextAttack:
    summary: Gives the printed ATK of a card, ignoring every effect.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: "The ATK stored in the database; negative for \"?\", and 0 under `STATUS_NO_LEVEL`."}
    sql: atk
    pitfalls:
      - Unlike `Card.GetBaseAttack`, it does not turn "?" into 0.
    related: [Card.GetBaseAttack, RD.GetBaseAttackOnDestroy]

  Card.GetDefense:
    summary: Gives the current DEF of a monster.
    details: Effects that change DEF count only in a Monster Zone. Anywhere else the result is normally the printed value, with "?" as 0.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: "Never negative. Link Monsters give 0, as do Spells and Traps not treated as monsters."}
    sql: CASE WHEN type_value & 0x4000001 = 1 THEN def ELSE 0 END
    pitfalls:
      - A monster in Maximum Mode has no DEF under the Rush rules, but the engine still reports one.
    related: [Card.GetBaseDefense, Card.IsDefenseAbove, Card.IsDefenseBelow]

  Card.GetBaseDefense:
    summary: Gives the original DEF of a monster, before gains and losses.
    details: Effects that set the original DEF, such as `EFFECT_SET_BASE_DEFENSE`, count only in a Monster Zone, once the Summon is complete. Anywhere else the result is the printed value, with "?" as 0.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: "Never negative. Link Monsters give 0, as do Spells and Traps not treated as monsters."}
    sql: CASE WHEN type_value & 0x4000001 = 1 THEN def ELSE 0 END
    pitfalls:
      - A monster in Maximum Mode has no DEF under the Rush rules, but the engine still reports one.
    related: [Card.GetDefense, Card.GetTextDefense]

  Card.GetTextDefense:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]
    sql: def

  Card.GetPreviousCodeOnField:
    summary: Gives the name that a card had when it was last sent away from the field.
    details: For a card that was face-down, it is the original name.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, role: passcode, name: code, doc: The passcode of the name.}
      - {type: integer|nil, role: passcode, name: second_code, doc: "The passcode of a second name. Without one, only one value is returned."}
    pitfalls:
      - The record is written when the card is sent away from the field and is not cleared by later moves. Test `Card.IsPreviousLocation` as well.
    related: [RD.IsPreviousCode, Card.GetCode]

  Card.GetPreviousTypeOnField:
    summary: Gives the card type that a card had when it was last sent away from the field.
    details: Effects that applied at that moment count. For a card that was face-down, it is the printed value.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, family: [TYPE], doc: The recorded card type.}
    pitfalls:
      - The record is written when the card is sent away from the field and is not cleared by later moves. Test `Card.IsPreviousLocation` as well.
    related: [RD.IsPreviousType, Card.GetType]

  Card.GetPreviousLevelOnField:
    summary: Gives the Level that a monster had when it was last sent away from the field.
    details: Effects that applied at that moment count. For a card that was face-down, it is the printed value.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: The recorded Level.}
    pitfalls:
      - "The record is written when the card is sent away from the field, unless it was face-up outside a Monster Zone, and is not cleared by later moves. Test `Card.IsPreviousLocation` as well."
    related: [RD.IsPreviousLevel, Card.GetLevel]

  Card.GetPreviousRankOnField:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.GetPreviousAttributeOnField:
    summary: Gives the Attribute that a monster had when it was last sent away from the field.
    details: Effects that applied at that moment count. For a card that was face-down, it is the printed value.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, family: [ATTRIBUTE], doc: The recorded Attribute.}
    pitfalls:
      - "The record is written when the card is sent away from the field, unless it was face-up outside a Monster Zone, and is not cleared by later moves. Test `Card.IsPreviousLocation` as well."
    related: [RD.IsPreviousAttribute, Card.GetAttribute]

  Card.GetPreviousRaceOnField:
    summary: Gives the monster Type that a monster had when it was last sent away from the field.
    details: Effects that applied at that moment count. For a card that was face-down, it is the printed value.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, family: [RACE], doc: The recorded monster Type.}
    pitfalls:
      - "The record is written when the card is sent away from the field, unless it was face-up outside a Monster Zone, and is not cleared by later moves. Test `Card.IsPreviousLocation` as well."
    related: [RD.IsPreviousRace, Card.GetRace]

  Card.GetPreviousAttackOnField:
    summary: Gives the ATK that a monster had when it was last sent away from the field.
    details: Effects that applied at that moment count. For a card that was face-down, it is the printed value.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: The recorded ATK.}
    pitfalls:
      - "The record is written when the card is sent away from the field, unless it was face-up outside a Monster Zone, and is not cleared by later moves. Test `Card.IsPreviousLocation` as well."
    related: [RD.IsPreviousAttack, Card.GetAttack]

  Card.GetPreviousDefenseOnField:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.GetPreviousOverlayCountOnField:
    summary: Gives the number of cards that were still attached under a card when it was last sent somewhere or left the Monster Zones.
    details: The Rush library uses it to tell whether a monster that left the field was in Maximum Mode. Cards moved in the same action as the monster are not counted.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: "0 when it had none."}
    pitfalls:
      - Being sent again, say from the GY to the Deck, sets it to 0.
    related: [Card.GetOverlayCount, RD.IsPreviousMaximumMode]

  Card.GetOwner:
    summary: Gives the player who owns a card, whoever controls it now.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, role: player, doc: "0 or 1; `PLAYER_NONE` for the placeholder card that owns an `Effect.GlobalEffect`."}
    pitfalls:
      - "`Effect.GetOwner` is a different function and returns a Card."
    related: [Card.GetControler]

  Card.GetControler:
    summary: Gives the player on whose side a card is now.
    details: Off the field, that is the player whose hand, Deck or GY holds it.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, role: player, doc: "The player, 0 or 1. It is `PLAYER_NONE` for a card that is attached under another, such as a side piece of a Maximum Monster. It is also `PLAYER_NONE` for a card that was taken out of the duel, and for the placeholder card that owns global effects. For a card that `Duel.CreateToken` has just made, it is the owner."}
    pitfalls:
      - The name is spelled with one "l".
    related: [Card.IsControler, Card.GetOwner, Card.GetPreviousControler]

  Card.GetPreviousControler:
    summary: Gives the player who controlled a card before its last move.
    details: "Neither reordering a pile nor `Duel.ShuffleSetCard` counts as a move."
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, role: player, doc: The earlier controller.}
    related: [Card.IsPreviousControler, Card.GetControler]

  Card.SetReason:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: reason, type: integer, family: [REASON]}
    returns: []
    acts: true

  Card.GetReason:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer, family: [REASON]}]

  Card.GetReasonCard:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: Card|nil}]

  Card.GetReasonPlayer:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer, role: player}]

  Card.GetReasonEffect:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: Effect|nil}]

  Card.GetPosition:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer, family: [POS]}]

  Card.GetPreviousPosition:
    summary: Gives the position that a card had before its last move or change of position.
    details: "Neither reordering a pile nor `Duel.ShuffleSetCard` counts as a move."
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, family: [POS], doc: The earlier position.}
    related: [Card.IsPreviousPosition]

  Card.GetBattlePosition:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer, family: [POS]}]

  Card.GetLocation:
    summary: Gives the location that a card is in.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, family: [LOCATION], doc: "One location. It is 0 for a card that is in no location, such as a new Token, and for a monster whose Summon is not complete yet. It is also 0 for a card that is waiting to leave the field because its Summon or its activation was negated."}
    pitfalls:
      - A Field Spell in its zone gives `LOCATION_SZONE`. Use `Card.IsLocation` to test for `LOCATION_FZONE`.
    related: [Card.IsLocation, Card.GetSequence]

  Card.GetPreviousLocation:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer, family: [LOCATION]}]

  Card.GetSequence:
    summary: "Gives the place of a card within its location: its zone on the field, or its index in a pile or hand."
    details: Main zones are 0 to 4 from the controller's left, and the Rush rules leave only 1 to 3 usable. Among the Spell & Trap Zones, 5 is the Field Zone. In the Deck and the GY, 0 is the bottom card.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: An index that starts at 0.}
    pitfalls:
      - "`LOCATION_SZONE` includes the Field Zone. Add `c:GetSequence()<5` to leave Field Spells out."
    related: [Card.GetPreviousSequence, Card.GetLocation]

  Card.GetPreviousSequence:
    summary: Gives the zone or pile index that a card had before its last move.
    details: "Neither reordering a pile nor `Duel.ShuffleSetCard` counts as a move."
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: "An index, as in `Card.GetSequence`."}
    related: [Card.GetSequence, Card.IsPreviousLocation]

  Card.GetSummonType:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer, family: [SUMMON_TYPE, SUMMON_VALUE]}]

  Card.GetSummonLocation:
    summary: Gives the location that a monster came from when a Summon or Normal Set last brought it to a Monster Zone.
    details: "A `Duel.SpecialSummon` that fails overwrites the record too. The engine fork that Rush runs on has effects that override it."
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, family: [LOCATION], doc: "0 when no Summon is on record."}
    pitfalls:
      - Turning the monster face-down erases this record.
    related: [Card.IsSummonLocation]

  Card.GetSummonPlayer:
    summary: Gives the player who last Summoned or Set a monster.
    details: >-
      This can differ from its controller, because a player can Special Summon to the other side of the field. A
      `Duel.SpecialSummon` that fails overwrites the record too.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, role: player, doc: "0 or 1; `PLAYER_NONE` when no Summon or Set is on record."}
    related: [Card.IsSummonPlayer, Card.GetControler]

  Card.GetSpecialSummonInfo:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: "...", type: integer, optional: true, family: [SUMMON_INFO], label: info}
    returns: [{type: integer|Effect|nil, repeats: true}]

  Card.GetDestination:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer, family: [LOCATION]}]

  Card.GetLeaveFieldDest:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer, family: [LOCATION]}]

  Card.GetTurnID:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.GetFieldID:
    summary: Gives a stamp that identifies the current stay of a card in its location.
    details: >-
      The card gets a new number when it enters a location, changes control or is turned face-up on the field. Being
      attached under a card does not count. Scripts store the number in a label to recognise the same monster later, as
      in "only this monster can attack".
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: A number that no other card shares; 0 for a card that has never been in a location.}
    related: [Card.GetRealFieldID, Effect.SetLabel]

  Card.GetRealFieldID:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.IsOriginalCodeRule:
    summary: Tests whether the original name of a card is one of the given names, ignoring name-changing effects.
    details: Aliases and the second names built into the engine count as original. A name added by `EFFECT_ADD_CODE` does not.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: "...", type: integer, optional: true, label: code, role: passcode, doc: "Passcodes, one of which must match. A nil is skipped."}
    returns: [{type: boolean}]
    sql: "coalesce(alias, card_id) = {...} OR (card_id = {...} AND card_id IN (78734254, 13857930, 1784686, 11082056, 46232525))"
    related: [Card.GetOriginalCodeRule, Card.IsCode, RD.IsSameOriginalCode]

  Card.IsCode:
    summary: Tests whether a card now has one of the given names.
    details: >-
      Names are compared by passcode. A card with an alias has the name of the card that the alias points to. An effect
      that changes the name replaces it. If the card has a second name, that name matches too.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: "...", type: integer, optional: true, label: code, role: passcode, doc: "Passcodes, one of which must match. A nil is skipped."}
    returns: [{type: boolean}]
    sql: "coalesce(alias, card_id) = {...} OR (card_id = {...} AND card_id IN (78734254, 13857930, 1784686, 11082056, 46232525))"
    pitfalls:
      - Pass the passcode of the original card. A reprint with an alias does not match its own passcode.
      - It does not look inside a table. Pass `table.unpack(list)` instead.
      - It can also be true for face-down cards. Test `Card.IsFaceup` first when the card is on the field.
    related: [Card.GetCode, Card.IsOriginalCodeRule, Card.IsFusionCode, RD.IsSameCode]

  Card.IsType:
    summary: Tests whether a card now has any of the given card types.
    details: This is the card type (Monster, Spell, Normal, Fusion). For Dragon or Warrior, use `Card.IsRace`.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: type, type: integer, family: [TYPE], doc: "One or more card types, combined in one bit mask. The card needs to match only one of them."}
    returns: [{type: boolean}]
    sql: "CASE WHEN type_value & 0xc0 = 0xc0 AND type_value & {type} = 0x40 THEN NULL ELSE type_value & {type} != 0 END"
    pitfalls:
      - 'A sum means "or": `TYPE_SPELL+TYPE_EQUIP` matches every Spell. Make two tests to require both.'
      - "`TYPE_NORMAL` marks Normal Monsters. A Normal Spell or Trap does not have that bit."
      - Rush Ritual Monsters carry `TYPE_FUSION` in the database. `RD.AddRitualProcedure` removes it with an effect, but effects that change types apply only on the field, in the hand and in the GY. In the Extra Deck, these monsters therefore still count as Fusion Monsters.
    related: [Card.GetType, Card.IsAllTypes, Card.IsFusionType]

  Card.IsAllTypes:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: type, type: integer, family: [TYPE]}
    returns: [{type: boolean}]
    sql: "CASE WHEN type_value & 0xc0 = 0xc0 AND {type} & 0x40 != 0 THEN NULL ELSE type_value & {type} = {type} END"

  Card.IsFusionType:
    summary: Tests whether a card has any of the given card types when it is Fusion Material.
    details: >-
      It differs from `Card.IsType` only for a monster card in a Spell & Trap Zone. For that card it uses the printed
      type, except during a material check made with `not_material`.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: type, type: integer, family: [TYPE], doc: "One or more card types, combined in one bit mask. The card needs to match only one of them."}
    returns: [{type: boolean}]
    sql: "CASE WHEN type_value & 0xc0 = 0xc0 AND type_value & {type} = 0x40 THEN NULL ELSE type_value & {type} != 0 END"
    related: [Card.IsType, Card.IsFusionAttribute]

  Card.IsSynchroType:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: type, type: integer, family: [TYPE]}
    returns: [{type: boolean}]
    sql: "CASE WHEN type_value & 0xc0 = 0xc0 AND type_value & {type} = 0x40 THEN NULL ELSE type_value & {type} != 0 END"

  Card.IsXyzType:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: type, type: integer, family: [TYPE]}
    returns: [{type: boolean}]
    sql: "CASE WHEN type_value & 0xc0 = 0xc0 AND type_value & {type} = 0x40 THEN NULL ELSE type_value & {type} != 0 END"

  Card.IsLinkType:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: type, type: integer, family: [TYPE]}
    returns: [{type: boolean}]
    sql: "CASE WHEN type_value & 0xc0 = 0xc0 AND type_value & {type} = 0x40 THEN NULL ELSE type_value & {type} != 0 OR ({type} & 1 != 0 AND NULL) END"

  Card.IsLevel:
    summary: Tests whether the current Level of a card is one of the given Levels.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: "...", type: integer, optional: true, label: level, doc: "Levels, one of which must match. A nil is skipped."}
    returns: [{type: boolean}]
    sql: "(CASE WHEN type_value & 0x4800001 = 1 THEN max(level, 1) ELSE 0 END) = {...}"
    pitfalls:
      - "The arguments are alternatives, not a range: `IsLevel(5,8)` rejects Level 6."
      - "`IsLevel(0)` is true for a card with no Level: an Xyz Monster, a Link Monster, or a Spell or Trap that is not treated as a monster."
      - It can also be true for face-down monsters. Test `Card.IsFaceup` first when the card is on the field.
    related: [Card.GetLevel, Card.IsLevelAbove, Card.IsLevelBelow]

  Card.IsRank:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: "...", type: integer, optional: true, label: rank}
    returns: [{type: boolean}]
    sql: "(CASE WHEN type_value & 0x800000 != 0 THEN level ELSE 0 END) = {...}"

  Card.IsLink:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: "...", type: integer, optional: true, label: rating}
    returns: [{type: boolean}]
    sql: "(CASE WHEN type_value & 0x4000000 != 0 THEN level ELSE 0 END) = {...}"

  Card.IsAttack:
    summary: Tests whether the current ATK of a monster is exactly one of the given values.
    details: >-
      It is always false for a Spell or Trap that is not treated as a monster, even when you test for 0. Outside a
      Monster Zone a "?" ATK is negative, so it does not match 0 either.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: "...", type: integer, optional: true, label: atk, doc: "ATK values, one of which must match. A nil is skipped."}
    returns: [{type: boolean}]
    sql: "type_value & 1 != 0 AND atk = {...}"
    pitfalls:
      - It can also be true for face-down monsters. Test `Card.IsFaceup` first when the card is on the field.
    related: [Card.IsAttackAbove, Card.IsAttackBelow, Card.GetAttack]

  Card.IsDefense:
    summary: Tests whether the current DEF of a monster is exactly one of the given values.
    details: "Link Monsters, and printed Spells and Traps not treated as monsters, always fail, even for 0. Outside a Monster Zone a \"?\" DEF is negative, so it does not match 0 either."
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: "...", type: integer, optional: true, label: def, doc: "DEF values, one of which must match. A nil is skipped."}
    returns: [{type: boolean}]
    sql: "type_value & 0x4000001 = 1 AND def = {...}"
    pitfalls:
      - "A monster in Maximum Mode has no DEF under the Rush rules, but the engine still reports one. Rush cards use `RD.IsDefense`, which rejects one that was Maximum Summoned."
      - It can also be true for face-down monsters. Test `Card.IsFaceup` first when the card is on the field.
    related: [Card.IsDefenseAbove, Card.IsDefenseBelow, Card.GetDefense]

  Card.IsRace:
    summary: Tests whether a monster now has any of the given monster Types (Dragon, Warrior and so on).
    details: >-
      A sum means "or", as in `RACE_DRAGON+RACE_WARRIOR`. It is normally false for a Spell or Trap that is not treated
      as a monster.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: race, type: integer, family: [RACE], doc: "One or more Types, combined in one bit mask. The card needs to match only one of them."}
    returns: [{type: boolean}]
    sql: "type_value & 1 != 0 AND race_value & {race} != 0"
    pitfalls:
      - Only one mask is read. A second Type passed as a further argument is ignored.
      - It can also be true for face-down monsters. Test `Card.IsFaceup` first when the card is on the field.
      - "`not c:IsRace(...)` is true for ordinary Spells and Traps too."
    related: [Card.GetRace, RD.IsPreviousRace]

  Card.IsLinkRace:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: race, type: integer, family: [RACE]}
      - {name: player, type: integer, optional: true, role: player}
    returns: [{type: boolean}]
    sql: "CASE WHEN type_value & 1 != 0 THEN race_value & {race} != 0 END"

  Card.IsAttribute:
    summary: Tests whether a monster now has any of the given Attributes.
    details: >-
      A sum means "or", as in `ATTRIBUTE_LIGHT+ATTRIBUTE_DARK`. It is normally false for a Spell or Trap that is not
      treated as a monster.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: attribute, type: integer, family: [ATTRIBUTE], doc: "One or more Attributes, combined in one bit mask. The card needs to match only one of them."}
    returns: [{type: boolean}]
    sql: "type_value & 1 != 0 AND attribute_value & {attribute} != 0"
    pitfalls:
      - Only one mask is read. A second Attribute passed as a further argument is ignored.
      - It can also be true for face-down monsters. Test `Card.IsFaceup` first when the card is on the field.
      - "`not c:IsAttribute(...)` is true for ordinary Spells and Traps too."
    related: [Card.GetAttribute, RD.IsPreviousAttribute, Card.IsFusionAttribute]

  Card.IsFusionAttribute:
    summary: Tests whether a monster has any of the given Attributes when it is Fusion Material.
    details: It is `Card.IsAttribute` unless an `EFFECT_CHANGE_FUSION_ATTRIBUTE` effect applies to the card.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: attribute, type: integer, family: [ATTRIBUTE], doc: "One or more Attributes, combined in one bit mask. The card needs to match only one of them."}
      - {name: player, type: integer, optional: true, role: player, doc: "Who performs the Fusion Summon. When nil, the player whose effect is running."}
    returns: [{type: boolean}]
    sql: "type_value & 1 != 0 AND attribute_value & {attribute} != 0"
    related: [Card.IsAttribute, Card.IsFusionType]

  Card.IsLinkAttribute:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: attribute, type: integer, family: [ATTRIBUTE]}
      - {name: player, type: integer, optional: true, role: player}
    returns: [{type: boolean}]
    sql: "CASE WHEN type_value & 1 != 0 THEN attribute_value & {attribute} != 0 END"

  Card.IsNonAttribute:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: attribute, type: integer, family: [ATTRIBUTE]}
    returns: [{type: boolean}]
    sql: "type_value & 1 != 0 AND attribute_value & 0x7f & ~({attribute}) != 0"

  Card.IsExtraDeckMonster:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]
    sql: type_value & 0x4802040 != 0

  Card.IsReason:
    summary: Tests the reason recorded when a card was last sent somewhere, attached under a card, drawn, destroyed, or Normal or Special Summoned.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: reason, type: integer, family: [REASON], doc: "One or more reasons, combined in one bit mask. The card needs to match only one of them."}
    returns: [{type: boolean}]
    pitfalls:
      - 'A sum means "or": `REASON_DESTROY+REASON_BATTLE` also matches destruction by an effect. Make two tests to require both.'
    related: [Card.GetReason, Card.IsAllReasons, Card.IsPreviousLocation]

  Card.IsAllReasons:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: reason, type: integer, family: [REASON]}
    returns: [{type: boolean}]

  Card.IsSummonType:
    summary: Tests how a monster was last Summoned.
    details: >-
      A specific summon type also matches the general one. A Tribute Summon passes `SUMMON_TYPE_NORMAL`, and a Fusion or
      Maximum Summon passes `SUMMON_TYPE_SPECIAL`. A `Duel.SpecialSummon` that fails overwrites the record too. The
      engine fork that Rush runs on has effects that override it.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: summon_type, type: integer, family: [SUMMON_TYPE, SUMMON_VALUE], doc: "A kind of Summon, a marker value, or both. Every bit must be present."}
    returns: [{type: boolean}]
    pitfalls:
      - Unlike most mask tests, a sum does not mean "or". Test each kind on its own.
      - It does not tell when the summon happened. The summon type stays after the turn ends, and after the monster leaves the field. Turning the monster face-down erases the type of a Flip, Maximum or Pendulum Summon.
      - A Normal Set is recorded as `SUMMON_TYPE_NORMAL` too, and a Flip Summon or a Gemini monster's second Normal Summon adds to the earlier record instead of replacing it.
    related: [Card.GetSummonType, RD.IsSummonTurn, RD.IsSpecialSummonTurn, RD.IsMaximumMode]

  Card.IsSummonLocation:
    summary: Tests where a monster came from when a Summon or Normal Set last brought it to a Monster Zone.
    details: "A `Duel.SpecialSummon` that fails overwrites the record too."
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: location, type: integer, family: [LOCATION], doc: "One or more locations, combined in one bit mask. The card needs to match only one of them."}
    returns: [{type: boolean}]
    pitfalls:
      - Turning the monster face-down erases this record.
    related: [Card.GetSummonLocation, Card.IsSummonType]

  Card.IsSummonPlayer:
    summary: Tests whether the given player was the last to Summon or Set a monster.
    details: "A `Duel.SpecialSummon` that fails overwrites the record too."
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: player, type: integer, role: player, doc: "The player to compare with, such as `tp` or `1-tp`."}
    returns: [{type: boolean}]
    related: [Card.GetSummonPlayer, Card.IsControler]

  Card.IsStatus:
    summary: Tests the engine's status bits on a card, such as having been Summoned this turn or destroyed by battle.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: status, type: integer, family: [STATUS], doc: "One or more status bits, combined in one bit mask. The card needs to match only one of them."}
    returns: [{type: boolean}]
    pitfalls:
      - "`STATUS_SUMMON_TURN` stays set when the monster is turned face-down. `RD.IsSummonTurn` also checks a flag that is lost then."
    related: [RD.IsSummonTurn, RD.IsSpecialSummonTurn, Card.SetStatus]

  Card.IsNotTuner:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: summon_card, type: Card}
    returns: [{type: boolean}]

  Card.IsTuner:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: summon_card, type: Card}
    returns: [{type: boolean}]

  Card.IsOriginalEffectProperty:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: filter, type: function, role: condition, callback: {args: [e Effect], returns: boolean}}
    returns: [{type: boolean}]

  Card.IsEffectProperty:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: filter, type: function, role: condition, callback: {args: [e Effect], returns: boolean}}
    returns: [{type: boolean}]

  Card.SetStatus:
    min_args: 3
    params:
      - {name: c, type: Card}
      - {name: status, type: integer, family: [STATUS]}
      - {name: enable, type: boolean, optional: true}
    returns: []
    acts: true

  Card.IsDualState:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]

  Card.EnableDualState:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: []
    acts: true

  Card.SetTurnCounter:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: count, type: integer}
    returns: []
    acts: true

  Card.GetTurnCounter:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.SetMaterial:
    summary: Records which cards were used to Summon a monster.
    details: It copies the group, makes the monster each material's reason card, and at once runs the value function of every `EFFECT_MATERIAL_CHECK` effect on the monster.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The monster being Summoned.}
      - {name: materials, type: Group, optional: true, doc: "The cards used. A nil clears the record, but the argument must be present."}
    returns: []
    acts: true
    pitfalls:
      - It moves nothing. Call it before sending the materials away, so that material checks see them as they were.
    related: [Card.GetMaterial, Card.GetMaterialCount, Card.CompleteProcedure]

  Card.GetMaterial:
    summary: Gives the cards recorded as the materials or Tributes of a monster.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: Group, doc: "A new group, empty when nothing is on record. Changing it does not change the record."}
    pitfalls:
      - The cards show their present state, which is usually in the GY. To see them as they were when used, read them in an `EFFECT_MATERIAL_CHECK` value function.
    related: [Card.SetMaterial, Card.GetMaterialCount]

  Card.GetMaterialCount:
    summary: Counts the cards recorded as the materials or Tributes of a monster.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: "0 when nothing is on record."}
    pitfalls:
      - It counts cards, so one monster that stood for two Tributes counts once.
    related: [Card.GetMaterial]

  Card.GetEquipGroup:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: Group}]

  Card.GetEquipCount:
    summary: Counts the cards equipped to a monster, whoever controls them.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: "0 when there are none."}
    related: [Card.GetEquipGroup, Card.GetEquipTarget]

  Card.GetEquipTarget:
    summary: Gives the monster that an Equip Card is equipped to.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The Equip Card.}
    returns:
      - {type: Card|nil, doc: "The monster, or nil while the card is not equipped."}
    pitfalls:
      - It is nil once the Equip Card has left the field. `Card.GetPreviousEquipTarget` gives the monster it was on.
    related: [Card.GetEquipCount, Card.CheckEquipTarget]

  Card.GetPreviousEquipTarget:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: Card|nil}]

  Card.CheckEquipTarget:
    summary: Tests whether the equip restriction of an Equip Card allows a given monster.
    details: It asks the `EFFECT_EQUIP_LIMIT` effects of the card and applies the limits on Union monsters.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The Equip Card.}
      - {name: target, type: Card, doc: The monster that would receive it.}
    returns: [{type: boolean}]
    pitfalls:
      - A card without an `EFFECT_EQUIP_LIMIT` effect always fails.
      - It does not look for a free Spell & Trap Zone.
    related: [Card.GetEquipTarget, Duel.Equip]

  Card.CheckUnionTarget:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: target, type: Card}
    returns: [{type: boolean}]

  Card.GetUnionCount:
    summary: Counts the Union monsters that are equipped to a monster.
    min_args: 1
    params: [{name: c, type: Card, doc: The equipped monster.}]
    returns:
      - {type: integer, name: count, doc: How many of its equipped cards are Union monsters with `EFFECT_UNION_STATUS`.}
      - {type: integer, name: old_count, doc: "How many are Union monsters with `EFFECT_OLDUNION_STATUS`, the mark for the old Union rules."}

  Card.GetOverlayGroup:
    summary: Gives the cards attached under a monster.
    details: Rush has no Xyz Monsters. It keeps the left and right pieces of a Maximum Monster under the centre piece in this way.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: Group, doc: "A new group, empty when there are none."}
    related: [Card.GetOverlayCount, RD.IsMaximumMode]

  Card.GetOverlayCount:
    summary: Counts the cards attached under a monster, which in Rush are the side pieces of a Maximum Monster.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: "0 when there are none."}
    related: [Card.GetOverlayGroup, RD.IsMaximumMode]

  Card.GetOverlayTarget:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: Card|nil}]

  Card.CheckRemoveOverlayCard:
    min_args: 4
    params:
      - {name: c, type: Card}
      - {name: player, type: integer, role: player}
      - {name: count, type: integer}
      - {name: reason, type: integer, family: [REASON]}
    returns: [{type: boolean}]

  Card.RemoveOverlayCard:
    min_args: 5
    params:
      - {name: c, type: Card}
      - {name: player, type: integer, role: player}
      - {name: min, type: integer}
      - {name: max, type: integer}
      - {name: reason, type: integer, family: [REASON]}
    returns: [{type: integer}]
    prompts: true
    acts: true
    guarded: true

  Card.GetAttackedGroup:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: Group}]

  Card.GetAttackedGroupCount:
    summary: Counts the different targets that a monster has attacked this turn.
    details: An attack counts once it reaches the Damage Step. All its direct attacks together count as one target. The record is cleared when the monster leaves the field, and before a second Battle Phase.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: integer, doc: "0 if it has not attacked."}
    pitfalls:
      - Two attacks on the same target count once. `Card.GetAttackedCount` counts attacks.
    related: [Card.GetAttackedCount, Card.GetAttackedGroup]

  Card.GetAttackedCount:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.GetBattledGroup:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: Group}]

  Card.GetBattledGroupCount:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.GetAttackAnnouncedCount:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.IsDirectAttacked:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]

  Card.SetCardTarget:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: target, type: Card}
    returns: []
    acts: true

  Card.GetCardTarget:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: Group}]

  Card.GetFirstCardTarget:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: Card|nil}]

  Card.GetCardTargetCount:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.IsHasCardTarget:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: target, type: Card}
    returns: [{type: boolean}]

  Card.CancelCardTarget:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: target, type: Card}
    returns: []
    acts: true

  Card.GetOwnerTarget:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: Group}]

  Card.GetOwnerTargetCount:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: integer}]

  Card.GetActivateEffect:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: Effect, repeats: true}]

  Card.CheckActivateEffect:
    min_args: 4
    params:
      - {name: c, type: Card}
      - {name: ignore_condition, type: boolean, optional: true}
      - {name: ignore_cost, type: boolean, optional: true}
      - {name: copy_info, type: boolean, optional: true}
    returns:
      - {type: Effect|nil, name: effect}
      - {type: Group|nil, name: eg}
      - {type: integer|nil, name: ep, role: player}
      - {type: integer|nil, name: ev}
      - {type: Effect|nil, name: re}
      - {type: integer|nil, family: [REASON], name: r}
      - {type: integer|nil, name: rp, role: player}

  Card.GetTunerLimit:
    min_args: 1
    params: [{name: c, type: Card}]
    returns:
      - {type: Effect|nil, name: effect}
      - {type: function|nil, name: filter}
      - {type: integer|nil, family: [LOCATION], name: location}
      - {type: integer|nil, name: min}
      - {type: integer|nil, name: max}

  Card.GetHandSynchro:
    min_args: 1
    params: [{name: c, type: Card}]
    returns:
      - {type: Effect|nil, name: effect}
      - {type: function|nil, name: filter}
      - {type: integer|nil, name: min}
      - {type: integer|nil, name: max}

  Card.RegisterEffect:
    summary: Puts an effect on a card. That card becomes the effect's handler.
    details: In `initial_effect` it gives a card its own effects. During resolution it applies a change to a card, which normally lasts until the reset given with `Effect.SetReset`.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card that receives the effect.}
      - {name: effect, type: Effect, doc: "The effect. Set its type, code and other settings before this call."}
      - {name: forced, type: boolean, optional: true, doc: "If true, the effect is registered even when the card is unaffected by the effect that is running."}
    returns:
      - {type: integer|nil, doc: "The effect's id. It is -1 if the effect is already on a card and 0 if the engine refuses it. There is no value when the card is unaffected or the effect is a global one."}
    acts: true
    pitfalls:
      - An effect object can be on one card only. Use `Effect.Clone` for a second card.
      - Without a reset the effect normally does not end by itself, not even when the card leaves the field.
      - An effect made by `Effect.GlobalEffect` is silently ignored. Register that with `Duel.RegisterEffect`.
      - Set the type, code and reset before this call. The engine uses them at registration to decide where to store the effect.
    related: [Effect.CreateEffect, Effect.SetReset, Duel.RegisterEffect, Card.RegisterFlagEffect]

  Card.IsHasEffect:
    summary: Gives the lasting effects with a given code that now apply to a card.
    details: "The card's own `EFFECT_TYPE_SINGLE` effects count, and so do equip effects and field effects that reach it. Activated and event-driven effects do not. Collect them all with `{c:IsHasEffect(code)}`."
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: code, type: integer, family: [EFFECT, CARD], doc: An effect code. Scripts also use passcodes as codes of their own.}
      - {name: player, type: integer, optional: true, role: player, doc: "Keep only effects whose use limit this player has not reached. Left out, all are kept; an explicit nil means player 0."}
    returns:
      - {type: Effect|nil, name: effect, doc: "The first such effect, or nil when there is none."}
      - {type: Effect, name: others, repeats: true, doc: The others.}
    pitfalls:
      - Despite its name it returns effects or nil, never a Boolean, so `==true` and `==false` both fail.
    related: [Card.GetEffectCount, Card.GetFlagEffect, Duel.IsPlayerAffectedByEffect]

  Card.ResetEffect:
    min_args: 3
    params:
      - {name: c, type: Card}
      - {name: id, type: integer, family: [RESET, PHASE, EFFECT, EVENT, CARD]}
      - {name: reset_type, type: integer, family: [RESET]}
    returns: []
    acts: true

  Card.GetEffectCount:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: code, type: integer, family: [EFFECT, CARD]}
    returns: [{type: integer}]

  Card.RegisterFlagEffect:
    summary: Marks a card with a flag that scripts can count later.
    details: >-
      Each call adds one more flag with that id. A flag cannot be negated, and immunity does not stop it. A phase reset
      counts both players' turns, unless it names one player's turn.
    min_args: 5
    params:
      - {name: c, type: Card, doc: The card to mark.}
      - {name: id, type: integer, family: [FLAG, CARD, EFFECT], doc: "The flag's id, usually a passcode. Only its low 28 bits count."}
      - {name: reset, type: integer, family: [RESET, PHASE], doc: When the flag is removed; 0 for never.}
      - {name: property, type: integer, optional: true, family: [EFFECT_FLAG], default: 0, doc: "Effect flags, usually 0. `EFFECT_FLAG_CLIENT_HINT` shows `description` on the card."}
      - {name: reset_count, type: integer, optional: true, default: 1, doc: How many times the reset phase must come. Both 0 and nil mean 1.}
      - {name: label, type: integer, optional: true, default: 0, doc: A number to keep with the flag.}
      - {name: description, type: integer, optional: true, family: [HINTMSG], role: prompt, default: 0, doc: The string to show with `EFFECT_FLAG_CLIENT_HINT`.}
    returns:
      - {type: Effect, doc: "The effect that represents the flag."}
    acts: true
    pitfalls:
      - The Rush rules use a card's original passcode as the id of its once-per-turn flag. While a card has a flag with that id, it cannot activate its own effects.
    related: [Card.GetFlagEffect, Card.GetFlagEffectLabel, Card.ResetFlagEffect, Duel.RegisterFlagEffect]

  Card.GetFlagEffect:
    summary: Counts the flags with a given id on a card.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to read.}
      - {name: id, type: integer, family: [FLAG, CARD, EFFECT], doc: "The flag's id, usually a passcode. Only its low 28 bits count."}
    returns:
      - {type: integer, doc: "0 when there is none."}
    pitfalls:
      - Lua treats 0 as true, so compare the result with 0.
    related: [Card.RegisterFlagEffect, Card.GetFlagEffectLabel, Duel.GetFlagEffect]

  Card.ResetFlagEffect:
    summary: Removes every flag with a given id from a card.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The marked card.}
      - {name: id, type: integer, family: [FLAG, CARD, EFFECT], doc: "The flag's id, usually a passcode. Only its low 28 bits count."}
    returns: []
    acts: true
    related: [Card.RegisterFlagEffect, Card.GetFlagEffect]

  Card.SetFlagEffectLabel:
    min_args: 3
    params:
      - {name: c, type: Card}
      - {name: id, type: integer, family: [FLAG, CARD, EFFECT]}
      - {name: label, type: integer}
    returns: [{type: boolean}]
    acts: true

  Card.GetFlagEffectLabel:
    summary: Gives the numbers kept with the flags of a given id on a card.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to read.}
      - {name: id, type: integer, family: [FLAG, CARD, EFFECT], doc: "The flag's id, usually a passcode. Only its low 28 bits count."}
    returns:
      - {type: integer|nil, name: label, doc: "The label of the first flag, or nil when there is no flag."}
      - {type: integer, name: others, repeats: true, doc: The labels of the other flags with that id.}
    pitfalls:
      - With no flag the result is nil, not 0. Test `Card.GetFlagEffect` before doing arithmetic on it.
    related: [Card.RegisterFlagEffect, Card.SetFlagEffectLabel]

  Card.CreateRelation:
    min_args: 3
    params:
      - {name: c, type: Card}
      - {name: target, type: Card}
      - {name: reset, type: integer, family: [RESET, PHASE]}
    returns: []
    acts: true

  Card.ReleaseRelation:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: target, type: Card}
    returns: []
    acts: true

  Card.CreateEffectRelation:
    summary: Ties a card to an effect, so that `Card.IsRelateToEffect` can tell later whether the card has been sent elsewhere.
    details: The card does not become a target.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to keep track of.}
      - {name: effect, type: Effect, doc: The effect to tie it to.}
    returns: []
    acts: true
    related: [Card.IsRelateToEffect, Card.ReleaseEffectRelation, Duel.SetTargetCard]

  Card.ReleaseEffectRelation:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: effect, type: Effect}
    returns: []
    acts: true

  Card.ClearEffectRelation:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: []
    acts: true

  Card.IsRelateToEffect:
    summary: Tests whether a card is still related to an effect, which means that it has not been sent anywhere else since they became related.
    details: >-
      Use it in an operation, to test that a card is still where it was at activation. At activation, the engine relates
      the activating card and its targets to the effect. The card of a trigger effect usually becomes related earlier,
      when the event happens. A card that is sent somewhere else is no longer related, even if it comes back.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: effect, type: Effect, doc: "The effect, usually the resolving `e`."}
    returns: [{type: boolean}]
    pitfalls:
      - A monster that was turned face-down or changed control is still related. Test `Card.IsFaceup` as well before changing its stats.
      - A card that is picked but not targeted does not become related.
    related: [Card.CreateEffectRelation, Card.IsRelateToBattle, Card.IsRelateToChain]

  Card.IsRelateToChain:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: chain_link, type: integer, optional: true, default: 0}
    returns: [{type: boolean}]

  Card.IsRelateToCard:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: target, type: Card}
    returns: [{type: boolean}]

  Card.IsRelateToBattle:
    summary: Tests whether a card is the attacker or the attack target that the engine last recorded, and has stayed in the Monster Zones since.
    details: >-
      It is still true for a card that was attached under another card from the Monster Zone. It can also be true for a
      card that has never been in any location.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    pitfalls:
      - "`Duel.GetAttackTarget` gives nil in a direct attack. Test for nil before calling this on it."
    related: [Card.GetBattleTarget, Duel.GetAttacker, Card.IsRelateToEffect]

  Card.CopyEffect:
    min_args: 3
    params:
      - {name: c, type: Card}
      - {name: code, type: integer, role: passcode}
      - {name: reset, type: integer, family: [RESET, PHASE]}
      - {name: reset_count, type: integer, optional: true, default: 1}
    returns: [{type: integer}]
    acts: true

  Card.ReplaceEffect:
    min_args: 3
    params:
      - {name: c, type: Card}
      - {name: code, type: integer, role: passcode}
      - {name: reset, type: integer, family: [RESET, PHASE]}
      - {name: reset_count, type: integer, optional: true, default: 1}
    returns: [{type: integer}]
    acts: true

  Card.EnableReviveLimit:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: []
    acts: true

  Card.CompleteProcedure:
    summary: Marks a monster as properly Summoned, so that a revive limit no longer keeps it in the GY.
    details: It sets `STATUS_PROC_COMPLETE`. Call it after the Special Summon when an effect performs a Fusion or Ritual Summon.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The monster just Summoned.}
    returns: []
    acts: true
    related: [Card.EnableReviveLimit, Card.SetMaterial, Card.IsCanBeSpecialSummoned]

  Card.IsDisabled:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]

  Card.IsDestructable:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: effect, type: Effect, optional: true}
    returns: [{type: boolean}]

  Card.IsSummonableCard:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]
    sql: type_value & 0x68060c1 = 1

  Card.IsSpecialSummonableCard:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]
    sql: type_value & 1 != 0 AND NULL

  Card.IsFusionSummonableCard:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: summon_type, type: integer, optional: true, family: [SUMMON_TYPE, SUMMON_VALUE], default: 0}
    returns: [{type: boolean}]

  Card.IsSpecialSummonable:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: summon_type, type: integer, optional: true, family: [SUMMON_TYPE, SUMMON_VALUE], default: 0}
    returns: [{type: boolean}]

  Card.IsSynchroSummonable:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: tuner, type: Card, optional: true}
      - {name: materials, type: Group, optional: true}
      - {name: min, type: integer, optional: true, default: 0}
      - {name: max, type: integer, optional: true, default: 0}
    returns: [{type: boolean}]
    sql: type_value & 0x2000 != 0 AND NULL

  Card.IsXyzSummonable:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: materials, type: Group, optional: true}
      - {name: min, type: integer, optional: true, default: 0}
      - {name: max, type: integer, optional: true, default: 0}
    returns: [{type: boolean}]
    sql: type_value & 0x800000 != 0 AND NULL

  Card.IsLinkSummonable:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: materials, type: Group, optional: true}
      - {name: required, type: Card, optional: true}
      - {name: min, type: integer, optional: true, default: 0}
      - {name: max, type: integer, optional: true, default: 0}
    returns: [{type: boolean}]
    sql: type_value & 0x4000000 != 0 AND NULL

  Card.IsSummonable:
    min_args: 3
    params:
      - {name: c, type: Card}
      - {name: ignore_count, type: boolean, optional: true}
      - {name: effect, type: Effect, optional: true}
      - {name: min_tributes, type: integer, optional: true, default: 0}
      - {name: zone, type: integer, optional: true}
    returns: [{type: boolean}]

  Card.IsMSetable:
    min_args: 3
    params:
      - {name: c, type: Card}
      - {name: ignore_count, type: boolean, optional: true}
      - {name: effect, type: Effect, optional: true}
      - {name: min_tributes, type: integer, optional: true, default: 0}
      - {name: zone, type: integer, optional: true}
    returns: [{type: boolean}]

  Card.IsSSetable:
    summary: Tests whether the player whose effect is running could Set a card in a Spell & Trap Zone.
    details: By default it needs a free zone on the side of the card's controller, except for a Field Spell. A monster fails unless `EFFECT_MONSTER_SSET` applies to it.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: ignore_zone, type: boolean, optional: true, doc: "Skip the test for a free Spell & Trap Zone, for when one will be freed first."}
      - {name: to_player, type: integer, optional: true, role: player, doc: "Whose zones to look at. Only the engine fork that Rush runs on reads it. Passing nil means player 0."}
      - {name: zone, type: integer, optional: true, doc: A mask of allowed zones. Only that fork reads it. An explicit nil allows none.}
    returns: [{type: boolean}]
    pitfalls:
      - Passed directly as a filter, it takes any extra filter argument as `ignore_zone`.
    related: [Duel.SSet, RD.CanSelectAndSet]

  Card.IsCanBeSpecialSummoned:
    summary: Tests whether a given effect and player could Special Summon a card.
    details: A card that is already in a Monster Zone, or banished face-down, fails.
    min_args: 6
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: effect, type: Effect, doc: The effect that would Summon it.}
      - {name: summon_type, type: integer, family: [SUMMON_TYPE, SUMMON_VALUE], doc: The kind of Summon; 0 for a plain Special Summon.}
      - {name: player, type: integer, role: player, doc: Who would Summon it.}
      - {name: ignore_conditions, type: boolean, optional: true, doc: Skip the card's own Summoning conditions and the test that it is a monster.}
      - {name: ignore_revive_limit, type: boolean, optional: true, doc: Allow a monster with a revive limit that was never properly Summoned.}
      - {name: position, type: integer, optional: true, family: [POS], doc: The allowed positions; `POS_FACEUP` when left out.}
      - {name: to_player, type: integer, optional: true, role: player, doc: Whose field it would go to; `player` when left out.}
      - {name: zone, type: integer, optional: true, doc: "A mask of allowed zones; 0xff, for any, when left out."}
    returns: [{type: boolean}]
    pitfalls:
      - It looks for a free zone only when `zone` is given and is not 0xff. Test `Duel.GetLocationCount` or `Duel.GetMZoneCount` too.
      - An explicit nil for `position`, `to_player` or `zone` is read as 0, not as the usual value.
    related: [RD.IsCanBeSpecialSummoned, Duel.SpecialSummon]

  Card.IsCanBePlacedOnField:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: to_player, type: integer, optional: true, role: player}
      - {name: location, type: integer, optional: true, family: [LOCATION]}
    returns: [{type: boolean}]

  Card.IsAbleToHand:
    summary: Tests whether an effect may put a card into the hand.
    details: >-
      It is false for a card that has `EFFECT_CANNOT_TO_HAND`, for a Spell or Trap that is about to go to the GY after
      resolving, and for an Extra Deck monster that is in the Extra Deck.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: player, type: integer, optional: true, role: player, doc: "The player who would move it. If you leave it out, it is the player whose effect is running."}
    returns: [{type: boolean}]
    pitfalls:
      - An Extra Deck monster on the field or in the GY can pass, although it would go to the Extra Deck.
      - It tests neither immunity nor Rush's `EFFECT_CANNOT_TO_HAND_EFFECT`, so the move itself can still fail.
      - If you pass this function itself as a filter, the first extra filter argument becomes `player`. A nil or an Effect is read as player 0.
    related: [Card.IsAbleToHandAsCost, Duel.SendtoHand]

  Card.IsAbleToDeck:
    summary: Tests whether an effect may put a card into the Deck, or into the Extra Deck if it belongs there.
    details: >-
      It is false for a card that has `EFFECT_CANNOT_TO_DECK`, for a Spell or Trap that is about to go to the GY after
      resolving, and for an Extra Deck monster that is in the Extra Deck.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    pitfalls:
      - It tests neither immunity nor Rush's `EFFECT_CANNOT_TO_DECK_EFFECT`, so the move itself can still fail.
    related: [Card.IsAbleToDeckOrExtraAsCost, Card.IsAbleToExtra, Duel.SendtoDeck]

  Card.IsAbleToExtra:
    summary: Tests whether an effect may put a card into the Extra Deck.
    details: >-
      Only Fusion, Synchro, Xyz, Link and Pendulum cards pass, and the printed type is used. Rush Ritual Monsters pass,
      since they carry `TYPE_FUSION`.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    sql: type_value & 0x5802040 != 0 AND NULL
    related: [Card.IsAbleToDeck, Card.IsAbleToExtraAsCost]

  Card.IsAbleToGrave:
    summary: Tests whether an effect may send a card to the GY.
    details: It is false only when `EFFECT_CANNOT_TO_GRAVE` applies to the card or to the player whose effect is running.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    pitfalls:
      - It passes for a card that is already in the GY, and for one that an effect would send somewhere else instead.
      - Immunity is not tested, so the move itself can still fail.
    related: [Card.IsAbleToGraveAsCost, Duel.SendtoGrave]

  Card.IsAbleToRemove:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: player, type: integer, optional: true, role: player}
      - {name: position, type: integer, optional: true, family: [POS]}
      - {name: reason, type: integer, optional: true, family: [REASON]}
    returns: [{type: boolean}]

  Card.IsAbleToHandAsCost:
    summary: Tests whether a card can be returned to the hand to pay a cost.
    details: >-
      It is stricter than the test for an effect, because the card must really arrive. It is false for a card that is
      already in the hand or has `EFFECT_CANNOT_USE_AS_COST`, and for one that an effect would send somewhere else
      instead.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    sql: type_value & 0x4806040 = 0 AND NULL
    pitfalls:
      - It is false for Tokens and Extra Deck monsters. `RD.IsAbleToHandOrExtraAsCost` accepts Extra Deck monsters.
    related: [Card.IsAbleToHand, RD.IsAbleToHandOrExtraAsCost]

  Card.IsAbleToDeckAsCost:
    summary: Tests whether a card can be put into the Main Deck to pay a cost.
    details: >-
      It is stricter than the test for an effect, because the card must really arrive in the Deck. It is false for a
      card that is already in the Deck or has `EFFECT_CANNOT_USE_AS_COST`, and for one that an effect would send
      somewhere else instead.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    sql: type_value & 0x4806040 = 0 AND NULL
    pitfalls:
      - It is false for Tokens and Extra Deck monsters, which include Rush Fusion and Ritual Monsters. `Card.IsAbleToDeckOrExtraAsCost` accepts those monsters.
    related: [Card.IsAbleToDeckOrExtraAsCost, Card.IsAbleToDeck]

  Card.IsAbleToExtraAsCost:
    summary: Tests whether an Extra Deck monster can be returned to the Extra Deck to pay a cost.
    details: >-
      It is stricter than the test for an effect, because the card must really arrive. It is false for a card that is
      already in the Extra Deck or has `EFFECT_CANNOT_USE_AS_COST`, and for one that an effect would send somewhere else
      instead. Main Deck cards always fail.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    sql: type_value & 0x4802040 != 0 AND NULL
    related: [Card.IsAbleToDeckOrExtraAsCost, Card.IsAbleToExtra]

  Card.IsAbleToDeckOrExtraAsCost:
    summary: Tests whether a card can go back to the Deck it belongs in, Main or Extra, to pay a cost.
    details: It is `Card.IsAbleToExtraAsCost` for an Extra Deck monster and `Card.IsAbleToDeckAsCost` for any other card.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    sql: type_value & 0x4806040 != 0x4000 AND NULL
    related: [Card.IsAbleToDeckAsCost, Card.IsAbleToExtraAsCost, Card.IsAbleToDeck]

  Card.IsAbleToGraveAsCost:
    summary: Tests whether a card can be sent to the GY to pay a cost.
    details: >-
      It is stricter than the test for an effect, because the card must really arrive in the GY. It is false for a
      Token, for a card that is already in the GY, and for a card that an effect would send somewhere else instead. It
      is also false for a card that has `EFFECT_CANNOT_USE_AS_COST` or `EFFECT_CANNOT_TO_GRAVE_AS_COST`.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    sql: type_value & 0x4000 = 0 AND NULL
    related: [Card.IsAbleToGrave, RD.CostSendHandToGrave]

  Card.IsAbleToRemoveAsCost:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: position, type: integer, optional: true, family: [POS]}
    returns: [{type: boolean}]

  Card.IsReleasable:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: reason, type: integer, optional: true, family: [REASON]}
    returns: [{type: boolean}]

  Card.IsReleasableByEffect:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]

  Card.IsDiscardable:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: reason, type: integer, optional: true, family: [REASON]}
    returns: [{type: boolean}]

  Card.IsAttackable:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]

  Card.IsChainAttackable:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: max_attacks, type: integer, optional: true}
      - {name: monsters_only, type: boolean, optional: true}
    returns: [{type: boolean}]

  Card.IsFaceup:
    summary: Tests whether a card is face-up.
    details: Cards in the GY are face-up. Cards in the Deck and the hand are face-down unless an effect reveals them.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    pitfalls:
      - In a filter that also searches the hand or Deck, it rejects the face-down cards there. `Card.IsFaceupEx` accepts them.
    related: [Card.IsFacedown, Card.IsPosition, Card.IsFaceupEx]

  Card.IsFaceupEx:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]

  Card.IsAttackPos:
    summary: Tests whether a monster is in Attack Position.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    pitfalls:
      - Spells, Traps and cards off the field have position bits too and can pass. Limit the search to Monster Zones.
    related: [Card.IsDefensePos, Card.IsPosition]

  Card.IsFacedown:
    summary: Tests whether a card is face-down.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    pitfalls:
      - Unrevealed cards in the hand and the Deck are face-down too, so it means "Set" only on the field.
    related: [Card.IsFaceup, Card.IsPosition]

  Card.IsDefensePos:
    summary: Tests whether a monster is in Defense Position, face-up or face-down.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    pitfalls:
      - Spells, Traps and cards off the field have position bits too and can pass. Limit the search to Monster Zones.
    related: [Card.IsAttackPos, Card.IsPosition]

  Card.IsPosition:
    summary: Tests whether a card is in any of the given positions.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: position, type: integer, family: [POS], doc: "One or more positions, combined in one bit mask. The card needs to match only one of them."}
    returns: [{type: boolean}]
    pitfalls:
      - "Combined positions mean \"or\", so `POS_FACEUP|POS_DEFENSE` accepts any face-up monster. Use `POS_FACEUP_DEFENSE` to require both."
    related: [Card.IsFaceup, Card.IsAttackPos, Card.IsDefensePos, Card.IsPreviousPosition]

  Card.IsPreviousPosition:
    summary: Tests the position that a card had before its last move or change of position.
    details: For a monster just sent away from the field, that is its position there. Neither reordering a pile nor `Duel.ShuffleSetCard` counts as a move.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: position, type: integer, family: [POS], doc: "One or more positions, combined in one bit mask. The card needs to match only one of them."}
    returns: [{type: boolean}]
    related: [Card.GetPreviousPosition, Card.IsPreviousLocation]

  Card.IsControler:
    summary: Tests whether a card is on the given player's side.
    details: Off the field, it tests whose hand, Deck or GY holds the card.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: player, type: integer, role: player, doc: "The player to compare with, such as `tp` or `1-tp`."}
    returns: [{type: boolean}]
    pitfalls:
      - The name is spelled with one "l".
      - A monster sent to the GY is on its owner's side. Use `Card.IsPreviousControler` to learn who controlled it.
    related: [Card.GetControler, Card.IsPreviousControler]

  Card.IsPreviousControler:
    summary: Tests whether the given player controlled a card before its last move.
    details: "Neither reordering a pile nor `Duel.ShuffleSetCard` counts as a move."
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: player, type: integer, role: player, doc: "The player to compare with, such as `tp` or `1-tp`."}
    returns: [{type: boolean}]
    related: [Card.GetPreviousControler, Card.IsPreviousLocation, RD.IsPreviousControler]

  Card.IsOnField:
    summary: Tests whether a card is in a Monster Zone, a Spell & Trap Zone or the Field Zone, face-up or not.
    details: >-
      It is false for a monster whose Summon is not complete yet. It is also false for a card that is waiting to leave
      the field because its Summon or its activation was negated.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    related: [Card.IsLocation, Card.IsFaceup]

  Card.IsLocation:
    summary: Tests whether a card is in any of the given locations, on either side.
    details: >-
      It is false for a monster whose Summon is not complete yet. It is also false for a card that is waiting to leave
      the field because its Summon or its activation was negated.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: location, type: integer, family: [LOCATION], doc: "One or more locations, combined in one bit mask. The card needs to match only one of them."}
    returns: [{type: boolean}]
    pitfalls:
      - "`LOCATION_SZONE` includes the Field Zone. `LOCATION_FZONE` matches that zone alone."
    related: [Card.GetLocation, Card.IsOnField, Card.IsPreviousLocation, Card.IsControler]

  Card.IsPreviousLocation:
    summary: Tests where a card was before its last move.
    details: "Neither reordering a pile nor `Duel.ShuffleSetCard` counts as a move."
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: location, type: integer, family: [LOCATION], doc: "One or more locations, combined in one bit mask. The card needs to match only one of them."}
    returns: [{type: boolean}]
    pitfalls:
      - Only the last move is kept, and a move between zones on the field counts as one.
      - Turning a card face-down erases the record. There is also no record for a card that left the field because its activation or its Summon was negated.
    related: [Card.GetPreviousLocation, Card.IsPreviousControler, Card.IsPreviousPosition, Card.IsReason]

  Card.IsLevelBelow:
    summary: Tests whether a monster has the given Level or lower.
    details: >-
      It is always false for a card with no Level: an Xyz Monster, a Link Monster, or a Spell or Trap that is not
      treated as a monster. Outside the Spell & Trap Zones, you therefore need no separate test that the card is a
      monster.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: level, type: integer, doc: The highest Level that passes.}
    returns: [{type: boolean}]
    sql: "type_value & 0x4800001 = 1 AND max(level, 1) <= {level}"
    pitfalls:
      - It can also be true for face-down monsters. Test `Card.IsFaceup` first when the card is on the field.
    related: [Card.IsLevelAbove, Card.IsLevel, Card.GetLevel]

  Card.IsLevelAbove:
    summary: Tests whether a monster has the given Level or higher.
    details: >-
      It is always false for a card with no Level: an Xyz Monster, a Link Monster, or a Spell or Trap that is not
      treated as a monster. Outside the Spell & Trap Zones, `IsLevelAbove(1)` therefore tests for a monster with a
      Level.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: level, type: integer, doc: The lowest Level that passes.}
    returns: [{type: boolean}]
    sql: "type_value & 0x4800001 = 1 AND max(level, 1) >= {level}"
    pitfalls:
      - It can also be true for face-down monsters. Test `Card.IsFaceup` first when the card is on the field.
    related: [Card.IsLevelBelow, Card.IsLevel, Card.GetLevel]

  Card.IsRankBelow:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: rank, type: integer}
    returns: [{type: boolean}]
    sql: "type_value & 0x800000 != 0 AND level > 0 AND level <= {rank}"

  Card.IsRankAbove:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: rank, type: integer}
    returns: [{type: boolean}]
    sql: "type_value & 0x800000 != 0 AND level > 0 AND level >= {rank}"

  Card.IsLinkBelow:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: rating, type: integer}
    returns: [{type: boolean}]
    sql: "type_value & 0x4000000 != 0 AND level > 0 AND level <= {rating}"

  Card.IsLinkAbove:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: rating, type: integer}
    returns: [{type: boolean}]
    sql: "type_value & 0x4000000 != 0 AND level > 0 AND level >= {rating}"

  Card.IsAttackBelow:
    summary: Tests whether the current ATK of a monster is the given value or less.
    details: "It is always false for a Spell or Trap that is not treated as a monster, and for a \"?\" ATK outside a Monster Zone."
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: atk, type: integer, doc: The highest ATK that passes.}
    returns: [{type: boolean}]
    sql: "type_value & 1 != 0 AND atk <= {atk}"
    pitfalls:
      - It can also be true for face-down monsters. Test `Card.IsFaceup` first when the card is on the field.
    related: [Card.IsAttackAbove, Card.IsAttack, Card.GetAttack]

  Card.IsAttackAbove:
    summary: Tests whether the current ATK of a monster is the given value or more.
    details: >-
      It is always false for a Spell or Trap that is not treated as a monster. Outside a Monster Zone a "?" ATK is
      negative, so it fails even for 0.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: atk, type: integer, doc: The lowest ATK that passes.}
    returns: [{type: boolean}]
    sql: "type_value & 1 != 0 AND atk >= {atk}"
    pitfalls:
      - It can also be true for face-down monsters. Test `Card.IsFaceup` first when the card is on the field.
    related: [Card.IsAttackBelow, Card.IsAttack, Card.GetAttack]

  Card.IsDefenseBelow:
    summary: Tests whether the current DEF of a monster is the given value or less.
    details: "Link Monsters, and printed Spells and Traps not treated as monsters, always fail. So does a \"?\" DEF outside a Monster Zone."
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: def, type: integer, doc: The highest DEF that passes.}
    returns: [{type: boolean}]
    sql: "type_value & 0x4000001 = 1 AND def <= {def}"
    pitfalls:
      - "A monster in Maximum Mode has no DEF under the Rush rules, but the engine still reports one. Rush cards use `RD.IsDefenseBelow`, which rejects one that was Maximum Summoned."
      - It can also be true for face-down monsters. Test `Card.IsFaceup` first when the card is on the field.
    related: [Card.IsDefenseAbove, Card.IsDefense, Card.GetDefense]

  Card.IsDefenseAbove:
    summary: Tests whether the current DEF of a monster is the given value or more.
    details: "Link Monsters, and printed Spells and Traps not treated as monsters, always fail. Outside a Monster Zone a \"?\" DEF is negative, so it fails even for 0."
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: def, type: integer, doc: The lowest DEF that passes.}
    returns: [{type: boolean}]
    sql: "type_value & 0x4000001 = 1 AND def >= {def}"
    pitfalls:
      - "A monster in Maximum Mode has no DEF under the Rush rules, but the engine still reports one. Rush cards use `RD.IsDefenseAbove`, which rejects one that was Maximum Summoned."
      - It can also be true for face-down monsters. Test `Card.IsFaceup` first when the card is on the field.
    related: [Card.IsDefenseBelow, Card.IsDefense, Card.GetDefense]

  Card.IsHasLevel:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]
    sql: type_value & 0x4800001 = 1

  Card.IsHasDefense:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]
    sql: type_value & 0x4000001 = 1

  Card.IsPublic:
    summary: Tests whether a card counts as revealed to both players.
    details: >-
      The engine tests only that the card is face-up. A card in the hand is face-up while `EFFECT_PUBLIC` applies to it.
      Costs that reveal a card from the hand usually filter with `not c:IsPublic()`.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    pitfalls:
      - Showing a card with `Duel.ConfirmCards` does not make it public.
    related: [Card.IsFaceup, Duel.ConfirmCards]

  Card.IsForbidden:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]

  Card.IsAbleToChangeControler:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: [{type: boolean}]

  Card.IsControlerCanBeChanged:
    summary: Tests whether control of a monster could pass to the other player now.
    details: The card must be in a Monster Zone, the other player needs a free one unless `ignore_zone` is true, and `EFFECT_CANNOT_CHANGE_CONTROL` must not apply.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: ignore_zone, type: boolean, optional: true, doc: Skip the test for a free Monster Zone.}
      - {name: zone, type: integer, optional: true, doc: "A mask of allowed zones; 0xff, for any, when left out."}
    returns: [{type: boolean}]
    pitfalls:
      - Passed directly as a filter, it takes any extra filter argument as `ignore_zone`.
    related: [Duel.GetControl, Card.IsAbleToChangeControler]

  Card.AddCounter:
    min_args: 3
    params:
      - {name: c, type: Card}
      - {name: counter, type: integer, family: [COUNTER]}
      - {name: count, type: integer}
      - {name: singly, type: boolean, optional: true}
    returns: [{type: boolean}]
    acts: true

  Card.RemoveCounter:
    min_args: 5
    params:
      - {name: c, type: Card}
      - {name: player, type: integer, role: player}
      - {name: counter, type: integer, family: [COUNTER]}
      - {name: count, type: integer}
      - {name: reason, type: integer, family: [REASON]}
    returns: [{type: boolean}]
    acts: true
    guarded: true

  Card.GetCounter:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: counter, type: integer, family: [COUNTER]}
    returns: [{type: integer}]

  Card.EnableCounterPermit:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: counter, type: integer, family: [COUNTER]}
      - {name: location, type: integer, optional: true, family: [LOCATION]}
      - {name: condition, type: function, optional: true, role: condition, callback: {args: [e Effect], returns: boolean}, stages: [continuous]}
    returns: []
    acts: true

  Card.SetCounterLimit:
    min_args: 3
    params:
      - {name: c, type: Card}
      - {name: counter, type: integer, family: [COUNTER]}
      - {name: limit, type: integer}
    returns: []
    acts: true

  Card.IsCanChangePosition:
    summary: Tests whether an effect could change a monster's battle position at all.
    details: It rejects Link Monsters and nothing else.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    sql: type_value & 0x4000000 = 0
    pitfalls:
      - "It passes for a monster in Maximum Mode. Rush cards use `RD.IsCanChangePosition`, which rejects one that was Maximum Summoned."
    related: [RD.IsCanChangePosition, Card.IsCanTurnSet, Duel.ChangePosition]

  Card.IsCanTurnSet:
    summary: Tests whether a card could be turned face-down.
    details: >-
      It is false for a card that is already face-down, for Tokens and Link Monsters, and when `EFFECT_CANNOT_TURN_SET`
      applies to the card or to the player whose effect is running.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
    returns: [{type: boolean}]
    sql: type_value & 0x4004000 = 0 AND NULL
    related: [RD.IsCanChangePosition, Duel.ChangePosition]

  Card.IsCanAddCounter:
    min_args: 3
    params:
      - {name: c, type: Card}
      - {name: counter, type: integer, family: [COUNTER]}
      - {name: count, type: integer}
      - {name: singly, type: boolean, optional: true}
      - {name: location, type: integer, optional: true, family: [LOCATION], default: 0}
    returns: [{type: boolean}]

  Card.IsCanRemoveCounter:
    min_args: 5
    params:
      - {name: c, type: Card}
      - {name: player, type: integer, role: player}
      - {name: counter, type: integer, family: [COUNTER]}
      - {name: count, type: integer}
      - {name: reason, type: integer, family: [REASON]}
    returns: [{type: boolean}]

  Card.IsCanHaveCounter:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: counter, type: integer, family: [COUNTER]}
    returns: [{type: boolean}]

  Card.IsCanOverlay:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: player, type: integer, optional: true, role: player}
    returns: [{type: boolean}]
    sql: type_value & 0x4000 = 0 AND NULL

  Card.IsCanBeFusionMaterial:
    summary: Tests that nothing forbids using a card as Fusion Material.
    details: It asks `EFFECT_CANNOT_BE_FUSION_MATERIAL` and `EFFECT_EXTRA_FUSION_MATERIAL` effects on the card, except during a material check made with `not_material`.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: fusion_card, type: Card, optional: true, doc: "The Fusion Monster, passed to effects that restrict materials."}
      - {name: summon_type, type: integer, optional: true, family: [SUMMON_TYPE, SUMMON_VALUE], doc: The kind of Summon; `SUMMON_TYPE_FUSION` when left out.}
    returns: [{type: boolean}]
    pitfalls:
      - It does not test that the card is a monster, or that it fits the materials of `fusion_card`.
    related: [Card.CheckFusionMaterial, RD.CreateFusionEffect]

  Card.IsCanBeSynchroMaterial:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: summon_card, type: Card, optional: true}
      - {name: tuner, type: Card, optional: true}
    returns: [{type: boolean}]

  Card.IsCanBeRitualMaterial:
    summary: Tests whether a card is a monster that may be used for a Ritual Summon.
    details: A monster in the GY passes only when an `EFFECT_EXTRA_RITUAL_MATERIAL` effect on it allows that. In the hand, the Deck or a Monster Zone, every monster passes.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: ritual_card, type: Card, optional: true, doc: "The Ritual Monster. It may be nil, but the argument must be present."}
    returns: [{type: boolean}]
    sql: type_value & 1 != 0 AND NULL
    related: [Card.GetRitualLevel, RD.CreateRitualEffect]

  Card.IsCanBeXyzMaterial:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: summon_card, type: Card, optional: true}
    returns: [{type: boolean}]

  Card.IsCanBeLinkMaterial:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: summon_card, type: Card, optional: true}
    returns: [{type: boolean}]

  Card.CheckFusionMaterial:
    summary: Tests whether a group holds a valid set of materials for a Fusion Monster.
    details: It drops the cards that the monster's `EFFECT_MATERIAL_LIMIT` effects reject, then runs the condition of its `EFFECT_FUSION_MATERIAL` effect. A monster without such a procedure fails.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The Fusion Monster.}
      - {name: materials, type: Group, optional: true, doc: "The cards to choose from. A nil is passed to the procedure as it is."}
      - {name: required, type: Card, optional: true, doc: A card that must be among the materials.}
      - {name: chkf, type: integer, optional: true, family: [PLAYER], doc: "The player who needs a free zone once the materials are gone; `PLAYER_NONE`, for no such test, when left out. Higher bits carry options for the procedure. The test is up to the monster's procedure; Rush ones leave it to `RD.FusionExtraChecker`."}
      - {name: not_material, type: boolean, optional: true, doc: "The cards will not really be used as Fusion Material, so limits on materials are skipped."}
    returns: [{type: boolean}]
    pitfalls:
      - It does not test that the monster can be Special Summoned.
    related: [RD.AddFusionProcedure, Card.IsCanBeSpecialSummoned, Duel.SelectFusionMaterial]

  Card.CheckFusionSubstitute:
    summary: Tests whether a card may replace a named material of a given Fusion Monster.
    details: It needs an `EFFECT_FUSION_SUBSTITUTE` effect whose value is unset or accepts that monster. Whether the procedure allows substitutes is a separate matter.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: fusion_card, type: Card, doc: The Fusion Monster to be summoned.}
    returns: [{type: boolean}]
    related: [Card.IsFusionCode, RD.AddFusionProcedure]

  Card.IsImmuneToEffect:
    summary: Tests whether a card is unaffected by a given effect.
    details: An effect with `EFFECT_FLAG_IGNORE_IMMUNE` gets past immunity. A monster that is still arriving by a Normal Summon or a Special Summon procedure counts as unaffected by almost everything, even with that flag.
    min_args: 2
    params:
      - {name: c, type: Card, doc: The card to test.}
      - {name: effect, type: Effect, doc: The effect that would act on it.}
    returns: [{type: boolean}]
    pitfalls:
      - Protection from destruction is not immunity and does not show here.
    related: [Card.RegisterEffect, Card.IsHasEffect]

  Card.IsCanBeDisabledByEffect:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: effect, type: Effect}
      - {name: monster_effect, type: boolean, optional: true}
    returns: [{type: boolean}]

  Card.IsCanBeEffectTarget:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: effect, type: Effect, optional: true}
    returns: [{type: boolean}]

  Card.IsCanBeBattleTarget:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: attacker, type: Card}
    returns: [{type: boolean}]

  Card.AddMonsterAttribute:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: type, type: integer, family: [TYPE]}
      - {name: attribute, type: integer, optional: true, family: [ATTRIBUTE], default: 0}
      - {name: race, type: integer, optional: true, family: [RACE], default: 0}
      - {name: level, type: integer, optional: true, default: 0}
      - {name: atk, type: integer, optional: true, default: 0}
      - {name: def, type: integer, optional: true, default: 0}
    returns: []
    acts: true

  Card.CancelToGrave:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: cancel, type: boolean, optional: true}
    returns: []
    acts: true

  Card.GetTributeRequirement:
    min_args: 1
    params: [{name: c, type: Card}]
    returns:
      - {type: integer, name: min}
      - {type: integer, name: max}

  Card.GetBattleTarget:
    summary: Gives the monster that a card is battling, whichever of the two attacked.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: Card|nil, doc: The other monster; nil in a direct attack or when the card is not battling.}
    related: [Duel.GetAttacker, Duel.GetAttackTarget, Card.IsRelateToBattle]

  Card.GetAttackableTarget:
    summary: Gives the monsters that a monster could choose as attack targets, and whether a direct attack is open to it.
    min_args: 1
    params:
      - {name: c, type: Card, doc: The card to read.}
    returns:
      - {type: Group, name: targets, doc: A new group of the monsters it could choose.}
      - {type: boolean, name: direct, doc: Whether it could choose a direct attack. Neither result tests that the monster is able to attack at all.}
    pitfalls:
      - It takes the attacks already made in this Battle Phase into account, so an attacker that has declared its last attack usually gets an empty group.
    related: [RD.IsCanChangeAttackTarget, Duel.ChangeAttackTarget]

  Card.SetHint:
    summary: Has the client show a note on a card, such as the name that was declared for it.
    min_args: 3
    params:
      - {name: c, type: Card, doc: The card that shows the note.}
      - {name: hint_type, type: integer, family: [CHINT], doc: "What the value means, such as `CHINT_CARD` for a passcode. `CHINT_DESC` and higher values are ignored."}
      - {name: value, type: integer, doc: "The turn count, passcode, Type, Attribute or number to show."}
    returns: []
    pitfalls:
      - The engine keeps nothing, so a script cannot read the value back. Store it in a label too.
    related: [Duel.Hint]

  Card.ReverseInDeck:
    min_args: 1
    params: [{name: c, type: Card}]
    returns: []
    acts: true

  Card.SetUniqueOnField:
    min_args: 4
    params:
      - {name: c, type: Card}
      - {name: own_side, type: integer}
      - {name: opponent_side, type: integer}
      - {name: code, type: integer|function, role: filter, callback: {args: [c Card], returns: boolean}, stages: [continuous]}
      - {name: location, type: integer, optional: true, family: [LOCATION]}
    returns: []
    acts: true

  Card.CheckUniqueOnField:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: player, type: integer, role: player}
      - {name: location, type: integer, optional: true, family: [LOCATION]}
      - {name: ignored, type: Card, optional: true}
    returns: [{type: boolean}]

  Card.ResetNegateEffect:
    min_args: 1
    params:
      - {name: c, type: Card}
      - {name: "...", type: integer, optional: true, label: code, role: passcode}
    returns: []
    acts: true

  Card.AssumeProperty:
    min_args: 3
    params:
      - {name: c, type: Card}
      - {name: property, type: integer, family: [ASSUME]}
      - {name: value, type: integer}
    returns: []

  Card.SetSPSummonOnce:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: id, type: integer}
    returns: []
    acts: true
