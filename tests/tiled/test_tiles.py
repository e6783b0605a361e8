"""What a game needs to know of tiles and layers to make them solid, and where their points are drawn."""

import json
import math

import pytest
from PIL import Image

from arcadegames.tiled import Flip, Shape, map_position, paint, read_map
from tests.support.tiled import (
    FLIP_X,
    SHEET,
    export,
    layer,
    obj,
    objects,
    prop,
    read,
    summary,
    tag,
    tileset,
    write,
    write_map,
)

SPOTS = {(4, 4): (255, 0, 0, 255), (20, 4): (0, 255, 0, 255), (8, 12): (0, 0, 255, 255)}


def plain(properties):
    return {name: each.value for name, each in properties.items()}


def with_shapes(*shapes, **attributes):
    return tileset(tag("tile", objects(*shapes), id=1), **attributes)


def only_tile(tiled_map):
    (painted,) = tiled_map.painted(tiled_map.layers[0])
    return painted.tile


@pytest.mark.parametrize("form", ["xml", "json"])
def test_tiles_layers_and_objects_tell_what_is_set_round_them(tmp_path, form):
    shapes = objects(
        obj(prop("bouncy", "true", "bool"), x=1, y=2, width=4, height=6),
        obj(tag("polygon", points="0,0 8,0 0,4"), id=2, x=8, y=0, rotation=90),
    )
    sheet = tileset(prop("solid", "true", "bool"), tag("tile", shapes, id=1))
    inner = tag("group", layer([2], prop("a", "1")), objects(prop("a", "2"), obj()), name="inner")
    path = write_map(tmp_path, sheet, tag("group", prop("a", "3"), inner))
    tiled_map = read_map(path if form == "xml" else export(path, tmp_path / "map.tmj"))
    tile, ground = only_tile(tiled_map), tiled_map.layers[0]
    assert (plain(tile.tileset_properties), tile.properties) == ({"solid": True}, {})
    assert [(each.shape, each.outline, plain(each.properties)) for each in tile.shapes] == [
        (Shape.RECTANGLE, ((1, 2), (5, 2), (5, 8), (1, 8)), {"bouncy": True}),
        (Shape.POLYGON, ((8, 0), (8, 8), (4, 0)), {}),
    ]
    assert (ground.name, list(map(plain, ground.properties))) == ("ground", [{"a": "1"}, {}, {"a": "3"}])
    assert list(map(plain, tiled_map.objects[0].layer_properties)) == [{"a": "2"}, {}, {"a": "3"}]
    assert tiled_map.faults == tiled_map.notes == ()


def test_tiles_and_layers_know_where_they_are_written(tmp_path):
    write(tmp_path / "a.tsx", with_shapes(obj()))
    tiled_map = read(tmp_path, tag("tileset", source="a.tsx"), layer([1, 2]))
    bare, shaped = (each.tile for each in tiled_map.painted(tiled_map.layers[0]))
    places = bare.source, shaped.source, shaped.shapes[0].source, tiled_map.layers[0].source
    assert [(file.name, line) for file, line in places] == [
        ("a.tsx", 1),
        ("a.tsx", 3),
        ("a.tsx", 5),
        ("map.tmx", 3),
    ]


def test_a_collision_shape_may_come_from_a_template(tmp_path):
    write(tmp_path / "a.tj", json.dumps({"object": {"ellipse": True, "width": 4, "height": 2}}))
    tiled_map = read(tmp_path, with_shapes(obj(template="a.tj", x=1, y=1)), layer([2]))
    (shape,) = only_tile(tiled_map).shapes
    assert (shape.shape, shape.centre, tmp_path / "a.tj" in tiled_map.files) == (Shape.ELLIPSE, (3, 2), True)


