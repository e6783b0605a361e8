"""All the rats of a round on screen, as they are hit, dodge and eat."""

from typing import TYPE_CHECKING

from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Point
from arcadegames.engine.round import Event
from arcadegames.games.lucky_rat.events import Baked, Barged, Dodged, Hit, Shrugged, Took
from arcadegames.games.lucky_rat.pieces.rat import Rat
from arcadegames.games.lucky_rat.view import sounds
from arcadegames.games.lucky_rat.view.droppings import MUCK
from arcadegames.games.lucky_rat.view.rat_figure import FLINCH_SECONDS, SLICE, UMBRELLA
from arcadegames.ui.canvas import WHITE, Canvas
from arcadegames.ui.effects import Particle
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.stage import BODY_COLOR
from arcadegames.ui.theme import ParticleKind

if TYPE_CHECKING:
    from arcadegames.games.lucky_rat.view.stage import StreetStage  # noqa: F401


class RatView(PieceView[Rat, "StreetStage"]):
    def react(self, event: Event) -> None:
        match event:
            case Hit():
                self._on_hit(event)
            case Dodged(seat):
                self.stage.sound(sounds.PHEW)
                self.stage.effects.word("Phew!", self._over(seat), self._color(seat, CREAM), 0.7)
            case Took(seat, number):
                self._on_topping(seat, self.stage.round.toppings[number].at)
            case Barged(seat, shoved):
                self._on_barge(seat, shoved)
            case Shrugged(seat):
                self.stage.sound(sounds.BLOCK)
                x, y = self._over(seat)
                self.stage.effects.burst(
                    ParticleKind.DOT, Point(x, y - 30), MUCK, 6, reach=50, gravity=700, scale=0.3
                )
            case Baked(seat):
                self.stage.sound(sounds.SLICE)
                self.stage.effects.word("+1 slice", self._over(seat), self._color(seat, GOLD))

    def draw_below(self, canvas: Canvas) -> None:
        """The first seat is in front."""
        stage, round_ = self.stage, self.stage.round
        if stage.ghost:
            stage.ghost.draw(canvas)
        for seat in reversed(range(round_.seats)):
            if round_.rats[seat].pigeon_x is None:
                stage.figures[seat].draw(canvas, stage.share, stage.time, self._alpha(seat))
        for rat in round_.rats:
            if round_.seats > 1 and not rat.out_at:
                stage.figures[rat.seat].draw_number(canvas, stage.share)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        round_ = self.stage.round
        for rat in round_.rats:
            canvas.outline(round_.track.rat_box(rat.place).corners, BODY_COLOR)

    def _alpha(self, seat: int) -> float:
        stage, rat = self.stage, self.stage.round.rats[seat]
        if stage.time - stage.figures[seat].hit_at < FLINCH_SECONDS / 2:
            return 1  # The flinch must be seen before the rat blinks.
        if rat.out_at and stage.round.seats > 1:
            return 0.4
        return stage.blink(rat.safe_until)

    def _over(self, seat: int) -> Point:
        x, y = self.stage.figures[seat].at()
        return Point(x, y - 40)

    def _color(self, seat: int, if_alone: str) -> str:
        return self.stage.look(seat).color if self.stage.round.seats > 1 else if_alone

    def _on_hit(self, hit: Hit) -> None:
        stage, figure = self.stage, self.stage.figures[hit.seat]
        if hit.on_umbrella:
            stage.sound(sounds.TEAR)
            lost, tint = UMBRELLA[0], self.stage.look(hit.seat).color
        else:
            stage.sound(sounds.HIT)
            stage.effects.shake(8)
            figure.hit_at = stage.time
            lost, tint = SLICE[0], WHITE
        at, tumble = figure.at().toward(self._over(hit.seat), 0.35), (-160 * figure.facing, -480)
        stage.effects.burst(ParticleKind.DROP, at, MUCK, 12, reach=90, gravity=800, scale=0.5)
        stage.effects.add(
            Particle(
                shown=lost, at=at, life=1.1, tint=tint, velocity=tumble, gravity=1000, spin=600, end_scale=1.6
            )
        )

    def _on_barge(self, seat: int, shoved: tuple[int, ...]) -> None:
        stage, barger = self.stage, self.stage.figures[seat]
        barger.barged_at = stage.time
        stage.effects.ring(barger.at(), stage.look(seat).color, 0.8, 3)
        stage.sound(sounds.BARGE, volume=1 if shoved else 0.4)
        for rival in shoved:
            between = barger.at().toward(stage.figures[rival].at(), 0.5)
            stage.effects.burst(ParticleKind.SPARKLE, between, (GOLD, CREAM), 6, reach=50, life=0.35)
            stage.effects.word("Oof!", self._over(rival), stage.look(rival).color, 0.7)

    def _on_topping(self, seat: int, at: Point) -> None:
        stage, color = self.stage, self._color(seat, GOLD)
        taken, offered = len(stage.round.rats[seat].toppings), len(stage.round.toppings)
        stage.sound(sounds.MUNCH, pitch=2 ** (min(taken - 1, 6) / 6))
        stage.effects.ring(at, color)
        stage.effects.burst(ParticleKind.SPARKLE, at, (color, CREAM), 10, reach=80)
        stage.effects.word("The works!" if taken == offered > 1 else "Yum!", self._over(seat), color)
