"""Whole histories of merges, judged by an oracle that knows which object is which."""

import pytest

from tests.support.histories import KINDS, History


@pytest.mark.parametrize("kind", KINDS)
def test_no_merge_is_wrong_and_most_without_a_true_conflict_are_clean(kind):
    played = [History(seed).play(kind) for seed in (0, 1, 25, 42, 61)]
    assert [each.wrong for each in played] == [[]] * len(played)
    merges, true, doubts = (
        sum(each.tally[name] for each in played) for name in ("merges", "true clashes", "clashes of doubt")
    )
    assert doubts < (merges - true) / 2
