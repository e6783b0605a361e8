"""Journeys, above all luckyRat's through its levels."""

import shutil

import pytest

from arcadegames.files import BUNDLED_MAPS, find_maps
from arcadegames.games import LUCKY_RAT
from arcadegames.games.lucky_rat.view.scoreboard import TOTAL
from arcadegames.modes.progress import Total
from arcadegames.packs import read_pack
from tests.support.maps import write_block, write_mine
from tests.support.released import SAMPLES
from tests.support.short_levels import write_downpour

NAMES = [path.stem for path in find_maps(BUNDLED_MAPS / "lucky-rat")]


def reached(saves):
    return len(saves.progress().reached("lucky-rat", NAMES))


def open_start_screen(player, *paths, **session):
    player.open_menu(*paths, **session)
    player.open_game("lucky-rat")


def clear_level(player, monkeypatch):
    """Plays the solver's route."""
    player.wait_for("Play")
    round_ = player.count_down()
    keys = LUCKY_RAT.search(round_.level).proof.round.history
    with monkeypatch.context() as patch:
        patch.setattr(
            player.window.controls,
            "take",
            lambda: {0: keys[round_.tick][0]},
        )
        return player.finish()


@pytest.fixture
def two_levels(tmp_path):
    return [write_block(tmp_path, file="1.tmx", duration=1), write_downpour(tmp_path, file="2.tmx")]


def test_thirteen_levels_lead_to_victory_and_a_best_total_of_52(new_player, monkeypatch):
    player = new_player()
    open_start_screen(player)
    for level in range(1, 14):
        player.tap("ENTER")
        outcome = clear_level(player, monkeypatch)
        assert outcome.title == (f"Level {level} cleared!" if level < 13 else "Victory!")
    assert (outcome.notes, outcome.line) == (["Total: 52"], "That is number 1 among the best totals")
    player.tap("ENTER")
    assert player.reads("The end") and player.reads("Down the drain")
    saves = new_player().window.saves
    assert (reached(saves), saves.progress().totals("lucky-rat")[0][:3]) == (13, (52, 13, 100))


def test_slices_left_join_the_total_and_losing_them_all_ends_a_designers_run(player, two_levels, tmp_path):
    open_start_screen(player, *two_levels)
    player.tap("ENTER")
    said = player.finish()
    assert (said.line, said.notes) == ("4 slices saved", ["Total: 4"])
    assert player.sounds.count("slice") == 4
    player.tap("ENTER")
    assert (player.finish().title, player.sounds.count("hit")) == ("Game over", 4)
    saves = player.window.saves
    assert (saves.progress().totals("lucky-rat"), reached(saves)) == ([], 1)
    assert saves.progress(read_pack(tmp_path).id).totals("lucky-rat")[0][:2] == (4, 2)
    player.tap("R")
    assert player.reads("1/2")


def test_the_total_rises_as_each_slice_reaches_it(player, two_levels):
    player.open_map(two_levels[0])
    player.wait_for("Result")
    player.wait(0.3)
    totals = []
    for _ in range(5):
        totals += [text for text, box in player.words() if box.holds(*TOTAL) and text.isdecimal()]
        player.wait(0.2)
    assert totals == ["0", "1", "2", "3", "4"]


def test_watching_two_bots_in_another_game_leaves_the_rat_to_the_player(player, two_levels, tmp_path):
    player.open_menu(write_mine(tmp_path), *two_levels)
    player.tap("ENTER")
    for label in ("Players", "Leave", "Done", "Play"):
        player.click(label)
    assert list(player.screen.bots) == [0, 1]
    player.tap("P")
    player.click("Menu")
    player.tap("ESCAPE", "RIGHT", "RIGHT", "ENTER", "ENTER")
    assert (player.screen.round.level.game, player.screen.bots) == ("lucky-rat", {})


def test_escape_on_a_cleared_level_keeps_the_run_and_enter_continues_it_after_a_restart(
    new_player, two_levels
):
    player = new_player()
    open_start_screen(player, *two_levels)
    player.tap("ENTER")
    player.finish()
    player.tap("ESCAPE")
    player = new_player()
    open_start_screen(player, *two_levels)
    assert player.reads("Left at level 2, with 4 slices")
    player.tap("ENTER")
    assert (player.screen.round.level.name, player.screen.stage.standings.total) == ("2", 4)


