"""Streets that the solver can survive, and a person cannot."""

import math
import random
from dataclasses import replace

import pytest

from arcadegames.engine.budget import Budget
from arcadegames.engine.geometry import Point
from arcadegames.games import LUCKY_RAT
from arcadegames.games.lucky_rat.pieces.awning import Awning
from arcadegames.games.lucky_rat.pieces.street import Street
from arcadegames.games.lucky_rat.pieces.topping import Topping
from arcadegames.games.lucky_rat.proof import search
from arcadegames.games.lucky_rat.proof.wary import Temper, WaryRat
from arcadegames.verdicts.judging import judge
from tests.support.levels import area, block, pigeon, verdict


def volley(xs, at, y=380, **values):
    """One dropping at each x, at this second. From the usual height they are down at once."""
    return [pigeon(x, y, drop_every=at, leave_at=at, **values) for x in xs]


def beyond_reaction(level):
    """The finding, if there is one. Its round must be lost when it is played again."""
    found = [each for each in verdict(level).findings if each.rule == "beyond-reaction"]
    for finding in found:
        again = LUCKY_RAT.play_again(level, finding.failure.setup, finding.failure.inputs)
        assert (again.finished, again.scores) == (True, [0])
    return next(iter(found), None)


LEFT_HALF, RIGHT_HALF = range(0, 201, 50), range(200, 401, 50)


def test_droppings_from_point_blank_are_beyond_reaction_unless_they_are_announced():
    birds = [bird for at in (1.5, 3.0, 4.5) for bird in volley(RIGHT_HALF if at == 3 else LEFT_HALF, at)]
    level = block(*birds, slices=2)
    finding = beyond_reaction(level)
    assert finding.message == (
        "a rat that answers all it sees in 250 ms loses its last slice at 3.0 s: "
        "at 1.5 s, Pigeon's dropping hits 0 ms after it can first be seen"
    )
    assert (finding.second, finding.x, finding.y) == (1.5, 200, 360) and "turn on big" in finding.help
    assert not beyond_reaction(replace(level, pigeons=tuple(replace(bird, big=True) for bird in birds)))
    assert not beyond_reaction(replace(level, slices=4))


@pytest.mark.parametrize(("fall_ticks", "is_beyond"), [(20, True), (21, False)])
def test_a_rat_has_250_ms_and_then_the_time_that_it_takes_to_step_aside(fall_ticks, is_beyond):
    """It takes six steps to get from under a dropping."""
    speed = 300 / (fall_ticks - 0.5) * 60
    sudden = volley([200], 1.0, y=44, drop_speed=speed, drop_acceleration=0.0)
    round_ = WaryRat(block(*sudden, slices=1), Temper(home=28, reaction=15), Budget(math.inf)).play()
    assert (round_.winner is None) == is_beyond


def test_a_gap_that_is_too_far_by_the_time_it_shows_gets_help_for_that():
    fall = {"y": 40, "drop_speed": 420.0}
    birds = [*volley(range(0, 1051, 50), 2.0, **fall), *volley(range(1100, 1201, 50), 4.0, **fall)]
    finding = beyond_reaction(block(*birds, rat=600, width=1200, slices=1))
    assert finding.message.endswith("ms after it can first be seen, which is too soon to run clear")
    assert finding.help.startswith("leave a gap nearer to x=600")


def test_a_rat_may_wait_under_an_awning_or_away_from_where_sudden_droppings_land():
    downpour = volley(range(0, 401, 50), 2.0, y=200, drop_speed=3000.0)
    awning = Awning(box=area(0, 250, 120, 10), hits=3)
    assert not beyond_reaction(block(*downpour, *volley([30, 80], 4.0, y=40), awnings=(awning,), slices=1))
    ambush = pigeon(200, 380, drop_every=1.0)
    slow = [*volley([30, 370], 1.0, y=40), *volley([90, 140, 260, 310], 3.5, y=40)]
    assert not beyond_reaction(block(ambush, *slow, slices=1))


def slow_curtain(gap_left, gap_right, at):
    xs = [*range(gap_left, -1, -30), *range(gap_right, 401, 30)]
    return volley(xs, at, y=20, drop_speed=60.0)


def one_gap(width, centre=260, **values):
    """The rat must stand in the gap, and then leave it."""
    curtain = slow_curtain(centre - width // 2, centre + width // 2, 1.0)
    return block(*curtain, *volley([centre - 30, centre + 30], 4.0, y=40), **values)


def test_a_gap_too_narrow_to_hit_is_an_error_only_when_missing_it_is_fatal():
    finding = beyond_reaction(one_gap(80, slices=1))
    assert finding.message == (
        "surviving takes timing finer than 50 ms: a rat that misses the best route by that much "
        "loses its last slice at 2.3 s near x=278"
    )
    assert [each.rule for each in verdict(one_gap(80, slices=2)).findings] == ["tight-timing"]
    assert verdict(one_gap(104, slices=1)).findings == []


def test_it_takes_no_timing_to_stand_still_or_to_run_into_the_streets_end():
    assert not beyond_reaction(block(*slow_curtain(160, 240, 1.0), slices=1))
    corners = [*slow_curtain(-1, 68, 1.0), *slow_curtain(332, 999, 3.5)]
    level = block(*corners, slices=1)
    assert [each.rule for each in verdict(level).findings] == ["tight-timing"]


def test_a_sound_street_turns_when_its_droppings_get_too_fast_to_answer():
    turned = 0
    for seed in range(8):
        dice = random.Random(seed)
        birds = [
            pigeon(dice.uniform(0, 400), speed=dice.uniform(300, 700), drop_every=0.45, drop_jitter=1.0)
            for _ in range(2)
        ]
        level = block(*birds, duration=15.0, slices=2, seed=seed)
        assert not beyond_reaction(level), seed
        fast = replace(level, pigeons=tuple(replace(bird, drop_speed=4000.0) for bird in birds))
        turned += bool(beyond_reaction(fast))
    assert turned == 8


def test_a_sky_too_thick_to_try_is_said_to_be_so(monkeypatch):
    monkeypatch.setattr(search, "REACTION_STEPS", 50)
    assert verdict(one_gap(128)).proof.summary.endswith("whether a person has time to react")


def test_a_rat_that_cannot_take_a_step_is_in_a_dead_end():
    level = block(pigeon(200, drop_every=4.0), streets=(Street(box=area(170, 0, 60, 10)),))
    assert "dead-end" in [each.rule for each in verdict(level).findings]


def test_a_long_stretch_with_nothing_to_dodge_or_take_is_a_note():
    def waits(*birds, **values):
        level = block(*birds, *volley([200], 25.0, y=40), duration=30.0, **values)
        return [each.message for each in judge(LUCKY_RAT, level).findings if each.rule == "long-wait"]

    assert waits() == ["there is nothing to do from 0.0 s to 25.1 s"]
    assert waits(pigeon(30, drop_every=1.0), awnings=(Awning(box=area(0, 200, 60, 10), hits=0),)) == waits()
    assert waits(pigeon(30, drop_every=5.0)) == []
    assert waits(toppings=(Topping(at=Point(30, 360), enter_at=12.0),)) == []
