REASON_EFFECT=0x40
EFFECT_TYPE_IGNITION=0x40
TIDE_HIGH=0x1
TIDE_LOW=0x2
Harbour={}
Auxiliary={}
aux=Auxiliary
function aux.Stringid(code,id)
	return code*16+id
end
function Harbour.Fish(player,count,tide)
	count=count or 1
	return Duel.Draw(player,count,REASON_EFFECT)
end
function Harbour.Moor(c,rope)
	return rope
end
