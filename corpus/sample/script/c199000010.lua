local cm,m=GetID()
local list={199000001}
cm.name="Lanternwick Understudy"
function cm.initial_effect(c)
	--Change name
	RD.EnableChangeCode(c,list[1],LOCATION_GRAVE)
end
