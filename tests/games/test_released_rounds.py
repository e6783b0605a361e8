"""Rounds recorded by each release play the same, second by second. The samples stay for good."""

import functools
import json
from dataclasses import replace

import pytest

from arcadegames import load_level
from arcadegames.games import GAMES
from arcadegames.levels.replay_file import read_replay
from tests.support.released import SAMPLES, released_workspace

FINGERPRINTS = {
    f"{path.parent.name}/{name}": prints
    for path in sorted(SAMPLES.glob("rounds-*/fingerprints*.json"))
    for name, prints in json.loads(path.read_text()).items()
}


@functools.cache
def played(name):
    replay = read_replay(SAMPLES / f"{name}.replay", GAMES)
    return replay, replay.play()


@pytest.mark.parametrize("name", FINGERPRINTS)
def test_a_released_round_plays_as_recorded(name):
    replay, round_ = played(name)
    assert round_.digests == FINGERPRINTS[name].split()
    assert round_.result == replay.result


def test_the_rounds_hold_every_kind_of_event_and_ending():
    seen = set()
    for name in FINGERPRINTS:
        _, round_ = played(name)
        events = [event for _, event in round_.log]
        kinds = {type(event).__name__ for event in events}
        kinds |= {"tear" for event in events if getattr(event, "tore", False)}
        kinds.add("time-out" if round_.timed_out else "win" if round_.winner else "no winner")
        seen |= {(round_.level.game, kind) for kind in kinds}
    wanted = {
        "candy-rush": [
            *("Ate", "Poisoned", "Released", "time-out", "win"),
            *("Dashed", "Shoved", "RunOver", "WentUnderground", "Opened", "Tied"),
        ],
        "fruit-jam": [
            *("Threw", "Bounced", "Smashed", "Blocked", "Caught", "Vanished", "time-out", "win"),
            "WindChanged",
        ],
        "lucky-rat": [
            *("Dropped", "Splatted", "Blocked", "tear", "Hit", "win", "no winner"),
            *("Announced", "Appeared", "Took", "Spoiled", "Dodged"),
        ],
    }
    assert {(game, kind) for game, kinds in wanted.items() for kind in kinds} <= seen


def test_each_released_map_gives_the_level_that_its_round_was_recorded_on(tmp_path):
    paths = sorted(released_workspace(tmp_path).glob("maps/*/*.tmx"))
    assert len(paths) == 23
    for path in paths:
        recorded = played(f"rounds-1/{path.parent.name}-{path.stem}")[0].level
        assert replace(load_level(path), rules_version=1) == recorded, path.name
