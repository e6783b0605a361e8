"""What has no effect in the game is told in a note, and every named file is listed."""

import json

import pytest

from arcadegames.tiled import read_map
from tests.support.tiled import (
    SHEET,
    layer,
    obj,
    objects,
    prop,
    read,
    summary,
    tag,
    tileset,
    write,
    write_noise,
)


def notes(tiled_map):
    assert tiled_map.faults == ()
    assert all(note.help for note in tiled_map.notes)
    return [summary(note) for note in tiled_map.notes]


def test_objects_that_share_an_id_are_one_note(tmp_path):
    tiled_map = read(
        tmp_path, objects(obj(id=4), obj(id=5), obj(id=None)), objects(obj(id=4), obj(id=4), obj(id=None))
    )
    assert notes(tiled_map) == [
        ("duplicate-id", "map.tmx", 8, "3 objects have the id 4; the first is on line 3")
    ]
    assert (tiled_map.notes[0].object_id, len(tiled_map.objects)) == (4, 6)


def test_a_parallax_factor_is_ignored(tmp_path):
    setting = {"parallaxy": 0.5}
    message = 'the layer "far" has the parallax factor (1, 0.5), which is ignored'
    group = tag("group", layer([1]), layer([2]), name="far", **setting)
    assert notes(read(tmp_path, SHEET, group)) == [("ignored-setting", "map.tmx", 3, message)]
    layers = [{"type": "imagelayer", "name": "far", **setting}]
    text = json.dumps({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": layers})
    assert notes(read_map(write(tmp_path / "map.tmj", text))) == [("ignored-setting", "map.tmj", 1, message)]


@pytest.mark.parametrize("setting", [{"parallaxx": 1, "mode": "multiply"}, {"parallaxx": 2, "visible": 0}])
def test_a_setting_that_changes_nothing_in_tiled_has_no_note(tmp_path, setting):
    assert notes(read(tmp_path, layer([], **setting))) == []


def test_collision_shapes_on_an_isometric_grid(tmp_path):
    sheet = tileset(tag("grid", orientation="isometric"), tag("tile", objects(obj()), id=0))
    assert [note[:3] for note in notes(read(tmp_path, sheet))] == [("ignored-setting", "map.tmx", 4)]


def test_each_named_file_is_a_reference_from_its_first_place(tmp_path):
    write_noise(tmp_path / "art/a.png")
    write(tmp_path / "sets/a.tsx", tileset(prop("licence", "a.txt", "file"), image="../art/a.png"))
    link = tag("tileset", source="sets/a.tsx")
    write(tmp_path / "a.tx", tag("template", link, obj(prop("sheet", "../outside.png", "file"), gid=1)))
    things = objects(obj(template="a.tx"), obj(template="a.tx"), obj(template="gone.tx"))
    for _ in ("afresh", "kept"):
        references = read(tmp_path, things).references
        assert len(references) == 6
        assert {path: (source.file.name, source.line) for path, source in references.items()} == {
            tmp_path / "a.tx": ("map.tmx", 3),
            tmp_path / "gone.tx": ("map.tmx", 5),
            tmp_path / "sets/a.tsx": ("a.tx", 2),
            tmp_path.parent / "outside.png": ("a.tx", 5),
            tmp_path / "art/a.png": ("a.tsx", 2),
            tmp_path / "sets/a.txt": ("a.tsx", 4),
        }


def test_an_absolute_path_in_a_tilesets_properties_is_a_reference_and_no_fault(tmp_path):
    elsewhere = write(tmp_path / "a.txt", "")
    tiled_map = read(tmp_path, tileset(prop("licence", elsewhere, "file")))
    assert (notes(tiled_map), elsewhere in dict(tiled_map.references)) == ([], True)
