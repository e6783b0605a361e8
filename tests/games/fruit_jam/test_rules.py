import itertools
import math
from collections import Counter

import pytest

from arcadegames import Input, load_level
from arcadegames.engine.geometry import Point
from arcadegames.files import BUNDLED_MAPS, find_maps
from arcadegames.games.fruit_jam import GAME
from arcadegames.games.fruit_jam.events import Blocked, Bounced, Caught, Smashed, Threw, Vanished
from arcadegames.games.fruit_jam.pieces.obstacle import Obstacle
from arcadegames.games.fruit_jam.world.catcher import GLIDE_TICKS, Catcher
from arcadegames.games.fruit_jam.world.projectiles import Item, Kind
from tests.games.fruit_jam.beaches import practice
from tests.support.levels import NONE, beach, hold, of_type, slab, start

UP, DOWN, LEFT, RIGHT, THROW = Input.UP, Input.DOWN, Input.LEFT, Input.RIGHT, Input.THROW
APPLE, PEAR, BOTTLE = Kind
ABOVE_LEFT, ABOVE_RIGHT = (120, 380), (1080, 380)


def put(round_, kind, at, velocity=(0, 0), seat=0, spin=0):
    return round_.arena.launch(Item(kind, spin), seat, seat, round_.tick, Point(*at), velocity)


def aims(round_):
    return [(each.sling.degrees(each.aim), round(each.sling.force(each.aim))) for each in round_.players]


@pytest.mark.parametrize(
    ("left", "right", "ends"),
    [
        (NONE, NONE, [(45, 800), (135, 800)]),
        (UP, UP, [(90, 800), (90, 800)]),
        (DOWN, DOWN, [(0, 800), (180, 800)]),
        (RIGHT, LEFT, [(45, 1400), (135, 1400)]),
        (LEFT, RIGHT, [(45, 500), (135, 500)]),
    ],
)
def test_the_keys_sweep_each_aim_to_its_ends(left, right, ends):
    round_ = start(beach())
    hold(round_, 120, left, right)
    assert aims(round_) == ends


@pytest.mark.parametrize("ticks", [1, 7])
def test_a_tap_makes_one_fine_step(ticks):
    round_ = start(beach())
    hold(round_, ticks, UP | RIGHT)
    assert aims(round_)[0] == (45.75, 807)


def test_a_held_key_sweeps_45_degrees_and_400_force_a_second():
    round_ = start(beach())
    hold(round_, 10, UP | RIGHT)
    (angle, force), _ = aims(round_)
    hold(round_, 30, UP | RIGHT)
    assert aims(round_)[0] == (angle + 22.5, force + 200)


def test_a_throw_leaves_the_thrower_along_the_arrow_and_costs_a_point():
    round_ = start(beach())
    left, right = (event.projectile for event in hold(round_, 1, THROW, THROW))
    part = 800 / math.sqrt(2)
    assert (left.was, right.was) == ((220, 690), (980, 690))
    assert [left.vx, left.vy, right.vx, right.vy] == pytest.approx([part, 15 - part, -part, 15 - part])
    assert round_.scores == [-1, -1]


def test_one_throw_a_press():
    assert len(of_type(Threw, hold(start(beach(reload=0.0)), 300, THROW))) == 1


@pytest.mark.parametrize(("values", "apart"), [({}, 120), ({"reload": 0.0}, 2)])
def test_the_next_throw_waits_for_the_reload(values, apart):
    round_ = start(beach(**values))
    events = [event for _ in range(130) for keys in (THROW, NONE) for event in hold(round_, 1, keys)]
    assert [event.projectile.thrown_at for event in of_type(Threw, events)] == list(range(1, 261, apart))


def test_both_players_draw_the_same_random_things_with_random_spin():
    left, right = ([player.let_go() for _ in range(300)] for player in start(beach(), 5).players)
    assert left == right != [start(beach(), 6).players[0].let_go() for _ in range(300)]
    assert all(75 < Counter(throw.kind for throw in left)[kind] < 125 for kind in Kind)
    assert min(throw.spin for throw in left) < -5 and max(throw.spin for throw in left) > 5


def test_what_shows_in_the_hand_is_thrown_next():
    rounds = [start(beach(), seed) for seed in range(10)]
    shown = [each.players[0].in_hand.kind for each in rounds]
    assert [hold(each, 1, THROW)[0].projectile.kind for each in rounds] == shown


def test_the_hit_boxes():
    sizes = [(2 * (kind.radius + kind.half_length), 2 * kind.radius) for kind in Kind]
    assert sizes == [(36, 36), (40, 40), (58, 22)]


