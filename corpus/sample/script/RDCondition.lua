-- Tests. None of these prompts or changes the duel.

-- Whether a monster is on the field as an assembled Maximum Monster.
function RushDuel.IsMaximumMode(card)
    return card:GetOverlayCount() > 0 and card:IsSummonType(SUMMON_TYPE_MAXIMUM) and card:IsLocation(LOCATION_MZONE)
end

-- Whether a card is, or is treated as, a Legend Card.
function RushDuel.IsLegendCard(card)
    if card:IsHasEffect(EFFECT_LEGEND_CARD) then
        return true
    end
    return card:IsType(TYPE_LEGEND)
end

local function arrived_this_turn(card, reason, status)
    return card:GetFlagEffect(FLAG_SUMMON_TURN) > 0 and card:IsStatus(status) and card:IsReason(reason)
end

-- Whether a monster was Normal Summoned this turn and has stayed face-up.
function RushDuel.IsSummonTurn(card)
    return arrived_this_turn(card, REASON_SUMMON, STATUS_SUMMON_TURN)
end

-- Whether a monster was Special Summoned this turn and has stayed face-up.
function RushDuel.IsSpecialSummonTurn(card)
    return arrived_this_turn(card, REASON_SPSUMMON, STATUS_SPSUMMON_TURN)
end

-- A ready-made condition for "the turn you Normal Summoned this card". Pass it; do not call it.
function RushDuel.ConditionSummonTurn(e)
    local c = e:GetHandler()
    return RushDuel.IsSummonTurn(c)
end

-- Whether a monster has exactly this DEF. A monster in Maximum Mode has none.
function RushDuel.IsDefense(card, def)
    return not RushDuel.IsMaximumMode(card) and card:IsDefense(def)
end

-- Whether a monster has a DEF that effects can change.
function RushDuel.IsCanChangeDef(card)
    return not RushDuel.IsMaximumMode(card) and card:IsDefenseAbove(0)
end

-- Whether a monster's battle position can change. Only `card` is read.
function RushDuel.IsCanChangePosition(card, effect, player, reason)
    return not RushDuel.IsMaximumMode(card) and card:IsCanChangePosition()
end

-- Whether an effect may Special Summon the card in this position. Free zones are not checked.
function RushDuel.IsCanBeSpecialSummoned(card, effect, player, position)
    local skip_conditions, skip_revive_limit = false, false
    return card:IsCanBeSpecialSummoned(effect, 0, player, skip_conditions, skip_revive_limit, position)
end

-- Whether the player controlled the card before it last moved.
function RushDuel.IsPreviousControler(card, player)
    return player == card:GetPreviousControler()
end

-- Whether the player trails by at least `lp`. With the default of 0, a tie counts.
function RushDuel.IsLPBelowOpponent(player, lp)
    local gap = lp or 0
    return Duel.GetLP(1 - player) - Duel.GetLP(player) >= gap
end
