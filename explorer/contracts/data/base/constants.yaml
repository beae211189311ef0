# Constant families, and the constants of constant.lua, utility.lua and the Rush library.
format: 1
engine: ygopro
families:
  LOCATION: {prefixes: [LOCATION_], flags: true, doc: Places where a card can be. Add them to search several at once.}
  LOCATION_REASON: {prefixes: [LOCATION_REASON_], doc: "Why a free zone is wanted, for functions that count zones."}
  SEQ: {prefixes: [SEQ_], doc: Where in the Deck a returned card goes.}
  POS: {prefixes: [POS_], members: [NO_FLIP_EFFECT], flags: true, doc: "Battle positions, and whether a card is face-up."}
  TYPE: {prefixes: [TYPE_, TYPES_], flags: true, doc: "Card types. A card has several bits, and `Card.IsType` passes when any bit asked for is present."}
  ATTRIBUTE: {prefixes: [ATTRIBUTE_], flags: true, doc: Monster Attributes. A sum means any of them.}
  RACE: {prefixes: [RACE_], flags: true, doc: "Monster Types, such as Dragon. A sum means any of them."}
  REASON: {prefixes: [REASON_], flags: true, doc: "Why a card moved, or why LP changed. One event usually has several bits."}
  SUMMON_TYPE: {prefixes: [SUMMON_TYPE_], doc: "How a monster was summoned. `Card.IsSummonType` needs every bit of the value, so adding two kinds does not mean either."}
  SUMMON_VALUE: {prefixes: [SUMMON_VALUE_], flags: true, doc: Marks added to a summon type to record which procedure or card made the summon.}
  SUMMON_INFO: {prefixes: [SUMMON_INFO_], doc: What `Card.GetSpecialSummonInfo` can report about a Special Summon.}
  STATUS: {prefixes: [STATUS_], flags: true, doc: "States that the engine tracks on a card, read with `Card.IsStatus`."}
  ASSUME: {prefixes: [ASSUME_], doc: Which property `Card.AssumeProperty` overrides for a moment.}
  LINK_MARKER: {prefixes: [LINK_MARKER_], flags: true, doc: The arrows of a Link Monster.}
  COUNTER: {prefixes: [COUNTER_], flags: true, doc: Bits added to a counter's id to say where it may be placed.}
  PHASE: {prefixes: [PHASE_], flags: true, doc: "Phases and steps of a turn, in rising order. They are also added to `RESET_PHASE`, `EVENT_PHASE` and `EVENT_PHASE_START`."}
  PLAYER: {prefixes: [PLAYER_], doc: "Stand-ins for a player, beside the real players 0 and 1."}
  CHAININFO: {prefixes: [CHAININFO_], doc: What `Duel.GetChainInfo` can report about a chain link. Give each as its own argument.}
  RESET: {prefixes: [RESET_, RESETS_], flags: true, doc: "When an effect or flag ends. `RESET_EVENT` goes with events, and `RESET_PHASE` with a phase."}
  EFFECT_TYPE: {prefixes: [EFFECT_TYPE_], flags: true, doc: "How an effect works and what it reaches, for `Effect.SetType`."}
  EFFECT_FLAG: {prefixes: [EFFECT_FLAG_], flags: true, doc: "Properties of an effect, for the first argument of `Effect.SetProperty`."}
  EFFECT_FLAG2: {prefixes: [EFFECT_FLAG2_], flags: true, doc: "Further properties, for the second argument of `Effect.SetProperty`."}
  EFFECT_COUNT_CODE: {prefixes: [EFFECT_COUNT_CODE_], flags: true, doc: Modifiers for the id given to `Effect.SetCountLimit`.}
  EFFECT: {prefixes: [EFFECT_], members: [EFFECT_FLAG_EFFECT], doc: "What a lasting effect or procedure does, for `Effect.SetCode`. Codes that the Rush library adds mean nothing to the engine; only scripts read them."}
  EVENT: {prefixes: [EVENT_], doc: "What an effect responds to, for `Effect.SetCode`."}
  CATEGORY: {prefixes: [CATEGORY_], flags: true, doc: "What an activated effect may do, declared so that other cards can respond. A category performs no action itself."}
  HINT: {prefixes: [HINT_], doc: Kinds of message that `Duel.Hint` sends to the client.}
  HINTMSG: {prefixes: [HINTMSG_], doc: "Ids of stock strings, mostly captions for a selection. The client supplies the wording."}
  CHINT: {prefixes: [CHINT_], doc: Kinds of note that `Card.SetHint` shows on a card.}
  PHINT: {prefixes: [PHINT_], doc: Kinds of note shown on a player.}
  SELECT: {prefixes: [SELECT_], doc: Ids of the stock strings for heads and tails.}
  OPCODE: {prefixes: [OPCODE_], doc: Steps of the postfix expression that limits which names `Duel.AnnounceCard` accepts.}
  TIMING: {prefixes: [TIMING_, TIMINGS_], flags: true, doc: "Moments at which the client offers a free-chain effect, for `Effect.SetHintTiming`."}
  GLOBALFLAG: {prefixes: [GLOBALFLAG_], flags: true, doc: Optional engine checks that `Duel.EnableGlobalFlag` turns on.}
  DUEL: {prefixes: [DUEL_], flags: true, doc: Options that a duel is started with.}
  MASTER_RULE: {prefixes: [MASTER_RULE], members: [NEW_MASTER_RULE], doc: Editions of the standard game's rules.}
  ACTIVITY: {prefixes: [ACTIVITY_], doc: Kinds of action that the engine counts for each player during a turn.}
  CARD: {prefixes: [CARD_], doc: Passcodes that have a name.}
  CARDDATA: {prefixes: [CARDDATA_], doc: Which printed value `Duel.ReadCard` reads. The engine fork that Rush Duel runs on defines them.}
  FLAG: {prefixes: [FLAG_], doc: "Ids of flag effects, the markers that `Card.RegisterFlagEffect` and `Duel.RegisterFlagEffect` leave."}
  RITUAL: {prefixes: [RITUAL_], doc: "Which total the materials of a Rush Ritual Summon must reach. Original and current refer to the Ritual Monster, not the materials."}
  SPECIAL_VALUE: {members: [DOUBLE_DAMAGE, HALF_DAMAGE, NULL_VALUE], doc: "Numbers that stand for an instruction or for no value, not for an amount."}
  LIMIT: {members: [MIN_ID, MAX_ID, MAX_COUNTER, MAX_PARAMETER, MAX_XYZ_LEVEL], doc: Bounds on the numbers that the engine and client can hold.}
constants:
  LOCATION_DECK: {label: Deck, doc: The Main Deck.}
  LOCATION_HAND: {label: hand, doc: The cards in a player's hand.}
  LOCATION_MZONE: {label: Monster Zone, doc: The Main Monster Zones (sequences 0 to 4) and Extra Monster Zones (5 and 6). Rush Duel leaves only 1 to 3 usable.}
  LOCATION_SZONE: {label: Spell & Trap Zone, doc: The Spell & Trap Zones (sequences 0 to 4) together with the Field Zone (5). Test `Card.GetSequence` to leave Field Spells out.}
  LOCATION_GRAVE: {label: GY, doc: The Graveyard.}
  LOCATION_REMOVED: {label: banishment, doc: "Banished cards, face-up or face-down."}
  LOCATION_EXTRA: {label: Extra Deck, doc: The Extra Deck. In Rush Duel it holds Ritual Monsters as well as Fusion Monsters.}
  LOCATION_OVERLAY: {label: attached materials, doc: "Cards attached under a monster: Xyz materials, or the left and right pieces of a monster in Maximum Mode."}
  LOCATION_ONFIELD: {label: field, doc: "`LOCATION_MZONE` and `LOCATION_SZONE` together, so the Field Zone too."}
  LOCATION_DECKBOT: {label: bottom of the Deck, doc: "A destination for redirect effects, not a place to search."}
  LOCATION_DECKSHF: {label: Deck (shuffled), doc: "A destination for redirect effects that shuffles the card in, not a place to search."}
  LOCATION_FZONE: {label: Field Zone, doc: "The Field Zone alone, for searches, ranges and `Card.IsLocation`. `Card.GetLocation` reports a card there as `LOCATION_SZONE`."}
  LOCATION_PZONE: {label: Pendulum Zone, doc: The Pendulum Zones alone. `Card.GetLocation` reports a card there as `LOCATION_SZONE`.}

  LOCATION_REASON_TOFIELD: {label: placing a card, doc: Count the zones for a card arriving on the field. The default.}
  LOCATION_REASON_CONTROL: {label: a change of control, doc: Count the zones for a monster that is changing control.}

  SEQ_DECKTOP: {label: top of the Deck, doc: "Put the cards on top, without shuffling."}
  SEQ_DECKBOTTOM: {label: bottom of the Deck, doc: "Put the cards on the bottom, without shuffling."}
  SEQ_DECKSHUFFLE: {label: Deck (shuffled), doc: Return the cards and have the Deck shuffled.}

  POS_FACEUP_ATTACK: {label: face-up Attack Position, doc: Upright and face-up.}
  POS_FACEDOWN_ATTACK: {label: face-down Attack Position, doc: "Upright and face-down, which monsters do not normally use."}
  POS_FACEUP_DEFENSE: {label: face-up Defense Position, doc: Sideways and face-up.}
  POS_FACEDOWN_DEFENSE: {label: face-down Defense Position, doc: The position of a Set monster.}
  POS_FACEUP: {label: face-up, doc: "Both face-up positions. In a Special Summon, the player picks one."}
  POS_FACEDOWN: {label: face-down, doc: Both face-down positions.}
  POS_ATTACK: {label: Attack Position, doc: "Attack Position, face-up or face-down."}
  POS_DEFENSE: {label: Defense Position, doc: "Defense Position, face-up or face-down."}
  POS_FACEUP_DEFENCE: {label: face-up Defense Position, doc: An older spelling of `POS_FACEUP_DEFENSE`.}
  POS_FACEDOWN_DEFENCE: {label: face-down Defense Position, doc: An older spelling of `POS_FACEDOWN_DEFENSE`.}
  NO_FLIP_EFFECT: {label: without Flip effects, doc: Added to a position so that turning the monster face-up triggers no Flip effect.}

  TYPE_MONSTER: {label: monster, doc: Any monster card.}
  TYPE_SPELL: {label: Spell, doc: "Any Spell Card. A Normal Spell has this bit and no subtype bit, apart from `TYPE_LEGEND` on a Legend Card."}
  TYPE_TRAP: {label: Trap, doc: "Any Trap Card. A Normal Trap has this bit and no subtype bit, apart from `TYPE_LEGEND` on a Legend Card."}
  TYPE_NORMAL: {label: Normal, doc: A Normal Monster. Normal Spells and Traps do not have this bit.}
  TYPE_EFFECT: {label: Effect, doc: "An Effect Monster. Lacking this bit does not make a monster Normal: a Fusion Monster can have neither."}
  TYPE_FUSION: {label: Fusion, doc: "A Fusion Monster. Rush Ritual Monsters are stored with this bit too, and `RD.AddRitualProcedure` removes it on the field, in the hand and in the GY, but not in the Extra Deck."}
  TYPE_RITUAL: {label: Ritual, doc: A Ritual Monster or a Ritual Spell; test `TYPE_MONSTER` or `TYPE_SPELL` separately to tell which.}
  TYPE_TRAPMONSTER: {label: Trap Monster, doc: A Trap that is on the field as a monster.}
  TYPE_SPIRIT: {label: Spirit, doc: A Spirit monster.}
  TYPE_UNION: {label: Union, doc: A Union monster.}
  TYPE_DUAL: {label: Gemini, doc: A Gemini monster.}
  TYPE_TUNER: {label: Tuner, doc: A Tuner monster.}
  TYPE_SYNCHRO: {label: Synchro, doc: A Synchro Monster.}
  TYPE_TOKEN: {label: Token, doc: A Token.}
  TYPE_QUICKPLAY: {label: Quick-Play, doc: A Quick-Play Spell.}
  TYPE_CONTINUOUS: {label: Continuous, doc: A Continuous Spell or Trap.}
  TYPE_EQUIP: {label: Equip, doc: An Equip Spell.}
  TYPE_FIELD: {label: Field, doc: A Field Spell.}
  TYPE_COUNTER: {label: Counter, doc: A Counter Trap.}
  TYPE_FLIP: {label: Flip, doc: A Flip monster.}
  TYPE_TOON: {label: Toon, doc: A Toon monster.}
  TYPE_XYZ: {label: Xyz, doc: An Xyz Monster.}
  TYPE_PENDULUM: {label: Pendulum, doc: A Pendulum Monster.}
  TYPE_SPSUMMON: {label: Special Summon, doc: A Main Deck monster that cannot be Normal Summoned or Set.}
  TYPE_LINK: {label: Link, doc: A Link Monster.}
  TYPE_LEGEND: {label: Legend, doc: A Rush Duel Legend Card. `RD.IsLegendCard` also accepts cards that are only treated as one.}
  TYPE_MAXIMUM: {label: Maximum, doc: "Any of the three pieces of a Rush Duel Maximum Monster, whether or not it is in Maximum Mode."}
  TYPES_TOKEN_MONSTER: {label: Normal Monster Token, doc: "`TYPE_MONSTER`, `TYPE_NORMAL` and `TYPE_TOKEN` together."}
  TYPES_NORMAL_TRAP_MONSTER: {label: Normal Trap Monster, doc: "`TYPE_MONSTER`, `TYPE_NORMAL` and `TYPE_TRAPMONSTER` together."}
  TYPES_EFFECT_TRAP_MONSTER: {label: Effect Trap Monster, doc: "`TYPE_MONSTER`, `TYPE_EFFECT` and `TYPE_TRAPMONSTER` together."}

  ATTRIBUTE_ALL: {label: any Attribute, doc: All seven Attributes together.}
  ATTRIBUTE_EARTH: {label: EARTH, doc: The Attribute printed as 地.}
  ATTRIBUTE_WATER: {label: WATER, doc: The Attribute printed as 水. The Aqua Type is `RACE_AQUA`.}
  ATTRIBUTE_FIRE: {label: FIRE, doc: The Attribute printed as 炎. The Pyro Type is `RACE_PYRO`.}
  ATTRIBUTE_WIND: {label: WIND, doc: The Attribute printed as 风.}
  ATTRIBUTE_LIGHT: {label: LIGHT, doc: The Attribute printed as 光.}
  ATTRIBUTE_DARK: {label: DARK, doc: The Attribute printed as 暗.}
  ATTRIBUTE_DIVINE: {label: DIVINE, doc: The Attribute printed as 神. The Divine-Beast Type is `RACE_DIVINE`.}

  RACE_ALL: {label: any Type, doc: Every monster Type. The Rush library widens it from 26 bits to 32 to take in its six new Types.}
  RACE_WARRIOR: {label: Warrior, doc: The Warrior Type (战士族).}
  RACE_SPELLCASTER: {label: Spellcaster, doc: The Spellcaster Type (魔法师族).}
  RACE_FAIRY: {label: Fairy, doc: The Fairy Type (天使族).}
  RACE_FIEND: {label: Fiend, doc: The Fiend Type (恶魔族).}
  RACE_ZOMBIE: {label: Zombie, doc: The Zombie Type (不死族).}
  RACE_MACHINE: {label: Machine, doc: The Machine Type (机械族).}
  RACE_AQUA: {label: Aqua, doc: The Aqua Type (水族).}
  RACE_PYRO: {label: Pyro, doc: The Pyro Type (炎族).}
  RACE_ROCK: {label: Rock, doc: The Rock Type (岩石族).}
  RACE_WINDBEAST: {label: Winged Beast, doc: The Winged Beast Type (鸟兽族).}
  RACE_PLANT: {label: Plant, doc: The Plant Type (植物族).}
  RACE_INSECT: {label: Insect, doc: The Insect Type (昆虫族).}
  RACE_THUNDER: {label: Thunder, doc: The Thunder Type (雷族).}
  RACE_DRAGON: {label: Dragon, doc: The Dragon Type (龙族).}
  RACE_BEAST: {label: Beast, doc: The Beast Type (兽族).}
  RACE_BEASTWARRIOR: {label: Beast-Warrior, doc: The Beast-Warrior Type (兽战士族).}
  RACE_DINOSAUR: {label: Dinosaur, doc: The Dinosaur Type (恐龙族).}
  RACE_FISH: {label: Fish, doc: The Fish Type (鱼族).}
  RACE_SEASERPENT: {label: Sea Serpent, doc: The Sea Serpent Type (海龙族).}
  RACE_REPTILE: {label: Reptile, doc: The Reptile Type (爬虫类族).}
  RACE_PSYCHO: {label: Psychic, doc: The Psychic Type (念动力族).}
  RACE_DIVINE: {label: Divine-Beast, doc: The Divine-Beast Type (幻神兽族).}
  RACE_CREATORGOD: {label: Creator God, doc: The Creator God Type (创造神族).}
  RACE_WYRM: {label: Wyrm, doc: The Wyrm Type (幻龙族).}
  RACE_CYBERSE: {label: Cyberse, doc: The Cyberse Type (电子界族).}
  RACE_ILLUSION: {label: Illusion, doc: The Illusion Type (幻想魔族).}
  RACE_CYBERS: {label: Cyberse, doc: An older spelling of `RACE_CYBERSE`.}
  RACE_MAGICALKNIGHT: {label: Magical Knight, doc: "The Magical Knight Type (魔导骑士族), added by the Rush library."}
  RACE_HYDRAGON: {label: High Dragon, doc: "The High Dragon Type (多头龙族), added by the Rush library. It does not match `RACE_DRAGON`."}
  RACE_OMEGAPSYCHO: {label: Omega Psychic, doc: "The Omega Psychic Type (欧米茄念动力族), added by the Rush library. It does not match `RACE_PSYCHO`."}
  RACE_CELESTIALWARRIOR: {label: Celestial Warrior, doc: "The Celestial Warrior Type (天界战士族), added by the Rush library. It does not match `RACE_WARRIOR`."}
  RACE_GALAXY: {label: Galaxy, doc: "The Galaxy Type (银河族), added by the Rush library."}
  RACE_CYBORG: {label: Cyborg, doc: "The Cyborg Type (电子人族), added by the Rush library. It is bit 31, so a database may store it as a negative number."}

  REASON_DESTROY: {label: destruction, doc: The card was destroyed. `REASON_BATTLE` or `REASON_EFFECT` says how.}
  REASON_RELEASE: {label: Tributing, doc: The card was Tributed.}
  REASON_TEMPORARY: {label: a temporary move, doc: The card left for a while and is due back.}
  REASON_MATERIAL: {label: use as material, doc: "The card was material for a summon, which includes being Tributed for a Tribute Summon. Another bit says which kind."}
  REASON_SUMMON: {label: a Normal Summon, doc: "The card was Normal Summoned or, with `REASON_MATERIAL`, Tributed for a Tribute Summon."}
  REASON_BATTLE: {label: battle, doc: The destruction or damage came from a battle.}
  REASON_EFFECT: {label: an effect, doc: A card effect did it. Immunity and protection against effects apply.}
  REASON_COST: {label: a cost, doc: "It was done to pay a cost, which Rush cards print as their requirement. It does not count as done by an effect."}
  REASON_ADJUST: {label: a continuous adjustment, doc: The card was moved to keep the game legal. The engine sets it on discards for the hand size limit.}
  REASON_LOST_TARGET: {label: losing the equipped monster, doc: An Equip Card left because its monster was gone or was turned face-down.}
  REASON_RULE: {label: a game rule, doc: "The rules did it, not an effect, so protection against effects does not apply."}
  REASON_SPSUMMON: {label: a Special Summon, doc: The card moved as part of a Special Summon.}
  REASON_DISSUMMON: {label: a negated summon, doc: "Named for a negated summon, but the engine never sets it."}
  REASON_FLIP: {label: flipping, doc: "Named for flipping a card, but the engine never sets it."}
  REASON_DISCARD: {label: discarding, doc: "The card was discarded, not just sent from the hand."}
  REASON_RDAMAGE: {label: LP gain turned into damage, doc: The damage replaced a gain of LP.}
  REASON_RRECOVER: {label: damage turned into LP gain, doc: The gain of LP replaced damage.}
  REASON_RETURN: {label: returning to the GY, doc: "A banished card went back to the GY, which does not count as being sent there."}
  REASON_FUSION: {label: a Fusion Summon, doc: The card was used for a Fusion Summon; it goes with `REASON_MATERIAL`.}
  REASON_SYNCHRO: {label: a Synchro Summon, doc: The card was used for a Synchro Summon.}
  REASON_RITUAL: {label: a Ritual Summon, doc: The card was used for a Ritual Summon; it goes with `REASON_MATERIAL`.}
  REASON_XYZ: {label: an Xyz Summon, doc: "The card was used for an Xyz Summon or otherwise attached under a monster, as Maximum pieces are."}
  REASON_REPLACE: {label: a replacement, doc: It was done in place of something else.}
  REASON_DRAW: {label: drawing, doc: The card was drawn.}
  REASON_REDIRECT: {label: redirection, doc: An effect changed where the card went.}
  REASON_REVEAL: {label: excavation, doc: The card had been excavated from the Deck.}
  REASON_LINK: {label: a Link Summon, doc: The card was used for a Link Summon.}
  REASON_LOST_OVERLAY: {label: losing the monster it was attached to, doc: An attached card left along with its monster.}
  REASON_MAINTENANCE: {label: a maintenance cost, doc: It was done for the upkeep of a card.}
  REASON_ACTION: {label: the price of an action, doc: "It was paid in order to take an action, such as declaring an attack."}

  SUMMON_TYPE_NORMAL: {label: Normal Summon, doc: A Normal Summon or Set. `Card.IsSummonType` also accepts Tribute Summons for it.}
  SUMMON_TYPE_ADVANCE: {label: Tribute Summon, doc: A Normal Summon or Set made with Tributes.}
  SUMMON_TYPE_DUAL: {label: Gemini Summon, doc: The second Normal Summon of a Gemini monster. The engine does not record it on the card.}
  SUMMON_TYPE_FLIP: {label: Flip Summon, doc: Turning a Set monster to face-up Attack Position by hand.}
  SUMMON_TYPE_SPECIAL: {label: Special Summon, doc: Any Special Summon; every particular kind includes this bit.}
  SUMMON_TYPE_FUSION: {label: Fusion Summon, doc: "A Special Summon made with Fusion materials. Pass it as the summon type, or the monster does not count as Fusion Summoned."}
  SUMMON_TYPE_RITUAL: {label: Ritual Summon, doc: A Special Summon made with Ritual materials.}
  SUMMON_TYPE_SYNCHRO: {label: Synchro Summon, doc: A Special Summon made with Synchro materials.}
  SUMMON_TYPE_XYZ: {label: Xyz Summon, doc: A Special Summon made with Xyz materials.}
  SUMMON_TYPE_PENDULUM: {label: Pendulum Summon, doc: A Special Summon made through the Pendulum Zones.}
  SUMMON_TYPE_LINK: {label: Link Summon, doc: A Special Summon made with Link materials.}
  SUMMON_TYPE_MAXIMUM: {label: Maximum Summon, doc: The Special Summon of three Maximum pieces as one monster. It has the same value as `SUMMON_TYPE_PENDULUM`.}

  SUMMON_VALUE_SELF: {label: its own procedure, doc: Marks a summon made by the monster's own procedure or effect. The Rush library's granted three-Tribute procedure sets it too.}
  SUMMON_VALUE_ZERO: {label: a Summon without Tributing, doc: "Marks a Normal Summon by a procedure that needs no Tribute, as `RD.AddSummonProcedureZero` makes."}
  SUMMON_VALUE_ONE: {label: a Summon with 1 Tribute, doc: Marks a Tribute Summon by a special one-Tribute procedure. An ordinary Tribute Summon does not set it.}
  SUMMON_VALUE_TWO: {label: a Summon with 2 Tributes, doc: Marks a Tribute Summon by a special two-Tribute procedure. An ordinary Tribute Summon does not set it.}
  SUMMON_VALUE_THREE: {label: a Summon with 3 Tributes, doc: Marks a Tribute Summon by a three-Tribute procedure. Test it with `Card.IsSummonType`.}

  STATUS_BATTLE_DESTROYED: {label: destroyed by battle, doc: "The monster has lost a battle and is marked as destroyed, though it may not have left the field yet."}
  STATUS_SUMMON_TURN: {label: Normal Summoned or Set this turn, doc: The monster was Normal Summoned or Set this turn. The bit is not cleared when it leaves the field.}
  STATUS_SPSUMMON_TURN: {label: Special Summoned this turn, doc: The monster was Special Summoned this turn. The bit is not cleared when it leaves the field.}
  STATUS_COPYING_EFFECT: {label: copying effects, doc: The card is running another card's `initial_effect` to copy its effects. Helpers test it to avoid copying procedures and lists.}

  PHASE_DRAW: {label: Draw Phase, doc: "The first phase. In Rush Duel the turn player draws until they hold 5 cards, and at least 1."}
  PHASE_STANDBY: {label: Standby Phase, doc: The phase after the Draw Phase. Rush Duel skips it.}
  PHASE_MAIN1: {label: Main Phase, doc: "The Main Phase before battle, and the only one in Rush Duel."}
  PHASE_BATTLE_START: {label: start of the Battle Phase, doc: "The first step of the Battle Phase, and the lower bound when testing for that phase."}
  PHASE_BATTLE_STEP: {label: Battle Step, doc: The step in which attacks are declared.}
  PHASE_DAMAGE: {label: Damage Step, doc: "The step in which one battle is settled. As a reset, it lasts for that battle."}
  PHASE_DAMAGE_CAL: {label: damage calculation, doc: The part of the Damage Step in which ATK and DEF are compared.}
  PHASE_BATTLE: {label: end of the Battle Phase, doc: "Only the last step of the Battle Phase. To test for the whole phase, accept everything from `PHASE_BATTLE_START` up to this."}
  PHASE_MAIN2: {label: Main Phase 2, doc: The Main Phase after battle. Rush Duel skips it.}
  PHASE_END: {label: End Phase, doc: The last phase. `RESET_PHASE+PHASE_END` means until the end of this turn.}

  PLAYER_NONE: {label: neither player, doc: Stands where no player applies.}
  PLAYER_ALL: {label: both players, doc: "Stands for both players, as in operation info. Most functions that act on one player do not accept it."}

  CHAININFO_TRIGGERING_EFFECT: {label: the activated effect, doc: The Effect of that chain link.}
  CHAININFO_TARGET_CARDS: {label: the recorded cards, doc: The cards that were targeted or recorded with `Duel.SetTargetCard`.}
  CHAININFO_TARGET_PLAYER: {label: the target player, doc: The player stored by `Duel.SetTargetPlayer` at activation.}
  CHAININFO_TARGET_PARAM: {label: the stored number, doc: The number stored by `Duel.SetTargetParam` at activation.}

  RESET_SELF_TURN: {doc: "With `RESET_PHASE`: count the phase only in your own turns."}
  RESET_OPPO_TURN: {doc: "With `RESET_PHASE`: count the phase only in the opponent's turns."}
  RESET_PHASE: {doc: "End the effect when a phase ends. Add the phase, as in `RESET_PHASE+PHASE_END`."}
  RESET_CHAIN: {doc: End the effect with the current chain.}
  RESET_EVENT: {doc: "End the effect when something happens to its card. Add the events, usually `RESETS_STANDARD`; they do nothing without this bit."}
  RESET_DISABLE: {doc: "With `RESET_EVENT`: end when the card's effects are negated. It works only on an effect that the card gave itself."}
  RESET_TURN_SET: {doc: "With `RESET_EVENT`: end when the card is turned face-down."}
  RESET_TOGRAVE: {doc: "With `RESET_EVENT`: end when the card goes to the GY."}
  RESET_REMOVE: {doc: "With `RESET_EVENT`: end when the card is banished, other than temporarily."}
  RESET_TEMP_REMOVE: {doc: "With `RESET_EVENT`: end when the card is banished temporarily."}
  RESET_TOHAND: {doc: "With `RESET_EVENT`: end when the card goes to the hand."}
  RESET_TODECK: {doc: "With `RESET_EVENT`: end when the card goes to the Deck or Extra Deck."}
  RESET_LEAVE: {doc: "With `RESET_EVENT`: end when the card leaves the field, or moves between a Monster Zone and a Spell & Trap Zone."}
  RESET_TOFIELD: {doc: "With `RESET_EVENT`: end when the card arrives on the field, other than by returning from a temporary banishment."}
  RESET_CONTROL: {doc: "With `RESET_EVENT`: end when control of the card changes."}
  RESETS_STANDARD: {doc: "The usual events for `RESET_EVENT`: the card is turned face-down, enters or leaves the field, is banished, or goes to the hand, Deck or GY. Negation and a change of control are not among them."}

  EFFECT_TYPE_SINGLE: {label: applies to this card, doc: "Applies to, or watches for events on, only the card it is registered to."}
  EFFECT_TYPE_FIELD: {label: applies across the field, doc: "Applies to the cards or players in its target range, or watches for events on any card. On a card it usually needs `Effect.SetRange`."}
  EFFECT_TYPE_EQUIP: {label: applies to the equipped monster, doc: Applies to the monster that this card is equipped to.}
  EFFECT_TYPE_ACTIONS: {label: runs as an action, doc: Added by the engine to every activated or event-driven effect.}
  EFFECT_TYPE_ACTIVATE: {label: card activation, doc: "The activation of a Spell or Trap Card. Its code says when: `EVENT_FREE_CHAIN` or an event."}
  EFFECT_TYPE_FLIP: {label: Flip effect, doc: Activates when the monster is turned face-up.}
  EFFECT_TYPE_IGNITION: {label: activated in your Main Phase, doc: "An effect that its controller chooses to activate in their Main Phase, as Rush monster effects are. It needs no code, and a range unless it is also `EFFECT_TYPE_XMATERIAL`."}
  EFFECT_TYPE_TRIGGER_O: {label: optional trigger, doc: May be activated after its event.}
  EFFECT_TYPE_QUICK_O: {label: Quick Effect, doc: "May be activated in response, in either turn."}
  EFFECT_TYPE_TRIGGER_F: {label: mandatory trigger, doc: Must be activated after its event.}
  EFFECT_TYPE_QUICK_F: {label: mandatory Quick Effect, doc: Must be activated in response to its event.}
  EFFECT_TYPE_CONTINUOUS: {label: runs automatically, doc: "Runs its operation when its event happens, without starting a chain. A lasting stat change or restriction does not use this bit."}
  EFFECT_TYPE_XMATERIAL: {label: given to the monster it is attached to, doc: Works as an effect of the monster that this card is attached to. The left and right Maximum pieces use it for their effects in Maximum Mode.}
  EFFECT_TYPE_GRANT: {label: grants an effect, doc: Gives a copy of the Effect in its label object to each card that it applies to.}
  EFFECT_TYPE_TARGET: {label: applies to the cards it targets, doc: Applies to the cards that this card continuously targets.}

  EFFECT_FLAG_CANNOT_DISABLE: {doc: The effect keeps working while its card's effects are negated.}
  EFFECT_FLAG_CLIENT_HINT: {doc: The client shows the effect's description on the card or player while it applies.}
  EFFECT_FLAG_DAMAGE_STEP: {doc: The effect may be activated during the Damage Step.}
  EFFECT_FLAG_DELAY: {doc: "A trigger that waits until the current action or chain is over, so it cannot miss its timing."}
  EFFECT_FLAG_IGNORE_IMMUNE: {doc: The effect also applies to cards that are unaffected by effects.}
  EFFECT_FLAG_PLAYER_TARGET: {doc: "On a lasting effect: it applies to players, and `Effect.SetTargetRange` takes 1 or 0 for each. On an activated effect: it targets a player."}
  EFFECT_FLAG_SET_AVAILABLE: {doc: "A field effect also applies to face-down cards, or a monster's activated effect can be used while its own card is face-down."}
  EFFECT_FLAG_SINGLE_RANGE: {doc: An `EFFECT_TYPE_SINGLE` effect applies only while its card is in the range given by `Effect.SetRange`.}
  EFFECT_FLAG_SPSUM_PARAM: {doc: "On a summon procedure: `Effect.SetTargetRange` gives the position and whose field the monster goes to."}
  EFFECT_FLAG_UNCOPYABLE: {doc: The effect is left out when another card copies this card's effects.}
  EFFECT_FLAG_CARD_TARGET: {doc: The effect targets cards when it is activated.}
  EFFECT_FLAG_OATH: {doc: The effect is undone if the activation that registered it is negated.}

  EFFECT_DISABLE: {label: its effects are negated, doc: Negates the effects of the affected card.}
  EFFECT_CANNOT_DISABLE: {label: its effects cannot be negated, doc: "Shields the whole card from `EFFECT_DISABLE`. For one effect, use the property `EFFECT_FLAG_CANNOT_DISABLE`."}
  EFFECT_DISABLE_TRAPMONSTER: {label: Trap Monsters are negated, doc: "Negates a Trap Monster, so that it stops being a monster."}
  EFFECT_CANNOT_CHANGE_CONTROL: {label: control cannot change, doc: The affected monster stays with its controller.}
  EFFECT_CANNOT_ACTIVATE: {label: effects cannot be activated, doc: "Applies to players. The value `(e, re, tp)` returns true for each effect `re` that is forbidden."}
  EFFECT_CANNOT_TRIGGER: {label: its effects cannot be activated, doc: "Applies to cards, where `EFFECT_CANNOT_ACTIVATE` applies to players."}
  EFFECT_CANNOT_CHANGE_POSITION: {label: its position cannot be changed manually, doc: Stops the player's own change of battle position. Effects can still change it.}
  EFFECT_CANNOT_CHANGE_POS_E: {label: its position cannot be changed by effects, doc: The engine's own protection against position changes made by effects.}
  EFFECT_CANNOT_TURN_SET: {label: it cannot be turned face-down, doc: The affected card stays face-up.}
  EFFECT_SET_POSITION: {label: it is kept in the position given by the value, doc: Continuously puts the affected monsters in one battle position.}
  EFFECT_CANNOT_SUMMON: {label: Normal Summoning is forbidden, doc: "On a card, or on players with a target function that picks the forbidden monsters. Setting needs `EFFECT_CANNOT_MSET` as well."}
  EFFECT_CANNOT_SPECIAL_SUMMON: {label: Special Summoning is forbidden, doc: "Usually on players, with a target function that picks the forbidden monsters."}
  EFFECT_CANNOT_MSET: {label: Setting monsters is forbidden, doc: Stops Normal Sets; a target function picks the forbidden monsters.}
  EFFECT_CANNOT_SSET: {label: Setting Spells and Traps is forbidden, doc: Stops Spells and Traps being Set; a target function picks the forbidden cards.}
  EFFECT_LIMIT_SPECIAL_SUMMON_POSITION: {label: Special Summons in some positions are forbidden, doc: Applies to players. The target function is told the position and returns true to forbid it.}
  EFFECT_SET_SUMMON_COUNT_LIMIT: {label: the Normal Summons allowed each turn become the value, doc: The Rush rules set it to 100 for both players.}
  EFFECT_SPSUMMON_CONDITION: {label: Special Summoning it is restricted, doc: "The value `(e, se, sp, st)` says which Special Summons are allowed. With no value, none is, unless the summon ignores Summoning conditions."}
  EFFECT_SUMMON_PROC: {label: it has another way to be Normal Summoned, doc: A procedure offered beside the ordinary Normal Summon.}
  EFFECT_LIMIT_SUMMON_PROC: {label: it can be Normal Summoned only this way, doc: A procedure that replaces the ordinary Normal Summon.}
  EFFECT_SPSUMMON_PROC: {label: it can be Special Summoned by a procedure, doc: "A Special Summon that the player makes without activating anything, such as a Maximum Summon."}
  EFFECT_INDESTRUCTABLE_EFFECT: {label: it cannot be destroyed by effects, doc: "The value is 1, or a function `(e, re, rp)` that returns true for the effects to resist."}
  EFFECT_INDESTRUCTABLE_BATTLE: {label: it cannot be destroyed by battle, doc: "The value is 1, or a function `(e, c)` that returns true for the opposing monsters to resist."}
  EFFECT_INDESTRUCTABLE_COUNT: {label: it resists destruction a limited number of times, doc: "The value `(e, re, r, rp)` picks which destructions it resists, and `Effect.SetCountLimit` how often. Without a count limit, the value gives the number of times."}
  EFFECT_UNRELEASABLE_SUM: {label: it cannot be Tributed for a Tribute Summon, doc: "The value is 1, or a function `(e, c)` that returns true for the monsters it cannot be Tributed for."}
  EFFECT_DOUBLE_TRIBUTE: {label: it can count as 2 Tributes, doc: "The value is 1, or a function `(e, c)` that returns true for the monsters it counts double for."}
  EFFECT_TRIPLE_TRIBUTE: {label: it can count as 3 Tributes, doc: The engine ignores it. `RD.AttachTripleTribute` sets it as a marker beside the procedure that does the work.}
  EFFECT_DECREASE_TRIBUTE: {label: it needs fewer Tributes, doc: Goes on the monster to be summoned. A value of 1 saves one Tribute. Setting uses `EFFECT_DECREASE_TRIBUTE_SET`.}
  EFFECT_ADD_EXTRA_TRIBUTE: {label: other cards can be Tributed for it, doc: Goes on the monster to be summoned. Its target range and function pick further cards that may be Tributed; the value gives the positions allowed for the summoned monster.}
  EFFECT_CANNOT_DIRECT_ATTACK: {label: it cannot attack directly, doc: The affected monster can attack only monsters.}
  EFFECT_DIRECT_ATTACK: {label: it can attack directly, doc: The affected monster may attack the player although the opponent has monsters.}
  EFFECT_CANNOT_ATTACK: {label: it cannot attack, doc: "The affected monster cannot attack, and an attack it has already declared stops."}
  EFFECT_CANNOT_ATTACK_ANNOUNCE: {label: attacks cannot be declared, doc: Stops new attack declarations; an attack already declared goes on.}
  EFFECT_ATTACK_COST: {label: attacking has a cost, doc: "The cost function checks that the price can be paid, and the operation pays it when the attack is declared."}
  EFFECT_ATTACK_ALL: {label: it can attack each opposing monster, doc: "Once each. The value is 1, or a function `(e, c)` that picks the monsters."}
  EFFECT_EXTRA_ATTACK: {label: its attacks go up by the value, doc: "A value of 1 allows two attacks. Several such effects do not add up: the largest counts."}
  EFFECT_EXTRA_ATTACK_MONSTER: {label: its attacks on monsters go up by the value, doc: "Like `EFFECT_EXTRA_ATTACK`, but only for attacks on monsters."}
  EFFECT_CANNOT_SELECT_BATTLE_TARGET: {label: some monsters cannot be chosen as attack targets, doc: "Applies to the attackers. The value `(e, c)` returns true for the monsters they may not attack."}
  EFFECT_PIERCE: {label: it inflicts piercing damage, doc: Attacking a Defense Position monster deals the excess of ATK over DEF. A value of `DOUBLE_DAMAGE` doubles it.}
  EFFECT_NO_BATTLE_DAMAGE: {label: it inflicts no battle damage, doc: The opponent takes no damage from the affected monster's battles.}
  EFFECT_AVOID_BATTLE_DAMAGE: {label: no battle damage is taken, doc: "On a monster, with a value of 1, its controller takes no damage from its battles. On a player, that player takes no battle damage."}
  EFFECT_CHANGE_DAMAGE: {label: damage becomes the value, doc: "Applies to players. The value `(e, re, val, r, rp, rc)` returns the new amount."}
  EFFECT_NO_EFFECT_DAMAGE: {label: effect damage is marked as prevented, doc: Only a marker for other scripts to test. `EFFECT_CHANGE_DAMAGE` does the preventing.}
  EFFECT_LPCOST_REPLACE: {label: an LP cost can be replaced, doc: "When its condition holds, its operation can run in place of paying LP."}
  EFFECT_EQUIP_LIMIT: {label: it can be equipped only to certain monsters, doc: "The value `(e, c)` says which. The Equip Card is removed from a monster that stops passing."}
  EFFECT_UPDATE_ATTACK: {label: ATK changes by the value, doc: Adds the value to ATK; a negative value lowers it.}
  EFFECT_UPDATE_DEFENSE: {label: DEF changes by the value, doc: Adds the value to DEF; a negative value lowers it.}
  EFFECT_SET_ATTACK: {label: ATK becomes the value, doc: Sets the ATK. Effects that add to it or take from it still apply on top.}
  EFFECT_SET_ATTACK_FINAL: {label: ATK becomes the value, doc: "Sets the current ATK, overriding earlier changes."}
  EFFECT_SET_DEFENSE_FINAL: {label: DEF becomes the value, doc: "Sets the current DEF, overriding earlier changes."}
  EFFECT_SET_BASE_ATTACK: {label: original ATK becomes the value, doc: Other changes still apply on top. Maximum Mode uses it for the Maximum ATK.}
  EFFECT_SET_BASE_DEFENSE: {label: original DEF becomes the value, doc: Other changes still apply on top.}
  EFFECT_SWAP_BASE_AD: {label: original ATK and DEF are swapped, doc: Other changes still apply on top.}
  EFFECT_UPDATE_LEVEL: {label: Level changes by the value, doc: Adds the value to the Level; a negative value lowers it.}
  EFFECT_CHANGE_CODE: {label: its name becomes the value, doc: "The value is the passcode of the new name, which `Card.IsCode` then sees."}
  EFFECT_CHANGE_RACE: {label: its Type becomes the value, doc: Replaces the monster's Type.}
  EFFECT_CHANGE_ATTRIBUTE: {label: its Attribute becomes the value, doc: Replaces the monster's Attribute.}
  EFFECT_REMOVE_TYPE: {label: it stops counting as the value, doc: "`RD.AddRitualProcedure` uses it to take `TYPE_FUSION` off Ritual Monsters."}
  EFFECT_SKIP_SP: {label: the Standby Phase is skipped, doc: The Rush rules apply it to both players.}
  EFFECT_SKIP_M2: {label: Main Phase 2 is skipped, doc: The Rush rules apply it to both players.}
  EFFECT_HAND_LIMIT: {label: the hand size limit becomes the value, doc: The Rush rules set it to 100.}
  EFFECT_DRAW_COUNT: {label: the normal draw becomes the value, doc: How many cards a player draws in the Draw Phase. The Rush rules use it to refill the hand to 5.}
  EFFECT_DISABLE_FIELD: {label: some zones cannot be used, doc: The value or operation gives a mask of zones. The Rush rules use it to close the outer columns and Extra Monster Zones.}
  EFFECT_MAX_MZONE: {label: usable Monster Zones are limited to the value, doc: "Maximum Mode sets it to 1, so that no other monster fits."}
  EFFECT_FUSION_MATERIAL: {label: it has Fusion material requirements, doc: "Holds a Fusion Monster's procedure: the condition checks materials and the operation selects them."}
  EFFECT_CHAIN_MATERIAL: {label: Fusion Summons can use other materials, doc: "Gives a player another source of materials: the target returns the pool and the operation deals with those used."}
  EFFECT_ADD_FUSION_CODE: {label: it has another name as Fusion material, doc: The value is a passcode that `Card.IsFusionCode` also accepts.}
  EFFECT_CANNOT_BE_FUSION_MATERIAL: {label: it cannot be Fusion material, doc: "The value is 1, or a function `(e, fc, sumtype)` that returns true for the summons it is barred from."}
  EFFECT_MUST_BE_FMATERIAL: {label: it must be used as Fusion material, doc: "Applies to a player, whose Fusion Summons have to include the card that holds the effect. `aux.MustMaterialCheck` tests for it."}
  EFFECT_TUNE_MAGICIAN_F: {label: it restricts the other Fusion materials, doc: "The value `(e, c)` returns true for cards that cannot be used with this one."}
  EFFECT_MATERIAL_CHECK: {label: its materials are inspected, doc: "The value `(e, c)` runs when the monster's materials are set, usually to store something about them in a label."}
  EFFECT_FLAG_EFFECT: {doc: Added to a flag's id to make the code of the effect that `Card.RegisterFlagEffect` creates. Despite its name it is not a property.}
  EFFECT_LEGEND_CARD: {label: it is treated as a Legend Card, doc: A Rush marker that `RD.IsLegendCard` accepts in place of `TYPE_LEGEND`.}
  EFFECT_CANNOT_SINGLE_TRIBUTE: {label: Tribute Summons with single Tributes are marked as forbidden, doc: A Rush marker on a player. Together with `EFFECT_CANNOT_DOUBLE_TRIBUTE` it tells the library that they cannot Tribute Summon; it forbids nothing itself.}
  EFFECT_CANNOT_DOUBLE_TRIBUTE: {label: counting as 2 Tributes is marked as forbidden, doc: "A Rush marker on a player, which makes the library's tests for granting a double Tribute fail."}
  EFFECT_PLAYER_CANNOT_ATTACK: {label: the player is marked as unable to attack, doc: "A Rush marker registered beside an attack ban, for `RD.IsPlayerCanUseRaceAttack` to read."}
  EFFECT_PLAYER_RACE_CANNOT_ATTACK: {label: attacks are marked as forbidden for the value monsters, doc: "A Rush marker registered beside an attack ban on some Types, for `RD.IsPlayerCanUseRaceAttack` to read."}
  EFFECT_PLAYER_CANNOT_ACTIVATE_TRAP: {label: the player is marked as unable to activate Traps, doc: "A Rush marker registered beside the ban itself, for `RD.IsPlayerCanActivateTrap` to read."}
  EFFECT_PLAYER_CANNOT_ACTIVATE_TRAP_BATTLE: {label: the player is marked as unable to activate Traps in the Battle Phase, doc: "A Rush marker registered beside the ban itself, for `RD.IsPlayerCanActivateTrapBattle` to read."}
  EFFECT_ATTACK_NOT_CHAIN_TRAP: {label: Traps cannot be activated when it attacks, doc: "A Rush marker on a monster that has been given this protection, so that it is not given twice."}
  EFFECT_RITUAL_MATERIAL: {label: Ritual Summons can use other materials, doc: "Only in newer libraries. Offers a Ritual Summon another route to its materials, with its own pool and its own way of moving them, as `EFFECT_CHAIN_MATERIAL` does for Fusion."}
  EFFECT_CANNOT_BE_RITUAL_MATERIAL: {label: it cannot be Ritual material, doc: "A Rush code that `RD.IsCanBeRitualMaterial` reads. The value is 1, or a function `(e, c, sumtype)` that returns true to forbid it. `c` is the material itself."}
  EFFECT_UNION_FUSION_MATERIAL: {label: it can count as 2 named Fusion materials, doc: "A Rush code that `RD.IsCanBeUnionFusionMaterial` reads. The effect's two labels are the passcodes of the two names."}
  EFFECT_UNION_TARGET: {label: it can be equipped as a Union monster, doc: "A Rush code that `RD.RegisterUnionEffect` puts on a Union monster. The value is the filter for the monsters that it can be equipped to, which `RD.CheckUnionEquip` calls."}
  EFFECT_UNION_STATUS: {label: it is equipped as a Union monster, doc: Marks a Union monster that is equipped as one. `aux.IsUnionState` and `Card.GetUnionCount` look for it.}
  EFFECT_BATTLE_DESTROY_REDIRECT: {label: monsters that it destroys by battle go elsewhere, doc: The value is the location that those monsters go to instead of the GY.}
  EFFECT_DOUBLE_FUSION_MATERIAL: {label: it can count as 2 Fusion materials, doc: "A Rush code read by `RD.IsCanBeDoubleFusionMaterial`, which compares its value with a passcode."}
  EFFECT_ONLY_FUSION_SUMMON: {label: it is marked as needing a Fusion Summon, doc: "A Rush marker that `RD.OnlyFusionSummon` sets, so that other cards can look for such monsters."}
  EFFECT_MAXIMUM_MODE: {label: it is in Maximum Mode, doc: A Rush marker set by `RD.EnableMaximumMode`. It counts only while the monster has cards attached.}
  EFFECT_CANNOT_TO_HAND_EFFECT: {label: effects cannot return it to the hand, doc: "A Rush code that only the library's actions honour, through `RD.FilterToHandTarget`. Calling `Duel.SendtoHand` directly ignores it."}
  EFFECT_CANNOT_TO_DECK_EFFECT: {label: effects cannot return it to the Deck, doc: A Rush code that only the library's actions honour; it covers the Extra Deck too. Calling `Duel.SendtoDeck` directly ignores it.}
  EFFECT_CANNOT_CHANGE_POSITION_EFFECT: {label: effects cannot change its position, doc: "A Rush code that only the library's actions honour, through `RD.FilterChangePositionTarget`. Calling `Duel.ChangePosition` directly ignores it."}
  EFFECT_NO_COST_SEND_HAND_TO_GRAVE: {label: costs that send cards from the hand to the GY are waived, doc: "A Rush code on a player, read by `RD.NoCostCheck`. The value is 1, or a function that picks the effects that go free."}

  EVENT_FREE_CHAIN: {label: no event is needed, doc: The effect waits for no event. Ordinary Spell activations use it.}
  EVENT_ATTACK_ANNOUNCE: {label: a monster declares an attack, doc: "`Duel.GetAttacker` gives the monster and `Duel.GetAttackTarget` its target, nil for a direct attack."}
  EVENT_ATTACK_DISABLED: {label: an attack is negated, doc: Raised when `Duel.NegateAttack` has stopped an attack.}
  EVENT_BATTLE_DESTROYED: {label: a monster is destroyed by battle, doc: "Raised for the loser, after it has left the field."}
  EVENT_BATTLE_DESTROYING: {label: a monster destroys another by battle, doc: Raised for the winner. `Card.GetBattleTarget` gives the monster it destroyed.}
  EVENT_DAMAGE_STEP_END: {label: the Damage Step ends, doc: Raised at the end of the Damage Step of a battle.}
  EVENT_CHAINING: {label: a card or effect is activated, doc: "`re` is the effect, `rp` the player who activated it and `ev` its chain link number."}
  EVENT_CHAIN_SOLVING: {label: a chain link starts to resolve, doc: "`re` is the effect and `ev` its link number. The Rush rules record once-per-turn use here."}
  EVENT_CHAIN_NEGATED: {label: an activation is negated, doc: "`re` is the effect and `ev` its link number."}
  EVENT_CHAIN_END: {label: a chain has finished resolving, doc: "Raised once, after every link."}
  EVENT_DAMAGE: {label: a player takes damage, doc: "Battle or effect damage: `ep` is the player, `ev` the amount and `r` the reason."}
  EVENT_DESTROYED: {label: a card is destroyed, doc: "By any means, and after the card has moved. `eg` holds the cards."}
  EVENT_DRAW: {label: a player draws, doc: "`ep` is the player and `eg` the cards. The normal draw has `REASON_RULE`."}
  EVENT_PREDRAW: {label: the normal draw is about to happen, doc: "Raised in the Draw Phase, before drawing."}
  EVENT_MSET: {label: a monster is Set, doc: A Normal Set. `eg` holds the monster.}
  EVENT_SUMMON_SUCCESS: {label: a monster is Normal Summoned, doc: Tribute Summons count; Sets do not. `eg` holds the monster and `ep` is the summoning player.}
  EVENT_SPSUMMON_SUCCESS: {label: a monster is Special Summoned, doc: "`eg` holds all the monsters summoned together. Fusion, Ritual and Maximum Summons count."}
  EVENT_TO_DECK: {label: a card returns to the Deck, doc: The Extra Deck counts too. `eg` holds the cards.}
  EVENT_TO_GRAVE: {label: a card is sent to the GY, doc: "From anywhere, except a banished card returned with `REASON_RETURN`. `eg` holds the cards."}
  EVENT_TO_HAND: {label: a card is added to the hand, doc: Draws count too. `eg` holds the cards.}
  EVENT_ADJUST: {label: the engine rechecks the field, doc: "Raised at the end of the engine's full check of the field, which it makes between actions."}
  EVENT_PHASE: {label: a phase ends, doc: "Add the phase, as in `EVENT_PHASE+PHASE_END`."}
  EVENT_PHASE_START: {label: a phase starts, doc: "Add the phase, as in `EVENT_PHASE_START+PHASE_DRAW`."}
  EVENT_CUSTOM: {label: a script raises its own event, doc: "Add a passcode to make a private code, and raise it with `Duel.RaiseEvent`."}

  CATEGORY_DESTROY: {label: destroys, doc: The effect can destroy cards.}
  CATEGORY_RELEASE: {label: Tributes, doc: The effect can Tribute cards.}
  CATEGORY_REMOVE: {label: banishes, doc: The effect can banish cards.}
  CATEGORY_TOHAND: {label: adds to the hand, doc: The effect can add or return cards to the hand. Drawing is `CATEGORY_DRAW`.}
  CATEGORY_TODECK: {label: returns to the Deck, doc: The effect can put cards into the Deck.}
  CATEGORY_TOEXTRA: {label: returns to the Extra Deck, doc: The effect can put cards into the Extra Deck.}
  CATEGORY_TOGRAVE: {label: sends to the GY, doc: The effect can send cards to the GY.}
  CATEGORY_DECKDES: {label: takes cards off the Deck, doc: "The effect can send cards from the Deck to the GY, or Special Summon from the Deck."}
  CATEGORY_HANDES: {label: discards, doc: "`CATEGORY_HANDES_SELF` and `CATEGORY_HANDES_OPPO` together."}
  CATEGORY_HANDES_SELF: {label: discards from your hand, doc: The effect can discard its user's cards.}
  CATEGORY_HANDES_OPPO: {label: discards from your opponent's hand, doc: The effect can discard the opponent's cards.}
  CATEGORY_SUMMON: {label: Normal Summons, doc: The effect can perform a Normal Summon.}
  CATEGORY_SPECIAL_SUMMON: {label: Special Summons, doc: "The effect can Special Summon, by Fusion or Ritual too."}
  CATEGORY_FUSION_SUMMON: {label: Fusion Summons, doc: The effect can Fusion Summon. It goes with `CATEGORY_SPECIAL_SUMMON`.}
  CATEGORY_GRAVE_ACTION: {label: moves cards out of the GY, doc: The effect can move a card out of the GY other than by Special Summoning it.}
  CATEGORY_GRAVE_SPSUMMON: {label: Special Summons from the GY, doc: The effect can Special Summon a monster from the GY.}
  CATEGORY_LEAVE_GRAVE: {label: makes a card leave the GY, doc: "The effect takes a card out of the GY, as Necrovalley needs to know."}
  CATEGORY_POSITION: {label: changes battle position, doc: The effect can change battle positions.}
  CATEGORY_CONTROL: {label: changes control, doc: The effect can change who controls a monster.}
  CATEGORY_DRAW: {label: draws, doc: The effect can make a player draw.}
  CATEGORY_SEARCH: {label: searches the Deck, doc: The effect can add a card from the Deck to the hand. It goes with `CATEGORY_TOHAND`.}
  CATEGORY_EQUIP: {label: equips, doc: The effect equips a card to a monster.}
  CATEGORY_DAMAGE: {label: inflicts damage, doc: The effect can inflict damage.}
  CATEGORY_RECOVER: {label: gains LP, doc: The effect can make a player gain LP.}
  CATEGORY_ATKCHANGE: {label: changes ATK, doc: "The effect can raise, lower or set ATK."}
  CATEGORY_DEFCHANGE: {label: changes DEF, doc: "The effect can raise, lower or set DEF."}
  CATEGORY_COIN: {label: tosses a coin, doc: The effect includes a coin toss.}
  CATEGORY_DICE: {label: rolls a die, doc: The effect includes a die roll.}
  CATEGORY_ANNOUNCE: {label: declares a card name, doc: A card name is declared when the effect is activated.}

  HINT_SELECTMSG: {doc: Sets the caption of that player's next selection. The value is a string id.}
  HINT_OPSELECTED: {doc: Tells a player which option was chosen. The value is the option's string id.}
  HINT_CARD: {doc: Flashes a card's picture to both players. The value is its passcode.}

  CHINT_CARD: {doc: Shows a declared card name on the card. The value is its passcode.}

  OPCODE_ISCODE: {doc: Takes the passcode before it and tests whether the declared card has it.}
  OPCODE_OR: {doc: Takes the two results before it and passes when either does.}

  ACTIVITY_SPSUMMON: {label: Special Summons, doc: Counts a player's Special Summons this turn.}
  ACTIVITY_CHAIN: {label: activations, doc: "Counts a player's activations this turn. It works only in a custom counter, whose filter receives `(re, tp, chain_id)`."}

  DOUBLE_DAMAGE: {label: double damage, doc: "A special value that doubles the damage, for `EFFECT_PIERCE` or `EFFECT_CHANGE_BATTLE_DAMAGE`."}
  HALF_DAMAGE: {label: half damage, doc: "A special value that halves the damage, for `EFFECT_CHANGE_BATTLE_DAMAGE`."}

  MAX_PARAMETER: {doc: "The cap that scripts put on one card's value in a sum check, since the engine can read the bits above the low 16 as a second value."}

  CARD_CODE_OTS: {doc: "The passcode of the card name 外宇宙, which some Rush cards take on or look for."}

  CARDDATA_LEVEL: {doc: Asks `Duel.ReadCard` for a card's printed Level.}

  FLAG_SUMMON_TURN: {doc: "On a monster from its Normal or Special Summon to the end of the turn. Turning it face-down clears the flag, so it no longer counts as summoned this turn."}
  FLAG_SUMMON_MAIN_PHASE: {doc: "On a monster Normal or Special Summoned in a Main Phase, until that phase ends."}
  FLAG_ATTACK_ANNOUNCED: {doc: On a player from their attack declaration to the end of the Damage Step.}
  FLAG_ATTACH_EFFECT: {doc: "Not a flag effect but the label that `RD.CreateSingleEffect` gives its effects, by which `RD.GetAttachEffects` tells granted effects from printed ones."}
  FLAG_CANNOT_ATTACK_NEXT_TURN: {doc: "On a monster already barred from attacking next turn, so that it is not chosen for that again."}
  FLAG_CANNOT_ATTACK_UNTIL_NEXT_TURN: {doc: "On a monster already barred from attacking until the next turn ends, so that it is not chosen for that again."}
  FLAG_HAS_DRAW_IN_MAIN_PHASE: {doc: On a player who has drawn in the current Main Phase.}
  FLAG_HAS_DRAW_IN_TURN: {doc: "On a player who has drawn this turn, the normal draw included."}
  FLAG_FLIP_TURN: {doc: "A monster has this flag from when it is flipped face-up until the end of the turn. It loses the flag if it is turned face-down or leaves the field."}
  FLAG_FLIP_MAIN_PHASE: {doc: "A monster that is flipped face-up in a Main Phase has this flag until that phase ends. `RD.IsFlipMainPhase` tests it."}
  FLAG_SKIP_MAIN_PHASE: {doc: "The turn player has this flag for the rest of the turn after `RD.SkipCurrentPhase` ends a Main Phase. It makes `RD.IsMainPhase` false."}
  FLAG_MAX_ATTACK_TWICE_NEXT_TURN: {doc: "Cards put this flag on a player who is already limited to 2 attacks in the next turn, so that the limit is not added twice."}

  RITUAL_ORIGINAL_LEVEL_EQUAL: {label: total Levels equal to its original Level, doc: The materials' Ritual Levels must add up to exactly the Ritual Monster's original Level.}
  RITUAL_ORIGINAL_LEVEL_GREATER: {label: total Levels of at least its original Level, doc: "The materials' Ritual Levels must reach the Ritual Monster's original Level, with no material to spare. An equal total passes."}
  RITUAL_CURRENT_LEVEL_EQUAL: {label: total Levels equal to its Level, doc: The materials' Ritual Levels must add up to exactly the Ritual Monster's current Level.}
  RITUAL_CURRENT_LEVEL_GREATER: {label: total Levels of at least its Level, doc: "The materials' Ritual Levels must reach the Ritual Monster's current Level, with no material to spare. An equal total passes."}
  RITUAL_ORIGINAL_ATTACK_EQUAL: {label: total ATK equal to its original ATK, doc: The materials' current ATK must add up to exactly the Ritual Monster's original ATK.}
  RITUAL_ORIGINAL_ATTACK_GREATER: {label: total ATK of at least its original ATK, doc: "The materials' current ATK must reach the Ritual Monster's original ATK, with no material to spare. An equal total passes."}
  RITUAL_CURRENT_ATTACK_EQUAL: {label: total ATK equal to its ATK, doc: The materials' current ATK must add up to exactly the Ritual Monster's current ATK.}
  RITUAL_CURRENT_ATTACK_GREATER: {label: total ATK of at least its ATK, doc: "The materials' current ATK must reach the Ritual Monster's current ATK, with no material to spare. An equal total passes."}

  HINTMSG_RELEASE: {label: Choose cards to Tribute, doc: A stock caption that asks the player to choose cards to Tribute.}
  HINTMSG_DISCARD: {label: Choose cards to discard, doc: A stock caption that asks the player to choose cards to discard.}
  HINTMSG_DESTROY: {label: Choose cards to destroy, doc: A stock caption that asks the player to choose cards to destroy.}
  HINTMSG_REMOVE: {label: Choose cards to banish, doc: A stock caption that asks the player to choose cards to banish.}
  HINTMSG_TOGRAVE: {label: Choose cards to send to the GY, doc: A stock caption that asks the player to choose cards to send to the GY.}
  HINTMSG_RTOHAND: {label: Choose cards to return to the hand, doc: "The caption for returning cards to the hand. Adding them, as from the Deck or GY, is `HINTMSG_ATOHAND`."}
  HINTMSG_ATOHAND: {label: Choose cards to add to the hand, doc: The caption for adding cards to the hand. Returning them from the field is `HINTMSG_RTOHAND`.}
  HINTMSG_TODECK: {label: Choose cards to return to the Deck, doc: A stock caption that asks the player to choose cards to return to the Deck.}
  HINTMSG_SUMMON: {label: Choose a monster to Normal Summon, doc: A stock caption that asks the player to choose a monster to Normal Summon.}
  HINTMSG_SPSUMMON: {label: Choose monsters to Special Summon, doc: A stock caption that asks the player to choose monsters to Special Summon.}
  HINTMSG_SET: {label: Choose cards to Set, doc: A stock caption that asks the player to choose cards to Set.}
  HINTMSG_FMATERIAL: {label: Choose Fusion materials, doc: The standard game's caption. The Rush library uses `HINTMSG_FUSION_MATERIAL`.}
  HINTMSG_SMATERIAL: {label: Choose Synchro materials, doc: A stock caption that asks the player to choose Synchro materials.}
  HINTMSG_XMATERIAL: {label: Choose Xyz materials, doc: A stock caption that asks the player to choose Xyz materials.}
  HINTMSG_FACEUP: {label: Choose face-up cards, doc: A stock caption that asks the player to choose face-up cards.}
  HINTMSG_FACEDOWN: {label: Choose face-down cards, doc: A stock caption that asks the player to choose face-down cards.}
  HINTMSG_ATTACK: {label: Choose Attack Position monsters, doc: A stock caption that asks the player to choose Attack Position monsters.}
  HINTMSG_DEFENSE: {label: Choose Defense Position monsters, doc: A stock caption that asks the player to choose Defense Position monsters.}
  HINTMSG_EQUIP: {label: Choose cards for equipping, doc: A stock caption that asks the player to choose cards for equipping.}
  HINTMSG_REMOVEXYZ: {label: Choose materials to detach, doc: A stock caption that asks the player to choose materials to detach.}
  HINTMSG_CONTROL: {label: Choose monsters to change control of, doc: A stock caption that asks the player to choose monsters to change control of.}
  HINTMSG_DESREPLACE: {label: Choose cards to destroy instead, doc: A stock caption that asks the player to choose cards to destroy instead.}
  HINTMSG_FACEUPATTACK: {label: Choose face-up Attack Position monsters, doc: A stock caption that asks the player to choose face-up Attack Position monsters.}
  HINTMSG_FACEUPDEFENSE: {label: Choose face-up Defense Position monsters, doc: A stock caption that asks the player to choose face-up Defense Position monsters.}
  HINTMSG_FACEDOWNATTACK: {label: Choose face-down Attack Position monsters, doc: A stock caption that asks the player to choose face-down Attack Position monsters.}
  HINTMSG_FACEDOWNDEFENSE: {label: Choose face-down Defense Position monsters, doc: A stock caption that asks the player to choose face-down Defense Position monsters.}
  HINTMSG_CONFIRM: {label: Choose cards to show your opponent, doc: A stock caption that asks the player to choose cards to show the opponent.}
  HINTMSG_TOFIELD: {label: Choose cards to place on the field, doc: A stock caption that asks the player to choose cards to place on the field.}
  HINTMSG_POSCHANGE: {label: Choose monsters to change the position of, doc: The caption for choosing the monsters. Choosing their new position is `HINTMSG_POSITION`.}
  HINTMSG_SELF: {label: Choose your own cards, doc: A stock caption that asks the player to choose their own cards.}
  HINTMSG_OPPO: {label: Choose your opponent's cards, doc: A stock caption that asks the player to choose the opponent's cards.}
  HINTMSG_TRIBUTE: {label: Choose Tributes for the Tribute Summon, doc: A stock caption that asks the player to choose Tributes for the Tribute Summon.}
  HINTMSG_DEATTACHFROM: {label: Choose a monster to detach from, doc: A stock caption that asks the player to choose a monster to detach from.}
  HINTMSG_LMATERIAL: {label: Choose Link materials, doc: A stock caption that asks the player to choose Link materials.}
  HINTMSG_ATTACKTARGET: {label: Choose an attack target, doc: A stock caption that asks the player to choose an attack target.}
  HINTMSG_EFFECT: {label: Choose an effect to activate, doc: A stock caption that asks the player to choose an effect to activate.}
  HINTMSG_TARGET: {label: Choose targets for the effect, doc: A stock caption that asks the player to choose targets for the effect.}
  HINTMSG_COIN: {label: Call heads or tails, doc: A stock caption that asks the player to call heads or tails.}
  HINTMSG_DICE: {label: Choose a die result, doc: A stock caption that asks the player to choose a die result.}
  HINTMSG_CARDTYPE: {label: Choose a kind of card, doc: A stock caption that asks the player to choose a kind of card.}
  HINTMSG_OPTION: {label: Choose an option, doc: A stock caption that asks the player to choose an option.}
  HINTMSG_RESOLVEEFFECT: {label: Choose an effect to activate or resolve, doc: A stock caption that asks the player to choose an effect to activate or resolve.}
  HINTMSG_SELECT: {label: Make a choice, doc: A stock caption that asks the player to make a choice.}
  HINTMSG_POSITION: {label: Choose a battle position, doc: The caption for choosing a position. Choosing the monsters is `HINTMSG_POSCHANGE`.}
  HINTMSG_ATTRIBUTE: {label: Declare an Attribute, doc: A stock caption that asks the player to declare an Attribute.}
  HINTMSG_RACE: {label: Declare a Type, doc: A stock caption that asks the player to declare a Type.}
  HINTMSG_CODE: {label: Declare a card name, doc: A stock caption that asks the player to declare a card name.}
  HINTMSG_NUMBER: {label: Choose a number, doc: A stock caption that asks the player to choose a number.}
  HINTMSG_LVRANK: {label: Declare a Level, doc: A stock caption that asks the player to declare a Level.}
  HINTMSG_RESOLVECARD: {label: Choose a card whose effect resolves, doc: A stock caption that asks the player to choose a card whose effect resolves.}
  HINTMSG_ZONE: {label: Choose a zone for the card, doc: A stock caption that asks the player to choose a zone for the card.}
  HINTMSG_DISABLEZONE: {label: Choose zones to make unusable, doc: A stock caption that asks the player to choose zones to make unusable.}
  HINTMSG_TOZONE: {label: Choose a zone to move to, doc: A stock caption that asks the player to choose a zone to move to.}
  HINTMSG_COUNTER: {label: Choose cards to place counters on, doc: A stock caption that asks the player to choose cards to place counters on.}
  HINTMSG_DISABLE: {label: Choose cards to negate, doc: A stock caption that asks the player to choose cards to negate.}
  HINTMSG_OPERATECARD: {label: Choose cards to act on, doc: A stock caption that asks the player to choose cards to act on.}
  HINTMSG_FIELD_FIRST: {label: "Choose cards on the field, or cancel to look elsewhere", doc: "A stock caption that asks the player to choose cards on the field, or cancel to look elsewhere."}
  HINTMSG_MAXSUMMON: {label: Maximum Summon, doc: The description of the Maximum Summon procedure.}
  HINTMSG_MAXMATERIAL: {label: Choose the monsters for the Maximum Summon, doc: The caption for picking the left and right pieces from the hand.}
  HINTMSG_FUSION_MATERIAL: {label: Choose materials for the Fusion Summon, doc: The caption that the Rush Fusion procedure shows.}
  HINTMSG_RITUAL_MATERIAL: {label: Choose materials for the Ritual Summon, doc: The caption that the Rush Ritual procedure shows.}
  HINTMSG_OPERATE_COUNT: {label: Choose how many, doc: The caption that Rush helpers show when a player chooses a number of cards.}
  HINTMSG_FILP_TURN: {label: Flipped this turn, doc: "The note shown on a monster that has `FLAG_FLIP_TURN`. The library spells the name FILP, not FLIP."}
  HINTMSG_ANNOUNCE_MONSTER: {label: Declare an ordinary monster, doc: A Rush string for declaring a monster that is not a Legend Card.}
  HINTMSG_ANNOUNCE_LEGEND: {label: Declare a Legend monster, doc: A Rush string for declaring a monster that is a Legend Card.}
  HINTMSG_SUMMON_TURN: {label: Normal Summoned this turn, doc: The note that the Rush rules show on a monster after its Normal Summon.}
  HINTMSG_SPSUMMON_TURN: {label: Special Summoned this turn, doc: The note that the Rush rules show on a monster after its Special Summon.}
  HINTMSG_EFFECT_USED: {label: Effect already used, doc: The note that the Rush rules show on a card whose effect has resolved this turn.}
