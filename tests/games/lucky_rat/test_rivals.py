"""Toppings, several rats, help, and the story of a round."""

import pytest

from arcadegames import Input
from arcadegames.engine.geometry import Point
from arcadegames.engine.story import Medal
from arcadegames.games import LUCKY_RAT
from arcadegames.games.lucky_rat.events import Appeared, Dodged, Hit, Spoiled, Took
from arcadegames.games.lucky_rat.pieces.topping import Topping
from arcadegames.games.lucky_rat.world.sky import sky_of
from tests.support.levels import block, bot_round, hold, mashing, pigeon

LEFT, RIGHT, NONE = Input.LEFT, Input.RIGHT, Input.NONE
IDLE = pigeon(0, drop_every=5.9)


def topping(x, **values):
    return Topping(at=Point(x, 360), **values)


def held(level, *keys, handicaps=()):
    """A whole round, in which each seat holds one key."""
    round_ = LUCKY_RAT.start(level, 0, len(keys), handicaps)
    hold(round_, round_.last_tick, *keys)
    return round_


def logged(round_, *kinds):
    return [(tick, event) for tick, event in round_.log if isinstance(event, kinds)]


def test_a_topping_lies_for_its_time_and_is_counted_apart_from_the_slices():
    level = block(IDLE, toppings=(topping(310, stay=1.0), topping(50, enter_at=2.0, stay=1.5)))
    round_ = held(level, RIGHT)
    told = [(1, Appeared(0)), (11, Took(0, 0)), (120, Appeared(1)), (210, Spoiled(1))]
    assert logged(round_, Appeared, Took, Spoiled) == told
    assert (round_.rats[0].toppings, round_.result.scores, round_.winner) == ([0], (4,), 1)


def test_the_first_rat_takes_a_topping_and_rats_that_arrive_together_each_have_it():
    round_ = LUCKY_RAT.start(block(IDLE, toppings=(topping(330),)), 0, 3)
    hold(round_, 1, NONE, RIGHT, RIGHT)
    hold(round_, 60, RIGHT, RIGHT, RIGHT)
    assert [rat.toppings for rat in round_.rats] == [[], [0], [0]]


def test_each_of_four_rats_fares_as_it_would_alone():
    birds = [pigeon(90 * n, speed=70.0 + 31 * n, drop_every=0.4) for n in range(4)]
    level, inputs = block(*birds, slices=5), list(mashing(3, 360, 4))
    together = LUCKY_RAT.start(level, 0, 4)
    for keys in inputs:
        together.step(keys)
    for seat, rat in enumerate(together.rats):
        alone = LUCKY_RAT.start(level)
        for keys in inputs:
            alone.step([keys[seat]])
        assert (alone.scores[0], alone.rats[0].place) == (together.scores[seat], rat.place)
    assert len(set(together.scores)) > 1


OVER_THE_MIDDLE, OVER_THE_LEFT = pigeon(200, drop_every=1.0), pigeon(30, drop_every=1.0, enter_at=0.5)


@pytest.mark.parametrize(
    ("birds", "toppings", "keys", "scores", "winner"),
    [
        ([pigeon(200, drop_every=3.0)], [topping(200, enter_at=1.0)], (NONE, LEFT), [3, 4], 2),
        ([IDLE], [topping(350)], (LEFT, NONE, RIGHT), [4, 4, 4], 3),
        ([IDLE], [topping(350), topping(50)], (LEFT, RIGHT), [4, 4], None),
        ([OVER_THE_MIDDLE, OVER_THE_LEFT], [topping(200, enter_at=1.0)], (NONE, LEFT), [0, 0], 2),
        ([OVER_THE_MIDDLE], [], (NONE, NONE), [0, 0], None),
    ],
    ids=["slices first", "then toppings", "else a tie", "the last one out", "out together"],
)
def test_who_wins(birds, toppings, keys, scores, winner):
    round_ = held(block(*birds, toppings=tuple(toppings)), *keys)
    assert (round_.scores, round_.winner, round_.timed_out) == (scores, winner, False)


def test_a_rat_that_is_out_stays_put_and_takes_nothing_while_the_other_plays_on():
    level = block(OVER_THE_MIDDLE, toppings=(topping(200, enter_at=3.0),), slices=1)
    round_ = LUCKY_RAT.start(level, 0, 2)
    hold(round_, 150, NONE, LEFT)
    hold(round_, 300, RIGHT, NONE)
    assert (round_.tick, round_.scores, round_.winner) == (360, [0, 1], 2)
    assert (round_.rats[0].place, round_.rats[0].toppings) == (sky_of(level).track.start, [])


def test_a_step_of_help_is_an_umbrella_and_a_longer_reach():
    level = block(OVER_THE_MIDDLE, toppings=(topping(270),), slices=9)
    round_ = held(level, NONE, NONE, handicaps=(0, 2))
    assert round_.scores[1] == round_.scores[0] + 2
    assert [hit.on_umbrella for _, hit in logged(round_, Hit) if hit.seat][:3] == [True, True, False]
    assert [rat.toppings for rat in round_.rats] == [[], [0]]


@pytest.mark.parametrize(("x", "dodges", "hits"), [(230, 0, 1), (236, 1, 0), (245, 1, 0), (247, 0, 0)])
def test_a_dropping_that_passes_within_12_px_is_one_near_miss(x, dodges, hits):
    round_ = held(block(pigeon(x, drop_every=4.0)), NONE)
    assert (len(logged(round_, Dodged)), len(logged(round_, Hit))) == (dodges, hits)


def test_medals_are_for_surviving_losing_nothing_and_taking_every_topping():
    level = block(pigeon(200, drop_every=3.0), toppings=(topping(350),))
    story = LUCKY_RAT.story(held(level, NONE, LEFT, RIGHT))
    assert story.medals == [Medal.BRONZE, Medal.SILVER, Medal.GOLD]
    assert [(stat.label, stat.values, stat.awarded_to) for stat in story.stats] == [
        ("Toppings", [0, 0, 1], 2),
        ("Near misses", [0, 0, 0], None),
        ("Times hit", [1, 0, 0], None),
    ]
    assert LUCKY_RAT.story(held(block(OVER_THE_MIDDLE), NONE)).medals == [Medal.NONE]
    assert LUCKY_RAT.story(held(block(IDLE), NONE)).medals == [Medal.GOLD]
    assert LUCKY_RAT.story(held(level, NONE, handicaps=(1,))).medals == [Medal.BRONZE]


def test_the_deciding_moment_is_the_lead_taken_the_last_slice_or_the_narrowest_escape():
    toppings = (topping(50, enter_at=1.0), *(topping(350, enter_at=at) for at in (2.0, 3.0, 4.0)))
    assert LUCKY_RAT.story(held(block(IDLE, toppings=toppings), LEFT, RIGHT)).deciding_tick == 180
    lost = held(block(OVER_THE_MIDDLE), NONE)
    assert LUCKY_RAT.story(lost).deciding_tick == lost.tick
    birds = [pigeon(x, drop_every=at, leave_at=at) for x, at in ((244, 1.0), (235, 2.0), (244, 3.0))]
    scraped = held(block(*birds), NONE)
    assert LUCKY_RAT.story(scraped).deciding_tick == logged(scraped, Dodged)[1][0]


@pytest.mark.parametrize("strength", ["easy", "normal", "hard"])
def test_a_bot_runs_for_a_topping_at_either_end(strength):
    level = block(IDLE, toppings=(topping(20, stay=2.0), topping(380, enter_at=2.0)))
    assert bot_round(level, 1, strength).rats[0].toppings == [0, 1]
