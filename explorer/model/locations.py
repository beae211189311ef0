"""The engine's bits for the places where a card can be."""

DECK, HAND, MONSTER_ZONE, SPELL_ZONE, GRAVE, BANISHED, EXTRA_DECK = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40
FIELD_ZONE, PENDULUM_ZONE = 0x100, 0x200
ON_FIELD = MONSTER_ZONE | SPELL_ZONE  # the engine counts the Field Zone as part of the Spell & Trap Zone
