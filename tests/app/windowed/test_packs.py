"""The Packs screen, zips dropped on the window, and what is kept for each pack."""

import shutil
import sys

import pytest
from PIL import Image

from arcadegames.app import launch
from arcadegames.app.screens.pages import packs
from arcadegames.app.storage.replays import with_art
from arcadegames.games import GAMES
from arcadegames.levels.replay_file import read_replay
from arcadegames.packs import installed_packs
from tests.support.cli import run
from tests.support.gamepad import Gamepad
from tests.support.maps import write_beach, write_block, write_mine
from tests.support.packs import write_pack, write_wordy_pack, write_zip, zipped
from tests.support.tiled import tag

RED = 200, 0, 0


@pytest.fixture(autouse=True)
def no_night_shift(monkeypatch, request):
    """It is slow to load and to paint."""
    if "night_shift" not in request.node.name:
        monkeypatch.setattr(packs, "bundled_packs", list)


def write_rain(folder, version=1, names=("b.tmx", "c.tmx")):
    toml = f'title = "Rain"\nauthor = "Wet"\nlicense = "MIT"\ndescription = "Damp."\nversion = {version}'
    for name in names:
        write_block(folder, file=name, duration=0.2)
    return write_pack(folder, toml=toml)


def open_packs(player):
    player.click("Packs")
    player.settle()
    player.settle()


def play_installed(player, title="Rain"):
    open_packs(player)
    player.click(title)
    player.settle()


def texts(player):
    return [text for text, _ in player.words()]


def notices(player):
    return list(player.window.notices.passing)


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_a_pack_is_played_left_and_removed_with_one_device(player, tmp_path, home, device):
    pad = Gamepad()
    player.window.pads.on_connect(pad.controller)
    buttons = {"UP": "dpup", "DOWN": "dpdown", "ENTER": "a", "ESCAPE": "b"}

    def tap(*keys):
        for key in keys:
            pad.tap(buttons[key]) if device == "pad" else player.tap(key)
            player.settle()

    player.open_menu()
    player.drop(zipped(write_rain(tmp_path / "rain")))
    tap("DOWN", "ENTER", "ENTER", "ENTER")
    assert player.screen.mode.names == ["b", "c"]
    tap("ESCAPE", "DOWN", "ENTER")
    assert player.showing == "Menu" and player.screen.session.collection.pack is None
    tap("UP", "ENTER", "DOWN", "ENTER", "ENTER")
    assert player.showing == "Packs" and installed_packs(home)
    tap("ENTER")
    pad.tap("dpright") if device == "pad" else player.tap("RIGHT")
    tap("ENTER")
    assert player.showing == "Packs" and not (installed_packs(home) or player.screen.entries)


def test_night_shift_is_described_and_played_and_has_no_remove_button(player):
    player.open_menu()
    open_packs(player)
    assert {"Market Day", "Night Shift", "Version 1.0 · MIT", "3 levels", "Comes with the game"} <= set(
        texts(player)
    )
    assert [widget.label for widget in player.screen.widgets] == ["Market Day", "Night Shift", "Back"]
    player.click("Night Shift")
    player.settle()
    player.settle()
    assert texts(player).count("Bundled levels") == 2 and player.screen.focus is player.screen.cards[2]


def test_a_card_has_the_packs_own_cover_and_keeps_any_text_inside_it(player, tmp_path, home):
    rain = write_rain(tmp_path / "rain")
    write_mine(rain)
    Image.new("RGB", (30, 90), RED).save(rain / "cover.png")
    (tmp_path / "wordy").mkdir()
    (tmp_path / "wordy/cover.png").write_text("not a picture")
    player.open_menu()
    player.drop(zipped(rain), write_wordy_pack(tmp_path / "wordy"))
    (home / "packs/z.zip").write_bytes(b"PK")
    player.window.notices.passing.clear()
    open_packs(player)
    player.settle()
    cards = [widget for widget in player.screen.widgets if widget.label not in ("Remove", "Back")]
    words = [(text, box) for text, box in player.words() if 110 < box.centre.y < 630]
    inside = [[text for text, box in words if card.box.shared_with(box) == box] for card in cards]
    assert sum(map(len, inside)) == len(words) and min(box.height for _, box in words) > 5
    assert {"Rain", "by Wet", "Version 1 · MIT", "Damp.", "1 level", "2 levels"} <= set(inside[0])
    assert any(text.startswith("by Жук {0} %s <b> Жук") for text in inside[1]) and cards[1].cover
    assert inside[2] == ["This pack is damaged", "The file is damaged or cut short.", "z.zip"]
    assert player.look().getpixel((round(cards[0].box.centre.x), 200)) == RED


