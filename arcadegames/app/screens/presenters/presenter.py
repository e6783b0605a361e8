"""A presenter gives the start, play and result screens the options and the words of one mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from arcadegames.app.devices.controls import Hands, share_out
from arcadegames.app.screen import Screen
from arcadegames.app.screens.looks import looks_on, portraits_on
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


class Onward(NamedTuple):
    """A button that leads from a result to another round. `prepare` tells the mode that it was chosen."""

    label: str
    prepare: Callable[[], object] = lambda: None


class Announcement(NamedTuple):
    """What the result screen says, besides the round's own story."""

    title: str
    line: str
    sound: Sound
    onward: Sequence[Onward]
    """The ways on, the usual one first."""
    notes: Sequence[str] = ()
    """A few words for each seat, such as its total."""
    stars: Sequence[int] = ()
    stars_needed: int = 0
    prize: Prize = Prize()
    to_share: str = ""
    """A line to paste to a friend."""


class Caption(NamedTuple):
    title: str
    aside: str
    about: str


class Entrant(NamedTuple):
    """A row of a table, or a step of a podium."""

    player: Player
    name: str
    portrait: Picture
    points: int
    place: int


class Presenter(ABC, Generic[M]):
    title: ClassVar[str]
    noun: ClassVar[str] = "game"
    """What one play of the mode is called, as in "Start a new run?"."""
    unit: ClassVar[str] = "win"
    """What its table counts."""
    has_board: ClassVar[bool] = False
    """Whether the table and the next level are shown before each round."""

    def __init__(self, window: GameWindow, session: Session, mode: M) -> None:
        self.window, self.session, self.mode = window, session, mode

    def ghost(self) -> Iterator[Input] | None:
        """The inputs of an earlier round that the next one races."""
        return None

    def unfinished(self) -> Self | None:
        """A presenter for the game of this mode that was left unfinished, if there is one."""
        mode = self.mode.unfinished()
        return type(self)(self.window, self.session, mode) if mode else None

    def options(self, screen: Screen, rows: Sequence[Box]) -> list[Widget]:
        """The mode's own options on the start screen, in the first of these rows."""
        return []

    def lobby_option(self, row: Box) -> Widget | None:
        return None

    def caption(self) -> Caption | None:
        """What the start screen says of a mode whose levels cannot be picked."""
        return None

    def summary(self) -> str:
        """How far the game has come, in a few words."""
        return ""

    def banner(self) -> str:
        """The words above the countdown."""
        return ""

    def intro(self) -> str:
        """The story card to show before the next round, if there is one."""
        return ""

    def ending(self) -> str:
        """The story card to show once the game is over, if there is one."""
        return ""

    def table(self) -> list[Entrant]:
        """Each player's points. A mode that has a table ends on a podium."""
        return []

    def prepare_next(self) -> None:
        """Has the level that is most likely played next painted ahead of time."""
        if not self.mode.is_over:
            level = self.mode.next_round.level
            self.window.art_loader.prepare(lambda: level)

    def _entrants(self, level: Level, points: Sequence[int], places: Sequence[int]) -> list[Entrant]:
        players = self.mode.players
        portraits = portraits_on(level, self.window.saves, players)
        return list(map(Entrant, players, distinct_names(players), portraits, points, places))

    def names(self, plan: RoundPlan) -> list[str]:
        """Each seat's name. A number beyond the mode's players is a rival that the mode has added."""
        own = dict(enumerate(distinct_names(self.mode.players)))
        return [
            own.get(number, player.name) for number, player in zip(plan.seated, plan.players, strict=True)
        ]

    def hands(self, plan: RoundPlan) -> list[Hands | None]:
        """Each seat's keys and pad."""
        own = dict(enumerate(share_out(self.mode.players)))
        return [own.get(number) for number in plan.seated]

    def standings(self, plan: RoundPlan) -> Standings:
        return Standings(
            self.names(plan),
            bots=[seat for seat, player in enumerate(plan.players) if player.bot],
            heading=printable(plan.level.name),
            looks=looks_on(plan.level, self.window.saves, plan.players, plan.seated),
        )

    def finish(self, plan: RoundPlan, round_: Round[Level], speed: int) -> Announcement:
        prize = self.mode.finish(round_, speed)
        return self.announce(plan, round_)._replace(prize=prize)

    @abstractmethod
    def announce(self, plan: RoundPlan, round_: Round[Level]) -> Announcement:
        """The words for a round's result. The mode has already counted the round and moved on."""

    def verdict(self, plan: RoundPlan, round_: Round[Level]) -> tuple[str, Sound]:
        """A title that names the round's winner, and the sound for it."""
        players = plan.players
        if round_.seats == 1:
            lost = game_of(round_.level).view().run_words.lost_title
            return ("Level cleared!", sounds.WIN) if round_.winner else (lost, sounds.LOSE)
        if round_.winner is None:
            return "Tie!", sounds.TIE
        beaten_by_bot = players[round_.winner - 1].bot and not all(player.bot for player in players)
        return f"{self.names(plan)[round_.winner - 1]} Wins!", sounds.LOSE if beaten_by_bot else sounds.WIN


AnyPresenter = Presenter[Any]
