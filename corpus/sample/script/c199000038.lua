local cm,m=GetID()
local list={199000001,199000002,199000026}
cm.name="Saint Elmo's Dragon Rider"
function cm.initial_effect(c)
	--Fusion Materials: either of the first two, and the third
	RD.AddFusionProcedure(c,true,true,{list[1],list[2]},list[3])
	--Gain ATK and DEF
	local e1=Effect.CreateEffect(c)
	e1:SetDescription(aux.Stringid(m,0))
	e1:SetCategory(CATEGORY_ATKCHANGE+CATEGORY_DEFCHANGE)
	e1:SetType(EFFECT_TYPE_IGNITION)
	e1:SetRange(LOCATION_MZONE)
	e1:SetCost(cm.cost)
	e1:SetOperation(cm.operation)
	c:RegisterEffect(e1)
end
function cm.costfilter(c)
	return (c:IsRace(RACE_DRAGON) or c:IsRace(RACE_SPELLCASTER)) and not c:IsPublic()
end
cm.cost=RD.CostShowHand(cm.costfilter,1,1)
function cm.operation(e,tp,eg,ep,ev,re,r,rp)
	local c=e:GetHandler()
	if c:IsFaceup() and c:IsRelateToEffect(e) then
		RD.AttachAtkDef(e,c,500,500,RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END+RESET_OPPO_TURN)
	end
end
