"""FruitJam's hardest levels."""

import math
import random

from arcadegames import limits
from benchmarks.maps import map_of, piece, properties

ENDLESS = {"target": 100_000, "time_limit": 600, "reload": 0}


def cases() -> dict[str, str]:
    dice = random.Random(1)

    def pebbles(count: int, top: int, **values: float) -> list[str]:
        spots = ((dice.uniform(300, 890), dice.uniform(top, top + 500)) for _ in range(count))
        return [piece("Obstacle", x, y, (6, 6), **values) for x, y in spots]

    return {
        "a windy beach with swaying baskets": _beach([], {"wind": 200}, sway=120),
        "the same, gusty, hopping and endless": _beach(
            [], {"wind": -300, "gust": 200, **ENDLESS}, sway=100, hop=200
        ),
        "gravity 10": _beach([], {"gravity": 10, "min_force": 0}),
        "the same, on the largest map": _beach(
            [], {"gravity": 10, "min_force": 0, "wind": 1, **ENDLESS}, 6.8, sway=50
        ),
        "9,990 obstacles in the way": _beach(pebbles(9990, 0), {"wind": 30}),
        "9,990 obstacles under the arcs": _beach(pebbles(9990, 290), {"wind": 30, **ENDLESS}),
        "9,990 obstacles in one place": _beach([piece("Obstacle", 300, -400, (600, 1160))] * 9990, {}),
        "2,000 concave obstacles": _beach([_zigzag(n) for n in range(2000)], {}),
        "100 obstacles that sway and spin": _beach(pebbles(100, 100, sway=90, spin=90), {"gust": 100}),
        "100 spinning discs in one place": _beach([_disc(48, spin=90)] * 100, {"wind": 9, **ENDLESS}),
        "a disc of 2,000 sides": _beach([_disc(2000)], {"wind": 9}),
        "as many switches, pickups and timers as are allowed": _beach(_wiring(), {"wind": 9, **ENDLESS}),
    }


def _wiring() -> list[str]:
    switches = [piece("Switch", 300 + 36 * n, 560, (30, 30), lasts=2) for n in range(limits.SWITCHES)]
    pickups = [piece("Pickup", 320 + 48 * n, 300, returns_after=1) for n in range(limits.PICKUPS)]
    flickering = [
        piece("Obstacle", 300 + 18 * n, 100 + 37 * n % 400, (6, 6), leave_at=0.5, repeat_every=1 + n / 100)
        for n in range(limits.TIMED_LAYERS)
    ]
    return [*switches, *pickups, *flickering]


def _disc(sides: int, **values: float) -> str:
    turns = (math.tau * side / sides for side in range(sides))
    points = " ".join(f"{150 * math.cos(turn):.4f},{150 * math.sin(turn):.4f}" for turn in turns)
    return (
        f'<object type="Obstacle" x="600" y="400">{properties(values)}<polygon points="{points}"/></object>'
    )


def _zigzag(number: int) -> str:
    points = " ".join(f"{corner * 4},{corner % 2 * 9}" for corner in range(40))
    return f'<object type="Obstacle" x="500" y="{number % 700}"><polygon points="{points}"/></object>'


def _beach(objects: list[str], values: dict[str, float], scale: float = 1, **basket: float) -> str:
    """The classic layout, spread out by `scale`."""
    width, height = round(1200 * scale), round(800 * scale)
    pieces = [piece("Obstacle", 0, height - 40, (width, 40))]
    for player, (thrower, mouth) in enumerate(((220, 120), (980, 1080)), 1):
        pieces.append(piece("Thrower", thrower * scale, height - 110, player=player))
        pieces.append(piece("Basket", mouth * scale - 55, 420 * scale, (110, 80), player=player, **basket))
    return map_of("Beach", (width, height), [*pieces, *objects], values)
