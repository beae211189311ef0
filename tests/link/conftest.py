import pytest


class Script:
    """A card's index, asked in few words."""

    def __init__(self, index):
        self.rows = index.rows

    def calls(self, columns, where="kind = 'call'"):
        return self.select(
            f"{columns} FROM callsites WHERE card_id AND helper IS NOT 'GetID' AND {where} ORDER BY call_id"
        )

    def arguments(self, helper, columns="param, state, value"):
        return self.select(f"{columns} FROM arguments WHERE card_id AND helper = '{helper}' ORDER BY call_id, position")

    def effects(self, columns):
        return self.select(f"{columns} FROM effects ORDER BY effect_id")

    def seen(self, columns="value"):
        """The argument of each `Debug.Message`."""
        where = "card_id AND helper = 'Debug.Message' AND state != 'omitted'"
        return self.select(f"{columns} FROM arguments WHERE {where} ORDER BY call_id, position")

    def select(self, query):
        return [row if len(row) > 1 else row[0] for row in self.rows(f"SELECT {query}")]


@pytest.fixture
def script(index_of):
    """Index a card from its top level and the body of `initial_effect`. `see` is short for `Debug.Message`."""

    def make(body="", top="", files=None, head="local cm,m=GetID()", **recipe):
        text = f"{head}\n{top}\n" + (f"function cm.initial_effect(c)\n{body}\nend" if body else "")
        return Script(index_of({"c100001.lua": text.replace("see(", "Debug.Message("), **(files or {})}, **recipe))

    return make
