local cm,m=GetID()
cm.name="Brasstide Scrap Reef"
function cm.initial_effect(c)
	--Set ATK
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_SINGLE)
	e1:SetCode(EFFECT_SET_ATTACK)
	e1:SetProperty(EFFECT_FLAG_SINGLE_RANGE)
	e1:SetRange(LOCATION_MZONE)
	e1:SetValue(cm.atkval)
	c:RegisterEffect(e1)
	RD.AddContinuousEffect(c,e1)
end
function cm.atkval(e,c)
	return 400*Duel.GetMatchingGroupCount(Card.IsRace,c:GetControler(),LOCATION_GRAVE,0,nil,RACE_MACHINE)
end
