--锡壶渔夫
function c100001.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetDescription(aux.Stringid(100001,1))
	e1:SetType(EFFECT_TYPE_IGNITION)
	e1:SetOperation(c100001.operation)
	c:RegisterEffect(e1)
end
function c100001.operation(e,tp)
	Harbour.Fish(tp,2,TIDE_HIGH+TIDE_LOW)
	Harbour.Fihs(tp)
end
