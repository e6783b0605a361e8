"""However a map is saved, it reads the same."""

import base64
import gzip
import json
import os
import struct
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from backports import zstd

from arcadegames.tiled import Color, MapError, is_map, paint, read_map
from tests.support.tiled import (
    FLIP_X,
    FLIP_Y,
    SHEET,
    export,
    layer,
    obj,
    objects,
    painted_cells,
    prop,
    read,
    refusal,
    tag,
    tileset,
    values,
    write,
    write_map,
    write_noise,
)

GIDS = [1, 2, 0, 0, 3, 4 | FLIP_X, *[0] * 10]
PACKED = struct.pack("<16I", *GIDS)
JSON_MAP = {
    "width": 4,
    "height": 4,
    "tilewidth": 16,
    "tileheight": 16,
    "tilesets": [{"firstgid": 1, "source": "sheet.tsx"}],
}
SOLID = tileset(tag("tile", prop("solid", "true", "bool"), id=0))


@pytest.fixture
def clean(tmp_path):
    return paint(read(tmp_path, SHEET, layer(GIDS)))


def read_json(folder, **content):
    return read_map(write(folder / "map.tmj", json.dumps(JSON_MAP | {"layers": []} | content)))


@pytest.mark.parametrize(
    ("compression", "pack"),
    [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress), ("zstd", zstd.compress)],
)
def test_base64_layers_in_each_compression(tmp_path, clean, compression, pack):
    text = base64.b64encode(pack(PACKED)).decode()
    stored = {"encoding": "base64"} | ({"compression": compression} if compression else {})
    assert paint(read(tmp_path, SHEET, tag("layer", tag("data", text, **stored)))) == clean
    assert paint(read_json(tmp_path, layers=[{"type": "tilelayer", "data": text, **stored}])) == clean


def test_a_layer_of_xml_elements(tmp_path, clean):
    cells = [tag("tile", gid=gid or None) for gid in GIDS]
    assert paint(read(tmp_path, SHEET, tag("layer", tag("data", *cells)))) == clean


def test_a_json_layer_that_says_it_is_csv(tmp_path, clean):
    assert (
        paint(read_json(tmp_path, layers=[{"type": "tilelayer", "encoding": "csv", "data": GIDS}])) == clean
    )


@pytest.mark.parametrize("spelling", [float, str])
def test_json_cells_with_a_point_or_as_text(tmp_path, clean, spelling):
    assert (
        paint(read_json(tmp_path, layers=[{"type": "tilelayer", "data": list(map(spelling, GIDS))}])) == clean
    )


def test_empty_layers_and_repeated_names_change_nothing(tmp_path, clean):
    empty = [tag("layer", name="ground"), tag("layer", tag("data", encoding="csv")), tag("group"), objects()]
    tiled_map = read(
        tmp_path, SHEET, layer(GIDS), layer([]), *empty, tag("imagelayer", tag("image", source=""))
    )
    assert (paint(tiled_map), tiled_map.faults) == (clean, ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_any_unicode_encoding_and_line_end(tmp_path, encoding, newline):
    xml = write_map(tmp_path, prop("title", "Café 鼠")).read_text("utf-8")
    titled = JSON_MAP | {"layers": [], "properties": [{"name": "title", "value": "Café 鼠"}]}
    for text in (
        f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}',
        json.dumps(titled, ensure_ascii=False, indent=1),
    ):
        path = tmp_path / "Zoë.TMX"
        path.write_text(text, encoding, newline=newline)
        tiled_map = read_map(path)
        assert values(tiled_map) == {"title": "Café 鼠"}
        assert "title" in text.splitlines()[tiled_map.properties["title"].source.line - 1]


def test_a_declared_encoding_and_an_old_doctype(tmp_path):
    path = write_map(tmp_path, prop("title", "Café"))
    head = '<?xml version="1.0" encoding="ISO-8859-1"?>\n<!DOCTYPE map SYSTEM "map.dtd">\n'
    path.write_text(head + path.read_text("utf-8"), "latin-1")
    assert values(read_map(path)) == {"title": "Café"}


