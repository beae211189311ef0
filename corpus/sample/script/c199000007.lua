local cm,m=GetID()
cm.name="Lanternwick Oil Merchant"
function cm.initial_effect(c)
	--Choose an effect
	local e1=Effect.CreateEffect(c)
	e1:SetDescription(aux.Stringid(m,0))
	e1:SetCategory(CATEGORY_RECOVER+CATEGORY_DAMAGE)
	e1:SetType(EFFECT_TYPE_IGNITION)
	e1:SetRange(LOCATION_MZONE)
	e1:SetCost(cm.cost)
	e1:SetOperation(cm.operation)
	c:RegisterEffect(e1)
end
cm.cost=RD.CostSendDeckTopToGrave(2)
function cm.operation(e,tp,eg,ep,ev,re,r,rp)
	local can_burn=Duel.GetFieldGroupCount(tp,0,LOCATION_MZONE)>0
	local choice=RD.SelectOption(tp,{true,aux.Stringid(m,1)},{can_burn,aux.Stringid(m,2)})
	if choice==1 then
		Duel.Recover(tp,600,REASON_EFFECT)
	elseif choice==2 then
		Duel.Damage(1-tp,300,REASON_EFFECT)
	end
end
