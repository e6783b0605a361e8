"""Endless and Daily luckyRat, in the window."""

import datetime
import threading

import pytest

from arcadegames.app.storage.replays import saved_replays, with_art
from arcadegames.engine.bot import Strength
from arcadegames.engine.inputs import Input
from arcadegames.files import BUNDLED_MAPS
from arcadegames.games import GAMES
from arcadegames.levels.replay_file import read_replay
from arcadegames.modes.supply import Supply
from tests.support.gamepad import Gamepad
from tests.support.maps import write_block


def open_start_screen(player, *paths, **session):
    player.open_menu(*paths, **session)
    player.open_game("lucky-rat")


def play_out(player, held=Input.NONE, slices=99):
    """With slices to spare it is survived, and with one it is lost. Either way, its replay would drift."""
    round_ = player.count_down()
    round_.scores[0] = slices
    player.screen.stage.skip([[held]] * round_.last_tick)
    return round_, player.finish()


def test_a_run_is_left_continued_by_pad_and_lost_and_its_replay_has_the_art(player):
    open_start_screen(player, seed=1)
    player.choose("Mode", "Endless")
    assert player.reads("Seed 1")
    player.click("Play")
    first = player.count_down()
    bot = player.screen.game.bot(first, 0, Strength.HARD)
    player.screen.stage.skip([bot.choose()] for _ in range(first.last_tick))
    said = player.finish()
    assert (said.title, said.onward[0].label) == ("Street 1 cleared!", "Next street")
    player.click("Save")
    replay = with_art(read_replay(saved_replays()[0].path, GAMES))
    assert (replay.play().result, replay.level.file_name) == (first.result, first.level.file_name)
    player.tap("ESCAPE")
    assert player.reads("Left at street 2")
    pad = Gamepad()
    player.window.pads.on_connect(pad.controller)
    pad.tap("a")
    _, said = play_out(player, slices=1)
    assert (said.title, said.line) == ("Game over on street 2", "That is number 1 among the best totals")
    assert player.window.saves.progress().best("lucky-rat", first.level.file_name).score == 0


def test_the_worker_makes_each_street_before_its_round(player, monkeypatch):
    makers, level = {}, Supply.level

    def noted(supply, *wanted):
        makers.setdefault(wanted, threading.current_thread())
        return level(supply, *wanted)

    monkeypatch.setattr(Supply, "level", noted)
    open_start_screen(player, seed=1, mode="endless")
    player.wait_for_worker()
    player.tap("ENTER")
    play_out(player)
    player.wait_for_worker()
    player.tap("ENTER")
    assert (player.showing, list(makers)) == ("Play", [(1, 1, 2), (1, 2, 2)])
    assert threading.main_thread() not in makers.values()


def test_a_daily_screen_that_is_left_open_past_midnight_moves_on(player, monkeypatch):
    monkeypatch.setattr("arcadegames.modes.endless.utc_today", lambda: datetime.date(2027, 1, 31))
    open_start_screen(player, mode="daily")
    assert player.reads("Daily, 2027-01-31")
    monkeypatch.setattr("arcadegames.modes.endless.utc_today", lambda: datetime.date(2027, 2, 1))
    player.settle()
    assert player.reads("Daily, 2027-02-01")
    assert player.screen.demo.level is player.screen.mode.supply.made(20270201, 1, 2)


def test_the_second_daily_races_the_first_which_changes_nothing_in_it(player, monkeypatch):
    monkeypatch.setattr("arcadegames.modes.endless.utc_today", lambda: datetime.date(2027, 1, 31))
    open_start_screen(player, mode="daily")
    player.tap("ENTER")
    first, said = play_out(player, Input.LEFT, slices=1)
    assert "now the ghost" in said.line
    player.click("Share")
    assert player.window.get_clipboard_text() == "luckyRat Daily 2027-01-31: 0 slices, street 1 (0)"
    player.screen.focus = player.widget("Play again")
    player.tap("ENTER")
    assert player.reads("Street 1: racing Player 1's ghost")
    round_, stage = player.count_down(), player.screen.stage
    stage.skip([[Input.RIGHT]] * 60)
    ghost, before = stage.ghost, player.look()
    assert (round_.seats, ghost.round.history) == (1, first.history[: round_.tick])
    stage.ghost = None
    x = round(first.track.x(ghost.round.rats[0].place))
    at = player.in_window(x, 800 - 728)
    assert before.getpixel(at) != player.look().getpixel(at)
    assert play_out(player)[1].notes == [f"Total: {round_.scores[0]}   Ghost: 0"]


@pytest.mark.parametrize("fits", [True, False])
def test_a_pack_lends_its_scenery_or_is_told_that_it_cannot(player, tmp_path, fits):
    path = BUNDLED_MAPS / "night-shift/01-night-flight.tmx" if fits else write_block(tmp_path)
    open_start_screen(player, path, mode="endless")
    words = " ".join(text for text, _ in player.words())
    assert ("The scenery is from this pack" if fits else "fit no scenery in this pack") in words
    assert (player.screen.mode.next_round.level.origin.path == path) == fits
