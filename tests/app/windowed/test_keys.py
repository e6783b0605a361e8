"""The window's own keys, and keys by place where X11's tools cannot reach."""

import ctypes
import runpy
import sys
from pathlib import Path

import pyglet
import pytest
from arcade import key

from arcadegames import Input
from arcadegames.app.devices import keyboard, layouts
from arcadegames.app.devices.layouts import macos
from arcadegames.app.devices.layouts.places import SCAN_CODES, Keycap
from tests.support.maps import point, write_mine
from tests.support.tools import windows_only


def test_full_screen_and_hit_boxes_have_second_keys_that_give_way_to_an_action(player, monkeypatch):
    window, switches = player.window, []
    monkeypatch.setattr(window, "switch_fullscreen", switches.append)
    player.open_menu()
    player.click("Settings")
    player.tap("_1", "_7", "NUM_1", "NUM_7")
    assert (switches, window.shows_hit_boxes) == ([True], True)
    assert player.widget("Full screen (F11 or 1)")
    player.click("Keys")
    assert player.reads("Hit boxes: F3 or 7")
    for old, new in (("W", "_1"), ("S", "_7")):
        player.click(old)
        player.tap(new)
    player.tap("_1", "_7", "ESCAPE")
    assert (window.keys["p1_up"], window.keys["p1_down"]) == ("1", "7")
    assert (switches, window.shows_hit_boxes) == ([True], True)
    assert player.widget("Full screen (F11)")


@pytest.mark.skipif(sys.platform == "darwin", reason="needs no window there")
def test_a_window_that_cannot_be_reached_into_goes_by_symbols():
    layout = layouts.go_by_place(object())()
    assert layout == {}
    assert keyboard.usable({}, {"p1_up": "Z"}, layout)["p1_up"] == "Z"


def test_a_senseless_key_number_gives_way_to_the_default():
    saved = {"p1_up": "KEY_NONE", "p1_down": f"KEY_{'9' * 5000}", "p1_left": f"KEY_{108 << 32}"}
    keys = keyboard.usable({}, saved, {})
    assert [keyboard.us_caption(keys[action]) for action in saved] == ["W", "S", "Key 108"]


def test_what_cannot_be_drawn_alone_is_no_caption():
    printed = "ö", "\U00013000", "\u0e31", "", "لا", " "
    layout = {key.A + step: Keycap(text, text.upper(), ()) for step, text in enumerate(printed)}
    assert keyboard.captions(layout) == {"A": "Ö"}


def test_the_places_on_macos_agree_with_pyglets_key_codes():
    codes = runpy.run_path(Path(pyglet.__file__).parent / "libs/darwin/quartzkey.py")
    names = {"BRACKETLEFT": "LEFTBRACKET", "BRACKETRIGHT": "RIGHTBRACKET", "EQUAL": "EQUALS"}
    names |= {"APOSTROPHE": "QUOTE", "QUOTELEFT": "BACKQUOTE"}
    for place in set(SCAN_CODES.values()) - {key.LESS}:
        name = chr(place) if chr(place).isalnum() else keyboard.key_name(place)
        assert macos.PLACES[codes[f"QZ_{names.get(name, name)}"]] == place
    assert macos.PLACES.keys() & codes["keymap"].keys() == {codes["QZ_BACKSLASH"]}


@windows_only
def test_on_windows_a_key_goes_by_its_scan_code_and_the_number_pad_is_not_the_arrows(player, tmp_path):
    def send(message, *keys):
        for virtual, code in keys:
            window = ctypes.c_void_p(player.window._hwnd)
            ctypes.windll.user32.PostMessageW(window, message, virtual, code << 16 | (message == up) << 30)
        player.window.dispatch_events()
        player.window.controls.forget_taps()
        return list(player.window.controls.take().values())

    down, up, arrow_up, arrow_left = 0x100, 0x101, 0x26, 0x25
    heroes = point("Hero", 200, 200, player=3), point("Hero", 400, 200, player=4)
    player.window.dispatch_events()
    player.open_map(write_mine(tmp_path, *heroes), people=4)
    french_z, pad_4_unlocked, pad_4_locked = (ord("Z"), 0x11), (arrow_left, 0x4B), (0x64, 0x4B)
    keys = french_z, (arrow_up, 0x148), (ord("H"), 0)
    assert send(down, *keys, pad_4_unlocked) == [Input.UP, Input.UP, Input.THROW, Input.LEFT]
    assert send(up, *keys, pad_4_locked) == [Input.NONE] * 4
    assert len(keyboard.captions(player.window._read_layout())) > 40
