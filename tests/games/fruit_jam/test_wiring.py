"""Switches, timers and pickups on a beach: in the rules, for bots, and in the verdict."""

from dataclasses import replace

import pytest

from arcadegames import Input
from arcadegames.engine.geometry import Box, Point
from arcadegames.games import GAMES
from arcadegames.games.fruit_jam.events import Bounced, Caught, Smashed, Threw
from arcadegames.games.fruit_jam.pieces.pickup import BeachEffect, Pickup
from arcadegames.games.fruit_jam.world.projectiles import Item, Kind
from arcadegames.levels.replay_file import read_replay
from arcadegames.wiring.events import Came, PickedUp, Pressed
from arcadegames.wiring.switch import Switch, SwitchKind
from tests.games.fruit_jam.beaches import alone, failing_round, lids
from tests.support.levels import NONE, beach, hold, of_type, slab, start, verdict
from tests.support.released import SAMPLES

NARROW = {"min_force": 1020.0, "max_force": 1060.0, "target": 20}
"""Few aims and a low target keep the searches short."""


def switch(number, x, y, size=70, **values):
    return Switch(id=number, box=Box.centred(x, y, size, size), **values)


def put(round_, at, velocity=(0, 0), seat=0):
    return round_.arena.launch(Item(Kind.APPLE, 0), seat, seat, round_.tick, Point(*at), velocity)


@pytest.mark.parametrize("x", [600, 1199])
def test_the_fastest_throw_does_not_skip_the_thinnest_switch(x):
    for offset in range(0, 90, 9):
        round_ = start(beach(max_force=5000.0, switches=(Switch(id=1, box=Box(x, 0, x + 1, 700)),)))
        put(round_, (300 + offset, 200), (5000, 0), seat=1)
        assert of_type(Pressed, hold(round_, 20)) == [Pressed(1, 1)]


@pytest.mark.parametrize(("wait", "is_stopped"), [(0, False), (60, True), (120, False), (180, True)])
def test_an_obstacle_is_solid_only_while_it_is_there(wait, is_stopped):
    round_ = start(beach(slab(600, 0, 20, 700, enter_at=1.0, leave_at=2.0, repeat_every=2.0)))
    hold(round_, wait)
    put(round_, (400, 200), (900, 0))
    assert bool(of_type(Bounced, hold(round_, 20))) == is_stopped


def test_an_obstacle_waits_until_a_throw_has_left_its_place():
    round_ = start(beach(slab(400, 100, 400, 300, enter_at=0.1)))
    thrown = put(round_, (450, 150), (900, 0))
    assert len(of_type(Came, hold(round_, 30))) == 1 and not thrown.touched_at


def test_a_basket_that_is_not_there_catches_nothing():
    level = beach()
    round_ = start(replace(level, baskets=tuple(replace(each, enter_at=3.0) for each in level.baskets)))
    for catches in (0, 1):
        put(round_, (1080, 380))
        assert len(of_type(Caught, hold(round_, 200))) == catches


def holding(effect, **values):
    """A round in which player 1 has just taken a pickup."""
    round_ = start(beach(pickups=(Pickup(at=Point(600, 700), effect=effect),), **values))
    taker = put(round_, (600, 700))
    assert of_type(PickedUp, hold(round_, 1))
    round_.arena.remove(taker)
    return round_


def test_a_triple_throw_adds_two_free_apples_that_do_not_break_a_bottle():
    round_ = holding(BeachEffect.TRIPLE)
    round_.players[0].in_hand = Item(Kind.BOTTLE, 3)
    assert not of_type(Smashed, hold(round_, 40, Input.THROW))
    bottle, softer, harder = round_.arena.projectiles
    assert (softer.kind, harder.kind, round_.scores) == (Kind.APPLE, Kind.APPLE, [-1, 0])
    assert softer.at.x < bottle.at.x < harder.at.x


def test_a_lid_covers_its_takers_basket_alone_and_for_a_while():
    round_ = holding(BeachEffect.LID)
    for scores in ([10, 0], [20, 10]):
        put(round_, (120, 380), seat=1), put(round_, (1080, 380))
        hold(round_, 500)
        assert round_.scores == scores


def test_a_rapid_player_throws_three_times_as_often():
    round_ = holding(BeachEffect.RAPID)
    events = [
        each for _ in range(120) for keys in (Input.THROW, NONE) for each in hold(round_, 1, keys, keys)
    ]
    seats = [event.projectile.seat for event in of_type(Threw, events)]
    assert (seats.count(0), seats.count(1)) == (6, 2)


def test_a_bot_that_does_not_lead_goes_for_a_pickup():
    level = beach(pickups=(Pickup(at=Point(600, 600)),), time_limit=8.0)
    logs = (alone(level, seed=seed).log for seed in range(6))
    assert sum(any(isinstance(event, PickedUp) for _, event in log) for log in logs) >= 2


