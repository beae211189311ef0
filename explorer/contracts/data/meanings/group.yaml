# Groups and effects.
format: 2
meanings:
  Group.CreateGroup(): Many.no_cards()
  Group.FromCards(a, b, c): |
    local g = Copy(a)
    if b ~= nil then
      g = Many.union(g, b)
    end
    if c ~= nil then
      g = Many.union(g, c)
    end
    return g
  Group.Clone(g): Copy(g)
  Group.GetCount(g): Count(g)
  Group.GetFirst(g): First(g)
  Group.GetNext(g): One.next_of(g)
  Group.Filter(g, filter, except, ...): Copy(Among(g, filter, except, ...))
  Group.FilterCount(g, filter, except, ...): Count(Among(g, filter, except, ...))
  Group.IsExists(g, filter, count, except, ...): Exists(g, filter, count, except, ...)
  Group.IsContains(g, c): Is.among(c, g)
  Group.ForEach(g, func, ...): ForEach(g, func, ...)
  Group.Iter(g): Other.each_of(g)
  Group.GetSum(g, getter, ...): Total(g, getter, ...)
  Group.GetClassCount(g, getter, ...): Number.different(g, Trait(getter, ...))
  Group.GetMaxGroup(g, getter, ...): |
    local trait = Trait(getter, ...)
    return Many.with_highest(g, trait), Number.highest(g, trait)
  Group.GetMinGroup(g, getter, ...): |
    local trait = Trait(getter, ...)
    return Many.with_lowest(g, trait), Number.lowest(g, trait)
  Group.Merge(g, other): Change(g, "union", other)
  Group.AddCard(g, c): Change(g, "union", c)
  Group.Sub(g, other): Change(g, "without", other)
  Group.RemoveCard(g, c): Change(g, "without", c)
  Group.Remove(g, filter, except, ...): Change(g, "without", Among(g, filter, except, ...))
  Group.Match(g, filter, except, ...): |
    local kept = Among(g, filter, except, ...)
    Change(g, "becomes", kept)
    return kept
  Group.Clear(g): Change(g, "becomes", Many.no_cards())
  Group.KeepAlive(g): g
  Group.DeleteGroup(): ""
  Group.Select(g, player, min, max, except): Shared.choose(player, Pick(Among(g, nil, except), min, max))
  Group.CancelableSelect(g, player, min, max, except): |
    Shared.choose(player, Pick(Among(g, nil, except), min, max), true)
  Group.FilterSelect(g, player, filter, min, max, except, ...): |
    Shared.choose(player, Pick(Among(g, filter, except, ...), min, max))
  Group.SelectUnselect(g, selected, player): First(Shared.choose(player, Pick(g, 1, 1)))
  Group.RandomSelect(g, player, count): |
    Do.choose{cards = Random(Pick(g, count, count)), gives = "chosen", quiet = true}
  Group.SelectSubGroup(g, tp, f, cancelable, min, max, ...): Shared.choose(tp, Pick(g, min, max, f, ...))
  Group.CheckSubGroup(g, f, min, max, ...): Enough(Pick(g, min, max, f, ...))
  Group.CheckWithSumEqual(g, getter, sum, min, max): |
    Enough(Pick(g, min, max, function(sg)
      return Total(sg, getter) == sum
    end))
  Group.SelectWithSumEqual(g, player, getter, sum, min, max): |
    Shared.choose(player, Pick(g, min, max, function(sg)
      return Total(sg, getter) == sum
    end))
  Group.CheckWithSumGreater(g, getter, sum): Enough(Pick(g, 1, nil, function(sg) return Total(sg, getter) >= sum end))
  Group.SelectWithSumGreater(g, player, getter, sum): |
    Shared.choose(player, Pick(g, 1, nil, function(sg)
      return Total(sg, getter) >= sum
    end))
  Shared.choose(player, pick, optional, prompt, next): |
    Do.choose{player = player, cards = pick, optional = optional, prompt = prompt, gives = "chosen", quiet = true,
        next = next}
  Effect.GetHandler(e): One.card_of(e)
  Effect.GetOwner(e): One.card_of(e)
  Effect.GetHandlerPlayer(e): Player.user(e)
  Effect.GetOwnerPlayer(e): Player.user(e)
  Effect.GetLabel(e): Number.noted_by(e)
  Effect.GetLabelObject(e): One.card_noted_by(e)
  Effect.IsActiveType(e, type TYPE): Fact.effect_of(e, type)
  Effect.GetActiveType(e): Number.active_type(e)
  Effect.IsHasType(e, type EFFECT_TYPE): |
    if Equals(type, EFFECT_TYPE_ACTIVATE) then
      return Fact.card_activation(e)
    end
    return Fact.effect_kind(e, type)
  Effect.IsHasCategory(e, category CATEGORY): Fact.category(e, category)
  Effect.IsHasProperty(e, flag EFFECT_FLAG): Fact.property(e, flag)
  Effect.IsActivated(e): Fact.activated(e)
  Effect.IsCostChecked(e): Could.pay_cost()
  Effect.GetActivateLocation(e): Number.activated_in(e)
  Effect.Reset(e): Do.end_effect{e}
  Effect.UseCountLimit(e): Do.use_up{e, routine = true}
  Effect.SetOwnerPlayer(): ""
  Effect.SetHintTiming(): ""
  Effect.GetFieldID(): Number.effect_field_id()
  Effect.GetDescription(): Number.effect_description()
  Effect.GetCode(): Number.effect_code()
  Effect.GetType(): Number.effect_type()
