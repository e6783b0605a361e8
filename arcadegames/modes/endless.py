"""Runs through levels that are made from a seed: any seed, or the day's."""

import datetime
import itertools

from arcadegames.engine.round import Round
from arcadegames.engine.story import Medal
from arcadegames.levels.game import AnyGame
from arcadegames.levels.level import Level
from arcadegames.modes.collection import Collection
from arcadegames.modes.documents import Document, read, read_each
from arcadegames.modes.ghost import Ghost, trail_of
from arcadegames.modes.medals import Prize
from arcadegames.modes.mode import RoundPlan
from arcadegames.modes.progress import Progress
from arcadegames.modes.run import Run
from arcadegames.modes.supply import Supply


def utc_today() -> datetime.date:
    return datetime.datetime.now(datetime.UTC).date()


class Endless(Run):
    """`index` counts the levels survived. `levels` are the collection's, which at most lend their art."""

    name = "endless"
    board = "best_endless"
    seed: int

    def __init__(self, game: AnyGame, collection: Collection, progress: Progress, supply: Supply) -> None:
        super().__init__(game, collection, progress)
        self.supply = supply
        self._restore({})

    @property
    def level(self) -> Level:
        """To show on a menu, which must not wait: until it is made, a drawn one stands in."""
        return self.supply.made(self.seed, self.index + 1) or self.levels[0]

    @property
    def next_round(self) -> RoundPlan:
        """Its level is made here and now, unless `work_ahead` has done so."""
        self.supply.level(self.seed, self.index + 1)
        return super().next_round

    @property
    def coming(self) -> Level | None:
        """The next round's level, if it has been made. After the end, that is the next run's first."""
        return self.supply.made(*self._wanted()[-1 if self.is_over else 0])

    def work_ahead(self) -> bool:
        """Does a frame's share of making the levels that may be needed. False if there was none to do."""
        for wanted in self._wanted():
            if not self.supply.made(*wanted):
                self.supply.step(*wanted)
                return True
        return False

    def begin(self) -> None:
        super().begin()
        self.supply.draw_seed()

    def rewind(self) -> None:
        self._restore({})

    def is_open(self, index: int) -> bool:
        return True

    def _fresh_seed(self) -> int:
        return self.supply.next_seed

    def _wanted(self) -> list[tuple[int, int]]:
        onward = [] if self.is_over else [(self.seed, self.index + step) for step in (1, 2)]
        return [*onward, (self._fresh_seed(), 1)]

    def _choices(self) -> Document:
        return {"mode": self.name}

    def _state(self) -> Document:
        return super()._state() | {"seed": self.seed}

    def _restore(self, state: Document) -> None:
        super()._restore(state)
        self.seed, self.index = read(state, "seed", self._fresh_seed()), len(self.scores)

    def _award(self, plan: RoundPlan, round_: Round[Level]) -> Prize:
        """A level that is seldom seen twice has no record of its own."""
        return Prize()

    def _earned(self, round_: Round[Level]) -> list[int]:
        """Play that is worth a gold medal earns one more."""
        medals = self.game.story(round_).medals
        return [
            score + (medal is Medal.GOLD) for score, medal in itertools.zip_longest(round_.scores, medals)
        ]

    def _open_next(self) -> None:
        """It opens none of the collection's levels."""

    def _has_next(self) -> bool:
        return True


class Daily(Endless):
    """Its seed is the UTC date on which it began, as in 20270131."""

    name = "daily"
    board = "best_daily"
    trails: list[list[str]]
    """What each player pressed on each level so far."""
    is_new_ghost: bool

    @property
    def date(self) -> str:
        return f"{self.seed // 10_000}-{self.seed // 100 % 100:02}-{self.seed % 100:02}"

    @property
    def ghost(self) -> Ghost | None:
        """The best run on its day."""
        ghost = Ghost.stored_as(self.progress.ghost(self.subject))
        return ghost if ghost.seed == self.seed and ghost.trails else None

    def _fresh_seed(self) -> int:
        return int(f"{utc_today():%Y%m%d}")

    def _state(self) -> Document:
        return super()._state() | {"trails": [list(level) for level in self.trails]}

    def _restore(self, state: Document) -> None:
        super()._restore(state)
        self.trails = [[""] * len(self.players) for _ in self.scores]
        for level, stored in zip(self.trails, read_each(state, "trails", list), strict=False):
            level[: len(stored)] = map(str, stored[: len(level)])
        self.is_new_ghost = False

    def _count(self, plan: RoundPlan, round_: Round[Level], speed: int) -> None:
        pressed = dict(zip(plan.seated, map(trail_of, zip(*round_.history, strict=True)), strict=True))
        self.trails.append([pressed.get(number, "") for number in range(len(self.players))])
        super()._count(plan, round_, speed)

    def _give_up(self) -> None:
        """Only the latest day has a ghost, so finishing yesterday's run does not cost today's."""
        super()._give_up()
        for number, kept in self._runs().items():
            trails = [level[number] for level in self.trails][: len(kept) + 1]
            run = Ghost(self.seed, self.players[number].name, [*kept, 0][: len(trails)], trails)
            best = Ghost.stored_as(self.progress.ghost(self.subject))
            is_stale = best.seed not in (self.seed, self._fresh_seed())
            if is_stale or (best.seed == self.seed and run.merit > best.merit):
                self.progress.keep_ghost(self.subject, run.to_store())
                self.is_new_ghost = True
