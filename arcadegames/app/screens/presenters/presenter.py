"""What the start, play and result screens ask of a mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from arcadegames.app.screen import Screen
from arcadegames.app.session import Session
from arcadegames.app.window import GameWindow
from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Round
from arcadegames.games import game_of
from arcadegames.levels.level import Level
from arcadegames.modes.medals import Prize
from arcadegames.modes.mode import Mode, RoundPlan
from arcadegames.modes.players import Player, distinct_names
from arcadegames.text import printable
from arcadegames.ui import sounds
from arcadegames.ui.audio import Sound
from arcadegames.ui.pictures import Picture
from arcadegames.ui.stage import Standings
from arcadegames.ui.widgets import Widget

M = TypeVar("M", bound=Mode)

Option = Callable[[Box], Widget]
"""Makes a row of a start screen."""


class Onward(NamedTuple):
    """A way on from a result. `prepare` tells the mode."""

    label: str
    prepare: Callable[[], object] = lambda: None


class Announcement(NamedTuple):
    """What the result screen says, besides the round's own story."""

    title: str
    line: str
    sound: Sound
    onward: Sequence[Onward]
    """The first is the usual one."""
    notes: Sequence[str] = ()
    """For each seat, such as its total."""
    stars: Sequence[int] = ()
    stars_needed: int = 0
    prize: Prize = Prize()


class Entrant(NamedTuple):
    """A row of a table, or a step of a podium."""

    player: Player
    name: str
    portrait: Picture | None
    points: int


class Presenter(ABC, Generic[M]):
    title: ClassVar[str]
    noun: ClassVar[str] = "game"
    """As in "Your run is kept"."""
    unit: ClassVar[str] = "win"
    """What its table counts."""
    has_board: ClassVar[bool] = False
    """The table and the next level are shown before each round."""

    def __init__(self, window: GameWindow, session: Session, mode: M) -> None:
        self.window, self.session, self.mode = window, session, mode

    @property
    def is_ready(self) -> bool:
        """The next round can start without keeping a frame waiting."""
        return True

    def work_ahead(self) -> bool:
        """Does a frame's share of making levels, outside play. False if there was none to do."""
        return False

    def ghost(self) -> Iterator[Input] | None:
        """The inputs of an earlier round that the next one races."""
        return None

    def left(self) -> Self | None:
        """The sitting of this mode that was left unfinished."""
        mode = self.mode.left()
        return type(self)(self.window, self.session, mode) if mode else None

    def options(self, screen: Screen) -> list[Option]:
        """Its own rows on the start screen, at most two."""
        return []

    def summary(self) -> str:
        """How far it has come, in a few words."""
        return ""

    def banner(self) -> str:
        """Shown above the countdown."""
        return ""

    def table(self) -> list[Entrant]:
        """By player. A mode that has one ends on a podium."""
        return []

    def coming(self) -> list[Level]:
        """The levels that the next round could be on, the likeliest first."""
        return [] if self.mode.is_over else [self.mode.next_round.level]

    def names(self, plan: RoundPlan) -> list[str]:
        """By seat: the level's own cast if it has one, or else the players."""
        cast = game_of(plan.level).view().cast(plan.level)
        own = distinct_names(self.mode.players)
        return [
            printable(cast[seat]) if seat < len(cast) else own[number]
            for seat, number in enumerate(plan.seated)
        ]

    def standings(self, plan: RoundPlan) -> Standings:
        bots = [seat for seat, number in enumerate(plan.seated) if self.mode.players[number].bot]
        return Standings(self.names(plan), bots=bots, heading=printable(plan.level.name))

    def finish(self, plan: RoundPlan, round_: Round[Level], speed: int) -> Announcement:
        prize = self.mode.finish(round_, speed)
        return self.announce(plan, round_)._replace(prize=prize)

    @abstractmethod
    def announce(self, plan: RoundPlan, round_: Round[Level]) -> Announcement:
        """The mode has counted the round, and moved on."""

    def verdict(self, plan: RoundPlan, round_: Round[Level]) -> tuple[str, Sound]:
        """A title that names the round's winner, and the sound for it."""
        players = [self.mode.players[number] for number in plan.seated]
        if round_.seats == 1:
            lost = game_of(round_.level).view().run_words.lost_title
            return ("Level cleared!", sounds.WIN) if round_.winner else (lost, sounds.LOSE)
        if round_.winner is None:
            return "Tie!", sounds.TIE
        beaten_by_bot = players[round_.winner - 1].bot and not all(player.bot for player in players)
        return f"{self.names(plan)[round_.winner - 1]} Wins!", sounds.LOSE if beaten_by_bot else sounds.WIN


AnyPresenter = Presenter[Any]
