# Facts about the duel: `it holds | it does not`.
activated(e): "{e} is an activated one | {e} is not an activated one"
all_different(g, trait): "{they(g)} have different {traits(trait)} | {they(g)} do not all have different {traits(trait)}"
all_same(g, trait): "{they(g)} all have the same {trait(trait)} | {they(g)} do not all have the same {trait(trait)}"
answer(step): the answer is yes | the answer is no
any(cards): there is any of {cards} | there is none of {cards}
any chosen: a card was chosen | no card was chosen
any excavated: a card was excavated | no card was excavated
at_least(cards, count): there {be(count)} {some(cards,count)} | there {be(count)} {few(cards,count)}
banish(player): "{player} can banish cards | {player} cannot banish cards"
battle: the turn player can enter the Battle Phase | the turn player cannot enter the Battle Phase
battle_phase(player): it is the Battle Phase[ of {whose(player)} turn] | it is not the Battle Phase[ of {whose(player)} turn]
can_draw(player, count): "{player} {is(player)} able to draw[ {n(count)} card(s)] | {player} cannot draw[ {n(count)} card(s)]"
can_pick(cards): it is possible to choose {cards} | it is not possible to choose {cards}
can_summon_with(monster, from, including, total, check): you can Summon {a(monster)}, with materials from {from}[, including {including}][, with {total}][, so that {check(check)}] | you cannot Summon {a(monster)} with materials from {from}[, including {including}][, with {total}][, so that {check(check)}]
can_target(cards, count): you can target {some(cards,count)} | you cannot target {some(cards,count)}
card_activation(e): "{e} is the activation of a card | {e} is not the activation of a card"
category(e, category): "{e} includes {category} | {e} does not include {category}"
damage_calculated: damage has been calculated | damage has not been calculated
dscon: it is not the Damage Step after damage calculation
effect_kind(e, kind): "{e} is of the kind \"{kind}\" | {e} is not of the kind \"{kind}\""
effect_of(e, type): "{e} is a {type} effect | {e} is not a {type} effect"
equal(a, b): "{a} {is(a)} {b} | {a} {is(a)} not {b}"
event(event): "{event} just now | it is not the moment when {event}"
exactly(cards, count): there {be(count)} exactly {n(count)} {plural(cards,count)} | there {be(count)} not exactly {n(count)} {plural(cards,count)}
exccon: this card was not sent to the GY this turn
equal event_causer(a, b): "{b} caused this | {b} did not cause this"
extra_summon(player): "{player} can gain another Normal Summon | {player} cannot gain another Normal Summon"
field_spell(code): "{code} is in the Field Zone | {code} is not in the Field Zone"
first_time(holder, duration): this has not been applied to {holder} yet ({once(duration)})
fusion_effect_code(code): the Fusion Summon is performed by {code} | the Fusion Summon is not performed by {code}
has_done(player, activity, counted): "{player} {has(player)} made {activity} this turn[ of {plural(counted)}] | {player} {has(player)} made no {activity} this turn[ of {plural(counted)}]"
heads(step): the coin shows heads | the coin shows tails
held(condition, line): "[at line {line}, ]{if(condition)}[{unless(line)} beforehand] | it was false[ at line {line}][{unless(line)} beforehand] that {if(condition)}"
holds(code): "{code} is true | {code} is false"
includes(a, b): "{a} includes {b} | {a} does not include {b}"
includes_all(a, b): "{a} includes {and(b)} | {a} does not include {and(b)}"
lp_behind(player, other, lp): "{whose(player)} LP is at least {n(lp)} lower than {whose(other)} | {whose(player)} LP is not {n(lp)} or more lower than {whose(other)}"
main_phase(player): it is the Main Phase[ of {whose(player)} turn] | it is not the Main Phase[ of {whose(player)} turn]
marked(holder, id): "{holder} {has(holder)} the mark[ {id}] | {holder} {has(holder)} no mark[ {id}]"
mill(player, count): "{n(count)} card(s) can be sent from the top of {whose(player)} Deck to the GY | {n(count)} card(s) cannot be sent from the top of {whose(player)} Deck to the GY"
mill_as_cost(player, count): "{n(count)} card(s) can be sent from the top of {whose(player)} Deck to the GY as a cost | {n(count)} card(s) cannot be sent from the top of {whose(player)} Deck to the GY as a cost"
more(a, b): "{a} is more than {b} | {a} is at most {b}"
negate_activation: the activation can be negated | the activation cannot be negated
negate_effect: the effect can be negated | the effect cannot be negated
normal_summon(player): "{player} can Normal Summon | {player} cannot Normal Summon"
not_less(a, b): "{a} is at least {b} | {a} is less than {b}"
not_used(holder, duration): "{holder} {has(holder)} not used this effect yet ({once(duration)})"
option(step, number): option {nth(number)} was chosen | option {nth(number)} was not chosen
pay(player, amount): "{player} {is(player)} able to pay {n(amount)} LP | {player} cannot pay {n(amount)} LP"
pay_cost: the cost is going to be paid | the cost is not going to be paid
phase(phase): it is the {phase} | it is not the {phase}
phase_used: something has been done in this phase | nothing has been done in this phase
player_can_activate_trap(player): Traps are not banned for {player} this turn | Traps are banned for {player} this turn
player_can_activate_trap_battle(player): Traps are not banned for {player} in this turn's Battle Phase | Traps are banned for {player} in this turn's Battle Phase
player_can_use_race_attack(player, race): "{player} can still attack with {race} monsters | {player} cannot attack with {race} monsters"
player_draw_in_this_turn(player): "{player} drew a card this turn | {player} drew no card this turn"
player_no_activate_in_this_turn(player, code): "{player} activated no effect of {code} this turn | {player} activated an effect of {code} this turn"
player_no_draw_in_this_main(player): "{player} drew no card this Main Phase | {player} drew a card this Main Phase"
player_under(player, code): "{player} {is(player)} under {code} | {player} {is(player)} not under {code}"
present(thing): "{thing} exists | {thing} does not exist"
property(e, flag): "{e} {flag} | it is false that {e} {flag}"
remove_counters(counter, count): "{n(count)} counter(s) {hex(counter)} can be removed | {n(count)} counter(s) {hex(counter)} cannot be removed"
room(player, location, leaving): there is room in {whose(player)} {location}[ once {they(leaving)} {is(leaving)} gone] | there is no room in {whose(player)} {location}[ once {they(leaving)} {is(leaving)} gone]
special_summon(player): "{player} can Special Summon | {player} cannot Special Summon"
still_attack: no attack has been declared yet | an attack has been declared
succeeded(step): "{step(step)} succeeds | {step(step)} fails"
summon_named(player, code): "{player} can Special Summon {code} | {player} cannot Special Summon {code}"
summon_times(player, count): "{player} can Special Summon {n(count)} time(s) | {player} cannot Special Summon {n(count)} time(s)"
summons(player, cards): "{player} Summoned {a(cards)} | {player} Summoned no {kind(cards)}"
tributes(c, count, among): "{n(count)} monster(s) can be Tributed for {c}[ from among {among}] | {n(count)} monster(s) cannot be Tributed for {c}[ from among {among}]"
turn_player(player): it is {whose(player)} turn | it is not {whose(player)} turn
use_forced_materials: no card that must be used as material is left out | a card that must be used as material is left out
zero_is_true(step): "the result of {step(step)} counts as true (always: in Lua even 0 does) | the result of {step(step)} counts as false (never)"
zone_free(player, location, zone): place {zone} of {whose(player)} {location} is free | place {zone} of {whose(player)} {location} is taken
