"""The seats play one level again and again, with a tally of the rounds won."""

from collections.abc import Sequence

from arcadegames.engine.game import AnyGame
from arcadegames.engine.level import Level
from arcadegames.engine.round import Round
from arcadegames.modes.mode import Mode


class Duel(Mode):
    def __init__(self, game: AnyGame, levels: Sequence[Level]) -> None:
        super().__init__(game, levels)
        self.tally: list[int] = []

    def begin(self) -> None:
        self.tally = [0] * self.seats

    def finish(self, round_: Round[Level]) -> None:
        if round_.winner:
            self.tally[round_.winner - 1] += 1
