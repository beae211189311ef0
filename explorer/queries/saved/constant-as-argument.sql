-- Where a constant is passed
-- The calls are grouped by helper and parameter. A constant also counts inside a mask, as RESET_LEAVE does in
-- RESETS_STANDARD.
-- :constant = 'LOCATION_GRAVE'
SELECT f.helper, f.param, count(*) AS calls, count(DISTINCT f.card_id) AS cards, min(f.card_id) AS card_id
FROM argument_flags f JOIN arguments a USING (call_id, position)
WHERE flag = :constant AND state = 'given' AND f.card_id IS NOT NULL AND f.helper IS NOT NULL
GROUP BY f.helper, f.param
ORDER BY calls DESC, f.helper, f.param
