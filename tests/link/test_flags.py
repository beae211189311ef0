import random

from explorer.link.flags import names_for
from explorer.link.values import constant
from tests.checks.harness import sample_library


def test_names_can_be_given_back_with_their_nameless_bits():
    library, chance = sample_library().library, random.Random(1)
    for _ in range(200):
        number, nameless = chance.randrange(1, 32), 1 << chance.randrange(40, 50)
        names = names_for(library, constant(number | nameless), ["LOCATION"])
        assert names[-1] == hex(nameless)
        assert names_for(library, constant(number | nameless, names)) == names
        assert names_for(library, constant(number, names)) == names[:-1]
