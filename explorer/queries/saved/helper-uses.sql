-- Every use of a helper in card scripts
-- It lists the calls, and the places where the helper is passed as a value. If no card uses it, you get the library's
-- uses.
-- :helper = 'RD.ConditionSummonTurn'
SELECT s.card_id, c.name, c.name_en, s.line, s.kind, s.stage, s.code, s.script
FROM callsites s LEFT JOIN cards c USING (card_id)
WHERE s.helper = :helper
  AND (s.card_id IS NOT NULL OR NOT EXISTS (SELECT 1 FROM callsites WHERE helper = :helper AND card_id IS NOT NULL))
ORDER BY s.call_id
