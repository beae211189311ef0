local cm,m=GetID()
local list={199000065}
cm.name="唤龙的茶会"
function cm.initial_effect(c)
	RD.AddCodeList(c,list)
	--Activate
	local e1=RD.CreateRitualEffect(c,RITUAL_ORIGINAL_LEVEL_EQUAL,cm.matfilter,cm.spfilter)
	e1:SetCategory(CATEGORY_SPECIAL_SUMMON)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	c:RegisterEffect(e1)
end
function cm.matfilter(c)
	return c:IsRace(RACE_BEAST)
end
function cm.spfilter(c)
	return c:IsCode(list[1])
end
