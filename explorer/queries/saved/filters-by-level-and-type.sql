-- Filters that ask for a minimum Level and a monster Type
-- One function must require both tests. By default it finds filters for a Level 7 or higher Dragon.
-- :level = 7
-- :race = 'RACE_DRAGON'
SELECT f.card_id, c.name, c.name_en, f.name AS filter, f.line, f.summary
FROM filters f JOIN cards c USING (card_id)
WHERE f.filter_id IN (
  SELECT filter_id FROM filter_terms
  WHERE required AND NOT negated AND (
    predicate = 'Card.IsLevelAbove' AND value = :level
    OR predicate = 'Card.GetLevel' AND (operator, value) IN (VALUES ('>=', :level), ('>', :level - 1)))
  INTERSECT
  SELECT filter_id FROM filter_terms
  WHERE required AND NOT negated AND predicate = 'Card.IsRace'
    AND value & (SELECT value FROM constants WHERE name = :race))
ORDER BY f.card_id, f.line
