--Brasstide Quartermaster
local s,id,o=GetID()
local list={199000047}
local DRAW,REVIVE=10,20
function s.initial_effect(c)
	RD.AddCodeList(c,list)
	--Choose an effect
	local e1=Effect.CreateEffect(c)
	e1:SetDescription(aux.Stringid(id,0))
	e1:SetCategory(CATEGORY_DRAW+CATEGORY_SPECIAL_SUMMON+CATEGORY_GRAVE_SPSUMMON)
	e1:SetType(EFFECT_TYPE_IGNITION)
	e1:SetRange(LOCATION_MZONE)
	e1:SetCost(s.cost)
	e1:SetTarget(s.target)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.costfilter(c)
	return c:IsRace(RACE_MACHINE) and c:IsAbleToGraveAsCost()
end
function s.spfilter(c,e,tp)
	return c:IsCode(list[1]) and RD.IsCanBeSpecialSummoned(c,e,tp,POS_FACEUP_DEFENSE)
end
function s.canrevive(e,tp)
	return Duel.GetLocationCount(tp,LOCATION_MZONE)>0
		and Duel.IsExistingMatchingCard(s.spfilter,tp,LOCATION_GRAVE,0,1,nil,e,tp)
end
s.cost=RD.CostSendHandToGrave(s.costfilter,1,1)
function s.target(e,tp,eg,ep,ev,re,r,rp,chk)
	if chk==0 then return Duel.IsPlayerCanDraw(tp,1) or s.canrevive(e,tp) end
end
function s.operation(e,tp,eg,ep,ev,re,r,rp)
	local choice=RD.SelectOption(tp,
		{Duel.IsPlayerCanDraw(tp,1),aux.Stringid(id,1),DRAW},
		{s.canrevive(e,tp),aux.Stringid(id,2),REVIVE})
	if choice==DRAW then
		Duel.Draw(tp,1,REASON_EFFECT)
	elseif choice==REVIVE then
		RD.SelectAndSpecialSummon(aux.NecroValleyFilter(s.spfilter),tp,LOCATION_GRAVE,0,1,1,nil,e,POS_FACEUP_DEFENSE)
	end
end
