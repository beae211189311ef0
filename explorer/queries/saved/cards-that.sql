-- Cards that do something, by cost and trigger
-- By default it finds the cards that destroy. To narrow it, give `cost` a verb such as mill, `event` a trigger such as
-- EVENT_SUMMON_SUCCESS, or `location` a place such as GY. The field includes its zones. One effect must meet all of
-- these. The shortest script comes first.
-- :verb = 'destroy'
-- :cost = NULL
-- :event = NULL
-- :location = NULL
SELECT a.card_id, c.name, c.name_en, min(a.line) AS line, s.lines,
  (SELECT group_concat(text, ' ') FROM card_summaries WHERE effect_id = a.effect_id) AS summary
FROM actions a JOIN cards c USING (card_id) JOIN scripts s USING (card_id)
WHERE a.verb = :verb AND a.stage != 'cost'
  AND (:location IS NULL OR EXISTS (
    SELECT 1 FROM constants k WHERE k.name = :location AND (
      instr(a.from_location, k.name) OR k.name = 'LOCATION_ONFIELD' AND a.from_location GLOB '*ZONE*')))
  AND (:cost IS NULL OR a.effect_id IN (SELECT effect_id FROM actions p WHERE p.stage = 'cost' AND p.verb = :cost))
  AND (:event IS NULL OR a.effect_id IN (
    SELECT effect_id FROM actions t JOIN constants k ON k.name = t.detail WHERE t.verb = 'trigger' AND k.name = :event))
GROUP BY a.effect_id
ORDER BY s.lines, a.effect_id
