import shutil

import pandas as pd
import pytest
from sqlalchemy import bindparam, exc, func, inspect, select

from explorer import Explorer, ExplorerError
from explorer.queries.saved import saved_names, saved_queries
from explorer.store.views import VIEWS

FORBIDDEN = [
    "DELETE FROM _card",
    "WITH x AS (SELECT 1) INSERT INTO _meta VALUES ('a', 1) RETURNING key",
    "UPDATE sqlite_master SET sql = ''",
    "DROP VIEW cards",
    "CREATE TEMP TABLE t (a)",
    "CREATE VIRTUAL TABLE temp.t USING fts5(a)",
    "ATTACH 'other.db' AS other",
    "ATTACH ':memory:' AS other",
    "VACUUM",
    "VACUUM INTO 'copy.db'",
    "ANALYZE",
    "BEGIN EXCLUSIVE",
    "PRAGMA query_only = OFF",
    "PRAGMA writable_schema(1)",
    "PRAGMA user_version = 9",
    "PRAGMA journal_mode = WAL",
    "PRAGMA temp_store_directory = '.'",
    "SELECT load_extension('x')",
]


@pytest.fixture
def api(sample):
    return Explorer(sample.path)


@pytest.mark.parametrize("statement", FORBIDDEN)
def test_sql_and_the_engine_can_only_read(sample, tmp_path, monkeypatch, statement):
    monkeypatch.chdir(tmp_path)
    api = Explorer(shutil.copy(sample.path, "index.db"))
    with pytest.raises(ExplorerError, match="read-only"):
        api.sql(statement)
    with api.engine.connect() as connection, pytest.raises(exc.DatabaseError):
        connection.exec_driver_sql(statement)
    assert [path.name for path in tmp_path.iterdir()] == ["index.db"]
    assert api.path.read_bytes() == sample.path.read_bytes()


def test_every_view_can_be_read_and_reflected(api):
    inspector = inspect(api.engine)
    assert set(inspector.get_view_names()) == {view.name for view in VIEWS}
    for view in VIEWS:
        names = [column.name for column, _ in view.columns]
        assert list(api.sql(f"SELECT * FROM {view.name} LIMIT 1")) == names
        assert [column["name"] for column in inspector.get_columns(view.name)] == names
    assert len(pd.read_sql("SELECT * FROM cards", api.engine)) == api.stats().cards


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("SELECT * FROM callsite", "Did you mean callsites"),
        ("SELECT * FROM zzz", "The views are cards, "),
        ("SELECT c.nme FROM cards c", "Did you mean cards.name"),
        ("SELECT predicate FROM filters", "It is a column of filter_terms"),
        ("SELECT 1 FROM arguments WHERE value = LOCATION_GRAVE", "FROM constants WHERE name = 'LOCATION_GRAVE'"),
        ("SELECT zzz FROM origins", "`origins` has origin, url"),
        ("SELECT 1; SELECT 2", "one SQL statement"),
        ("-- nothing", "empty"),
        ("SELECT 'a\nb", "unrecognized token"),
        ("SELECT zeroblob(200000000)", "too big"),
        ("SELECT '\0'", "null character"),
        ("SELECT '\ud800'", "cannot take"),
        pytest.param("SELECT 1" + " " * 1_000_000, "longer than", id="long"),
    ],
)
def test_an_error_is_one_helpful_line(api, query, message):
    with pytest.raises(ExplorerError) as caught:
        api.sql(query)
    assert message in str(caught.value) and "\n" not in str(caught.value)


def test_a_frame_keeps_passcodes_whole_and_columns_apart(api):
    frame = api.sql(
        "SELECT alias, name, name FROM cards WHERE card_id IN (?, ?) ORDER BY card_id", [199000022, 199000023]
    )
    assert list(frame) == ["alias", "name", "name_2"]
    assert (str(frame.alias.dtype), frame.alias.isna().tolist(), frame.alias[1]) == ("Int64", [True, False], 199000005)
    assert api.sql("SELECT 1 AS a WHERE 0").shape == (0, 1)


def test_values_from_a_frame_can_be_passed_back(api):
    card_id = api.sql("SELECT max(card_id) AS id FROM cards").id[0]
    assert api.card(card_id).card_id == card_id
    assert len(api.sql("SELECT name FROM cards WHERE card_id = ?", [card_id])) == 1
    assert len(api.sql("SELECT name FROM cards WHERE card_id = :id", {"id": card_id})) == 1


def test_the_next_call_sees_a_rebuilt_index(sample, index_of, tmp_path):
    api = Explorer(shutil.copy(sample.path, tmp_path / "live.db"))
    assert api.stats().cards == sample.value("SELECT count(*) FROM cards")
    shutil.copy(index_of("").path, tmp_path / "new.db")
    (tmp_path / "new.db").replace(api.path)
    assert api.stats().cards == len(api.sql("SELECT * FROM cards")) == 1


