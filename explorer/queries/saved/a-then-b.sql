-- Effects that do one thing and then another
-- By default it finds effects that draw and then destroy, or that draw and then gain LP if there are none. The first
-- action can be a cost. Two options of one choice do not count. The query `verbs` lists the words that you can use.
-- :first = 'draw'
-- :then = (SELECT coalesce(max(y.verb), 'gain_lp') FROM actions x JOIN actions y USING (effect_id) WHERE x.verb = 'draw' AND y.verb = 'destroy' AND y.step > x.step)
SELECT a.card_id, c.name, c.name_en, a.line, b.line AS later_line, min(b.optional) AS optional,
  (SELECT group_concat(text, ' ') FROM card_summaries WHERE effect_id = a.effect_id) AS summary
FROM actions a
JOIN actions b ON b.effect_id = a.effect_id AND b.step > a.step
JOIN cards c ON c.card_id = a.card_id
WHERE a.verb = :first AND b.verb = :then AND b.step NOT IN (SELECT value FROM json_each(a.rules_out))
GROUP BY a.effect_id
ORDER BY a.effect_id
