"""A Flag Dash player: it is slow off the mark, and then runs straight."""

from arcadegames.engine.bot import Bot, Strength
from arcadegames.engine.geometry import sign
from arcadegames.engine.inputs import Input, pressing

from .rules import STEP, DashRound


class DashBot(Bot[DashRound]):
    def __init__(self, round_: DashRound, seat: int, strength: Strength) -> None:
        super().__init__(round_, seat, strength)
        self.sets_off = self.reaction + self.chance.below(30)

    def choose(self) -> Input:
        return toward_the_flag(self.round, self.seat) if self.round.tick >= self.sets_off else Input.NONE


def toward_the_flag(round_: DashRound, seat: int) -> Input:
    here, flag = round_.places[seat], round_.flag.at
    return pressing(sign(flag.x - here.x, STEP), sign(flag.y - here.y, STEP))
