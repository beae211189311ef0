local cm,m=GetID()
cm.name="Lamplighter's Pole"
function cm.initial_effect(c)
	--Equip
	RD.RegisterEquipEffect(c,nil,nil,cm.eqfilter)
	--Gain ATK
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_EQUIP)
	e1:SetCode(EFFECT_UPDATE_ATTACK)
	e1:SetValue(cm.atkval)
	c:RegisterEffect(e1)
end
function cm.eqfilter(c,e,tp)
	return c:IsControler(tp) and c:IsFaceup() and c:IsRace(RACE_SPELLCASTER)
end
function cm.ritualspell(c)
	return c:IsType(TYPE_SPELL) and c:IsType(TYPE_RITUAL)
end
function cm.atkval(e,c)
	return 200*Duel.GetMatchingGroupCount(cm.ritualspell,e:GetHandlerPlayer(),LOCATION_GRAVE,0,nil)
end
