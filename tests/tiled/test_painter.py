"""The painter draws what Tiled draws."""

from pathlib import Path

import pytest
from PIL import Image

from arcadegames.tiled import paint, read_map, stamp
from tests.support.tiled import (
    FLIP_X,
    FLIP_Y,
    SHEET,
    differing_pixels,
    layer,
    obj,
    objects,
    rasterize,
    read,
    tag,
    tileset,
    write_map,
    write_noise,
)
from tests.support.tools import need

SHIPPED = sorted((Path(__file__).parents[2] / "maps").rglob("*.tmx"))
EXAMPLES = Path("/usr/share/doc/tiled/examples")

EVERY_FLIP = [number % 2 + 1 | number // 2 << 29 for number in range(16)]
GLASS = tileset(image="glass.png")
SKY = tag("image", source="glass.png")
ALIGNMENTS = [
    "topleft",
    "top",
    "topright",
    "left",
    "center",
    "right",
    "bottomleft",
    "bottom",
    "bottomright",
    "unspecified",
]
COLLECTION = tileset(
    tag("tile", tag("image", source="tall.png"), id=0),
    tag("tile", tag("image", source="glass.png"), id=7),
    image=None,
)
SCENES = {
    "flips": [SHEET, layer(EVERY_FLIP)],
    "flips of narrow tiles": [tileset(image="tall.png", tilewidth=13, tileheight=20), layer(EVERY_FLIP)],
    "margin and spacing": [
        tileset(image="tall.png", tilewidth=7, tileheight=9, margin=3, spacing=1),
        layer(range(7)),
    ],
    "tile offset": [
        tileset(tag("tileoffset", x=3, y=-2)),
        layer(EVERY_FLIP),
        objects(obj(gid=3, width=32, height=8)),
    ],
    "collection": [COLLECTION, layer([0] * 8 + [1, 0, 8]), objects(obj(gid=8))],
    "transparent colour": [
        tileset(tag("image", source="keyed.png", trans="ff00ff"), image=None),
        layer([1, 2]),
    ],
    "offsets": [
        SHEET,
        # Were both to stick out on one side, Tiled 1.8 and 1.11 would pad their pictures differently.
        tag(
            "group",
            layer(EVERY_FLIP, offsetx=2.25),
            tag("imagelayer", SKY, offsetx=7, offsety=-8),
            offsetx=-5,
            offsety=3,
        ),
    ],
    "hidden": [
        SHEET,
        layer([1], opacity=0),
        tag("group", layer([2]), visible=0),
        objects(obj(gid=1, visible=0)),
    ],
    "nested tints and opacities": [
        GLASS,
        layer(EVERY_FLIP),
        tag(
            "group",
            layer([3, 4], tintcolor="#c08040c0", opacity=0.5),
            objects(obj(gid=1)),
            tag("imagelayer", SKY, offsetx=30, offsety=30),
            tintcolor="#c0ff80",
            opacity=0.7,
        ),
    ],
    "draw order": [
        SHEET,
        objects(obj(gid=1, y=24), obj(gid=2, x=20, y=20)),
        objects(obj(gid=1, y=54), obj(gid=2, x=20, y=50), draworder="index"),
    ],
    "scaled and flipped objects": [
        SHEET,
        objects(
            obj(gid=1 | FLIP_X, x=0, width=24, height=30),
            obj(gid=2 | FLIP_Y, x=30.5, y=20.5, width=8, height=8),
            obj(gid=3, x=-20.3, y=90.6, width=130.4, height=50.3),
        ),
    ],
    "turned objects": [
        SHEET,
        objects(
            obj(gid=1, x=0, y=0, width=23, rotation=90),
            obj(gid=2, x=48, y=48, rotation=45),
            obj(gid=3, rotation=180),
        ),
    ],
    "alignments": [
        *(tileset(firstgid=4 * index + 1, objectalignment=name) for index, name in enumerate(ALIGNMENTS)),
        objects(
            *(
                obj(gid=4 * index + 1, x=10 + index % 3 * 20, y=8 + index // 3 * 16, width=8, height=4)
                for index in range(10)
            )
        ),
    ],
    "first frame": [
        tileset(tag("tile", tag("animation", tag("frame", tileid=2, duration=9)), id=0)),
        layer([1]),
    ],
}


@pytest.fixture
def folder(tmp_path):
    write_noise(tmp_path / "glass.png", mode="RGBA")
    write_noise(tmp_path / "tall.png", (26, 40))
    keyed = write_noise(tmp_path / "keyed.png")
    keyed.paste("#ff00ff", (4, 4, 24, 9))
    keyed.save(tmp_path / "keyed.png")
    return tmp_path


def assert_matches_tiled(path, scratch, strays=0):
    tiled_map = read_map(path)
    assert tiled_map.faults == ()
    without_text = paint(tiled_map, skip=lambda each: each.text is not None)
    assert differing_pixels(without_text, rasterize(path, scratch)) <= strays


@pytest.mark.parametrize("scene", SCENES)
def test_a_scene_matches_tiled(folder, scene):
    assert_matches_tiled(write_map(folder, *SCENES[scene]), folder)


@pytest.mark.parametrize("order", ["right-down", "right-up", "left-down", "left-up"])
def test_oversized_tiles_overlap_in_the_render_order(folder, order):
    wide = tileset(image="tall.png", tilewidth=26, tileheight=20)
    assert_matches_tiled(write_map(folder, wide, layer(EVERY_FLIP), renderorder=order), folder)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_map_matches_tiled(path, tmp_path):
    # Qt rounds a few pixels otherwise, on the edge of a slanted object or under many clear layers.
    assert_matches_tiled(path, tmp_path, strays=20)


def test_the_orthogonal_examples_that_debian_installs_match_tiled(tmp_path):
    need("tiled")
    paths = [path for path in EXAMPLES.rglob("*.tmx") if b'orientation="orthogonal"' in path.read_bytes()]
    if not paths:
        pytest.skip("Tiled's examples are not installed")
    for path in paths:
        assert_matches_tiled(path, tmp_path)


# Tiled 1.8 cannot draw the rest, so the pictures are spelt out.


def test_an_image_layer_repeats(tmp_path):
    small = write_noise(tmp_path / "small.png", (5, 7))
    image = tag("image", source="small.png")
    across = paint(read(tmp_path, tag("imagelayer", image, repeatx=1, offsetx=13, offsety=2)))
    both = paint(read(tmp_path, tag("imagelayer", image, repeatx=1, repeaty=1, offsetx=-2, offsety=9)))
    assert (across.getbbox(), both.getchannel("A").getextrema()) == ((0, 2, 64, 9), (255, 255))
    assert across.crop((3, 2, 8, 9)) == both.crop((58, 51, 63, 58)) == small


def test_a_tile_may_be_part_of_an_image(tmp_path):
    sheet = write_noise(tmp_path / "a.png")
    part = tileset(tag("tile", tag("image", source="a.png"), id=0, x=3, y=5, width=10, height=6), image=None)
    assert paint(read(tmp_path, part, layer([1]))).crop((0, 10, 10, 16)) == sheet.crop((3, 5, 13, 11))


@pytest.mark.parametrize(
    ("fillmode", "box"), [("stretch", (0, 0, 16, 16)), ("preserve-aspect-fit", (0, 4, 16, 12))]
)
def test_tiles_drawn_at_the_grid_size(tmp_path, fillmode, box):
    wide = tileset(tilewidth=32, tilerendersize="grid", fillmode=fillmode)
    assert paint(read(tmp_path, wide, layer([1]))).getbbox() == box
    assert paint(read(tmp_path, wide, objects(obj(gid=1, x=0, y=16, width=16, height=16)))).getbbox() == box


def test_an_objects_opacity_multiplies_its_layers(tmp_path):
    faint = read(tmp_path, SHEET, objects(obj(gid=1, opacity=0.5), opacity=0.4))
    assert paint(faint).getpixel((20, 20))[3] == 51


def test_16_bit_grey_keeps_its_shade(tmp_path):
    Image.new("I;16", (4, 4), 257 * 100).save(tmp_path / "grey.png")
    assert paint(read(tmp_path, tag("imagelayer", tag("image", source="grey.png")))).getpixel((0, 0)) == (
        100,
        100,
        100,
        255,
    )


def test_skipped_objects_are_left_out(tmp_path):
    tiled_map = read(tmp_path, SHEET, objects(obj(gid=1, type="Wall"), obj(gid=1, x=40)))
    assert paint(tiled_map, lambda each: each.class_name == "Wall").getbbox() == (40, 16, 56, 32)


def test_a_stamp_is_the_objects_picture_even_if_hidden(tmp_path):
    placed = {"gid": 2 | FLIP_X, "width": 32, "height": 8, "rotation": 90}
    shown = paint(read(tmp_path, SHEET, objects(obj(**placed))))
    hidden, shape = read(tmp_path, SHEET, objects(obj(**placed, visible=0), obj(), opacity=0)).objects
    assert stamp(hidden).box == shown.getbbox() == (16, 32, 24, 64)
    assert stamp(hidden).frames == (shown.crop(shown.getbbox()),)
    assert stamp(shape) is None
