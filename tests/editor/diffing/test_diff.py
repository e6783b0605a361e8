"""`diff OLD NEW`: its words, its figures and its forms."""

import random
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from arcadegames.games import GAMES
from arcadegames.levels.declare import props, slots
from arcadegames_editor.diffing.balance import shifts
from arcadegames_editor.playtest.rounds import RoundSummary
from tests.support.cli import run
from tests.support.maps import WRITERS, box, point, polygon, write_block
from tests.support.packs import members_of, write_zip
from tests.support.tiled import FLIP_X, export, layer, prop, tag, tileset, write, write_noise

SHEET = tag("tileset", firstgid=1, source="rock.tsx")
BIRDS = [tag("object", id="#", template="bird.tx", x=x, y=50) for x in (100, 200)]


def build(folder, *extra, cells=(1, 2, 0, 0, 0, 3), bird=120, rock=(), sheet=SHEET, more=(), **changes):
    """A street with a tileset, two pigeons from a template, and a crate."""
    write_noise(folder / "sheet.png")
    write(folder / "rock.tsx", tileset(*rock, name="rock", firstgid=None))
    write(folder / "bird.tx", tag("template", point("Pigeon", 0, 0, speed=bird).replace("#", "0")))
    crate = changes.pop("crate", tag("object", id="#", name="crate", gid=4, x=16, y=32))
    art = [sheet, layer(list(cells), id=2), *more]
    return write_block(folder, *BIRDS, crate, *extra, tilesets=art, **{"duration": 1} | changes)


@pytest.fixture(autouse=True)
def old(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return build(Path("old"))


def said(*options):
    report = run("diff", "old", "new", "--format", "json", *options).json
    return [change["text"] for each in (*report["packs"], *report["maps"]) for change in each["changes"]]


def crate(**attributes):
    return tag("object", **{"id": "#", "name": "crate", "gid": 4, "x": 16, "y": 32} | attributes)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"rat": point("Rat", 230.5, 360)}, ["Rat 1: moved from (200, 360) to (230.5, 360)"]),
        (
            {"duration": "2", "title": "Wet"},
            ['the map: title from "" to "Wet"', "the map: duration from 1 to 2"],
        ),
        ({"duration": "soon"}, ['the map: duration from 1 to "soon"']),
        ({"allow": "safe-spot"}, ['the map: allow from none to "safe-spot"']),
        ({"size": (500, 400)}, ["the map: size from 400×400 to 500×400"]),
        ({"crate": None}, ['object 5 ("crate"): removed from (16, 32)']),
        ({"crate": crate(id=9)}, ['object 9 ("crate"): id from 5 to 9']),
        ({"crate": crate(rotation=90)}, ['object 5 ("crate"): rotation from 0 to 90']),
        ({"crate": crate(gid=4 | FLIP_X)}, ['object 5 ("crate"): flip from none to "horizontal"']),
        ({"crate": crate(gid=1)}, ['object 5 ("crate"): from tile 3 of "rock" to tile 0 of "rock"']),
        ({"cells": (1, 2, 0, 0, 0, 3 | FLIP_X)}, ['layer "ground": 1 cell repainted at (1, 1)']),
        ({"cells": (0, 1, 1, 0, 0, 3)}, ['layer "ground": 3 cells repainted between (0, 0) and (2, 0)']),
        ({"more": [layer([1], name="fog", id=3)]}, ['layer "fog": added']),
        ({"bird": 150}, [f"Pigeon {n}: speed from 120 to 150, through bird.tx" for n in (3, 4)]),
        (
            {"rock": [tag("tile", prop("solid", "true", "bool"), id=1)]},
            ['tile 1 of "rock": solid from none to true, through rock.tsx', "the map: what is solid changed"],
        ),
        ({"sheet": SHEET.replace("rock", "lost")}, ['the map: broken: the tileset "lost.tsx" was not found']),
        ({"file": "deep.tmx"}, ["the map: renamed from block.tmx"]),
    ],
    ids=range(17),
)
def test_each_edit_is_told_in_a_designers_words(changes, expected):
    build(Path("new"), **changes)
    assert sorted(said()) == sorted(expected)


