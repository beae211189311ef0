-- What a card does, and when the player chooses
-- It lists the card's steps in order. The default card is the first that asks a question with a prompt of its own.
-- :card = (SELECT min(card_id) FROM effect_steps WHERE chooses AND prompt_value / 16 = card_id)
SELECT card_id, line, stage, text, chooses, prompt
FROM effect_steps
WHERE card_id = (SELECT s.card_id FROM cards c JOIN scripts s USING (script) WHERE c.card_id = :card)
ORDER BY effect_id, step
