import itertools

import pytest

from arcadegames import Input
from arcadegames.app.devices.controls import (
    DEFAULT_KEYS,
    Controls,
    DeviceControl,
    clashes,
    seat_action,
    share_out,
    with_defaults,
)
from arcadegames.engine.bot import Strength
from arcadegames.modes.players import DEVICES, Device, Player

PERSON, BOT = Player("Al"), Player("Bot", Strength.EASY)


@pytest.fixture
def controls():
    controls = Controls()
    controls.new_round(share_out([PERSON] * 2))
    controls.resume(DEFAULT_KEYS)
    return controls


def tap(controls, *keys):
    for key in keys:
        controls.press(key)
        controls.release(key)
    return list(controls.take().values())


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
    assert controls.take()[0] == Input.UP
    controls.release("W")
    assert controls.take()[0] == Input.NONE


def test_where_it_is_shared_space_throws_for_both_until_a_player_uses_their_own_key(controls):
    controls.new_round(controls.seats, shares_action_key=True)
    assert tap(controls, "SPACE") == [Input.THROW, Input.THROW]
    tap(controls, "ENTER")
    assert tap(controls, "SPACE") == [Input.THROW, Input.NONE]
    controls.new_round(controls.seats, shares_action_key=True)
    assert tap(controls, "SPACE") == [Input.THROW, Input.THROW]


def test_against_a_bot_space_and_both_sets_of_keys_are_the_persons(controls):
    controls.new_round(share_out([BOT, PERSON]))
    tap(controls, "F", "ENTER")
    assert tap(controls, "SPACE", "W", "LEFT") == [Input.THROW | Input.UP | Input.LEFT]
    controls.new_round(share_out([BOT, BOT]))
    assert tap(controls, "SPACE") == []


def test_four_play_on_one_keyboard_and_space_is_only_the_first_players(controls):
    controls.new_round(share_out([PERSON] * 4))
    assert tap(controls, "W", "DOWN", "J", "NUM_6") == [Input.UP, Input.DOWN, Input.LEFT, Input.RIGHT]
    assert tap(controls, "SPACE", "NUM_0") == [Input.THROW, Input.NONE, Input.NONE, Input.THROW]


def test_pads_keys_and_bots_mix_in_any_order(controls):
    pad = Device(True, 2)
    controls.new_round(
        share_out([Player("Pat", device=pad), BOT, PERSON, Player("Jo", device=Device(False, 2))])
    )
    for key in (DeviceControl(pad, Input.UP), "A", "L"):
        controls.press(key)
    assert controls.take() == {0: Input.UP, 2: Input.LEFT, 3: Input.RIGHT}
    assert [seat_action(f"p{seat}_up", controls.seats) for seat in (3, 4)] == ["p1_up", "p3_up"]


def test_no_two_people_ever_share_a_set_of_keys_or_a_pad():
    for claims in itertools.permutations([*DEVICES, None, None], 3):
        hands = share_out([*(Player("Al", device=device) for device in claims), PERSON])
        assert [sorted(numbers) for numbers in zip(*hands, strict=True)] == [[0, 1, 2, 3]] * 2


@pytest.mark.parametrize("taken", ["IKJLH", ["NUM_UP", "NUM_BEGIN", "NUM_4", "NUM_6", "NUM_0"], "ZXCIH"])
def test_the_new_seats_defaults_give_way_to_keys_that_were_chosen_before_there_were_four(taken):
    chosen = dict(zip(("p2_up", "p2_down", "p2_left", "p2_right", "p2_throw"), taken, strict=True))
    keys = with_defaults(chosen)
    assert clashes(keys) == set()
    assert (keys["p2_throw"], keys["p1_up"]) == (chosen["p2_throw"], "W")


def test_a_clash_that_the_player_makes_is_kept():
    assert clashes(with_defaults({"p3_up": "W"})) == {"p1_up", "p3_up"}
