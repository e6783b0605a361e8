"""A small valid map of each game, of objects alone, in a line of test code.

    write_mine(tmp_path, box("Wall", 100, 100, 40, 40), colors=2)
    write_beach(tmp_path, basket_1=box("Basket", 60, 400, 120, 80, player=1, hop=100))
    write_block(tmp_path / "deep", file="02.tmx", pigeon=None)

Positional objects are added. A keyword replaces the default object of that name, or else sets a map
property; None leaves either out. Objects are numbered from 1, the defaults first. Each element has a line.
"""

from pathlib import Path
from xml.sax.saxutils import escape

from tests.support.tiled import tag, write

TYPES = {bool: "bool", int: "int", float: "float"}
TILE = 10


def _text(value):
    return escape(
        str(value).lower() if isinstance(value, bool) else str(value), {'"': "&quot;", "\n": "&#10;"}
    )


def _properties(values):
    lines = [
        tag(
            "property",
            name=_text(name),
            type="file" if isinstance(value, Path) else TYPES.get(type(value)),
            value=_text(value),
        )
        for name, value in values.items()
        if value is not None
    ]
    return [tag("properties", *lines)] if lines else []


def _object(kind, x, y, shape, properties, **attributes):
    attributes |= {name: properties.pop(name) for name in ("name", "rotation") if name in properties}
    return tag("object", *_properties(properties), *shape, id="#", type=kind, x=x, y=y, **attributes)


def point(kind, x, y, /, **properties):
    """`name` and `rotation` are the object's own; other keywords are custom properties."""
    return _object(kind, x, y, ["<point/>"], properties)


def box(kind, x, y, width, height, /, shape=None, **properties):
    """A rectangle from its top left, or an "ellipse" or "capsule" in that box."""
    return _object(kind, x, y, [tag(shape)] if shape else [], properties, width=width, height=height)


def polygon(kind, points, /, shape="polygon", **properties):
    return _object(kind, 0, 0, [tag(shape, points=" ".join(f"{x},{y}" for x, y in points))], properties)


MINE = {
    "hero_1": point("Hero", 100, 360, player=1),
    "hero_2": point("Hero", 500, 360, player=2),
    "candy": point("Candy", 300, 100),
}
BEACH = {
    "thrower_1": point("Thrower", 220, 690, player=1),
    "thrower_2": point("Thrower", 980, 690, player=2),
    "basket_1": box("Basket", 65, 420, 110, 80, player=1),
    "basket_2": box("Basket", 1025, 420, 110, 80, player=2),
    "ground": box("Obstacle", 0, 760, 1200, 40),
}
BLOCK = {
    "rat": point("Rat", 200, 360),
    "pigeon": point("Pigeon", 0, 60, speed=100, drop_every=0.6),
}


def write_level(folder, defaults, /, *extra, size, file, tilesets=(), **changes):
    """`tilesets` holds any elements that go before the objects: tilesets and tile layers."""
    placed = [changes.pop(name, default) for name, default in defaults.items()]
    numbered = [
        text.replace('id="#"', f'id="{number}"')
        for number, text in enumerate(filter(None, [*placed, *extra]), 1)
    ]
    text = tag(
        "map",
        *_properties(changes),
        *tilesets,
        tag("objectgroup", *numbered, id=1, name="Gameplay"),
        version="1.10",
        nextobjectid=1000,
        orientation="orthogonal",
        width=size[0] // TILE,
        height=size[1] // TILE,
        tilewidth=TILE,
        tileheight=TILE,
    )
    return write(folder / file, f"{text}\n")


def write_mine(folder, /, *extra, **changes):
    """600×400, with two heroes at the bottom and one candy."""
    usual = {"game": "candy-rush", "size": (600, 400), "file": "mine.tmx"}
    return write_level(folder, MINE, *extra, **usual | changes)


def write_beach(folder, /, *extra, **changes):
    """The classic layout, 1200×800."""
    usual = {"game": "fruit-jam", "size": (1200, 800), "file": "beach.tmx"}
    return write_level(folder, BEACH, *extra, **usual | changes)


def write_block(folder, /, *extra, **changes):
    """400×400 and 6 s, with one pigeon."""
    usual = {"game": "lucky-rat", "duration": 6, "size": (400, 400), "file": "block.tmx"}
    return write_level(folder, BLOCK, *extra, **usual | changes)


WRITERS = {"candy-rush": write_mine, "fruit-jam": write_beach, "lucky-rat": write_block}


def line_of(path, text):
    """The number of the first line that holds this text."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)
