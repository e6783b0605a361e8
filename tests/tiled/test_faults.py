"""One mistake gives one fault, at its file and line."""

import pickle
import zlib

import pytest
from PIL import Image

from arcadegames.tiled import MapError, Source, find_file, open_image, paint, paint_for_play, read_map
from tests.support.tiled import (
    FLIP_X,
    SHEET,
    layer,
    obj,
    objects,
    painted_cells,
    prop,
    read,
    refusal,
    summary,
    tag,
    tileset,
    write,
    write_map,
    write_noise,
)

LFS_POINTER = b"version https://git-lfs.github.com/spec/v1\nsize 9\n"
JSON_MAP = """{ "height":2, "width":2, "tilewidth":16, "tileheight":16,
 "layers":[
  {"type":"tilelayer", "name":"a {brace} and a \\"quote", "data":[1, 0, 0, 0]},
  {"type":"objectgroup", "objects":[
    {"id":7, "x":1,
     "template":"a.tx"}]}],
 "orientation":"orthogonal",
 "tilesets":[{"firstgid":1,
   "source":"sheet.tsx"}]
}"""


def only_fault(tiled_map):
    (fault,) = tiled_map.faults
    assert fault.help
    return summary(fault)


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        (b" \n", 1, "the file is empty"),
        (b"<map>\n<layer>\n</map>", 3, "the XML is broken: mismatched tag"),
        (b"<map>\n<layer na", 2, "the file is cut short"),
        (b'{\n"layers": [\n', 2, "the file is cut short"),
        (b'{\n"a": 1\n"b": 2}', 3, "the JSON is broken: expecting ',' delimiter"),
        (
            b"<map>\n\n<<<<<<< HEAD\n=======\n>>>>>>> b\n</map>",
            3,
            "the file has an unresolved merge conflict",
        ),
        (b"{\r\n<<<<<<< HEAD\r\n=======\r\n}", 2, "the file has an unresolved merge conflict"),
        (b"<map>\n<layer name='caf\xe9'/></map>", 2, "the file is not UTF-8 text"),
        (b"<tileset/>", 1, '"map.tmx" is a tileset, not a Tiled map'),
        (b"// map\n{}", 1, 'the file starts with "// map", so it is not Tiled\'s XML or JSON'),
        (b"<html><body/></html>", 1, '"map.tmx" is not a Tiled map'),
        (b"\x89PNG\r\n", 1, "the file is not UTF-8 text"),
        (b"{'width': 4}", 1, "the JSON is broken: expecting property name enclosed in double quotes"),
        (b"<<<<<<< HEAD\n<map/>\n=======\n>>>>>>> b", 1, "the file has an unresolved merge conflict"),
        ("<map>".encode("utf-16"), 1, "the file is cut short"),
        (LFS_POINTER, 1, "the file is a Git LFS pointer"),
        (b"[1, 2]", 1, '"map.tmx" is not a Tiled map'),
        (b'\n<map width="4"/>', 2, 'the map has no "height"'),
        (b'<map width="wide"/>', 1, 'the "width" of the map must be a whole number, 0 or more, not "wide"'),
    ],
)
def test_an_unreadable_file(tmp_path, content, line, message):
    (tmp_path / "map.tmx").write_bytes(content)
    assert summary(refusal(tmp_path / "map.tmx")) == ("unreadable", "map.tmx", line, message)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ('encoding="csv">1,2,3,', 'the layer "a" has data for 3 cells, but its size is 16 cells'),
        ('encoding="csv">' + "1," * 15 + "x", 'the data of the layer "a" is damaged or cut short'),
        (
            'encoding="base64" compression="zlib">eJxjYKA=',
            'the data of the layer "a" is damaged or cut short',
        ),
        (
            'encoding="base64" compression="lz4">AAAA',
            'the layer "a" is stored as "base64 lz4", which Tiled cannot read',
        ),
    ],
)
def test_damaged_layer_data(tmp_path, data, message):
    path = write_map(tmp_path, SHEET, f'<layer name="a"><data {data}</data></layer>')
    assert summary(refusal(path)) == ("unreadable", "map.tmx", 3, message)