@pytest.mark.parametrize("broken", [obj(x="nan"), obj(template="gone.tx")])
def test_a_broken_collision_shape_is_a_note_and_loses_only_itself(tmp_path, broken):
    write(tmp_path / "a.tsx", with_shapes(broken, obj(id=2)))
    for _ in ("afresh", "kept"):
        tiled_map = read(tmp_path, tag("tileset", source="a.tsx"), layer([2]))
        (note,) = tiled_map.notes
        assert summary(note)[:3] == ("ignored-setting", "a.tsx", 5)
        assert note.message.endswith("so a collision shape may be left out")
        assert [each.id for each in only_tile(tiled_map).shapes] == [2]
        assert (tiled_map.faults, tiled_map.incomplete) == ((), False)


def test_painted_cells_come_by_tile_and_flip_even_if_hidden(tmp_path):
    sheet = tileset(tag("tile", id=0, type="Wall"))
    tiled_map = read(
        tmp_path, sheet, layer([1, 2, 1 | FLIP_X, 0, 1], visible=0, offsety=2), objects(obj(gid=1))
    )
    cells, things = tiled_map.layers
    walls = tiled_map.painted(cells, lambda tile: tile.class_name == "Wall")
    assert [(each.flip, each.cells) for each in walls] == [
        (Flip.NONE, [(0, 2), (0, 18)]),
        (Flip.HORIZONTAL, [(32, 2)]),
    ]
    assert (len(tiled_map.painted(cells)), tiled_map.painted(things)) == (3, [])


def spotted(folder, **settings):
    """A tileset whose one 24×16 px tile has a 4 px spot of its own colour round each of SPOTS."""
    image = Image.new("RGBA", (24, 16))
    for (x, y), colour in SPOTS.items():
        image.paste(colour, (x - 2, y - 2, x + 2, y + 2))
    image.save(folder / "spots.png")
    return tileset(tag("tileoffset", x=3, y=-2), image="spots.png", tilewidth=24, **settings)


def assert_spots_are_drawn_at(picture, position_of):
    pixels = picture.load()
    for spot, colour in SPOTS.items():
        left, top = (round(each) - 8 for each in position_of(spot))
        near = [
            (x, y) for x in range(left, left + 16) for y in range(top, top + 16) if pixels[x, y] == colour
        ]
        centre = [sum(axis) / len(near) + 0.5 for axis in zip(*near, strict=True)]
        assert math.dist(centre, position_of(spot)) < 0.75


@pytest.mark.parametrize(
    "settings",
    [{}, {"tilerendersize": "grid"}, {"tilerendersize": "grid", "fillmode": "preserve-aspect-fit"}],
)
def test_a_point_of_a_painted_tile_is_where_the_painter_draws_it(tmp_path, settings):
    sheet = spotted(tmp_path, **settings)
    for flips in range(8):
        cells = layer([0] * 5 + [1 | flips << 29], offsetx=5, offsety=-3)
        tiled_map = read(tmp_path, sheet, cells, tilewidth=36, tileheight=40)
        (painted,) = tiled_map.painted(tiled_map.layers[0])
        assert painted.cells == [(41, 37)]
        assert_spots_are_drawn_at(
            paint(tiled_map), lambda spot, each=painted: map_position(each, spot, (41, 37))
        )
        x, y = map_position(painted, (4, 4))
        assert (x + 41, y + 37) == pytest.approx(map_position(painted, (4, 4), (41, 37)))


@pytest.mark.parametrize(
    ("settings", "rotation"),
    [
        ({}, 0),
        ({"objectalignment": "center"}, 30),
        ({"objectalignment": "top", "fillmode": "preserve-aspect-fit"}, -90),
    ],
)
def test_a_point_of_a_tile_object_is_where_the_painter_draws_it(tmp_path, settings, rotation):
    sheet = spotted(tmp_path, **settings)
    for flips in range(8):
        placed = obj(gid=1 | flips << 29, x=80, y=90, width=48, height=40, rotation=rotation)
        tiled_map = read(tmp_path, sheet, objects(placed, offsetx=7), width=12, height=12)
        (found,) = tiled_map.objects
        assert_spots_are_drawn_at(paint(tiled_map), lambda spot, each=found: map_position(each, spot))


def test_an_object_without_a_tile_has_no_tile_pixels(tmp_path):
    with pytest.raises(ValueError, match="no tile"):
        map_position(read(tmp_path, SHEET, objects(obj())).objects[0], (0, 0))
