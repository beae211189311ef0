# EDOPro's own functions.
format: 2
engine: edopro
meanings:
  Card.IsMonster(c): Card.IsType(c, TYPE_MONSTER)
  Card.IsSpell(c): Card.IsType(c, TYPE_SPELL)
  Card.IsTrap(c): Card.IsType(c, TYPE_TRAP)
  Card.IsSpellTrap(c): Card.IsType(c, TYPE_SPELL + TYPE_TRAP)
  Card.IsEquipSpell(c): Card.IsType(c, TYPE_EQUIP) and Card.IsType(c, TYPE_SPELL)
  Card.IsFieldSpell(c): Card.IsType(c, TYPE_FIELD) and Card.IsType(c, TYPE_SPELL)
  Card.IsRitualSpell(c): Card.IsType(c, TYPE_RITUAL) and Card.IsType(c, TYPE_SPELL)
  Card.IsRitualMonster(c): Card.IsType(c, TYPE_RITUAL) and Card.IsType(c, TYPE_MONSTER)
  Card.IsNormalSpell(c): Is.normal_spell(c)
  Card.IsLegend(c): Is.legend(c)
  Card.HasLevel(c): Is.has_level(c)
  Card.HasDefense(c): Is.has_defense(c)
  Card.IsMaximumMode(c): Is.maximum_mode(c)
  Card.IsMaximumModeCenter(c): Is.maximum_center(c)
  Card.IsMaximumModeSide(c): not Routine(Is.whole_monster(c))
  Card.IsNotMaximumModeSide(c): Routine(Is.whole_monster(c))
  Card.WasMaximumMode(c): Is.previous_maximum_mode(c)
  Card.IsCanChangePositionRush(c): Can.change_position(c)
  Card.IsSummonPhaseMain(c): Is.summoned_in_main_phase(c)
  Card.CanGetPiercingRush(c): Can.attach_pierce(c)
  Card.CanChangeIntoTypeRush(c, ...): Can.change_race(c, ...)
  Card.CanChangeIntoAttributeRush(c, ...): Can.change_race(c, ...)
  Card.roll_dice(c): Is.rolls_die(c)
  Card.CanBeDoubleTribute(c): Can.attach_double_tribute(c)
  Card.IsDoubleTribute(c): Is.double_tribute(c)
  Card.HasFlagEffect(c, id): Card.GetFlagEffect(c, id) > 0
  Card.UpdateLevel(c, amt, reset): |
    Do.change_level{cards = c, amount = amt, duration = Lasts(reset or RESET_EVENT + RESETS_STANDARD)}
  Card.UpdateAttack(c, amt, reset): |
    Do.change_atk{cards = c, amount = amt, duration = Lasts(reset or RESET_EVENT + RESETS_STANDARD)}
  Card.UpdateDefense(c, amt, reset): |
    Do.change_def{cards = c, amount = amt, duration = Lasts(reset or RESET_EVENT + RESETS_STANDARD)}
  Card.AddSideMaximumHandler(): ""
  Card.AddCenterToSideEffectHandler(): ""
  Card.AddMaximumAtkHandler(): ""
  Group.AddMaximumCheck(group): group
  aux.FilterMaximumSideFunctionEx(f, ...): |
    local extra = {...}
    return function(c)
      return f(c, Unpack(extra)) and Routine(Is.whole_monster(c))
    end
  aux.GlobalCheck(s, func): func()
  aux.SelectUnselectGroup(g, e, tp, minc, maxc, rescon, chk, seltp, hintmsg): |
    local pick = Pick(g, minc, maxc, rescon, e, tp, g)
    if chk == 0 then
      return Enough(pick)
    end
    return Shared.choose(seltp, pick, false, hintmsg)
  aux.AddEquipProcedure(c, p, f, eqlimit, cost, tg, op, con): |
    Shared.equip_spell(c, con, cost, function(tc, e, tp)
      return Is.face_up(tc) and (not f or f(tc, e, tp)) and (p ~= 0 or Is.controller(tc,
          tp)) and (p ~= 1 or Is.controller(tc, 1 - tp))
    end, op)
  Duel.GetMatchingGroupCountRush(f, tp, LOCP1, LOCP2, exclude, ...): Count(Cards(f, tp, LOCP1, LOCP2, exclude, ...))
  Duel.MoveToDeckBottom(obj, tp): |
    if Type(obj) == "number" then
      return Do.deck_top_to_bottom{side = tp, amount = obj}
    end
    return Shared.to_deck(obj, SEQ_DECKBOTTOM)
  Duel.MoveToDeckTop(obj): Shared.to_deck(obj, SEQ_DECKTOP)
  Duel.SelectEffect(tp, ...): Shared.offer(tp, ...)
  Duel.LoadCardScriptAlias(): ""
  Fusion.AddProcMix(c, sub, insf, ...): Do.fusion_materials{Materials(...)}
  Fusion.AddProcMixN(c, sub, insf, ...): |
    local a, n, b, m, more = ...
    if more ~= nil then
      return NotUnderstood()
    end
    local first = Other.times(n, Materials(a))
    return Do.fusion_materials{b and Other.together(first, Other.times(m, Materials(b))) or first}
  Maximum.AddProcedure(c, desc, ...): Do.maximum_materials{Materials(...), cards = c}
  aux.AddNormalSummonProcedure(c, ns, opt, min, max, val, desc, f): |
    min ~= max and NotUnderstood() or Do.tribute_procedure{f and Monsters(Among(nil, f, nil, Player.you())), cards = c,
        amount = min}
