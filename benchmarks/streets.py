"""luckyRat's hardest levels."""

from arcadegames import limits
from benchmarks.maps import map_of, piece

WIDEST = 8192


def cases() -> dict[str, str]:
    steady = [piece("Pigeon", 12 * n, 100, speed=100 + n, drop_every=0.06) for n in range(100)]
    fan = piece("Pigeon", 600, 100, drop_every=20, drop_count=50_000)
    crowd = [piece("Pigeon", n / 8, 100, speed=0, drop_every=6) for n in range(8900)]
    bosses = [piece("Pigeon", 12 * n, 100, speed=100 + n, drop_every=0.06, big=1) for n in range(100)]
    row = [piece("Topping", 30 + 40 * n, 728, stay=600) for n in range(200)]
    points = " ".join(f"{n * 37 % 1200},{n % 300}" for n in range(10_000))
    line = f'<object x="0" y="50"><polyline points="{points}"/></object>'
    return {
        "1,000 awnings, 50,000 droppings": _street([*steady, *_awnings(50)]),
        "1,000 awnings, one fan of 50,000": _street([fan, *_awnings(3)]),
        "1,000 awnings, 8,900 pigeons": _street([*crowd, *_awnings(10)]),
        "widest, slowest, longest street": _longest(_rain(500)),
        "the same, with the slowest droppings": _longest(_rain(500, drop_speed=54, drop_acceleration=0)),
        "the same, with 200 toppings": _longest([*_rain(150), *row]),
        "50,000 announced volleys": _street(bosses, slices=100),
        f"a sky that {limits.SWITCHES} switches change": _switched(),
        "1,000 pigeons on a long path": _street([line, *[piece("Pigeon", 9, 99, path=2)] * 1000]),
    }


def _switched() -> str:
    """At the limits of a sky that is worked out during play. The switches have the ids from 2."""
    kinds = "hold", "toggle"
    switches = [
        piece("Switch", 40 + 70 * n, 710, (30, 30), kind=kinds[n % 2]) for n in range(limits.SWITCHES)
    ]
    pickups = [piece("Pickup", 50 + 95 * n, 728, lasts=1, returns_after=9) for n in range(limits.PICKUPS)]
    links = [2 + n % limits.SWITCHES for n in range(limits.LIVE_SKY_PIECES // 2)]
    pigeons = [
        piece("Pigeon", 12 * n, 100, speed=100 + n, drop_every=12, drop_jitter=1, vanishes_with=link)
        for n, link in enumerate(links)
    ]
    awnings = [piece("Awning", 12 * n, 300 + n, (8, 8), appears_with=link) for n, link in enumerate(links)]
    return _street([*switches, *pickups, *pigeons, *awnings], duration=600, slices=100, rivalry=1)


def _awnings(hits: int) -> list[str]:
    return [piece("Awning", 0, 200 + 0.4 * n, (1200, 20), hits=hits) for n in range(1000)]


def _rain(drops: int, **more: float) -> list[str]:
    pace = {"drop_every": 600 / drops, "drop_jitter": 1, **more}
    return [piece("Pigeon", WIDEST * n / 100, 100, (0, 0), speed=50 + 7 * n, **pace) for n in range(100)]


def _longest(objects: list[str]) -> str:
    return _street(objects, WIDEST, rat_speed=10, duration=600, slices=100)


def _street(objects: list[str], width: int = 1200, rat_speed: float = 360, **values: float) -> str:
    objects = [piece("Rat", width / 2, 728, speed=rat_speed), *objects]
    return map_of("Block", (width, 800), objects, values)