def test_each_method_takes_names_as_the_commands_do(api):
    assert api.card("downburst").card_id == api.search("Downburst")[0].card_id == 199000045
    assert api.helper("attachatkdef").usage.calls == len([s for s in api.callsites("attachatkdef") if s.card_id])
    assert len(api.examples("c:IsRace", limit=2)) == 2
    assert api.impact("rushduel.draw").helper == "RD.Draw"
    assert api.matches("SMP1-EN037", "thfilter").filter.name == "cm.thfilter"
    assert api.similar(text=api.card("Downburst").text)[0].name == "Downburst"
    assert len(api.similar("Downburst", limit=3)) == 3
    assert len(api.unused_helpers()) == len(api.sql("unused-helpers"))
    with pytest.raises(ExplorerError, match="either a card or a text"):
        api.similar()


@pytest.mark.parametrize(
    ("method", "subject"),
    [
        ("search", {"text": "draw"}),
        ("examples", {"helper": "RD.Draw"}),
        ("similar", {"card": "Downburst"}),
        ("similar", {"text": "Draw 1 card."}),
    ],
)
def test_a_limit_is_any_number_from_one_up(api, method, subject):
    assert getattr(api, method)(**subject, limit=10**30)
    with pytest.raises(ExplorerError, match="1 or more"):
        getattr(api, method)(**subject, limit=-1)


@pytest.mark.parametrize("query", saved_queries(), ids=saved_names())
def test_a_saved_query_answers_on_the_sample_in_plain_sqlite(query, sample, api):
    assert query.title and query.description
    rows = sample.rows(query.sql)
    assert len(rows) == len(api.sql(query.name)) > 0
    defaults = {name: sample.value(f"SELECT {default}") for name, default in query.params.items()}
    assert sample.db.execute(query.template, defaults).fetchall() == rows


def test_a_parameter_replaces_only_its_own_default(api):
    frame = api.sql("argument-values", {"param": "forced"})
    assert frame.calls.sum() == api.helper("RD.AttachAtkDef").usage.calls
    assert "omitted" in frame.passed.tolist()


def test_views_are_typed_tables_for_select(api):
    assert list(api.tables) == [view.name for view in VIEWS]
    calls, cards = api.tables["callsites"], api.tables["cards"]
    assert (calls.c.line.type.python_type, calls.c.code.type.python_type) == (int, str)
    assert calls.c.col.comment == "Column in characters, from 1."
    helpers = ["RD.Draw", "Duel.Draw"]
    query = select(cards.c.name, func.count().label("n")).join_from(calls, cards).where(calls.c.helper.in_(helpers))
    query = query.group_by(cards.c.name).order_by(cards.c.name).limit(50)
    expected = api.sql(
        "SELECT name, count(*) AS n FROM callsites JOIN cards USING (card_id) WHERE helper IN (?, ?) GROUP BY 1",
        helpers,
    )
    assert len(expected) > 1
    assert api.sql(query).equals(expected)
    with api.engine.connect() as connection:
        assert connection.execute(query).all() == list(expected.itertuples(index=False))
        for table in api.tables.values():
            assert connection.execute(select(table)).all() == connection.exec_driver_sql(f"SELECT * FROM {table}").all()


def test_select_takes_numpy_values_and_named_parameters(api):
    cards = api.tables["cards"]
    first = api.sql(select(cards.c.card_id)).card_id[0]
    assert len(api.sql(select(cards).where(cards.c.card_id == first))) == 1
    assert len(api.sql(select(cards).where(cards.c.card_id == bindparam("card")), {"card": first})) == 1
    with pytest.raises(ExplorerError, match="card"):
        api.sql(select(cards).where(cards.c.card_id == bindparam("card")))


def test_a_whole_float_from_a_frame_stands_for_its_integer(api):
    frame = pd.DataFrame(api.callsites("Duel.Draw") + api.callsites("RD.AttachAtkDef", {"atk": "given"}))
    passcode = frame.card_id.dropna().iloc[0]
    assert isinstance(passcode, float) and api.card(passcode).card_id == passcode
    assert api.callsites("RD.AttachAtkDef", {"atk": 500.0}) == api.callsites("RD.AttachAtkDef", {"atk": 500}) != []
    assert api.matches(199000037.0, 18.0).filter.name == "cm.thfilter"


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda api: api.sql(api.tables["cards"]), "not of the type Table"),
        (lambda api: api.sql(None), "not of the type NoneType"),
        (lambda api: api.sql(f"SELECT '{'龙' * 400_000}'"), "longer than 1,000,000 bytes"),
        (lambda api: api.examples("RD.Draw", where="count=1"), "as a dict"),
        (lambda api: api.helper(None), "No helper is called None"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_explained(api, ask, message):
    with pytest.raises(ExplorerError, match=message):
        ask(api)
