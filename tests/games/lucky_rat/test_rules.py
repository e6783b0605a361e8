import math
from dataclasses import replace

import pytest

from arcadegames import Input, load_level
from arcadegames.files import BUNDLED_MAPS, find_maps
from arcadegames.games.lucky_rat.events import Blocked, Dropped, Hit, Splatted
from arcadegames.games.lucky_rat.pieces.awning import Awning
from arcadegames.games.lucky_rat.pieces.street import Street
from arcadegames.games.lucky_rat.world.sky import sky_of
from tests.support.levels import area, block, hold, of_type, pigeon, start

LEFT, RIGHT = Input.LEFT, Input.RIGHT


def x_of(round_):
    return round_.track.x(round_.rats[0].place)


def ticks_with(kind, round_):
    return [tick for tick in range(1, round_.last_tick + 1) if of_type(kind, hold(round_, 1))]


def test_the_rat_runs_at_a_constant_speed_with_no_inertia():
    round_ = start(block(pigeon(10)))
    places = []
    for keys in (RIGHT, RIGHT, Input.NONE, LEFT, LEFT | RIGHT, Input.UP | LEFT):
        hold(round_, 1, keys)
        places.append(x_of(round_))
    assert places == [206, 212, 212, 206, 206, 200]


@pytest.mark.parametrize(
    ("streets", "ends"), [((), [32, 368]), ((Street(box=area(100, 0, 188, 10)),), [128, 260])]
)
def test_the_street_bounds_the_rat_in_whole_steps(streets, ends):
    round_ = start(block(pigeon(0, drop_every=5.0), streets=streets))
    assert [(hold(round_, 70, keys), x_of(round_))[1] for keys in (LEFT, RIGHT)] == ends


def test_each_hit_costs_a_slice_and_with_none_left_the_game_is_over():
    round_ = start(block(pigeon(200, drop_every=1.0), duration=30.0))
    assert round_.scores[0] == 4
    assert len(of_type(Hit, hold(round_, 1800))) == 4
    assert (round_.finished, round_.scores, round_.winner) == (True, [0], None)
    assert round_.tick < 6 * 60


def test_the_slices_left_when_the_clock_runs_out_are_the_score():
    round_ = start(block(pigeon(200, drop_every=4.0)))
    hold(round_, 1000)
    assert (round_.tick, round_.scores, round_.winner, round_.timed_out) == (360, [3], 1, False)


def test_after_a_hit_droppings_miss_for_three_quarters_of_a_second():
    first, second, third, _ = ticks_with(Hit, start(block(pigeon(200, drop_every=1 / 60))))
    assert second - first == third - second == 46


@pytest.mark.parametrize(("x", "hits"), [(166, 0), (166.1, 1), (233.9, 1), (234, 0)])
@pytest.mark.parametrize("speed", [120.0, 5000.0])
def test_a_dropping_12_across_hits_a_rat_56_wide_however_fast_it_falls(x, hits, speed):
    assert len(ticks_with(Hit, start(block(pigeon(x, drop_every=4.0, drop_speed=speed))))) == hits


def test_a_pigeon_flies_a_sine_wave_and_turns_round_at_the_edges():
    bird = pigeon(300, 100, speed=200.0, amplitude=30.0, period=2.0, enter_at=1.0)
    path = [bird.place(flown, 400) for flown in (0, 0.5, 1, 1.5, 3)]
    assert path == [pytest.approx(at) for at in [(300, 100), (400, 70), (300, 100), (200, 130), (100, 100)]]


def test_a_pigeon_drops_at_its_pace_between_entering_and_leaving():
    level = block(pigeon(10, enter_at=1.0, leave_at=3.2, drop_every=0.5))
    assert ticks_with(Dropped, start(level)) == [90, 120, 150, 180]


def test_droppings_fan_out_round_their_angle_and_accelerate_downward():
    bird = pigeon(
        200, drop_count=3, drop_angle=10.0, drop_spread=40.0, drop_speed=100.0, drop_acceleration=50.0
    )
    for dropping, degrees in zip(sky_of(block(bird)).droppings, (-10, 10, 30), strict=False):
        angle = math.radians(degrees)
        expected = 200 + 100 * math.sin(angle), 60 + 100 * math.cos(angle) + 25
        assert dropping.place(dropping.born + 60) == pytest.approx(expected)


def test_the_sky_comes_from_the_maps_seed_and_never_from_the_rat_or_the_round():
    def drops(map_seed, round_seed, keys):
        level = block(pigeon(0, speed=100.0, drop_every=0.5, drop_jitter=1.0), seed=map_seed, slices=99)
        events = of_type(Splatted, hold(start(level, round_seed), 360, keys))
        return [(event.dropping.born, event.dropping.x) for event in events]

    assert drops(1, 0, LEFT) == drops(1, 99, RIGHT) != drops(2, 0, LEFT)


@pytest.mark.parametrize(("hits", "stopped", "slices"), [(3, 3, 2), (1, 1, 0), (0, 6, 4)])
def test_an_awning_stops_droppings_until_it_tears(hits, stopped, slices):
    awning = Awning(box=area(150, 200, 100, 1), hits=hits)
    round_ = start(block(pigeon(200, drop_every=1.0, drop_speed=2000.0), awnings=(awning,), duration=6.1))
    blocked = of_type(Blocked, hold(round_, 366))
    assert [event.tore for event in blocked] == [False] * (stopped - 1) + [bool(hits)]
    assert round_.scores[0] == slices


def test_a_slanting_dropping_is_stopped_by_an_awnings_side():
    bird = pigeon(50, 100, drop_angle=45.0, drop_speed=300.0, drop_acceleration=0.0, drop_every=4.0)
    assert len(ticks_with(Blocked, start(block(bird, awnings=(Awning(box=area(150, 50, 10, 200)),))))) == 1


def test_there_are_13_levels_of_30_seconds_and_four_slices_with_pigeons_that_differ():
    levels = [load_level(path) for path in find_maps(BUNDLED_MAPS / "lucky-rat")]
    assert [(level.duration, level.slices) for level in levels] == [(30, 4)] * 13
    for name in ("speed", "amplitude", "period", "drop_count", "drop_angle", "drop_acceleration"):
        assert len({getattr(bird, name) for level in levels for bird in level.pigeons}) > 2


@pytest.mark.parametrize(
    ("awning", "stopped"),
    [((70, 120, 70, 20), "rising"), ((200, 120, 150, 20), "falling"), ((0, 0, 400, 8), None)],
)
def test_an_awning_above_a_lob_stops_it_except_under_the_first_rules(awning, stopped):
    lobber = pigeon(100, y=200, drop_every=3.5, drop_angle=165.0, drop_speed=330.0)
    level = block(lobber, awnings=(Awning(box=area(*awning)),))
    blocked = [event.dropping for event in of_type(Blocked, hold(start(level), 360))]
    rising = [each.place(each.gone).y < each.place(each.gone - 1).y for each in blocked]
    assert rising == {"rising": [True], "falling": [False], None: []}[stopped]
    assert all(area(*awning).grown(6).holds(*each.place(each.gone)) for each in blocked)
    assert not of_type(Blocked, hold(start(replace(level, rules_version=1)), 360))
