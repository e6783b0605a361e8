import random
import re
from dataclasses import replace

import pytest

from arcadegames import Input
from arcadegames.engine.geometry import Point, Polyline
from arcadegames.games.fruit_jam import GAME
from arcadegames.games.fruit_jam.bots.rehearsal import Situation
from arcadegames.games.fruit_jam.events import Bounced, Caught
from tests.games.fruit_jam.beaches import failing_round, judged, lids, practice
from tests.support.levels import NONE, beach, bots, complaints, hold, of_type, slab, start, verdict


def baskets(left, right):
    return (120, 420, left), (1080, 420, right)


def screens(right):
    """A wall and a lid that stop every direct throw, and a board behind to bank off."""
    parts = [(195, 300, 10, 200, 0.6), (110, 290, 95, 10, 0.6), (0, -500, 10, 1260, 0.9)]
    return [slab(1200 - x - w if right else x, y, w, h, bounce=bounce) for x, y, w, h, bounce in parts]


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        (beach(*lids()), "Obstacle is in the way"),
        (beach(max_force=560.0), "it takes power 79, and max_force 560 allows only 9"),
        (beach(min_force=0.0, max_force=0.0), "it takes power 154, and max_force 0 allows only 0"),
        (beach(min_force=5000.0, max_force=5000.0), "no allowed power comes down on it"),
        (beach(baskets=baskets(30, 30)), "its opening is 20 px, and even a bottle is 22"),
        (beach(baskets=baskets(110, 110)[::-1], max_force=520.0), "it is behind the thrower"),
        (
            beach(time_limit=1.0, min_force=1100.0, max_force=1120.0),
            "no throw lands in it within the 1 s allowed",
        ),
        (
            beach(min_force=940.0, max_force=960.0, gust=200.0, gust_every=400.0),
            "it is in reach only in a gust that comes too late",
        ),
    ],
)
def test_a_beach_on_which_nobody_scores_is_refused_with_its_likely_cause_and_a_round(level, cause):
    said = verdict(level)
    (finding,) = said.findings
    assert said.gave_up and finding.rule == "unwinnable"
    assert finding.message.startswith(
        f"player 1 found no way to score in Basket: {cause}; the search gave up"
    )
    assert finding.message.endswith("player 2 fares no better")
    assert failing_round(level, finding).caught == [[], []]


def test_a_roof_on_one_basket_makes_the_other_seat_hopeless():
    level = beach(lids()[0], min_force=1100.0, max_force=1110.0, target=10, time_limit=4.0)
    finding = judged(level)["hopeless-seat"]
    assert finding.message.startswith("player 2 of 2 has nothing to do")
    assert finding.message.endswith("no way to score in Basket: Obstacle is in the way")


@pytest.mark.parametrize(
    "level",
    [
        pytest.param(beach(*lids(sway=300.0, period=200.0), target=10), id="a slow lid"),
        pytest.param(
            beach(*lids(path=Polyline((Point(0, 0), Point(0, -380)), False), speed=0.5), target=30),
            id="a lid that opens after three minutes",
        ),
        pytest.param(beach(max_force=960.0, gust=200.0, target=30), id="a following gust"),
        pytest.param(
            beach(max_force=960.0, gust=200.0, gust_every=200.0, target=30),
            id="a gust that only some deals have",
        ),
    ],
)
def test_a_beach_that_is_won_by_waiting_is_proved_from_both_seats(level):
    assert set(judged(level)) <= {"long-wait"}


def test_a_long_wait_for_a_chance_or_for_the_reload_is_a_note():
    gusty = beach(max_force=960.0, gust=200.0, gust_every=40.0, target=10)
    assert notes(gusty)["long-wait"] == "no throw was found that scores between 0.0 s and 120.0 s"
    assert "nothing to do from" in judged(beach(reload=30.0, target=40))["long-wait"].message


def shuttered(period):
    """A wall with one slot, which a shutter uncovers only at the top of its swing."""
    wall = slab(590, -3000, 20, 3230), slab(590, 330, 20, 430)
    shutter = slab(590, 0, 20, 440, sway=200.0, period=period)
    return beach(*wall, shutter, min_force=1020.0, max_force=1130.0, target=30)


