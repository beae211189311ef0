-- Effects that do one thing and then another
-- By default, those that draw and then destroy. A cost can be the first. Two options of one choice do not count.
-- `verbs` lists the words to use.
-- :first = 'draw'
-- :then = 'destroy'
SELECT a.card_id, c.name, c.name_en, a.line, x.text AS first_step, y.text AS later_step, min(b.optional) AS optional
FROM actions a
JOIN actions b ON b.effect_id = a.effect_id AND b.step > a.step
JOIN effect_steps x ON x.effect_id = a.effect_id AND x.step = a.step
JOIN effect_steps y ON y.effect_id = b.effect_id AND y.step = b.step
JOIN cards c ON c.card_id = a.card_id
WHERE a.verb = :first AND b.verb = :then AND b.step NOT IN (SELECT value FROM json_each(a.rules_out))
GROUP BY a.effect_id
ORDER BY a.effect_id
