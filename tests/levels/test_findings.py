"""Each rule's exact wording and line, and that one mistake gives one finding."""

from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image

from arcadegames.games import CHECKS, GAMES
from arcadegames.levels.loading import load
from arcadegames.verdicts.judging import proved
from tests.support.maps import box, line_of, point, polygon, write_beach, write_block, write_mine
from tests.support.tiled import export, layer, prop, tag, tileset, write, write_noise

MAP = "<map "


class Case(NamedTuple):
    """`at` is text on the line that the finding must name."""

    rule: str
    write: object
    at: str
    message: str
    help: str


def mine(*extra, **changes):
    return lambda folder: write_mine(folder, *extra, **changes)


def beach(*extra, **changes):
    return lambda folder: write_beach(folder, *extra, **changes)


def block(*extra, **changes):
    return lambda folder: write_block(folder, *extra, **changes)


def edited(old, new):
    return lambda folder: write(folder / "mine.tmx", write_mine(folder).read_text().replace(old, new))


def hero(x=500, **properties):
    return point("Hero", x, 360, **properties)


def findings_of(path):
    return proved(load(path, GAMES))[0]


@pytest.fixture
def folder(tmp_path):
    write_noise(tmp_path / "sheet.png")
    Image.new("RGBA", (30, 40)).save(tmp_path / "blank.png")
    return tmp_path


