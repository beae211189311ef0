-- The two Rush Duel rules that the other modules rely on.

local function mark_new_monsters(e, tp, eg)
    for _, c in ipairs(RushDuel._cards(eg)) do
        c:RegisterFlagEffect(FLAG_SUMMON_TURN, RESET_EVENT + RESETS_STANDARD + RESET_PHASE + PHASE_END, 0, 1)
    end
end

function RushDuel._install_rules()
    -- A monster carries a mark for the turn it arrives, and loses it when turned face-down.
    for _, event in ipairs({EVENT_SUMMON_SUCCESS, EVENT_SPSUMMON_SUCCESS}) do
        local watcher = Effect.GlobalEffect()
        watcher:SetType(EFFECT_TYPE_FIELD + EFFECT_TYPE_CONTINUOUS)
        watcher:SetCode(event)
        watcher:SetOperation(mark_new_monsters)
        Duel.RegisterEffect(watcher, 0)
    end
    -- "Then" does not split an effect's timing.
    Duel.BreakEffect = function() end
end
