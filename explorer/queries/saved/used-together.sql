-- Helpers that go with a helper
-- `share` is the part of the helper's cards that also use the other one. `lift` says how many times more often that
-- happens than among all scripts.
-- :helper = 'RD.TargetDraw'
WITH users AS (
  SELECT DISTINCT card_id FROM callsites WHERE helper = :helper AND card_id IS NOT NULL
), counts AS (
  SELECT helper, count(DISTINCT card_id) AS everywhere,
    count(DISTINCT CASE WHEN card_id IN users THEN card_id END) AS cards
  FROM callsites
  WHERE helper != :helper
  GROUP BY helper
), shares AS (
  SELECT *, 1.0 * cards / (SELECT count(*) FROM users) AS share,
    1.0 * everywhere / (SELECT count(card_id) FROM scripts) AS usual
  FROM counts WHERE cards
)
SELECT helper, cards, round(share, 2) AS share, round(share / usual, 1) AS lift
FROM shares
ORDER BY shares.share - usual DESC, helper
LIMIT 20
