# The Rush library. A helper that is not here is read through its body.
format: 2
meanings:
  RD.Filter(filter, ...): |
    local extra = {...}
    return function(c)
      return filter(c, Unpack(extra))
    end
  RD.Check(check, ...): |
    local extra = {...}
    return function(g)
      return check(g, Unpack(extra))
    end
  RD.ToGroup(target): target
  RD.ToMaximunGroup(target): target
  RD.HintOrConfirm(): ""
  RD.AddCodeList(): ""
  RD.AddContinuousEffect(): ""
  RD.AlternateCard(): ""
  RD.SetFusionMaterial(): ""
  RD.CreateHintEffect(e, desc, player, s_range, o_range, reset): |
    Do.hint{prompt = desc, side = Players(player, s_range, o_range), duration = Lasts(reset), routine = true}
  RD.IsDefense(card, def): Is.def(card, def)
  RD.IsDefenseAbove(card, def): Is.def_at_least(card, def)
  RD.IsDefenseBelow(card, def): Is.def_at_most(card, def)
  RD.IsLegendCode(card, ... passcode): Is.name(card, ...)
  RD.IsLegendCard(card): Is.legend(card)
  RD.IsNormalSpell(card): Is.normal_spell(card)
  RD.IsMaximumMode(card): Is.maximum_mode(card)
  RD.MaximumMode(e): Is.maximum_mode(e:GetHandler())
  RD.IsPreviousControler(card, player): Is.previous_controller(card, player)
  RD.IsPreviousCode(card, code passcode): Is.previous_name(card, code)
  RD.IsCanBeSpecialSummoned(card, effect, player, position POS): |
    Can.be_special_summoned(card, position ~= POS_FACEUP and position or nil)
  RD.IsCanChangePosition(card): Can.change_position(card)
  RD.IsAbleToHandOrSpecialSummon(card, effect, player, position POS): |
    Can.be_added_or_summoned(card, position ~= POS_FACEUP and position or nil)
  RD.IsMainPhase(player): Fact.main_phase(player)
  RD.IsAttacking(): not Could.still_attack()
  RD.IsLPAbove(player, lp): Number.lp(player) >= lp
  RD.IsLPBelow(player, lp): Number.lp(player) <= lp
  RD.IsLPBelowOpponent(player, lp): |
    if Equals(lp, 1) then
      return Number.lp(player) < Number.lp(1 - player)
    elseif lp == nil or Equals(lp, 0) then
      return Number.lp(player) <= Number.lp(1 - player)
    end
    return Fact.lp_behind(player, 1 - player, lp)
  RD.IsOperatedGroupExists(filter, count, expect): filter == nil or Exists(Moved(), filter, count or 1, expect)
  RD.GetBaseAttackOnTribute(c): Number.base_atk(c)
  RD.GetBaseAttackOnDestroy(c): Number.base_atk(c)
  RD.GetMZoneCount(player, max): Number.smaller(Number.free_zones(player, LOCATION_MZONE), max)
  RD.GetDeckBottomGroup(player, count): Many.deck_bottom(player, count)
  RD.GroupBor(g, func, ...): Number.combined(g, Trait(func, ...))
  RD.Select(hint, player, group, check, cancelable, min, max, ...): |
    Shared.choose(player, Pick(group, min, max, check, ...), false, hint)
  RD.CanSelect(desc, hint, player, group, check, min, max, ...): |
    Shared.choose(player, Pick(group, min, max, check, ...), true, {desc, hint})
  RD.SelectOption(player, ...): Shared.offer(player, ...)
  RD.SelectAndDoAction(hint, filter, tp, s_range, o_range, min, max, expect, action): |
    Do.choose{player = tp, cards = Pick(Cards(filter, tp, s_range, o_range, expect), min, max), prompt = hint,
        gives = "chosen", quiet = true, next = action}
  RD.CanSelectAndDoAction(desc, hint, filter, tp, s_range, o_range, min, max, expect, action): |
    Shared.choose(tp, Pick(Cards(filter, tp, s_range, o_range, expect), min, max), true, {desc, hint}, action)
  RD.SelectGroupAndDoAction(hint, filter, check, tp, s_range, o_range, min, max, expect, action): |
    Shared.choose(tp, Pick(Cards(filter, tp, s_range, o_range, expect), min, max, check), false, hint, action)
  RD.CanSelectGroupAndDoAction(desc, hint, filter, check, tp, s_range, o_range, min, max, expect, action): |
    Shared.choose(tp, Pick(Cards(filter, tp, s_range, o_range, expect), min, max, check), true, {desc, hint}, action)
  Shared.summon(desc, filter, check, tp, own, other, min, max, except, e, pos POS, after, side): |
    Do.special_summon{player = tp, cards = Pick(Monsters(Cards(filter, tp, own, other, except, e, tp, pos, after,
        side)), min, max, check, e, tp), side = side or tp, position = pos, to = LOCATION_MZONE,
        optional = desc ~= nil, prompt = desc, after = after}
  RD.SelectAndSpecialSummon(filter, tp, s_range, o_range, min, max, expect, e, pos, break_effect, target_player): |
    Shared.summon(nil, filter, nil, tp, s_range, o_range, min, max, expect, e, pos, break_effect, target_player)
  RD.CanSelectAndSpecialSummon(desc, filter, tp, s_range, o_range, min, max, expect, e, pos, break_effect, target_player): |
    Shared.summon(desc, filter, nil, tp, s_range, o_range, min, max, expect, e, pos, break_effect, target_player)
  RD.SelectGroupAndSpecialSummon(filter, check, tp, s_range, o_range, min, max, expect, e, pos, break_effect, target_player): |
    Shared.summon(nil, filter, check, tp, s_range, o_range, min, max, expect, e, pos, break_effect, target_player)
  RD.CanSelectGroupAndSpecialSummon(desc, filter, check, tp, s_range, o_range, min, max, expect, e, pos, break_effect, target_player): |
    Shared.summon(desc, filter, check, tp, s_range, o_range, min, max, expect, e, pos, break_effect, target_player)
  Shared.add_or_summon(desc, hint, filter, tp, own, other, except, e, pos POS, after, side): |
    Done(Do.add_or_special_summon{player = tp, cards = Pick(Cards(filter, tp, own, other, except, e, tp), 1, 1),
        side = side or tp, position = pos, optional = desc ~= nil, prompt = {desc or hint, desc and hint},
        after = after})
  RD.SelectAndToHandOrSpecialSummon(hint, filter, tp, s_range, o_range, expect, e, pos, break_effect, target_player): |
    Shared.add_or_summon(nil, hint, filter, tp, s_range, o_range, expect, e, pos, break_effect, target_player)
  RD.CanSelectAndToHandOrSpecialSummon(desc, hint, filter, tp, s_range, o_range, expect, e, pos, break_effect, target_player): |
    Shared.add_or_summon(desc, hint, filter, tp, s_range, o_range, expect, e, pos, break_effect, target_player)
  Shared.set(desc, filter, check, tp, own, other, min, max, except, e, after): |
    Do.set_card{player = tp, cards = Pick(Cards(filter, tp, own, other, except, e, tp, after), min, max, check, e, tp),
        side = tp, to = LOCATION_SZONE, optional = desc ~= nil, prompt = desc, after = after}
  RD.SelectAndSet(filter, tp, s_range, o_range, min, max, expect, e, break_effect): |
    Shared.set(nil, filter, nil, tp, s_range, o_range, min, max, expect, e, break_effect)
  RD.CanSelectAndSet(desc, filter, tp, s_range, o_range, min, max, expect, e, break_effect): |
    Shared.set(desc, filter, nil, tp, s_range, o_range, min, max, expect, e, break_effect)
  RD.SelectGroupAndSet(filter, check, tp, s_range, o_range, min, max, expect, e, break_effect): |
    Shared.set(nil, filter, check, tp, s_range, o_range, min, max, expect, e, break_effect)
  RD.CanSelectGroupAndSet(desc, filter, check, tp, s_range, o_range, min, max, expect, e, break_effect): |
    Shared.set(desc, filter, check, tp, s_range, o_range, min, max, expect, e, break_effect)
  RD.CanSetCard(player, desc, card, effect, break_effect): |
    Done(Do.set_any{player = player, cards = card, optional = true, prompt = desc, after = break_effect})
  RD.ChangePosition(target, effect, player, reason, pos POS): Do.change_position{cards = target, position = pos}
  Shared.found(outcome, filter, count, except): |
    if filter == nil then
      return Done(outcome)
    end
    return Exists(Moved(), filter, count or 1, except)
  RD.SendToHandAndExists(target, effect, player, reason, filter, count, expect): |
    Shared.found(Do.add_to_hand{cards = target, to = LOCATION_HAND}, filter, count, expect)
  RD.SendToGraveAndExists(target, filter, count, expect): Shared.found(Duel.SendtoGrave(target), filter, count, expect)
  RD.SendToDeckAndExists(target, effect, player, reason, filter, count, expect): |
    Shared.found(Shared.to_deck(target), filter, count, expect)
  RD.SendDeckTopToGraveAndExists(player, card_count, filter, count, expect): |
    Shared.found(Duel.DiscardDeck(player, card_count), filter, count, expect)
  RD.SendDeckBottomToGraveAndExists(player, card_count, filter, count, expect): |
    Shared.found(Do.mill_bottom{side = player, amount = card_count, to = LOCATION_GRAVE}, filter, count, expect)
  RD.SendOpponentHandToGrave(tp, hint, min, max): |
    Do.send_to_grave{cards = Random(Pick(Cards(nil, tp, 0, LOCATION_HAND), min, max)), to = LOCATION_GRAVE,
        chooses = min ~= max, prompt = min ~= max and hint}
  RD.CanSendOpponentHandToGrave(desc, tp, hint, min, max, break_effect): |
    Do.send_to_grave{player = tp, cards = Random(Pick(Cards(nil, tp, 0, LOCATION_HAND), min, max)),
        to = LOCATION_GRAVE, optional = true, prompt = {desc, hint}, after = break_effect}
  RD.SendToDeckTop(target): Shared.to_deck(target, SEQ_DECKTOP, true)
  RD.SendToDeckBottom(target): Shared.to_deck(target, SEQ_DECKBOTTOM, true)
  RD.SendToDeckTopOrBottom(target, effect, player, reason, top_desc, bottom_desc): |
    Do.place_on_deck_either{cards = target, to = LOCATION_DECK, chooses = true, prompt = {top_desc, bottom_desc}}
  RD.SendToDeckSort(target, sequence): |
    local outcome = Shared.to_deck(target, sequence, true)
    return Moved(), outcome
  RD.SendDeckTopToBottom(player, count): Do.deck_top_to_bottom{side = player, amount = count}
  RD.SendDeckBottomToTop(player, count): Do.deck_bottom_to_top{side = player, amount = count}
  Shared.take(player, cards, more, desc, hint, filter, check, min, max, ...): |
    local among = Among(cards, filter, nil, ...)
    local taken = Shared.choose(player, Pick(more and Many.union(among, more) or among, min, max, check, ...),
        desc ~= nil, {desc or hint, desc and hint})
    return taken, Many.rest(cards)
  RD.RevealDeckTopAndSelect(player, count, hint, filter, min, max, ...): |
    Shared.take(player, Duel.ConfirmDecktop(player, count), nil, nil, hint, filter, nil, min, max, ...)
  RD.RevealDeckTopAndCanSelect(player, count, desc, hint, filter, min, max, ...): |
    Shared.take(player, Duel.ConfirmDecktop(player, count), nil, desc, hint, filter, nil, min, max, ...)
  RD.RevealDeckTopAndCanSelectGroup(player, count, desc, hint, filter, check, min, max, ...): |
    Shared.take(player, Duel.ConfirmDecktop(player, count), nil, desc, hint, filter, check, min, max, ...)
  RD.RevealDeckTopAndCanSelectEx(player, count, exg, desc, hint, filter, min, max, ...): |
    Shared.take(player, Duel.ConfirmDecktop(player, count), exg, desc, hint, filter, nil, min, max, ...)
  RD.SendDeckTopToGraveAndCanSelect(player, count, desc, hint, filter, min, max, ...): |
    do
      Duel.DiscardDeck(player, count)
      return Shared.take(player, Moved(), nil, desc, hint, filter, nil, min, max, ...)
    end
  RD.SendDeckTopToGraveAndCanSelectGroup(player, count, desc, hint, filter, check, min, max, ...): |
    do
      Duel.DiscardDeck(player, count)
      return Shared.take(player, Moved(), nil, desc, hint, filter, check, min, max, ...)
    end
  RD.ChangeAttackTarget(card, player): Done(Do.choose_attack_target{player = player, cards = card, chooses = true})
  RD.CanDraw(desc, player, count, break_effect): |
    Do.draw{player = player, amount = count, to = LOCATION_HAND, optional = true, prompt = desc, after = break_effect}
  RD.CanDiscardDeck(desc, player, count, break_effect): |
    Do.mill{player = player, side = player, amount = count, to = LOCATION_GRAVE, optional = true, prompt = desc,
        after = break_effect}
  RD.CanRecover(desc, player, recover, break_effect): |
    Do.gain_lp{player = player, amount = recover, optional = true, prompt = desc, after = break_effect}
  RD.CanDamage(desc, player, damage, break_effect): |
    Do.damage{player = player, side = 1 - player, amount = damage, optional = true, prompt = desc, after = break_effect}
  RD.TargetDraw(player, count): |
    do
      Keep("player", player)
      Keep("number", count)
    end
  RD.TargetDamage(player, damage): RD.TargetDraw(player, damage)
  RD.TargetRecover(player, recover): RD.TargetDraw(player, recover)
  RD.TargetDiscardDeck(player, count): RD.TargetDraw(player, count)
  RD.Draw(player, count): Duel.Draw(player or Kept("player"), count or Kept("number"))
  RD.Damage(player, damage): Duel.Damage(player or Kept("player"), damage or Kept("number"))
  RD.Recover(player, recover): Duel.Recover(player or Kept("player"), recover or Kept("number"))
  RD.DiscardDeck(player, count): Duel.DiscardDeck(player or Kept("player"), count or Kept("number"))
  RD.AnnounceFusionMaterialCode(player, card, target): |
    Do.declare_name{target, card, player = player, chooses = true, gives = "name", quiet = true}
  RD.AttachAtkDef(e, card, atk, def, reset): |
    local lasts = Lasts(reset)
    if atk and not Equals(atk, 0) then
      Do.change_atk{cards = card, amount = Ask(atk, e, card), duration = lasts}
    end
    if def and not Equals(def, 0) then
      Do.change_def{cards = card, amount = Ask(def, e, card), duration = lasts}
    end
  RD.SetBaseAtkDef(e, card, atk, def, reset): |
    local lasts = Lasts(reset)
    if atk then
      Do.set_base_atk{cards = card, amount = Ask(atk, e, card), duration = lasts}
    end
    if def then
      Do.set_base_def{cards = card, amount = Ask(def, e, card), duration = lasts}
    end
  RD.SwapBaseAtkDef(e, card, reset): Do.swap_base_stats{cards = card, duration = Lasts(reset)}
  RD.SwapAtkDef(e, card, reset): Do.swap_stats{cards = card, duration = Lasts(reset)}
  RD.AttachTripleTribute(e, card, value, desc1, desc2, reset): |
    Do.triple_tribute{Monsters(Such(value, e)), cards = card, duration = Lasts(reset)}
  RD.AttachOpponentTribute(e, card, flag, desc, reset): Do.tribute_as_own{cards = card, duration = Lasts(reset)}
  RD.AttachAttackNotChainTrap(e, code, card, desc, reset): Do.attacks_bar_traps{cards = card, duration = Lasts(reset)}
  RD.AttackNotChainTrapOperation(): Do.bar_traps{quiet = true}
  RD.AttachEndPhase(e, card, player, code, operation): |
    local later = Effect.CreateEffect(e:GetHandler())
    later:SetType(EFFECT_TYPE_FIELD + EFFECT_TYPE_CONTINUOUS)
    later:SetCode(EVENT_PHASE + PHASE_END)
    later:SetLabelObject(card)
    later:SetCondition(function()
      return Is.still_face_up(card)
    end)
    later:SetOperation(operation)
    later:SetReset(RESET_PHASE + PHASE_END)
    Duel.RegisterEffect(later, player)
    return later
  RD.CreateOnlySoleAttackEffect(e, code, player, s_range, o_range, reset): |
    Do.only_one_attacks{cards = Cards(nil, player, s_range, o_range), duration = Lasts(reset)}
  RD.CreateOnlySoleDirectAttackEffect(e, code, player, s_range, o_range, reset): |
    Do.only_one_attacks_directly{cards = Cards(nil, player, s_range, o_range), duration = Lasts(reset)}
  RD.CreateOnlyThatAttackEffect(e, card, code, player, s_range, o_range, reset): |
    Do.cannot_declare_attack{cards = Cards(nil, player, s_range, o_range, card), duration = Lasts(reset)}
  RD.CreateLimitAttackCountEffect(e, desc, count, player, s_range, o_range, reset): |
    Do.attack_limit{side = Players(player, s_range, o_range), amount = count, duration = Lasts(reset)}
  RD.CreateActivateCountLimitEffect(e, desc, value, count, player, reset): |
    Do.activation_limit{Effects(value, e, Other.that_effect(), player, true), side = player, amount = count,
        duration = Lasts(reset)}
  RD.CreateCannotSetMonsterEffect(e, desc, target, player, s_range, o_range, reset): |
    Do.cannot_put_face_down{cards = Monsters(Such(target, e)), side = Players(player, s_range, o_range),
        duration = Lasts(reset)}
  RD.CreateCannotFaceupSpecialSummonEffect(e, desc, target, player, s_range, o_range, reset): |
    Do.cannot_special_summon_face_up{cards = Monsters(Such(target, e)), side = Players(player, s_range, o_range),
        duration = Lasts(reset)}
  RD.CreateCannotActivateTrapBattle(e, desc, player, s_range, o_range): |
    Do.no_traps_in_battle{side = Players(player, s_range, o_range), duration = Lasts(RESET_PHASE + PHASE_END)}
  RD.MultiChooseEffectTarget(target): target
  Shared.equip_spell(card, condition, cost, filter, after): |
    local e = Effect.CreateEffect(card)
    e:SetType(EFFECT_TYPE_ACTIVATE)
    e:SetCondition(condition)
    e:SetCost(cost)
    e:SetTarget(function(e, tp, eg, ep, ev, re, r, rp, chk)
      return chk ~= 0 or AtLeast(Cards(filter, tp, LOCATION_MZONE, LOCATION_MZONE, nil, e, tp, true))
    end)
    e:SetOperation(function(e, tp, ...)
      Do.equip{Pick(Cards(filter, tp, LOCATION_MZONE, LOCATION_MZONE, nil, e, tp, true), 1, 1), cards = card,
          to = LOCATION_SZONE, chooses = true}
      Ask(after, e, tp, ...)
    end)
    card:RegisterEffect(e)
    return e
  RD.RegisterEquipEffect(card, condition, cost, target): Shared.equip_spell(card, condition, cost, target)
  RD.IsSameCode(card1, card2): Is.same_code(card1, card2)
  RD.IsSameOriginalCode(card1, card2): Is.same_original_code(card1, card2)
  RD.IsPreviousMaximumMode(card): Is.previous_maximum_mode(card)
  RD.IsSummonTurn(card): Is.summon_turn(card)
  RD.IsAdvanceSummonTurn(card): Is.advance_summon_turn(card)
  RD.IsSpecialSummonTurn(card): Is.special_summon_turn(card)
  RD.IsSummonOrSpecialSummonMainPhase(card): Is.summon_or_special_summon_main_phase(card)
  RD.IsPlayerNoDrawInThisMain(player): Fact.player_no_draw_in_this_main(player)
  RD.IsPlayerDrawInThisTurn(player): Fact.player_draw_in_this_turn(player)
  RD.IsPlayerNoActivateInThisTurn(player, code passcode): Fact.player_no_activate_in_this_turn(player, code)
  RD.IsCanChangeDef(card): Can.change_def(card)
  RD.IsAbleToHandOrExtraAsCost(card): Can.able_to_hand_or_extra_as_cost(card)
  RD.IsHasContinuousEffect(card): Is.has_continuous_effect(card)
  RD.IsFusionEffectCode(code passcode): Fact.fusion_effect_code(code)
  RD.IsCanBeDoubleFusionMaterial(card, code passcode): Is.can_be_double_fusion_material(card, code)
  RD.IsCanAnnounceFusionMaterialCode(card, target): Can.announce_fusion_material_code(card, target)
  RD.IsPreviousType(card, type TYPE): Is.previous_type(card, type)
  RD.IsPreviousAttribute(card, attr ATTRIBUTE): Is.previous_attribute(card, attr)
  RD.IsPreviousRace(card, race RACE): Is.previous_race(card, race)
  RD.IsPreviousLevel(card, level): Is.previous_level(card, level)
  RD.IsPreviousLevelAbove(card, level): Is.previous_level_above(card, level)
  RD.IsPreviousLevelBelow(card, level): Is.previous_level_below(card, level)
  RD.IsPreviousAttack(card, atk): Is.previous_attack(card, atk)
  RD.IsPreviousAttackAbove(card, atk): Is.previous_attack_above(card, atk)
  RD.IsCanAttack(card): Can.attack(card)
  RD.IsCanAttachDirectAttack(card): Can.attach_direct_attack(card)
  RD.IsCanAttachPierce(card): Can.attach_pierce(card)
  RD.IsCanAttachExtraAttack(card, value): Can.attach_extra_attack(card, value)
  RD.IsCanAttachExtraAttackMonster(card, value): Can.attach_extra_attack_monster(card, value)
  RD.IsCanAttachAttackAll(card): Can.attach_attack_all(card)
  RD.IsCanAttachDoubleTribute(card): Can.attach_double_tribute(card)
  RD.IsCanAttachTripleTribute(card): Can.attach_triple_tribute(card)
  RD.IsCanAttachOpponentTribute(card, player): Can.attach_opponent_tribute(card, player)
  RD.IsCanAttachBattleIndes(card): Can.attach_battle_indes(card)
  RD.IsCanAttachEffectIndes(card): Can.attach_effect_indes(card)
  RD.IsCanAttachAttackNotChainTrap(card): Can.attach_attack_not_chain_trap(card)
  RD.IsCanAttachDisableContinuous(card): Can.attach_disable_continuous(card)
  RD.IsCanChangeRace(card, race RACE): Can.change_race(card, race)
  RD.IsCanDoubleTribute(card, target): Is.can_double_tribute(card, target)
  RD.IsCanChangeAttackTarget(card): Is.can_change_attack_target(card)
  RD.IsPlayerCanUseRaceAttack(player, race RACE): Fact.player_can_use_race_attack(player, race)
  RD.IsPlayerCanActivateTrap(player): Fact.player_can_activate_trap(player)
  RD.IsPlayerCanActivateTrapBattle(player): Fact.player_can_activate_trap_battle(player)
  RD.IsSpecialSummonMainPhase(card, type SUMMON_TYPE): Is.special_summon_main_phase(card, type)
  RD.IsFlipMainPhase(card): Is.flip_main_phase(card)
  RD.IsAnnounceType(card): Is.announce_type(card)
  RD.IsBaseDefense(card, def): Is.base_defense(card, def)
  RD.IsCanChangeCode(card, code passcode): Can.change_code(card, code)
  RD.IsCanBeUnionFusionMaterial(card, code passcode): Can.be_union_fusion_material(card, code)
  RD.IsCanBeUnionFusionMaterial2(card, code1 passcode, code2 passcode): |
    Can.be_union_fusion_material2(card, code1, code2)
  RD.IsCanAttachCannotTrigger(card): Can.attach_cannot_trigger(card)
  RD.GetTributeCount(card): Number.tribute_count(card)
  RD.IsCanBeRitualMaterial(c): Can.be_ritual_material(c)
