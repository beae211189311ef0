-- Cards that do something, by cost and trigger
-- By default, those that destroy. Give `cost` a verb such as mill, `trigger` an event such as EVENT_SUMMON_SUCCESS,
-- or `from` a location such as LOCATION_GRAVE, to narrow it. All must hold for one effect. The shortest script comes first.
-- :verb = 'destroy'
-- :cost = NULL
-- :trigger = NULL
-- :from = NULL
SELECT a.card_id, c.name, c.name_en, min(a.line) AS line, s.lines,
  (SELECT group_concat(text, ' ') FROM card_summaries WHERE effect_id = a.effect_id) AS summary
FROM actions a JOIN cards c USING (card_id) JOIN scripts s USING (card_id)
WHERE a.verb = :verb AND a.stage != 'cost'
  AND (:from IS NULL OR instr(a.from_location, upper(:from)))
  AND (:cost IS NULL OR a.effect_id IN (SELECT effect_id FROM actions p WHERE p.stage = 'cost' AND p.verb = :cost))
  AND (:trigger IS NULL
    OR a.effect_id IN (SELECT effect_id FROM actions t WHERE t.verb = 'trigger' AND t.detail = :trigger))
GROUP BY a.effect_id
ORDER BY s.lines, a.effect_id