def test_every_damaged_layer_is_reported_and_the_error_pickles(tmp_path):
    with pytest.raises(MapError) as caught:
        read(tmp_path, layer([1] * 17), layer([], offsetx="nan"))
    assert [fault.source.line for fault in caught.value.faults] == [2, 5]
    assert pickle.loads(pickle.dumps(caught.value)).faults == caught.value.faults


@pytest.mark.parametrize(
    ("name", "content", "problem", "help"),
    [
        ("a.png", LFS_POINTER, "a Git LFS pointer", "git lfs pull"),
        ("a.aseprite", bytes(4) + b"\xe0\xa5" + bytes(122), "not a PNG", "export it as a PNG"),
        ("a.svg", b"<svg/>", "not a PNG", "export it as a PNG"),
    ],
    ids=["lfs", "aseprite", "svg"],
)
def test_an_image_that_is_something_else(tmp_path, name, content, problem, help):
    (tmp_path / name).write_bytes(content)
    (fault,) = read(tmp_path, tileset(image=name)).faults
    assert fault.message.startswith(f'the image "{name}" is {problem}')
    assert help in fault.help


def test_an_image_that_two_tilesets_lack_is_one_fault(tmp_path):
    for name in "ab":
        write(tmp_path / f"{name}.tsx", tileset(image="gone.png"))
    tiled_map = read(tmp_path, tag("tileset", source="a.tsx"), tag("tileset", firstgid=9, source="b.tsx"))
    assert only_fault(tiled_map)[:2] == ("missing-file", "a.tsx")


def test_a_missing_map(tmp_path):
    assert summary(refusal(tmp_path / "a.tmx")) == (
        "missing-file",
        "a.tmx",
        1,
        'the map "a.tmx" was not found',
    )


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal"])
def test_another_orientation_says_which_setting_to_change(tmp_path, orientation):
    fault = refusal(write(tmp_path / "map.tmj", JSON_MAP.replace("orthogonal", orientation)))
    assert (fault.rule, fault.source.line) == ("not-orthogonal", 7)
    assert orientation in fault.message
    assert "set Orientation to Orthogonal" in fault.help


def test_faults_in_json_have_their_lines(tmp_path):
    tiled_map = read_map(write(tmp_path / "map.tmj", JSON_MAP))
    assert [summary(fault) for fault in tiled_map.faults] == [
        ("missing-file", "map.tmj", 9, 'the tileset "sheet.tsx" was not found'),
        ("missing-file", "map.tmj", 6, 'the template "a.tx" was not found'),
    ]
    assert tiled_map.files == {tmp_path / name for name in ("map.tmj", "sheet.tsx", "a.tx")}
    write(tmp_path / "a.tx", tag("template", obj()))
    assert read_map(tmp_path / "map.tmj").objects[0].source.line == 5


def test_a_lost_tileset_gives_no_unknown_tiles(tmp_path):
    link = tag("tileset", firstgid=1, source="gone.tsx")
    write(tmp_path / "a.tx", tag("template", link, obj(gid=1)))
    tiled_map = read(tmp_path, link, layer([1, 2, 99]), objects(obj(gid=5), obj(template="a.tx")))
    assert only_fault(tiled_map) == ("missing-file", "map.tmx", 2, 'the tileset "gone.tsx" was not found')
    assert tiled_map.incomplete


def test_a_broken_tileset_is_reported_in_its_own_file(tmp_path):
    write(tmp_path / "bad.tsx", "<tileset>\n<image</tileset>")
    tiled_map = read(tmp_path, tag("tileset", source="bad.tsx"), layer([1]))
    assert only_fault(tiled_map)[:3] == ("unreadable", "bad.tsx", 2)
    assert tiled_map.incomplete


