"""A mine at the limits on switches, pickups and timed layers, whose frames are timed."""

from pathlib import Path

from PIL import Image

from arcadegames import limits
from benchmarks.maps import map_of, piece, properties

SECONDS = 20
SIZE = 1200, 800


def write_level(folder: Path) -> Path:
    """Each switch has a gauge and a door. The layers cover the map, and go in a ripple every 10 s."""
    switches = [
        piece("Switch", 100 + n % 8 * 130, 200 + n // 8 * 300, (56, 56), kind="toggle", presses=2)
        for n in range(limits.SWITCHES)
    ]
    doors = [
        piece("Wall", 100 + n % 8 * 130, 330 + n // 8 * 300, (80, 40), vanishes_with=n + 1)
        for n in range(limits.SWITCHES)
    ]
    pickups = [piece("Pickup", 100 + n * 90, 430, returns_after=5) for n in range(limits.PICKUPS)]
    heroes = [piece("Hero", 240 * player, 740, player=player) for player in range(1, limits.SEATS + 1)]
    objects = [*switches, *doors, *pickups, *heroes, piece("Cave", 600, 60, count=40)]
    Image.new("RGBA", (150, 200), "#40208080").save(folder / "prop.png")
    layers = "".join(
        f'<imagelayer offsetx="{n % 8 * 150}" offsety="{n // 8 * 200}">'
        f"{properties({'enter_at': n / 2, 'leave_at': n / 2 + 12, 'repeat_every': 16})}"
        '<image source="prop.png"/></imagelayer>'
        for n in range(limits.TIMED_LAYERS)
    )
    text = map_of("Mine", SIZE, objects, {"time_limit": SECONDS})
    path = folder / "wiring-at-the-limits.tmx"
    path.write_text(text.replace("</map>", f"{layers}</map>"))
    return path