WINNABLE = {
    "a target that opens the lids for a while": beach(
        *lids(vanishes_with=1), switches=(switch(1, 600, 500, kind=SwitchKind.HOLD, lasts=5.0),), **NARROW
    ),
    "a target that takes three hits": beach(
        *lids(vanishes_with=1), switches=(switch(1, 600, 500, presses=3),), **NARROW
    ),
    "a target that another brings out": beach(
        *lids(vanishes_with=2), switches=(switch(1, 600, 500), switch(2, 600, 200, appears_with=1)), **NARROW
    ),
    "a toggle that a bounce would hit again": beach(
        *lids(vanishes_with=1), switches=(switch(1, 600, 620, kind=SwitchKind.TOGGLE),), **NARROW
    ),
    "a target that pops up now and then": beach(
        *lids(vanishes_with=1),
        switches=(switch(1, 600, 500, enter_at=18.0, leave_at=20.0, repeat_every=20.0),),
        **NARROW,
    ),
    "lids that open by the clock": beach(*lids(leave_at=3.0, repeat_every=5.0), **NARROW),
}


@pytest.mark.parametrize("name", WINNABLE)
def test_the_proof_and_a_bot_open_the_basket(name):
    said = verdict(WINNABLE[name])
    assert not said.proof.round.timed_out and not said.doubts
    assert {finding.rule for finding in said.findings} <= {"tight-aim"}
    assert not alone(replace(WINNABLE[name], time_limit=60.0)).timed_out


def test_the_proof_finds_a_short_opening_late_in_the_round():
    values = NARROW | {"target": 5, "time_limit": 110.0}
    said = verdict(beach(*lids(leave_at=101.0), *lids(enter_at=102.0), **values))
    assert 101 * 60 < said.proof.round.tick < 103 * 60


@pytest.mark.parametrize(
    ("doors", "key", "cause"),
    [
        (
            [slab(540, 440, 120, 120, vanishes_with=1)],
            switch(1, 600, 500, 40),
            "that lies behind Obstacle, its own door",
        ),
        ([], switch(1, 600, 500, presses=0, at_score=10), "which takes a score of 10"),
        ([], switch(1, 600, 500, kind=SwitchKind.HOLD, lasts=0.3), "that did not stay on for long enough"),
    ],
)
def test_a_lid_that_cannot_be_opened_is_unwinnable_with_its_cause(doors, key, cause):
    (finding,) = verdict(beach(*lids(vanishes_with=1), *doors, switches=(key,), **NARROW)).findings
    assert "Obstacle is in the way until Switch is on" in finding.message and cause in finding.message


TRAPS = {
    "a score": (lids(appears_with=1), [switch(1, 600, 620, presses=0, at_score=5)], "since Switch came on"),
    "a target that another brings out": (
        lids(appears_with=1),
        [switch(1, 600, 620, appears_with=2), switch(2, 600, 700)],
        "since Switch came on",
    ),
    "a toggle that hides itself": (
        lids(appears_with=1),
        [switch(1, 600, 620, kind=SwitchKind.TOGGLE, vanishes_with=1)],
        "since Switch came on",
    ),
    "a key that wears off": (lids(vanishes_with=1), [switch(1, 600, 620, lasts=20.0)], "only once, for 20 s"),
    "a timer that a quick player beats": (lids(enter_at=20.0), [], "Obstacle is in the way"),
}


@pytest.mark.parametrize("name", TRAPS)
def test_whatever_shuts_the_basket_for_good_is_a_dead_end(name):
    doors, switches, cause = TRAPS[name]
    level = beach(*doors, switches=tuple(switches), **NARROW | {"target": 40, "time_limit": 45.0})
    finding = next(each for each in verdict(level).findings if each.rule == "dead-end")
    assert "each player found no more ways to score in Basket" in finding.message
    assert finding.message.endswith(cause) and failing_round(level, finding).is_there(doors[0])


@pytest.mark.parametrize(
    "level",
    [
        beach(*lids(appears_with=1), switches=(switch(1, 600, 620, lasts=4.0),), **NARROW),
        beach(*lids(appears_with=1), switches=(switch(1, 600, 620, kind=SwitchKind.TOGGLE),), **NARROW),
        beach(*lids(enter_at=10.0, leave_at=40.0), **NARROW),
    ],
)
def test_a_basket_that_can_open_again_is_no_dead_end(level):
    assert "dead-end" not in {finding.rule for finding in verdict(level).findings}


def test_recorded_rounds_with_switches_pickups_and_four_players_play_as_they_did():
    effects = set()
    for path in sorted(SAMPLES.glob("rounds-3/beach-*.replay")):
        replay = read_replay(path, GAMES)
        round_ = replay.play()
        assert replay.drift(round_) is None
        effects |= {event.effect for _, event in round_.log if isinstance(event, PickedUp)}
    assert effects == set(BeachEffect)
