local cm,m=GetID()
cm.name="Deepwater Welding"
function cm.initial_effect(c)
	--Activate
	local e1=RD.CreateFusionEffect(c,cm.matfilter,RD.Filter(Card.IsRace,RACE_MACHINE),cm.exfilter,LOCATION_GRAVE,0,nil,RD.FusionToDeck,nil,cm.after,nil,POS_FACEUP_DEFENSE)
	e1:SetCategory(CATEGORY_SPECIAL_SUMMON+CATEGORY_FUSION_SUMMON+CATEGORY_GRAVE_ACTION+CATEGORY_DEFCHANGE)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	c:RegisterEffect(e1)
end
function cm.matfilter(c)
	return c:IsOnField() and c:IsAbleToDeck()
end
function cm.exfilter(c)
	return c:IsRace(RACE_MACHINE) and c:IsAbleToDeck() and c:IsCanBeFusionMaterial()
end
function cm.after(e,tp,eg,ep,ev,re,r,rp,mat,fc)
	if fc:IsLocation(LOCATION_MZONE) then
		RD.AttachAtkDef(e,fc,nil,500,RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END+RESET_OPPO_TURN)
	end
end
