"""A level after a merge: what `merge` and `validate` say of it, how it plays, and `arcadegames settle`."""

import re

import pytest

from arcadegames.api import load_level
from arcadegames.tiled import read_map
from tests.support.cli import run
from tests.support.maps import point, polygon, write_block
from tests.support.merging import Level, Tile, merge, write_sheets
from tests.support.tiled import export, write
from tests.support.tools import need


def block(folder, *extra, **changes):
    return write_block(folder, *extra, allow="safe-spot", **changes).read_text()


def pigeon(speed):
    return point("Pigeon", 0, 60, speed=speed, drop_every=0.6)


def rules_found(path):
    return [each["rule"] for each in run("validate", path, "--format", "json").json["maps"][0]["findings"]]


@pytest.fixture
def clashing(tmp_path):
    """Clash 1 is over two new pigeons, 2 over the title, and 3 over the old pigeon's speed."""
    mine = block(tmp_path, point("Pigeon", 100, 80), pigeon=pigeon(110), title="Mine")
    theirs = block(tmp_path, point("Pigeon", 300, 80), pigeon=pigeon(120), title="Theirs")
    return write(tmp_path / "level.tmx", merge(tmp_path, block(tmp_path), mine, theirs).text)


def pigeons(path):
    return [(each.origin.centre[0], each.speed) for each in load_level(path).pigeons]


def test_a_level_with_clashes_plays_as_mine_and_fails_validate_at_each_place(clashing):
    assert "<<<<" not in clashing.read_text()
    assert [x for x, _ in pigeons(clashing)] == [0, 100]
    ran = run("validate", clashing, "--format", "json")
    found = ran.json["maps"][0]["findings"]
    assert (ran.code, [each["rule"] for each in found]) == (1, ["unsettled-clash"] * 3)
    assert [(each["x"], each["y"]) for each in found[::2]] == [(200, 80), (0, 60)]
    assert found[2]["message"] == (
        'clash 3: property "speed" of object 2 (Pigeon) is "110" in mine and "120" in theirs'
    )


def test_clashes_are_listed_and_settled_one_by_one_under_lasting_numbers(clashing):
    before = clashing.read_text()
    listed = run("settle", clashing)
    assert re.findall(r"^clash (\d).*\[(.*)\]", listed.out, re.MULTILINE) == [
        ("1", "mine|theirs|both"),
        ("2", "mine|theirs"),
        ("3", "mine|theirs"),
    ]
    assert (listed.code, clashing.read_text()) == (0, before)
    assert run("settle", clashing, 2, "--keep", "mine").code == 0
    assert run("settle", clashing, 2, "--keep", "mine")[::2] == (2, f"Error: {clashing} has no clash 2\n")
    both = run("settle", clashing, "--keep", "both")
    assert (both.code, re.findall(r"^clash (\d)", both.out, re.MULTILINE)) == (1, ["3"])
    assert "git add" in run("settle", clashing, 3, "--keep", "theirs").out
    assert (load_level(clashing).title, pigeons(clashing)[0], len(pigeons(clashing))) == ("Mine", (0, 120), 3)
    assert "unsettled-clash" not in rules_found(clashing)
    assert run("settle", clashing).out == f"{clashing} has no clashes.\n"


def test_what_was_edited_and_saved_in_tiled_since_the_merge_stays(clashing):
    need("tiled")
    edited = clashing.read_text().replace('x="200"', 'x="222"')
    edited = re.sub(r'<object id="\d+" name="Clash 2".*?</object>', "", edited, flags=re.DOTALL)
    saved = export(write(clashing, edited), clashing.with_stem("saved"))
    assert run("settle", saved, "--keep", "theirs").code == 0
    assert [x for x, _ in pigeons(saved)] == [0, 300]
    assert ('x="222"' in saved.read_text(), pigeons(saved)[0][1]) == (True, 120)
    assert load_level(saved).title == "Mine"  # Deleting its box settled that clash as it stood.


def test_clashes_that_were_committed_outlast_another_merge(clashing, tmp_path):
    base = clashing.read_text()
    write(clashing, merge(tmp_path, base, *(base.replace('x="200"', f'x="{x}"') for x in (210, 220))).text)
    assert [each["number"] for each in run("settle", clashing, "--format", "json").json["clashes"]] == [
        1,
        2,
        3,
        4,
    ]
    run("settle", clashing, "--keep", "theirs")
    assert (load_level(clashing).title, 'x="220"' in clashing.read_text()) == ("Theirs", True)
    assert "lash" not in clashing.read_text()


def test_a_damaged_record_is_refused_and_nothing_is_written(clashing):
    damaged = write(
        clashing, re.sub(r'(clash record 1"[^>]*value=")....', r"\1", clashing.read_text())
    ).read_text()
    ran = run("settle", clashing, "--keep", "mine")
    assert (ran.code, "is damaged" in ran.err, clashing.read_text()) == (1, True, damaged)


def test_their_side_of_disputed_cells_is_in_a_hidden_layer(tmp_path):
    write_sheets(tmp_path)
    sides = (Level().paint("Ground", 2, 0, Tile("rock", number)).text("tmx") for number in (0, 3))
    layer = read_map(write(tmp_path / "level.tmx", merge(tmp_path, Level().text("tmx"), *sides).text)).layers[
        -1
    ]
    assert (layer.name, layer.appearance.visible) == ("Their cells in clash 1", False)
    assert [list(gids) for _, _, gids in layer.rows()] == [[0, 0, 4, 0, 0, 0]]


def test_a_clash_in_a_tileset_fails_the_maps_that_use_it(tmp_path):
    write_sheets(tmp_path)
    base = (tmp_path / "rock.tsx").read_text()
    renamed = (base.replace('"rock"', f'"{name}"') for name in ("stone", "cliff"))
    write(tmp_path / "rock.tsx", merge(tmp_path, base, *renamed).text)
    level = write(tmp_path / "level.tmx", Level().text("tmx"))
    assert "unsettled-clash" in rules_found(level)
    run("settle", tmp_path / "rock.tsx", "--keep", "theirs")
    assert (tmp_path / "rock.tsx").read_text() == base.replace('"rock"', '"cliff"')


def test_a_clean_merge_says_if_the_level_does_not_pass(tmp_path):
    base = block(tmp_path, point("Pigeon", 300, 80))
    first, second = block(tmp_path, point("Pigeon", 300, 80), duration=7), block(tmp_path)
    assert merge(tmp_path, base, first, second)[::2] == (0, "")
    no_first = re.sub(r'<object id="2".*?</object>', "", base, flags=re.DOTALL)
    result = merge(tmp_path, base, no_first, second)
    assert (result.code, "merged, but the level does not pass" in result.err) == (0, True)
    assert sorted(each.name for each in tmp_path.iterdir() if each.is_file()) == ["A", "B", "O", "block.tmx"]


def test_what_a_merge_of_text_leaves_fails_validate_and_still_plays(tmp_path):
    lines = [polygon("", [(0, y), (99, y)], shape="polyline") for y in (50, 90)]
    text = block(tmp_path, *lines, pigeon=point("Pigeon", 0, 60, path=3, speed=100, period=5))
    path = write(tmp_path / "level.tmx", text.replace('id="4"', 'id="3"').replace('"period"', '"speed"'))
    assert sorted(rules_found(path)) == ["ambiguous-link", "duplicate-property"]
    assert load_level(path).pigeons
