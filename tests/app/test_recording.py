"""`play --record`."""

from dataclasses import replace

from arcadegames.app.session import Session
from arcadegames.games import GAMES
from arcadegames.levels.replay_file import read_replay
from tests.support.released import SAMPLES


def test_only_a_win_replaces_a_win(tmp_path):
    won = read_replay(SAMPLES / "rounds-1/lucky-rat-01-first-light.replay", GAMES)
    lost = read_replay(SAMPLES / "rounds-1/street-lost.replay", GAMES)
    first, second, third = (tmp_path / name for name in ("a.replay", "a-2.replay", "a-3.replay"))
    lost.save(first)
    session = Session(record=first)
    assert [session.save(won), session.save(won)] == [None, None]
    assert Session(record=first).save(lost) == "a.replay holds a win, so this round is saved as a-3.replay."
    results = [read_replay(path, GAMES).result for path in (first, second, third)]
    assert results == [won.result, won.result, lost.result]
    Session(record=first).save(replace(won, setup=replace(won.setup, seed=77)))
    assert read_replay(first, GAMES).setup.seed == 77
    assert "holds a win" in Session(record=first).save(won, bots=[0])
    assert read_replay(first, GAMES).setup.seed == 77
