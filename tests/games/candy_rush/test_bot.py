import itertools
import math
import random

import pytest

from arcadegames import load_level
from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import direction
from arcadegames.files import BUNDLED_MAPS, find_maps
from arcadegames.games.candy_rush.events import Dashed, Poisoned, RunOver, Shoved, WentUnderground
from tests.support.levels import NONE, bots, drawn_mine, mine, of_type, start
from tests.support.mines import belt, cart, laid_out, tunnel_pair

MINES = find_maps(BUNDLED_MAPS / "candy-rush")


def tracks(level, *strengths):
    """For each seat, its heading on each tick with where it was and where it got to."""
    round_ = start(level, 1, len(strengths))
    players, steps = bots(round_, *strengths), []
    while not round_.finished:
        keys = [bot.choose() for bot in players]
        round_.step(keys)
        held = [
            NONE if round_.tick <= max(h.hidden_until, h.shoved_until) else keys[h.seat]
            for h in round_.heroes
        ]
        steps.append([(direction(k), hero.was, hero.at) for k, hero in zip(held, round_.heroes, strict=True)])
    assert not round_.timed_out
    return zip(*steps, strict=True)


@pytest.mark.parametrize("path", MINES, ids=lambda path: path.stem)
def test_no_bot_sticks_on_a_wall_or_jitters_in_place(path):
    for track in tracks(load_level(path), "easy", "hard", "normal", "lazy"):
        pushing = (heading != (0, 0) and math.dist(was, at) < 0.1 for heading, was, at in track)
        assert all(len(list(run)) < 15 for stuck, run in itertools.groupby(pushing) if stuck)
        for second in (track[tick : tick + 60] for tick in range(0, len(track), 30)):
            turns = itertools.pairwise(heading for heading, _, _ in second)
            reversals = sum(a[0] * b[0] < 0 or a[1] * b[1] < 0 for a, b in turns)
            covered = Box.around(at for _, _, at in second)
            assert reversals < 6 or max(covered.width, covered.height) > 40


@pytest.mark.parametrize(("strength", "ticks"), [("easy", 24), ("normal", 15), ("hard", 7)])
def test_a_bot_takes_its_reaction_time_to_see_a_candy(strength, ticks):
    first, _ = tracks(mine(), strength, strength)
    assert {heading for heading, _, _ in first[:ticks]} == {(0, 0)}


def alone(round_, strength="hard", seconds=4):
    """The events of a round in which only the first seat plays."""
    (bot,), events = bots(round_, strength), []
    while not round_.finished and round_.tick < 60 * seconds:
        events += round_.step([bot.choose(), NONE])
    return events


@pytest.mark.parametrize(("strength", "is_poisoned"), [("hard", False), ("lazy", True)])
def test_a_bot_walks_round_poison_and_the_lazy_one_straight_into_it(strength, is_poisoned):
    round_ = laid_out([(100, 60)], [(100, 200)])
    assert bool(of_type(Poisoned, alone(round_, strength))) == is_poisoned
    assert round_.finished


def test_a_bot_dashes_for_a_candy_if_the_map_lets_it():
    walked, dashed = laid_out([(100, 20)]), laid_out([(100, 20)], dash=True)
    assert (len(of_type(Dashed, alone(walked))), len(of_type(Dashed, alone(dashed)))) == (0, 1)
    assert dashed.tick < walked.tick - 15


@pytest.mark.parametrize(("poison", "shoves"), [((330, 200), 1), ((220, 280), 0)])
def test_a_bot_shoves_a_rival_who_has_poison_behind_them(poison, shoves):
    events = alone(laid_out([(20, 20)], [poison], heroes=((130, 200), (220, 200)), dash=True))
    assert len(of_type(Shoved, events)) == len(of_type(Poisoned, events)) == shoves


@pytest.mark.parametrize(("exit_", "trips"), [((520, 40), 1), ((40, 40), 0)])
def test_a_bot_takes_a_tunnel_that_is_a_short_cut_and_steps_round_one_that_is_not(exit_, trips):
    round_ = laid_out([(580, 40)], tunnels=tunnel_pair((150, 310), exit_))
    assert len(of_type(WentUnderground, alone(round_))) == trips
    assert round_.finished


def test_a_bot_rides_a_conveyor_that_goes_its_way_and_leaves_one_that_does_not():
    def ticks(*conveyors):
        round_ = laid_out([(580, 270)], heroes=((20, 270), (20, 380)), conveyors=conveyors)
        alone(round_)
        return round_.tick

    assert ticks(belt("right", 0, 180, 600, 60, speed=280.0)) < 0.85 * ticks()
    assert ticks(belt("left", 0, 240, 600, 60, speed=200.0)) < 1.3 * ticks()


@pytest.mark.parametrize("strength", ["easy", "normal", "hard"])
def test_a_bot_that_has_left_a_conveyor_does_not_cut_back_across_it(strength):
    belts = (belt("down", 300, 60, 80, 300, speed=220.0),)
    round_ = laid_out([(290, 20)], heroes=((370, 340), (20, 380)), conveyors=belts, walls=[(0, 60, 300, 280)])
    alone(round_, strength, seconds=3)
    assert round_.is_cleared


def test_a_bot_that_is_sent_home_again_and_again_looks_harder_until_it_eats():
    round_ = laid_out([(100, 20), (580, 20)])
    (bot,), blurs = bots(round_, "easy"), []
    for _ in range(3):
        round_.step([bot.choose(), NONE])
        round_.heroes[0].respawn(round_.tick)
        bot.choose()
        blurs.append(bot.skill.blur)
    while not round_.scores[0]:
        round_.step([bot.choose(), NONE])
    bot.choose()
    assert [*blurs, bot.skill.blur] == [12, 12, 0, 12]


@pytest.mark.parametrize(("strength", "is_hit"), [("hard", False), ("normal", False), ("lazy", True)])
def test_a_bot_minds_a_cart(strength, is_hit):
    def crashes(x):
        round_ = laid_out([(100, 20)], carts=(cart((x, 200), (0, 200)),))
        return len(of_type(RunOver, alone(round_, strength))) + (not round_.finished)

    assert any(map(crashes, range(200, 400, 40))) == is_hit


@pytest.mark.parametrize("seed", range(16))
def test_a_bot_finds_its_way_through_rubble(seed):
    dice = random.Random(seed)
    rows = [["#" if x % 2 and y % 2 else "." for x in range(21)] for y in range(21)]
    for _ in range(25):  # The even rows stay open.
        rows[2 * dice.randrange(10) + 1][2 * dice.randrange(1, 10)] = "#"
    for mark, place in zip("12ccc", dice.sample(range(121), 5), strict=True):
        rows[place // 11 * 2][place % 11 * 2] = mark
    cell, speed = dice.choice([28, 32, 50]), dice.choice([300.0, 777.0, 1200.0])
    round_ = start(drawn_mine(" ".join(map("".join, rows)), cell, speed, candy_speed=0.0))
    alone(round_, seconds=30)
    assert round_.is_cleared
