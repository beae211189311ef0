import re

import pytest

from explorer.contracts.files import contract_paths, load_contracts
from explorer.contracts.yaml_files import parse_contract_file
from explorer.resources import ROOT

HELPER = re.compile(r"`((?:RD|aux|Duel|Card|Group|Effect)\.[A-Z]\w+)(?:\([^`]*\))?`")
CONSTANT = re.compile(r"`([A-Z]+_[A-Z0-9_]*[A-Z0-9])`")
FORK_ONLY = {"Duel.LoadScript", "Duel.Exile", "Duel.ReadCard", "Duel.ResetTimeLimit"}
# In the newer Rush library, and not in the pinned one that these tests index.
NEWER_HELPERS = set(re.findall(r"\S+", """
    RD.AddHandToGraveSpecialSummonProcedure RD.AddHealthySummonProcedure RD.AddTurnFlagCounter
    RD.AttachAvoidBattleDamage RD.AttachBattleRedirect RD.AttachCannotBeFusionMaterial
    RD.AttachCannotBeRitualMaterial RD.AttachNoBattleDamage RD.AttachSummonNotChainTrapLimit RD.CheckFusionMaterials
    RD.CheckFusionMaterialsStep RD.CheckUnionEquip RD.ConditionFlipMainPhase RD.ContinuousSummonNotChainTrap
    RD.CostSendHandToDeckTopOrBottom RD.CostSendSelfToExtra RD.CreateCannotActivateSameCodeEffect
    RD.CreateMultiChooseEffect3 RD.EnableUnionFusion RD.GetTurnFlagCounter RD.HandToGraveSpecialSummonCondition
    RD.HandToGraveSpecialSummonOperation RD.HandToGraveSpecialSummonTarget RD.IsAnnounceType RD.IsBaseDefense
    RD.IsCanAttachCannotTrigger RD.IsCanBeRitualMaterial RD.IsCanBeUnionFusionMaterial
    RD.IsCanBeUnionFusionMaterial2 RD.IsCanChangeCode RD.IsFlipMainPhase RD.IsSpecialSummonMainPhase
    RD.RegisterUnionEffect RD.SelectOption RD.SendDeckTopToGraveAndSelect RD.SkipCurrentPhase
    RD.SummonAttackChangeOperation RD.TargetAnnounceType RD.UnionEquip RD.UnionFilter RD.UnionFusionCondition
    RD.UnionFusionMaterialFilter RD.UnionFusionOperation RD.UnionFusionTarget RD.UnionOperation RD.UnionTarget
"""))  # fmt: skip
NEWER_CONSTANTS = set(re.findall(r"\S+", """
    EFFECT_CANNOT_BE_RITUAL_MATERIAL EFFECT_RITUAL_MATERIAL EFFECT_UNION_FUSION_MATERIAL EFFECT_UNION_TARGET
    FLAG_FLIP_MAIN_PHASE FLAG_FLIP_TURN FLAG_MAX_ATTACK_TWICE_NEXT_TURN FLAG_SKIP_MAIN_PHASE HINTMSG_FILP_TURN
    HINTMSG_OPERATE_COUNT
"""))  # fmt: skip


def prose(contract):
    docs = [entry.doc for entry in (*contract.params, *(contract.returns or ()))]
    return " ".join([contract.summary, contract.details, *contract.pitfalls, *docs])


def test_every_file_is_valid_and_no_helper_is_described_twice():
    seen = set()
    for path in contract_paths([ROOT / "explorer" / "contracts" / "data"]):
        file = parse_contract_file(path.read_bytes(), path)
        names = {(file.engine or engine, name) for name in file.helpers for engine in ("ygopro", "edopro")}
        assert not names & seen, path
        seen |= names
    assert len(seen) > 1500


@pytest.mark.parametrize("engine", ["ygopro", "edopro"])
def test_families_and_passed_through_results_exist(engine):
    contracts = load_contracts(engine, [])
    for name, contract in contracts.helpers.items():
        for entry in (*contract.params, *(contract.returns or ())):
            assert set(entry.family) <= contracts.families.keys(), name
        for result in contract.returns or ():
            assert result.result_of in (None, *(param.name for param in contract.params)), name


