# What each effect code and event means.
format: 2
meanings:
  EVENT_SUMMON_SUCCESS(): return Many.summoned(), Player.summoning_player()
  EVENT_SPSUMMON_SUCCESS(): return Many.summoned(), Player.summoning_player()
  EVENT_FLIP_SUMMON_SUCCESS(): return Many.summoned(), Player.summoning_player()
  EVENT_MSET(): return Many.set_monsters(), Player.summoning_player()
  EVENT_ATTACK_ANNOUNCE(): return One.attacker(), Player.turn_player()
  EVENT_DESTROYED(): Many.destroyed()
  EVENT_BATTLE_DESTROYED(): Many.destroyed()
  EVENT_BATTLE_DESTROYING(): Many.victors()
  EVENT_TO_GRAVE(): Many.sent()
  EVENT_TO_HAND(): Many.added()
  EVENT_DISCARD(): Many.sent()
  EVENT_TO_DECK(): Many.returned()
  EVENT_REMOVE(): Many.banished()
  EVENT_DRAW(): return Many.drawn(), Player.drawing_player(), Count(Many.drawn())
  EVENT_DAMAGE(): return nil, Player.damaged_player(), Number.damage_taken()
  EVENT_BATTLE_DAMAGE(): return nil, Player.damaged_player(), Number.damage_taken()
  EVENT_CHAINING(): |
    return One.card_of(Other.activated_effect()), Player.activating_player(), nil, Other.activated_effect(), nil,
        Player.activating_player()
  EVENT_CHAIN_SOLVING(): |
    return One.card_of(Other.activated_effect()), Player.activating_player(), nil, Other.activated_effect(), nil,
        Player.activating_player()
  EFFECT_UPDATE_ATTACK(e, c, value): Do.change_atk{amount = Ask(value, e, c) or 0}
  EFFECT_UPDATE_DEFENSE(e, c, value): Do.change_def{amount = Ask(value, e, c) or 0}
  EFFECT_UPDATE_LEVEL(e, c, value): Do.change_level{amount = Ask(value, e, c) or 0}
  EFFECT_CHANGE_LEVEL(e, c, value): Do.set_level{amount = Ask(value, e, c) or 0}
  EFFECT_SET_ATTACK(e, c, value): Do.set_atk{amount = Ask(value, e, c) or 0}
  EFFECT_SET_ATTACK_FINAL(e, c, value): Do.set_atk{amount = Ask(value, e, c) or 0}
  EFFECT_SET_DEFENSE(e, c, value): Do.set_def{amount = Ask(value, e, c) or 0}
  EFFECT_SET_DEFENSE_FINAL(e, c, value): Do.set_def{amount = Ask(value, e, c) or 0}
  EFFECT_SET_BASE_ATTACK(e, c, value): Do.set_base_atk{amount = Ask(value, e, c) or 0}
  EFFECT_SET_BASE_DEFENSE(e, c, value): Do.set_base_def{amount = Ask(value, e, c) or 0}
  EFFECT_SWAP_BASE_AD(): Do.swap_base_stats{}
  EFFECT_CHANGE_CODE(e, c, value passcode): Do.change_name{Ask(value, e, c)}
  EFFECT_ADD_CODE(e, c, value passcode): Do.add_name{Ask(value, e, c)}
  EFFECT_ADD_FUSION_CODE(e, c, value passcode): Do.add_material_name{Ask(value, e, c)}
  EFFECT_DOUBLE_FUSION_MATERIAL(value passcode): Do.double_material{value}
  EFFECT_CHANGE_RACE(e, c, value RACE): Do.change_race{Ask(value, e, c)}
  EFFECT_CHANGE_ATTRIBUTE(e, c, value ATTRIBUTE): Do.change_attribute{Ask(value, e, c)}
  EFFECT_ADD_TYPE(value TYPE): Do.add_card_type{value}
  EFFECT_REMOVE_TYPE(value TYPE): Do.remove_card_type{value}
  EFFECT_PIERCE(value): |
    if Equals(value, DOUBLE_DAMAGE) then
      return Do.pierce_double{}
    end
    return Do.pierce{}
  EFFECT_DIRECT_ATTACK(): Do.attack_directly{}
  EFFECT_EXTRA_ATTACK(e, c, value): Do.extra_attacks{amount = Ask(value, e, c) or 0}
  EFFECT_EXTRA_ATTACK_MONSTER(e, c, value): Do.extra_attacks_on_monsters{amount = Ask(value, e, c) or 0}
  EFFECT_ATTACK_ALL(e, value): Do.attack_all{Monsters(Such(value or 0, e))}
  EFFECT_CANNOT_ATTACK(): Do.cannot_attack{}
  EFFECT_CANNOT_ATTACK_ANNOUNCE(): Do.cannot_declare_attack{}
  EFFECT_CANNOT_DIRECT_ATTACK(): Do.cannot_attack_directly{}
  EFFECT_CANNOT_SELECT_BATTLE_TARGET(e, value): Do.cannot_attack_targets{Monsters(Such(value or 0, e))}
  EFFECT_CANNOT_BE_BATTLE_TARGET(e, value): Do.cannot_be_attacked{Monsters(Such(value or 0, e))}
  EFFECT_ATTACK_COST(e, c, cost, operation): |
    Do.attack_cost{condition = not cost or cost(e, c, Player.that_player()), next = operation and function()
      operation(e, Player.that_player())
    end}
  EFFECT_INDESTRUCTABLE_BATTLE(e, value): Do.survive_battle{Such(value or 0, e)}
  EFFECT_INDESTRUCTABLE_EFFECT(e, c, value): |
    Do.survive_effects{Effects(value, e, Other.that_effect(), Player.that_player(), c)}
  EFFECT_INDESTRUCTABLE_COUNT(e, value, count): |
    Do.survive_times{Effects(value, e, Other.that_effect(), REASON_EFFECT, Player.that_player()), When(Ask(value, e,
        Other.that_effect(), REASON_BATTLE, Player.that_player())), amount = count}
  EFFECT_IMMUNE_EFFECT(e, c, value): Do.unaffected{Effects(value, e, Other.that_effect(), c)}
  EFFECT_CANNOT_BE_EFFECT_TARGET(e, value): |
    Do.cannot_be_targeted{Effects(value, e, Other.that_effect(), Player.that_player())}
  EFFECT_CANNOT_TO_HAND_EFFECT(e, value): Do.cannot_return_to_hand{Shared.stopped(e, value)}
  EFFECT_CANNOT_TO_DECK_EFFECT(e, value): Do.cannot_return_to_deck{Shared.stopped(e, value)}
  EFFECT_CANNOT_CHANGE_POSITION_EFFECT(e, value): Do.keeps_position{Shared.stopped(e, value)}
  Shared.stopped(e, value): Effects(value, e, Other.that_effect(), Number.destruction_cause(), Player.that_player())
  EFFECT_CANNOT_ACTIVATE(e, value): Do.cannot_activate{Effects(value, e, Other.that_effect(), Player.that_player())}
  EFFECT_CANNOT_TRIGGER(): Do.cannot_be_activated{}
  EFFECT_DISABLE(): Do.negated{}
  EFFECT_DISABLE_EFFECT(): Do.activations_negated{}
  EFFECT_CANNOT_SUMMON(cards): Do.cannot_normal_summon{cards = Monsters(cards)}
  EFFECT_CANNOT_SPECIAL_SUMMON(cards): Do.cannot_special_summon{cards = Monsters(cards)}
  EFFECT_CANNOT_MSET(cards): Do.cannot_set_monsters{cards = Monsters(cards)}
  EFFECT_CANNOT_SSET(): Do.cannot_set_spells{}
  EFFECT_LIMIT_SPECIAL_SUMMON_POSITION(cards): Do.cannot_special_summon{cards = Monsters(cards)}
  EFFECT_SPSUMMON_CONDITION(e, value): |
    Do.summon_limit{When(Ask(value, e, Other.that_effect(), Player.that_player(), Number.summon_type()))}
  EFFECT_DOUBLE_TRIBUTE(e, value): Do.double_tribute{Monsters(Such(value or 0, e))}
  EFFECT_TRIPLE_TRIBUTE(e, value): Do.triple_tribute{Monsters(Such(value or 0, e))}
  EFFECT_DECREASE_TRIBUTE(e, c, value): Do.fewer_tributes{amount = Ask(value, e, c)}
  EFFECT_UNRELEASABLE_SUM(e, value): Do.cannot_be_tributed{Such(value or 0, e)}
  EFFECT_CANNOT_BE_FUSION_MATERIAL(e, value): |
    Do.cannot_be_fusion_material{Such(function(c)
      return When(Ask(value, e, c, SUMMON_TYPE_FUSION))
    end)}
  EFFECT_EQUIP_LIMIT(e, value): Do.equip_limit{Monsters(Such(value or 0, e)), routine = true}
  EFFECT_AVOID_BATTLE_DAMAGE(e, value): |
    do
      Do.no_battle_damage{Such(value, e)}
      if Equals(value, 1) then
        Do.has_value{value, routine = true}
      end
    end
  EFFECT_NO_BATTLE_DAMAGE(): Do.deals_no_battle_damage{}
  EFFECT_CHANGE_DAMAGE(e, value): |
    local damage = Number.that_damage()
    local by_effect = Ask(value, e, Other.that_effect(), damage, REASON_EFFECT, Player.that_player(),
        One.that_card()) or 0
    local by_battle = Ask(value, e, Other.that_effect(), damage, REASON_BATTLE, Player.that_player(),
        One.that_card()) or 0
    if not Equals(by_effect, damage) then
      Do.change_effect_damage{by_effect}
    end
    if not Equals(by_battle, damage) then
      Do.change_battle_damage{by_battle}
    end
  EFFECT_DRAW_COUNT(e, value): Do.draw_count{amount = Ask(value, e)}
  EFFECT_CHAIN_MATERIAL(e, target, operation, value): |
    Do.other_materials{target and target(e, Other.that_effect(), Player.you(), Many.usual_materials()),
        Monsters(Such(value)), next = operation and function()
      operation(e, Other.that_effect(), Player.you(), One.summoned_monster(), Many.used_materials(), SUMMON_TYPE_FUSION)
    end}
  EFFECT_MATERIAL_CHECK(e, c, value): Do.check_materials{next = function() Ask(value, e, c) end}
  EFFECT_LEGEND_CARD(): Do.legend{}
  EFFECT_MAXIMUM_MODE(): Do.maximum_mode{}
  EFFECT_NO_COST_SEND_HAND_TO_GRAVE(e, value): |
    Do.waive_hand_cost{Effects(value, e, Other.that_effect(), Player.that_player())}
  EFFECT_LEAVE_FIELD_REDIRECT(value LOCATION): Do.redirect{to = value}
  EFFECT_NO_EFFECT_DAMAGE(): ""
  EFFECT_PLAYER_CANNOT_ATTACK(): ""
  EFFECT_PLAYER_RACE_CANNOT_ATTACK(): ""
  EFFECT_PLAYER_CANNOT_ACTIVATE_TRAP(): ""
  EFFECT_PLAYER_CANNOT_ACTIVATE_TRAP_BATTLE(): ""
  EFFECT_ATTACK_NOT_CHAIN_TRAP(): ""
  EFFECT_ONLY_FUSION_SUMMON(): ""
