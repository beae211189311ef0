-- What Fusion and Ritual Summons share.
--
-- A "plan" is a table of a constructor's arguments, plus these entries:
--   summon_type   SUMMON_TYPE_FUSION or SUMMON_TYPE_RITUAL
--   find_routes   function(plan, e, tp, resolving): the ways to summon, without prompting
--   pick          function(plan, e, tp, monster, pool): the chosen materials, or nil on cancel
-- A "route" is {pool = usable materials, monsters = what they can summon, effect = who offers it, if not the plan}.

local function is_hidden(c)
    return c:IsLocation(LOCATION_HAND) or (c:IsFacedown() and c:IsLocation(LOCATION_MZONE))
end

-- The ordinary materials that pass matfilter, and the extra ones that pass exfilter.
-- `resolving` is the effect while it resolves, and nil while it is only being checked.
function RushDuel._materials(plan, e, tp, ordinary, resolving)
    local excluded = plan.self_leave and e:GetHandler() or nil
    local pool = ordinary:Filter(function(c)
        if resolving and c:IsImmuneToEffect(resolving) then
            return false
        end
        return not plan.matfilter or plan.matfilter(c)
    end, excluded)
    if plan.s_range ~= 0 or plan.o_range ~= 0 then
        local admits = Auxiliary.NecroValleyFilter(plan.exfilter)
        pool:Merge(Duel.GetMatchingGroup(admits, tp, plan.s_range, plan.o_range, excluded, resolving))
    end
    return pool
end

-- Whether a Monster Zone is free once the materials are gone.
function RushDuel._has_zone(plan, e, tp, materials, monster)
    local leaving = plan.self_leave and materials + e:GetHandler() or materials
    return Duel.GetLocationCountFromEx(tp, tp, leaving, monster) > 0
end

local function pick_monster(tp, routes, cancelable)
    local g = Group.CreateGroup()
    for _, route in ipairs(routes) do
        g:Merge(route.monsters)
    end
    if not cancelable then
        return RushDuel._pick(HINTMSG_SPSUMMON, tp, g, 1, 1):GetFirst()
    end
    Duel.Hint(HINT_SELECTMSG, tp, HINTMSG_SPSUMMON)
    return g:SelectUnselect(nil, tp, false, true, 1, 1)
end

local function pick_route(tp, routes, monster)
    local menu = {}
    for _, route in ipairs(routes) do
        if route.monsters:IsContains(monster) then
            menu[#menu + 1] = {true, route.description, route}
        end
    end
    return #menu == 1 and menu[1][3] or RushDuel.SelectOption(tp, table.unpack(menu))
end

-- Asks for a monster, a route and materials, then summons. Cancelling the materials starts again.
-- Returns the monster and its materials, or nil if the monster choice was cancelled.
function RushDuel._summon(plan, e, tp, routes, cancelable)
    local monster, route, materials
    repeat
        monster = pick_monster(tp, routes, cancelable)
        if not monster then
            return nil
        end
        route = pick_route(tp, routes, monster)
        materials = plan.pick(plan, e, tp, monster, route.pool)
    until materials
    RushDuel._reveal(tp, materials, is_hidden)
    monster:SetMaterial(materials)
    if route.effect then
        local move = route.effect:GetOperation()
        move(route.effect, e, tp, monster, materials)
    else
        plan.mat_move(tp, materials, e)
    end
    Duel.BreakEffect()
    Duel.SpecialSummon(monster, plan.summon_type, tp, tp, false, false, plan.position)
    monster:CompleteProcedure()
    return monster, materials
end

-- The target callback of a summoning effect.
function RushDuel._summon_target(plan, target_action)
    return function(e, tp, eg, ep, ev, re, r, rp, chk)
        if chk == 0 then return #plan.find_routes(plan, e, tp, nil) > 0 end
        if target_action then
            target_action(e, tp, eg, ep, ev, re, r, rp)
        end
        Duel.SetOperationInfo(0, CATEGORY_SPECIAL_SUMMON, nil, 1, tp, LOCATION_EXTRA)
    end
end

-- Its operation callback. operation_action runs only after a summon was tried; limit_action always runs.
function RushDuel._summon_operation(plan, operation_action, limit_action)
    return function(e, tp, eg, ep, ev, re, r, rp)
        local routes = plan.find_routes(plan, e, tp, e)
        if #routes > 0 then
            local monster, materials = RushDuel._summon(plan, e, tp, routes, false)
            if operation_action then
                operation_action(e, tp, eg, ep, ev, re, r, rp, materials, monster)
            end
        end
        if limit_action then
            limit_action(e, tp, eg, ep, ev, re, r, rp)
        end
    end
end
