"""What pytiled-parser gets wrong, and the reader therefore does itself.

A test here fails once the parser is mended. Then delete the test, and the code that made up for the fault.
The other test files hold the right answers.
"""

import base64
import json
import zlib
from pathlib import Path

import pytest
import pytiled_parser
from pytiled_parser import tiled_object
from pytiled_parser.parsers.json import layer as layer_parser
from pytiled_parser.parsers.json import properties as property_parser
from pytiled_parser.parsers.json import tiled_object as object_parser
from pytiled_parser.parsers.json import tileset as tileset_parser

from tests.support.tiled import layer, obj, objects, prop, tag, tileset, write

OBJECT = {"id": 1, "name": "", "x": 0, "y": 0, "width": 0, "height": 0, "rotation": 0, "visible": True}
LAYER = {"name": "", "opacity": 1, "visible": True}
CELLS = LAYER | {"type": "tilelayer", "width": 2, "height": 2}
TILESET = {"name": "", "tilecount": 1, "tilewidth": 16, "tileheight": 16, "spacing": 0, "margin": 0}


def parse_object(folder=None, **content):
    return object_parser.parse(OBJECT | content, "utf-8", folder)


def parse_value(kind, value):
    return property_parser.parse([{"name": "a", "type": kind, "value": value}])["a"]


def parse_tmx(folder, *children, start=""):
    sizes = {"width": 4, "height": 4, "tilewidth": 16, "tileheight": 16}
    settings = {
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": 0,
    }
    text = tag(
        "map",
        *children,
        version="1.8",
        tiledversion="1.8.2",
        nextlayerid=9,
        nextobjectid=9,
        **sizes,
        **settings,
    )
    return pytiled_parser.parse_map(write(folder / "map.tmx", start + text))


def test_a_byte_order_mark_stops_the_parser(tmp_path):
    assert parse_tmx(tmp_path).map_size == (4, 4)
    with pytest.raises(pytiled_parser.UnknownFormat):
        parse_tmx(tmp_path, start="\N{BYTE ORDER MARK}")


def test_the_two_formats_give_different_values(tmp_path):
    assert parse_tmx(tmp_path, prop("a", 4, "object")).properties["a"] != parse_value("object", 4)


def test_cells_as_xml_elements_are_refused(tmp_path):
    assert parse_tmx(tmp_path, layer([1], id=1)).layers[0].data[0][0] == 1
    with pytest.raises((AttributeError, KeyError, ValueError)):
        parse_tmx(tmp_path, tag("layer", tag("data", tag("tile", gid=1)), id=1, name="a", width=1, height=1))


def test_an_attribute_that_tiled_may_leave_out_is_required():
    with pytest.raises(KeyError):
        object_parser.parse({"id": 1, "x": 0, "y": 0}, "utf-8")


def test_any_value_is_passed_on():
    assert parse_object(x="left").coordinates.x == "left"


def test_data_of_any_length_is_inflated_and_taken():
    data = base64.b64encode(zlib.compress(bytes(4000))).decode()
    parsed = layer_parser.parse(CELLS | {"encoding": "base64", "compression": "zlib", "data": data}, "utf-8")
    assert len(parsed.data) == 500


def test_the_template_overwrites_its_instance(tmp_path):
    write(tmp_path / "a.tj", json.dumps({"object": {"width": 16}}))
    assert parse_object(tmp_path, template="a.tj", width=40).size.width == 16


def test_the_formats_cannot_be_mixed(tmp_path):
    write(tmp_path / "a.tx", tag("template", obj()))
    with pytest.raises(NotImplementedError):
        parse_object(tmp_path, template="a.tx")


def test_a_templates_tile_is_misnumbered_inside_a_group(tmp_path):
    for name in "ab":
        write(tmp_path / f"{name}.tsx", tileset(name=name, image=None, tilecount=4, columns=2))
    write(tmp_path / "b.tx", tag("template", tag("tileset", firstgid=1, source="b.tsx"), obj(gid=1)))
    links = tag("tileset", firstgid=1, source="a.tsx"), tag("tileset", firstgid=5, source="b.tsx")
    things = objects(obj(template="b.tx"), id=1, name="things")
    plain, group = parse_tmx(tmp_path, *links, things, tag("group", things, id=2, name="group")).layers
    assert (plain.tiled_objects[0].gid, group.layers[0].tiled_objects[0].gid) == (5, 1)


def test_a_templates_class_beats_its_instances_type(tmp_path):
    write(tmp_path / "a.tj", json.dumps({"object": {"class": "Door"}}))
    assert parse_object(tmp_path, template="a.tj", type="Gate").class_ == "Door"


def test_a_tile_object_without_a_size_has_none(tmp_path):
    sheet = tileset(image=None, tilecount=4, columns=2)
    (things,) = parse_tmx(tmp_path, sheet, objects(obj(gid=1), id=1, name="things")).layers
    assert things.tiled_objects[0].size == (0, 0)


def test_old_properties_lose_their_types():
    parsed = parse_object(properties={"glow": "#ff102030"}, propertytypes={"glow": "color"})
    assert parsed.properties == {"glow": "#ff102030"}


def test_old_tiles_lose_their_properties():
    old = TILESET | {"tiles": {"0": {}}, "tileproperties": {"0": {"worth": 5}}}
    assert tileset_parser.parse(old, 1, "utf-8").tiles[0].properties is None


def test_an_old_image_layers_x_and_y_are_ignored():
    parsed = layer_parser.parse(LAYER | {"type": "imagelayer", "image": "a.png", "x": 5, "y": 7}, "utf-8")
    assert parsed.offset == parsed.coordinates == (0, 0)


def test_an_embedded_image_is_taken_for_a_path():
    parsed = layer_parser.parse(LAYER | {"type": "imagelayer", "image": "data:;base64,AAAA"}, "utf-8")
    assert parsed.image == Path("data:;base64,AAAA")


@pytest.mark.parametrize(("kind", "value"), [("color", ""), ("color", "reddish"), ("int", "fast")])
def test_an_unset_or_unfit_value_stops_the_parser(kind, value):
    with pytest.raises((TypeError, ValueError)):
        parse_value(kind, value)


@pytest.mark.parametrize(
    ("kind", "value", "misread"),
    [
        ("file", "", Path()),
        ("object", 0, 0),
        ("int", 1.5, 2),
        ("list", [{"type": "int", "value": 4}], [{"type": "int", "value": 4}]),
    ],
)
def test_a_value_is_misread(kind, value, misread):
    assert parse_value(kind, value) == misread


def test_a_path_does_not_start_from_the_file_that_names_it(tmp_path):
    named = [{"name": "sound", "type": "file", "value": "ding.wav"}]
    write(tmp_path / "parts/a.tj", json.dumps({"object": {"properties": named}}))
    assert parse_object(tmp_path, template="parts/a.tj").properties == {"sound": Path("ding.wav")}


def test_a_text_without_words_is_refused():
    with pytest.raises(KeyError):
        parse_object(text={"wrap": True})


def test_a_capsule_and_an_objects_opacity_are_dropped():
    parsed = parse_object(capsule=True, opacity=0.5)
    assert type(parsed) is tiled_object.Rectangle
    assert not hasattr(parsed, "opacity")