def test_the_text_gives_one_line_to_an_edit_that_reaches_many_and_both_verdicts():
    build(Path("new"), box("Awning", 10, 300, 50, 10), bird=150, slices=0)
    ran = run("diff", "old/block.tmx", "new/block.tmx")
    lines = ran.out.splitlines()
    assert lines[2:4] == [
        "  ~ Pigeon 3 and Pigeon 4: speed from 120 to 150, through bird.tx",
        "  + Awning 6: added at (10, 300)",
    ]
    assert lines[4].startswith("  Before: proved: ") and lines[5].startswith("  After: bad-value: ")
    assert (ran.code, lines[-1], run("diff", "old", "new", "--exit-code").code) == (
        0,
        "1 level: 1 changed",
        1,
    )


def test_a_layers_timing_and_wiring_are_told_with_their_defaults():
    def fog(**values):
        given = (tag("property", name=name, value=value) for name, value in values.items())
        return [layer([1], tag("properties", *given), name="fog", id=3)]

    switch = box("Switch", 10, 350, 20, 20)
    build(Path("old"), switch, more=fog(solid="true", leave_at="9"))
    build(Path("new"), switch, more=fog(solid="true", leave_at="9.0", enter_at=2, appears_with=6))
    assert said() == [
        'layer "fog": enter_at from 0 to 2',
        'layer "fog": appears_with from none to "Switch 6"',
        "the map: what is solid changed",
    ]


def test_an_object_that_a_merge_renumbered_is_not_taken_for_the_one_that_has_its_id():
    awning = box("Awning", 10, 300, 50, 10)
    build(Path("old"), awning)
    build(Path("new"), point("Pigeon", 9, 9), awning)
    assert said() == ["Pigeon 6: added at (9, 9)", "Awning 7: id from 6 to 7"]


def test_a_new_class_is_one_change_and_not_one_for_each_default():
    build(Path("old"), box("Pigeon", 10, 300, 50, 10))
    build(Path("new"), box("Awning", 10, 300, 50, 10))
    assert said() == ['Awning 6: class from "Pigeon" to "Awning"']


def test_a_repainted_image_is_told_for_the_tiles_that_it_touches():
    build(Path("new"))
    with Image.open("new/sheet.png") as image:
        image.putpixel((20, 0), (1, 2, 3))
        image.save("new/sheet.png")
    assert said() == ['tile 1 of "rock": picture changed, through sheet.png']


def test_a_path_and_a_text_are_compared_too():
    def extras(x, words):
        return polygon("", [(0, 0), (x, 9)], "polyline"), tag(
            "object", f"<text>{words}</text>", id="#", x=1, y=1
        )

    build(Path("old"), *extras(5, "Go"))
    build(Path("new"), *extras(6, "Run"))
    assert said() == [
        "object 6: points from (0, 0) (5, 9) to (0, 0) (6, 9)",
        'object 7: text from "Go" to "Run"',
    ]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_declared_class_and_number_is_told_by_its_name(game):
    for side in ("old", "new"):
        shutil.rmtree(side, ignore_errors=True)
    declared = [
        (slot.piece.__name__, each)
        for slot in slots(game.level)
        for each in props(slot.piece)
        if each.within and not each.is_link
    ]
    ends = [next(end for end in each.within if end != each.default) for _, each in declared]
    for side, values in (("old", [None] * len(ends)), ("new", ends)):
        pieces = (
            box(name, 20, 20, 9, 9, **{each.name: v})
            for (name, each), v in zip(declared, values, strict=True)
        )
        WRITERS[game.name](Path(side), *pieces, allow="nothing")  # The error spares the search.
    (report,) = run("diff", "old", "new", "--format", "json").json["maps"]
    told = [(each["subject"].split()[0], each["name"], each["after"]) for each in report["changes"]]
    assert told == [(name, each.name, end) for (name, each), end in zip(declared, ends, strict=True)]


def test_what_only_changes_the_file_is_no_change(old):
    usual = {each.name: each.default for each in props(GAMES[-1].level)}["slices"]
    cells = (11, 12, 0, 0, 0, 13)
    new = build(
        Path("new"),
        cells=cells,
        crate=crate(gid=14),
        sheet=SHEET.replace('"1"', '"11"'),
        bird="120,0",
        slices=usual,
    )
    new.write_bytes(new.read_text().replace("\n", "\r\n").encode("utf-16"))
    with Image.open("new/sheet.png") as image:
        image.convert("RGBA").save("new/sheet.png", compress_level=0)
    assert run("diff", "old", "new", "--exit-code") == (0, "1 level: no change\n", "")
    resaved = export(
        old.absolute(), old.absolute().with_name("b.tmj"), "--embed-tilesets", "--detach-templates"
    )
    assert run("diff", old, resaved, "--exit-code") == (0, "1 level: no change\n", "")


