"""A player's figure. How it moves is in `world/walker.py`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from arcadegames.drawing.costumes.costume import Costume, costume, standing_picture
from arcadegames.drawing.costumes.sheet_checks import check_sheet
from arcadegames.drawing.costumes.sheets import SheetLayout, SheetSettings, built_in_costume, sheet_costume
from arcadegames.drawing.sprites import SpriteFile
from arcadegames.engine.checks import IGNORED_SETTING, INSIDE_WALL
from arcadegames.engine.directions import Direction
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Point
from arcadegames.games.candy_rush.checks import SPAWN_IN_FIELD
from arcadegames.games.candy_rush.pieces.base import MinePiece, template_picture
from arcadegames.games.candy_rush.world.floor import TOP_SPEED
from arcadegames.games.candy_rush.world.sizes import HERO_SIZE
from arcadegames.games.candy_rush.world.walker import Walker
from arcadegames.games.candy_rush.world.world import World
from arcadegames.levels.declare import PlayerNumber, prop, tiled_class
from arcadegames.levels.level import Spot
from arcadegames.text import key, quoted
from arcadegames.tiled import Stamp

if TYPE_CHECKING:
    from arcadegames.games.candy_rush.level import Mine

CAST = ("Ninja", "Warrior", "Elf", "Witch")
MERE_LABELS = {"", "hero", "player", "p", "spawn", "start", *map(key, CAST)}
"""Names in Tiled that, with or without a number, only say what the object is."""


@tiled_class
class Hero(Spot, MinePiece):
    """Where a hero starts and respawns. A mine has two to four."""

    stand_ins = tuple(template_picture(f"hero-{player}") for player in range(1, len(CAST) + 1))

    player: PlayerNumber = prop(1, "The ninja, the warrior, the elf or the witch.", within=(1, len(CAST)))
    speed: float = prop(300.0, "The same on diagonals.", within=(1, TOP_SPEED), unit="px/s")
    name: str = prop("", "What the scoreboard and the result call it.", cosmetic=True)
    sheet: Path | None = prop(None, "A walk sheet to draw it from.", cosmetic=True)
    sheet_layout: SheetLayout = prop(SheetLayout.CLASSIC, "How the sheet is laid out.", cosmetic=True)
    sheet_character: int = prop(
        1, "Which one, on an `rpg-maker` sheet of eight.", within=(1, 8), cosmetic=True
    )
    sheet_frames: int = prop(
        0, "The sheet's columns; 0 leaves it to the layout.", within=(0, 32), cosmetic=True
    )
    sheet_rows: str = prop("", "Which way each row faces, as in `down, left, right, up`.", cosmetic=True)

    @property
    def called(self) -> str:
        return self.name or CAST[self.player - 1]

    @property
    def seat_label(self) -> str:
        return f"{self.label} (player {self.player})"

    @property
    def sheet_settings(self) -> SheetSettings:
        return SheetSettings(
            self.sheet, self.sheet_layout, self.sheet_character, self.sheet_frames, self.sheet_rows
        )

    @property
    def first_facing(self) -> Direction:
        return Direction.DOWN

    def own_costume(self) -> Costume | None:
        """The designer's art for it: its sheet, or else its tile."""
        return sheet_costume(self.sheet_settings) or costume(self)

    def costume(self, level: "Mine") -> Costume:
        return self.own_costume() or built_in_costume(SpriteFile.of(level, CAST[self.player - 1].lower()))

    def walker(self, level: "Mine", world: World, help_: int = 0, pad: Point | None = None) -> Walker:
        """The hero in play, with so many steps of a handicap, and on another's pad if one is given."""
        return Walker(
            self.player - 1, world.hero_floor, pad or self.at, self.speed, can_dash=level.dash, help_=help_
        )

    def check(self, level: "Mine") -> Iterator[Finding]:
        # The object's own Name cannot count, since maps from before `name` use it as a label.
        if self.origin and not self.name and key(self.origin.name).rstrip("0123456789") not in MERE_LABELS:
            named = quoted(self.origin.name)
            message = f"{self.label} has the Name {named} in Tiled, but the game calls it {self.called}"
            yield self.finding(IGNORED_SETTING, message, f'to call it {named}, set its property "name"')
        first_to_wear_it = next(hero for hero in level.heroes if hero.sheet_settings == self.sheet_settings)
        if first_to_wear_it is self:
            yield from check_sheet(self, self.sheet_settings)

    def check_place(self, level: "Mine", world: World) -> Iterator[Finding]:
        if world.hero_floor.room_at(*self.walker(level, world).spawn) is None:
            help_ = f"move it clear: a hero is a {HERO_SIZE} px square round its spot"
            yield self.finding(INSIDE_WALL, f"{self.label} is stuck in a wall", help_)
        elif world.field.grown(-1).holds(*self.at) and level.colors > 1:
            message = f"{self.label} spawns inside the candy field, where poison can reach it"
            help_ = "move it out, or draw a CandyField that leaves it out"
            yield self.finding(SPAWN_IN_FIELD, message, help_)

    def picture(self, level: "Mine") -> Stamp | None:
        return standing_picture(self, self.costume(level))