@pytest.mark.parametrize(("kind", "points"), [(APPLE, 10), (PEAR, 15), (BOTTLE, 25)])
@pytest.mark.parametrize("thrower", [0, 1])
def test_a_catch_scores_once_for_the_baskets_opponent_whoever_threw(kind, points, thrower):
    round_ = start(beach())
    projectile = put(round_, kind, ABOVE_RIGHT, seat=thrower)
    assert hold(round_, 120) == [Caught(projectile, 1)]
    assert (round_.scores, round_.caught, round_.arena.projectiles) == ([points, 0], [[], [kind]], [])


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("force", [1400.0, 5000.0])
def test_nothing_enters_a_basket_through_its_sides_or_floor_at_full_force(kind, force):
    for offset, spin in itertools.product(range(0, 90, 11), (-7, 7)):
        round_ = start(beach(max_force=force, solids=()))
        put(round_, kind, (800 + offset, 455), (force, -900 * 200 / force / 2), spin=spin)
        put(round_, kind, (120, 560 + offset), (0, -force), spin=spin)
        hold(round_, 40)
        assert round_.scores == [0, 0]


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("force", [1400.0, 5000.0])
@pytest.mark.parametrize(
    "wall",
    [slab(600, -900, 1, 1700), Obstacle(points=(Point(600, -900), Point(600, 800)), closed=False)],
    ids=["slab", "line"],
)
def test_nothing_tunnels_through_a_thin_obstacle_at_full_force(kind, force, wall):
    for offset in range(0, 90, 4):
        round_ = start(beach(wall, max_force=force))
        projectile = put(round_, kind, (400 + offset, 200), (force, 0), spin=offset / 6 - 7)
        assert of_type(Bounced, hold(round_, 12))
        assert projectile.at.x < 600 and projectile.vx < 0


@pytest.mark.parametrize(("first", "second"), list(itertools.product(Kind, repeat=2)))
@pytest.mark.parametrize("speed", [500, 1400])
def test_a_bottle_explodes_with_what_it_touches_and_fruit_bounces_off_fruit(first, second, speed):
    round_ = start(beach())
    a, b = put(round_, first, (500, 200), (speed, 0)), put(round_, second, (700, 200), (-speed, 0), seat=1)
    smashed = [set(event.projectiles) for event in of_type(Smashed, hold(round_, 15))]
    if BOTTLE in (first, second):
        assert (smashed, round_.arena.projectiles) == ([{a, b}], [])
    else:
        assert not smashed and a.vx < 0 < b.vx


@pytest.mark.parametrize(
    ("earlier", "later", "seat", "rewarded"),
    [
        (BOTTLE, APPLE, 1, True),
        (BOTTLE, BOTTLE, 1, True),
        (APPLE, BOTTLE, 1, False),
        (BOTTLE, APPLE, 0, False),
    ],
)
def test_destroying_a_bottle_that_the_opponent_threw_first_reloads_at_once(earlier, later, seat, rewarded):
    round_ = start(beach())
    put(round_, earlier, (550, 200), (300, 0))
    hold(round_, 1, THROW, THROW)
    blocker = put(round_, later, (650, 200), (-300, 0), seat=seat)
    assert of_type(Blocked, hold(round_, 15)) == [Blocked(1, blocker)] * rewarded
    assert [event.projectile.seat for event in of_type(Threw, hold(round_, 1, THROW, THROW))] == [
        1
    ] * rewarded


@pytest.mark.parametrize(("obstacles", "share"), [((), 0.6), ((slab(500, 700, 200, 9, bounce=1.2),), 1.2)])
def test_things_bounce_off_the_ground_and_obstacles(obstacles, share):
    round_ = start(beach(*obstacles, gravity=10.0))
    projectile = put(round_, APPLE, (600, 600), (0, 900))
    hold(round_, 15)
    assert projectile.vy == pytest.approx(-900 * share, rel=0.02)


def test_things_pass_through_throwers_and_may_fly_above_the_map():
    round_ = start(beach())
    projectile = put(round_, APPLE, (980, 730), (0, -1400))
    assert hold(round_, 93) == []
    assert projectile.at.y < -300 and round_.arena.projectiles == [projectile]


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize(
    ("values", "velocity"), [({}, (1400, 0)), ({}, (-1400, 0)), ({"solids": ()}, (0, 0)), ({}, (20, 0))]
)
def test_things_vanish_past_the_sides_and_bottom_or_at_rest(kind, values, velocity):
    round_ = start(beach(**values))
    projectile = put(round_, kind, (600, 200), velocity)
    assert hold(round_, 420)[-1] == Vanished(projectile)


def test_wind_blows_things_sideways():
    round_ = start(beach(wind=-200.0))
    projectile = put(round_, APPLE, (600, 0))
    hold(round_, 60)
    assert (projectile.vx, projectile.vy) == pytest.approx((-200, 900))


