import itertools

import pytest

from arcadegames import Input, load_level
from arcadegames.engine.files import BUNDLED_MAPS, find_maps
from arcadegames.engine.game import Bot, Strength, play_out
from arcadegames.games.fruit_jam.arena import Kind, Throw
from arcadegames.games.fruit_jam.rules import Blocked, Threw
from arcadegames.games.fruit_jam.shots import Range
from tests.support.levels import beach, bots, of_type, slab, start

BEACHES = find_maps(BUNDLED_MAPS / "fruit-jam")


class Repeater(Bot):
    """Finds one scoring aim, and throws with it as often as the reload allows."""

    def __init__(self, round_, seat):
        super().__init__(round_, seat, Strength.NORMAL)
        self.player = round_.players[seat]
        self.aim = next(shot.aim for shot in Range(round_.level, seat).search() if shot.scores)

    def choose(self):
        if self.player.aim != self.aim:
            return self.player.sling.keys_toward(self.player.aim, self.aim)
        return Input.NONE if self.player.was_pressing else Input.THROW


def events_of(round_, players):
    events = []
    while not round_.finished:
        events += round_.step([each.choose() for each in players])
    return events


@pytest.mark.parametrize("seed", range(6))
def test_on_the_first_beach_the_normal_bot_beats_one_repeated_aim(seed):
    round_, seat = start(load_level(BEACHES[0]), seed), seed % 2
    players = bots(round_, "normal", "normal")
    players[1 - seat] = Repeater(round_, 1 - seat)
    assert play_out(round_, players).winner == seat + 1


def test_only_the_hard_bot_blocks_bottles():
    def blocks(strength, seed):
        round_ = start(beach(target=1000, reload=3.0, time_limit=20.0), seed)
        thrower = Repeater(round_, 0)
        thrower.player.let_go = lambda: Throw(Kind.BOTTLE, 3)
        return len(of_type(Blocked, events_of(round_, [thrower, bots(round_, strength, strength)[1]])))

    hard, normal = (sum(blocks(strength, seed) for seed in range(3)) for strength in ("hard", "normal"))
    assert hard >= 12 and normal <= 4


@pytest.mark.parametrize(
    "level",
    [*map(load_level, BEACHES), beach(slab(590, -150, 20, 910)), beach(hop=130.0, sway=100.0, reload=0.0)],
    ids=lambda level: level.name,
)
def test_bots_keep_throwing_and_finish_the_round(level):
    round_ = start(level, 2)
    thrown = [event.thing for event in of_type(Threw, events_of(round_, bots(round_, "normal", "hard")))]
    assert not round_.timed_out
    for seat in (0, 1):
        ticks = [0, *(thing.born for thing in thrown if thing.seat == seat), round_.tick]
        assert max(later - earlier for earlier, later in itertools.pairwise(ticks)) < 10 * 60
