format: 1
origin: engine
helpers:
  Duel.RingBell:
    summary: Rings the harbour bell.
    min_args: 1
    params: [{name: times, type: integer}]
