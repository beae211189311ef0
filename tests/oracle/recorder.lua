-- Loads the library and cards on the stand-in engine, calls their callbacks as the engine does, and writes down
-- what happens. In a card's script every call has been rewritten to go through `__call` or `__method`.
local engine, helper_names, lua_type = ...
local state, wild = engine.state, engine.wild
local recorder = {}
local STEP_LIMIT, EFFECT_LIMIT, PATH_LIMIT = 300000, 60, 48
local RUNNING = 0xff0 -- the EFFECT_TYPE bits from ACTIVATE to CONTINUOUS
local stage, seen, handed, finished

local function guarded(f, ...)
    debug.sethook(function() error("step limit") end, "", STEP_LIMIT)
    local ok, result = pcall(f, ...)
    debug.sethook()
    engine.call = nil
    return ok, result
end

local function first_choice() return 1 end
engine.choose = first_choice
for name in ("constant utility procedure special"):gmatch("%a+") do Duel.LoadScript(name .. ".lua") end

local function look_up(path)
    local value = _G
    for key in path:gmatch("[^.]+") do value = lua_type(value) == "table" and rawget(value, key) or nil end
    return value
end

local names = {}
for _, name in ipairs(helper_names) do
    local f = look_up(name)
    if f then names[f] = (names[f] and names[f] .. " " or "") .. name end
end

local function json(value)
    local kind = lua_type(value)
    if state[value] then return ('{"type":"%s","place":%d}'):format(state[value].class, state[value].place or 0) end
    if kind == "function" then return ('{"type":"function","names":"%s"}'):format(names[value] or "") end
    if kind == "string" then
        return '"' .. value:gsub('[%c"\\]', function(char) return ("\\u%04x"):format(char:byte()) end) .. '"'
    end
    if kind == "table" then
        local items = {}
        for place, item in ipairs(value) do items[place] = lua_type(item) == "table" and "null" or json(item) end
        return "[" .. table.concat(items, ",") .. "]"
    end
    if math.type(value) == "float" then return value - value == 0 and ("%.17e"):format(value) or "NaN" end
    return value == nil and "null" or tostring(value)
end

local function leave(call, outer, ...)
    engine.call, call.returned = outer, true
    return ...
end

function __call(id, f, ...)
    assert(f, "attempt to call a nil value")
    local args, written = table.pack(...), {}
    for place = 1, args.n do written[place] = json(args[place]) end
    seen[('[%d,"%s","%s",[%s]]'):format(id, stage, names[f] or "", table.concat(written, ","))] = true
    handed[id] = handed[id] or args
    local outer, call = engine.call, {id = id}
    engine.call = call
    table.insert(finished, call)
    return leave(call, outer, f(...))
end

function __method(id, receiver, name, ...)
    return __call(id, receiver[name], receiver, ...)
end

-- Runs one callback, notes the effects that each of its calls made, and queues them.
local function run(queue, made, name, f, ...)
    if lua_type(f) ~= "function" then return true end
    stage, engine.made, finished = name, {}, {}
    local ok, problem = guarded(f, ...)
    for _, effect in ipairs(engine.made) do
        local call, fields = state[effect].call, {}
        table.insert(queue, effect)
        for field in ("type code category range property reset description"):gmatch("%a+") do
            table.insert(fields, json(state[effect].settings[field] or 0))
        end
        if call then table.insert(call, "[" .. table.concat(fields, ",") .. "]") end
    end
    for _, call in ipairs(finished) do
        if ok and call.returned then made[('[%d,"%s",[%s]]'):format(call.id, name, table.concat(call, ","))] = true end
    end
    return ok, problem
end

local procedures = {}
for name, value in pairs(_G) do
    if name:find("^EFFECT_.*_PROC") or name == "EFFECT_FUSION_MATERIAL" then procedures[value] = true end
end

local function play(queue, made, effect)
    local settings = state[effect].settings
    if (math.tointeger(settings.type) or 0) & RUNNING ~= 0 then
        local function fire(name, f, ...)
            run(queue, made, name, f, effect, 0, engine.group(), 1, 2, engine.effect(), 0x40, 1, ...)
        end
        fire("condition", settings.condition)
        fire("cost check", settings.cost, 0)
        fire("legality check", settings.target, 0)
        fire("cost", settings.cost, 1)
        fire("activation", settings.target, 1)
        fire("resolution", settings.operation)
    else
        local name = procedures[settings.code or 0] and "procedure" or "continuous"
        if settings.code and settings.code == EFFECT_MATERIAL_CHECK then name = "procedure, continuous" end -- either fits
        for field in ("condition cost target operation value"):gmatch("%a+") do
            run(queue, made, name, settings[field], effect, wild, wild, wild, wild, wild, wild, wild, wild, wild)
        end
    end
end

local function keys(set)
    local list = {}
    for key in pairs(set) do table.insert(list, key) end
    table.sort(list)
    return "[" .. table.concat(list, ",") .. "]"
end

-- The first round answers yes to everything; the others mostly do.
function recorder.run_card(code, source, rounds)
    local script, made, queue = setmetatable({}, Card), {}, {}
    script.__index = script
    _G["c" .. code], self_table, self_code = script, script, code
    seen, handed, engine.choose = {}, {}, first_choice
    local ok, problem = run(queue, made, "load", assert(load(source, "=c" .. code)))
    self_table, self_code = nil, nil
    if ok then ok, problem = run(queue, made, "register", script.initial_effect, engine.card(nil, script)) end
    math.randomseed(code)
    for _ = 1, rounds do
        local pending = {table.unpack(queue)}
        for place, effect in ipairs(pending) do
            if place <= EFFECT_LIMIT then play(pending, made, effect) end
        end
        engine.choose = function(count) return math.random(2) == 1 and 1 or math.random(count) end
    end
    return keys(seen), keys(made), not ok and tostring(problem) or nil
end

local function card_position(filter)
    for position = 1, debug.getinfo(filter, "u").nparams do
        local name = debug.getlocal(filter, position)
        if name:find("c$") or name == "card" then return position end
    end
    return 1
end

-- Tries the answers to questions of game state depth first, until one way passes.
local function can_pass(filter, args)
    local path, counts, depth = {}, {}, 0
    function engine.choose(count)
        depth = depth + 1
        path[depth], counts[depth] = path[depth] or 1, count
        return path[depth]
    end
    for _ = 1, PATH_LIMIT do
        depth = 0
        local ok, passes = guarded(filter, table.unpack(args, 1, args.n))
        if ok and passes then return true end
        while depth > 0 and path[depth] == counts[depth] do path[depth], depth = nil, depth - 1 end
        if depth == 0 then break end
        path[depth] = path[depth] + 1
    end
    return false
end

local cards = {}
function recorder.add_card(printed) cards[printed.code] = engine.card(printed) end

-- Which of `codes` a filter of the card that ran last can accept; nil if the run never met the filter.
-- The filter is an argument of a call, or else a member of the script's table.
function recorder.accepted(codes, id, position, extras, code, member)
    local call = id and handed[id]
    local filter = call and call[position] or member and rawget(_G["c" .. code], member)
    if lua_type(filter) ~= "function" then return nil end
    local args, place = {n = 8}, card_position(filter)
    for slot = 1, args.n do args[slot] = wild end
    if call and extras and extras <= call.n then args = table.pack(wild, table.unpack(call, extras, call.n)) end
    local note, accepted = __call, {}
    function __call(_, f, ...) return f(...) end
    for _, candidate in ipairs(codes) do
        args[place] = cards[candidate]
        if can_pass(filter, args) then table.insert(accepted, candidate) end
    end
    __call = note
    return accepted
end

return recorder