def test_the_prose_has_no_very_long_sentence_and_no_phrase_that_stops_a_learner(bundled):
    cryptic = re.compile(r"afresh|heeds|waive|on trial|on offer|once attached|the latter|whose effect this is")
    hard = [
        (name, sentence)
        for name, contract in bundled.helpers.items()
        for sentence in re.split(r"(?<=\.)\s+", prose(contract))
        if len(sentence.split()) > 36 or cryptic.search(sentence)
    ]
    assert hard == []


def test_a_function_parameter_says_how_it_is_called(bundled):
    vague = [
        (name, param.name)
        for name, contract in bundled.helpers.items()
        for param in contract.params
        if name.startswith("RD.") and "function" in param.type and not (param.role and param.callback)
    ]
    assert vague == []


def test_every_helper_and_constant_that_is_mentioned_exists(bundled, rush):
    helpers = {*rush.column("SELECT helper FROM helpers"), *NEWER_HELPERS}
    constants = {*rush.column("SELECT name FROM constants"), *NEWER_CONSTANTS}
    fields = " ".join(rush.column("SELECT source FROM scripts WHERE card_id IS NULL"))
    texts = {name: prose(contract) for name, contract in bundled.helpers.items()}
    texts |= {name: entry.doc for name, entry in (bundled.constants | bundled.families).items()}
    missing = {name for contract in bundled.helpers.values() for name in contract.related} - helpers
    for text in texts.values():
        # The library also keeps variables in its tables.
        missing |= {
            name
            for name in set(HELPER.findall(text)) - helpers
            if not re.search(rf"{name.partition('.')[2]} ?=", fields)
        }
        named = set(CONSTANT.findall(text)) - constants - bundled.families.keys()
        missing |= {name for name in named if not any(known.startswith(f"{name}_") for known in constants)}
    assert missing == set()
    assert {name for name, origin in bundled.origins.items() if origin == "library"} <= helpers
    assert bundled.constants.keys() - constants == {"CARDDATA_LEVEL"}  # of another library


def test_what_only_the_newer_library_has_is_described(bundled):
    assert [name for name in NEWER_HELPERS if not bundled.helpers[name].summary] == []
    assert [name for name in NEWER_CONSTANTS if not bundled.constants[name].doc] == []


def test_a_pinned_helper_points_to_no_helper_that_its_library_lacks(bundled, rush):
    pinned = set(rush.column("SELECT helper FROM helpers"))
    assert not pinned & NEWER_HELPERS
    for name in pinned & bundled.helpers.keys():
        contract = bundled.helpers[name]
        assert not NEWER_HELPERS & {*contract.related, *HELPER.findall(prose(contract))}, name


def test_the_engine_is_covered(bundled):
    engine = [name for name, origin in bundled.origins.items() if origin == "engine"]
    with_facts = [name for name in engine if bundled.helpers[name].min_args is not None]
    assert len(set(with_facts) - FORK_ONLY) == 611 and set(with_facts) >= FORK_ONLY
    for name in with_facts:
        contract = bundled.helpers[name]
        assert contract.returns is not None, name
        assert contract.min_args <= len(contract.params) or contract.params[-1].name == "...", name


def test_there_is_a_contract_for_as_many_public_helpers_as_the_pinned_library_has(bundled):
    public = {name for name in bundled.helpers if re.match(r"RD\.[^_]", name)} - NEWER_HELPERS
    assert len(public) == 389
    assert [name for name in public if not bundled.helpers[name].summary] == []


def test_every_public_function_and_every_helper_in_use_is_written(rush):
    public = dict(rush.rows("SELECT helper, contract FROM helpers WHERE helper GLOB 'RD.[^_]*'"))
    assert len(public) == 389 and set(public.values()) == {"written"}
    used = dict(
        rush.rows("SELECT helper, contract FROM helpers WHERE helper IN (SELECT helper FROM callsites WHERE card_id)")
    )
    assert len(used) > 400
    assert [name for name, status in used.items() if status != "written"] == []


