"""Objects, their properties, and what they take from templates and tiles."""

import json

import pytest

from arcadegames.tiled import Color, Null, Shape, paint, read_map
from tests.support.tiled import (
    FLIP_X,
    SHEET,
    obj,
    objects,
    prop,
    read,
    tag,
    tileset,
    values,
    write,
    write_noise,
)

COINS = tileset(tag("tile", prop("worth", 5, "int"), id=0, type="Coin"))


def only(folder, *children):
    tiled_map = read(folder, *children)
    assert tiled_map.faults == ()
    (found,) = tiled_map.objects
    return found


def in_json(folder, **content):
    layers = [{"type": "objectgroup", "objects": [{"id": 1, "x": 16, "y": 32, **content}]}]
    tiled_map = {"width": 4, "height": 4, "tilewidth": 16, "tileheight": 16, "layers": layers}
    return read_map(write(folder / "map.tmj", json.dumps(tiled_map))).objects[0]


@pytest.mark.parametrize(
    ("written", "shape", "outline"),
    [
        (obj("<point/>"), Shape.POINT, [(16, 32)]),
        (obj(width=8), Shape.RECTANGLE, [(16, 32), (24, 32), (24, 32), (16, 32)]),
        (obj(width=8, height=4, rotation=90), Shape.RECTANGLE, [(16, 32), (16, 40), (12, 40), (12, 32)]),
        (obj("<ellipse/>", width=8, height=4), Shape.ELLIPSE, [(16, 32), (24, 32), (24, 36), (16, 36)]),
        (obj("<capsule/>", width=8, height=4), Shape.CAPSULE, [(16, 32), (24, 32), (24, 36), (16, 36)]),
        (obj("<text/>", width=8, height=4), Shape.TEXT, [(16, 32), (24, 32), (24, 36), (16, 36)]),
        (obj('<polygon points="0,0 8,0 0,-4"/>'), Shape.POLYGON, [(16, 32), (24, 32), (16, 28)]),
        (obj('<polyline points="0,0 8,0"/>', rotation=-90), Shape.POLYLINE, [(16, 32), (16, 24)]),
        (obj(gid=1), Shape.TILE, [(16, 16), (32, 16), (32, 32), (16, 32)]),
    ],
)
def test_each_shape_has_its_outline_on_the_map(tmp_path, written, shape, outline):
    found = only(tmp_path, SHEET, objects(written))
    assert (found.shape, list(found.outline)) == (shape, outline)


def test_a_tile_objects_box_is_where_its_picture_is(tmp_path):
    sheet = tileset(tag("tileoffset", x=2, y=-1), objectalignment="center")
    assert only(tmp_path, sheet, objects(obj(gid=1, width=32, height=16))).centre == (20, 31)


def test_hidden_objects_in_nested_groups_are_listed_with_every_offset(tmp_path):
    inner = tag("group", objects(obj(visible=0), offsetx=1), offsety=20, visible=0)
    assert only(tmp_path, tag("group", inner, offsetx=100)).centre == (117, 52)


@pytest.mark.parametrize("key", ["type", "class"])
def test_a_class_under_either_name(tmp_path, key):
    assert only(tmp_path, objects(obj(**{key: "Coin"}))).class_name == "Coin"
    assert in_json(tmp_path, **{key: "Coin"}).class_name == "Coin"


def test_a_tile_gives_its_class_and_properties(tmp_path):
    coin = only(tmp_path, COINS, objects(obj(gid=1 | FLIP_X)))
    assert (coin.class_name, coin.class_from_tile, values(coin)) == ("Coin", True, {"worth": 5})
    assert coin.properties["worth"].from_tile


def test_properties_come_in_rising_precedence(tmp_path):
    write(tmp_path / "coins.tsx", COINS)
    write_noise(tmp_path / "sheet.png")
    write(
        tmp_path / "a.tx",
        tag("template", '<tileset source="coins.tsx"/>', obj(prop("Worth", 6), gid=1, class_="Gem")),
    )
    gem = only(tmp_path, objects(obj(prop("worth", 7), template="a.tx")))
    assert (gem.class_name, gem.class_from_tile) == ("Gem", False)
    assert list(values(gem).items()) == [("Worth", "6"), ("worth", "7")]
    assert [(each.source.file.name, each.source.line) for each in gem.properties.values()] == [
        ("a.tx", 5),
        ("map.tmx", 5),
    ]


@pytest.mark.parametrize(
    ("kind", "xml", "json_value", "expected"),
    [
        ("string", "1,5", "1,5", "1,5"),
        ("string", "", "", ""),
        ("bool", "true", True, True),
        ("bool", "false", False, False),
        ("int", "3", 3, 3),
        ("float", "2", 2, 2.0),
        ("color", "#80112233", "#80112233", Color(17, 34, 51, 128)),
        ("color", "", "", None),
        ("file", "", "", None),
        ("object", "4", 4, 4),
        ("object", "0", 0, None),
        ("int", "1.5", 1.5, "1.5"),
        ("int", "fast", "fast", "fast"),
        ("float", "1,5", "1,5", "1,5"),
        ("float", "inf", float("inf"), "inf"),
        ("bool", "maybe", "maybe", "maybe"),
        ("color", "reddish", "reddish", "reddish"),
    ],
)
def test_a_value_is_of_its_type_or_else_the_text_as_written(tmp_path, kind, xml, json_value, expected):
    from_xml = only(tmp_path, objects(obj(prop(" Drop Every", xml, kind))))
    from_json = in_json(tmp_path, properties=[{"name": " Drop Every", "type": kind, "value": json_value}])
    assert repr(values(from_xml)) == repr(values(from_json)) == repr({" Drop Every": expected})
    assert type(values(from_xml)[" Drop Every"]) is type(values(from_json)[" Drop Every"]) is type(expected)


