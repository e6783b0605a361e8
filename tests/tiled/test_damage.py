"""Whatever is done to a valid map, it gives a map or faults, and never another exception.

Set DAMAGE_ROUNDS for a longer run.
"""

import base64
import copy
import json
import math
import os
import random
import zlib
from xml.etree import ElementTree

import pytest

from arcadegames.tiled import MapError, map_position, paint, paint_for_play, read_map, stamp
from tests.support.tiled import (
    FLIP_DIAGONAL,
    layer,
    obj,
    objects,
    painted_cells,
    prop,
    tag,
    tileset,
    write,
    write_noise,
)

ROUNDS = int(os.environ.get("DAMAGE_ROUNDS", "250"))
TEXTS = [
    *(
        "",
        " ",
        "0",
        "1",
        "-1",
        "0.5",
        "1e-320",
        "1e308",
        "nan",
        "-inf",
        "300",
        "9999999",
        "4294967295",
        "9" * 400,
    ),
    *(
        "true",
        "#12",
        "é",
        "²",
        "1,5",
        ".",
        "..",
        "/",
        "C:\\a",
        "map",
        "a.tx",
        "b.tj",
        "a.tsx",
        "b.tsj",
        "sheet.png",
    ),
    *("class", "list", "file", "color", "int", "object", "group", "tilelayer", "base64", "zstd", "grid"),
]
VALUES = [
    *TEXTS,
    "\0",
    "\ud800",
    None,
    True,
    0,
    -1,
    0.5,
    3,
    2**32,
    10**400,
    math.nan,
    [],
    {},
    [[]],
    [{}],
    {"0": {}},
    [None],
]
PACKED = base64.b64encode(zlib.compress(bytes([1, 0, 0, 0] * 4))).decode()


def xml_files():
    frames = tag("animation", tag("frame", tileid=1, duration=50), tag("frame", tileid=2, duration=50))
    nested = tag("property", prop("n", 1, "int"), name="loot", type="class")
    listed = tag("property", tag("item", type="file", value="a.png"), name="route", type="list")
    things = objects(
        obj(tag("properties", nested, listed), template="a.tx"),
        obj(id=2, template="b.tj", width=8, height=8),
        obj(prop("glow", "#ff102030", "color"), tag("polygon", points="0,0 8,0 4,4"), id=3, type="Wall"),
        obj(id=4, gid=5, width=20, height=9, rotation=30, opacity=0.5),
        obj(
            tag("text", "a b", pixelsize=9, wrap=1, underline=1, halign="justify"),
            id=5,
            width=40,
            height=40,
            rotation=9,
        ),
    )
    shapes = objects(obj(width=4, height=4), obj(template="b.tj"))
    chunk = tag("chunk", PACKED, x=-2, y=0, width=2, height=2)
    sky = tag("imagelayer", tag("image", source="sheet.png", trans="ff00ff"), repeatx=1, offsety=3)
    part = tag("tile", tag("image", source="sheet.png"), id=0, x=1, width=9)
    group = tag("group", prop("foreground", "true"), things, sky, tintcolor="#808080", opacity=0.5, offsetx=1)
    return {
        "map": tag(
            "map",
            prop("speed", 2, "float"),
            tag("tileset", firstgid=1, source="a.tsx"),
            tileset(part, image=None, firstgid=5),
            layer([1, 2, 5 | FLIP_DIAGONAL]),
            tag("layer", tag("data", chunk, encoding="base64", compression="zlib")),
            group,
            orientation="orthogonal", width=4, height=4, tilewidth=16, tileheight=16, infinite=1,
        ),
        "a.tsx": tileset(
            tag("tileoffset", x=1, y=1), tag("tile", prop("solid", "true", "bool"), frames, shapes, id=0),
            prop("solid", "false", "bool"),
            margin=0, spacing=0, tilecount=4, tilerendersize="tile", fillmode="preserve-aspect-fit",
        ),
        "a.tx": tag("template", tag("tileset", firstgid=1, source="b.tsj"), obj(prop("a", "b"), gid=1)),
    }  # fmt: skip


