import json

import pytest

import arcadegames
from arcadegames import Input, LevelError, ReplayError, load_level, run_replay, start_round
from arcadegames.games import game_of
from arcadegames.levels.replay_file import Replay
from tests.support.maps import WRITERS, point, write_block, write_mine


def test_the_public_names_stay():
    assert arcadegames.__all__ == [
        "Input",
        "LevelError",
        "ReplayError",
        "load_level",
        "run_replay",
        "start_round",
    ]


def test_a_level_is_loaded_started_and_stepped_to_its_result(tmp_path):
    round_ = start_round(load_level(str(write_mine(tmp_path, candy=point("Candy", 100, 260), candy_speed=0))))
    while not round_.result.finished:
        round_.step([Input.UP, Input.NONE])
    assert vars(round_.result) == {
        "game": "candy-rush",
        "ticks": 16,
        "finished": True,
        "scores": (1, 0),
        "winner": 1,
    }


@pytest.mark.parametrize("game", WRITERS)
def test_a_round_takes_one_input_for_each_seat(game, tmp_path):
    with pytest.raises(ValueError, match=rf"{game} takes \d input\(s\) a tick, not 3"):
        start_round(load_level(WRITERS[game](tmp_path))).step([Input.NONE] * 3)


def test_errors_are_raised_one_a_line_and_warnings_pass(tmp_path):
    assert load_level(write_block(tmp_path, mood="calm")).duration == 6
    with pytest.raises(LevelError) as caught:
        load_level(path := write_block(tmp_path, rat=None, pigeon=None, mood="calm"))
    assert str(caught.value).splitlines() == [
        f"{path}:1: error[missing-object]: the map has no {name}" for name in ("Rat", "Pigeon")
    ]


def test_missing_files_raise_the_packages_own_errors(tmp_path):
    with pytest.raises(LevelError):
        load_level(tmp_path / "gone.tmx")
    with pytest.raises(ReplayError):
        run_replay(tmp_path / "gone.replay")


def test_a_replay_is_run_and_one_that_drifts_is_refused(tmp_path):
    level, path = load_level(write_block(tmp_path)), tmp_path / "round.replay"
    won = game_of(level).prove(level).proof.round
    Replay.of(game_of(level), won).save(path)
    assert run_replay(str(path)) == won.result
    path.write_text(json.dumps(json.loads(path.read_text()) | {"inputs": [[1, 0]]}))
    with pytest.raises(ReplayError, match="drifted"):
        run_replay(path)
