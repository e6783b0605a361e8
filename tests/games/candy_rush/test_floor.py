"""The floor gives the answers of a plain scan of the walls, however many overlap."""

import math
import random

import pytest

from arcadegames.engine.geometry import Box
from arcadegames.games.candy_rush.world.floor import Floor
from tests.support.levels import area


@pytest.mark.parametrize("seed", range(4))
def test_a_floor_of_many_overlapping_walls(seed):
    dice = random.Random(seed)
    walls = [area(n / 2 - 60, 100 + n * 0.7, 300, 90) for n in range(120)]
    walls += [
        area(dice.uniform(0, 700), dice.uniform(0, 700), *dice.sample([2, 5, 300], 2)) for _ in range(30)
    ]
    floor, grown = Floor(area(0, 0, 800, 800), walls, 28), [wall.grown(14) for wall in walls]
    places = [(dice.uniform(14, 786), dice.uniform(14, 786)) for _ in range(150)]
    free = [at for at in places if not any(wall.holds(*at) for wall in grown)]
    assert [at for at in places if floor.room_at(*at)] == free != places
    for at in places[:30]:
        assert math.dist(floor.nearest(*at), at) <= min(math.dist(each, at) for each in free)
    for x, y in free:
        to = x + dice.uniform(-20, 20), y + dice.uniform(-20, 20)
        assert floor.is_clear((x, y), to) != any(map(Box.around([(x, y), to]).overlaps, grown))
        pushed = floor.push(x, y, to[0] - x, to[1] - y)
        assert not any(wall.grown(-0.01).holds(*pushed) for wall in grown)