def test_a_zip_is_compared_with_a_folder_and_a_pack_with_its_old_self():
    write(Path("old/pack.toml"), 'title = "Rain"\nversion = 1')
    write_zip(Path("old.zip"), members_of(Path("old"), "rain/"))
    assert run("diff", "old.zip", "old", "--exit-code").code == 0
    shutil.copytree("old", "new")
    write(Path("new/pack.toml"), 'title = "Rain"\nversion = 2')
    assert said() == ['the pack: version from "1" to "2"']


def test_a_map_that_cannot_be_read_is_a_change_and_no_traceback():
    write(Path("new/block.tmx"), "<map")
    assert said("-o", "pictures") == ["the map: broken: the file is cut short"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no < in a file's name")
def test_markdown_keeps_a_maps_text_as_text():
    build(Path("new"), title="<b>|`a` *b* _c_ [d](http://e) @f #1 drop_every\n# é", file="<i>_a_.tmx")
    shutil.move("old/block.tmx", "old/<i>_a_.tmx")
    lines = run("diff", "old", "new", "--format", "markdown").out.splitlines()
    assert lines[4:7] == [
        r"### Changed: new/&lt;i&gt;\_a\_.tmx",
        "",
        r'- the map: title from "" to "&lt;b&gt;\|\`a\` \*b\* \_c\_ \[d\](http:&#8288;//e) '
        r'@&#8288;f #&#8288;1 drop_every # &#233;"',
    ]


def test_the_picture_marks_an_added_object_after_and_not_before():
    build(Path("new"), box("", 100, 100, 200, 100))
    run("diff", "old", "new", "-o", "pictures")
    with Image.open("pictures/block.png") as image:
        is_green = (abs(np.array(image, int) - (0x6F, 0xDC, 0x8C)) < 20).all(axis=2)
    before, after = np.hsplit(is_green[:716], 2)
    assert not before.any() and after.sum(axis=1).max() > 300  # Its top edge is 200 px, drawn at 1.5×.


def test_a_picture_never_replaces_one_that_a_map_uses():
    build(Path("old"), file="sheet.tmx")
    build(Path("new"), file="sheet.tmx", duration=2)
    before = members_of(Path("new"))
    assert (run("diff", "old", "new", "-o", "new").code, members_of(Path("new"))) == (2, before)


def test_rounds_tell_a_real_change_from_none():
    build(Path("new"), duration=2)
    (report,) = run("diff", "old", "new", "--rounds", 6, "--jobs", 1, "--format", "json").json["maps"]
    length, wins = report["balance"]["seconds"], report["balance"]["player_1_wins"]
    assert length == {"before": 1, "after": 2, "change": 1, "interval": [1, 1], "noise": False}
    assert (wins["change"], wins["noise"]) == (0, True)
    assert "only noise" in run("diff", "old", "new", "--rounds", 2, "--jobs", 1).out


@pytest.mark.parametrize(("chance", "low", "high"), [(0.5, 0, 0.08), (0.9, 0.95, 1)])
def test_luck_is_seldom_called_a_change_and_a_large_change_nearly_always(chance, low, high):
    dice = random.Random(1)

    def rounds(share):
        return [RoundSummary(1 if dice.random() < share else 2, 60, False, {}) for _ in range(50)]

    told = [not next(shifts(rounds(0.5), rounds(chance), 2)).is_noise for _ in range(300)]
    assert low <= sum(told) / len(told) <= high


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["old", "HEAD~1"], "use --against"),
        (["old", "old/block.tmx"], "two maps, or two folders"),
        (["old", "old", "--against", "HEAD"], "no --against"),
        (["old"], "diff OLD NEW"),
    ],
)
def test_wrong_usage_says_what_would_work(arguments, words, tmp_path):
    ran = run("diff", *arguments, env={"GIT_CEILING_DIRECTORIES": str(tmp_path.parent)})
    assert (ran.code, words in ran.err) == (2, True)
