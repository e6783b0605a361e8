"""Runs through levels that are made from a seed: any seed, or the day's."""

import datetime
import itertools

from arcadegames.engine.round import Round
from arcadegames.engine.story import Medal
from arcadegames.levels.game import AnyGame
from arcadegames.levels.level import Level
from arcadegames.modes.collection import Collection
from arcadegames.modes.documents import Document, read, read_each
from arcadegames.modes.ghost import Ghost
from arcadegames.modes.journey import Journey
from arcadegames.modes.medals import Prize
from arcadegames.modes.mode import RoundPlan
from arcadegames.modes.progress import Progress
from arcadegames.modes.supply import Supply
from arcadegames.modes.trails import trails_of


def utc_today() -> datetime.date:
    return datetime.datetime.now(datetime.UTC).date()


def _day_before(seed: int) -> int:
    try:
        return int(f"{datetime.date.fromisoformat(str(seed)) - datetime.timedelta(days=1):%Y%m%d}")
    except (ValueError, OverflowError):  # A stored seed that was edited.
        return 0


class Endless(Journey):
    """A journey that never runs out of levels.

    `index` counts the levels survived. `levels` are the collection's own, which only lend their art.
    """

    name = "endless"
    board = "best_endless"
    seed: int
    edition: int

    def __init__(self, game: AnyGame, collection: Collection, progress: Progress, supply: Supply) -> None:
        super().__init__(game, collection, progress)
        self.supply = supply
        self._restore({})

    @property
    def level(self) -> Level:
        """The level to show on a menu. A menu must not wait, so a drawn one stands in until it is made."""
        return self.supply.made(self.seed, self.index + 1, self.edition) or self.levels[0]

    @property
    def next_round(self) -> RoundPlan:
        """The next round, whose level is made first if need be."""
        return self.plan_on(self.supply.level(self.seed, self.index + 1, self.edition))

    @property
    def upcoming(self) -> tuple[int, int, int]:
        """The seed, number and edition of the next level. After the end, it is the next run's first."""
        if self.is_over:
            return self._fresh_seed(), 1, self._fresh_edition()
        return self.seed, self.index + 1, self.edition

    @property
    def is_out_of_date(self) -> bool:
        return self.seed != self._fresh_seed()

    def begin(self) -> None:
        super().begin()
        self.supply.draw_seed()

    def pick(self, index: int) -> None:
        """Its levels cannot be chosen."""

    def is_open(self, index: int) -> bool:
        return True

    def _levels(self) -> list[Level]:
        return self.collection.levels(self.game)

    def _fresh_seed(self) -> int:
        return self.supply.next_seed

    def _fresh_edition(self) -> int:
        return self.supply.generator.edition

    def _edition_in(self, stored: Document) -> int:
        """What was stored before there were editions is of the first."""
        return min(max(read(stored, "edition", 1), 1), self.supply.generator.edition)

    def _choices(self) -> Document:
        return {"mode": self.name}

    def _state(self) -> Document:
        return super()._state() | {"seed": self.seed, "edition": self.edition}

    def _restore(self, state: Document) -> None:
        super()._restore(state)
        self.seed, self.index = read(state, "seed", self._fresh_seed()), len(self.scores)
        self.edition = self._edition_in(state) if "seed" in state else self._fresh_edition()

    def _award(self, plan: RoundPlan, round_: Round[Level]) -> Prize:
        """A level that is seldom seen twice has no record of its own."""
        return Prize()

    def _earned(self, round_: Round[Level]) -> list[int]:
        """Each seat's score, and one more for play that is worth a gold medal."""
        medals = self.game.story(round_).medals
        return [
            score + 1 if medal is Medal.GOLD else score
            for score, medal in itertools.zip_longest(round_.scores, medals)
        ]

    def _open_level(self) -> None:
        """Surviving a level that was made from a seed opens none of the collection's."""

    def _has_next(self) -> bool:
        return True


class Daily(Endless):
    """An endless run whose seed is the UTC date on which it began, as in 20270131."""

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
        """The best run of this day, if there is one."""
        ghost = Ghost.stored_as(self.progress.ghost(self.subject))
        return ghost if (ghost.seed, ghost.edition) == (self.seed, self.edition) and ghost.trails else None

    @property
    def streak(self) -> int:
        """The days in a row on which a daily was played, up to today or yesterday."""
        last, days = self.progress.streak(self.subject)
        return days if last >= _day_before(self._fresh_seed()) else 0

    def _fresh_seed(self) -> int:
        return int(f"{utc_today():%Y%m%d}")

    def _fresh_edition(self) -> int:
        """The day's ghost is raced in its own levels."""
        ghost = self.progress.ghost(self.subject)
        return (
            self._edition_in(ghost)
            if read(ghost, "seed", 0) == self._fresh_seed()
            else super()._fresh_edition()
        )

    def _state(self) -> Document:
        return super()._state() | {"trails": [list(level) for level in self.trails]}

    def _restore(self, state: Document) -> None:
        super()._restore(state)
        self.trails = [[""] * len(self.players) for _ in self.scores]
        for level, stored in zip(self.trails, read_each(state, "trails", list), strict=False):
            level[: len(stored)] = map(str, stored[: len(level)])
        self.is_new_ghost = False

    def _count(self, plan: RoundPlan, round_: Round[Level], speed: int) -> None:
        pressed = dict(zip(plan.seated, trails_of(round_), strict=True))
        self.trails.append([pressed.get(number, "") for number in range(len(self.players))])
        last, days = self.progress.streak(self.subject)
        if self.has_people and last < self.seed <= self._fresh_seed():
            self.progress.keep_streak(
                self.subject, self.seed, days + 1 if last == _day_before(self.seed) else 1
            )
        super()._count(plan, round_, speed)

    def _end(self) -> None:
        """Only the latest day has a ghost, so finishing yesterday's run does not cost today's."""
        super()._end()
        for number, kept in self._runs().items():
            trails = [level[number] for level in self.trails][: len(kept) + 1]
            run = Ghost(self.seed, self.players[number].name, [*kept, 0][: len(trails)], trails, self.edition)
            best = Ghost.stored_as(self.progress.ghost(self.subject))
            is_stale = best.seed not in (self.seed, self._fresh_seed())
            if is_stale or (best.seed == self.seed and run.merit > best.merit):
                self.progress.keep_ghost(self.subject, run.to_store())
                self.is_new_ghost = True
