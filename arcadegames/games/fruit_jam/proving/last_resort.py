"""Letting hard bots try a beach that the search could not win."""

from collections.abc import Sequence

from arcadegames.engine.attempts import bot_win
from arcadegames.engine.bot import Strength
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Event, Setup
from arcadegames.games.fruit_jam.aiming.rehearsal import Rehearsal
from arcadegames.games.fruit_jam.aiming.shots import Range
from arcadegames.games.fruit_jam.aiming.work import PHYSICS_TICK, SHAPE
from arcadegames.games.fruit_jam.bots.bot import FruitBot
from arcadegames.games.fruit_jam.rules import FruitRound

MOST_WORK = 800_000
MOST_TICKS = 40_000


class _OutOfWorkError(Exception):
    pass


class _CountedRound(FruitRound):
    def __init__(self, rehearsal: Rehearsal, seed: int) -> None:
        super().__init__(rehearsal.level, Setup(seed, rehearsal.level.seats))
        self._work, self._crowding = rehearsal.work, rehearsal.crowding
        self._work.done += SHAPE * len(self.arena.names)

    def _advance(self, inputs: Sequence[Input]) -> list[Event]:
        self._work.done += PHYSICS_TICK + self._crowding.cost_of(self.arena.things)
        if self._work.is_spent:
            raise _OutOfWorkError
        return super()._advance(inputs)


def bots_win(range_: Range) -> FruitRound | None:
    """A round that a hard bot wins from this seat by scoring, and not merely by throwing less."""
    rehearsals = [range_.rehearsal]

    def bot(round_: FruitRound, seat: int, strength: Strength) -> FruitBot:
        if seat != range_.seat and len(rehearsals) == 1:
            rehearsals.append(Rehearsal(range_.level, range_.work))
        return FruitBot(round_, seat, strength, rehearsals[seat != range_.seat])

    def start(seed: int) -> FruitRound:
        return _CountedRound(range_.rehearsal, seed)

    range_.work.allow(MOST_WORK)
    try:
        won = bot_win(start, bot, range_.seat, MOST_TICKS)
    except _OutOfWorkError:
        return None
    return won if won and won.caught[1 - range_.seat] else None
