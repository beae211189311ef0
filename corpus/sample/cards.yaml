# The sample set. strings[n] is the prompt that aux.Stringid(id,n) shows.
# Ritual Monsters are also typed "fusion", as in real Rush data, which puts them in the Extra Deck.
format: 1
cards:

  # Lanternwick: Spellcasters who keep a town's lamps lit, and their Rituals
  - id: 199000001
    set: RD/SMP1-EN001
    name: Lanternwick Apprentice
    type: [monster, normal]
    race: spellcaster
    attribute: light
    level: 3
    atk: 1100
    def: 500
    text: |-
      She has lit nine hundred lamps and singed only four hats. The guild calls this promising.
  - id: 199000002
    set: RD/SMP1-EN002
    name: Lanternwick Watchman
    type: [monster, normal]
    race: spellcaster
    attribute: fire
    level: 4
    atk: 1500
    def: 500
    text: |-
      He calls the hour from the bell tower. When the fog is thick, something calls it back.
  - id: 199000003
    set: RD/SMP1-EN003
    name: Aldous the First Lamplighter
    type: [monster, normal, legend]
    race: spellcaster
    attribute: light
    level: 7
    atk: 2500
    def: 2000
    text: |-
      Every flame in Lanternwick was lit from another, and that one from another, all the way back to the match in his pocket.
  - id: 199000004
    set: RD/SMP1-EN004
    name: Lanternwick Spark Sweeper
    type: [monster, effect]
    race: spellcaster
    attribute: fire
    level: 2
    atk: 600
    def: 500
    text: |-
      [REQUIREMENT]
      During the turn you Normal Summoned this card, send 1 card from your hand to the GY.
      [EFFECT]
      Draw 1 card.
    strings:
      - Draw 1 card
  - id: 199000005
    set: RD/SMP1-EN005
    name: Lanternwick Wick Trimmer
    type: [monster, effect]
    race: spellcaster
    attribute: fire
    level: 4
    atk: 1300
    def: 500
    text: |-
      [REQUIREMENT]
      Send the top card of your Deck to the GY.
      [EFFECT]
      This card gains 400 ATK until the end of this turn.
    strings:
      - Gain 400 ATK
  - id: 199000006
    set: RD/SMP1-EN006
    name: Lanternwick Moth Charmer
    type: [monster, effect]
    race: spellcaster
    attribute: dark
    level: 3
    atk: 900
    def: 1200
    text: |-
      [REQUIREMENT]
      You Normal Summoned this card this turn.
      [EFFECT]
      Special Summon 1 Level 4 or lower Spellcaster Normal Monster from your GY face-up.
    strings:
      - Special Summon a Spellcaster from your GY
  - id: 199000007
    set: RD/SMP1-EN007
    name: Lanternwick Oil Merchant
    type: [monster, effect]
    race: spellcaster
    attribute: fire
    level: 4
    atk: 1200
    def: 1400
    text: |-
      [REQUIREMENT]
      Send the top 2 cards of your Deck to the GY.
      [EFFECT]
      Apply 1 of these effects.
      - Gain 600 LP.
      - If your opponent controls a monster, inflict 300 damage to them.
    strings:
      - Gain LP or inflict damage
      - Gain 600 LP
      - Inflict 300 damage
  - id: 199000008
    set: RD/SMP1-EN008
    name: Lanternwick Glassblower
    type: [monster, effect]
    race: spellcaster
    attribute: fire
    level: 3
    atk: 1000
    def: 500
    text: |-
      [REQUIREMENT]
      Reveal 1 Spellcaster monster in your hand.
      [EFFECT]
      Increase this card's Level by the revealed monster's Level until the end of this turn.
    strings:
      - Increase this card's Level
  - id: 199000009
    set: RD/SMP1-EN009
    name: Lanternwick Archivist
    type: [monster, effect]
    race: spellcaster
    attribute: light
    level: 4
    atk: 1000
    def: 1600
    text: |-
      [REQUIREMENT]
      During the turn you Normal Summoned this card, pay 500 LP.
      [EFFECT]
      Add 1 "Vigil of a Thousand Lamps" or "Rite of the Last Candle" from your GY to your hand.
    strings:
      - Add a Ritual Spell from your GY to your hand
  - id: 199000010
    set: RD/SMP1-EN010
    name: Lanternwick Understudy
    type: [monster, effect]
    race: spellcaster
    attribute: light
    level: 2
    atk: 500
    def: 500
    text: |-
      [CONTINUOUS EFFECT]
      This card's name becomes "Lanternwick Apprentice" while in the GY.
  - id: 199000011
    set: RD/SMP1-EN011
    name: Lanternwick Beacon Keeper
    type: [monster, effect]
    race: spellcaster
    attribute: light
    level: 6
    atk: 1800
    def: 1500
    text: |-
      [CONTINUOUS EFFECT]
      Other face-up Spellcaster monsters you control gain 300 ATK and DEF.
  - id: 199000012
    set: RD/SMP1-EN012
    name: Lanternwick Shadow Puppeteer
    type: [monster, effect]
    race: spellcaster
    attribute: dark
    level: 5
    atk: 1600
    def: 500
    text: |-
      [REQUIREMENT]
      Send 1 Spellcaster monster from your hand to the GY.
      [EFFECT]
      Choose up to 2 face-up monsters your opponent controls. They lose 500 ATK until the end of this turn.
    strings:
      - Weaken your opponent's monsters
      - Select up to 2 monsters to lose 500 ATK
  - id: 199000013
    set: RD/SMP1-EN013
    name: Lanternwick Herald of Dawn
    type: [monster, effect, fusion, ritual]
    race: spellcaster
    attribute: light
    level: 7
    atk: 2400
    def: 2000
    text: |-
      Ritual Summon this card with "Vigil of a Thousand Lamps" or "Rite of the Last Candle".
      [REQUIREMENT]
      Shuffle 2 Spellcaster monsters from your GY into the Deck.
      [EFFECT]
      Gain 1000 LP.
    strings:
      - Gain 1000 LP
  - id: 199000014
    set: RD/SMP1-EN014
    name: Lanternwick Midnight Sovereign
    type: [monster, effect, fusion, ritual]
    race: spellcaster
    attribute: dark
    level: 8
    atk: 2800
    def: 2200
    text: |-
      Ritual Summon this card with "Vigil of a Thousand Lamps" or "Rite of the Last Candle".
      [REQUIREMENT]
      Pay 1000 LP.
      [EFFECT]
      Destroy 1 monster your opponent controls that is face-down or Level 6 or lower.
    strings:
      - Destroy a monster
  - id: 199000015
    set: RD/SMP1-EN015
    name: Vigil of a Thousand Lamps
    type: [spell, ritual]
    text: |-
      [REQUIREMENT]
      None
      [EFFECT]
      Ritual Summon 1 "Lanternwick Herald of Dawn" or "Lanternwick Midnight Sovereign" by sending face-up monsters you control to the GY whose total Levels equal or exceed its original Level.
  - id: 199000016
    set: RD/SMP1-EN016
    name: Rite of the Last Candle
    type: [spell, ritual]
    text: |-
      [REQUIREMENT]
      None
      [EFFECT]
      Ritual Summon 1 Spellcaster Ritual Monster by sending Spellcaster monsters from your hand or field to the GY whose total Levels exactly equal its original Level. Then, if "Lanternwick Apprentice" was a material, you can draw 1 card.
    strings:
      - Draw 1 card?
  - id: 199000017
    set: RD/SMP1-EN017
    name: Borrowed Light
    type: [spell]
    text: |-
      [REQUIREMENT]
      Send 1 card from your hand to the GY.
      [EFFECT]
      Choose 1 face-up LIGHT or FIRE monster you control. It gains 800 ATK until the end of this turn.
    strings:
      - Select a monster to gain 800 ATK
  - id: 199000018
    set: RD/SMP1-EN018
    name: Relight the Lamps
    type: [spell]
    text: |-
      [REQUIREMENT]
      Your LP are at least 1000 lower than your opponent's.
      [EFFECT]
      Send the top 3 cards of your Deck to the GY. If a Spellcaster monster was among them, you can Special Summon 1 "Aldous the First Lamplighter" or "Lanternwick Apprentice" from your GY face-up.
    strings:
      - Special Summon a monster from your GY?
  - id: 199000019
    set: RD/SMP1-EN019
    name: Lanternwick Market Square
    type: [spell, field]
    text: |-
      [REQUIREMENT]
      None
      [EFFECT]
      While this card is face-up in the Field Zone, face-up Spellcaster monsters with 500 original DEF gain 400 ATK.
  - id: 199000020
    set: RD/SMP1-EN020
    name: Lamplighter's Pole
    type: [spell, equip]
    text: |-
      [REQUIREMENT]
      Equip only to a face-up Spellcaster monster you control.
      [EFFECT]
      The equipped monster gains 200 ATK for each Ritual Spell in your GY.
  - id: 199000021
    set: RD/SMP1-EN021
    name: Lights Out!
    type: [trap]
    text: |-
      [REQUIREMENT]
      When an opponent's monster declares an attack, if you control a face-up monster with 500 DEF.
      [EFFECT]
      The attacking monster loses 700 ATK until the end of this turn.
  - id: 199000022
    set: RD/SMP1-EN022
    name: Afterglow
    type: [trap]
    text: |-
      [REQUIREMENT]
      When a Spellcaster monster you control is destroyed by battle.
      [EFFECT]
      Draw 1 card. Then, if "Aldous the First Lamplighter" is in your GY, gain 500 LP.
  - id: 199000023
    set: RD/SMP1-EN023
    name: Lanternwick Wick Trimmer
    alias: 199000005
    type: [monster, effect]
    race: spellcaster
    attribute: fire
    level: 4
    atk: 1300
    def: 500
    text: |-
      [REQUIREMENT]
      Send the top card of your Deck to the GY.
      [EFFECT]
      This card gains 400 ATK until the end of this turn.
    strings:
      - Gain 400 ATK

  # Stormroost: Dragons and birds that nest in thunderheads, and their Fusions
  - id: 199000024
    set: RD/SMP1-EN024
    name: Stormroost Hatchling
    type: [monster, normal]
    race: dragon
    attribute: wind
    level: 2
    atk: 700
    def: 400
    text: |-
      It hatched during a thunderclap and has been trying to make the same noise ever since.
  - id: 199000025
    set: RD/SMP1-EN025
    name: Stormroost Kestrel
    type: [monster, normal]
    race: windbeast
    attribute: wind
    level: 4
    atk: 1500
    def: 800
    text: |-
      It flies a mile ahead of the storm. Farmers who see it bring the washing in.
  - id: 199000026
    set: RD/SMP1-EN026
    name: Stormroost Elder Dragon
    type: [monster, normal]
    race: dragon
    attribute: wind
    level: 7
    atk: 2400
    def: 1700
    text: |-
      Sailors took it for a cloud bank and steered by it for thirty years. It did not like to move.
  - id: 199000027
    set: RD/SMP1-EN027
    name: Stormroost Nest Guard
    type: [monster, effect]
    race: windbeast
    attribute: wind
    level: 3
    atk: 800
    def: 1500
    text: |-
      [REQUIREMENT]
      If you control a face-up Level 7 or higher Dragon monster, change this Attack Position card to face-up Defense Position.
      [EFFECT]
      Draw 1 card.
    strings:
      - Draw 1 card
  - id: 199000028
    set: RD/SMP1-EN028
    name: Stormroost Thunder Caller
    type: [monster, effect]
    race: windbeast
    attribute: light
    level: 4
    atk: 1200
    def: 1000
    text: |-
      [REQUIREMENT]
      Send this face-up card from your field to the GY.
      [EFFECT]
      Special Summon 1 Level 7 or higher Dragon monster from your hand face-up. Your monsters cannot attack this turn, except Dragon monsters.
    strings:
      - Special Summon a Dragon from your hand
      - Only Dragon monsters can attack this turn
  - id: 199000029
    set: RD/SMP1-EN029
    name: Stormroost Matchmaker
    type: [monster, effect]
    race: dragon
    attribute: wind
    level: 4
    atk: 1400
    def: 600
    text: |-
      [REQUIREMENT]
      During the turn you Normal Summoned this card, send the top card of your Deck to the GY.
      [EFFECT]
      Gain 300 LP. Then, you can Fusion Summon by sending face-up monsters you control to the GY as material, including this card.
    strings:
      - Gain LP and Fusion Summon
      - Fusion Summon?
  - id: 199000030
    set: RD/SMP1-EN030
    name: Stormroost Bonepicker
    type: [monster, effect]
    race: windbeast
    attribute: dark
    level: 5
    atk: 1500
    def: 1200
    text: |-
      [REQUIREMENT]
      Pay 800 LP.
      [EFFECT]
      Send the top 2 cards of your Deck to the GY. Then, you can Fusion Summon a Dragon monster by shuffling monsters from your field and WIND monsters from your GY into the Deck as material.
    strings:
      - Send cards to the GY and Fusion Summon
      - Fusion Summon?
  - id: 199000031
    set: RD/SMP1-EN031
    name: Stormroost Skydiver
    type: [monster, effect]
    race: dragon
    attribute: wind
    level: 6
    atk: 1900
    def: 1000
    text: |-
      [REQUIREMENT]
      Send 1 other face-up WIND monster you control to the GY.
      [EFFECT]
      Until the end of this turn, this card gains 600 ATK and inflicts piercing battle damage.
    strings:
      - Gain ATK and piercing damage
      - Inflicts piercing battle damage
  - id: 199000032
    set: RD/SMP1-EN032
    name: Stormroost Weathervane
    type: [monster, effect]
    race: windbeast
    attribute: wind
    level: 1
    atk: 300
    def: 300
    text: |-
      [REQUIREMENT]
      You Normal Summoned this card this turn.
      [EFFECT]
      Change the battle position of 1 monster your opponent controls. (Attack Position becomes face-up Defense Position; Defense Position becomes face-up Attack Position.)
    strings:
      - Change a monster's battle position
  - id: 199000033
    set: RD/SMP1-EN033
    name: Stormroost Anvilcloud Dragon
    type: [monster, effect]
    race: dragon
    attribute: light
    level: 8
    atk: 2500
    def: 2000
    text: |-
      [CONTINUOUS EFFECT]
      This card cannot be destroyed by your opponent's Trap effects.
  - id: 199000034
    set: RD/SMP1-EN034
    name: Galewing, Pride of Stormroost
    type: [monster, fusion]
    race: dragon
    attribute: wind
    level: 6
    atk: 2200
    def: 1400
    text: |-
      "Stormroost Hatchling" + "Stormroost Kestrel"
  - id: 199000035
    set: RD/SMP1-EN035
    name: Stormroost Tempest Monarch
    type: [monster, effect, fusion]
    race: dragon
    attribute: wind
    level: 9
    atk: 3100
    def: 2400
    text: |-
      "Stormroost Elder Dragon" + 1 Winged Beast monster
      [REQUIREMENT]
      Send 2 cards from your hand to the GY.
      [EFFECT]
      This card can make a second attack this turn.
    strings:
      - Attack twice this turn
      - Can attack twice
  - id: 199000036
    set: RD/SMP1-EN036
    name: Stormroost Twin Squall
    type: [monster, effect, fusion]
    race: dragon
    attribute: wind
    level: 7
    atk: 2300
    def: 1800
    text: |-
      2 Level 4 or lower WIND monsters
      [REQUIREMENT]
      Shuffle 1 to 3 monsters from your GY into the Deck.
      [EFFECT]
      Inflict 200 damage to your opponent for each monster shuffled to meet the requirement.
    strings:
      - Inflict damage
  - id: 199000037
    set: RD/SMP1-EN037
    name: Stormroost Eye of the Hurricane
    type: [monster, effect, fusion]
    race: dragon
    attribute: light
    level: 10
    atk: 3500
    def: 3000
    text: |-
      "Stormroost Elder Dragon" + "Stormroost Anvilcloud Dragon" + "Stormroost Hatchling"
      These materials cannot be substituted, and this card cannot be Fusion Summoned without them.
      [REQUIREMENT]
      Send the top 3 cards of your Deck to the GY.
      [EFFECT]
      Return up to 2 Spells or Traps your opponent controls to the hand.
    strings:
      - Return Spells and Traps to the hand
  - id: 199000038
    set: RD/SMP1-EN038
    name: Saint Elmo's Dragon Rider
    type: [monster, effect, fusion]
    race: spellcaster
    attribute: light
    level: 8
    atk: 2600
    def: 2100
    text: |-
      ("Lanternwick Apprentice" or "Lanternwick Watchman") + "Stormroost Elder Dragon"
      [REQUIREMENT]
      Reveal 1 Dragon or Spellcaster monster in your hand.
      [EFFECT]
      This card gains 500 ATK and DEF until the end of your opponent's next turn.
    strings:
      - Gain 500 ATK and DEF
  - id: 199000039
    set: RD/SMP1-EN039
    name: Meeting of the Winds
    type: [spell]
    text: |-
      [REQUIREMENT]
      None
      [EFFECT]
      Fusion Summon by sending monsters from your hand or field to the GY as material.
  - id: 199000040
    set: RD/SMP1-EN040
    name: Updraft Fusion
    type: [spell]
    text: |-
      [REQUIREMENT]
      Pay 500 LP.
      [EFFECT]
      Fusion Summon a WIND monster by sending face-up monsters you control to the GY as material.
  - id: 199000041
    set: RD/SMP1-EN041
    name: Ancestral Storm Fusion
    type: [spell]
    text: |-
      [REQUIREMENT]
      You control a face-up Level 7 or higher Dragon monster.
      [EFFECT]
      Fusion Summon by shuffling face-up monsters you control and Dragon or Winged Beast monsters from your GY into the Deck as material, with exactly 1 material from the GY. Your Level 6 or lower monsters cannot attack this turn.
    strings:
      - Level 6 or lower monsters cannot attack this turn
  - id: 199000042
    set: RD/SMP1-EN042
    name: Stormroost Eyrie
    type: [spell, field]
    text: |-
      [REQUIREMENT]
      None
      [EFFECT]
      While this card is face-up in the Field Zone, you can Fusion Summon a Dragon monster with "Meeting of the Winds" by shuffling WIND monsters from your GY into the Deck as material instead.
    strings:
      - Use materials from your GY (Stormroost Eyrie)
  - id: 199000043
    set: RD/SMP1-EN043
    name: The Long Migration
    type: [spell]
    text: |-
      [REQUIREMENT]
      None
      [EFFECT]
      Shuffle 3 WIND monsters with different names from your GY into the Deck. Then, you can draw 1 card.
    strings:
      - Draw 1 card?
  - id: 199000044
    set: RD/SMP1-EN044
    name: Under the Elder's Wing
    type: [spell]
    text: |-
      [REQUIREMENT]
      Send the top card of your Deck to the GY.
      [EFFECT]
      Choose 1 face-up Dragon monster you control that is a Fusion Monster or Level 7 or higher. It cannot be destroyed by your opponent's effects until the end of your opponent's next turn.
    strings:
      - Select a Dragon to protect
      - Cannot be destroyed by your opponent's effects
  - id: 199000045
    set: RD/SMP1-EN045
    name: Downburst
    type: [trap]
    text: |-
      [REQUIREMENT]
      When your opponent Normal or Special Summons a monster, send 1 WIND monster from your hand to the GY.
      [EFFECT]
      Change 1 face-up monster your opponent controls to face-down Defense Position.
  - id: 199000046
    set: RD/SMP1-EN046
    name: Lightning Strikes Twice
    type: [trap]
    text: |-
      [REQUIREMENT]
      When an opponent's monster declares an attack, shuffle 2 Dragon monsters from your GY into the Deck.
      [EFFECT]
      Inflict 400 damage to your opponent. Then, you can destroy 1 face-up monster they control with 1500 or less ATK.
    strings:
      - Destroy a monster?

  # Brasstide: clockwork salvagers of the sea floor
  - id: 199000047
    set: RD/SMP1-EN047
    name: Brasstide Deckhand
    type: [monster, normal]
    race: machine
    attribute: water
    level: 4
    atk: 1400
    def: 1200
    text: |-
      Its ship sank a century ago. Nobody has told it to stop, so the deck is spotless.
  - id: 199000048
    set: RD/SMP1-EN048
    name: Brasstide Pearl Diver
    type: [monster, effect]
    race: machine
    attribute: water
    level: 3
    atk: 1000
    def: 1000
    text: |-
      [REQUIREMENT]
      During the turn you Normal Summoned this card, send the top 2 cards of your Deck to the GY.
      [EFFECT]
      Add 1 Level 4 or lower Machine monster from your GY to your hand, except "Brasstide Pearl Diver".
    strings:
      - Add a Machine from your GY to your hand
  - id: 199000049
    set: RD/SMP1-EN049
    name: Brasstide Riveter
    type: [monster, effect]
    race: machine
    attribute: water
    level: 2
    atk: 400
    def: 1400
    text: |-
      [REQUIREMENT]
      Send this face-up card from your field to the GY.
      [EFFECT]
      Choose 1 face-up Machine monster you control. It gains 300 ATK and DEF while it stays face-up on the field.
    strings:
      - Reinforce a Machine
      - Select a Machine to gain 300 ATK and DEF
  - id: 199000050
    set: RD/SMP1-EN050
    name: Brasstide Hermit Crab
    type: [monster, effect]
    race: machine
    attribute: water
    level: 3
    atk: 600
    def: 1600
    text: |-
      [REQUIREMENT]
      Change this card's battle position.
      [EFFECT]
      This card gains 800 DEF until the end of your opponent's next turn.
    strings:
      - Gain 800 DEF
  - id: 199000051
    set: RD/SMP1-EN051
    name: Brasstide Quartermaster
    type: [monster, effect]
    race: cyborg
    attribute: water
    level: 5
    atk: 1600
    def: 1600
    text: |-
      [REQUIREMENT]
      Send 1 Machine monster from your hand to the GY.
      [EFFECT]
      Apply 1 of these effects.
      - Draw 1 card.
      - Special Summon 1 "Brasstide Deckhand" from your GY in face-up Defense Position.
    strings:
      - Draw or Special Summon
      - Draw 1 card
      - Special Summon "Brasstide Deckhand"
  - id: 199000052
    set: RD/SMP1-EN052
    name: Brasstide Dredger
    type: [monster, effect]
    race: machine
    attribute: earth
    level: 6
    atk: 1700
    def: 2000
    text: |-
      [REQUIREMENT]
      Pay 300 LP.
      [EFFECT]
      This card gains 300 ATK until the end of this turn. Then, you can send 1 other card you control to the GY. If you do, draw 1 card.
    strings:
      - Gain ATK, then trade a card
      - Send another card you control to the GY?
  - id: 199000053
    set: RD/SMP1-EN053
    name: Brasstide Scrap Reef
    type: [monster, effect]
    race: machine
    attribute: water
    level: 7
    atk: "?"
    def: 2200
    text: |-
      [CONTINUOUS EFFECT]
      This card's ATK is the number of Machine monsters in your GY x 400.
  - id: 199000054
    set: RD/SMP1-EN054
    name: Brasstide Admiral Nautilus
    type: [monster, effect]
    race: cyborg
    attribute: water
    level: 8
    atk: 2600
    def: 2300
    text: |-
      [REQUIREMENT]
      During the turn you Normal Summoned this card, if your opponent controls 2 or more monsters, send 1 other Machine monster you control to the GY.
      [EFFECT]
      Shuffle 1 face-up monster your opponent controls into the Deck, except a Legend Card or a monster in Maximum Mode.
    strings:
      - Shuffle a monster into the Deck
  - id: 199000055
    set: RD/SMP1-EN055
    name: Brasstide Leviathan Engine
    type: [monster, effect, fusion]
    race: machine
    attribute: water
    level: 9
    atk: 3000
    def: 2800
    text: |-
      "Brasstide Deckhand" + 1 Level 7 or higher Machine or Cyborg monster
      [CONTINUOUS EFFECT]
      Face-up monsters your opponent controls lose 400 ATK and DEF, except WATER monsters.
  - id: 199000056
    set: RD/SMP1-EN056
    name: Salvage Rights
    type: [spell, legend]
    text: |-
      [REQUIREMENT]
      Send 2 face-up monsters you control to the GY.
      [EFFECT]
      Draw 3 cards.
  - id: 199000057
    set: RD/SMP1-EN057
    name: Deepwater Welding
    type: [spell]
    text: |-
      [REQUIREMENT]
      None
      [EFFECT]
      Fusion Summon a Machine monster in face-up Defense Position by shuffling monsters you control and Machine monsters from your GY into the Deck as material. It gains 500 DEF until the end of your opponent's next turn.
  - id: 199000058
    set: RD/SMP1-EN058
    name: Depth Charge
    type: [spell]
    text: |-
      [REQUIREMENT]
      Shuffle 3 WATER monsters from your GY into the Deck.
      [EFFECT]
      Destroy 1 other Spell or Trap on the field.
  - id: 199000059
    set: RD/SMP1-EN059
    name: Sunken Drydock
    type: [spell, field]
    text: |-
      [REQUIREMENT]
      Send 1 card from your hand to the GY.
      [EFFECT]
      While this card is face-up in the Field Zone, face-up Machine and Cyborg monsters gain 300 ATK and DEF.
  - id: 199000060
    set: RD/SMP1-EN060
    name: Steam Harpoon
    type: [spell, equip]
    text: |-
      [REQUIREMENT]
      Pay 500 LP. Equip only to a face-up WATER monster.
      [EFFECT]
      The equipped monster gains 500 ATK and inflicts piercing battle damage.
  - id: 199000061
    set: RD/SMP1-EN061
    name: All Hands on Deck
    type: [trap]
    text: |-
      [REQUIREMENT]
      When an opponent's monster declares a direct attack.
      [EFFECT]
      Special Summon up to 2 Level 4 or lower Machine monsters from your hand or GY in face-up Defense Position.
  - id: 199000062
    set: RD/SMP1-EN062
    name: Undertow
    type: [trap]
    text: |-
      [REQUIREMENT]
      When your opponent Normal Summons a monster, if your LP are not higher than theirs.
      [EFFECT]
      Send the top card of your Deck to the GY. Then, you can choose 1 face-up Level 5 or higher monster your opponent controls. It loses 1000 ATK until the end of this turn.
    strings:
      - Weaken a monster?
      - Select a monster to lose 1000 ATK

  # The Cloudmist Teahouse: cards with Chinese names and text
  - id: 199000063
    set: RD/SMP1-EN063
    name: 云雾茶馆的小伙计
    type: [monster, normal]
    race: beast
    attribute: earth
    level: 3
    atk: 1200
    def: 600
    text: |-
      在山顶茶馆跑堂的小熊猫。一次能端八只茶碗，至今只打碎过七只。
  - id: 199000064
    set: RD/SMP1-EN064
    name: 云雾茶馆的老掌柜
    type: [monster, effect]
    race: beast
    attribute: earth
    level: 6
    atk: 1700
    def: 1900
    text: |-
      【条件】
      这张卡召唤的回合，支付500基本分才能发动。
      【效果】
      从自己墓地选1只「云雾茶馆的小伙计」表侧表示特殊召唤。
    strings:
      - 从墓地特殊召唤
  - id: 199000065
    set: RD/SMP1-EN065
    name: 云雾茶龙·碧螺
    type: [monster, effect, fusion, ritual]
    race: dragon
    attribute: water
    level: 9
    atk: 2700
    def: 2400
    text: |-
      用「唤龙的茶会」仪式召唤。
      【条件】
      把1张手卡送去墓地才能发动。
      【效果】
      自己回复800基本分。那之后，自己可以抽1张。
    strings:
      - 回复基本分
      - 是否抽1张卡？
  - id: 199000066
    set: RD/SMP1-EN066
    name: 唤龙的茶会
    type: [spell, ritual]
    text: |-
      【条件】
      无
      【效果】
      直到等级合计变成和仪式召唤的怪兽的原本等级相同为止，把自己手卡·场上的兽族怪兽作为素材送去墓地，把1只「云雾茶龙·碧螺」仪式召唤。
  - id: 199000067
    set: RD/SMP1-EN067
    name: 一壶浓茶
    type: [spell]
    text: |-
      【条件】
      从自己卡组上面把1张卡送去墓地才能发动。
      【效果】
      选自己场上1只表侧表示的兽族或者龙族怪兽。那只怪兽的攻击力直到回合结束时上升600。
    strings:
      - 请选择要上升攻击力的怪兽

  # A reprint whose script loads the original's
  - id: 199000068
    set: RD/SMP1-EN068
    name: Lanternwick Spark Sweeper
    alias: 199000004
    type: [monster, effect]
    race: spellcaster
    attribute: fire
    level: 2
    atk: 600
    def: 500
    text: |-
      [REQUIREMENT]
      During the turn you Normal Summoned this card, send 1 card from your hand to the GY.
      [EFFECT]
      Draw 1 card.
    strings:
      - Draw 1 card

  # Teaching examples: each script holds one marked mistake
  - id: 199000069
    set: RD/SMP1-EN069
    name: Forgetful Lamplighter
    type: [monster, effect]
    race: spellcaster
    attribute: fire
    level: 2
    atk: 800
    def: 200
    text: |-
      [REQUIREMENT]
      Pay 200 LP.
      [EFFECT]
      Inflict 300 damage to your opponent.
    strings:
      - Inflict 300 damage
  - id: 199000070
    set: RD/SMP1-EN070
    name: Counting Unhatched Dragons
    type: [spell]
    text: |-
      [REQUIREMENT]
      None
      [EFFECT]
      You can draw 1 card. If you do, gain 500 LP.
    strings:
      - Draw 1 card?
  - id: 199000071
    set: RD/SMP1-EN071
    name: Brasstide Overwound Spring
    type: [monster, effect]
    race: machine
    attribute: water
    level: 1
    atk: 200
    def: 200
    text: |-
      [REQUIREMENT]
      Pay 200 LP.
      [EFFECT]
      This card gains 1000 ATK until the end of this turn.
    strings:
      - Gain 1000 ATK
  - id: 199000072
    set: RD/SMP1-EN072
    name: Misprinted Ember
    type: [spell]
    text: |-
      [REQUIREMENT]
      Send 1 card from your hand to the GY.
      [EFFECT]
      Inflict 700 damage to your opponent.
