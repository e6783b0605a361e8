import pytest

from arcadegames import Input
from arcadegames.games.fruit_jam.events import Threw
from arcadegames.games.fruit_jam.view.assists import KEPT_TICKS, Deadlock, ThrowKeeper
from tests.games.fruit_jam.beaches import practice
from tests.support.levels import NONE, beach, start

THROW = Input.THROW


def throws(pressed_on):
    round_ = start(beach())
    keeper = ThrowKeeper(round_, 0)
    for tick in range(1, 300):
        round_.step([keeper.keys(THROW if tick == 1 or tick in pressed_on else NONE), NONE])
    return [tick for tick, event in round_.log if isinstance(event, Threw)]


@pytest.mark.parametrize(
    ("pressed_on", "thrown_on"),
    [
        ([120], [1, 121]),
        ([121 - KEPT_TICKS], [1, 121]),
        ([120 - KEPT_TICKS], [1]),
        ([110, 113, 118], [1, 121]),
        (range(110, 290), [1, 121]),
        (range(2, 290), [1]),
        ([130], [1, 130]),
    ],
)
def test_a_throw_pressed_just_before_the_reload_ends_is_made_when_it_does(pressed_on, thrown_on):
    assert throws(pressed_on) == thrown_on


def test_a_kept_throw_leaves_the_other_keys_alone():
    round_ = start(beach(reload=0.1))
    round_.step([THROW, NONE])
    assert ThrowKeeper(round_, 0).keys(THROW | Input.UP) == Input.UP


def volley(round_, deadlock, *keys):
    for tick in range(150):
        round_.step([NONE, NONE] if tick else keys)
        deadlock.watch()
    return deadlock.holds


@pytest.mark.parametrize("seed", range(3))
def test_a_deadlock_is_two_clashes_in_a_row_and_ends_when_one_throws_alone(seed):
    round_ = start(beach(), seed)
    deadlock = Deadlock(round_)
    assert [volley(round_, deadlock, THROW, THROW) for _ in range(3)] == [False, True, True]
    assert not volley(round_, deadlock, THROW, NONE)


def test_throwing_together_on_different_arcs_is_no_deadlock():
    round_ = start(beach(target=1000))
    round_.players[0].aim = next(practice(round_.level, 0).direct_aims())
    deadlock = Deadlock(round_)
    assert not any(volley(round_, deadlock, THROW, THROW) for _ in range(4))
