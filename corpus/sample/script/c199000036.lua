local cm,m=GetID()
cm.name="Stormroost Twin Squall"
function cm.initial_effect(c)
	--Fusion Materials
	RD.AddFusionProcedure(c,false,cm.matfilter,cm.matfilter)
	--Damage
	local e1=Effect.CreateEffect(c)
	e1:SetDescription(aux.Stringid(m,0))
	e1:SetCategory(CATEGORY_DAMAGE)
	e1:SetType(EFFECT_TYPE_IGNITION)
	e1:SetProperty(EFFECT_FLAG_PLAYER_TARGET)
	e1:SetRange(LOCATION_MZONE)
	e1:SetCost(cm.cost)
	e1:SetTarget(cm.target)
	e1:SetOperation(cm.operation)
	c:RegisterEffect(e1)
end
function cm.matfilter(c)
	return c:IsLevelBelow(4) and c:IsFusionAttribute(ATTRIBUTE_WIND)
end
function cm.costfilter(c)
	return c:IsType(TYPE_MONSTER) and c:IsAbleToDeckOrExtraAsCost()
end
cm.cost=RD.CostSendGraveToDeck(cm.costfilter,1,3,Group.GetCount)
function cm.target(e,tp,eg,ep,ev,re,r,rp,chk)
	if chk==0 then return true end
	RD.TargetDamage(1-tp,e:GetLabel()*200)
end
function cm.operation(e,tp,eg,ep,ev,re,r,rp)
	RD.Damage()
end
