"""What `arcadegames merge` keeps of a file's text, and which files it refuses."""

import base64
import zlib

import pytest

from arcadegames.files import BUNDLED_MAPS
from arcadegames.tiled import read_map
from tests.support.merging import Level, merge


@pytest.fixture(params=["tmx", "tmj"])
def form(request):
    return request.param


def test_line_endings_and_a_bom_are_merged_too(tmp_path, form):
    def windows(text):
        return "\ufeff" + text.replace("\n", "\r\n")

    ours, theirs = Level().edit("hero", x=1), Level().edit("door", x=2)
    result = merge(tmp_path, Level().text(form), ours.text(form), windows(theirs.text(form)))
    assert result.text == windows(ours.edit("door", x=2).text(form))
    clash = merge(tmp_path, *(windows(Level().edit("hero", x=x).text(form)) for x in range(3)))
    assert clash.conflicts
    assert clash.text.count("\n") == clash.text.count("\r\n")


def assert_text_edits_merge(folder, base, ours, theirs):
    def edited(*edits):
        text = base
        for old, new in edits:
            assert old in text
            text = text.replace(old, new, 1)
        return text

    result = merge(folder, base, edited(*ours), edited(*theirs))
    assert (result.code, result.text) == (0, edited(*ours, *theirs))


def test_what_is_not_understood_is_kept_as_written(tmp_path):
    base = Level().text("tmx").replace("<map ", "<!-- draft -->\n<map  mood = 'a &amp; b'\n\t")
    ours = [
        ('name="hero"', 'name="hero" glow="1"'),
        ("</map>", " <weather><![CDATA[<rain>]]></weather >\n</map>"),
        ("1,2,3,4", "4,3,3,4"),
    ]
    theirs = [
        ("<object ", "<!-- mind <this> --><wind/><wind/>\n  <object "),
        ('y="32"', 'y="32" size="&#10;"'),
        ('encoding="csv"', 'encoding="csv" checked="yes"'),
    ]
    assert_text_edits_merge(tmp_path, base, ours, theirs)


def test_embedded_tilesets_are_merged_and_their_collision_shapes_keep_their_ids(tmp_path):
    def text(level, *tiles):
        embedded = f'name="rock" tilecount="4"><image source="sheet.png"/>{"".join(tiles)}</tileset>'
        return level.text("tmx").replace('source="rock.tsx"/>', embedded)

    typed, shaped = (
        '<tile id="0" type="Wall"/>',
        '<tile id="1"><objectgroup><object id="4"/></objectgroup></tile>',
    )
    ours, theirs = (Level().add("object", name, "Play") for name in ("key", "lever"))
    result = merge(tmp_path, text(Level()), text(ours, typed), text(theirs, shaped))
    assert result.text == text(ours.add("object", "lever", "Play"), typed, shaped)


def test_a_reference_inside_a_class_follows_a_new_id(tmp_path):
    def text(level):
        member = (
            f'<properties><property name="target" type="object" value="{level["lever"].id}"/></properties>'
        )
        return (
            level.set("map", trap="?")
            .text("tmx")
            .replace('"string" value="?"/>', f'"class">{member}</property>')
        )

    ours = Level().add("object", "key", "Play")
    result = merge(
        tmp_path, Level().text("tmx"), ours.text("tmx"), text(Level().add("object", "lever", "Play"))
    )
    assert result.text == text(ours.add("object", "lever", "Play"))


@pytest.mark.parametrize("row_break", [" ", "\n            "], ids=["Tiled 1.8", "Tiled 1.10"])
def test_json_keeps_the_layout_of_its_tiled(tmp_path, row_break):
    base = (
        '{ "height":2,\n "layers":[\n        {\n'
        f'         "data":[1, 2, 3,{row_break}4, 5, 6],\n'
        '         "height":2,\n         "id":1,\n         "type":"tilelayer",\n'
        '         "width":3\n        }],\n'
        ' "tiledversion":"1.8.2",\n "type":"map",\n "width":3\n}'
    )
    ours = [("[1,", "[10,"), (' "type":"map"', ' "todo":[1.50, "a\\/b", null],\n "type":"map"')]
    assert_text_edits_merge(tmp_path, base, ours, [("6]", "0]"), ("1.8.2", "1.11.0")])
    versions = (base.replace("1.8.2", version) for version in ("1.8.2", "1.9.1", "1.11.0"))
    assert merge(tmp_path, *versions)[:2] == (0, base.replace("1.8.2", "1.11.0"))


def test_a_polygon_is_not_made_of_both_sides_points(tmp_path):
    def text(*xs):
        level = Level().edit("door", polygon=[{"x": x, "y": 0} for x in xs])
        return level.text("tmj")

    result = merge(tmp_path, text(1, 2, 3), text(9, 2, 3), text(1, 2, 9))
    assert 'polygon of object 2 "door" was changed differently by each side' in result.err
    assert (result.keeping("ours"), result.keeping("theirs")) == (text(9, 2, 3), text(1, 2, 9))


def test_a_bundled_level_keeps_its_other_lines_and_still_opens(tmp_path):
    path = next((BUNDLED_MAPS / "candy-rush").glob("*.tmx"))
    ours, theirs = [("<layer id=", '<layer glow="1" id=')], [(' name="title"', ' name="subtitle"')]
    base = path.read_text(encoding="utf-8").replace('="../', f'="{path.parent.as_posix()}/../')
    assert_text_edits_merge(tmp_path, base, ours, theirs)
    assert "subtitle" in read_map(tmp_path / "A").properties


BOMB = base64.b64encode(zlib.compress(bytes(17_000_000))).decode()
TMX = Level().text("tmx")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "it is empty"),
        (TMX[:300], "its XML is broken at line 6"),
        ('{"layers": [', "its JSON is broken at line 1"),
        (TMX.replace("<tileset", "\n<<<<<<< HEAD\n<tileset", 1), "it has an unresolved merge conflict"),
        (TMX.encode("utf-16"), "it is not UTF-8 text"),
        ('<tileset name="rock"/>', "it is not a Tiled map"),
        ("[1, 2]", "it is not a Tiled map"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "it declares an XML entity"),
        (f"<map>{'<group>' * 999}{'</group>' * 999}</map>", "it is nested too deeply"),
        (TMX.replace(' id="1"', ' id="one"'), "the id of one layer is not a whole number"),
        (TMX.replace("1,2,3,4", "1,2,3"), 'layer "Ground" has data for 23 cells'),
        (TMX.replace('width="6"', 'width="6000000"'), "it has over 4,000,000 cells"),
        (
            f'<map><layer><data encoding="base64" compression="zlib">{BOMB}</data></layer></map>',
            "unpacks to over",
        ),
        (Level().text("tmj"), "the versions are not all TMX or all JSON"),
    ],
    ids=lambda value: value[:25],
)
def test_unreadable_input_leaves_ours_untouched_and_says_why(tmp_path, text, reason):
    ours = Level().edit("hero", x=1).text("tmx")
    result = merge(tmp_path, TMX, ours, text)
    assert (result.code, result.text) == (1, ours)
    assert reason in result.err
    assert "Nothing was merged" in result.err


def test_text_from_a_map_cannot_steer_the_terminal(tmp_path):
    result = merge(tmp_path, *(Level().edit("door", name=f"\x1b[2J\n{at}").text("tmj") for at in range(3)))
    assert "\x1b" not in result.err
    assert len(result.err.splitlines()) == 2
