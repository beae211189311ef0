-- Mistakes, counted by rule
-- It counts what `check` finds, and names the first script for each rule.
SELECT severity, rule, count(*) AS findings, count(DISTINCT script) AS scripts, min(script) AS script, line, message
FROM findings
GROUP BY severity, rule
ORDER BY severity, findings DESC, rule
