-- Filters, menus and group plumbing.

-- Fixes a filter's extra arguments: the result calls filter(card, ...) and ignores any others.
function RushDuel.Filter(filter, ...)
    local fixed = {...}
    return function(c)
        return filter(c, table.unpack(fixed))
    end
end

-- Opens a menu of {available, description, value} entries and returns the chosen value.
-- A missing value is the entry's position, counted from 1. No available entry gives nil.
function RushDuel.SelectOption(player, ...)
    local labels, values = {}, {}
    for position, option in ipairs({...}) do
        local available, description, value = option[1], option[2], option[3]
        if available then
            labels[#labels + 1] = description
            values[#values + 1] = value or position
        end
    end
    if #labels == 0 then
        return nil
    elseif #labels == 1 then
        Duel.Hint(HINT_OPSELECTED, 1 - player, labels[1])
        return values[1]
    end
    return values[1 + Duel.SelectOption(player, table.unpack(labels))]
end

-- A Group as a Lua list.
function RushDuel._cards(g)
    local cards = {g:GetFirst()}
    for i = 2, #g do
        cards[i] = g:GetNext()
    end
    return cards
end

-- A new Group from a Group, a Card or an Effect's card. Anything else gives an empty one.
function RushDuel._group(target)
    local g = Group.CreateGroup()
    if getmetatable(target) == Effect then
        return g + Effect.GetHandler(target)
    elseif type(target) == "userdata" then
        return g + target
    end
    return g
end

-- The same, plus the side pieces of any monster in Maximum Mode.
function RushDuel._with_pieces(target)
    local g = RushDuel._group(target)
    for _, c in ipairs(RushDuel._cards(g)) do
        if RushDuel.IsMaximumMode(c) then
            g:Merge(c:GetOverlayGroup())
        end
    end
    return g
end

-- Has the player pick min to max cards of g.
function RushDuel._pick(hint, tp, g, min, max)
    Duel.Hint(HINT_SELECTMSG, tp, hint)
    return g:Select(tp, min, max, nil)
end

-- Shows the opponent those cards of g that pass the filter, if there are any.
function RushDuel._reveal(tp, g, filter)
    local shown = g:Filter(filter, nil)
    if #shown > 0 then
        Duel.ConfirmCards(1 - tp, shown)
    end
end
