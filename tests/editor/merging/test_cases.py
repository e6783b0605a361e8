"""`arcadegames merge`, case by case."""

import json
import re

import pytest

from arcadegames.tiled import read_map
from tests.support.merging import ENCODINGS, Level, Ref, Tile, assert_same, merge, write_sheets
from tests.support.tiled import write

ROCK, GRASS, SAND, ICE = Tile("rock", 2), Tile("grass", 3, flips=5), Tile("sand", 1), Tile("ice", 1, flips=3)


@pytest.fixture(params=["tmx", "tmj"])
def form(request):
    return request.param


@pytest.fixture
def merged(tmp_path, form):
    """Merges three levels. A base of None is an empty file."""
    write_sheets(tmp_path)
    return lambda *levels: merge(tmp_path, *(level.text(form) if level else "" for level in levels))


def unchanged(level):
    return level


@pytest.mark.parametrize(
    ("mine", "theirs", "message"),
    [
        (
            lambda level: level.edit("hero", x=1),
            lambda level: level.edit("hero", x=2),
            'object 1 "hero" (Hero) was moved to (1, 32) in mine and to (2, 32) in theirs',
        ),
        (
            lambda level: level.set("Play", speed=1),
            lambda level: level.set("Play", speed="fast"),
            'property "speed" of layer "Play" is "1" in mine and "fast" in theirs',
        ),
        (
            lambda level: level.edit("Ground", name="Floor"),
            lambda level: level.edit("Ground", name="Earth"),
            'name of layer "Floor" is "Floor" in mine and "Earth" in theirs',
        ),
        (
            lambda level: level.paint("Ground", 4, 1, ROCK).paint("Ground", 0, 3, None),
            lambda level: level.paint("Ground", 4, 1, GRASS).paint("Ground", 0, 3, GRASS),
            'the two sides painted cells (4, 1) and (0, 3) of layer "Ground" differently',
        ),
        (
            lambda level: level.delete("hero"),
            lambda level: level.set("hero", speed=3),
            'object 1 "hero" (Hero) was changed in theirs, and deleted in mine',
        ),
        (
            lambda level: level.edit("bush", x=0),
            lambda level: level.delete("Scene"),
            'layer "Scene" was changed in mine, and deleted in theirs',
        ),
        (
            lambda level: level.delete("door"),
            lambda level: level.move("door", "Props"),
            'object 2 "door" was changed in theirs, and deleted in mine',
        ),
        (
            lambda level: level.move("Play", "Scene"),
            lambda level: level.move("Play", "Other"),
            'layer "Play" is in layer "Scene" in mine and in layer "Other" in theirs',
        ),
        (
            lambda level: level.move("Scene", "Other"),
            lambda level: level.move("Other", "Scene"),
            "both sides moved groups of layers into other groups",
        ),
        (
            lambda level: level.move("Walls", "map", 0),
            lambda level: level.move("Walls", "map", 2),
            "the two sides raised or lowered different things in the map",
        ),
        (
            lambda level: level.resize(right=1),
            lambda level: level.resize(left=2),
            "the map was resized differently, to 7×4 in mine and 8×4 in theirs",
        ),
        (
            lambda level: level.resize(left=-1),
            lambda level: level.paint("Ground", 0, 1, GRASS),
            "theirs put something in cell (0, 1), which mine cut off by resizing the map",
        ),
    ],
)
def test_a_clash_is_named_and_each_side_of_it_has_all_the_rest(merged, form, mine, theirs, message):
    def level(clashing, *separate):
        made = clashing(Level().add("group", "Other"))
        for at in separate:
            made.set("map", **{f"by{at}": at}).paint("Walls", 2 + at, 3, ROCK)
        return made

    result = merged(level(unchanged), level(mine, 1), level(theirs, 2))
    assert result.code == 1
    assert f"level: clash 1: {message}" in result.err
    assert not read_map(write(result.folder / f"level.{form}", result.text)).faults
    assert_same(result.keeping("mine"), level(mine, 1, 2).text(form))
    assert_same(result.keeping("theirs"), level(theirs, 1, 2).text(form))


