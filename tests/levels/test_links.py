"""Object properties, and following the paths that they name."""

import json
from dataclasses import replace
from typing import Annotated

import pytest

from arcadegames.engine.geometry import Point, Polyline
from arcadegames.engine.paths import Circuit
from arcadegames.levels.declare import LinkTo, objects, prop, tiled_class
from arcadegames.levels.level import Level, Spot
from arcadegames.levels.level_data import level_from_data, level_to_data
from arcadegames.levels.loading import load
from tests.contract.template_game import GAME
from tests.support.maps import point, polygon, write_level

CORNERS = (Point(0, 0), Point(30, 0), Point(30, 40))


@tiled_class
class Ghost(Spot):
    own_path = "path"
    path: Polyline | None = prop(None, "")
    twin: Annotated[Point, LinkTo("Ghost")] | None = prop(None, "")


@tiled_class
class Attic(Level):
    game = "attic"
    seats = 1
    ghosts: tuple[Ghost, ...] = objects()


def attic(folder, *placed):
    path = write_level(folder, {}, *placed, size=(100, 100), file="attic.tmx", game="attic")
    return load(path, [replace(GAME, level=Attic)])


def test_links_give_paths_and_places_that_a_replay_keeps(tmp_path):
    line = polygon("Ghost", CORNERS, shape="polyline")
    level = attic(tmp_path, point("Ghost", 5, 5, path=2, twin=3), polygon(None, CORNERS), line).level
    assert level.ghosts == (
        Ghost(at=(5, 5), path=(CORNERS, True), twin=(15, 20)),
        Ghost(at=(0, 0), path=(CORNERS, False)),
    )
    assert level_from_data(json.loads(json.dumps(level_to_data(level))), Attic, 1) == level


@pytest.mark.parametrize(
    ("link", "problem"),
    [
        ({"path": 9}, "path is a link to object 9, which is not on the map"),
        ({"path": 2}, "path is a link to object 2, which is a point, which has no sides"),
        ({"path": "north"}, 'path is "north", not a link to an object'),
        ({"twin": 1}, "twin is a link to itself"),
        ({"twin": 2}, "twin is a link to object 2, which is no Ghost"),
    ],
)
def test_a_bad_link_says_what_it_points_at(link, problem, tmp_path):
    (finding,) = attic(tmp_path, point("Ghost", 5, 5, **link), point(None, 9, 9)).findings
    assert (finding.rule, finding.message) == ("bad-value", f"Ghost 1's {problem}")


def test_a_line_is_travelled_to_and_fro_and_a_polygon_round():
    line, loop = (Circuit(Polyline(CORNERS, closed)) for closed in (False, True))
    assert [line.at(far) for far in (0, 50, 90, 150, -10)] == [(0, 0), (30, 20), (30, 20), (10, 0), (10, 0)]
    assert (loop.length, loop.at(95), line.distance_to(Point(40, 10))) == (120, (15, 20), 40)
