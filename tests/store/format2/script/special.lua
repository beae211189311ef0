function Harbour.Storm(player,force)
	Harbour.wind=force
end
function Harbour.Calm(player)
	Harbour.wind=0
end
