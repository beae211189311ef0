local cm,m=GetID()
local list={199000024,199000025}
cm.name="Galewing, Pride of Stormroost"
function cm.initial_effect(c)
	--Fusion Materials
	RD.AddFusionProcedure(c,list[1],list[2])
end
