"""Declarations say what they mean by type, with annotations postponed too."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pytest

from arcadegames.engine.findings import Finding, error
from arcadegames.engine.geometry import Box, Point
from arcadegames.games import CANDY_RUSH
from arcadegames.levels.declare import PlayerNumber, objects, prop, props, slots, tiled_class
from arcadegames.levels.level import Area, Level, Spot
from arcadegames.levels.level_data import level_from_data, level_to_data
from arcadegames.levels.timing import TIMING_PROPS
from arcadegames_editor.workspace import project

TOO_RICH = error("too-rich", "", "", "", since=2)


@tiled_class
class Chest(Spot):
    owner: PlayerNumber = prop(1, "", within=(1, 2))
    points: int = prop(1, "", within=(0, 99))
    player: str = prop("", "")
    lid: Path | None = prop(None, "", cosmetic=True)


@tiled_class
class Wall(Area):
    draw: bool = prop(False, "")
    height: float = prop(2.0, "")


@tiled_class
class Vault(Level):
    game = "vault"
    assets = CANDY_RUSH.level.assets
    seats = 1
    rules_version: int = 2
    chests: tuple[Chest, ...] = objects()
    walls: tuple[Wall, ...] = objects()

    def check(self) -> Iterator[Finding]:
        yield from (chest.finding(TOO_RICH, "too rich", "") for chest in self.chests if chest.points > 50)


def stored(level):
    return json.loads(json.dumps(level_to_data(level)))


def test_types_and_not_names_give_the_meaning():
    assert [each.kind for each in props(Chest)] == [PlayerNumber, int, str, Path]
    assert [slot.seated_by for slot in slots(Vault)] == ["owner", ""]
    level = Vault(chests=(Chest(at=Point(1, 2), points=7),), walls=(Wall(box=Box(0, 0, 5, 5), height=0.5),))
    assert level_from_data(stored(level), Vault, 2) == level


def test_an_old_replay_is_not_held_to_a_later_check():
    data = stored(Vault(chests=(Chest(at=Point(1, 2), points=70),)))
    assert level_from_data(data, Vault, 1).rules_version == 1
    with pytest.raises(ValueError, match="too rich"):
        level_from_data(data, Vault, 2)


def test_two_games_share_a_class_name_in_tiled_without_a_false_default(monkeypatch):
    monkeypatch.setattr(project, "GAMES", (CANDY_RUSH, replace(CANDY_RUSH, level=Vault)))
    (wall,) = (each for each in json.loads(project.project_text())["propertyTypes"] if each["name"] == "Wall")
    names = {member["name"] for member in wall["members"]}
    assert names == {"height", *(each.name for each in TIMING_PROPS)}
