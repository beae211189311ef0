-- Reprints, card bookkeeping and plain effect builders.
RushDuel = {}

-- Makes the card being loaded a reprint: it runs the script of another passcode.
function RushDuel.AlternateCard(code)
    Duel.LoadScript(string.format("c%d.lua", code))
end

-- Records the passcodes that a card's text names. Takes passcodes and lists of passcodes.
function RushDuel.AddCodeList(card, ...)
    if card:IsStatus(STATUS_COPYING_EFFECT) then
        return
    end
    local named = card.card_code_list or {}
    for _, entry in ipairs({...}) do
        for _, code in ipairs(type(entry) == "table" and entry or {entry}) do
            named[code] = true
        end
    end
    getmetatable(card).card_code_list = named
end

-- Lists effects as the card's Continuous Effects, so that other cards can ask for them. Registers nothing.
function RushDuel.AddContinuousEffect(c, ...)
    if not c:IsStatus(STATUS_COPYING_EFFECT) then
        local listed = c.continuous_effect or {}
        table.move({...}, 1, select("#", ...), #listed + 1, listed)
        getmetatable(c).continuous_effect = listed
    end
end

-- Starts an unregistered effect of the given type and code.
function RushDuel._new_effect(card, effect_type, code)
    local effect = Effect.CreateEffect(card)
    effect:SetType(effect_type)
    effect:SetCode(code)
    return effect
end

-- Gives a card another name while it is in `location`, by default its own zone on the field.
function RushDuel.EnableChangeCode(c, code, location, condition)
    local home = LOCATION_SZONE
    if c:GetOriginalType() & TYPE_MONSTER ~= 0 then
        home = LOCATION_MZONE
    end
    local rename = Effect.CreateEffect(c)
    rename:SetType(EFFECT_TYPE_SINGLE)
    rename:SetCode(EFFECT_CHANGE_CODE)
    rename:SetValue(code)
    rename:SetRange(location or home)
    rename:SetProperty(EFFECT_FLAG_SINGLE_RANGE)
    if condition then
        rename:SetCondition(condition)
    end
    c:RegisterEffect(rename)
    RushDuel.AddCodeList(c, code)
    return rename
end

-- Puts one effect on a card and returns it. Without `reset` it never expires.
function RushDuel.CreateSingleEffect(e, desc, card, code, value, reset, forced)
    local granted = RushDuel._new_effect(e:GetHandler(), EFFECT_TYPE_SINGLE, code)
    granted:SetLabel(FLAG_ATTACH_EFFECT)
    if reset then
        granted:SetReset(reset)
    end
    if value ~= nil then
        granted:SetValue(value)
    end
    if desc then
        granted:SetProperty(EFFECT_FLAG_CLIENT_HINT)
        granted:SetDescription(desc)
    end
    card:RegisterEffect(granted, forced)
    return granted
end

-- Shows a reminder beside a player's LP. It enforces nothing. The ranges are 1 or 0.
function RushDuel.CreateHintEffect(e, desc, player, s_range, o_range, reset)
    local reminder = Effect.CreateEffect(e:GetHandler())
    reminder:SetType(EFFECT_TYPE_FIELD)
    reminder:SetReset(reset)
    reminder:SetTargetRange(s_range, o_range)
    reminder:SetProperty(EFFECT_FLAG_CLIENT_HINT + EFFECT_FLAG_PLAYER_TARGET)
    reminder:SetDescription(desc)
    Duel.RegisterEffect(reminder, player)
    return reminder
end

-- Stops monsters that pass target(effect, card) from attacking. The ranges are locations.
function RushDuel.CreateAttackLimitEffect(e, target, player, s_range, o_range, reset)
    local ban = RushDuel._new_effect(e:GetHandler(), EFFECT_TYPE_FIELD, EFFECT_CANNOT_ATTACK)
    ban:SetReset(reset)
    ban:SetTargetRange(s_range, o_range)
    ban:SetProperty(EFFECT_FLAG_IGNORE_IMMUNE)
    if target then
        ban:SetTarget(target)
    end
    Duel.RegisterEffect(ban, player)
    return ban
end

-- Builds the value of a "cannot be destroyed by effects" effect from the card types it resists on each side.
-- Called without an effect, the value describes itself.
function RushDuel.ValueEffectIndesType(self_type, opponent_type, ignore)
    local own = self_type or 0
    local theirs = opponent_type or 0
    return function(e, re, rp)
        if not e then
            return ignore or false, own, theirs
        end
        local resisted = rp == e:GetOwnerPlayer() and own or theirs
        return resisted ~= 0 and re:IsActiveType(resisted)
    end
end
