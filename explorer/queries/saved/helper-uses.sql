-- Every use of a helper in card scripts
-- Calls, and the places where it is passed as a value.
-- :helper = 'RD.ConditionSummonTurn'
SELECT s.card_id, c.name, c.name_en, s.line, s.kind, s.stage, s.code
FROM callsites s JOIN cards c USING (card_id)
WHERE s.helper = :helper
ORDER BY s.call_id
