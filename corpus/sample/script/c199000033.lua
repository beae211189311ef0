local cm,m=GetID()
cm.name="Stormroost Anvilcloud Dragon"
function cm.initial_effect(c)
	--Cannot be destroyed
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_SINGLE)
	e1:SetCode(EFFECT_INDESTRUCTABLE_EFFECT)
	e1:SetProperty(EFFECT_FLAG_SINGLE_RANGE)
	e1:SetRange(LOCATION_MZONE)
	e1:SetValue(cm.indval)
	c:RegisterEffect(e1)
	RD.AddContinuousEffect(c,e1)
end
cm.indval=RD.ValueEffectIndesType(0,TYPE_TRAP)
