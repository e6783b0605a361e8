import itertools
import math

import pytest

from arcadegames import load_level
from arcadegames.engine.files import BUNDLED_MAPS, find_maps
from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import direction
from arcadegames.games.candy_rush.rules import Poisoned
from tests.support.levels import NONE, bots, mine, of_type, start

MINES = find_maps(BUNDLED_MAPS / "candy-rush")


def tracks(level, *strengths):
    """For each seat, its heading on each tick with where it was and where it got to."""
    round_ = start(level, 1)
    players, steps = bots(round_, *strengths), []
    while not round_.finished:
        keys = [bot.choose() for bot in players]
        round_.step(keys)
        steps.append([(direction(k), hero.was, hero.at) for k, hero in zip(keys, round_.heroes, strict=True)])
    assert not round_.timed_out
    return zip(*steps, strict=True)


@pytest.mark.parametrize("path", MINES, ids=lambda path: path.stem)
@pytest.mark.parametrize("strengths", [("easy", "hard"), ("normal", "normal")], ids="-".join)
def test_no_bot_sticks_on_a_wall_jitters_in_place_or_outruns_a_person(path, strengths):
    level = load_level(path)
    for hero, track in zip(level.heroes, tracks(level, *strengths), strict=True):
        assert max(math.dist(was, at) for _, was, at in track) <= hero.speed / 60 + 1e-4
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


def test_a_bot_walks_round_poison():
    round_ = start(mine([(100, 60), (100, 200)], candy_speed=0.0, time_limit=3.0))
    round_.candies[1].color, round_.edible_left = (round_.edible + 1) % 6, 1
    (bot,), events = bots(round_, "hard"), []
    while not round_.finished:
        events += round_.step([bot.choose(), NONE])
    assert round_.scores == [1, 0] and not of_type(Poisoned, events)
