import json
from pathlib import Path

import pytest

from tests.support.cli import run
from tests.support.maps import WRITERS

SAMPLES = Path(__file__).parents[2] / "samples" / "replays"
RESULTS = {
    "candy-rush": {"ticks": 1588, "scores": [7, 8], "winner": 2},
    "fruit-jam": {"ticks": 1677, "scores": [105, 56], "winner": 1},
    "lucky-rat": {"ticks": 1800, "scores": [4], "winner": 1},
}


def altered(folder, game, change):
    document = json.loads((SAMPLES / f"{game}.replay").read_text())
    change(document)
    (folder / "altered.replay").write_text(json.dumps(document))
    return run("replay", "--check", "altered.replay", cwd=folder)


@pytest.mark.parametrize("game", WRITERS)
def test_a_round_recorded_under_the_first_rules_still_ends_as_it_did(game):
    """Never record these again: a change to the rules must leave old replays running."""
    ran = run("replay", "--check", SAMPLES / f"{game}.replay")
    assert (ran.code, ran.json) == (0, {"game": game, "finished": True, **RESULTS[game]})


@pytest.mark.parametrize("game", WRITERS)
def test_a_replay_checks_after_its_map_is_gone(game, tmp_path):
    path = WRITERS[game](tmp_path)
    run("validate", path, "--proofs", tmp_path)
    path.unlink()
    ran = run("replay", "--check", path.with_suffix(".replay"))
    assert (ran.code, ran.json["winner"], ran.err) == (0, 1, "")


@pytest.mark.parametrize("game", WRITERS)
def test_altered_inputs_fail_the_check(game, tmp_path):
    def let_go(document):
        for run_of_ticks in document["inputs"]:
            run_of_ticks[1] = 0

    ran = altered(tmp_path, game, let_go)
    assert (ran.code, ran.json["game"]) == (1, game)
    assert ran.err.startswith("Error: altered.replay: the replay has drifted from its recorded result: ")


def test_the_check_names_the_first_second_that_differs_even_if_the_result_is_the_same(tmp_path):
    run("validate", WRITERS["lucky-rat"](tmp_path), "--proofs", tmp_path)
    path = tmp_path / "block.replay"
    document = json.loads(path.read_text())
    ticks = [held for count, held in document["inputs"] for _ in range(count)]
    ticks[150] = 8 if ticks[150] == 4 else 4  # One step astray, in the third second.
    path.write_text(json.dumps(document | {"inputs": [[1, held] for held in ticks]}))
    ran = run("replay", "--check", path)
    assert (ran.code, ran.json) == (1, document["result"])
    assert ran.err.endswith("the replay first differs from its recording in second 3\n")


def test_a_property_that_an_old_replay_lacks_takes_its_default(tmp_path):
    assert altered(tmp_path, "lucky-rat", lambda document: document["level"].pop("slices")).code == 0


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"format": "other"}, "it is not a replay; record one with: arcadegames play --record FILE"),
        ({"rules": 99}, "it was recorded by a newer arcadegames; upgrade to run it"),
        ({"rules": -7}, "it is damaged: there was never a version -7 of luckyRat's rules"),
        ({"rules": 1.5}, 'it is damaged: the version of luckyRat\'s rules is "1.5", not a whole number'),
        ({"version": 0}, "it is damaged: there was never a version 0 of the format"),
        ({"game": "chess"}, 'there is no game called "chess"'),
        ({"seed": "1"}, 'it is damaged: the seed is "1", not a whole number'),
        ({"inputs": [[10**9, 0]]}, "it is damaged: its inputs must last from one tick to 600 s"),
        ({"inputs": [[1, 0, 0]]}, 'it is damaged: "[0, 0]" is not one input for each seat'),
        ({"level": {}}, "it is damaged: the map has no Rat"),
        ({"level": {"slices": 0}}, "it is damaged: slices is 0, which is out of range"),
    ],
)
def test_a_replay_that_cannot_run_says_why(changes, reason, tmp_path):
    ran = altered(tmp_path, "lucky-rat", lambda document: document.update(changes))
    assert ran == (1, "", f"Error: altered.replay: {reason}\n")
