local cm,m=GetID()
cm.name="Lanternwick Market Square"
function cm.initial_effect(c)
	--Activate
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	c:RegisterEffect(e1)
	--Gain ATK
	local e2=Effect.CreateEffect(c)
	e2:SetType(EFFECT_TYPE_FIELD)
	e2:SetCode(EFFECT_UPDATE_ATTACK)
	e2:SetRange(LOCATION_FZONE)
	e2:SetTargetRange(LOCATION_MZONE,LOCATION_MZONE)
	e2:SetTarget(cm.boosted)
	e2:SetValue(400)
	c:RegisterEffect(e2)
end
function cm.boosted(e,c)
	return c:IsFaceup() and c:IsRace(RACE_SPELLCASTER) and c:GetBaseDefense()==500
end
