-- Ritual: Rush Duel keeps Ritual Monsters in the Extra Deck.

-- Which value of the Ritual Monster sets the total, and whether the materials must match it or only reach it.
RITUAL_ORIGINAL_LEVEL_EQUAL = 1
RITUAL_ORIGINAL_LEVEL_GREATER = 2
RITUAL_CURRENT_LEVEL_EQUAL = 3
RITUAL_CURRENT_LEVEL_GREATER = 4
RITUAL_ORIGINAL_ATTACK_EQUAL = 5
RITUAL_ORIGINAL_ATTACK_GREATER = 6
RITUAL_CURRENT_ATTACK_EQUAL = 7
RITUAL_CURRENT_ATTACK_GREATER = 8

local MODES = {
    [RITUAL_ORIGINAL_LEVEL_EQUAL] = {total = Card.GetOriginalLevel, worth = Card.GetRitualLevel, exact = true},
    [RITUAL_ORIGINAL_LEVEL_GREATER] = {total = Card.GetOriginalLevel, worth = Card.GetRitualLevel},
    [RITUAL_CURRENT_LEVEL_EQUAL] = {total = Card.GetLevel, worth = Card.GetRitualLevel, exact = true},
    [RITUAL_CURRENT_LEVEL_GREATER] = {total = Card.GetLevel, worth = Card.GetRitualLevel},
    [RITUAL_ORIGINAL_ATTACK_EQUAL] = {total = Card.GetBaseAttack, worth = Card.GetAttack, exact = true},
    [RITUAL_ORIGINAL_ATTACK_GREATER] = {total = Card.GetBaseAttack, worth = Card.GetAttack},
    [RITUAL_CURRENT_ATTACK_EQUAL] = {total = Card.GetAttack, worth = Card.GetAttack, exact = true},
    [RITUAL_CURRENT_ATTACK_GREATER] = {total = Card.GetAttack, worth = Card.GetAttack},
}

-- Marks a Ritual Monster. Its data says Fusion too, to place it in the Extra Deck; this takes that type away again.
function RushDuel.AddRitualProcedure(card)
    if not card:IsStatus(STATUS_COPYING_EFFECT) then
        local not_fusion = Effect.CreateEffect(card)
        not_fusion:SetType(EFFECT_TYPE_SINGLE)
        not_fusion:SetCode(EFFECT_REMOVE_TYPE)
        not_fusion:SetValue(TYPE_FUSION)
        not_fusion:SetRange(0xff)
        not_fusion:SetProperty(EFFECT_FLAG_SET_AVAILABLE + EFFECT_FLAG_CANNOT_DISABLE + EFFECT_FLAG_UNCOPYABLE)
        card:RegisterEffect(not_fusion)
    end
end

-- The part of the pool that this monster accepts.
local function usable_for(rc, tp, pool)
    return pool:Filter(function(c)
        return c:IsCanBeRitualMaterial(rc) and (not rc.mat_filter or rc.mat_filter(c, tp))
    end, rc)
end

-- Whether sg pays for the monster, with no card to spare.
local function is_offering(sg, plan, e, tp, rc)
    local allowed = (not plan.including_self or sg:IsContains(e:GetHandler()))
        and (not rc.mat_group_check or rc.mat_group_check(sg, tp))
        and (not plan.mat_check or plan.mat_check(tp, sg, rc))
        and RushDuel._has_zone(plan, e, tp, sg, rc)
    if not allowed then
        return false
    end
    local mode = plan.mode
    if mode.exact then
        return sg:CheckWithSumEqual(mode.worth, mode.total(rc), #sg, #sg, rc)
    end
    Duel.SetSelectedCard(sg)
    return sg:CheckWithSumGreater(mode.worth, mode.total(rc), rc)
end

local function find_routes(plan, e, tp, resolving)
    local pool = RushDuel._materials(plan, e, tp, Duel.GetRitualMaterial(tp), resolving):Filter(function(c)
        if resolving and c:IsImmuneToEffect(resolving) then
            return false
        elseif plan.mode.worth == Card.GetAttack then
            return c:IsAttackAbove(1)
        end
        return c:IsLevelAbove(1)
    end, nil)
    if plan.card.ritual_mat_filter then
        pool = pool:Filter(plan.card.ritual_mat_filter, nil, e, tp, pool)
    end
    local monsters = Duel.GetMatchingGroup(function(c)
        return c:IsType(TYPE_RITUAL) and c:IsType(TYPE_MONSTER) and plan.mode.total(c) > 0
            and (not plan.spfilter or plan.spfilter(c, e, tp, pool, nil, tp))
            and c:IsCanBeSpecialSummoned(e, SUMMON_TYPE_RITUAL, tp, false, false)
            and usable_for(c, tp, pool):CheckSubGroup(is_offering, 1, plan.mode.total(c), plan, e, tp, c)
    end, tp, LOCATION_EXTRA, 0, nil)
    return #monsters > 0 and {{pool = pool, monsters = monsters}} or {}
end

local function pick_materials(plan, e, tp, rc, pool)
    local mg = usable_for(rc, tp, pool)
    Duel.Hint(HINT_SELECTMSG, tp, HINTMSG_RITUAL_MATERIAL)
    return mg:SelectSubGroup(tp, is_offering, true, 1, math.min(#mg, plan.mode.total(rc)), plan, e, tp, rc)
end

-- Makes an effect that Ritual Summons; `type` is one of the RITUAL_ modes.
-- The caller still sets the effect's category, type and code, and registers it.
function RushDuel.CreateRitualEffect(card, type, matfilter, spfilter, exfilter, s_range, o_range, mat_check, mat_move, target_action, operation_action, limit_action, including_self, self_leave)
    local disposal = mat_move or RushDuel.RitualToGrave
    local mine = s_range or 0
    local theirs = o_range or 0
    local must_use_self = including_self or false
    local self_will_leave = self_leave or false
    local plan = {
        summon_type = SUMMON_TYPE_RITUAL, find_routes = find_routes, pick = pick_materials, card = card,
        matfilter = matfilter, spfilter = spfilter, exfilter = exfilter, s_range = mine, o_range = theirs,
        mat_check = mat_check, mat_move = disposal, position = POS_FACEUP, mode = MODES[type],
        including_self = must_use_self, self_leave = self_will_leave,
    }
    local effect = Effect.CreateEffect(card)
    effect:SetTarget(RushDuel._summon_target(plan, target_action))
    effect:SetOperation(RushDuel._summon_operation(plan, operation_action, limit_action))
    return effect
end

local AS_RITUAL_MATERIAL = REASON_RITUAL + REASON_MATERIAL + REASON_EFFECT

-- A mat_move that sends the materials to the GY.
function RushDuel.RitualToGrave(tp, mat)
    Duel.SendtoGrave(mat, AS_RITUAL_MATERIAL)
end

-- A mat_move that shows face-down materials, then shuffles all of them into the Deck.
function RushDuel.RitualToDeck(tp, mat)
    RushDuel._reveal(tp, mat, Card.IsFacedown)
    Duel.SendtoDeck(mat, nil, SEQ_DECKSHUFFLE, AS_RITUAL_MATERIAL)
end