CURTAIN = [point("Pigeon", x, 380, speed=0, amplitude=0, drop_every=4.0) for x in range(0, 401, 50)]
SHEET_HELP = (
    'make it a tileset, animate a tile for each walk, give those a "facing", and place one as the Hero'
)
GAP_HELP = "the last gap closes near x=200; see it with: arcadegames preview block.tmx"
# fmt: off
CASES = [
    Case("unreadable", edited("<objectgroup", "<<<<<<< HEAD\n<objectgroup"), "<<<<<<<",
         'the file has an unresolved merge conflict',
         'combine the changes from both sides of each conflict, giving each new object its own id, '
         'then delete the <<<<<<<, ======= and >>>>>>> lines'),
    Case("too-large", mine(size=(9000, 400)), MAP,
         'the map is 9,000×400 px, over the limit of 8,192 px a side',
         'change its size with Map > Resize Map'),
    Case("too-large", block(duration=601), '"duration"',
         "the map's duration is 601, past the limit of 600", "use a number from 0.1 to 600 s"),
    Case("too-large", mine(point("Cave", 9, 9, count=2000)), MAP,
         "the level has 2,001 candies, past the limit of 2,000", "remove some, or lower a Cave's count"),
    Case("too-large", block(point("Pigeon", 9, 9, drop_every=0.12, drop_count=1000)), MAP,
         "the level has 50,010 droppings, past the limit of 50,000",
         "raise drop_every, or lower drop_count or duration"),
    Case("not-orthogonal", edited("orthogonal", "isometric"), MAP,
         'the map\'s orientation is "isometric", and only orthogonal maps can be used',
         'in Tiled, open Map > Map Properties and set Orientation to Orthogonal'),
    Case("missing-game", mine(game=None), MAP, 'the map has no "game" property',
         'in Map > Map Properties, add a string property "game": candy-rush, fruit-jam or lucky-rat'),
    Case("missing-game", mine(game="lucky-cat"), '"game"',
         'there is no game called "lucky-cat"', 'did you mean "lucky-rat"?'),
    Case("missing-game", mine(game=None, gmae="candy-rush"), '"gmae"',
         'the map has no "game" property', 'rename the property "gmae" to "game"'),
    Case("missing-game", mine(game="fruit-jam"), '"game"',
         "the map's game is fruit-jam, but its objects belong to candy-rush", 'set "game" to candy-rush'),
    Case("missing-file", mine(hero_2=hero(player=2, sheet=Path("gone.png"))), '"sheet"',
         'the sheet "gone.png" was not found',
         "put the file there, or choose it again in Tiled; the path starts from mine.tmx"),
    Case("missing-file", edited('type="Candy"', 'template="candy.tx"'), "candy.tx",
         'the template "candy.tx" was not found',
         'put the file there, or choose it again in Tiled; the path starts from mine.tmx'),
    Case("unknown-tile", mine(tilesets=[tileset(), layer([9])]), "<layer",
         'cell (0, 0) of the layer "ground" has tile 9, which is in no tileset',
         'erase or replace it in Tiled, or add its tileset with Map > Add External Tileset'),
    Case("missing-object", mine(hero_2=None), MAP, "the map has no Hero for player 2",
         'drag in the Hero template, or set an object\'s Class to Hero, and set its "player"'),
    Case("missing-object", mine(candy=None), MAP, "the map has no Candy or Cave",
         "drag in the Candy template, or set an object's Class to Candy"),
    Case("missing-object", block(rat=point("", 9, 9, name="Rat")), 'name="Rat"',
         'the map has no Rat: object 1 is named "Rat" but has no such class, so the game ignores it',
         "set its Class (Type, before Tiled 1.9) to Rat"),
    Case("duplicate-object", mine(hero_2=hero()), 'id="2"',
         "Hero 1 and Hero 2 are both player 1", 'set "player" to 2 on one of them'),
    Case("duplicate-object", mine(hero_2=hero(plyer=2)), 'id="2"',
         "Hero 1 and Hero 2 are both player 1", 'Hero 2 has no property "plyer"; did you mean "player"?'),
    Case("duplicate-object", block(point("Rat", 9, 360)), 'id="3"',
         "Rat 3 is one too many: the map already has Rat 1", "keep one Rat and delete the other"),
    Case("unknown-class", block(pigeon=point("Pigoen", 9, 9)), "Pigoen",
         'lucky-rat has no class "Pigoen" (object 2)', 'did you mean "Pigeon"?'),
    Case("unknown-class", beach(point("Torch", 9, 9)), "Torch",
         'fruit-jam has no class "Torch" (object 6)',
         "use Thrower, Basket, Obstacle, Flag, Switch or Pickup, or no class for art"),
    Case("bad-value", block(point("Pigeon", 9, 9, speed="fast")), "fast",
         'Pigeon 3\'s speed is "fast", not a number', "use a number from -3000 to 3000 px/s"),
    Case("bad-value", mine(hero_2=hero(player=5)), 'value="5"',
         "Hero 2's player is 5, which is out of range", "use a whole number from 1 to 4"),
    Case("bad-value", mine(colors=2.5), '"colors"',
         "the map's colors is 2.5, not a whole number", "use a whole number from 1 to 6"),
    Case("bad-value", beach(wind="nan"), '"wind"',
         "the map's wind is nan, not a finite number", "use a number from -10000 to 10000 px/s²"),
    Case("bad-value", beach(max_force="1,200"), '"max_force"',
         'the map\'s max_force is "1,200", which is ambiguous: it could mean 1200 or 1.2',
         "write 1200 or 1.2"),
    Case("bad-value", beach(max_force=400), '"max_force"',
         "the map's min_force (500) is above its max_force (400)", "lower min_force, or raise max_force"),
    Case("bad-value", mine(box("Wall", 9, 9, 9, 9, draw="maybe")), '"draw"',
         'Wall 4\'s draw is "maybe", not true or false', "make it a bool property, and tick it or not"),
    Case("bad-value", mine(point("Wall", 9, 9)), 'id="4"',
         "Wall 4 is a point, not a rectangle", "draw it with the Insert Rectangle tool"),
    Case("bad-value", mine(box("CandyField", 9, 9, 90, 90, rotation=45)), 'id="4"',
         "CandyField 4 is rotated by 45°, and an area cannot be", "set its Rotation to 0"),
    Case("bad-value", mine(box("CandyField", 295, 95, 19, 19)), 'id="4"',
         "the candy field has no room for a candy", "leave a candy at least 20×20 px that is free of walls"),
    Case("bad-value", beach(thrower_1=point("Thrower", 1000, 690)), 'type="Thrower"',
         "Thrower 1 is player 1, but does not stand to the left of Thrower 2",
         'swap their places, or their "player"'),
    Case("bad-value", beach(basket_1=box("Basket", 65, 420, 110, 80, hop=500)), '"hop"',
         "Basket 3 moves 500 px up and down, which takes its mouth off the map",
         "lower its hop or sway, or move it"),
    Case("bad-value", block(point("Pigeon", 9, 9, enter_at=2, leave_at=1)), '"leave_at"',
         "Pigeon 3 leaves at 1 s, but enters at 2 s", "raise leave_at, or lower enter_at"),
    Case("bad-value", block(point("Pigeon", 9, 9, drop_speed=40, drop_acceleration=0)), '"drop_speed"',
         "Pigeon 3's droppings fall too slowly: they hang in the air, or stay at the rat's height longer "
         "than the 0.75 s for which a hit rat is safe", "raise drop_speed or drop_acceleration"),
    Case("bad-value", block(box("Awning", 9, 330, 50, 20)), 'id="3"',
         "Awning 3 hangs down at the rat's height", "raise it until its bottom edge is above y=338"),
    Case("bad-value", block(box("Street", 180, 0, 40, 9)), 'id="3"',
         "Street 3 is 40 px wide, narrower than the rat", "make it at least 56 px wide"),
    Case("bad-value", block(allow="unfare"), '"allow"',
         'allow names "unfare", which is not a rule that can be allowed', 'did you mean "unfair"?'),
    Case("bad-value", block(allow="unwinnable"), '"allow"',
         'allow names "unwinnable", which is not a rule that can be allowed',
         "unwinnable is an error that cannot be allowed: mend it instead"),
    Case("bad-sheet", mine(hero_2=hero(player=2, sheet=Path("sheet.png"))), '"sheet"',
         'Hero 2\'s sheet "sheet.png" is 32×32 px, which does not divide into 3 columns by 4 rows',
         SHEET_HELP),
    Case("bad-sheet", mine(hero_2=hero(player=2, sheet="blank.png")), '"sheet"',
         'Hero 2\'s sheet "blank.png" has an empty cell in row 1, column 1', SHEET_HELP),
    Case("out-of-bounds", mine(hero_2=hero(700, player=2)), 'id="2"',
         "Hero 2 is at (700, 360), outside the 600×400 map", "move it in, or delete it"),
    Case("out-of-bounds", block(box("Street", 0, 0, 100, 9)), 'type="Rat"',
         "Rat 1 is at x=200, outside Street 3", "move it between x=0 and x=100"),
    Case("inside-wall", mine(box("Wall", 513, 340, 40, 40)), 'id="2"',
         "Hero 2 is stuck in a wall", "move it clear: a hero is a 28 px square round its spot"),
    Case("inside-wall", mine(box("Wall", 280, 80, 40, 40)), 'id="3"',
         "Candy 3 is stuck in a wall", "move it clear, or make it a Cave, which may sit in the rock"),
    Case("inside-wall", beach(box("Obstacle", 960, 670, 40, 40, shape="ellipse")), 'id="2"',
         "Thrower 2 is stuck in Obstacle 6", "move it clear: throws start from its spot"),
    Case("unwinnable", mine(box("Wall", 24, 200, 576, 20), candy_speed=0), 'id="3"',
         "Candy 3 is cut off from Hero 1 (player 1) and Hero 2 (player 2); the way narrows to 24 px, "
         "and a hero is 28", "open a way at least 28 px wide, or move it"),
    Case("unwinnable", block(*CURTAIN, slices=1), MAP, "every path loses its last slice by 4.0 s", GAP_HELP),
    Case("unknown-property", block(point("Pigeon", 9, 9, drop_evry=2)), "drop_evry",
         'Pigeon 3 has no property "drop_evry"', 'did you mean "drop_every"?'),
    Case("missing-class", mine(point("", 9, 9, name="Candy 2")), 'id="4"',
         'object 4 is named "Candy 2" but has no such class, so the game ignores it',
         "set its Class (Type, before Tiled 1.9) to Candy"),
    Case("image-size",
         mine(tilesets=[tileset(tag("image", source="sheet.png", width=16, height=32), image=None)]),
         "<image",
         'the image "sheet.png" is 32×32 px, but the tileset was made for 16×32',
         "open the tileset in Tiled, check its tiles and save it, or restore the image's old size"),
    Case("absolute-path",
         lambda folder: write_mine(folder, tilesets=[
             tileset(image=f"{folder.absolute().as_posix()}/sheet.png")]),
         "<image",
         'the path "FOLDER/sheet.png" is absolute, so it works only on this computer',
         "keep the file in the project's folder, and name it by a relative path"),
    Case("spawn-in-field", mine(box("CandyField", 200, 0, 400, 400)), 'id="2"',
         "Hero 2 spawns inside the candy field, where poison can reach it",
         "move it out, or draw a CandyField that leaves it out"),
    Case("spawn-on-rails", mine(polygon("Cart", [(400, 330), (590, 330)], shape="polyline")), 'id="2"',
         "Cart 4 runs over Hero 2 at its spawn", "keep the path 34 px from it"),
    Case("outside-field", mine(point("Candy", 300, 350)), 'id="4"',
         "Candy 4 is outside the candy field, so it starts at (300, 290)",
         "move it in, or draw a CandyField that covers it"),
    Case("never-drops", block(point("Pigeon", 9, 9, enter_at=5)), 'id="3"',
         "Pigeon 3 never drops: its first is due at 6.5 s, and the level ends at 6 s",
         "lower enter_at or drop_every"),
    Case("unfair", mine(candy=point("Candy", 100, 260), allow="hopeless-seat"), 'id="2"',
         "player 2 walks 441 px to the average candy, and player 1 only 100 px",
         "move a Hero or the candy until neither walks over 1.25 times as far"),
    Case("safe-spot", block(pigeon=point("Pigeon", 60, 60, speed=0)), MAP,
         "a rat can stand between x=98 and x=368 all level and lose nothing",
         'send a pigeon over it, narrow the Street, or add "safe-spot" to the map\'s "allow"'),
    Case("no-perfect-run", block(*CURTAIN), MAP,
         "every path is hit by 4.0 s; at best the rat keeps 3 of 4 slices", GAP_HELP),
]
# fmt: on


