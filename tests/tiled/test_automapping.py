"""Automapping's rule maps are told from levels, and its built-in tileset needs no file."""

from pathlib import Path

import pytest

from arcadegames.tiled import paint, rule_maps
from tests.support.tiled import SHEET, layer, read, summary, tag, write


def listed(folder, *names):
    return {path.relative_to(folder).as_posix() for path in rule_maps([folder / name for name in names])}


def test_a_rule_file_lists_maps_among_comments_and_filters(tmp_path):
    text = "\N{BYTE ORDER MARK}a.tmx\r\n# b.tmx\n// c.tmx\n\n[town*]\n  rules\\d e.tmj  \ngone.tmx\n"
    write(tmp_path / "rules.txt", text)
    found = listed(tmp_path, "a.tmx", "b.tmx", "c.tmx", "rules/d e.tmj", "rules/a.tmx", "town.tmx")
    assert found == {"a.tmx", "rules/d e.tmj"}


def test_nested_rule_files_start_from_their_own_folder_and_may_loop(tmp_path):
    write(tmp_path / "levels/rules.txt", "../auto/walls.TXT\ngone.txt\nnul\0.txt")
    write(tmp_path / "auto/walls.TXT", "corners.tmx\n../levels/rules.txt")
    assert listed(tmp_path, "levels/corners.tmx", "auto/corners.tmx") == {"auto/corners.tmx"}


def test_a_rule_file_above_the_searched_folder_counts(tmp_path, monkeypatch):
    write(tmp_path / "rules.txt", "auto/a.tmx")
    (tmp_path / "auto/rules.txt").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "auto")
    assert rule_maps([Path("a.tmx"), Path("b.tmx")]) == {Path("a.tmx")}


@pytest.mark.parametrize("source", [":/automap-tiles.tsx", "qrc:/automap-tiles.tsx"])
def test_the_built_in_tileset_is_no_missing_file_and_its_markers_are_noted(tmp_path, source):
    link = tag("tileset", firstgid=5, source=source)
    unused = read(tmp_path, SHEET, link, layer([1]))
    assert (unused.faults, unused.notes, unused.files) == ((), (), set(tmp_path.iterdir()))
    marked = read(tmp_path, SHEET, link, layer([1, 5, 9]))
    assert (marked.faults, marked.incomplete, paint(marked)) == ((), False, paint(unused))
    assert [summary(note)[:3] for note in marked.notes] == [("ignored-setting", "map.tmx", 3)]