def test_a_damaged_pack_is_only_removed_and_removing_the_one_in_play_leaves_it(player, tmp_path, home):
    player.open_menu()
    player.drop(zipped(write_rain(tmp_path / "rain")))
    (home / "packs/a.zip").write_bytes(b"PK")
    play_installed(player, "a")
    assert player.showing == "Packs" and "cannot be played" in notices(player)[-1]
    player.click("Rain")
    player.settle()
    open_packs(player)
    for _ in range(2):
        player.click("Remove")
        player.click("Remove")
        player.settle()
    player.click("Back")
    assert not list((home / "packs").iterdir()) and player.screen.session.collection.pack is None


def test_the_screen_turns_to_a_pack_that_is_dropped_on_it(player, tmp_path):
    player.open_menu()
    open_packs(player)
    player.drop(*(zipped(write_pack(tmp_path / name, f"{name}.tmx")) for name in "abcd"))
    player.settle()
    assert (player.screen.page, player.screen.focus.label) == (1, "d")


def test_two_packs_of_one_title_are_told_apart(player, tmp_path):
    player.open_menu()
    player.drop(*(write_pack(tmp_path / name / "levels", f"{name}.tmx") for name in "ab"))
    open_packs(player)
    assert texts(player).count("levels") == 2
    assert {"1 of 2 with this title", "2 of 2 with this title"} <= set(texts(player))


def test_each_dropped_file_is_accounted_for(player, tmp_path, home):
    good, broken = zipped(write_rain(tmp_path / "rain")), zipped(write_mine(tmp_path / "x", colors=9).parent)
    (tmp_path / "empty").mkdir()
    climber = write_zip(tmp_path / "up.zip", [("../a.tmx", b"")])
    player.open_menu()
    player.drop(broken, climber, tmp_path / "empty", tmp_path / "x/mine.tmx")
    assert notices(player)[0].startswith('"x.zip" was not installed: mine.tmx: ')
    assert notices(player)[1:] == [
        '"up.zip" was not installed: the member "../a.tmx" climbs out of the zip.',
        '"empty" was not installed: the pack has no Tiled map.',
        '"mine.tmx" was not installed: a pack is a .zip file or a folder.',
    ]
    assert not (home / "packs").exists()
    player.drop(*(tmp_path / f"{name}.zip" for name in "abcd"), good)
    assert notices(player)[:4] == [
        'Installed "Rain 1". It is under Packs in the menu.',
        '"a.zip" was not installed: there is no such file.',
        '"b.zip" was not installed: there is no such file.',
        "2 other files were not installed.",
    ]
    shutil.rmtree(home / "packs")
    (home / "packs").write_text("")
    player.drop(good)
    assert "it cannot be saved" in notices(player)[0]


def test_a_new_version_dropped_in_play_pauses_the_round_and_is_taken_up_at_the_menu(player, tmp_path):
    player.open_menu()
    player.drop(zipped(write_rain(tmp_path / "rain")))
    play_installed(player)
    player.tap("ENTER", "ENTER")
    round_ = player.count_down()
    player.drop(zipped(write_rain(tmp_path / "new", 2, ["a.tmx", "c.tmx"])))
    assert player.showing == "Pause" and 'in place of "Rain 1"' in notices(player)[0]
    player.tap("ENTER")
    assert player.screen.round is round_ and player.finish().notes == ["Total: 4"]
    player.tap("ESCAPE", "ESCAPE")
    player.settle()
    player.tap("ENTER")
    assert player.screen.mode.names == ["a", "c"]
    player.click("Continue")
    assert player.screen.round.level.file_name == "c"


