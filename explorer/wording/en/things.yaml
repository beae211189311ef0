# Terms, and the results of actions (`word verb` for one verb).
absolute(a): the absolute value of ({a})
activated_effect: the activated effect
activated_in(e): the place where {e} was activated
activating_player: the player who activated it
activation_of(c): the activation of {c}
activations(player, type, cards, rest): "[{whose(player)} ]{plural(cards)}[ where {if(rest)}]"
active_type(e): the card type behind {e}
activities(player, activity, counted): the number of {whose(player)} {activity} this turn[, counting only {counted}]
add(a, b): "{a} + {b}"
added: the cards added to the hand
added by trigger: the cards whose adding to the hand triggered this effect
all_bits(a, b): "{a} together with {b}"
all_but(names): anything but {names}
answer: the answer
arrival_turn(c): the turn in which {c} came where it is
atk(c): {says: "the ATK of {c}", word: ATK}
attached_to(c): the monster that has {c} as material
attack_target: the attacked monster
attackable_target(c): the monsters that {c} can attack
attacked_group_count(c): the number of targets {c} has attacked this turn
attacker: the attacking monster
attacks_declared(c): the number of attacks that {c} has declared this turn
attacks_made(c): the number of attacks that {c} has made this turn
attribute declare_attribute: the declared Attribute
attribute(c): {says: "the Attribute of {c}", word: Attribute, words: Attributes}
banished: the banished cards
base_atk(c): {says: "the original ATK of {c}", word: original ATK}
base_def(c): {says: "the original DEF of {c}", word: original DEF}
battle_damage(player): the battle damage to {player}
battle_position(c): the position in which {c} battled
battle_target(c): the monster battling {c}
battler(player): "{whose(player)} battling monster"
battles(c): the number of monsters that {c} has battled this turn
both: {says: both players, word: "each player's"}
call: the call
card_noted_by(e): what {e} has noted
card_of(e): the card of {e}
card_type declare_card_type: the declared card type (0 is Monster, 1 Spell, 2 Trap)
card_type(c): {says: "the card type of {c}", word: card type, words: card types}
cause(c): the card that caused {c} to move
causing_effect(c): the effect that last moved {c}
chain_info(what): "{what} of that activation"
chosen: {says: the chosen cards, one: the chosen card}
chosen at line: {says: "the cards chosen at line {line}", one: "the card chosen at line {line}"}
co_linked(c): the monsters co-linked to {c}
coin: the coin toss (1 for heads)
column(c): the other cards in the column of {c}
combined(g, trait): the {traits(trait)} of {g}
common_bits(a, b): what {a} has of {b}
controller(c): {says: "the controller of {c}", word: controller, words: controllers}
count(cards): the number of {cards(cards)}
counters(c, counter): the number of counters[ {hex(counter)}] on {c}
current_chain: the length of the chain
damage_taken: the damage taken
damaged_player: the player who took the damage
deck_bottom(player, count): the bottom {n(count)} card(s) of {whose(player)} Deck
deck_top(player, count): {says: "the top {n(count)} cards of {whose(player)} Deck", one: "the top card of {whose(player)} Deck"}
def(c): {says: "the DEF of {c}", word: DEF}
destroyed: the destroyed cards
destroyed by trigger: the cards whose destruction triggered this effect
destruction_cause: the cause
die: the die's result
different(g, trait): the number of different {traits(trait)} among {g}
divide(a, b): "{a} ÷ {b}"
divide_down(a, b): "{a} ÷ {b}, rounded down"
draw_count(player): the number of cards in {whose(player)} normal draw
drawing_player: the player who drew
drawn: the drawn cards
drawn by trigger: the cards whose draw triggered this effect
each_of(g): each of {g}
effect_code(code): an effect by which {code}
effect_count(c, code): the number of effects on {c} by which {code}
effect_description: the effect's description
effect_field_id: the effect's id
effect_of_card(name): the effect of {name}
effect_type: the effect's type
effects(player, type, cards, rest): "[{whose(player)} ][{type} ]effects[ of {plural(cards)}][ where {if(rest)}]"
equip_count(c): the number of cards equipped to {c}
equipped this_card: the equipped monster
equipped(c): the monster equipped with {c}
equips(c): the cards equipped to {c}
event_cards: the cards involved
event_causer: the causing player
event_effect: the effect that caused it
event_player: the player involved
event_reason: the cause
event_value: the amount involved
excavated: {says: the excavated cards, one: the excavated card}
extra_zones: zones for Extra Deck monsters
fewest_materials(c): the fewest materials that {c} needs
field_id(c): the field ID of {c}
first summoned: the (first) Summoned monster
first(cards): the first of {cards}
free_zones(player, location, leaving): the number of free places in {whose(player)} {location}[ once {leaving} is gone]
gathered: the gathered cards
held_target(c): the card that {c} targets
held_targets(c): the cards that {c} targets
highest(g, trait): the highest {trait(trait)} among {g}
in_zone(player, location, zone): the card at place {zone} of {whose(player)} {location}
its_targets: the targets of that activation
joined(a, b): "{a} followed by {b}"
kept_cards: the targets
kept_number: the number named at activation
kept_player: the player named at activation
larger(a, b, c): the larger of {a} and {b}[ and {c}]
last_moved: the cards just moved
level declare_level: the declared Level
level(c): {says: "the Level of {c}", word: Level, words: Levels}
link(c): {says: "the Link Rating of {c}", word: Link Rating, words: Link Ratings}
linked(c): the monsters that {c} points to
linked_zones(c): the zones that {c} points to
location(c): {says: "the location of {c}", word: location, words: locations}
logarithm(a, base): the logarithm of ({a})[ to base {base}]
lowest(g, trait): the lowest {trait(trait)} among {g}
lp(player): "{whose(player)} LP"
mark_number(c, id): the number kept with the mark[ {id}] on {c}
marks(c, id): the number of marks[ {id}] on {c}
material(c): the materials of {c}
material_count(c): the number of materials of {c}
material_effect(player): an effect that gives {player} other Fusion Materials
materials: the materials
most_materials(c): the most materials that {c} takes
moved: {says: the cards moved, one: the card moved}
moved add_to_hand: {says: the cards added to the hand, one: the card added to the hand}
moved change_position: {says: the monsters whose position changed, one: the monster whose position changed}
moved destroy: {says: the cards destroyed, one: the card destroyed}
moved draw: {says: the cards drawn, one: the card drawn}
moved mill: {says: the cards sent to the GY, one: the card sent to the GY}
moved mill_bottom: {says: the cards sent to the GY, one: the card sent to the GY}
moved send_to_grave: {says: the cards sent to the GY, one: the card sent to the GY}
moved set_card: {says: the cards Set, one: the card Set}
moved shuffle_into_deck: {says: the cards returned to the Deck, one: the card returned to the Deck}
moved special_summon: {says: the monsters Special Summoned, one: the monster Special Summoned}
mover(c): the player who last moved {c}
multiply(a, b): "{a} × {b}"
name declare_name: the declared name
name(c): {says: "the name of {c}", word: name, words: names}
negative(a): −{a}
neither: neither player
next_of(g): the next of {g}
no_cards: no cards
no_effects: nothing at all
noted_by(e): the number noted by {e}
noted_card: the noted card
noted_number: the noted number
number: the declared number
numbered_player(number): player {number}
opponent: {says: your opponent, word: "your opponent's"}
opponent_of(player): the opponent of {player}
option: the chosen option (counted from 0)
original_attribute(c): {says: "the original Attribute of {c}", word: original Attribute, words: original Attributes}
original_level(c): {says: "the original Level of {c}", word: original Level, words: original Levels}
original_name(c): {says: "the original name of {c}", word: original name, words: original names}
original_race(c): {says: "the original Type of {c}", word: original Type, words: original Types}
original_type(c): the original card type of {c}
other_bits(a, b): what only one of {a} and {b} has
outcome: the number of cards affected
outcome damage: the damage inflicted
outcome destroy: the number of cards destroyed
outcome draw: the number of cards drawn
outcome gain_lp: the LP gained
outcome mill: the number of cards sent to the GY
outcome send_to_grave: the number of cards sent to the GY
outcome special_summon: the number of monsters Special Summoned
outcome unknown: the result of that step
overlay_count(c): the number of cards under {c}
overlay_group(c): the cards under {c}
owner(c): {says: "the owner of {c}", word: owner, words: owners}
paid: {says: the cards used for the cost, one: the card used for the cost}
paid reveal: {says: the revealed cards, one: the revealed card}
per_duel(times, shared): "{times} time(s) per Duel[{only(shared)}, for all copies together]"
per_turn(times, shared): "{times} time(s) per turn[{only(shared)}, for all copies together]"
phase: the current phase
players(own, other): the players given by {own} and {other}
position choose_position: the chosen position
position(c): the battle position of {c}
power(a, b): "{a} to the power of {b}"
previous_attack_on_field(c): the ATK {c} had on the field
previous_attribute_on_field(c): the Attribute {c} had on the field
previous_controller(c): {says: "the previous controller of {c}", word: previous controller}
previous_level_on_field(c): the Level {c} had on the field
previous_location(c): the place that {c} came from
previous_name(c): the name that {c} had on the field
previous_overlay_count_on_field(c): the number of cards that were under {c}
previous_position(c): the previous position of {c}
previous_race_on_field(c): the monster Type {c} had on the field
previous_sequence(c): the previous zone number of {c}
previous_type_on_field(c): the card type {c} had on the field
previously_equipped(c): the monster that was equipped with {c}
printed_atk(c): {says: "the printed ATK of {c}", word: printed ATK}
printed_def(c): {says: "the printed DEF of {c}", word: printed DEF}
race declare_race: the declared Type
race(c): {says: "the Type of {c}", word: Type, words: Types}
rank(c): {says: "the Rank of {c}", word: Rank, words: Ranks}
read_card(card): the printed data of {card}
reason(c): the reason why {c} last moved
remainder(a, b): the remainder of {a} ÷ {b}
rest(cards): the rest of {cards}
returned: the cards returned to the Deck
returned by trigger: the cards whose return to the Deck triggered this effect
ritual_level(c): the Level of {c} as Ritual material
roll(nth): the result of roll {nth}
round: the number of the round
rounded_down(a): "{a}, rounded down"
rounded_up(a): "{a}, rounded up"
scale(c): the Pendulum Scale of {c}
second_noted_number: the second noted number
second_target: the second target
sent: the cards sent to the GY
sent by trigger: the cards whose arrival in the GY triggered this effect
set_monsters: the Set monsters
shift_left(a, b): "{a} doubled {b} times"
shift_right(a, b): "{a} halved {b} times"
smaller(a, b, c): the smaller of {a} and {b}[ and {c}]
some: some kinds
subtract(a, b): "{a} − {b}"
summon_kind(c): the way that {c} was Summoned
summon_location(c): the place {c} was Summoned from
summon_position: the position of the Summon
summon_side: the player who gets the monster
summon_type: the kind of Summon
summoned: {says: the Summoned monsters, one: the Summoned monster}
summoned by trigger: the monsters whose Summon triggered this effect
summoned_monster: the monster to be Summoned
summoner(c): the player who Summoned {c}
summoning_player: the Summoning player
targeted: {says: the targets, one: the target}
targets: the targets
that_card: that card
that_damage: that damage
that_effect: that effect
that_player: that player
this_card: this card
this_effect: this effect
times(count, kind): "{count} × {kind}"
token(code): a new {code}
toss(nth): coin toss {nth} (1 for heads)
total(g, trait): the total {trait(trait)} of {g}
tributable(player): the monsters that {player} can Tribute
tribute_count(card): the number of Tributes that the summon of {card} counts as
tribute_group(c): the possible Tributes for {c}
tribute_total(c, trait): the total {trait(trait)} of the Tributes for {c}
turn_count(c): the turn count of {c}
turn_number(player): the number of turns so far[ for {player}]
turn_player: the turn player
union(a, b): "{a} and {b}"
union_count(c): the number of Union monsters equipped to {c}
union_state: this card is equipped as a Union monster | this card is not equipped as a Union monster
until(reset): until {reset}
used_materials: the materials
user(e): the player of {e}
usual_materials: the usual materials
victors: the monsters that won the battle
with_highest(g, trait): the cards with the highest {trait(trait)} among {g}
with_lowest(g, trait): the cards with the lowest {trait(trait)} among {g}
without(a, b): "{a}, except {b}"
you: {says: you, word: your}
zone_number(c): {says: "the zone of {c} (counted from 0)", word: place in the Deck or row}
zones: the chosen zones
