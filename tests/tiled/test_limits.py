"""Input past a limit is refused before the memory is taken."""

import base64
import json
import tracemalloc
import zlib

import pytest
from backports import zstd
from PIL import Image

from arcadegames.tiled import read_map
from tests.support.tiled import (
    SHEET,
    obj,
    objects,
    prop,
    read,
    refusal,
    tag,
    write,
    write_map,
)

MEGABYTE = 1 << 20


def too_large(path):
    fault = refusal(path)
    assert fault.rule == "too-large"
    return fault.message


def nested(depth):
    return "<group>" * depth + "</group>" * depth


def test_a_file_over_32_mb(tmp_path):
    with (tmp_path / "map.tmx").open("wb") as file:
        file.truncate(32 * MEGABYTE + 1)
    assert too_large(tmp_path / "map.tmx") == '"map.tmx" is over the limit of 32 MB'


def test_a_map_over_8192_px_a_side(tmp_path):
    assert read(tmp_path, width=512).width == 8192
    assert (
        too_large(write_map(tmp_path, width=513))
        == "the map is 8,208×64 px, over the limit of 8,192 px a side"
    )


def test_an_infinite_map_with_a_stray_tile(tmp_path):
    chunks = [tag("chunk", "1", x=x, y=0, width=1, height=1) for x in (0, 100_000)]
    assert "px a side" in too_large(
        write_map(tmp_path, SHEET, tag("layer", tag("data", *chunks)), infinite=1)
    )


def test_cells_are_counted_over_all_layers(tmp_path):
    unread = tag("layer", tag("data", "not even data"))
    path = write_map(tmp_path, unread, unread, width=2000, height=1001, tilewidth=1, tileheight=1)
    assert too_large(path) == "the map has over 4,000,000 cells, counting every tile layer"


@pytest.mark.parametrize(
    ("compression", "packer"),
    [
        ("zlib", lambda: zlib.compressobj(1)),
        ("gzip", lambda: zlib.compressobj(1, wbits=31)),
        ("zstd", zstd.ZstdCompressor),
    ],
)
def test_data_that_inflates_far_past_its_layer(tmp_path, compression, packer):
    stream = packer()
    packed = b"".join(stream.compress(bytes(MEGABYTE)) for _ in range(100)) + stream.flush()
    data = tag("data", base64.b64encode(packed).decode(), encoding="base64", compression=compression)
    path = write_map(tmp_path, tag("layer", data, name="a"))
    tracemalloc.start()
    try:
        assert too_large(path) == 'the data of the layer "a" unpacks to over 4,000,000 cells'
        assert tracemalloc.get_traced_memory()[1] < 50 * MEGABYTE
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("each", [5001, 50_000])
def test_over_10000_objects(tmp_path, each):
    path = write_map(tmp_path, *[objects(*[obj()] * each)] * 2)
    assert too_large(path) == "the map has over 10,000 objects"


def test_over_10000_layers(tmp_path):
    assert too_large(write_map(tmp_path, "<layer/>" * 10_001)) == "the map has over 10,000 layers"


def test_groups_over_32_deep(tmp_path):
    assert read(tmp_path, nested(32)).faults == ()
    for depth in (33, 50_000):
        assert "over 32 deep" in too_large(write_map(tmp_path, nested(depth)))
    assert "over 32 deep" in too_large(write(tmp_path / "map.tmj", '{"layers": [' * 50_000))


def test_an_entity_declaration(tmp_path):
    path = write(tmp_path / "map.tmx", '<!DOCTYPE map [\n<!ENTITY a "aaaa">]><map>&a;</map>')
    assert "XML entity" in too_large(path)


@pytest.mark.parametrize(
    "content",
    [
        lambda: "<map>" + "<a/>" * 250_001 + "</map>",
        lambda: tag("map", tag("polygon", points="0,0 " * 250_001)),
        lambda: json.dumps([{}] * 250_001),
    ],
)
def test_a_flood_of_tiny_parts(tmp_path, content):
    assert "over 250,000" in too_large(write(tmp_path / "map.tmx", content()))


def test_a_large_template_placed_many_times(tmp_path):
    write(tmp_path / "a.tx", tag("template", obj(*[prop(number, 1) for number in range(1000)])))
    assert "over 250,000" in too_large(write_map(tmp_path, objects(*[obj(template="a.tx")] * 300)))


def test_an_image_or_tile_object_over_8192_px_a_side_loses_only_itself(tmp_path):
    Image.new("1", (8193, 1)).save(tmp_path / "wide.png")
    wide = tag("imagelayer", tag("image", source="wide.png"))
    path = write_map(tmp_path, SHEET, wide, objects(obj(gid=1, width=8193)))
    assert sorted((fault.rule, fault.source.line) for fault in read_map(path).faults) == [
        ("too-large", 4),
        ("too-large", 7),
    ]
