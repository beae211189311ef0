-- What a card passes to a helper
-- It lists every parameter, whether it is given, nil or omitted. For a reprint, it shows the script that the reprint
-- runs. The default card is the first that calls the helper.
-- :card = NULL
-- :helper = 'RD.CreateFusionEffect'
SELECT card_id, line, position, param, state, text, coalesce(names, value) AS value, default_text
FROM arguments
WHERE helper = :helper AND card_id = (
  SELECT s.card_id FROM cards c JOIN scripts s USING (script)
  WHERE c.card_id = coalesce(:card, (SELECT min(card_id) FROM callsites WHERE helper = :helper AND kind = 'call')))
ORDER BY call_id, position
