-- The library helpers that most cards use
-- A good order in which to learn them.
SELECT helper, count(DISTINCT card_id) AS cards, sum(kind = 'call') AS calls, sum(kind = 'reference') AS passed, summary
FROM helpers JOIN callsites USING (helper)
WHERE origin = 'library' AND card_id IS NOT NULL
GROUP BY helper
ORDER BY cards DESC, helper
LIMIT 50
