-- A stand-in for the duel engine. Tests of printed card data follow ygopro-core's libcard.cpp and card.cpp.
-- Every other function answers through `engine.choose`, with a value of its declared type.
local signatures, read_source = ...
local engine = {made = {}}
local state = setmetatable({}, {__mode = "k"})
local lua_type = type
local MONSTER, TOKEN, MAXIMUM, XYZ, LINK = 0x1, 0x4000, 0x8000, 0x800000, 0x4000000
local EXTRA_DECK = 0x40 | 0x2000 | XYZ | LINK

Card, Group, Effect, Duel, Debug = {}, {}, {}, {}, {}
Card.__index, Group.__index, Effect.__index = Card, Group, Effect
engine.state = state

function type(value)
    return state[value] and "userdata" or lua_type(value)
end

local function new(metatable, fields)
    local object = setmetatable({}, metatable)
    state[object] = fields
    return object
end

local function class_of(value)
    return state[value] and state[value].class
end

local function yes()
    return engine.choose(2) == 1
end

-- Stands for an argument whose type depends on an effect's code. It allows every operation.
local Wild = {__lt = yes, __le = yes}
function Wild.__index(_, name)
    return Card[name] or Effect[name] or Group[name]
end
for operator in ("add sub mul div idiv mod band bor bxor shl shr unm bnot len"):gmatch("%a+") do
    Wild["__" .. operator] = function() return engine.choose(2) end
end
local wild = new(Wild, {class = "wild", cards = {}, settings = {}})
engine.wild = wild

function engine.card(printed, script)
    return new(script or Card, {class = "Card", printed = printed})
end

function engine.group(cards)
    return new(Group, {class = "Group", cards = cards or {engine.card(), engine.card()}})
end

function engine.effect(owner)
    return new(Effect, {class = "Effect", owner = owner, settings = {}})
end

local answers = {
    boolean = yes,
    integer = function() return ({1, 0, 2, 8})[engine.choose(4)] end,
    Card = engine.card,
    Group = engine.group,
    Effect = engine.effect,
    string = function() return "" end,
    table = function() return {} end,
    ["function"] = function() return yes end,
    ["nil"] = function() end,
}
answers.number = answers.integer

