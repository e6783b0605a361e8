"""What a mine's pieces have in common, and the pictures that they are painted with."""

import functools
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from PIL import Image

from arcadegames.drawing.images import asset
from arcadegames.drawing.palette import GOLD
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Point
from arcadegames.games.candy_rush.world.world import World
from arcadegames.levels.assets import Assets
from arcadegames.levels.level import Piece, find_property
from arcadegames.levels.stand_ins import wears_stand_in
from arcadegames.tiled import Stamp, stamp

if TYPE_CHECKING:
    from arcadegames.games.candy_rush.level import Mine

ASSETS = Assets.bundled("candy-rush")


class MinePiece(Piece):
    """The hooks that a mine adds to a `Spot` or an `Area`."""

    limit: ClassVar[int | None] = None
    """How many of its class a mine can have."""
    stays_painted: ClassVar[bool] = False
    """Its still pictures stay in the backdrop while it is not there."""
    paint_order: ClassVar[int] = 0
    """Still pictures with a higher number lie on top."""

    def check_place(self, level: "Mine", world: World) -> Iterable[Finding]:
        """The mistakes in where it stands among the walls."""
        return ()

    def still_pictures(self, level: "Mine") -> Iterable[Stamp]:
        """What is painted into the backdrop for it."""
        return ()

    def picture(self, level: "Mine") -> Stamp | None:
        """What moves of it, as a preview or a thumbnail shows it when the round starts."""
        return None

    def color(self, level: "Mine") -> str:
        """The colour in which a preview marks where it leads."""
        return GOLD

    def own_stamp(self) -> Stamp | None:
        """The designer's own tile, as Tiled shows it."""
        return stamp(self.origin) if self.origin and not wears_stand_in(self) else None

    def has_broken_link(self, name: str) -> bool:
        """Whether this property names an object that will not do, which loading has reported."""
        given = self.origin and find_property(self.origin.properties, name)
        return bool(given and getattr(self, name) is None and str(given.value or 0).strip() not in ("", "0"))


def template_picture(name: str) -> Path:
    return ASSETS.tile(f"pieces/{name}")


@functools.cache
def template_image(name: str) -> Image.Image:
    return asset(template_picture(name))


def centred(image: Image.Image, at: Point) -> Stamp:
    return Stamp(round(at.x - image.width / 2), round(at.y - image.height / 2), (image,))
