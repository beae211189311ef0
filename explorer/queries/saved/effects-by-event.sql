-- The events and effect codes that cards use
-- Each comes with its shortest script, which makes a good start for a new card.
SELECT e.code, count(DISTINCT e.card_id) AS cards, e.card_id, min(s.lines) AS lines, k.doc
FROM effects e JOIN scripts s USING (script) LEFT JOIN constants k ON k.name = e.code
WHERE e.code IS NOT NULL
GROUP BY e.code
ORDER BY cards DESC, e.code