@pytest.mark.parametrize("keys", [["R"], ["ENTER", "P", "R"], ["ESCAPE", "RIGHT", "ENTER"]], ids=" ".join)
def test_starting_over_asks_first_and_records_the_total(player, two_levels, keys):
    open_start_screen(player, *two_levels)
    progress = player.screen.mode.progress
    player.tap("ENTER")
    player.finish()
    player.tap(*keys)
    assert player.showing == "Ask"
    player.tap("ENTER")
    assert (progress.totals("lucky-rat"), progress.left("lucky-rat", "run")["scores"]) == ([], [[4]])
    player.tap(keys[-1], "RIGHT", "ENTER")
    assert (player.screen.round.level.name, progress.totals("lucky-rat")[0].total) == ("1", 4)


def test_the_buttons_on_screen_stop_start_and_reset(player, two_levels):
    open_start_screen(player, *two_levels)
    player.tap("ENTER")
    player.finish()
    player.tap("ENTER")
    round_ = player.count_down()
    assert (player.widget("Start").is_relevant(), player.widget("Stop").is_relevant()) == (False, True)
    player.click("Stop")
    assert (player.widget("Start").is_relevant(), player.widget("Stop").is_relevant()) == (True, False)
    player.wait(1)
    player.click("Start")
    player.wait(0.5)
    assert (round_.tick, player.screen.stage.standings.total) == (30, 4)
    player.click("Reset")
    player.click("Start over")
    assert (player.screen.presenter.mode.index, player.screen.stage.standings.total) == (0, 0)


def test_r_resets_only_while_stopped_and_keeps_the_level_that_was_picked(player, two_levels):
    open_start_screen(player, *two_levels)
    player.screen.mode.progress.reach("lucky-rat", ["1", "2"], "2")
    player.tap("RIGHT")
    player.click("Play")
    round_ = player.count_down()
    player.tap("R")
    assert player.screen.round is round_
    player.tap("P", "R")
    assert player.screen.round is not round_
    assert player.screen.round.level is round_.level is player.screen.presenter.mode.levels[1]


def test_only_a_level_already_reached_can_be_picked_and_a_total_from_there_is_not_recorded(
    player, monkeypatch
):
    open_start_screen(player)
    player.tap("RIGHT")
    player.click("Play")
    assert player.showing == "Start"
    player.window.saves.progress().reach("lucky-rat", NAMES, NAMES[1])
    player.click("Play")
    assert clear_level(player, monkeypatch).title == "Level 2 cleared!"
    assert (reached(player.window.saves), player.window.saves.progress().totals("lucky-rat")) == (3, [])


def test_a_run_that_was_slowed_at_any_time_is_marked(player, monkeypatch):
    open_start_screen(player)
    player.window.change_settings(speed=80)
    player.tap("ENTER")
    clear_level(player, monkeypatch)
    player.window.change_settings(speed=100)
    while player.screen.announcement.title != "Game over":
        player.tap("ENTER")
        player.finish()
    player.window.saves.progress().add_total("lucky-rat", Total(1, 2, 100, "Swift", ""))
    player.click("Menu")
    player.click("Best totals")
    assert [text for text, _ in player.words() if "slowed" in text] == ["slowed 80%"]


def test_an_intro_is_told_once_and_goes_on_by_itself(player, tmp_path):
    open_start_screen(player, write_downpour(tmp_path, intro="Once upon a <b>slice</b>."))
    player.tap("ENTER")
    assert player.reads("Once upon a <b>slice</b>.")
    player.wait_for("Play", seconds=6)
    assert player.finish().title == "Game over"
    player.tap("ENTER")
    assert player.showing == "Play"


@pytest.mark.parametrize("way_out", ["menu", "closing"])
def test_a_round_that_is_left_goes_on_at_the_same_tick_with_its_hits(new_player, tmp_path, way_out):
    player, path = new_player(), write_downpour(tmp_path)
    open_start_screen(player, path)
    player.tap("ENTER")
    before = player.count_down()
    while before.scores == [4]:
        player.wait(1 / 60)
    if way_out == "menu":
        player.tap("P")
        player.click("Menu")
    player = new_player()
    open_start_screen(player, path)
    player.click("Continue")
    after = player.screen.round
    assert (after.tick, after.scores, after.history) == (before.tick, before.scores, before.history)
    player.click("Reset")
    assert player.screen.round.tick == 0


def test_the_packs_of_streets_that_come_with_the_game_are_in_its_own_list(player):
    open_start_screen(player)
    player.screen.picker.press()
    player.click("Night Shift")
    assert player.screen.mode.level.name == "Night Flight"


def test_a_run_left_in_the_last_release_goes_on_as_a_journey(new_player, home):
    shutil.copytree(SAMPLES / "saves-2", home)
    player = new_player()
    open_start_screen(player)
    player.click("Continue")
    player.wait_for("Play")
    assert (player.screen.round.level.name, player.screen.stage.standings.total) == ("Park Swoop", 7)
