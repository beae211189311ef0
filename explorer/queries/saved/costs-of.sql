-- What cards pay for an action
-- By default it shows the costs of drawing. Each cost comes with its number of cards or LP, and with the amount that it
-- buys if that is fixed.
-- :verb = 'draw'
SELECT p.verb AS cost, p.from_location, coalesce(p.amount, p.min) AS paid, coalesce(a.amount, a.max) AS gives,
  count(DISTINCT a.card_id) AS cards, min(a.card_id) AS card_id
FROM actions a LEFT JOIN actions p ON p.effect_id = a.effect_id AND p.stage = 'cost' AND p.verb NOT IN ('test', 'choose')
WHERE a.verb = :verb AND a.stage != 'cost'
GROUP BY 1, 2, 3, 4
ORDER BY cards DESC, 1, 2, 3, 4
