-- The values that cards pass to a parameter
-- Values are folded, so one that hides in a local counts with those written in place.
-- :helper = 'RD.AttachAtkDef'
-- :param = 'reset'
SELECT coalesce(min(names), value, min(text), state) AS passed, state,
  count(*) AS calls, count(DISTINCT card_id) AS cards, min(card_id) AS card_id
FROM arguments
WHERE helper = :helper AND param = :param AND card_id IS NOT NULL
GROUP BY state, coalesce(value, text)
ORDER BY calls DESC, passed
