import re

import pytest

from arcadegames_editor.playtest import estimates
from arcadegames_editor.playtest.rounds import rank_correlation
from arcadegames_editor.playtest.table import table_lines
from tests.editor.commands.playtests import playtest
from tests.support.cli import run, run_script
from tests.support.maps import point, write_block, write_mine


def figures(*arguments):
    (only,) = run("playtest", *arguments, "--format", "json", "--jobs", 1).json["maps"]
    return only


def summed(wins, rounds=100, lost=None):
    return playtest("game", wins, rounds=rounds, lost=lost)


def test_every_round_is_a_win_a_tie_or_unfinished(tmp_path):
    path = write_mine(tmp_path, point("Candy", 300, 200))
    found = figures(path, "--rounds", 30)
    assert [name for name in found if not name.startswith("mean_") or "slices" in name] == [
        *("path", "game", "rounds", "wins", "ties"),
        *("unfinished", "median_seconds", "mean_slices_lost", "bots", "intervals"),
    ]
    assert sum(found["wins"]) + found["ties"] == found["rounds"] == 30
    assert (found["game"], found["unfinished"], found["mean_slices_lost"]) == ("candy-rush", 0, None)


def test_a_round_that_runs_to_the_time_limit_is_unfinished(tmp_path):
    found = figures(write_mine(tmp_path, time_limit=0.2), "--rounds", 3)
    assert (found["wins"], found["ties"], found["unfinished"], found["median_seconds"]) == ([0, 0], 0, 3, 0.2)


def test_lucky_rat_counts_levels_survived_and_slices_lost(tmp_path):
    curtain = [point("Pigeon", x, 380, speed=0, amplitude=0, drop_every=4) for x in range(0, 401, 50)]
    found = figures(write_block(tmp_path, *curtain, pigeon=None), "--rounds", 3)
    assert (found["wins"], found["unfinished"], found["mean_slices_lost"]) == ([3], 0, 1)


def test_each_seat_can_have_its_own_bot_and_equal_bots_split_the_wins(tmp_path):
    path = write_mine(tmp_path)
    wins = [
        figures(path, "--rounds", 60, "--bot", bots)["wins"][0]
        for bots in ("hard,easy", "Normal", "easy, hard")
    ]
    assert wins[0] > wins[1] > wins[2] and 20 < wins[1] < 40


def test_the_figures_follow_the_seed_and_not_the_jobs(tmp_path):
    arguments = "playtest", write_mine(tmp_path), "--rounds", 20, "--seed"
    assert run(*arguments, 1, "-j", 1) == run_script(*arguments, 1, "-j", 2) != run(*arguments, 2, "-j", 1)


def test_each_game_has_a_table_of_the_figures_that_apply_to_it(tmp_path):
    write_mine(tmp_path)
    write_block(tmp_path)
    street, mine, _ = run("playtest", ".", "--rounds", 4, "-j", 1, cwd=tmp_path).out.split("\n\n")
    assert re.split("  +", street.splitlines()[1]) == ["Map", "Survived", "Slices lost"]
    assert mine.splitlines()[0] == "Candy Rush, normal bots"
    assert re.match(r"mine\.tmx( +\d+% \(\d+-\d+\)){2} .*[\d.]+ \([\d.]+-[\d.]+\)", mine.splitlines()[2])


def test_the_widest_table_fits_100_characters_and_loses_no_column():
    paths = (f"{'deep/' * 30}{name * 80}.tmx" for name in "ab")
    tests = [playtest("candy-rush", [9, 0, 3, 1], rounds=20, unfinished=2, lost=1, path=p) for p in paths]
    lines = list(table_lines(tests))
    headings = [each for line in lines if line.startswith("Map") for each in re.split("  +", line)[1:]]
    assert max(map(len, lines)) <= 100
    assert headings == [*(f"Player {n}" for n in "1234"), "Ties", "Unfinished", "Median, s", "Slices lost"]


def test_the_interval_is_wilsons_over_decided_rounds():
    assert summed([40, 10]).win_rate(0) == pytest.approx((0.8, 0.6696, 0.8876), abs=1e-4)
    assert summed([0], rounds=10).win_rate(0) == pytest.approx((0, 0, 0.2775), abs=1e-4)
    assert summed([0, 0]).win_rate(0) is None


@pytest.mark.parametrize(
    ("lost", "expected"), [([0, 1, 9], 1), ([3, 2, 1], -1), ([1, 1, 2], 0.866), ([1, 1, 1], None)]
)
def test_the_difficulty_curve_is_a_rank_correlation(lost, expected):
    found = rank_correlation([summed([1], lost=each) for each in lost])
    assert (found and found.value) == pytest.approx(expected, abs=1e-3)


def test_a_broken_map_is_reported_and_the_others_are_played(tmp_path):
    write_mine(tmp_path, candy=None)
    write_block(tmp_path)
    ran = run("playtest", tmp_path, "--rounds", 1, "--format", "json")
    assert (ran.code, [each["game"] for each in ran.json["maps"]]) == (1, ["lucky-rat"])
    assert "error[missing-object]" in ran.err


@pytest.mark.parametrize(
    "options",
    [("--bot", "best"), ("--bot", "easy,easy,easy"), ("--seats", 3), ("--rounds", 0), ("--plot", "a.gif")],
)
def test_wrong_usage_exits_with_2(options, tmp_path):
    assert run("playtest", write_mine(tmp_path), *options).code == 2


def test_means_and_medians_have_the_textbook_intervals():
    assert estimates.mean([1, 2, 3, 4, 5, 6]) == pytest.approx((3.5, 1.537, 5.463), abs=0.02)
    assert estimates.median(range(1, 101)) == (50.5, 40, 61)
    assert summed([1], rounds=1, lost=2).as_json()["intervals"]["mean_slices_lost"] is None


def test_all_gives_one_table_of_the_three_strengths_without_the_excluded_maps(tmp_path):
    write_block(tmp_path), write_mine(tmp_path / "drafts")
    ran = run("playtest", ".", "--bot", "all", "--rounds", 3, "--exclude", "drafts", "-j", 1, cwd=tmp_path)
    rows = [line.split()[:2] for line in ran.out.split("\n\n")[0].splitlines()[1:]]
    assert rows == [["Map", "Bots"], *(["block.tmx", bots] for bots in ("easy", "normal", "hard"))]
