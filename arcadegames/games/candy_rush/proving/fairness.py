"""Whether the seats have the same way to go, for each number that can play."""

import statistics
from collections.abc import Iterator, Sequence

from arcadegames.engine.findings import Finding
from arcadegames.games.candy_rush.ground.routes import walking
from arcadegames.games.candy_rush.pieces import Cave, Hero
from arcadegames.games.candy_rush.proving.distances import Distances
from arcadegames.games.candy_rush.proving.reach import Reach
from arcadegames.levels.checks import UNFAIR

UNFAIR_RATIO = 1.25
PLAINLY_FAIR = 1.12
"""Rough distances that are this alike need no finer measure."""
FINELY_MEASURED = 2000 * 2000
"""In px². Walks in a larger mine are long enough to hide a coarser measure."""


def unfair(reach: Reach) -> Iterator[Finding]:
    """Only the fewest seats with which it is so are named."""
    level = reach.level
    shares = [sum(_weights(reach, hero)) for hero in level.heroes]
    means = [_mean_walk(reach, hero, None) for hero in level.heroes]
    if max(means) > PLAINLY_FAIR * min(means):
        spacing = 20 if level.width * level.height <= FINELY_MEASURED else 40
        means = [_mean_walk(reach, hero, spacing) for hero in level.heroes]
    for seats in range(level.seats, level.max_seats + 1):
        when = f"with {seats} players, " if seats > level.seats else ""
        if ends := _too_unlike(shares[:seats], 0):
            most, least = ends
            message = (
                f"{when}player {most + 1} can reach {shares[most]:,} candies, "
                f"and player {least + 1} only {shares[least]:,}"
            )
            help_ = f"move candy or open a way until none can reach over {UNFAIR_RATIO} times as many"
            yield level.heroes[least].finding(UNFAIR, message, help_)
            return
        if ends := _too_unlike(means[:seats], 1):
            far, near = ends
            message = (
                f"{when}player {far + 1} walks {means[far]:.0f} px to the average candy, "
                f"and player {near + 1} only {means[near]:.0f} px"
            )
            help_ = f"move a Hero or the candy until neither walks over {UNFAIR_RATIO} times as far"
            yield level.heroes[far].finding(UNFAIR, message, help_)
            return


def _too_unlike(values: Sequence[float], slack: float) -> tuple[int, int] | None:
    """The seats with the highest and the lowest."""
    most, least = max(values), min(values)
    return (values.index(most), values.index(least)) if most > UNFAIR_RATIO * least + slack else None


def _weights(reach: Reach, hero: Hero) -> list[int]:
    """How many candies the hero can reach from each source."""
    return [
        (source.count if isinstance(source, Cave) else 1) * bool(reach.stands(hero, source))
        for source in reach.level.sources
    ]


def _mean_walk(reach: Reach, hero: Hero, spacing: float | None) -> float:
    level, distances = reach.level, Distances(reach.level, hero, spacing)
    walks = [
        min(
            (
                distances.to(at, room) + walking(at, level.start(source))
                for room, at in reach.stands(hero, source)
            ),
            default=0,
        )
        for source in level.sources
    ]
    return statistics.fmean(walks, _weights(reach, hero))
