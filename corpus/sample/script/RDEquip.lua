-- Equip Spells.

-- Registers an Equip Spell's activation, which it returns, and its equip limit.
-- target(card, e, tp, activating) says who can wear it. The wearer is picked on resolution, from either field.
function RushDuel.RegisterEquipEffect(card, condition, cost, target, property)
    local activation = Effect.CreateEffect(card)
    activation:SetType(EFFECT_TYPE_ACTIVATE)
    activation:SetCode(EVENT_FREE_CHAIN)
    activation:SetCategory(CATEGORY_EQUIP)
    local function wearers(e, tp)
        return Duel.GetMatchingGroup(target, tp, LOCATION_MZONE, LOCATION_MZONE, nil, e, tp, true)
    end
    activation:SetTarget(function(e, tp, eg, ep, ev, re, r, rp, chk)
        if chk == 0 then return #wearers(e, tp) > 0 end
        Duel.SetOperationInfo(0, CATEGORY_EQUIP, e:GetHandler(), 1, 0, 0)
    end)
    activation:SetOperation(function(e, tp)
        local g = RushDuel._pick(HINTMSG_EQUIP, tp, wearers(e, tp), 1, 1)
        if #g > 0 and e:GetHandler():IsRelateToEffect(e) then
            Duel.HintSelection(g)
            Duel.Equip(tp, e:GetHandler(), g:GetFirst())
        end
    end)
    if cost then
        activation:SetCost(cost)
    end
    if condition then
        activation:SetCondition(condition)
    end
    if property then
        activation:SetProperty(property)
    end
    card:RegisterEffect(activation)

    local limit = Effect.CreateEffect(card)
    limit:SetType(EFFECT_TYPE_SINGLE)
    limit:SetCode(EFFECT_EQUIP_LIMIT)
    limit:SetProperty(EFFECT_FLAG_CANNOT_DISABLE)
    limit:SetValue(function(e, c)
        if c == e:GetHandler():GetEquipTarget() then
            return true
        end
        return target(c, e, e:GetHandlerPlayer(), false)
    end)
    card:RegisterEffect(limit)
    return activation
end