def test_every_error_and_warning_has_a_case():
    """Notes, packs' rules and errors with which a map still plays are tested beside their subjects."""
    grave = {name for name, check in CHECKS.items() if check.severity == "warning" or check.stops_play}
    assert {case.rule for case in CASES} >= grave - {"bad-pack", "ignored-pack-file"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.rule)
def test_one_mistake_gives_one_finding_in_these_words_on_this_line(case, folder, monkeypatch):
    monkeypatch.chdir(folder)
    path = case.write(Path())
    (finding,) = findings_of(path)
    said = finding.rule, finding.message.replace(folder.as_posix(), "FOLDER"), finding.help
    assert said == (case.rule, case.message, case.help)
    assert (finding.file, finding.line) == (path, line_of(path, case.at))


THREE = block(point("Pigoen", 9, 9), point("Pigeon", 9, 9, enter_at=50), slices="many")


@pytest.mark.parametrize(
    ("writer", "rules"),
    [
        (THREE, ["bad-value", "unknown-class", "never-drops"]),
        (
            block(point("Pigeon", 9, 9, enter_at=2, leave_at=1, speed="fast"), slices=0),
            ["bad-value", "bad-value", "bad-value"],
        ),
        (
            mine(box("Wall", 280, 80, 40, 40), point("Cave", 9, 9, count="lots"), hero_2=hero()),
            ["duplicate-object", "inside-wall", "bad-value"],
        ),
        (
            beach(point("Obstacle", 9, 9), basket_2=None, gravty=500),
            ["missing-object", "unknown-property", "bad-value"],
        ),
    ],
)
def test_three_mistakes_give_three_findings_in_line_order(writer, rules, tmp_path):
    assert [finding.rule for finding in findings_of(writer(tmp_path))] == rules