def with_ids(level, **ids):
    for name, number in ids.items():
        level[name].id = number
        role = "object" if level[name].kind == "object" else "layer"
        level.next[role] = max(level.next[role], number + 1)
    return level


def test_an_id_that_both_took_is_retired_alike_whichever_side_merges(merged, form):
    def mine(level):
        return (
            level.add("object", "key", "Play", type="Key").set("door", opener=Ref("key")).add("layer", "Fog")
        )

    def theirs(level):
        level.add("objectgroup", "Traps").add("object", "lever", "Traps", type="Lever")
        return level.set("map", first=Ref("lever"), count=4).set("lever", itself=Ref("lever"), of=Ref("door"))

    result = merged(Level(), mine(Level()), theirs(Level()))
    assert (result.code, result.text) == merged(Level(), theirs(Level()), mine(Level()))[:2]
    assert_same(result.text, with_ids(theirs(mine(Level())), key=5, lever=6, Fog=7, Traps=8).text(form))
    assert 'note: both sides took object id 4; theirs is object 6 "lever" (Lever)' in result.err


def test_two_objects_of_one_class_under_one_id_may_be_one_object(merged, form):
    def bat(level, name, x):
        return level.add("object", name, "Play", type="Bat", x=x).set("map", **{name: Ref(name)})

    result = merged(Level(), bat(Level(), "a", 1), bat(Level(), "b", 2))
    assert 'object 5 "a" (Bat) was added in mine and object 6 "b" (Bat) in theirs' in result.err
    assert_same(result.keeping("both"), with_ids(bat(bat(Level(), "a", 1), "b", 2), a=5, b=6).text(form))
    assert_same(
        result.keeping("theirs"), with_ids(bat(Level(), "b", 2).set("map", a=Ref("b")), b=6).text(form)
    )


def test_a_template_has_the_class_that_its_file_gives(merged, tmp_path):
    write(tmp_path / "big.tx", '<template><object type="Bat"/></template>')
    mine, theirs = (
        Level().add("object", "a", "Play", **how) for how in ({"template": "big.tx"}, {"type": "bat"})
    )
    assert "they may be one object" in merged(Level(), mine, theirs).err


def test_an_edit_or_a_deletion_under_a_retired_id_is_a_clash(merged, form):
    base = Level().add("object", "bat", "Play", type="Bat")
    renumbered = with_ids(base.copy(), bat=6)
    edited = merged(base, renumbered, base.copy().set("bat", speed=9))
    assert 'was changed in theirs, and deleted in mine, unless it is object 6 "bat"' in edited.err
    assert_same(edited.keeping("theirs"), with_ids(base.copy().set("bat", speed=9), bat=7).text(form))
    deleted = merged(base, renumbered, base.copy().delete("bat"))
    assert 'was deleted in theirs, and may be object 6 "bat" (Bat) in mine' in deleted.err
    assert_same(deleted.keeping("theirs"), renumbered.delete("bat").text(form))


def test_an_object_that_a_squash_renumbered_is_not_doubled(merged):
    branch = Level().add("object", "bat", "Play", type="Bat")
    result = merged(Level(), with_ids(branch.copy(), bat=6), branch.edit("bat", x=5))
    assert result.code == 1
    assert result.keeping("theirs").count("Bat") == 1


@pytest.mark.parametrize("typed", [4, "4"])
def test_a_link_that_is_typed_as_a_number_or_as_text_follows_its_object(merged, form, typed):
    theirs = Level().add("object", "line", "Play", type="Line").set("hero", path=typed, speed=4)
    result = merged(Level(), Level().add("object", "key", "Play", type="Key"), theirs)
    (hero,) = (each for each in read_map(write(result.folder / "level", result.text)).objects if each.id == 1)
    assert (hero.properties["path"].value, hero.properties["speed"].value) == (type(typed)(6), 4)


def test_an_object_that_both_added_alike_is_kept_once(merged, form):
    both = Level().add("object", "key", "Play")
    result = merged(Level(), both.copy().set("map", a=1), both.copy().set("map", b=2))
    assert_same(result.text, both.set("map", a=1, b=2).text(form))


