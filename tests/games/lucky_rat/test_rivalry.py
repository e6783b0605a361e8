"""Rats that start apart, barge, and fly pigeons once they have fallen."""

from collections import Counter
from dataclasses import replace

import pytest

from arcadegames import Input
from arcadegames.engine.bot import play_out
from arcadegames.games import GAMES
from arcadegames.games.lucky_rat.events import Barged, Dropped, Hit
from arcadegames.games.lucky_rat.pieces.awning import Awning
from arcadegames.levels.replay_file import read_replay
from tests.support.levels import area, block, bots, hold, mashing, of_type, pigeon, start
from tests.support.released import SAMPLES

LEFT, RIGHT, NONE, ACT = Input.LEFT, Input.RIGHT, Input.NONE, Input.THROW
QUIET = block(pigeon(0, drop_every=5.9), rat=400, width=800, rivalry=True)


def side_by_side(level, *places):
    round_ = start(level, seats=len(places))
    for rat, place in zip(round_.rats, places, strict=True):
        rat.place = place
    return round_


def places(round_):
    return [rat.place for rat in round_.rats]


def test_rats_start_apart_in_an_order_that_the_seed_deals_evenly():
    deals = [places(start(QUIET, seed, 3)) for seed in range(300)]
    assert {tuple(sorted(deal)) for deal in deals} == {(40, 62, 84)}
    assert min(Counter(deal.index(62) for deal in deals).values()) > 80
    cornered = replace(QUIET, rats=(replace(QUIET.rat, at=QUIET.rat.at._replace(x=28)),), width=200)
    assert sorted(places(start(cornered, 0, 4))) == [0, 8, 16, 24]


def test_it_changes_nothing_for_a_lone_rat_or_without_the_property():
    level = block(pigeon(100, speed=150.0, drop_every=0.4), slices=2)

    def digests(level, seats, mask):
        round_ = start(level, 1, seats)
        for keys in mashing(1, 360, seats):
            round_.step([held & mask for held in keys])
        return round_.digests

    assert digests(replace(level, rivalry=True), 1, ~NONE) == digests(level, 1, ~NONE)
    assert digests(level, 3, ~NONE) == digests(level, 3, ~ACT)


def test_a_barge_shoves_the_rivals_within_reach_whatever_they_press_and_then_needs_a_rest():
    round_ = side_by_side(QUIET, 60, 50, 75, 76)
    assert of_type(Barged, hold(round_, 1, ACT)) == [Barged(0, (1, 2))]
    hold(round_, 8, ACT, RIGHT, LEFT)
    assert places(round_) == [60, 34, 91, 76]
    assert [len(of_type(Barged, hold(round_, ticks, ACT))) for ticks in (81, 1)] == [0, 1]


def test_rats_that_barge_each_other_on_one_tick_are_both_shoved():
    round_ = side_by_side(QUIET, 60, 62)
    hold(round_, 10, ACT, ACT)
    assert places(round_) == [44, 78]


def test_a_fallen_rat_flies_a_pigeon_whose_droppings_hurt_and_wear_awnings():
    def hunted(**values):
        level = replace(QUIET, pigeons=(pigeon(100, 380, drop_every=0.1, leave_at=0.1),), slices=1, **values)
        round_ = side_by_side(level, 12, 34)
        hold(round_, 6)
        hold(round_, 24, RIGHT)
        hold(round_, 400, ACT)
        return round_, [event for _, event in round_.log]

    round_, events = hunted()
    dropping = of_type(Hit, events)[-1].dropping
    assert (dropping.pilot, dropping.x, round_.scores, round_.winner) == (0, 232, [0, 0], 2)
    assert dropping.low - dropping.born >= 60
    round_, events = hunted(awnings=(Awning(box=area(200, 250, 80, 10), hits=0),))
    assert (round_.scores, round_.shelter_hits[0], len(of_type(Dropped, events))) == ([0, 1], 3, 4)


def test_near_misses_break_a_tie_among_rivals():
    level = replace(QUIET, pigeons=(pigeon(137, drop_every=4.0),))
    round_ = side_by_side(level, 60, 12)
    hold(round_, 360)
    assert (round_.scores, round_.winner) == ([4, 4], 2)


def test_bots_barge_and_go_on_hunting_when_they_have_fallen():
    birds = [pigeon(200 * n, speed=120.0 + 40 * n, drop_every=0.45) for n in range(4)]
    round_ = start(replace(QUIET, pigeons=tuple(birds), slices=2, duration=20.0), 1, 4)
    play_out(round_, bots(round_, "easy", "easy", "normal", "hard"))
    events = [event for _, event in round_.log]
    assert any(event.shoved for event in of_type(Barged, events))
    assert any(event.dropping.pilot is not None for event in of_type(Dropped, events))


@pytest.mark.parametrize("name", ["street-of-rivals", "street-of-pedals", "street-boss-with-phases"])
def test_a_recorded_round_with_the_newer_rules_plays_as_recorded(name):
    replay = read_replay(SAMPLES / f"rounds-3/{name}.replay", GAMES)
    assert replay.digests and replay.drift(replay.play()) is None
