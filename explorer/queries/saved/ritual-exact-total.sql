-- Ritual effects that need an exact total
-- Their mode is one of the RITUAL_..._EQUAL constants, named or written as a number.
SELECT a.card_id, c.name, c.name_en, a.helper, a.line, k.name AS mode
FROM arguments a
JOIN constants k ON k.value = a.value AND k.name GLOB 'RITUAL_*_EQUAL'
JOIN cards c ON c.card_id = a.card_id
WHERE a.helper IN (SELECT helper FROM params WHERE param = 'type' AND helper LIKE '%Ritual%') AND a.param = 'type'
ORDER BY a.card_id, a.line