def json_files():
    properties = [
        {"name": "a", "type": "int", "value": 1},
        {"name": "b", "type": "list", "value": [{"value": 1}]},
    ]
    things = [
        {"id": 1, "x": 1, "y": 2, "template": "a.tx", "properties": properties},
        {"id": 2, "gid": 1, "width": 9, "height": 9, "rotation": 45, "visible": True, "class": "Coin"},
        {
            "id": 3,
            "template": "b.tj",
            "polyline": [{"x": 0, "y": 0}, {"x": 4, "y": 4}],
            "text": {"text": "a"},
        },
    ]
    layers = [
        {"type": "tilelayer", "name": "a", "x": 0, "width": 2, "height": 2, "data": [1, 2, 0, 4]},
        {
            "type": "tilelayer",
            "encoding": "base64",
            "compression": "zlib",
            "chunks": [{"x": 0, "data": PACKED}],
        },
        {"type": "group", "opacity": 1, "layers": [{"type": "objectgroup", "objects": things}]},
        {"type": "imagelayer", "image": "sheet.png", "repeaty": True, "tintcolor": "#80ff0000"},
    ]
    sizes = {"width": 2, "height": 2, "tilewidth": 16, "tileheight": 16}
    old_tiles = {
        "tiles": {"0": {"animation": [{"tileid": 1, "duration": 5}], "objectgroup": {"objects": [{"x": 1}]}}},
        "tileproperties": {"0": {"a": 1}},
    }
    return {
        "map": {"type": "map", **sizes, "layers": layers, "tilesets": [{"firstgid": 1, "source": "b.tsj"}]},
        "b.tsj": {**sizes, **old_tiles, "image": "sheet.png", "imagewidth": 32, "imageheight": 32},
        "b.tj": {
            "type": "template",
            "object": {"ellipse": True, "properties": {"a": 1}, "propertytypes": {"a": "int"}},
        },
    }


def damage_xml(text, dice):
    root = ElementTree.fromstring(text)
    for _ in range(dice.randint(1, 3)):
        element, other = dice.choices(list(root.iter()), k=2)
        match dice.choice(["drop", "repeat", "move", "rename", "text", "unset", *["set"] * 5]):
            case "drop" if len(element):
                element.remove(dice.choice(element))
            case "repeat" if len(element):
                element.append(copy.deepcopy(dice.choice(element)))
            case "move":
                element.append(copy.deepcopy(other))
            case "rename":
                element.tag = other.tag
            case "text":
                element.text = dice.choice(TEXTS)
            case "unset" if element.attrib:
                del element.attrib[dice.choice(element.keys())]
            case _:
                keys = dice.choice([element.keys(), element.keys(), other.keys(), [other.tag]])
                element.set(dice.choice(keys or ["data"]), dice.choice(TEXTS))
    return ElementTree.tostring(root, "unicode")


def slots(value):
    for key in (
        list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    ):
        yield value, key
        yield from slots(value[key])


def damage_json(text, dice):
    root = json.loads(text)
    for _ in range(dice.randint(1, 3)):
        (owner, key), (other, other_key) = dice.choices(list(slots(root)) or [([0], 0)], k=2)
        match dice.choice(["drop", "repeat", "move", "set", "set"]):
            case "drop":
                del owner[key]
            case "repeat" if isinstance(owner, list):
                owner.append(copy.deepcopy(owner[key]))
            case "move" if isinstance(owner, dict):
                owner[str(other_key)] = copy.deepcopy(other[other_key])
            case _:
                owner[key] = copy.deepcopy(dice.choice(VALUES))
    return json.dumps(root, indent=1)


def damaged(text, dice):
    content = (damage_xml if text.startswith("<") else damage_json)(text, dice).encode()
    cut = dice.randrange(len(content))
    return dice.choice(
        [*[content] * 10, content[:cut], content[:cut] + dice.randbytes(1) + content[cut + 1 :]]
    )


def faults_from_using(path):
    try:
        tiled_map = read_map(path)
    except MapError as error:
        assert error.faults
        return error.faults
    assert all(math.isfinite(x + y) for each in tiled_map.objects for x, y in each.outline)
    assert all(math.isfinite(x + y) for x, y, _ in painted_cells(tiled_map))
    painted = [each for found in tiled_map.layers for each in tiled_map.painted(found)]
    for placed in (each for each in (*painted, *tiled_map.objects) if each.tile):
        points = (point for shape in placed.tile.shapes for point in shape.outline)
        assert all(math.isfinite(sum(map_position(placed, point))) for point in points)
    assert (
        paint(tiled_map).size
        == paint_for_play(tiled_map).backdrop.size
        == (tiled_map.width, tiled_map.height)
    )
    assert all(found.frames for found in map(stamp, tiled_map.objects) if found)
    return tiled_map.faults + tiled_map.notes


@pytest.mark.parametrize("form", ["xml", "json"])
def test_a_damaged_map_gives_a_map_or_faults(tmp_path, form):
    in_json = {name: json.dumps(content) for name, content in json_files().items()}
    files = in_json | xml_files() if form == "xml" else xml_files() | in_json
    write_noise(tmp_path / "sheet.png")
    for name, text in files.items():
        write(tmp_path / name, text)
    assert faults_from_using(tmp_path / "map") == ()
    for seed in range(ROUNDS):
        dice = random.Random(seed)
        name = dice.choice([*files, *["map"] * 4])
        (tmp_path / name).write_bytes(damaged(files[name], dice))
        for fault in faults_from_using(tmp_path / "map"):
            assert fault.source.line >= 1 and fault.help, seed
            assert fault.message.isprintable() and len(fault.message) < 1000, seed
        write(tmp_path / name, files[name])
