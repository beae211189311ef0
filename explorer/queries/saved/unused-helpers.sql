-- Library helpers that no card reaches
-- No card names them or reaches them through another helper. The library may still run one itself, as it does to set up
-- the rules. Helpers in files that cards rely on come first, and the game's base library comes last.
WITH RECURSIVE reached(helper) AS (
  SELECT helper FROM helpers h WHERE EXISTS (SELECT 1 FROM callsites WHERE helper = h.helper AND card_id IS NOT NULL)
  UNION
  SELECT callee FROM helper_calls JOIN reached USING (helper)
)
SELECT helper, script, line, (SELECT count(*) FROM callsites WHERE helper = h.helper) AS library_uses, summary
FROM helpers h
WHERE origin = 'library' AND helper NOT IN reached
ORDER BY
  script IN (
    SELECT script FROM scripts WHERE origin = (SELECT origin FROM scripts WHERE script = 'utility.lua')
      AND origin NOT IN (SELECT origin FROM scripts WHERE card_id IS NOT NULL)),
  script NOT IN (SELECT script FROM helpers WHERE helper IN reached AND script IS NOT NULL),
  library_uses > 0, script, line
