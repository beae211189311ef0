# What the engine knows of the duel, and what it does.
format: 2
meanings:
  Duel.IsExistingMatchingCard(filter, player, own, other, count, except, ...): |
    AtLeast(Cards(filter, player, own, other, except, ...), count)
  Duel.IsExistingTarget(filter, player, own, other, count, except, ...): |
    Fact.can_target(Cards(filter, player, own, other, except, ...), count)
  Duel.GetMatchingGroup(filter, player, own, other, except, ...): Cards(filter, player, own, other, except, ...)
  Duel.GetMatchingGroupCount(filter, player, own, other, except, ...): |
    Count(Cards(filter, player, own, other, except, ...))
  Duel.GetFirstMatchingCard(filter, player, own, other, except, ...): |
    First(Cards(filter, player, own, other, except, ...))
  Duel.GetFieldGroup(player, own, other): Cards(nil, player, own, other)
  Duel.GetFieldGroupCount(player, own, other): Count(Cards(nil, player, own, other))
  Duel.GetFieldCard(player, location LOCATION, zone): One.in_zone(player, location, zone)
  Duel.GetDecktopGroup(player, count): DeckTop(player, count)
  Duel.GetDeckbottomGroup(player, count): Many.deck_bottom(player, count)
  Duel.GetOperatedGroup(): Moved()
  Duel.GetAttacker(): One.attacker()
  Duel.GetAttackTarget(): One.attack_target()
  Duel.GetBattleMonster(player): return One.battler(player), One.battler(1 - player)
  Duel.GetLP(player): Number.lp(player)
  Duel.GetTurnPlayer(): Player.turn_player()
  Duel.GetTurnCount(player): Number.turn_number(player)
  Duel.IsTurnPlayer(player): Fact.turn_player(player)
  Duel.GetCurrentPhase(): Number.phase()
  Duel.IsPhase(phase PHASE): Fact.phase(phase)
  Duel.IsMainPhase(player): Fact.main_phase(player)
  Duel.IsBattlePhase(player): Fact.battle_phase(player)
  Duel.IsAbleToEnterBP(): Could.battle()
  Duel.IsDamageCalculated(): Fact.damage_calculated()
  Duel.GetBattleDamage(player): Number.battle_damage(player)
  Duel.GetLocationCount(player, location LOCATION): Number.free_zones(player, location)
  Duel.GetMZoneCount(player, leaving): Number.free_zones(player, LOCATION_MZONE, leaving)
  Duel.GetLocationCountFromEx(player, user, leaving): Number.free_zones(player, Other.extra_zones(), leaving)
  Duel.CheckLocation(player, location LOCATION, zone): Fact.zone_free(player, location, zone)
  Duel.CheckLPCost(player, amount): Could.pay(player, amount)
  Duel.IsPlayerCanDraw(player, count): Could.can_draw(player, count)
  Duel.IsPlayerCanDiscardDeck(player, count): Could.mill(player, count)
  Duel.IsPlayerCanDiscardDeckAsCost(player, count): Could.mill_as_cost(player, count)
  Duel.IsPlayerCanSpecialSummonMonster(player, code passcode): Could.summon_named(player, code)
  Duel.IsPlayerCanSpecialSummonCount(player, count): Could.summon_times(player, count)
  Duel.IsPlayerCanSpecialSummon(player): Could.special_summon(player)
  Duel.IsPlayerCanSummon(player): Could.normal_summon(player)
  Duel.IsPlayerCanAdditionalSummon(player): Could.extra_summon(player)
  Duel.IsPlayerCanRemove(player): Could.banish(player)
  Duel.IsPlayerAffectedByEffect(player, code): Fact.player_under(player, Code(code))
  Duel.IsEnvironment(code passcode): Fact.field_spell(code)
  Duel.IsChainNegatable(): Could.negate_activation()
  Duel.IsChainDisablable(): Could.negate_effect()
  Duel.CheckEvent(event EVENT): Fact.event(event)
  Duel.CheckPhaseActivity(): Fact.phase_used()
  Duel.IsCanRemoveCounter(player, own, other, counter, count): Could.remove_counters(counter, count)
  Duel.RemoveCounter(player, own, other, counter, count): |
    Done(Do.remove_counters{counter, player = player, amount = count})
  Duel.GetActivityCount(player, activity ACTIVITY): Number.activities(player, activity)
  Duel.AddCustomActivityCounter(id, activity, allowed): Define("counter", id + activity, allowed)
  Duel.GetCustomActivityCount(id, player, activity ACTIVITY): |
    local allowed = Defined("counter", id + activity)
    if not allowed then
      return Number.activities(player, activity, Other.some())
    end
    if Equals(activity, ACTIVITY_CHAIN) then
      return Number.activities(player, activity, Effects(function()
        return not allowed(Other.that_effect(), player)
      end))
    end
    return Number.activities(player, activity, Such(function(c)
      return not allowed(c)
    end))
  Duel.GetFlagEffect(player player, id): Number.marks(player, Mark(id))
  Duel.RegisterFlagEffect(player player, id, reset, property, count): |
    Do.mark{player, Mark(id), duration = Lasts(reset, count), quiet = true}
  Duel.ResetFlagEffect(player player, id): Do.unmark{player, Mark(id), quiet = true}
  Duel.GetFusionMaterial(player): Monsters(Cards(nil, player, LOCATION_HAND + LOCATION_MZONE, 0))
  Duel.GetRitualMaterial(player): Monsters(Cards(nil, player, LOCATION_HAND + LOCATION_MZONE, 0))
  Duel.GetChainMaterial(player): Other.material_effect(player)
  Duel.GetReleaseGroup(player): Many.tributable(player)
  Duel.CheckReleaseGroup(player, filter, count, except, ...): |
    AtLeast(Among(Many.tributable(player), filter, except, ...), count)
  Duel.SelectReleaseGroup(player, filter, min, max, except, ...): |
    Shared.choose(player, Pick(Among(Many.tributable(player), filter, except, ...), min, max))
  Duel.CheckReleaseGroupEx(player, filter, count, reason, hand, except, ...): |
    AtLeast(Among(Many.tributable(player), filter, except, ...), count)
  Duel.SelectReleaseGroupEx(player, filter, min, max, reason, hand, except, ...): |
    Shared.choose(player, Pick(Among(Many.tributable(player), filter, except, ...), min, max))
  Duel.CheckTribute(c, min, most, materials): Fact.tributes(c, min, materials)
  Duel.SelectTribute(player, c, min, max, materials): |
    Shared.choose(player, Pick(materials or Many.tributable(player), min, max))
  Duel.SelectFusionMaterial(player, c, materials): |
    Do.choose_materials{materials, player = player, chooses = true, gives = "materials", quiet = true}
  Duel.SelectMatchingCard(chooser, filter, player, own, other, min, max, except, ...): |
    if except == true or except == false then
      return Shared.choose(chooser, Pick(Cards(filter, player, own, other, ...), min, max), except)
    end
    return Shared.choose(chooser, Pick(Cards(filter, player, own, other, except, ...), min, max))
  Duel.SelectTarget(chooser, filter, player, own, other, min, max, except, ...): |
    local g = Do.target{player = chooser, cards = Pick(Cards(filter, player, own, other, except, ...), min, max),
        gives = "targeted", quiet = true}
    Shared.add_targets(g)
    return g
  Shared.add_targets(g): Keep("cards", Kept("cards") == Many.kept_cards() and g or Many.targets())
  Duel.SetTargetCard(cards): Keep("cards", cards)
  Duel.GetFirstTarget(): return First(Kept("cards")), One.second_target()
  Duel.GetTargetsRelateToChain(): Among(Kept("cards"), Card.IsRelateToEffect)
  Duel.GetTargetCards(): Among(Kept("cards"), Card.IsRelateToEffect)
  Duel.SetTargetPlayer(player): Keep("player", player)
  Duel.SetTargetParam(value): Keep("number", value)
  Duel.GetChainInfo(link, first CHAININFO, second CHAININFO, third CHAININFO): |
    return Shared.chain_info(link, first), Shared.chain_info(link, second), Shared.chain_info(link, third)
  Shared.chain_info(link, what): |
    if what == nil then
      return nil
    end
    if Equals(link, 0) then
      if Equals(what, CHAININFO_TARGET_PLAYER) then
        return Kept("player")
      elseif Equals(what, CHAININFO_TARGET_PARAM) then
        return Kept("number")
      elseif Equals(what, CHAININFO_TARGET_CARDS) then
        return Kept("cards")
      end
    end
    if Equals(what, CHAININFO_TARGET_CARDS) then
      return Many.its_targets()
    end
    return Other.chain_info(what)
  Duel.Hint(kind, player, value): if Equals(kind, HINT_SELECTMSG) then Prompt(value) end
  Duel.BreakEffect(): Then()
  Duel.SelectYesNo(player, prompt): |
    Yes(Do.ask{player = player, prompt = prompt, chooses = true, gives = "answer", quiet = true})
  Duel.SelectEffectYesNo(player, c, prompt): Duel.SelectYesNo(player, prompt)
  Duel.SelectOption(player, ...): |
    Do.choose_option{player = player, prompt = {...}, chooses = true, gives = "option", quiet = true}
  Duel.SelectPosition(player, c, position POS): |
    Do.choose_position{player = player, cards = c, position = position, chooses = true, gives = "position",
        quiet = true}
  Duel.AnnounceNumber(player, ...): |
    Do.declare_number{Other.either(...), player = player, chooses = true, gives = "number", quiet = true}
  Duel.AnnounceLevel(player, min, max): |
    Do.declare_level{min, max, player = player, chooses = true, gives = "level", quiet = true}
  Duel.AnnounceType(player): Do.declare_card_type{player = player, chooses = true, gives = "card_type", quiet = true}
  Duel.AnnounceRace(player, count, races RACE): |
    Do.declare_race{races ~= RACE_ALL and races or nil, player = player, amount = count, chooses = true,
        gives = "race", quiet = true}
  Duel.AnnounceAttribute(player, count, attributes ATTRIBUTE): |
    Do.declare_attribute{attributes, player = player, amount = count, chooses = true, gives = "attribute", quiet = true}
  Duel.AnnounceCard(player): Do.declare_name{player = player, chooses = true, gives = "name", quiet = true}
  Duel.AnnounceCoin(player): Do.call_coin{player = player, chooses = true, gives = "call", quiet = true}
  Duel.SelectDisableField(player, count): |
    Do.choose_zones{player = player, amount = count, chooses = true, gives = "zones", quiet = true}
  Duel.TossCoin(player, count): |
    local toss = Do.toss_coin{player = player, amount = count, gives = "coin", quiet = true}
    if Equals(count, 1) then
      return toss
    end
    return Number.toss(1), Number.toss(2), Number.toss(3), Number.toss(4), Number.toss(5)
  Duel.TossDice(player, count, other): |
    local roll = Do.roll_die{other, player = player, amount = count, gives = "die", quiet = true}
    if Equals(count, 1) and not other then
      return roll
    end
    return Number.roll(1), Number.roll(2), Number.roll(3), Number.roll(4), Number.roll(5)
  Duel.Draw(player, count): Do.draw{player = player, amount = count, to = LOCATION_HAND}
  Duel.Damage(player, amount): Do.damage{side = player, amount = amount}
  Duel.Recover(player, amount): Do.gain_lp{player = player, amount = amount}
  Duel.PayLPCost(player, amount): Do.pay_lp{player = player, amount = amount}
  Duel.SetLP(player, amount): Do.set_lp{side = player, amount = amount}
  Duel.DiscardDeck(player, count): Do.mill{side = player, amount = count, to = LOCATION_GRAVE}
  Duel.DiscardHand(player, filter, min, max, reason, except, ...): |
    Do.discard{player = player, cards = Pick(Cards(filter, player, LOCATION_HAND, 0, except, ...), min, max),
        to = LOCATION_GRAVE}
  Duel.Destroy(cards, reason, destination LOCATION): |
    Do.destroy{destination, cards = cards, to = destination or LOCATION_GRAVE}
  Duel.SendtoGrave(cards): Do.send_to_grave{cards = cards, to = LOCATION_GRAVE}
  Duel.SendtoHand(cards, player): Do.add_to_hand{cards = cards, side = player, to = LOCATION_HAND}
  Duel.SendtoDeck(cards, player, sequence): Shared.to_deck(cards, sequence)
  Shared.to_deck(cards, sequence, ordered, gives): |
    if sequence == SEQ_DECKTOP then
      return Do.place_on_deck_top{cards = cards, to = LOCATION_DECK, ordered = ordered, gives = gives}
    elseif sequence == SEQ_DECKBOTTOM then
      return Do.place_on_deck_bottom{cards = cards, to = LOCATION_DECK, ordered = ordered, gives = gives}
    end
    return Do.shuffle_into_deck{cards = cards, to = LOCATION_DECK, gives = gives}
  Duel.SendtoExtraP(cards): Do.add_to_extra_deck{cards = cards, to = LOCATION_EXTRA}
  Duel.Remove(cards, position POS): |
    Do.banish{cards = cards, position = position ~= POS_FACEUP and position or nil, to = LOCATION_REMOVED}
  Duel.Release(cards): Do.tribute{cards = cards, to = LOCATION_GRAVE}
  Duel.ReleaseRitualMaterial(cards): Duel.Release(cards)
  Duel.SpecialSummon(cards, type, player, side, no_check, no_limit, position POS): |
    Do.special_summon{player = player, cards = cards, side = side, position = position, to = LOCATION_MZONE}
  Duel.SpecialSummonStep(c, type, player, side, no_check, no_limit, position): |
    Done(Duel.SpecialSummon(c, type, player, side, no_check, no_limit, position))
  Duel.Summon(player, c): Do.normal_summon{player = player, cards = c, to = LOCATION_MZONE}
  Duel.MSet(player, c): Do.set_monster{player = player, cards = c, to = LOCATION_MZONE}
  Duel.SynchroSummon(player, c): Do.synchro_summon{player = player, cards = c, to = LOCATION_MZONE}
  Duel.XyzSummon(player, c): Do.xyz_summon{player = player, cards = c, to = LOCATION_MZONE}
  Duel.LinkSummon(player, c): Do.link_summon{player = player, cards = c, to = LOCATION_MZONE}
  Duel.CreateToken(player, code passcode): One.token(code)
  Duel.SSet(player, cards, side): |
    Do.set_card{player = player, cards = cards, side = side or player, to = LOCATION_SZONE}
  Duel.MoveToField(c, player, side, location LOCATION, position POS): |
    Done(Do.place{cards = c, side = side, to = location, position = position})
  Duel.ReturnToField(c): Done(Do.return_to_field{cards = c})
  Duel.Equip(player, c, target): Done(Do.equip{target, cards = c, to = LOCATION_SZONE})
  Duel.Overlay(c, cards): Do.attach{c, cards = cards}
  Duel.GetControl(cards, player, phase PHASE, count): |
    Do.take_control{phase, not Equals(count, 1) and count or nil, cards = cards, side = player}
  Duel.SwapControl(cards, others): Done(Do.swap_control{others, cards = cards})
  Duel.ChangePosition(cards, a POS, b POS, c POS, d POS): |
    if b == nil then
      return Do.change_position{cards = cards, position = a}
    end
    return Do.change_positions{a, b, c, d, cards = cards}
  Duel.ConfirmCards(player, cards): Do.show{cards = cards, side = player, quiet = true}
  Duel.ConfirmDecktop(player, count): Do.excavate{side = player, amount = count, gives = "excavated", quiet = true}
  Duel.SortDecktop(chooser, player, count): |
    Do.order_deck_top{player = chooser, side = player, amount = count, ordered = true, quiet = true}
  Duel.SortDeckbottom(chooser, player, count): |
    Do.order_deck_bottom{player = chooser, side = player, amount = count, ordered = true, quiet = true}
  Duel.MoveSequence(c, place): Do.move_within{place, cards = c}
  Duel.ShuffleDeck(player): Do.shuffle_deck{side = player}
  Duel.ShuffleHand(player): Do.shuffle_hand{side = player, routine = true}
  Duel.ShuffleExtra(player): Do.shuffle_extra_deck{side = player, routine = true}
  Duel.ShuffleSetCard(cards): Do.shuffle_places{cards = cards}
  Duel.NegateAttack(): Done(Do.negate_attack{})
  Duel.NegateEffect(): Done(Do.negate_effect{})
  Duel.NegateActivation(): Done(Do.negate_activation{})
  Duel.NegateSummon(cards): Do.negate_summon{cards = cards}
  Duel.NegateRelatedChain(c): Do.negate_pending{cards = c, routine = true}
  Duel.ChangeAttackTarget(c): Done(Do.redirect_attack{cards = c})
  Duel.ChainAttack(c): Do.attack_again{cards = c}
  Duel.CalculateDamage(attacker, target): Do.battle{target, cards = attacker}
  Duel.SkipPhase(player, phase PHASE): Do.skip_phase{phase, side = player}
  Duel.Win(player): Do.win{player = player}
  Duel.RaiseEvent(cards, event): Do.raise_event{cards = cards, quiet = true}
  Duel.RaiseSingleEvent(c, event): Duel.RaiseEvent(c, event)
  Duel.SetChainLimit(limit): Do.limit_responses{Shared.barred(limit), quiet = true}
  Duel.SetChainLimitTillChainEnd(limit): Do.limit_chain{Shared.barred(limit), quiet = true}
  Shared.barred(limit): |
    Effects(function()
      return not limit(Other.that_effect(), Player.that_player(), Player.you())
    end)
  Duel.SetOperationInfo(): ""
  Duel.SetPossibleOperationInfo(): ""
  Duel.ClearOperationInfo(): ""
  Duel.HintSelection(): ""
  Duel.DisableShuffleCheck(): ""
  Duel.SpecialSummonComplete(): ""
  Duel.EquipComplete(): ""
  Duel.RDComplete(): ""
  Duel.AdjustAll(): ""
  Duel.AdjustInstantly(): ""
  Duel.Readjust(): ""
  Duel.EnableGlobalFlag(): ""
  Duel.SetSelectedCard(): ""
  Duel.SetFusionMaterial(): ""
  Duel.LoadScript(): ""
  Duel.GetDrawCount(player): Number.draw_count(player)
  Duel.GetCurrentChain(): Number.current_chain()
  Duel.GetTributeGroup(c): Many.tribute_group(c)
  Duel.ReadCard(card passcode): Number.read_card(card)
