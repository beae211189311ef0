PRAGMA application_id=1381188952;
PRAGMA user_version=1;
BEGIN;
CREATE TABLE _meta ( "key" TEXT NOT NULL, value BLOB, PRIMARY KEY ("key") );
INSERT INTO _meta VALUES ('title', 'Pewter Harbour');
INSERT INTO _meta VALUES ('is_sample', 0);
INSERT INTO _meta VALUES ('engine', 'ygopro');
INSERT INTO _meta VALUES ('encoding', 'utf-8');
CREATE TABLE _local ( "key" TEXT NOT NULL, value BLOB, PRIMARY KEY ("key") );
INSERT INTO _local VALUES ('card findings', CAST('[]' AS BLOB));
INSERT INTO _local VALUES ('environment', 'bfc74b7fcde2c8ada7a0b3b640f2c27b');
INSERT INTO _local VALUES ('recipe', CAST('{"paths":[],"libraries":[],"texts":[],"match_english":null,"corpus":null,"config":"/PROJECT/rush-explorer.toml","engine":null,"encoding":null,"origin":null}' AS BLOB));
INSERT INTO _local VALUES ('paths', CAST('{"utility.lua":"/PROJECT/script/utility.lua","c100001.lua":"/PROJECT/script/c100001.lua","c100003.lua":"/PROJECT/script/c100003.lua","c100004.lua":"/PROJECT/script/c100004.lua","c100005.lua":"/PROJECT/script/c100005.lua","c100006.lua":"/PROJECT/script/c100006.lua"}' AS BLOB));
INSERT INTO _local VALUES ('watched', CAST('["/PROJECT/older","/PROJECT/script","/PROJECT/english.cdb","/PROJECT/contracts","/PROJECT/rush-explorer.toml"]' AS BLOB));
CREATE TABLE _origin ( name TEXT NOT NULL, url TEXT, commit_id TEXT, licence TEXT, PRIMARY KEY (name) );
INSERT INTO _origin VALUES ('older', NULL, NULL, NULL);
INSERT INTO _origin VALUES ('script', NULL, NULL, NULL);
INSERT INTO _origin VALUES ('english.cdb', NULL, NULL, NULL);
CREATE TABLE _column ( "view" TEXT NOT NULL, position INTEGER NOT NULL, name TEXT, description TEXT, view_description TEXT, PRIMARY KEY ("view", position) ) WITHOUT ROWID;
CREATE TABLE _stage ( mask INTEGER NOT NULL, names TEXT, PRIMARY KEY (mask) );
INSERT INTO _stage VALUES (2, 'register');
INSERT INTO _stage VALUES (128, 'resolution');
CREATE TABLE _stage_bit ( bit INTEGER NOT NULL, name TEXT, PRIMARY KEY (bit) );
INSERT INTO _stage_bit VALUES (1, 'load');
INSERT INTO _stage_bit VALUES (2, 'register');
INSERT INTO _stage_bit VALUES (4, 'condition');
INSERT INTO _stage_bit VALUES (8, 'cost check');
INSERT INTO _stage_bit VALUES (16, 'cost');
INSERT INTO _stage_bit VALUES (32, 'legality check');
INSERT INTO _stage_bit VALUES (64, 'activation');
INSERT INTO _stage_bit VALUES (128, 'resolution');
INSERT INTO _stage_bit VALUES (256, 'continuous');
INSERT INTO _stage_bit VALUES (512, 'procedure');
CREATE TABLE _card ( card_id INTEGER NOT NULL, script_id INTEGER, name TEXT, text TEXT, set_number TEXT, alias INTEGER, type TEXT, race TEXT, attribute TEXT, level INTEGER, atk INTEGER, def INTEGER, type_value INTEGER, race_value INTEGER, attribute_value INTEGER, left_scale INTEGER, right_scale INTEGER, link_markers INTEGER, setcodes TEXT, origin TEXT, PRIMARY KEY (card_id) );
INSERT INTO _card VALUES (100001, 100001, '锡壶渔夫', '抽2张卡。', NULL, NULL, 'Effect Monster', 'Warrior', 'WATER', 4, 1200, NULL, 33, 1, 2, NULL, NULL, NULL, '[1, 10]', 'script');
INSERT INTO _card VALUES (100002, 100001, '锡壶渔夫', '抽2张卡。', NULL, 100001, 'Effect Monster', 'Warrior', 'WATER', 4, 1200, 0, 33, 1, 2, NULL, NULL, NULL, NULL, 'script');
INSERT INTO _card VALUES (100003, 100003, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO _card VALUES (100004, 100004, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO _card VALUES (100005, 100005, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO _card VALUES (100006, 100006, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO _card VALUES (100007, NULL, '港口的龙', '它睡着了。', NULL, NULL, 'Pendulum Normal Monster', 'Dragon', 'LIGHT', 2, 0, 900, 16777233, 8192, 16, 3, 5, NULL, NULL, 'script');
CREATE TABLE _card_text ( card_id INTEGER NOT NULL, language TEXT NOT NULL, name TEXT, text TEXT, matched INTEGER, PRIMARY KEY (card_id, language) ) WITHOUT ROWID;
INSERT INTO _card_text VALUES (100001, 'en', 'Pewter Angler', 'Draw 2 cards.', 0);
CREATE TABLE _card_string ( card_id INTEGER NOT NULL, slot INTEGER NOT NULL, language TEXT NOT NULL, text TEXT, PRIMARY KEY (card_id, slot, language) ) WITHOUT ROWID;
INSERT INTO _card_string VALUES (100001, 1, '', '要钓鱼吗？');
INSERT INTO _card_string VALUES (100001, 1, 'en', 'Go fishing?');
CREATE TABLE _constant ( name TEXT NOT NULL, value BLOB, family TEXT, label TEXT, doc TEXT, script TEXT, line INTEGER, expression TEXT, is_alias INTEGER, PRIMARY KEY (name) );
INSERT INTO _constant VALUES ('REASON_EFFECT', 64, 'REASON', 'an effect', 'A card effect did it. Immunity and protection against effects apply.', 'utility.lua', 1, '0x40', 0);
INSERT INTO _constant VALUES ('EFFECT_TYPE_IGNITION', 64, 'EFFECT_TYPE', 'activated in your Main Phase', 'An effect that its controller chooses to activate in their Main Phase, as Rush monster effects are. It needs no code, and a range unless it is also `EFFECT_TYPE_XMATERIAL`.', 'utility.lua', 2, '0x40', 0);
INSERT INTO _constant VALUES ('TIDE_HIGH', 1, 'TIDE', 'high tide', 'The boats can leave.', 'utility.lua', 3, '0x1', 0);
INSERT INTO _constant VALUES ('TIDE_LOW', 2, 'TIDE', NULL, NULL, 'utility.lua', 4, '0x2', 0);
CREATE TABLE _own_contract ( name TEXT NOT NULL, PRIMARY KEY (name) );
INSERT INTO _own_contract VALUES ('Duel.RingBell');
INSERT INTO _own_contract VALUES ('Harbour.Fish');
INSERT INTO _own_contract VALUES ('Harbour.Moor');
INSERT INTO _own_contract VALUES ('TIDE_HIGH');
CREATE TABLE _family ( name TEXT NOT NULL, doc TEXT, flags INTEGER, PRIMARY KEY (name) );
INSERT INTO _family VALUES ('REASON', 'Why a card moved, or why LP changed. One event usually has several bits.', 1);
INSERT INTO _family VALUES ('EFFECT_TYPE', 'How an effect works and what it reaches, for `Effect.SetType`.', 1);
INSERT INTO _family VALUES ('TIDE', 'The state of the sea.', 1);
CREATE TABLE _helper ( helper TEXT NOT NULL, origin TEXT, status TEXT, summary TEXT, signature TEXT, script TEXT, line INTEGER, end_line INTEGER, comment TEXT, fingerprint TEXT, alias_of TEXT, replaced_in TEXT, replaced_line INTEGER, prompts INTEGER, acts INTEGER, returns TEXT, contract TEXT, PRIMARY KEY (helper) );
INSERT INTO _helper VALUES ('Duel.RingBell', 'engine', 'written', 'Rings the harbour bell.', 'Duel.RingBell(times)', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, '{"summary":"Rings the harbour bell.","min_args":1,"params":[{"name":"times","type":"integer"}]}');
INSERT INTO _helper VALUES ('Harbour.Fish', 'library', 'written', 'Draws cards from the sea.', 'Harbour.Fish(player, count, tide)', 'utility.lua', 11, 14, NULL, '428c673b847d', NULL, NULL, NULL, 0, 1, NULL, '{"summary":"Draws cards from the sea.","params":[{"name":"player","type":"integer","doc":"Who fishes.","role":"player"},{"name":"count","type":"integer","doc":"How many cards.","optional":true,"default":"1"},{"name":"tide","type":"integer","doc":"When it works.","optional":true,"family":["TIDE"]}],"acts":true,"says":"{player} fish for {count}","pitfalls":["The net is not emptied."]}');
INSERT INTO _helper VALUES ('Harbour.Moor', 'library', 'stale', 'Ties a card up.', 'Harbour.Moor(c, rope)', 'utility.lua', 15, 17, NULL, 'd9a26ab5e102', NULL, NULL, NULL, 0, 0, NULL, '{"summary":"Ties a card up.","params":[{"name":"c","type":"Card"},{"name":"rope","optional":true}]}');
INSERT INTO _helper VALUES ('aux.Stringid', 'library', 'written', 'Makes the id of one of the 16 prompt strings in a card''s database row.', 'aux.Stringid(code, id)', 'utility.lua', 8, 10, NULL, '048bf88ed5fd', NULL, NULL, NULL, 0, 0, 'integer', '{"summary":"Makes the id of one of the 16 prompt strings in a card''s database row.","details":"The id is `code*16+id`. The client looks the text up in the `texts` table, so index 0 reads column `str1` and index 15 reads `str16`.","fingerprints":["048bf88ed5fd"],"params":[{"name":"code","type":"integer","doc":"The card whose row holds the text, usually the script''s own.","role":"passcode"},{"name":"id","type":"integer","doc":"Which string, from 0 to 15."}],"returns":[{"type":"integer","doc":"An id to use as a description, selection caption, question or option.","role":"prompt"}],"says":"","pitfalls":["Nothing checks that the string exists.","An index of 16 or more points into the row of a higher passcode."],"related":["Effect.SetDescription","Duel.SelectYesNo","Duel.Hint"]}');
CREATE TABLE _param ( helper TEXT NOT NULL, position INTEGER NOT NULL, name TEXT, type TEXT, optional INTEGER, default_text TEXT, default_value BLOB, family TEXT, role TEXT, doc TEXT, PRIMARY KEY (helper, position) ) WITHOUT ROWID;
INSERT INTO _param VALUES ('Duel.RingBell', 1, 'times', 'integer', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO _param VALUES ('Harbour.Fish', 1, 'player', 'integer', 0, NULL, NULL, NULL, 'player', 'Who fishes.');
INSERT INTO _param VALUES ('Harbour.Fish', 2, 'count', 'integer', 1, '1', 1, NULL, NULL, 'How many cards.');
INSERT INTO _param VALUES ('Harbour.Fish', 3, 'tide', 'integer', 1, NULL, NULL, 'TIDE', NULL, 'When it works.');
INSERT INTO _param VALUES ('Harbour.Moor', 1, 'c', 'Card', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO _param VALUES ('Harbour.Moor', 2, 'rope', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO _param VALUES ('aux.Stringid', 1, 'code', 'integer', 0, NULL, NULL, NULL, 'passcode', 'The card whose row holds the text, usually the script''s own.');
INSERT INTO _param VALUES ('aux.Stringid', 2, 'id', 'integer', 0, NULL, NULL, NULL, NULL, 'Which string, from 0 to 15.');
CREATE TABLE _helper_call ( helper TEXT NOT NULL, callee TEXT NOT NULL, line INTEGER, PRIMARY KEY (helper, callee) ) WITHOUT ROWID;
INSERT INTO _helper_call VALUES ('Harbour.Fish', 'Duel.Draw', 13);
CREATE TABLE _reach ( helper TEXT NOT NULL, reached TEXT NOT NULL, depth INTEGER, next TEXT, PRIMARY KEY (helper, reached) ) WITHOUT ROWID;
INSERT INTO _reach VALUES ('Duel.RingBell', 'Duel.RingBell', 0, NULL);
INSERT INTO _reach VALUES ('Harbour.Fish', 'Duel.Draw', 1, 'Duel.Draw');
INSERT INTO _reach VALUES ('Harbour.Fish', 'Harbour.Fish', 0, NULL);
INSERT INTO _reach VALUES ('Harbour.Moor', 'Harbour.Moor', 0, NULL);
INSERT INTO _reach VALUES ('aux.Stringid', 'aux.Stringid', 0, NULL);
CREATE TABLE _script ( script_id INTEGER NOT NULL, name TEXT, card_id INTEGER, origin TEXT, digest TEXT, lines INTEGER, compiles INTEGER, loads INTEGER, PRIMARY KEY (script_id) );
INSERT INTO _script VALUES (100001, 'c100001.lua', 100001, 'script', 'be47ae521ebe47b65586', 12, 1, NULL);
INSERT INTO _script VALUES (100003, 'c100003.lua', 100003, 'script', 'c30fc3b72f1781ac634d', 1, 1, NULL);
INSERT INTO _script VALUES (100004, 'c100004.lua', 100004, 'script', '529a30e4bb73923043ad', 2, 0, NULL);
INSERT INTO _script VALUES (100005, 'c100005.lua', 100005, 'script', '8f07c883738b978c4566', 1, 0, NULL);
INSERT INTO _script VALUES (100006, 'c100006.lua', 100006, 'script', '05843a92d85b85b016fc', 2, 1, NULL);
INSERT INTO _script VALUES (4294967296, 'utility.lua', NULL, 'script', '754036bbaea379c008a0', 17, 1, NULL);
CREATE TABLE _source ( script_id INTEGER NOT NULL, source TEXT, marks TEXT, PRIMARY KEY (script_id) );
INSERT INTO _source VALUES (100001, '--锡壶渔夫
function c100001.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetDescription(aux.Stringid(100001,1))
	e1:SetType(EFFECT_TYPE_IGNITION)
	e1:SetOperation(c100001.operation)
	c:RegisterEffect(e1)
end
function c100001.operation(e,tp)
	Harbour.Fish(tp,2,TIDE_HIGH+TIDE_LOW)
	Harbour.Fihs(tp)
end
', '{"constants":{"EFFECT_TYPE_IGNITION":[[5,130]],"TIDE_HIGH":[[10,266]],"TIDE_LOW":[[10,276]]},"passcodes":[[107,113,100001]],"jumps":[[169,186,214,307]]}');
INSERT INTO _source VALUES (100003, 'function c100003.initial_effect(c) end
', '{}');
INSERT INTO _source VALUES (100004, '��f�u�n�c�t�i�o�n� �c�1�0�0�0�0�4�.�i�n�i�t�i�a�l�_�e�f�f�e�c�t�(�c�)� �e�n�d�
�', '{}');
INSERT INTO _source VALUES (100005, 'function c100005.initial_effect(c)
', '{}');
INSERT INTO _source VALUES (100006, '--�
function c100006.initial_effect(c) end
', '{}');
INSERT INTO _source VALUES (4294967296, 'REASON_EFFECT=0x40
EFFECT_TYPE_IGNITION=0x40
TIDE_HIGH=0x1
TIDE_LOW=0x2
Harbour={}
Auxiliary={}
aux=Auxiliary
function aux.Stringid(code,id)
	return code*16+id
end
function Harbour.Fish(player,count,tide)
	count=count or 1
	return Duel.Draw(player,count,REASON_EFFECT)
end
function Harbour.Moor(c,rope)
	return rope
end
', '{"constants":{"REASON_EFFECT":[[13,254]]}}');
CREATE TABLE _call ( call_id INTEGER NOT NULL, shape_id INTEGER, line INTEGER, col INTEGER, start INTEGER, function TEXT, stages INTEGER, statement_start INTEGER, statement_end INTEGER, PRIMARY KEY (call_id) );
INSERT INTO _call VALUES (100001000000, 1, 3, 11, 52, 'c100001.initial_effect', 2, 43, 74);
INSERT INTO _call VALUES (100001000001, 2, 4, 2, 76, 'c100001.initial_effect', 2, 76, 117);
INSERT INTO _call VALUES (100001000002, 3, 4, 20, 94, 'c100001.initial_effect', 2, 76, 117);
INSERT INTO _call VALUES (100001000003, 4, 5, 2, 119, 'c100001.initial_effect', 2, 119, 151);
INSERT INTO _call VALUES (100001000004, 5, 6, 2, 153, 'c100001.initial_effect', 2, 153, 187);
INSERT INTO _call VALUES (100001000005, 6, 6, 18, 169, 'c100001.initial_effect', 2, 153, 187);
INSERT INTO _call VALUES (100001000006, 7, 7, 2, 189, 'c100001.initial_effect', 2, 189, 209);
INSERT INTO _call VALUES (100001000007, 8, 10, 2, 248, 'c100001.operation', 128, 248, 285);
INSERT INTO _call VALUES (100001000008, 9, 11, 2, 287, 'c100001.operation', 128, 287, 303);
INSERT INTO _call VALUES (4294967296000000, 10, 13, 9, 231, 'Harbour.Fish', 0, 224, 268);
CREATE TABLE _shape ( shape_id INTEGER NOT NULL, helper TEXT, kind TEXT, resolution TEXT, callee TEXT, code TEXT, form TEXT, arg_count INTEGER, spread INTEGER, PRIMARY KEY (shape_id) );
INSERT INTO _shape VALUES (1, 'Effect.CreateEffect', 'call', 'direct', 'Effect.CreateEffect', 'Effect.CreateEffect(c)', 'x', 1, 0);
INSERT INTO _shape VALUES (2, 'Effect.SetDescription', 'call', 'receiver', ':SetDescription', 'e1:SetDescription(aux.Stringid(100001,1))', 'x number', 1, 0);
INSERT INTO _shape VALUES (3, 'aux.Stringid', 'call', 'direct', 'aux.Stringid', 'aux.Stringid(100001,1)', 'number number', 2, 0);
INSERT INTO _shape VALUES (4, 'Effect.SetType', 'call', 'receiver', ':SetType', 'e1:SetType(EFFECT_TYPE_IGNITION)', 'x EFFECT_TYPE_IGNITION', 1, 0);
INSERT INTO _shape VALUES (5, 'Effect.SetOperation', 'call', 'receiver', ':SetOperation', 'e1:SetOperation(c100001.operation)', 'x function', 1, 0);
INSERT INTO _shape VALUES (6, NULL, 'reference', 'script', 'c100001.operation', 'c100001.operation', '', 0, 0);
INSERT INTO _shape VALUES (7, 'Card.RegisterEffect', 'call', 'receiver', ':RegisterEffect', 'c:RegisterEffect(e1)', 'x x', 1, 0);
INSERT INTO _shape VALUES (8, 'Harbour.Fish', 'call', 'direct', 'Harbour.Fish', 'Harbour.Fish(tp,2,TIDE_HIGH+TIDE_LOW)', 'computed number TIDE_HIGH+TIDE_LOW', 3, 0);
INSERT INTO _shape VALUES (9, 'Harbour.Fihs', 'call', 'undefined', 'Harbour.Fihs', 'Harbour.Fihs(tp)', 'computed', 1, 0);
INSERT INTO _shape VALUES (10, 'Duel.Draw', 'call', 'direct', 'Duel.Draw', 'Duel.Draw(player,count,REASON_EFFECT)', 'computed computed REASON_EFFECT', 3, 0);
CREATE TABLE _argument ( shape_id INTEGER NOT NULL, position INTEGER NOT NULL, param TEXT, state TEXT, text TEXT, value BLOB, type TEXT, names TEXT, default_text TEXT, role TEXT, "offset" INTEGER, PRIMARY KEY (shape_id, position) ) WITHOUT ROWID;
INSERT INTO _argument VALUES (1, 1, 'c', 'given', 'c', NULL, 'Card', NULL, NULL, NULL, 20);
INSERT INTO _argument VALUES (2, 1, 'e', 'given', 'e1', NULL, 'Effect', NULL, NULL, NULL, 0);
INSERT INTO _argument VALUES (2, 2, 'description', 'given', 'aux.Stringid(100001,1)', 1600017, 'integer', NULL, NULL, 'prompt', 18);
INSERT INTO _argument VALUES (3, 1, 'code', 'given', '100001', 100001, 'integer', NULL, NULL, 'passcode', 13);
INSERT INTO _argument VALUES (3, 2, 'id', 'given', '1', 1, 'integer', NULL, NULL, NULL, 20);
INSERT INTO _argument VALUES (4, 1, 'e', 'given', 'e1', NULL, 'Effect', NULL, NULL, NULL, 0);
INSERT INTO _argument VALUES (4, 2, 'type', 'given', 'EFFECT_TYPE_IGNITION', 64, 'integer', 'EFFECT_TYPE_IGNITION', NULL, NULL, 11);
INSERT INTO _argument VALUES (5, 1, 'e', 'given', 'e1', NULL, 'Effect', NULL, NULL, NULL, 0);
INSERT INTO _argument VALUES (5, 2, 'operation', 'given', 'c100001.operation', NULL, 'function', NULL, NULL, 'operation', 16);
INSERT INTO _argument VALUES (7, 1, 'c', 'given', 'c', NULL, 'Card', NULL, NULL, NULL, 0);
INSERT INTO _argument VALUES (7, 2, 'effect', 'given', 'e1', NULL, 'Effect', NULL, NULL, NULL, 17);
INSERT INTO _argument VALUES (7, 3, 'forced', 'omitted', NULL, NULL, 'nil', NULL, NULL, NULL, NULL);
INSERT INTO _argument VALUES (8, 1, 'player', 'given', 'tp', NULL, 'integer', NULL, NULL, 'player', 13);
INSERT INTO _argument VALUES (8, 2, 'count', 'given', '2', 2, 'integer', NULL, NULL, NULL, 16);
INSERT INTO _argument VALUES (8, 3, 'tide', 'given', 'TIDE_HIGH+TIDE_LOW', 3, 'integer', 'TIDE_HIGH+TIDE_LOW', NULL, NULL, 18);
INSERT INTO _argument VALUES (9, 1, NULL, 'given', 'tp', NULL, 'integer', NULL, NULL, NULL, 13);
INSERT INTO _argument VALUES (10, 1, 'player', 'given', 'player', NULL, 'integer', NULL, NULL, 'player', 10);
INSERT INTO _argument VALUES (10, 2, 'count', 'given', 'count', NULL, 'integer', NULL, NULL, NULL, 17);
INSERT INTO _argument VALUES (10, 3, 'reason', 'given', 'REASON_EFFECT', 64, 'integer', 'REASON_EFFECT', NULL, NULL, 23);
CREATE TABLE _flag ( names TEXT NOT NULL, flag TEXT NOT NULL, PRIMARY KEY (names, flag) ) WITHOUT ROWID;
INSERT INTO _flag VALUES ('EFFECT_TYPE_IGNITION', 'EFFECT_TYPE_IGNITION');
INSERT INTO _flag VALUES ('REASON_EFFECT', 'REASON_EFFECT');
INSERT INTO _flag VALUES ('TIDE_HIGH+TIDE_LOW', 'TIDE_HIGH');
INSERT INTO _flag VALUES ('TIDE_HIGH+TIDE_LOW', 'TIDE_LOW');
CREATE TABLE _slot ( call_id INTEGER NOT NULL, slot INTEGER NOT NULL, alternative INTEGER NOT NULL, passcode INTEGER, summary TEXT, PRIMARY KEY (call_id, slot, alternative) ) WITHOUT ROWID;
CREATE TABLE _effect ( effect_id INTEGER NOT NULL, call_id INTEGER, line INTEGER, constructor TEXT, stages INTEGER, kind TEXT, summary TEXT, type TEXT, type_value INTEGER, code TEXT, code_value INTEGER, category TEXT, category_value INTEGER, range TEXT, range_value INTEGER, property TEXT, property_value INTEGER, reset TEXT, reset_value INTEGER, description INTEGER, condition TEXT, cost TEXT, target TEXT, operation TEXT, value BLOB, registered INTEGER, conditional INTEGER, PRIMARY KEY (effect_id) );
INSERT INTO _effect VALUES (100001000000, 100001000000, 3, 'Effect.CreateEffect', 2, 'running', 'activated in your Main Phase', 'EFFECT_TYPE_IGNITION', 64, NULL, 0, NULL, 0, NULL, 0, NULL, 0, NULL, 0, 1600017, NULL, NULL, NULL, 'c100001.operation', NULL, 1, 0);
CREATE TABLE _step ( effect_id INTEGER NOT NULL, step INTEGER NOT NULL, stages INTEGER, depth INTEGER, text TEXT, chooses INTEGER, prompt INTEGER, second_prompt INTEGER, line INTEGER, PRIMARY KEY (effect_id, step) ) WITHOUT ROWID;
INSERT INTO _step VALUES (100001000000, 1, 128, 0, 'You fish for 2', 0, NULL, NULL, 10);
INSERT INTO _step VALUES (100001000000, 2, 128, 0, '`Harbour.Fihs(tp)`', 0, NULL, NULL, 11);
CREATE TABLE _filter ( filter_id INTEGER NOT NULL, name TEXT, line INTEGER, end_line INTEGER, role TEXT, summary TEXT, sql TEXT, PRIMARY KEY (filter_id) );
CREATE TABLE _term ( filter_id INTEGER NOT NULL, term INTEGER NOT NULL, predicate TEXT, argument TEXT, value INTEGER, operator TEXT, negated INTEGER, required INTEGER, text TEXT, code TEXT, PRIMARY KEY (filter_id, term) ) WITHOUT ROWID;
CREATE TABLE _filter_use ( filter_id INTEGER NOT NULL, use INTEGER NOT NULL, call_id INTEGER, param TEXT, role TEXT, wrapper TEXT, PRIMARY KEY (filter_id, use) ) WITHOUT ROWID;
CREATE TABLE _mention ( script_id INTEGER NOT NULL, mentioned INTEGER NOT NULL, line INTEGER, PRIMARY KEY (script_id, mentioned) ) WITHOUT ROWID;
CREATE TABLE _finding ( finding_id INTEGER NOT NULL, rule TEXT, severity TEXT, line INTEGER, col INTEGER, message TEXT, suggestion TEXT, PRIMARY KEY (finding_id) );
INSERT INTO _finding VALUES (100003000000, 'byte-order-mark', 'error', 1, 1, 'The engine stops at this byte-order mark, so the script will not load. Save it as UTF-8 without one.', NULL);
INSERT INTO _finding VALUES (100003000001, 'script-without-card', 'warning', 1, 1, 'No indexed database has a card 100003: without a row, the game never loads this script.', NULL);
INSERT INTO _finding VALUES (100004000000, 'syntax', 'error', 1, 1, 'The file is saved as UTF-16, which the engine cannot load. Save it as UTF-8.', NULL);
INSERT INTO _finding VALUES (100005000000, 'syntax', 'error', 2, 1, 'The script will not load: ''end'' expected (to close ''function'' at line 1) near <eof>', NULL);
INSERT INTO _finding VALUES (100006000000, 'script-without-card', 'warning', 1, 1, 'No indexed database has a card 100006: without a row, the game never loads this script.', NULL);
INSERT INTO _finding VALUES (100006000001, 'encoding', 'warning', 1, 3, 'Some text cannot be read as utf-8; the code is unaffected. Set `encoding`, or save it as UTF-8.', NULL);
CREATE TABLE _corpus_finding ( number INTEGER NOT NULL, rule TEXT, severity TEXT, script TEXT, line INTEGER, col INTEGER, message TEXT, suggestion TEXT, PRIMARY KEY (number) );
INSERT INTO _corpus_finding VALUES (0, 'shadowed-file', 'warning', 'c100001.lua', 1, 1, 'script/c100001.lua is used in place of older/c100001.lua, which differs', NULL);
CREATE VIEW cards AS SELECT k.card_id AS "card_id", k.name AS "name", t.name AS "name_en", k.text AS "text", t.text AS "text_en", t.matched AS "en_matched", k.set_number AS "set_number", k.alias AS "alias", s.name AS "script", k.type AS "type", k.race AS "race", k.attribute AS "attribute", k.level AS "level", k.atk AS "atk", k.def AS "def", k.type_value AS "type_value", k.race_value AS "race_value", k.attribute_value AS "attribute_value", k.left_scale AS "left_scale", k.right_scale AS "right_scale", k.link_markers AS "link_markers", k.setcodes AS "setcodes", k.origin AS "origin" FROM _card k LEFT JOIN _card_text t ON t.card_id = k.card_id AND t.language = 'en' LEFT JOIN _script s ON s.script_id = k.script_id;
CREATE VIEW card_texts AS SELECT t.card_id AS "card_id", t.language AS "language", t.name AS "name", t.text AS "text", t.matched AS "matched" FROM _card_text t;
CREATE VIEW card_strings AS SELECT t.card_id AS "card_id", t.slot AS "slot", nullif(t.language, '') AS "language", t.text AS "text" FROM _card_string t;
CREATE VIEW card_mentions AS SELECT s.card_id AS "card_id", s.name AS "script", m.mentioned AS "mentioned_id", k.name AS "mentioned_name", m.line AS "line" FROM _mention m JOIN _script s USING (script_id) JOIN _card k ON k.card_id = m.mentioned;
CREATE VIEW scripts AS SELECT s.name AS "script", s.card_id AS "card_id", t.source AS "source", s.lines AS "lines", s.compiles AS "compiles", s.loads AS "loads", s.origin AS "origin" FROM _script s JOIN _source t USING (script_id);
CREATE VIEW callsites AS SELECT c.call_id AS "call_id", s.name AS "script", s.card_id AS "card_id", c.line AS "line", c.col AS "col", h.helper AS "helper", h.kind AS "kind", h.resolution AS "resolution", c.function AS "function", (SELECT names FROM _stage WHERE mask = c.stages) AS "stage", h.code AS "code", h.callee AS "callee", h.arg_count AS "arg_count", h.spread AS "spread" FROM _call c JOIN _shape h USING (shape_id) JOIN _script s ON s.script_id = c.call_id / 1000000 AND c.call_id BETWEEN s.script_id * 1000000 AND s.script_id * 1000000 + 999999;
CREATE VIEW call_stages AS SELECT c.call_id AS "call_id", s.card_id AS "card_id", h.helper AS "helper", b.name AS "stage" FROM _call c JOIN _shape h USING (shape_id) JOIN _script s ON s.script_id = c.call_id / 1000000 AND c.call_id BETWEEN s.script_id * 1000000 AND s.script_id * 1000000 + 999999 JOIN _stage_bit b ON c.stages & b.bit;
CREATE VIEW arguments AS SELECT c.call_id AS "call_id", s.card_id AS "card_id", h.helper AS "helper", a.position AS "position", a.param AS "param", a.state AS "state", a.text AS "text", a.value AS "value", a.names AS "names", a.type AS "type", a.default_text AS "default_text", a.role AS "role", CASE WHEN a.role = 'prompt' THEN (SELECT text FROM _card_string WHERE card_id = a.value / 16 AND slot = a.value % 16 AND language = '') END AS "prompt", CASE WHEN a.role = 'prompt' THEN (SELECT text FROM _card_string WHERE card_id = a.value / 16 AND slot = a.value % 16 AND language = 'en') END AS "prompt_en", s.name AS "script", c.line AS "line" FROM _call c JOIN _shape h USING (shape_id) JOIN _script s ON s.script_id = c.call_id / 1000000 AND c.call_id BETWEEN s.script_id * 1000000 AND s.script_id * 1000000 + 999999 JOIN _argument a ON a.shape_id = h.shape_id;
CREATE VIEW argument_flags AS SELECT c.call_id AS "call_id", a.param AS "param", f.flag AS "flag", a.position AS "position", s.card_id AS "card_id", h.helper AS "helper" FROM _call c JOIN _shape h USING (shape_id) JOIN _script s ON s.script_id = c.call_id / 1000000 AND c.call_id BETWEEN s.script_id * 1000000 AND s.script_id * 1000000 + 999999 JOIN _argument a ON a.shape_id = h.shape_id JOIN _flag f ON f.names = a.names;
CREATE VIEW material_slots AS SELECT m.call_id AS "call_id", s.card_id AS "card_id", m.slot AS "slot", m.alternative AS "alternative", m.passcode AS "passcode", m.summary AS "summary" FROM _slot m JOIN _script s ON s.script_id = m.call_id / 1000000 AND m.call_id BETWEEN s.script_id * 1000000 AND s.script_id * 1000000 + 999999;
CREATE VIEW filters AS SELECT f.filter_id AS "filter_id", s.card_id AS "card_id", s.name AS "script", f.name AS "name", f.line AS "line", f.end_line AS "end_line", f.role AS "role", f.summary AS "summary", f.sql AS "sql" FROM _filter f JOIN _script s ON s.script_id = f.filter_id / 1000000 AND f.filter_id BETWEEN s.script_id * 1000000 AND s.script_id * 1000000 + 999999;
CREATE VIEW filter_terms AS SELECT f.filter_id AS "filter_id", f.predicate AS "predicate", f.argument AS "argument", f.negated AS "negated", f.required AS "required", f.value AS "value", f.operator AS "operator", f.text AS "text", f.code AS "code", s.card_id AS "card_id" FROM _term f JOIN _script s ON s.script_id = f.filter_id / 1000000 AND f.filter_id BETWEEN s.script_id * 1000000 AND s.script_id * 1000000 + 999999;
CREATE VIEW filter_uses AS SELECT f.filter_id AS "filter_id", c.call_id AS "call_id", h.helper AS "helper", f.param AS "param", f.role AS "role", f.wrapper AS "wrapper", s.card_id AS "card_id", c.line AS "line" FROM _call c JOIN _shape h USING (shape_id) JOIN _script s ON s.script_id = c.call_id / 1000000 AND c.call_id BETWEEN s.script_id * 1000000 AND s.script_id * 1000000 + 999999 JOIN _filter_use f ON f.call_id = c.call_id AND f.filter_id BETWEEN s.script_id * 1000000 AND s.script_id * 1000000 + 999999 AND s.script_id = f.filter_id / 1000000;
CREATE VIEW effects AS SELECT e.effect_id AS "effect_id", s.card_id AS "card_id", s.name AS "script", e.line AS "line", e.constructor AS "constructor", e.type AS "type", e.type_value AS "type_value", e.code AS "code", e.code_value AS "code_value", e.category AS "category", e.category_value AS "category_value", e.range AS "range", e.range_value AS "range_value", e.property AS "property", e.property_value AS "property_value", e.reset AS "reset", e.reset_value AS "reset_value", e.condition AS "condition", e.cost AS "cost", e.target AS "target", e.operation AS "operation", e.value AS "value", CASE WHEN e.description IS NOT NULL THEN coalesce((SELECT text FROM _card_string WHERE card_id = e.description / 16 AND slot = e.description % 16 AND language = 'en'), (SELECT text FROM _card_string WHERE card_id = e.description / 16 AND slot = e.description % 16 AND language = ''), (SELECT label FROM _constant WHERE value = e.description AND family = 'HINTMSG')) END AS "description", e.description AS "description_value", (SELECT names FROM _stage WHERE mask = e.stages) AS "stage", e.kind AS "kind", e.summary AS "summary", e.registered AS "registered", e.conditional AS "conditional", e.call_id AS "call_id" FROM _effect e JOIN _script s ON s.script_id = e.effect_id / 1000000 AND e.effect_id BETWEEN s.script_id * 1000000 AND s.script_id * 1000000 + 999999;
CREATE VIEW effect_steps AS SELECT p.effect_id AS "effect_id", s.card_id AS "card_id", p.step AS "step", (SELECT names FROM _stage WHERE mask = p.stages) AS "stage", p.depth AS "depth", p.text AS "text", p.chooses AS "chooses", CASE WHEN p.prompt IS NOT NULL THEN coalesce((SELECT text FROM _card_string WHERE card_id = p.prompt / 16 AND slot = p.prompt % 16 AND language = 'en'), (SELECT text FROM _card_string WHERE card_id = p.prompt / 16 AND slot = p.prompt % 16 AND language = ''), (SELECT label FROM _constant WHERE value = p.prompt AND family = 'HINTMSG')) END AS "prompt", p.prompt AS "prompt_value", CASE WHEN p.second_prompt IS NOT NULL THEN coalesce((SELECT text FROM _card_string WHERE card_id = p.second_prompt / 16 AND slot = p.second_prompt % 16 AND language = 'en'), (SELECT text FROM _card_string WHERE card_id = p.second_prompt / 16 AND slot = p.second_prompt % 16 AND language = ''), (SELECT label FROM _constant WHERE value = p.second_prompt AND family = 'HINTMSG')) END AS "second_prompt", p.second_prompt AS "second_prompt_value", p.line AS "line" FROM _step p JOIN _script s ON s.script_id = p.effect_id / 1000000 AND p.effect_id BETWEEN s.script_id * 1000000 AND s.script_id * 1000000 + 999999;
CREATE VIEW helpers AS SELECT h.helper AS "helper", h.origin AS "origin", h.status AS "contract", h.helper IN (SELECT name FROM _own_contract) AS "own_contract", h.summary AS "summary", h.signature AS "signature", h.returns AS "returns", h.prompts AS "prompts", h.acts AS "acts", h.script AS "script", h.line AS "line", h.end_line AS "end_line", h.comment AS "comment", h.fingerprint AS "fingerprint", h.alias_of AS "alias_of" FROM _helper h;
CREATE VIEW params AS SELECT p.helper AS "helper", p.position AS "position", p.name AS "param", p.type AS "type", p.optional AS "optional", p.default_text AS "default_text", p.default_value AS "default_value", p.family AS "family", p.role AS "role", p.doc AS "doc" FROM _param p;
CREATE VIEW helper_calls AS SELECT g.helper AS "helper", g.callee AS "callee", g.line AS "line" FROM _helper_call g;
CREATE VIEW helper_reach AS SELECT s.card_id AS "card_id", r.reached AS "helper", min(r.depth) + 1 AS "depth", substr(min(printf('%03d', r.depth) || r.helper), 4) AS "through" FROM _call c JOIN _shape h USING (shape_id) JOIN _script s ON s.script_id = c.call_id / 1000000 AND c.call_id BETWEEN s.script_id * 1000000 AND s.script_id * 1000000 + 999999 JOIN _reach r ON r.helper = h.helper WHERE s.card_id IS NOT NULL GROUP BY s.card_id, r.reached;
CREATE VIEW constants AS SELECT k.name AS "name", k.value AS "value", k.family AS "family", f.flags AS "is_flag", k.label AS "label", k.doc AS "doc", k.script AS "script", k.line AS "line", k.expression AS "expression" FROM _constant k LEFT JOIN _family f ON f.name = k.family;
CREATE VIEW constant_uses AS SELECT u.key AS "name", s.name AS "script", s.card_id AS "card_id", json_array_length(u.value) AS "uses", json_extract(u.value, '$[0][0]') AS "line" FROM _script s JOIN _source t USING (script_id) JOIN json_each(t.marks, '$.constants') u;
CREATE VIEW findings AS SELECT f.rule AS "rule", f.severity AS "severity", f.script AS "script", f.card_id AS "card_id", f.line AS "line", f.col AS "col", f.message AS "message", f.suggestion AS "suggestion" FROM (SELECT s.name AS script, s.card_id, rule, severity, line, col, message, suggestion FROM _finding f JOIN _script s ON s.script_id = f.finding_id / 1000000 AND f.finding_id BETWEEN s.script_id * 1000000 AND s.script_id * 1000000 + 999999 UNION ALL SELECT f.script, s.card_id, rule, severity, line, col, message, suggestion FROM _corpus_finding f LEFT JOIN _script s ON s.name = f.script) f;
CREATE VIEW origins AS SELECT o.name AS "origin", o.url AS "url", o.commit_id AS "commit_id", o.licence AS "licence" FROM _origin o;
CREATE VIEW view_columns AS SELECT k.view AS "view", k.position AS "position", k.name AS "name", k.description AS "description", k.view_description AS "view_description" FROM _column k;
CREATE INDEX _call_by_shape_id ON _call (shape_id);
CREATE INDEX _card_by_alias ON _card (alias);
CREATE INDEX _card_by_script_id ON _card (script_id);
CREATE INDEX _helper_call_by_callee ON _helper_call (callee);
CREATE INDEX _mention_by_mentioned ON _mention (mentioned);
CREATE INDEX _reach_by_reached ON _reach (reached);
CREATE INDEX _script_by_card_id ON _script (card_id);
CREATE INDEX _script_by_name ON _script (name);
CREATE INDEX _shape_by_helper ON _shape (helper);
COMMIT;
