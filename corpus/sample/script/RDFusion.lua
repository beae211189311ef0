-- Fusion: the material procedure on a monster, and the effects that summon it.

-- The summoning effect's own test of a material group. The engine calls a monster's procedure
-- with no room for extra arguments, so the test waits here.
local active_check = nil

-- Whether a card fits a slot, which is a list of passcodes and filters.
local function fits(slot, c, fc, substitute, mg, sg)
    for _, wanted in ipairs(slot) do
        if type(wanted) == "function" then
            if wanted(c, fc, substitute, mg, sg) then
                return true
            end
        elseif c:IsFusionCode(wanted) or (substitute and c:CheckFusionSubstitute(fc)) then
            return true
        end
    end
    return false
end

-- Whether the unused cards of mg fill the slots from `index` on. At most one may be a substitute.
local function fills(slots, index, mg, used, fc, substitute)
    local slot = slots[index]
    if not slot then
        return true
    end
    return mg:IsExists(function(c)
        local sg = used + c
        if fits(slot, c, fc, false, mg, sg) then
            return fills(slots, index + 1, mg, sg, fc, substitute)
        end
        return substitute and fits(slot, c, fc, true, mg, sg) and fills(slots, index + 1, mg, sg, fc, false)
    end, 1, used)
end

-- Declares a Fusion Monster's materials, one slot per argument: a passcode, a filter, or a table of alternatives.
-- `sub` allows a substitute material and `insf` a summon without materials.
-- A flag that is not a Boolean counts as true and is read as a slot instead.
function RushDuel.AddFusionProcedure(card, sub, insf, ...)
    if card:IsStatus(STATUS_COPYING_EFFECT) then
        return
    end
    local slots, named = {}, {}
    for _, given in ipairs({sub, insf, ...}) do
        if type(given) ~= "boolean" then
            slots[#slots + 1] = type(given) == "table" and given or {given}
            for _, wanted in ipairs(slots[#slots]) do
                if type(wanted) == "number" then
                    named[wanted] = true
                    RushDuel.AddCodeList(card, wanted)
                end
            end
        end
    end
    local script = getmetatable(card)
    script.material = named
    script.material_count = script.material_count or {#slots, #slots}

    local function is_recipe(mg, fc, chkf)
        if active_check and not active_check(mg, fc, chkf & 0xff) then
            return false
        end
        return fills(slots, 1, mg, Group.CreateGroup(), fc, sub ~= false)
    end
    local procedure = Effect.CreateEffect(card)
    procedure:SetType(EFFECT_TYPE_SINGLE)
    procedure:SetCode(EFFECT_FUSION_MATERIAL)
    procedure:SetProperty(EFFECT_FLAG_CANNOT_DISABLE + EFFECT_FLAG_UNCOPYABLE)
    procedure:SetCondition(function(e, g, gc, chkf)
        if not g then
            return insf ~= false
        end
        local fc = e:GetHandler()
        local mg = g:Filter(Card.IsCanBeFusionMaterial, fc, fc, SUMMON_TYPE_FUSION)
        return mg:CheckSubGroup(function(sg)
            return (not gc or sg:IsContains(gc)) and is_recipe(sg, fc, chkf)
        end, #slots, #slots)
    end)
    procedure:SetOperation(function(e, tp, eg, ep, ev, re, r, rp, gc, chkf)
        local fc = e:GetHandler()
        local mg = eg:Filter(Card.IsCanBeFusionMaterial, fc, fc, SUMMON_TYPE_FUSION)
        if gc then
            Duel.SetSelectedCard(gc)
        end
        Duel.Hint(HINT_SELECTMSG, tp, HINTMSG_FUSION_MATERIAL)
        local sg = mg:SelectSubGroup(tp, is_recipe, true, #slots, #slots, fc, chkf)
        Duel.SetFusionMaterial(sg or Group.CreateGroup())
    end)
    card:RegisterEffect(procedure)
    return procedure
end

-- Puts the plan's group test in force, and returns the card that must be a material, if any.
local function arm(plan, e, tp)
    active_check = function(sg, fc, chkf)
        if plan.mat_check and not plan.mat_check(tp, sg, fc, chkf) then
            return false
        end
        return RushDuel._has_zone(plan, e, tp, sg, fc)
    end
    return plan.including_self and e:GetHandler() or nil
end

-- The plan's own route, then one for each EFFECT_CHAIN_MATERIAL effect on the player.
local function find_routes(plan, e, tp, resolving)
    local routes = {}
    local required = arm(plan, e, tp)
    local veto = plan.card and plan.card.fusion_mat_filter
    local function try(mg, description, effect)
        local pool = veto and mg:Filter(veto, nil, e, tp, mg) or mg
        local allows = effect and effect:GetValue()
        local monsters = Duel.GetMatchingGroup(function(c)
            return c:IsType(TYPE_FUSION)
                and (not plan.spfilter or plan.spfilter(c, e, tp, pool, allows, tp))
                and (not allows or allows(c))
                and c:IsCanBeSpecialSummoned(e, SUMMON_TYPE_FUSION, tp, false, false, plan.position)
                and c:CheckFusionMaterial(pool, required, tp)
        end, tp, LOCATION_EXTRA, 0, nil)
        if #monsters > 0 then
            routes[#routes + 1] = {pool = pool, monsters = monsters, description = description, effect = effect}
        end
        return pool
    end
    local system_text_fusion_summon = 1169
    local own = try(RushDuel._materials(plan, e, tp, Duel.GetFusionMaterial(tp), resolving), system_text_fusion_summon, nil)
    for _, effect in ipairs({Duel.IsPlayerAffectedByEffect(tp, EFFECT_CHAIN_MATERIAL)}) do
        local supply = effect:GetTarget()
        try(supply(effect, e, tp, own), effect:GetDescription(), effect)
    end
    active_check = nil
    return routes
end

local function pick_materials(plan, e, tp, fc, pool)
    local required = arm(plan, e, tp)
    local sg = Duel.SelectFusionMaterial(tp, fc, pool, required, tp)
    active_check = nil
    return #sg >= 2 and sg or nil
end

-- Makes an effect that Fusion Summons. The caller still sets its category, type and code, and registers it.
-- matfilter narrows the hand and field; exfilter with the two ranges adds materials to them.
function RushDuel.CreateFusionEffect(card, matfilter, spfilter, exfilter, s_range, o_range, mat_check, mat_move, target_action, operation_action, limit_action, sum_pos, including_self, self_leave)
    local position = sum_pos or POS_FACEUP
    local disposal = mat_move or RushDuel.FusionToGrave
    local mine = s_range or 0
    local theirs = o_range or 0
    local must_use_self = including_self or false
    local self_will_leave = self_leave or false
    local plan = {
        summon_type = SUMMON_TYPE_FUSION, find_routes = find_routes, pick = pick_materials, card = card,
        matfilter = matfilter, spfilter = spfilter, exfilter = exfilter, s_range = mine, o_range = theirs,
        mat_check = mat_check, mat_move = disposal, position = position,
        including_self = must_use_self, self_leave = self_will_leave,
    }
    local effect = Effect.CreateEffect(card)
    effect:SetTarget(RushDuel._summon_target(plan, target_action))
    effect:SetOperation(RushDuel._summon_operation(plan, operation_action, limit_action))
    return effect
end

-- Offers a Fusion Summon in the middle of another effect. Returns the chosen monster, or nil.
-- Unlike in CreateFusionEffect, the ranges, mat_move and pos have no defaults.
function RushDuel.CanFusionSummon(desc, matfilter, spfilter, exfilter, s_range, o_range, mat_check, mat_move, e, tp, pos, break_effect, including_self, self_leave)
    local must_use_self = including_self or false
    local self_will_leave = self_leave or false
    local plan = {
        summon_type = SUMMON_TYPE_FUSION, pick = pick_materials,
        matfilter = matfilter, spfilter = spfilter, exfilter = exfilter, s_range = s_range, o_range = o_range,
        mat_check = mat_check, mat_move = mat_move, position = pos,
        including_self = must_use_self, self_leave = self_will_leave,
    }
    local routes = find_routes(plan, e, tp, e)
    local monster = nil
    while not monster and #routes > 0 and Duel.SelectYesNo(tp, desc) do
        if break_effect then
            Duel.BreakEffect()
        end
        monster = RushDuel._summon(plan, e, tp, routes, true)
    end
    return monster
end

local AS_FUSION_MATERIAL = REASON_FUSION + REASON_MATERIAL + REASON_EFFECT

-- A mat_move that sends the materials to the GY.
function RushDuel.FusionToGrave(tp, mat)
    Duel.SendtoGrave(mat, AS_FUSION_MATERIAL)
end

-- A mat_move that shows face-down materials, then shuffles all of them into the Deck.
function RushDuel.FusionToDeck(tp, mat)
    RushDuel._reveal(tp, mat, Card.IsFacedown)
    Duel.SendtoDeck(mat, nil, SEQ_DECKSHUFFLE, AS_FUSION_MATERIAL)
end
