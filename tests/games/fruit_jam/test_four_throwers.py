"""Three and four players on one beach."""

from collections import Counter
from unittest import mock

import pytest

from arcadegames import Input
from arcadegames.engine.bot import play_out
from arcadegames.engine.geometry import Point
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.pieces.obstacle import Obstacle
from arcadegames.games.fruit_jam.pieces.pickup import Pickup
from arcadegames.games.fruit_jam.pieces.thrower import Thrower
from arcadegames.games.fruit_jam.world.projectiles import Item, Kind
from tests.support.levels import beach, bots, hold, slab, start, verdict

PLACES = (220, 980, 370, 830)


def crowded(*obstacles, **values):
    throwers = tuple(Thrower(at=Point(x, 690), player=player) for player, x in enumerate(PLACES, 1))
    return beach(*obstacles, throwers=throwers, **values)


def drop_in_right_basket(round_, spot):
    player = round_.players[round_.spots.index(spot)]
    round_.arena.launch(
        Item(Kind.PEAR, 0), player.seat, player.sling.side, round_.tick, Point(1080, 380), (0, 0)
    )
    hold(round_, 60)
    return [round_.scores[round_.spots.index(each)] for each in range(round_.seats)]


def test_two_players_keep_their_sides_and_play_as_on_a_beach_for_two():
    for seed in range(4):
        rounds = start(crowded(), seed), start(beach(), seed)
        for round_ in rounds:
            hold(round_, 180, Input.THROW, Input.UP)
        assert rounds[0].digests == rounds[1].digests


@pytest.mark.parametrize("seats", [3, 4])
def test_more_players_are_each_dealt_every_place_equally_often(seats):
    rounds = [start(crowded(), seed, seats) for seed in range(100 * seats)]
    dealt = Counter((player.seat, player.sling.at.x) for round_ in rounds for player in round_.players)
    assert {x for _, x in dealt} == set(PLACES[:seats])
    assert len(dealt) == seats**2 and all(70 < count < 130 for count in dealt.values())


@pytest.mark.parametrize("seats", [3, 4])
def test_a_place_plays_the_same_whichever_seat_was_dealt_it(seats):
    """With the test above, this makes every seat's chance equal."""
    level = crowded(target=50, pickups=(Pickup(at=Point(600, 350), returns_after=1.0),))
    dealt = start(level, 1, seats)
    play_out(dealt, bots(dealt, *["normal"] * seats))
    with mock.patch.object(Beach, "deals_places", return_value=False):
        in_order = start(level, 1, seats)
    for keys in dealt.history:
        in_order.step([keys[dealt.spots.index(spot)] for spot in range(seats)])
    assert dealt.spots != in_order.spots and in_order.finished
    assert dealt.scores == [in_order.scores[spot] for spot in dealt.spots]


def test_a_catch_scores_for_its_thrower_and_an_own_goal_for_the_rival_who_trails():
    round_ = start(crowded(), 1, 4)
    assert drop_in_right_basket(round_, spot=0) == [15, 0, 0, 0]
    assert drop_in_right_basket(round_, spot=0) == [30, 0, 0, 0]
    assert drop_in_right_basket(round_, spot=3) == [30, 0, 15, 0]


def test_a_crowd_has_its_misses_cleared_early_but_no_throw_that_may_still_score():
    ramp = Obstacle(points=(Point(600, 120), Point(1000, 380)), closed=False, bounce=0.0)
    round_ = start(crowded(ramp), 1, 4)
    for at, velocity in (((610, 100), (0, 0)), ((450, 600), (100, 0))):
        round_.arena.launch(Item(Kind.APPLE, 0), round_.spots.index(0), 0, 0, Point(*at), velocity)
    hold(round_, 110)
    assert not round_.arena.projectiles and sum(round_.scores) == 10


def test_four_bots_all_score():
    round_ = start(crowded(), 2, 4)
    play_out(round_, bots(round_, *["hard"] * 4))
    assert not round_.timed_out and all(round_.catches(seat) for seat in range(4))


def test_a_third_thrower_that_is_roofed_in_is_hopeless():
    roof = slab(350, 640, 70, 10), slab(410, 640, 10, 120)
    findings = verdict(crowded(*roof, min_force=1100.0, max_force=1130.0, target=10)).findings
    (finding,) = [each for each in findings if each.rule == "hopeless-seat"]
    assert finding.message == "from Thrower, no way was found to score in Basket: Obstacle is in the way"
    assert finding.failure.setup.seats == 3
