"""A designer's tileset of walks, and a map's own sprites and sounds, each in a line."""

import wave

from PIL import Image

from tests.support.tiled import tag

WAYS = ("up", "right", "down", "left")
TILE, GAP = 16, 2
NOSE = (255, 255, 0)


def ink(facing, step):
    """The colour of one frame. Step 0 is the standing pose."""
    return 30 + 60 * WAYS.index(facing), 250 - 100 * step, 255


def walker(folder, facings=WAYS, **more):
    """A tileset with a facing in each column, on a key colour, with a margin and gaps.

    Tile N stands for `WAYS[N]`, and walks with the two tiles below it. Each has a nose on its right.
    `more` holds further properties for its tiles with a facing.
    """
    sheet = Image.new("RGB", (4 * (TILE + GAP) + GAP, 3 * (TILE + GAP) + GAP), "magenta")
    for column, facing in enumerate(WAYS):
        for step in range(3):
            x, y = GAP + column * (TILE + GAP), GAP + step * (TILE + GAP)
            sheet.paste(ink(facing, step), (x + 2, y + 2, x + 14, y + 14))
            sheet.paste(NOSE, (x + 12, y + 2, x + 14, y + 4))
    sheet.save(folder / "walker.png")
    tiles = [walk_tile(WAYS.index(facing), facing=facing, **more) for facing in facings]
    image = tag("image", source="walker.png", trans="ff00ff")
    sizes = {"tilewidth": TILE, "tileheight": TILE, "margin": GAP, "spacing": GAP}
    return tag("tileset", image, *tiles, firstgid=1, name="walker", **sizes)


def walk_tile(number, **properties):
    frames = (tag("frame", tileid=number + 4 * step, duration=100) for step in (1, 2))
    listed = (tag("property", name=name, value=value) for name, value in properties.items())
    return tag("tile", tag("properties", *listed), tag("animation", *frames), id=number)


def placed(kind, x, y, gid=3, **properties):
    """A tile object of 48 px, centred on (x, y)."""
    listed = (tag("property", name=name, value=value) for name, value in properties.items())
    size = {"width": 48, "height": 48}
    return tag("object", tag("properties", *listed), id="#", type=kind, gid=gid, x=x - 24, y=y + 24, **size)


def replacing(path, **members_by_property):
    """Adds class properties to a map, as Tiled writes them."""
    added = ""
    for name, members in members_by_property.items():
        files = (tag("property", name=member, type="file", value=file) for member, file in members.items())
        added += tag("property", tag("properties", *files), name=name, type="class") + "\n"
    path.write_text(path.read_text().replace("<properties>\n", f"<properties>\n{added}", 1))
    return path


def write_beep(path):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes((b"\x00\x40" * 8 + b"\x00\xc0" * 8) * 50)
