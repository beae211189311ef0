-- Cards that use the same helpers as a card
-- The score is the number of helpers that both cards name, divided by the number that either names (the Jaccard index).
-- The default card is the first that has a cost.
-- :card = (SELECT min(card_id) FROM effects WHERE cost IS NOT NULL)
WITH own AS (
  SELECT DISTINCT helper FROM callsites
  WHERE script = (SELECT script FROM cards WHERE card_id = :card) AND helper IS NOT NULL
), overlap AS (
  SELECT card_id, count(DISTINCT helper) AS helpers, count(DISTINCT CASE WHEN helper IN own THEN helper END) AS shared
  FROM callsites
  WHERE card_id IS NOT NULL AND script != (SELECT script FROM cards WHERE card_id = :card)
  GROUP BY card_id
)
SELECT card_id, name, name_en, round(1.0 * shared / (helpers + (SELECT count(*) FROM own) - shared), 2) AS jaccard,
  shared, :card AS compared_id
FROM overlap JOIN cards USING (card_id)
WHERE shared
ORDER BY jaccard DESC, card_id
LIMIT 20