local function answer(kinds)
    local make = answers[kinds[#kinds > 1 and engine.choose(#kinds) or 1]]
    if not make then return wild end
    return (make())
end

for _, signature in ipairs(signatures) do
    local results, filters, extras = signature.results, signature.filters, signature.extras
    _G[signature.owner][signature.name] = function(...)
        for _, position in ipairs(filters) do
            local filter = select(position, ...)
            if lua_type(filter) == "function" then
                local card = engine.card()
                for _, side in ipairs(signature.locations) do
                    state[card].place = (state[card].place or 0) | (math.tointeger((select(side, ...))) or 0)
                end
                filter(card, select(extras or select("#", ...) + 1, ...))
            end
        end
        if #results == 1 then return answer(results[1]) end
        local values = {}
        for place, kinds in ipairs(results) do values[place] = answer(kinds) end
        return table.unpack(values, 1, #results)
    end
end

function Duel.LoadScript(name)
    local source = read_source(name)
    if source then assert(load(source, "=" .. name))() end
end

function Duel.IsDuelType() return false end

-- Groups

local function cards_of(value)
    return state[value].cards or {value}
end

function Group.CreateGroup() return engine.group({}) end
function Group.GetCount(g) return #cards_of(g) end
function Group.__add(a, b) return engine.group({cards_of(a)[1] or cards_of(b)[1], cards_of(b)[2]}) end
function Group.__sub(a) return engine.group({cards_of(a)[1]}) end
function Group.AddCard(g, c) state[g].cards = cards_of(Group.__add(g, c)) end
Group.__len, Group.Merge = Group.GetCount, Group.AddCard

function Group.GetFirst(g)
    state[g].cursor = 1
    return cards_of(g)[1]
end

function Group.GetNext(g)
    state[g].cursor = (state[g].cursor or 0) + 1
    return cards_of(g)[state[g].cursor]
end

-- Effects keep what the script asked for, without the bits that the engine would add.

function Effect.CreateEffect(owner)
    local effect = engine.effect(owner)
    table.insert(engine.made, effect)
    state[effect].call = engine.call
    return effect
end

function Effect.GlobalEffect() return Effect.CreateEffect() end

function Effect.Clone(original)
    local effect = Effect.CreateEffect(state[original].owner)
    for field, value in pairs(state[original].settings) do state[effect].settings[field] = value end
    return effect
end

for field in ("Type Code Category Range Property Reset Description Condition Cost Target Operation Value"):gmatch("%a+") do
    Effect["Set" .. field] = function(effect, value)
        if effect ~= wild then state[effect].settings[field:lower()] = value end
    end
end

function Effect.GetHandler(effect) return state[effect].owner or engine.card() end

local is_status = Card.IsStatus
function Card.IsStatus(c, status)
    return status ~= STATUS_COPYING_EFFECT and is_status(c, status)
end

-- Printed data

local function printed(names, test)
    for name in names:gmatch("%a+") do
        local by_state = Card[name]
        Card[name] = function(c, ...)
            local data = state[c].printed
            if not data or class_of((...)) then return by_state(c, ...) end
            return test(data, ...)
        end
    end
end

local function unsigned(value) return (math.tointeger(value) or 0) & 0xffffffff end
local function is_monster(data) return data.type & MONSTER ~= 0 end
local function has_defense(data) return is_monster(data) and data.type & LINK == 0 end
local function code(data) return data.alias or data.code end
local function card_type(data) return data.type end
local function level(data) return is_monster(data) and data.type & (XYZ | LINK) == 0 and data.level or 0 end
local function race(data) return is_monster(data) and data.race or 0 end
local function attribute(data) return is_monster(data) and data.attribute or 0 end
local function attack(data) return data.atk or 0 end
local function defense(data) return data.def or 0 end

local function shares_bits(get)
    return function(data, mask) return get(data) & unsigned(mask) ~= 0 end
end

local function is_one_of(get, applies)
    return function(data, ...)
        if applies and not applies(data) then return false end
        for _, wanted in pairs({...}) do
            if get(data) == unsigned(wanted) then return true end
        end
        return false
    end
end

local function bounds(name, get, applies)
    printed(name .. "Below", function(data, limit) return applies(data) and get(data) <= unsigned(limit) end)
    printed(name .. "Above", function(data, limit) return applies(data) and get(data) >= unsigned(limit) end)
end

printed("GetCode GetOriginalCodeRule GetFusionCode GetLinkCode", code)
printed("GetType GetOriginalType", card_type)
printed("GetLevel GetOriginalLevel", level)
printed("GetRace GetOriginalRace", race)
printed("GetAttribute GetOriginalAttribute", attribute)
printed("GetAttack GetBaseAttack", attack)
printed("GetDefense GetBaseDefense", defense)
printed("IsCode IsOriginalCodeRule IsFusionCode IsLinkCode", is_one_of(code))
printed("IsType IsFusionType", shares_bits(card_type))
printed("IsRace", shares_bits(race))
printed("IsAttribute IsFusionAttribute", shares_bits(attribute))
printed("IsLevel", is_one_of(level))
printed("IsAttack", is_one_of(attack, is_monster))
printed("IsDefense", is_one_of(defense, has_defense))
bounds("IsLevel", level, function(data) return level(data) > 0 end)
bounds("IsAttack", attack, is_monster)
bounds("IsDefense", defense, has_defense)

-- Tests of game state that some cards can never pass.
local function never(name, ruled_out)
    local by_state = Card[name]
    Card[name] = function(c, ...)
        local data = state[c].printed
        return not (data and ruled_out(data.type, ...)) and by_state(c, ...)
    end
end

never("IsAbleToGraveAsCost", function(kind) return kind & TOKEN ~= 0 end)
never("IsAbleToHandAsCost", function(kind) return kind & (TOKEN | EXTRA_DECK) ~= 0 end)
never("IsAbleToDeckAsCost", function(kind) return kind & (TOKEN | EXTRA_DECK) ~= 0 end)
never("IsAbleToDeckOrExtraAsCost", function(kind) return kind & TOKEN ~= 0 and kind & EXTRA_DECK == 0 end)
never("IsAbleToExtra", function(kind) return kind & (EXTRA_DECK | 0x1000000) == 0 end)
never("IsCanTurnSet", function(kind) return kind & (TOKEN | LINK) ~= 0 end)
never("IsCanChangePosition", function(kind) return kind & LINK ~= 0 end)
never("IsCanBeSpecialSummoned", function(kind) return kind & MONSTER == 0 end)
-- Only the Rush library's procedure for Maximum Monsters summons in this way.
never("IsSummonType", function(kind, how) return how == SUMMON_TYPE_MAXIMUM and kind & MAXIMUM == 0 end)

return engine
