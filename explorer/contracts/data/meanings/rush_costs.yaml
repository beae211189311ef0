# The Rush library's costs.
format: 2
meanings:
  Shared.cost(pay, filter, check, own, min, max, except_self, label, object, label_after, object_after): |
    function(e, tp, eg, ep, ev, re, r, rp, chk)
      local cards = Cards(filter, tp, own, 0, except_self and e:GetHandler() or nil, e, tp, eg, ep, ev, re, r, rp)
      local pick = Pick(cards, Ask(min, e, tp), Ask(max, e, tp), check, e, tp, eg, ep, ev, re, r, rp)
      if chk == 0 then
        return Enough(pick)
      end
      local paid = pay(Essential(pick), tp)
      if label or object then
        Shared.carry(e, paid, label, object)
      end
      if label_after or object_after then
        Shared.carry(e, paid, label_after, object_after)
      end
      return true
    end
  Shared.carry(e, paid, label, object): |
    do
      if label then
        e:SetLabel(label(paid))
      end
      if object then
        e:SetLabelObject(object(paid))
      end
    end
  RD.SetLabelAndObject(effect, target, set_label, set_object): Shared.carry(effect, target, set_label, set_object)
  Shared.pay_to_grave(cards): Do.send_to_grave{cards = cards, to = LOCATION_GRAVE, gives = "paid"}
  Shared.pay_to_hand(cards): Do.return_to_hand{cards = cards, to = LOCATION_HAND, gives = "paid"}
  Shared.pay_to_deck(sequence): function(cards) return Shared.to_deck(cards, sequence, true, "paid") end
  Shared.pay_to_either_end(top, bottom): |
    function(cards)
      return Do.place_on_deck_either{cards = cards, to = LOCATION_DECK, prompt = {top, bottom}, gives = "paid"}
    end
  Shared.pay_by_showing(cards): Do.reveal{cards = cards, gives = "paid", quiet = true}
  Shared.pay_by_turning(position POS): |
    function(cards)
      return Do.change_position{cards = cards, position = position, gives = "paid"}
    end
  Shared.own_cost(able, pay): |
    function(e, tp, eg, ep, ev, re, r, rp, chk)
      if chk == 0 then
        return able(e:GetHandler())
      end
      pay(e:GetHandler())
      return true
    end
  RD.CostSendSelfToGrave(): Shared.own_cost(Card.IsAbleToGraveAsCost, Shared.pay_to_grave)
  RD.CostSendSelfToHand(): Shared.own_cost(Card.IsAbleToHandAsCost, Shared.pay_to_hand)
  RD.CostSendDeckTopToGrave(count, set_label, set_object): |
    function(e, tp, eg, ep, ev, re, r, rp, chk)
      if chk == 0 then
        return Could.mill_as_cost(tp, count)
      end
      local paid = Do.mill{side = tp, amount = count, to = LOCATION_GRAVE, gives = "paid"}
      if set_label or set_object then
        Shared.carry(e, paid, set_label, set_object)
      end
      return true
    end
  RD.CostSendDeckBottomToGrave(count, set_label, set_object): |
    function(e, tp, eg, ep, ev, re, r, rp, chk)
      if chk == 0 then
        return Could.mill_as_cost(tp, count)
      end
      Shared.carry(e, Do.mill_bottom{side = tp, amount = count, to = LOCATION_GRAVE, gives = "paid"}, set_label,
          set_object)
      return true
    end
  RD.CostSendDeckTopAnyToGrave(desc, min, max, set_label, set_object): |
    function(e, tp, eg, ep, ev, re, r, rp, chk)
      if chk == 0 then
        return Could.mill_as_cost(tp, min)
      end
      Shared.carry(e, Do.mill_some{min, max, side = tp, to = LOCATION_GRAVE, chooses = true, prompt = desc,
          gives = "paid"}, set_label, set_object)
      return true
    end
  RD.CostChangeSelfPosition(pos1, pos2): |
    function(e, tp, eg, ep, ev, re, r, rp, chk)
      local c = e:GetHandler()
      if chk == 0 then
        return (not pos1 or Card.IsPosition(c, pos1)) and Can.change_position(c)
      end
      RD.ChangePosition(c, e, tp, 0, pos2)
      return true
    end
  RD.NoCostCheck(cost): cost
  RD.CostChoose(hit1, cost1, hit2, cost2): |
    function(e, tp, eg, ep, ev, re, r, rp, chk)
      if chk == 0 then
        return cost1(e, tp, eg, ep, ev, re, r, rp, 0) or cost2(e, tp, eg, ep, ev, re, r, rp, 0)
      end
      OneOf(tp, hit1, function()
        cost1(e, tp, eg, ep, ev, re, r, rp, 1)
      end, hit2, function()
        cost2(e, tp, eg, ep, ev, re, r, rp, 1)
      end)
    end
  # Nothing is paid, so the condition is told in place of a payment.
  RD.CostOnlyCondition(condition): |
    function(e, tp, eg, ep, ev, re, r, rp, chk)
      if chk == 0 then
        return condition(e, tp, eg, ep, ev, re, r, rp)
      end
      Require(condition(e, tp, eg, ep, ev, re, r, rp))
    end
  RD.CostSendMatchToGrave(filter, field, min, max, except_self, hint_selection, confirm, ...): |
    Shared.cost(Shared.pay_to_grave, filter, nil, field, min, max, except_self, ...)
  RD.CostSendGroupToGrave(filter, check, field, min, max, except_self, hint_selection, confirm, ...): |
    Shared.cost(Shared.pay_to_grave, filter, check, field, min, max, except_self, ...)
  RD.CostSendMatchToDeckSort(filter, field, min, max, except_self, sequence, hint_selection, confirm, ...): |
    Shared.cost(Shared.pay_to_deck(sequence), filter, nil, field, min, max, except_self, ...)
  RD.CostSendGroupToDeckSort(filter, check, field, min, max, except_self, sequence, hint_selection, confirm, ...): |
    Shared.cost(Shared.pay_to_deck(sequence), filter, check, field, min, max, except_self, ...)
  RD.CostSendMatchToDeckTopOrBottom(filter, field, min, max, except_self, top_desc, bottom_desc, hint_selection, confirm, ...): |
    Shared.cost(Shared.pay_to_either_end(top_desc, bottom_desc), filter, nil, field, min, max, except_self, ...)
  RD.CostSendGroupToDeckTopOrBottom(filter, check, field, min, max, except_self, top_desc, bottom_desc, hint_selection, confirm, ...): |
    Shared.cost(Shared.pay_to_either_end(top_desc, bottom_desc), filter, check, field, min, max, except_self, ...)
  RD.CostSendMatchToHand(filter, field, min, max, except_self, hint_selection, confirm, ...): |
    Shared.cost(Shared.pay_to_hand, filter, nil, field, min, max, except_self, ...)
  RD.CostShowHand(filter, min, max, ...): |
    Shared.cost(Shared.pay_by_showing, filter, nil, LOCATION_HAND, min, max, true, ...)
  RD.CostShowGroupHand(filter, check, min, max, ...): |
    Shared.cost(Shared.pay_by_showing, filter, check, LOCATION_HAND, min, max, true, ...)
  RD.CostShowExtra(filter, min, max, ...): |
    Shared.cost(Shared.pay_by_showing, filter, nil, LOCATION_EXTRA, min, max, false, ...)
  RD.CostShowGroupExtra(filter, check, min, max, ...): |
    Shared.cost(Shared.pay_by_showing, filter, check, LOCATION_EXTRA, min, max, false, ...)
  RD.CostSendHandToGrave(filter, min, max, ...): |
    Shared.cost(Shared.pay_to_grave, filter, nil, LOCATION_HAND, min, max, true, ...)
  RD.CostSendHandSubToGrave(filter, check, min, max, ...): |
    Shared.cost(Shared.pay_to_grave, filter, check, LOCATION_HAND, min, max, true, ...)
  RD.CostSendMZoneToGrave(filter, min, max, except_self, ...): |
    Shared.cost(Shared.pay_to_grave, filter, nil, LOCATION_MZONE, min, max, except_self, ...)
  RD.CostSendMZoneSubToGrave(filter, check, min, max, except_self, ...): |
    Shared.cost(Shared.pay_to_grave, filter, check, LOCATION_MZONE, min, max, except_self, ...)
  RD.CostSendOnFieldToGrave(filter, min, max, except_self, ...): |
    Shared.cost(Shared.pay_to_grave, filter, nil, LOCATION_ONFIELD, min, max, except_self, ...)
  RD.CostSendOnFieldSubToGrave(filter, check, min, max, except_self, ...): |
    Shared.cost(Shared.pay_to_grave, filter, check, LOCATION_ONFIELD, min, max, except_self, ...)
  RD.CostSendHandOrFieldToGrave(filter, min, max, except_self, ...): |
    Shared.cost(Shared.pay_to_grave, filter, nil, LOCATION_HAND + LOCATION_ONFIELD, min, max, except_self, ...)
  RD.CostSendHandOrFieldSubToGrave(filter, check, min, max, except_self, ...): |
    Shared.cost(Shared.pay_to_grave, filter, check, LOCATION_HAND + LOCATION_ONFIELD, min, max, except_self, ...)
  RD.CostSendMZoneToDeck(filter, min, max, except_self, ...): |
    Shared.cost(Shared.pay_to_deck(), filter, nil, LOCATION_MZONE, min, max, except_self, ...)
  RD.CostSendMZoneToDeckBottom(filter, min, max, except_self, ...): |
    Shared.cost(Shared.pay_to_deck(SEQ_DECKBOTTOM), filter, nil, LOCATION_MZONE, min, max, except_self, ...)
  RD.CostSendMZoneToDeckTopOrBottom(filter, min, max, top_desc, bottom_desc, except_self, ...): |
    Shared.cost(Shared.pay_to_either_end(top_desc, bottom_desc), filter, nil, LOCATION_MZONE, min, max, except_self,
        ...)
  RD.CostSendOnFieldToDeck(filter, min, max, except_self, ...): |
    Shared.cost(Shared.pay_to_deck(), filter, nil, LOCATION_ONFIELD, min, max, except_self, ...)
  RD.CostSendOnFieldToDeckBottom(filter, min, max, except_self, ...): |
    Shared.cost(Shared.pay_to_deck(SEQ_DECKBOTTOM), filter, nil, LOCATION_ONFIELD, min, max, except_self, ...)
  RD.CostSendHandToDeck(filter, min, max, confirm, ...): |
    Shared.cost(Shared.pay_to_deck(), filter, nil, LOCATION_HAND, min, max, true, ...)
  RD.CostSendHandToDeckTop(filter, min, max, confirm, ...): |
    Shared.cost(Shared.pay_to_deck(SEQ_DECKTOP), filter, nil, LOCATION_HAND, min, max, true, ...)
  RD.CostSendHandToDeckBottom(filter, min, max, confirm, ...): |
    Shared.cost(Shared.pay_to_deck(SEQ_DECKBOTTOM), filter, nil, LOCATION_HAND, min, max, true, ...)
  RD.CostSendGraveToDeck(filter, min, max, ...): |
    Shared.cost(Shared.pay_to_deck(), filter, nil, LOCATION_GRAVE, min, max, false, ...)
  RD.CostSendGraveSubToDeck(filter, check, min, max, ...): |
    Shared.cost(Shared.pay_to_deck(), filter, check, LOCATION_GRAVE, min, max, false, ...)
  RD.CostSendGraveToDeckTop(filter, min, max, ...): |
    Shared.cost(Shared.pay_to_deck(SEQ_DECKTOP), filter, nil, LOCATION_GRAVE, min, max, false, ...)
  RD.CostSendGraveSubToDeckTop(filter, check, min, max, ...): |
    Shared.cost(Shared.pay_to_deck(SEQ_DECKTOP), filter, check, LOCATION_GRAVE, min, max, false, ...)
  RD.CostSendGraveToDeckBottom(filter, min, max, ...): |
    Shared.cost(Shared.pay_to_deck(SEQ_DECKBOTTOM), filter, nil, LOCATION_GRAVE, min, max, false, ...)
  RD.CostSendGraveSubToDeckBottom(filter, check, min, max, ...): |
    Shared.cost(Shared.pay_to_deck(SEQ_DECKBOTTOM), filter, check, LOCATION_GRAVE, min, max, false, ...)
  RD.CostSendGraveToDeckTopOrBottom(filter, min, max, top_desc, bottom_desc, ...): |
    Shared.cost(Shared.pay_to_either_end(top_desc, bottom_desc), filter, nil, LOCATION_GRAVE, min, max, false, ...)
  RD.CostSendGraveSubToDeckTopOrBottom(filter, check, min, max, top_desc, bottom_desc, ...): |
    Shared.cost(Shared.pay_to_either_end(top_desc, bottom_desc), filter, check, LOCATION_GRAVE, min, max, false, ...)
  RD.CostSendMZoneToHand(filter, min, max, except_self, ...): |
    Shared.cost(Shared.pay_to_hand, filter, nil, LOCATION_MZONE, min, max, except_self, ...)
  RD.CostChangePosition(filter, min, max, position, except_self, ...): |
    Shared.cost(Shared.pay_by_turning(position), filter, nil, LOCATION_MZONE, min, max, except_self, ...)
  RD.CostSendHandToDeckTopOrBottom(filter, min, max, top_desc, bottom_desc, confirm, ...): |
    Shared.cost(Shared.pay_to_either_end(top_desc, bottom_desc), filter, nil, LOCATION_HAND, min, max, true, ...)
