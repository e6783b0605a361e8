"""What is played after Play is pressed: the rounds, who is in them, and what each result leads to."""

import functools
import importlib
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from arcadegames.app.pictures import Picture, Sheet
from arcadegames.app.screen import Screen
from arcadegames.app.stage import Billing, Stage
from arcadegames.app.widgets import Widget
from arcadegames.app.window import GameWindow
from arcadegames.engine.files import BUNDLED_MAPS, find_maps
from arcadegames.engine.game import Game, Strength
from arcadegames.engine.geometry import Box
from arcadegames.engine.level import Level
from arcadegames.engine.loading import load
from arcadegames.engine.replay import Replay
from arcadegames.engine.round import Round
from arcadegames.engine.text import printable


@dataclass
class Session:
    """What the command line asked for, and what the start screens have changed since."""

    people: int = 1
    strength: Strength = Strength.NORMAL
    seed: int | None = None
    record: Path | None = None
    levels: dict[str, list[Level]] = field(default_factory=dict)
    """A designer's levels, by game, in place of the bundled ones."""
    duellists: int | None = None
    """The people chosen for two-player games. One-player games keep to `people`."""
    rounds_dealt: int = 0
    rounds_recorded: int = 0

    def next_seed(self) -> int:
        self.rounds_dealt += 1
        return secrets.randbelow(2**31) if self.seed is None else self.seed + self.rounds_dealt - 1

    def save(self, replay: Replay) -> None:
        if self.record:
            self.rounds_recorded += 1
            number = f"-{self.rounds_recorded}" if self.rounds_recorded > 1 else ""
            replay.save(self.record.with_stem(self.record.stem + number))


@functools.cache
def bundled_levels(game: Game) -> list[Level]:
    loaded = (load(path, [game]).level for path in find_maps(BUNDLED_MAPS / game.name))
    return [level for level in loaded if level]


class Outcome(NamedTuple):
    """What the result screen says."""

    title: str
    lines: Sequence[str]
    sound: str
    portraits: Sequence[Picture]
    onward: str = "Play again"


class Series(ABC):
    """Made by the start screen, which lets it be set up, and then played."""

    def __init__(
        self, window: GameWindow, session: Session, game: Game, levels: Sequence[Level] | None
    ) -> None:
        """With no levels given, it has the bundled ones."""
        self.window, self.session, self.game = window, session, game
        self.levels, self.is_bundled = levels or bundled_levels(game), not levels
        self.look = look_of(game)
        self.index = 0

    @property
    def level(self) -> Level:
        return self.levels[self.index]

    @property
    def people(self) -> int:
        return min(self.session.people, self.level.seats)

    @property
    def level_name(self) -> str:
        return printable(self.level.name)

    def is_open(self, index: int) -> bool:
        return True

    def pick(self, index: int) -> None:
        self.index = index

    @abstractmethod
    def options(self, screen: Screen, rows: Sequence[Box]) -> list[Widget]:
        """Its part of the start screen, in up to three rows."""

    @abstractmethod
    def begin(self) -> None:
        """Play was pressed."""

    @abstractmethod
    def billing(self) -> Billing: ...

    @abstractmethod
    def finish(self, round_: Round[Level], slowest: int) -> Outcome:
        """`slowest` is the lowest game speed that the round was played at."""

    def carry_on(self) -> None:  # noqa: B027 (a series of like rounds has nothing to do)
        """The result screen's first button was pressed."""

    def restart(self) -> None:  # noqa: B027
        """The round was given up, or left for the menu."""


@dataclass(frozen=True)
class Look:
    """How a game is presented. Each game's `view` module has one, called LOOK."""

    stage: Callable[..., Stage[Any]]
    series: Callable[[GameWindow, Session, Game, Sequence[Level] | None], Series]
    tagline: str
    instructions: Callable[[Any], Sequence[str]]
    """For a level of this game."""
    keys: Callable[[int], Sequence[tuple[str, Sequence[str]]]]
    """For a number of people: what can be done, and the actions whose keys do it."""
    portraits: Sheet
    cast: Sequence[str] = ()
    """The seats' names. Without them, the players give their own."""
    has_transport: bool = False
    """Start, stop and reset buttons are on screen."""


def look_of(game: Game) -> Look:
    look: Look = importlib.import_module(f"arcadegames.games.{game.package}.view").LOOK
    return look
