"""What a designer is told about carts, conveyors, tunnels and times."""

import pytest

from arcadegames import load_level
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from tests.support.maps import box, point, polygon, write_mine

TRACK = polygon("", [(100, 200), (500, 200)], shape="polyline")


@pytest.mark.parametrize(
    ("objects", "values", "expected"),
    [
        ([point("Cart", 9, 9)], {}, "bad-value: Cart 4 has no path"),
        (
            [point("Cart", 9, 9, path=77)],
            {},
            "bad-value: Cart 4's path is a link to object 77, which is not on the map",
        ),
        ([point("Tunnel", 50, 50)], {}, "ignored-setting: Tunnel 4 leads nowhere, and no Tunnel leads to it"),
        (
            [point("Tunnel", 50, 50, to=3), point("Tunnel", 90, 50)],
            {},
            "bad-value: Tunnel 4's to is a link to object 3, which is no Tunnel",
        ),
        (
            [point("Tunnel", 50, 50, to=5), point("Tunnel", 150, 50), box("Wall", 160, 0, 9, 90)],
            {},
            "inside-wall: Tunnel 5 is stuck in a wall",
        ),
        (
            [box("Conveyor", 0, 0, 90, 90, direction="north")],
            {},
            'bad-value: Conveyor 4\'s direction is "north", which this game does not know',
        ),
        (
            [box("Conveyor", 0, 0, 9, 9)] * 65,
            {},
            "too-large: the level has 65 Conveyors, past the limit of 64",
        ),
        (
            [polygon("Cart", [(9, 9), (590, 9)] * 50, shape="polyline")],
            {},
            "too-large: the carts' paths are past the limit of 2,000 points, or 100,000 px a lap",
        ),
        (
            [point("Cave", 9, 9, enter_at=30)],
            {"time_limit": 30},
            "bad-value: Cave 4 opens at 30 s, and time is up at 30 s",
        ),
        (
            [],
            {"tie_break": True, "time_limit": 590},
            "bad-value: time_limit leaves no time for a tie-break, since no round lasts over 600 s",
        ),
        (
            [box("Wall", 20, 150, 120, 120), point("Pickup", 80, 210)],
            {},
            "inside-wall: Pickup 5 is stuck in a wall",
        ),
        ([point("Cart", 100, 360, rails=False)], {}, "spawn-on-rails: Cart 4 runs over Hero 1 at its spawn"),
        ([point("Hero", 300, 360, player=4)], {}, "missing-object: the map has no Hero for player 3"),
    ],
)
def test_a_mistake_is_told_once(tmp_path, objects, values, expected):
    findings = load(write_mine(tmp_path, *objects, **values), GAMES).findings
    assert [f"{each.rule}: {each.message}" for each in findings] == [expected]


def test_a_cart_links_to_its_path_or_is_drawn_as_one(tmp_path):
    drawn = polygon("Cart", [(100, 200), (500, 200)], shape="polyline")
    level = load_level(write_mine(tmp_path, TRACK, point("Cart", 100, 190, path=4), drawn))
    assert [cart.place(60) for cart in level.carts] == [(340, 200)] * 2