@pytest.mark.parametrize(
    "content", [None, "<template>", "<template/>", tag("template", obj(template="a.tx"))]
)
def test_a_lost_template_is_one_fault_however_often_it_is_used(tmp_path, content):
    if content:
        write(tmp_path / "a.tx", content)
    tiled_map = read(tmp_path, objects(*[obj(template="a.tx")] * 20, obj(name="kept")))
    assert only_fault(tiled_map)[:2] == (("unreadable", "a.tx") if content else ("missing-file", "map.tmx"))
    assert ([each.name for each in tiled_map.objects], tiled_map.incomplete) == (["kept"], True)


def test_a_template_that_is_too_large_is_one_fault_in_its_own_file(tmp_path):
    write(tmp_path / "a.tx", tag("template", SHEET, obj(gid=1, width=9000)))
    tiled_map = read(tmp_path, objects(*[obj(template="a.tx")] * 20, obj(template="a.tx", width=9)))
    assert only_fault(tiled_map)[:3] == ("too-large", "a.tx", 3)
    assert [each.width for each in tiled_map.objects] == [9]


def test_an_unknown_tile_is_one_fault_however_often_it_is_painted(tmp_path):
    tiled_map = read(tmp_path, SHEET, layer([1, 0, 0, 0, 0, 0, 9, 9, 9 | FLIP_X]), layer([9]))
    message = 'cell (2, 1) of the layer "ground" has tile 9, which is in no tileset'
    assert only_fault(tiled_map) == ("unknown-tile", "map.tmx", 3, message)
    assert not tiled_map.incomplete


def test_many_unknown_tiles_are_one_mistake(tmp_path):
    assert only_fault(read(tmp_path, layer(range(16))))[3].endswith("nor are several other tiles")


def test_an_object_with_an_unknown_tile_may_have_lost_its_class(tmp_path):
    tiled_map = read(tmp_path, SHEET, objects(obj(id=7, gid=5)))
    assert only_fault(tiled_map) == (
        "unknown-tile",
        "map.tmx",
        4,
        "the object has tile 5, which is in no tileset",
    )
    assert (tiled_map.faults[0].object_id, tiled_map.incomplete) == (7, True)


@pytest.mark.parametrize(
    "written",
    [obj(x="nan"), obj(y="1e300"), obj(width=-4), obj(rotation="inf"), obj('<polygon points="0,0 8"/>')],
)
def test_absurd_geometry_loses_only_that_object(tmp_path, written):
    tiled_map = read(tmp_path, objects(written, obj(id=2)))
    assert only_fault(tiled_map)[:3] == ("bad-value", "map.tmx", 3)
    assert (tiled_map.faults[0].object_id, [each.id for each in tiled_map.objects]) == (1, [2])
    assert tiled_map.incomplete


def test_a_missing_image_keeps_its_tiles_properties(tmp_path):
    write(tmp_path / "a.tsx", tileset(tag("tile", prop("solid", 1), id=0), image="gone.png"))
    tiled_map = read(
        tmp_path,
        tag("tileset", source="a.tsx"),
        layer([1, 2]),
        tag("imagelayer", tag("image", source="gone.png")),
    )
    assert only_fault(tiled_map) == ("missing-file", "a.tsx", 2, 'the image "gone.png" was not found')
    assert (
        sum(bool(tile.properties) for _, _, tile in painted_cells(tiled_map)),
        tiled_map.incomplete,
        paint(tiled_map).getbbox(),
    ) == (
        1,
        False,
        None,
    )


def test_the_wrong_letter_case_names_the_real_file_and_still_loads(tmp_path):
    write_noise(tmp_path / "Art/Rock.png")
    tiled_map = read(tmp_path, tileset(image="art/rock.png"), layer([1]))
    message = 'the image "art/rock.png" is spelt "Art/Rock.png" on disk'
    assert only_fault(tiled_map) == ("missing-file", "map.tmx", 3, message)
    assert paint(tiled_map).getbbox() == (0, 0, 16, 16)


