# Helpers of the base libraries that their bodies do not explain.
format: 2
meanings:
  aux.Stringid(code, id): code * 16 + id
  aux.GetValueType(v): Type(v)
  aux.Next(g): Other.each_of(g)
  aux.NecroValleyFilter(f): function(c, ...) return (not f or f(c, ...)) and Routine(Is.free_to_leave_grave(c)) end
  aux.NonTuner(f, ...): |
    local extra = {...}
    return function(c)
      return not Is.card_type(c, TYPE_TUNER) and (not f or f(c, Unpack(extra)))
    end
  aux.TargetBoolFunction(f, ...): |
    local extra = {...}
    return function(e, c)
      return f(c, Unpack(extra))
    end
  aux.FilterBoolFunction(f, ...): |
    local extra = {...}
    return function(c)
      return f(c, Unpack(extra))
    end
  aux.dncheck(g): Fact.all_different(g, Number.name(One.that_card()))
  aux.bdcon(e): Is.still_battling(e:GetHandler())
  aux.ExceptThisCard(e): e:GetHandler()
  aux.MustMaterialCheck(): Could.use_forced_materials()
  aux.SelectFromOptions(tp, ...): Shared.offer(tp, ...)
  Shared.offer(tp, a, b, c, more): |
    if more ~= nil then
      Do.unknown{NotUnderstood(), chooses = true}
      return NotUnderstood()
    end
    local taken = Do.choose_option{a[1], b and b[1], c and c[1], player = tp, prompt = {a[2], b and b[2]},
        chooses = true, gives = "option", quiet = true}
    if taken == 0 then
      return a[3] or 1
    elseif not c or taken == 1 then
      return b and b[3] or 2
    end
    return c[3] or 3
  aux.PlaceCardsOnDeckTop(p, g): Shared.to_deck(g, SEQ_DECKTOP, true)
  aux.PlaceCardsOnDeckBottom(p, g): Shared.to_deck(g, SEQ_DECKBOTTOM, true)
  aux.GetAttributeCount(g): Number.different(g, Number.attribute(One.that_card()))
  aux.GetMaterialListCount(c): return Number.fewest_materials(c), Number.most_materials(c)
  Card.unspecified_funsion(c): Is.unspecified_fusion(c)
  aux.AddCodeList(): ""
  aux.AddMaterialCodeList(): ""
  aux.AddSetNameMonsterList(): ""
  aux.EnablePendulumAttribute(c): Do.pendulum{cards = c}
  aux.AddXyzProcedure(c, f, lv, ct, alterf, alterdesc, maxct): |
    Do.xyz_materials{lv, alterf and Such(alterf), cards = Pick(Monsters(Such(f)), ct, maxct or ct)}
  aux.AddSynchroProcedure(c, f1, f2, minc, maxc): |
    Do.synchro_materials{Monsters(Such(f1)), cards = Pick(Monsters(Such(f2)), minc, maxc)}
  aux.AddLinkProcedure(c, f, min, max, gf): Do.link_materials{cards = Pick(Monsters(Such(f)), min, max, gf)}
  aux.AddFusionProcCode2(c, code1, code2): Do.fusion_materials{Materials(code1, code2)}
  aux.AddFusionProcCode3(c, code1, code2, code3): Do.fusion_materials{Materials(code1, code2, code3)}
  aux.AddFusionProcFun2(c, f1, f2): Do.fusion_materials{Materials(f1, f2)}
  aux.AddFusionProcCodeFun(c, code1, f, cc): |
    Do.fusion_materials{Materials(code1), cards = Pick(Monsters(Such(f)), cc, cc)}
  aux.AddFusionProcFunRep(c, f, cc): Do.fusion_materials{cards = Pick(Monsters(Such(f)), cc, cc)}
  aux.AddFusionProcMix(c, sub, insf, ...): Do.fusion_materials{Materials(...)}
  aux.IsCodeListed(c, code passcode): Is.code_listed(c, code)
  aux.IsMaterialListCode(c, code passcode): Is.material_list_code(c, code)
  aux.dscon(): Fact.dscon()
  aux.exccon(): Fact.exccon()
  aux.NegateMonsterFilter(c): Is.negate_monster_filter(c)
  aux.NegateEffectMonsterFilter(c): Is.negate_effect_monster_filter(c)
  aux.NegateAnyFilter(c): Is.negate_any_filter(c)
  aux.IsUnionState(): One.union_state()
