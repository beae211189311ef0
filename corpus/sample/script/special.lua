-- The engine runs this file after constant.lua and utility.lua. Modules load in this order.
Duel.LoadScript("RDBase.lua")
Duel.LoadScript("RDRule.lua")
Duel.LoadScript("RDFunction.lua")
Duel.LoadScript("RDCondition.lua")
Duel.LoadScript("RDCost.lua")
Duel.LoadScript("RDTarget.lua")
Duel.LoadScript("RDAttach.lua")
Duel.LoadScript("RDAction.lua")
Duel.LoadScript("RDSummon.lua")
Duel.LoadScript("RDFusion.lua")
Duel.LoadScript("RDRitual.lua")
Duel.LoadScript("RDEquip.lua")

-- The short name that cards use.
RD = RushDuel

-- Called by the engine once, before the duel starts.
function Auxiliary.PreloadUds()
    RushDuel._install_rules()
end