def test_a_new_reference_to_a_deleted_object_is_a_clash(merged, form):
    theirs = Level().set("hero", goal=Ref("door"))
    result = merged(Level(), Level().delete("door"), theirs)
    assert 'object 2 "door" was linked to in theirs, and deleted in mine' in result.err
    assert_same(result.keeping("theirs"), theirs.text(form))


def test_an_id_that_may_have_passed_to_another_object_is_a_clash(merged):
    base = Level().add("object", "key", "Play")
    mine = Level().add("object", "lever", "Play").add("object", "key", "Play")
    result = merged(base, mine, base.copy().set("key", gold=1))
    assert 'object 4 "key" may be one object in mine and another in theirs' in result.err


def test_an_edit_is_a_clash_where_the_other_side_cannot_have_started_from_the_base(merged):
    base = Level().add("object", "bat", "Play", type="Bat", x=1).add("object", "key", "Play")
    mine = Level().add("object", "bat", "Play", type="Bat", x=2)
    assert "may be one object in mine and another" in merged(base, mine, base.copy().set("bat", speed=9)).err


def test_a_class_member_in_json_that_may_be_a_link_is_left_to_the_designer(tmp_path):
    theirs = json.loads(Level().add("object", "lever", "Play", type="Lever").text("tmj"))
    theirs["properties"] = [{"name": "trap", "type": "class", "value": {"target": 4, "delay": 3}}]
    mine = Level().add("object", "key", "Play")
    result = merge(tmp_path, Level().text("tmj"), mine.text("tmj"), json.dumps(theirs, indent=1))
    assert 'member "target" of property "trap" in theirs is 4' in result.err
    values = [json.loads(result.keeping(side))["properties"][0]["value"] for side in ("mine", "theirs")]
    assert values == [{"target": 4, "delay": 3}, {"target": 6, "delay": 3}]


def test_an_edit_follows_an_object_out_of_a_layer_that_is_then_deleted(merged, form):
    mine = Level().move("bush", "Play").delete("Scene")
    result = merged(Level(), mine, Level().set("bush", thorns=3))
    assert_same(result.text, mine.set("bush", thorns=3).text(form))


def test_one_side_may_reorder_layers_while_the_other_adds_one(merged, form):
    result = merged(Level(), Level().move("Walls", "map", 0), Level().add("layer", "Fog"))
    assert_same(result.text, Level().move("Walls", "map", 0).add("layer", "Fog").text(form))


@pytest.mark.parametrize("encoding", ENCODINGS[1:])
def test_a_new_encoding_is_merged_with_new_cells(merged, form, encoding):
    result = merged(Level(), Level().paint("Ground", 1, 1, GRASS), Level(encoding))
    assert_same(result.text, Level(encoding).paint("Ground", 1, 1, GRASS).text(form))


def test_a_map_may_become_infinite_while_the_other_side_paints(merged, form):
    result = merged(Level(), Level(infinite=True), Level().paint("Walls", 5, 3, ROCK))
    assert_same(result.text, Level(infinite=True).paint("Walls", 5, 3, ROCK).text(form))


def test_one_side_may_widen_the_map_while_the_other_heightens_it(merged, form):
    def mine(level):
        return level.resize(left=2, right=-1).paint("Ground", -2, 0, ROCK)

    def theirs(level):
        return level.resize(top=1).paint("Ground", 3, -1, GRASS).add("object", "key", "Play", x=8, y=8)

    result = merged(Level(), mine(Level()), theirs(Level()))
    assert_same(result.text, mine(theirs(Level())).text(form))


def test_a_resize_at_unknown_edges_is_a_clash(merged, form):
    mine = Level().resize(left=1)
    for name in ("hero", "door", "bush"):  # The objects stay behind, so they and the tiles disagree.
        mine.edit(name, x=mine[name].fields["x"] - 16)
    theirs = Level().paint("Ground", 0, 0, ROCK).set("map", title="New")
    result = merged(Level(), mine, theirs)
    assert "clash 1: mine resized the map, and its contents do not show at which edges" in result.err
    assert_same(result.keeping("mine"), mine.set("map", title="New").text(form))
    assert_same(result.keeping("theirs"), theirs.text(form))


