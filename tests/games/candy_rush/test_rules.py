import math
from collections import Counter
from dataclasses import replace

import pytest

from arcadegames import Input, load_level
from arcadegames.engine.geometry import Box, Point
from arcadegames.files import BUNDLED_MAPS
from arcadegames.games.candy_rush.events import Ate, Opened, Poisoned, Released
from arcadegames.games.candy_rush.pieces.candy_field import CandyField
from arcadegames.games.candy_rush.pieces.cave import Cave
from arcadegames.games.candy_rush.world.sizes import touches
from arcadegames.wiring.events import Came
from tests.support.levels import NONE, area, hold, mine, of_type, start
from tests.support.mines import laid_out

UP, DOWN, LEFT, RIGHT = Input.UP, Input.DOWN, Input.LEFT, Input.RIGHT
GRID = [(100 + 200 * column, 100 + 200 * row) for row in range(3) for column in range(6)]


@pytest.fixture(scope="module")
def classic():
    return load_level(BUNDLED_MAPS / "candy-rush/02-classic.tmx")


@pytest.mark.parametrize("keys", [UP, LEFT, RIGHT, UP | LEFT, UP | RIGHT])
def test_a_hero_walks_300_px_a_second_also_on_diagonals(keys):
    round_ = laid_out([(20, 20)], heroes=((300, 360), (300, 360)))
    hold(round_, 30, keys, keys)
    assert [math.dist(hero.at, hero.spawn) for hero in round_.heroes] == pytest.approx([150, 150])


def test_opposite_keys_cancel():
    round_ = start(mine())
    hold(round_, 10, LEFT | RIGHT, UP | DOWN | LEFT)
    assert [hero.at for hero in round_.heroes] == [(100, 360), (450, 360)]


@pytest.mark.parametrize("speed", [300.0, 1200.0])
def test_a_thin_wall_and_the_maps_edge_stop_a_hero_28_px_square(speed):
    round_ = laid_out([(300, 20)], walls=[(200, 200, 1, 200)], speed=speed)
    hold(round_, 60, RIGHT, RIGHT | DOWN)
    assert [*round_.heroes[0].at, *round_.heroes[1].at] == pytest.approx([186, 360, 586, 386])


def test_heroes_pass_through_each_other():
    round_ = laid_out([(300, 20)])
    hold(round_, 80, RIGHT, LEFT)
    assert [hero.at for hero in round_.heroes] == [(500, 360), (100, 360)]


@pytest.mark.parametrize(("gap", "fits"), [(40, True), (28, True), (27.9, False)])
@pytest.mark.parametrize("off_centre", [-15, 0, 7.3])
def test_a_hero_slides_round_a_corner_into_a_corridor_that_fits(gap, fits, off_centre):
    left = 100 + off_centre - gap / 2
    round_ = laid_out([(300, 20)], walls=[(0, 200, left, 80), (left + gap, 200, 400, 80)])
    hold(round_, 50, UP)
    assert (round_.heroes[0].at.y < 200) == fits


@pytest.mark.parametrize(("keys", "row"), [(UP, 0), (RIGHT, 1), (DOWN, 2), (LEFT, 3)])
def test_the_rows_face_up_right_down_and_left(keys, row):
    round_ = start(mine())
    hold(round_, 1, keys)
    assert round_.heroes[0].facing == row


def test_a_candy_is_20_px_across():
    assert touches((0, 0), 23.9, 0) and not touches((0, 0), 24, 0)
    assert touches((0, 0), 21, 21) and not touches((0, 0), 21.2, 21.2)


def test_candies_start_within_120_px_a_second_on_each_axis(classic):
    candies = [candy for seed in range(20) for candy in start(classic, seed).candies]
    for speeds in ([candy.vx * 60 for candy in candies], [candy.vy * 60 for candy in candies]):
        assert -120 <= min(speeds) < -110 and 110 < max(speeds) <= 120


@pytest.mark.parametrize("candy_speed", [120.0, 1200.0])
def test_candies_bounce_off_walls_and_the_fields_edges_at_the_same_speed(candy_speed):
    field = CandyField(box=area(50, 50, 500, 100))
    round_ = start(mine([(100, 100)] * 8, [(200, 0, 1, 200)], fields=(field,), candy_speed=candy_speed))
    speeds = [(abs(candy.vx), abs(candy.vy)) for candy in round_.candies]
    places = []
    for _ in range(400):
        hold(round_, 1)
        places += ((candy.x, candy.y) for candy in round_.candies)
    assert Box.around(places) == pytest.approx((60, 60, 190, 140), abs=1e-3)
    assert [(abs(candy.vx), abs(candy.vy)) for candy in round_.candies] == speeds


def test_any_of_the_six_colours_can_be_the_edible_one(classic):
    assert {start(classic, seed).edible for seed in range(60)} == set(range(6))


@pytest.mark.parametrize("colors", [1, 3, 6])
def test_a_deal_uses_as_many_colours_as_the_map_says(colors):
    assert len({candy.color for candy in start(mine([(300, 100)] * 80, colors=colors)).candies}) == colors


@pytest.mark.parametrize("count", [1, 2, 3, 4, 18])
def test_every_deal_has_three_edible_candies_or_all_if_there_are_fewer(count):
    rounds = [start(mine([(300, 100)] * count), seed) for seed in range(50)]
    edible = [sum(candy.color == each.edible for candy in each.candies) for each in rounds]
    assert min(edible) == min(count, 3)
    assert edible == [each.edible_left for each in rounds]


