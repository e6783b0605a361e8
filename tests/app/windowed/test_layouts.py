"""Real keys in a real window, under real X11 layouts. Keys are given by their codes, that is by place."""

import json
import subprocess
import sys

import pytest

from arcadegames import Input
from arcadegames.drawing.lettering import can_write
from tests.support.maps import point, write_beach, write_mine
from tests.support.tools import need

if sys.platform != "linux":
    pytest.skip("is about X11", allow_module_level=True)

from pyglet.libs.x11 import xlib

W, A, S, D, F, P, R, Q, Z, SEMICOLON, SLASH, ONE, SEVEN = 25, 38, 39, 40, 41, 33, 27, 24, 52, 47, 61, 10, 16
TAB, SHIFT, ALT, CAPS_LOCK, NUM_LOCK, ENTER, NUM_8, NUM_POINT = 23, 50, 64, 66, 77, 36, 80, 91
SETS = (W, S, A, D, F), (111, 116, 113, 114, ENTER), (31, 45, 44, 46, 43), (NUM_8, 84, 83, 85, 90)
NONE = Input.NONE


class Typist:
    def __init__(self, player):
        self.player, self.window = player, player.window
        subprocess.run(["xdotool", "windowfocus", "--sync", str(self.window._window)], check=True)
        self.do()

    def do(self, *words):
        """Returns once the window has had every event."""
        if words:
            subprocess.run(["xdotool", words[0], "--delay", "0", *map(str, words[1:])], check=True)
        xlib.XSync(self.window._x_display, False)
        self.window.dispatch_events()

    def switch(self, layout):
        set_layout(layout)
        self.do()
        self.player.wait(1, fps=2)

    def inputs(self, *codes):
        """Of each seat, while these keys are down."""
        self.do("keydown", *codes)
        held = self.held()
        self.do("keyup", *codes)
        assert set(self.held()) == {NONE}
        return held

    def held(self):
        self.window.controls.forget_taps()
        return list(self.window.controls.take().values())

    def open_keys(self):
        self.player.open_menu()
        self.player.click("Settings")
        self.player.click("Keys")

    def captions(self, *actions):
        return [self.player.screen.buttons[action].label for action in actions]


def set_layout(layout):
    subprocess.run(["setxkbmap", "-layout", layout], check=True)


@pytest.fixture
def typist(new_player, home, monkeypatch):
    monkeypatch.setattr("arcadegames.app.window.LAYOUT_POLL_SECONDS", 0)
    need("xdotool", "setxkbmap")

    def new(layout, **settings):
        set_layout(layout)
        if settings:
            home.mkdir()
            (home / "settings.json").write_text(json.dumps(settings))
        return Typist(new_player())

    yield new
    set_layout("us")


def test_four_people_have_the_same_places_on_every_layout(typist, tmp_path):
    keys = typist("ru")
    heroes = point("Hero", 200, 200, player=3), point("Hero", 400, 200, player=4)
    keys.player.open_map(write_mine(tmp_path, *heroes), people=4)
    for layout in ("ru", "us", "fr", "de", "gr"):
        keys.switch(layout)
        for turn in range(5):
            codes = [each[(seat + turn) % 5] for seat, each in enumerate(SETS)]
            assert keys.inputs(*codes) == [list(Input)[(seat + turn) % 5] for seat in range(4)], layout
        keys.do("key", P)
        assert keys.player.showing == "Pause"
        keys.do("key", R)
        assert keys.player.showing == "Play"


def test_captions_follow_the_layout_as_it_is_switched(typist):
    keys = typist("us", key_places={"p2_up": "SEMICOLON", "p2_down": "MINUS", "p2_left": "2"})
    keys.open_keys()
    actions = "p1_up", "p1_left", "p1_down", "p1_right", "p1_throw", "p2_up", "p2_down", "p2_left"
    printed = {"us": "WASDF;-2", "fr": "ZQSDFM)2", "de": "WASDFÖß2", "ru": "ЦФЫВАЖ-2", "gr": "ςΑΣΔΦ´-2"}  # noqa: RUF001
    for layout, expected in printed.items():
        keys.switch(layout)
        assert keys.captions(*actions) == list(expected)
    for layout in ("th", "in", "ara", "am"):
        keys.switch(layout)
        assert all(len(caption) == 1 and can_write(caption) for caption in keys.captions(*actions))
    keys.switch("ara")
    keys.do("key", 56)  # It types two letters at once.
    keys.switch("us,ru")
    for group, expected in ((1, "Ц"), (0, "W")):  # As a desktop switches between a user's layouts.
        xlib._lib.XkbLockGroup(keys.window._x_display, 0x100, group)
        keys.player.wait(1, fps=2)
        assert keys.captions("p1_up") == [expected]


def test_no_modifier_leaves_a_key_held_or_swallows_its_next_press(typist, tmp_path):
    bound = {"p1_down": "SLASH", "p1_left": "TAB", "p1_right": "LALT", "p1_throw": "NUM_DECIMAL"}
    keys = typist("de", key_places=bound)
    keys.player.open_map(write_mine(tmp_path))
    codes, everything = (NUM_8, SLASH, TAB, ALT, NUM_POINT), [~NONE]
    for modifier in (SHIFT, CAPS_LOCK, NUM_LOCK):
        for change in ("keydown", "keyup") if modifier == SHIFT else ("key", "key"):
            keys.do("keydown", *codes)
            assert keys.held() == everything
            keys.do(change, modifier)
            keys.do("keyup", *codes)
            assert keys.held() == [NONE]


@pytest.mark.parametrize(
    ("layout", "saved", "presses"),
    [
        ("fr", {"p1_up": "Z", "p1_left": "Q"}, {W: Input.UP, A: Input.LEFT, Z: NONE}),
        ("fr", {"p1_throw": "Z"}, {W: Input.THROW, Z: Input.UP, Q: Input.LEFT}),
        ("de", {"p1_up": "KEY_201863462912", "p1_down": "MINUS"}, {SEMICOLON: Input.UP, SLASH: Input.DOWN}),
        ("ru", {"p1_up": f"KEY_{Q << 32}", "p1_left": "A"}, {Q: Input.UP, A: Input.LEFT}),
    ],
)
def test_the_first_releases_keys_stay_where_they_were(typist, tmp_path, layout, saved, presses):
    keys = typist(layout, keys=saved)
    keys.player.open_map(write_mine(tmp_path), people=2)
    assert {code: keys.inputs(code) for code in presses} == {code: [to, NONE] for code, to in presses.items()}


def test_a_chosen_key_keeps_its_place_and_a_name_is_typed_by_the_layout(typist, tmp_path):
    keys = typist("de", keys={"p1_up": "Z"})
    keys.open_keys()
    keys.do("key", ENTER, SEMICOLON)
    assert keys.captions("p1_up") == ["Ö"]
    keys = typist("fr")
    player = keys.player
    keys.open_keys()
    assert keys.captions("p1_up") == ["M"]
    player.open_menu(write_beach(tmp_path))
    player.open_game("fruit-jam")
    player.click("Players")
    player.click("Player 1")
    keys.do("key", f"{SHIFT}+{W}", Q, SEVEN, f"{SHIFT}+{ONE}")
    keys.switch("ru")
    keys.do("key", SEMICOLON)
    assert player.screen.name == "Zaè1ж"
    assert (player.window.fullscreen, player.window.shows_hit_boxes) == (False, False)
