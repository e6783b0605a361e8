"""`arcadegames merge`, case by case."""

import json

import pytest

from tests.support.cli import run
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
    ("ours", "theirs", "message"),
    [
        (
            lambda level: level.edit("hero", x=1),
            lambda level: level.edit("hero", x=2),
            'x of object 1 "hero" (Hero) is "1" in ours and "2" in theirs',
        ),
        (
            lambda level: level.set("Play", speed=1),
            lambda level: level.set("Play", speed="fast"),
            'property "speed" of layer "Play" is "1" in ours and "fast" in theirs',
        ),
        (
            lambda level: level.edit("Ground", name="Floor"),
            lambda level: level.edit("Ground", name="Earth"),
            'name of layer "Floor" is "Floor" in ours and "Earth" in theirs',
        ),
        (
            lambda level: level.paint("Ground", 4, 1, ROCK).paint("Ground", 0, 3, None),
            lambda level: level.paint("Ground", 4, 1, GRASS).paint("Ground", 0, 3, GRASS),
            'layer "Ground": the two sides painted cells (4, 1), (0, 3) differently',
        ),
        (
            lambda level: level.delete("hero"),
            lambda level: level.set("hero", speed=3),
            'object 1 "hero" (Hero) was deleted in ours and changed in theirs',
        ),
        (
            lambda level: level.edit("bush", x=0),
            lambda level: level.delete("Scene"),
            'layer "Scene" was deleted in theirs and changed in ours',
        ),
        (
            lambda level: level.delete("door"),
            lambda level: level.move("door", "Props"),
            'object 2 "door" is deleted in ours and in layer "Props" in theirs',
        ),
        (
            lambda level: level.move("door", "Props"),
            lambda level: level.delete("Props"),
            'object 2 "door" is in layer "Props" in ours and in layer "Play" in theirs',
        ),
        (
            lambda level: level.move("Play", "Scene"),
            lambda level: level.move("Play", "Other"),
            'layer "Play" is in layer "Scene" in ours and in layer "Other" in theirs',
        ),
        (
            lambda level: level.move("Scene", "Other"),
            lambda level: level.move("Other", "Scene"),
            'layer "Scene" is in layer "Other" in ours and in the map in theirs',
        ),
        (
            lambda level: level.move("Walls", "map", 0),
            lambda level: level.move("Walls", "map", 2),
            "the map: the two sides put its contents in different orders",
        ),
        (
            lambda level: level.resize(right=1),
            lambda level: level.resize(left=2),
            "the map was resized differently, to 7×4 in ours and 8×4 in theirs",
        ),
        (
            lambda level: level.resize(left=-1),
            lambda level: level.paint("Ground", 0, 1, GRASS),
            'layer "Ground": theirs painted cell (0, 1), which ours cut off by resizing the map',
        ),
    ],
)
def test_a_clash_is_named_and_each_side_of_it_has_all_the_rest(merged, form, ours, theirs, message):
    def level(clashing, *separate):
        made = clashing(Level().add("group", "Other"))
        for at in separate:
            made.set("map", **{f"by{at}": at}).paint("Walls", 2 + at, 3, ROCK)
        return made

    result = merged(level(unchanged), level(ours, 1), level(theirs, 2))
    assert result.code == 1
    assert f"level: clash: {message}" in result.err
    assert_same(result.keeping("ours"), level(ours, 1, 2).text(form))
    assert_same(result.keeping("theirs"), level(theirs, 1, 2).text(form))


def test_markers_hold_just_the_clashing_lines_and_validate_points_at_them(merged, form, tmp_path):
    result = merged(Level(), Level().edit("door", x=1), Level().edit("door", x=2).edit("hero", x=3))
    ((ours, theirs),) = result.conflicts
    assert ours.count("\n") == 1
    assert ours.replace("1", "2", 1) == theirs
    line = result.text.splitlines().index("<<<<<<< ours") + 1
    report = run("validate", write(tmp_path / f"level.{form}", result.text)).out
    assert f"level.{form}:{line}: error[unreadable]: the file has an unresolved merge conflict" in report


def test_an_id_that_both_took_is_renewed_with_the_references_to_it(merged, form):
    def ours(level):
        return level.add("object", "key", "Play").set("door", opener=Ref("key")).add("layer", "Fog")

    def theirs(level):
        level.add("objectgroup", "Traps").add("object", "lever", "Traps")
        return level.set("map", first=Ref("lever"), count=4).set("lever", itself=Ref("lever"), of=Ref("door"))

    result = merged(Level(), ours(Level()), theirs(Level()))
    assert result.code == 0
    assert_same(result.text, theirs(ours(Level())).text(form))
    assert 'note: both sides took object id 4, so object 4 "lever" of theirs now has id 5' in result.err


def test_an_object_that_both_added_alike_is_kept_once(merged, form):
    both = Level().add("object", "key", "Play")
    result = merged(Level(), both.copy().set("map", a=1), both.copy().set("map", b=2))
    assert_same(result.text, both.set("map", a=1, b=2).text(form))


def test_a_new_reference_to_a_deleted_object_is_a_clash(merged, form):
    theirs = Level().set("hero", goal=Ref("door"))
    result = merged(Level(), Level().delete("door"), theirs)
    assert 'object 2 "door" was deleted in ours, and a property in theirs now refers to it' in result.err
    assert_same(result.keeping("theirs"), theirs.text(form))


def test_an_id_that_may_have_passed_to_another_object_is_a_clash(merged):
    base = Level().add("object", "key", "Play")
    ours = Level().add("object", "lever", "Play").add("object", "key", "Play", x=9)
    result = merged(base, ours, base.copy().set("key", gold=1))
    assert result.code == 1
    assert 'object 4 "lever" was changed differently by each side' in result.err


