import json

import pytest

from arcadegames.games import CHECKS, GAMES
from arcadegames.levels.declare import props, slots
from arcadegames.levels.loading import load
from arcadegames.levels.values import convert
from arcadegames_editor.workspace.generate import CHECKOUT, GENERATED
from arcadegames_editor.workspace.project import project_text
from arcadegames_editor.workspace.reference import reference_text
from tests.support.maps import WRITERS, point, write_block, write_mine

PROJECT = json.loads(project_text())
TYPES = {each["name"]: each for each in PROJECT["propertyTypes"]}
CLASSES = [kind for game in GAMES for kind in (game.level, *(slot.piece for slot in slots(game.level)))]


@pytest.mark.parametrize("path", GENERATED, ids=str)
def test_a_generated_file_is_up_to_date(path):
    written = (CHECKOUT / path).read_text(encoding="utf-8")
    assert written == GENERATED[path](), "run: python -m arcadegames_editor.workspace.generate"


def test_no_two_types_share_a_name_or_an_id():
    assert len({each["id"] for each in TYPES.values()}) == len(PROJECT["propertyTypes"])


@pytest.mark.parametrize("kind", CLASSES, ids=lambda kind: kind.__name__)
def test_tiled_shows_the_defaults_that_the_game_uses(kind):
    shown = {member["name"]: member["value"] for member in TYPES[kind.__name__]["members"]}
    assert {prop.name: convert(shown[prop.name], prop) for prop in props(kind) if not prop.is_link} == {
        prop.name: prop.default for prop in props(kind) if not prop.is_link
    }
    assert set(shown) - {prop.name for prop in props(kind)} <= {"allow", "own_sprites", "own_sounds"}


def test_every_game_of_the_enum_loads(tmp_path):
    names = TYPES["Game"]["values"]
    assert [load(WRITERS[name](tmp_path, game=name), GAMES).game for name in names] == list(GAMES)


def test_every_player_of_the_enum_loads(tmp_path):
    heroes = {f"hero_{n}": point("Hero", 100, 360, player=n) for n in TYPES["Player"]["values"]}
    assert [hero.player for hero in load(write_mine(tmp_path, **heroes), GAMES).level.heroes] == [1, 2]


@pytest.mark.parametrize("ticked", [[], TYPES["Warnings"]["values"]])
def test_any_warnings_ticked_in_the_enum_are_allowed(tmp_path, ticked):
    loaded = load(write_block(tmp_path, allow=",".join(ticked)), GAMES)
    assert (loaded.findings, loaded.allowed) == ([], set(ticked))


def test_the_reference_has_every_class_property_and_rule():
    names = [*CHECKS, *(prop.name for kind in CLASSES for prop in props(kind))]
    text = reference_text()
    assert [name for name in names if f"| `{name}` |" not in text] == []
    assert [kind for kind in CLASSES if kind.__name__ not in text] == []


@pytest.mark.parametrize("effect", TYPES["Effect"]["values"])
def test_a_pickup_offers_every_effect_and_another_games_is_refused_plainly(tmp_path, effect):
    findings = load(write_block(tmp_path, point("Pickup", 100, 360, effect=effect)), GAMES).findings
    refusal = (
        f'Pickup 3\'s effect is "{effect}", which this game does not know',
        "use umbrella, skates or oven",
    )
    expected = [] if effect in ("umbrella", "skates", "oven") else [refusal]
    assert [(finding.message, finding.help) for finding in findings] == expected
