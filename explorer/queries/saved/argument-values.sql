-- The values that cards pass to a parameter
-- A value that comes through a local variable counts together with one that is written in place. A constant is counted
-- apart from a plain number that equals it.
-- :helper = 'RD.AttachAtkDef'
-- :param = 'reset'
WITH labelled AS (
  SELECT card_id, state, names, CASE
    WHEN names IS NOT NULL AND text GLOB '[0-9]*' AND text NOT GLOB '*[^0-9a-fA-FxX+| ]*' THEN text
    WHEN names IS NOT NULL THEN names
    WHEN value IS NULL OR role = 'prompt' THEN coalesce(text, state)
    WHEN type = 'boolean' THEN iif(value, 'true', 'false')
    WHEN type = 'string' THEN '"' || value || '"'
    ELSE value END AS passed
  FROM arguments
  WHERE helper = :helper AND param = :param AND card_id IS NOT NULL
)
SELECT min(passed) AS passed, state, count(*) AS calls, count(DISTINCT card_id) AS cards, min(card_id) AS card_id
FROM labelled
GROUP BY state, iif(passed IS NOT names, passed, (  -- A+B and B+A are one value
  SELECT group_concat(value) FROM (SELECT value FROM json_each('["' || replace(names, '+', '","') || '"]') ORDER BY 1)))
ORDER BY calls DESC, passed
