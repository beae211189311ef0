local cm,m=GetID()
cm.name="Lanternwick Glassblower"
function cm.initial_effect(c)
	--Raise Level
	local e1=Effect.CreateEffect(c)
	e1:SetDescription(aux.Stringid(m,0))
	e1:SetType(EFFECT_TYPE_IGNITION)
	e1:SetRange(LOCATION_MZONE)
	e1:SetCost(cm.cost)
	e1:SetOperation(cm.operation)
	c:RegisterEffect(e1)
end
function cm.costfilter(c)
	return c:IsRace(RACE_SPELLCASTER) and not c:IsPublic()
end
cm.cost=RD.CostShowHand(cm.costfilter,1,1,function(g)
	return g:GetFirst():GetLevel()
end)
function cm.operation(e,tp,eg,ep,ev,re,r,rp)
	local c=e:GetHandler()
	if c:IsFaceup() and c:IsRelateToEffect(e) then
		RD.AttachLevel(e,c,e:GetLabel(),RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END)
	end
end
