"""Small Tiled files built in a few lines, and the real Tiled to compare with."""

import math
import os
import random
import subprocess
from functools import reduce
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from arcadegames.tiled import MapError, read_map
from arcadegames.tiled.fonts import liberation_font
from tests.support.tools import need

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
SHEET = '<tileset firstgid="1" source="sheet.tsx"/>'


def tag(element, /, *children, **attributes):
    """An XML element, with each child on a line of its own. `class_` is written as `class`."""
    written = "".join(
        f' {key.rstrip("_")}="{value}"' for key, value in attributes.items() if value is not None
    )
    return (
        "\n".join([f"<{element}{written}>", *children, f"</{element}>"])
        if children
        else f"<{element}{written}/>"
    )


def prop(name, value, type=None):
    return tag("properties", tag("property", name=name, type=type, value=value))


def layer(gids, *children, width=4, height=4, name="ground", **attributes):
    """A CSV tile layer, filled up with empty cells."""
    cells = ",".join(map(str, [*gids, *[0] * (width * height - len(gids))]))
    data = f'<data encoding="csv">{cells}</data>'
    return tag("layer", *children, data, name=name, width=width, height=height, **attributes)


def objects(*children, **attributes):
    return tag("objectgroup", *children, **attributes)


def obj(*children, **attributes):
    return tag("object", *children, **{"id": 1, "x": 16, "y": 32} | attributes)


def tileset(*children, image="sheet.png", **attributes):
    """A tileset of 16 px tiles, to embed or to save."""
    sheet = [tag("image", source=image)] if image else []
    defaults = {"firstgid": 1, "name": "sheet", "tilewidth": 16, "tileheight": 16}
    return tag("tileset", *sheet, *children, **defaults | attributes)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def write_noise(path, size=(32, 32), mode="RGB"):
    """An image whose pixels all differ, so that any slip in placing it shows."""
    image = Image.frombytes(mode, size, random.Random(path.name).randbytes(size[0] * size[1] * len(mode)))
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path)
    return image.convert("RGBA")


def write_map(folder, *children, **attributes):
    """A map of 4×4 cells of 16 px, whose first child is on line 2. SHEET, with four tiles, lies beside it."""
    if not (folder / "sheet.tsx").exists():
        write_noise(folder / "sheet.png")
        write(folder / "sheet.tsx", tileset(firstgid=None))
    defaults = {"orientation": "orthogonal", "width": 4, "height": 4, "tilewidth": 16, "tileheight": 16}
    return write(folder / "map.tmx", tag("map", *children, **defaults | attributes))


def read(folder, *children, **attributes):
    return read_map(write_map(folder, *children, **attributes))


def values(owner):
    return {name: each.value for name, each in owner.properties.items()}


def painted_cells(tiled_map):
    """The top left and the tile of every painted cell."""
    painted = (each for layer in tiled_map.layers for each in tiled_map.painted(layer))
    return [(x, y, each.tile) for each in painted for x, y in each.cells]


def refusal(path):
    """The one fault that stops a map from being read."""
    with pytest.raises(MapError) as caught:
        read_map(path)
    (fault,) = caught.value.faults
    return fault


def summary(fault):
    return fault.rule, fault.source.file.name, fault.source.line, fault.message


def differing_pixels(first, second):
    """How many pixels differ by over 3 of 255 in some channel, with colours weighted by their alpha."""
    assert first.size == second.size
    gaps = ImageChops.difference(*(image.convert("RGBA").convert("RGBa") for image in (first, second)))
    return sum(reduce(ImageChops.lighter, gaps.split()).histogram()[4:])


def _font_settings(scratch):
    """Settings under which Tiled has the game's fonts and no others."""
    fonts = Path(liberation_font(16).path).parent
    usual = "<alias><family>sans-serif</family><prefer><family>Liberation Sans</family></prefer></alias>"
    cache = scratch / ".fonts-cache"
    return write(
        scratch / ".fonts.conf",
        f"<fontconfig><dir>{fonts}</dir><cachedir>{cache}</cachedir>{usual}</fontconfig>",
    )


def _run(scratch, program, *arguments, **settings):
    need(program)
    home = {name: str(scratch) for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")}
    environment = os.environ | home | {"QT_QPA_PLATFORM": "offscreen"} | settings
    subprocess.run(
        [program, *map(str, arguments)], env=environment, check=True, capture_output=True, timeout=60
    )


def export(path, target, *options):
    """The map as the real Tiled saves it, in the format that the target's suffix names."""
    _run(
        target.parent,
        "tiled",
        "--export-map",
        "tmx" if target.suffix == ".tmx" else "json",
        *options,
        path,
        target,
    )
    return target


def rasterize(path, scratch, text=False):
    """What tmxrasterizer draws inside the map's rectangle, without shapes, and without text unless asked."""
    tree = ElementTree.parse(path)
    if not text and tree.find(".//object") is not None:
        path = export(path, scratch / "detached.tmx", "--detach-templates")
        tree = ElementTree.parse(path)
        for group in tree.iter("objectgroup"):
            group[:] = [child for child in group if child.tag != "object" or "gid" in child.attrib]
        tree.write(path)
    fonts = {"FONTCONFIG_FILE": str(_font_settings(scratch))} if text else {}
    _run(scratch, "tmxrasterizer", "--no-smoothing", path, scratch / "rasterized.png", **fonts)
    # The picture grows to hold layers that are moved up or left.
    left, top = (-math.floor(min(0, *_offsets(tree.getroot(), key))) for key in ("offsetx", "offsety"))
    width, height = (
        int(tree.getroot().get(side)) * int(tree.getroot().get(f"tile{side}")) for side in ("width", "height")
    )
    with Image.open(scratch / "rasterized.png") as image:
        return image.convert("RGBA").crop((left, top, left + width, top + height))


def _offsets(element, key, outer=0):
    total = outer + float(element.get(key, 0))
    if element.tag not in ("map", "group"):
        return [total]
    return [0, *(offset for child in element for offset in _offsets(child, key, total))]
