"""Shows that a mine can be won: each hero can reach each candy, and a bot wins a round."""

import bisect
import functools
import math
import statistics
from collections.abc import Iterator

from arcadegames.engine.checks import UNFAIR, UNWINNABLE
from arcadegames.engine.findings import Finding
from arcadegames.engine.game import Strength
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import TICK, Setup, ticks
from arcadegames.engine.text import counted
from arcadegames.engine.verdict import Proof, Verdict
from arcadegames.games.candy_rush.bot import CandyBot
from arcadegames.games.candy_rush.distances import Distances
from arcadegames.games.candy_rush.floor import Floor
from arcadegames.games.candy_rush.level import HERO_SIZE, Candy, Cave, Hero, Mine
from arcadegames.games.candy_rush.routes import Routes, walking
from arcadegames.games.candy_rush.rules import TOUCH, CandyRound, Poisoned, touches

UNFAIR_RATIO = 1.25
FINELY_MEASURED = 2000 * 2000
"""In px². Walks in a larger mine are long enough to hide a coarser measure."""
DEALS_TRIED = 24
DEATHS_IN_VAIN = 4
"""With nothing eaten, after which poison is taken to bar the way in this deal."""
LONGEST_SEARCH = ticks(1200)
"""Over all deals."""


def search(level: Mine) -> Verdict:
    sources: list[Candy | Cave] = [*level.candies, *level.caves]
    stands = [[standing_place(level, hero, source) for source in sources] for hero in level.heroes]
    if cut_off := list(_cut_off(level, sources, stands)):
        return Verdict(None, cut_off)
    findings = list(_unfair(level, sources))
    seed = played = 0
    while seed < DEALS_TRIED and played < LONGEST_SEARCH:
        seat = seed % level.seats
        round_ = _play_alone(level, seat, seed)
        if round_.winner == seat + 1:
            how = (
                "leads when time is up"
                if round_.timed_out
                else f"clears the mine in {round_.tick * TICK:.1f} s"
            )
            return Verdict(Proof(f"both heroes reach every candy; a bot {how}", round_), findings)
        seed, played = seed + 1, played + round_.tick
    message = f"the search gave up: every candy can be reached, but a bot won none of {seed} rounds"
    help_ = "raise time_limit or the heroes' speed, or widen passages that poison can block"
    return Verdict(None, [*findings, level.finding(UNWINNABLE, message, help_)])


def standing_place(level: Mine, hero: Hero, source: Candy | Cave) -> Point | None:
    """The nearest place that this hero can walk to and touch a candy that starts from here."""
    start = level.start(source)
    return min(_stands(level, hero, start).values(), key=lambda at: math.dist(at, start), default=None)


def _stands(level: Mine, hero: Hero, candy: Point) -> dict[Box, Point]:
    """The closest place in each room from which this hero can touch the candy."""
    reachable = level.routes.to(level.spawn(hero))
    rooms = level.hero_floor.rooms_in(Box.centred(*candy, 2 * TOUCH, 2 * TOUCH))
    return {room: at for room in rooms if room in reachable and touches(at := room.nearest(*candy), *candy)}


def _cut_off(level: Mine, sources: list[Candy | Cave], stands: list[list[Point | None]]) -> Iterator[Finding]:
    """One finding for each walled-in hero, and one for each pocket of candy."""
    help_ = f"open a way at least {HERO_SIZE} px wide, or move it"
    gaps = _Gaps(level)
    free = [seat for seat in range(level.seats) if any(stands[seat])]
    # If nobody reaches anything, the fault is the candy's unless the heroes are parted as well.
    spawns = [level.spawn(hero) for hero in level.heroes]
    if not free and math.isfinite(level.routes.estimate(*spawns)):
        free = list(range(level.seats))
    for seat, hero in enumerate(level.heroes):
        if seat not in free:
            message = f"{_named(hero)} is walled in: it cannot reach {sources[0].label} or any other candy"
            yield hero.finding(UNWINNABLE, message + gaps.cause(hero, sources[0]), help_)
    pockets: dict[tuple[tuple[int, ...], Box | None], list[Candy | Cave]] = {}
    pocket_of: dict[Box, Box] = {}
    for index, source in enumerate(sources):
        if barred := tuple(seat for seat in free if stands[seat][index] is None):
            start = level.start(source)
            room = level.hero_floor.room_at(*start)
            if room and room not in pocket_of:
                pocket_of |= dict.fromkeys(level.routes.to(start), room)
            pockets.setdefault((barred, pocket_of[room] if room else Box(*start, *start)), []).append(source)
    for (barred, _), (first, *others) in pockets.items():
        who = " and ".join(_named(level.heroes[seat]) for seat in barred)
        more = (
            f", as {'is' if len(others) == 1 else 'are'} {counted(len(others), 'other')} near it"
            if others
            else ""
        )
        cause = gaps.cause(level.heroes[barred[0]], first)
        yield first.finding(UNWINNABLE, f"{first.label} is cut off from {who}{more}{cause}", help_)


class _Gaps:
    """Measures the way to a candy by trying smaller heroes."""

    def __init__(self, level: Mine) -> None:
        self.level = level
        self._routes = functools.cache(lambda size: Routes(Floor(level.box, level.blocks, size)))

    def cause(self, hero: Hero, source: Candy | Cave) -> str:
        def stops(size: int) -> bool:
            routes, start = self._routes(size), self.level.start(source)
            reachable = routes.to(self.level.spawn(hero))
            rooms = routes.floor.rooms_in(Box(*start, *start).grown(size))
            return not any(room.grown(size / 2).holds(*start) for room in rooms if room in reachable)

        widest = 0 if stops(1) else bisect.bisect(range(1, HERO_SIZE), False, key=stops)
        return f"; the way narrows to {widest} px, and a hero is {HERO_SIZE}" if widest else ""


def _named(hero: Hero) -> str:
    return f"{hero.label} (player {hero.player})"


def _unfair(level: Mine, sources: list[Candy | Cave]) -> Iterator[Finding]:
    means = [_mean_walk(level, hero, sources) for hero in level.heroes]
    if max(means) > UNFAIR_RATIO * min(means) + 1:
        far = means.index(max(means))
        message = (
            f"player {far + 1} walks {max(means):.0f} px to the average candy, "
            f"and player {2 - far} only {min(means):.0f} px"
        )
        help_ = f"move a Hero or the candy until neither walks over {UNFAIR_RATIO} times as far"
        yield level.heroes[far].finding(UNFAIR, message, help_)


def _mean_walk(level: Mine, hero: Hero, sources: list[Candy | Cave]) -> float:
    spacing = 20 if level.width * level.height <= FINELY_MEASURED else 40
    distances = Distances(level.routes, level.spawn(hero), spacing)
    walks = [
        min(distances.to(at, room) + walking(at, start) for room, at in _stands(level, hero, start).items())
        for start in map(level.start, sources)
    ]
    return statistics.fmean(walks, [source.count if isinstance(source, Cave) else 1 for source in sources])


def _play_alone(level: Mine, seat: int, seed: int) -> CandyRound:
    round_ = CandyRound(level, Setup(seed, level.seats))
    bot = CandyBot(round_, seat, Strength.HARD)
    inputs = [Input.NONE] * level.seats
    deaths = 0
    while not round_.finished and (round_.scores[seat] or deaths < DEATHS_IN_VAIN):
        inputs[seat] = bot.choose()
        deaths += sum(isinstance(event, Poisoned) and event.seat == seat for event in round_.step(inputs))
    return round_
