-- General helpers that are not specific to Rush Duel.
Auxiliary = {}
aux = Auxiliary

-- The script table, passcode and spare-ID offset of the card that the engine is loading.
function GetID()
    if self_code < 100000000 then
        return self_table, self_code, 1
    end
    return self_table, self_code, 100
end

-- The number of a card's prompt. Each passcode has 16 slots, counted from 0.
function Auxiliary.Stringid(code, id)
    return code * 16 + id
end

-- Wraps a filter so that it also rejects cards that are locked in the GY.
function Auxiliary.NecroValleyFilter(f)
    return function(c, ...)
        if f and not f(c, ...) then
            return false
        end
        return not c:IsHasEffect(EFFECT_NECRO_VALLEY)
    end
end

-- The effect's own card while it is still tied to the chain, else nil. Used as a card to exclude.
function Auxiliary.ExceptThisCard(e)
    local c = e:GetHandler()
    return c:IsRelateToChain() and c or nil
end

-- A group check: no two cards share a name.
function Auxiliary.dncheck(g)
    return #g == g:GetClassCount(Card.GetCode)
end

-- Whether adding cards from `spare` can turn `picked` into a group of min to max cards that passes f.
local function can_complete(picked, spare, f, min, max, ...)
    if #picked >= min and #picked <= max and f(picked, ...) then
        return true
    end
    if #picked >= max then
        return false
    end
    local untried = spare - picked
    while #untried > 0 do
        local c = untried:GetFirst()
        untried:RemoveCard(c)
        if can_complete(picked + c, untried, f, min, max, ...) then
            return true
        end
    end
    return false
end

-- Whether some min to max cards of g pass f(group, ...) together. Never prompts.
function Group.CheckSubGroup(g, f, min, max, ...)
    local fewest = min or 1
    local most = max or #g
    return can_complete(Duel.GrabSelectedCard(), g, f, fewest, most, ...)
end

-- Lets the player build such a group one card at a time. Returns nil on cancel.
function Group.SelectSubGroup(g, tp, f, cancelable, min, max, ...)
    local fewest = min or 1
    local most = max or #g
    local fixed = Duel.GrabSelectedCard()
    local picked = fixed:Clone()
    local function leads_somewhere(c, ...)
        return can_complete(picked + c, g, f, fewest, most, ...)
    end
    while true do
        local valid = #picked >= fewest and #picked <= most and f(picked, ...)
        local offered = g:Filter(leads_somewhere, picked, ...)
        local c = #offered > 0 and offered:SelectUnselect(picked, tp, valid, cancelable and not valid, fewest, most)
        if not c then
            return valid and picked or nil
        elseif not picked:IsContains(c) then
            picked:AddCard(c)
        elseif not fixed:IsContains(c) then
            picked:RemoveCard(c)
        elseif cancelable then
            return nil
        end
    end
end