def test_an_absolute_path_is_a_warning_if_found_and_an_error_if_not(tmp_path):
    assert only_fault(read(tmp_path, tileset(image=tmp_path / "sheet.png")))[:3] == (
        "absolute-path",
        "map.tmx",
        3,
    )
    assert only_fault(read(tmp_path, prop("sheet", tmp_path / "sheet.png", "file")))[0] == "absolute-path"
    message = 'the image "C:\\art\\a.png" was not found; its path is absolute'
    assert only_fault(read(tmp_path, tileset(image="C:\\art\\a.png"))) == (
        "missing-file",
        "map.tmx",
        3,
        message,
    )


def test_a_shrunken_image_gives_no_unknown_tiles(tmp_path):
    sheet = tileset(tag("image", source="sheet.png", width=64, height=32), image=None)
    message = 'the image "sheet.png" is 32×32 px, but the tileset was made for 64×32'
    assert only_fault(read(tmp_path, sheet, layer([8]))) == ("image-size", "map.tmx", 3, message)


@pytest.mark.parametrize(
    "damage",
    [lambda png: png[:-900], lambda png: png[:900] + b"oops" + png[904:], lambda png: b""],
    ids=["cut", "changed", "empty"],
)
def test_an_image_damaged_since_the_last_reading(tmp_path, damage):
    image = tmp_path / "sky.png"
    write_noise(image, (300, 300))
    path = write_map(tmp_path, tag("imagelayer", tag("image", source="sky.png")))
    before = read_map(path)
    write_noise(image, (301, 300))
    image.write_bytes(damage(image.read_bytes()))
    assert before.faults == ()
    assert only_fault(read_map(path))[:3] == ("unreadable", "map.tmx", 3)
    assert paint(before).getbbox() is None
    with pytest.raises(MapError):
        open_image(image)


def test_the_painter_survives_damage_that_checksums_miss(tmp_path):
    write_noise(tmp_path / "a.png", (300, 300))
    png, chunk = (tmp_path / "a.png").read_bytes(), b"IDAT" + bytes(9)
    (tmp_path / "a.png").write_bytes(
        png[:33] + (9).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) + png[-12:]
    )
    tiled_map = read(tmp_path, tileset(image="a.png"), layer([1]))
    assert paint(tiled_map).getbbox() is paint_for_play(tiled_map).backdrop.getbbox() is None


def test_a_tileset_is_read_afresh_when_it_or_its_image_changes(tmp_path):
    path = write_map(tmp_path, SHEET, objects(obj(gid=1)))
    assert read_map(path).files == read_map(path).files == set(tmp_path.iterdir())
    write(tmp_path / "sheet.tsx", tileset(tag("tile", id=0, type="Coin")))
    assert read_map(path).objects[0].class_name == "Coin"
    (tmp_path / "sheet.png").unlink()
    assert only_fault(read_map(path)) == only_fault(read_map(path))


def test_three_mistakes_give_three_faults(tmp_path):
    sky = tag("imagelayer", tag("image", source="gone.png"))
    tiled_map = read(tmp_path, SHEET, sky, layer([7], prop("foreground", "ture")))
    assert sorted(fault.rule for fault in tiled_map.faults) == ["bad-value", "missing-file", "unknown-tile"]


def test_finding_and_opening_a_file_that_a_property_names(tmp_path):
    Image.new("L", (3, 4), 9).save(tmp_path / "Hero.png")
    source = Source(tmp_path / "map.tmx", 5)
    assert find_file(tmp_path / "Hero.png", source, "sheet") is None
    assert (
        find_file(tmp_path / "hero.png", source, "sheet").message
        == 'the sheet "hero.png" is spelt "Hero.png" on disk'
    )
    assert find_file(tmp_path / ("long" * 99), source, "sheet").source == source
    open_image(tmp_path / "Hero.png").paste("red", (0, 0, 3, 4))
    assert open_image(tmp_path / "Hero.png").getpixel((0, 0)) == (9, 9, 9, 255)
