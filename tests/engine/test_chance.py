import copy

import pytest

from arcadegames.engine.chance import Chance


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy])
def test_a_copy_draws_the_same_numbers_and_leaves_the_original_alone(copied):
    original = Chance(1, "deal")
    twin = copied(original)
    assert [twin.below(1000) for _ in range(5)] == [original.below(1000) for _ in range(5)]
