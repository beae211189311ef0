local cm,m=GetID()
cm.name="Counting Unhatched Dragons"
function cm.initial_effect(c)
	--Activate
	local e1=Effect.CreateEffect(c)
	e1:SetCategory(CATEGORY_DRAW+CATEGORY_RECOVER)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetOperation(cm.activate)
	c:RegisterEffect(e1)
end
function cm.activate(e,tp,eg,ep,ev,re,r,rp)
	if RD.CanDraw(aux.Stringid(m,0),tp,1) then -- teaching example: number-as-bool
		Duel.Recover(tp,500,REASON_EFFECT)
	end
end
