local cm,m=GetID()
local list={199000039}
cm.name="Stormroost Eyrie"
function cm.initial_effect(c)
	RD.AddCodeList(c,list)
	--Activate
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	c:RegisterEffect(e1)
	--Another route to Fusion Materials
	local e2=Effect.CreateEffect(c)
	e2:SetDescription(aux.Stringid(m,0))
	e2:SetType(EFFECT_TYPE_FIELD)
	e2:SetCode(EFFECT_CHAIN_MATERIAL)
	e2:SetRange(LOCATION_FZONE)
	e2:SetProperty(EFFECT_FLAG_PLAYER_TARGET)
	e2:SetTargetRange(1,0)
	e2:SetValue(cm.summonable)
	e2:SetTarget(cm.materials)
	e2:SetOperation(cm.move)
	c:RegisterEffect(e2)
end
function cm.summonable(c)
	return c:IsRace(RACE_DRAGON)
end
function cm.matfilter(c,te)
	return c:IsAttribute(ATTRIBUTE_WIND) and c:IsAbleToDeck() and not c:IsImmuneToEffect(te)
end
function cm.materials(e,te,tp)
	if not te:GetHandler():IsCode(list[1]) then return Group.CreateGroup() end
	return Duel.GetMatchingGroup(aux.NecroValleyFilter(cm.matfilter),tp,LOCATION_GRAVE,0,nil,te)
end
function cm.move(e,te,tp,fc,mat)
	RD.FusionToDeck(tp,mat)
end