@pytest.mark.skipif(sys.platform != "linux", reason="it speaks X11")
def test_a_real_drag_installs_a_file_and_refuses_text(player, tmp_path, home):
    from tests.support.dragging import drag_onto

    player.open_menu()
    assert not drag_onto(player.window, "text/plain", b"rain")
    uri = zipped(write_rain(tmp_path / "дождь 1")).as_uri()
    assert drag_onto(player.window, "text/uri-list", f"{uri}\r\n".encode())
    player.settle()
    assert [pack.title for pack in installed_packs(home)] == ["Rain"]


def test_what_is_won_or_left_outlives_a_move_a_new_level_a_zip_and_an_install(
    new_player, tmp_path, monkeypatch
):
    def play(*target):
        player = new_player()
        player.window.run = lambda: None
        with monkeypatch.context() as patch:
            patch.setattr(launch, "open_window", lambda **_: player.window)
            assert run("play", *target).code == 0
        return player

    def kept(player):
        """The run, the match and the cup that were left, and the medals."""
        left = []
        for game in ("lucky-rat", "fruit-jam"):
            player.open_game(game)
            left.append(player.screen.presenter.unfinished())
            player.tap("ESCAPE")
        player.open_game("cup")
        left.append(player.screen.presenter.unfinished())
        player.tap("ESCAPE")
        player.click("Records")
        medals = {game: sum(filter(None, won.elements())) for game, won in player.screen.medals.items()}
        if left == [None] * 3:
            return sum(medals.values())
        run_, match, cup = left
        return run_.mode.level.file_name, run_.mode.totals, match.summary(), cup.mode.points, medals

    folder = write_rain(tmp_path / "rain")
    write_beach(folder, time_limit=0.2)
    player = play(folder)
    for game, mode in (("lucky-rat", "Journey"), ("fruit-jam", "Match"), ("cup", None)):
        player.open_game(game)
        if mode:
            player.choose("Mode", mode)
        while player.showing != "Play":
            player.click("Play")
        if game != "lucky-rat":
            player.win_for(0)
        player.finish()
        player.tap("ESCAPE", "ESCAPE")
    before = kept(player)
    assert before[:2] == ("beach", [4]) and before[3] == [1, 0]
    assert before[4] == {"candy-rush": 0, "fruit-jam": 2, "lucky-rat": 3}
    moved = write_rain(folder.rename(tmp_path / "elsewhere"), 2, ["a.tmx"])
    assert kept(play(moved)) == kept(play(zipped(moved))) == before
    assert run("install", zipped(moved)).code == run("install", zipped(write_rain(moved, 3))).code == 0
    player = play()
    assert kept(player) == 0
    player.tap("ESCAPE")
    open_packs(player)
    assert sorted(player.widget("Rain").medals.elements()) == [0, 0, 2, 3]
    player.click("Rain")
    player.settle()
    assert kept(player) == before


def test_a_folder_that_was_left_can_be_chosen_again(player, tmp_path):
    player.open_menu(write_mine(tmp_path / "deep"))
    player.click("Back to the bundled levels")
    play_installed(player, "deep")
    player.tap("ENTER")
    assert player.screen.mode.names == ["mine"]


def test_a_saved_replay_has_the_packs_art_even_once_the_download_is_deleted(player, tmp_path, home):
    layer = tag("imagelayer", tag("image", source="red.png", width=400, height=400), id=2)
    folder = write_block(tmp_path / "rain", duration=0.2, tilesets=[layer]).parent
    Image.new("RGB", (400, 400), RED).save(folder / "red.png")
    player.open_map(zipped(folder) / "block.tmx")
    player.finish()
    player.click("Save")
    player.drop(tmp_path / "rain.zip")
    (saved,) = (home / "replays").iterdir()
    assert with_art(read_replay(saved, GAMES)).level.origin.path == tmp_path / "rain.zip/block.tmx"
    (tmp_path / "rain.zip").unlink()
    player.click("Menu")
    player.click("Replays")
    player.tap("ENTER")
    player.settle()
    assert player.showing == "Replay" and player.look().getpixel((900, 400)) == RED
