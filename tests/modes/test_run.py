import pytest

from arcadegames import load_level
from arcadegames.app.storage.saves import Saves
from arcadegames.games import LUCKY_RAT
from arcadegames.modes.run import Run, Total
from tests.support.levels import hold
from tests.support.maps import write_block
from tests.support.short_levels import write_downpour


@pytest.fixture
def levels(tmp_path):
    calm = [write_block(tmp_path, file=f"{name}.tmx", duration=1) for name in "ab"]
    return [*map(load_level, [*calm, write_downpour(tmp_path, file="c.tmx")])]


def begun(levels, records=None):
    run = Run(LUCKY_RAT, levels)
    run.records = records or Saves(None, print)
    run.begin()
    return run


def stand_still(run):
    round_ = run.start_round(0)
    hold(round_, 400)
    run.finish(round_)
    return run.index, run.total, run.goes_on


def test_a_run_adds_up_what_is_kept_until_all_is_lost(levels):
    run, steps = begun(levels), []
    for _ in levels:
        run.carry_on()
        steps.append(stand_still(run))
    assert steps == [(0, 4, True), (1, 8, True), (2, 8, False)]
    assert run.record("Al", "today") == 1
    assert run.records.best("lucky-rat") == [Total(8, 3, 100, "Al", "today")]
    run.carry_on()
    assert (run.index, run.total) == (0, 0)


def test_a_level_stays_open_when_another_is_put_before_it(levels):
    a, b, c = levels
    run = begun(levels)
    stand_still(run)
    reordered = begun([a, c, b], run.records)
    assert [reordered.is_open(index) for index in range(3)] == [True, False, True]


@pytest.mark.parametrize("how", ["practice", "by_bots"])
def test_practice_and_bots_leave_no_record(levels, how):
    run = begun(levels)
    setattr(run, how, True)
    stand_still(run)
    assert (run.is_open(1), run.record("Al", "today")) == (False, None)
