-- Cards that reach a helper, also through wrappers
-- By default it finds the cards that draw. Depth 1 means that the script names the helper itself. `through` is the
-- helper that the script names.
-- :helper = 'Duel.Draw'
SELECT r.card_id, c.name, c.name_en, r.depth, r.through
FROM helper_reach r JOIN cards c USING (card_id)
WHERE r.helper = :helper
ORDER BY r.depth, r.card_id
