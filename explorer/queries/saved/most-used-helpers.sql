-- The library helpers that most cards use
-- This is a good order in which to learn them. `GetID` and `aux.Stringid`, which nearly every script has, are left out.
SELECT helper, count(DISTINCT card_id) AS cards, sum(kind = 'call') AS calls, sum(kind = 'reference') AS passed, summary
FROM helpers JOIN callsites USING (helper)
WHERE origin = 'library' AND card_id IS NOT NULL AND helper NOT IN ('GetID', 'aux.Stringid')
GROUP BY helper
ORDER BY cards DESC, helper
LIMIT 50