def test_a_class_member_in_json_that_may_be_a_reference_is_left_to_the_designer(tmp_path):
    theirs = json.loads(Level().add("object", "lever", "Play").text("tmj"))
    theirs["properties"] = [{"name": "trap", "type": "class", "value": {"target": 4, "delay": 3}}]
    ours = Level().add("object", "key", "Play")
    result = merge(tmp_path, Level().text("tmj"), ours.text("tmj"), json.dumps(theirs, indent=1))
    assert 'member "target" of a property of the map is 4' in result.err
    values = [json.loads(result.keeping(side))["properties"][0]["value"] for side in ("ours", "theirs")]
    assert values == [{"target": 4, "delay": 3}, {"target": 5, "delay": 3}]


def test_an_edit_follows_an_object_out_of_a_layer_that_is_then_deleted(merged, form):
    ours = Level().move("bush", "Play").delete("Scene")
    result = merged(Level(), ours, Level().set("bush", thorns=3))
    assert_same(result.text, ours.set("bush", thorns=3).text(form))


def test_both_sides_may_reorder_layers(merged, form):
    result = merged(Level(), Level().move("Walls", "map", 0), Level().move("Scene", "map"))
    assert_same(result.text, Level().move("Walls", "map", 0).move("Scene", "map").text(form))


@pytest.mark.parametrize("encoding", ENCODINGS[1:])
def test_a_new_encoding_is_merged_with_new_cells(merged, form, encoding):
    result = merged(Level(), Level().paint("Ground", 1, 1, GRASS), Level(encoding))
    assert_same(result.text, Level(encoding).paint("Ground", 1, 1, GRASS).text(form))


def test_a_map_may_become_infinite_while_the_other_side_paints(merged, form):
    result = merged(Level(), Level(infinite=True), Level().paint("Walls", 5, 3, ROCK))
    assert_same(result.text, Level(infinite=True).paint("Walls", 5, 3, ROCK).text(form))


def test_one_side_may_widen_the_map_while_the_other_heightens_it(merged, form):
    def ours(level):
        return level.resize(left=2, right=-1).paint("Ground", -2, 0, ROCK)

    def theirs(level):
        return level.resize(top=1).paint("Ground", 3, -1, GRASS).add("object", "key", "Play", x=8, y=8)

    result = merged(Level(), ours(Level()), theirs(Level()))
    assert_same(result.text, ours(theirs(Level())).text(form))
    assert (
        "ours resized the map to 7×4; by its contents, the old top left cell is now cell (2, 0)" in result.err
    )


def test_a_resize_at_unknown_edges_is_a_clash_of_the_layers_alone(merged, form):
    ours = Level().resize(left=1)
    for name in ("hero", "door", "bush"):  # The objects stay behind, so they and the tiles disagree.
        ours.edit(name, x=ours[name].fields["x"] - 16)
    theirs = Level().paint("Ground", 0, 0, ROCK).set("map", title="New")
    result = merged(Level(), ours, theirs)
    assert "clash: ours resized the map, and its contents do not show at which edges" in result.err
    assert_same(result.keeping("ours"), ours.set("map", title="New").text(form))
    assert_same(result.keeping("theirs"), theirs.text(form))


def test_a_tileset_that_git_has_not_checked_out_gets_room_for_its_tiles_in_use(merged, form):
    def ours(level):
        return level.use("new", 8).paint("Ground", 0, 0, Tile("new", 7))

    theirs = Level().use("ice").paint("Ground", 1, 0, ICE)
    result = merged(Level(), ours(Level()), theirs)
    assert_same(result.text, ours(Level()).use("ice").paint("Ground", 1, 0, ICE).text(form))


def test_both_sides_may_add_the_same_tilesets_in_another_order(merged, form):
    ours = Level().use("lava").use("ice").move("Walls", "map", 0)
    result = merged(Level(), ours, Level().use("ice").use("lava").paint("Ground", 0, 0, ICE))
    assert_same(result.text, ours.paint("Ground", 0, 0, ICE).text(form))


def test_removing_a_tileset_that_the_other_side_uses_is_a_clash(merged, form):
    theirs = Level().paint("Ground", 0, 3, SAND).add("object", "dune", "Play", gid=SAND)
    result = merged(Level(), Level().use("sand", 0), theirs)
    assert 'clash: tileset "sand.tsx" was removed in ours, and theirs uses it' in result.err
    assert_same(
        result.keeping("ours"), Level().add("object", "dune").delete("dune").use("sand", 0).text(form)
    )
    assert_same(result.keeping("theirs"), theirs.text(form))


def test_new_cells_follow_a_replaced_tileset(tmp_path, form):
    base, theirs = Level().text(form), Level().paint("Ground", 0, 0, ROCK).text(form)
    result = merge(tmp_path, base, base.replace("rock.tsx", "stone.tsx"), theirs)
    assert (result.code, result.text) == (0, theirs.replace("rock.tsx", "stone.tsx"))


def test_a_file_that_both_sides_added_is_merged_as_two_copies(merged, form):
    ours = Level().paint("Ground", 0, 0, ROCK).add("object", "key", "Play")
    theirs = Level().paint("Ground", 1, 0, GRASS).add("object", "lever", "Play").edit("hero", x=5)
    result = merged(None, ours, theirs)
    assert result.err.count("clash: ") == 1
    assert 'object 1 "hero" (Hero) was added differently by each side' in result.err
    assert_same(
        result.keeping("ours"), ours.paint("Ground", 1, 0, GRASS).add("object", "lever", "Play").text(form)
    )
