-- Effects that can search, summon, equip or use a card as material
-- The most specific effect comes first. The default card is the one that most effects accept.
-- :card = (SELECT supported_id FROM card_support GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 1)
SELECT use, card_id, name, name_en, line, cards, summary, from_location, sure, depends_on
FROM card_support JOIN cards USING (card_id)
WHERE supported_id = :card
ORDER BY cards, NOT sure, effect_id, step
