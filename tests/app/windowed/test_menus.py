"""Menus and settings, by mouse, keyboard and gamepad."""

import itertools

import pytest

from arcadegames.app.screen import STEPS
from arcadegames.app.window import opening_size
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.modes import collection
from arcadegames.modes.progress import Total
from arcadegames.packs import read_pack
from arcadegames.ui.theme import SCREEN
from arcadegames.ui.widgets import Widget
from tests.support.gamepad import Gamepad
from tests.support.maps import WRITERS, write_beach, write_mine
from tests.support.packs import write_wordy_pack
from tests.support.short_levels import write_short_levels

WIDEST_NAME = "W" * 16
WORDY = dict.fromkeys(("title", "author", "description", "hint"), "Wordy " * 90)


def plug_in(player):
    pad = Gamepad()
    player.window.pads.on_connect(pad.controller)
    return pad


def tour(player, tmp_path):
    """Shows every screen in turn."""

    def visit(*labels):
        for label in labels:
            player.click(label)
            yield
        player.tap(*["ESCAPE"] * len(labels))

    def play_round():
        yield
        player.win_for(0)
        player.finish()
        yield

    levels = write_short_levels(tmp_path, seconds=0.3)
    others = (
        write_beach(tmp_path, file="2.tmx", time_limit=0.3, **WORDY),
        write_mine(tmp_path, file="x.tmx", colors=9),
    )
    player.open_menu(*levels.values(), *others, people=2)
    player.settle()
    yield
    yield from visit("Settings", "Keys")
    yield from visit("1 map cannot be played")
    for game in levels:
        player.open_game(game)
        if game == "lucky-rat":
            player.choose("Mode", "Journey")
            yield from visit("Best totals")
            player.choose("Mode", "Free play")
        yield
        player.click("Play")
        player.tap("P")
        yield
        player.tap("P")
        yield from play_round()
        player.click("Save")
        yield from visit("Replay")
        player.tap("ESCAPE")
        player.tap("ESCAPE")
    player.open_game("fruit-jam")
    player.choose("Mode", "Match")
    yield from visit("Levels")
    player.widget("Level").adjust(1)
    yield from visit("Players", WIDEST_NAME)
    player.click("Play")
    for _ in range(3):
        yield from play_round()
        if player.screen.announcement.stars == [1, 0]:
            player.tap("R")
            yield
            player.tap("ENTER")
        player.tap("ENTER")
    player.wait(1.2, fps=10)
    yield
    player.click("Menu")
    player.tap("ESCAPE")
    yield from visit("Records")
    player.drop(write_wordy_pack(tmp_path.with_name(f"{tmp_path.name}-pack")))
    player.click("Packs")
    for _ in range(3):
        player.settle()
    yield
    yield from visit("Remove")
    player.tap("ESCAPE")
    yield from visit("Replays")
    player.open_game("cup")
    player.tap("H", "NUM_0")
    yield
    player.click("Play")
    yield


def test_on_every_screen_with_the_widest_names_no_text_overlaps_and_the_arrows_reach_every_widget(
    player, tmp_path
):
    player.resize(800, 600)
    for seat in range(4):
        player.window.saves.rename(seat, WIDEST_NAME[seat:] + "M" * seat)
    progress = player.window.saves.progress(read_pack(tmp_path).id)
    for total in range(10):
        progress.add_total("lucky-rat", Total(43 + total, 13, 50, WIDEST_NAME, "2026-12-25"))
    seen = set()
    for _ in tour(player, tmp_path):
        seen.add(player.showing)
        player.window.notices.passing.clear()
        words = player.words()
        assert [text for text, box in words if SCREEN.shared_with(box) != box] == [], player.showing
        pairs = itertools.combinations(words, 2)
        assert [(a, b) for (a, one), (b, other) in pairs if one.grown(-2).overlaps(other.grown(-2))] == []
        assert player.showing == "Play" or reached_by_arrows(player.screen) == set(player.screen.widgets)
    assert seen == {
        *("Menu", "Settings", "Keys", "Broken", "Records", "Replays", "Start", "Levels", "Lobby", "Name"),
        *("Best", "Play", "Pause", "Result", "Replay", "Ask", "Podium", "Cup", "Board", "Packs"),
    }