@pytest.mark.parametrize("kind", ["int", "float", "bool", "string", "file", "color", "object"])
def test_a_json_null_is_not_an_unset_value(tmp_path, kind):
    found = in_json(tmp_path, properties=[{"name": "a", "type": kind, "value": None}])
    assert values(found) == {"a": Null.NULL}


def test_classes_lists_and_lines_of_text(tmp_path):
    written = """<properties>
      <property name="loot" type="class"><properties>
        <property name="n" type="int" value="3"/><property name="tint" type="color" value="#ff112233"/>
      </properties></property>
      <property name="route" type="list"><item type="int" value="4"/><item value="gate"/></property>
      <property name="verse">one\ntwo</property>
    </properties>"""
    listed = [
        {"name": "loot", "type": "class", "value": {"n": 3, "tint": "#ff112233"}},
        {"name": "route", "type": "list", "value": [{"type": "int", "value": 4}, {"value": "gate"}]},
        {"name": "verse", "type": "string", "value": "one\ntwo"},
    ]
    expected = {"loot": {"n": 3, "tint": "#ff112233"}, "route": [4, "gate"], "verse": "one\ntwo"}
    assert (
        values(only(tmp_path, objects(obj(written))))
        == values(in_json(tmp_path, properties=listed))
        == expected
    )


@pytest.mark.parametrize(
    "template",
    [
        tag(
            "template", tag("object", prop("a", 1), name="door", type="Door", width=16, height=16, rotation=5)
        ),
        '{"object": {"name": "door", "type": "Door", "width": 16, "height": 16, "rotation": 5,'
        ' "properties": [{"name": "a", "value": "1"}]}}',
    ],
)
def test_an_instance_overrides_its_template_in_any_mix_of_formats(tmp_path, template):
    write(tmp_path / "door", template)
    own = {"template": "door", "name": "north", "class": "Gate", "width": 40, "height": 8, "rotation": 0}
    gate, door = read(tmp_path, objects(obj(**own), obj(template="door", name=""))).objects
    assert gate == in_json(tmp_path, **own)
    assert (gate.name, gate.class_name, gate.width, gate.rotation, values(gate)) == (
        "north",
        "Gate",
        40,
        0,
        {"a": "1"},
    )
    assert (door.name, door.class_name, door.width, door.rotation) == ("door", "Door", 16, 5)


def test_an_instance_overrides_its_templates_points(tmp_path):
    write(tmp_path / "a.tx", tag("template", obj('<polygon points="0,0 1,0 1,1"/>')))
    found = only(tmp_path, objects(obj('<polyline points="0,0 30,0"/>', template="a.tx")))
    assert (found.shape, found.outline) == (Shape.POLYLINE, ((16, 32), (46, 32)))


def test_a_templates_tile_is_numbered_by_its_own_tileset(tmp_path):
    other = write_noise(tmp_path / "t/other.png")
    write(tmp_path / "t/other.tsx", tileset(image="other.png"))
    write(tmp_path / "t/a.tx", tag("template", '<tileset firstgid="1" source="other.tsx"/>', obj(gid=2)))
    tiled_map = read(tmp_path, SHEET, tag("group", objects(obj(template="t/a.tx"))))
    assert paint(tiled_map).crop((16, 16, 32, 32)) == other.crop((16, 0, 32, 16))


def test_each_template_in_a_chain_resolves_its_own_paths(tmp_path):
    write(tmp_path / "t/base/b.tx", tag("template", obj(prop("sound", "ding.wav", "file"), type="Bell")))
    write(tmp_path / "t/a.tx", tag("template", obj(prop("sheet", "../a.png", "file"), template="base/b.tx")))
    bell = only(tmp_path, objects(obj(template="t/a.tx")))
    assert bell.class_name == "Bell"
    assert values(bell) == {"sound": tmp_path / "t/base/ding.wav", "sheet": tmp_path / "a.png"}


@pytest.mark.parametrize(
    ("own", "files"),
    [
        ({}, ["a.tx", "a.tx", "a.tx"]),
        ({"type": "Gate"}, ["map.tmx", "a.tx", "a.tx"]),
        ({"name": "north"}, ["a.tx", "map.tmx", "a.tx"]),
        ({"rotation": 5}, ["a.tx", "a.tx", "map.tmx"]),
        ({"width": 5}, ["a.tx", "a.tx", "map.tmx"]),
    ],
)
def test_an_object_knows_which_file_gives_its_class_name_and_shape(tmp_path, own, files):
    write(tmp_path / "a.tx", tag("template", obj(type="Door", name="door", width=9, height=9)))
    door = only(tmp_path, objects(obj(template="a.tx", **own)))
    assert [each.file.name for each in (door.class_source, door.name_source, door.shape_source)] == files
