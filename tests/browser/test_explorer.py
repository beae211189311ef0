import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

BOX = "#rx-query input[name=q]"
CARDS = ".rx-entry > a"


def card_paths(index, condition):
    return [f"cards/{card}/" for (card,) in index.rows(f"SELECT card_id FROM cards WHERE {condition} ORDER BY 1")]


def line_paths(index, accepts):
    return [
        f"{f'cards/{card}' if card else f'library/{script}'}/#L{number}"
        for script, card, source in index.rows("SELECT script, card_id, source FROM scripts ORDER BY card_id, script")
        for number, line in enumerate(source.split("\n"), 1)
        if accepts(line)
    ]


def on_all_pages(user, selector):
    found = user.paths(selector)
    while user.page.locator("#rx-results [rel=next]").count():
        user.page.click("#rx-results [rel=next]")
        user.settle()
        found += user.paths(selector)
    return found


def counts(user, facet):
    more = user.page.locator(f"[data-facet={facet}] button:visible", has_text="Show all")
    if more.count():
        more.click()
    pairs = "labels => labels.map(label => [label.firstChild.value, Number(label.lastChild.textContent)])"
    return dict(user.page.locator(f"[data-facet={facet}] label").evaluate_all(pairs))


def tick(user, facet, value):
    counts(user, facet)
    user.page.click(f'[data-facet={facet}] input[value="{value}"]')
    return user.settle()


def test_every_card_is_reachable(user, sample):
    assert user.explore().endswith("page 1 of 2")
    assert on_all_pages(user, CARDS) == card_paths(sample, "1")


def test_text_mode_finds_phrases_words_and_prompts(user, sample):
    user.explore(mode="text", q='"FROM YOUR HAND"')
    in_prompt = "card_id IN (SELECT card_id FROM card_strings WHERE text LIKE '%from your hand%')"
    assert set(user.page.locator(".rx-passage mark").all_text_contents()) == {"from your hand"}
    assert on_all_pages(user, CARDS) == card_paths(sample, f"text LIKE '%from your hand%' OR {in_prompt}")
    card, prompt = sample.rows("SELECT card_id, text FROM card_strings ORDER BY length(text) DESC")[0]
    user.explore(mode="text", q=" ".join(reversed(prompt.replace('"', "").split())))
    assert f"cards/{card}/" in user.paths(CARDS)


@pytest.mark.parametrize(
    ("params", "pattern"),
    [
        ({"q": "Function CM"}, "(?i)function cm"),
        ({"q": "ｌｏｃａｔｉｏｎ＿ｇｒａｖｅ，"}, "(?i)location_grave,"),
        ({"q": "RushDuel.Attach"}, r"(?i)(RD|RushDuel)\.Attach"),
        ({"q": "rd.draw("}, r"(RD|RushDuel)\.Draw\("),
        ({"q": "Draw", "exact": 1}, "Draw"),
        ({"q": r"^function cm\.\w*filter\(c\)$", "regex": 1}, r"^function cm\.\w*filter\(c\)$"),
    ],
)
def test_code_hits_are_exactly_the_matching_lines(user, sample, params, pattern):
    expected = line_paths(sample, re.compile(pattern).search)
    assert expected
    assert user.explore(mode="code", **params).startswith(f"{len(expected):,} lines")
    assert on_all_pages(user, ".rx-line") == expected


def test_a_code_hit_is_marked_and_leads_to_its_line(user):
    user.explore(format="rush", mode="code", q="EnableChangeCode(c,list")
    hit = user.page.locator('.rx-line[href*="199000010"]')
    expect(hit.locator("mark")).to_have_text("EnableChangeCode(c,list")
    hit.click()
    user.is_at("cards/199000010/#L6")
    expect(user.page.locator(":target")).to_contain_text("RD.EnableChangeCode")


def test_nearby_lines(user):
    user.explore(mode="code", q='cm.name="Lanternwick Understudy"')
    user.page.check("[name=context]")
    user.settle()
    assert user.paths(".rx-line") == [f"cards/199000010/#L{line}" for line in range(1, 6)]


def test_all_mode_shows_each_kind_and_leads_to_the_rest(user):
    user.explore(q="fusion")
    expect(user.page.locator("[data-section]")).to_have_count(4)
    user.page.locator("h2", has_text="Helpers").locator("a").click()
    user.settle()
    assert "helpers/RD.CreateFusionEffect/" in on_all_pages(user, CARDS)


def test_facet_counts_agree_with_sql(user, sample):
    user.explore(mode="cards", q="stormroost")
    cards = "(SELECT card_id FROM cards WHERE name LIKE '%stormroost%')"
    for facet in ("race", "attribute", "level"):
        sql = f"SELECT {facet} || '', count(*) FROM cards WHERE card_id IN {cards} AND {facet} NOT NULL GROUP BY 1"
        assert counts(user, facet) == dict(sample.rows(sql))
    sql = (
        f"SELECT helper, count(DISTINCT card_id) FROM callsites WHERE card_id IN {cards} AND helper NOT NULL GROUP BY 1"
    )
    assert counts(user, "helper") == dict(sample.rows(sql))
    fusions = card_paths(sample, f"card_id IN {cards} AND type LIKE '%Fusion%'")
    assert counts(user, "type")["Fusion"] == len(fusions)
    sql = (
        f"SELECT count(DISTINCT card_id) FROM effects WHERE card_id IN {cards} AND category LIKE '%CATEGORY_ATKCHANGE%'"
    )
    assert counts(user, "category")["CATEGORY_ATKCHANGE"] == sample.value(sql)


