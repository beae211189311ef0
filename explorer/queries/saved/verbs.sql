-- What effects can do: every verb of the actions view
-- Each verb comes with the cards that do it or pay with it, and with the shortest script, which makes a good start for
-- a new card.
SELECT verb, cards, as_cost, card_id, name, name_en, line
FROM (
  SELECT verb, count(DISTINCT card_id) AS cards, count(DISTINCT CASE WHEN stage = 'cost' THEN card_id END) AS as_cost,
    card_id, line, min(lines)
  FROM actions JOIN scripts USING (card_id) GROUP BY verb)
JOIN cards USING (card_id)
ORDER BY cards DESC, verb
