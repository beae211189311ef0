# The Rush library's summons.
format: 2
meanings:
  RD.AddFusionProcedure(card, sub, insf, ...): Do.fusion_materials{Materials(sub, insf, ...), sub == false}
  RD.AddFusionProcedureRep(card, sub, insf, func, min, max, ...): |
    Do.fusion_materials{... ~= nil and Materials(...) or nil, sub == false, cards = Pick(Monsters(Such(func)), min,
        max)}
  RD.AddFusionProcedureSP(card, sub, insf, matfilter, matcheck, min, max): |
    Do.fusion_materials{cards = Pick(Monsters(Such(matfilter)), min, max, matcheck, Player.you(), card)}
  RD.AddRitualProcedure(card): Do.ritual_procedure{cards = card}
  RD.EnableContactFusion(card): Do.contact_fusion_procedure{cards = card}
  RD.OnlyFusionSummon(card): Do.only_fusion_summon{cards = card}
  RD.AddMaximumProcedure(card, max_atk, left_code passcode, right_code passcode): |
    Do.maximum_procedure{left_code, right_code, cards = card, amount = max_atk}
  Shared.tribute_procedure(card, count, condition, filter, operation): |
    local e = Other.this_effect()
    Do.tribute_procedure{filter and Monsters(Among(nil, filter, nil, e, Player.you())), cards = card, amount = count,
        condition = not condition or condition(card, e, Player.you()), next = operation and function()
      operation(e, Player.you(), nil, nil, nil, nil, nil, nil, card, Many.used_materials())
    end}
  RD.AddSummonProcedureZero(card, desc, condition, operation): |
    Shared.tribute_procedure(card, 0, condition, nil, operation)
  RD.AddSummonProcedureOne(card, desc, condition, filter, operation): |
    Shared.tribute_procedure(card, 1, condition, filter, operation)
  RD.AddSummonProcedureTwo(card, desc, condition, filter, operation): |
    Shared.tribute_procedure(card, 2, condition, filter, operation)
  RD.AddSummonProcedureThree(card, desc, condition, filter, operation): |
    Shared.tribute_procedure(card, 3, condition, filter, operation)
  RD.AddPrimeSummonProcedure(card, desc, attack): |
    Shared.tribute_procedure(card, 1, nil, nil, function()
      Do.set_base_atk{cards = card, amount = attack}
    end)
  RD.HandConfirmSpecialSummonTarget(filter): |
    function(e, tp, eg, ep, ev, re, r, rp, chk, c)
      Shared.pay_by_showing(Essential(Pick(Cards(filter, tp, LOCATION_HAND, 0, nil, e, tp, c), 1, 1)))
    end
  RD.HandConfirmSpecialSummonOperation(): ""
  RD.CreateAdvanceCheck(card, filter, count, flag): |
    do
      Do.remember_summon{cards = card, routine = true}
      Define("mark", flag, function(c)
        return Is.tribute_summoned_with(c, Monsters(Among(nil, filter, nil, Other.this_effect())), count)
      end)
    end
  RD.CreateAdvanceSummonFlag(card, flag): |
    do
      Do.remember_summon{cards = card, routine = true}
      Define("mark", flag, function(c)
        return Card.IsSummonType(c, SUMMON_TYPE_ADVANCE)
      end)
    end
  RD.CreateFusionSummonFlag(card, flag): |
    do
      Do.remember_summon{cards = card, routine = true}
      Define("mark", flag, function(c)
        return Card.IsSummonType(c, SUMMON_TYPE_FUSION)
      end)
    end
  RD.AdvanceMaterialCheck(card, effect, getter): |
    local total = Number.tribute_total(card, Trait(getter, Number.material_count(card), Number.tribute_count(card)))
    Do.remember_summon{cards = card, routine = true}
    effect:SetLabel(total, total)
  Shared.summonable(kind, e, tp, filter): |
    Monsters(Cards(function(c)
      return Is.card_type(c, kind) and (not filter or filter(c, e, tp))
    end, tp, LOCATION_EXTRA, 0))
  Shared.usable(e, tp, filter, more, own, other): |
    local usable = Monsters(Cards(filter, tp, LOCATION_HAND + LOCATION_MZONE, 0))
    if When(own) or When(other) then
      return Many.union(usable, Cards(more, tp, own or 0, other or 0, nil, e))
    end
    return usable
  Shared.can_summon(kind, total RITUAL, matfilter, spfilter, exfilter, own, other, check, e, tp, including): |
    Fact.can_summon_with(Shared.summonable(kind, e, tp, spfilter), Shared.usable(e, tp, matfilter, exfilter, own,
        other), including and e:GetHandler(), total, Shared.combination(check, tp))
  Shared.combination(check, tp): check == nil or Check(function(g) return check(tp, g, One.summoned_monster()) end)
  Shared.summon_with(desc, kind, total RITUAL, matfilter, spfilter, exfilter, own, other, check, move, e, tp, pos POS, after, including, next): |
    local least, most
    if e:IsHasProperty(EFFECT_FLAG_SPSUM_PARAM) then
      least, most = e:GetLabel()
    end
    local how = {player = tp, cards = Pick(Shared.summonable(kind, e, tp, spfilter), 1, 1), position = pos,
        to = LOCATION_MZONE, optional = desc ~= nil, prompt = desc, after = after, gives = "summoned",
        next = function(monster)
      local materials = Do.choose_materials{Shared.usable(e, tp, matfilter, exfilter, own, other),
          including and e:GetHandler(), total, Shared.combination(check, tp), least, most, chooses = true,
          gives = "materials", quiet = true}
      move(tp, materials, e)
      if next then
        next(materials, monster)
      end
    end}
    if Equals(kind, TYPE_FUSION) then
      return Do.fusion_summon(how)
    end
    return Do.ritual_summon(how)
  Shared.summon_effect(card, kind, total, matfilter, spfilter, exfilter, own, other, check, move, announce, after, last, pos, including): |
    local e = Effect.CreateEffect(card)
    e:SetTarget(function(e, tp, eg, ep, ev, re, r, rp, chk)
      if chk == 0 then
        return Shared.can_summon(kind, total, matfilter, spfilter, exfilter, own, other, check, e, tp, including)
      end
      Ask(announce, e, tp, eg, ep, ev, re, r, rp)
    end)
    e:SetOperation(function(e, tp, eg, ep, ev, re, r, rp)
      Shared.summon_with(nil, kind, total, matfilter, spfilter, exfilter, own, other, check, move, e, tp, pos, false,
          including, after and function(materials, monster)
        after(e, tp, eg, ep, ev, re, r, rp, materials, monster)
      end)
      Ask(last, e, tp, eg, ep, ev, re, r, rp)
    end)
    return e
  RD.CreateFusionEffect(card, matfilter, spfilter, exfilter, s_range, o_range, mat_check, mat_move, target_action, operation_action, limit_action, sum_pos, including_self): |
    Shared.summon_effect(card, TYPE_FUSION, nil, matfilter, spfilter, exfilter, s_range, o_range, mat_check,
        mat_move or RD.FusionToGrave, target_action, operation_action, limit_action, sum_pos or POS_FACEUP,
        including_self)
  RD.CreateRitualEffect(card, type, matfilter, spfilter, exfilter, s_range, o_range, mat_check, mat_move, target_action, operation_action, limit_action, including_self): |
    Shared.summon_effect(card, TYPE_RITUAL, type, matfilter, spfilter, exfilter, s_range, o_range, mat_check,
        mat_move or RD.FusionToGrave, target_action, operation_action, limit_action, POS_FACEUP, including_self)
  RD.FusionSummon(matfilter, spfilter, exfilter, s_range, o_range, mat_check, mat_move, e, tp, pos, break_effect, including_self): |
    Shared.summon_with(nil, TYPE_FUSION, nil, matfilter, spfilter, exfilter, s_range, o_range, mat_check, mat_move, e,
        tp, pos, break_effect, including_self)
  RD.CanFusionSummon(desc, matfilter, spfilter, exfilter, s_range, o_range, mat_check, mat_move, e, tp, pos, break_effect, including_self): |
    Shared.summon_with(desc, TYPE_FUSION, nil, matfilter, spfilter, exfilter, s_range, o_range, mat_check, mat_move, e,
        tp, pos, break_effect, including_self)
  RD.RitualSummon(type, matfilter, spfilter, exfilter, s_range, o_range, mat_check, mat_move, e, tp, break_effect, including_self): |
    Shared.summon_with(nil, TYPE_RITUAL, type, matfilter, spfilter, exfilter, s_range, o_range, mat_check, mat_move, e,
        tp, POS_FACEUP, break_effect, including_self)
  RD.CanRitualSummon(desc, type, matfilter, spfilter, exfilter, s_range, o_range, mat_check, mat_move, e, tp, break_effect, including_self): |
    Shared.summon_with(desc, TYPE_RITUAL, type, matfilter, spfilter, exfilter, s_range, o_range, mat_check, mat_move,
        e, tp, POS_FACEUP, break_effect, including_self)
  RD.IsCanFusionSummon(e, tp, pos, matfilter, spfilter, exfilter, s_range, o_range, mat_check, including_self): |
    Shared.can_summon(TYPE_FUSION, nil, matfilter, spfilter, exfilter, s_range, o_range, mat_check, e, tp,
        including_self)
  RD.IsCanRitualSummon(e, tp, type, matfilter, spfilter, exfilter, s_range, o_range, mat_check, including_self): |
    Shared.can_summon(TYPE_RITUAL, type, matfilter, spfilter, exfilter, s_range, o_range, mat_check, e, tp,
        including_self)
  RD.FusionToGrave(tp, mat): Duel.SendtoGrave(mat)
  RD.RitualToGrave(tp, mat): Duel.SendtoGrave(mat)
  RD.FusionToDeck(tp, mat): Shared.to_deck(mat)
  RD.RitualToDeck(tp, mat): Shared.to_deck(mat)
  RD.FusionToDeckBottom(tp, mat): Shared.to_deck(mat, SEQ_DECKBOTTOM, true)
  RD.RitualToDeckBottom(tp, mat): Shared.to_deck(mat, SEQ_DECKBOTTOM, true)
