"""Menus and settings, by mouse, keyboard and gamepad."""

import itertools

import pytest

from arcadegames.app.devices.controls import Command
from arcadegames.app.storage.saves import Total
from arcadegames.app.window import opening_size
from arcadegames.ui.theme import SCREEN
from tests.support.gamepad import Gamepad
from tests.support.maps import WRITERS, write_beach, write_mine
from tests.support.short_levels import write_short_levels

WIDEST_NAME = "W" * 16


def plug_in(player):
    pad = Gamepad()
    player.window.pads.on_connect(pad.controller)
    return pad


def tour(player, tmp_path):
    """Shows every screen in turn."""
    player.open_menu(*write_short_levels(tmp_path).values(), people=2)
    yield
    for label in ("Settings", "Keys"):
        player.click(label)
        yield
    player.tap("ESCAPE", "ESCAPE")
    for x in (230, 600, 970):
        player.click_at(x, 375)
        yield
        if x > 230:
            player.click_at(700, 530)  # A name, or the best totals.
            yield
            player.tap("ESCAPE")
        player.click("Play")
        yield
        player.tap("P")
        yield
        player.tap("P")
        player.finish()
        yield
        player.click("Watch replay")
        yield
        player.tap("ESCAPE", "ESCAPE", "ESCAPE")


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
def test_no_text_clips_or_overlaps_on_any_screen_with_the_widest_names(player, tmp_path, size):
    player.resize(*size)
    for seat in (0, 1):
        player.window.saves.rename(seat, WIDEST_NAME)
    for total in range(10):
        player.window.saves.add_total("lucky-rat", Total(43 + total, 13, 50, WIDEST_NAME, "2026-12-25"))
    seen = set()
    for _ in tour(player, tmp_path):
        seen.add(player.showing)
        words = player.words()
        assert [text for text, box in words if SCREEN.shared_with(box) != box or "…" in text] == []
        pairs = itertools.combinations(words, 2)
        assert [(a, b) for (a, one), (b, other) in pairs if one.grown(-1).overlaps(other.grown(-1))] == []
    assert seen == {"Menu", "Settings", "Keys", "Start", "Name", "Best", "Play", "Pause", "Result", "Replay"}


def test_the_four_directions_reach_every_widget_of_every_menu(player, tmp_path):
    for _ in tour(player, tmp_path):
        screen, first = player.screen, player.screen.focus
        reached = [first] * (first is not None)
        for widget, command in ((w, c) for w in reached for c in list(Command)[:4]):
            if command in (Command.UP, Command.DOWN) or (
                not hasattr(widget, "options") and not hasattr(widget, "sitting")
            ):
                screen.focus = widget
                screen.command(command)
                reached += [screen.focus] * (screen.focus not in reached)
        screen.focus = first
        assert player.showing == "Play" or set(reached) == set(screen.widgets), player.showing


@pytest.mark.parametrize("place", range(len(WRITERS)))
def test_each_game_goes_from_launch_to_result_with_a_gamepad_alone(player, tmp_path, place):
    player.open_menu(*write_short_levels(tmp_path).values())
    pad = plug_in(player)
    pad.tap(*["dpright"] * place, "a", "a")
    round_ = player.count_down()
    pad.set(leftx=100, a=True)
    player.finish()
    assert round_.level.game == list(WRITERS)[place]
    assert {inputs[0].name for inputs in round_.history} == {"RIGHT|THROW"}
    pad.set(leftx=0, a=False)
    pad.tap("y")
    assert player.showing == "Play"
    pad.tap("start", "dpup", "dpup" if place == 2 else "x", "a")
    assert player.showing == "Start"


def test_two_pads_take_the_two_seats_and_losing_one_pauses(player, tmp_path):
    round_ = player.open_map(write_mine(tmp_path), people=2)
    first, second = plug_in(player), plug_in(player)
    first.set(lefty=-100, leftx=20)
    second.set(dpleft=True)
    player.wait(0.2)
    assert [hero.at for hero in round_.heroes] == [(100, 300), (440, 360)]
    player.window.pads.on_disconnect(second.controller)
    assert player.showing == "Pause"
    plug_in(player).tap("start")
    player.wait(0.2)
    assert [hero.at for hero in round_.heroes] == [(100, 240), (440, 360)]


def test_play_lights_up_under_the_mouse_in_a_letterboxed_window(player, tmp_path):
    player.resize(1400, 500)
    player.open_menu(write_mine(tmp_path))
    player.tap("ENTER")

    def play_is_gold():
        x, y = player.in_window(700, 608)
        red, _, blue = player.look().getpixel((x, 500 - y))
        return red > 220 > 120 > blue

    player.hover(350, 610)
    assert not play_is_gold()
    player.hover(600, 608)
    assert play_is_gold()


