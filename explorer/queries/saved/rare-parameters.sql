-- Optional parameters that few cards give
-- Each comes with a card that shows how to use it.
SELECT helper, param, sum(state = 'given') AS given, count(*) AS calls,
  min(CASE WHEN state = 'given' THEN card_id END) AS card_id, doc
FROM params JOIN helpers USING (helper) JOIN arguments USING (helper, param)
WHERE origin = 'library' AND optional AND card_id IS NOT NULL
GROUP BY helper, param
HAVING given BETWEEN 1 AND 0.25 * calls
ORDER BY 1.0 * given / calls, helper, param
