"""Help for people that changes no rule: a throw that is pressed early, and noticing a deadlock."""

import math
from collections.abc import Sequence

from arcadegames.engine.inputs import Input
from arcadegames.engine.round import ticks
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.world.projectiles import REACH, Projectile

KEPT_TICKS = ticks(0.3)
CLASHES_TO_TELL = 2


class ThrowKeeper:
    """Holds back a throw that is pressed just before the reload ends, and presses it when it does."""

    def __init__(self, round_: FruitRound, seat: int) -> None:
        self._round, self._player = round_, round_.players[seat]
        self._was_down = self._is_kept = False

    def keys(self, held: Input) -> Input:
        """Called once before each tick."""
        is_down, early_by = Input.THROW in held, self._player.ready_at - (self._round.tick + 1)
        self._is_kept |= is_down and not self._was_down and 0 < early_by <= KEPT_TICKS
        self._was_down = is_down
        if not self._is_kept:
            return held
        self._is_kept = early_by > 0
        return held & ~Input.THROW if self._is_kept else held | Input.THROW


class Deadlock:
    """Notices when the two seats keep throwing on the same tick, and their throws keep meeting."""

    def __init__(self, round_: FruitRound) -> None:
        self._round = round_
        self._pairs: list[Sequence[Projectile]] = []  # Thrown together, and not yet settled.
        self._clashes = 0

    @property
    def holds(self) -> bool:
        return self._clashes >= CLASHES_TO_TELL

    def watch(self) -> None:
        """Called once after each tick."""
        round_ = self._round
        latest = (player.last_thrown for player in round_.players)
        thrown = [each for each in latest if each and each.thrown_at == round_.tick]
        if len(thrown) == 1:
            self._clashes, self._pairs = 0, []
        elif thrown:
            self._pairs.append(thrown)
        for pair in self._pairs[:]:
            if all(each.touched_at or each not in round_.arena.projectiles for each in pair):
                self._pairs.remove(pair)
                met = math.dist(pair[0].at, pair[1].at) < 4 * REACH
                self._clashes = self._clashes + 1 if met else 0