def test_facets_combine_and_back_undoes_each_step(user, sample):
    user.explore(mode="cards")
    steps = [
        ("race", "Dragon", "race = 'Dragon'"),
        ("race", "Machine", "race IN ('Dragon', 'Machine')"),
        ("type", "Fusion", "race IN ('Dragon', 'Machine') AND type LIKE '%Fusion%'"),
        ("type", "Effect", "race IN ('Dragon', 'Machine') AND type LIKE '%Fusion%Effect%'"),
    ]
    for facet, value, condition in steps:
        tick(user, facet, value)
        assert user.paths(CARDS) == card_paths(sample, condition)
    user.page.reload()
    for facet, value, condition in reversed(steps):
        user.settle()
        assert user.paths(CARDS) == card_paths(sample, condition)
        expect(user.page.locator(f"[data-facet={facet}] input[value={value}]")).to_be_checked()
        user.page.go_back()
    user.is_at("explorer/?mode=cards")


def test_actions_costs_and_triggers_narrow_as_sql_does(user, sample):
    def having(test):
        return f"card_id IN (SELECT card_id FROM actions WHERE {test})"

    user.explore(mode="cards")
    events = "SELECT detail, count(DISTINCT card_id) FROM actions WHERE verb = 'trigger' GROUP BY 1"
    assert counts(user, "trigger") == dict(sample.rows(events)) != {}
    assert not {"test", "choose", "trigger"} & counts(user, "action").keys()
    from_hand = having("stage = 'cost' AND verb = 'send_to_grave' AND from_location LIKE '%HAND%'")
    tick(user, "cost", "send_to_grave:LOCATION_HAND")
    assert user.paths(CARDS) == card_paths(sample, from_hand) != []
    expect(user.page.locator(".rx-chip")).to_have_text("Cost: Send to GY from hand ×")
    tick(user, "action", "draw")
    draws = having("stage != 'cost' AND verb = 'draw'")
    assert user.paths(CARDS) == card_paths(sample, f"{from_hand} AND {draws}") != []
    user.explore(mode="cards", action="constructor")
    assert user.paths(CARDS) == []
    expect(user.page.locator(".rx-chip")).to_have_text("Action: constructor ×")


def test_facets_narrow_code(user, sample):
    user.explore(mode="code", q="initial_effect", type="Trap")
    assert [path.partition("#")[0] for path in user.paths(".rx-line")] == card_paths(sample, "type = 'Trap'")


def test_a_run_of_keystrokes_is_one_step_back(user):
    user.explore(mode="cards", q="storm")
    user.page.locator(BOX).press("End")
    user.page.keyboard.type("roost eye")
    assert user.settle() == "1 card"
    user.page.click("[data-mode=code]")
    user.is_at("explorer/?mode=code&q=stormroost+eye")
    user.page.go_back()
    user.page.go_back()
    expect(user.page.locator(BOX)).to_have_value("storm")


def test_nonsense_in_the_url_is_harmless(user):
    assert user.explore(mode="constructor", page="999").endswith("page 2 of 2")
    assert user.explore(mode="cards", page="-1", helper="__proto__") == "0 cards"
    user.page.click(".rx-chip")
    assert user.settle().endswith("page 1 of 2")


def test_bad_and_endless_regular_expressions_are_explained(user):
    user.explore(mode="code", q="(", regex=1)
    expect(user.page.get_by_role("alert")).to_contain_text("not a valid regular expression")
    user.page.fill(BOX, r"(.*.*)*\x00")
    expect(user.page.get_by_role("alert")).to_contain_text("stopped after")
    user.page.fill(BOX, "Understudy")
    assert user.settle() == "1 line in 1 script"


def test_a_second_click_undoes_the_first(user):
    user.explore(mode="cards")
    for facet in "type", "action", "race", "helper":
        box = user.page.locator(f"[data-facet={facet}] input[type=checkbox]").nth(3)
        box.scroll_into_view_if_needed()
        value, place = box.get_attribute("value"), box.bounding_box()
        for chosen in {facet: value}, {}:
            user.page.mouse.click(place["x"] + 4, place["y"] + 4)
            user.settle()
            user.is_at("explorer/?" + urlencode({"mode": "cards"} | chosen))


def test_the_helper_facet_opens_on_helpers_that_do_something(user):
    user.explore(mode="cards")
    first = user.page.locator("[data-facet=helper] label span").all_text_contents()
    assert "RD.AttachAtkDef" in first
    assert not [name for name in first if name.startswith(("Effect.", "Card.", "GetID", "aux."))]
