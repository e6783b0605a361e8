"""The classes of object that a mine is made of."""

from functools import cached_property
from pathlib import Path

from arcadegames.drawing.walk_sheets.sheet import SheetLayout, SheetSettings
from arcadegames.engine.directions import Direction
from arcadegames.engine.geometry import Box, Point, Polyline
from arcadegames.engine.paths import Circuit
from arcadegames.engine.round import TICK, TICKS_PER_SECOND
from arcadegames.games.candy_rush.ground.floor import LONGEST_STEP
from arcadegames.levels.assets import Assets
from arcadegames.levels.declare import PlayerNumber, prop, tiled_class
from arcadegames.levels.level import Area, Spot
from arcadegames.limits import ROUND_SECONDS

ASSETS = Assets.bundled("candy-rush")
CAST = ("Ninja", "Warrior", "Elf", "Witch")
HERO_SIZE = 28
CANDY_SIZE = 20
CART_SIZE = 40
CRASH = (HERO_SIZE + CART_SIZE) / 2
"""A cart hits a hero whose centre is nearer than this on both axes."""
MOUTH_SIZE = 40
"""A tunnel takes a hero whose centre is inside a square of this size."""
COLORS = 6
MOST_CANDIES = 2000
TOP_SPEED = LONGEST_STEP * TICKS_PER_SECOND


FACINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""In the order of `Direction`."""


def template_picture(name: str) -> Path:
    return ASSETS.tile(f"pieces/{name}")


@tiled_class
class Hero(Spot):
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
    def sheet_settings(self) -> SheetSettings:
        return SheetSettings(
            self.sheet, self.sheet_layout, self.sheet_character, self.sheet_frames, self.sheet_rows
        )

    @property
    def usual_sheet(self) -> Path:
        return ASSETS.sprite(CAST[self.player - 1].lower())

    @property
    def called(self) -> str:
        return self.name or CAST[self.player - 1]

    @property
    def seat_label(self) -> str:
        return f"{self.label} (player {self.player})"


@tiled_class
class Candy(Spot):
    """Where one candy starts. Its colour and velocity are dealt anew each round."""

    stand_ins = (template_picture("candy"),)


@tiled_class
class Cave(Spot):
    """Lets candies out one by one, at the nearest free place, so it may sit in the rock."""

    stand_ins = (template_picture("cave"),)

    count: int = prop(12, "How many it lets out.", within=(1, MOST_CANDIES), is_limit=True)
    interval: float = prop(1.5, "The time between two of them.", within=(0, 600), unit="s")
    enter_at: float = prop(0.0, "Until then it is boarded up.", within=(0, ROUND_SECONDS), unit="s")


Source = Candy | Cave


@tiled_class
class CandyField(Area):
    """Candies stay inside it. Without one, they stay in the top three quarters of the map."""

    is_seen = False
    stand_ins = (template_picture("candy-field"),)


@tiled_class
class Indicator(Spot):
    """Shows which candy is edible. Without one, it is at the bottom middle."""

    stand_ins = (template_picture("indicator"),)


@tiled_class
class Wall(Area):
    """Stops heroes and candies, as does anything `solid`."""

    is_solid = True

    draw: bool = prop(True, "Turn off for a wall traced over painted art.")


@tiled_class
class Cart(Spot):
    """Runs along its path from the point nearest to it, through walls too, and sends home whoever it hits."""

    is_recent = True
    own_path = "path"
    stand_ins = (template_picture("cart"),)

    path: Polyline | None = prop(None, "It goes round a polygon, and to and fro along a polyline.")
    speed: float = prop(240.0, "Below 0, it sets off the other way.", within=(-900, 900), unit="px/s")

    @cached_property
    def _journey(self) -> tuple[Circuit, float] | None:
        circuit = self.path and Circuit(self.path)
        return (circuit, circuit.distance_to(self.at)) if circuit else None

    def place(self, tick: float) -> Point:
        journey = self._journey
        return journey[0].at(journey[1] + self.speed * TICK * tick) if journey else self.at


@tiled_class
class Conveyor(Area):
    """Carries the heroes and candies whose centres are on it. Where two overlap, the newer one counts."""

    is_recent = True
    stand_ins = tuple(template_picture(f"conveyor-{direction}") for direction in Direction)

    direction: Direction = prop(Direction.RIGHT, "Which way it runs.")
    speed: float = prop(160.0, "One that outruns a hero is one-way.", within=(1, 900), unit="px/s")

    @property
    def heading(self) -> tuple[int, int]:
        return FACINGS[list(Direction).index(self.direction)]

    @property
    def drift(self) -> tuple[float, float]:
        """In px a tick."""
        dx, dy = self.heading
        return dx * self.speed * TICK, dy * self.speed * TICK


@tiled_class
class Tunnel(Spot):
    """Takes a hero who steps in to another Tunnel. Candies float over it."""

    is_recent = True
    stand_ins = (template_picture("tunnel"),)

    to: Point | None = prop(None, "The Tunnel where the hero comes out. Without one, this is only a way out.")

    @property
    def mouth(self) -> Box:
        return Box.centred(*self.at, MOUTH_SIZE, MOUTH_SIZE)