def reached_by_arrows(screen):
    reached = [screen.focus]
    for widget in reached:
        keeps_sideways = type(widget).adjust is not Widget.adjust
        for step in STEPS.values():
            stays = keeps_sideways or not any(
                abs(each.box.centre.y - widget.box.centre.y) < 20 for each in set(screen.widgets) - {widget}
            )
            if (step[1] or not stays) and (neighbour := screen.neighbour(widget, *step)) not in reached:
                reached.append(neighbour)
    return set(reached)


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
    pad.tap("start", *["dpdown"] * 3, "a")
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
        x, y = player.in_window(360, 650)
        red, _, blue = player.look().getpixel((x, 500 - y))
        return red > 220 > 120 > blue

    player.hover(100, 750)
    assert not play_is_gold()
    player.hover(220, 650)
    assert play_is_gold()


def test_bots_play_on_the_start_screen_on_the_level_picked_and_are_not_heard(player):
    player.open_menu()
    player.tap("ENTER")
    player.click_at(1154, 254)
    player.settle()
    round_ = player.screen.demo.stage.round
    assert round_.level.origin.path.name == "02-classic.tmx"
    player.wait(5)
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


def test_the_start_screen_gives_the_levels_own_figures(player, tmp_path):
    player.open_menu(write_beach(tmp_path, target=60, throw_cost=3))
    player.open_game("fruit-jam")
    assert "A throw costs 3. Hit your" in (words := " ".join(text for text, _ in player.words()))
    assert "First to 60 wins." in words


def test_a_name_takes_any_script_that_the_font_has_up_to_16_characters(player, tmp_path):
    player.open_menu(write_beach(tmp_path))
    player.open_game("fruit-jam")
    player.click("Players")
    player.click("Join")
    player.click("Player 2")
    for char in "Ωmé\x1bжя\U0010fffd\U00013000 {b}%s and on and on":
        player.send("on_text", char)
    player.tap("ENTER")
    assert player.window.saves.name(1) == "Ωméжя {b}%s and"
    player.click("Player 1")
    for label in ("A", "L", "X", "Delete", "Done"):
        player.click(label)
    player.click("Al")
    player.click("Ωméжя {b}%s and")
    assert player.window.saves.recent_names == ["Ωméжя {b}%s and", "Al"]
    assert player.screen.lineup.players[0].name == "Ωméжя {b}%s and"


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
    assert (player.showing, player.screen.presenter.title) == ("Play", "Journey")


def test_a_broken_map_in_a_folder_is_explained_in_the_menu(player, tmp_path):
    (tmp_path / "junk.tmx").write_text("<map")
    player.open_menu(
        write_mine(tmp_path), write_mine(tmp_path, file="bad.tmx", colors=9), tmp_path / "junk.tmx"
    )
    player.settle()
    player.click("2 maps cannot be played")
    assert all(map(player.reads, ("bad.tmx", "colors is 9", "junk.tmx")))


def test_a_broken_bundled_map_is_explained_too(player, tmp_path, monkeypatch):
    maps = [
        load(path, GAMES)
        for path in (*write_short_levels(tmp_path).values(), write_mine(tmp_path, file="bad.tmx", colors=9))
    ]
    monkeypatch.setattr(
        collection, "_bundled_maps", lambda game, _: [each for each in maps if each.game is game]
    )
    player.open_menu()
    player.settle()
    assert player.reads("1 map cannot be played")
    del maps[0]
    player.open_menu()
    player.settle()
    player.tap("ENTER")
    assert player.reads("colors is 9")


def test_the_picker_gives_a_levels_author_and_description_and_the_countdown_its_hint(player, tmp_path):
    player.open_menu(write_mine(tmp_path, author="Zoë", description="Mind the gap.", hint="Go left first."))
    player.tap("ENTER")
    assert player.reads("by Zoë") and player.reads("Mind the gap.")
    player.tap("ENTER")
    assert player.reads("Go left first.")


def test_the_last_level_bot_and_mode_are_remembered_and_enter_enter_still_starts_a_round(
    new_player, tmp_path
):
    levels = write_mine(tmp_path, file="a.tmx"), write_mine(tmp_path, file="b.tmx")
    player = new_player()
    player.open_menu(*levels)
    player.tap("ENTER", "RIGHT")
    player.choose("Mode", "Match")
    for label in ("Players", "Normal", "Done"):
        player.click(label)
    player.click("Play")
    player = new_player()
    player.open_menu(*levels)
    player.tap("ENTER", "ENTER")
    mode = player.screen.presenter.mode
    assert (player.showing, mode.name, mode.level.name, mode.players[1].bot) == ("Play", "match", "b", "hard")
