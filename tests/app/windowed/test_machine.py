"""Pads and displays as real machines have them."""

import itertools
import warnings

import pyglet
import pytest

from tests.support.gamepad import Gamepad
from tests.support.tools import linux_only


@pytest.mark.parametrize("order", list(itertools.permutations(range(3)))[3:])
def test_pads_get_their_seats_back_in_whatever_order_they_reconnect(player, order):
    pads, units = player.window.pads, [("blue", "1"), ("blue", "2"), ("red", "")]
    for unit in units:
        pads.on_connect(Gamepad(*unit).controller)
    for pad in pads.seats[:3]:
        pads.on_disconnect(pad)
    for number in order:
        pads.on_connect(Gamepad(*units[number]).controller)
    assert [(pad.device.model, pad.device.uniq) for pad in pads.seats[:3]] == units


def test_a_new_pad_takes_the_seat_of_one_that_has_died(player):
    pads, dead, spare = player.window.pads, Gamepad("blue").controller, Gamepad("red").controller
    pads.on_connect(dead)
    pads.on_disconnect(dead)
    pads.on_connect(spare)
    assert pads.seats[0] is spare


@linux_only
def test_a_pad_that_several_systems_know_gets_this_ones_mapping(player):
    import arcade

    lines = arcade.resources.resolve(":system:gamecontrollerdb.txt").read_text().splitlines()
    own = {line[:32]: line for line in lines if "platform:Linux" in line}
    controller = pyglet.input.controller
    for guid in own.keys() & {line[:32] for line in lines if "platform:Linux" not in line}:
        assert repr(controller.get_mapping(guid)) == repr(controller._parse_mapping(own[guid]))


@linux_only
def test_a_pad_with_no_mapping_gets_a_notice(player):
    from pyglet.input.linux import evdev

    player.open_menu()
    pad = Gamepad("unknown")
    button = pad.controls["a"]
    button.event_type, button.event_code = evdev.EV_KEY, evdev.BTN_GAMEPAD
    pad.controls, pad.get_controls, pad.ff_types = [button], list, []
    with warnings.catch_warnings():
        player.window.pads.start()
        evdev._create_controller(pad)
    assert player.reads("Simulated pad has no mapping")


def test_playing_with_a_pad_wakes_the_display_but_a_trembling_stick_does_not(player, monkeypatch):
    wakes, pad = [], Gamepad()
    monkeypatch.setattr(player.window, "wake_display", lambda: wakes.append(True))
    player.open_menu()
    player.window.pads.on_connect(pad.controller)
    pad.set(leftx=3)
    assert not wakes
    pad.set(leftx=100)
    assert wakes


def test_a_timer_that_always_wakes_late_costs_no_frames(player, monkeypatch):
    now, frames, window = 0.0, [], player.window
    clock = pyglet.clock.Clock(lambda: now)
    monkeypatch.setattr("pyglet.clock.schedule_once", clock.schedule_once)
    monkeypatch.setattr("time.perf_counter", lambda: now)
    monkeypatch.setattr("arcade.run", lambda: None)
    monkeypatch.setattr(window, "draw", frames.append)
    window.set_update_rate(1 / 60)
    window.run()
    while now < 10:
        clock.tick()
        now += clock.get_sleep_time(True) + 0.001
    assert len(frames) == pytest.approx(600, abs=2)
