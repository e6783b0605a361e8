"""Gusts, moving obstacles and solid shapes, in the rules and in the test for symmetry."""

import math
from collections import Counter
from dataclasses import replace

import pytest

from arcadegames import Input
from arcadegames.engine.geometry import Point, Polyline
from arcadegames.games.fruit_jam.events import Bounced, WindChanged
from arcadegames.games.fruit_jam.pieces.flag import Flag
from arcadegames.games.fruit_jam.pieces.obstacle import Obstacle
from arcadegames.games.fruit_jam.pieces.pickup import Pickup
from arcadegames.games.fruit_jam.world.projectiles import Item, Kind
from arcadegames.games.fruit_jam.world.symmetry import is_mirrored
from arcadegames.games.fruit_jam.world.weather import WARNING_TICKS
from tests.support.levels import beach, hold, of_type, slab, start


def line(*points, closed=False):
    return Polyline(tuple(Point(*point) for point in points), closed)


def flipped(outline):
    return line(*((1200 - x, y) for x, y in outline.points), closed=outline.closed)


def put(round_, at, velocity=(0, 0), kind=Kind.APPLE, spin=0):
    return round_.arena.launch(Item(kind, spin), 0, 0, round_.tick, Point(*at), velocity)


CUP = line(
    (500, 300),
    (520, 300),
    (520, 480),
    (680, 480),
    (680, 300),
    (700, 300),
    (700, 500),
    (500, 500),
    closed=True,
)
LOOP = line((400, 200), (500, 200), (500, 300), closed=True)


@pytest.mark.parametrize("seed", range(4))
def test_a_round_starts_calm_and_each_gust_is_followed_by_its_opposite(seed):
    round_ = start(beach(gust=100.0, gust_every=3.0), seed)
    spells = [round_.weather.gust(1), *(event.gust for event in of_type(WindChanged, hold(round_, 9 * 180)))]
    assert Counter(spells) == dict.fromkeys((0, 50, -50, 100, -100), 2)
    assert spells[::5] == [0, 0]
    assert [spells[n] + spells[n + 1] for n in (1, 3, 6, 8)] == [0] * 4


def test_the_gusts_differ_from_deal_to_deal_and_none_blow_unless_the_map_asks():
    assert len({start(beach(gust=100.0), seed).weather.gust(500) for seed in range(40)}) == 4
    assert hold(start(beach()), 1000) == []


def test_a_throw_keeps_the_wind_that_it_left_in():
    round_ = start(beach(gust=100.0, gust_every=3.0, wind=20.0))
    hold(round_, 340)
    gust = round_.weather.gust(341)
    left, right = (event.projectile for event in hold(round_, 1, Input.THROW, Input.THROW))
    before = left.vx, right.vx
    assert of_type(WindChanged, hold(round_, 30)) == [WindChanged(-gust)]
    assert (left.vx - before[0], right.vx - before[1]) == pytest.approx([(gust + 20) / 2] * 2)


def test_the_flag_tells_of_a_change_two_seconds_ahead_and_no_sooner():
    weather = start(beach(gust=100.0)).weather
    assert weather.forecast(480 - WARNING_TICKS - 1, 500) == 0 != weather.forecast(480 - WARNING_TICKS, 500)


@pytest.mark.parametrize(
    ("values", "corner"),
    [
        ({"sway": 50.0}, (500, 250)),
        ({"sway": -50.0}, (500, 350)),
        ({"spin": 90.0}, (560, 260)),
        ({"path": line((550, 310), (900, 310))}, (620, 300)),
        ({"path": line((0, 0), (1000, 0)), "speed": -100.0}, (400, 300)),
        ({"path": line((550, 310), (600, 310)), "speed": 80.0, "sway": 50.0, "spin": 180.0}, (620, 270)),
    ],
)
def test_an_obstacle_starts_where_it_is_drawn_and_moves_as_told(values, corner):
    (motion,) = beach(slab(500, 300, 100, 20, **values)).layout().moving
    assert [motion.placed(tick)[0].points[0] for tick in (0, 60)] == [(500, 300), pytest.approx(corner)]
    assert all(
        motion.sweep.grown(1e-6).holds(*at) for tick in range(300) for at in motion.placed(tick)[0].points
    )


