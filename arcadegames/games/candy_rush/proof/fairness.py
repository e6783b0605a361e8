"""How the seats differ: in their way to the candy, their share of it, and their speed."""

from collections.abc import Callable, Iterator, Sequence

from arcadegames.engine.checks import UNFAIR
from arcadegames.engine.findings import Finding
from arcadegames.engine.round import TICK
from arcadegames.engine.verdict import Doubt
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.proof.barriers import Barriers
from arcadegames.games.candy_rush.proof.distances import Distances
from arcadegames.games.candy_rush.proof.odds import Odds
from arcadegames.games.candy_rush.proof.reach import Seat, Stand
from arcadegames.games.candy_rush.world.routes import walking
from arcadegames.games.candy_rush.world.world import World

UNFAIR_RATIO = 1.25
PLAINLY_FAIR = 1.12
"""Rough distances that are this alike need no finer measure."""
POST_SPACING = 20
STARVED = 0.25
"""A seat that has nothing to eat in this share of the deals is in doubt."""


def mean_walks(world: World, seats: Sequence[Seat]) -> list[float]:
    """How far each hero walks to the average candy that it can touch, in px."""

    def mean(seat: Seat, distance_to: Callable[[Stand], float]) -> float:
        total = sum(
            source.count * (distance_to(stand) + walking(stand.at, world.start_of(source)))
            for source, stand in seat.stands.items()
        )
        return total / max(1, seat.candy_count)

    def rough(seat: Seat) -> float:
        return mean(seat, lambda stand: seat.ticks_to(stand) * seat.hero.step)

    def fine(seat: Seat) -> float:
        distances = Distances(seat.hero, POST_SPACING)
        return mean(seat, lambda stand: distances.to(stand.at, stand.room))

    walks = list(map(rough, seats))
    return walks if max(walks) <= PLAINLY_FAIR * min(walks) else list(map(fine, seats))


def unfair(level: Mine, seats: Sequence[Seat], walks: Sequence[float]) -> Iterator[Finding]:
    """The first unfairness, with the fewest players. A hero who can reach nothing has a graver fault."""
    for count in range(level.seats, level.max_seats + 1):
        when = f"with {count} players, " if count > level.seats else ""
        playing = [seat for seat in seats[:count] if seat.stands]
        if not playing:
            continue
        rich = max(playing, key=lambda seat: seat.candy_count)
        poor = min(playing, key=lambda seat: seat.candy_count)
        if rich.candy_count > UNFAIR_RATIO * poor.candy_count:
            message = (
                f"{when}player {rich.number + 1} can reach {rich.candy_count:,} candies, "
                f"and player {poor.number + 1} only {poor.candy_count:,}"
            )
            help_ = f"move candy or open a way until none can reach over {UNFAIR_RATIO} times as many"
            yield poor.piece.finding(UNFAIR, message, help_)
            return
        far = max(playing, key=lambda seat: walks[seat.number])
        near = min(playing, key=lambda seat: walks[seat.number])
        if walks[far.number] > UNFAIR_RATIO * walks[near.number] + 1:
            message = (
                f"{when}player {far.number + 1} walks {walks[far.number]:.0f} px to the average candy, "
                f"and player {near.number + 1} only {walks[near.number]:.0f} px"
            )
            help_ = f"move a Hero or the candy until neither walks over {UNFAIR_RATIO} times as far"
            yield far.piece.finding(UNFAIR, message, help_)
            return


def doubt_about(
    seat: Seat, seats: Sequence[Seat], walks: Sequence[float], odds: Odds, barriers: Barriers
) -> Doubt | None:
    """The gravest reason why a seat might not beat poor players. Bots then settle whether it can."""
    if not seat.stands:
        first = barriers.world.sources[0]
        cause, help_ = barriers.between(seat, first)
        return Doubt(f"{seat.label} cannot reach {first.piece.label} or any other candy{cause}", help_)
    starving = odds.starving[seat.number]
    if odds.share(starving) >= STARVED:
        cause = f"{odds.in_words(starving)}, no edible candy comes within its reach in the time"
        if odds.share(odds.barren) >= STARVED:
            return Doubt(cause, "let the candy out sooner, raise time_limit, or lower colors")
        return Doubt(cause, "open a way to more candy, or lower colors")
    own, most = seat.candy_met_at_start, max(each.candy_met_at_start for each in seats)
    if most > UNFAIR_RATIO * own:
        cause, help_ = barriers.piece_in_the_way(seat) or ("", "open a way to more candy")
        return Doubt(
            f"it can get to where {own:,} of the candies start, and a rival to {most:,}{cause}", help_
        )
    speed, top_speed = seat.hero.step / TICK, max(each.hero.step for each in seats) / TICK
    if top_speed > UNFAIR_RATIO * speed:
        return Doubt(f"its speed is {speed:.0f} px/s, and a rival's {top_speed:.0f}", "raise its speed")
    walk, shortest = walks[seat.number], min(walks[each.number] for each in seats if each.stands)
    if walk > UNFAIR_RATIO * shortest + 1:
        cause = f"it walks {walk:.0f} px to the average candy, and a rival only {shortest:.0f} px"
        return Doubt(cause, "move it nearer to the candy")
    return None
