"""What each of the site's many pages can depend on, so that `build` can keep the pages whose inputs are as before.

Nearly all that a page shows comes from the library, the card data and the scripts that are listed for it here. A page
that starts to show something of other scripts needs them added; `tests/site/test_rebuilding.py` finds what is missing.
"""

from explorer.model.index_format import FIRST_LIBRARY_ID, ID_SPAN
from explorer.queries import site_lists
from explorer.queries.index import Index
from explorer.queries.usages import helper_wordings

Inputs = dict[str, list[object]]  # by the name of a card, helper or constant

_SHARED = (
    "_meta ORDER BY 1",
    "_origin ORDER BY 1",
    "_card ORDER BY 1",
    "_card_text ORDER BY 1, 2",
    "_card_string ORDER BY 1, 2, 3",
    "_finding WHERE finding_id < 0 AND card_id IS NULL ORDER BY 1",
    f"_script WHERE script_id >= {FIRST_LIBRARY_ID} ORDER BY 1",
)
_SCRIPTS_OF_CARDS = """
SELECT card_id, card_id FROM _card
UNION SELECT card_id, script_id FROM _card
UNION SELECT k.card_id, m.card_id FROM _card k JOIN _mention m ON m.mentioned IN (k.card_id, k.alias, k.script_id)
UNION SELECT m.card_id, s.card_id FROM _supported m CROSS JOIN _support s USING (set_id)"""


def shared_inputs(index: Index) -> list[object] | None:
    """Those of every page. None if the index does not say which contracts and code it was made with."""
    if not index.keeps("environment"):
        return None
    environment = index.value("SELECT value FROM _local WHERE key = 'environment'")
    return [
        environment,
        sorted(site_lists.names_in_scripts(index).items()),
        *(index.rows(f"SELECT * FROM {rows}") for rows in _SHARED),
    ]


def card_inputs(index: Index) -> Inputs:
    """A card's own script, the one that it runs, and those that name it or can use it."""
    digests = _script_digests(index)
    query = "SELECT card_id, script, rule, severity, line, col, message FROM _finding"
    for card_id, *finding in index.rows(f"{query} WHERE finding_id < 0 AND card_id NOT NULL ORDER BY finding_id"):
        digests[card_id] = f"{digests.get(card_id)} {finding}"  # it is about the file, and not made from its content
    inputs: Inputs = {}
    for card_id, script_id in index.rows(f"{_SCRIPTS_OF_CARDS} ORDER BY 1, 2"):
        inputs.setdefault(str(card_id), []).append(digests.get(script_id))
    return inputs


def helper_inputs(index: Index) -> Inputs:
    """The scripts that name a helper, and which scripts name each helper that leads to it."""
    query = f"SELECT helper, group_concat(DISTINCT call_id / {ID_SPAN}) FROM _call WHERE helper NOT NULL GROUP BY 1"
    users = {helper: sorted(map(int, scripts.split(","))) for helper, scripts in index.rows(query)}
    digests = _script_digests(index)
    inputs: Inputs = {helper: [[digests[script] for script in scripts]] for helper, scripts in users.items()}
    query = """WITH RECURSIVE leads (start, helper) AS (
          SELECT helper, callee FROM _helper_call UNION SELECT start, callee FROM leads JOIN _helper_call USING (helper)
        ) SELECT * FROM leads ORDER BY 1, 2"""
    for start, helper in index.rows(query):
        inputs.setdefault(helper, []).append(users.get(start))
    return inputs


def constant_inputs(index: Index) -> Inputs:
    uses, receivers = site_lists.constant_uses(index), site_lists.constant_receivers(index)
    wordings = helper_wordings(index)
    return {
        name: [uses.get(name), [*receivers.get(name, {}).items()], wordings.get(name)] for name in {*uses, *receivers}
    }


def _script_digests(index: Index) -> dict[int, str]:
    return dict(index.rows("SELECT script_id, digest FROM _script"))