def test_json_from_before_tiled_1_2(tmp_path):
    old_tileset = {
        "firstgid": 1, "image": "sheet.png", "tilewidth": 16, "tileheight": 16,
        "tiles": {"0": {"type": "Coin"}},
        "tileproperties": {"0": {"worth": 5}, "1": {"glow": "#ff102030"}},
        "tilepropertytypes": {"1": {"glow": "color"}},
    }  # fmt: skip
    write_noise(tmp_path / "sheet.png")
    tiled_map = read_json(
        tmp_path,
        version=1,
        properties={"music": "a.wav", "speed": 2},
        propertytypes={"music": "file", "speed": "float"},
        tilesets=[old_tileset],
        layers=[{"type": "objectgroup", "properties": {}, "objects": [{"gid": 1}, {"gid": 2}]}],
    )
    coin, lamp = tiled_map.objects
    assert values(tiled_map) == {"music": tmp_path / "a.wav", "speed": 2.0}
    assert (coin.class_name, values(coin), values(lamp)) == (
        "Coin",
        {"worth": 5},
        {"glow": Color(16, 32, 48, 255)},
    )


def test_an_old_image_layer_is_placed_by_x_and_y(tmp_path):
    tiled_map = read(tmp_path, tag("imagelayer", tag("image", source="sheet.png"), x=5, y=7))
    assert paint(tiled_map).getbbox() == (5, 7, 37, 39)


def test_paths_start_from_the_file_that_names_them(tmp_path, monkeypatch):
    sheet = write_noise(tmp_path / "art/a.png")
    write(tmp_path / "sets/a.tsx", tileset(image="..\\art\\a.png"))
    write_map(tmp_path / "levels", tag("tileset", firstgid=1, source="..\\sets\\a.tsx"), layer([1]))
    write_noise(tmp_path / "elsewhere/a.png", (16, 16))
    monkeypatch.chdir(tmp_path / "elsewhere")
    tiled_map = read_map(Path("../levels/../levels/map.tmx"))
    assert tiled_map.files == {Path("../levels/map.tmx"), Path("../sets/a.tsx"), Path("../art/a.png")}
    assert tiled_map.source == (Path("../levels/map.tmx"), 1)
    assert paint(tiled_map).crop((0, 0, 16, 16)) == sheet.crop((0, 0, 16, 16))


def chunk(x, y, *gids):
    return tag("chunk", ",".join(map(str, gids)), x=x, y=y, width=2, height=2)


def test_an_infinite_map_is_the_box_round_its_painted_cells(tmp_path):
    chunks = chunk(-4, -2, 0, 1, 0, 0), chunk(2, 2, 0, 0, 1, 0), chunk(9000, 0, 0, 0, 0, 0)
    painted = tag("layer", tag("data", *chunks, encoding="csv"))
    tiled_map = read(tmp_path, SOLID, painted, tag("layer", tag("data")), objects(obj(x=0, y=0)), infinite=1)
    assert (tiled_map.width, tiled_map.height) == (96, 96)
    assert [(x, y) for x, y, _ in painted_cells(tiled_map)] == [(0, 0), (80, 80)]
    assert tiled_map.objects[0].centre == (48, 32)
    assert paint(tiled_map).getbbox() == (0, 0, 96, 96)


def test_an_infinite_maps_box_includes_its_layers_offsets(tmp_path):
    def painted(**offsets):
        return tag("layer", tag("data", chunk(-2, 4, 1, 1, 1, 1), encoding="csv"), **offsets)

    moved = tag("group", painted(offsetx=100), offsetx=20, offsety=-7.4)
    tiled_map = read(tmp_path, SHEET, painted(offsetx=3), moved, objects(obj(x=110, y=60)), infinite=1)
    assert (tiled_map.width, tiled_map.height) == (149, 39)
    assert paint(tiled_map).getbbox() == (0, 0, 149, 39)
    assert tiled_map.tiled_position(0, 0) == (-29, 57)
    assert tiled_map.tiled_position(*tiled_map.objects[0].centre) == (110, 60)


def test_a_finite_maps_positions_are_tileds(tmp_path):
    assert read(tmp_path, SHEET, layer([0, 1], offsetx=5)).tiled_position(3, 4) == (3, 4)


def test_a_maps_class(tmp_path):
    assert (
        read(tmp_path, class_="Mine").class_name
        == read_json(tmp_path, **{"class": "Mine"}).class_name
        == "Mine"
    )
    assert read(tmp_path).class_name == read_json(tmp_path, type="map").class_name == ""


