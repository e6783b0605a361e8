"""Switches and pickups, apart from any game."""

from arcadegames.wiring.events import PickedUp, WoreOff
from arcadegames.wiring.prospects import Prospects
from tests.support.maps import box, point
from tests.wiring.yard import AWAY, load_yard, yard_round

HERE, THERE = (20, 20), (220, 20)


def switch(x=0, **values):
    return box("Switch", x, 0, 40, 40, **values)


def states(round_, *stays):
    """Whether the first switch is on after each stay of player 1, given as (seconds, place)."""
    seen = []
    for seconds, place in stays:
        round_.stand(seconds, place)
        seen.append(round_.switches[1].is_on)
    return seen


def test_hold_is_on_while_touched_and_for_as_long_as_it_lasts(tmp_path):
    assert states(yard_round(tmp_path, switch(kind="hold")), (5, HERE), (0, AWAY)) == [True, False]
    timed = yard_round(tmp_path, switch(kind="hold", lasts=2))
    assert states(timed, (5, HERE), (2, AWAY), (0, AWAY), (0, HERE)) == [True, True, False, True]


def test_toggle_flips_once_for_each_visit(tmp_path):
    round_ = yard_round(tmp_path, switch(kind="toggle"))
    assert states(round_, (1, HERE), (1, AWAY), (1, HERE), (1, AWAY), (1, HERE)) == [
        True,
        True,
        False,
        False,
        True,
    ]


def test_once_works_one_time(tmp_path):
    assert states(yard_round(tmp_path, switch()), (0, HERE), (9, AWAY), (1, HERE)) == [True] * 3
    timed = yard_round(tmp_path, switch(lasts=1))
    assert states(timed, (0, HERE), (1, AWAY), (1, HERE)) == [True, False, False]


def test_each_new_touch_by_anyone_counts_towards_the_presses(tmp_path):
    round_ = yard_round(tmp_path, switch(presses=3))
    round_.stand(2, HERE, HERE)
    assert (round_.switches[1].is_on, round_.switches[1].presses_left) == (False, 1)
    assert states(round_, (0, AWAY), (0, HERE)) == [False, True]


def test_a_score_turns_it_on_for_good(tmp_path):
    round_ = yard_round(tmp_path, switch(at_score=3, presses=0))
    assert states(round_, (1, HERE)) == [False]
    round_.scores[1] = 3
    round_.stand(0)
    round_.scores[1] = 0
    assert states(round_, (1, AWAY)) == [True]


def test_a_switch_that_appears_with_another_makes_a_sequence(tmp_path):
    round_ = yard_round(tmp_path, switch(appears_with=2), switch(200))
    assert states(round_, (1, HERE), (1, THERE), (1, HERE)) == [False, False, True]


def test_switches_that_wait_for_each_other_are_refused_and_one_that_waits_for_them_is_not(tmp_path):
    placed = switch(appears_with=2), switch(appears_with=1), switch(appears_with=3), switch(appears_with=2)
    gate = box("Gate", 9, 9, 9, 9, vanishes_with=4)
    assert [finding.message for finding in load_yard(tmp_path, *placed, gate).findings] == [
        "Switch 1 can never be on: it appears only with Switch 2, and their links go in a circle",
        "Switch 2 can never be on: it appears only with Switch 1, and their links go in a circle",
        "Switch 3 can never be on: it appears only with itself",
    ]


def test_a_pickup_goes_to_whoever_trails_wears_off_and_comes_back(tmp_path):
    round_ = yard_round(tmp_path, point("Pickup", *HERE, lasts=2, returns_after=5))
    round_.scores[0] = 1
    assert round_.stand(0, HERE, HERE) == [PickedUp(1, "wings", HERE)]
    assert (round_.stand(2, HERE), round_.has(1, "wings")) == ([], True)
    assert round_.stand(0) == [WoreOff(1, "wings")]
    assert round_.stand(3, HERE) == [PickedUp(0, "wings", HERE)]
    assert round_.stand(1.1) == [WoreOff(0, "wings")], "the leader has it half as long"


def test_prospects_follow_a_sequence_up_to_the_switch_that_cannot_be_reached(tmp_path):
    gates = [box("Gate", 9, 9, 9, 9, vanishes_with=each) for each in (2, 3)]
    level = load_yard(tmp_path, switch(), switch(appears_with=1), switch(200, appears_with=2), *gates).level
    prospects = Prospects(level, lambda each, _: each.box.left == 0)
    assert [prospects.may_be_gone(gate.schedule) for gate in level.gates] == [True, False]
    assert prospects.switch_that_holds_up(level.gates[1].schedule).id == 3
