import random

import pytest

from arcadegames.engine.geometry import Point
from arcadegames.games.candy_rush.distances import Distances
from arcadegames.games.candy_rush.level import Cave
from tests.support.levels import complaints, drawn_mine, mine, verdict

BOTH = "Hero (player 1) and Hero (player 2)"
TUNNEL = """
    c..............
    ##############.
    ...............
    .##############
    ...............
    ##############.
    ...............
    .##############
    ...............
    #######.#######
    ......1.2......
"""


def barrier(gap, at=286):
    return [(0, 200, at, 30), (at + gap, 200, 600, 30)]


@pytest.mark.parametrize("gap", [27, 24, 10])
def test_a_candy_behind_a_gap_narrower_than_a_hero_is_caught(gap):
    assert complaints(mine(walls=barrier(gap))) == [
        f"unwinnable: Candy is cut off from {BOTH}; the way narrows to {gap} px, and a hero is 28"
    ]


@pytest.mark.parametrize("at", [286, 146, 226, 291.37, 0, 572])
@pytest.mark.parametrize("speed", [60.0, 300.0, 1200.0])
def test_a_gap_of_exactly_a_heros_size_passes(at, speed):
    said = verdict(mine(walls=barrier(28, at), speed=speed, candy_speed=0.0))
    assert "clears the mine" in said.proof.summary


@pytest.mark.parametrize(("gap", "passes"), [(28, True), (27, False), (0, False)])
def test_a_diagonal_pinch_must_fit_a_square_hero(gap, passes):
    walls = [(0, 200 + gap, 280, 40), (280 + gap, 160, 400, 40)]
    assert bool(verdict(mine(walls=walls, candy_speed=0.0)).proof) == passes


def test_a_walled_in_hero_is_caught():
    level = mine([(200, 100), (400, 100)], [(440, 300, 10, 100), (440, 300, 160, 10)])
    assert complaints(level) == [
        "unwinnable: Hero (player 2) is walled in: it cannot reach Candy or any other candy"
    ]


def test_a_pocket_of_candies_is_one_finding():
    level = mine([(300, 100), (20, 20), (60, 20), (60, 60)], [(100, 0, 10, 110), (0, 100, 110, 10)])
    assert complaints(level) == [f"unwinnable: Candy is cut off from {BOTH}, as are 2 others near it"]


@pytest.mark.parametrize(("depth", "passes"), [(19, True), (21, False)])
def test_a_candy_in_a_niche_passes_if_a_hero_can_touch_it_from_outside(depth, passes):
    walls = [(0, 0, 288, depth + 10), (312, 0, 288, depth + 10)]
    assert bool(verdict(mine([(300, 20)], walls, candy_speed=0.0)).proof) == passes


@pytest.mark.parametrize(("y", "passes"), [(90, True), (30, False)])
def test_a_cave_in_the_rock_passes_unless_it_opens_into_a_sealed_chamber(y, passes):
    level = mine([], [(0, 25, 600, 80)], caves=(Cave(at=Point(300, y), count=3, interval=0.2),))
    assert complaints(level) == ([] if passes else [f"unwinnable: Cave is cut off from {BOTH}"])


@pytest.mark.parametrize(("cell", "speed"), [(40, 300.0), (28, 300.0), (29, 600.0), (32, 1200.0)])
def test_a_long_winding_tunnel_passes(cell, speed):
    said = verdict(drawn_mine(TUNNEL, cell, speed))
    assert "clears the mine" in said.proof.summary and not said.findings


def test_a_tunnel_that_poison_blocks_in_most_deals_passes():
    assert verdict(drawn_mine("1.2............." + "c." * 15, speed=120.0, candy_speed=0.0)).proof


def maze(dice, size=6):
    """Corridors with no loops, two heroes and three candies."""
    rows = [["#"] * (2 * size - 1) for _ in range(2 * size - 1)]

    def dig(x, y):
        rows[y][x] = "."
        for dx, dy in dice.sample([(1, 0), (-1, 0), (0, 1), (0, -1)], 4):
            if {x + 2 * dx, y + 2 * dy} <= set(range(len(rows))) and rows[y + 2 * dy][x + 2 * dx] == "#":
                rows[y + dy][x + dx] = "."
                dig(x + 2 * dx, y + 2 * dy)

    dig(0, 0)
    for mark, place in zip("12ccc", dice.sample(range(size * size), 5), strict=True):
        rows[place // size * 2][place % size * 2] = mark
    return " ".join(map("".join, rows))


@pytest.mark.parametrize("seed", range(12))
def test_a_bot_clears_a_random_maze(seed):
    dice = random.Random(seed)
    level = drawn_mine(maze(dice), dice.choice([28, 29, 32, 40]), dice.choice([300.0, 600.0, 777.0]))
    assert "clears the mine" in verdict(level).proof.summary


def test_a_search_that_gives_up_says_so_and_is_no_proof():
    assert complaints(mine(speed=1.0, candy_speed=0.0, time_limit=1.0)) == [
        "unwinnable: the search gave up: every candy can be reached, but a bot won none of 24 rounds"
    ]


@pytest.mark.parametrize(("far", "unfair"), [(245, False), (255, True)])
def test_one_seat_may_walk_a_quarter_farther(far, unfair):
    level = mine([(300, 280)], heroes=((100, 280), (300 + far, 280)))
    warning = f"unfair: player 2 walks {far} px to the average candy, and player 1 only 200 px"
    assert complaints(level) == [warning] * unfair


def test_fairness_counts_the_way_round_walls():
    (warning,) = complaints(mine([(300, 280)], [(200, 60, 10, 340)]))
    assert warning.startswith("unfair: player 1 walks 6")


@pytest.mark.parametrize("seed", range(10))
def test_walks_in_a_mirrored_mine_measure_alike_from_both_sides(seed):
    dice = random.Random(seed)
    half = [[dice.randint(*span) for span in ((0, 280), (60, 260), (5, 70), (5, 60))] for _ in range(5)]
    level = mine(walls=[*half, *((600 - x - width, y, width, height) for x, y, width, height in half)])
    goal = Point(300, 20)
    left, right = (
        Distances(level.routes, hero.at, spacing=20).to(goal, level.hero_floor.room_at(*goal))
        for hero in level.heroes
    )
    assert left == pytest.approx(right, rel=0.03)