@pytest.mark.parametrize(
    "writer",
    [
        block(point("Pigeon", 9, 9, enter_at=50), duration="sixty"),
        block(point("Pigeon", 9, 9, drop_speed=0, drop_acceleration="high")),
        beach(max_force=400, min_force="low"),
        beach(thrower_1=point("Thrower", 220, 690, player="left")),
        mine(box("CandyFeild", 0, 0, 600, 340), point("Candy", 300, 320)),
    ],
)
def test_what_only_follows_from_a_mistake_is_not_reported(writer, tmp_path):
    assert len(findings_of(writer(tmp_path))) == 1


@pytest.mark.parametrize(
    ("bird", "at"),
    [
        (point("Pigeon", 0, 0, speed="fast"), "fast"),
        (point("Pigoen", 0, 0), "Pigoen"),
        (point("Pigeon", 0, 0, drop_speed=0, drop_acceleration=0), "drop_speed"),
    ],
)
def test_a_mistake_in_a_template_is_told_once_and_in_the_template(bird, at, tmp_path):
    template = write(tmp_path / "bird.tx", tag("template", bird.replace("#", "0")))
    birds = [tag("object", id="#", template="bird.tx", x=x, y=9) for x in (10, 20, 30)]
    (finding,) = findings_of(write_block(tmp_path, *birds))
    assert (finding.file, finding.line, finding.object_id) == (template, line_of(template, at), 3)


