"""What every mode has in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from arcadegames.engine.game import AnyGame
from arcadegames.engine.level import Level
from arcadegames.engine.round import Round


class Mode(ABC):
    """It is set up, begun, and then told of each round's end."""

    def __init__(self, game: AnyGame, levels: Sequence[Level]) -> None:
        self.game, self.levels = game, levels
        self.index = 0
        self.seats_wanted = 0

    @property
    def level(self) -> Level:
        return self.levels[self.index]

    @property
    def seats(self) -> int:
        return self.level.seats_for(self.seats_wanted)

    def start_round(self, seed: int) -> Round[Level]:
        round_: Round[Level] = self.game.start(self.level, seed, self.seats)
        return round_

    def is_open(self, index: int) -> bool:
        return True

    def pick(self, index: int) -> None:
        self.index = index

    @abstractmethod
    def begin(self) -> None:
        """The players are ready for the first round."""

    @abstractmethod
    def finish(self, round_: Round[Level]) -> None:
        """A round has been played to its end."""

    def carry_on(self) -> None:  # noqa: B027 (a mode of like rounds has nothing to do)
        """The players have seen the result, and want the next round."""

    def give_up(self) -> None:  # noqa: B027
        """The round was restarted, or left for the menu."""
