local cm,m=GetID()
cm.name="Updraft Fusion"
function cm.initial_effect(c)
	--Activate
	local e1=RD.CreateFusionEffect(c,cm.matfilter,cm.spfilter)
	e1:SetCategory(CATEGORY_SPECIAL_SUMMON+CATEGORY_FUSION_SUMMON)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetCost(cm.cost)
	c:RegisterEffect(e1)
end
function cm.matfilter(c)
	return c:IsOnField() and c:IsFaceup()
end
function cm.spfilter(c)
	return c:IsAttribute(ATTRIBUTE_WIND)
end
cm.cost=RD.CostPayLP(500)
