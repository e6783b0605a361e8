"""Solids, shelter, drawn paths and big pigeons, and the checks on them."""

import random
from dataclasses import replace

import pytest

from arcadegames import limits, load_level
from arcadegames.engine.geometry import Point, Polyline
from arcadegames.games import GAMES
from arcadegames.games.lucky_rat.events import Announced, Dropped, Hit
from arcadegames.games.lucky_rat.pieces.awning import Awning
from arcadegames.games.lucky_rat.pieces.topping import Topping
from arcadegames.games.lucky_rat.world.dropping import NEVER
from arcadegames.games.lucky_rat.world.sky import sky_of
from arcadegames.levels.loading import load
from arcadegames.verdicts.judging import proved
from tests.support.levels import area, block, bot_round, hold, of_type, pigeon, start
from tests.support.maps import box, point, polygon, write_block
from tests.support.tiled import tag, write


def hit_ticks(level):
    round_ = start(level)
    hold(round_, 600)
    return [tick for tick, event in round_.log if isinstance(event, Hit)]


def said(level):
    return [f"{finding.rule}: {finding.message}" for finding in level.check()]


def test_a_solid_stops_every_dropping_except_under_the_first_rules(tmp_path):
    overhead = point("Pigeon", 200, 60, speed=0, drop_every=1)
    level = load_level(write_block(tmp_path, box("", 150, 200, 100, 10, solid=True), pigeon=overhead))
    assert (hit_ticks(level), said(level)) == ([], [])
    assert len(hit_ticks(replace(level, rules_version=1))) == 4


@pytest.mark.parametrize("top", [304, 344, 376, 390])
def test_a_solid_pavement_changes_nothing(top):
    level = block(pigeon(200, drop_every=2.0))
    paved = replace(level, solids=(area(0, top, 400, 400 - top),))
    assert hit_ticks(paved) == hit_ticks(level) != []
    assert said(paved) == []


@pytest.mark.parametrize(("top", "hits"), [(330, 2), (250, 0)])
def test_a_solid_at_the_rats_height_is_reported_and_shelters_only_if_it_is_tall(top, hits):
    level = block(pigeon(200, drop_every=2.0), solids=(area(180, top, 40, 380 - top),))
    assert len(hit_ticks(level)) == hits
    assert said(level) == [
        f"ignored-setting: the solid at (200, {(top + 380) // 2}) comes down to the rat's height, "
        "where it stops neither rats nor droppings"
    ]


def stops_by_trying_every_pair(level):
    droppings = sky_of(replace(level, awnings=())).droppings
    arrivals = sorted(
        (tick, number, index)
        for number, dropping in enumerate(droppings)
        for index, awning in enumerate(level.awnings)
        if (tick := dropping.meets(awning.box.grown(6), level.rules_version > 1))
        <= min(dropping.gone, NEVER - 1)
    )
    stops, room = {}, [awning.hits or NEVER for awning in level.awnings]
    for tick, number, index in arrivals:
        if number not in stops and room[index]:
            stops[number], room[index] = (tick, index), room[index] - 1
    return stops


def test_the_search_for_shelter_agrees_with_trying_every_dropping_against_every_awning():
    stopped = 0
    for seed in range(120):
        dice = random.Random(seed)
        pick, within = dice.choice, dice.uniform
        birds = [
            pigeon(
                within(0, 400),
                within(20, 300),
                drop_count=pick([1, 3, 9]),
                drop_angle=pick([0, 90, 180, within(-180, 180)]),
                drop_spread=pick([0, 30, 360]),
                drop_speed=pick([120, 3000, within(0, 900)]),
                drop_acceleration=pick([0, 300, 2000]),
            )
            for _ in range(3)
        ]
        boxes = [
            area(within(-20, 400), pick([100, within(0, 250)]), pick([1, 300]), pick([1, 80]))
            for _ in range(6)
        ]
        awnings = tuple(Awning(box=each, hits=pick([0, 1, 4])) for each in boxes)
        level = block(*birds, awnings=awnings, rules_version=pick([1, 2]))
        blocked = {
            number: (dropping.gone, dropping.shelter)
            for number, dropping in enumerate(sky_of(level).droppings)
            if dropping.shelter is not None
        }
        assert blocked == stops_by_trying_every_pair(level), seed
        stopped += len(blocked)
    assert stopped > 1000


def test_a_level_past_a_limit_is_too_large(monkeypatch):
    awning, bird = Awning(box=area(0, 200, 400, 10)), pigeon(200)
    line = Polyline(tuple(Point(n, 50) for n in range(400)), closed=False)
    assert said(block(bird, awnings=(awning,) * 10_001)) == [
        "too-large: the level has 10,001 awnings and solid boxes, past the limit of 10,000"
    ]
    assert said(block(bird, toppings=(Topping(at=Point(9, 360)),) * 201)) == [
        "too-large: the level has 201 toppings, past the limit of 200"
    ]
    assert said(block(*[replace(bird, path=line)] * 251)) == [
        "too-large: the level has 100,400 points on its pigeons' paths, past the limit of 100,000"
    ]
    monkeypatch.setattr(limits, "SHELTER_STEPS", 25)
    assert said(block(bird, awnings=(awning,)))[0].startswith("too-large: too many droppings brush past")
    assert said(block(bird, awnings=(awning,), rules_version=1)) == []


