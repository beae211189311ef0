local cm,m=GetID()
local list={199000047}
cm.name="Brasstide Leviathan Engine"
function cm.initial_effect(c)
	--Fusion Materials
	RD.AddFusionProcedure(c,list[1],cm.matfilter)
	--Lose ATK and DEF
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_FIELD)
	e1:SetCode(EFFECT_UPDATE_ATTACK)
	e1:SetRange(LOCATION_MZONE)
	e1:SetTargetRange(0,LOCATION_MZONE)
	e1:SetTarget(cm.weakened)
	e1:SetValue(-400)
	c:RegisterEffect(e1)
	local e2=e1:Clone()
	e2:SetCode(EFFECT_UPDATE_DEFENSE)
	c:RegisterEffect(e2)
	RD.AddContinuousEffect(c,e1,e2)
end
function cm.matfilter(c)
	return c:IsLevelAbove(7) and c:IsRace(RACE_MACHINE+RACE_CYBORG)
end
function cm.weakened(e,c)
	return c:IsFaceup() and not c:IsAttribute(ATTRIBUTE_WATER)
end
