"""What `arcadegames merge` keeps of a file's text, and which files it refuses."""

import base64
import json
import zlib

import pytest

from arcadegames.files import BUNDLED_MAPS
from arcadegames.tiled import read_map
from tests.support.cli import run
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
    assert clash.code == 1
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
    ours, theirs = (Level().add("object", "key", "Play", type=name) for name in ("Key", "Lever"))
    result = merge(tmp_path, text(Level()), text(ours, typed), text(theirs, shaped))
    assert (result.code, typed + shaped in result.text) == (0, True)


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

    ours = Level().add("object", "key", "Play", type="Key")
    result = merge(
        tmp_path, Level().text("tmx"), ours.text("tmx"), text(Level().add("object", "lever", "Play"))
    )
    assert '<object id="6" name="lever"' in result.text
    assert 'name="target" type="object" value="6"' in result.text


@pytest.mark.parametrize("row_break", [" ", "\n            "], ids=["Tiled 1.8", "Tiled 1.10"])
def test_json_keeps_the_layout_of_its_tiled(tmp_path, row_break):
    base = (
        '{ "height":2,\n "layers":[\n        {\n'
        f'         "data":[1, 2, 3,{row_break}4, 5, 6],\n'
        '         "height":2,\n         "id":1,\n         "type":"tilelayer",\n'
        '         "width":3\n        }],\n'
        ' "tiledversion":"1.8.2",\n "tilewidth":8,\n "type":"map",\n "width":3\n}'
    )
    ours = [("[1,", "[10,"), (' "type":"map"', ' "todo":[1.50, "a\\/b", null],\n "type":"map"')]
    assert_text_edits_merge(tmp_path, base, ours, [("6]", "0]"), ("1.8.2", "1.11.0")])
    versions = (base.replace("1.8.2", version) for version in ("1.8.2", "1.9.1", "1.11.0"))
    assert merge(tmp_path, *versions)[:2] == (0, base.replace("1.8.2", "1.11.0"))


def test_a_polygon_is_not_made_of_both_sides_points(tmp_path):
    def text(*xs):
        level = Level().edit("door", polygon=[{"x": x, "y": 0} for x in xs])
        return json.dumps(json.loads(level.text("tmj")))

    result = merge(tmp_path, text(1, 2, 3), text(9, 2, 3), text(1, 2, 9))
    assert 'polygon of object 2 "door" was changed differently by each side' in result.err
    assert (result.keeping("mine"), result.keeping("theirs")) == (text(9, 2, 3), text(1, 2, 9))


def test_a_bundled_level_keeps_its_other_lines_and_still_opens(tmp_path):
    path = next((BUNDLED_MAPS / "candy-rush").glob("*.tmx"))
    ours, theirs = [("<layer id=", '<layer glow="1" id=')], [(' name="title"', ' name="subtitle"')]
    base = path.read_text(encoding="utf-8").replace('="../', f'="{path.parent.as_posix()}/../')
    assert_text_edits_merge(tmp_path, base, ours, theirs)
    assert "subtitle" in read_map(tmp_path / "A").properties


OLD_MAP = """<map version="1.0" width="3" height="1" tilewidth="8" tileheight="8" nextobjectid="1">
 <layer name="Walls" width="3" height="1">
  <data encoding="csv">1,1,1</data>
 </layer>
 <objectgroup name="Play">
  <object type="Candy" x="1"/>
  <object type="Candy" x="2"/>
  <object type="Candy" x="3"/>
 </objectgroup>
</map>
"""


@pytest.mark.parametrize("ids", ["", 'id="7" '], ids=["no ids", "one id"])
def test_what_git_merges_soundly_as_text_is_merged(tmp_path, ids):
    base = OLD_MAP.replace("<object ", f"<object {ids}")
    assert_text_edits_merge(tmp_path, base, [('x="1"', 'x="10"')], [('x="3"', 'x="30"'), ("1,1,1", "0,1,1")])


