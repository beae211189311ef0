function c100008.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_IGNITION)
	e1:SetOperation(c100008.operation)
	c:RegisterEffect(e1)
end
function c100008.operation(e,tp)
	Harbour.Storm(1-tp,3)
	Harbour.Calm(tp)
end
