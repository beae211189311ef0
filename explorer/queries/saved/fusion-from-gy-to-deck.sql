-- Fusion effects that use GY materials and return them to the Deck
-- They pass LOCATION_GRAVE and a `mat_move` to a Fusion helper, or widen other cards' Fusions by EFFECT_CHAIN_MATERIAL.
WITH returns_to_deck AS (
  SELECT card_id, function FROM callsites
  WHERE helper IN ('RD.FusionToDeck', 'RD.FusionToDeckBottom', 'Duel.SendtoDeck') AND kind = 'call'
), routes AS (
  SELECT card_id, helper AS route, line FROM arguments move
  WHERE helper IN (SELECT helper FROM params WHERE param = 'mat_move' AND helper LIKE '%Fusion%')
    AND param = 'mat_move'
    AND (value IN ('RD.FusionToDeck', 'RD.FusionToDeckBottom') OR (card_id, text) IN returns_to_deck)
    AND EXISTS (
      SELECT 1 FROM argument_flags
      WHERE call_id = move.call_id AND param IN ('s_range', 'o_range') AND flag = 'LOCATION_GRAVE')
  UNION ALL
  SELECT card_id, code, line FROM effects e
  WHERE code = 'EFFECT_CHAIN_MATERIAL' AND (card_id, operation) IN returns_to_deck
    AND EXISTS (
      SELECT 1 FROM callsites s JOIN argument_flags USING (call_id)
      WHERE s.card_id = e.card_id AND s.function = e.target AND flag = 'LOCATION_GRAVE')
)
SELECT card_id, name, name_en, route, line
FROM routes JOIN cards USING (card_id)
ORDER BY route, card_id