def test_a_gap_that_is_open_for_under_50_ms_is_beyond_reaction():
    assert "beyond-reaction" not in notes(shuttered(period=3.0))
    level = shuttered(period=0.5)
    finding = next(each for each in verdict(level).findings if each.rule == "beyond-reaction")
    assert re.match(
        r"each player must let go within (17|33) ms .* \d+° and power \d+; thrown 50 ms late", finding.message
    )
    assert failing_round(level, finding).scores[0] < level.target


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
    said = verdict(replace(level, target=40))
    assert said.proof.round.scores[0] >= 40
    assert {finding.rule for finding in said.findings} <= {"one-aim-wins", "tight-aim"}


def test_a_basket_reachable_only_by_a_bounce_passes():
    level = beach(*screens(right=False), *screens(right=True), target=30)
    round_ = start(level)
    events = [event for keys in verdict(level).proof.round.history for event in round_.step(keys)]
    caught, bounced = ({event.projectile for event in of_type(kind, events)} for kind in (Caught, Bounced))
    assert caught and caught <= bounced


def test_one_basket_far_wider_than_the_other_is_unfair():
    _, complaint = complaints(beach(baskets=baskets(240, 80), min_force=1100.0, max_force=1150.0))
    poor, rich = re.fullmatch(
        r"unfair: player 1 scores with (\d+) of 549 aims, and player 2 with (\d+) "
        r"\(apples, on a grid of 61 angles by 9 powers\)",
        complaint,
    ).groups()
    assert 0 < 2 * int(poor) < int(rich)


def test_a_throw_that_costs_more_than_any_catch_is_caught():
    assert complaints(beach(throw_cost=25)) == [
        "unwinnable: a throw costs 25, and the best catch scores only 25"
    ]


def notes(level):
    said = verdict(level)
    assert said.proof
    return {finding.rule: finding.message for finding in said.findings}


def test_a_beach_on_which_nothing_changes_is_won_by_one_aim_and_a_gust_mends_it():
    assert notes(beach()) == {
        "one-aim-wins": "each player scores 20 times in 20 with one aim: 58° and power 81"
    }
    assert notes(beach(gust=160.0)) == {}


def test_one_aim_wins_too_where_the_baskets_move_too_little_or_in_step_with_the_reload():
    assert list(notes(beach(hop=10.0, baskets=baskets(200, 200)))) == ["one-aim-wins"]
    in_step = tuple(replace(each, period=2.0) for each in beach(sway=200.0).baskets)
    assert list(notes(replace(beach(), baskets=in_step, max_force=1200.0))) == ["one-aim-wins"]


def test_a_basket_that_only_an_exact_aim_finds_is_tight():
    assert re.fullmatch(
        r"each player can score, as with \d+° and power \d+, "
        "but no aim was found that survives one key step either way",
        notes(beach(baskets=baskets(48, 48), max_force=1100.0, target=10))["tight-aim"],
    )


def test_a_basket_that_can_hop_out_of_reach_is_a_dead_end():
    assert "dead-end" not in notes(beach(hop=60.0, max_force=1150.0, target=10))
    level = beach(hop=280.0, max_force=1100.0, min_force=1050.0, target=20)
    finding = next(each for each in verdict(level).findings if each.rule == "dead-end")
    assert re.search(r"it takes power \d+, and max_force 1100 allows only 8$", finding.message)
    round_ = failing_round(level, finding)
    assert round_.baskets[1].place == (finding.x, finding.y) and round_.scores[0] < level.target


@pytest.mark.parametrize(
    ("values", "score"),
    [
        ({"reload": 600.0, "time_limit": 20.0}, "24 of 100 in the 20 s"),
        ({"time_limit": 4.0, "sway": 20.0}, "24 of 100 in the 4 s"),
    ],
)
def test_a_lead_at_the_bell_is_a_proof_but_cannot_finish(values, score):
    assert notes(beach(**values))["cannot-finish"] == f"the best round found gets to {score} allowed"
    assert "does not reach 100, but leads when time is up" in verdict(beach(**values)).proof.summary


@pytest.mark.parametrize(
    "values", [{"throw_cost": 20, "target": 5}, {"time_limit": 12.0}, {"reload": 0.0, "time_limit": 6.0}]
)
def test_a_target_that_takes_a_kind_deal_or_a_quick_hand_is_reached(values):
    assert not verdict(beach(**values)).proof.round.timed_out


