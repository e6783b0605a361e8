import pytest

from arcadegames import Input
from arcadegames.app.devices.controls import DEFAULT_KEYS, Controls


@pytest.fixture
def controls():
    controls = Controls()
    controls.resume(DEFAULT_KEYS)
    return controls


def tap(controls, *keys, people=2):
    for key in keys:
        controls.press(key)
        controls.release(key)
    return controls.take(people)


@pytest.mark.parametrize(
    ("left", "right", "control"),
    [
        ("W", "UP", Input.UP),
        ("A", "LEFT", Input.LEFT),
        ("S", "DOWN", Input.DOWN),
        ("D", "RIGHT", Input.RIGHT),
        ("F", "ENTER", Input.THROW),
    ],
)
def test_player_1_has_wasd_and_player_2_the_arrows(controls, left, right, control):
    assert tap(controls, left) == [control, Input.NONE]
    assert tap(controls, right) == [Input.NONE, control]


def test_a_tap_lasts_one_tick_and_a_held_key_until_it_is_released(controls):
    controls.press("W")
    assert tap(controls, "D")[0] == Input.UP | Input.RIGHT
    assert controls.take(2)[0] == Input.UP
    controls.release("W")
    assert controls.take(2)[0] == Input.NONE


def test_space_throws_for_both_until_a_player_uses_their_own_key(controls):
    assert tap(controls, "SPACE") == [Input.THROW, Input.THROW]
    tap(controls, "ENTER")
    assert tap(controls, "SPACE") == [Input.THROW, Input.NONE]
    controls.new_round()
    assert tap(controls, "SPACE") == [Input.THROW, Input.THROW]


def test_against_a_bot_space_and_both_sets_of_keys_are_the_persons(controls):
    tap(controls, "F", "ENTER", people=1)
    assert tap(controls, "SPACE", "W", "LEFT", people=1) == [Input.THROW | Input.UP | Input.LEFT]
    assert tap(controls, "SPACE", people=0) == []
