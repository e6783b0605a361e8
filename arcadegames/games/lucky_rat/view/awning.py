"""An awning on screen, as it sags and tears."""

import functools
import math
from typing import TYPE_CHECKING

from PIL import ImageChops

from arcadegames.drawing.palette import CREAM, RED
from arcadegames.engine.geometry import Point
from arcadegames.engine.round import Event
from arcadegames.games.lucky_rat.events import Blocked
from arcadegames.games.lucky_rat.pieces import ASSETS
from arcadegames.games.lucky_rat.pieces.awning import Awning
from arcadegames.games.lucky_rat.world.traits import Shelters
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.costumes import CostumeSprite
from arcadegames.ui.effects import jiggle
from arcadegames.ui.pictures import Picture, Sheet, as_level_shows
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.stage import SOLID_COLOR
from arcadegames.ui.theme import ParticleKind

if TYPE_CHECKING:
    from arcadegames.games.lucky_rat.view.stage import StreetStage

AWNING, TEARS = Sheet(ASSETS.sprite("awning")), Sheet(ASSETS.sprite("tears"), 3)
WHOLE, NICKED, RIPPED, TORN = range(4)


class AwningView(PieceView[Awning, "StreetStage"]):
    def __init__(self, piece: Awning, stage: "StreetStage") -> None:
        super().__init__(piece, stage)
        self._number, self._own_art = stage.number_of(piece, Shelters), CostumeSprite.of(piece)
        self._knocked_at = -1.0

    def react(self, event: Event) -> None:
        if isinstance(event, Blocked) and event.shelter == self._number:
            self._knocked_at = self.stage.time
            if event.tore:
                self._scatter_shreds()

    def draw_below(self, canvas: Canvas) -> None:
        if not self.piece.draw:
            return
        now, own_art, box = self.stage.time, self._own_art, self.piece.box
        level, damage = self.stage.round.level, self._damage()
        picture = own_art.picture(now) if own_art else as_level_shows(level, AWNING[0])
        if damage != WHOLE:
            picture = _damaged(picture, as_level_shows(level, TEARS[damage - NICKED]))
        sag = 5 * jiggle(now - self._knocked_at)
        canvas.stretch(picture, box._replace(top=box.top + sag))

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        canvas.outline(self.piece.points, SOLID_COLOR)

    def _scatter_shreds(self) -> None:
        box = self.piece.box
        for share in (0.25, 0.5, 0.75):
            at = Point(box.left + box.width * share, box.centre.y)
            self.stage.effects.burst(
                ParticleKind.CONFETTI, at, (RED, CREAM), 5, reach=50, gravity=400, scale=0.9, life=0.9
            )

    def _damage(self) -> int:
        """It is ripped by the time that one more hit would tear it."""
        hits = self.stage.round.shelter_hits[self._number]
        if not self.piece.hits:
            return WHOLE
        if hits >= self.piece.hits:
            return TORN
        return math.ceil(RIPPED * hits / max(1, self.piece.hits - 1))


@functools.lru_cache(maxsize=256)
def _damaged(whole: Picture, tears: Picture) -> Picture:
    return Picture(ImageChops.multiply(whole.image, tears.image.resize(whole.image.size)))
