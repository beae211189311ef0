format: 2
helpers:
  Harbour.Storm:
    summary: A storm hurts a player.
    params: [{name: player, type: integer, role: player}, {name: force, type: integer}]
    acts: true
meanings:
  Harbour.Storm(player, force): Do.damage{side = player, amount = force * 100}
  Harbour.Calm(player): Do.recover{side = player, amount = 500}
