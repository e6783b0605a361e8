"""The bot that finds the best single aim before the round, and throws it on every reload."""

import functools

from arcadegames.engine.bot import Bot, Strength
from arcadegames.engine.budget import Budget
from arcadegames.engine.inputs import Input
from arcadegames.games.fruit_jam.bots.one_aim import TICKS_BETWEEN_THROWS, Drill
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.bots.rehearsal import Rehearsal
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.world.aim import Aim
from arcadegames.games.fruit_jam.world.symmetry import is_mirrored

STEPS_TO_FIND_AIM = 8_000_000


@functools.lru_cache(maxsize=8)
def best_single_aim(level: Beach, spot: int) -> tuple[Aim, float]:
    """The aim, and the share of its throws that score when nobody is in the way."""
    layout = level.layout()
    if spot == 1 and is_mirrored(level, layout):
        return best_single_aim(level, 0)
    return Drill(Practice(Rehearsal(level, layout), spot, Budget(STEPS_TO_FIND_AIM))).best()


class LazyBot(Bot[FruitRound]):
    def __init__(self, round_: FruitRound, seat: int) -> None:
        super().__init__(round_, seat, Strength.LAZY)
        self._player = round_.players[seat]
        self._aim, share = best_single_aim(round_.level, round_.spots[seat])
        self._can_score = share > 0
        # Two lazy bots in step would collide for ever.
        self._delay = round_.spots[seat] * TICKS_BETWEEN_THROWS // 2

    def choose(self) -> Input:
        player, now = self._player, self.round.tick + 1
        if player.aim != self._aim:
            return player.sling.keys_toward(player.aim, self._aim)
        self._delay -= 1
        has_room = not player.last_thrown or now - player.last_thrown.thrown_at >= TICKS_BETWEEN_THROWS
        is_due = self._can_score and has_room and self._delay < 0 and now >= player.ready_at
        return Input.THROW if is_due and not player.was_pressing else Input.NONE
