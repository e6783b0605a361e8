"""The awnings on screen, as they sag and tear."""

import functools
import math

from PIL import ImageChops

from arcadegames.drawing.palette import CREAM, RED
from arcadegames.engine.geometry import Point
from arcadegames.games.lucky_rat.pieces import ASSETS, Awning
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import jiggle
from arcadegames.ui.outfits import Outfit
from arcadegames.ui.pictures import Picture, Sheet
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import ParticleKind

AWNING, TEARS = Sheet(ASSETS.sprite("awning")), Sheet(ASSETS.sprite("tears"), 3)


class Awnings:
    def __init__(self, stage: Stage[RatRound]) -> None:
        self._stage, self._awnings = stage, stage.round.level.awnings
        self._outfits = [Outfit.of(awning) for awning in self._awnings]
        self._knocked_at = [-1.0] * len(self._awnings)
        self._worn = functools.cache(_worn)
        if self._awnings:
            stage.preload(self._worn(AWNING[0], damage) for damage in range(len(TEARS.cells) + 1))

    def knock(self, index: int, *, tore: bool) -> None:
        self._knocked_at[index], box = self._stage.time, self._awnings[index].box
        for share in (0.25, 0.5, 0.75) if tore else ():
            at = Point(box.left + box.width * share, box.centre.y)
            self._stage.effects.burst(
                ParticleKind.CONFETTI, at, (RED, CREAM), 5, reach=50, gravity=400, scale=0.9, life=0.9
            )

    def draw(self, canvas: Canvas) -> None:
        now = self._stage.time
        for index, (awning, outfit) in enumerate(zip(self._awnings, self._outfits, strict=True)):
            if awning.draw:
                whole = outfit.pictures[outfit.costume.stamp.frame_at(now)] if outfit else AWNING[0]
                picture = self._worn(whole, _damage(awning, self._stage.round.awning_hits[index]))
                sag = 5 * jiggle(now - self._knocked_at[index])
                canvas.stretch(picture, awning.box._replace(top=awning.box.top + sag))


def _worn(whole: Picture, damage: int) -> Picture:
    if not damage:
        return whole
    return Picture(ImageChops.multiply(whole.image, TEARS[damage - 1].image.resize(whole.image.size)))


def _damage(awning: Awning, hits: int) -> int:
    """Whole, nicked, ripped or torn through. It is ripped by the time that one more hit would tear it."""
    if not awning.hits:
        return 0
    if hits >= awning.hits:
        return 3
    return math.ceil(2 * hits / max(1, awning.hits - 1))
