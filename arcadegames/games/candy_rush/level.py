"""What a Candy Rush map holds, and the checks on it."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from arcadegames.engine.assets import Assets
from arcadegames.engine.checks import BAD_VALUE, INSIDE_WALL, TOO_LARGE, finding_of
from arcadegames.engine.declare import PlayerNumber, objects, prop, tiled_class
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.level import Area, Level, Spot, find_property, length_prop
from arcadegames.engine.round import TICKS_PER_SECOND
from arcadegames.engine.text import quoted
from arcadegames.games.candy_rush.checks import BAD_SHEET, CHECKS, OUTSIDE_FIELD, SPAWN_IN_FIELD
from arcadegames.games.candy_rush.floor import LONGEST_STEP, Floor
from arcadegames.games.candy_rush.routes import Routes
from arcadegames.games.candy_rush.sheet import SheetError, walk_frames
from arcadegames.tiled import MapError, find_file

ASSETS = Assets.bundled("candy-rush")
HERO_SIZE = 28
CANDY_SIZE = 20
COLORS = 6
MOST_CANDIES = 2000
TOP_SPEED = LONGEST_STEP * TICKS_PER_SECOND


@tiled_class
class Hero(Spot):
    """Where a hero starts and respawns."""

    player: PlayerNumber = prop(1, "1 is the ninja and 2 the warrior.", within=(1, 2))
    speed: float = prop(300.0, "The same on diagonals.", within=(1, TOP_SPEED), unit="px/s")
    sheet: Path | None = prop(
        None, "A walk sheet of 3 frames by 4 rows, facing up, right, down and left.", cosmetic=True
    )


@tiled_class
class Candy(Spot):
    """Where one candy starts. Its colour and velocity are dealt anew each round."""


@tiled_class
class Cave(Spot):
    """Lets candies out one by one, at the nearest free place, so it may sit in the rock."""

    count: int = prop(12, "How many it lets out.", within=(1, MOST_CANDIES), is_limit=True)
    interval: float = prop(1.5, "The time between two of them.", within=(0, 600), unit="s")


@tiled_class
class CandyField(Area):
    """Candies stay inside it. Without one, they stay in the top three quarters of the map."""

    is_seen = False


@tiled_class
class Indicator(Spot):
    """Shows which candy is edible. Without one, it is at the bottom middle."""


@tiled_class
class Wall(Area):
    """Stops heroes and candies, as does anything `solid`."""

    is_solid = True

    draw: bool = prop(True, "Turn off for a wall traced over painted art.")


@tiled_class
class Mine(Level):
    game = "candy-rush"
    seats = 2
    assets = ASSETS
    checks = CHECKS
    solid_sprite = "wall"

    colors: int = prop(COLORS, "How many of the six colours a deal uses.", within=(1, COLORS))
    candy_speed: float = prop(120.0, "A candy's top speed on each axis.", within=(0, TOP_SPEED), unit="px/s")
    time_limit: float = length_prop(300.0, "When it is up, the higher score wins.")

    heroes: tuple[Hero, ...] = objects()
    candies: tuple[Candy, ...] = objects(at_least=1, or_else=("caves",))
    caves: tuple[Cave, ...] = objects()
    fields: tuple[CandyField, ...] = objects(at_most=1)
    indicators: tuple[Indicator, ...] = objects(at_most=1)
    walls: tuple[Wall, ...] = objects()

    @property
    def field(self) -> Box:
        top_three_quarters = self.box._replace(bottom=self.height * 0.75)
        return self.fields[0].box.shared_with(self.box) if self.fields else top_three_quarters

    @property
    def indicator(self) -> Point:
        return self.indicators[0].at if self.indicators else Point(self.width / 2, self.height - 44)

    @property
    def blocks(self) -> tuple[Box, ...]:
        return (*self.solids, *(wall.box for wall in self.walls))

    @cached_property
    def hero_floor(self) -> Floor:
        return Floor(self.box, self.blocks, HERO_SIZE)

    @cached_property
    def candy_floor(self) -> Floor:
        return Floor(self.field, self.blocks, CANDY_SIZE)

    @cached_property
    def routes(self) -> Routes:
        return Routes(self.hero_floor)

    def fixtures(self) -> list[Wall]:
        return [wall for wall in self.walls if wall.draw]

    def spawn(self, hero: Hero) -> Point:
        return self.hero_floor.bounds.nearest(*hero.at)

    def start(self, source: Candy | Cave) -> Point:
        """Where a candy from here appears."""
        return self.candy_floor.nearest(*source.at) or source.at

    def check(self) -> Iterator[Finding]:
        total = len(self.candies) + sum(cave.count for cave in self.caves)
        if total > MOST_CANDIES:
            message = f"the level has {total:,} candies, past the limit of {MOST_CANDIES:,}"
            yield self.finding(TOO_LARGE, message, "remove some, or lower a Cave's count")
        for hero in self.heroes:
            yield from self._check_hero(hero)
        for hero in {hero.sheet: hero for hero in reversed(self.heroes)}.values():  # A shared sheet, once.
            yield from _check_sheet(hero)
        if self.candy_floor.nearest(*self.field.centre) is None:
            help_ = f"leave a candy at least {CANDY_SIZE}×{CANDY_SIZE} px that is free of walls"
            owner = self.fields[0] if self.fields else self
            yield owner.finding(BAD_VALUE, "the candy field has no room for a candy", help_)
        else:
            yield from self._check_candies()

    def _check_hero(self, hero: Hero) -> Iterator[Finding]:
        if self.hero_floor.room_at(*self.spawn(hero)) is None:
            help_ = f"move it clear: a hero is a {HERO_SIZE} px square round its spot"
            yield hero.finding(INSIDE_WALL, f"{hero.label} is stuck in a wall", help_)
        elif self.field.grown(-1).holds(*hero.at) and self.colors > 1:
            message = f"{hero.label} spawns inside the candy field, where poison can reach it"
            yield hero.finding(
                SPAWN_IN_FIELD, message, "move it out, or draw a CandyField that leaves it out"
            )

    def _check_candies(self) -> Iterator[Finding]:
        solid = Floor(self.box.grown(1), self.blocks, 1e-3)
        for candy in self.candies:
            if solid.room_at(*candy.at) is None:
                help_ = "move it clear, or make it a Cave, which may sit in the rock"
                yield candy.finding(INSIDE_WALL, f"{candy.label} is stuck in a wall", help_)
            elif not self.field.holds(*candy.at) and len(self.fields) < 2:
                x, y = self.in_tiled(*self.start(candy))
                message = f"{candy.label} is outside the candy field, so it starts at ({x:.0f}, {y:.0f})"
                yield candy.finding(OUTSIDE_FIELD, message, "move it in, or draw a CandyField that covers it")


def _check_sheet(hero: Hero) -> Iterator[Finding]:
    if hero.sheet is None or hero.origin is None:
        return
    source = (find_property(hero.origin.properties, "sheet") or hero.origin).source
    faults = [fault] if (fault := find_file(hero.sheet, source, "sheet")) else []
    try:
        if not faults:
            walk_frames(hero.sheet)
    except MapError as error:
        faults += error.faults
    except SheetError as error:
        message = f"{hero.label}'s sheet {quoted(hero.sheet.name)} {error}"
        help_ = "draw 3 frames across and 4 rows down, facing up, right, down and left"
        yield hero.finding(BAD_SHEET, message, help_, "sheet")
    yield from (hero.finding(finding_of(fault).check, fault.message, fault.help, "sheet") for fault in faults)
