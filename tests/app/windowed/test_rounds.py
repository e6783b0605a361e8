"""A round on screen: countdown, time, pause, result and restart."""

import pytest

from arcadegames import run_replay
from tests.support.maps import WRITERS, box, point, write_beach, write_mine
from tests.support.short_levels import write_short_levels


def test_enter_enter_starts_a_round_after_a_countdown_of_under_two_seconds(player):
    player.open_menu()
    player.tap("ENTER", "ENTER")
    player.wait(1)
    assert (player.showing, player.screen.round.tick) == ("Play", 0)
    player.wait(1)
    assert player.screen.round.tick > 0
    assert [name for name in player.sounds if name != "select"][:4] == ["count", "count", "count", "go"]
    assert player.window.audio.tune.stem == "candy-rush"


@pytest.mark.parametrize("game", WRITERS)
def test_a_round_plays_the_same_at_20_60_and_144_frames_a_second(player, tmp_path, game):
    path, plays = write_short_levels(tmp_path, seconds=4)[game], []
    for fps in (20, 60, 144):
        round_ = player.open_map(path)
        for held in ("D", "W", "A", "SPACE"):
            player.press(held)
            player.wait(0.5, fps)
            player.release(held)
        assert round_.tick == 120 or round_.finished
        plays.append((round_.history, round_.result))
    assert plays[0] == plays[1] == plays[2]


def test_a_stall_of_two_seconds_does_not_fast_forward(player, tmp_path):
    round_ = player.open_map(write_beach(tmp_path))
    player.send("on_update", 2.0)
    assert round_.tick == 6
    player.wait(0.5)
    assert round_.tick == 36


def test_half_speed_slows_the_clock_and_leaves_the_rules_alone(player, tmp_path):
    player.window.change_settings(speed=50)
    round_ = player.open_map(write_mine(tmp_path), people=2)
    player.press("D")
    player.wait(1)
    assert (round_.tick, round_.heroes[0].at.x) == (30, 250)


def test_both_players_keys_work_at_once(player, tmp_path):
    round_ = player.open_map(write_mine(tmp_path), people=2)
    player.press("D", "UP")
    player.wait(0.2)
    assert [hero.at for hero in round_.heroes] == [(160, 360), (500, 300)]


def test_a_tap_shorter_than_a_tick_still_throws(player, tmp_path):
    round_ = player.open_map(write_beach(tmp_path), people=2)
    player.tap("F")
    player.wait(0.1)
    assert round_.scores == [-1, 0]


@pytest.mark.parametrize("how", ["ESCAPE", "P", "losing focus"])
def test_pausing_stops_the_round_and_enter_resumes_it_without_throwing(player, tmp_path, how):
    round_ = player.open_map(write_beach(tmp_path), people=2)
    player.tap(how) if how.isupper() else player.send("on_deactivate")
    player.wait(0.1)
    paused_at = round_.tick
    player.wait(1)
    assert (player.showing, round_.tick) == ("Pause", paused_at)
    assert [widget.label for widget in player.screen.widgets] == ["Resume", "Start over", "Settings", "Menu"]
    player.press("ENTER")
    player.wait(0.5)
    assert (round_.tick, round_.scores) == (paused_at + 30, [0, 0])


def test_focus_that_comes_straight_back_does_not_pause(player, tmp_path):
    player.open_map(write_mine(tmp_path))
    player.send("on_deactivate")
    player.send("on_activate")
    player.wait(0.1)
    assert player.showing == "Play"


@pytest.mark.parametrize("cause", ["focus", "full screen"])
def test_no_key_sticks_when_its_release_is_lost(player, tmp_path, cause):
    round_ = player.open_map(write_mine(tmp_path), people=2)
    player.press("D")
    player.wait(0.1)
    player.send("on_deactivate") if cause == "focus" else player.tap("F11", "F11")
    player.wait(0.1)
    if player.showing == "Pause":
        player.tap("P")
    player.wait(0.5)
    assert round_.tick > 30
    assert round_.heroes[0].at.x == 130


@pytest.mark.parametrize(
    ("keys", "title"), [(["D"], "Player 1 Wins!"), (["LEFT"], "Player 2 Wins!"), (["D", "LEFT"], "Tie!")]
)
def test_the_result_names_the_outcome(player, tmp_path, keys, title):
    path = write_mine(
        tmp_path,
        point("Candy", 450, 360),
        box("CandyField", 0, 0, 600, 400),
        candy=point("Candy", 150, 360),
        candy_speed=0,
    )
    player.open_map(path, people=2)
    player.press(*keys)
    player.wait_for("Result")
    assert player.reads(title)


def test_the_result_ignores_input_for_a_second_then_r_plays_again_and_wins_are_tallied(player, tmp_path):
    path = write_mine(tmp_path, candy=point("Candy", 100, 250), candy_speed=0)
    first = player.open_map(path, people=2)
    player.press("W")
    player.wait_for("Result")
    player.wait(0.8)
    player.tap("R", "ENTER", "ESCAPE")
    assert player.showing == "Result"
    player.finish()
    player.tap("R")
    assert player.count_down() is not first
    said = player.finish()
    assert (said.stars, said.line) == ([2, 0], "Player 1 leads Player 2 2 to 0")


def test_fruit_jam_shows_each_name_on_its_own_side_and_names_the_winner(player, tmp_path):
    player.window.saves.rename(0, "Zoë")
    player.window.saves.rename(1, "Женя")
    player.open_map(write_beach(tmp_path, time_limit=1), people=2)
    sides = {text: box.centre.x < 600 for text, box in player.words()}
    assert (sides["Zoë"], sides["Женя"]) == (True, False)
    player.tap("F")
    outcome = player.finish()
    assert (outcome.title, outcome.line) == ("Женя Wins!", "Time is up")


def test_the_clock_shows_for_the_last_30_seconds_and_ticks_for_the_last_five(player, tmp_path):
    player.open_map(write_beach(tmp_path, time_limit=32), people=2)
    assert not player.reads("32")
    player.wait(2.5, fps=10)
    assert player.reads("30")
    player.finish()
    assert player.sounds.count("tick") == 5


def test_later_rounds_are_recorded_under_numbered_names(player, tmp_path):
    player.open_map(write_short_levels(tmp_path)["fruit-jam"], record=tmp_path / "new" / "a.replay")
    player.finish()
    player.tap("R")
    player.finish()
    assert [run_replay(tmp_path / "new" / name).ticks for name in ("a.replay", "a-2.replay")] == [90, 90]


def test_a_replay_that_cannot_be_saved_costs_only_a_notice(player, tmp_path):
    path = write_short_levels(tmp_path)["candy-rush"]
    player.open_map(path, record=path / "a.replay")
    player.finish()
    assert player.reads("The replay cannot be saved")


@pytest.mark.parametrize("game", WRITERS)
def test_every_result_screen_can_show_its_replay(player, tmp_path, game):
    round_ = player.open_map(write_short_levels(tmp_path, seconds=3)[game], people=0)
    player.finish()
    player.click("Replay")
    player.click("Pause")
    player.click("Again")
    player.wait(3.5)
    assert player.screen.stage.round.result == round_.result
    assert player.reads("End of replay")
    player.tap("ESCAPE")
    assert player.showing == "Result"
