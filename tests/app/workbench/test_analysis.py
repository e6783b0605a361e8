"""The status line's figures, which another process works out."""

import contextlib
import re
import time

import pytest

from arcadegames.app.workbench.analysis import Analyst, with_changes
from tests.support.maps import point, write_block


def finish(analyst):
    lines = {analyst.verdict_line}
    deadline = time.monotonic() + 120
    while not analyst.latest.is_done:
        assert time.monotonic() < deadline
        time.sleep(0.005)
        analyst.update()
        lines.add(analyst.verdict_line)
    return lines


def test_saves_in_quick_succession_show_only_the_last_one_beside_the_figures_from_before(tmp_path):
    with contextlib.closing(Analyst(write_block(tmp_path))) as analyst:
        analyst.start_over()
        assert (analyst.verdict_line, analyst.difficulty_line) == ("Checking…", "")
        finish(analyst)
        assert analyst.verdict_line.startswith("Proved: the rat can keep 4 of 4 slices")
        easy = re.fullmatch(r"a normal bot loses (0\.\d) slices", analyst.difficulty_line)[1]

        write_block(tmp_path, slices=7)
        analyst.start_over()
        thick = point("Pigeon", 0, 60, speed=100, drop_every=0.6, drop_count=4, drop_spread=50)
        write_block(tmp_path, slices=9, pigeon=thick)
        analyst.start_over()
        assert not any("7 slices" in line for line in finish(analyst))
        assert "of 4 → 9 slices" in analyst.verdict_line
        assert analyst.difficulty_line.startswith(f"a normal bot loses {easy} → ")


@pytest.mark.parametrize(
    ("before", "now", "line"),
    [
        ("keeps 4 of 4, loses 0.8", "keeps 1 of 4, loses 3.8", "keeps 4 → 1 of 4, loses 0.8 → 3.8"),
        ("keeps 4", "keeps 4", "keeps 4"),
        ("keeps 4", "is lost by 3 s", "is lost by 3 s"),
        ("keeps 4, in 417 ms", "keeps 4, in 83 ms; 1 warning", "keeps 4, in 417 → 83 ms; 1 warning"),
    ],
)
def test_a_changed_figure_stands_beside_the_old_one(before, now, line):
    assert with_changes(before, now) == line