def test_a_map_that_gained_ids_in_tiled_is_merged_with_one_that_did_not(tmp_path):
    saved = OLD_MAP.replace("<layer ", '<layer id="1" ').replace("<objectgroup ", '<objectgroup id="2" ')
    for number in "123":
        saved = saved.replace(
            f'<object type="Candy" x="{number}"', f'<object id="{number}" type="Candy" x="{number}"'
        )
    result = merge(tmp_path, OLD_MAP, saved.replace("1,1,1", "0,1,1"), OLD_MAP.replace("1,1,1", "1,1,0"))
    assert (result.code, result.text) == (0, saved.replace("1,1,1", "0,1,0"))


def test_both_sides_may_add_a_tile_to_a_tileset(tmp_path):
    def text(*images):
        tiles = "".join(
            f'\n <tile id="{at}"><image source="{name}.png"/></tile>' for at, name in enumerate(images)
        )
        return f'<tileset name="props" tilecount="{len(images)}" columns="0">{tiles}\n</tileset>\n'

    result = merge(tmp_path, text("rock"), text("rock", "tree"), text("rock", "car"))
    assert 'clash 1: both sides added a tile 1 to tileset "props"' in result.err
    assert (result.keeping("both"), result.keeping("theirs")) == (
        text("rock", "tree", "car"),
        text("rock", "car"),
    )


@pytest.mark.parametrize("kind", ["", '"type": "map",', '"layers": [],'])
def test_json_that_is_no_map_is_merged_as_git_would(tmp_path, kind):
    for name, text in {"O": "0, 0", "A": "1, 0", "B": "0, 2"}.items():
        (tmp_path / name).write_text(f'{{{kind}\n"a": [{text}]\n}}\n')
    assert run("merge", "O", "A", "B", "settings.json", cwd=tmp_path) == (1, "", "")
    conflict = '<<<<<<< ours\n"a": [1, 0]\n=======\n"a": [0, 2]\n>>>>>>> theirs\n'
    assert (tmp_path / "A").read_text() == f"{{{kind}\n{conflict}}}\n"


BOMB = base64.b64encode(zlib.compress(bytes(17_000_000))).decode()
TMX = Level().text("tmx")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "the file is empty"),
        (TMX[:300], "the file is cut short"),
        ('{"layers": [', "the file is cut short"),
        ("[1, 2]", "it is not a Tiled map"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "declares an XML entity"),
        (f"<map>{'<group>' * 999}{'</group>' * 999}</map>", "are nested over 32 deep"),
        ("[" * 400 + "]" * 400, "nested too deeply"),
        (TMX.replace(' id="1"', ' id="one"'), "the id of one layer is not a number"),
        (TMX.replace("1,2,3,4", "1,2,3"), 'layer "Ground" has data for 23 cells'),
        (TMX.replace('width="6"', 'width="6000000"'), "it has over 4,000,000 cells"),
        (
            f'<map><layer><data encoding="base64" compression="zlib">{BOMB}</data></layer></map>',
            "unpacks to over",
        ),
        (Level().text("tmj"), "the versions are not all of one format"),
    ],
    ids=lambda value: value[:25],
)
def test_what_cannot_be_read_is_merged_as_text_so_that_neither_side_is_lost(tmp_path, text, reason):
    result = merge(tmp_path, TMX, Level().edit("hero", x=123).text("tmx"), text)
    assert "merged as text" in result.err
    assert reason in result.err
    assert 'x="123"' in result.text
    assert all(line in result.text for line in set(text.splitlines()) - set(TMX.splitlines()))


def test_text_from_a_map_cannot_steer_the_terminal(tmp_path):
    result = merge(tmp_path, *(Level().edit("door", name=f"\x1b[2J\n{at}").text("tmj") for at in range(3)))
    assert "\x1b" not in result.err
    assert len(result.err.splitlines()) == 2
