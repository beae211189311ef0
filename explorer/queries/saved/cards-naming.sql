-- Scripts that name a card
-- Passcodes are followed through lists and local variables. For a reprint, the scripts that name the original count
-- too. The default card is the one that is named most.
-- :card = (SELECT mentioned_id FROM card_mentions GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 1)
SELECT m.card_id, c.name, c.name_en, m.line, m.mentioned_id, m.mentioned_name
FROM card_mentions m JOIN cards c USING (card_id)
WHERE m.mentioned_id IN (
  :card,
  (SELECT o.card_id FROM cards k JOIN cards o ON o.card_id = k.alias AND o.name = k.name WHERE k.card_id = :card),
  (SELECT s.card_id FROM cards k JOIN scripts s USING (script) WHERE k.card_id = :card))
ORDER BY m.card_id
