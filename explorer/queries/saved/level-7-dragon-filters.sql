-- Filters that ask for a Level 7 or higher Dragon
-- Both tests are required by one function.
SELECT f.card_id, c.name, c.name_en, f.name AS filter, f.line, f.summary
FROM filters f JOIN cards c USING (card_id)
WHERE f.filter_id IN (
  SELECT filter_id FROM filter_terms
  WHERE predicate = 'Card.IsLevelAbove' AND value = 7 AND required AND NOT negated
  INTERSECT
  SELECT filter_id FROM filter_terms
  WHERE predicate = 'Card.IsRace' AND argument LIKE '%RACE_DRAGON%' AND required AND NOT negated)
ORDER BY f.card_id, f.line
