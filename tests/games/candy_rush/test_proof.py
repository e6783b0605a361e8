import random
from dataclasses import replace

import pytest

from arcadegames import Input
from arcadegames.engine.bot import Strength
from arcadegames.engine.findings import errors
from arcadegames.engine.geometry import Point
from arcadegames.games import CANDY_RUSH
from arcadegames.games.candy_rush.pieces.cave import Cave
from arcadegames.games.candy_rush.proof.distances import Distances
from tests.support.levels import area, complaints, drawn_mine, mine, start, verdict
from tests.support.mines import FOUR, belt, cart, tunnel_pair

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
    assert complaints(mine(walls=barrier(gap), candy_speed=0.0)) == [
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


def test_a_pocket_of_candies_is_one_finding():
    level = mine([(300, 100), (20, 20), (60, 20), (60, 60)], [(100, 0, 10, 110), (0, 100, 110, 10)])
    assert complaints(level) == [f"cut-off: Candy is cut off from {BOTH}, as are 2 others near it"]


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
    assert verdict(
        drawn_mine("1.2............." + "c." * 15, speed=120.0, candy_speed=0.0, time_limit=6.0)
    ).proof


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


def test_candy_that_floats_out_of_a_slot_too_narrow_for_a_hero_passes():
    slot = mine([], [(200, 0, 88, 120), (312, 0, 88, 120)], caves=(Cave(at=Point(300, 20), count=4),))
    assert complaints(slot) == []
    assert complaints(replace(slot, candy_speed=0.0))[0].startswith("unwinnable: Cave is cut off")
    (note,) = complaints(replace(slot, candy_speed=30.0, time_limit=16.0, colors=1))
    assert note.startswith("depends-on-deal: in ") and note.endswith("hard bots did not clear the mine")


def test_two_chambers_pass_if_each_hero_has_candy():
    caves = tuple(Cave(at=Point(x, 100), count=9, interval=0.2) for x in (150, 450))
    level = mine([], [(290, 0, 20, 400)], caves=caves, colors=2)
    said = verdict(level)
    assert "clears the mine" in said.proof.summary and not said.findings
    assert complaints(replace(level, caves=(caves[0], replace(caves[1], count=2)))) == [
        "unfair: player 1 can reach 9 candies, and player 2 only 2",
        "depends-on-deal: in 25% of 1,000 deals, Hero (player 2) can reach no edible candy",
    ]


def test_a_cave_that_never_empties_is_won_only_by_a_lead_and_only_on_some_deals():
    level = mine([], caves=(Cave(at=Point(300, 100), count=12, interval=4.0),), time_limit=7.0)
    assert verdict(level).proof.summary.endswith("a bot leads when time is up")
    assert complaints(level) == [
        "depends-on-deal: in 72% of 1,000 deals, no edible candy comes within reach in the time",
        "cannot-finish: the mine cannot be cleared: Cave takes 48 s to empty, and time is up at 7 s",
    ]


def test_more_candy_than_there_is_time_to_eat():
    level = mine([(x, 20) for x in (20, 300, 580)], candy_speed=0.0, time_limit=1.5)
    assert complaints(level) == [
        "cannot-finish: no bot cleared the mine: the best had 1 edible candy left when time was up"
    ]


def test_a_tunnel_opens_a_sealed_chamber():
    sealed = mine(walls=[(0, 200, 600, 30)], heroes=((250, 360), (350, 360)))
    assert complaints(replace(sealed, tunnels=tunnel_pair((300, 270), (100, 100)))) == []


@pytest.mark.parametrize(
    ("direction", "speed", "passes"), [("down", 200.0, True), ("down", 300.0, False), ("up", 900.0, True)]
)
def test_a_conveyor_that_outruns_a_hero_is_one_way(direction, speed, passes):
    level = mine(conveyors=(belt(direction, 0, 180, 600, 100, speed=speed),), candy_speed=0.0)
    assert bool(verdict(level).proof) == passes


@pytest.mark.parametrize(("swing", "passes"), [(10, False), (250, True)])
def test_a_cart_that_never_leaves_the_only_gap_bars_it(swing, passes):
    patrol = cart((300, 215), (300 + swing, 215))
    level = mine(walls=barrier(40, 280), carts=(patrol,), candy_speed=0.0, time_limit=6.0)
    assert bool(verdict(level).proof) == passes


def test_fairness_covers_each_number_of_seats_and_counts_tunnels():
    level = mine([(300, 40)], heroes=((250, 360), (350, 360), (300, 360), (20, 380)), candy_speed=0.0)
    assert complaints(level) == [
        "unfair: with 4 players, player 4 walks 456 px to the average candy, and player 3 only 320 px"
    ]
    (warning,) = complaints(mine([(300, 40)], tunnels=tunnel_pair((100, 320), (250, 40)), candy_speed=0.0))
    assert warning.startswith("unfair: player 2 walks 403 px")


def test_candy_that_only_a_third_hero_reaches_is_cut_off():
    level = mine([(300, 100), (570, 100)], [(530, 0, 10, 400)], heroes=(*FOUR[:2], (570, 360)))
    assert complaints(level)[-1] == f"cut-off: Candy is cut off from {BOTH}"


def test_more_walls_than_a_proof_takes_are_too_large():
    solids = tuple(area(n % 200, n // 200, 0.5, 0.5) for n in range(20_001))
    (finding,) = CANDY_RUSH.prove(mine(solids=solids)).findings
    assert (finding.rule, finding.message) == (
        "too-large",
        "the walls make 20,001 boxes, past the limit of 20,000 for a proof",
    )


def random_mine(dice):
    """Its candy all comes from one place, since a pocket that nobody can touch is an error by itself."""

    def place():
        return dice.randrange(40, 560), dice.randrange(40, 280)

    def some(make):
        return tuple(make() for _ in range(dice.randrange(2)))

    return mine(
        [],
        [(*place(), *dice.sample([10, 40, 400], 2)) for _ in range(dice.randrange(5))],
        speed=dice.choice([150.0, 300.0]),
        caves=(Cave(at=Point(*place()), count=dice.randint(1, 6), interval=dice.choice([0.2, 2.0])),),
        carts=some(lambda: cart(place(), place())),
        conveyors=some(
            lambda: belt(dice.choice(["down", "left"]), *place(), 200, 60, speed=dice.choice([90.0, 400.0]))
        ),
        tunnels=sum(some(lambda: tunnel_pair(place(), place(), dice.random() < 0.5)), ()),
        candy_speed=dice.choice([0.0, 120.0]),
        dash=dice.random() < 0.5,
        time_limit=dice.choice([3.0, 6.0]),
    )


def test_a_mine_that_bots_win_from_each_seat_is_never_unwinnable():
    def wins(level, seat):
        round_ = start(level, 0)
        bot = CANDY_RUSH.bot(round_, seat, Strength.HARD)
        while not round_.finished and round_.tick < 400:
            round_.step([bot.choose() if each == seat else Input.NONE for each in range(2)])
        return round_.winner == seat + 1

    levels = [level for seed in range(20) if not errors((level := random_mine(random.Random(seed))).check())]
    won = [level for level in levels if wins(level, 0) and wins(level, 1)]
    assert len(won) >= 4
    assert all(verdict(level).proof for level in won)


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
        Distances(hero, spacing=20).to(goal, hero.floor.room_at(*goal)) for hero in start(level).heroes
    )
    assert left == pytest.approx(right, rel=0.03)
