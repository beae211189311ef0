import random

import pytest

from explorer.model.errors import ExplorerError
from explorer.sources.load import load_cards, load_corpus
from tests.sources.source_files import recipe, write_cdb, write_pack


@pytest.mark.parametrize("name", ["a.cdb", "a.ypk"])
def test_random_damage_is_read_or_refused_in_one_line(project, name):
    database = write_cdb(project / "a.cdb", {n: {"name": "卡", "type": 33} for n in range(1, 9)})
    write_pack(project / "a.ypk", {"script/c1.lua": "x = 1\n" * 9, "卡.cdb": database.read_bytes()})
    whole = (project / name).read_bytes()
    in_use = [position for position, byte in enumerate(whole) if byte]
    chance = random.Random(1)
    refusals = []
    for _ in range(300):
        damaged = bytearray(whole)
        for position in chance.sample(in_use, 2):
            damaged[position] = chance.randrange(256)
        (project / name).write_bytes(damaged)
        try:
            load_corpus(recipe(name))
            load_cards(recipe(name))
        except ExplorerError as error:
            refusals.append(str(error))
    assert refusals
    assert all(name in message and "\n" not in message for message in refusals)
