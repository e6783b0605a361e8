"""One seat's rat in play, and the ways in which rival rats get at each other."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import clamp, sign
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.lucky_rat.world.track import Track

START_SPACING = 130
BARGE_REACH = 90
"""In px, from centre to centre."""
BARGE_REST = ticks(1.5)
SHOVE_TICKS, SHOVE_PACE = 8, 2
"""A rat that is barged slides for so many ticks, at so many places a tick."""
STEADY_TICKS = ticks(0.6)
"""For so long after a barge, a rat cannot be barged again."""
PILOT_SPEED, PILOT_RISE = 330, 400
"""A fallen rat's pigeon flies at so many px/s, and so many px above the street."""
PILOT_REST, PILOT_FALL_SECONDS = ticks(1.6), 1.1


@dataclass(slots=True)
class Runner:
    seat: int
    place: int
    last_place: int
    """Where it was a tick ago."""
    umbrellas: int
    more_reach: float
    facing: int = 1
    safe_until: int = 0
    out_at: int | None = None
    """The tick on which it lost its last slice."""
    closest: float | None = None
    """The narrowest gap so far, while a near miss is passing."""
    near_misses: int = 0
    toppings: list[int] = field(default_factory=list)
    fed_at: int = 0
    """The tick on which it took its latest topping."""
    baked_ticks: int = 0
    """How long its next slice has been in the oven."""
    shrugged_at: int = -1
    """The latest tick on which a picked-up umbrella kept something off it."""
    acts_from: int = 0
    """The first tick on which its action key works again."""
    barged_at: int = -STEADY_TICKS
    shove: int = 0
    """The way that it was last barged: -1 or 1."""
    pigeon_x: float | None = None
    """Where it flies, once it has fallen among rivals."""

    def is_sliding(self, tick: int) -> bool:
        return tick - self.barged_at <= SHOVE_TICKS

    def fly(self, way: int, track: Track) -> float:
        """Moves its pigeon for a tick, and returns its x. It sets out from where the rat fell."""
        x = track.x(self.place) if self.pigeon_x is None else self.pigeon_x
        self.pigeon_x = clamp(x + way * PILOT_SPEED * TICK, track.x(0), track.x(track.last))
        return self.pigeon_x


def places_apart(track: Track, seats: int, seed: int) -> list[int]:
    """Starting places round the Rat's spot. The seed deals them, so that no seat is favoured."""
    spacing = min(round(START_SPACING / track.step), track.last // (seats - 1))
    width = spacing * (seats - 1)
    leftmost = min(max(track.start - width // 2, 0), track.last - width)
    return Chance(seed, "starts").shuffled(leftmost + spacing * index for index in range(seats))


def within_barge(barger: Runner, rats: Sequence[Runner], track: Track, tick: int) -> list[Runner]:
    """The rivals that a barge on this tick would shove."""
    return [
        rat
        for rat in rats
        if rat is not barger
        and rat.out_at is None
        and tick - rat.barged_at >= STEADY_TICKS
        and abs(rat.place - barger.place) * track.step <= BARGE_REACH
    ]


def way_shoved(rat: Runner, barger: Runner) -> int:
    return sign(rat.place - barger.place) or barger.facing


def pilot_y(track: Track) -> float:
    return max(track.y - PILOT_RISE, min(40, track.y / 4))
