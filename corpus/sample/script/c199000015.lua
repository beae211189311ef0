local cm,m=GetID()
local list={199000013,199000014}
cm.name="Vigil of a Thousand Lamps"
function cm.initial_effect(c)
	RD.AddCodeList(c,list)
	--Activate
	local e1=RD.CreateRitualEffect(c,RITUAL_ORIGINAL_LEVEL_GREATER,cm.matfilter,cm.spfilter)
	e1:SetCategory(CATEGORY_SPECIAL_SUMMON)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	c:RegisterEffect(e1)
end
function cm.matfilter(c)
	return c:IsLocation(LOCATION_MZONE) and c:IsFaceup()
end
function cm.spfilter(c)
	return c:IsCode(list[1],list[2])
end
