-- Things to do while an effect resolves. In every helper here, `expect` is the card or group to leave out.

local PUBLIC_LOCATIONS = LOCATION_ONFIELD + LOCATION_GRAVE + LOCATION_REMOVED
local FETCHED_FROM = LOCATION_DECK + LOCATION_GRAVE + LOCATION_REMOVED
-- A player under this effect may Special Summon only one monster at a time.
local ONE_SUMMON_AT_A_TIME = 59822133

-- Asks, then lets the player pick. Backing out of the pick asks again. Returns nil on "no".
local function offer(desc, hint, tp, g, min, max)
    while Duel.SelectYesNo(tp, desc) do
        Duel.Hint(HINT_SELECTMSG, tp, hint)
        local sg = g:CancelableSelect(tp, min, max, nil)
        if sg then
            return sg
        end
    end
    return nil
end

-- Highlights the pick if it may be in public view, then hands it to the action.
local function act_on(sg, locations, action)
    if not sg or #sg == 0 then
        return 0
    end
    if locations & PUBLIC_LOCATIONS ~= 0 then
        Duel.HintSelection(sg)
    end
    return action(sg)
end

-- The player picks min to max matching cards. Returns what action(cards) returns, or 0 if too few match.
function RushDuel.SelectAndDoAction(hint, filter, tp, s_range, o_range, min, max, expect, action)
    local g = Duel.GetMatchingGroup(filter, tp, s_range, o_range, expect)
    if #g < min then
        return 0
    end
    return act_on(RushDuel._pick(hint, tp, g, min, max), s_range | o_range, action)
end

-- The same after a yes/no question, and 0 on "no". It acts: it is not a legality test.
function RushDuel.CanSelectAndDoAction(desc, hint, filter, tp, s_range, o_range, min, max, expect, action)
    local g = Duel.GetMatchingGroup(filter, tp, s_range, o_range, expect)
    if #g < min then
        return 0
    end
    return act_on(offer(desc, hint, tp, g, min, max), s_range | o_range, action)
end

-- Like SelectAndDoAction, but the cards must also pass check(cards) together.
function RushDuel.SelectGroupAndDoAction(hint, filter, check, tp, s_range, o_range, min, max, expect, action)
    local g = Duel.GetMatchingGroup(filter, tp, s_range, o_range, expect)
    if not g:CheckSubGroup(check, min, max) then
        return 0
    end
    Duel.Hint(HINT_SELECTMSG, tp, hint)
    return act_on(g:SelectSubGroup(tp, check, false, min, max), s_range | o_range, action)
end

local function room_for(player, max)
    local at_once = Duel.IsPlayerAffectedByEffect(player, ONE_SUMMON_AT_A_TIME) and 1 or max
    return math.min(max, at_once, Duel.GetLocationCount(player, LOCATION_MZONE))
end

local function came_from_outside_hand(c)
    return c:GetSummonLocation() ~= LOCATION_HAND
end

local function summon(sg, tp, side, pos, break_effect)
    if not sg or #sg == 0 then
        return 0
    end
    if break_effect then
        Duel.BreakEffect()
    end
    local count = Duel.SpecialSummon(sg, 0, tp, side, false, false, pos)
    if pos & POS_FACEDOWN ~= 0 then
        local hidden = Duel.GetOperatedGroup():Filter(Card.IsFacedown, nil)
        RushDuel._reveal(tp, hidden, came_from_outside_hand)
        if #hidden > 1 then
            Duel.ShuffleSetCard(hidden)
        end
    end
    return count
end

