-- Cost factories. Each returns a callback for Effect.SetCost, which only checks when chk is 0 and pays otherwise.
-- The set_label and set_object callbacks receive the paid cards; their results are stored on the effect.

local function remember(e, g, set_label, set_object)
    if set_label then
        e:SetLabel(set_label(g))
    end
    if set_object then
        e:SetLabelObject(set_object(g))
    end
end

-- A count is a number, or a function of the cost callback's arguments.
local function count_of(count, ...)
    if type(count) == "function" then
        return count(...)
    end
    return count
end

-- A cost in which the player picks their own cards and pay(cards, e, tp) spends them.
local function picking_cost(hint, filter, location, min, max, except_self, pay)
    return function(e, tp, eg, ep, ev, re, r, rp, chk)
        local excluded = except_self and e:GetHandler() or nil
        local g = Duel.GetMatchingGroup(filter, tp, location, 0, excluded, e, tp, eg, ep, ev, re, r, rp)
        local fewest = count_of(min, e, tp, eg, ep, ev, re, r, rp, chk)
        local most = count_of(max, e, tp, eg, ep, ev, re, r, rp, chk)
        if chk == 0 then
            return #g >= fewest
        end
        local sg = RushDuel._pick(hint, tp, g, fewest, most)
        if #sg > 0 then
            pay(sg, e, tp)
        end
        return #sg > 0
    end
end

local function pay_to_grave(label_before, object_before, label_after, object_after)
    return function(g, e)
        remember(e, g, label_before, object_before)
        if Duel.SendtoGrave(g, REASON_COST) > 0 then
            remember(e, Duel.GetOperatedGroup(), label_after, object_after)
        end
    end
end

local function hand_cost_is_waived(e, tp, eg, ep, ev, re, r, rp)
    for _, effect in ipairs({Duel.IsPlayerAffectedByEffect(tp, EFFECT_NO_COST_SEND_HAND_TO_GRAVE)}) do
        local applies = effect:GetValue()
        if applies == 1 or applies(effect, e, tp, eg, ep, ev, re, r, rp) then
            return true
        end
    end
    return false
end

-- Pay LP.
function RushDuel.CostPayLP(lp)
    return function(e, tp, eg, ep, ev, re, r, rp, chk)
        if chk == 0 then return Duel.CheckLPCost(tp, lp) end
        Duel.PayLPCost(tp, lp)
        return true
    end
end

-- Send other cards from your hand to the GY, unless an effect waives this kind of cost.
function RushDuel.CostSendHandToGrave(filter, min, max, set_label_before, set_object_before, set_label_after, set_object_after)
    local pay = pay_to_grave(set_label_before, set_object_before, set_label_after, set_object_after)
    local cost = picking_cost(HINTMSG_TOGRAVE, filter, LOCATION_HAND, min, max, true, pay)
    return function(e, tp, eg, ep, ev, re, r, rp, chk)
        return hand_cost_is_waived(e, tp, eg, ep, ev, re, r, rp) or cost(e, tp, eg, ep, ev, re, r, rp, chk)
    end
end

-- Send monsters from your field to the GY.
function RushDuel.CostSendMZoneToGrave(filter, min, max, except_self, set_label_before, set_object_before, set_label_after, set_object_after)
    local pay = pay_to_grave(set_label_before, set_object_before, set_label_after, set_object_after)
    return picking_cost(HINTMSG_TOGRAVE, filter, LOCATION_MZONE, min, max, except_self, pay)
end

-- Shuffle cards from your GY into the Deck, showing them to the opponent first.
function RushDuel.CostSendGraveToDeck(filter, min, max, set_label_before, set_object_before, set_label_after, set_object_after)
    return picking_cost(HINTMSG_TODECK, filter, LOCATION_GRAVE, min, max, false, function(g, e, tp)
        Duel.ConfirmCards(1 - tp, g)
        remember(e, g, set_label_before, set_object_before)
        Duel.SendtoDeck(g, nil, SEQ_DECKSHUFFLE, REASON_COST)
        remember(e, Duel.GetOperatedGroup(), set_label_after, set_object_after)
    end)
end

-- Reveal other cards in your hand, which is then shuffled.
function RushDuel.CostShowHand(filter, min, max, set_label, set_object)
    return picking_cost(HINTMSG_CONFIRM, filter, LOCATION_HAND, min, max, true, function(g, e, tp)
        remember(e, g, set_label, set_object)
        Duel.ConfirmCards(1 - tp, g)
        Duel.ShuffleHand(tp)
    end)
end

-- Send the top cards of your Deck to the GY.
function RushDuel.CostSendDeckTopToGrave(count, set_label, set_object)
    return function(e, tp, eg, ep, ev, re, r, rp, chk)
        if chk == 0 then return Duel.IsPlayerCanDiscardDeckAsCost(tp, count) end
        if Duel.DiscardDeck(tp, count, REASON_COST) > 0 then
            remember(e, Duel.GetOperatedGroup(), set_label, set_object)
        end
        return true
    end
end

-- Send the effect's own card to the GY.
function RushDuel.CostSendSelfToGrave()
    return function(e, tp, eg, ep, ev, re, r, rp, chk)
        local c = e:GetHandler()
        if chk == 0 then return c:IsAbleToGraveAsCost() end
        Duel.SendtoGrave(RushDuel._with_pieces(c), REASON_COST)
        return true
    end
end

-- Turn the effect's own monster from pos1 (nil: any position) to pos2 (nil: the other battle position).
function RushDuel.CostChangeSelfPosition(pos1, pos2)
    return function(e, tp, eg, ep, ev, re, r, rp, chk)
        local c = e:GetHandler()
        if chk == 0 then
            if pos1 and not c:IsPosition(pos1) then
                return false
            end
            return RushDuel.IsCanChangePosition(c, e, tp, REASON_COST)
        end
        RushDuel.ChangePosition(c, e, tp, REASON_COST, pos2)
        return true
    end
end
