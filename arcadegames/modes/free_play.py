"""Free play: any level, for as long as the players like, with a tally of the rounds won."""

from arcadegames.engine.round import Round
from arcadegames.levels.level import Level
from arcadegames.modes.documents import Document, counts
from arcadegames.modes.mode import GameMode, RoundPlan


class FreePlay(GameMode):
    name = "free"
    is_kept = False
    tally: list[int]
    """The rounds that each player has won."""

    @property
    def next_index(self) -> int:
        """The next level that is in rotation. After the last comes the first."""
        after = [(self.index + step) % len(self.levels) for step in range(1, len(self.levels))]
        return next((index for index in after if self.levels[index].in_rotation), self.index)

    def rewind(self) -> None:
        self.tally = [0] * len(self.players)

    def _state(self) -> Document:
        return {"tally": list(self.tally)}

    def _restore(self, state: Document) -> None:
        self.tally = counts(state.get("tally"), len(self.players))

    def _count(self, plan: RoundPlan, round_: Round[Level], speed: int) -> None:
        if round_.winner and round_.seats > 1:
            self.tally[plan.seated[round_.winner - 1]] += 1
        self._remember()
