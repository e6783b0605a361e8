"""What the start, play and result screens ask of a mode."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from arcadegames.app.screen import Screen
from arcadegames.app.session import Session
from arcadegames.app.window import GameWindow
from arcadegames.engine.geometry import Box
from arcadegames.engine.level import Level
from arcadegames.engine.round import Round
from arcadegames.engine.text import printable
from arcadegames.manifest import AnyManifest
from arcadegames.modes.mode import Mode
from arcadegames.modes.players import Player
from arcadegames.ui.audio import Sound
from arcadegames.ui.pictures import Picture
from arcadegames.ui.stage import Standings
from arcadegames.ui.widgets import Widget

M = TypeVar("M", bound=Mode)


class Announcement(NamedTuple):
    """What the result screen says."""

    title: str
    lines: Sequence[str]
    sound: Sound
    portraits: Sequence[Picture]
    onward: str = "Play again"


class Sitting(ABC, Generic[M]):
    def __init__(
        self, window: GameWindow, session: Session, game: AnyManifest, mode: M, *, is_bundled: bool
    ) -> None:
        self.window, self.session, self.game, self.mode = window, session, game, mode
        self.view = game.view()
        self.is_bundled = is_bundled
        mode.seats_wanted = session.seats or session.people
        self.set_up()

    @property
    def people(self) -> int:
        """They have the first seats, and bots the rest."""
        return min(self.session.people, self.mode.seats)

    @property
    def level_name(self) -> str:
        return printable(self.mode.level.name)

    @property
    def bots(self) -> range:
        return range(self.people, self.mode.seats)

    @property
    def players(self) -> list[Player]:
        name, strength = self.window.saves.name, self.session.strength
        return [
            Player(name(seat), strength if seat in self.bots else None) for seat in range(self.mode.seats)
        ]

    def set_up(self) -> None:
        """Tells the mode what it needs of the session and the saves."""

    @abstractmethod
    def options(self, screen: Screen, rows: Sequence[Box]) -> list[Widget]:
        """Its part of the start screen, in up to three rows."""

    @abstractmethod
    def standings(self) -> Standings: ...

    @abstractmethod
    def finish(self, round_: Round[Level], slowest: int) -> Announcement:
        """`slowest` is the lowest game speed that the round was played at."""


AnySitting = Sitting[Any]
