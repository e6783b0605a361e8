"""Images that are embedded, or stored with few or many bits, and the frames of a tile object."""

import base64
import io
import json
import struct
import zlib

import pytest
from PIL import Image, ImageOps

from arcadegames import limits
from arcadegames.tiled import open_image, paint, read_map, tile_frames
from tests.support.tiled import (
    FLIP_DIAGONAL,
    FLIP_X,
    SHEET,
    differing_pixels,
    layer,
    obj,
    objects,
    rasterize,
    read,
    summary,
    tag,
    tileset,
    write,
    write_map,
    write_noise,
)


def encoded(image):
    image.save(stream := io.BytesIO(), "PNG")
    return base64.b64encode(stream.getvalue()).decode()


def embedded(text):
    return tag("image", tag("data", text, encoding="base64"), format="png")


def everywhere(image):
    """The image as a sheet, as a tile of a collection and as an image layer."""
    return (
        tileset(image, image=None),
        tileset(tag("tile", image, id=0), image=None, firstgid=5),
        tag("imagelayer", image, offsetx=32),
        layer([4, 1, *[0] * 10, 5]),
    )


def test_an_embedded_image_is_drawn_as_its_file_would_be(tmp_path):
    text = encoded(write_noise(tmp_path / "a.png"))
    from_file = paint(read(tmp_path, *everywhere(tag("image", source="a.png"))))
    tiled_map = read(tmp_path, *everywhere(embedded(text)))
    assert (paint(tiled_map), tiled_map.faults, tiled_map.references) == (from_file, (), {})


def test_json_embeds_an_image_as_a_data_uri(tmp_path):
    image = write_noise(tmp_path / "a.png")
    layers = [{"type": "imagelayer", "image": f"data:image/png;base64,{encoded(image)}"}]
    text = json.dumps({"width": 1, "height": 1, "tilewidth": 32, "tileheight": 32, "layers": layers})
    assert paint(read_map(write(tmp_path / "map.tmj", text))) == image


@pytest.mark.parametrize(
    ("text", "rule", "problem"),
    [
        (encoded(Image.new("1", (8193, 1))), "too-large", "over the limit of 8,192 px a side"),
        (encoded(Image.new("L", (16, 16)))[:60], "unreadable", "damaged or cut short"),
        ("é", "unreadable", "damaged or cut short"),
        (" ", "unreadable", "not a PNG, JPEG, GIF, BMP or WebP file"),
    ],
    ids=["wide", "cut", "junk", "empty"],
)
def test_a_bad_embedded_image_is_one_fault_at_its_line(tmp_path, text, rule, problem):
    (fault,) = read(tmp_path, tileset(embedded(text), image=None), layer([1])).faults
    assert summary(fault) == (rule, "map.tmx", 3, f"the embedded image is {problem}")


def test_embedded_images_have_a_limit_in_all(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EMBEDDED_PIXELS", 250)
    images = (embedded(encoded(Image.new("L", (10, 10), shade))) for shade in range(5))
    tiled_map = read(tmp_path, *(tag("imagelayer", image) for image in images))
    assert [fault.rule for fault in tiled_map.faults] == ["too-large"]
    assert [bool(each.image) for each in tiled_map.layers] == [True, True, False, False, False]


def write_png(path, depth, pixels, clear):
    """One row of grey or RGB pixels, given as tuples, with the colour `clear` transparent."""

    def chunk(kind, content):
        return len(content).to_bytes(4) + kind + content + zlib.crc32(kind + content).to_bytes(4)

    bits = "".join(f"{level:0{depth}b}" for pixel in pixels for level in pixel)
    header = struct.pack(">IIBBBBB", len(pixels), 1, depth, 0 if len(clear) == 1 else 2, 0, 0, 0)
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", header)
        + chunk(b"tRNS", struct.pack(f">{len(clear)}H", *clear))
        + chunk(b"IDAT", zlib.compress(b"\0" + int(bits, 2).to_bytes(len(bits) // 8)))
        + chunk(b"IEND", b"")
    )


@pytest.mark.parametrize(
    ("depth", "channels", "clear", "kept"),
    [
        (1, 1, 0, 1),
        (1, 1, 1, 0),
        (2, 1, 1, 2),
        (2, 1, 3, 0),
        (4, 1, 5, 15),
        (8, 1, 5, 85),
        (16, 1, 13107, 52428),
        (16, 3, 13107, 52428),
    ],
)
def test_a_transparent_colour_holds_at_any_depth(tmp_path, depth, channels, clear, kept):
    write_png(tmp_path / "a.png", depth, [(clear,) * channels, (kept,) * channels] * 4, (clear,) * channels)
    image, shade = open_image(tmp_path / "a.png"), kept * 255 // (2**depth - 1)
    assert (image.getpixel((0, 0))[3], image.getpixel((1, 0))) == (0, (shade, shade, shade, 255))


def test_embedded_and_low_bit_images_match_tiled(tmp_path):
    write_png(tmp_path / "grey.png", 2, [(0,), (1,), (2,), (3,)], (1,))
    # Tiled 1.8 draws an embedded image only in a collection.
    _, collection, _, _ = everywhere(embedded(encoded(write_noise(tmp_path / "a.png"))))
    path = write_map(
        tmp_path, collection, layer([0] * 12 + [5]), tag("imagelayer", tag("image", source="grey.png"))
    )
    assert differing_pixels(paint(read_map(path)), rasterize(path, tmp_path)) == 0


def test_a_tile_objects_frames_are_flipped_and_tinted_but_not_placed(tmp_path):
    sheet = write_noise(tmp_path / "a.png")
    walk = tag("animation", tag("frame", tileid=1, duration=80), tag("frame", tileid=2, duration=120))
    tiles = tileset(
        tag("tileoffset", x=3, y=3), tag("tile", walk, id=0), image="a.png", objectalignment="center"
    )
    placed = obj(gid=1 | FLIP_X, width=50, height=9, rotation=30, visible=0)
    found = tile_frames(read(tmp_path, tiles, objects(placed, tintcolor="#ff0000")).objects[0])
    assert (found.box, found.ends, found.frame_at(0.1)) == ((0, 0, 16, 16), (80, 200), 1)
    for frame, box in zip(found.frames, [(16, 0, 32, 16), (0, 16, 16, 32)], strict=True):
        assert frame.getchannel("R") == ImageOps.mirror(sheet.crop(box)).getchannel("R")
        assert frame.getchannel("G").getbbox() is None


def test_a_still_tile_has_one_frame_and_a_shape_has_none(tmp_path):
    sheet = write_noise(tmp_path / "a.png", (8, 16))
    narrow = tileset(image="a.png", tilewidth=8, firstgid=5)
    still, shape = read(tmp_path, SHEET, narrow, objects(obj(gid=5 | FLIP_DIAGONAL), obj())).objects
    found = tile_frames(still)
    assert (found.box, found.ends, tile_frames(shape)) == ((0, 0, 16, 8), (), None)
    assert found.frames == (sheet.transpose(Image.Transpose.TRANSPOSE),)
