PRAGMA application_id=1381188952;
PRAGMA user_version=2;
BEGIN TRANSACTION;
CREATE TABLE _action ( effect_id INTEGER NOT NULL, action INTEGER NOT NULL, card_id INTEGER, filter_id INTEGER, call_id INTEGER, line INTEGER NOT NULL, step INTEGER NOT NULL, stage TEXT NOT NULL, verb TEXT NOT NULL, detail TEXT, player TEXT, optional INTEGER NOT NULL, min BLOB, max BLOB, amount BLOB, from_location TEXT, to_location TEXT, side TEXT, duration TEXT, rules_out TEXT, PRIMARY KEY (effect_id, action) ) WITHOUT ROWID;
INSERT INTO "_action" VALUES(100001000000,1,100001,NULL,100001000007,10,1,'resolution','Harbour.Fish',NULL,'you',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "_action" VALUES(100001000000,2,100001,NULL,100001000008,11,2,'resolution','unknown',NULL,'you',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "_action" VALUES(100008000000,1,100008,NULL,100008000005,8,1,'resolution','damage',NULL,'you',0,NULL,NULL,300,NULL,NULL,'opponent',NULL,NULL);
INSERT INTO "_action" VALUES(100008000000,2,100008,NULL,100008000006,9,2,'resolution','recover',NULL,'you',0,NULL,NULL,500,NULL,NULL,'you',NULL,NULL);
CREATE TABLE _argument ( shape_id INTEGER NOT NULL, position INTEGER NOT NULL, "offset" INTEGER, helper TEXT, param TEXT, state TEXT NOT NULL, type TEXT, role TEXT, default_text TEXT, text TEXT, names TEXT, value BLOB, prompt TEXT, prompt_en TEXT, PRIMARY KEY (shape_id, position) ) WITHOUT ROWID;
INSERT INTO "_argument" VALUES(256,1,20,'Effect.CreateEffect','c','given','Card',NULL,NULL,'c',NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(512,1,0,'Effect.SetDescription','e','given','Effect',NULL,NULL,'e1',NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(512,2,18,'Effect.SetDescription','description','given','integer','prompt',NULL,'aux.Stringid(100001,1)',NULL,1600017,'要钓鱼吗？','Go fishing?');
INSERT INTO "_argument" VALUES(768,1,13,'aux.Stringid','code','given','integer','passcode',NULL,'100001',NULL,100001,NULL,NULL);
INSERT INTO "_argument" VALUES(768,2,20,'aux.Stringid','id','given','integer',NULL,NULL,'1',NULL,1,NULL,NULL);
INSERT INTO "_argument" VALUES(1024,1,0,'Effect.SetType','e','given','Effect',NULL,NULL,'e1',NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(1024,2,11,'Effect.SetType','type','given','integer',NULL,NULL,'EFFECT_TYPE_IGNITION','EFFECT_TYPE_IGNITION',64,NULL,NULL);
INSERT INTO "_argument" VALUES(1280,1,0,'Effect.SetOperation','e','given','Effect',NULL,NULL,'e1',NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(1280,2,16,'Effect.SetOperation','operation','given','function','operation',NULL,'c100001.operation',NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(1281,1,0,'Effect.SetOperation','e','given','Effect',NULL,NULL,'e1',NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(1281,2,16,'Effect.SetOperation','operation','given','function','operation',NULL,'c100008.operation',NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(1792,1,0,'Card.RegisterEffect','c','given','Card',NULL,NULL,'c',NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(1792,2,17,'Card.RegisterEffect','effect','given','Effect',NULL,NULL,'e1',NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(1792,3,NULL,'Card.RegisterEffect','forced','omitted','nil',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(2048,1,13,'Harbour.Fish','player','given','integer','player',NULL,'tp',NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(2048,2,16,'Harbour.Fish','count','given','integer',NULL,NULL,'2',NULL,2,NULL,NULL);
INSERT INTO "_argument" VALUES(2048,3,18,'Harbour.Fish','tide','given','integer',NULL,NULL,'TIDE_HIGH+TIDE_LOW','TIDE_HIGH+TIDE_LOW',3,NULL,NULL);
INSERT INTO "_argument" VALUES(2304,1,13,'Harbour.Fihs',NULL,'given','integer',NULL,NULL,'tp',NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(2560,1,14,'Harbour.Storm','player','given','integer','player',NULL,'1-tp',NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(2560,2,19,'Harbour.Storm','force','given','integer',NULL,NULL,'3',NULL,3,NULL,NULL);
INSERT INTO "_argument" VALUES(2816,1,13,'Harbour.Calm','player','given','integer',NULL,NULL,'tp',NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(3072,1,10,'Duel.Draw','player','given','integer','player',NULL,'player',NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(3072,2,17,'Duel.Draw','count','given','integer',NULL,NULL,'count',NULL,NULL,NULL,NULL);
INSERT INTO "_argument" VALUES(3072,3,23,'Duel.Draw','reason','given','integer',NULL,NULL,'REASON_EFFECT','REASON_EFFECT',64,NULL,NULL);
CREATE TABLE _call ( call_id INTEGER NOT NULL, card_id INTEGER, script TEXT NOT NULL, function TEXT, stage TEXT, line INTEGER NOT NULL, col INTEGER NOT NULL, "before" INTEGER NOT NULL, "after" INTEGER NOT NULL, shape_id INTEGER NOT NULL, helper TEXT, kind TEXT NOT NULL, resolution TEXT NOT NULL, arg_count INTEGER NOT NULL, spread INTEGER NOT NULL, PRIMARY KEY (call_id) );
INSERT INTO "_call" VALUES(100001000000,100001,'c100001.lua','c100001.initial_effect','register',3,11,9,0,256,'Effect.CreateEffect','call','direct',1,0);
INSERT INTO "_call" VALUES(100001000001,100001,'c100001.lua','c100001.initial_effect','register',4,2,0,0,512,'Effect.SetDescription','call','receiver',1,0);
INSERT INTO "_call" VALUES(100001000002,100001,'c100001.lua','c100001.initial_effect','register',4,20,18,1,768,'aux.Stringid','call','direct',2,0);
INSERT INTO "_call" VALUES(100001000003,100001,'c100001.lua','c100001.initial_effect','register',5,2,0,0,1024,'Effect.SetType','call','receiver',1,0);
INSERT INTO "_call" VALUES(100001000004,100001,'c100001.lua','c100001.initial_effect','register',6,2,0,0,1280,'Effect.SetOperation','call','receiver',1,0);
INSERT INTO "_call" VALUES(100001000005,100001,'c100001.lua','c100001.initial_effect','register',6,18,16,1,1536,NULL,'reference','script',0,0);
INSERT INTO "_call" VALUES(100001000006,100001,'c100001.lua','c100001.initial_effect','register',7,2,0,0,1792,'Card.RegisterEffect','call','receiver',1,0);
INSERT INTO "_call" VALUES(100001000007,100001,'c100001.lua','c100001.operation','resolution',10,2,0,0,2048,'Harbour.Fish','call','direct',3,0);
INSERT INTO "_call" VALUES(100001000008,100001,'c100001.lua','c100001.operation','resolution',11,2,0,0,2304,'Harbour.Fihs','call','undefined',1,0);
INSERT INTO "_call" VALUES(100008000000,100008,'c100008.lua','c100008.initial_effect','register',2,11,9,0,256,'Effect.CreateEffect','call','direct',1,0);
INSERT INTO "_call" VALUES(100008000001,100008,'c100008.lua','c100008.initial_effect','register',3,2,0,0,1024,'Effect.SetType','call','receiver',1,0);
INSERT INTO "_call" VALUES(100008000002,100008,'c100008.lua','c100008.initial_effect','register',4,2,0,0,1281,'Effect.SetOperation','call','receiver',1,0);
INSERT INTO "_call" VALUES(100008000003,100008,'c100008.lua','c100008.initial_effect','register',4,18,16,1,1537,NULL,'reference','script',0,0);
INSERT INTO "_call" VALUES(100008000004,100008,'c100008.lua','c100008.initial_effect','register',5,2,0,0,1792,'Card.RegisterEffect','call','receiver',1,0);
INSERT INTO "_call" VALUES(100008000005,100008,'c100008.lua','c100008.operation','resolution',8,2,0,0,2560,'Harbour.Storm','call','direct',2,0);
INSERT INTO "_call" VALUES(100008000006,100008,'c100008.lua','c100008.operation','resolution',9,2,0,0,2816,'Harbour.Calm','call','direct',1,0);
INSERT INTO "_call" VALUES(4294967297000000,NULL,'utility.lua','Harbour.Fish',NULL,13,9,7,0,3072,'Duel.Draw','call','direct',3,0);
CREATE TABLE _card ( card_id INTEGER NOT NULL, name TEXT, name_en TEXT, en_matched INTEGER, set_number TEXT, alias INTEGER, type TEXT, race TEXT, attribute TEXT, level INTEGER, atk INTEGER, def INTEGER, type_value INTEGER, race_value INTEGER, attribute_value INTEGER, left_scale INTEGER, right_scale INTEGER, link_markers INTEGER, setcodes TEXT, origin TEXT, text TEXT, script_id INTEGER, script TEXT, PRIMARY KEY (card_id) );
INSERT INTO "_card" VALUES(100001,'锡壶渔夫','Pewter Angler',0,NULL,NULL,'Effect Monster','Warrior','WATER',4,1200,NULL,33,1,2,NULL,NULL,NULL,'[1, 10]','script','抽2张卡。',100001,'c100001.lua');
INSERT INTO "_card" VALUES(100002,'锡壶渔夫',NULL,NULL,NULL,100001,'Effect Monster','Warrior','WATER',4,1200,0,33,1,2,NULL,NULL,NULL,NULL,'script','抽2张卡。',100001,'c100001.lua');
INSERT INTO "_card" VALUES(100003,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,100003,'c100003.lua');
INSERT INTO "_card" VALUES(100004,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,100004,'c100004.lua');
INSERT INTO "_card" VALUES(100005,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,100005,'c100005.lua');
INSERT INTO "_card" VALUES(100006,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,100006,'c100006.lua');
INSERT INTO "_card" VALUES(100007,'港口的龙',NULL,NULL,NULL,NULL,'Pendulum Normal Monster','Dragon','LIGHT',2,0,900,16777233,8192,16,3,5,NULL,NULL,'script','它睡着了。',NULL,NULL);
INSERT INTO "_card" VALUES(100008,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,100008,'c100008.lua');
CREATE TABLE _card_route ( card_id INTEGER NOT NULL, route_id INTEGER NOT NULL, PRIMARY KEY (card_id, route_id) ) WITHOUT ROWID;
INSERT INTO "_card_route" VALUES(100001,1);
INSERT INTO "_card_route" VALUES(100008,1);
INSERT INTO "_card_route" VALUES(100001,2);
INSERT INTO "_card_route" VALUES(100001,3);
INSERT INTO "_card_route" VALUES(100001,4);
INSERT INTO "_card_route" VALUES(100001,5);
INSERT INTO "_card_route" VALUES(100008,6);
INSERT INTO "_card_route" VALUES(100008,7);
INSERT INTO "_card_route" VALUES(100008,8);
CREATE TABLE _card_string ( card_id INTEGER NOT NULL, slot INTEGER NOT NULL, language TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (card_id, slot, language) ) WITHOUT ROWID;
INSERT INTO "_card_string" VALUES(100001,1,'','要钓鱼吗？');
INSERT INTO "_card_string" VALUES(100001,1,'en','Go fishing?');
CREATE TABLE _card_text ( card_id INTEGER NOT NULL, language TEXT NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL, matched INTEGER NOT NULL, PRIMARY KEY (card_id, language) ) WITHOUT ROWID;
INSERT INTO "_card_text" VALUES(100001,'en','Pewter Angler','Draw 2 cards.',0);
CREATE TABLE _clause ( clause_id INTEGER NOT NULL, card_id INTEGER, language TEXT NOT NULL, matched INTEGER NOT NULL, clause INTEGER NOT NULL, section TEXT NOT NULL, text TEXT NOT NULL, text_start INTEGER NOT NULL, text_end INTEGER NOT NULL, verb TEXT, status TEXT NOT NULL, line INTEGER, end_line INTEGER, lines TEXT, PRIMARY KEY (clause_id) );
CREATE TABLE _column ( "view" TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, description TEXT NOT NULL, view_description TEXT NOT NULL, PRIMARY KEY ("view", position) ) WITHOUT ROWID;
CREATE TABLE _constant ( name TEXT NOT NULL, value BLOB, family TEXT, is_flag INTEGER, label TEXT, doc TEXT, script TEXT NOT NULL, line INTEGER NOT NULL, expression TEXT NOT NULL, is_alias INTEGER NOT NULL, PRIMARY KEY (name) );
INSERT INTO "_constant" VALUES('REASON_EFFECT',64,'REASON',1,'an effect','A card effect did it. Immunity and protection against effects apply.','utility.lua',1,'0x40',0);
INSERT INTO "_constant" VALUES('EFFECT_TYPE_IGNITION',64,'EFFECT_TYPE',1,'activated in your Main Phase','An effect that its controller chooses to activate in their Main Phase, as Rush monster effects are. It needs no code, and a range unless it is also `EFFECT_TYPE_XMATERIAL`.','utility.lua',2,'0x40',0);
INSERT INTO "_constant" VALUES('TIDE_HIGH',1,'TIDE',1,'high tide','The boats can leave.','utility.lua',3,'0x1',0);
INSERT INTO "_constant" VALUES('TIDE_LOW',2,'TIDE',1,NULL,NULL,'utility.lua',4,'0x2',0);
CREATE TABLE _constant_use ( name TEXT NOT NULL, uses INTEGER NOT NULL, line INTEGER NOT NULL, card_id INTEGER, script TEXT NOT NULL );
INSERT INTO "_constant_use" VALUES('EFFECT_TYPE_IGNITION',1,5,100001,'c100001.lua');
INSERT INTO "_constant_use" VALUES('TIDE_HIGH',1,10,100001,'c100001.lua');
INSERT INTO "_constant_use" VALUES('TIDE_LOW',1,10,100001,'c100001.lua');
INSERT INTO "_constant_use" VALUES('EFFECT_TYPE_IGNITION',1,3,100008,'c100008.lua');
INSERT INTO "_constant_use" VALUES('REASON_EFFECT',1,13,NULL,'utility.lua');
CREATE TABLE _effect ( effect_id INTEGER NOT NULL, call_id INTEGER NOT NULL, card_id INTEGER, script TEXT NOT NULL, told_in INTEGER, line INTEGER NOT NULL, constructor TEXT, stage TEXT, kind TEXT, summary TEXT, registered INTEGER NOT NULL, conditional INTEGER NOT NULL, type TEXT, type_value INTEGER, code TEXT, code_value INTEGER, category TEXT, category_value INTEGER, range TEXT, range_value INTEGER, property TEXT, property_value INTEGER, reset TEXT, reset_value INTEGER, condition TEXT, cost TEXT, target TEXT, operation TEXT, value BLOB, description_value INTEGER, description TEXT, PRIMARY KEY (effect_id) );
INSERT INTO "_effect" VALUES(100001000000,100001000000,100001,'c100001.lua',NULL,3,'Effect.CreateEffect','register','running','activated in your Main Phase',1,0,'EFFECT_TYPE_IGNITION',64,NULL,0,NULL,0,NULL,0,NULL,0,NULL,0,NULL,NULL,NULL,'c100001.operation',NULL,1600017,'Go fishing?');
INSERT INTO "_effect" VALUES(100008000000,100008000000,100008,'c100008.lua',NULL,2,'Effect.CreateEffect','register','running','activated in your Main Phase',1,0,'EFFECT_TYPE_IGNITION',64,NULL,0,NULL,0,NULL,0,NULL,0,NULL,0,NULL,NULL,NULL,'c100008.operation',NULL,NULL,NULL);
CREATE TABLE _family ( name TEXT NOT NULL, doc TEXT NOT NULL, PRIMARY KEY (name) );
INSERT INTO "_family" VALUES('REASON','Why a card moved, or why LP changed. One event usually has several bits.');
INSERT INTO "_family" VALUES('EFFECT_TYPE','How an effect works and what it reaches, for `Effect.SetType`.');
INSERT INTO "_family" VALUES('TIDE','The state of the sea.');
CREATE TABLE _filter ( filter_id INTEGER NOT NULL, card_id INTEGER, script TEXT NOT NULL, line INTEGER NOT NULL, end_line INTEGER NOT NULL, name TEXT, role TEXT NOT NULL, scope TEXT, sql TEXT, summary TEXT NOT NULL, tests TEXT, PRIMARY KEY (filter_id) );
CREATE TABLE _filter_use ( filter_id INTEGER NOT NULL, use INTEGER NOT NULL, call_id INTEGER NOT NULL, card_id INTEGER, line INTEGER NOT NULL, helper TEXT, param TEXT, role TEXT, wrapper TEXT, PRIMARY KEY (filter_id, use) ) WITHOUT ROWID;
CREATE TABLE _finding ( finding_id INTEGER NOT NULL, card_id INTEGER, script TEXT NOT NULL, rule TEXT NOT NULL, severity TEXT NOT NULL, line INTEGER NOT NULL, col INTEGER NOT NULL, message TEXT NOT NULL, suggestion TEXT, end_line INTEGER NOT NULL, end_col INTEGER NOT NULL, arguments TEXT NOT NULL, fix TEXT, PRIMARY KEY (finding_id) );
INSERT INTO "_finding" VALUES(-2,100007,'c100007.lua','missing-script','warning',1,1,'Card 100007 in harbour.cdb needs a script and has none, so it has no effect.',NULL,1,1,'{"card":100007,"database":"harbour.cdb","alias":0}',NULL);
INSERT INTO "_finding" VALUES(-1,100001,'c100001.lua','shadowed-file','warning',1,1,'script/c100001.lua is used in place of older/c100001.lua, which differs',NULL,1,1,'{"used":"script/c100001.lua","other":"older/c100001.lua"}',NULL);
INSERT INTO "_finding" VALUES(100001000000,100001,'c100001.lua','incomplete-effect','warning',3,11,'This effect has no `SetRange`, so it works in no location.',NULL,3,33,'{"case":"range","code":"","type":"EFFECT_TYPE_IGNITION"}','{"line":5,"col":34,"end_line":5,"end_col":34,"replacement":"\n\te1:SetRange(LOCATION_MZONE)","certain":false}');
INSERT INTO "_finding" VALUES(100003000000,100003,'c100003.lua','byte-order-mark','error',1,1,'The engine stops at this byte-order mark, so the script will not load. Save it as UTF-8 without one.',NULL,1,1,'{}',NULL);
INSERT INTO "_finding" VALUES(100003000001,100003,'c100003.lua','script-without-card','warning',1,1,'No indexed database has a card 100003: without a row, the game never loads this script.',NULL,1,1,'{"card":100003}',NULL);
INSERT INTO "_finding" VALUES(100004000000,100004,'c100004.lua','syntax','error',1,1,'The file is saved as UTF-16, which the engine cannot load. Save it as UTF-8.',NULL,1,79,'{"case":"utf-16"}',NULL);
INSERT INTO "_finding" VALUES(100005000000,100005,'c100005.lua','syntax','error',2,1,'The script will not load: ''end'' expected (to close ''function'' at line 1) near <eof>',NULL,2,1,'{"error":"''end'' expected (to close ''function'' at line ","line":"1","rest":") near <eof>"}',NULL);
INSERT INTO "_finding" VALUES(100006000000,100006,'c100006.lua','script-without-card','warning',1,1,'No indexed database has a card 100006: without a row, the game never loads this script.',NULL,1,1,'{"card":100006}',NULL);
INSERT INTO "_finding" VALUES(100006000001,100006,'c100006.lua','encoding','warning',1,3,'Some text cannot be read as utf-8; the code is unaffected. Save this file as UTF-8.',NULL,1,4,'{"encoding":"utf-8","wanted":"UTF-8"}',NULL);
INSERT INTO "_finding" VALUES(100008000000,100008,'c100008.lua','script-without-card','warning',1,1,'No indexed database has a card 100008: without a row, the game never loads this script.',NULL,1,1,'{"card":100008}',NULL);
INSERT INTO "_finding" VALUES(100008000001,100008,'c100008.lua','incomplete-effect','warning',2,11,'This effect has no `SetRange`, so it works in no location.',NULL,2,33,'{"case":"range","code":"","type":"EFFECT_TYPE_IGNITION"}',NULL);
CREATE TABLE _flag ( shape_id INTEGER NOT NULL, position INTEGER NOT NULL, flag TEXT NOT NULL, helper TEXT, param TEXT, PRIMARY KEY (shape_id, position, flag) ) WITHOUT ROWID;
INSERT INTO "_flag" VALUES(1024,2,'EFFECT_TYPE_IGNITION','Effect.SetType','type');
INSERT INTO "_flag" VALUES(2048,3,'TIDE_HIGH','Harbour.Fish','tide');
INSERT INTO "_flag" VALUES(2048,3,'TIDE_LOW','Harbour.Fish','tide');
INSERT INTO "_flag" VALUES(3072,3,'REASON_EFFECT','Duel.Draw','reason');
CREATE TABLE _helper ( helper TEXT NOT NULL, origin TEXT NOT NULL, status TEXT NOT NULL, own_contract INTEGER NOT NULL, summary TEXT, signature TEXT NOT NULL, script TEXT, line INTEGER, end_line INTEGER, comment TEXT, fingerprint TEXT, alias_of TEXT, replaced_in TEXT, replaced_line INTEGER, prompts INTEGER, acts INTEGER, returns TEXT, contract TEXT NOT NULL, PRIMARY KEY (helper) );
INSERT INTO "_helper" VALUES('Duel.RingBell','engine','written',1,'Rings the harbour bell.','Duel.RingBell(times)',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL,'{"summary":"Rings the harbour bell.","min_args":1,"params":[{"name":"times","type":"integer"}]}');
INSERT INTO "_helper" VALUES('Harbour.Calm','library','derived',0,NULL,'Harbour.Calm(player)','special.lua',4,6,NULL,'fa84b431a511',NULL,NULL,NULL,NULL,NULL,'nothing','{"params":[{"name":"player","optional":true}],"returns":[]}');
INSERT INTO "_helper" VALUES('Harbour.Fish','library','written',1,'Draws cards from the sea.','Harbour.Fish(player, count, tide)','utility.lua',11,14,NULL,'428c673b847d',NULL,NULL,NULL,0,1,NULL,'{"summary":"Draws cards from the sea.","params":[{"name":"player","type":"integer","doc":"Who fishes.","role":"player"},{"name":"count","type":"integer","doc":"How many cards.","optional":true,"default":"1"},{"name":"tide","type":"integer","doc":"When it works.","optional":true,"family":["TIDE"]}],"acts":true,"says":"{player} fish for {count}","pitfalls":["The net is not emptied."]}');
INSERT INTO "_helper" VALUES('Harbour.Moor','library','stale',1,'Ties a card up.','Harbour.Moor(c, rope)','utility.lua',15,17,NULL,'d9a26ab5e102',NULL,NULL,NULL,0,0,NULL,'{"summary":"Ties a card up.","params":[{"name":"c","type":"Card"},{"name":"rope","optional":true}]}');
INSERT INTO "_helper" VALUES('Harbour.Storm','library','written',1,'A storm hurts a player.','Harbour.Storm(player, force)','special.lua',1,3,NULL,'034576c66d08',NULL,NULL,NULL,0,1,NULL,'{"summary":"A storm hurts a player.","params":[{"name":"player","type":"integer","role":"player"},{"name":"force","type":"integer"}],"acts":true}');
INSERT INTO "_helper" VALUES('aux.Stringid','library','written',0,'Makes the id of one of the 16 prompt strings in a card''s database row.','aux.Stringid(code, id)','utility.lua',8,10,NULL,'048bf88ed5fd',NULL,NULL,NULL,0,0,'integer','{"summary":"Makes the id of one of the 16 prompt strings in a card''s database row.","details":"The id is `code*16+id`. The client looks the text up in the `texts` table, so index 0 reads column `str1` and index 15 reads `str16`.","fingerprints":["048bf88ed5fd"],"params":[{"name":"code","type":"integer","doc":"The card whose row holds the text, usually the script''s own.","role":"passcode"},{"name":"id","type":"integer","doc":"Which string, from 0 to 15."}],"returns":[{"type":"integer","doc":"An id to use as a description, selection caption, question or option.","role":"prompt"}],"pitfalls":["The helper does not check that the string exists.","An index of 16 or more reads a string of a card with a higher passcode."],"related":["Effect.SetDescription","Duel.SelectYesNo","Duel.Hint"]}');
CREATE TABLE _helper_call ( helper TEXT NOT NULL, callee TEXT NOT NULL, line INTEGER NOT NULL, PRIMARY KEY (helper, callee) ) WITHOUT ROWID;
INSERT INTO "_helper_call" VALUES('Harbour.Fish','Duel.Draw',13);
CREATE TABLE _local ( "key" TEXT NOT NULL, value BLOB, PRIMARY KEY ("key") );
INSERT INTO "_local" VALUES('library',X'82A6656E67696E65A679676F70726FA86D65616E696E677382AD486172626F75722E53746F726D83A6706172616D7392A6706C61796572A5666F726365A56B696E647380A4626F6479D92E446F2E64616D6167657B73696465203D20706C617965722C20616D6F756E74203D20666F726365202A203130307DAC486172626F75722E43616C6D84A6706172616D7391A6706C61796572A56B696E647380A4626F6479D927446F2E7265636F7665727B73696465203D20706C617965722C20616D6F756E74203D203530307DA969735F70696E6E6564C2');
INSERT INTO "_local" VALUES('card data','daf8bc1e3a8927ec770e22403b0f98f6');
INSERT INTO "_local" VALUES('code',X'3962656335316133373236393266633461646265633963613361343535643734');
INSERT INTO "_local" VALUES('environment','3f8f5090674e3eedd775578fb70960f6');
INSERT INTO "_local" VALUES('record',CAST('{"recipe": {"paths": [], "libraries": [], "texts": [], "match_english": null, "corpus": null, "config": null, "engine": null, "encoding": null, "origin": null, "project": null, "separate": false, "overrides": null, "chosen_ns": 1798913123560890197}, "outside": {}, "content": "cf2450bb2f4e2180bb0150e2c8b39aac", "scripts": {"special.lua": "script/special.lua", "utility.lua": "script/utility.lua", "c100001.lua": "script/c100001.lua", "c100003.lua": "script/c100003.lua", "c100004.lua": "script/c100004.lua", "c100005.lua": "script/c100005.lua", "c100006.lua": "script/c100006.lua", "c100008.lua": "script/c100008.lua"}, "not_own": [], "databases": [{"name": "harbour.cdb", "path": "script/harbour.cdb", "own": true, "scripted": [[100001, null], [100007, null]]}], "card_findings": [], "file_findings": [{"finding": {"rule": "shadowed-file", "severity": "warning", "script": "c100001.lua", "line": 1, "col": 1, "message": "script/c100001.lua is used in place of older/c100001.lua, which differs", "suggestion": null, "end_line": 1, "end_col": 1, "arguments": [["used", "script/c100001.lua"], ["other", "older/c100001.lua"]], "fix": null}, "path": "script/c100001.lua", "own": true}, {"finding": {"rule": "missing-script", "severity": "warning", "script": "c100007.lua", "line": 1, "col": 1, "message": "Card 100007 in harbour.cdb needs a script and has none, so it has no effect.", "suggestion": null, "end_line": 1, "end_col": 1, "arguments": [["card", 100007], ["database", "harbour.cdb"], ["alias", 0]], "fix": null}, "path": "script/harbour.cdb", "own": true}], "gaps": {"": [["undefined names", "the base library (constant.lua and utility.lua) is not indexed"]]}, "format": 1}' AS BLOB));
INSERT INTO "_local" VALUES('stamps',CAST('{"project": "..", "code": "5e0e2dc368103b3b0313c7c4", "paths": {"older": "fe5fec30245d42a5391dddf3", "script": "de51516a8db79b1b20c1b6d8", "english.cdb": "d9ddf1714e85760766703576", "contracts": "61f5a6481c88d335778279d9", "rush-explorer.toml": "15fc60dff3e1965b642ed646"}}' AS BLOB));
CREATE TABLE _local_shape ( shape_id INTEGER NOT NULL, digest INTEGER NOT NULL, PRIMARY KEY (shape_id) );
INSERT INTO "_local_shape" VALUES(256,-8693298009608312485);
INSERT INTO "_local_shape" VALUES(512,6851738036834400668);
INSERT INTO "_local_shape" VALUES(768,845271452805977835);
INSERT INTO "_local_shape" VALUES(1024,-6783882315793769148);
INSERT INTO "_local_shape" VALUES(1280,6553717450522011896);
INSERT INTO "_local_shape" VALUES(1281,-7920976020698202508);
INSERT INTO "_local_shape" VALUES(1536,-7979331540278165235);
INSERT INTO "_local_shape" VALUES(1537,6683264814828223343);
INSERT INTO "_local_shape" VALUES(1792,3597959961406593006);
INSERT INTO "_local_shape" VALUES(2048,-6761105560265815504);
INSERT INTO "_local_shape" VALUES(2304,7927636880675203612);
INSERT INTO "_local_shape" VALUES(2560,-2693776803859617927);
INSERT INTO "_local_shape" VALUES(2816,-5620068518078407083);
INSERT INTO "_local_shape" VALUES(3072,8590959276493607509);
CREATE TABLE _mention ( card_id INTEGER, script TEXT NOT NULL, mentioned INTEGER NOT NULL, line INTEGER NOT NULL );
CREATE TABLE _meta ( "key" TEXT NOT NULL, value BLOB, PRIMARY KEY ("key") );
INSERT INTO "_meta" VALUES('title','Pewter Harbour');
INSERT INTO "_meta" VALUES('is_sample',0);
INSERT INTO "_meta" VALUES('engine','ygopro');
INSERT INTO "_meta" VALUES('encoding','utf-8');
CREATE TABLE _origin ( name TEXT NOT NULL, url TEXT, commit_id TEXT, licence TEXT, PRIMARY KEY (name) );
INSERT INTO "_origin" VALUES('older',NULL,NULL,NULL);
INSERT INTO "_origin" VALUES('script',NULL,NULL,NULL);
INSERT INTO "_origin" VALUES('english.cdb',NULL,NULL,NULL);
CREATE TABLE _own_contract ( name TEXT NOT NULL, PRIMARY KEY (name) );
INSERT INTO "_own_contract" VALUES('Duel.RingBell');
INSERT INTO "_own_contract" VALUES('Harbour.Fish');
INSERT INTO "_own_contract" VALUES('Harbour.Moor');
INSERT INTO "_own_contract" VALUES('Harbour.Storm');
INSERT INTO "_own_contract" VALUES('TIDE_HIGH');
CREATE TABLE _param ( helper TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, type TEXT, optional INTEGER, default_text TEXT, default_value BLOB, family TEXT, role TEXT, doc TEXT, PRIMARY KEY (helper, position) ) WITHOUT ROWID;
INSERT INTO "_param" VALUES('Duel.RingBell',1,'times','integer',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "_param" VALUES('Harbour.Calm',1,'player',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "_param" VALUES('Harbour.Fish',1,'player','integer',0,NULL,NULL,NULL,'player','Who fishes.');
INSERT INTO "_param" VALUES('Harbour.Fish',2,'count','integer',1,'1',1,NULL,NULL,'How many cards.');
INSERT INTO "_param" VALUES('Harbour.Fish',3,'tide','integer',1,NULL,NULL,'TIDE',NULL,'When it works.');
INSERT INTO "_param" VALUES('Harbour.Moor',1,'c','Card',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "_param" VALUES('Harbour.Moor',2,'rope',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "_param" VALUES('Harbour.Storm',1,'player','integer',0,NULL,NULL,NULL,'player',NULL);
INSERT INTO "_param" VALUES('Harbour.Storm',2,'force','integer',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "_param" VALUES('aux.Stringid',1,'code','integer',0,NULL,NULL,NULL,'passcode','The card whose row holds the text, usually the script''s own.');
INSERT INTO "_param" VALUES('aux.Stringid',2,'id','integer',0,NULL,NULL,NULL,NULL,'Which string, from 0 to 15.');
CREATE TABLE _route ( route_id INTEGER NOT NULL, helper TEXT NOT NULL, depth INTEGER NOT NULL, through TEXT NOT NULL, PRIMARY KEY (route_id, helper) ) WITHOUT ROWID;
INSERT INTO "_route" VALUES(1,'Card.RegisterEffect',1,'Card.RegisterEffect');
INSERT INTO "_route" VALUES(2,'Harbour.Fish',1,'Harbour.Fish');
INSERT INTO "_route" VALUES(3,'aux.Stringid',1,'aux.Stringid');
INSERT INTO "_route" VALUES(4,'Effect.CreateEffect',1,'Effect.CreateEffect');
INSERT INTO "_route" VALUES(4,'Effect.SetDescription',1,'Effect.SetDescription');
INSERT INTO "_route" VALUES(4,'Effect.SetOperation',1,'Effect.SetOperation');
INSERT INTO "_route" VALUES(4,'Effect.SetType',1,'Effect.SetType');
INSERT INTO "_route" VALUES(5,'Duel.Draw',2,'Harbour.Fish');
INSERT INTO "_route" VALUES(6,'Harbour.Calm',1,'Harbour.Calm');
INSERT INTO "_route" VALUES(7,'Harbour.Storm',1,'Harbour.Storm');
INSERT INTO "_route" VALUES(8,'Effect.CreateEffect',1,'Effect.CreateEffect');
INSERT INTO "_route" VALUES(8,'Effect.SetOperation',1,'Effect.SetOperation');
INSERT INTO "_route" VALUES(8,'Effect.SetType',1,'Effect.SetType');
CREATE TABLE _script ( script_id INTEGER NOT NULL, name TEXT NOT NULL, card_id INTEGER, origin TEXT NOT NULL, digest TEXT NOT NULL, lines INTEGER NOT NULL, compiles INTEGER NOT NULL, loads INTEGER, PRIMARY KEY (script_id) );
INSERT INTO "_script" VALUES(100001,'c100001.lua',100001,'script','a28789a41b9a5a74a93d',12,1,NULL);
INSERT INTO "_script" VALUES(100003,'c100003.lua',100003,'script','5c42b58c580970d41c8c',1,1,NULL);
INSERT INTO "_script" VALUES(100004,'c100004.lua',100004,'script','bcbab60fdd833a125c33',2,0,NULL);
INSERT INTO "_script" VALUES(100005,'c100005.lua',100005,'script','2f081903506a083e5fc6',1,0,NULL);
INSERT INTO "_script" VALUES(100006,'c100006.lua',100006,'script','52ebd89c08d740f4ef98',2,1,NULL);
INSERT INTO "_script" VALUES(100008,'c100008.lua',100008,'script','0669f91d3f424042cbf3',10,1,NULL);
INSERT INTO "_script" VALUES(4294967296,'special.lua',NULL,'script','c1bcd7e9c62adcd177fc',6,1,NULL);
INSERT INTO "_script" VALUES(4294967297,'utility.lua',NULL,'script','ddc04bb404fbbc108a0d',17,1,NULL);
CREATE TABLE _shape ( shape_id INTEGER NOT NULL, form TEXT NOT NULL, callee TEXT NOT NULL, code TEXT NOT NULL, PRIMARY KEY (shape_id) );
INSERT INTO "_shape" VALUES(256,'x','Effect.CreateEffect','Effect.CreateEffect(c)');
INSERT INTO "_shape" VALUES(512,'x number',':SetDescription','e1:SetDescription(aux.Stringid(100001,1))');
INSERT INTO "_shape" VALUES(768,'number number','aux.Stringid','aux.Stringid(100001,1)');
INSERT INTO "_shape" VALUES(1024,'x EFFECT_TYPE_IGNITION',':SetType','e1:SetType(EFFECT_TYPE_IGNITION)');
INSERT INTO "_shape" VALUES(1280,'x function',':SetOperation','e1:SetOperation(c100001.operation)');
INSERT INTO "_shape" VALUES(1281,'x function',':SetOperation','e1:SetOperation(c100008.operation)');
INSERT INTO "_shape" VALUES(1536,'','c100001.operation','c100001.operation');
INSERT INTO "_shape" VALUES(1537,'','c100008.operation','c100008.operation');
INSERT INTO "_shape" VALUES(1792,'x x',':RegisterEffect','c:RegisterEffect(e1)');
INSERT INTO "_shape" VALUES(2048,'computed number TIDE_HIGH+TIDE_LOW','Harbour.Fish','Harbour.Fish(tp,2,TIDE_HIGH+TIDE_LOW)');
INSERT INTO "_shape" VALUES(2304,'computed','Harbour.Fihs','Harbour.Fihs(tp)');
INSERT INTO "_shape" VALUES(2560,'computed number','Harbour.Storm','Harbour.Storm(1-tp,3)');
INSERT INTO "_shape" VALUES(2816,'computed','Harbour.Calm','Harbour.Calm(tp)');
INSERT INTO "_shape" VALUES(3072,'computed computed REASON_EFFECT','Duel.Draw','Duel.Draw(player,count,REASON_EFFECT)');
CREATE TABLE _slot ( call_id INTEGER NOT NULL, slot INTEGER NOT NULL, alternative INTEGER NOT NULL, card_id INTEGER, passcode INTEGER, summary TEXT, PRIMARY KEY (call_id, slot, alternative) ) WITHOUT ROWID;
CREATE TABLE _source ( script_id INTEGER NOT NULL, source TEXT NOT NULL, marks TEXT NOT NULL, PRIMARY KEY (script_id) );
INSERT INTO "_source" VALUES(100001,'--锡壶渔夫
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
','{"constants":[130,136,10],"passcodes":[[107,113,100001]],"jumps":[[169,186,214,307]]}');
INSERT INTO "_source" VALUES(100003,'function c100003.initial_effect(c) end
','{}');
INSERT INTO "_source" VALUES(100004,'��f�u�n�c�t�i�o�n� �c�1�0�0�0�0�4�.�i�n�i�t�i�a�l�_�e�f�f�e�c�t�(�c�)� �e�n�d�
�','{}');
INSERT INTO "_source" VALUES(100005,'function c100005.initial_effect(c)
','{}');
INSERT INTO "_source" VALUES(100006,'--�
function c100006.initial_effect(c) end
','{}');
INSERT INTO "_source" VALUES(100008,'function c100008.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_IGNITION)
	e1:SetOperation(c100008.operation)
	c:RegisterEffect(e1)
end
function c100008.operation(e,tp)
	Harbour.Storm(1-tp,3)
	Harbour.Calm(tp)
end
','{"constants":[80],"jumps":[[119,136,164,241]]}');
INSERT INTO "_source" VALUES(4294967296,'function Harbour.Storm(player,force)
	Harbour.wind=force
end
function Harbour.Calm(player)
	Harbour.wind=0
end
','{}');
INSERT INTO "_source" VALUES(4294967297,'REASON_EFFECT=0x40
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
','{"constants":[254]}');
CREATE TABLE _stage ( stages TEXT NOT NULL, stage TEXT NOT NULL, PRIMARY KEY (stages, stage) ) WITHOUT ROWID;
INSERT INTO "_stage" VALUES('register','register');
INSERT INTO "_stage" VALUES('resolution','resolution');
CREATE TABLE _step ( effect_id INTEGER NOT NULL, step INTEGER NOT NULL, line INTEGER NOT NULL, card_id INTEGER, stage TEXT, depth INTEGER NOT NULL, text TEXT NOT NULL, chooses INTEGER NOT NULL, boilerplate INTEGER NOT NULL, prompt_value INTEGER, second_prompt_value INTEGER, prompt TEXT, second_prompt TEXT, PRIMARY KEY (effect_id, step) ) WITHOUT ROWID;
INSERT INTO "_step" VALUES(100001000000,1,10,100001,'resolution',0,'You fish for 2',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "_step" VALUES(100001000000,2,11,100001,'resolution',0,'`Harbour.Fihs(tp)`',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "_step" VALUES(100008000000,1,8,100008,'resolution',0,'Inflict 300 damage to your opponent',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "_step" VALUES(100008000000,2,9,100008,'resolution',0,'`recover`',0,0,NULL,NULL,NULL,NULL);
CREATE TABLE _summary ( summary_id INTEGER NOT NULL, card_id INTEGER, effect_id INTEGER, position INTEGER NOT NULL, line INTEGER NOT NULL, heading TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (summary_id) );
INSERT INTO "_summary" VALUES(100001000000,100001,100001000000,1,3,'Effect','You fish for 2. `Harbour.Fihs(tp)`.');
INSERT INTO "_summary" VALUES(100008000000,100008,100008000000,1,2,'Effect','Inflict 300 damage to your opponent. `recover`.');
CREATE TABLE _support ( support_id INTEGER NOT NULL, card_id INTEGER, effect_id INTEGER NOT NULL, step INTEGER NOT NULL, line INTEGER NOT NULL, filter_id INTEGER, use TEXT NOT NULL, from_location TEXT, summary TEXT NOT NULL, depends_on TEXT, tests TEXT NOT NULL, cards INTEGER, set_id INTEGER, PRIMARY KEY (support_id) );
CREATE TABLE _supported ( set_id INTEGER NOT NULL, card_id INTEGER NOT NULL, sure INTEGER NOT NULL, PRIMARY KEY (set_id, card_id) ) WITHOUT ROWID;
CREATE TABLE _term ( filter_id INTEGER NOT NULL, term INTEGER NOT NULL, card_id INTEGER, predicate TEXT, argument TEXT, value INTEGER, operator TEXT, negated INTEGER NOT NULL, required INTEGER NOT NULL, text TEXT, code TEXT NOT NULL, PRIMARY KEY (filter_id, term) ) WITHOUT ROWID;
CREATE VIEW cards AS SELECT _card.card_id AS card_id, _card.name AS name, _card.name_en AS name_en, _card.text AS text, (SELECT _card_text.text FROM _card_text WHERE _card_text.card_id = _card.card_id AND _card_text.language = 'en') AS text_en, _card.en_matched AS en_matched, _card.set_number AS set_number, _card.alias AS alias, _card.script AS script, _card.type AS type, _card.race AS race, _card.attribute AS attribute, _card.level AS level, _card.atk AS atk, _card.def AS def, _card.type_value AS type_value, _card.race_value AS race_value, _card.attribute_value AS attribute_value, _card.left_scale AS left_scale, _card.right_scale AS right_scale, _card.link_markers AS link_markers, _card.setcodes AS setcodes, _card.origin AS origin FROM _card;
CREATE VIEW card_texts AS SELECT _card_text.card_id AS card_id, _card_text.language AS language, _card_text.name AS name, _card_text.text AS text, _card_text.matched AS matched FROM _card_text;
CREATE VIEW card_strings AS SELECT _card_string.card_id AS card_id, _card_string.slot AS slot, nullif(_card_string.language, '') AS language, _card_string.text AS text FROM _card_string;
CREATE VIEW card_mentions AS SELECT _mention.card_id AS card_id, _mention.script AS script, _mention.mentioned AS mentioned_id, _card.name AS mentioned_name, _mention.line AS line FROM _mention JOIN _card ON _card.card_id = _mention.mentioned;
CREATE VIEW scripts AS SELECT _script.name AS script, _script.card_id AS card_id, (SELECT _source.source FROM _source WHERE _source.script_id = _script.script_id) AS source, _script.lines AS lines, _script.compiles AS compiles, _script.loads AS loads, _script.origin AS origin FROM _script;
CREATE VIEW callsites AS SELECT _call.call_id AS call_id, _call.script AS script, _call.card_id AS card_id, _call.line AS line, _call.col AS col, _call.helper AS helper, _call.kind AS kind, _call.resolution AS resolution, _call.function AS function, _call.stage AS stage, (SELECT _shape.code FROM _shape WHERE _shape.shape_id = _call.shape_id) AS code, (SELECT _shape.callee FROM _shape WHERE _shape.shape_id = _call.shape_id) AS callee, _call.arg_count AS arg_count, _call.spread AS spread FROM _call;
CREATE VIEW call_stages AS SELECT _call.call_id AS call_id, _call.card_id AS card_id, _call.helper AS helper, _stage.stage AS stage FROM _call JOIN _stage ON _stage.stages = _call.stage;
CREATE VIEW arguments AS SELECT _call.call_id AS call_id, _call.card_id AS card_id, _call.helper AS helper, _argument.position AS position, _argument.param AS param, _argument.state AS state, _argument.text AS text, _argument.value AS value, _argument.names AS names, _argument.type AS type, _argument.default_text AS default_text, _argument.role AS role, _argument.prompt AS prompt, _argument.prompt_en AS prompt_en, _call.script AS script, _call.line AS line FROM _call JOIN _argument ON _argument.shape_id = _call.shape_id AND _argument.helper IS _call.helper;
CREATE VIEW argument_flags AS SELECT _call.call_id AS call_id, _flag.param AS param, _flag.flag AS flag, _flag.position AS position, _call.card_id AS card_id, _call.helper AS helper FROM _call JOIN _flag ON _flag.shape_id = _call.shape_id AND _flag.helper IS _call.helper;
CREATE VIEW material_slots AS SELECT _slot.call_id AS call_id, _slot.card_id AS card_id, _slot.slot AS slot, _slot.alternative AS alternative, _slot.passcode AS passcode, _slot.summary AS summary FROM _slot;
CREATE VIEW filters AS SELECT _filter.filter_id AS filter_id, _filter.card_id AS card_id, _filter.script AS script, _filter.name AS name, _filter.line AS line, _filter.end_line AS end_line, _filter.role AS role, _filter.summary AS summary, _filter.sql AS sql, _filter.scope AS scope FROM _filter;
CREATE VIEW filter_terms AS SELECT _term.filter_id AS filter_id, _term.predicate AS predicate, _term.argument AS argument, _term.negated AS negated, _term.required AS required, _term.value AS value, _term.operator AS operator, _term.text AS text, _term.code AS code, _term.card_id AS card_id FROM _term;
CREATE VIEW filter_uses AS SELECT _filter_use.filter_id AS filter_id, _filter_use.call_id AS call_id, _filter_use.helper AS helper, _filter_use.param AS param, _filter_use.role AS role, _filter_use.wrapper AS wrapper, _filter_use.card_id AS card_id, _filter_use.line AS line FROM _filter_use;
CREATE VIEW effects AS SELECT _effect.effect_id AS effect_id, _effect.card_id AS card_id, _effect.script AS script, _effect.line AS line, _effect.constructor AS constructor, _effect.type AS type, _effect.type_value AS type_value, _effect.code AS code, _effect.code_value AS code_value, _effect.category AS category, _effect.category_value AS category_value, _effect.range AS range, _effect.range_value AS range_value, _effect.property AS property, _effect.property_value AS property_value, _effect.reset AS reset, _effect.reset_value AS reset_value, _effect.condition AS condition, _effect.cost AS cost, _effect.target AS target, _effect.operation AS operation, _effect.value AS value, _effect.description AS description, _effect.description_value AS description_value, _effect.stage AS stage, _effect.kind AS kind, _effect.summary AS summary, _effect.registered AS registered, _effect.conditional AS conditional, _effect.call_id AS call_id, _effect.told_in AS told_in FROM _effect;
CREATE VIEW effect_steps AS SELECT _step.effect_id AS effect_id, _step.card_id AS card_id, _step.step AS step, _step.stage AS stage, _step.depth AS depth, _step.text AS text, _step.chooses AS chooses, _step.prompt AS prompt, _step.prompt_value AS prompt_value, _step.second_prompt AS second_prompt, _step.second_prompt_value AS second_prompt_value, _step.line AS line, _step.boilerplate AS boilerplate FROM _step;
CREATE VIEW actions AS SELECT _action.effect_id AS effect_id, _action.card_id AS card_id, _action.step AS step, _action.stage AS stage, _action.verb AS verb, _action.detail AS detail, _action.player AS player, _action.optional AS optional, _action.min AS min, _action.max AS max, _action.amount AS amount, _action.filter_id AS filter_id, _action.from_location AS from_location, _action.to_location AS to_location, _action.side AS side, _action.duration AS duration, _action.call_id AS call_id, _action.line AS line, _action.rules_out AS rules_out FROM _action;
CREATE VIEW clauses AS SELECT _clause.card_id AS card_id, _clause.language AS language, _clause.matched AS matched, _clause.clause AS clause, _clause.section AS section, _clause.text AS text, _clause.text_start AS text_start, _clause.text_end AS text_end, _clause.verb AS verb, _clause.status AS status, _clause.line AS line, _clause.end_line AS end_line, _clause.lines AS lines FROM _clause;
CREATE VIEW card_support AS SELECT _supported.card_id AS supported_id, _support.card_id AS card_id, _support.use AS use, _support.cards AS cards, _support.summary AS summary, _support.from_location AS from_location, _supported.sure AS sure, _support.depends_on AS depends_on, _support.effect_id AS effect_id, _support.step AS step, _support.filter_id AS filter_id, _support.line AS line FROM _support JOIN _supported ON _supported.set_id = _support.set_id;
CREATE VIEW card_summaries AS SELECT _summary.card_id AS card_id, _summary.position AS position, _summary.heading AS heading, _summary.text AS text, _summary.effect_id AS effect_id, _summary.line AS line FROM _summary;
CREATE VIEW helpers AS SELECT _helper.helper AS helper, _helper.origin AS origin, _helper.status AS contract, _helper.own_contract AS own_contract, _helper.summary AS summary, _helper.signature AS signature, _helper.returns AS returns, _helper.prompts AS prompts, _helper.acts AS acts, _helper.script AS script, _helper.line AS line, _helper.end_line AS end_line, _helper.comment AS comment, _helper.fingerprint AS fingerprint, _helper.alias_of AS alias_of FROM _helper;
CREATE VIEW params AS SELECT _param.helper AS helper, _param.position AS position, _param.name AS param, _param.type AS type, _param.optional AS optional, _param.default_text AS default_text, _param.default_value AS default_value, _param.family AS family, _param.role AS role, _param.doc AS doc FROM _param;
CREATE VIEW helper_calls AS SELECT _helper_call.helper AS helper, _helper_call.callee AS callee, _helper_call.line AS line FROM _helper_call;
CREATE VIEW helper_reach AS SELECT _card_route.card_id AS card_id, _route.helper AS helper, _route.depth AS depth, _route.through AS through FROM _card_route JOIN _route ON _route.route_id = _card_route.route_id;
CREATE VIEW constants AS SELECT _constant.name AS name, _constant.value AS value, _constant.family AS family, _constant.is_flag AS is_flag, _constant.label AS label, _constant.doc AS doc, _constant.script AS script, _constant.line AS line, _constant.expression AS expression FROM _constant;
CREATE VIEW constant_uses AS SELECT _constant_use.name AS name, _constant_use.script AS script, _constant_use.card_id AS card_id, _constant_use.uses AS uses, _constant_use.line AS line FROM _constant_use;
CREATE VIEW findings AS SELECT _finding.rule AS rule, _finding.severity AS severity, _finding.script AS script, _finding.card_id AS card_id, _finding.line AS line, _finding.col AS col, _finding.message AS message, _finding.suggestion AS suggestion, _finding.end_line AS end_line, _finding.end_col AS end_col, _finding.arguments AS arguments, _finding.fix AS fix FROM _finding;
CREATE VIEW origins AS SELECT _origin.name AS origin, _origin.url AS url, _origin.commit_id AS commit_id, _origin.licence AS licence FROM _origin;
CREATE VIEW view_columns AS SELECT _column."view" AS "view", _column.position AS position, _column.name AS name, _column.description AS description, _column.view_description AS view_description FROM _column;
COMMIT;