def test_a_beach_that_is_open_only_at_some_moments_is_proved():
    lids = [
        slab(x, 390, 170, 14, path=Polyline((Point(600, 0), Point(600 + reach, 0)), False), speed=200.0)
        for x, reach in ((35, 400), (995, -400))
    ]
    assert notes(beach(*lids, target=30)) == {}


def test_too_many_shapes_are_refused_unsearched_and_a_heap_of_them_ends_the_search():
    pebbles = [slab(400 + n % 400, 700 + n // 400, 2, 2) for n in range(10_000)]
    (finding,) = GAME.prove(beach(*pebbles)).findings
    assert (finding.rule, finding.message) == (
        "too-large",
        "the map has 10,001 solid shapes, past the limit of 10,000",
    )
    (complaint,) = complaints(beach(*[slab(300, -900, 600, 1660)] * 1100, time_limit=5.0))
    assert "Obstacle is in the way; the search gave up" in complaint


def small_beach(dice):
    def anywhere():
        return dice.uniform(300, 900), dice.uniform(100, 600), dice.uniform(20, 200), dice.uniform(20, 200)

    moves = ({}, {"sway": 90.0}, {"spin": 70.0})
    return beach(
        *(slab(*anywhere(), **dice.choice(moves)) for _ in range(dice.randrange(3))),
        baskets=baskets(*[dice.choice((50, 110, 160))] * 2),
        hop=dice.choice((0.0, 120.0)),
        sway=dice.choice((0.0, 80.0)),
        gust=dice.choice((0.0, 150.0)),
        throw_cost=dice.choice((0, 1, 12, 20)),
        target=dice.choice((5, 30)),
        time_limit=dice.choice((2.6, 4.0, 7.0)),
        max_force=dice.choice((1060.0, 1300.0)),
    )


def bot_wins(level, seat, seed):
    round_ = start(level, seed)
    bot = bots(round_, "hard", "hard")[seat]
    while not round_.finished:
        round_.step([NONE, bot.choose()] if seat else [bot.choose(), NONE])
    return round_.winner == seat + 1


@pytest.mark.parametrize("seed", range(2))
def test_roofing_both_baskets_of_a_sound_beach_turns_its_verdict(seed):
    dice = random.Random(seed)
    force = dice.uniform(1150, 1250)
    rock = slab(dice.uniform(300, 800), dice.uniform(550, 700), 60, 60)
    sound = beach(rock, min_force=force, max_force=force, wind=dice.uniform(-30, 30), target=10)
    assert verdict(sound).proof
    assert not verdict(replace(sound, obstacles=(rock, *lids()))).proof


def test_a_beach_that_a_bot_wins_is_never_unwinnable():
    levels = [small_beach(random.Random(seed)) for seed in (0, 1, 3)]
    won = [each for each in levels if any(bot_wins(each, seat, seed) for seat in (0, 1) for seed in (0, 1))]
    assert len(won) == 3
    assert all(verdict(level).proof for level in won)


MOVING = beach(slab(800, 200, 160, 20, spin=60.0, sway=50.0), gust=120.0, gust_every=3.0, wind=-40.0)


@pytest.mark.parametrize("level", [beach(), beach(slab(500, 300, 60, 60), wind=80.0, sway=60.0), MOVING])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_rehearsed_throw_does_what_the_real_one_does(level, seat):
    rehearsing, tick = practice(level, seat), 200
    gust = start(level).weather.gust(tick)
    outcomes = []
    for off_centre in (0, 70):
        for aim in list(rehearsing.direct_aims(Situation(tick, gust), off_centre))[::5]:
            round_ = start(level)
            round_.players[seat].aim = aim
            rehearsed = rehearsing.shoot(aim, Situation(tick, gust, item=round_.players[seat].in_hand))
            hold(round_, tick - 1)
            (threw, *_) = hold(round_, min(90, len(rehearsed.path) - 1), *[NONE] * seat, Input.THROW)
            assert threw.projectile.at == pytest.approx(rehearsed.path[round_.tick - tick + 1], abs=0.01)
            hold(round_, 200)
            outcomes.append((rehearsed.scores, bool(round_.caught[1 - seat])))
    assert set(outcomes) == {(True, True), (False, False)}
