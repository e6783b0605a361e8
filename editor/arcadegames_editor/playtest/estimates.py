"""Figures from a sample of rounds, each with its 95% interval."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

Z_95 = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(count: int, out_of: int) -> Estimate:
    """Wilson's interval, which holds near 0% and 100% too."""
    rate, pull = count / out_of, Z_95**2 / out_of
    middle = (rate + pull / 2) / (1 + pull)
    half = Z_95 * math.sqrt(rate * (1 - rate) / out_of + pull / (4 * out_of)) / (1 + pull)
    return Estimate(rate, max(0.0, middle - half), min(1.0, middle + half))


def mean(values: Sequence[float]) -> Estimate:
    """Student's interval. One value says nothing of the spread, so its interval is infinite."""
    average, freedom = statistics.fmean(values), len(values) - 1
    if not freedom:
        return Estimate(average, -math.inf, math.inf)
    half = _student(freedom) * statistics.stdev(values) / math.sqrt(len(values))
    return Estimate(average, average - half, average + half)


def paired_share(steps: Sequence[float]) -> Estimate:
    """The change in a share, given -1, 0 or 1 for each pair of rounds, with Bonett and Price's interval."""
    count = len(steps) + 2
    gained, lost = ((steps.count(step) + 1) / count for step in (1, -1))
    half = Z_95 * math.sqrt((gained + lost - (gained - lost) ** 2) / count)
    return Estimate(statistics.fmean(steps), max(-1.0, gained - lost - half), min(1.0, gained - lost + half))


def median(values: Sequence[float]) -> Estimate:
    """The interval lies between two ranks from the binomial distribution. With few values, it spans all."""
    ranked = sorted(values)
    outside = max(0, math.floor((len(ranked) - 1 - Z_95 * math.sqrt(len(ranked))) / 2))
    return Estimate(statistics.median(ranked), ranked[outside], ranked[-1 - outside])


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t: from a table for small samples, else by a series, to 1%."""
    table = 12.706, 4.303, 3.182, 2.776
    return table[freedom - 1] if freedom <= len(table) else Z_95 + 2.372 / freedom + 2.823 / freedom**2
