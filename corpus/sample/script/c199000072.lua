local cm,m=GetID()
cm.name="Misprinted Ember"
function cm.initial_effect(c)
	--Activate
	local e1=Effect.CreateEffect(c)
	e1:SetCategory(CATEGORY_DAMAGE)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetCost(cm.cost)
	e1:SetOperation(cm.activate)
	c:RegisterEffect(e1)
end
cm.cost=RD.CostSendHandToGrave(Card.IsAbleToGraveAsCost,1,1)
function cm.activate(e,tp,eg,ep,ev,re,r,rp)
	Duel.Damage(1-tp,100,REASON_EFFECT) -- teaching example: differs-from-text
end