def test_a_template_of_another_game_is_told_with_the_map_that_places_it(tmp_path):
    write(tmp_path / "hero.tx", tag("template", tag("object", type="Hero")))
    path = write_block(tmp_path, tag("object", id="#", template="hero.tx", x=9, y=9))
    (finding,) = findings_of(path)
    assert finding.message == f'lucky-rat has no class "Hero" (object 3 of {path.name})'


def test_a_bad_sheet_that_both_heroes_wear_is_told_once(tmp_path):
    Image.new("RGBA", (100, 128), "red").save(tmp_path / "walk.png")
    heroes = {f"hero_{n}": point("Hero", 100 * n, 360, player=n, sheet=Path("walk.png")) for n in (1, 2)}
    (finding,) = findings_of(write_mine(tmp_path, **heroes))
    assert (finding.rule, finding.object_id) == ("bad-sheet", 1)


@pytest.mark.parametrize("values", [{"drop_every": 0.0001}, {"drop_count": 20_000}, {"drop_count": 50_001}])
def test_too_many_droppings_are_too_large_however_they_come(values, tmp_path):
    (finding,) = findings_of(write_block(tmp_path, pigeon=point("Pigeon", 9, 9, **values)))
    assert finding.rule == "too-large"


@pytest.mark.parametrize(
    ("on_tiles", "on_layer", "helps"),
    [
        ("soild", "background", ['did you mean "solid"?']),
        ("gold", "Forground", ['did you mean "foreground"?']),
        ("sound", "ground", []),
    ],
)
def test_a_misspelt_solid_or_foreground_is_told_once(on_tiles, on_layer, helps, tmp_path):
    write_noise(tmp_path / "sheet.png")
    tiles = [tag("tile", prop(on_tiles, "true"), id=number) for number in (0, 1)]
    rock = tileset(*tiles)
    found = findings_of(write_mine(tmp_path, tilesets=[rock, layer([1, 2], prop(on_layer, "true"))]))
    assert [(each.rule, each.help) for each in found] == [("unknown-property", help_) for help_ in helps]


def test_a_thrower_snapped_to_the_top_of_an_obstacle_is_not_inside_it(tmp_path):
    assert findings_of(write_beach(tmp_path, ground=box("Obstacle", 0, 690, 1200, 110), gust=160)) == []


def test_a_roof_over_each_basket_is_one_finding_that_names_both_players(tmp_path):
    roofs = [box("Obstacle", x, 395, 140, 15) for x in (50, 1010)]
    (found,) = findings_of(write_beach(tmp_path, *roofs, min_force=1200, max_force=1200))
    assert found.message.startswith("player 1 found no way to score in Basket 4: Obstacle 7 is in the way")
    assert found.message.endswith("player 2 fares no better")


def test_findings_in_a_tmj_have_the_same_words_and_their_own_lines(tmp_path):
    tmx = THREE(tmp_path)
    tmj = export(tmx, tmp_path / "block.tmj")
    found = {finding.rule: finding for finding in findings_of(tmj)}
    assert {each.message for each in found.values()} == {each.message for each in findings_of(tmx)}
    assert abs(found["bad-value"].line - line_of(tmj, '"slices"')) <= 1
    assert 0 < line_of(tmj, "Pigoen") - found["unknown-class"].line < 10
    assert 0 < line_of(tmj, "enter_at") - found["never-drops"].line < 10


@pytest.mark.parametrize("allow", ["safe-spot,unknown-property", " Safe Spot ; unknownProperty, "])
def test_a_map_can_allow_warnings(allow, tmp_path):
    path = write_block(
        tmp_path, point("", 9, 9, name="Rat"), pigeon=point("Pigeon", 9, 9, speed=0, mood=1), allow=allow
    )
    assert [finding.rule for finding in findings_of(path)] == ["missing-class"]