@pytest.mark.parametrize("wait", [0, 480])
def test_a_moving_obstacle_bats_what_it_meets_however_long_nothing_was_near(wait):
    bat = slab(400, 200, 20, 200, bounce=1.0, path=line((410, 0), (810, 0)), speed=200.0)
    round_ = start(beach(bat, gravity=10.0))
    hold(round_, wait)
    projectile = put(round_, (600, 300))
    hold(round_, 47)
    assert projectile.vx == 0
    hold(round_, 6)
    assert 370 < projectile.vx <= 400


@pytest.mark.parametrize(("spin", "upward"), [(120.0, False), (-120.0, True)])
def test_a_spinning_obstacle_strikes_the_way_that_it_turns(spin, upward):
    round_ = start(beach(slab(450, 290, 300, 20, spin=spin), gravity=10.0))
    above, below = put(round_, (720, 240)), put(round_, (720, 360))
    hold(round_, 20)
    assert (above.vy < -100, below.vy > 100) == (upward, not upward)


@pytest.mark.parametrize("kind", Kind)
def test_nothing_tunnels_through_a_fast_obstacle_or_a_solid_line(kind):
    wall = line((600, -900), (600, 800))
    charging = Obstacle(points=wall.points, closed=False, path=line((600, 0), (-900, 0)), speed=2000.0)
    for level in (beach(charging), beach(solid_shapes=(wall,))):
        for offset in range(0, 60, 4):
            round_ = start(level)
            projectile = put(round_, (400 + offset, 200), (1800, 0), kind, spin=offset / 5 - 7)
            assert of_type(Bounced, hold(round_, 8)) and projectile.vx < 0


def test_a_concave_solid_is_taken_exactly():
    round_ = start(beach(solid_shapes=(CUP,)))
    projectile = put(round_, (600, 200))
    hold(round_, 600)
    assert projectile.at == pytest.approx((600, 480 - 18), abs=0.5)


def test_a_solid_slope_is_no_box():
    round_ = start(beach(solid_shapes=(line((500, 300), (700, 500), (500, 500), closed=True),)))
    projectile = put(round_, (600, 200))
    hold(round_, 45)
    assert projectile.vx > 200 and projectile.at.y > 400 - 18 * math.sqrt(2)


def pair(left, right):
    return beach(slab(380, 190, 40, 20, **left), slab(780, 190, 40, 20, **right))


@pytest.mark.parametrize(
    ("level", "mirrored"),
    [
        (beach(slab(580, 200, 40, 40, sway=50.0)), True),
        (beach(slab(580, 200, 40, 40, spin=50.0)), False),
        (beach(slab(580, 200, 40, 40, path=line((400, 0), (800, 0)))), False),
        (beach(slab(580, 200, 40, 40, path=line((600, 0), (600, 400)))), True),
        (pair({"spin": 50.0}, {"spin": -50.0}), True),
        (pair({"spin": 50.0}, {"spin": 50.0}), False),
        (pair({"sway": 50.0}, {"sway": -50.0}), False),
        (pair({"path": LOOP}, {"path": flipped(LOOP)}), True),
        (pair({"path": LOOP}, {"path": line(*flipped(LOOP).points[::-1], closed=True)}), False),
        (pair({"path": LOOP}, {"path": flipped(LOOP), "speed": -120.0}), False),
        (beach(solid_shapes=(CUP, LOOP, flipped(LOOP))), True),
        (beach(solid_shapes=(LOOP,)), False),
        (beach(Obstacle(points=line((500, 0), (500, 99), (700, 0), (700, 99)).points, closed=False)), False),
        (beach(flags=(Flag(at=Point(100, 100)),)), True),
        (beach(pickups=(Pickup(at=Point(600, 100)),)), True),
        (beach(pickups=(Pickup(at=Point(100, 100)),)), False),
        (beach(wind=1.0), False),
    ],
)
def test_a_beach_is_its_own_mirror_image_only_if_its_movements_are(level, mirrored):
    for each in (level, replace(level, gust=50.0)):
        assert is_mirrored(each, each.layout()) == mirrored
