# The phrases that join words into sentences.
and: and
or: or
and_also: " and "
or_else: " or "
plus: " + "
semicolon: "; "
full_stop: .
enclosed: ({words})
nothing: nothing
"yes": "yes"
always: always
never: never
not: it is false that {sentence}
whether: whether {if(condition)}
statement: "{subject} {clause}"
is: is {noun}
that: that {clause}
of_which_each: of which each {clause}
for_which: for which {sentence}
either: either {ways}
or_instead: ", or "
for_each_of_which: for each of which {sentence}
never_accepted: of no kind at all
card: card
monster: monster
spell: Spell
own_card: it
outer_card: that card
own_cards: them
they: they
its: its {trait}
outer_cards: those
cards: "{noun}[ {place}][ among {among}][ other than {excluding}][ ({clauses})][ as of line {line}]"
filter: "{noun}[ {clauses}]"
claim: it {clause}
fine_print: count only cards {clauses}
cards_left: cards left among {cards}
the_cards: the {cards}
the_paid: the {noun} used for the cost
all: all {cards}
each: each {card}
each_of: each of {cards}
some: "{n(count)} or more {cards}"
none: no {cards}
few: fewer than {n(count)} {cards}
exactly: "{n(min)}"
between: "{n(min)} to {n(max)}"
any_number: any number of
or_more: "{n(min)} or more"
any_of: "{n(min)} or more"
pick: "{count}[{only(random)} random] {cards}"
pick_of: "{count} of {cards}[{only(random)} at random]"
at_least_of_them: at least {n(count)} of them {clause}
not_at_least_of_them: fewer than {n(count)} of them {clause}
none_of_them: none of them {clause}
exactly_of_them: exactly {n(count)} of them {clause}
not_exactly_of_them: not exactly {n(count)} of them {clause}
chosen_clause: "{is(count)} chosen"
checked: "{words} (chosen so that {check})"
in: in {whose} {location}
in_either: in either player's {location}
in_field: on {whose} field
in_field_either: on the field
from: from {whose} {location}
from_either: from either player's {location}
from_field: from {whose} field
from_field_either: from the field
nowhere: in no location
player_with: "{player}, as to {plural(cards)},"
have: "have {player} "
cannot: "{who} cannot"
neither_can: neither player can
their: their
in_position: in {position}
name: "\"{name}\"[ ({original})]"
passcode: card {number}
flag: the mark[ {id}]
trait: of ({value})
traits: results of ({value})
earlier: "{value}[ as of line {line}][{unless(line)} beforehand]"
of_line: "{words} at line {line}"
step_above: that
step_at: the step at line {line}
cases: "{then} if {if(condition)}, otherwise {otherwise}"
where: "{words} ({letter} = {amount})"
until_turn: until the end of this turn
until_turn_nth: until the end of the {nth} turn, counting this one
until_turn_of: until the end of {whose(player)} [{nth} ]turn
until_turn_counted: for {n(count)} turns[ of {player}]
until_phase: until the {phase} is over
until_phase_nth: until the {nth} {phase} is over
until_phase_of: until {whose(player)} [{nth} ]{phase} is over
until_phase_counted: until the {phase}[ of {player}] has been over {n(count)} times
once_per_turn: once per turn
once: once, {duration}
until_chain: until the chain ends
only_standard: while the card stays face-up on the field
only_not_set: while the card stays on the field
only_negated: while the card stays face-up on the field and is not negated
only_other: until the card changes its place or state
also_not_set: (even if it is turned face-down)
also_negated: (or until it is negated)
also_other: (or until it changes its place or state)
for_ever: with no time limit
lasting: "{text}[ {duration}][, while {if(condition)}]"
provided: " if {if(condition)}"
conditional: "{text}, if {if(condition)}"
optional: "{player} can {text}"
by_player: have {player} {text}
then: then, {text}
bare: "{if(condition)}"
bare_thing: "{thing}"
only_if: only if {if(condition)}
never_met: never met
if: "if {if(condition)}:"
else_if: "otherwise, if {if(condition)}:"
else: "otherwise:"
offer: "{player} can do this:"
then_offer: "then, {player} can do this:"
options: "{have(player)}choose one:"
nth_option: "option {number}:"
pick_effect: "choose one of these effects:"
nth_effect: "effect {number}:"
loop_each: "for each of {over}:"
loop_times: "do this {n(over)} time(s):"
loop_while: "repeat while {if(over)}:"
loop_until: "repeat until {if(over)}:"
grant: "give [{holder} ]this effect[ {duration}] ({what}):"
later: "[for {holder}, ][{duration}, ]{what}[ ({limit})]:"
only_activates: activate this card; the activation itself does nothing more
does_nothing: nothing happens
in_maximum_mode: "in Maximum Mode:"
when: when {events}
when_own: when {events} (this card)
in_phase: it is the {phase}
phase_starts: the {phase} starts
own_event: another effect of the script sets this off
unnamed_event: event {event} occurs
any EVENT_SUMMON_SUCCESS EVENT_SPSUMMON_SUCCESS: a monster is Normal or Special Summoned
own EVENT_SUMMON_SUCCESS EVENT_SPSUMMON_SUCCESS: this card is Normal or Special Summoned
own EVENT_SUMMON_SUCCESS: this card is Normal Summoned
own EVENT_SPSUMMON_SUCCESS: this card is Special Summoned
own EVENT_ATTACK_ANNOUNCE: this card declares an attack
own EVENT_BATTLE_DESTROYING: this card destroys a monster by battle
own EVENT_BATTLE_DESTROYED: this card is destroyed by battle
own EVENT_DESTROYED: this card is destroyed
own EVENT_TO_GRAVE: this card is sent to the GY
activation_effect: card activation
ignition_effect: activated in your Main Phase
trigger_effect: optional trigger
mandatory_trigger_effect: mandatory trigger
quick_effect: Quick Effect
mandatory_quick_effect: mandatory Quick Effect
automatic_effect: applies by itself
lasting_effect: continuous effect
procedure_effect: summon procedure
unknown_effect: an effect whose kind is not known
unregistered: never registered, so it does nothing
from_zone: from the {zone}
while_in: while this card is in the {zone}
only_maximum_mode: in Maximum Mode
also_maximum_mode: also in Maximum Mode
needs_maximum_mode: only in Maximum Mode
needs_zone: only while this card is in the {zone}
heading_requirement: Requirement
heading_effect: Effect
heading_option: Effect {number} of {count} (choose one)
heading_lasting: Continuous
heading_automatic: Continuous
heading_procedure: Summon
prose_if: if {if(condition)},
prose_then_if: then, if {if(condition)},
prose_if_so: "{text}; if so, {steps}"
prose_branch: "{head} {steps}[; otherwise, {otherwise}]"
prose_either_way: either way, {text}
prose_or: ", or "
do_nothing: do nothing
