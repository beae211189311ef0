--Lanternwick Shadow Puppeteer
function c199000012.initial_effect(c)
	--Lower ATK
	local e1=Effect.CreateEffect(c)
	e1:SetDescription(aux.Stringid(199000012,0))
	e1:SetCategory(CATEGORY_ATKCHANGE)
	e1:SetType(EFFECT_TYPE_IGNITION)
	e1:SetRange(LOCATION_MZONE)
	e1:SetCost(c199000012.cost)
	e1:SetTarget(c199000012.target)
	e1:SetOperation(c199000012.operation)
	c:RegisterEffect(e1)
end
function c199000012.costfilter(c)
	return c:IsRace(RACE_SPELLCASTER) and c:IsAbleToGraveAsCost()
end
c199000012.cost=RD.CostSendHandToGrave(c199000012.costfilter,1,1)
function c199000012.target(e,tp,eg,ep,ev,re,r,rp,chk)
	if chk==0 then return Duel.IsExistingMatchingCard(Card.IsFaceup,tp,0,LOCATION_MZONE,1,nil) end
end
function c199000012.operation(e,tp,eg,ep,ev,re,r,rp)
	RD.SelectAndDoAction(aux.Stringid(199000012,1),Card.IsFaceup,tp,0,LOCATION_MZONE,1,2,nil,function(g)
		local tc=g:GetFirst()
		while tc do
			RD.AttachAtkDef(e,tc,-500,0,RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END)
			tc=g:GetNext()
		end
	end)
end