-- The player picks monsters that pass filter(card, e, tp, pos, ...) and Special Summons them. Returns how many arrived.
function RushDuel.SelectAndSpecialSummon(filter, tp, s_range, o_range, min, max, expect, e, pos, break_effect, target_player)
    local side = target_player or tp
    local room = room_for(side, max)
    local g = Duel.GetMatchingGroup(filter, tp, s_range, o_range, expect, e, tp, pos, break_effect, target_player)
    if math.min(room, #g) < min then
        return 0
    end
    return summon(RushDuel._pick(HINTMSG_SPSUMMON, tp, g, min, room), tp, side, pos, break_effect)
end

-- The same after a yes/no question, and 0 on "no".
function RushDuel.CanSelectAndSpecialSummon(desc, filter, tp, s_range, o_range, min, max, expect, e, pos, break_effect, target_player)
    local side = target_player or tp
    local room = room_for(side, max)
    local g = Duel.GetMatchingGroup(filter, tp, s_range, o_range, expect, e, tp, pos, break_effect, target_player)
    if math.min(room, #g) < min then
        return 0
    end
    return summon(offer(desc, HINTMSG_SPSUMMON, tp, g, min, room), tp, side, pos, break_effect)
end

-- The cards of `target` that no effect with this code shields. The first card to shield one is flashed.
local function unshielded(target, code, effect, player, reason)
    local g = RushDuel._group(target)
    local flashed = false
    for _, c in ipairs(RushDuel._cards(g)) do
        for _, shield in ipairs({c:IsHasEffect(code)}) do
            local applies = shield:GetValue()
            if applies == 1 or (type(applies) == "function" and applies(shield, effect, reason, player)) then
                g:RemoveCard(c)
                if not flashed then
                    Duel.Hint(HINT_CARD, 0, shield:GetHandler():GetOriginalCode())
                    flashed = true
                end
            end
        end
    end
    return g
end

-- Whether `count` of the cards just moved pass the filter. True without a filter.
local function moved_cards_include(filter, count, expect)
    if not filter then
        return true
    end
    return Duel.GetOperatedGroup():IsExists(filter, count, expect)
end

-- Turns monsters to `pos`, or without it swaps Attack and Defense Position face-up. Returns how many changed.
function RushDuel.ChangePosition(target, effect, player, reason, pos)
    local g = unshielded(target, EFFECT_CANNOT_CHANGE_POSITION_EFFECT, effect, player, reason)
    if #g == 0 then
        return 0
    elseif pos then
        return Duel.ChangePosition(g, pos)
    end
    return Duel.ChangePosition(g, POS_FACEUP_DEFENSE, POS_FACEUP_DEFENSE, POS_FACEUP_ATTACK, POS_FACEUP_ATTACK)
end

-- Puts cards in their owner's hand and shows those the player fetched. True if any moved and the optional test holds.
function RushDuel.SendToHandAndExists(target, effect, player, reason, filter, count, expect)
    local g = RushDuel._with_pieces(unshielded(target, EFFECT_CANNOT_TO_HAND_EFFECT, effect, player, reason))
    local moved = #g > 0 and Duel.SendtoHand(g, nil, REASON_EFFECT) > 0
    if moved then
        RushDuel._reveal(player, g, function(c)
            return c:IsPreviousLocation(FETCHED_FROM) and c:IsControler(player)
        end)
    end
    return moved and moved_cards_include(filter, count, expect)
end

-- Shuffles cards into the Deck. True if any moved and the optional test holds.
function RushDuel.SendToDeckAndExists(target, effect, player, reason, filter, count, expect)
    local g = RushDuel._with_pieces(unshielded(target, EFFECT_CANNOT_TO_DECK_EFFECT, effect, player, reason))
    local moved = #g > 0 and Duel.SendtoDeck(g, nil, SEQ_DECKSHUFFLE, REASON_EFFECT) > 0
    return moved and moved_cards_include(filter, count, expect)
end

-- Sends the top of a Deck to the GY. True if any card moved and the optional test holds.
function RushDuel.SendDeckTopToGraveAndExists(player, card_count, filter, count, expect)
    local moved = Duel.DiscardDeck(player, card_count, REASON_EFFECT) > 0
    return moved and moved_cards_include(filter, count, expect)
end

-- Offers a draw if one is possible. Returns the number of cards drawn, so 0 on "no".
function RushDuel.CanDraw(desc, player, count, break_effect)
    local accepted = Duel.IsPlayerCanDraw(player, count) and Duel.SelectYesNo(player, desc)
    if not accepted then
        return 0
    end
    if break_effect then
        Duel.BreakEffect()
    end
    return Duel.Draw(player, count, REASON_EFFECT)
end
