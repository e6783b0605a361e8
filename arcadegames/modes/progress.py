"""A player's medals, bests and unfinished games. Levels go by name, so adding one shifts nothing."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arcadegames.engine.story import Medal
from arcadegames.modes.collection import BUNDLED
from arcadegames.modes.documents import (
    Document,
    MemoryStore,
    Store,
    make_part,
    read,
    read_count,
    read_each,
    read_part,
    tidy_name,
)

FULL_SPEED = 100
BEST_KEPT = 10
RUNS = "best"
"""The board of a game's best runs. Each other kind of run has its own."""


class Total(NamedTuple):
    """A run's entry among the best."""

    total: int
    level: int
    """The level on which the run ended, from 1."""
    speed: int
    """The slowest game speed at any time in the run."""
    name: str
    date: str


class Best(NamedTuple):
    """The best that people have done on a level. Each figure is 0 until there is one."""

    medal: Medal = Medal.NONE
    score: int = 0
    ticks: int = 0
    """The quickest win."""

    def joined(self, other: "Best") -> "Best":
        quickest = min(filter(None, (self.ticks, other.ticks)), default=0)
        return Best(max(self.medal, other.medal), max(self.score, other.score), quickest)


class Rivalry(NamedTuple):
    """The rounds that two have won against each other. Whoever leads comes first."""

    names: tuple[str, str]
    wins: tuple[int, int]


class Progress:
    """One collection's part of the store. A `subject` is a game's name, or that of a mode across games."""

    def __init__(self, store: Store, collection: str | None = BUNDLED) -> None:
        self._store = MemoryStore() if collection is None else store
        # The bundled levels' part is the top, where the first release kept it.
        self._top = ("packs", collection) if collection else ()

    def reached(self, game: str, levels: Sequence[str]) -> set[str]:
        """The names of the levels that a run has come to. `levels` are today's, in order."""
        record = self._read(game)
        counted = levels[: max(1, read(record, "reached", 1))]  # All that the first release kept.
        return {name for name in read(record, "levels_reached", list(counted)) if isinstance(name, str)}

    def reach(self, game: str, levels: Sequence[str], level: str) -> None:
        def add(document: Document) -> None:
            names = self.reached(game, levels) | {level}
            make_part(document, *self._top, game)["levels_reached"] = sorted(names)

        if level not in self.reached(game, levels):
            self._store.change(add)

    def totals(self, game: str, board: str = RUNS) -> list[Total]:
        return [_total(entry) for entry in _ranked(read_each(self._read(game), board, dict))]

    def add_total(self, game: str, total: Total, board: str = RUNS) -> int | None:
        """Its place among the best, from 1, if it has one."""
        entry = total._asdict()

        def add(document: Document) -> None:
            record = make_part(document, *self._top, game)
            record[board] = _ranked([*read_each(record, board, dict), entry])

        self._store.change(add)
        kept = self._read(game)[board]
        return next((place for place, each in enumerate(kept, start=1) if each is entry), None)

    def ghost(self, game: str) -> Document:
        return self._read(game, "ghost")

    def keep_ghost(self, game: str, ghost: Document) -> None:
        self._store.change(lambda document: make_part(document, *self._top, game).update(ghost=ghost))

    def streak(self, game: str) -> tuple[int, int]:
        """The seed of the latest daily that was played, and the days in a row that ended with it."""
        entry = self._read(game, "streak")
        return read(entry, "last", 0), read_count(entry, "days")

    def keep_streak(self, game: str, last: int, days: int) -> None:
        self._store.change(
            lambda document: make_part(document, *self._top, game, "streak").update(last=last, days=days)
        )

    def best(self, game: str, level: str) -> Best:
        entry = self._read(game, "levels", level)
        medal = Medal.__members__.get(read(entry, "medal", "").upper(), Medal.NONE)
        return Best(medal, read_count(entry, "score"), read_count(entry, "ticks"))

    def improve(self, game: str, level: str, feat: Best) -> None:
        def join(document: Document) -> None:
            best = self.best(game, level).joined(feat)
            entry = make_part(document, *self._top, game, "levels", level)
            entry.update(best._asdict(), medal=best.medal.name.lower())

        if self.best(game, level).joined(feat) != self.best(game, level):
            self._store.change(join)

    def choices(self, subject: str) -> Document:
        """What was last chosen on its start screen."""
        return self._read(subject, "chosen")

    def remember(self, subject: str, choices: Document) -> None:
        if self.choices(subject) | choices != self.choices(subject):
            self._store.change(
                lambda document: make_part(document, *self._top, subject, "chosen").update(choices)
            )

    def left(self, subject: str, mode: str) -> Document:
        """The state of a run, match or cup that was left unfinished; empty if there is none."""
        return self._read(subject, "left", mode)

    def keep(self, subject: str, mode: str, state: Document) -> None:
        def put(document: Document) -> None:
            make_part(document, *self._top, subject, "left")[mode] = state

        if state != self.left(subject, mode):
            self._store.change(put)

    def rivalry(self, one: str, other: str) -> Rivalry:
        """Head-to-head records go by name alone, across every game and collection."""
        beaten = read_part(self._store.document, "beaten")
        wins = read_count(read_part(beaten, one), other), read_count(read_part(beaten, other), one)
        return Rivalry((one, other), wins) if wins[0] >= wins[1] else Rivalry((other, one), wins[::-1])

    def rivalries(self) -> list[Rivalry]:
        """The longest first."""
        beaten = read_part(self._store.document, "beaten")
        pairs = {(min(one, other), max(one, other)) for one in beaten for other in read_part(beaten, one)}
        return sorted((self.rivalry(*pair) for pair in sorted(pairs)), key=lambda each: -sum(each.wins))

    def add_win(self, winner: str, losers: Sequence[str]) -> None:
        def add(document: Document) -> None:
            beaten = make_part(document, "beaten", winner)
            beaten.update({loser: read_count(beaten, loser) + 1 for loser in losers})

        if losers:
            self._store.change(add)

    def _read(self, *names: str) -> Document:
        return read_part(self._store.document, *self._top, *names)


def _total(entry: Document) -> Total:
    return Total(
        read_count(entry, "total"),
        read_count(entry, "level", 1),
        read_count(entry, "speed", FULL_SPEED),
        tidy_name(read(entry, "name", "")),
        tidy_name(read(entry, "date", "")),
    )


def _ranked(entries: Iterable[Document]) -> list[Document]:
    return sorted(entries, key=lambda entry: _total(entry)[:3], reverse=True)[:BEST_KEPT]
