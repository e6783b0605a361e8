import re
from dataclasses import replace

import pytest

from arcadegames import Input
from arcadegames.games.fruit_jam.arena import Bounced, Caught
from arcadegames.games.fruit_jam.shots import Range
from tests.support.levels import beach, complaints, hold, of_type, slab, start, verdict


def baskets(left, right):
    return (120, 420, left), (1080, 420, right)


def screens(right):
    """A wall and a lid that stop every direct throw, and a board behind to bank off."""
    parts = [(195, 300, 10, 200, 0.6), (110, 290, 95, 10, 0.6), (0, -500, 10, 1260, 0.9)]
    return [slab(1200 - x - w if right else x, y, w, h, bounce=bounce) for x, y, w, h, bounce in parts]


@pytest.mark.parametrize(
    ("level", "player", "cause", "both"),
    [
        (beach(slab(1010, 395, 140, 15)), 1, "Obstacle is in the way", False),
        (beach(slab(50, 395, 140, 15)), 2, "Obstacle is in the way", False),
        (beach(max_force=700.0), 1, "max_force 700 is too weak to reach", True),
        (beach(min_force=0.0, max_force=0.0), 1, "max_force 0 is too weak to reach", True),
        (beach(min_force=5000.0, max_force=5000.0), 1, "no allowed force comes down on it", True),
        (beach(baskets=baskets(30, 30)), 1, "its opening is 20 px, and even a bottle is 22", True),
        (beach(baskets=baskets(110, 110)[::-1], max_force=600.0), 1, "it is behind the thrower", True),
    ],
)
def test_a_basket_that_cannot_be_scored_in_is_caught_with_its_cause(level, player, cause, both):
    (complaint,) = complaints(level)
    assert re.fullmatch(
        rf"unwinnable: player {player} cannot score in Basket: {cause}; the search gave up after "
        rf"[\d,]+ aims, the best \d+ px from the middle of its mouth{'; player 2 fares no better' * both}",
        complaint,
    )


@pytest.mark.parametrize(
    "level",
    [
        pytest.param(beach(slab(590, -150, 20, 910)), id="a high lob"),
        pytest.param(beach(slab(590, -2000, 20, 2200), slab(590, 280, 20, 480)), id="one window"),
        pytest.param(beach(baskets=baskets(48, 48)), id="too narrow for a pear"),
        pytest.param(beach(baskets=baskets(36, 36)), id="only a bottle fits"),
        pytest.param(beach(max_force=1040.0), id="barely enough force"),
        pytest.param(beach(min_force=1200.0, max_force=1200.0), id="one force"),
        pytest.param(beach(min_force=0.0, max_force=5000.0, gravity=10_000.0), id="extreme forces"),
        pytest.param(beach(solids=()), id="no ground"),
        pytest.param(beach(hop=130.0, sway=100.0), id="hop with sway"),
        pytest.param(beach(reload=0.0), id="no reload"),
        pytest.param(beach(baskets=((120, 420, 110), (1080, 430, 120)), wind=10.0), id="nearly even"),
    ],
)
def test_an_awkward_beach_passes(level):
    said = verdict(level)
    assert said.proof.round.scores[0] >= 100 and not said.findings


def test_a_basket_reachable_only_by_a_bounce_passes():
    level = beach(*screens(right=False), *screens(right=True), target=30)
    round_ = start(level)
    events = [event for keys in verdict(level).proof.round.history for event in round_.step(keys)]
    caught, bounced = ({event.thing for event in of_type(kind, events)} for kind in (Caught, Bounced))
    assert caught and caught <= bounced


def test_one_basket_far_wider_than_the_other_is_unfair():
    (complaint,) = complaints(beach(baskets=baskets(240, 80), min_force=1100.0, max_force=1150.0))
    poor, rich = re.fullmatch(
        r"unfair: player 1 scores with (\d+) of 549 aims, and player 2 with (\d+) "
        r"\(apples, on a grid of 61 angles by 9 forces\)",
        complaint,
    ).groups()
    assert 0 < 2 * int(poor) < int(rich)


def test_a_throw_that_costs_more_than_any_catch_is_caught():
    assert complaints(beach(throw_cost=25)) == [
        "unwinnable: a throw costs 25, and the best catch scores only 25"
    ]


def test_a_search_that_gives_up_says_so_and_is_no_proof():
    assert complaints(beach(time_limit=1.0)) == [
        "unwinnable: the search gave up: player 1 got to -1 of 100, with 0 catches"
    ]


@pytest.mark.parametrize("level", [beach(), beach(slab(500, 300, 60, 60), wind=80.0, sway=60.0)])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_rehearsed_throw_does_what_the_real_one_does(level, seat):
    practice = Range(level, seat)
    outcomes = []
    for aim in [*practice.direct_aims()[::4], *practice.direct_aims(off_centre=70)[::4]]:
        round_ = start(replace(level, time_limit=6.0))
        round_.players[seat].aim = aim
        rehearsed = practice.shoot(aim, round_.players[seat].in_hand)
        hold(round_, 360, *[Input.NONE] * seat, Input.THROW)
        outcomes.append((rehearsed.scores, bool(round_.caught[1 - seat])))
    assert set(outcomes) == {(True, True), (False, False)}
