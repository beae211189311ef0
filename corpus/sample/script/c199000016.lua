local cm,m=GetID()
local list={199000001}
cm.name="Rite of the Last Candle"
function cm.initial_effect(c)
	RD.AddCodeList(c,list)
	--Activate
	local e1=RD.CreateRitualEffect(c,RITUAL_ORIGINAL_LEVEL_EQUAL,cm.filter,cm.filter,nil,0,0,nil,RD.RitualToGrave,nil,cm.after)
	e1:SetCategory(CATEGORY_SPECIAL_SUMMON+CATEGORY_DRAW)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	c:RegisterEffect(e1)
end
function cm.filter(c)
	return c:IsRace(RACE_SPELLCASTER)
end
function cm.after(e,tp,eg,ep,ev,re,r,rp,mat,rc)
	if rc:IsLocation(LOCATION_MZONE) and mat:IsExists(Card.IsCode,1,nil,list[1]) then
		RD.CanDraw(aux.Stringid(m,0),tp,1,true)
	end
end