def test_an_edible_candy_scores_one():
    round_ = laid_out([(500, 280), (20, 20)])
    assert hold(round_, 20, NONE, UP) == [Ate(1, Point(500, 280), round_.edible)]
    assert (round_.scores, len(round_.candies), round_.finished) == ([0, 1], 1, False)


@pytest.mark.parametrize(("xs", "scores"), [((290, 311), [1, 0]), ((289, 310), [0, 1])])
def test_the_nearer_hero_gets_a_candy_that_both_touch(xs, scores):
    round_ = laid_out([(300, 100)], heroes=[(x, 100) for x in xs])
    hold(round_, 1)
    assert round_.scores == scores


def test_a_seeded_coin_settles_an_exact_tie():
    def winner(seed):
        round_ = laid_out([(300, 100)], seed=seed, heroes=((290, 100), (310, 100)))
        hold(round_, 1)
        return round_.winner

    winners = list(map(winner, range(200)))
    assert winners == list(map(winner, range(200)))
    assert all(80 < Counter(winners)[player] < 120 for player in (1, 2))


def test_poison_sends_the_hero_home_keeps_the_score_and_floats_on():
    round_ = laid_out([(100, 280), (20, 20)], poison=[(100, 200)])
    assert of_type(Poisoned, hold(round_, 28, UP)) == [Poisoned(0, Point(100, 220))]
    assert (round_.heroes[0].at, round_.scores, len(round_.candies)) == ((100, 360), [1, 0], 2)


def test_a_respawned_hero_is_safe_for_a_second():
    round_ = laid_out([(20, 20)], poison=[(100, 200)], heroes=((100, 200), (500, 360)))
    assert [tick for tick in range(1, 130) if hold(round_, 1)] == [1, 62, 123]


def test_one_poison_kills_both_heroes_on_one_tick_and_they_still_eat():
    round_ = laid_out([(270, 100), (20, 20)], poison=[(300, 100)], heroes=((290, 100), (310, 100)))
    assert [event.seat for event in of_type(Poisoned, hold(round_, 1))] == [0, 1]
    assert round_.scores == [1, 0]


@pytest.mark.parametrize(("xs", "winner"), [((100, 100, 500), 1), ((100, 500, 500), 2), ((100, 500), None)])
def test_the_higher_score_wins_when_the_last_edible_candy_is_eaten(xs, winner):
    round_ = laid_out([(x, 280) for x in xs], poison=[(20, 20)])
    hold(round_, 30, UP, UP)
    assert (round_.finished, round_.tick, round_.winner, round_.timed_out) == (True, 12, winner, False)


def test_the_higher_score_wins_at_the_time_limit():
    round_ = laid_out([(500, 280), (20, 20)], time_limit=1.0)
    hold(round_, 100, NONE, UP)
    assert (round_.tick, round_.winner, round_.timed_out) == (60, 2, True)


def test_a_cave_in_the_rock_lets_candies_out_one_by_one_at_the_nearest_free_place():
    cave = Cave(at=Point(300, 30), count=3, interval=0.5)
    round_ = start(mine([], [(0, 0, 600, 60)], caves=(cave,), candy_speed=0.0))
    released = {tick: events for tick in range(1, 200) if (events := hold(round_, 1))}
    assert list(released) == [30, 60, 90]
    assert released[30] == [Released(pytest.approx((300, 70)))]


def test_a_round_waits_for_the_candies_that_a_cave_still_holds():
    cave = Cave(at=Point(100, 280), count=2, interval=1.0)
    round_ = start(mine([], heroes=((100, 280), (500, 360)), caves=(cave,), candy_speed=0.0))
    hold(round_, 200)
    assert (round_.tick, round_.scores) == (121, [2, 0])


def test_a_cave_is_shut_until_its_enter_at():
    cave = Cave(at=Point(300, 100), count=2, interval=0.5, enter_at=2.0)
    round_ = start(mine([], caves=(cave,), candy_speed=0.0))
    happened = {tick: events for tick in range(1, 200) if (events := hold(round_, 1))}
    assert happened == {
        120: [Came(cave.schedule), Opened(cave.at)],
        150: [Released(cave.at)],
        180: [Released(cave.at)],
    }


def test_the_share_of_a_round_with_edible_candy_on_screen():
    round_ = start(mine([], caves=(Cave(at=Point(300, 100), count=1, interval=3.0),), time_limit=4.0))
    hold(round_, 240)
    assert list(round_.metrics().values()) == [pytest.approx(0.25, abs=0.01)]


def test_the_classic_mine(classic):
    assert (classic.width, classic.height, classic.time_limit) == (1200, 800, 300)
    assert sorted(candy.at for candy in classic.candies) == sorted(GRID)
    assert (classic.seats, classic.max_seats, classic.dash, classic.tie_break) == (2, 4, False, False)
    assert classic.field == (0, 0, 1200, 600)
    assert [(hero.at.x, hero.at.y > 600, hero.speed) for hero in classic.heroes[:2]] == [
        (300, True, 300),
        (900, True, 300),
    ]
    assert all(
        sign.at.x == 600 and sign.at.y > 700
        for sign in (classic.indicator, replace(classic, indicators=()).indicator)
    )
