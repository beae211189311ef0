import pytest
from playwright.sync_api import expect

ARGUMENTS = "SELECT * FROM arguments WHERE "
# What is in the editor, with | for the caret; what is typed there; and the text once the first choice is taken.
FIRST_CHOICES = [
    ("SELECT * FROM |", "calls", "SELECT * FROM callsites"),
    ("SELECT * FROM cards, |", "orig", "SELECT * FROM cards, origins"),
    ("SELECT | FROM cards", "name_e", "SELECT name_en FROM cards"),
    ("SELECT | FROM cards c JOIN effects e", "e.con", "SELECT e.condition FROM cards c JOIN effects e"),
    ("SELECT * FROM cards |", "whe", "SELECT * FROM cards WHERE"),
    ("SELECT atk AS power FROM cards ORDER BY |", "pow", "SELECT atk AS power FROM cards ORDER BY power"),
    (ARGUMENTS + "|", "param='at", ARGUMENTS + "param='atk'"),
    (ARGUMENTS + "param = '|' AND 1", "at", ARGUMENTS + "param = 'atk' AND 1"),
    (ARGUMENTS + "param = | AND state = 'given'", "'at", ARGUMENTS + "param = 'atk' AND state = 'given'"),
    (ARGUMENTS + "state IN ('nil', |", '"om', ARGUMENTS + "state IN ('nil', \"omitted\""),
    (ARGUMENTS + "helper = |", "'createfusione", ARGUMENTS + "helper = 'RD.CreateFusionEffect'"),
    (ARGUMENTS + "helper = | AND param = 'atk'", "'rd.dra", ARGUMENTS + "helper = 'RD.Draw' AND param = 'atk'"),
    ("SELECT * FROM cards WHERE name = |", "'lamplighter", None),
    ("SELECT * FROM cards WHERE race = |", "'dra", "SELECT * FROM cards WHERE race = 'Dragon'"),
]


@pytest.fixture
def console(user):
    expect(user.open("sql/").locator("#rx-status")).to_have_text("Ready.")
    return user


def choices(user, text, typed):
    user.write(text.replace("|", ""))
    for _ in text.partition("|")[2]:
        user.page.keyboard.press("ArrowLeft")
    user.page.keyboard.type(typed)
    offered = user.page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) .cm-completionLabel")
    expect(offered.first).to_be_visible()
    return offered


def test_the_first_choice(console):
    for text, typed, expected in FIRST_CHOICES:
        choices(console, text, typed)
        console.page.keyboard.press("Tab")
        if expected:
            console.has_text(expected)
        else:  # a name with an apostrophe
            console.page.keyboard.press("Control+Enter")
            assert console.settle().startswith("1 row")


def test_only_the_values_that_fit_are_offered(console, sample):
    offered = choices(console, ARGUMENTS + "param = | AND helper = 'RD.AttachAtkDef'", "'")
    assert sorted(offered.all_inner_texts()) == sample.column(
        "SELECT param FROM params WHERE helper = 'RD.AttachAtkDef' ORDER BY 1"
    )
    offered = choices(console, "SELECT 1 FROM effects WHERE call_id IN (SELECT 1 FROM callsites WHERE kind = |)", "'")
    expect(offered).to_have_text(["call", "reference"])


def test_typing_a_whole_query_is_not_disturbed(console):
    sql = "SELECT name AS n\nFROM cards c\nWHERE level > 1 OR\nc.atk IS NULL\nORDER BY name\nLIMIT 1"
    console.write("")
    console.page.keyboard.type(sql, delay=15)
    console.has_text(sql)


def test_a_parameter_box_offers_values(console):
    console.write("SELECT 1 FROM arguments WHERE helper = :helper AND param = :param")
    console.page.get_by_label(":helper").fill("rushduel.draw")
    console.page.get_by_label(":param").focus()
    expect(console.page.locator("#rx-values-1 option").first).to_be_attached()
    assert console.page.locator("#rx-values-1 option").count() < 6


def test_the_list_of_views_finds_and_inserts_a_column(console):
    page = console.page
    page.fill("#rx-find", "pendulum scale")
    expect(page.locator("dt:visible")).to_have_text(["left_scale", "right_scale"])
    page.fill("#rx-find", "set_number")
    expect(page.locator("dd:visible code")).to_have_text("RD/ST01-JP011")
    page.fill("#rx-find", "pendulum scale")
    console.write("SELECT ")
    page.locator("dt:visible").first.click()
    console.has_text("SELECT left_scale")
