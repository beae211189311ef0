format: 1
families:
  TIDE: {doc: The state of the sea., prefixes: [TIDE_], flags: true}
constants:
  TIDE_HIGH: {doc: The boats can leave., label: high tide}
helpers:
  Harbour.Fish:
    summary: Draws cards from the sea.
    params:
      - {name: player, type: integer, role: player, doc: Who fishes.}
      - {name: count, type: integer, doc: How many cards.}
      - {name: tide, type: integer, optional: true, family: [TIDE], doc: When it works.}
    acts: true
    says: "{player} fish for {count}"
    pitfalls: [The net is not emptied.]
  Harbour.Moor:
    summary: Ties a card up.
    params: [{name: c, type: Card}, {name: chain, type: integer}]
