"""`play MAP --watch`, in a real window."""

import contextlib
import time

import pytest

from arcadegames.engine.inputs import Input
from tests.support.maps import WRITERS, point, write_block


def pigeon(**changes):
    return point("Pigeon", 0, 60, **{"speed": 100, "drop_every": 0.6} | changes)


@pytest.fixture
def watch(player):
    """Opens a map in the workbench, and returns a function that has the workbench notice a save."""
    from arcadegames.app.session import Session
    from arcadegames.app.workbench.following import Follower
    from arcadegames.games import GAMES
    from arcadegames.levels.loading import load

    with contextlib.ExitStack() as stack:

        def open_(path, at=None, **session):
            follower = Follower(player.window, Session(seed=1, **session), load(path, GAMES), at)
            stack.callback(follower.close)
            player.wait(0.1)

            def notice():
                follower.poll()
                follower.poll()
                player.wait(0.5)

            return notice

        yield open_


def run_right_for(player, seconds):
    player.wait(0.8)
    player.press("D")
    player.wait(seconds)
    player.release("D")
    player.tap("P")
    return list(player.screen.stage.round.history)


def test_a_save_keeps_the_place_and_marks_where_the_round_first_differs(player, watch, tmp_path):
    notice = watch(write_block(tmp_path))
    played = run_right_for(player, 3)
    assert (Input.RIGHT,) in played
    write_block(tmp_path, point("Pigeon", 50, 60, enter_at=1, drop_every=0.5))
    notice()
    round_ = player.screen.stage.round
    assert (len(round_.level.pigeons), round_.history) == (2, played)
    assert player.reads("first differs in second 2")


def test_a_broken_save_shows_its_findings_over_the_last_good_level_and_keeps_the_place(
    player, watch, tmp_path
):
    notice = watch(write_block(tmp_path))
    played = run_right_for(player, 1)
    write_block(tmp_path, slices="many")
    notice()
    assert player.reads("not a number") and player.reads("the last good level")
    write_block(tmp_path, slices=2)
    notice()
    assert (player.screen.stage.round.history, player.screen.stage.round.level.slices) == (played, 2)
    assert not player.reads("not a number")


def test_if_the_same_keys_would_end_the_round_sooner_a_bot_plays_up_to_there(player, watch, tmp_path):
    notice = watch(write_block(tmp_path, slices=1, pigeon=pigeon(speed=0)))
    player.wait(5)
    player.tap("P")
    tick = player.screen.stage.round.tick
    write_block(tmp_path, slices=1, pigeon=point("Pigeon", 200, 60, speed=0, drop_every=0.6))
    notice()
    assert (player.screen.stage.round.tick, player.screen.stage.round.scores) == (tick, [1])
    assert player.reads("so a bot has played")


def test_after_a_save_the_rest_of_the_round_is_in_reach_though_the_same_keys_would_lose_it(
    player, watch, tmp_path
):
    notice = watch(write_block(tmp_path, slices=1, pigeon=pigeon(speed=0)), at=0.5)
    player.wait(0.5)
    write_block(tmp_path, slices=1, pigeon=point("Pigeon", 200, 60, speed=0, drop_every=0.6, enter_at=3))
    notice()
    player.click_at(player.screen.timeline.box.right - 1, 703)
    player.wait(0.1)
    assert (player.screen.stage.round.tick, player.screen.stage.round.scores) == (360, [1])


def test_a_changed_number_leaves_the_old_trails_as_ghosts(player, watch, tmp_path):
    def ghost_pixels():
        level = player.look().crop(player.screen.picture)
        return sum(count for count, color in level.getcolors(10**6) if color == (0xFF, 0x5C, 0xF0))

    notice = watch(write_block(tmp_path), at=2)
    player.wait(0.1)
    assert ghost_pixels() == 0
    write_block(tmp_path, pigeon=pigeon(drop_angle=20))
    notice()
    assert ghost_pixels() > 300


@pytest.mark.parametrize("game", WRITERS)
def test_it_opens_at_a_second_and_can_be_stepped_scrubbed_and_taken_over(game, player, watch, tmp_path):
    watch(WRITERS[game](tmp_path), at=0.5)
    assert (player.screen.stage.round.tick, player.screen.paused) == (30, True)
    player.click("Step back")
    player.wait(0.1)
    assert player.screen.stage.round.tick == 29
    player.click("Take over")
    player.press("A")
    player.wait(1)
    assert Input.LEFT in player.screen.stage.round.history[-1][0]
    player.click_at(player.screen.timeline.box.left, 703)
    player.wait(0.1)
    assert player.screen.stage.round.tick == 0
    player.look()


def test_the_solution_can_be_watched_and_only_a_fair_round_is_recorded_or_earns_a_medal(
    player, watch, tmp_path
):
    path = write_block(tmp_path, duration=1)
    notice = watch(path, record=path.with_suffix(".replay"))
    player.tap("P")
    deadline = time.monotonic() + 120
    while not player.reads("Proved"):
        assert time.monotonic() < deadline
        notice()
    player.click("Solution")
    player.wait(2)
    assert player.screen.stage.round.winner and player.reads("earns no medal")
    assert not path.with_suffix(".replay").exists()
    player.tap("R")
    player.wait(2)
    assert player.reads("That is worth a") and path.with_suffix(".replay").exists()


def test_under_the_shield_nothing_hurts_and_no_win_is_recorded(player, watch, tmp_path):
    path = write_block(tmp_path, pigeon=point("Pigeon", 200, 60, speed=0, drop_every=0.6))
    watch(path, record=path.with_suffix(".replay"))
    player.click("Shield")
    player.click("Again")
    player.wait(8)
    assert player.screen.stage.round.result.scores == (4,)
    assert player.reads("earns no medal") and not path.with_suffix(".replay").exists()
