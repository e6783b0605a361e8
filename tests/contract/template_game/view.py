"""How Flag Dash looks and sounds."""

from arcadegames.drawing.palette import GOLD, SEAT_COLORS
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Event
from arcadegames.ui import sounds
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.stage import BODY_COLOR, Stage
from arcadegames.ui.theme import ICONS, Icon
from arcadegames.ui.view import GameView

from .level import ASSETS, REACH, Lawn
from .rules import Arrived, DashRound

PORTRAITS = Sheet(ASSETS.sprite("portraits"), 4)


class LawnStage(Stage[DashRound]):
    def set_up(self) -> None:
        """It has no state of its own."""

    def react(self, event: Event) -> None:
        if isinstance(event, Arrived):
            self.sound(sounds.SELECT)
            self.effects.ring(self.round.flag.at, SEAT_COLORS[event.seat])

    def draw_actors(self, canvas: Canvas) -> None:
        canvas.draw(ICONS[Icon.STAR], *self.round.flag.at, scale=1.5, tint=GOLD)
        for seat, at in enumerate(self.round.places):
            canvas.draw(PORTRAITS[seat], *at)

    def draw_scores(self, canvas: Canvas) -> None:
        self.draw_clock(canvas)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        canvas.ring(*self.round.flag.at, REACH, BODY_COLOR)


VIEW = GameView[Lawn, DashRound](
    stage=LawnStage,
    tagline="Last one there is a rotten egg.",
    instructions=lambda _lawn, _seats: ["The first to the flag wins."],
    moves=lambda _lawn, _seats: {"Run": Input.UP | Input.LEFT | Input.DOWN | Input.RIGHT},
    portrait=lambda _lawn, seat, _glad: PORTRAITS[seat],
)