@pytest.mark.parametrize(
    ("content", "what"),
    [
        ({"tilewidth": None}, 'the "tilewidth" of the map'),
        ({"layers": [{"type": "group", "name": "a", "opacity": None}]}, 'the "opacity" of the layer "a"'),
        ({"layers": [{"type": "objectgroup", "objects": [{"x": None}]}]}, 'the "x" of the object'),
        ({"tilesets": [{"margin": None}]}, 'the "margin" of the tileset'),
    ],
)
def test_a_null_where_tiled_needs_a_number(tmp_path, content, what):
    try:
        (fault,) = read_json(tmp_path, **{"tilesets": []} | content).faults
    except MapError as error:
        (fault,) = error.faults
    assert (fault.rule, fault.message) == ("bad-value", f"{what} is null, where a number belongs")


def test_an_infinite_map_with_no_tiles_keeps_its_stated_size(tmp_path):
    assert read(tmp_path, objects(obj()), infinite=1).width == 64


def test_cells_are_those_with_properties_even_if_hidden_or_flipped(tmp_path):
    hidden = tag("group", layer([2, 1, 0, 0, 1 | FLIP_Y], offsetx=1), visible=0, offsety=2)
    map_ = read(tmp_path, SOLID, hidden)
    painted = map_.painted(map_.layers[0], lambda tile: bool(tile.properties))
    cells = [(x, y, values(each.tile)) for each in painted for x, y in each.cells]
    assert cells == [(17, 2, {"solid": True}), (1, 18, {"solid": True})]


def test_the_background_colour(tmp_path):
    assert read(tmp_path, backgroundcolor="#80102030").background == Color(16, 32, 48, 128)


def described(each):
    """All but the tile's number, which differs once a template is detached."""
    return each.id, each.name, each.class_name, each.shape, each.rotation, each.outline, values(each)


@pytest.mark.parametrize("options", [(), ("--detach-templates", "--embed-tilesets")])
@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
def test_a_map_that_tiled_saves_again_is_equal(tmp_path, options, suffix):
    write_noise(tmp_path / "parts/coins.png")
    write(
        tmp_path / "parts/coins.tsx",
        tileset(tag("tile", prop("worth", 5, "int"), id=1, type="Coin"), image="coins.png"),
    )
    link = tag("tileset", firstgid=1, source="coins.tsx")
    write(
        tmp_path / "parts/coin.tx",
        tag("template", link, tag("object", prop("sound", "a.wav", "file"), gid=2)),
    )
    things = objects(
        obj(id=1, template="parts/coin.tx"),
        obj(
            prop("speed", 2, "float"),
            id=2,
            template="parts/coin.tx",
            type="Gem",
            width=8,
            height=24,
            rotation=30,
        ),
        obj(prop("glow", "#80112233", "color"), tag("polygon", points="0,0 8.5,0 4,-4"), id=3),
        obj(prop("next", 0, "object"), tag("text", "hello"), id=4, width=9, height=9, visible=0),
    )
    path = write_map(tmp_path, prop("game", "lucky-rat"), SHEET, layer(GIDS), tag("group", things, offsetx=3))
    original, saved = read_map(path), read_map(export(path, tmp_path / f"saved{suffix}", *options))
    assert (replace(saved, objects=()), saved.faults) == (replace(original, objects=()), ())
    assert list(map(described, saved.objects)) == list(map(described, original.objects))
    assert paint(saved) == paint(original)


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.TMX", "", True),
        ("a.tmj", "", True),
        ("a.JSON", '{"type": "map"}', True),
        ("old.json", '{"tilewidth": 16, "layers": []}', True),
        ("broken.json", '{"layers": [', True),
        ("commented.json", '// A map\n{"type": "map"}', True),
        ("tiles.json", '{"type": "tileset", "tilewidth": 16}', False),
        ("old-tiles.json", '{"tilewidth": 16}', False),
        ("package.json", '{"name": "x", "layers": []}', False),
        ("list.json", "[]", False),
        ("a.tsx", "<tileset/>", False),
    ],
)
def test_which_files_a_search_takes_for_maps(tmp_path, name, content, expected):
    assert is_map(write(tmp_path / name, content)) is expected


@pytest.mark.parametrize("make", [os.mkdir, *([os.mkfifo] if hasattr(os, "mkfifo") else [])])
def test_a_folder_or_pipe_named_like_a_file_is_not_opened(tmp_path, make):
    make(tmp_path / "odd.json")
    assert not is_map(tmp_path / "odd.json")
    assert refusal(tmp_path / "odd.json").message == 'the map "odd.json" is not a regular file'
    (fault,) = read(tmp_path, tag("tileset", source="odd.json")).faults
    assert fault.message == 'the tileset "odd.json" is not a regular file'
