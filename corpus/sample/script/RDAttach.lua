-- Modifiers that one card gives to another. `reset` says when they end; there is no automatic end.

local function is_change(amount)
    return amount ~= nil and amount ~= 0
end

-- Raises or lowers ATK and DEF. An amount of 0 or nil leaves that stat alone. Returns nothing.
function RushDuel.AttachAtkDef(e, card, atk, def, reset, forced)
    if is_change(atk) then
        RushDuel.CreateSingleEffect(e, nil, card, EFFECT_UPDATE_ATTACK, atk, reset, forced)
    end
    if is_change(def) and RushDuel.IsCanChangeDef(card) then
        RushDuel.CreateSingleEffect(e, nil, card, EFFECT_UPDATE_DEFENSE, def, reset, forced)
    end
end

-- Raises or lowers a monster's Level by `level`.
function RushDuel.AttachLevel(e, card, level, reset, forced)
    return RushDuel.CreateSingleEffect(e, nil, card, EFFECT_UPDATE_LEVEL, level, reset, forced)
end

-- Lets a monster inflict piercing battle damage.
function RushDuel.AttachPierce(e, card, desc, reset, forced)
    return RushDuel.CreateSingleEffect(e, desc, card, EFFECT_PIERCE, nil, reset, forced)
end

-- Gives a monster `value` attacks beyond its first.
function RushDuel.AttachExtraAttack(e, card, value, desc, reset, forced)
    return RushDuel.CreateSingleEffect(e, desc, card, EFFECT_EXTRA_ATTACK, value, reset, forced)
end

-- Protects a card from destruction by effects. `value` sees the sides as the player who gave the protection does.
function RushDuel.AttachEffectIndes(e, card, value, desc, reset, forced)
    local giver = e:GetHandlerPlayer()
    local shield = RushDuel.CreateSingleEffect(e, desc, card, EFFECT_INDESTRUCTABLE_EFFECT, value, reset, forced)
    shield:SetOwnerPlayer(giver)
    return shield
end
