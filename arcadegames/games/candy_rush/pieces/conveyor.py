"""A conveyor belt, and the picture of its rubber and its frame."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from PIL import Image

from arcadegames import limits
from arcadegames.drawing.sprites import SpriteFile
from arcadegames.engine.checks import IGNORED_SETTING
from arcadegames.engine.directions import HEADINGS, Direction
from arcadegames.engine.findings import Finding
from arcadegames.engine.round import TICK
from arcadegames.games.candy_rush.pieces.base import MinePiece, template_picture
from arcadegames.levels.declare import prop, tiled_class
from arcadegames.levels.level import Area, Timed
from arcadegames.levels.stand_ins import wears_stand_in
from arcadegames.levels.traits import Carries
from arcadegames.tiled import Flip, Stamp

if TYPE_CHECKING:
    from arcadegames.games.candy_rush.level import Mine

FRAME_WIDTH = 6
STRIP_LENGTH = 40


@tiled_class
class Conveyor(Area, Timed, MinePiece):
    """Carries the heroes and candies whose centres are on it. Where two overlap, the newer one counts."""

    is_recent = True
    stand_ins = tuple(template_picture(f"conveyor-{direction}") for direction in Direction)
    limit = limits.CONVEYORS
    paint_order = 1

    direction: Direction = prop(Direction.RIGHT, "Which way it runs.")
    speed: float = prop(160.0, "One that outruns a hero is one-way.", within=(1, 900), unit="px/s")

    def traits(self) -> Iterator[Carries]:
        dx, dy = HEADINGS[self.direction]
        yield Carries(self, self.box, (dx * self.speed * TICK, dy * self.speed * TICK))

    def check(self, level: "Mine") -> Iterator[Finding]:
        if self.origin and self.origin.flip and wears_stand_in(self):
            message = f"{self.label} is flipped, but it still runs {self.direction}"
            runs_across = HEADINGS[self.direction][0] != 0
            harmless_flip = Flip.VERTICAL if runs_across else Flip.HORIZONTAL
            finding = self.finding(IGNORED_SETTING, message, "flip it back, and set its direction")
            yield finding.met_in_play(self.origin.flip != harmless_flip)

    def still_pictures(self, level: "Mine") -> Iterable[Stamp]:
        """All but its arrows, which move."""
        if own := self.own_stamp():
            return [own]
        left, top, right, bottom = map(round, self.box.shared_with(level.box.grown(FRAME_WIDTH)))
        if right <= left or bottom <= top:
            return ()
        if self.direction in (Direction.LEFT, Direction.RIGHT):
            return [
                Stamp(x, top, (part,)) for x, part in _parts(level, left, right, bottom - top, upright=False)
            ]
        return [Stamp(left, y, (part,)) for y, part in _parts(level, top, bottom, right - left, upright=True)]


def _parts(
    level: "Mine", start: int, end: int, width: int, *, upright: bool
) -> list[tuple[int, Image.Image]]:
    """A belt's strips of rubber and its two rollers, each after its place along the belt."""
    rubber, edge = (SpriteFile.of(level, name).cells(density=1)[0] for name in ("conveyor", "conveyor-edge"))
    strip = Image.new("RGBA", (STRIP_LENGTH, width))
    for y in range(0, width, rubber.height):
        strip.paste(rubber, (0, y))
    for y in (0, width - FRAME_WIDTH):
        strip.paste(edge, (0, y))
    last_strip = strip.crop((0, 0, min(STRIP_LENGTH, end - start), width))
    roller = edge.transpose(Image.Transpose.TRANSPOSE).resize((FRAME_WIDTH, width))
    if upright:
        strip, last_strip, roller = (
            image.transpose(Image.Transpose.TRANSPOSE) for image in (strip, last_strip, roller)
        )
    return [
        *((at, strip) for at in range(start, end - STRIP_LENGTH, STRIP_LENGTH)),
        (max(start, end - STRIP_LENGTH), last_strip),
        (start, roller),
        (end - FRAME_WIDTH, roller),
    ]
