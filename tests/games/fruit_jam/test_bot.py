import itertools
from dataclasses import replace

import pytest

from arcadegames import Input, load_level
from arcadegames.engine.geometry import Point, Polyline
from arcadegames.files import BUNDLED_MAPS, find_maps
from arcadegames.games.fruit_jam import GAME
from arcadegames.games.fruit_jam.bots.lazy import best_single_aim
from arcadegames.games.fruit_jam.events import Blocked, Caught, Threw
from arcadegames.games.fruit_jam.world.projectiles import Item, Kind
from tests.games.fruit_jam.beaches import alone, practice
from tests.support.levels import beach, bot_round, bots, of_type, slab, start

BEACHES = find_maps(BUNDLED_MAPS / "fruit-jam")


def events_of(round_, players):
    events = []
    while not round_.finished:
        events += round_.step([each.choose() for each in players])
    return events


def test_the_lazy_bot_throws_one_aim_on_every_reload():
    round_ = alone(beach(), "lazy")
    events = [event for _, event in round_.log]
    born = [event.projectile.thrown_at for event in of_type(Threw, events)]
    assert {later - earlier for earlier, later in itertools.pairwise(born)} == {120}
    assert len(of_type(Caught, events)) == len(born) and round_.winner == 1
    assert not any(any(held) and held[0] != Input.THROW for held in round_.history[born[0] :])


def test_the_best_single_aim_is_the_lob_that_a_swaying_basket_cannot_dodge():
    level = beach(sway=70.0, reload=1.7)
    aim, share = best_single_aim(level, 0)
    assert aim.angle > 90 and share > 0.9


def test_the_hard_bot_punishes_a_repeated_aim_even_where_it_always_scores():
    winners = [bot_round(beach(), seed, "lazy", "hard").winner for seed in range(8)]
    assert winners.count(2) >= 6


def test_a_bot_times_its_throws_and_reads_the_flag():
    lid = slab(960, 330, 240, 20, sway=0.0, path=Polyline((Point(0, 0), Point(-700, 0)), False), speed=400.0)
    for level in (beach(lid, max_force=1150.0, target=50), beach(gust=200.0, gust_every=4.0, target=70)):
        assert GAME.story(alone(level, "hard")).stats[0].values[0] >= 70


@pytest.mark.parametrize("values", [{"throw_cost": 25}, {"time_limit": 1.0}, {"max_force": 600.0}])
def test_a_bot_does_not_pay_for_a_throw_that_cannot_gain(values):
    assert alone(beach(**{"time_limit": 4.0} | values), "hard").scores == [0, 0]


def test_a_bot_scores_in_low_gravity():
    assert alone(beach(gravity=40.0, min_force=0.0, time_limit=30.0), "hard").catches(0)


def test_a_bot_waits_for_a_following_gust():
    level = beach(max_force=960.0, gust=200.0, target=20, time_limit=90.0)
    assert not any(shot.scores for shot in practice(level, 0).search())
    assert not alone(level, "hard").timed_out


def test_only_the_hard_bot_blocks_bottles():
    def blocks(strength, seed):
        round_ = start(beach(target=1000, reload=3.0, time_limit=20.0), seed)
        round_.players[0].in_hand = bottle = Item(Kind.BOTTLE, 3)
        round_.players[0].let_go = lambda: bottle
        return len(of_type(Blocked, events_of(round_, bots(round_, "lazy", strength))))

    hard, normal = (sum(blocks(strength, seed) for seed in range(3)) for strength in ("hard", "normal"))
    assert hard >= 12 and normal <= 4


@pytest.mark.parametrize(
    "level",
    [
        *(replace(load_level(path), target=25) for path in BEACHES),
        beach(slab(590, -150, 20, 910), target=40),
        beach(hop=130.0, sway=100.0, reload=0.0, target=40),
    ],
    ids=lambda level: level.name,
)
def test_bots_keep_throwing_and_finish_the_round(level):
    round_ = start(level, 2)
    thrown = [event.projectile for event in of_type(Threw, events_of(round_, bots(round_, "normal", "hard")))]
    assert not round_.timed_out
    for seat in (0, 1):
        ticks = [0, *(projectile.thrown_at for projectile in thrown if projectile.seat == seat), round_.tick]
        assert max(later - earlier for earlier, later in itertools.pairwise(ticks)) < 15 * 60