def test_bots_play_behind_the_start_screen_on_the_level_picked_and_are_not_heard(player):
    player.open_menu()
    player.tap("ENTER")
    player.click_at(930, 290)
    player.wait(2)
    round_ = player.screen.stage.round
    assert round_.level.origin.path.name == "02-classic.tmx"
    assert sum(round_.scores) > 0
    assert set(player.sounds) <= {"select", "move"}


def test_a_rebound_key_is_shown_works_and_is_remembered(new_player, tmp_path):
    player = new_player()
    player.open_menu()
    player.click("Settings")
    player.click("Keys")
    player.click("D")
    player.tap("_1")
    player = new_player()
    player.open_menu(write_mine(tmp_path))
    player.tap("ENTER")
    assert "1" in [text for text, _ in player.words()]
    player.tap("ENTER")
    round_ = player.count_down()
    player.press("_1", "D")
    player.release("_1")
    player.wait(0.5)
    assert round_.heroes[0].at.x == 105


def test_a_clash_is_shown_until_the_keys_are_reset(player):
    player.open_menu()
    player.click("Settings")
    player.click("Keys")
    player.tap("ENTER", "SPACE")
    assert player.reads("Clash: more than one action is on Space.")
    player.click("Reset all")
    assert not player.reads("Clash")
    assert player.window.keys["p1_up"] == "W"


def test_settings_are_reached_from_pause_and_saved_as_they_change(new_player, tmp_path):
    player = new_player()
    player.open_map(write_mine(tmp_path))
    player.tap("P", "DOWN", "DOWN", "ENTER")
    player.tap(
        "LEFT", "DOWN", "RIGHT", "DOWN", "ENTER", "DOWN", "DOWN", *["LEFT"] * 7, "DOWN", "RIGHT", "ESCAPE"
    )
    assert player.showing == "Pause"
    assert vars(new_player().window.saves.settings) == {
        "music_volume": 60,
        "effects_volume": 90,
        "mute": True,
        "fullscreen": False,
        "speed": 50,
        "reduced_motion": True,
    }


def test_a_slider_follows_a_drag_that_began_on_it_wherever_the_mouse_goes(player):
    player.open_menu()
    player.click("Settings")
    track = player.widget("Music").track
    player.click_at(50, 50)
    player.drag_to(track.left, track.centre.y)
    assert player.window.saves.settings.music_volume == 70
    player.click_at(*track.centre)
    player.drag_to(track.right + 200, track.bottom + 100)
    assert player.window.saves.settings.music_volume == 100


def test_the_start_screen_gives_the_levels_own_figures_and_dims_the_bot_when_two_play(player, tmp_path):
    player.open_menu(write_beach(tmp_path, target=60, throw_cost=3))
    player.click_at(600, 375)
    assert "A throw costs 3. A bottle" in (words := " ".join(text for text, _ in player.words()))
    assert "First to 60 wins." in words
    assert player.widget("Bot").is_relevant()
    player.click_at(930, 426)
    assert not player.widget("Bot").is_relevant()


def test_a_name_takes_any_script_that_the_font_has_up_to_16_characters(player, tmp_path):
    player.open_menu(write_beach(tmp_path))
    player.click_at(600, 375)
    player.click_at(870, 530)
    for char in "Ωmé\x1bжя\U0010fffd\U00013000 {b}%s and on and on":
        player.send("on_text", char)
    player.tap("ENTER")
    assert player.window.saves.name(1) == "Ωméжя {b}%s and"
    player.click_at(700, 530)
    for label in ("A", "L", "X", "Delete", "Done"):
        player.click(label)
    assert player.window.saves.name(0) == "Al"


def test_a_damaged_save_is_announced_and_an_unknown_key_gives_way_to_the_default(new_player, home):
    home.mkdir()
    (home / "progress.json").write_text("{")
    (home / "settings.json").write_text('{"keys": {"p1_up": "NO SUCH", "pause": "F11", "p1_down": "k"}}')
    player = new_player()
    player.open_menu()
    assert player.reads("progress.json was damaged")
    assert [player.window.keys[name] for name in ("p1_up", "pause", "p1_down")] == ["W", "P", "K"]


@pytest.mark.parametrize(
    ("screen", "window"),
    [((1920, 1080), (1200, 800)), ((1366, 768), (979, 653)), ((3840, 2160), (2754, 1836))],
)
def test_the_window_opens_at_a_size_that_fits_the_screen(screen, window):
    assert opening_size(*screen) == window


def test_going_down_from_the_options_lands_on_play(player, tmp_path):
    player.open_menu(write_mine(tmp_path))
    player.tap("ENTER", "UP", "UP", "RIGHT", "DOWN", "DOWN", "ENTER")
    assert (player.showing, player.screen.sitting.people) == ("Play", 2)
