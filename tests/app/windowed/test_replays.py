"""The deciding moment, and watching, winding and saving a replay."""

import pytest

from arcadegames import run_replay
from arcadegames.engine.story import Stat, Story
from arcadegames.games import CANDY_RUSH
from tests.support.gamepad import Gamepad
from tests.support.maps import point, write_mine


@pytest.fixture
def won(player, tmp_path):
    """A round of about ten seconds, which the first seat has just won."""
    path = write_mine(tmp_path, candy=point("Candy", 100, 250), candy_speed=0, title='A/B: "deep"?')
    round_ = player.open_map(path, people=2)

    def play():
        player.wait(10, fps=10)
        player.press("W")
        player.wait_for("Result")
        return round_

    return play


@pytest.fixture
def told(monkeypatch):
    stats = [
        Stat("Pace", [7, 2], "%", "Quickest"),
        Stat("Naps", [0, 5], award="Sleepiest"),
        Stat("Hops", [1, 0], award="Third"),
    ]
    monkeypatch.setitem(vars(CANDY_RUSH), "story", lambda round_: Story(stats, round_.tick))


def test_the_deciding_moment_plays_slowly_and_silently_and_then_the_cards_tell_the_story(player, won, told):
    round_ = won()
    player.wait_for("SlowMotion")
    stage, heard = player.screen.playback.stage, len(player.sounds)
    start = stage.round.tick
    player.wait(1)
    assert (start, stage.round.tick - start) == (round_.tick - 42, 24)
    player.finish()
    assert (stage.round.finished, len(player.sounds)) == (True, heard)
    words = {text for text, _ in player.words()}
    assert {"Pace", "7%", "Quickest", "Sleepiest"} <= words and "Third" not in words


@pytest.mark.parametrize("how", ["key", "pad", "mouse"])
def test_anything_skips_the_moment_and_a_second_press_does_not_skip_the_result(player, won, told, how):
    pad = Gamepad()
    player.window.pads.on_connect(pad.controller)
    won()
    player.wait_for("SlowMotion")
    {"key": lambda: player.tap("Q"), "pad": lambda: pad.tap("x"), "mouse": lambda: player.click_at(9, 9)}[
        how
    ]()
    player.tap("ENTER")
    assert player.showing == "Result" and player.reads("Play again")


def test_a_replay_seeks_steps_and_slows_and_has_no_star_before_it_is_won(player, won):
    round_ = won()
    assert player.finish().stars == [1, 0]
    player.click("Replay")
    screen, timeline = player.screen, player.screen.widgets[0].box

    def after(label):
        player.click(label)
        player.wait(0.1)
        return screen.stage.round.tick

    assert screen.stage.standings.tally == [0, 0]
    player.click("Pause")
    player.click_at(*timeline.centre)
    middle = after("Step on") - 1
    assert abs(middle - round_.tick / 2) <= 2
    assert [after("Step back"), after("Step back")] == [middle, middle - 1]
    player.click("Slow")
    player.click("Play")
    player.wait(1)
    assert screen.stage.round.tick == middle - 1 + 15
    player.click_at(*timeline.centre)
    player.drag_to(2000, 0)
    player.wait(0.1)
    assert screen.stage.round.result == round_.result
    player.tap("LEFT")
    player.wait(0.1)
    assert round_.tick - 120 <= screen.stage.round.tick < round_.tick - 110


def test_a_saved_replay_is_listed_watched_and_deleted_and_a_damaged_one_is_explained(player, won, home):
    round_ = won()
    player.finish()
    player.click("Save")
    (saved,) = (home / "replays").iterdir()
    assert saved.name.endswith(" candy-rush [1 to 0] AB deep.replay") and run_replay(saved) == round_.result
    (home / "replays" / "0.replay").write_text("{")
    player.click("Menu")
    player.click("Replays")
    player.tap("ENTER")
    player.settle()
    assert player.screen.stage.round.level == round_.level
    player.tap("ESCAPE", "DOWN", "ENTER")
    player.settle()
    assert player.reads("0 cannot be shown: it is not a replay")
    player.click("Delete")
    assert saved.exists()
    player.click("Delete")
    assert not (saved.exists() or player.reads("AB deep"))
