import csv
import io
import json
import os
import signal
import subprocess
import sys

import pytest

from explorer.cli.tables import width
from explorer.queries.saved import saved_names

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n"


def start(sample, *args):
    command = [sys.executable, "-m", "explorer", "sql", *args, "--db", str(sample.path)]
    environment = os.environ | {"PYTHONUNBUFFERED": "1"}
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment)


def test_a_table_aligns_chinese_and_numbers(run):
    _, output, _ = run("sql", "SELECT '茶馆' AS name, 5 AS n, 'x' AS z UNION ALL SELECT 'tea', 1000, 'y'")
    assert output.splitlines() == ["name     n  z", "----  ----  -", "茶馆     5  x", "tea   1000  y"]
    assert width("e\u0301Ａ") == 3


def test_text_cannot_steer_the_terminal_or_break_a_row(run):
    query = "SELECT char(27) || '[2J' || char(10) || char(8238) AS a, 1 AS b"
    assert run("sql", query)[1].splitlines()[2] == r"\x1b[2J\n\u202e  1"
    assert "\x1b" not in run("sql", query, "--format", "csv")[1]


def test_one_column_of_scripts_keeps_its_lines(run, sample):
    query = "SELECT source FROM scripts WHERE card_id = 199000041"
    assert run("sql", query)[1] == sample.value(query) + "\n"


def test_a_row_far_wider_than_the_terminal_is_turned(run, monkeypatch):
    monkeypatch.setattr("explorer.cli.tables.terminal_width", lambda: 80)
    lines = run("sql", "SELECT * FROM cards WHERE card_id = 199000001")[1].splitlines()
    assert [line.split()[:2] for line in lines[:2]] == [["card_id", "199000001"], ["name", "Lanternwick"]]


def test_json_is_a_list_of_objects_whatever_the_columns(json_of):
    query = "SELECT 1 AS a, 2 AS a, 3 AS a_2, x'00ff' AS b, -1e999 AS c, NULL AS d, '茶' AS e"
    assert json_of("sql", query) == [{"a": 1, "a_3": 2, "a_2": 3, "b": "x'00ff'", "c": "-Inf", "d": None, "e": "茶"}]
    assert json_of("sql", "SELECT 1 WHERE 0") == []


@pytest.mark.parametrize("text", ["=1+1", "+1", "-A1", "@SUM(1)", "\t=1", "\r=1", "  =1", "\n=1", "＝1"])
def test_no_text_cell_becomes_a_formula(run, text):
    _, output, _ = run("sql", 'SELECT :t AS "=head", -5, -0.5', "--param", f"t='{text}'", "--format", "csv")
    head, row = csv.reader(io.StringIO(output, newline=""))
    assert (head[0], row) == ("'=head", [f"'{text}", "-5", "-0.5"])


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "gbk"])
def test_every_format_survives_a_console_that_is_not_utf8(cli, sample, encoding):
    def output(format):
        options = {"env": os.environ | {"PYTHONIOENCODING": encoding}, "errors": "replace"}
        result = cli("sql", "SELECT char(33590, 128512) AS a", "--format", format, "--db", sample.path, **options)
        assert result.returncode == 0
        return result.stdout

    assert output("csv") == "a\n茶😀\n"
    assert json.loads(output("json")) == [{"a": "茶😀"}]
    assert r"\U0001f600" in output("text")


def test_a_query_comes_from_a_file_or_standard_input(cli, json_of, sample, tmp_path):
    text = "\ufeff-- 查询\r\nSELECT '茶'\r\n  AS a;\r\n"
    (tmp_path / "my 查询.SQL").write_bytes(text.encode())
    assert json_of("sql", tmp_path / "my 查询.SQL") == [{"a": "茶"}]
    assert json.loads(cli("sql", "-", "--format", "json", "--db", sample.path, input=text).stdout) == [{"a": "茶"}]


def test_a_query_that_ends_in_sql_is_not_a_file(json_of):
    assert json_of("sql", "SELECT f.line FROM filters f ORDER BY f.sql")


def test_parameters_have_types(json_of):
    params = [part for pair in ("a=7", "b=0x10", "c=-1.5", "d='7'", ":e=x=y", "f=") for part in ("--param", pair)]
    (row,) = json_of("sql", "SELECT :a, :b, :c, :d, :e, :f", *params)
    assert list(row.values()) == [7, 16, -1.5, "7", "x=y", ""]


def test_saved_queries_are_listed_and_printed(run, json_of):
    assert [query["name"] for query in json_of("sql", "--list")] == saved_names()
    assert json_of("sql", run("sql", "--list", "cards-reaching")[1]) == json_of("sql", "cards_reaching")


@pytest.mark.parametrize(
    ("args", "status", "message"),
    [
        ([], 2, "Give a QUERY"),
        (["unused-helper"], 1, "Did you mean unused-helpers"),
        (["missing.sql"], 2, "Cannot read missing.sql"),
        (["SELECT :a"], 2, "needs a value for its parameter :a"),
        (["SELECT ?"], 2, "Name the query's parameters"),
        (["cards-reaching", "--param", "helpr=x"], 2, "no parameter :helpr"),
        (["DELETE FROM _card"], 2, "read-only"),
    ],
)
def test_a_mistake_is_one_line(run, args, status, message):
    result = run("sql", *args)
    assert result[:2] == (status, "")
    assert message in result[2] and result[2].count("\n") == 1


def test_a_file_that_is_not_utf8_is_named(run, tmp_path):
    (tmp_path / "q.sql").write_bytes("SELECT 1".encode("utf-16"))
    assert "q.sql is not UTF-8" in run("sql", tmp_path / "q.sql")[2]


@pytest.mark.parametrize("format", ["text", "json", "csv"])
def test_an_endless_result_streams_and_a_closed_pipe_is_quiet(sample, format):
    with start(sample, ENDLESS, "--format", format) as process:
        try:
            assert len(process.stdout.read(50_000)) == 50_000
            process.stdout.close()
            assert (process.wait(60), process.stderr.read()) == (0, b"")
        finally:
            process.kill()


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_stops_a_query_that_finds_nothing_more(sample):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)  # a child inherits an ignored signal
    with start(sample, f"{ENDLESS} WHERE i < 3", "--format", "csv") as process:
        try:
            assert [process.stdout.readline(), process.stdout.readline()] == [b"i\r\n", b"1\r\n"]
            process.send_signal(signal.SIGINT)
            assert (process.wait(60), process.stderr.read().strip()) == (130, b"rush-explorer: interrupted")
        finally:
            process.kill()
            signal.signal(signal.SIGINT, previous)