@pytest.mark.parametrize(
    ("shape", "speed", "places"),
    [
        ("polyline", 100, [(150, 50), (200, 100), (200, 100), (150, 50), (150, 50)]),
        ("polygon", 100, [(150, 50), (200, 100), (164.6, 114.6), (108.6, 50), (200, 58.6)]),
        ("polyline", -100, [(150, 50), (150, 50), (200, 100), (200, 100), (150, 50)]),
    ],
)
def test_a_pigeon_flies_its_path_from_the_point_nearest_its_spot(tmp_path, shape, speed, places):
    route = polygon("", [(100, 50), (200, 50), (200, 150)], shape)
    bird = point("Pigeon", 150, 20, path=3, speed=speed, amplitude=0, enter_at=1, drop_every=1)
    level = load_level(write_block(tmp_path, route, pigeon=bird))
    flown = [level.pigeons[0].place(seconds, 400) for seconds in range(5)]
    assert flown == [pytest.approx(place, abs=0.1) for place in places]
    assert [(each.x, each.y) for each in sky_of(level).droppings[:4]] == flown[1:]


def test_a_pigeon_drops_nothing_while_its_path_is_off_the_map():
    line = Polyline((Point(250, 60), Point(650, 60)), closed=False)
    round_ = start(block(pigeon(250, path=line, speed=100.0, drop_every=1.0), duration=8.0))
    assert [event.dropping.x for event in of_type(Dropped, hold(round_, 480))] == [350, 350, 250]


def test_a_big_pigeon_marks_a_second_ahead_where_its_volley_lands_and_drops_as_any_other():
    small = block(pigeon(100, drop_every=4.0, drop_count=5, drop_spread=30.0, drop_speed=600.0))
    big = replace(small, pigeons=(replace(small.pigeons[0], big=True),))
    round_ = start(big)
    assert not of_type(Announced, hold(round_, 179)) and not round_.marks
    assert of_type(Announced, hold(round_, 1)) == [Announced(0)]
    ((_, shown, strip),) = round_.marks
    assert shown == 180 and sky_of(big).danger == sky_of(small).danger
    last_hit = max(edges[-1] for edges in sky_of(big).danger.values()) - 1
    assert sky_of(big).track.x(last_hit) - 28 < strip.right < sky_of(big).track.x(last_hit + 2) - 28
    hold(round_, strip.gone - 180)
    assert not round_.marks


def test_a_bot_runs_from_an_announced_volley_that_it_could_not_escape_unannounced():
    bird = pigeon(450, 200, drop_every=3.0, drop_count=30, drop_spread=110.0, drop_speed=1500.0)
    levels = [block(replace(bird, big=big), rat=500, width=1200, duration=4.0) for big in (False, True)]
    assert [bot_round(level, 0, "hard").scores for level in levels] == [[3], [4]]


def test_messages_give_the_places_that_tiled_shows_on_an_infinite_map(tmp_path):
    def messages(*objects):
        chunk = tag("chunk", ",".join("1" * 256), x=-32, y=16, width=16, height=16)
        numbered = [each.replace('id="#"', f'id="{n}"') for n, each in enumerate(objects, 1)]
        parts = [
            tag("tileset", tag("tile", id=0), firstgid=1, name="t", tilewidth=25, tileheight=25, tilecount=1),
            tag("layer", tag("data", chunk, encoding="csv"), id=1, name="Art", width=16, height=16),
            tag("objectgroup", *numbered, id=2),
        ]
        sizes = {"width": 16, "height": 16, "tilewidth": 25, "tileheight": 25, "class": "Block"}
        path = write(tmp_path / "map.tmx", tag("map", *parts, orientation="orthogonal", infinite=1, **sizes))
        return " | ".join(f"{each.message}; {each.help}" for each in proved(load(path, GAMES))[0])

    rat = point("Rat", -600, 760)
    curtain = [point("Pigeon", x, 770, speed=0, amplitude=0, drop_every=20) for x in range(-700, -399, 50)]
    text = messages(rat, *curtain, point("Topping", -600, 500), box("", -610, 740, 20, 20, solid=True))
    for words in ("between x=-768 and x=-738", "to y=760, between x=-800 and x=-400", "(-600, 750)", "y=738"):
        assert words in text
    text = messages(rat, *curtain, box("Street", -500, 700, 100, 50), box("Awning", -700, 740, 50, 10))
    for words in ("at x=-600", "between x=-500 and x=-400", "above y=738"):
        assert words in text
    assert "closes near x=-" in messages(rat, *curtain, box("Street", -700, 700, 300, 50))
