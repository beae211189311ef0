def steps(index, card):
    query = "SELECT stage, text, chooses FROM effect_steps WHERE card_id = ? ORDER BY effect_id, step"
    return index.rows(query, card)


def test_what_a_card_does_and_when_the_player_chooses(rush):
    assert steps(rush, 120105011) == [
        ("cost check", "You have a card in your hand (other than this card) that can be sent to the GY as a cost", 0),
        ("cost", "Send 1 card from your hand to the GY", 1),
        ("legality check", "There is a face-up Spellcaster in your Monster Zone", 0),
        ("resolution", "Choose 1 face-up Spellcaster in your Monster Zone", 1),
        ("resolution", "Give the chosen card +1000 ATK until the End Phase", 0),
    ]
    prompts = rush.column("SELECT prompt_value FROM effect_steps WHERE card_id = 120105011 AND prompt_value")
    assert prompts == [120105011 * 16 + 1]


def test_a_fusion_spell(rush):
    rows = steps(rush, 120238024)
    assert rows[0] == ("condition", "There is a face-up Level 7 or higher Dragon in your Monster Zone", 0)
    assert [(stage, text.split(":")[0]) for stage, text, chooses in rows if chooses] == [
        ("resolution", "Choose the Fusion Monster in the Extra Deck"),
        ("resolution", "Choose the materials"),
    ]
    for wanted in ("legality check", "resolution"):
        told = " ".join(text for stage, text, _ in rows if stage == wanted)
        assert (
            "face-up Normal Dragon monsters on your field that can be returned to the Deck" in told
            and "Dragon monsters in your GY" in told
        )
        assert "the number of cards among the group that are on the field is 1" in told
    assert [text for _, text, _ in rows[-6:]] == [
        "Shuffle the Fusion Materials into the Deck",
        "Fusion Summon the monster (face-up)",
        "Last, whether or not anything was Summoned:",
        "If this card's flag is not set on you:",
        "Non-Fusion cards in your Monster Zone cannot attack until the End Phase",
        "Set this card's flag on you until the End Phase",
    ]


def test_each_filter_of_a_fusion_spell_has_its_role(rush):
    roles = dict(rush.rows("SELECT name, role FROM filters WHERE card_id = 120238024"))
    assert [roles[f"cm.{name}"] for name in ("matfilter", "exfilter", "matcheck", "atktg")] == [
        "material",
        "extra_material",
        "group_check",
        "affected",
    ]


def test_one_card_needs_no_ordering(rush):
    assert ("resolution", "Place the chosen card on top of the Deck", 0) in steps(rush, 120238036)
    assert ("resolution", "Place the chosen cards on the bottom of the Deck", 1) in steps(rush, 120150020)


def test_no_template_or_marker_shows_through(rush):
    texts = rush.column(
        "SELECT text FROM effect_steps UNION SELECT summary FROM effects UNION SELECT summary FROM filters"
        " UNION SELECT text FROM filter_terms UNION SELECT summary FROM material_slots"
    )
    prose = ["".join(text.split("`")[::2]) for text in texts]
    assert [text for text in texts if not text or "  " in text or "\ue000" in text] == []
    assert [text for text in prose if any(mark in text for mark in ("{", "}", "<", ">", "(s)", "not ("))] == []


def test_every_effect_that_resolves_has_a_step_for_it(rush):
    silent = rush.rows(
        "SELECT card_id, operation FROM effects e WHERE constructor LIKE 'Effect.%' AND operation IS NOT NULL"
        " AND effect_id NOT IN"
        " (SELECT effect_id FROM effect_steps WHERE stage IN ('resolution', 'procedure', 'continuous'))"
    )
    assert silent == []


def test_a_stat_of_zero_is_not_left_out(rush):
    steps = rush.column("SELECT text FROM effect_steps WHERE card_id = 120183014")
    assert "Set the original stats of the chosen card to 0 ATK until the End Phase" in steps
