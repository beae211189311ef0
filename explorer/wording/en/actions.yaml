# An action's verb. Its fields are in scope by name, and the parameters name its `details`.
activation_limit(effects): "{side} can activate {effects} at most {n(amount)} more time(s)"
activations_negated: the activated effects of {each(cards)} are negated
add_card_type(type): "{each(cards)} also counts as {and(type)}"
add_counters(counter): place {n(amount)} counter(s) {hex(counter)} on {cards}
add_material_name(name): as Fusion Material, {each(cards)} can be treated as {name}
add_name(name): "{each(cards)} is also named {name}"
add_or_special_summon: add {from(cards)} to the hand, or Special Summon it to {whose(side)} field {posed(position)}
add_to_extra_deck: add {from(cards)} to the Extra Deck face-up
add_to_hand: add {from(cards)} to the hand[ of {side}]
apply(code, value): "[for {who(cards,side)}: ]{code}[ ({value})]"
ask: answer yes or no
attach(holder): attach {all(cards)} to {holder}
attack_again: let the attacking monster attack again[, against {cards}]
attack_all(targets): "{each(cards)} can attack each opposing {kind(targets)} once"
attack_cost: for {who(cards,side)} to attack, this must be done first
attack_directly: "{each(cards)} can attack directly"
attack_limit: "{side} can declare at most {n(amount)} attack(s)"
attacks_bar_traps: the opponent cannot activate Traps when {each(cards)} declares an attack
banish: banish {from(cards)}[ {position}]
bar_traps: your opponent cannot activate Traps until the chain ends
battle(target): perform damage calculation between {cards} and {target}
become_monster(type): treat {cards} as a monster ({and(type)})
call_coin: call heads or tails
cannot_activate(effects): "{cannot(side)} activate {effects}"
cannot_attack: "{cannot(side,cards)} attack"
cannot_attack_directly: "{each(cards)} cannot attack directly"
cannot_attack_targets(targets): "{each(cards)} cannot attack {plural(targets)}"
cannot_be_activated: the effects of {each(cards)} cannot be activated
cannot_be_attacked(attackers): "{each(cards)} cannot be attacked by {plural(attackers)}"
cannot_be_fusion_material(monster): "{each(cards)} cannot be used as Fusion Material[ for {a(monster)}]"
cannot_be_targeted(effects): "{each(cards)} cannot be targeted by {effects}"
cannot_be_tributed(monster): "{each(cards)} cannot be Tributed for a Tribute Summon[ of {a(monster)}]"
cannot_declare_attack: "{cannot(side,cards)} declare an attack"
cannot_normal_summon: "[{cannot(side)} Normal Summon {plural(cards)}][{unless(side)}{each(cards)} cannot be Normal Summoned]"
cannot_put_face_down: "{cannot(side)} Normal Set {plural(cards)} or Special Summon them face-down"
cannot_return_to_deck(effects): "{each(cards)} cannot be returned to the Deck by {effects}"
cannot_return_to_hand(effects): "{each(cards)} cannot be returned to the hand by {effects}"
cannot_set_monsters: "[{cannot(side)} Normal Set {plural(cards)}][{unless(side)}{each(cards)} cannot be Normal Set]"
cannot_set_spells: "[{cannot(side)} Set Spells or Traps][: {plural(cards)}]"
cannot_special_summon: "[{cannot(side)} Special Summon {plural(cards)}][{unless(side)}{each(cards)} cannot be Special Summoned]"
cannot_special_summon_face_up: "{cannot(side)} Special Summon {plural(cards)} face-up"
change_atk: {says: "{each(cards)} gains {n(amount)} ATK", less: "{each(cards)} loses {n(amount)} ATK"}
change_atk_def: {says: "{each(cards)} gains {n(amount)} ATK and DEF", less: "{each(cards)} loses {n(amount)} ATK and DEF"}
change_attribute(attribute): the Attribute of {each(cards)} becomes {attribute}
change_battle_damage(damage): battle damage to {side} becomes {damage}
change_def: {says: "{each(cards)} gains {n(amount)} DEF", less: "{each(cards)} loses {n(amount)} DEF"}
change_effect_damage(damage): effect damage to {side} becomes {damage}
change_level: {says: "{each(cards)} gains {n(amount)} Level(s)", less: "{each(cards)} loses {n(amount)} Level(s)"}
change_name(name): the name of {each(cards)} becomes {name}
change_position: change the battle position of {all(cards)}[ to {position}]
change_positions(a, b, c, d): "change the battle position of {all(cards)}: from face-up Attack to {a}, from face-down Attack to {b}, from face-up Defense to {c}, from face-down Defense to {d}"
change_race(race): the Type of {each(cards)} becomes {race}
check_materials: when {cards} is Summoned with materials
choose: choose {all(cards)}
choose_attack_target: choose the monster that {cards} attacks
choose_materials(from, including, total, check, least, most): choose the materials from {from}[, including {including}][, with {total}][, so that {check(check)}][ ({count(least,most)} of them)]
choose_option(a, b, c): choose an option[; the first needs that {if(a)}][; the second needs that {if(b)}][; the third needs that {if(c)}]
choose_position: "choose the position for {cards} from: {position}"
choose_zones: choose {n(amount)} zone(s)
contact_fusion_procedure: you can Contact Fusion Summon {cards} by shuffling its face-up materials from your field into the Deck
copy_effects(name): "{each(cards)} gains the effects of {name}"
count_turns: show the turn count {n(amount)} on {cards}
count_use(holder, id): count this use for {holder}
counter_limit(counter): "{cards} can hold at most {n(amount)} counter(s) {hex(counter)}"
damage: inflict {n(amount)} damage to {side}
deals_no_battle_damage: "{each(cards)} inflicts no battle damage"
deck_bottom_to_top: move the bottom {n(amount)} card(s) of {whose(side)} Deck to the top
deck_top_to_bottom: move the top {n(amount)} card(s) of {whose(side)} Deck to the bottom
declare_attribute(among): "declare {n(amount)} Attribute(s)[: {among}]"
declare_card_type: declare Monster, Spell or Trap
declare_level(min, max): declare a Level[ from {min}][ up to {max}]
declare_name(monster, other): declare a card name[ that {monster} lists as material][, other than that of {other}]
declare_number(numbers): "declare a number: {numbers}"
declare_race(among): "declare {n(amount)} Type(s)[: {among}]"
destroy(elsewhere): destroy {all(cards)}[, sending {it(cards)} to the {elsewhere}]
detach: detach {all(cards)}
discard: discard {from(cards)}
double_material(name): "{each(cards)} can count as 2 Fusion Materials for {name}"
double_tribute(monster): "{each(cards)} can count as 2 Tributes for {a(monster)}"
draw: draw {n(amount)} card(s)
draw_count: "{side} draw{s(side)} {n(amount)} card(s) for the normal draw"
end_effect(effect): end {effect}
equip(monster): equip {cards} to {all(monster)}
equip_limit(monster): "{cards} can stay equipped only to {a(monster)}"
excavate: {says: "excavate the top {n(amount)} cards of {whose(side)} Deck", one: "excavate the top card of {whose(side)} Deck"}
extra_attacks: "{each(cards)} can make {n(amount)} extra attack(s)"
extra_attacks_on_monsters: "{each(cards)} can make {n(amount)} extra attack(s) on monsters"
fewer_tributes: "{each(cards)} needs {n(amount)} Tribute(s) less"
fusion_materials(materials, strict): Fusion Summon it with [{materials}][{only(materials)}{both(materials,cards)} + ][{all(cards)}][{only(strict)} (no substitutes)]
fusion_summon: Fusion Summon {from(cards)} ({position})
gain_lp: gain {n(amount)} LP
gains_effect: "{each(cards)} gains this effect"
gather_becomes: make the gathered cards {cards}
gather_from: start gathering with {cards}
gather_union: add {cards} to the gathered cards
gather_without: take {cards} out of the gathered cards
give_effect(effect): give {cards} {effect}
has_range(zone): the next effect works from the {zone}
has_value(value): the effect's value is {value}
hint: show a reminder[ to {side}]
hold_target(holder): have {holder} keep targeting {cards}
holds_counters(counter): "{cards} can hold counters {hex(counter)}"
keeps_position(effects): the battle position of {each(cards)} cannot be changed by {effects}
leave_loop: stop repeating
legend: "{each(cards)} is treated as a Legend Card"
limit_chain(barred): "{barred} cannot be activated until the chain ends"
limit_responses(barred): "{barred} cannot be activated in response"
link_materials: Link Summon it with {all(cards)}
link_summon: Link Summon {cards}
mark(holder, id): put the mark[ {id}] on {holder}
maximum_materials(others): you can Maximum Summon {cards} from your hand together with {others}
maximum_mode: "{each(cards)} is in Maximum Mode"
maximum_procedure(left, right): you can Maximum Summon {cards} from your hand together with {left} and {right}, with {amount} MAXIMUM ATK
mill: {says: "send the top {n(amount)} cards of {whose(side)} Deck to the GY", one: "send the top card of {whose(side)} Deck to the GY"}
mill_bottom: send the bottom {n(amount)} card(s) of {whose(side)} Deck to the GY
mill_some(min, max): send {count(min,max)} cards from the top of {whose(side)} Deck to the GY
move_within(place): "move {cards} to this place where it is: {place}"
must_be_summoned_properly: "{cards} must first be Summoned properly"
negate_activation: negate the activation
negate_attack: negate the attack
negate_effect: negate the effect
negate_pending: negate any effect of {cards} that is waiting to resolve
negate_summon: negate the Summon of {cards}
negated: the effects of {each(cards)} are negated
no_battle_damage(foe): "[{side} take{s(side)} no battle damage][{unless(side)}no battle damage is taken from battles of {each(cards)}][ against {a(foe)}]"
no_traps_in_battle: "{cannot(side)} activate Traps during the Battle Phase"
normal_summon: Normal Summon {cards}
note(value, second): note {value}[ and {second}]
only_fusion_summon: "{cards} cannot be Special Summoned except by Fusion Summon"
only_one_attacks: only 1 {kind(cards)} can attack
only_one_attacks_directly: only 1 {kind(cards)} can attack directly
order_deck_bottom: put the bottom {n(amount)} card(s) of {whose(side)} Deck in any order
order_deck_top: put the top {n(amount)} card(s) of {whose(side)} Deck in any order
order_to_bottom: move the top {n(amount)} card(s) of {whose(side)} Deck to the bottom, in any order
other_materials(materials, monster): "to Fusion Summon {a(monster)} by an effect, {side} can use as materials: {materials}"
pay_lp: pay {n(amount)} LP
pendulum: "{cards} can be placed in the Pendulum Zone and used for Pendulum Summons"
pierce: "{each(cards)} inflicts piercing damage"
pierce_double: "{each(cards)} inflicts double piercing damage"
place: place {cards} in {whose(side)} {to} ({position})
place_on_deck_bottom: place {from(cards)} on the bottom of the Deck
place_on_deck_either: place {from(cards)} on the top or the bottom of the Deck
place_on_deck_top: place {from(cards)} on the top of the Deck
procedure(code, zone): "[for {each(cards)}: ]{code}[, from the {zone}][, in {position}]"
raise_event: set off the effect that waits for this, with {cards}
redirect: when {each(cards)} leaves the field, it goes to the {to}
redirect_attack: change the attack target[ to {cards}]
remember_summon: remember how {cards} is Summoned
remove_card_type(type): "{each(cards)} does not count as {type}"
remove_counters(counter): remove {n(amount)} counter(s) {hex(counter)}[ from {cards}]
return_to_field: return {cards} to the field
return_to_hand: return {from(cards)} to the hand
reveal: reveal {all(cards)}
ritual_procedure: "{cards} is a Ritual Monster, which an effect Ritual Summons from the Extra Deck"
ritual_summon: Ritual Summon {from(cards)} ({position})
roll_die(other): {says: "roll a die {n(amount)} times[, and have the other player roll {n(other)} time(s)]", one: "roll a die[, and have the other player roll {n(other)} time(s)]"}
send_to_grave: send {from(cards)} to the GY
set(name, value): set {name} to {value}
set_any: Set {cards}, or Special Summon it face-down if it is a monster
set_atk: the ATK of {each(cards)} becomes {n(amount)}
set_base_atk: the original ATK of {each(cards)} becomes {n(amount)}
set_base_def: the original DEF of {each(cards)} becomes {n(amount)}
set_card: Set {from(cards)} to {whose(side)} field
set_def: the DEF of {each(cards)} becomes {n(amount)}
set_level: the Level of {each(cards)} becomes {n(amount)}
set_lp: make {whose(side)} LP {n(amount)}
set_monster: Normal Set {cards}
set_status(status, on): "record for {cards}: {status} ({on})"
show: show {all(cards)} to {side}
shuffle_deck: shuffle {whose(side)} Deck
shuffle_extra_deck: shuffle {whose(side)} Extra Deck
shuffle_hand: shuffle {whose(side)} hand
shuffle_into_deck: shuffle {from(cards)} into the Deck
shuffle_places: shuffle the places of {cards}
skip_phase(phase): skip {whose(side)} {phase}
special_procedure(zone): you can Special Summon {each(cards)}[ from your {zone}][ in {position}]
special_summon: Special Summon {from(cards)} to {whose(side)} field {posed(position)}
stay_on_field: keep {cards} on the field
summon_limit(allowed): "{each(cards)} cannot be Special Summoned[ unless {when(allowed)}]"
summon_once: "{cards} can be Special Summoned only once per turn"
survive_battle(foe): "{each(cards)} cannot be destroyed by battle[ with {a(foe)}]"
survive_effects(effects): "{each(cards)} cannot be destroyed by {effects}"
survive_times(effects, battle): "{each(cards)} is not destroyed[, up to {n(amount)} time(s) a turn,] by {effects}[ or by battle{provided(battle)}]"
swap_base_stats: the original ATK and DEF of {each(cards)} are switched
swap_control(others): switch control of {cards} and {others}
swap_stats: the ATK and DEF of {each(cards)} are switched
synchro_materials(tuner): Synchro Summon it with {a(tuner)} that is a Tuner, and {all(cards)}
synchro_summon: Synchro Summon {cards}
take_control(phase, count): give {side} control of {all(cards)}[ until the {phase}][ has come {n(count)} times]
target: target {all(cards)}
too_long: the rest is too long to list
toss_coin: {says: "toss a coin {n(amount)} times", one: toss a coin}
tribute: Tribute {all(cards)}
tribute_as_own: you can Tribute {each(cards)} for a Tribute Summon as if you controlled it
tribute_procedure(tributes): you can Normal Summon {cards} with {amount} Tribute(s)[ ({plural(tributes,amount)})]
triple_tribute(monster): "{each(cards)} can count as 3 Tributes for {a(monster)}"
unaffected(effects): "{each(cards)} is unaffected by {effects}"
unique: only 1 copy of {cards} can be controlled
unknown(code): "{code}"
unmark(holder, id): take the mark[ {id}] off {holder}
use_up(effect): count one use of {effect}
waive_hand_cost(effects): "{side} need not send cards from the hand to the GY as the cost of {effects}"
win: win the Duel
xyz_materials(level, other): Xyz Summon it with {all(cards)} of Level {level}[, or on top of {a(other)}]
xyz_summon: Xyz Summon {cards}
