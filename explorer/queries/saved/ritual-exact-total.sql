-- Ritual effects that need an exact total
-- Their mode is one of the RITUAL_..._EQUAL constants, named or written as a number.
SELECT a.card_id, c.name, c.name_en, a.helper, a.line, coalesce(a.names, a.value) AS mode
FROM arguments a
JOIN cards c ON c.card_id = a.card_id
WHERE a.helper IN (SELECT helper FROM params WHERE param = 'type' AND helper LIKE '%Ritual%') AND a.param = 'type'
  AND a.value IN (SELECT value FROM constants WHERE name GLOB 'RITUAL_*_EQUAL')
ORDER BY a.card_id, a.line
