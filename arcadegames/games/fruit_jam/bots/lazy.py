"""The bot that finds the best single aim before the round, and throws it on every reload."""

import functools

from arcadegames.engine.bot import Bot, Strength
from arcadegames.engine.inputs import Input
from arcadegames.games.fruit_jam.aim import Aim
from arcadegames.games.fruit_jam.aiming.one_aim import QUICKEST_THROWS, Drill
from arcadegames.games.fruit_jam.aiming.shots import Range
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.symmetry import seats_are_alike

MOST_WORK = 8_000_000


@functools.lru_cache(maxsize=4)
def best_single_aim(level: Beach, seat: int) -> tuple[Aim, float]:
    """With the share of its throws that score when nobody is in the way."""
    if seat and seats_are_alike(level):
        return best_single_aim(level, 0)
    range_ = Range(level, seat)
    range_.work.allow(MOST_WORK)
    return Drill(range_).best()


class LazyBot(Bot[FruitRound]):
    def __init__(self, round_: FruitRound, seat: int) -> None:
        super().__init__(round_, seat, Strength.LAZY)
        self.player = round_.players[seat]
        self.aim, share = best_single_aim(round_.level, seat)
        self.throws = share > 0
        self._waits = seat * QUICKEST_THROWS // 2  # Two lazy bots in step would collide for ever.

    def choose(self) -> Input:
        player, now = self.player, self.round.tick + 1
        if player.aim != self.aim:
            return player.sling.keys_toward(player.aim, self.aim)
        self._waits -= 1
        rested = not player.last_thrown or now - player.last_thrown.born >= QUICKEST_THROWS
        is_due = self.throws and rested and self._waits < 0 and now >= player.ready_at
        return Input.THROW if is_due and not player.was_pressing else Input.NONE
