from explorer.site.build import build_site

CONTRACT = """\
format: 1
helpers:
  RushDuel.Draw:
    summary: Our own words.
    params: [{name: player}, {name: count}]
"""


def test_a_users_contract_is_not_called_model_written(index_of, tmp_path):
    (tmp_path / "contracts").mkdir()
    (tmp_path / "contracts" / "own.yaml").write_text(CONTRACT)
    (tmp_path / "rush-explorer.toml").write_text('contracts = ["contracts"]')
    index = index_of("RD.Draw(0,1)", config=str(tmp_path / "rush-explorer.toml"))
    assert index.rows("SELECT helper FROM helpers WHERE own_contract") == [("RD.Draw",)]
    build_site(index.path, tmp_path / "site")
    own, bundled = (
        (tmp_path / "site" / "helpers" / name / "index.html").read_text(encoding="utf-8")
        for name in ("RD.Draw", "RD.AttachAtkDef")
    )
    assert "contract: written for this corpus" in own
    assert "contract: model-written" in bundled
