# Tests of one card. `says` starts with a verb in the singular, so that the grammar can negate it.
able_to_change_controler: is allowed to change control
able_to_deck: can be returned to the Deck
able_to_deck_as_cost: can be returned to the Main Deck as a cost
able_to_deck_or_extra_as_cost: can be returned to the Deck as a cost
able_to_extra: can be returned to the Extra Deck
able_to_extra_as_cost: can be returned to the Extra Deck as a cost
able_to_grave: can be sent to the GY
able_to_grave_as_cost: can be sent to the GY as a cost
able_to_hand: can be added to the hand
able_to_hand_as_cost: can be returned to the hand as a cost
able_to_hand_or_extra_as_cost: can return to the hand or Extra Deck as a cost
able_to_remove: can be banished
able_to_remove_as_cost: can be banished as a cost
add_counter(counter, count): can receive {count} of counter {hex(counter)}
advance_summon_turn: was Tribute Summoned this turn
all_column: is in a full column
all_reasons(reason): was last moved for every reason among {reason}
all_types(type): has every card type among {type}
among(g): is among {g}
announce_fusion_material_code(target): can take the name of a Fusion Material of {target}
announce_type: has the declared card type
archetype(set): {slot: after, word: "of archetype {hex(set)}", says: "is of archetype {hex(set)}"}
atk(...): {slot: with, word: "{...} ATK", says: "has {n(...)} ATK"}
atk_at_least(atk): {slot: with, word: "{atk} or more ATK", says: "has {n(atk)} or more ATK"}
atk_at_most(atk): {slot: with, word: "{atk} or less ATK", says: "has {n(atk)} or less ATK"}
attach_attack_all: can be given an attack on every monster
attach_attack_not_chain_trap: can be given attacks that bar Traps
attach_battle_indes: can be given protection from destruction by battle
attach_cannot_trigger: is not already stopped from activating
attach_direct_attack: can be given a direct attack
attach_disable_continuous: has a Continuous Effect left to negate
attach_double_tribute: can be made to count as 2 Tributes
attach_effect_indes: can be given more protection from destruction by effects
attach_extra_attack(value): can be given more attacks ({value} extra)
attach_extra_attack_monster(value): can be given more attacks on monsters ({value} extra)
attach_opponent_tribute(player): can be made usable as {whose(player)} Tribute
attach_pierce: can be given piercing damage
attach_triple_tribute: can be made to count as 3 Tributes
attack: is not forbidden to attack
attack_position: {slot: state, word: Attack Position, says: is in Attack Position}
attackable: can attack
attribute(attribute): {slot: attribute, word: "{attribute}", non: "non-{attribute}", says: "is {attribute}"}
base_atk(atk): has an original ATK of {atk}
base_def(def): has an original DEF of {def}
base_defense(def): has {def} original DEF
be_added_or_summoned(position): can be added to the hand or Special Summoned[ in {position}]
be_affected: can be affected by the effect
be_battle_target(attacker): can be attacked by {attacker}
be_disabled_by_effect: can have its effects negated
be_effect_target: can be targeted
be_fusion_material: can be used as Fusion Material
be_link_material: can be used as Link Material
be_placed_on_field: can be placed on the field
be_revealed: {says: is not revealed yet, denies: is revealed}
be_ritual_material: can be Ritual Material
be_special_summoned(position, side): can be Special Summoned[ in {position}][ to {whose(side)} field]
be_synchro_material: can be used as Synchro Material
be_union_fusion_material(code): can count as 2 Fusion Materials that include {code}
be_union_fusion_material2(code1, code2): can count as both {code1} and {code2} for a Fusion Summon
be_xyz_material: can be used as Xyz Material
can_be_double_fusion_material(code): can count as 2 Fusion Materials for {code}
can_change_attack_target: can attack 2 or more different monsters
can_double_tribute(target): counts as 2 Tributes for {target}
can_turn_set: can be turned face-down
card_type(type): {slot: type, word: "{type}", non: "non-{type}", says: "has the card type {type}"}
chain_attackable: can attack again in a row
change_code(code): is not named {code}
change_def: can have its DEF changed
change_position: can change battle position
change_race(race): can be changed to {race}
check_equip_target(target): can be equipped to {target}
check_fusion_material: has the Fusion Materials it needs
check_fusion_substitute: can stand in for a named Fusion Material
check_remove_overlay_card(count): can have {count} of its materials detached
check_union_target(target): can be equipped to {target} as a Union monster
check_unique_on_field: is allowed on the field by "you can only control 1" limits
code_listed(code): mentions {code}
controler_can_be_changed: can change control
controller(player): is controlled by {player}
def(...): {slot: with, word: "{...} DEF", says: "has {n(...)} DEF"}
def_at_least(def): {slot: with, word: "{def} or more DEF", says: "has {n(def)} or more DEF"}
def_at_most(def): {slot: with, word: "{def} or less DEF", says: "has {n(def)} or less DEF"}
defense_position: {slot: state, word: Defense Position, says: is in Defense Position}
destructable: can be destroyed
direct_attacked: has attacked directly this turn
disabled: has its effects negated
discardable: can be discarded
double_tribute: can count as 2 Tributes
dual_state: has its Gemini effects
extra_deck_monster: is an Extra Deck monster
extra_link_state: is Extra Linked
face_down: {slot: state, word: face-down, non: face-up, says: is face-down, denies: is face-up}
fits_selection: fits with the other cards that are chosen
face_up: {slot: state, word: face-up, non: face-down, says: is face-up, denies: is face-down}
faceup_ex: is (face-up, or in the hand, Deck or GY)
flip_main_phase: was flipped face-up this Main Phase
forbidden: is forbidden from being used
free_to_leave_grave: is not held in the GY by another card's effect
fusion_summonable_card: is a monster that can be Fusion Summoned
has_card_target(target): is targeting {target}
has_continuous_effect: has a Continuous Effect
has_defense: has DEF
has_level: has a Level
have_counter(counter): can hold counter {hex(counter)}
legend: {slot: state, word: Legend, non: non-Legend, says: is a Legend Card}
level(...): {slot: level, word: "Level {...}", says: "is Level {n(...)}"}
level_at_least(level): {slot: level, word: "Level {level} or higher", says: "is Level {n(level)} or higher"}
level_at_most(level): {slot: level, word: "Level {level} or lower", says: "is Level {n(level)} or lower"}
level_between(least, most): {slot: level, word: "Level {least} to {most}", says: "is Level {least} to {most}"}
link(...): {slot: level, word: "Link-{...}", says: "has the Link Rating {...}"}
link_at_least(rating): {slot: level, word: "Link-{rating} or higher", says: "is Link-{n(rating)} or higher"}
link_at_most(rating): {slot: level, word: "Link-{rating} or lower", says: "is Link-{n(rating)} or lower"}
link_marker(marker): has the Link Arrow {marker}
link_state: is linked
link_summonable: can be Link Summoned
location(location): is in the {location}
m_setable: can be Normal Set
material_list_code(code): lists {code} as material
material_name(...): {slot: after, word: "named {...} as material", says: "is named {...} as material"}
maximum_center: is the center of a monster in Maximum Mode
maximum_mode: is in Maximum Mode
name(...): {slot: after, word: "named {...}", says: "is named {...}"}
negate_any_filter: is face-up with effects to negate
negate_effect_monster_filter: is a face-up Effect Monster not yet negated
negate_monster_filter: is a face-up monster with effects to negate
non_attribute(attribute): has an Attribute other than {attribute}
normal_spell: is a Normal Spell
not_tuner: can count as a non-Tuner
on_field: is on the field
original_attribute(attribute): has {attribute} as its original Attribute
original_level(level): has {n(level)} as its original Level
original_name(...): was originally named {...}
original_race(race): has {race} as its original Type
original_set_card(...): was originally in archetype {hex(...)}
original_type(type): has {type} as its original card type
other_attribute(attribute): {slot: attribute, word: "non-{attribute}", says: "is a monster that is not {attribute}"}
other_race(race): {slot: race, word: "non-{race}", says: "is a monster whose Type is not {race}"}
field_zone: is in the Field Zone
outer_zone: {says: is in the Field Zone or an Extra Monster Zone, denies: is not in the Field Zone or an Extra Monster Zone}
overlay: can be attached as material
owner(player): is owned by {player}
passes(code): {says: "passes {code}", denies: "fails {code}"}
position(position): {slot: state, word: "{position}", says: "is in {position}"}
previous_attack(atk): had {atk} ATK on the field
previous_attack_above(atk): had {atk} or more ATK on the field
previous_attribute(attr): was {attr} on the field
previous_controller(player): was controlled by {player}
previous_level(level): was Level {level} on the field
previous_level_above(level): was Level {level} or higher on the field
previous_level_below(level): was Level {level} or lower on the field
previous_location(location): came from the {location}
previous_maximum_mode: was in Maximum Mode on the field
previous_name(code): was named {code} on the field
previous_outer_zone: was in the Field Zone or an Extra Monster Zone
previous_position(position): was {position} before
previous_race(race): was {race} Type on the field
previous_set_card(...): was in archetype {hex(...)} on the field
previous_type(type): was a {type} card on the field
race(race): {slot: race, word: "{race}", non: "non-{race}", says: "has {race} as its Type"}
rank(...): {slot: level, word: "Rank {...}", says: "has Rank {...}"}
rank_at_least(rank): {slot: level, word: "Rank {rank} or higher", says: "is Rank {n(rank)} or higher"}
rank_at_most(rank): {slot: level, word: "Rank {rank} or lower", says: "is Rank {n(rank)} or lower"}
reason(reason): was last moved by {reason}
relate_to_card(target): is still tied to {target}
related: has stayed where it was
releasable: can be Tributed
releasable_by_effect: can be Tributed by an effect
remove_counter(counter, count): can have {count} of counter {hex(counter)} removed
rolls_die: has an effect that rolls a die
s_setable: can be Set
same_card(other): is {other}
same_code(card2): has the same name as {card2}
same_original_code(card2): has the same original name as {card2}
special_summon_main_phase(type): was Special Summoned[ ({type})] this Main Phase
special_summon_set_card(...): was Special Summoned by a card of archetype {hex(...)}
special_summon_turn: was Special Summoned this turn
special_summonable: can be Special Summoned by its own procedure
special_summonable_card: is a monster that can be Special Summoned
status(status): is {status}
still_battling: is still in the battle
still_face_up: is still face-up on the field
summon_location(location): was Summoned from the {location}
summon_or_special_summon_main_phase: was Normal or Special Summoned this Main Phase
summon_turn: was Normal Summoned this turn
summon_type(type): was Summoned by {and(type)}
summonable: can be Normal Summoned
summonable_card: is a monster that can be Normal Summoned
summoned_in_main_phase: was Summoned in a Main Phase
summoner(player): was Summoned by {player}
synchro_summonable: can be Synchro Summoned
tosses_coin: has an effect that tosses a coin
tribute_summoned_with(tributes, count): was Tribute Summoned by Tributing {count} {plural(tributes,count)}
tuner: can count as a Tuner
under_effect(code): is under an effect by which {code}
unspecified_fusion: has a material that is not listed by name
whole_monster: {says: is not a side of a monster in Maximum Mode, denies: is a side of a monster in Maximum Mode}
xyz_level(level): can count as Level {level} for an Xyz Summon
xyz_summonable: can be Xyz Summoned
