"""Timings that would do nothing, idle switches, and the limits."""

import pytest
from PIL import Image

from arcadegames import limits
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.verdicts.judging import proved
from tests.support.maps import box, point, polygon, write_mine
from tests.support.tiled import layer, obj, objects, prop, tag, tileset
from tests.wiring.yard import load_yard

TIMED = prop("enter_at", 2)
TIMED_SOLID = tag("properties", tag("property", name="enter_at", value=2), tag("property", name="solid"))
TEXT = "<text>Hello</text>"
IMAGE = tag("image", source="blue.png")


def blue(*children):
    return tileset(*children, image="blue.png", tilewidth=10, tileheight=10)


def rules_of(folder, *placed, layers=()):
    Image.new("RGB", (10, 10), "blue").save(folder / "blue.png")
    loaded = load_yard(folder, *placed, tilesets=layers)
    assert loaded.level
    return [finding.rule for finding in loaded.findings]


USELESS = {
    "rectangle": [objects(obj(TIMED, width=20, height=20))],
    "point": [objects(obj(TIMED, "<point/>"))],
    "line": [objects(polygon("", [(0, 0), (9, 9)], shape="polyline", enter_at=2).replace("#", "1"))],
    "layer of plain shapes": [objects(TIMED, obj(width=20, height=20))],
    "hidden text": [objects(obj(TIMED, TEXT, width=90, height=20, visible=0))],
    "hidden tile layer": [blue(), layer([1], TIMED, visible=0)],
    "hidden image layer": [tag("imagelayer", TIMED, IMAGE, visible=0)],
    "hidden group": [blue(), tag("group", TIMED, objects(obj(gid=1)), visible=0)],
    "text that has left before its layer comes": [
        objects(TIMED, obj(prop("leave_at", 1), TEXT, width=90, height=20))
    ],
    "piece that has left before its layer comes": [
        objects(TIMED, obj(prop("leave_at", 1), "<point/>", type="Lamp"))
    ],
    "layer that has left before its group comes": [
        blue(),
        tag("group", TIMED, layer([1], prop("leave_at", 1))),
    ],
    "piece that vanishes with the switch of its layer": [
        objects(obj(id=7, type="Switch", width=9, height=9)),
        objects(prop("appears_with", 7), obj(prop("vanishes_with", 7), "<point/>", type="Lamp")),
    ],
    "switch on the layer that it brings": [
        objects(prop("appears_with", 7), obj(id=7, type="Switch", width=9, height=9))
    ],
    "painted tile": [blue(tag("tile", TIMED, id=0)), layer([1])],
    "tileset": [blue(TIMED), layer([1]), objects(obj(gid=1))],
    "collision shape": [
        blue(tag("tile", prop("solid", "true"), objects(obj(TIMED, x=0, y=0, width=9, height=9)), id=0)),
        layer([1]),
    ],
}
USEFUL = {
    "solid rectangle": [objects(obj(TIMED_SOLID, width=20, height=20))],
    "hidden solid layer": [blue(), layer([1], TIMED_SOLID, visible=0)],
    "text": [objects(obj(TIMED, TEXT, width=90, height=20))],
    "image layer": [tag("imagelayer", TIMED, IMAGE)],
    "piece that comes again once its layer is there": [
        objects(TIMED, obj(prop("leave_at", 1), prop("repeat_every", 3), "<point/>", type="Lamp"))
    ],
    "object of a timed tile": [blue(tag("tile", TIMED, id=0)), objects(obj(gid=1))],
    "picture beside a plain shape": [blue(), objects(TIMED, obj(gid=1), obj(id=2, width=9, height=9))],
}


@pytest.mark.parametrize("kind", USELESS)
def test_a_timing_that_would_do_nothing_is_reported_once(tmp_path, kind):
    assert rules_of(tmp_path, layers=USELESS[kind]) == ["bad-timing"]


@pytest.mark.parametrize("kind", USEFUL)
def test_a_timing_that_works_is_not_reported(tmp_path, kind):
    assert "bad-timing" not in rules_of(tmp_path, layers=USEFUL[kind])


def test_a_switch_is_unused_until_a_piece_or_a_layer_is_linked_to_it(tmp_path):
    switch = box("Switch", 0, 0, 20, 20)
    assert rules_of(tmp_path, switch) == ["unused-switch"]
    assert rules_of(tmp_path, switch, point("Lamp", 50, 50, appears_with=1)) == []
    assert rules_of(tmp_path, switch, layers=[blue(), layer([1], prop("vanishes_with", 1, "object"))]) == []


@pytest.mark.parametrize("over", [0, 1])
def test_a_level_past_a_limit_fails_and_still_loads(tmp_path, over):
    switches = [box("Switch", 0, 0, 20, 20)] * (limits.SWITCHES + over)
    pickups = [point("Pickup", 50, 50)] * (limits.PICKUPS + over)
    layers = [layer([1], prop("enter_at", second + 1)) for second in range(limits.TIMED_LAYERS + over)]
    assert (
        rules_of(tmp_path, *switches, *pickups, layers=[blue(), *layers]).count("too-much-wiring") == 3 * over
    )


@pytest.mark.parametrize(("picture_enters_at", "is_seen"), [(1, True), (30, False)])
def test_a_traced_wall_is_seen_only_if_its_picture_comes_with_it(tmp_path, picture_enters_at, is_seen):
    Image.new("RGB", (10, 10), "blue").save(tmp_path / "blue.png")
    picture = layer([1] * 36, prop("enter_at", picture_enters_at), width=6, height=6, offsetx=40, offsety=40)
    wall = box("Wall", 40, 40, 60, 60, draw=False, enter_at=1)
    findings, _ = proved(load(write_mine(tmp_path, wall, tilesets=[blue(), picture]), GAMES))
    assert ("unseen" in {finding.rule for finding in findings}) != is_seen


@pytest.mark.parametrize(
    ("timing", "said"),
    [
        ({"enter_at": 90}, [("error", "never comes: its enter_at is 90 s, and the round ends at 60 s")]),
        ({"leave_at": 90}, [("note", "never goes: its leave_at is 90 s, and the round ends at 60 s")]),
        ({"enter_at": 30, "leave_at": 60}, []),
        ({"leave_at": 600}, []),
    ],
)
def test_a_time_past_the_end_of_the_round_is_reported(timing, said, tmp_path):
    loaded = load(write_mine(tmp_path, box("Wall", 180, 200, 20, 20, **timing), time_limit=60), GAMES)
    assert [(each.severity, each.message.split(" ", 2)[2]) for each in loaded.findings] == said


@pytest.mark.parametrize("mistake", [prop("enter_at", 90), prop("enter_at", "soon"), prop("enters_at", 5)])
def test_a_mistake_in_a_layers_timing_names_the_layer(mistake, tmp_path):
    wave = objects(mistake, obj(TEXT, id=50, width=90, height=20), name="Wave 2")
    (finding,) = load(write_mine(tmp_path, tilesets=[wave], time_limit=60), GAMES).findings
    assert finding.message.startswith('the "Wave 2" layer')


def test_a_door_typed_as_a_class_and_a_link_from_the_wrong_end_are_explained(tmp_path):
    wrong = box("Door", 180, 200, 20, 20), box("Switch", 100, 100, 20, 20, vanishes_with=1)
    helps = {each.rule: each.help for each in load(write_mine(tmp_path, *wrong), GAMES).findings}
    assert "a door is a solid that vanishes_with it" in helps["unknown-class"]
    assert helps["bad-timing"].endswith("set that thing's vanishes_with instead")
