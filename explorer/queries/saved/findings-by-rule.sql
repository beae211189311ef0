-- Mistakes, counted by rule
-- What `check` finds, each rule with its first script.
SELECT severity, rule, count(*) AS findings, count(DISTINCT script) AS scripts, min(script) AS script, line, message
FROM findings
GROUP BY severity, rule
ORDER BY severity, findings DESC, rule
