import sqlite3

TEXT = "[REQUIREMENT] Pay 600 LP. [EFFECT] This card gains 900 ATK until the end of this turn."


def test_only_lua_goes_to_standard_output(run):
    status, output, errors = run("draft", "--text", TEXT)
    assert status == 0
    assert output.startswith("local cm,m=GetID()\n") and output.endswith("\nend\n")
    assert "It draws on these cards:" in errors and "str1  " in errors


def test_json_has_the_script_and_its_sources(run, json_of):
    draft = json_of("draft", "--text", TEXT)
    assert draft["script"] == run("draft", "--text", TEXT)[1]
    assert draft["cards"] and draft["prompts"][0]["slot"] == 0 and draft["todo"] == []


def test_out_never_overwrites(run, tmp_path):
    path = tmp_path / "c1.lua"
    assert run("draft", "--text", TEXT, "--out", path)[:2] == (0, "")
    first = path.read_bytes()
    status, _, errors = run("draft", 199000005, "--out", path)
    assert (status, path.read_bytes()) == (2, first)
    assert "exists already" in errors


def test_check_warns_until_a_todo_is_written(run, tmp_path):
    path = tmp_path / "c100000009.lua"
    run("draft", "--text", f"{TEXT} Then, banish the moon.", "--out", path)
    assert "[unfinished]" in run("check", path)[1]
    path.write_text(path.read_text("utf-8").replace("-- TODO: ", "-- "), "utf-8")
    assert "[unfinished]" not in run("check", path)[1]


def test_a_missing_folder_is_named(run, tmp_path):
    status, _, errors = run("draft", 199000005, "--out", tmp_path / "nowhere" / "c1.lua")
    assert status == 2 and "nowhere does not exist" in errors


def test_a_row_becomes_a_checked_script(cli, tmp_path):
    (tmp_path / "my-cards").mkdir()
    database = sqlite3.connect(tmp_path / "my-cards" / "mine.cdb")
    strings = ", ".join(f"str{n}" for n in range(1, 17))
    database.executescript(f"""
        CREATE TABLE datas (id, ot, alias, setcode, type, atk, def, level, race, attribute, category);
        CREATE TABLE texts (id, name, desc, {strings});
        INSERT INTO datas VALUES (100000001, 0, 0, 0, 33, 1000, 0, 4, 1, 1, 0);
        INSERT INTO texts (id, name, desc, str1) VALUES (100000001, 'Kettle "Knight"', '{TEXT}', 'Gain ATK');
    """)
    database.close()
    cli("index", "my-cards", "--corpus", "sample")
    drafted = cli("draft", 100000001, "--out", "my-cards/c100000001.lua")
    assert drafted.returncode == 0, drafted.stderr
    script = (tmp_path / "my-cards" / "c100000001.lua").read_text("utf-8")
    assert 'cm.name="Kettle \\"Knight\\""' in script and "RD.CostPayLP(600)" in script
    assert cli("check", "my-cards", "--format", "json").stdout.count('"rule"') == 0
    assert cli("sql", "SELECT DISTINCT status FROM clauses WHERE card_id = 100000001").stdout.split()[2] == "agrees"