def test_two_resizes_may_both_be_kept(merged, form):
    result = merged(Level(), Level().resize(right=1), Level().resize(left=2))
    assert_same(result.keeping("both"), Level().resize(left=2, right=1).text(form))


def test_a_new_image_layer_shifts_with_a_resize(tmp_path):
    sign = '<imagelayer id="9" offsetx="5"><image source="sheet.png"/></imagelayer></map>'
    base = Level().text("tmx")
    result = merge(tmp_path, base, Level().resize(left=2, top=1).text("tmx"), base.replace("</map>", sign))
    assert (result.code, '<imagelayer id="9" offsetx="37" offsety="16">' in result.text) == (0, True)


def test_new_cells_from_a_sheet_that_was_widened_are_a_clash(merged, form):
    mine = Level()  # As Tiled renumbers it when two columns become three
    mine.paint("Ground", 2, 3, Tile("rock", 3)).paint("Ground", 3, 3, Tile("rock", 4)).use("rock", 6)
    result = merged(Level().use("rock", 6), mine, Level().use("rock", 6).paint("Ground", 0, 0, ROCK))
    assert 'tileset "rock.tsx" was given another number of columns in mine' in result.err
    assert_same(result.keeping("mine"), mine.text(form))


def test_paths_that_one_side_added_while_the_other_moved_the_map_are_a_clash(tmp_path, form):
    def moved(text):
        return re.sub(r'"(\w+\.tsx)', r'"../\1', text)

    base, theirs = Level().text(form), Level().use("ice").paint("Ground", 0, 0, ICE).text(form)
    result = merge(tmp_path, base, moved(base), theirs)
    assert (
        "mine moved the map or its files, so paths that theirs added may have to follow: ice.tsx"
        in result.err
    )
    assert_same(result.keeping("mine"), moved(theirs))


def test_a_tileset_that_git_has_not_checked_out_gets_room_for_its_tiles_in_use(merged, form):
    def mine(level):
        return level.use("new", 8).paint("Ground", 0, 0, Tile("new", 7))

    theirs = Level().use("ice").paint("Ground", 1, 0, ICE)
    result = merged(Level(), mine(Level()), theirs)
    assert_same(result.text, mine(Level()).use("ice").paint("Ground", 1, 0, ICE).text(form))


def test_both_sides_may_add_the_same_tilesets_in_another_order(merged, form):
    mine = Level().use("lava").use("ice").move("Walls", "map", 0)
    result = merged(Level(), mine, Level().use("ice").use("lava").paint("Ground", 0, 0, ICE))
    assert_same(result.text, mine.paint("Ground", 0, 0, ICE).text(form))


def test_removing_a_tileset_that_the_other_side_uses_is_a_clash(merged, form):
    theirs = Level().paint("Ground", 0, 3, SAND).add("object", "dune", "Play", gid=SAND)
    result = merged(Level(), Level().use("sand", 0), theirs)
    assert 'clash 1: tileset "sand.tsx" was removed in mine, while theirs worked with it' in result.err
    assert_same(
        result.keeping("mine"), Level().add("object", "dune").delete("dune").use("sand", 0).text(form)
    )
    assert_same(result.keeping("theirs"), theirs.text(form))


def test_new_cells_follow_a_replaced_tileset(tmp_path, form):
    base, theirs = Level().text(form), Level().paint("Ground", 0, 0, ROCK).text(form)
    result = merge(tmp_path, base, base.replace("rock.tsx", "stone.tsx"), theirs)
    assert (result.code, result.text) == (0, theirs.replace("rock.tsx", "stone.tsx"))


@pytest.mark.parametrize("base", ["", "<<<<<<< HEAD"], ids=["none", "unreadable"])
def test_files_with_no_ancestor_are_a_clash_that_can_keep_what_either_has(tmp_path, form, base):
    mine, theirs = Level().paint("Ground", 0, 0, ROCK), Level().paint("Ground", 1, 0, GRASS).delete("door")
    result = merge(tmp_path, base, mine.text(form), theirs.text(form))
    assert "clash 1: the two files have no common ancestor" in result.err
    assert_same(result.keeping("theirs"), theirs.text(form))
    assert_same(result.keeping("both"), mine.paint("Ground", 1, 0, GRASS).text(form))