def test_every_constant_that_cards_use_is_explained(any_corpus):
    used = "SELECT name FROM constant_uses WHERE card_id"
    query = f"SELECT name FROM constants WHERE coalesce(doc, '') = '' AND name IN ({used})"
    assert any_corpus.column(query) == []


@pytest.mark.parametrize("corpus", ["sample", "rush"])
def test_nothing_is_stale(index_named, corpus):
    index = index_named(corpus)
    assert index.column("SELECT helper FROM helpers WHERE contract = 'stale'") == []
    assert index.value("SELECT contract FROM helpers WHERE helper = 'RD.SelectAndDoAction'") == "written"


def test_library_contracts_are_tied_to_their_functions(bundled):
    loose = [
        name
        for name, contract in bundled.helpers.items()
        if bundled.origins[name] == "library" and not contract.fingerprints
    ]
    assert loose == ["RD.SelectOption"]  # the sample has a version of its own


def test_the_three_fusion_filters_and_the_group_check(bundled):
    for name in ("RD.CreateFusionEffect", "RD.CreateRitualEffect"):
        params = {param.name: param for param in bundled.helpers[name].params}
        roles = [params[key].role for key in ("matfilter", "spfilter", "exfilter", "mat_check")]
        assert roles == ["material", "summon_candidate", "extra_material", "group_check"]
        assert params["operation_action"].callback.args[-2:] == ["materials Group", "summon_card Card"]
    for name in ("RD.ExecuteFusionSummon", "RD.ExecuteRitualSummon"):
        assert [result.type.split("|")[0] for result in bundled.helpers[name].returns] == ["Card", "Group"]


def test_callback_results_pass_through(bundled):
    for name in ("RD.SelectAndDoAction", "RD.CanSelectAndDoAction"):
        contract = bundled.helpers[name]
        assert contract.returns[0].result_of == "action" and contract.acts and contract.prompts


@pytest.mark.parametrize(
    ("helper", "fact"),
    [
        ("RD.CreateFusionEffect", r"add materials to the ordinary pool"),
        ("RD.CreateFusionEffect", r"only after a summon was attempted"),
        ("RD.CreateFusionEffect", r"even when nothing could be summoned"),
        ("RD.CreateFusionEffect", r"EFFECT_CHAIN_MATERIAL"),
        ("RD.CreateFusionEffect", r"[Cc]ancel"),
        ("RD.ExecuteFusionSummon", r"monster comes first here, but last"),
        ("RD.ExecuteRitualSummon", r"monster comes first here, but last"),
        ("RD.CreateRitualEffect", r"_EQUAL.*exact|exact.*_EQUAL"),
        ("RD.CreateRitualEffect", r"_GREATER"),
        ("RD.CreateRitualEffect", r"[Cc]ancel"),
        ("RD.AddFusionProcedure", r"alternative"),
        ("RD.AddFusionProcedure", r"one material.*never finishes"),
        ("RD.AddFusionProcedureRep", r"one material.*never finishes"),
        ("RD.AddFusionProcedureSP", r"one material.*never finishes"),
        ("RD.CreateFusionEffect", r"one material.*never finish"),
        ("RD.RitualSummon", r"global `card`"),
        ("RD.SelectAndDoAction", r"[Ee]xclud|leave out|left out"),
        ("RD.SelectAndDoAction", r"0 .*true"),
        ("RD.CanSelectAndDoAction", r"is not a test"),
        ("RD.CanSelectAndDoAction", r"[Cc]ancel"),
        ("RD.AttachAtkDef", r"[Nn]o (default|automatic) reset|no reset|never expires"),
        ("RD.AttachAtkDef", r"RD.IsCanChangeDef"),
        ("RD.AttachAtkDef", r"immun|unaffected"),
        ("RD.SelectOption", r"position"),
        ("RD.SelectOption", r"[Nn]il"),
    ],
)
def test_a_fact_that_trips_scripters_is_stated(bundled, helper, fact):
    assert re.search(fact, prose(bundled.helpers[helper]))
