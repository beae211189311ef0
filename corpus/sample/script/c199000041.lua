local cm,m=GetID()
cm.name="Ancestral Storm Fusion"
function cm.initial_effect(c)
	--Activate
	local e1=RD.CreateFusionEffect(c,cm.matfilter,nil,cm.exfilter,LOCATION_GRAVE,0,cm.matcheck,RD.FusionToDeck,nil,nil,cm.limit)
	e1:SetCategory(CATEGORY_SPECIAL_SUMMON+CATEGORY_FUSION_SUMMON+CATEGORY_GRAVE_ACTION)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetCondition(cm.condition)
	c:RegisterEffect(e1)
end
function cm.confilter(c)
	return c:IsFaceup() and c:IsLevelAbove(7) and c:IsRace(RACE_DRAGON)
end
function cm.condition(e,tp,eg,ep,ev,re,r,rp)
	return Duel.IsExistingMatchingCard(cm.confilter,tp,LOCATION_MZONE,0,1,nil)
end
function cm.matfilter(c)
	return c:IsLocation(LOCATION_MZONE) and c:IsFaceup() and c:IsAbleToDeck()
end
function cm.exfilter(c)
	return c:IsRace(RACE_DRAGON+RACE_WINDBEAST) and c:IsAbleToDeck() and c:IsCanBeFusionMaterial()
end
function cm.matcheck(tp,sg,fc)
	return sg:FilterCount(Card.IsLocation,nil,LOCATION_GRAVE)==1
end
function cm.limit(e,tp,eg,ep,ev,re,r,rp)
	RD.CreateAttackLimitEffect(e,cm.grounded,tp,LOCATION_MZONE,0,RESET_PHASE+PHASE_END)
	RD.CreateHintEffect(e,aux.Stringid(m,0),tp,1,0,RESET_PHASE+PHASE_END)
end
function cm.grounded(e,c)
	return c:IsLevelBelow(6)
end
