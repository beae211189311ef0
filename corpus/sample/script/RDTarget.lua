-- Effects on a player come in pairs: one helper announces the player and amount on activation, the other resolves.

local function announce(player, amount)
    Duel.SetTargetParam(amount)
    Duel.SetTargetPlayer(player)
end

-- The announced player and amount, each replaced by the given one if that is not nil.
local function announced(player, amount)
    return player or Duel.GetChainInfo(0, CHAININFO_TARGET_PLAYER), amount or Duel.GetChainInfo(0, CHAININFO_TARGET_PARAM)
end

-- Announces a draw.
function RushDuel.TargetDraw(player, count)
    announce(player, count)
    Duel.SetOperationInfo(0, CATEGORY_DRAW, nil, 0, player, count)
end

-- Draws as announced. Returns the number of cards drawn.
function RushDuel.Draw(player, count)
    local who, amount = announced(player, count)
    return Duel.Draw(who, amount, REASON_EFFECT)
end

-- Announces damage to a player.
function RushDuel.TargetDamage(player, damage)
    announce(player, damage)
    Duel.SetOperationInfo(0, CATEGORY_DAMAGE, nil, 0, player, damage)
end

-- Inflicts damage as announced. Returns the damage dealt.
function RushDuel.Damage(player, damage)
    local who, amount = announced(player, damage)
    return Duel.Damage(who, amount, REASON_EFFECT)
end

-- Announces an LP gain.
function RushDuel.TargetRecover(player, recover)
    announce(player, recover)
    Duel.SetOperationInfo(0, CATEGORY_RECOVER, nil, 0, player, recover)
end

-- Gains LP as announced. Returns the LP gained.
function RushDuel.Recover(player, recover)
    local who, amount = announced(player, recover)
    return Duel.Recover(who, amount, REASON_EFFECT)
end