def test_a_basket_hops_after_each_catch_and_both_by_one_mirrored_sequence():
    left, right = start(beach(hop=130.0), 3).baskets
    for tick in range(0, 10_000, 100):
        was = left.mouth(tick)
        left.hop(tick), right.hop(tick)
        assert left.mouth(tick) == pytest.approx(was)
        x, y = left.mouth(tick + GLIDE_TICKS)
        assert abs(x - 120) <= 40 and abs(y - 420) <= 130 and abs(y - was.y) >= 0.6 * 130
        assert right.mouth(tick + GLIDE_TICKS) == pytest.approx((1200 - x, y))


@pytest.mark.parametrize("hop", [0.0, 130.0])
def test_only_the_basket_that_caught_hops(hop):
    round_ = start(beach(hop=hop))
    put(round_, APPLE, ABOVE_LEFT)
    hold(round_, 90)
    assert [basket.mouth(90) != basket.home for basket in round_.baskets] == [bool(hop), False]


def test_a_basket_sways_up_and_down():
    basket = Catcher(beach(sway=50.0).layout().baskets[0], 0)
    assert [basket.mouth(tick).y for tick in (0, 60, 120, 180)] == pytest.approx([420, 370, 420, 470])


@pytest.mark.parametrize(("scores", "winner"), [([90, 0], 1), ([0, 90], 2), ([95, 90], 1), ([90, 90], None)])
def test_first_to_100_wins_and_on_one_tick_the_higher_score(scores, winner):
    round_ = start(beach())
    round_.scores = list(scores)
    put(round_, APPLE, ABOVE_LEFT), put(round_, APPLE, ABOVE_RIGHT)
    hold(round_, 60)
    assert (round_.finished, round_.winner, round_.timed_out) == (True, winner, False)
    assert hold(round_, 1, THROW, THROW) == []


def test_the_higher_score_wins_at_the_time_limit():
    round_ = start(beach(time_limit=1.0))
    hold(round_, 100, THROW)
    assert (round_.tick, round_.scores, round_.winner, round_.timed_out) == (60, [-1, 0], 2, True)


def test_winning_throws_cross_in_mid_air():
    round_ = start(beach())
    aim = next(shot.aim for shot in practice(round_.level, 0).search() if shot.scores)
    for player in round_.players:
        player.aim, player.in_hand = aim, Item(BOTTLE, 0)
    assert len(of_type(Smashed, hold(round_, 120, THROW, THROW))) == 1


def test_the_first_beach_hops_and_the_classic_one_has_fixed_baskets_above_and_behind():
    first, classic = map(load_level, find_maps(BUNDLED_MAPS / "fruit-jam")[:2])
    assert [basket.hop for basket in first.baskets] == [140, 140]
    assert (classic.throwers, classic.baskets) == (beach().throwers, beach().baskets)
    assert (classic.target, classic.throw_cost, classic.reload) == (100, 1, 2)


def test_what_shows_as_next_is_in_the_hand_after_a_throw():
    round_ = start(beach(reload=0.0), 3)
    for _ in range(12):
        promised = round_.players[0].up_next
        hold(round_, 1, THROW), hold(round_, 1)
        assert round_.players[0].in_hand == promised


@pytest.mark.parametrize(("steps", "points"), [(0, 15), (1, 20), (3, 30)])
def test_a_step_of_help_adds_to_that_seats_catches_alone(steps, points):
    round_ = GAME.start(beach(), handicaps=(steps, 0))
    put(round_, PEAR, ABOVE_LEFT), put(round_, PEAR, ABOVE_RIGHT)
    hold(round_, 60)
    assert round_.scores == [points, 15]


def test_the_story_counts_neither_a_block_nor_a_throw_in_the_air_as_a_miss():
    round_ = start(beach(reload=0.0, target=1000))
    left, right = round_.players
    good = next(shot.aim for shot in practice(round_.level, 0).search() if shot.scores)
    for aim in (good, good, left.sling.first_aim, good):
        left.aim = aim
        hold(round_, 1, THROW), hold(round_, 150)
    last_catch = max(tick for tick, event in round_.log if isinstance(event, Caught))
    left.in_hand, left.aim, right.aim = Item(BOTTLE, 0), good, good
    hold(round_, 1, THROW), hold(round_, 80, NONE, THROW)
    round_.last_tick = round_.tick + 1
    hold(round_, 1, THROW)
    told = GAME.story(round_)
    assert [(stat.label, stat.values) for stat in told.stats] == [
        ("Accuracy", [60, 0]),
        ("Blocks", [0, 1]),
        ("Best streak", [2, 0]),
    ]
    assert told.deciding_tick == last_catch
