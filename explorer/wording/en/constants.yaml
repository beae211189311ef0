# Words for constants, in place of the labels in the contracts.
CHAININFO_TRIGGERING_LOCATION: the location
CHAININFO_TRIGGERING_PLAYER: the player
COIN_HEADS: heads
COIN_TAILS: tails
EFFECT_CANNOT_BE_LINK_MATERIAL: it cannot be Link Material
EFFECT_CANNOT_BE_SYNCHRO_MATERIAL: it cannot be Synchro Material
EFFECT_CANNOT_BE_XYZ_MATERIAL: it cannot be Xyz Material
EFFECT_CANNOT_BP: the Battle Phase cannot be conducted
EFFECT_CANNOT_TO_DECK: it cannot be returned to the Deck
EFFECT_CANNOT_TO_HAND: it cannot be added to the hand
EFFECT_CHANGE_TYPE: its card type changes
EFFECT_DESTROY_REPLACE: a card would be destroyed
EFFECT_EXTRA_SUMMON_COUNT: it can be Normal Summoned in addition
EFFECT_FLAG_CARD_TARGET: targets a card
EFFECT_IS_LEGEND: it is treated as a Legend Card
EFFECT_MUST_ATTACK: it must attack
EFFECT_REMAIN_FIELD: it stays on the field
EFFECT_SELF_DESTROY: it is destroyed
EFFECT_SKIP_BP: the Battle Phase is skipped
EFFECT_TRAP_ACT_IN_HAND: it can be activated from the hand
EFFECT_TRAP_ACT_IN_SET_TURN: it can be activated in the turn that it is Set
EVENT_BATTLED: damage has been calculated
EVENT_BATTLE_CONFIRM: damage calculation is next
EVENT_BATTLE_DAMAGE: a player takes battle damage
EVENT_BATTLE_START: the Damage Step starts
EVENT_BECOME_TARGET: a card is targeted by an effect
EVENT_BE_BATTLE_TARGET: a monster is targeted for an attack
EVENT_BE_MATERIAL: a card is used as material
EVENT_CHAIN_DISABLED: an effect is negated
EVENT_CHAIN_SOLVED: a chain link has resolved
EVENT_CHANGE_POS: a monster changes its battle position
EVENT_DISCARD: a card is discarded
EVENT_EQUIP: a card is equipped
EVENT_FLIP: a monster is flipped face-up
EVENT_FLIP_SUMMON: a monster would be Flip Summoned
EVENT_FLIP_SUMMON_SUCCESS: a monster is Flip Summoned
EVENT_LEAVE_FIELD: a card leaves the field
EVENT_LEAVE_FIELD_P: a card is about to leave the field
EVENT_PRE_BATTLE_DAMAGE: battle damage is about to be inflicted
EVENT_PRE_DAMAGE_CALCULATE: damage is about to be calculated
EVENT_RECOVER: a player gains LP
EVENT_RELEASE: a monster is Tributed
EVENT_REMOVE: a card is banished
EVENT_SPSUMMON: a monster would be Special Summoned
EVENT_SSET: a Spell or Trap is Set
EVENT_SUMMON: a monster would be Normal Summoned
FLAG_CANNOT_ATTACK_NEXT_TURN: for being unable to attack next turn
FLAG_CANNOT_ATTACK_UNTIL_NEXT_TURN: for being unable to attack until next turn
LOCATION_MMZONE: Main Monster Zone
LOCATION_STZONE: Spell & Trap Zone
PHASE_BATTLE: Battle Phase
RACE_HIGHDRAGON: High Dragon
RACE_OMEGAPSYCHIC: Omega Psychic
RACE_PSYCHIC: Psychic
RACE_WINGEDBEAST: Winged Beast
STATUS_ATTACK_CANCELED: stopped from attacking
STATUS_CHAINING: being activated
STATUS_DESTROY_CONFIRMED: about to be destroyed
STATUS_EFFECT_ENABLED: ready to apply its effects
STATUS_LEAVE_CONFIRMED: about to leave the field
STATUS_OPPO_BATTLE: battling an opposing monster
SUMMON_TYPE_TRIBUTE: Tribute Summon
